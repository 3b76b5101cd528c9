import { language, say } from "./language.js";
import { suppliedLanguage } from "./supplied.js";
import { unpackWasm } from "./wasm.js";
import type { Jobs, Reply } from "./worker.js";

export type Answer<Job extends keyof Jobs> = ReturnType<Jobs[Job]>;

interface Listeners<Job extends keyof Jobs> {
  onAnswer(answer: Answer<Job>): void;
  onFailure(message: string): void;
  onProgress?(done: number): void;
}

/** A worker that the browser has killed says nothing at all. */
const LONGEST_SILENCE_MS = 120_000;

const script = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));
const idle: Worker[] = [];

/** Give a job to a worker. Returns a function that calls the job off, if it is not yet done. */
export function think<Job extends keyof Jobs>(
  job: Job,
  input: Parameters<Jobs[Job]>[0],
  { onAnswer, onFailure, onProgress }: Listeners<Job>,
): () => void {
  let worker = idle.pop();
  let watchdog = 0;

  const stop = () => {
    clearTimeout(watchdog);
    worker?.terminate();
    worker = undefined;
  };
  const fail = (cause: unknown) => {
    console.warn(`The job "${job}" failed:`, cause);
    stop();
    onFailure(say("app.think.failed"));
  };
  const wait = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(fail, LONGEST_SILENCE_MS, "no answer");
  };
  const listen = ({ data }: MessageEvent<Reply>) => {
    if (!worker) return;
    wait();
    if ("done" in data) return onProgress?.(data.done);
    if ("failure" in data) return fail(data.failure);
    clearTimeout(watchdog);
    idle.push(worker);
    worker = undefined;
    onAnswer(data.answer as Answer<Job>);
  };

  try {
    const start = worker ? undefined : { supplied: suppliedLanguage(), wasm: unpackWasm() };
    worker ??= new Worker(script);
    worker.onerror = (event) => worker && fail(event.message);
    worker.onmessage = listen;
    worker.postMessage({ job, input, start, code: language.peek().code });
    wait();
  } catch (error) {
    fail(error);
  }
  return stop;
}
