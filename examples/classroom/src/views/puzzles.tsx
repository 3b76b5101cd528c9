/** At #puzzles/KIND/DIFFICULTY/NUMBER, with /RULES unless standard; or #puzzles/own/CODE/KIND. */
import { computed, signal } from "@preact/signals";
import { coach, loads, Move, type SvgOptions } from "libuttt/manual";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { address, go, numberIn, path } from "../address.js";
import { language, onLanguageChange, say, sentences } from "../language.js";
import { Banner } from "../parts/banner.js";
import { GameBoard } from "../parts/board.js";
import { Coach, type Note } from "../parts/coach.js";
import { Button, Link } from "../parts/controls.js";
import { LAST_SEED, SeedField, Select } from "../parts/fields.js";
import { hintButtonText, hintNote, hintPicture, isLastStep } from "../parts/hints.js";
import {
  type Attempt,
  answered,
  revealed,
  start,
  takeBack,
  withHint,
  withNextMove,
} from "../puzzles/attempt.js";
import { orObjection, puzzleOf } from "../puzzles/own.js";
import { chosen, DIFFICULTIES, KINDS, RULES } from "../words.js";

const MOVE_PAUSE_MS = 900;

/** Puzzles are numbered by their seeds, so a whole class can be on the same one. */
const recipe = computed(() => {
  const [, kind, difficulty, seed, rules] = path.value;
  return {
    kind: chosen(KINDS, kind) ?? "target",
    difficulty: chosen(DIFFICULTIES, difficulty) ?? "easy",
    seed: numberIn(seed, LAST_SEED, 0) ?? 1,
    rules: chosen(RULES, rules) ?? "standard",
  };
});

/** The puzzle at this address, or else why there is none. */
const asked = computed(() => {
  const [, first, code = "", name] = path.value;
  if (first === "own") {
    const kind = chosen(KINDS, name);
    const game = orObjection(() => loads(code, { format: "code", language: language.value }));
    return typeof game === "string" ? game : puzzleOf(game, { kind });
  }
  if (first && !chosen(KINDS, first)) return say("app.puzzles.no-such-kind", { name: first });
  const { kind, ...options } = recipe.value;
  return coach.puzzle(kind, { ...options, language: language.value });
});

const latest = signal<{ address: string; attempt: Attempt } | null>(null);

// An attempt holds what has been said about it, so the puzzle starts again.
onLanguageChange(() => {
  latest.value = null;
});

function update(attempt: Attempt): void {
  latest.value = { address: address.value, attempt };
}

function open(changes: Partial<typeof recipe.value>): void {
  const { kind, difficulty, seed, rules } = { ...recipe.value, seed: 1, ...changes };
  go(`puzzles/${kind}/${difficulty}/${seed}${rules === "standard" ? "" : `/${rules}`}`);
}

function pictureOf({ puzzle, escape: reply, hint, note, isDone }: Attempt): SvgOptions {
  if (puzzle.move === null) return { playable: isDone, arrow: isDone };
  if (reply !== null) return { stars: [reply] };
  const isNamed = note?.text.includes(Move.name(puzzle.move));
  return isDone ? { playable: false, labels: isNamed } : hintPicture(hint);
}

interface Props {
  puzzle: coach.AnyPuzzle;
  place: string;
  /** Without these, it is not one of a series. */
  onBack?: () => void;
  onNext?: () => void;
  children: ComponentChildren;
}

function Solving({ puzzle, place, onBack, onNext, children }: Props) {
  const attempt = latest.value?.address === address.value ? latest.value.attempt : start(puzzle);
  const { game, coming, hint, note, isDone } = attempt;
  useEffect(() => {
    if (coming.length === 0) return;
    const timer = setTimeout(() => update(withNextMove(attempt)), MOVE_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [coming]);

  const asksForBoard = puzzle.move === null;
  const isRefuted = attempt.escape !== null;
  const isStill = isDone || isRefuted || coming.length > 0;
  const help = hint && hintNote(hint);
  const prompt = asksForBoard ? say("app.puzzles.pick-board") : say("app.puzzles.pick-cell");
  const usual: Note = { tone: "plain", text: prompt };

  return (
    <>
      <Banner place={place} title={say(`app.kind.${puzzle.kind}`)}>
        {(isDone ? puzzle : attempt.puzzle).question}
      </Banner>
      <GameBoard
        game={game}
        picture={pictureOf(attempt)}
        mode={isStill ? "watch" : asksForBoard ? "point" : "play"}
        onSelect={(square) => update(answered(attempt, square))}
      />
      <section class="panel">
        <Coach note={note ?? help ?? usual} reminder={help?.text} />
        <div class="row tools">
          {onNext && (
            <Button icon="back" off={!onBack} onClick={() => onBack?.()}>
              {say("app.back")}
            </Button>
          )}
          <Button
            icon="hint"
            off={isDone || coming.length > 0 || isLastStep(hint)}
            onClick={() => update(withHint(attempt))}
          >
            {hintButtonText(hint)}
          </Button>
          {isDone || isRefuted ? (
            <Button
              icon="undo"
              primary={isRefuted}
              onClick={() => update(isDone ? start(puzzle) : takeBack(attempt))}
            >
              {isDone ? say("app.again") : say("app.puzzles.try-again")}
            </Button>
          ) : (
            <Button icon="good" onClick={() => update(revealed(attempt))}>
              {say("app.answer")}
            </Button>
          )}
          {onNext && (
            <Button icon="next" primary={isDone} onClick={onNext}>
              {say("app.next")}
            </Button>
          )}
        </div>
        {children}
      </section>
    </>
  );
}

export function Puzzles() {
  const puzzle = asked.value;
  const { kind, difficulty, seed, rules } = recipe.value;
  const toSeries = <Link onClick={() => go("puzzles")}>{say("app.puzzles.others")}</Link>;

  if (typeof puzzle === "string") {
    return (
      <>
        <Banner title={say("app.tab.puzzles")} />
        <section class="panel">
          <Coach note={{ tone: "problem", text: sentences(say("app.open.failed.link"), puzzle) }}>
            {toSeries}
          </Coach>
        </section>
      </>
    );
  }
  if (path.value[1] === "own") {
    return (
      <Solving puzzle={puzzle} place={say("app.puzzles.own")}>
        <p class="aside footnote">{toSeries}</p>
      </Solving>
    );
  }
  return (
    <Solving
      puzzle={puzzle}
      place={say("app.puzzles.number", { number: seed })}
      onBack={seed > 1 ? () => open({ seed: seed - 1 }) : undefined}
      onNext={() => open({ seed: seed + 1 })}
    >
      <div class="fields">
        <Select
          label={say("app.kind")}
          choices={KINDS}
          value={kind}
          onChange={(kind) => open({ kind })}
        />
        <Select
          label={say("app.difficulty")}
          choices={DIFFICULTIES}
          value={difficulty}
          onChange={(difficulty) => open({ difficulty })}
        />
        <Select
          label={say("app.rules")}
          choices={RULES}
          value={rules}
          onChange={(rules) => open({ rules })}
        />
        <SeedField label={say("app.number")} value={seed} onChange={(seed) => open({ seed })} />
      </div>
      <p class="aside footnote">
        <Link onClick={() => go("editor")}>{say("app.editor.title")}</Link>
      </p>
    </Solving>
  );
}
