/** The slow work, away from the page. Games travel as text. */
import {
  coach,
  Engine,
  init,
  Language,
  type LanguageLike,
  loadAll,
  loads,
  printables,
} from "libuttt/manual";
import { COACH_NODES as nodes } from "./effort.js";
import type { Supplied } from "./supplied.js";

let engine: Engine | undefined;
let own: Language | undefined;
let language: LanguageLike | undefined;

/** Kept, so that another player, paper or language needs no new review. */
let reported: { records: string; games: number; report: coach.Report } | undefined;

function reportOn(records: string) {
  if (reported?.records !== records) {
    const games = loadAll(records);
    const report = coach.progress(games, { nodes, progress: (done) => reply({ done }) });
    reported = { records, games: games.length, report };
  }
  return reported;
}

function adviceFor({ name, lesson, puzzleKind, retries }: coach.PlayerReport) {
  const addresses = retries.map(({ game, move, best }) => `${game.dumps("code")}/${move}/${best}`);
  return { name, lesson, puzzleKind, retries: addresses };
}

const jobs = {
  move({ code, level }: { code: string; level: number }) {
    if (engine?.level !== level) {
      engine = new Engine({ level, seed: Math.floor(Math.random() * 2 ** 32) });
    }
    return engine.bestMove(loads(code));
  },
  hint({ code }: { code: string }) {
    return coach.hint(loads(code, { language }), { nodes });
  },
  review({ record }: { record: string }) {
    const { game: _, ...review } = coach.review(loads(record, { language }), {
      nodes,
      progress: (done) => reply({ done }),
    });
    return review;
  },
  /** `whose` is a player's number, "all", or else the class alone. */
  progress({ records, paper, whose }: { records: string; paper: printables.Paper; whose: string }) {
    const { games, report } = reportOn(records);
    const names = [...report.keys()];
    const player = [...report.values()][Number(whose) - 1];
    const layOut = (names: string[]) =>
      printables.report(report, { paper, language, names, overview: names.length === 0 }).pages;
    const pages = layOut(player ? [player.name] : []);
    for (const [index, name] of whose === "all" ? names.entries() : []) {
      reply({ done: index / names.length });
      pages.push(...layOut([name]));
    }
    return { games, names, pages, player: player && adviceFor(player) };
  },
};

export type Jobs = typeof jobs;
export interface Request {
  job: keyof Jobs;
  input: never;
  /** Of the language to answer in. */
  code: string;
  start?: { supplied: Supplied | null; wasm: BufferSource };
}
export type Reply = { done: number } | { answer: unknown } | { failure: string };

function reply(message: Reply) {
  postMessage(message);
}

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  try {
    if (data.start) {
      const { wasm, supplied } = data.start;
      await init(wasm);
      if (supplied) own = new Language(supplied.code, supplied.texts);
    }
    language = own?.code === data.code ? own : data.code;
    reply({ answer: jobs[data.job](data.input) });
  } catch (error) {
    reply({ failure: String(error) });
  }
});
