/** The package's objects in Vue's state, where a proxy would be refused their private members. */
import { expect, test } from "@playwright/test";
import { computed, createSSRApp, reactive, ref, triggerRef } from "vue";
import { renderToString } from "vue/server-renderer";
import * as uttt from "./library.js";
import { X_CAN_WIN_CENTRE } from "./support.js";

const { coach, loads, printables } = uttt;
const game = () => loads(`[X "Ann"] ${X_CAN_WIN_CENTRE}`);
const EFFORT = { nodes: 50 };

function thrownBy(mistake: () => unknown): unknown {
  try {
    return mistake();
  } catch (error) {
    return error;
  }
}

/** How to make each kind of object, and an expression that uses `it`. */
const OBJECTS: Record<string, [make: () => unknown, use: string]> = {
  Game: [game, "it.status + it.copy().moves + it.position.turn"],
  Position: [() => game().position, "uttt.Game.fromPosition(it).status + it.legalMoves()"],
  Tags: [() => game().tags, "it.get('X')"],
  Language: [() => new uttt.Language("es"), "new uttt.Game({ language: it }).status"],
  Match: [() => uttt.Match.fromGame(game()), "it.game.status"],
  Tree: [() => new uttt.Tree(game()), "it.dumps()"],
  TreeNode: [() => new uttt.Tree(game()).current, "it.parent.game().status"],
  Engine: [() => new uttt.Engine(), "it.bestMove(uttt.loads('C/C'), { nodes: 1 }) >= 0"],
  Swiss: [() => new uttt.Swiss("Ann, Bo"), "it.players.join()"],
  ParseError: [() => thrownBy(() => loads("C/C NW/C")), "it.toString() + it.gameSoFar.status"],
  IllegalMoveError: [() => thrownBy(() => game().play("NW/C")), "it.reason"],
  "a puzzle": [
    () => coach.puzzle("block"),
    "it.game.status + uttt.printables.puzzles({ own: [it] }).pages[0].length",
  ],
  "a review": [() => coach.review(game(), EFFORT), "it.summary + JSON.stringify(it).length"],
  "a report": [
    () => coach.progress([game()], EFFORT),
    "it.get('Ann').history[0].game.status + uttt.printables.report(it).pages.length",
  ],
  "a printable": [() => printables.scoresheet(), "it.pages[0].length"],
};

test("every class of the package is tried", () => {
  const classes = Object.entries(uttt).filter(([, it]) => /^class /.test(`${it.toString?.()}`));
  expect(classes.length).toBeGreaterThan(5);
  expect(Object.keys(OBJECTS)).toEqual(expect.arrayContaining(classes.map(([name]) => name)));
});

for (const [name, [make, expression]] of Object.entries(OBJECTS)) {
  test(`${name} works in a ref, deep in reactive state, and in a template`, async () => {
    const use = new Function("it", "uttt", `return String(${expression})`);
    const it = make();
    const expected = use(it, uttt);
    expect(expected).not.toMatch(/^$|undefined|NaN/);

    const state = reactive({ list: [{ byName: new Map([["it", it]]) }] });
    expect(use(ref(it).value, uttt)).toBe(expected);
    expect(use(reactive(it as object), uttt)).toBe(expected);
    expect(computed(() => use(state.list[0].byName.get("it"), uttt)).value).toBe(expected);

    const template = `<p>{{ String(${expression}) === expected }}</p>`;
    const app = createSSRApp({ setup: () => ({ it: ref(it), uttt, expected }), template });
    expect(await renderToString(app)).toBe("<p>true</p>");
  });
}

test("Vue sees a change once it is told of it", () => {
  const match = ref(new uttt.Match());
  const status = computed(() => match.value.game.status);
  const before = status.value;
  match.value.play("X", "C/NW");
  expect(status.value).toBe(before);
  triggerRef(match);
  expect(status.value).toBe("O must play in the top left board.");
});
