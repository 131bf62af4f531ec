// How large things are. Every cell is a whole number of device pixels, so nothing is blurred.

import { MAP } from "../engine/frame.js";

/** @import { Pair } from "../engine/frame.js" */

/** The least that the game can be played in. */
const LEAST = { columns: 40, rows: 12 };
/** The rows that hold a whole map and its status; and a few messages too. */
const ROWS = { whole: 24, ample: 31 };
/** The columns that hold a whole map and a side panel: well, barely, and at most. */
const PANEL = { ample: 118, least: 102, most: 140 };
/** A cell's width over its height. */
const SHAPE = { narrowest: 0.44, usual: 0.48, widest: 0.6 };
/** In CSS pixels: the smallest cell that reads well, a row for a finger, and a phone's width. */
const LEGIBLE = { width: 8.5, height: 17 };
const FINGER = 25;
const PHONE = 500;

/** @param {Pair} size In CSS pixels. */
function textWidth([width, height]) {
  if (width < PHONE) return Math.min(LEGIBLE.width, width / LEAST.columns);
  const wanted = Math.max(LEGIBLE.width, (height / ROWS.ample) * SHAPE.usual);
  // Smaller letters are worth it if they bring in the panel, or the whole map.
  const narrowed = [PANEL.ample, PANEL.least, MAP.columns]
    .map((columns) => width / columns)
    .find((narrow) => narrow >= Math.max(LEGIBLE.width, wanted * 0.75));
  const chosen = Math.min(wanted, narrowed ?? width / LEAST.columns);
  return Math.max(chosen, width / PANEL.most);
}

/**
 * The size of a cell of text, and how many fit.
 * @param {Pair} size The stage, in device pixels.
 * @param {number} density Device pixels to a CSS pixel.
 * @param {boolean} touch Whether rows should be tall enough for a finger.
 * @returns {{ glyph: Pair, grid: Pair }}
 */
export function fitText(size, density, touch) {
  const [width, height] = size.map((pixels) => pixels / density);
  const across = textWidth([width, height]);
  const filling = Math.min(across / SHAPE.narrowest, height / ROWS.ample);
  const wanted = Math.max(across / SHAPE.usual, filling, touch ? FINGER : 0);
  // Rows give way to show a whole map while they stay legible, and to show anything at all.
  const down = Math.min(wanted, Math.max(height / ROWS.whole, LEGIBLE.height), height / LEAST.rows);
  /** @param {number} length */
  const whole = (length) => Math.floor(length * density) || 1;
  /** @type {Pair} */
  const glyph = [whole(Math.min(across, down * SHAPE.widest)), whole(down)];
  return { glyph, grid: [Math.floor(size[0] / glyph[0]), Math.floor(size[1] / glyph[1])] };
}

/**
 * The size of a cell of the map in letters: that of the text, but wider where it must scroll anyway.
 * @param {{ glyph: Pair, grid: Pair }} text
 * @param {number} zoom
 * @returns {Pair}
 */
export function fitLetters({ glyph, grid }, zoom) {
  const across = grid[0] < MAP.columns * 0.7 ? glyph[1] * SHAPE.widest : glyph[0];
  return [Math.round(across * zoom) || 1, Math.round(glyph[1] * zoom) || 1];
}

/**
 * The size of a tile: a whole multiple of its picture.
 * @param {{ glyph: Pair }} text
 * @param {number} zoom
 * @param {number} picture
 * @returns {Pair}
 */
export function fitTiles({ glyph }, zoom, picture) {
  const side = (Math.round((glyph[1] * 1.05 * zoom) / picture) || 1) * picture;
  return [side, side];
}
