import { Game, Player, type Rules } from "libuttt/manual";
import { useState } from "preact/hooks";
import { begin, game, levels } from "../session.js";
import { linkTo, openFile, openText } from "../sharing.js";
import { choicesOf, LEVELS, LONGEST_NAME, RULES, RULES_GIST } from "../words.js";
import { Dialog, Select, TextField } from "./controls.js";

interface Props {
  onClose(): void;
}

export function NewGameDialog({ onClose }: Props) {
  const { tags } = game.value;
  const [rules, setRules] = useState<Rules>(game.value.rules);
  const [first, setFirst] = useState<Player>(game.value.first);
  const [players, setPlayers] = useState(levels.value);
  const [names, setNames] = useState({ X: tags.get("X") ?? "", O: tags.get("O") ?? "" });

  const start = () => {
    const fresh = new Game({ rules, first });
    for (const player of Player) {
      if (names[player].trim()) fresh.tags.set(player, names[player].trim());
    }
    begin(fresh, players);
    return true;
  };

  return (
    <Dialog title="New game" action="Start" onSubmit={start} onClose={onClose}>
      {Player.map((player) => (
        <div key={player} class="row">
          <Select
            label={`Who plays ${player}`}
            choices={LEVELS}
            value={players[player]}
            onChange={(level) => setPlayers({ ...players, [player]: level })}
          />
          <TextField
            label={`${player}'s name`}
            maxLength={LONGEST_NAME}
            value={names[player]}
            onInput={(name) => setNames({ ...names, [player]: name })}
          />
        </div>
      ))}
      <div class="row">
        <Select label="Rules" choices={choicesOf(RULES)} value={rules} onChange={setRules} />
        <Select
          label="Who starts"
          choices={choicesOf({ X: "X", O: "O" })}
          value={first}
          onChange={setFirst}
        />
      </div>
      <p class="aside" role="status">
        {RULES_GIST[rules]}
      </p>
    </Dialog>
  );
}

export function ShareDialog({ onClose }: Props) {
  const link = linkTo(game.value);
  const [outcome, setOutcome] = useState("");

  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("The link is copied.");
    } catch {
      setOutcome("This browser would not copy it. Please select the link and copy it yourself.");
    }
  };
  const submit = () => {
    copy();
    return false;
  };

  return (
    <Dialog title="Share this game" action="Copy the link" onSubmit={submit} onClose={onClose}>
      <TextField label="Link" value={link} />
      <TextField label="Code" value={game.value.dumps("code")} />
      <p class="aside">
        Both hold the moves, and no names. On a computer that keeps this page somewhere else, press
        Open and paste either one.
      </p>
      <p role="status">{outcome}</p>
    </Dialog>
  );
}

export function OpenDialog({ onClose }: Props) {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string | null>(null);

  const succeeded = (outcome: string | null) => {
    setProblem(outcome);
    return outcome === null;
  };
  const choose = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file && succeeded(await openFile(file))) onClose();
    // So that the same file can be chosen again once it is mended.
    input.value = "";
  };
  const submit = () => succeeded(text.trim() ? openText(text) : "Choose a file, or paste a game.");

  return (
    <Dialog title="Open a game" action="Open" onSubmit={submit} onClose={onClose}>
      <label class="field">
        <span>Choose a saved game</span>
        <input type="file" onChange={(event) => choose(event.currentTarget)} />
      </label>
      <label class="field">
        <span>Or paste a link, a code or moves</span>
        <textarea
          rows={3}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <p class="refusal" role="alert">
        {problem}
      </p>
    </Dialog>
  );
}
