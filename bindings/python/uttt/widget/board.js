/**
 * The interactive board of the notebook widget and the classroom app.
 *
 * It knows no rules. The host hands it the library's picture and some facts about each square, and
 * it lays a grid of buttons over the picture, in a shadow root that keeps the page's styles out.
 */

/**
 * @typedef {object} Square
 * @property {string} label What a screen reader says, which should include where the move sends.
 * @property {boolean} legal An illegal square can still be chosen, so that the host can explain.
 * @property {number | "any" | null} sends The board of the reply, 0-8; "any" if the reply is free;
 *   null to show nothing, as for a move that ends the game.
 */

/**
 * @typedef {object} View
 * @property {string} svg From uttt_draw_svg(), without a caption. It is trusted as markup.
 * @property {readonly Square[]} squares All 81, indexed by move.
 * @property {"X" | "O" | null} [turn] The mark to sketch in a legal square that is pointed at.
 * @property {boolean} [dark] Whether the picture has the dark theme.
 */

/**
 * @typedef {object} Options
 * @property {(square: number) => void} onSelect Told of each click, tap, Enter or Space.
 * @property {Partial<typeof WORDS>} [words] Replacements for the English words.
 */

/** @typedef {{x: number, y: number}} Point */

const WORDS = {
  name: "Ultimate Tic-Tac-Toe board",
  keys: "Arrow keys move, Page Down and Page Up go to a legal square, and Enter plays.",
  sends: "Reply goes here",
  free: "Free move: reply in any open board",
};

// The geometry that uttt_draw_svg() promises.
const SIZE = 450;
const TILE = 150;
const CELL = 40;
const MARGIN = 15;
const FRAME_REACH = 70;
const SQUARES = 81;
const CENTRE = 40;

const STYLE = `
  :host { display: block; }
  .board {
    --paper: #fff; --ink: #1f2937; --pointer: #0b7a4b; --X: #1859bd; --O: #c43d0c;
    position: relative; direction: ltr; container-type: inline-size; aspect-ratio: 1;
    -webkit-user-select: none; user-select: none; -webkit-tap-highlight-color: transparent;
  }
  .dark { --paper: #161b24; --ink: #e8ecf2; --pointer: #5be3a0; --X: #72b4ff; --O: #ff9a66; }
  svg, [role="grid"] { position: absolute; inset: 0; width: 100%; height: 100%; }
  [role="row"] { position: absolute; width: 100%; height: ${percent(CELL)}; }
  [role="gridcell"] { position: absolute; width: ${percent(CELL)}; height: 100%; }
  button {
    all: unset; display: block; width: 100%; height: 100%; border-radius: 15%;
    cursor: pointer; touch-action: manipulation;
  }
  button[aria-disabled="true"] { cursor: default; }
  button:focus-visible {
    outline: max(3px, 0.7cqw) solid var(--ink); box-shadow: 0 0 0 max(5px, 1.2cqw) var(--paper);
    position: relative; z-index: 1;
  }
  .preview, .caption { pointer-events: none; forced-color-adjust: none; }
  .preview { fill: none; stroke-linecap: round; stroke-linejoin: round; }
  .halo { stroke: var(--paper); stroke-width: 9; }
  .line { stroke: var(--pointer); stroke-width: 4.5; }
  .line.frame { stroke-dasharray: 11 9; }
  .X, .O { stroke: var(--X); stroke-width: 4.5; opacity: 0.45; }
  .O { stroke: var(--O); }
  .caption {
    position: absolute; transform: translate(-50%, -50%); padding: 0 0.5em; border-radius: 1em;
    font: 600 max(10px, 2.9cqw) / 1.35 system-ui, sans-serif; white-space: nowrap;
    color: var(--paper); background: var(--pointer);
  }
  @media print { .preview, .caption { display: none; } }
`;

/** @param {number} length */
function percent(length) {
  return `${(100 * length) / SIZE}%`;
}

/** @param {number} line A row or a column. */
function edge(line) {
  return TILE * Math.floor(line / 3) + MARGIN + CELL * (line % 3);
}

/** @param {number} square */
function squareCentre(square) {
  return { x: edge(square % 9) + CELL / 2, y: edge(Math.floor(square / 9)) + CELL / 2 };
}

/** @param {number} board */
function boardCentre(board) {
  return { x: TILE * ((board % 3) + 0.5), y: TILE * (Math.floor(board / 3) + 0.5) };
}

/**
 * @param {string} classes
 * @param {Point} centre
 * @param {number} reach
 */
function frame(classes, { x, y }, reach) {
  return `<rect class="${classes}" x="${x - reach}" y="${y - reach}"
    width="${2 * reach}" height="${2 * reach}" rx="11"/>`;
}

/**
 * An arrow from beside a square to just inside a board's frame; nothing if the square is in it.
 * @param {Point} from
 * @param {Point} to
 */
function arrow(from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const span = Math.max(Math.abs(dx), Math.abs(dy));
  if (span < FRAME_REACH) return "";
  const length = Math.hypot(dx, dy);
  const tip = length * (1 - (FRAME_REACH - MARGIN) / span);
  const path = `d="M${CELL / 2} 0H${tip}m-11 -8l11 8l-11 8"`;
  const degrees = (Math.atan2(dy, dx) * 180) / Math.PI;
  return `<g transform="translate(${from.x} ${from.y}) rotate(${degrees})">
    <path class="halo" ${path}/><path class="line" ${path}/></g>`;
}

/**
 * @param {Point} centre
 * @param {View["turn"]} turn
 */
function sketch({ x, y }, turn) {
  if (turn === "X") return `<path class="X" d="M${x - 10} ${y - 10}l20 20m0 -20l-20 20"/>`;
  return turn === "O" ? `<circle class="O" cx="${x}" cy="${y}" r="11"/>` : "";
}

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

export class Board {
  /** The board itself, to put in the page. It is a square that fills the width it is given. */
  element = document.createElement("div");

  #root = this.element.attachShadow({ mode: "open" });
  #board = add(this.#root, "div", { class: "board" });
  #picture = add(this.#board, "div", { class: "picture" });
  #grid = add(this.#board, "div", { role: "grid", "aria-describedby": "keys" });
  #preview = add(this.#board, "div", { class: "preview", "aria-hidden": "true" });
  #words;
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  /** @type {View} */
  #view = { svg: "", squares: [] };
  #tabStop = CENTRE;
  /** @type {number | null} */
  #pointed = null;

  /** @param {Options} options */
  constructor({ onSelect, words }) {
    this.#words = { ...WORDS, ...words };
    add(this.#root, "style").textContent = STYLE;
    add(this.#board, "p", { id: "keys", hidden: "" }).textContent = this.#words.keys;
    this.#grid.setAttribute("aria-label", this.#words.name);
    for (let row = 0; row < 9; row++) {
      const strip = add(this.#grid, "div", { role: "row" });
      strip.style.top = percent(edge(row));
      for (let column = 0; column < 9; column++) {
        const cell = add(strip, "div", { role: "gridcell" });
        cell.style.left = percent(edge(column));
        this.#addButton(cell, onSelect);
      }
    }
  }

  /**
   * Show a position. The buttons are never replaced, so the focus stays where it is.
   * @param {View} view
   */
  update(view) {
    if (view.squares.length !== SQUARES) {
      throw new RangeError(`A board has ${SQUARES} squares, not ${view.squares.length}.`);
    }
    if (view.svg !== this.#view.svg) this.#picture.innerHTML = view.svg;
    this.#view = view;
    this.#board.classList.toggle("dark", view.dark ?? false);
    view.squares.forEach(({ label, legal }, square) => {
      this.#buttons[square]?.setAttribute("aria-label", label);
      this.#buttons[square]?.setAttribute("aria-disabled", String(!legal));
    });
    this.#setTabStop(this.#root.activeElement ? this.#tabStop : this.#entrance());
    this.#point(this.#pointed);
  }

  /**
   * Move the focus into the board: to a given square, or else to a legal one.
   * @param {number} [square]
   */
  focus(square = this.#entrance()) {
    this.#buttons[square]?.focus();
  }

  /**
   * @param {HTMLElement} cell
   * @param {Options["onSelect"]} onSelect
   */
  #addButton(cell, onSelect) {
    const square = this.#buttons.length;
    const button = add(cell, "button", { type: "button", "data-square": String(square) });
    const leave = () => {
      if (this.#pointed === square) this.#point(null);
    };
    button.tabIndex = square === this.#tabStop ? 0 : -1;
    button.addEventListener("click", () => onSelect(square));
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

  /** Where the keyboard enters: the last square visited if it is legal, or the next that is. */
  #entrance() {
    return this.#view.squares[this.#tabStop]?.legal ? this.#tabStop : this.#seek(this.#tabStop, 1);
  }

  /**
   * The next legal square in a direction, wrapping round; `from` if there is no other.
   * @param {number} from
   * @param {1 | -1} direction
   */
  #seek(from, direction) {
    for (let distance = 1; distance < SQUARES; distance++) {
      const square = (from + direction * distance + SQUARES) % SQUARES;
      if (this.#view.squares[square]?.legal) return square;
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
   * @param {KeyboardEvent} event
   * @param {number} square
   */
  #onKey(event, square) {
    const column = square % 9;
    /** @type {Record<string, number>} */
    const destinations = event.ctrlKey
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
    const destination = destinations[event.key];
    if (destination === undefined || event.altKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    this.focus(destination);
  }

  /**
   * Show where a square sends the opponent, or clear that away.
   * @param {number | null} square
   */
  #point(square) {
    this.#pointed = square;
    this.#preview.replaceChildren();
    const facts = square === null ? undefined : this.#view.squares[square];
    if (square === null || !facts?.legal) return;

    const from = squareCentre(square);
    let shapes = sketch(from, this.#view.turn);
    if (facts.sends === "any") {
      const centre = { x: SIZE / 2, y: SIZE / 2 };
      shapes += frame("line frame", centre, SIZE / 2 - 2.5);
      this.#addCaption(this.#words.free, centre.x, from.y < centre.y ? TILE : 2 * TILE);
    } else if (facts.sends !== null) {
      const to = boardCentre(facts.sends);
      shapes += frame("halo", to, FRAME_REACH) + frame("line frame", to, FRAME_REACH);
      shapes += arrow(from, to);
      // The caption takes the side of the frame that the arrow does not cross.
      const side = from.y < to.y ? 1 : -1;
      this.#addCaption(this.#words.sends, to.x, to.y + side * (FRAME_REACH - 4));
    }
    const svg = `<svg viewBox="0 0 ${SIZE} ${SIZE}">${shapes}</svg>`;
    this.#preview.insertAdjacentHTML("afterbegin", svg);
  }

  /**
   * @param {string} text
   * @param {number} x
   * @param {number} y
   */
  #addCaption(text, x, y) {
    const caption = add(this.#preview, "div", { class: "caption" });
    caption.textContent = text;
    caption.style.left = percent(x);
    caption.style.top = percent(y);
  }
}
