// Painting one character in a cell. Lines and blocks are drawn, so that they join at any size.

/** @import { Colors, Pair } from "../engine/frame.js" */

const FAMILY = '"Yendor Mono", monospace';
/** The font's advance, and the height of its capitals, as parts of its size. */
const ADVANCE = 0.602;
const CAPITAL = 0.73;
const MOST_KEPT = 4000;

/** The arms of each single line: up, right, down, left. @type {Record<string, string>} */
const SINGLE = { "─": "rl", "│": "ud", "┌": "rd", "┐": "dl", "└": "ur", "┘": "ul" };
/** @type {Record<string, string>} */
const DOUBLE = { "═": "rl", "║": "ud", "╔": "rd", "╗": "dl", "╚": "ur", "╝": "ul", "╬": "urdl" };
/** @type {Record<string, number>} */
const SHADES = { "▒": 0.4 };

export function loadFonts() {
  // Any monospaced font will do if these cannot be had.
  return Promise.allSettled(
    ["", "bold"].map((bold) => document.fonts.load(`${bold} 1em ${FAMILY}`)),
  );
}

/** @param {number} color */
export const css = (color) => `#${color.toString(16).padStart(6, "0")}`;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export function penOf(canvas, settings) {
  const pen = canvas.getContext("2d", settings);
  if (!pen) throw new Error("this browser cannot draw");
  return pen;
}

/** @param {Pair} size */
export function blankPen([width, height]) {
  return penOf(Object.assign(document.createElement("canvas"), { width, height }));
}

/**
 * Fills or clears the arms that reach from the middle of a cell to its edges.
 * @param {(x: number, y: number, width: number, height: number) => void} rect
 * @param {Pair} size
 * @param {string} arms
 * @param {number} thick
 */
function reach(rect, [width, height], arms, thick) {
  const [x, y] = [Math.floor((width - thick) / 2), Math.floor((height - thick) / 2)];
  if (arms.includes("u")) rect(x, 0, thick, y + thick);
  if (arms.includes("d")) rect(x, y, thick, height);
  if (arms.includes("l")) rect(0, y, x + thick, thick);
  if (arms.includes("r")) rect(x, y, width, thick);
}

/**
 * @param {string} symbol
 * @param {Colors} colors
 * @param {Pair} size
 */
function draw(symbol, { fg, bold, underlined }, size) {
  const [pen, [width, height]] = [blankPen(size), size];
  const [fill, clear] = [pen.fillRect.bind(pen), pen.clearRect.bind(pen)];
  const thin = Math.max(1, Math.round(width / 10));
  pen.fillStyle = css(fg);
  if (symbol in SINGLE) {
    reach(fill, size, SINGLE[symbol], thin);
  } else if (symbol in DOUBLE) {
    const line = Math.max(1, Math.round(width / 7));
    reach(fill, size, DOUBLE[symbol], 3 * line);
    reach(clear, size, DOUBLE[symbol], line);
  } else if (symbol in SHADES) {
    pen.globalAlpha = SHADES[symbol];
    fill(0, 0, width, height);
  } else {
    const points = Math.min(width / ADVANCE, height * 0.86);
    pen.font = `${bold ? "bold" : ""} ${points}px ${FAMILY}`;
    pen.textAlign = "center";
    pen.fillText(symbol, width / 2, Math.round((height + points * CAPITAL) / 2), width);
  }
  if (underlined) fill(0, height - 3 * thin, width, thin);
  return pen.canvas;
}

/** @type {Map<string, HTMLCanvasElement>} */
const kept = new Map();

/**
 * The picture of a character, which is drawn once and then copied.
 * @param {string} symbol
 * @param {Colors} colors
 * @param {Pair} size
 */
export function glyphPicture(symbol, colors, size) {
  const key = `${symbol} ${colors.fg} ${colors.bold} ${colors.underlined} ${size[0]} ${size[1]}`;
  let picture = kept.get(key);
  if (!picture) {
    if (kept.size >= MOST_KEPT) kept.clear();
    kept.set(key, (picture = draw(symbol, colors, size)));
  }
  return picture;
}
