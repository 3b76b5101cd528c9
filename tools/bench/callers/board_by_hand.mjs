// What a student might write in place of Position: arrays, the standard rules, and no checks.
const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];
const [EMPTY, TIED, ANYWHERE] = [0, 3, -1];

/** The winner of nine places of an array, or TIED, or EMPTY while they are undecided. */
function judge(marks, at, player) {
  for (const line of LINES) {
    if (
      marks[at + line[0]] === player &&
      marks[at + line[1]] === player &&
      marks[at + line[2]] === player
    ) {
      return player;
    }
  }
  for (let place = 0; place < 9; place++) if (marks[at + place] === EMPTY) return EMPTY;
  return TIED;
}

class Board {
  constructor(cells, boards, player, target, isOver) {
    this.cells = cells;
    this.boards = boards;
    this.player = player;
    this.target = target;
    this.isOver = isOver;
  }

  legalMoves() {
    const moves = [];
    for (let board = 0; board < 9; board++) {
      if (this.boards[board] !== EMPTY) continue;
      if (this.target !== ANYWHERE && this.target !== board) continue;
      for (let at = 9 * board; at < 9 * board + 9; at++)
        if (this.cells[at] === EMPTY) moves.push(at);
    }
    return moves;
  }

  after(move) {
    const cells = this.cells.slice();
    const boards = this.boards.slice();
    const cell = move % 9;
    const board = (move - cell) / 9;
    cells[move] = this.player;
    boards[board] = judge(cells, 9 * board, this.player);
    const isOver = boards[board] !== EMPTY && judge(boards, 0, this.player) !== EMPTY;
    return new Board(cells, boards, 3 - this.player, boards[cell] ? ANYWHERE : cell, isOver);
  }

  /** Count the leaves at which the game goes on. */
  search(depth) {
    if (depth === 0 || this.isOver) return this.isOver ? 0 : 1;
    let leaves = 0;
    for (const move of this.legalMoves()) leaves += this.after(move).search(depth - 1);
    return leaves;
  }
}

export function boardOf({ cells, boards, turn, target }) {
  const numberOf = (mark) => ["X", "O", "tied"].indexOf(mark) + 1;
  const marks = cells.flat().map(numberOf);
  return new Board(marks, boards.map(numberOf), numberOf(turn), target ?? ANYWHERE, false);
}
