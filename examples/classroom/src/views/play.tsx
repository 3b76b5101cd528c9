import { lastMoveText } from "libuttt/board";
import { type Game, type Move, Player } from "libuttt/manual";
import { useState } from "preact/hooks";
import { go } from "../address.js";
import { NewGameDialog } from "../dialogs/new-game.js";
import { OpenDialog } from "../dialogs/open.js";
import { ShareDialog } from "../dialogs/share.js";
import { saveFile } from "../files.js";
import { say } from "../language.js";
import { Banner } from "../parts/banner.js";
import { CoveredBoard, GameBoard } from "../parts/board.js";
import { Coach, type Note } from "../parts/coach.js";
import { Comments } from "../parts/comments.js";
import { Button, Link } from "../parts/controls.js";
import { Select } from "../parts/fields.js";
import { hintButtonText, hintNote, hintPicture, isLastStep } from "../parts/hints.js";
import { Clock, pauseButton } from "../play/clock.js";
import { note, replaced, sitting } from "../play/current.js";
import { Deciding, offerText } from "../play/deciding.js";
import { credit, holderOf, moverOf } from "../play/names.js";
import { LINK_KEY } from "../play/opening.js";
import {
  canRedo,
  canUndo,
  computerMayMove,
  game,
  goTo,
  hasPerson,
  isAtLastMove,
  isPractice,
  isStrict,
  isWaiting,
  levels,
  lineAhead,
  lines,
  mayLookBack,
  personMayMove,
  play,
  played,
  redo,
  setLevel,
  setup,
  undo,
} from "../play/session.js";
import { treeToSave } from "../play/sitting.js";
import { useHint } from "../play/thinking.js";
import { LEVELS } from "../words.js";
import { showReview } from "./review.js";

function headline(position: Game): string {
  const { result, turn } = position;
  if (result === "draw") return say("app.play.draw");
  if (result !== "ongoing") {
    return say("app.play.wins", { name: moverOf(position, result, setup.value) });
  }
  if (isWaiting.value) return say("app.play.paused");
  const name = holderOf(position, turn, setup.value);
  return computerMayMove.value
    ? say("controls.thinking", { name })
    : say("app.play.turn", { name });
}

function select(square: Move): void {
  const position = game.value;
  if (personMayMove.value && position.isLegal(square)) {
    play(square);
    return;
  }
  let text = position.explain(square);
  if (isWaiting.value) text = say("app.play.press-go-on");
  if (computerMayMove.value) text = say("app.play.wait", { player: position.turn });
  note.value = { tone: "problem", text };
}

function saveRecord(): void {
  const tree = credit(treeToSave(sitting.value), played.value, setup.value);
  saveFile("ultimate-tic-tac-toe.txt", tree.dumps());
}

/** Once another move has been tried, this is the way back to each line. */
function Lines() {
  const games = lines.value;
  if (games.length < 2) return null;
  const choices = games.map((line, index) => {
    const values = { number: index + 1, count: line.moves.length };
    const name = () => say(line.isOver ? "controls.line.over" : "controls.line.open", values);
    return [index, name] as const;
  });
  return (
    <Select
      label={say("controls.lines")}
      choices={choices}
      value={games.findIndex((line) => String(line.moves) === String(lineAhead.value.moves))}
      onChange={(index) => games[index] && goTo(games[index])}
    />
  );
}

/** What the coach says when nothing has just happened. */
function usualNote(position: Game): Note {
  const { warning } = setup.value;
  const offer = offerText();
  if (offer) return { tone: "hint", text: offer };
  if (sitting.value.match.isPaused) return { tone: "plain", text: say("app.withheld.paused") };
  if (warning && isAtLastMove.value) return { tone: "problem", text: say(warning) };
  return { tone: "plain", text: lastMoveText(position) ?? say(`rules.${position.rules}.gist`) };
}

function Tools() {
  const [dialog, setDialog] = useState<"new" | "share" | "open" | null>(null);
  const close = () => setDialog(null);
  const code = game.value.dumps("code");
  return (
    <div class="row tools">
      <Button icon="new" onClick={() => setDialog("new")}>
        {say("app.new")}
      </Button>
      <Button icon="games" onClick={() => go("games")}>
        {say("app.games")}
      </Button>
      <Button icon="share" onClick={() => setDialog("share")}>
        {say("app.share")}
      </Button>
      <Button icon="save" onClick={saveRecord}>
        {say("app.save")}
      </Button>
      <Button icon="open" onClick={() => setDialog("open")}>
        {say("app.open")}
      </Button>
      {dialog === "new" && <NewGameDialog onClose={close} />}
      {dialog === "open" && <OpenDialog onClose={close} />}
      {dialog === "share" && (
        <ShareDialog
          title={say("app.share.game")}
          place={LINK_KEY + code}
          code={code}
          advice={say("app.share.game.advice")}
          onClose={close}
        />
      )}
    </div>
  );
}

export function Play() {
  const position = game.value;
  const { result, turn, rules, isOver } = position;
  const { retried } = setup.value;
  const { isPaused: isHidden, time } = sitting.value.match;
  const hasClock = time !== null && isAtLastMove.value;
  const hasMoves = played.value.lastMove !== null;
  const { hint, isThinking, askForHint } = useHint();

  const help: Note | null = isThinking
    ? { tone: "hint", text: say("app.hint.thinking") }
    : hint && hintNote(hint);
  const review = () => showReview(played.value.dumps("code"));
  const mainButton = () => {
    if (isOver) {
      return (
        <Button icon="review" primary off={!hasMoves} onClick={review}>
          {say("app.review")}
        </Button>
      );
    }
    if (!hasClock && (isWaiting.value || !hasPerson.value)) return pauseButton();
    if (isStrict.value) return null;
    return (
      <Button
        icon="hint"
        primary
        off={!personMayMove.value || isLastStep(hint)}
        onClick={askForHint}
      >
        {hintButtonText(hint)}
      </Button>
    );
  };

  return (
    <>
      <Banner
        title={headline(position)}
        place={isPractice.value ? say("app.play.practice") : undefined}
        side={result === "ongoing" ? turn : result === "draw" ? null : result}
      >
        {isHidden ? say("app.play.press-go-on") : position.status}
      </Banner>
      {isHidden ? (
        <CoveredBoard class="stage" />
      ) : (
        <GameBoard
          game={position}
          mode={personMayMove.value ? "play" : "watch"}
          picture={hintPicture(hint)}
          onSelect={select}
        />
      )}
      <section class="panel">
        {hasClock && <Clock />}
        <Coach note={note.value ?? help ?? usualNote(position)} reminder={help?.text}>
          {!isHidden && <Comments game={position} />}
          {replaced.value && !help && (
            <Link onClick={() => go(`play/${replaced.value}`)}>{say("app.play.bring-back")}</Link>
          )}
          {retried && !help && (
            <Link onClick={() => showReview(retried.code, retried.number)}>
              {say("app.play.back-to-review")}
            </Link>
          )}
        </Coach>
        <div class="row">
          {mayLookBack.value && (
            <>
              <Button icon="undo" repeats off={!canUndo.value} onClick={undo}>
                {say("controls.undo")}
              </Button>
              <Button icon="redo" repeats off={!canRedo.value} onClick={redo}>
                {say("app.redo")}
              </Button>
            </>
          )}
          {mainButton()}
        </div>
        <Deciding />
        {!isStrict.value && (
          <>
            <div class="fields">
              {Player.map((player) => (
                <Select
                  key={player}
                  label={say("app.play.who", { player })}
                  choices={LEVELS}
                  value={levels.value[player]}
                  onChange={(level) => setLevel(player, level)}
                />
              ))}
            </div>
            {mayLookBack.value && <Lines />}
          </>
        )}
        <Tools />
        <p class="aside footnote">
          <span>{say(`rules.${rules}.title`)}</span>
          {isStrict.value && <span>{say("app.play.match")}</span>}
          {!isStrict.value && !isOver && !isHidden && hasMoves && (
            <Link onClick={review}>
              {say(played.value.isOver ? "app.review" : "app.play.review-so-far")}
            </Link>
          )}
        </p>
      </section>
    </>
  );
}
