// The layer of text. Only the rows that have changed are painted.

import { css, glyphPicture, penOf } from "./glyphs.js";

/** @import { Frame, Pair, Run } from "../engine/frame.js" */

export class TextLayer {
  #pen;
  /** What each row shows. @type {string[]} */
  #shown = [];

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#pen = penOf(canvas);
  }

  /** Call it when the canvas has been cleared. */
  forget() {
    this.#shown = [];
  }

  /**
   * @param {Frame} frame
   * @param {Pair} glyph
   */
  paint({ rows, caret, colors }, glyph) {
    const [pen, [width, height]] = [this.#pen, glyph];
    rows.forEach((runs, y) => {
      const caretAt = caret?.[1] === y ? caret[0] : undefined;
      const contents = JSON.stringify([runs, caretAt]);
      if (contents === this.#shown[y]) return;
      this.#shown[y] = contents;
      pen.clearRect(0, y * height, pen.canvas.width, height);
      for (const run of runs) this.#paintRun(run, y * height, glyph);
      if (caretAt !== undefined) {
        const inset = Math.round(height / 8);
        pen.fillStyle = css(colors.fg);
        pen.fillRect(caretAt * width, y * height + inset, Math.ceil(width / 7), height - 2 * inset);
      }
    });
  }

  /**
   * @param {Run} run
   * @param {number} top
   * @param {Pair} glyph
   */
  #paintRun({ x, colors, symbols }, top, [width, height]) {
    this.#pen.fillStyle = css(colors.bg);
    this.#pen.fillRect(x * width, top, symbols.length * width, height);
    symbols.forEach((symbol, index) => {
      if (symbol === " " || symbol === "") return;
      const cells = symbols[index + 1] === "" ? 2 : 1;
      const picture = glyphPicture(symbol, colors, [cells * width, height]);
      this.#pen.drawImage(picture, (x + index) * width, top);
    });
  }
}
