import { type Game, type Move, Player } from "libuttt/manual";
import { useEffect, useState } from "preact/hooks";
import { Banner } from "../parts/banner.js";
import { GameBoard } from "../parts/board.js";
import { Coach, hintNote, hintStars, isLastHint, type Note } from "../parts/coach.js";
import { Button, Select } from "../parts/controls.js";
import { NewGameDialog, OpenDialog, ShareDialog } from "../parts/dialogs.js";
import {
  bringBack,
  computerMayMove,
  game,
  goTo,
  levels,
  note,
  PERSON,
  play,
  redoPly,
  replaced,
  setLevel,
  undoPly,
} from "../session.js";
import { saveRecord } from "../sharing.js";
import { think } from "../think.js";
import { show } from "../view.js";
import { LEVELS, lastMoveInWords, nameOf, RULES, RULES_GIST } from "../words.js";

/** An answer that came at once would hide where the person's own move sent it. */
const COMPUTER_PAUSE_MS = 700;

const DIALOGS = { new: NewGameDialog, share: ShareDialog, open: OpenDialog };

function complain(text: string) {
  note.value = { tone: "problem", text };
}

function useComputer() {
  const position = game.value;
  const level = computerMayMove.value ? levels.value[position.turn] : PERSON;
  useEffect(() => {
    if (level === PERSON) return;
    const due = performance.now() + COMPUTER_PAUSE_MS;
    let timer = 0;
    const stop = think(
      "move",
      { code: position.dumps("code"), level },
      {
        onAnswer(move) {
          timer = setTimeout(() => game.value === position && play(move), due - performance.now());
        },
        onFailure: complain,
      },
    );
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [position, level]);
}

/** Gives the function that shows the next step of a hint. */
function useHint() {
  const [asked, setAsked] = useState<Game | null>(null);
  const position = game.value;
  useEffect(() => {
    if (asked !== position) return;
    const settle = (outcome: Note) => {
      setAsked(null);
      if (game.value === position) note.value = outcome;
    };
    return think(
      "hint",
      { code: position.dumps("code") },
      {
        onAnswer: (hint) => settle(hintNote(hint)),
        onFailure: (text) => settle({ tone: "problem", text }),
      },
    );
  }, [asked, position]);

  return () => {
    const hint = note.value?.hint?.of;
    note.value = hint ? hintNote(hint, note.value) : { tone: "hint", text: "Let me think…" };
    if (!hint) setAsked(position);
  };
}

function headline(position: Game): string {
  if (position.isOver)
    return position.winner ? `${nameOf(position, position.winner)} wins!` : "It's a draw";
  const name = nameOf(position, position.turn);
  return computerMayMove.value ? `${name} is thinking…` : `${name}'s turn`;
}

function usualNote(position: Game): Note {
  const welcome = `${RULES_GIST[position.rules]} The cell that you mark picks the board for the next move.`;
  return { tone: "plain", text: lastMoveInWords(position) ?? welcome };
}

export function Play() {
  const position = game.value;
  const isPersonToMove = levels.value[position.turn] === PERSON && !position.isOver;
  const side = position.isOver ? position.winner : position.turn;
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null);
  const Dialog = dialog && DIALOGS[dialog];
  const nextHint = useHint();
  useComputer();

  const select = (square: Move) => {
    const now = game.value;
    if (!now.isOver && levels.value[now.turn] !== PERSON) {
      const advice = computerMayMove.value ? "Wait for its move." : "Press Redo to go on.";
      complain(`The computer is playing ${now.turn}. ${advice}`);
    } else if (now.isLegal(square)) {
      play(square);
    } else {
      complain(now.explain(square));
    }
  };

  return (
    <>
      <Banner title={headline(position)} side={side}>
        {position.status}
      </Banner>
      <GameBoard
        game={position}
        mode={isPersonToMove ? "move" : "wait"}
        picture={hintStars(note.value)}
        onSelect={select}
      />
      <section class="panel">
        <Coach note={note.value ?? usualNote(position)}>
          {replaced.value && (
            <button type="button" class="link" onClick={bringBack}>
              Bring back the last game
            </button>
          )}
        </Coach>
        <div class="row">
          <Button icon="undo" off={undoPly.value === undefined} onClick={() => goTo(undoPly.value)}>
            Undo
          </Button>
          <Button icon="redo" off={redoPly.value === undefined} onClick={() => goTo(redoPly.value)}>
            Redo
          </Button>
          {position.isOver ? (
            <Button
              icon="review"
              primary
              off={position.lastMove === null}
              onClick={() => show("Review")}
            >
              Review
            </Button>
          ) : (
            <Button
              icon="hint"
              primary
              off={!isPersonToMove || isLastHint(note.value)}
              onClick={nextHint}
            >
              {note.value?.hint ? "More" : "Hint"}
            </Button>
          )}
        </div>
        <div class="row">
          {Player.map((player) => (
            <Select
              key={player}
              label={
                <>
                  Who plays <b class={player}>{player}</b>
                </>
              }
              choices={LEVELS}
              value={levels.value[player]}
              onChange={(level) => setLevel(player, level)}
            />
          ))}
        </div>
        <div class="row tools">
          <Button icon="new" onClick={() => setDialog("new")}>
            New game
          </Button>
          <Button icon="share" onClick={() => setDialog("share")}>
            Share
          </Button>
          <Button icon="save" onClick={() => saveRecord(position)}>
            Save
          </Button>
          <Button icon="open" onClick={() => setDialog("open")}>
            Open
          </Button>
        </div>
        <p class="aside centred">
          {RULES[position.rules]} rules
          {!position.isOver && position.lastMove !== null && (
            <>
              {" · "}
              <button type="button" class="link" onClick={() => show("Review")}>
                Review the game so far
              </button>
            </>
          )}
        </p>
      </section>
      {Dialog && <Dialog onClose={() => setDialog(null)} />}
    </>
  );
}
