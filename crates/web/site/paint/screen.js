// The two canvases: their size, and how the map is looked at.

import { tileSize } from "../yendor.js";
import { fitLetters, fitText, fitTiles } from "./geometry.js";
import { css } from "./glyphs.js";
import { MapLayer } from "./map.js";
import { TextLayer } from "./text.js";

/** @import { Colors, Frame, Pair, Viewport } from "../engine/frame.js" */
/** @import { Preferences } from "../storage/preferences.js" */

const ZOOM = { least: 0.3, most: 3 };

export class Screen {
  /** Called when the viewport has changed. */
  onChange = () => {};

  #preferences;
  #canvases;
  #map;
  #text;
  /** The stage, in device pixels. @type {Pair} */
  #size;
  /** @type {Pair} */
  #pan = [0, 0];
  #focus = "";
  #sized = "";
  #tinted = "";

  /**
   * @param {HTMLElement} stage It holds the map's canvas, and then the text's.
   * @param {Preferences} preferences
   */
  constructor(stage, preferences) {
    this.stage = stage;
    this.#preferences = preferences;
    this.#canvases = [...stage.querySelectorAll("canvas")];
    this.#map = new MapLayer(this.#canvases[0]);
    this.#text = new TextLayer(this.#canvases[1]);
    this.#size = this.#measure();
    const remeasure = () => {
      this.#size = this.#measure();
      this.onChange();
    };
    new ResizeObserver(remeasure).observe(stage);
    // A window that moves to another monitor may change its density and nothing else.
    const watchDensity = () =>
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
        "change",
        () => (remeasure(), watchDensity()),
        { once: true },
      );
    watchDensity();
  }

  /** @returns {Pair} */
  #measure() {
    const { width, height } = this.stage.getBoundingClientRect();
    // The text keeps a little way off the edges.
    const margin = width < 500 ? 6 : 16;
    return [Math.max(0, width - margin) * devicePixelRatio, height * devicePixelRatio];
  }

  /** @returns {Viewport} */
  get viewport() {
    const { tiles, zoom } = this.#preferences;
    const touch = matchMedia("(pointer: coarse)").matches;
    const text = fitText(this.#size, devicePixelRatio, touch);
    const cell = tiles ? fitTiles(text, zoom.tiles, tileSize()) : fitLetters(text, zoom.letters);
    return {
      ...text,
      cell,
      tiles,
      touch,
      pan: [Math.round(this.#pan[0]), Math.round(this.#pan[1])],
    };
  }

  /**
   * The device pixel under a pointer.
   * @param {{ clientX: number, clientY: number }} pointer
   * @returns {Pair}
   */
  pixelAt({ clientX, clientY }) {
    const { left, top } = this.#canvases[0].getBoundingClientRect();
    return [
      Math.floor((clientX - left) * devicePixelRatio),
      Math.floor((clientY - top) * devicePixelRatio),
    ];
  }

  /** Slides the map by so many CSS pixels, until the hero next moves. @param {Pair} by */
  drag([right, down]) {
    this.#pan = [this.#pan[0] - right * devicePixelRatio, this.#pan[1] - down * devicePixelRatio];
    this.onChange();
  }

  /** @param {number} factor */
  zoom(factor) {
    const { tiles, zoom } = this.#preferences;
    const view = tiles ? "tiles" : "letters";
    zoom[view] = Math.min(Math.max(zoom[view] * factor, ZOOM.least), ZOOM.most);
    this.#preferences.keep();
    this.onChange();
  }

  /** Zooms until it shows, since tiles have few sizes. @param {number} factor */
  step(factor) {
    const before = String(this.viewport.cell);
    for (let tries = 0; tries < 4 && String(this.viewport.cell) === before; tries++) {
      this.zoom(factor);
    }
  }

  /** @param {Frame} frame */
  paint(frame) {
    const { viewport } = frame;
    this.#resize(viewport);
    this.#tint(frame.colors);
    this.#map.paint(frame.map, frame.colors, viewport);
    this.#text.paint(frame, viewport.glyph);

    const focus = String(frame.map?.focus);
    const comesBack = focus !== this.#focus && this.#pan.some((pixels) => pixels !== 0);
    this.#focus = focus;
    if (comesBack) {
      this.#pan = [0, 0];
      this.onChange();
    } else if (frame.map && String(viewport.pan) !== String(frame.map.pan)) {
      // A drag past the map's edge must not have to be dragged back.
      this.#pan = frame.map.pan;
    }
  }

  /** @param {Viewport} viewport */
  #resize({ grid, glyph }) {
    const sized = `${grid} ${glyph} ${this.#size} ${devicePixelRatio}`;
    if (sized === this.#sized) return;
    this.#sized = sized;
    const [width, height] = [grid[0] * glyph[0], grid[1] * glyph[1]];
    const { width: room } = this.stage.getBoundingClientRect();
    const left = Math.floor((room * devicePixelRatio - width) / 2);
    const top = Math.floor((this.#size[1] - height) / 2);
    for (const canvas of this.#canvases) {
      Object.assign(canvas, { width, height });
      for (const [side, pixels] of Object.entries({ width, height, left, top })) {
        canvas.style.setProperty(side, `${pixels / devicePixelRatio}px`);
      }
    }
    this.#text.forget();
  }

  /** @param {Colors} colors */
  #tint({ fg, bg }) {
    if (`${fg} ${bg}` === this.#tinted) return;
    this.#tinted = `${fg} ${bg}`;
    document.documentElement.style.setProperty("--fg", css(fg));
    document.documentElement.style.setProperty("--bg", css(bg));
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", css(bg));
  }
}
