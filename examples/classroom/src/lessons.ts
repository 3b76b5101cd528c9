/**
 * The walk through the standard rules and the three ideas. The library judges every answer.
 *
 * A lesson's words are the messages app.lesson.NAME.title, .text and .praise. Its task N has
 * .task-N, and with a theme also .help-N, for a legal move that lacks the theme.
 */
import type { coach } from "libuttt/manual";

export interface Lesson {
  name: string;
  /** A record or a position. */
  start: string;
  /** The theme that each move must have; null if any legal move will do. */
  tasks: (coach.Theme | null)[];
}

export const LESSONS: readonly Lesson[] = [
  { name: "send", start: '[Rules "standard"]', tasks: [null, null, null] },
  { name: "win-board", start: "C/NW NW/C C/NE NE/C", tasks: ["wins-board"] },
  { name: "free-move", start: "C/NW NW/C C/NE NE/C C/N N/C", tasks: [null] },
  {
    name: "tie",
    start:
      "........./........./........./...XOX.../...XOO.../...OX..../........./........./......... X C",
    tasks: [null],
  },
  {
    name: "win-game",
    start:
      "XXX....../.O....O../....O..../...X...../.O..X..O./.....X.../......X../.O..O..../......X.O X SE",
    tasks: ["wins-game"],
  },
  { name: "block", start: "NE/C C/C C/NW NW/S S/C C/W W/N N/C", tasks: ["blocks-board"] },
  {
    name: "dual-threat",
    start:
      "........./.O......./........./...X...../....O..../.....X.../........./........./......... X C",
    tasks: ["dual-threat"],
  },
  {
    name: "forcing",
    start:
      "......XOX/.......O./......OXO/X.....X../X...O.X../........./........./.O..O..../......... X C",
    tasks: ["forcing", null, "wins-board"],
  },
];
