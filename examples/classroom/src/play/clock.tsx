/** The match's clocks. They run in every view, and in a hidden tab. */
import { computed, effect, signal } from "@preact/signals";
import type { Player } from "libuttt/manual";
import { say } from "../language.js";
import { Button } from "../parts/controls.js";
import { Mark } from "../parts/icons.js";
import { id, sitting } from "./current.js";
import { attend, leave } from "./presence.js";
import { catchUp, game, isWaiting, setPaused } from "./session.js";

const TICK_MS = 200;

export const running = computed(() => sitting.value.match.runningClock);

/** Changes when a running clock passes a whole second. */
const second = signal(0);

/** As of the last tick: only that may let a flag fall, since it also stores the result. */
function secondsLeft(player: Player): number {
  return Math.ceil(sitting.peek().match.timeLeft(player, { now: 0 }) ?? 0);
}

function tick(): void {
  catchUp({ now: Date.now() / 1000 });
  const player = running.peek();
  if (player) second.value = secondsLeft(player);
}

effect(() => {
  if (!running.value) return;
  const timers = [setTimeout(tick), setInterval(tick, TICK_MS)];
  return () => timers.forEach(clearInterval);
});
effect(() => {
  second.value;
  if (running.value) attend(id.value);
});
document.addEventListener("visibilitychange", () => running.peek() && attend(id.peek()));
// A closing page is hidden after "pagehide" in some browsers, and before it in others.
addEventListener("pagehide", () => {
  const signOut = () => running.peek() && leave(id.peek());
  signOut();
  document.addEventListener("visibilitychange", signOut, { once: true });
});

/** Not a component, so that a button that it replaces keeps the focus. */
export function pauseButton() {
  const isPaused = isWaiting.value;
  return (
    <Button
      icon={isPaused ? "resume" : "pause"}
      primary={isPaused}
      off={game.value.isOver}
      onClick={() => setPaused(!isPaused)}
    >
      {isPaused ? say("app.play.go-on") : say("app.play.pause")}
    </Button>
  );
}

export function Clock() {
  second.value;
  const face = (player: Player) => {
    const left = secondsLeft(player);
    return (
      <p
        class={`clock ${player} ${player === running.value ? "running" : ""}`}
        role="timer"
        aria-label={say(left > 0 ? "app.clock.time-left" : "app.clock.out", { player })}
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
