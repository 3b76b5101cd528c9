import { computed, effect, signal } from "@preact/signals";
import { palette } from "libuttt/manual";
import { recall, remember } from "./storage.js";

function watch(media: string) {
  const list = matchMedia(media);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

const systemIsDark = watch("(prefers-color-scheme: dark)");
const isPrinting = watch("print");
const choice = signal(recall("theme"));

/** The device decides, until the user does. Paper is always light. */
export const theme = computed(() => {
  const isDark = choice.value ? choice.value === "dark" : systemIsDark.value;
  return isDark && !isPrinting.value ? "dark" : "light";
});

export function toggleTheme(): void {
  choice.value = theme.value === "dark" ? "light" : "dark";
  remember("theme", choice.value);
}

for (const event of ["beforeprint", "afterprint"]) {
  addEventListener(event, () => {
    isPrinting.value = event === "beforeprint";
  });
}

effect(() => {
  const root = document.documentElement;
  const colours = palette(theme.value);
  root.classList.toggle("dark", theme.value === "dark");
  for (const [name, colour] of Object.entries(colours)) root.style.setProperty(`--${name}`, colour);

  const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none"
    stroke-width="3" stroke-linecap="round"><path d="M2 2l9 9m0-9l-9 9" stroke="${colours.x}"/>
    <circle cx="17" cy="17" r="5" stroke="${colours.o}"/></svg>`;
  const link = document.querySelector("link[rel=icon]");
  link?.setAttribute("href", `data:image/svg+xml,${encodeURIComponent(icon)}`);
});
