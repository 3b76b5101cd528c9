import { useEffect, useRef } from "preact/hooks";
import { Icon, Mark } from "./parts/icons.js";
import { openAddress } from "./sharing.js";
import { isDark, toggleTheme } from "./theme.js";
import { show, view } from "./view.js";
import { Learn } from "./views/learn.js";
import { Play } from "./views/play.js";
import { Print } from "./views/print.js";
import { Puzzles } from "./views/puzzles.js";
import { Review } from "./views/review.js";

const VIEWS = { Play, Learn, Puzzles, Print, Review };
const TABS = ["Play", "Learn", "Puzzles", "Print"] as const;

openAddress();
addEventListener("hashchange", () => {
  if (openAddress()) show("Play");
});

export function App() {
  const View = VIEWS[view.value];
  const currentTab = view.value === "Review" ? "Play" : view.value;
  const main = useRef<HTMLElement>(null);
  const shown = useRef(view.value);

  // The button that changed the view may have gone with it, and taken the keyboard's place.
  useEffect(() => {
    if (shown.current !== view.value && document.activeElement === document.body) {
      main.current?.querySelector<HTMLElement>(".banner")?.focus();
    }
    shown.current = view.value;
  });

  return (
    <>
      <header>
        <h1>
          <span class="logo">
            <Mark player="X" />
            <Mark player="O" />
          </span>
          Ultimate Tic-Tac-Toe
        </h1>
        <nav aria-label="Activities">
          {TABS.map((tab) => (
            <button
              key={tab}
              type="button"
              aria-current={tab === currentTab && "page"}
              onClick={() => show(tab)}
            >
              {tab}
            </button>
          ))}
        </nav>
        <button
          type="button"
          class="theme"
          aria-label={isDark.value ? "Light colours" : "Dark colours"}
          onClick={toggleTheme}
        >
          <Icon name={isDark.value ? "sun" : "moon"} />
        </button>
      </header>
      <main ref={main} class={view.value.toLowerCase()}>
        <View />
      </main>
    </>
  );
}
