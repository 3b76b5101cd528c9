import { signal } from "@preact/signals";
import { type ParseError, type Rules, Tree } from "libuttt/manual";
import { useRef, useState } from "preact/hooks";
import { go } from "../address.js";
import { say } from "../language.js";
import { StillBoard } from "../parts/board.js";
import { Button, FileButton, Link } from "../parts/controls.js";
import { Select, TextArea } from "../parts/fields.js";
import { GameCard } from "../parts/game-card.js";
import { begin, note } from "../play/current.js";
import { type Found, LINK_KEY, read, type Source } from "../play/opening.js";
import { game } from "../play/session.js";
import { USUAL_SETUP } from "../play/shelf.js";
import { tabText } from "../storage.js";
import { RULES } from "../words.js";
import { type Closable, Dialog } from "./dialog.js";

const EXAMPLE = "1. C/NW NW/SE 2. SE/C C/N";
const LINK_TO_VIEW = /^\S*#((?:learn|puzzles|editor|review|print)\/?\S*)$/;
const GAMES_AT_ONCE = 40;

/** These outlast the dialog, so that Escape loses nothing and another game can be picked later. */
const typed = tabText("typed");
const several = signal<Found[]>([]);

function selectLine(area: HTMLTextAreaElement, line: number): void {
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.scrollTop = (area.scrollHeight * (line - 1)) / lines.length - area.clientHeight / 3;
}

export function OpenDialog({ onClose }: Closable) {
  const [rules, setRules] = useState<Rules>(game.value.rules);
  const [problem, setProblem] = useState<{ text: string; error?: ParseError }>();
  const [listed, setListed] = useState(GAMES_AT_ONCE);
  const area = useRef<HTMLTextAreaElement>(null);
  const before = several.value.length === 0 && problem?.error?.gameSoFar;

  const open = ({ tree, greeting }: Found) => {
    begin(tree);
    note.value = greeting;
    onClose();
  };
  const take = (source: Source, text: string | ArrayBuffer) => {
    const { found, problem } = read(source, text, rules);
    const only = found.length === 1 && !problem && found[0];
    several.value = only ? [] : found;
    setProblem(problem);
    if (only) {
      if (source !== "file") typed.value = "";
      open(only);
    } else if (problem && source === "text" && area.current) {
      selectLine(area.current, problem.error.line);
    }
  };
  const submit = () => {
    const text = typed.value.trim();
    const [, code] = text.split(`#${LINK_KEY}`);
    const [, place] = text.match(LINK_TO_VIEW) ?? [];
    if (place) {
      typed.value = "";
      go(place);
    } else if (code !== undefined) take("link", code);
    else if (text) take("text", typed.value);
    else setProblem({ text: say("app.open.nothing") });
    return place !== undefined;
  };

  return (
    <Dialog
      title={say("app.open.title")}
      action={say("app.open")}
      onSubmit={submit}
      onClose={onClose}
    >
      <FileButton
        onRead={(bytes) =>
          typeof bytes === "string" ? setProblem({ text: bytes }) : take("file", bytes)
        }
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
      <p class="refusal" role="alert">
        {problem?.text}
      </p>
      {before && (
        <figure class="before">
          <StillBoard class="picture" game={before} picture={{ labels: true }} />
          <figcaption>
            <p>{say("app.open.before")}</p>
            <Button
              onClick={() => {
                const greeting = { tone: "plain", text: say("app.open.before") } as const;
                open({ tree: new Tree(before), greeting });
              }}
            >
              {say("app.open.so-far")}
            </Button>
          </figcaption>
        </figure>
      )}
      <p class="aside">{say("app.open.example", { moves: EXAMPLE })}</p>
      {several.value.length > 0 && (
        <>
          <p role="status">{say("app.open.several")}</p>
          <ol class="cards">
            {several.value.slice(0, listed).map((found, index) => (
              <li key={index}>
                <GameCard
                  game={found.tree.game()}
                  setup={USUAL_SETUP}
                  detail={say("app.open.number", { number: index + 1 })}
                  onOpen={() => open(found)}
                />
              </li>
            ))}
          </ol>
          {several.value.length > listed && (
            <Link onClick={() => setListed(listed + GAMES_AT_ONCE)}>{say("app.games.more")}</Link>
          )}
        </>
      )}
    </Dialog>
  );
}
