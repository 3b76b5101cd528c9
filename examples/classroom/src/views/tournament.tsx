/** At #class/players, #class/round/NUMBER and #class/standings. */
import { useEffect } from "preact/hooks";
import { address, go, numberIn, path, withQuery } from "../address.js";
import { saveFile } from "../files.js";
import { say } from "../language.js";
import { Banner } from "../parts/banner.js";
import { Coach } from "../parts/coach.js";
import { Button, FileButton, Link, Switch } from "../parts/controls.js";
import { Select, TextArea, TextField } from "../parts/fields.js";
import { LONGEST_TITLE } from "../sheets.js";
import { addPasted, typed } from "../tournament/pasted.js";
import { Pasted, Players } from "../tournament/players.js";
import { change, openFile, openTournament, refusal, tournament } from "../tournament/store.js";
import { Round, Standings } from "../tournament/tables.js";
import { choicesOf, chosen } from "../words.js";

const PARTS = choicesOf(["players", "round", "standings"] as const, (part) =>
  say(`app.class.${part}`),
);

/** Names that are typed but not yet added are meant to play too. */
function pair(): void {
  if (addPasted() && change((swiss) => swiss.pair())) {
    go(`class/round/${tournament.value.rounds.length}`);
  }
}

function pairAgain(): void {
  change((swiss) => {
    swiss.removeRound();
    swiss.pair();
  });
}

function takeBack(): void {
  if (change((swiss) => swiss.removeRound())) go("class");
}

function rename(name: string): void {
  change((swiss) => {
    swiss.name = name;
  });
}

function open(bytes: ArrayBuffer | string): void {
  if (typeof bytes === "string") refusal.value = bytes;
  else if (openFile(bytes)) go("class");
}

export function Tournament() {
  const { name, players, rounds, standings } = tournament.value;
  const part = chosen(PARTS, path.value[1]) ?? (rounds.length > 0 ? "round" : "players");
  const round = numberIn(path.value[2], rounds.length) ?? rounds.length;
  const games = rounds.at(-1)?.filter(({ o }) => o !== null) ?? [];
  const isUnplayed = games.length > 0 && games.every(({ result }) => result === "ongoing");
  const present = standings.filter(({ isPresent }) => isPresent).length;
  useEffect(() => {
    refusal.value = "";
  }, [address.value]);

  const subtitle = {
    players: say("app.class.present", { count: present }),
    round: round > 0 ? say("swiss.pairings", { number: round }) : say("app.class.no-round"),
    standings: round > 0 ? say("swiss.standings", { number: round }) : say("swiss.players"),
  }[part];
  const advice = {
    players: players.length > 0 ? say("app.class.advice.present") : say("app.class.advice.paste"),
    round: round > 0 ? say("app.class.advice.results") : say("app.class.advice.paste"),
    standings: say("swiss.scoring"),
  }[part];

  return (
    <>
      <Banner title={name.trim() || say("app.class.title")}>{subtitle}</Banner>
      <section class="panel">
        <Switch
          label={say("app.class.title")}
          choices={PARTS}
          value={part}
          onChange={(part) => go(`class/${part}`)}
        />
        <Coach
          note={
            refusal.value
              ? { tone: "problem", text: refusal.value }
              : { tone: "plain", text: advice }
          }
        >
          {isUnplayed && part === "round" && round === rounds.length && (
            <>
              <Link onClick={pairAgain}>{say("app.class.pair-again")}</Link>
              <Link onClick={takeBack}>{say("app.class.take-back")}</Link>
            </>
          )}
        </Coach>
        {part === "players" && (
          <>
            <TextField
              label={say("app.class.name")}
              maxLength={LONGEST_TITLE}
              value={name}
              onChange={rename}
            />
            <TextArea label={say("app.class.names")} value={typed.get()} onChange={typed.set} />
          </>
        )}
        {part === "round" && rounds.length > 1 && (
          <Select
            label={say("app.class.round")}
            choices={choicesOf(
              rounds.map((_, index) => index + 1),
              String,
            )}
            value={round}
            onChange={(round) => go(`class/round/${round}`)}
          />
        )}
        <div class="row">
          {part === "players" && (
            <Button icon="new" off={!typed.get().trim()} onClick={addPasted}>
              {say("app.class.add")}
            </Button>
          )}
          <Button icon="next" primary onClick={pair}>
            {say("app.class.pair", { number: rounds.length + 1 })}
          </Button>
        </div>
        <div class="row tools">
          <Button
            icon="print"
            off={players.length === 0}
            onClick={() =>
              go(
                part === "standings" || round === 0
                  ? "print/standings"
                  : withQuery("print/pairings", { round }, { round: rounds.length }),
              )
            }
          >
            {say("app.tab.print")}
          </Button>
          <Button icon="save" onClick={() => saveFile("tournament.json", tournament.value.dumps())}>
            {say("app.save")}
          </Button>
          <FileButton onRead={open}>{say("app.open")}</FileButton>
          <Button
            icon="new"
            off={players.length === 0 && !name}
            onClick={() => {
              openTournament();
              go("class/players");
            }}
          >
            {say("app.class.new")}
          </Button>
        </div>
        <p class="aside footnote">
          <Link onClick={() => go("tournaments")}>{say("app.class.all")}</Link>
          <Link onClick={() => go("progress")}>{say("report.title")}</Link>
        </p>
      </section>
      <section
        key={`${part} ${round}`}
        class="sheet"
        aria-label={say(`app.class.${part}`)}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
      >
        {part === "players" && <Pasted />}
        {part === "players" && <Players />}
        {part === "round" && round > 0 && <Round round={round} />}
        {part === "standings" && players.length > 0 && <Standings />}
      </section>
    </>
  );
}
