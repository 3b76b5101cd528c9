/** The walk through the standard rules and the three ideas. The library judges every answer. */
import { coach, type Game, type Move } from "libuttt/manual";

interface Task {
  ask: string;
  /** Without this, any legal move will do. */
  theme?: coach.Theme;
  /** For a legal move that lacks the theme. */
  help?: string;
}

export interface Lesson {
  title: string;
  text: string;
  /** A record or a position. */
  start: string;
  tasks: Task[];
  praise: string;
}

export function fulfils(task: Task, game: Game, move: Move): boolean {
  return !task.theme || coach.describe(game, move).themes.has(task.theme);
}

export const LESSONS: readonly Lesson[] = [
  {
    title: "Every move sends",
    text: "There are nine small boards. The cell that you mark picks the board for the next move: a top left cell sends the other player to the top left board.",
    start: '[Rules "standard"]',
    tasks: [
      { ask: "You are X. Mark any cell you like." },
      { ask: "Follow the arrow! Now play for O, in the framed board." },
      { ask: "O's cell has picked X's board. Play one more move for X." },
    ],
    praise: "That is the big rule: your cell picks their board.",
  },
  {
    title: "Win a small board",
    text: "Three in a row wins a small board: across, down or diagonally.",
    start: "C/NW NW/C C/NE NE/C",
    tasks: [
      {
        ask: "You are X. Make three in a row.",
        theme: "wins-board",
        help: "Look for the gap between your two marks.",
      },
    ],
    praise: "The centre board is yours. It is closed now, so nobody can play there.",
  },
  {
    title: "Free moves",
    text: "If you are sent to a board that is closed, you may play in any board that is still open.",
    start: "C/NW NW/C C/NE NE/C C/N N/C",
    tasks: [
      { ask: "O has sent you to the centre board, which is closed. Play in any framed board." },
    ],
    praise: "A free move is a gift. Try not to give one away!",
  },
  {
    title: "Tied boards",
    text: "A board that fills up without three in a row is a tie. It gets a big C, for cat, and counts for nobody.",
    start:
      "........./........./........./...XOX.../...XOO.../...OX..../........./........./......... X C",
    tasks: [{ ask: "You are X. Fill the last cell of the centre board." }],
    praise: "The cat got it! A tied board is closed, just like a won one.",
  },
  {
    title: "Win the game",
    text: "Win three small boards in a row, and you win the game. If nobody can, it is a draw: a cat's game.",
    start:
      "XXX....../.O....O../....O..../...X...../.O..X..O./.....X.../......X../.O..O..../......X.O X SE",
    tasks: [
      {
        ask: "You have two boards on the diagonal. Win the third.",
        theme: "wins-game",
        help: "Make three in a row in the bottom right board.",
      },
    ],
    praise: "You won! Those are all the rules. Next come three ideas for playing well.",
  },
  {
    title: "Idea 1: block",
    text: "When the other player has two in a row, take the third cell before they can.",
    start: "NW/C C/W W/C C/C",
    tasks: [
      {
        ask: "You are X. Stop O from winning the centre board.",
        theme: "blocks-board",
        help: "Find O's two marks. Which cell would make three?",
      },
    ],
    praise: "Blocked! Always look for the other player's two in a row.",
  },
  {
    title: "Idea 2: dual threats",
    text: "Make two ways to win a board at the same time. The other player can block only one of them.",
    start:
      "........./.O......./........./...X...../....O..../.....X.../........./........./......... X C",
    tasks: [
      {
        ask: "You are X. Find the cell that gives you two pairs at once.",
        theme: "dual-threat",
        help: "Try a corner that lines up with both of your marks.",
      },
    ],
    praise: "Now two different cells would win you the centre board.",
  },
  {
    title: "Idea 3: forcing moves",
    text: "Send the other player to a board where every choice helps you.",
    start:
      "......XOX/.......O./......OXO/XX....XX./....O..../........./........./.O..O..../......... X C",
    tasks: [
      {
        ask: "You are X, ready to win the middle left and middle right boards. Make O send you to one.",
        theme: "forcing",
        help: "Which board has only two empty cells? Send O there.",
      },
      { ask: "Now play for O. Both cells send X somewhere good!" },
      {
        ask: "You are X again. Win the board.",
        theme: "wins-board",
        help: "Finish your three in a row.",
      },
    ],
    praise: "O had no way out. You are ready for a real game!",
  },
];
