import { computed, effect, signal } from "@preact/signals";
import { recall, remember } from "./storage.js";

const system = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(system.matches);
const choice = signal(recall("theme"));

/** The device decides, until the user does. */
export const isDark = computed(() => (choice.value ? choice.value === "dark" : systemIsDark.value));

export function toggleTheme(): void {
  choice.value = isDark.value ? "light" : "dark";
  remember("theme", choice.value);
}

system.addEventListener("change", () => {
  systemIsDark.value = system.matches;
});
effect(() => {
  document.documentElement.classList.toggle("dark", isDark.value);
});
