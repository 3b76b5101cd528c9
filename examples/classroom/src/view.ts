import { signal } from "@preact/signals";

type View = "Play" | "Learn" | "Puzzles" | "Print" | "Review";

export const view = signal<View>("Play");

export function show(next: View): void {
  view.value = next;
}
