/**
 * At #puzzles/KIND/DIFFICULTY/NUMBER, with /RULES unless standard; or #puzzles/own/CODE/KIND;
 * or #puzzles/retry/CODE/MOVE/BEST, for an error of the player's own.
 */
import { computed, signal } from "@preact/signals";
import { coach, type Game, loads, Move, type Player, type SvgOptions } from "libuttt/manual";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { address, go, numberIn, path } from "../address.js";
import { orObjection } from "../files.js";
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
import { puzzleOf, retryOf } from "../puzzles/own.js";
import { slipInRecipe } from "../puzzles/recipe.js";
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
  const [, first, code = "", ...rest] = path.value;
  if (first === "own" || first === "retry") {
    const game = orObjection(() => loads(code, { format: "code", language: language.value }));
    if (typeof game === "string") return game;
    return first === "own" ? puzzleOf(game, { kind: chosen(KINDS, rest[0]) }) : retryOf(game, rest);
  }
  const slip = slipInRecipe(path.value.slice(1), KINDS);
  if (slip) return slip;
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
  const { kind, difficulty, seed, rules } = { ...recipe.value, ...changes };
  go(`puzzles/${kind}/${difficulty}/${seed}${rules === "standard" ? "" : `/${rules}`}`);
}

/** The cells with which the last move's player could now win its board. */
function waysToWin(game: Game, move: Move): Move[] {
  const board = Move.board(move);
  const cells = game.position.winningCells(board, game.mark(move) as Player);
  return cells.map((cell) => Move.from({ board, cell }));
}

function pictureOf({ puzzle, game, isRefuted, hint, note, isDone }: Attempt): SvgOptions {
  if (puzzle.move === null) return { playable: isDone, arrow: isDone };
  if (isRefuted) return { playable: false };
  if (!isDone) return hintPicture(hint);
  const last = puzzle.kind === "dual-threat" ? game.lastMove : null;
  const labels = note?.text.includes(Move.name(puzzle.move));
  return { playable: false, labels, stars: last === null ? [] : waysToWin(game, last) };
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
  const { game, coming, hint, note, isDone, isRefuted } = attempt;
  useEffect(() => {
    if (coming.length === 0) return;
    const timer = setTimeout(() => update(withNextMove(attempt)), MOVE_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [coming]);

  const asksForBoard = puzzle.move === null;
  const isAsked = isRefuted || game.samePosition(attempt.puzzle.game);
  const isStill = isDone || isRefuted || coming.length > 0;
  const help = hint && hintNote(hint);
  const prompt = asksForBoard ? say("app.puzzles.pick-board") : say("app.puzzles.pick-cell");
  const usual: Note = { tone: "plain", text: prompt };

  return (
    <>
      <Banner place={place} title={say(`app.kind.${puzzle.kind}`)}>
        {isAsked ? attempt.puzzle.question : game.status}
      </Banner>
      <GameBoard
        key={address.value}
        game={game}
        picture={pictureOf(attempt)}
        mode={isStill ? "watch" : asksForBoard ? "point" : "play"}
        onSelect={(square) => update(answered(attempt, square))}
      />
      <section class="panel">
        <Coach note={note ?? help ?? usual} reminder={help?.text} />
        <div class="row tools">
          {onNext && (
            <Button icon="back" repeats off={!onBack} onClick={() => onBack?.()}>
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
            <Button icon="next" repeats primary={isDone} onClick={onNext}>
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
  if (path.value[1] === "retry") {
    return (
      <Solving puzzle={puzzle} place={say("app.puzzles.retry")}>
        <p class="aside footnote">
          <Link onClick={() => history.back()}>{say("app.back")}</Link>
          {toSeries}
        </p>
      </Solving>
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
      place={`${say("app.puzzles.number", { number: seed })} · ${say(`app.difficulty.${difficulty}`)}`}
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
