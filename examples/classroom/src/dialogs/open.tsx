import { batch, signal } from "@preact/signals";
import { type Game, type Move, type ParseError, type Rules, Tree } from "libuttt/manual";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { go } from "../address.js";
import { language, say } from "../language.js";
import { StillBoard } from "../parts/board.js";
import { Button, FileButton, Link } from "../parts/controls.js";
import { Select, TextArea } from "../parts/fields.js";
import { GameCard } from "../parts/game-card.js";
import { note, showGame } from "../play/current.js";
import {
  causeOf,
  type Found,
  gameBefore,
  LINK_KEY,
  openGame,
  type Reading,
  read,
  type Source,
} from "../play/opening.js";
import { game } from "../play/session.js";
import { USUAL_SETUP } from "../play/sitting.js";
import { tabText } from "../storage.js";
import { RULES } from "../words.js";
import { type Closable, Dialog } from "./dialog.js";

interface Given {
  source: Source;
  text: string | ArrayBuffer;
}

const EXAMPLE = "1. C/NW NW/SE 2. SE/C C/N";
const LINK_TO_VIEW = /^\S*#((?:learn|puzzles|editor|review|print)\/?\S*)$/;
const LINK_TO_GAME = new RegExp(`#${LINK_KEY}(\\S*)`, "g");
const GAMES_AT_ONCE = 40;

/** These outlast the dialog, so that Escape loses nothing and another game can be picked later. */
const typed = tabText("typed");
const several = signal<Given | null>(null);

function selectLine(area: HTMLTextAreaElement, line: number): void {
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  area.focus({ preventScroll: true });
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.scrollTop = (area.scrollHeight * (line - 1)) / lines.length - area.clientHeight / 3;
}

function Before(props: { game: Game; illegal: Move | null; onOpen(): void }) {
  return (
    <figure class="before">
      <StillBoard
        class="picture"
        game={props.game}
        picture={{ labels: true }}
        refused={props.illegal}
      />
      <figcaption>
        <p>{say("app.open.before")}</p>
        <Button onClick={props.onOpen}>{say("app.open.so-far")}</Button>
      </figcaption>
    </figure>
  );
}

/** Each game of the text under its own number, whether it could be read or not. */
function Several(props: Reading & { source: Source; onOpen(found: Found): void }) {
  const [listed, setListed] = useState(GAMES_AT_ONCE);
  const numberOf = (entry: Found | ParseError) => ("tree" in entry ? entry.number : entry.record);
  const entries = [...props.found, ...props.errors].sort((a, b) => numberOf(a) - numberOf(b));
  return (
    <>
      <p role="status">{say("app.open.several")}</p>
      <ol class="cards">
        {entries.slice(0, listed).map((entry) => {
          const number = say("app.open.number", { number: numberOf(entry) });
          return "tree" in entry ? (
            <li key={number}>
              <GameCard
                game={entry.tree.game()}
                setup={{ ...USUAL_SETUP, warning: entry.warning }}
                detail={number}
                onOpen={() => props.onOpen(entry)}
              />
            </li>
          ) : (
            <li key={number} class="absent">
              <p>
                <b>{number}</b> {causeOf(props.source, entry)}
              </p>
            </li>
          );
        })}
      </ol>
      {entries.length > listed && (
        <Link onClick={() => setListed(listed + GAMES_AT_ONCE)}>{say("app.games.more")}</Link>
      )}
    </>
  );
}

export function OpenDialog({ onClose }: Closable) {
  const [rules, setRules] = useState<Rules>(game.value.rules);
  /** What was last given to open, or else why nothing was. */
  const [given, setGiven] = useState<Given | string | null>(several.value);
  const area = useRef<HTMLTextAreaElement>(null);
  const verdict = useRef<HTMLDivElement>(null);
  const { source = "text", text = null } = typeof given === "object" && given ? given : {};
  const reading = useMemo(
    () => (text === null ? null : read(source, text, rules)),
    [given, rules, language.value],
  );
  const [error] = reading?.errors ?? [];
  const before = text !== null && error && !reading?.found.length && gameBefore(error, text);

  useLayoutEffect(() => {
    if (error && source === "text" && area.current) selectLine(area.current, error.line);
    if (given) verdict.current?.scrollIntoView({ block: "nearest" });
  }, [given, rules]);

  const open = (source: Source, found: Omit<Found, "number">) =>
    batch(() => {
      openGame(source, found);
      showGame();
      onClose();
    });
  const take = (source: Source, text: string | ArrayBuffer) => {
    const { found, problem } = read(source, text, rules);
    const only = found.length === 1 && !problem && found[0];
    several.value = only || found.length === 0 ? null : { source, text };
    if (!only) return setGiven({ source, text });
    if (source !== "file") typed.value = "";
    open(source, only);
  };
  const submit = () => {
    const text = typed.value.trim();
    const codes = Array.from(text.matchAll(LINK_TO_GAME), ([, code]) => code);
    const [, place] = text.match(LINK_TO_VIEW) ?? [];
    if (place) {
      typed.value = "";
      go(place);
    } else if (codes.length > 0) take("link", codes.join("\n"));
    else if (text) take("text", typed.value);
    else setGiven(say("app.open.nothing"));
    return place !== undefined;
  };
  const playOn = (game: Game) => {
    open(source, { tree: new Tree(game), warning: null });
    note.value = { tone: "plain", text: say("app.open.before") };
  };

  return (
    <Dialog
      title={say("app.open.title")}
      action={say("app.open")}
      onSubmit={submit}
      onClose={onClose}
    >
      <FileButton
        onRead={(bytes) => (typeof bytes === "string" ? setGiven(bytes) : take("file", bytes))}
      >
        {say("app.open.choose")}
      </FileButton>
      <Select label={say("app.open.rules")} choices={RULES} value={rules} onChange={setRules} />
      <TextArea
        label={say("app.open.paste")}
        area={area}
        value={typed.value}
        onChange={(text) => {
          typed.value = text;
        }}
      />
      <div ref={verdict} class="verdict">
        <p class="refusal" role="alert">
          {typeof given === "string" ? given : reading?.problem}
        </p>
        {before && <Before game={before} illegal={error.move} onOpen={() => playOn(before)} />}
      </div>
      {reading?.found.length ? (
        <Several {...reading} source={source} onOpen={(found) => open(source, found)} />
      ) : (
        <p class="aside">{say("app.open.example", { moves: EXAMPLE })}</p>
      )}
    </Dialog>
  );
}
