// The pictures of the tile view, for the map and for the style sheet.

import { tileAtlas, tileSize } from "../yendor.js";
import { blankPen } from "./glyphs.js";

/** The pixels on a picture's side, once they are loaded. */
export let TILE_SIZE = 0;
/** All of them, each under the one before. @type {HTMLCanvasElement} */
let atlas;
/** At the size in use, since copying is quicker than scaling. @type {HTMLCanvasElement[]} */
const enlarged = [];

export function loadTiles() {
  TILE_SIZE = tileSize();
  const image = new ImageData(new Uint8ClampedArray(tileAtlas()), TILE_SIZE);
  const pen = blankPen([image.width, image.height]);
  pen.putImageData(image, 0, 0);
  atlas = pen.canvas;
  const sheet = document.styleSheets[0];
  sheet.insertRule(`.tile { background-image: url(${atlas.toDataURL()}) }`, sheet.cssRules.length);
}

/**
 * @param {number} tile
 * @param {number} size
 */
export function tilePicture(tile, size) {
  if (enlarged[tile]?.width !== size) {
    const pen = blankPen([size, size]);
    pen.imageSmoothingEnabled = size < TILE_SIZE;
    pen.drawImage(atlas, 0, tile * TILE_SIZE, TILE_SIZE, TILE_SIZE, 0, 0, size, size);
    enlarged[tile] = pen.canvas;
  }
  return enlarged[tile];
}
