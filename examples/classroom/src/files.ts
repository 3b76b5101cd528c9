/** Files in and out. */
import { say } from "./language.js";

/** Far more than a year of a class's games. */
const LARGEST_MEBIBYTES = 8;

export function saveFile(name: string, text: string): void {
  const anchor = document.createElement("a");
  anchor.href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  anchor.download = name;
  anchor.click();
}

/** Get a file's bytes, or else a sentence that says why not. */
export async function readFile(file: File): Promise<ArrayBuffer | string> {
  if (file.size > LARGEST_MEBIBYTES * 2 ** 20) {
    return say("app.file.too-large", { size: LARGEST_MEBIBYTES });
  }
  return file.arrayBuffer().catch(() => say("app.file.unreadable"));
}
