// What the WebAssembly hands over to be shown. `src/frame` has the same types.

/**
 * @typedef {[number, number]} Pair
 * @typedef {[number, number, number, number]} Box Left, top, width and height.
 *
 * @typedef {object} Colors Each is 0xRRGGBB.
 * @property {number} fg
 * @property {number} bg
 * @property {boolean} bold
 * @property {boolean} [underlined]
 *
 * @typedef {object} Run Cells of text in one style. The map shows where there are none.
 * @property {number} x
 * @property {Colors} colors
 * @property {string[]} symbols One for each cell. A wide one is followed by an empty one.
 *
 * @typedef {object} MapCell
 * @property {number} x
 * @property {number} y
 * @property {string} glyph
 * @property {Colors} colors
 * @property {boolean} seen Whether it is in sight now.
 * @property {number} [ground] The tile beneath.
 * @property {number} [tile] The tile in place of the glyph.
 * @property {number} [badge] A tile on top of that.
 *
 * @typedef {object} MapView
 * @property {Box} window The cells of text that it lies behind.
 * @property {Pair} corner The pixel at which its column 0, row 0 begins.
 * @property {Pair} pan
 * @property {Pair} focus
 * @property {Pair | null} cursor
 * @property {boolean} tiles
 * @property {MapCell[]} cells
 *
 * @typedef {object} Frame
 * @property {Colors} colors
 * @property {Viewport} viewport What it was drawn for.
 * @property {Run[][]} rows
 * @property {MapView | null} map
 * @property {Pair | null} caret
 * @property {"playing" | "answering" | "reading" | "listing" | "typing"} stance
 * @property {string[]} replies
 * @property {string[]} speech
 * @property {string | null} cue
 * @property {"untouched" | "played" | "deep"} stake How much there is to lose of the game.
 *
 * @typedef {object} Viewport Sizes are in device pixels.
 * @property {Pair} grid
 * @property {Pair} glyph
 * @property {Pair} cell
 * @property {Pair} pan
 * @property {boolean} tiles
 * @property {boolean} touch
 *
 * @typedef {object} NamedBytes
 * @property {string} name
 * @property {Uint8Array} [bytes] None if the file has been removed, or is not being loaded.
 */

/** The columns and rows of a map. */
export const MAP = { columns: 80, rows: 22 };

/**
 * Copies a file out of the WebAssembly's memory.
 * @param {import("../yendor.js").Parcel} parcel
 * @returns {NamedBytes}
 */
export function unwrap(parcel) {
  const { name, bytes } = parcel;
  parcel.free();
  return { name, bytes };
}
