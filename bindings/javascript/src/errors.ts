export const ILLEGAL = [
  "off-board",
  "game-over",
  "occupied",
  "wrong-board",
  "closed-board",
  "out-of-turn",
  "paused",
] as const;

/** A move is against the rules. The message is a sentence that a child can act on. */
export class IllegalMoveError extends Error {
  override readonly name = "IllegalMoveError";

  constructor(
    message: string,
    readonly reason: (typeof ILLEGAL)[number],
  ) {
    super(message);
  }
}

/** Where and why the library refused a text. */
export interface Diagnostic {
  message: string;
  cause?: string | null;
  line: number;
  column: number;
  record: number;
  moveNumber: number;
  codeSoFar?: string;
  move?: bigint;
}

/** A text was read, but may not be whole: so far, only a saved record that was cut short. */
export interface ParseWarning {
  message: string;
  /** The id of the message, such as "reading.cut-short". */
  cause: string;
  line: number;
  column: number;
  /** Which game of the text it is about, from 1. */
  record: number;
}

/** A text was refused. The message gives the cause, and `toString()` adds its place in a text. */
export class ParseError extends Error {
  override readonly name = "ParseError";
  /** The fixed name of the cause, such as "syntax", "version" or "wrong-board". */
  readonly reason: string;
  /** The id of the message, which is more exact: "reading.not-a-move", for example. */
  override readonly cause: string;
  /** Where it is, from 1. */
  readonly line: number;
  /** Likewise, in characters. */
  readonly column: number;
  /** Which game of the text it is in, from 1; 0 if the text was only a move. */
  readonly record: number;
  /** Which move is at fault, if one is, counting both players' moves from 1. */
  readonly moveNumber: number | null;
  /** After an illegal move, that move. */
  readonly move: number | null;
  /** @internal What reading.ts makes `gameSoFar` of. */
  readonly codeSoFar: string;
  /** @internal The message with its place, which reading.ts says in the reader's language. */
  located = this.message;

  constructor(reason: string, diagnostic: Diagnostic) {
    super(diagnostic.message);
    this.reason = reason;
    this.cause = diagnostic.cause ?? "";
    this.line = diagnostic.line;
    this.column = diagnostic.column;
    this.record = diagnostic.record;
    this.moveNumber = diagnostic.moveNumber || null;
    this.move = ILLEGAL.some((name) => name === reason) ? Number(diagnostic.move ?? 0) : null;
    this.codeSoFar = diagnostic.codeSoFar ?? "";
    Object.assign(this, { gameSoFar: null });
  }

  override toString(): string {
    return `${this.name}: ${this.located}`;
  }
}
