/** At #progress for the class, #progress/NUMBER for one player, and #progress/all. */
import { computed, signal } from "@preact/signals";
import { Player } from "libuttt/manual";
import { useEffect, useState } from "preact/hooks";
import { go, path } from "../address.js";
import { language, say } from "../language.js";
import { LESSONS } from "../lessons.js";
import { Banner } from "../parts/banner.js";
import { Coach } from "../parts/coach.js";
import { Button, Link } from "../parts/controls.js";
import { Select } from "../parts/fields.js";
import { Pages } from "../parts/pages.js";
import { credit, hasComputerMoves } from "../play/names.js";
import { keptSittings } from "../play/shelf.js";
import { CHOICES, choosePaper, usualPaper } from "../sheets.js";
import { revision } from "../storage.js";
import { type Answer, think } from "../think.js";
import { choicesOf } from "../words.js";

const RETRIES_OFFERED = 12;

/** The finished games, the earliest first. An unfinished one may be a match without hints. */
const records = computed(() => {
  revision.value;
  const finished = keptSittings(({ isBlank }) => !isBlank).filter(({ match }) => match.game.isOver);
  const texts = finished.reverse().map(({ match: { game }, setup }) => {
    const copy = credit(game.copy(), game, setup);
    for (const side of Player) {
      if (hasComputerMoves(game, side, setup)) copy.tags.set(`${side}Type`, "program");
    }
    return copy.dumps();
  });
  return texts.join("\n");
});

const request = computed(() => ({
  records: records.value,
  paper: usualPaper.value,
  whose: path.value[1] ?? "",
}));

const latest = signal<{ key: string; answer: Answer<"progress"> } | null>(null);

function Next({ player }: { player: NonNullable<Answer<"progress">["player"]> }) {
  const step = LESSONS.findIndex(({ name }) => name === player.lesson) + 1;
  return (
    <>
      <Link onClick={() => go(`learn/${step}`)}>
        {say("report.lesson", { lesson: say(`lesson.${player.lesson}`) })}
      </Link>
      <Link onClick={() => go(`puzzles/${player.puzzleKind}`)}>
        {say("report.practice", { kind: say(`app.kind.${player.puzzleKind}`) })}
      </Link>
      {player.retries.length > 0 && <p class="reminder">{say("report.retries")}</p>}
      <div class="steps">
        {player.retries.slice(0, RETRIES_OFFERED).map((retry, index) => (
          <button
            key={retry}
            type="button"
            aria-label={say("app.puzzles.number", { number: index + 1 })}
            onClick={() => go(`puzzles/retry/${retry}`)}
          >
            {index + 1}
          </button>
        ))}
      </div>
    </>
  );
}

export function Progress() {
  const asked = request.value;
  const key = language.value.code + JSON.stringify(asked);
  const answer = latest.value?.key === key ? latest.value.answer : null;
  const [done, setDone] = useState(0);
  const [failure, setFailure] = useState("");
  useEffect(() => {
    setDone(0);
    setFailure("");
    if (answer || !asked.records) return;
    return think("progress", asked, {
      onAnswer: (answer) => {
        latest.value = { key, answer };
      },
      onFailure: setFailure,
      onProgress: setDone,
    });
  }, [key]);

  const names = (asked.records && latest.value?.answer.names) || [];
  const whose = [
    ...choicesOf([""], () => say("app.progress.class")),
    ...choicesOf(["all"], () => say("app.progress.all")),
    ...names.map((name, index) => [String(index + 1), () => name] as const),
  ];
  const isBusy = Boolean(asked.records) && !answer && !failure;
  const advice = asked.records ? say("app.progress.advice") : say("app.progress.none");

  return (
    <>
      <Banner title={say("report.title")}>
        {answer && say("report.class", { games: answer.games, players: names.length })}
      </Banner>
      <section class="panel">
        <Coach
          note={{
            tone: failure ? "problem" : "plain",
            text: failure || (isBusy ? say("review.progress") : answer?.player?.name || advice),
          }}
        >
          {isBusy && <progress value={done} aria-label={say("review.progress")} />}
          {answer?.player && <Next player={answer.player} />}
        </Coach>
        <div class="fields">
          <Select
            label={say("app.progress.whose")}
            choices={whose}
            value={asked.whose}
            onChange={(whose) => go(whose ? `progress/${whose}` : "progress")}
          />
          <Select
            label={say("app.paper")}
            choices={CHOICES.paper}
            value={asked.paper}
            onChange={choosePaper}
          />
        </div>
        <div class="row">
          <Button icon="games" onClick={() => go("games")}>
            {say("app.games.title")}
          </Button>
          <Button icon="print" primary off={!answer} onClick={() => print()}>
            {say("app.print.now")}
          </Button>
        </div>
      </section>
      <Pages paper={asked.paper} pages={answer?.pages ?? []} />
    </>
  );
}
