/** The clock. It starts with the first move, and runs while the board is shown. */
import type { Player } from "libuttt/manual";
import { useEffect, useState } from "preact/hooks";
import { say } from "../language.js";
import { Button } from "../parts/controls.js";
import { Mark } from "../parts/icons.js";
import { place, save, setup } from "./current.js";
import { change, game, isFinished, isWaiting } from "./session.js";
import type { Seats } from "./shelf.js";

const TICK_MS = 100;

/** Take time from the player to move, who loses if none is left. */
function charge(milliseconds: number): void {
  const { timeLeft } = setup.value;
  const { turn } = game.value;
  if (!timeLeft || isFinished.value) return;
  const left = Math.max(0, timeLeft[turn] - milliseconds);
  const changes = { timeLeft: { ...timeLeft, [turn]: left } };
  if (left === 0) {
    change(changes, (tree) => tree.current.declareResult(turn === "X" ? "O" : "X"));
  } else {
    setup.value = { ...setup.value, ...changes };
    save();
  }
}

/** Returns whether the clock is running. */
function useTicking(): boolean {
  const position = game.value;
  const hasStarted = place.value.tree.root.children.length > 0;
  const isRunning = hasStarted && !isFinished.value && !isWaiting.value;
  const [unchargedMs] = useState({ X: 0, O: 0 });
  const { turn } = position;
  useEffect(() => {
    if (!isRunning) return;
    let last = performance.now();
    // Whole seconds are charged, so that the page is drawn and stored only once in each.
    const timer = setInterval(() => {
      const now = performance.now();
      unchargedMs[turn] += now - last;
      last = now;
      const due = unchargedMs[turn] - (unchargedMs[turn] % 1000);
      if (due === 0 || game.value !== position) return;
      unchargedMs[turn] -= due;
      charge(due);
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [isRunning, position]);
  return isRunning;
}

/** Not a component, so that a button that it replaces keeps the focus. */
export function pauseButton() {
  const isPaused = isWaiting.value;
  return (
    <Button
      icon={isPaused ? "resume" : "pause"}
      primary={isPaused}
      off={isFinished.value}
      onClick={() => change({ isPaused: !isPaused })}
    >
      {isPaused ? say("app.play.go-on") : say("app.play.pause")}
    </Button>
  );
}

export function Clock({ timeLeft }: { timeLeft: Seats<number> }) {
  const isRunning = useTicking();
  const face = (player: Player) => {
    const left = Math.ceil(timeLeft[player] / 1000);
    return (
      <p
        class={`clock ${player} ${isRunning && player === game.value.turn ? "running" : ""}`}
        role="timer"
        aria-label={say("app.clock.time-left", { player })}
      >
        <Mark player={player} />
        {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
      </p>
    );
  };
  return (
    <div class="row">
      {face("X")}
      {pauseButton()}
      {face("O")}
    </div>
  );
}
