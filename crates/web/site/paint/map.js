// Painting the map, in letters or in tiles.

import { css, glyphPicture, penOf } from "./glyphs.js";
import { tilePicture } from "./tiles.js";

/** @import { MapCell, MapView, Pair } from "../engine/frame.js" */
/** @typedef {[number, number, number, number]} Box Left, top, width and height. */

const CURSOR = "#e0a526";
const LINE_OF_FIRE = "#e0a52655";
/** How bright a tile is out of sight, at the far end of sight, and under something that must stand out. */
const LIGHT = { remembered: 0.6, far: 0.85, shadow: 0.55, reach: 9 };

/** @param {MapCell} cell @param {Pair} hero */
function brightness({ at, seen }, hero) {
  const distance = Math.hypot(at[0] - hero[0], at[1] - hero[1]);
  return seen
    ? Math.max(LIGHT.far, 1 - ((1 - LIGHT.far) * distance) / LIGHT.reach)
    : LIGHT.remembered;
}

export class MapLayer {
  #pen;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#pen = penOf(canvas, { alpha: false });
  }

  /**
   * @param {MapView} map
   * @param {{ window: Pair, corner: Pair, size: Pair, cursor?: Pair }} view In device pixels.
   */
  paint(map, { window: [width, height], corner, size, cursor }) {
    const pen = this.#pen;
    if (pen.canvas.width !== width || pen.canvas.height !== height) {
      Object.assign(pen.canvas, { width, height });
    }
    /** @type {(cell: Pair) => Box} */
    const boxOf = ([x, y]) => [corner[0] + x * size[0], corner[1] + y * size[1], ...size];

    pen.fillStyle = css(map.colors.bg);
    pen.fillRect(0, 0, width, height);
    for (const cell of map.cells) {
      const box = boxOf(cell.at);
      if (box[0] > -size[0] && box[0] < width && box[1] > -size[1] && box[1] < height) {
        this.#paintCell(cell, box, map);
      }
    }
    if (cursor) this.#paintCursor(boxOf(cursor));
  }

  /**
   * @param {MapCell} cell
   * @param {Box} box
   * @param {MapView} map
   */
  #paintCell(cell, box, map) {
    const pen = this.#pen;
    const { glyph, colors, ground, tile, badge } = cell.figure;
    const [left, top, width, height] = box;
    const marked = colors.bg !== map.colors.bg;
    /** @param {number} tile */
    const stamp = (tile) => pen.drawImage(tilePicture(tile, width), left, top);
    pen.globalAlpha = map.tiles ? brightness(cell, map.hero) : 1;
    if (ground !== undefined) {
      pen.globalAlpha *= LIGHT.shadow;
      stamp(ground);
    }
    // What lies on the ground must catch the eye, even out of sight.
    if (ground !== undefined || tile === undefined || marked) pen.globalAlpha = 1;
    if (marked && tile === undefined) this.#fill(css(colors.bg), box);
    if (tile === undefined) pen.drawImage(glyphPicture(glyph, colors, [width, height]), left, top);
    else stamp(tile);
    if (badge !== undefined) stamp(badge);
    pen.globalAlpha = 1;
    if (marked && tile !== undefined) {
      const thick = Math.ceil(height / 12);
      this.#fill(css(colors.bg), [left, top + height - thick, width, thick]);
    }
    if (cell.aimed) this.#fill(LINE_OF_FIRE, box);
  }

  /**
   * @param {string} color
   * @param {Box} box
   */
  #fill(color, box) {
    this.#pen.fillStyle = color;
    this.#pen.fillRect(...box);
  }

  /** @param {Box} box */
  #paintCursor([left, top, width, height]) {
    const pen = this.#pen;
    const thick = (pen.lineWidth = Math.max(1, Math.round(height / 16)));
    pen.strokeStyle = CURSOR;
    pen.strokeRect(left + thick / 2, top + thick / 2, width - thick, height - thick);
  }
}
