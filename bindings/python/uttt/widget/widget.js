/** The notebook widget's face. It shows the state that _board.py sends, and reports actions. */
import { defineBoard } from "../../../javascript/src/board-element.js";

/** @typedef {import("../../../javascript/src/board-element.js").UtttBoard} Board */

/**
 * @typedef {object} State
 * @property {Record<string, string>} pictures By theme: one, or both light and dark.
 * @property {Record<string, Record<string, string>>} palettes Likewise.
 * @property {string} language
 * @property {NonNullable<Board["view"]>["words"]} boardWords
 * @property {Record<string, string>} words Those of the controls.
 * @property {NonNullable<Board["view"]>["squares"]} squares
 * @property {number} width
 * @property {"X" | "O" | null} turn
 * @property {{X: string, O: string}} names
 * @property {string} status
 * @property {string} lastMove
 * @property {string[]} comments
 * @property {string[]} commentDirections "ltr" or "rtl" for each.
 * @property {string} note Why an action was refused.
 * @property {string} hint
 * @property {number} ply
 * @property {number} played
 * @property {boolean} canUndo
 * @property {"resume" | "restart" | "reply" | null} offer
 * @property {string[]} opponents
 * @property {string} opponent
 * @property {string[]} lines Empty until a move has been taken back.
 * @property {number} line The index of the one on the board, or -1.
 * @property {number} surprises Goes back with each move, to show which position it was meant for.
 */

/**
 * @typedef {object} Model The part of anywidget's model that is used here.
 * @property {(name: "_view") => State} get
 * @property {(message: object) => void} send
 * @property {(event: string, listener: () => void) => void} on
 * @property {(event: string, listener: () => void) => void} off
 */

const BUTTONS = ["undo", "hint", "resume", "restart", "reply"];

// JupyterLab leaves the keys alone inside an element with data-lm-suppress-shortcuts.
const MARKUP = `
  <div class="uttt-card" data-lm-suppress-shortcuts>
    <uttt-board class="uttt-picture"></uttt-board>
    <div class="uttt-panel">
      <div class="uttt-players">
        <p class="uttt-X"><b>X</b><bdi></bdi></p>
        <p class="uttt-O"><b>O</b><bdi></bdi></p>
      </div>
      <div class="uttt-news" aria-live="polite">
        <p class="uttt-last-move"></p>
        <p class="uttt-status"></p>
        <div class="uttt-comments"></div>
        <p class="uttt-note"></p>
        <p class="uttt-hint"></p>
      </div>
      <div class="uttt-controls">
        <div class="uttt-row uttt-actions">
          <button type="button" name="undo"></button>
          <button type="button" name="hint"></button>
          <button type="button" name="resume" class="uttt-offer"></button>
          <button type="button" name="restart" class="uttt-offer"></button>
          <button type="button" name="reply" class="uttt-offer"></button>
        </div>
        <div class="uttt-row">
          <button type="button" name="back">‹</button>
          <input type="range" name="slider" min="0">
          <button type="button" name="forward">›</button>
          <span class="uttt-count" aria-hidden="true"></span>
        </div>
        <label class="uttt-row uttt-line"><span></span><select></select></label>
        <label class="uttt-row uttt-opponent"><span></span><select></select></label>
      </div>
    </div>
  </div>`;

/**
 * Notebooks name their themes in many ways, but a dark one always has light text.
 * @param {Element} element
 */
function isOnDarkPage(element) {
  const [red = 0, green = 0, blue = 0] = getComputedStyle(element).color.match(/[\d.]+/g) ?? [];
  return Number(red) + Number(green) + Number(blue) > 3 * 128;
}

/**
 * Call `listener` whenever isOnDarkPage() may have changed: when the element is first laid out, and
 * when the notebook marks a new theme on the page. Returns a function that stops this.
 * @param {Element} element
 * @param {() => void} listener
 */
function watchTheme(element, listener) {
  const soon = () => requestAnimationFrame(listener);
  const layout = new ResizeObserver(soon);
  const page = new MutationObserver(soon);
  layout.observe(element);
  page.observe(document.documentElement, { attributes: true });
  page.observe(document.body, { attributes: true });
  return () => {
    layout.disconnect();
    page.disconnect();
  };
}

class Face {
  root = document.createElement("div");
  #model;
  #board;
  #slider;
  #isDragging = false;

  /** @param {Model} model */
  constructor(model) {
    this.#model = model;
    this.root.className = "uttt-widget";
    this.root.innerHTML = MARKUP;
    customElements.upgrade(this.root);
    this.#board = /** @type {Board} */ (this.#find("uttt-board"));
    // Whether a square is legal is for the kernel to say, as this view may be out of date.
    for (const type of ["move", "refusal"]) {
      this.#board.addEventListener(type, (event) => {
        const { move, square = move } = /** @type {CustomEvent} */ (event).detail;
        event.preventDefault();
        model.send({ action: "play", square, surprises: model.get("_view").surprises });
      });
    }

    for (const action of BUTTONS) {
      this.#onPress(action, { action });
    }
    this.#onPress("back", { action: "step", by: -1 });
    this.#onPress("forward", { action: "step", by: 1 });

    this.#slider = /** @type {HTMLInputElement} */ (this.#find("input"));
    this.#slider.oninput = () => {
      this.#isDragging = true;
      model.send({ action: "show", ply: this.#slider.valueAsNumber });
    };
    this.#slider.onchange = this.#slider.onpointerup = () => (this.#isDragging = false);
    const [opponents, lines] = [this.#menu("opponent"), this.#menu("line")];
    opponents.onchange = () => model.send({ action: "oppose", name: opponents.value });
    lines.onchange = () => model.send({ action: "line", index: lines.selectedIndex });
  }

  update = () => {
    const state = this.#model.get("_view");
    this.#showBoard(state);
    this.#showWords(state);
    this.#showComments(state);
    this.#showControls(state);
    this.#showMenus(state);
  };

  /** @param {State} state */
  #showBoard({ pictures, palettes, squares, turn, width, boardWords: words, language }) {
    const wanted = isOnDarkPage(this.root) ? "dark" : "light";
    const theme = wanted in pictures ? wanted : (Object.keys(pictures)[0] ?? wanted);
    const colours = palettes[theme] ?? {};
    this.root.dataset.theme = theme;
    this.root.lang = language;
    for (const [name, value] of Object.entries({ ...colours, "uttt-width": `${width}px` })) {
      this.root.style.setProperty(`--${name}`, value);
    }
    this.#board.view = { svg: pictures[theme] ?? "", squares, turn, colours, words, language };
  }

  /** @param {State} state */
  #showWords({ names, turn, status, lastMove, note, hint }) {
    for (const [player, name] of Object.entries(names)) {
      this.#write(`.uttt-${player} bdi`, name);
      this.#find(`.uttt-${player}`).setAttribute("aria-current", String(player === turn));
    }
    this.#write(".uttt-status", status);
    this.#write(".uttt-last-move", lastMove);
    this.#write(".uttt-note", note);
    this.#write(".uttt-hint", hint);
  }

  /** @param {State} state */
  #showComments({ comments, commentDirections }) {
    const list = this.#find(".uttt-comments");
    if (list.textContent === comments.join("")) return;
    list.replaceChildren(
      ...comments.map((textContent, index) =>
        Object.assign(document.createElement("div"), {
          textContent,
          dir: commentDirections[index],
        }),
      ),
    );
  }

  /** @param {State} state */
  #showControls({ ply, played, turn, canUndo, offer, words }) {
    this.#enable("undo", canUndo);
    this.#enable("hint", turn !== null);
    this.#enable("back", ply > 0);
    this.#enable("forward", ply < played);
    for (const name of BUTTONS) this.#write(`[name=${name}]`, words[name] ?? "");
    for (const name of ["back", "forward", "slider"]) {
      this.#find(`[name=${name}]`).setAttribute("aria-label", words[name] ?? "");
    }
    for (const name of ["resume", "restart", "reply"]) {
      const button = this.#find(`[name=${name}]`);
      if (name !== offer && button.matches(":focus")) this.#board.focus();
      button.hidden = name !== offer;
    }

    this.#slider.max = String(played);
    if (!this.#isDragging) this.#slider.value = String(ply);
    this.#slider.setAttribute("aria-valuetext", words.place ?? "");
    this.#write(".uttt-count", `${ply} / ${played}`);
  }

  /** @param {State} state */
  #showMenus({ opponents, opponent, lines, line, words }) {
    /** @type {[string, string[], number][]} */
    const menus = [
      ["opponent", opponents, opponents.indexOf(opponent)],
      ["line", lines, line],
    ];
    for (const [name, choices, chosen] of menus) {
      const menu = this.#menu(name);
      if (menu.textContent !== choices.join("")) {
        menu.replaceChildren(...choices.map((choice) => new Option(choice, choice)));
      }
      menu.selectedIndex = chosen;
      this.#write(`.uttt-${name} span`, words[name] ?? "");
      this.#find(`.uttt-${name}`).hidden = choices.length === 0;
    }
  }

  /** @param {string} name */
  #menu(name) {
    return /** @type {HTMLSelectElement} */ (this.#find(`.uttt-${name} select`));
  }

  /** @param {string} selector */
  #find(selector) {
    return /** @type {HTMLElement} */ (this.root.querySelector(selector));
  }

  /**
   * Text that has not changed is left alone, or a screen reader would say it again.
   * @param {string} selector
   * @param {string} text
   */
  #write(selector, text) {
    const element = this.#find(selector);
    if (element.textContent !== text) element.textContent = text;
  }

  /**
   * Unlike `disabled`, this lets a button keep the focus.
   * @param {string} name
   * @param {boolean} isEnabled
   */
  #enable(name, isEnabled) {
    this.#find(`[name=${name}]`).setAttribute("aria-disabled", String(!isEnabled));
  }

  /**
   * @param {string} name
   * @param {object} message
   */
  #onPress(name, message) {
    this.#find(`[name=${name}]`).onclick = () => this.#model.send(message);
  }
}

export default {
  /** @param {{model: Model, el: HTMLElement}} context */
  render({ model, el }) {
    defineBoard();
    const face = new Face(model);
    el.append(face.root);
    face.update();
    model.on("change:_view", face.update);
    const stopWatching = watchTheme(face.root, face.update);
    return () => {
      model.off("change:_view", face.update);
      stopWatching();
    };
  },
};
