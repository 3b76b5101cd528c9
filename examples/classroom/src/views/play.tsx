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
import { GameBoard } from "../parts/board.js";
import { Coach, type Note } from "../parts/coach.js";
import { Button, Link } from "../parts/controls.js";
import { Select } from "../parts/fields.js";
import { hintButtonText, hintNote, hintPicture, isLastStep } from "../parts/hints.js";
import { Clock, pauseButton } from "../play/clock.js";
import { note, place, replaced, setup } from "../play/current.js";
import { credit, holderOf, moverOf } from "../play/names.js";
import { LINK_KEY } from "../play/opening.js";
import {
  canRedo,
  canUndo,
  computerMayMove,
  game,
  gameAhead,
  goTo,
  hasPerson,
  isFinished,
  isStrict,
  isWaiting,
  levels,
  lineEnds,
  personMayMove,
  play,
  redo,
  setLevel,
  undo,
} from "../play/session.js";
import { useComputer, useHint } from "../play/thinking.js";
import { LEVELS } from "../words.js";
import { showReview } from "./review.js";

function headline(position: Game): string {
  const { outcome, turn } = position;
  if (outcome === "draw") return say("app.play.draw");
  if (outcome !== "ongoing") {
    return say("app.play.wins", { name: moverOf(position, outcome, setup.value) });
  }
  if (isWaiting.value) return say("app.play.paused");
  const name = holderOf(position, turn, setup.value);
  return computerMayMove.value
    ? say("controls.thinking", { name })
    : say("app.play.turn", { name });
}

function status(position: Game): string {
  const player = position.turn;
  const isOutOfTime = setup.value.timeLeft?.[player] === 0;
  return isOutOfTime ? say("app.clock.out", { player }) : position.outcomeText;
}

function select(square: Move): void {
  const position = game.value;
  if (personMayMove.value && position.isLegal(square)) {
    play(square);
    return;
  }
  let text = position.explain(square);
  if (isFinished.value) text = say("illegal.game-over");
  if (isWaiting.value) text = say("app.play.press-go-on");
  if (computerMayMove.value) text = say("app.play.wait", { player: position.turn });
  note.value = { tone: "problem", text };
}

function saveRecord(): void {
  const { tree } = place.value;
  saveFile("ultimate-tic-tac-toe.txt", credit(tree.copy(), tree.end.game(), setup.value).dumps());
}

/** Once another move has been tried, this is the way back to each line. */
function Lines() {
  const ends = lineEnds.value;
  if (ends.length < 2) return null;
  const ahead = String(gameAhead(place.value.tree).moves);
  const games = ends.map((end) => end.game());
  const choices = games.map((line, index) => {
    const values = { number: index + 1, count: line.moves.length };
    const isOver = line.outcome !== "ongoing";
    return [
      index,
      () => (isOver ? say("controls.line.over", values) : say("controls.line.open", values)),
    ] as const;
  });
  return (
    <Select
      label={say("controls.lines")}
      choices={choices}
      value={games.findIndex((line) => String(line.moves) === ahead)}
      onChange={(index) => ends[index] && goTo(ends[index])}
    />
  );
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
  const { outcome, turn, rules, lastMove } = position;
  const { timeLeft, retried } = setup.value;
  const { hint, isThinking, askForHint } = useHint();
  useComputer();

  const help: Note | null = isThinking
    ? { tone: "hint", text: say("app.hint.thinking") }
    : hint && hintNote(hint);
  const usual: Note = { tone: "plain", text: lastMoveText(position) ?? say(`rules.${rules}.gist`) };
  const review = () => showReview(position.dumps("code"));
  const mainButton = () => {
    if (isFinished.value) {
      return (
        <Button icon="review" primary off={lastMove === null} onClick={review}>
          {say("app.review")}
        </Button>
      );
    }
    if (!timeLeft && (isWaiting.value || !hasPerson.value)) return pauseButton();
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
        side={outcome === "ongoing" ? turn : outcome === "draw" ? null : outcome}
      >
        {status(position)}
      </Banner>
      <GameBoard
        game={position}
        mode={personMayMove.value ? "play" : "watch"}
        picture={{ playable: !isFinished.value, ...hintPicture(hint) }}
        onSelect={select}
      />
      <section class="panel">
        {timeLeft && <Clock timeLeft={timeLeft} />}
        <Coach note={note.value ?? help ?? usual} reminder={help?.text}>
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
          {!isStrict.value && (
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
            <Lines />
          </>
        )}
        <Tools />
        <p class="aside footnote">
          <span>{say(`rules.${rules}.title`)}</span>
          {isStrict.value && <span>{say("app.play.match")}</span>}
          {!isStrict.value && !isFinished.value && lastMove !== null && (
            <Link onClick={review}>{say("app.play.review-so-far")}</Link>
          )}
        </p>
      </section>
    </>
  );
}
