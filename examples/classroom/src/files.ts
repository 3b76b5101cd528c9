/** Files in and out. */
import { ParseError } from "libuttt/manual";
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

/** Throws `RangeError` for bytes that are not UTF-8, or UTF-16 with its mark. */
export function textOf(bytes: ArrayBuffer): string {
  const encoding = { 254: "utf-16be", 255: "utf-16le" }[new Uint8Array(bytes)[0] ?? 0];
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new RangeError(say("app.file.encoding"), { cause });
  }
}

/** The library's advice on an encoding is for programmers. */
export function reasonOf(error: ParseError): string {
  return error.reason === "encoding" ? say("app.file.encoding") : error.message;
}

/** Give what `make` does, or else the library's sentence that says why it cannot. */
export function orObjection<T>(make: () => T): T | string {
  try {
    return make();
  } catch (error) {
    if (error instanceof ParseError) return reasonOf(error);
    if (error instanceof RangeError) return error.message;
    throw error;
  }
}
