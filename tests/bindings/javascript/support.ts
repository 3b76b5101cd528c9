import { readdirSync, readFileSync } from "node:fs";
import { Game, type Rules } from "libuttt";

/** The project's top folder: these tests run outside it, against the installed package. */
export const top = process.env.UTTT_SOURCE ?? "";

export function projectFile(path: string): Buffer {
  return readFileSync(`${top}/${path}`);
}

export function dataFiles(folder: string): [name: string, bytes: Buffer][] {
  const names = readdirSync(`${top}/tests/data/${folder}`);
  if (names.length === 0) throw new Error(`${folder} is empty`);
  return names.map((name) => [name, projectFile(`tests/data/${folder}/${name}`)]);
}

export function table<Row extends string[]>(name: string): Row[] {
  const lines = projectFile(`tests/data/${name}`).toString().split("\n").slice(1).filter(Boolean);
  if (lines.length === 0) throw new Error(`${name} is empty`);
  return lines.map((line) => line.split("\t") as Row);
}

export function played(moves: string, rules: Rules = "standard"): Game {
  const game = new Game({ rules });
  for (const move of moves.split(" ")) game.play(move);
  return game;
}

/** X has NW and NE in the centre board, and is to move there. */
export const X_CAN_WIN_CENTRE = "C/NW NW/C C/NE NE/C";
