/** The players of a tournament, and those who are about to be added. */
import { useState } from "preact/hooks";
import { type Closable, Dialog } from "../dialogs/dialog.js";
import { say } from "../language.js";
import { Link } from "../parts/controls.js";
import { TextField } from "../parts/fields.js";
import { Icon } from "../parts/icons.js";
import { columns, correct, corrections, isSplit, pasted } from "./pasted.js";
import { change, refusal, tournament } from "./store.js";

function Tick(props: { text: string; isOn: boolean; onChange(isOn: boolean): void }) {
  return (
    <label>
      <input
        type="checkbox"
        checked={props.isOn}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <bdi>{props.text}</bdi>
    </label>
  );
}

/** A tick for each text, where `off` lists the places of those without one. */
function Ticks(props: { texts: string[]; off: number[]; onChange(off: number[]): void }) {
  const { texts, off, onChange } = props;
  const toggle = (at: number, isOn: boolean) =>
    onChange(isOn ? off.filter((other) => other !== at) : [...off, at]);
  return (
    <ul class="players">
      {texts.map((text, at) => (
        <li key={at} hidden={!text}>
          <Tick text={text} isOn={!off.includes(at)} onChange={(isOn) => toggle(at, isOn)} />
        </li>
      ))}
    </ul>
  );
}

export function Pasted() {
  const names = pasted.value;
  const { leftOut, columnsOff, isOne } = corrections.value;
  if (typeof names === "string") return <p class="refusal">{names}</p>;
  if (names.length === 0 && columns.value.length === 0) return null;
  return (
    <div class="pasted">
      {columns.value.length > 0 && (
        <>
          <h3>{say("app.class.columns")}</h3>
          <Ticks
            texts={columns.value}
            off={columnsOff}
            onChange={(columnsOff) => correct({ columnsOff, leftOut: [] })}
          />
        </>
      )}
      <h3>{say("app.class.read")}</h3>
      <Ticks texts={names} off={leftOut} onChange={(leftOut) => correct({ leftOut })} />
      {isSplit.value && (
        <Link onClick={() => correct({ isOne: !isOne, leftOut: [] })}>
          {isOne ? say("app.class.several-names") : say("app.class.one-name")}
        </Link>
      )}
    </div>
  );
}

function PlayerDialog({ name, onClose }: Closable & { name: string }) {
  const [text, setText] = useState(name);
  return (
    <Dialog
      title={say("app.class.edit", { name })}
      action={say("app.class.rename")}
      onSubmit={() =>
        text.trim() !== "" && change((swiss) => swiss.renamePlayer(name, text.trim()))
      }
      onClose={onClose}
    >
      <TextField label={say("page.name")} value={text} onChange={setText} />
      <Link onClick={() => change((swiss) => swiss.removePlayer(name))}>
        {say("app.class.remove")}
      </Link>
      <p class="refusal" role="alert">
        {refusal.value}
      </p>
    </Dialog>
  );
}

export function Players() {
  const [edited, setEdited] = useState("");
  const { players, standings } = tournament.value;
  const absent = standings.filter((line) => !line.isPresent).map((line) => line.name);
  const edit = (name: string) => {
    refusal.value = "";
    setEdited(name);
  };
  if (edited && !players.includes(edited)) setEdited("");
  return (
    <>
      <ul class="players">
        {players.map((name) => (
          <li key={name}>
            <Tick
              text={name}
              isOn={!absent.includes(name)}
              onChange={(isOn) => change((swiss) => swiss.setPresent(name, isOn))}
            />
            <button
              type="button"
              class="round"
              aria-label={say("app.class.edit", { name })}
              onClick={() => edit(name)}
            >
              <Icon name="edit" />
            </button>
          </li>
        ))}
      </ul>
      {edited && <PlayerDialog name={edited} onClose={() => edit("")} />}
    </>
  );
}
