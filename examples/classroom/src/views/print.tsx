import { useState } from "preact/hooks";
import { go, settle } from "../address.js";
import { saveFile } from "../files.js";
import { say } from "../language.js";
import { Banner } from "../parts/banner.js";
import { Button, FileButton, Link } from "../parts/controls.js";
import { SeedField, Select, TextArea, TextField } from "../parts/fields.js";
import { Icon } from "../parts/icons.js";
import { Pages } from "../parts/pages.js";
import { readPuzzles, recordOf, setWorksheet, worksheet } from "../puzzles/own.js";
import {
  addressOfSheet,
  CHOICES,
  choosePaper,
  honoured,
  LONGEST_TITLE,
  printable,
  type Settings,
  settings,
} from "../sheets.js";
import { tournament } from "../tournament/store.js";
import { type Choices, choicesOf } from "../words.js";

/** What each sheet lets one choose, besides its title, paper and ink. */
const OPTIONS: Partial<Record<Settings["sheet"], (keyof typeof CHOICES)[]>> = {
  boards: ["rules", "perPage"],
  rules: ["rules"],
  scoresheet: ["rules"],
  puzzles: ["rules", "kind", "difficulty", "count", "key"],
  own: ["key"],
  certificate: ["award"],
};

const LABEL_IDS: Record<keyof typeof CHOICES, string> = {
  sheet: "app.print.sheet",
  paper: "app.paper",
  theme: "app.ink",
  rules: "app.rules",
  perPage: "app.print.per-page",
  kind: "app.kind",
  difficulty: "app.difficulty",
  count: "app.print.count",
  key: "app.print.key",
  award: "app.print.award",
};

/** The props that tie a control to a setting. Back returns to the sheet before. */
function bind<Key extends keyof Settings>(key: Key) {
  const onChange = (value: Settings[Key]) => {
    const changed = { ...settings.value, [key]: value };
    if (key === "paper") choosePaper(changed.paper);
    (key === "sheet" ? go : settle)(addressOfSheet(changed));
  };
  return { value: settings.value[key], onChange };
}

function choose(key: keyof typeof CHOICES) {
  const choices = CHOICES[key] as Choices<Settings[typeof key]>;
  return <Select key={key} label={say(LABEL_IDS[key])} choices={choices} {...bind(key)} />;
}

function OwnPuzzles() {
  const [problem, setProblem] = useState("");
  const puzzles = worksheet.value;
  const add = (bytes: ArrayBuffer | string) => {
    const found = typeof bytes === "string" ? bytes : readPuzzles(bytes);
    setProblem(typeof found === "string" ? found : "");
    if (typeof found !== "string") setWorksheet([...worksheet.value, ...found]);
  };
  return (
    <>
      <ol class="own">
        {puzzles.map((puzzle, index) => (
          <li key={recordOf(puzzle)}>
            {say("app.own.item", { number: index + 1, kind: say(`app.kind.${puzzle.kind}`) })}
            <button
              type="button"
              class="round"
              aria-label={say("app.own.remove", { number: index + 1 })}
              onClick={() => setWorksheet(puzzles.filter((other) => other !== puzzle))}
            >
              <Icon name="delete" />
            </button>
          </li>
        ))}
      </ol>
      <div class="row tools">
        <Button icon="edit" onClick={() => go("editor")}>
          {say("app.own.make")}
        </Button>
        <FileButton onRead={add}>{say("app.own.add-file")}</FileButton>
        <Button
          icon="save"
          off={puzzles.length === 0}
          onClick={() => saveFile("puzzles.txt", puzzles.map(recordOf).join("\n"))}
        >
          {say("app.save")}
        </Button>
      </div>
      <p class="refusal" role="alert">
        {problem}
      </p>
    </>
  );
}

function RoundChoice() {
  const numbers = [0, ...tournament.value.rounds.map((_, index) => index + 1)];
  const choices = choicesOf(numbers, (round) => (round ? `${round}` : say("app.print.latest")));
  return <Select label={say("app.class.round")} choices={choices} {...bind("round")} />;
}

function Names() {
  const { players } = tournament.value;
  return (
    <>
      <TextArea label={say("app.class.names")} value={honoured.get()} onChange={honoured.set} />
      {players.length > 0 && !honoured.get().trim() && (
        <Link onClick={() => honoured.set(players.join("\n"))}>{say("app.print.use-players")}</Link>
      )}
    </>
  );
}

export function Print() {
  const { sheet, paper, seed } = settings.value;
  const laidOut = printable.value;
  const pages = typeof laidOut === "string" ? [] : laidOut.pages;

  return (
    <>
      <Banner title={say(`app.sheet.${sheet}`)}>
        {typeof laidOut === "string" ? laidOut : say("app.print.pages", { count: pages.length })}
      </Banner>
      <section class="panel">
        <div class="fields">
          {choose("sheet")}
          {OPTIONS[sheet]?.map(choose)}
          {sheet === "puzzles" && <SeedField label={say("app.number")} {...bind("seed")} />}
          {sheet === "pairings" && <RoundChoice />}
          <TextField label={say("app.print.title")} maxLength={LONGEST_TITLE} {...bind("title")} />
          {choose("paper")}
          {choose("theme")}
        </div>
        {sheet === "own" && <OwnPuzzles />}
        {sheet === "certificate" && <Names />}
        <div class="row">
          {sheet === "puzzles" && (
            <Button icon="redo" onClick={() => bind("seed").onChange(seed + 1)}>
              {say("app.puzzles.others")}
            </Button>
          )}
          <Button icon="print" primary off={pages.length === 0} onClick={() => print()}>
            {say("app.print.now")}
          </Button>
        </div>
      </section>
      <Pages paper={paper} pages={pages} />
    </>
  );
}
