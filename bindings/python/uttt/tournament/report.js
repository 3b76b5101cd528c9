// Lists the report's games and replays them. All that the rules decide comes with the data.
"use strict";

const GAMES_AT_ONCE = 100;
const MILLISECONDS_A_MOVE = 500;
const RESULTS = { X: "1–0", O: "0–1", draw: "½–½", ongoing: "0–0" };

const byId = (id) => document.getElementById(id);
const { bots, texts, squares, zero, games: rows } = JSON.parse(byId("data").textContent);
const unpack = (text, index) => text.charCodeAt(index) - zero;

const games = rows
  .map(([x, o, round, result, opening, fault, ending, output, moves, playable, decided, line]) => (
    { x, o, round, result, opening, fault, ending, output, moves, playable, decided, line }))
  .sort((a, b) => a.round - b.round || a.x - b.x || a.o - b.o);

// The board

const tileCentre = (board) => [75 + 150 * (board % 3), 75 + 150 * Math.floor(board / 3)];
const squareCentre = (square) =>
  [square % 9, Math.floor(square / 9)].map((place) => 35 + 40 * place + 30 * Math.floor(place / 3));
const sideOf = (ply) => (ply % 2 ? "X" : "O");

function draw(tag, style, attributes) {
  const shape = document.createElementNS(byId("board").namespaceURI, tag);
  for (const [name, value] of Object.entries({ class: style, ...attributes })) {
    shape.setAttribute(name, value);
  }
  byId("board").append(shape);
}

function drawTile(style, [x, y], reach) {
  draw("rect", style, { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach, rx: 8 });
}

function drawGrid(style, [x, y], pitch, reach) {
  const lines = [-pitch / 2, pitch / 2].map(
    (offset) => `M${x + offset} ${y - reach}v${2 * reach}M${x - reach} ${y + offset}h${2 * reach}`);
  draw("path", style, { d: lines.join("") });
}

function drawMark(style, mark, [x, y], r) {
  const outlines = {
    X: `M${x - r} ${y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`,
    O: `M${x - r - 1} ${y}a1 1 0 0 0 ${2 * r + 2} 0a1 1 0 0 0 ${-2 * r - 2} 0`,
    tied: `M${x + 0.7 * r} ${y - 0.7 * r}a${r} ${r} 0 1 0 0 ${1.4 * r}`,
  };
  draw("path", `${style} ${mark}`, { d: outlines[mark] });
}

function drawPosition(game, ply) {
  const playable = 32 * unpack(game.playable, 2 * ply) + unpack(game.playable, 2 * ply + 1);
  const isPlayable = (board) => (playable >> board) & 1;
  const centreOfMove = (number) => squareCentre(unpack(game.moves, number - 1));
  const decided = game.decided.filter(([since]) => since <= ply);

  byId("board").replaceChildren();
  for (let board = 0; board < 9; board++) {
    if (isPlayable(board)) drawTile("playable", tileCentre(board), 66);
    drawGrid("small-grid", tileCentre(board), 40, 58);
  }
  for (let number = 1; number < ply; number++) {
    drawMark("mark", sideOf(number), centreOfMove(number), 11);
  }
  for (const [, board] of decided) {
    if (!isPlayable(board)) drawTile("cover", tileCentre(board), 66);
  }
  drawGrid("large-grid", tileCentre(4), 150, 217);
  if (ply === game.moves.length && game.line.length) {
    draw("path", "line", { d: `M${game.line.map(tileCentre).join("L")}` });
  }
  for (const [, board, owner] of decided) {
    drawMark(isPlayable(board) ? "large behind-play" : "large", owner, tileCentre(board), 45);
  }
  if (ply) {
    drawTile(`last-tile ${sideOf(ply)}`, centreOfMove(ply), 19);
    drawMark("last-mark", sideOf(ply), centreOfMove(ply), 10);
  }
}

// The replay

let shown = null;
let timer = null;

function caption(game, ply) {
  if (!ply) return game.moves.length ? "The start." : texts[game.ending];
  const move = `${sideOf(ply)} plays ${squares[unpack(game.moves, ply - 1)]}`;
  const sentence = `Move ${ply}: ${move}${ply <= game.opening ? ", as the opening sets" : ""}.`;
  return ply === game.moves.length ? `${sentence} ${texts[game.ending]}` : sentence;
}

function goTo(wanted) {
  const last = shown.moves.length;
  const ply = Math.max(0, Math.min(wanted, last));
  byId("ply").value = ply;
  byId("caption").textContent = caption(shown, ply);
  drawPosition(shown, ply);
  if (ply === last) pause();
}

const step = (moves) => goTo(byId("ply").valueAsNumber + moves);

function pause() {
  clearInterval(timer);
  timer = null;
  byId("play").textContent = "Play";
}

function play() {
  timer = setInterval(() => step(1), MILLISECONDS_A_MOVE);
  byId("play").textContent = "Pause";
  if (byId("ply").valueAsNumber === shown.moves.length) goTo(0);
}

function show(game, row) {
  shown = game;
  byId("list").querySelector("[aria-current]")?.removeAttribute("aria-current");
  row.setAttribute("aria-current", "true");
  byId("x-name").textContent = bots[game.x];
  byId("o-name").textContent = bots[game.o];
  byId("output").textContent = texts[game.output];
  byId("ply").max = game.moves.length;
  goTo(game.moves.length);
}

// The list

let matching = [];

function addRow(game) {
  const row = byId("list").insertRow();
  const result = RESULTS[game.result] + (game.fault && ` (${game.fault})`);
  for (const text of [game.round, bots[game.x], bots[game.o], result, game.moves.length]) {
    row.insertCell().textContent = text;
  }
  row.cells[{ X: 1, O: 2 }[game.result]]?.classList.add("winner");
  row.tabIndex = 0;
  row.onclick = row.onfocus = () => show(game, row);
}

function listMore() {
  const listed = byId("list").rows.length;
  matching.slice(listed, listed + GAMES_AT_ONCE).forEach(addRow);
  byId("more").hidden = listed + GAMES_AT_ONCE >= matching.length;
}

function listGames() {
  const wanted = [byId("bot").value, byId("opponent").value].filter(Boolean).map(Number);
  const onlyForfeits = byId("only-forfeits").checked;
  matching = games.filter((game) =>
    (game.fault || !onlyForfeits) && wanted.every((bot) => bot === game.x || bot === game.o));
  const count = matching.length;
  byId("count").textContent = `${count.toLocaleString("en")} game${count === 1 ? "" : "s"}`;
  byId("list").replaceChildren();
  byId("listing").scrollTop = 0;
  byId("replay").hidden = !count;
  listMore();
  if (count) show(matching[0], byId("list").rows[0]);
  else pause();
}

for (const id of ["bot", "opponent"]) {
  byId(id).append(...bots.map((name, place) => new Option(name, place)));
}
for (const id of ["bot", "opponent", "only-forfeits"]) byId(id).onchange = listGames;
byId("more").onclick = listMore;
byId("back").onclick = () => step(-1);
byId("forward").onclick = () => step(1);
byId("ply").oninput = () => step(0);
byId("play").onclick = () => (timer ? pause() : play());

byId("games").onkeydown = (event) => {
  const moves = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const neighbour = { ArrowUp: "previousSibling", ArrowDown: "nextSibling" }[event.key];
  if (event.target.matches("input, select") || event.altKey || !shown) return;
  if (moves) step(moves);
  else if (neighbour && event.target.matches("tr")) event.target[neighbour]?.focus();
  else return;
  event.preventDefault();
};

document.onclick = (event) => {
  const link = event.target.closest("[data-bot]");
  if (!link) return;
  byId("bot").value = link.dataset.bot;
  byId("opponent").value = link.dataset.opponent ?? "";
  byId("only-forfeits").checked = false;
  listGames();
};

listGames();
