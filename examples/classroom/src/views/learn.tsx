import { signal } from "@preact/signals";
import { loads, type Move } from "libuttt/manual";
import { fulfils, LESSONS, type Lesson } from "../lessons.js";
import { Banner } from "../parts/banner.js";
import { GameBoard } from "../parts/board.js";
import { Coach, type Note } from "../parts/coach.js";
import { Button } from "../parts/controls.js";
import { show } from "../view.js";

function startOf(index: number) {
  const lesson = LESSONS[index] as Lesson;
  return { index, lesson, game: loads(lesson.start), tasksDone: 0, problem: "" };
}

const state = signal(startOf(0));

function open(index: number) {
  state.value = startOf(index);
}

function select(square: Move) {
  const { lesson, game, tasksDone } = state.value;
  const task = lesson.tasks[tasksDone];
  if (!task) return;
  if (!game.isLegal(square)) {
    state.value = { ...state.value, problem: game.explain(square) };
  } else if (!fulfils(task, game, square)) {
    state.value = { ...state.value, problem: `Not quite. ${task.help}` };
  } else {
    const next = game.copy();
    next.play(square);
    state.value = { ...state.value, game: next, tasksDone: tasksDone + 1, problem: "" };
  }
}

export function Learn() {
  const { index, lesson, game, tasksDone, problem } = state.value;
  const task = lesson.tasks[tasksDone];
  const isLast = index === LESSONS.length - 1;
  const note: Note = problem
    ? { tone: "problem", text: problem }
    : { tone: task ? "hint" : "good", text: task?.ask ?? lesson.praise };

  return (
    <>
      <Banner place={`Step ${index + 1} of ${LESSONS.length}`} title={lesson.title}>
        {lesson.text}
      </Banner>
      <GameBoard
        game={game}
        mode={task ? "move" : "wait"}
        picture={{ arrow: !!task, playable: !!task }}
        onSelect={select}
      />
      <section class="panel">
        <Coach note={note} />
        <div class="row">
          <Button icon="back" off={index === 0} onClick={() => open(index - 1)}>
            Back
          </Button>
          <Button icon="undo" off={tasksDone === 0} onClick={() => open(index)}>
            Again
          </Button>
          <Button
            icon="next"
            primary={!task}
            onClick={() => (isLast ? show("Play") : open(index + 1))}
          >
            {isLast ? "Play" : "Next"}
          </Button>
        </div>
        <nav class="steps" aria-label="Steps">
          {LESSONS.map(({ title }, step) => (
            <button
              key={title}
              type="button"
              aria-label={`Step ${step + 1}: ${title}`}
              aria-current={step === index && "step"}
              onClick={() => open(step)}
            >
              {step + 1}
            </button>
          ))}
        </nav>
      </section>
    </>
  );
}
