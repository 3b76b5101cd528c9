import { signal } from "@preact/signals";
import type { coach } from "libuttt/manual";
import { useEffect, useState } from "preact/hooks";
import { Banner } from "../parts/banner.js";
import { StillBoard } from "../parts/board.js";
import { Coach } from "../parts/coach.js";
import { Button } from "../parts/controls.js";
import { Graph } from "../parts/graph.js";
import { game, gameAt, goTo, levels, note, PERSON } from "../session.js";
import { type Answer, think } from "../think.js";
import { show } from "../view.js";
import { GRADES, nameOf } from "../words.js";

const ERRORS: readonly coach.Grade[] = ["inaccuracy", "mistake", "blunder"];

/** Kept, so that a second look at the same game needs no wait. */
const latest = signal<{ code: string; review: Answer<"review"> } | null>(null);

function retry(verdict: coach.Verdict) {
  goTo(verdict.number - 1);
  note.value = { tone: "hint", text: "Try another move here. Redo brings back the old one." };
  show("Play");
}

function Waiting({ code }: { code: string }) {
  const [done, setDone] = useState(0);
  const [failure, setFailure] = useState("");
  useEffect(
    () =>
      think(
        "review",
        { code },
        {
          onProgress: setDone,
          onFailure: setFailure,
          onAnswer(review) {
            latest.value = { code, review };
          },
        },
      ),
    [code],
  );
  return (
    <Coach
      note={
        failure
          ? { tone: "problem", text: failure }
          : { tone: "plain", text: "Looking at every move…" }
      }
    >
      <progress aria-label="Review" value={done} />
      <button type="button" class="link" onClick={() => show("Play")}>
        Back to the game
      </button>
    </Coach>
  );
}

export function Review() {
  const code = game.value.dumps("code");
  const review = latest.value?.code === code ? latest.value.review : null;
  const [chosen, choose] = useState<number | null>(null);
  const count = game.value.moves.length;
  const number = chosen ?? review?.turningPoint?.number ?? count;
  const verdict = review?.verdicts[number - 1];
  const isError = verdict !== undefined && ERRORS.includes(verdict.grade);
  const canRetry = verdict !== undefined && levels.value[verdict.player] === PERSON;

  return (
    <>
      <Banner title="Review">{review?.summary}</Banner>
      <StillBoard
        game={gameAt(game.value, number)}
        picture={{ stars: isError ? [verdict.best] : [] }}
      />
      <section class="panel">
        {review && verdict ? (
          <>
            <Graph verdicts={review.verdicts} number={number} onChange={choose} />
            <div class="row tools">
              <Button icon="back" off={number === 1} onClick={() => choose(number - 1)}>
                Earlier
              </Button>
              <Button icon="next" off={number === count} onClick={() => choose(number + 1)}>
                Later
              </Button>
              <Button icon="undo" off={!canRetry} onClick={() => retry(verdict)}>
                Retry
              </Button>
              <Button icon="good" primary onClick={() => show("Play")}>
                Done
              </Button>
            </div>
            <Coach
              note={{
                tone: isError ? "problem" : "good",
                title: `Move ${number}, ${nameOf(game.value, verdict.player)}: ${GRADES[verdict.grade]}`,
                text: verdict.text + (isError ? " The star marks the better move." : ""),
              }}
            />
          </>
        ) : (
          <Waiting code={code} />
        )}
      </section>
    </>
  );
}
