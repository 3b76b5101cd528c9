import { computed, effect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { address, go, path, settle } from "./address.js";
import { language, say } from "./language.js";
import { ignoreDoubleClicks } from "./parts/controls.js";
import { Icon, Mark } from "./parts/icons.js";
import { LanguageMenu } from "./parts/language-menu.js";
import { id, showGame } from "./play/current.js";
import { followAddress } from "./play/opening.js";
import { useComputer } from "./play/thinking.js";
import { isRefused } from "./storage.js";
import { theme, toggleTheme } from "./theme.js";
import { Editor } from "./views/editor.js";
import { Games } from "./views/games.js";
import { Learn } from "./views/learn.js";
import { Play } from "./views/play.js";
import { Print } from "./views/print.js";
import { Progress } from "./views/progress.js";
import { Puzzles } from "./views/puzzles.js";
import { Review } from "./views/review.js";
import { Tournament } from "./views/tournament.js";
import { Tournaments } from "./views/tournaments.js";

const TABS = ["play", "learn", "puzzles", "class", "print"] as const;

/** By the first part of the address, with the tab that each belongs to. */
const VIEWS = {
  play: [Play, "play"],
  games: [Games, "play"],
  review: [Review, "play"],
  progress: [Progress, "play"],
  learn: [Learn, "learn"],
  puzzles: [Puzzles, "puzzles"],
  editor: [Editor, "puzzles"],
  class: [Tournament, "class"],
  tournaments: [Tournaments, "class"],
  print: [Print, "print"],
} as const;

const view = computed(() => {
  const name = path.value[0]?.toLowerCase() ?? "";
  return Object.hasOwn(VIEWS, name) ? (name as keyof typeof VIEWS) : "play";
});

/** Where each view was left, which its tab returns to. */
const leftAt = new Map<string, string>();

function showTab(tab: (typeof TABS)[number]): void {
  if (tab === "play") showGame();
  else go(leftAt.get(tab) ?? tab);
}

address.subscribe((place) => {
  leftAt.set(view.value, place);
  if (view.value === "play") followAddress();
});
id.subscribe((id) => view.value === "play" && settle(`play/${id}`));
ignoreDoubleClicks();
effect(() => {
  document.documentElement.lang = language.value.code;
  document.title = say("page.game-name");
});

export function App() {
  const [View, currentTab] = VIEWS[view.value];
  const main = useRef<HTMLElement>(null);
  const shown = useRef(view.value);
  const isDark = theme.value === "dark";
  const letters = TABS.map((tab) => say(`app.tab.${tab}`)).join("").length;

  useComputer(view.value === "play");

  // Closing a dialog scrolls to the button that opened it, which on a phone is below the board.
  useEffect(() => {
    if (view.value === "play") scrollTo(0, 0);
  }, [id.value]);

  // The button that changed the view may have gone with it, and taken the keyboard's place.
  useEffect(() => {
    if (shown.current === view.value) return;
    shown.current = view.value;
    if (document.activeElement === document.body) {
      main.current?.querySelector<HTMLElement>(".banner")?.focus();
    }
    scrollTo(0, 0);
  });

  return (
    <>
      <header>
        <h1>
          <span class="logo">
            <Mark player="X" />
            <Mark player="O" />
          </span>
          {say("page.game-name")}
        </h1>
        <nav class="switch" aria-label={say("app.tabs")} style={{ "--letters": letters }}>
          {TABS.map((tab) => (
            <button
              key={tab}
              type="button"
              aria-current={tab === currentTab && "page"}
              onClick={() => showTab(tab)}
            >
              {say(`app.tab.${tab}`)}
            </button>
          ))}
        </nav>
        <LanguageMenu />
        <button
          type="button"
          class="round theme"
          aria-label={isDark ? say("app.theme.light") : say("app.theme.dark")}
          onClick={toggleTheme}
        >
          <Icon name={isDark ? "sun" : "moon"} />
        </button>
        {isRefused.value && (
          <p class="warning" role="alert">
            {say("app.storage.refused")}
          </p>
        )}
      </header>
      <main ref={main} class={view.value}>
        <View />
      </main>
    </>
  );
}
