/** What the board draws over the library's picture, in the geometry that uttt_draw_svg() promises. */

/** @typedef {{x: number, y: number}} Point */

export const SIZE = 450;
export const CELL = 40;
const TILE = 150;
const MARGIN = 15;
const FRAME_REACH = 70;

/** @param {number} length */
export function percent(length) {
  return `${(100 * length) / SIZE}%`;
}

/** @param {number} line A row or a column. */
export function edge(line) {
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

/** @param {string} shapes */
export function layer(shapes) {
  return `<svg viewBox="0 0 ${SIZE} ${SIZE}">${shapes}</svg>`;
}

/**
 * @param {number} square
 * @param {"X" | "O" | null} [mark]
 */
export function sketch(square, mark) {
  const { x, y } = squareCentre(square);
  if (mark === "X") return `<path class="X" d="M${x - 10} ${y - 10}l20 20m0 -20l-20 20"/>`;
  return mark === "O" ? `<circle class="O" cx="${x}" cy="${y}" r="11"/>` : "";
}

/**
 * Show where a square sends the opponent.
 * @param {number} square
 * @param {number | "any"} target
 * @returns {{shapes: string, caption: Point & {width: number}}}
 */
export function destination(square, target) {
  const from = squareCentre(square);
  if (target === "any") {
    const centre = { x: SIZE / 2, y: SIZE / 2 };
    return {
      shapes: frame("line frame", centre, SIZE / 2 - 2.5),
      caption: { x: centre.x, y: from.y < centre.y ? TILE : 2 * TILE, width: SIZE - 2 * MARGIN },
    };
  }
  const to = boardCentre(target);
  // The caption takes the side of the frame that the arrow does not cross.
  const side = from.y < to.y ? 1 : -1;
  return {
    shapes: frame("halo", to, FRAME_REACH) + frame("line frame", to, FRAME_REACH) + arrow(from, to),
    caption: { x: to.x, y: to.y + side * (FRAME_REACH - 4), width: TILE },
  };
}

/**
 * Whether a square is in the upper half of the picture.
 * @param {number} square
 */
export function isHigh(square) {
  return squareCentre(square).y < SIZE / 2;
}
