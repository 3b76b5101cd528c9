/** The notebook widget's face. It shows the state that _board.py sends, and reports actions. */
import { Board } from "./board.js";

/**
 * @typedef {object} State
 * @property {Record<string, string>} pictures By theme: one, or both light and dark.
 * @property {import("./board.js").Square[]} squares
 * @property {number} width
 * @property {"X" | "O" | null} turn
 * @property {{X: string, O: string}} names
 * @property {string} status
 * @property {string} lastMove
 * @property {string[]} comments
 * @property {string} note Why an action was refused.
 * @property {string[]} hints
 * @property {number} ply
 * @property {number} played
 * @property {boolean} canUndo
 * @property {"resume" | "restart" | "reply" | null} offer
 * @property {string[]} opponents
 * @property {string} opponent
 * @property {number} surprises Goes back with each move, to show which position it was meant for.
 */

/**
 * @typedef {object} Model The part of anywidget's model that is used here.
 * @property {(name: "_view") => State} get
 * @property {(message: object) => void} send
 * @property {(event: string, listener: () => void) => void} on
 * @property {(event: string, listener: () => void) => void} off
 */

const HINT_STEPS = 3;

// JupyterLab leaves the keys alone inside an element with data-lm-suppress-shortcuts.
const MARKUP = `
  <div class="uttt-card" data-lm-suppress-shortcuts>
    <div class="uttt-picture"></div>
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
        <div class="uttt-row">
          <button type="button" name="undo">Undo</button>
          <button type="button" name="hint">Hint</button>
          <button type="button" name="resume" class="uttt-offer">Play from here</button>
          <button type="button" name="restart" class="uttt-offer">Play again</button>
          <button type="button" name="reply" class="uttt-offer"></button>
        </div>
        <div class="uttt-row">
          <button type="button" name="back" aria-label="Previous move">‹</button>
          <input type="range" min="0" aria-label="Move shown">
          <button type="button" name="forward" aria-label="Next move">›</button>
          <span class="uttt-count" aria-hidden="true"></span>
        </div>
        <label class="uttt-row">Opponent <select></select></label>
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
  #menu;
  #isDragging = false;

  /** @param {Model} model */
  constructor(model) {
    this.#model = model;
    this.root.className = "uttt-widget";
    this.root.innerHTML = MARKUP;
    this.#board = new Board({
      onSelect: (square) =>
        model.send({ action: "play", square, surprises: model.get("_view").surprises }),
    });
    this.#find(".uttt-picture").append(this.#board.element);

    for (const action of ["undo", "hint", "resume", "restart", "reply"]) {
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
    this.#menu = /** @type {HTMLSelectElement} */ (this.#find("select"));
    this.#menu.onchange = () => model.send({ action: "oppose", name: this.#menu.value });
  }

  update = () => {
    const state = this.#model.get("_view");
    this.#showBoard(state);
    this.#showWords(state);
    this.#showControls(state);
  };

  /** @param {State} state */
  #showBoard({ pictures, squares, turn, width }) {
    const wanted = isOnDarkPage(this.root) ? "dark" : "light";
    const theme = wanted in pictures ? wanted : (Object.keys(pictures)[0] ?? wanted);
    this.root.dataset.theme = theme;
    this.root.style.setProperty("--uttt-width", `${width}px`);
    this.#board.update({ svg: pictures[theme] ?? "", squares, turn, dark: theme === "dark" });
  }

  /** @param {State} state */
  #showWords({ names, turn, status, lastMove, comments, note, hints }) {
    for (const [player, name] of Object.entries(names)) {
      this.#write(`.uttt-${player} bdi`, name);
      this.#find(`.uttt-${player}`).setAttribute("aria-current", String(player === turn));
    }
    this.#write(".uttt-status", status);
    this.#write(".uttt-last-move", lastMove);
    this.#write(".uttt-comments", comments.join("\n"));
    this.#write(".uttt-note", note);
    const hint = note ? undefined : hints.at(-1);
    this.#write(".uttt-hint", hint ? `Hint ${hints.length} of ${HINT_STEPS}: ${hint}` : "");
  }

  /** @param {State} state */
  #showControls({ ply, played, turn, canUndo, hints, offer, opponents, opponent }) {
    this.#enable("undo", canUndo);
    this.#enable("hint", turn !== null);
    this.#enable("back", ply > 0);
    this.#enable("forward", ply < played);
    this.#write("[name=hint]", hints.length % HINT_STEPS ? "Next hint" : "Hint");
    this.#write("[name=reply]", `Let ${turn} move`);
    for (const name of ["resume", "restart", "reply"]) {
      const button = this.#find(`[name=${name}]`);
      if (name !== offer && button.matches(":focus")) this.#board.focus();
      button.hidden = name !== offer;
    }

    this.#slider.max = String(played);
    if (!this.#isDragging) this.#slider.value = String(ply);
    this.#slider.setAttribute("aria-valuetext", `move ${ply} of ${played}`);
    this.#write(".uttt-count", `${ply} / ${played}`);

    if (this.#menu.length !== opponents.length) {
      this.#menu.replaceChildren(...opponents.map((name) => new Option(name, name)));
    }
    this.#menu.value = opponent;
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
