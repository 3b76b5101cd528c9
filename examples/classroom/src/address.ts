/** The address says what is shown, so that a reload, Back, Forward and a link all work. */
import { computed, signal } from "@preact/signals";

/** Safari refuses to rewrite the history more than a few times a second. */
const RETRY_MS = 1000;

/** The last one counts, as people add an address to one that the app has already. */
function afterHash(): string {
  return location.hash.replace(/.*#/, "");
}

/** What follows the "#". */
export const address = signal(afterHash());

/** Its parts between slashes, of which the first names the view. */
export const path = computed(() => address.value.replace(/\?.*/, "").split("/"));

export const query = computed(() => new URLSearchParams(address.value.replace(/^[^?]*/, "")));

export function linkTo(place: string): string {
  return `${location.href.replace(/#.*/, "")}#${place}`;
}

/** Add the settings that differ from the usual ones to an address. */
export function withQuery<Settings extends object>(
  place: string,
  settings: Settings,
  usual: Partial<Settings>,
): string {
  const unusual = Object.entries(usual).flatMap(([name, value]) => {
    const setting = settings[name as keyof Settings];
    return setting === value ? [] : [[name, String(setting)]];
  });
  return unusual.length > 0 ? `${place}?${new URLSearchParams(unusual)}` : place;
}

/** The number in a part of an address, if it is a whole one in range. */
export function numberIn(part: string | null | undefined, most: number, least = 1) {
  const number = /^\d+$/.test(part ?? "") ? Number(part) : Number.NaN;
  return number >= least && number <= most ? number : undefined;
}

function rewriteHistory(): void {
  try {
    history.replaceState(null, "", linkTo(address.peek()));
  } catch {
    setTimeout(rewriteHistory, RETRY_MS);
  }
}

/** Go somewhere, from where Back returns. */
export function go(place: string): void {
  if (place === address.peek()) return;
  location.hash = place;
  address.value = place;
}

/** Change the address, without a step for Back. */
export function settle(place: string): void {
  if (place === address.peek()) return;
  address.value = place;
  rewriteHistory();
}

addEventListener("hashchange", () => {
  address.value = afterHash();
});
