/** Shows what the server sends, and sends it what is pressed. It decides nothing. */

const RELOAD = 4000;
const GIVE_UP = 4001;
const PING_MS = 5000;
const RETRY_MS = 1000;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const board = /** @type {(HTMLElement & {view: unknown}) | null} */ (
  document.querySelector("uttt-board")
);
const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));

/** @type {Record<string, string>} */
const regions = {};
/** @type {WeakMap<Element, string>} */
const filled = new WeakMap();
/** @type {WeakMap<Element, number>} */
const flagFalls = new WeakMap();
/** @type {WebSocket | null} */
let socket = null;
/** @type {Record<string, string> | null} What a tap on the board sends. */
let tap = null;
/** @type {{message: Record<string, unknown>, form?: HTMLFormElement | null} | null} */
let unanswered = null;
let messagesSent = 0;
let isSilent = false;

/**
 * Replace a region, and keep the focus and any unfolded part.
 * @param {HTMLElement} element
 * @param {string} html
 */
function fill(element, html) {
  const focused = element.querySelector("button:focus")?.getAttribute("value");
  const open = [...element.querySelectorAll("[data-key][open]")];
  element.innerHTML = html;
  filled.set(element, html);
  for (const part of open) {
    element
      .querySelector(`[data-key="${part.getAttribute("data-key")}"]`)
      ?.setAttribute("open", "");
  }
  if (focused) [...element.querySelectorAll("button")].find((it) => it.value === focused)?.focus();
}

function showClocks() {
  for (const clock of document.querySelectorAll("[data-seconds]")) {
    const given = Number(clock.getAttribute("data-seconds"));
    const falls = flagFalls.get(clock) ?? performance.now() + 1000 * given;
    flagFalls.set(clock, falls);
    const left = clock.hasAttribute("data-runs") ? (falls - performance.now()) / 1000 : given;
    const seconds = Math.max(0, Math.ceil(left));
    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }
}

/** Choose the columns that give the boards of the wall the most room on one screen. */
function arrangeWall() {
  const wall = document.getElementById("wall");
  if (!wall) return;
  const count = wall.querySelectorAll("a").length;
  const rem = Number.parseFloat(getComputedStyle(wall).fontSize);
  const height = innerHeight - wall.offsetTop - rem;
  let best = 8 * rem;
  for (let columns = 1; columns <= count; columns++) {
    const tall = height / Math.ceil(count / columns) - 3.2 * rem;
    best = Math.max(best, Math.min(tall, wall.clientWidth / columns - 0.6 * rem));
  }
  wall.style.setProperty("--board", count ? `${Math.floor(best)}px` : "100%");
}

/** @param {MessageEvent<string>} event */
function receive(event) {
  const news = JSON.parse(event.data);
  if (news.language !== document.documentElement.lang) return location.reload();
  isSilent = false;
  byId("offline").hidden = true;
  if (news.tap?.game && news.tap.game !== tap?.game) dialog.close();
  if (JSON.stringify(news.tap) !== JSON.stringify(tap)) byId("refusal").textContent = "";
  tap = news.tap;
  for (const part of document.querySelectorAll("[data-modes]")) {
    part.toggleAttribute(
      "hidden",
      !part.getAttribute("data-modes")?.split(" ").includes(news.mode),
    );
  }
  // One region may hold the places of others, which come after it.
  for (const [id, html] of Object.entries(Object.assign(regions, news.regions))) {
    const element = document.getElementById(id);
    if (element && filled.get(element) !== html) fill(element, html);
  }
  if (board && "view" in news) {
    board.view = news.view;
    board.hidden = !news.view;
  }
  if (unanswered && news.done === unanswered.message.number) {
    const form = news.refusal ? null : unanswered.form;
    byId("refusal").textContent = news.refusal;
    unanswered = null;
    if (form?.hasAttribute("data-resets")) form.reset();
    if (form?.hasAttribute("data-reloads")) location.reload();
  }
  showClocks();
  arrangeWall();
}

/** @param {object} message */
function transmit(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/**
 * One thing at a time, so that a double click does it once.
 * @param {Record<string, unknown>} fields
 * @param {HTMLFormElement | null} [form]
 */
function send(fields, form) {
  if (unanswered) return;
  unanswered = { message: { ...fields, number: ++messagesSent }, form };
  transmit(unanswered.message);
}

function connect() {
  socket?.close();
  const own = new WebSocket(location.href.replace(/^http/, "ws").replace(/#.*/, ""));
  socket = own;
  isSilent = false;
  own.onopen = () => {
    // The server knows a move that it has had before. Anything else might be done twice.
    if (unanswered && "square" in unanswered.message) transmit(unanswered.message);
    else unanswered = null;
  };
  own.onmessage = (event) => socket === own && receive(event);
  own.onclose = ({ code }) => {
    if (socket !== own) return;
    if (code === RELOAD) return location.reload();
    socket = null;
    byId(code === GIVE_UP ? "crowded" : "offline").hidden = false;
    if (code !== GIVE_UP) setTimeout(() => socket ?? connect(), RETRY_MS * (1 + Math.random()));
  };
}

/** After a sleep or a change of network, a connection can be dead without having closed. */
function checkConnection() {
  if (!socket) return;
  if (isSilent) {
    byId("offline").hidden = false;
    connect();
  } else {
    isSilent = true;
    transmit({ act: "ping" });
  }
}

/** @param {Event} event */
function onSquare(event) {
  if (!tap) return;
  event.preventDefault();
  const { move, square } = /** @type {CustomEvent} */ (event).detail;
  send({ ...tap, square: String(move ?? square) });
}

/** @param {string} src */
function showReview(src) {
  const frame = /** @type {HTMLIFrameElement} */ (dialog.querySelector("iframe"));
  const waiting = byId("reviewing");
  const onload = () => waiting.toggleAttribute("hidden", true);
  waiting.hidden = false;
  // A new frame neither shows the last review meanwhile, nor adds a step for Back.
  frame.replaceWith(Object.assign(frame.cloneNode(), { src, onload }));
  dialog.showModal();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (button?.dataset.review) {
    showReview(button.dataset.review);
  } else if (button?.value) {
    event.preventDefault();
    const { form, dataset, value } = button;
    if (event.detail > 1 || form?.reportValidity() === false) return;
    if (dataset.confirm && !confirm(dataset.confirm)) return;
    const fields = [...(form ? new FormData(form) : []), ...new URLSearchParams(value)];
    send(Object.fromEntries(fields), form);
  } else if (event.target === byId("refusal")) {
    byId("refusal").textContent = "";
  }
}

board?.addEventListener("move", onSquare);
board?.addEventListener("refusal", onSquare);
addEventListener("click", onClick);
addEventListener("resize", arrangeWall);
addEventListener("online", () => byId("crowded").hidden && connect());
document.addEventListener("visibilitychange", () => document.hidden || checkConnection());
setInterval(checkConnection, PING_MS);
setInterval(showClocks, 200);
connect();
