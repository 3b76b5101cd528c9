/** Things that the browser keeps. Each that is deleted leaves a way back in its place. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { language } from "../language.js";
import { Link } from "./controls.js";
import { Icon } from "./icons.js";

const AT_ONCE = 40;

export function when(time: number): string {
  // Intl refuses a private code, and English leaves the order of day and month to the device.
  const locale = /^(en$|x-)/.test(language.value.code) ? undefined : language.value.code;
  return new Date(time).toLocaleString(locale, { dateStyle: "short", timeStyle: "short" });
}

interface Props<Item> {
  items: Item[];
  /** Gives null for one that is damaged. */
  card(item: Item): ComponentChildren;
  /** Returns what `onRestore` is to get. */
  onDelete(item: Item): Item;
  onRestore(item: Item): void;
  words: Record<"delete" | "deleted" | "restore" | "more", string>;
}

export function KeptList<Item extends { id: string; changed: number }>(props: Props<Item>) {
  const { items, card, onDelete, onRestore, words } = props;
  const [deleted, setDeleted] = useState<Item[]>([]);
  const [listed, setListed] = useState(AT_ONCE);
  const gone = deleted.filter(({ id }) => !items.some((other) => other.id === id));
  const all = [...items, ...gone].sort((one, other) => other.changed - one.changed);

  const line = (item: Item) => {
    if (gone.includes(item)) {
      return (
        <li key={item.id} class="absent">
          <p role="status">{words.deleted}</p>
          <Link takesFocus onClick={() => onRestore(item)}>
            {words.restore}
          </Link>
        </li>
      );
    }
    const shown = card(item);
    const remove = () => setDeleted([...gone, onDelete(item)]);
    return (
      shown && (
        <li key={item.id}>
          {shown}
          <button type="button" class="round" aria-label={words.delete} onClick={remove}>
            <Icon name="delete" />
          </button>
        </li>
      )
    );
  };

  return (
    <>
      <ol class="cards">{all.slice(0, listed).map(line)}</ol>
      {all.length > listed && <Link onClick={() => setListed(listed + AT_ONCE)}>{words.more}</Link>}
    </>
  );
}
