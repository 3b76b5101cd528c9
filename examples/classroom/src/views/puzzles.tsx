import { signal } from "@preact/signals";
import { coach, type Move, type SvgOptions } from "libuttt/manual";
import { Banner } from "../parts/banner.js";
import { GameBoard } from "../parts/board.js";
import { Coach, hintNote, hintStars, isLastHint, type Note } from "../parts/coach.js";
import { Button, Select } from "../parts/controls.js";
import { choicesOf, DIFFICULTIES, PUZZLE_KINDS, RULES } from "../words.js";

type Recipe = Pick<coach.Puzzle, "kind" | "difficulty" | "rules"> & { seed: number };

const TARGET_HINT = "Look at the last move. Which cell of its small board is it in?";

/** Puzzles are numbered by their seeds, so a whole class can be on the same one. */
function make(recipe: Recipe) {
  const { kind, ...options } = recipe;
  return { recipe, puzzle: coach.puzzle(kind, options), note: null as Note | null, isDone: false };
}

const state = signal(make({ kind: "target", difficulty: "easy", rules: "standard", seed: 1 }));

function open(changes: Partial<Recipe>) {
  state.value = make({ ...state.value.recipe, seed: 1, ...changes });
}

function say(note: Note, isDone = false) {
  state.value = { ...state.value, note, isDone };
}

function select(square: Move) {
  const { puzzle, isDone } = state.value;
  if (isDone) return;
  if (puzzle.isRightSquare(square))
    say({ tone: "good", text: `Well done! ${puzzle.answer}` }, true);
  else if (puzzle.move === null) say({ tone: "problem", text: `Not that board. ${TARGET_HINT}` });
  else if (puzzle.game.isLegal(square)) say({ tone: "problem", text: "Not that one. Try again!" });
  else say({ tone: "problem", text: puzzle.game.explain(square) });
}

function nextHint() {
  const { puzzle, note } = state.value;
  if (puzzle.move === null) say({ tone: "hint", text: TARGET_HINT });
  else say(hintNote(coach.hint(puzzle.game, { move: puzzle.move }), note));
}

export function Puzzles() {
  const { recipe, puzzle, note, isDone } = state.value;
  const asksForBoard = puzzle.move === null;
  const shown = puzzle.game.copy();
  if (isDone && puzzle.move !== null) shown.play(puzzle.move);
  const picture: SvgOptions = asksForBoard
    ? { playable: isDone, arrow: isDone }
    : { playable: !isDone, ...hintStars(note) };
  const prompt = asksForBoard ? "Pick the board." : "Pick the cell.";

  return (
    <>
      <Banner place={`Puzzle ${recipe.seed}`} title={PUZZLE_KINDS[puzzle.kind]}>
        {puzzle.question}
      </Banner>
      <GameBoard
        game={shown}
        picture={picture}
        mode={isDone ? "wait" : asksForBoard ? "point" : "move"}
        onSelect={select}
      />
      <section class="panel">
        <Coach note={note ?? { tone: "plain", text: prompt }} />
        <div class="row">
          <Button icon="hint" off={isDone || isLastHint(note)} onClick={nextHint}>
            {note?.hint ? "More" : "Hint"}
          </Button>
          <Button
            icon="good"
            off={isDone}
            onClick={() => say({ tone: "plain", text: puzzle.answer }, true)}
          >
            Answer
          </Button>
          <Button icon="next" primary={isDone} onClick={() => open({ seed: recipe.seed + 1 })}>
            Next
          </Button>
        </div>
        <div class="row wrapping">
          <Select
            label="Kind"
            choices={choicesOf(PUZZLE_KINDS)}
            value={recipe.kind}
            onChange={(kind) => open({ kind })}
          />
          <Select
            label="Difficulty"
            choices={choicesOf(DIFFICULTIES)}
            value={recipe.difficulty}
            onChange={(difficulty) => open({ difficulty })}
          />
          <Select
            label="Rules"
            choices={choicesOf(RULES)}
            value={recipe.rules}
            onChange={(rules) => open({ rules })}
          />
        </div>
      </section>
    </>
  );
}
