import { batch } from "@preact/signals";
import { Match, Player, type Rules } from "libuttt/manual";
import { useState } from "preact/hooks";
import { language, say } from "../language.js";
import { Select, TextField } from "../parts/fields.js";
import { shelve, showGame, sitting, takeUp } from "../play/current.js";
import { LONGEST_NAME } from "../play/names.js";
import { game, setup } from "../play/session.js";
import { sittingOf } from "../play/sitting.js";
import { choicesOf, LEVELS, PERSON, PLAYERS, RULES } from "../words.js";
import { type Closable, Dialog } from "./dialog.js";

const HELP = choicesOf(["on", "off"], (state) => say(`app.new.help.${state}`));
const CLOCKS = choicesOf([0, 2, 3, 5, 10, 15], (minutes) =>
  minutes === 0 ? say("app.new.clock.none") : say("app.new.clock.minutes", { minutes }),
);

/** A person and the computer each have a name of their own for a side. */
function seat(player: Player, level: number): string {
  return level === PERSON ? player : `${player} computer`;
}

export function NewGameDialog({ onClose }: Closable) {
  const last = setup.value;
  const [rules, setRules] = useState<Rules>(game.value.rules);
  const [first, setFirst] = useState<Player>(game.value.first);
  const [levels, setLevels] = useState(last.levels);
  const [help, setHelp] = useState(last.isMatch ? "off" : "on");
  const [minutes, setMinutes] = useState((sitting.value.match.time ?? 0) / 60);
  const [names, setNames] = useState(() =>
    Object.fromEntries(
      Player.map((player) => [seat(player, last.namedLevels[player]), game.value.tags.get(player)]),
    ),
  );
  const nameOf = (player: Player) => names[seat(player, levels[player])] ?? "";

  const start = () => {
    const fresh = new Match({ rules, first, time: 60 * minutes || null, language: language.value });
    for (const player of Player) {
      if (nameOf(player).trim()) fresh.tags.set(player, nameOf(player).trim());
    }
    batch(() => {
      takeUp(shelve(sittingOf(fresh, { levels, namedLevels: levels, isMatch: help === "off" })));
      showGame();
    });
    return true;
  };

  return (
    <Dialog title={say("app.new")} action={say("app.new.start")} onSubmit={start} onClose={onClose}>
      {Player.map((player) => (
        <div key={player} class="fields">
          <Select
            label={say("app.play.who", { player })}
            choices={LEVELS}
            value={levels[player]}
            onChange={(level) => setLevels({ ...levels, [player]: level })}
          />
          <TextField
            label={say("app.new.name", { player })}
            maxLength={LONGEST_NAME}
            value={nameOf(player)}
            onChange={(name) => setNames({ ...names, [seat(player, levels[player])]: name })}
          />
        </div>
      ))}
      <div class="fields">
        <Select label={say("app.rules")} choices={RULES} value={rules} onChange={setRules} />
        <Select label={say("app.new.first")} choices={PLAYERS} value={first} onChange={setFirst} />
      </div>
      <p class="aside" role="status">
        {say(`rules.${rules}.gist`)}
      </p>
      <div class="fields">
        <Select label={say("app.new.help")} choices={HELP} value={help} onChange={setHelp} />
        <Select
          label={say("app.new.clock")}
          choices={CLOCKS}
          value={minutes}
          onChange={setMinutes}
        />
      </div>
      {minutes > 0 && help === "on" && <p class="aside">{say("app.new.clock.no-undo")}</p>}
    </Dialog>
  );
}
