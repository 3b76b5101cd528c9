/**
 * The board's surface: a grid of buttons over the library's picture.
 *
 * It knows no rules, words or colours. They all come in a view.
 */
import { CELL, destination, edge, isHigh, layer, percent, SIZE, sketch } from "./board-shapes.js";

/**
 * @typedef {object} Square
 * @property {string} label What a screen reader says.
 * @property {boolean} legal Whether choosing it is a move.
 * @property {number | "any" | null} sends The board of the reply, 0-8; "any" if the reply is free;
 *   null to show nothing, as for a move that ends the game.
 * @property {"X" | "O" | null} [draft] A mark that the picture lacks, to draw over it.
 */

/**
 * @typedef {object} View All that a board shows, as plain data.
 * @property {string} svg The library's picture, without a caption. It is trusted as markup.
 * @property {readonly Square[]} squares All 81, indexed by move.
 * @property {"X" | "O" | null} turn The mark to sketch in a legal square that is pointed at.
 * @property {string | null} [refusal] Why no square can be played, if none can.
 * @property {Readonly<Record<string, string>>} colours The palette of the picture's theme.
 * @property {{name: string, keys: string, sends: string, free: string}} words From element.*.
 * @property {string} language The code of their language.
 */

const SQUARES = 81;
const CENTRE = 40;
const COLOURS = ["paper", "ink", "pointer", "x", "o"];
const DOUBLE_CLICK_MS = 500;

// --unit is one unit of the picture. Container units would need Safari 16.
const STYLE = `
  :host { display: block; }
  :host([hidden]) { display: none; }
  .board {
    --unit: 1px; position: relative; direction: ltr; aspect-ratio: 1;
    -webkit-user-select: none; user-select: none; -webkit-tap-highlight-color: transparent;
  }
  svg, [role="grid"] { position: absolute; inset: 0; width: 100%; height: 100%; }
  [role="row"] { position: absolute; width: 100%; height: ${percent(CELL)}; }
  [role="gridcell"] { position: absolute; width: ${percent(CELL)}; height: 100%; }
  button {
    all: unset; display: block; width: 100%; height: 100%; border-radius: 15%;
    cursor: pointer; touch-action: manipulation;
  }
  button[aria-disabled="true"] { cursor: default; }
  button:focus-visible {
    outline: max(3px, 3 * var(--unit)) solid var(--ink);
    box-shadow: 0 0 0 max(5px, 5 * var(--unit)) var(--paper); position: relative; z-index: 1;
  }
  .draft, .preview, .reason { pointer-events: none; forced-color-adjust: none; }
  .draft, .preview { fill: none; stroke-linecap: round; stroke-linejoin: round; }
  .halo { stroke: var(--paper); stroke-width: 9; }
  .line { stroke: var(--pointer); stroke-width: 4.5; }
  .line.frame { stroke-dasharray: 11 9; }
  .X, .O { stroke: var(--x); stroke-width: 4.5; }
  .O { stroke: var(--o); }
  .preview .X, .preview .O { opacity: 0.45; }
  .caption, .reason:not(:empty) {
    position: absolute; box-sizing: border-box; width: max-content; margin: 0;
    font: 600 max(10px, 13 * var(--unit)) / 1.35 system-ui, sans-serif; text-align: center;
    overflow-wrap: anywhere; color: var(--paper); background: var(--pointer);
  }
  .caption { padding: 0 0.5em; border-radius: 0.7em; }
  .reason:not(:empty) {
    left: 50%; max-width: 92%; transform: translateX(-50%); z-index: 2; padding: 0.4em 0.8em;
    border-radius: 0.6em; font-size: max(13px, 16 * var(--unit)); background: var(--ink);
  }
  .reason { top: 2%; margin: 0; }
  .reason.low { top: auto; bottom: 2%; }
  .news { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  @media print { .preview, .reason { display: none; } }
`;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {ParentNode} parent
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 */
function add(parent, tag, attributes = {}) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return parent.appendChild(element);
}

/**
 * A strict Content-Security-Policy blocks a <style>, but Safari before 16.4 has nothing else.
 * @param {ShadowRoot} root
 */
function addStyle(root) {
  if (root.adoptedStyleSheets) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    root.adoptedStyleSheets = [sheet];
  } else {
    add(root, "style").textContent = STYLE;
  }
}

export class Grid {
  #root;
  #board;
  #picture;
  #draft;
  #grid;
  #preview;
  #keys;
  #reason;
  #news;
  #onSelect;
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  /** @type {View | null} */
  #view = null;
  #tabStop = CENTRE;
  /** @type {number | null} */
  #pointed = null;
  #lastMove = { square: -1, time: 0 };

  /**
   * @param {ShadowRoot} root
   * @param {(square: number, isLegal: boolean) => void} onSelect Told of a click, Enter or Space.
   */
  constructor(root, onSelect) {
    this.#root = root;
    this.#onSelect = onSelect;
    addStyle(root);
    this.#board = add(root, "div", { class: "board" });
    this.#board.style.visibility = "hidden";
    this.#picture = add(this.#board, "div", { class: "picture" });
    this.#draft = add(this.#board, "div", { class: "draft", "aria-hidden": "true" });
    this.#grid = add(this.#board, "div", { role: "grid", "aria-describedby": "keys" });
    this.#preview = add(this.#board, "div", { class: "preview", "aria-hidden": "true" });
    this.#keys = add(this.#board, "p", { id: "keys", hidden: "" });
    this.#reason = add(this.#board, "p", {
      class: "reason",
      part: "reason",
      "aria-live": "polite",
    });
    this.#news = add(this.#board, "div", { class: "news", "aria-live": "polite" });
    for (let row = 0; row < 9; row++) {
      const strip = add(this.#grid, "div", { role: "row" });
      strip.style.top = percent(edge(row));
      for (let column = 0; column < 9; column++) {
        const cell = add(strip, "div", { role: "gridcell" });
        cell.style.left = percent(edge(column));
        this.#addButton(cell);
      }
    }
    new ResizeObserver(() => {
      this.#board.style.setProperty("--unit", `${this.#board.clientWidth / SIZE}px`);
    }).observe(this.#board);
  }

  /**
   * Show a position, or nothing. The buttons are never replaced, so the focus stays where it is.
   * @param {View | null} view
   */
  show(view) {
    const before = this.#view;
    this.#view = view;
    this.#board.style.visibility = view ? "" : "hidden";
    if (!view) return;
    if (view.svg !== before?.svg) {
      this.#picture.innerHTML = view.svg;
      this.#reason.textContent = "";
    }
    const drafts = view.squares.map(({ draft }, square) => sketch(square, draft)).join("");
    this.#draft.innerHTML = drafts && layer(drafts);
    for (const name of COLOURS)
      this.#board.style.setProperty(`--${name}`, view.colours[name] ?? "");
    this.#board.lang = view.language;
    this.#keys.textContent = view.words.keys;
    this.#grid.setAttribute("aria-label", view.words.name);
    view.squares.forEach(({ label, legal }, square) => {
      this.#buttons[square]?.setAttribute("aria-label", label);
      this.#buttons[square]?.setAttribute("aria-disabled", String(!legal));
    });
    this.#setTabStop(this.#root.activeElement ? this.#tabStop : this.#entrance());
    this.#point(this.#pointed);
  }

  /**
   * Say why a square was refused, in the half of the board that it is not in.
   * @param {number} square
   * @param {string} reason
   */
  explain(square, reason) {
    this.#reason.classList.toggle("low", isHigh(square));
    this.#reason.textContent = reason;
  }

  /**
   * Tell a screen reader, unless it has just been told the same.
   * @param {string} text
   */
  announce(text) {
    if (this.#news.textContent !== text) this.#news.textContent = text;
  }

  /** @param {FocusOptions} [options] */
  enter(options) {
    this.#buttons[this.#entrance()]?.focus(options);
  }

  /** @param {HTMLElement} cell */
  #addButton(cell) {
    const square = this.#buttons.length;
    const button = add(cell, "button", { type: "button", "data-square": String(square) });
    const leave = () => {
      if (this.#pointed === square) this.#point(null);
    };
    button.tabIndex = square === this.#tabStop ? 0 : -1;
    button.addEventListener("click", (event) => this.#onClick(event, square));
    button.addEventListener("keydown", (event) => this.#onKey(event, square));
    button.addEventListener("pointerenter", () => this.#point(square));
    button.addEventListener("pointerleave", leave);
    button.addEventListener("blur", leave);
    button.addEventListener("focus", () => {
      this.#setTabStop(square);
      if (button.matches(":focus-visible")) this.#point(square);
    });
    this.#buttons.push(button);
  }

  /** @param {number} square */
  #isLegal(square) {
    return this.#view?.squares[square]?.legal ?? false;
  }

  /** Where the keyboard enters: the last square visited if it is legal, or the next that is. */
  #entrance() {
    return this.#isLegal(this.#tabStop) ? this.#tabStop : this.#seek(this.#tabStop, 1);
  }

  /**
   * The next legal square in a direction, wrapping round; `from` if there is no other.
   * @param {number} from
   * @param {1 | -1} direction
   */
  #seek(from, direction) {
    for (let distance = 1; distance < SQUARES; distance++) {
      const square = (from + direction * distance + SQUARES) % SQUARES;
      if (this.#isLegal(square)) return square;
    }
    return from;
  }

  /** @param {number} square */
  #setTabStop(square) {
    this.#buttons[this.#tabStop]?.setAttribute("tabindex", "-1");
    this.#buttons[square]?.setAttribute("tabindex", "0");
    this.#tabStop = square;
  }

  /**
   * @param {MouseEvent} event
   * @param {number} square
   */
  #onClick(event, square) {
    const isLegal = this.#isLegal(square);
    // A touch screen or a key may not count its clicks.
    const isEcho =
      square === this.#lastMove.square && event.timeStamp - this.#lastMove.time < DOUBLE_CLICK_MS;
    if (event.detail > 1 || (isEcho && !isLegal)) return;
    if (isLegal) this.#lastMove = { square, time: event.timeStamp };
    this.#reason.textContent = "";
    this.#onSelect(square, isLegal);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} square
   */
  #onKey(event, square) {
    const column = square % 9;
    /** @type {Record<string, number>} */
    const squares = event.ctrlKey
      ? { Home: 0, End: SQUARES - 1 }
      : {
          ArrowLeft: column > 0 ? square - 1 : square,
          ArrowRight: column < 8 ? square + 1 : square,
          ArrowUp: square >= 9 ? square - 9 : square,
          ArrowDown: square < SQUARES - 9 ? square + 9 : square,
          Home: square - column,
          End: square - column + 8,
          PageUp: this.#seek(square, -1),
          PageDown: this.#seek(square, 1),
        };
    const next = squares[event.key];
    if (next === undefined || event.altKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    this.#buttons[next]?.focus();
  }

  /**
   * Show where a square sends the opponent, or clear that away.
   * @param {number | null} square
   */
  #point(square) {
    this.#pointed = square;
    this.#preview.replaceChildren();
    if (square === null || !this.#view || !this.#isLegal(square)) return;

    const { squares, turn, words } = this.#view;
    const sends = squares[square]?.sends ?? null;
    const shown = sends === null ? null : destination(square, sends);
    this.#preview.innerHTML = layer(sketch(square, turn) + (shown?.shapes ?? ""));
    if (!shown) return;

    const { x, y, width } = shown.caption;
    const caption = add(this.#preview, "div", { class: "caption" });
    caption.textContent = sends === "any" ? words.free : words.sends;
    // One that wraps grows towards the middle, and so stays in the picture.
    const rise = y < SIZE / 2 ? "-0.675em" : "calc(0.675em - 100%)";
    Object.assign(caption.style, {
      left: percent(x),
      top: percent(y),
      maxWidth: percent(width),
      transform: `translate(-50%, ${rise})`,
    });
  }
}
