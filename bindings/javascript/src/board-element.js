/**
 * The element <uttt-board>.
 *
 * This file and the two that it imports are plain JavaScript that needs no WebAssembly, because the
 * Python package copies them for its notebook widget.
 */
import { Grid } from "./board-grid.js";

/** @typedef {import("./board-grid.js").View} View */
/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./board-view.js").ViewOptions} ViewOptions */

/**
 * @typedef {object} Library What the element needs of the library in order to show a game.
 * @property {(game: Game, options: ViewOptions) => View} viewOf
 * @property {(game: Game) => string} newsOf
 */

const TAG = "uttt-board";
const PROPERTIES = /** @type {const} */ (["game", "view", "picture", "mode", "theme", "quiet"]);

// A server has no HTMLElement, and must still be able to import this.
/** @type {typeof HTMLElement} */
const Base = globalThis.HTMLElement ?? Object;

/**
 * A board to play on. It never changes its game: it sends the event "move", and then draws the game
 * as the listeners have left it. Any other square sends "refusal", and the board shows the reason
 * unless that event is cancelled.
 */
export class UtttBoard extends Base {
  static observedAttributes = ["mode", "theme", "quiet"];

  /**
   * @internal
   * @type {Library | null}
   */
  static library = null;

  #grid = new Grid(this.attachShadow({ mode: "open" }), (square, isLegal) =>
    isLegal ? this.#move(square) : this.#refuse(square),
  );
  /** @type {Game | null} */
  #game = null;
  /** @type {View | null} */
  #view = null;
  /** @type {ViewOptions["picture"]} */
  #picture = {};
  #isStale = false;
  /** @type {View["refusal"]} */
  #refusal = null;

  /** The game to show. Set it again, or call `refresh`, after changing it. */
  get game() {
    return this.#game;
  }

  set game(game) {
    if (game && typeof game.toSvg !== "function") {
      throw new TypeError(`the board's game must be a Game, not ${typeof game}`);
    }
    this.#game = game ?? null;
    this.#refreshSoon();
  }

  /** What to show in place of a game, for a page that works its views out elsewhere. */
  get view() {
    return this.#view;
  }

  set view(view) {
    if (view && view.squares.length !== 81) {
      throw new RangeError(`a board has 81 squares, not ${view.squares.length}`);
    }
    this.#view = view ?? null;
    this.#refreshSoon();
  }

  /** Options of `Game.toSvg`, such as `stars` and `labels`. */
  get picture() {
    return this.#picture;
  }

  set picture(picture) {
    this.#picture = picture ?? {};
    this.#refreshSoon();
  }

  /** "play" offers the legal moves, "watch" none, and "point" every square. */
  get mode() {
    return /** @type {ViewOptions["mode"] & {}} */ (this.getAttribute("mode") || "play");
  }

  set mode(mode) {
    this.setAttribute("mode", mode ?? "");
  }

  /** "light", "dark" or "photocopy". */
  get theme() {
    return /** @type {ViewOptions["theme"] & {}} */ (this.getAttribute("theme") || "light");
  }

  set theme(theme) {
    this.setAttribute("theme", theme ?? "");
  }

  /** Whether to leave it to the page to tell a screen reader of each move. */
  get quiet() {
    return this.hasAttribute("quiet");
  }

  set quiet(isQuiet) {
    this.toggleAttribute("quiet", Boolean(isQuiet));
  }

  /** Draw the game as it is now. */
  refresh() {
    this.#isStale = false;
    const { game, mode, theme, picture } = this;
    const { library } = UtttBoard;
    if (this.#view || !game || !library) {
      this.#show(this.#view);
    } else {
      this.#show(library.viewOf(game, { mode, theme, picture }));
      this.#grid.announce(this.quiet || mode === "point" ? "" : library.newsOf(game));
    }
  }

  /**
   * Move the focus to a legal square.
   * @param {FocusOptions} [options]
   */
  focus(options) {
    if (this.#isStale) this.refresh();
    this.#grid.enter(options);
  }

  connectedCallback() {
    // What was set before the element was defined hides the accessors.
    for (const name of PROPERTIES.filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  attributeChangedCallback() {
    this.#refreshSoon();
  }

  /** @param {View | null} view */
  #show(view) {
    this.#refusal = view?.refusal;
    this.#grid.show(view);
  }

  #refreshSoon() {
    this.#isStale = true;
    queueMicrotask(() => this.#isStale && this.refresh());
  }

  /** @param {number} move */
  #move(move) {
    this.dispatchEvent(
      new CustomEvent("move", { bubbles: true, composed: true, detail: { move } }),
    );
    this.refresh();
  }

  /** @param {number} square */
  #refuse(square) {
    const reason = this.#refusal ?? this.#game?.explain(square) ?? "";
    const options = { bubbles: true, composed: true, cancelable: true, detail: { square, reason } };
    if (this.dispatchEvent(new CustomEvent("refusal", options))) this.#grid.explain(square, reason);
  }
}

/**
 * Define the element, unless this is a server or it has been done.
 * @param {Library} [library] Without this, a board can show only a `view`.
 */
export function defineBoard(library) {
  if (!globalThis.customElements) return;
  const defined = /** @type {typeof UtttBoard | undefined} */ (customElements.get(TAG));
  if (library) (defined ?? UtttBoard).library = library;
  if (!defined) customElements.define(TAG, UtttBoard);
}
