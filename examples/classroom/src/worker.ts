/** The slow work, away from the page. Games travel as text. */
import { coach, Engine, init, Language, type LanguageLike, loads } from "libuttt/manual";
import type { Supplied } from "./supplied.js";

/** A quarter of the coach's usual work, as school computers are slow. Hints and reviews agree. */
const nodes = 10_000;

let engine: Engine | undefined;
let own: Language | undefined;
let language: LanguageLike | undefined;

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
