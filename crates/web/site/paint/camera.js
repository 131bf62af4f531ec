// How large the map's cells are, and which of them are in view. Sizes are in device pixels, and
// every cell is a whole number of them, so that nothing is blurred.

import { MAP } from "../engine/frame.js";

/** @import { MapView, Pair } from "../engine/frame.js" */
/** @typedef {{ least: number, most: number }} Range */

/** In CSS pixels: the side of a tile, and the width of a letter. */
const TILE = { floor: 20, least: 32, most: 48, ceiling: 96 };
const LETTER = { floor: 8, least: 9, scrolling: 16, ceiling: 48 };
/** A letter's height over its width. */
const TALL = 1.9;
/**
 * The cells that are kept in view round the hero and beyond what is known; and at the least, across
 * and down, round him and a foe.
 */
const MARGIN = { hero: 4, known: 1, fight: [2.25, 3] };
/** How far from the middle of the window he may be, as a part of it, to show more of the rest. */
const OFF_CENTER = 0.2;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * The width of a cell before any zoom, in CSS pixels. Letters show a whole level if they can.
 * @param {Pair} window In CSS pixels.
 * @param {boolean} tiles
 */
function usualWidth([width, height], tiles) {
  if (tiles) return clamp(height / MAP.rows, TILE.least, TILE.most);
  const fitting = Math.min(width / MAP.columns, height / MAP.rows / TALL);
  return fitting >= LETTER.least ? fitting : LETTER.scrolling;
}

/**
 * The zoom, held to what can be read.
 * @param {number} zoom
 * @param {Pair} window In CSS pixels.
 * @param {boolean} tiles
 */
export function readableZoom(zoom, window, tiles) {
  const { floor, ceiling } = tiles ? TILE : LETTER;
  const usual = usualWidth(window, tiles);
  return clamp(zoom, floor / usual, ceiling / usual);
}

/**
 * A tile's side is a whole multiple of its picture's.
 * @param {number} zoom
 * @param {Pair} window In CSS pixels.
 * @param {number | undefined} picture None for letters.
 * @returns {Pair}
 */
export function cellSize(zoom, window, picture) {
  const tiles = picture !== undefined;
  const width = usualWidth(window, tiles) * readableZoom(zoom, window, tiles) * devicePixelRatio;
  if (!tiles) return [Math.floor(width) || 1, Math.floor(width * TALL) || 1];
  const fewest = Math.ceil((TILE.floor * devicePixelRatio) / picture);
  const side = Math.max(Math.round(width / picture), fewest) * picture;
  return [side, side];
}

/**
 * The edges of what is worth showing along an axis, in cells.
 * @param {MapView} map
 * @param {number} axis
 * @returns {Range}
 */
export function knownRange({ cells, hero }, axis) {
  let [least, most] = [hero[axis] - MARGIN.hero, hero[axis] + MARGIN.hero];
  for (const { at } of cells) {
    least = Math.min(least, at[axis] - MARGIN.known);
    most = Math.max(most, at[axis] + MARGIN.known);
  }
  return { least, most: most + 1 };
}

/**
 * The point of the map, in cells, that is in the middle of the window along an axis. Whatever fits
 * is shown whole and stays still.
 * @param {MapView} map
 * @param {number} axis
 * @param {number} span The cells that the window holds.
 */
export function restingMiddle(map, axis, span) {
  const [first, count] = axis === 0 ? [0, MAP.columns] : [MAP.top, MAP.rows];
  if (span >= count && !map.tiles) return first + count / 2;
  const { least, most } = knownRange(map, axis);
  if (span >= most - least) return (least + most) / 2;
  const hero = map.hero[axis] + 0.5;
  const filling = clamp(hero, least + span / 2, most - span / 2);
  const middle = clamp(filling, hero - span * OFF_CENTER, hero + span * OFF_CENTER);
  if (!map.foe) return middle;
  // The nearest foe is brought into view, as far as the hero can stay in it.
  const reach = Math.max(span / 2 - MARGIN.fight[axis], 0);
  const foe = map.foe[axis] + 0.5;
  return clamp(clamp(middle, foe - reach, foe + reach), hero - reach, hero + reach);
}
