import type { Player } from "libuttt/manual";

const PATHS = {
  undo: "M9 4 4 9l5 5M4 9h10a6 6 0 0 1 0 12h-4",
  redo: "m15 4 5 5-5 5m5-5H10a6 6 0 0 0 0 12h4",
  hint: "M9 17v-2.8a6 6 0 1 1 6 0V17zm1 4h4",
  new: "M12 5v14M5 12h14",
  share: "M10 7H8a5 5 0 0 0 0 10h2m4-10h2a5 5 0 0 1 0 10h-2m-5-5h6",
  save: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  open: "M3 5h6l2 3h10v11H3z",
  review: "M4 4v16h16M8 15l4-5 3 3 5-7",
  back: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  good: "m5 13 5 5 9-11",
  problem: "M12 5v9m0 5v.01",
  plain: "M4 5h16v11h-9l-4 4v-4H4z",
  games: "M9 6h11M9 12h11M9 18h11M4 6v.01M4 12v.01M4 18v.01",
  pause: "M8 5v14m8-14v14",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  level: "M5 9h14M5 15h14",
  resume: "M7 4v16l13-8z",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  edit: "m4 20 1-5L16 4l4 4L9 19z",
  globe: "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0h18m-9-9c-5 5-5 13 0 18 5-5 5-13 0-18",
  sun: "M8 12a4 4 0 1 0 8 0 4 4 0 0 0-8 0m4-10v2m0 16v2M2 12h2m16 0h2M5 5l1.3 1.3m11.4 11.4L19 19M5 19l1.3-1.3M17.7 6.3 19 5",
  moon: "M10 3.5a9 9 0 1 0 10.5 10.5A8 8 0 0 1 10 3.5z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** A player's mark, or for nobody the cat's C. */
export function Mark({ player }: { player: Player | null }) {
  return (
    <svg class={`mark ${player ?? "cat"}`} viewBox="0 0 24 24" aria-hidden="true">
      {player === "X" && <path d="m5 5 14 14m0-14L5 19" />}
      {player === "O" && <circle cx="12" cy="12" r="8" />}
      {player === null && <path d="M18 6.7a8 8 0 1 0 0 10.6" />}
    </svg>
  );
}
