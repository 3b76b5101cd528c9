/** At #learn/STEP. */
import { signal } from "@preact/signals";
import { coach, loads, type Move } from "libuttt/manual";
import { go, numberIn, path } from "../address.js";
import { language, onLanguageChange, say } from "../language.js";
import { LESSONS, type Lesson } from "../lessons.js";
import { Banner } from "../parts/banner.js";
import { GameBoard } from "../parts/board.js";
import { Coach, type Note } from "../parts/coach.js";
import { Button } from "../parts/controls.js";
import { showGame } from "../play/current.js";

function startOf(lesson: Lesson) {
  return {
    lesson,
    game: loads(lesson.start, { language: language.value }),
    tasksDone: 0,
    problem: "",
  };
}

type Progress = ReturnType<typeof startOf>;

const progress = signal<Progress | null>(null);

onLanguageChange((language) => {
  const before = progress.peek();
  if (!before) return;
  const game = before.game.copy();
  game.language = language;
  progress.value = { ...before, game, problem: "" };
});

function after(before: Progress, square: Move): Progress {
  const { lesson, game, tasksDone } = before;
  const theme = lesson.tasks[tasksDone];
  if (theme === undefined) return before;
  if (!game.isLegal(square)) return { ...before, problem: game.explain(square) };
  if (theme && !coach.describe(game, square).themes.has(theme)) {
    return { ...before, problem: say(`app.lesson.${lesson.name}.help-${tasksDone + 1}`) };
  }
  const next = game.copy();
  next.play(square);
  return { lesson, game: next, tasksDone: tasksDone + 1, problem: "" };
}

function open(number: number): void {
  progress.value = null;
  go(`learn/${number}`);
}

export function Learn() {
  const count = LESSONS.length;
  const number = numberIn(path.value[1], count) ?? 1;
  const lesson = LESSONS[number - 1] as Lesson;
  const now = progress.value?.lesson === lesson ? progress.value : startOf(lesson);
  const { game, tasksDone, problem } = now;
  const isDone = tasksDone === lesson.tasks.length;
  const task: Note = isDone
    ? { tone: "good", text: say(`app.lesson.${lesson.name}.praise`) }
    : { tone: "hint", text: say(`app.lesson.${lesson.name}.task-${tasksDone + 1}`) };

  return (
    <>
      <Banner
        place={say("app.learn.step-of", { number, count })}
        title={say(`app.lesson.${lesson.name}.title`)}
      >
        {say(`app.lesson.${lesson.name}.text`)}
      </Banner>
      <GameBoard
        key={lesson.name}
        game={game}
        mode={isDone ? "watch" : "play"}
        picture={{ arrow: !isDone, playable: !isDone }}
        onSelect={(square) => {
          progress.value = after(now, square);
        }}
      />
      <section class="panel">
        <Coach note={problem ? { tone: "problem", text: problem } : task} reminder={task.text} />
        <div class="row">
          <Button icon="back" off={number === 1} onClick={() => open(number - 1)}>
            {say("app.back")}
          </Button>
          <Button icon="undo" off={tasksDone === 0} onClick={() => open(number)}>
            {say("app.again")}
          </Button>
          <Button
            icon="next"
            primary={isDone}
            onClick={() => (number === count ? showGame() : open(number + 1))}
          >
            {number === count ? say("app.tab.play") : say("app.next")}
          </Button>
        </div>
        <nav class="steps" aria-label={say("app.learn.steps")}>
          {LESSONS.map(({ name }, index) => (
            <button
              key={name}
              type="button"
              aria-label={say("app.learn.step", {
                number: index + 1,
                title: say(`app.lesson.${name}.title`),
              })}
              aria-current={index + 1 === number && "step"}
              onClick={() => open(index + 1)}
            >
              {index + 1}
            </button>
          ))}
        </nav>
      </section>
    </>
  );
}
