/** Release 1.1 stored a game's clocks beside its tree. */
import { Match, Player, type Tree } from "libuttt/manual";
import type { Seats } from "./sitting.js";

export interface Clocks {
  /** What each player had at the start. */
  minutes: number;
  /** In milliseconds, if there is a clock. */
  timeLeft: Seats<number> | null;
}

/** One that was under way comes back paused. */
export function matchOfOldGame(tree: Tree, { minutes, timeLeft }: Partial<Clocks>): Match {
  const game = tree.end.game();
  if (!minutes || !timeLeft) return Match.fromGame(game);
  if (timeLeft[game.turn] === 0 && game.isOver) game.declareResult(game.result, "time");
  game.tags.set("TimeControl", String(60 * minutes));
  for (const player of Player) game.tags.set(`${player}Clock`, String(timeLeft[player] / 1000));
  const match = Match.loads(game.dumps(), { language: game.language });
  if (match.runningClock) match.pause({ now: 0 });
  return match;
}
