/** At #editor, with the position in the query. */
import type { Move, Player } from "libuttt/manual";
import { useState } from "preact/hooks";
import { go, settle } from "../address.js";
import { ShareDialog } from "../dialogs/share.js";
import { saveFile } from "../files.js";
import { say, sentences } from "../language.js";
import { Banner } from "../parts/banner.js";
import { GameBoard } from "../parts/board.js";
import { Coach, type Note } from "../parts/coach.js";
import { Button, Link, Switch } from "../parts/controls.js";
import { Select } from "../parts/fields.js";
import { game } from "../play/session.js";
import { withheldPosition } from "../play/withheld.js";
import {
  DRAFT_KINDS,
  type Draft,
  draft,
  draftOf,
  EMPTY,
  keepDraft,
  puzzle,
  TARGETS,
  view,
} from "../puzzles/draft.js";
import { addressOf, recordOf, setWorksheet, worksheet } from "../puzzles/own.js";
import { type Choices, PLAYERS, RULES } from "../words.js";

type Tool = Player | "answer";

const TOOLS: Choices<Tool> = [...PLAYERS, ["answer", () => say("app.answer")]];

function edit(changes: Partial<Draft>): void {
  settle(keepDraft({ ...draft.value, ...changes }));
}

/** Back returns to the position. */
function clear(): void {
  edit({});
  go(keepDraft(EMPTY));
}

/** A second tap takes the mark, or the answer, away again. */
function apply(tool: Tool, square: Move): void {
  const { marks, answer } = draft.value;
  if (tool === "answer") {
    edit({ answer: answer === square ? null : square });
  } else {
    const mark = marks[square] === tool ? "." : tool;
    edit({ marks: marks.slice(0, square) + mark + marks.slice(square + 1) });
  }
}

function bind<Key extends keyof Draft>(key: Key) {
  return { value: draft.value[key], onChange: (value: Draft[Key]) => edit({ [key]: value }) };
}

function verdict(): Note {
  const made = puzzle.value;
  if (draft.value.marks === EMPTY.marks) return { tone: "plain", text: say("app.editor.begin") };
  if (typeof made === "string") return { tone: "hint", text: made };
  const text = sentences(made.question, say("app.editor.star"));
  return { tone: "good", title: say(`app.kind.${made.kind}`), text };
}

export function Editor() {
  const [tool, setTool] = useState<Tool>("X");
  const [isSharing, setSharing] = useState(false);
  const [refusal, setRefusal] = useState<{ draft: Draft; note: Note } | null>(null);
  const made = typeof puzzle.value === "string" ? null : puzzle.value;
  const isOnSheet = made !== null && worksheet.value.map(recordOf).includes(recordOf(made));
  const startFromGame = () => {
    const text = withheldPosition(game.value)?.reason;
    if (text) setRefusal({ draft: draft.value, note: { tone: "problem", text } });
    else go(keepDraft(draftOf(game.value)));
  };

  return (
    <>
      <Banner title={say("app.editor.title")} />
      <GameBoard view={view.value} onSelect={(square) => apply(tool, square)} />
      <section class="panel">
        <Switch label={say("app.editor.tool")} choices={TOOLS} value={tool} onChange={setTool} />
        <Coach note={refusal?.draft === draft.value ? refusal.note : verdict()}>
          {isOnSheet && <Link onClick={() => go("print/own")}>{say("app.editor.on-sheet")}</Link>}
        </Coach>
        <div class="fields">
          <Select label={say("app.editor.turn")} choices={PLAYERS} {...bind("turn")} />
          <Select label={say("app.editor.target")} choices={TARGETS} {...bind("target")} />
          <Select label={say("app.kind")} choices={DRAFT_KINDS} {...bind("kind")} />
          <Select label={say("app.rules")} choices={RULES} {...bind("rules")} />
        </div>
        <div class="row tools">
          <Button icon="resume" primary off={!made} onClick={() => made && go(addressOf(made))}>
            {say("app.editor.try")}
          </Button>
          <Button icon="share" off={!made} onClick={() => setSharing(true)}>
            {say("app.share")}
          </Button>
          <Button
            icon="print"
            off={!made || isOnSheet}
            onClick={() => made && setWorksheet([...worksheet.value, made])}
          >
            {say("app.editor.to-sheet")}
          </Button>
          <Button
            icon="save"
            off={!made}
            onClick={() => made && saveFile("puzzle.txt", recordOf(made))}
          >
            {say("app.save")}
          </Button>
        </div>
        <p class="aside footnote">
          <Link onClick={startFromGame}>{say("app.editor.from-game")}</Link>
          <Link onClick={clear}>{say("app.editor.clear")}</Link>
        </p>
      </section>
      {isSharing && made && (
        <ShareDialog
          title={say("app.share.puzzle")}
          place={addressOf(made)}
          advice={say("app.share.puzzle.advice")}
          onClose={() => setSharing(false)}
        />
      )}
    </>
  );
}
