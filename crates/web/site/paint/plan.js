// A small plan of the whole level, for a map that does not fit its window.

import { MAP } from "../engine/frame.js";
import { css } from "./glyphs.js";

/** @import { Box, MapView, Pair } from "../engine/frame.js" */

const EDGE = "#8886";
const HERO = "#e0a526";

/**
 * The corner of the window in which the plan hides least.
 * @param {MapView} map
 * @param {Box} window
 * @param {Pair} plan Its size.
 * @param {Pair} size That of a cell of the map.
 * @param {number} margin
 */
function clearestCorner({ cells, corner }, [left, top, width, height], plan, size, margin) {
  const corners = [top + margin, top + height - plan[1] - margin].flatMap((y) =>
    [left + width - plan[0] - margin, left + margin].map((x) => [x, y]),
  );
  /** @type {(cell: number, start: number, axis: number) => boolean} */
  const overlaps = (cell, start, axis) => {
    const offset = corner[axis] + cell * size[axis] - start;
    return offset > -size[axis] && offset < plan[axis];
  };
  const hidden = corners.map(
    ([x, y]) => cells.filter((cell) => overlaps(cell.x, x, 0) && overlaps(cell.y, y, 1)).length,
  );
  return corners[hidden.indexOf(Math.min(...hidden))];
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {MapView} map
 * @param {Box} window
 * @param {{ glyph: Pair, size: Pair, backdrop: string }} style
 */
export function paintPlan(pen, map, window, { glyph, size, backdrop }) {
  const across = Math.max(1, Math.round(glyph[0] / 6));
  const down = Math.round(across * 1.4);
  const [wide, tall] = [MAP.columns * across, MAP.rows * down];
  const [x, y] = clearestCorner(map, window, [wide, tall], size, glyph[0] >> 1);
  pen.globalAlpha = 0.85;
  pen.fillStyle = backdrop;
  pen.fillRect(x, y, wide, tall);
  pen.strokeStyle = EDGE;
  pen.lineWidth = 1;
  pen.strokeRect(x - 0.5, y - 0.5, wide + 1, tall + 1);
  for (const cell of map.cells) {
    pen.globalAlpha = cell.colors.bold ? 1 : 0.5;
    pen.fillStyle = css(cell.colors.fg);
    pen.fillRect(x + cell.x * across, y + (cell.y - 1) * down, across, down);
  }
  const [column, row] = map.focus;
  pen.globalAlpha = 1;
  pen.fillStyle = HERO;
  pen.fillRect(x + (column - 0.5) * across, y + (row - 1.5) * down, 2 * across, 2 * down);
}
