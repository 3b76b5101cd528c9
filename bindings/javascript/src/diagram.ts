/** Making a position of the marks that a user has written down. */
import { bitsOf, listOf, memberOf, numberOf, only, PLACES } from "./convert.js";
import { BoardState, Flaw, Player, Rules } from "./generated/enums.js";
import { ANY_BOARD } from "./generated/exports.js";
import { main } from "./library.js";
import type { Words } from "./memory.js";
import { type BoardLike, boardNumber, Move } from "./move.js";

/** Nine rows of nine, each "X", "O", or null or "." if empty. A row may be a string. */
export type Rows = Iterable<Iterable<string | null>>;

/** What the marks of a position do not say. */
export interface DiagramOptions {
  /** The player to move; by default X. */
  turn?: Player;
  /** The board to play in. If it is null or closed, the move is free. */
  target?: BoardLike | null;
  rules?: Rules;
  /** The boards' states. Only needed under "open-boards", if both have a line in one board. */
  boards?: Iterable<BoardState>;
  /** Accept counts of marks that taking turns could not give. No game can start from those. */
  anyCounts?: boolean;
}

const EMPTY = [null, "", " ", ".", "-", "_"];
const ANY_COUNTS = "to test an evaluation function on it all the same, pass anyCounts: true";

const FLAWS: Partial<Record<Flaw, string>> = {
  counts: `players take turns, so one cannot be two marks ahead; ${ANY_COUNTS}`,
  turn: `the player with fewer marks must have the turn; ${ANY_COUNTS}`,
  "two-lines": "both players have a line in one board, but the first line closes a board",
  owner: "both players have a line in one board, so pass boards to say who won it",
  "two-winners": "both players have won the game, but the first win ends it",
};

function cellsOf(rows: Rows): number[] {
  const grid = listOf("rows", rows).map((row) =>
    typeof row === "string" ? [...row] : listOf("a row", row),
  );
  if (grid.length !== 9) throw new RangeError(`expected nine rows, not ${grid.length}`);
  const cells = [...PLACES, ...PLACES].fill(0);
  for (const [row, marks] of grid.entries()) {
    if (marks.length !== 9) throw new RangeError(`row ${row} has ${marks.length} marks, not nine`);
    for (const [column, mark] of marks.entries()) {
      if (EMPTY.includes(mark)) continue;
      const side = numberOf(
        `row ${row}, column ${column}, unless it is null,`,
        Player,
        mark as Player,
      );
      const index = 9 * side + Move.board(9 * row + column);
      cells[index] = (cells[index] as number) | (1 << Move.cell(9 * row + column));
    }
  }
  return cells;
}

/** Do the work of `Position.fromGrid`. */
export function valueOfDiagram(rows: Rows, options: DiagramOptions): Words {
  only(options, "turn", "target", "rules", "boards", "anyCounts");
  const { turn = "X", target = null, rules = "standard", boards, anyCounts } = options;
  const states = listOf("boards", boards ?? []).map((state) =>
    memberOf(BoardState, numberOf("a board's state", BoardState, state)),
  );
  const members = {
    cells: cellsOf(rows),
    won: Player.map((player) => bitsOf(PLACES.filter((board) => states[board] === player))),
    side: numberOf("turn", Player, turn),
    target: target === null ? ANY_BOARD : boardNumber(target),
    rules: numberOf("rules", Rules, rules),
  };
  return main.during((frame) => {
    const [position, flaw] = [frame.struct("Position", members), frame.zeros(4)];
    if (main.c.uttt_position_complete(position, anyCounts ? 1 : 0, flaw)) {
      throw new RangeError(FLAWS[memberOf(Flaw, main.words[flaw >> 2] as number)]);
    }
    const found = PLACES.map((at) => BoardState[main.c.uttt_position_board_state(position, at)]);
    if (boards && found.join() !== states.join()) {
      throw new RangeError(`boards does not fit the marks, which give ${found.join(", ")}`);
    }
    return frame.readValue("Position", position);
  });
}
