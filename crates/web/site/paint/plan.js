// A small plan of the whole level, with a pixel for each cell.

import { MAP } from "../engine/frame.js";
import { penOf } from "./glyphs.js";

const HERO = 0xffd95a;
/** Ground is fainter than what lies on it. */
const GROUND_OPACITY = 150;

/**
 * @param {HTMLElement} holder It has the canvas.
 * @param {import("../engine/frame.js").MapView} map
 */
export function paintPlan(holder, { cells, hero }) {
  const canvas = holder.querySelector("canvas");
  if (!canvas) return;
  const image = new ImageData(MAP.columns, MAP.rows);
  /** @type {(cell: number[], color: number, opacity: number) => void} */
  const dot = ([x, y], color, opacity) => {
    const row = y - MAP.top;
    if (x < 0 || x >= MAP.columns || row < 0 || row >= MAP.rows) return;
    const pixel = [color >> 16, (color >> 8) & 255, color & 255, opacity];
    image.data.set(pixel, 4 * (row * MAP.columns + x));
  };
  for (const { at, figure } of cells) {
    dot(at, figure.colors.fg, figure.colors.bold ? 255 : GROUND_OPACITY);
  }
  // One pixel would be lost among the rest.
  for (const way of [-1, 0, 1]) {
    dot([hero[0] + way, hero[1]], HERO, 255);
    dot([hero[0], hero[1] + way], HERO, 255);
  }
  // It is only ever written whole, which is quicker without the GPU's queue.
  penOf(canvas, { willReadFrequently: true }).putImageData(image, 0, 0);
}
