import { LESSONS } from "../../examples/classroom/src/lessons.js";
import { coach, loads, Move } from "./library.js";
import { expect, stopTime, test } from "./support.js";

test("every lesson can be finished, and a wrong move gets help", async ({ app, page }) => {
  const lessons: [answer: string, wrong?: string][] = [
    ["C/NE NE/S S/S"],
    ["C/N", "C/S"],
    ["SW/SW"],
    ["C/SE"],
    ["SE/W", "SE/N"],
    ["C/E", "C/S"],
    ["C/SW", "C/S"],
    ["C/NE NE/W W/SW", "C/W"],
  ];
  await app.press("Learn");
  for (const [index, [answer, wrong]] of lessons.entries()) {
    await expect(app.banner).toContainText(`Step ${index + 1} of ${lessons.length}`);
    if (wrong) {
      const task = await app.coach.innerText();
      await app.play(wrong);
      await expect(app.coach).toContainText("Not quite.");
      await expect(app.coach).toContainText(task.trim());
    }
    await app.play(answer);
    await expect(app.coach).toHaveClass(/good/);
    await page.locator(".button.primary").dblclick();
  }
  await expect(app.banner).toContainText("X's turn");
});

test("no lesson praises a move that gives a board away, or has an arrow round a mark", () => {
  for (const { name, start, tasks } of LESSONS) {
    let games = [loads(start)];
    const last = games[0].lastMove;
    expect(last !== null && Move.cell(last) === Move.board(last), name).toBe(false);
    for (const theme of tasks.slice(0, tasks.findLastIndex(Boolean) + 1)) {
      games = games.flatMap((game) =>
        game.legalMoves().flatMap((move) => {
          const { themes } = coach.describe(game, move);
          if (theme && !themes.has(theme)) return [];
          if (theme) expect(themes, name).not.toContain("gives-board");
          const next = game.copy();
          next.play(move);
          return [next];
        }),
      );
    }
    expect(games, name).not.toEqual([]);
  }
});

test("a win in two is explained when it is missed, and played out", async ({ app, page }) => {
  const puzzle = coach.puzzle("win-in-2", { difficulty: "hard", seed: 1 });
  const wrong = puzzle.game.legalMoves().find((move) => puzzle.refutation(move) !== null) as Move;
  const [first, , last] = puzzle.line.map((move) => Move.name(move));
  const before = puzzle.game.moves.length;
  await app.press("Puzzles");
  await app.choose("Kind", "Win in two moves");
  await app.choose("Difficulty", "Hard");
  await app.press("Hint");
  await app.play(Move.name(wrong));
  await expect(app.coach).toContainText(puzzle.explain(wrong));
  await expect(app.coach).toContainText(puzzle.hint.steps[0]);
  const reply = Move.name(puzzle.refutation(wrong) as Move);
  await expect(app.square(reply)).toHaveAttribute("aria-label", /the last move/);
  await expect(page.getByRole("img")).not.toContainText("star");
  await app.play(first);
  await expect(app.marks).toHaveCount(before);
  await app.play(Move.name(wrong));
  await app.press("Try again", "More", "More");
  await expect(app.coach).toContainText(`Hint 3 of 3 ${puzzle.hint.steps[2]}`);

  await stopTime(page);
  await app.play(first);
  const left = puzzle.after(first) as coach.AnyPuzzle;
  await expect(app.banner).toContainText(left.game.at(before + 1).status);
  await page.clock.resume();
  await expect(app.coach).toContainText("your move again");
  await expect(app.banner).toContainText(left.question);
  await expect(app.marks).toHaveCount(before + 2);
  await app.play(last);
  await expect(app.coach).toContainText(/Well done!.*wins/);
  await expect(app.banner).not.toContainText("whatever");
  await app.button("Next").click({ clickCount: 11 });
  await expect(app.banner).toContainText("Puzzle 12 · Hard");
});

test("a right answer is praised, and a dual threat's two ways are drawn", async ({ app, page }) => {
  const puzzle = coach.puzzle("dual-threat", { seed: 3 });
  await app.visit("puzzles/dual-threat/easy/3");
  await app.play(Move.name(puzzle.move as Move));
  await expect(app.coach).toHaveText(
    `Well done! ${coach.describe(puzzle.game, puzzle.move as Move).text}`,
  );
  await expect(page.getByRole("img")).toContainText(/A star is.*A star is/);
});

test("an address opens its own puzzle, or says what is wrong", async ({ app, page }) => {
  await app.visit("play/abc#Puzzles/block/Medium/12");
  await expect(app.banner).toContainText("Puzzle 12 · Medium");
  await app.choose("Kind", "Dual threat");
  expect(page.url()).toMatch(/#puzzles\/dual-threat\/medium\/12$/);
  for (const slip of ["medum", "medium/12x", "medium/12/mostboards"]) {
    await app.visit(`puzzles/block/${slip}`);
    await expect(app.coach).toContainText(`"${slip.split("/").at(-1)}"`);
  }
  await app.visit("print/puzzles/block/medum/3");
  await expect(app.banner).toContainText('"medum"');
});

test("a position that is being set up is kept until it is cleared", async ({ app, page }) => {
  await app.press("Puzzles", "Make your own puzzle");
  await app.play("C/NW C/NE");
  await app.press("O");
  await app.play("N/N S/S");
  await app.press("Try it", "Other puzzles");
  await page.reload();
  await app.press("Make your own puzzle");
  await expect(app.marks).toHaveCount(4);
  await app.press("Clear the board");
  await expect(app.marks).toHaveCount(0);
  await page.goBack();
  await expect(app.marks).toHaveCount(4);
});

test("every place has an address", async ({ app, page }) => {
  await app.visit("learn/6");
  await expect(app.banner).toContainText("Step 6 of 8");
  await app.visit("puzzles/safe-move/medium/12");
  await page.reload();
  await expect(app.banner).toContainText(
    coach.puzzle("safe-move", { difficulty: "medium", seed: 12 }).question,
  );
  await app.press("Back");
  expect(page.url()).toMatch(/#puzzles\/safe-move\/medium\/11$/);
  await page.goBack();
  await page.goBack();
  await expect(app.banner).toContainText("Step 6 of 8");
  await page.goForward();
  await expect(app.banner).toContainText("Puzzle 12");
  await page.getByLabel("Number").fill("40");
  await page.keyboard.press("Enter");
  await app.choose("Rules", "Most boards");
  await expect(app.banner).toContainText("Most-boards rules");
  await app.visit("puzzles/nonsense");
  await expect(app.coach).toContainText('no kind of puzzle called "nonsense"');
  await app.visit("review/u1");
  await expect(app.coach).toContainText("could not be opened");
});

test("a teacher sets a puzzle up, hands it out and prints it", async ({ app, page }) => {
  await app.press("Puzzles", "Make your own puzzle");
  await app.play("C/NW C/NE");
  await expect(app.coach).toContainText("The count of marks is 2 for X and 0 for O");
  await expect(app.marks).toHaveCount(2);
  await app.press("O");
  await app.play("N/N S/S");
  await app.choose("In which board", "centre");
  await page.reload();
  await expect(app.coach).toContainText("Win a board");
  await app.press("Answer");
  await app.play("C/S");
  await expect(app.coach).toContainText("does not make three in a row");
  await app.play("C/N");
  const record = await app.save();
  expect([...loads(record).tags]).toEqual([
    ["Puzzle", "win-board"],
    ["Answer", "C/N"],
  ]);
  await app.press("Worksheet", "Share");
  await page.goto(await page.getByLabel("Link").inputValue());
  await app.play("C/N");
  await expect(app.coach).toContainText("Well done!");

  await app.visit("print/own");
  await app.upload(`${record}\n[Puzzle "win-in-1"]\nC/C *`);
  await expect(page.getByRole("alert")).toContainText("Puzzle 2 of that file cannot be used.");
  await app.upload(`${record}\nNW/C C/W W/C C/C *`);
  await expect(page.locator(".own li")).toHaveText(["1. Win a board", "2. Block"]);
  await expect(page.locator(".page")).toHaveCount(2);
});

test("a puzzle that asks for a board does not give it away", async ({ app, page }) => {
  await app.press("Puzzles");
  await expect(app.legalSquares).toHaveCount(81);
  await expect(page.getByRole("button", { name: /Sends to/ })).toHaveCount(0);
  const lastMove = page.getByRole("button", { name: /the last move/ });
  const cell = (await lastMove.getAttribute("aria-label"))?.match(/, ([a-z ]+) cell/)?.[1];
  await page
    .getByRole("button", { name: new RegExp(`^${cell} board`) })
    .first()
    .click();
  await expect(app.coach).toContainText("Well done!");
});

test("each sheet prints on its own pages, at the paper's size", async ({ app, page }) => {
  const printed = async () => {
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
    return [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+)/g)].map(([, width]) =>
      Math.round(Number(width)),
    );
  };
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("html")).toHaveClass("dark");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("uttt-board .picture rect").first()).toHaveAttribute("fill", "#ffffff");
  await page.emulateMedia({ media: null });

  await app.press("Print");
  for (const sheet of ["Blank boards", "Rule sheet", "Score sheet", "This game"]) {
    await app.choose("What to print", sheet);
    expect(await printed()).toEqual([595]);
  }
  await app.choose("What to print", "Worksheet");
  await app.choose("Puzzles", "12");
  await app.choose("Paper", "Letter");
  await page.getByLabel("Title").fill("Año <4>");
  await expect(page.locator(".page").first()).toContainText("Año <4>");
  expect(await printed()).toEqual([612, 612, 612, 612]);

  await app.choose("Answer key", "Without");
  await page.reload();
  await expect(page.locator(".page")).toHaveText([/Año <4>/, /Año <4>/]);

  await app.visit("print/puzzles/forcing/easy/3");
  await expect(page.locator(".page")).toHaveText([/seed 3/, /Answer key/]);
  await app.choose("What to print", "Lesson plans");
  await expect(page.locator(".page")).toHaveCount(3);
  await app.choose("What to print", "Certificates");
  await app.choose("Award", "Great effort");
  await page.getByLabel("Names").fill("Zoë\n\n <b>Ben</b>\n");
  await expect(page.locator(".page")).toHaveText([/Great effort.*Zoë/s, /<b>Ben<\/b>/]);

  await page.evaluate(() => {
    window.print = () => document.body.setAttribute("data-printed", "yes");
  });
  await app.press("Print now");
  await expect(page.locator("body")).toHaveAttribute("data-printed", "yes");
});
