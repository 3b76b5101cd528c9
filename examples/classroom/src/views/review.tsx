/** At #review/CODE/MOVE. The address holds the whole game, so that it can be handed out. */
import { batch, computed, signal } from "@preact/signals";
import { type coach, type Game, Tree } from "libuttt/manual";
import { useEffect, useState } from "preact/hooks";
import { go, numberIn, path, settle } from "../address.js";
import { language, onLanguageChange, say, sentences } from "../language.js";
import { Banner } from "../parts/banner.js";
import { StillBoard } from "../parts/board.js";
import { Coach } from "../parts/coach.js";
import { Button, Link } from "../parts/controls.js";
import { Graph } from "../parts/graph.js";
import { note, place, setup, showGame, takeUp } from "../play/current.js";
import { moverOf } from "../play/names.js";
import { read } from "../play/opening.js";
import { goTo, nodeOf } from "../play/session.js";
import { USUAL_SETUP } from "../play/shelf.js";
import { type Answer, think } from "../think.js";
import { PERSON } from "../words.js";

const ERRORS: readonly coach.Grade[] = ["inaccuracy", "mistake", "blunder"];

const code = computed(() => path.value[1] ?? "");
const reading = computed(() => read("link", code.value));

/** Kept, so that a second look at the same game needs no wait. */
const latest = signal<{ record: string; review: Answer<"review"> } | null>(null);
onLanguageChange(() => {
  latest.value = null;
});

export function showReview(code: string, number?: number): void {
  go(number ? `review/${code}/${number}` : `review/${code}`);
}

/** Go to the board, at the end of the game or else just before one of its moves. */
function leave(game: Game, number?: number): void {
  batch(() => {
    if (!nodeOf(game)) takeUp(new Tree(game));
    const end = nodeOf(game);
    const start = number && nodeOf(game.at(number - 1));
    // By way of the end, so that Redo follows the line that was reviewed.
    if (end && (start || setup.value.retried)) goTo(end, { retried: null });
    if (start) {
      goTo(start, { retried: { code: code.value, number } });
      note.value = { tone: "hint", text: say("app.review.try-another") };
    }
    showGame();
  });
}

function Waiting({ record }: { record: string }) {
  const [done, setDone] = useState(0);
  const [failure, setFailure] = useState("");
  useEffect(
    () =>
      think(
        "review",
        { record },
        {
          onProgress: setDone,
          onFailure: setFailure,
          onAnswer(review) {
            latest.value = { record, review };
          },
        },
      ),
    [record],
  );
  const text = failure || say("app.review.looking");
  return (
    <Coach note={{ tone: failure ? "problem" : "plain", text }}>
      {!failure && <progress aria-label={say("app.review")} value={done} />}
      <Link onClick={showGame}>{say("app.back-to-game")}</Link>
    </Coach>
  );
}

function Reviewed({ game }: { game: Game }) {
  // The names, the players and a resignation are known only if this is the game on the board.
  const own = nodeOf(game)?.game();
  const record = (own ?? game).dumps();
  const review = latest.value?.record === record ? latest.value.review : null;
  const count = game.moves.length;
  const number = numberIn(path.value[2], count) ?? review?.turningPoint?.number ?? count;
  const verdict = review?.verdicts[number - 1];
  const isError = verdict !== undefined && ERRORS.includes(verdict.grade);
  const choose = (number: number) => settle(`review/${code.value}/${number}`);
  const players = own ? setup.value : USUAL_SETUP;
  const shown = (own ?? game).at(number);
  const star = isError ? [say("app.review.star")] : [];

  return (
    <>
      <Banner title={say("app.review")}>{review?.summary}</Banner>
      <StillBoard
        class="stage"
        game={shown}
        picture={isError ? { stars: [verdict.best], labels: true } : {}}
      />
      <section class="panel">
        {review && verdict ? (
          <>
            <Graph game={game} verdicts={review.verdicts} number={number} onChange={choose} />
            <div class="row tools">
              <Button icon="back" repeats off={number === 1} onClick={() => choose(number - 1)}>
                {say("app.review.earlier")}
              </Button>
              <Button icon="next" repeats off={number === count} onClick={() => choose(number + 1)}>
                {say("app.review.later")}
              </Button>
              <Button
                icon="undo"
                off={players.levels[verdict.player] !== PERSON}
                onClick={() => leave(game, number)}
              >
                {say("app.review.retry")}
              </Button>
              <Button icon="good" primary onClick={() => leave(game)}>
                {say("app.review.done")}
              </Button>
            </div>
            <Coach
              note={{
                tone: isError ? "problem" : "good",
                title: say(`app.review.grade.${verdict.grade}`, {
                  number,
                  name: moverOf(shown, verdict.player, players),
                }),
                text: sentences(verdict.text, ...star),
              }}
            />
          </>
        ) : (
          <Waiting key={language.value.code + record} record={record} />
        )}
      </section>
    </>
  );
}

export function Review() {
  const { found, problem } = reading.value;
  const game = found[0]?.tree.game();
  if (game && game.lastMove !== null) return <Reviewed game={game} />;
  return (
    <>
      <Banner title={say("app.review")} />
      <StillBoard class="stage" game={game ?? place.value.tree.game()} />
      <section class="panel">
        <Coach note={{ tone: "problem", text: problem?.text ?? say("error.no-moves") }}>
          <Link onClick={showGame}>{say("app.back-to-game")}</Link>
        </Coach>
      </section>
    </>
  );
}
