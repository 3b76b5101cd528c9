import { unpackWasm } from "./wasm.js";
import type { Jobs, Reply } from "./worker.js";

export type Answer<Job extends keyof Jobs> = ReturnType<Jobs[Job]>;

interface Listeners<Job extends keyof Jobs> {
  onAnswer(answer: Answer<Job>): void;
  onFailure(message: string): void;
  onProgress?(done: number): void;
}

const script = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));
const idle: Worker[] = [];

/** Give a job to a worker. Returns a function that calls the job off, if it is not yet done. */
export function think<Job extends keyof Jobs>(
  job: Job,
  input: Parameters<Jobs[Job]>[0],
  { onAnswer, onFailure, onProgress }: Listeners<Job>,
): () => void {
  const started = idle.pop();
  const worker = started ?? new Worker(script);
  let isBusy = true;

  const stop = () => {
    if (!isBusy) return;
    isBusy = false;
    worker.terminate();
  };
  const fail = (cause: string) => {
    stop();
    onFailure(`Sorry, the computer could not think about this. (${cause})`);
  };
  worker.onerror = (event) => fail(event.message);
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    if (!isBusy) return;
    if ("done" in data) return onProgress?.(data.done);
    if ("failure" in data) return fail(data.failure);
    isBusy = false;
    idle.push(worker);
    onAnswer(data.answer as Answer<Job>);
  };
  worker.postMessage({ job, input, wasm: started ? undefined : unpackWasm() });
  return stop;
}
