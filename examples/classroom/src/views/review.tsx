/** At #review/CODE/MOVE. The address holds the whole game, so that it can be handed out. */
import { batch, computed, signal } from "@preact/signals";
import { type coach, type Game, Tree } from "libuttt/manual";
import { useEffect, useState } from "preact/hooks";
import { go, numberIn, path, query, settle } from "../address.js";
import { language, onLanguageChange, say, sentences } from "../language.js";
import { Banner } from "../parts/banner.js";
import { CoveredBoard, StillBoard } from "../parts/board.js";
import { Coach } from "../parts/coach.js";
import { Comments } from "../parts/comments.js";
import { Button, Link } from "../parts/controls.js";
import { Graph } from "../parts/graph.js";
import { id, note, shelve, showGame, takeUp } from "../play/current.js";
import { isByPerson, moverOf } from "../play/names.js";
import { keptWithCode, read } from "../play/opening.js";
import { goTo, isAtLastMove, levels, played } from "../play/session.js";
import { recallGame, unpack } from "../play/shelf.js";
import { allowsLookingBack, nodeOf, sittingOfTree, USUAL_SETUP } from "../play/sitting.js";
import { withheldLine } from "../play/withheld.js";
import { revision } from "../storage.js";
import { type Answer, think } from "../think.js";
import { PERSON } from "../words.js";

const ERRORS: readonly coach.Grade[] = ["inaccuracy", "mistake", "blunder"];

const code = computed(() => path.value[1] ?? "");
const reading = computed(() => read("link", code.value));

/** The kept game that is being reviewed, which knows the players and the comments. */
const owner = computed(() => {
  revision.value;
  const line = reading.value.found[0]?.tree.game();
  if (!line) return null;
  const holding = (key: string | null | undefined) => {
    const kept = key ? recallGame(key) : null;
    const sitting = kept && unpack(kept);
    const game = sitting && nodeOf(sitting.tree, line)?.game();
    if (!key || !game) return null;
    game.declareResult(line.declaredResult, line.termination);
    return { ...sitting, id: key, game };
  };
  return holding(query.value.get("of")) ?? holding(keptWithCode(line));
});

/** Kept, so that a second look at the same game needs no wait. */
const latest = signal<{ record: string; review: Answer<"review"> } | null>(null);
onLanguageChange(() => {
  latest.value = null;
});

function addressOf(code: string, number: number | undefined, of: string | undefined): string {
  return `review/${code}${number ? `/${number}` : ""}${of ? `?of=${of}` : ""}`;
}

/** Review a line of the game on the board. */
export function showReview(code: string, number?: number): void {
  go(addressOf(code, number, id.peek()));
}

/** Go to the board, at the end of the game or else just before one of its moves. */
function leave(game: Game, number?: number): void {
  batch(() => {
    const wanted = owner.peek()?.id ?? shelve(sittingOfTree(new Tree(game)));
    if (wanted !== id.peek()) takeUp(wanted);
    // By way of the end, so that Redo follows the line that was reviewed.
    if (number || !isAtLastMove.value) goTo(number ? game : played.value, { retried: null });
    if (number) {
      const start = game.at(number - 1);
      const retried = { code: code.value, number };
      goTo(start, { retried, levels: { ...levels.value, [start.turn]: PERSON } });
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
  const own = owner.value;
  const record = (own?.game ?? game).dumps();
  const review = latest.value?.record === record ? latest.value.review : null;
  const count = game.moves.length;
  const number = numberIn(path.value[2], count) ?? review?.turningPoint?.number ?? count;
  const verdict = review?.verdicts[number - 1];
  const isError = verdict !== undefined && ERRORS.includes(verdict.grade);
  const choose = (number: number) => settle(addressOf(code.value, number, own?.id));
  const players = own?.setup ?? USUAL_SETUP;
  const shown = (own?.game ?? game).at(number);
  const mayRetry = isByPerson(shown, players) && (!own || allowsLookingBack(own));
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
              <Button icon="undo" off={!mayRetry} onClick={() => leave(game, number)}>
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
            >
              <Comments game={shown} />
            </Coach>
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
  const withheld = game && withheldLine(game);
  if (game && game.lastMove !== null && !withheld) return <Reviewed game={game} />;
  const text = withheld?.reason ?? problem ?? say("error.no-moves");
  return (
    <>
      <Banner title={say("app.review")} />
      {game && !withheld ? (
        <StillBoard class="stage" game={game} />
      ) : (
        <CoveredBoard class="stage" />
      )}
      <section class="panel">
        <Coach note={{ tone: "problem", text }}>
          <Link onClick={() => go(`play/${withheld?.id ?? id.peek()}`)}>
            {say("app.back-to-game")}
          </Link>
        </Coach>
      </section>
    </>
  );
}
