/** What is to be printed: #print/SHEET, or #print/puzzles/KIND/DIFFICULTY/SEED, and a query. */
import { computed } from "@preact/signals";
import { type coach, printables, type Rules } from "libuttt/manual";
import { numberIn, path, query, withQuery } from "./address.js";
import { language, say } from "./language.js";
import { LAST_SEED } from "./parts/fields.js";
import { sitting } from "./play/current.js";
import { credit } from "./play/names.js";
import { game, setup } from "./play/session.js";
import { worksheet } from "./puzzles/own.js";
import { slipInRecipe } from "./puzzles/recipe.js";
import { recall, remember, revision } from "./storage.js";
import { textForEach, tournament } from "./tournament/store.js";
import { type Choices, choicesOf, chosen, DIFFICULTIES, KINDS, RULES } from "./words.js";

export const LONGEST_TITLE = 80;
const USES_LETTER = /-(US|CA|MX)$/.test(navigator.language);

const SHEETS = [
  "boards",
  "rules",
  "scoresheet",
  "puzzles",
  "own",
  "lessons",
  "certificate",
  "game",
  "pairings",
  "standings",
] as const;

export const CHOICES = {
  sheet: choicesOf(SHEETS, (sheet) => say(`app.sheet.${sheet}`)),
  paper: choicesOf(printables.Paper, (paper) => say(`app.paper.${paper}`)),
  theme: choicesOf(["light", "photocopy"] as const, (theme) => say(`app.ink.${theme}`)),
  rules: RULES,
  perPage: choicesOf([1, 2, 4, 6], String),
  kind: [["all", () => say("app.kind.all")], ...KINDS] as Choices<coach.PuzzleKind | "all">,
  difficulty: DIFFICULTIES,
  count: choicesOf([6, 12, 18, 24], String),
  key: choicesOf(["with", "without"] as const, (key) => say(`app.print.key.${key}`)),
  award: choicesOf(printables.Award, (award) => say(`award.${award}`)),
};

/** The settings that are in the query. */
const USUAL = {
  paper: (USES_LETTER ? "letter" : "a4") as printables.Paper,
  theme: "light" as "light" | "photocopy",
  title: "",
  rules: "standard" as Rules,
  perPage: 2,
  count: 6,
  key: "with" as "with" | "without",
  award: "taking-part" as printables.Award,
  /** 0 stands for the last. */
  round: 0,
};

/** The paper that was last chosen, for an address that names none. */
export const usualPaper = computed(() => {
  revision.value;
  return chosen(CHOICES.paper, String(recall("paper"))) ?? USUAL.paper;
});

export function choosePaper(paper: printables.Paper): void {
  remember("paper", paper);
}

export const settings = computed(() => {
  const [, sheet, kind, difficulty, seed] = path.value;
  const given = (name: keyof typeof USUAL) => query.value.get(name);
  return {
    sheet: chosen(CHOICES.sheet, sheet) ?? "boards",
    kind: chosen(CHOICES.kind, kind) ?? "all",
    difficulty: chosen(DIFFICULTIES, difficulty) ?? "easy",
    seed: numberIn(seed, LAST_SEED, 0) ?? 1,
    paper: chosen(CHOICES.paper, given("paper")) ?? usualPaper.value,
    theme: chosen(CHOICES.theme, given("theme")) ?? USUAL.theme,
    title: given("title")?.replace(/\p{Cc}/gu, "") ?? USUAL.title,
    rules: chosen(RULES, given("rules")) ?? USUAL.rules,
    perPage: chosen(CHOICES.perPage, given("perPage")) ?? USUAL.perPage,
    count: chosen(CHOICES.count, given("count")) ?? USUAL.count,
    key: chosen(CHOICES.key, given("key")) ?? USUAL.key,
    award: chosen(CHOICES.award, given("award")) ?? USUAL.award,
    round: numberIn(given("round"), tournament.value.rounds.length) ?? USUAL.round,
  };
});

export type Settings = typeof settings.value;

export function addressOfSheet(settings: Settings): string {
  const { sheet, kind, difficulty, seed } = settings;
  const recipe = sheet === "puzzles" ? `/${kind}/${difficulty}/${seed}` : "";
  return withQuery(`print/${sheet}${recipe}`, settings, { ...USUAL, paper: usualPaper.value });
}

/** The names for certificates, one on each line. They stay out of the address and its history. */
export const honoured = textForEach("certificates");

function layOut(): printables.Printable | string {
  const {
    sheet,
    paper,
    theme,
    title,
    rules,
    perPage,
    kind,
    difficulty,
    count,
    seed,
    award,
    round,
  } = settings.value;
  const look = { paper, theme, title: title.trim() || undefined, language: language.value };
  const key = settings.value.key === "with";
  switch (sheet) {
    case "boards":
      return printables.boards({ ...look, rules, perPage });
    case "rules":
      return printables.rules({ ...look, rules });
    case "scoresheet":
      return printables.scoresheet({ ...look, rules });
    case "puzzles": {
      const slip = slipInRecipe(path.value.slice(2), CHOICES.kind);
      if (slip) return slip;
      const kinds = kind === "all" ? undefined : kind;
      return printables.puzzles({ ...look, rules, kinds, difficulty, count, seed, key });
    }
    case "own":
      if (worksheet.value.length === 0) return say("app.print.no-own");
      return printables.puzzles({ ...look, own: worksheet.value, key });
    case "lessons":
      return printables.lessons(look);
    case "certificate": {
      const names = honoured
        .get()
        .split("\n")
        .map((line) => line.replace(/\s+/g, " ").trim());
      return printables.certificate({ ...look, award, names: names.filter(Boolean) });
    }
    case "game":
      if (sitting.value.match.isPaused) return say("app.withheld.paused");
      return printables.game(credit(game.value.copy(), game.value, setup.value), look);
    case "pairings":
      if (tournament.value.rounds.length === 0) return say("app.class.no-round");
      return printables.pairings(tournament.value, { ...look, round: round || undefined });
    case "standings":
      if (tournament.value.players.length === 0) return say("app.print.no-players");
      return printables.standings(tournament.value, look);
  }
}

/** The pages, or else why there are none. */
export const printable = computed(layOut);
