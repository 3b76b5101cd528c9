import { computed, signal } from "@preact/signals";
import { type coach, printables, type Rules } from "libuttt/manual";
import { Banner } from "../parts/banner.js";
import { Picture } from "../parts/board.js";
import { Button, Select, TextField } from "../parts/controls.js";
import { game } from "../session.js";
import { type Choices, choicesOf, DIFFICULTIES, PUZZLE_KINDS, RULES } from "../words.js";

const SHEETS = {
  boards: "Blank boards",
  rules: "Rule sheet",
  puzzles: "Worksheet",
  game: "This game",
};
const PAPERS = { a4: "A4", letter: "Letter" };
const INKS = { light: "Colour", photocopy: "Black and white" };
const KINDS = { all: "A mixture", ...PUZZLE_KINDS };
const LONGEST_TITLE = 80;
const USES_LETTER = /-(US|CA|MX)$/.test(navigator.language);

function numbers(...list: number[]): Choices<number> {
  return list.map((number) => [number, String(number)]);
}

const settings = signal({
  sheet: "boards" as keyof typeof SHEETS,
  paper: (USES_LETTER ? "letter" : "a4") as printables.Paper,
  theme: "light" as keyof typeof INKS,
  title: "",
  rules: "standard" as Rules,
  perPage: 2,
  kind: "all" as keyof typeof KINDS,
  difficulty: "easy" as coach.Difficulty,
  count: 6,
  seed: 1,
});

type Settings = typeof settings.value;

const printable = computed(() => {
  const { sheet, paper, theme, title, rules, perPage, kind, difficulty, count, seed } =
    settings.value;
  const look = { paper, theme, title: title.trim() || undefined };
  const kinds = kind === "all" ? undefined : kind;
  switch (sheet) {
    case "boards":
      return printables.boards({ ...look, rules, perPage });
    case "rules":
      return printables.rules({ ...look, rules });
    case "puzzles":
      return printables.puzzles({ ...look, rules, kinds, difficulty, count, seed });
    case "game":
      return printables.game(game.value, look);
  }
});

/** The props that tie a control to a setting. */
function bind<Key extends keyof Settings>(key: Key) {
  const onChange = (value: Settings[Key]) => {
    settings.value = { ...settings.value, [key]: value };
  };
  return { value: settings.value[key], onChange };
}

export function Print() {
  const { sheet, paper, title, seed } = settings.value;
  const { pages } = printable.value;

  return (
    <>
      <style>{`@page { size: ${paper}; margin: 0; }`}</style>
      <Banner title="Print">
        {SHEETS[sheet]}: {pages.length === 1 ? "1 page" : `${pages.length} pages`}
        {sheet === "puzzles" && ", with the answers last"}.
      </Banner>
      <section class="panel">
        <div class="fields">
          <Select label="What to print" choices={choicesOf(SHEETS)} {...bind("sheet")} />
          {sheet !== "game" && (
            <Select label="Rules" choices={choicesOf(RULES)} {...bind("rules")} />
          )}
          {sheet === "boards" && (
            <Select label="Boards on a page" choices={numbers(1, 2, 4, 6)} {...bind("perPage")} />
          )}
          {sheet === "puzzles" && (
            <>
              <Select label="Kind" choices={choicesOf(KINDS)} {...bind("kind")} />
              <Select
                label="Difficulty"
                choices={choicesOf(DIFFICULTIES)}
                {...bind("difficulty")}
              />
              <Select label="Puzzles" choices={numbers(6, 12, 18, 24)} {...bind("count")} />
            </>
          )}
          <TextField
            label="Title (optional)"
            maxLength={LONGEST_TITLE}
            value={title}
            onInput={bind("title").onChange}
          />
          <Select label="Paper" choices={choicesOf(PAPERS)} {...bind("paper")} />
          <Select label="Ink" choices={choicesOf(INKS)} {...bind("theme")} />
        </div>
        <div class="row">
          {sheet === "puzzles" && (
            <Button icon="redo" onClick={() => bind("seed").onChange(seed + 1)}>
              Other puzzles
            </Button>
          )}
          <Button icon="print" primary onClick={() => print()}>
            Print now
          </Button>
        </div>
      </section>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="pages" aria-label="Preview" tabIndex={0}>
        {pages.map((svg, number) => (
          <Picture key={number} class="page" svg={svg} />
        ))}
      </section>
    </>
  );
}
