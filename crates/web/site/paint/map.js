// The layer of the map, in letters or in tiles, with a small plan of it if it does not fit.

import { tileAtlas, tileSize } from "../yendor.js";
import { blankPen, css, glyphPicture, penOf } from "./glyphs.js";
import { paintPlan } from "./plan.js";

/** @import { Box, Colors, MapCell, MapView, Pair, Viewport } from "../engine/frame.js" */

/** Tiles are drawn for the dark, whatever the theme. */
const DARKNESS = "#0e0e14";
const CURSOR = "#e0a526";
/** How bright a tile is out of sight, and at the far end of sight. */
const LIGHT = { remembered: 0.6, far: 0.85, reach: 9 };

/** @param {MapCell} cell @param {Pair} focus */
function brightness({ x, y, seen }, focus) {
  const distance = Math.hypot(x - focus[0], y - focus[1]);
  return seen
    ? Math.max(LIGHT.far, 1 - ((1 - LIGHT.far) * distance) / LIGHT.reach)
    : LIGHT.remembered;
}

export class MapLayer {
  #pen;
  #atlas;
  #side = tileSize();
  /** Tiles at the size in use, since copying is quicker than scaling. @type {HTMLCanvasElement[]} */
  #enlarged = [];

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#pen = penOf(canvas, { alpha: false });
    const image = new ImageData(new Uint8ClampedArray(tileAtlas()), this.#side);
    this.#atlas = blankPen([image.width, image.height]);
    this.#atlas.putImageData(image, 0, 0);
  }

  /**
   * @param {MapView | null} map
   * @param {Colors} plain The theme's own colours.
   * @param {Viewport} viewport
   */
  paint(map, plain, { glyph, cell: size }) {
    const pen = this.#pen;
    // The text covers all but the map's window.
    if (!map) return;
    const window = /** @type {Box} */ (map.window.map((cells, index) => cells * glyph[index % 2]));
    /** @type {(x: number, y: number) => Box} */
    const boxOf = (x, y) => [map.corner[0] + x * size[0], map.corner[1] + y * size[1], ...size];

    pen.save();
    pen.beginPath();
    pen.rect(...window);
    pen.clip();
    const backdrop = map.tiles ? DARKNESS : css(plain.bg);
    pen.fillStyle = backdrop;
    pen.fillRect(...window);
    let cropped = false;
    for (const cell of map.cells) {
      const box = boxOf(cell.x, cell.y);
      const [left, top] = [box[0] - window[0], box[1] - window[1]];
      if (left <= -size[0] || left >= window[2] || top <= -size[1] || top >= window[3]) {
        cropped = true;
      } else {
        this.#paintCell(cell, box, plain, map.tiles ? brightness(cell, map.focus) : 1);
      }
    }
    if (map.cursor) this.#paintCursor(boxOf(...map.cursor));
    if (cropped) paintPlan(pen, map, window, { glyph, size, backdrop });
    pen.restore();
  }

  /**
   * @param {MapCell} cell
   * @param {Box} box
   * @param {Colors} plain
   * @param {number} light
   */
  #paintCell({ glyph, colors, ground, tile, badge }, box, plain, light) {
    const [pen, side] = [this.#pen, this.#side];
    const marked = colors.bg !== plain.bg;
    /** @param {number} tile */
    const stamp = (tile) => pen.drawImage(this.#enlarge(tile, box[2]), box[0], box[1]);
    pen.globalAlpha = light;
    if (ground !== undefined) stamp(ground);
    // What lies on the ground must catch the eye, even out of sight.
    if (ground !== undefined || tile === undefined || marked) pen.globalAlpha = 1;
    if (marked && tile === undefined) {
      pen.fillStyle = css(colors.bg);
      pen.fillRect(...box);
    }
    if (tile === undefined)
      pen.drawImage(glyphPicture(glyph, colors, [box[2], box[3]]), box[0], box[1]);
    else stamp(tile);
    if (badge !== undefined) stamp(badge);
    pen.globalAlpha = 1;
    if (marked && tile !== undefined) {
      pen.fillStyle = css(colors.bg);
      const pixel = box[3] / side;
      pen.fillRect(box[0], box[1] + box[3] - pixel, box[2], pixel);
    }
  }

  /**
   * @param {number} tile
   * @param {number} size
   */
  #enlarge(tile, size) {
    if (this.#enlarged[tile]?.width !== size) {
      const [pen, side] = [blankPen([size, size]), this.#side];
      pen.imageSmoothingEnabled = false;
      pen.drawImage(this.#atlas.canvas, 0, tile * side, side, side, 0, 0, size, size);
      this.#enlarged[tile] = pen.canvas;
    }
    return this.#enlarged[tile];
  }

  /** @param {Box} box */
  #paintCursor([left, top, width, height]) {
    const pen = this.#pen;
    const thick = (pen.lineWidth = Math.max(1, Math.round(height / 16)));
    pen.strokeStyle = CURSOR;
    pen.strokeRect(left + thick / 2, top + thick / 2, width - thick, height - thick);
  }
}
