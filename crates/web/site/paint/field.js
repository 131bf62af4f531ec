// The part of the page that the map fills, and how it is looked at.

import { MAP } from "../engine/frame.js";
import { element } from "../page/dom.js";
import { cellSize, clamp, knownRange, readableZoom, restingMiddle } from "./camera.js";
import { MapLayer } from "./map.js";
import { paintPlan } from "./plan.js";
import { TILE_SIZE } from "./tiles.js";

/** @import { MapView, Pair } from "../engine/frame.js" */

/** @type {(of: (axis: number) => number) => Pair} */
const both = (of) => [of(0), of(1)];

export class Field {
  canvas = element("map", HTMLCanvasElement);
  /** The cell under the mouse. @type {Pair | undefined} */
  hovered;
  showsWholeLevel = false;
  /** Called when cells have moved on the page without a new frame. */
  onMove = () => {};

  #preferences;
  #layer = new MapLayer(this.canvas);
  #plan = element("plan", HTMLButtonElement);
  /** @type {MapView | undefined} */
  #map;
  /** The window, in CSS pixels. @type {Pair} */
  #window = [0, 0];
  /** In device pixels: a cell's size, and where column 0, row 0 begins. @type {Pair} */
  #size = [1, 1];
  /** @type {Pair} */
  #corner = [0, 0];
  /** The point in the middle of the window, in cells. @type {Pair} */
  #middle = [0, 0];
  /** Whether that has been moved off the hero, until he next moves. */
  #isPanned = false;

  /** @param {import("../storage/preferences.js").Preferences} preferences */
  constructor(preferences) {
    this.#preferences = preferences;
    const frame = element("field", HTMLElement);
    const remeasure = () => {
      const { width, height } = frame.getBoundingClientRect();
      this.#window = [width, height];
      this.#repaint();
    };
    remeasure();
    new ResizeObserver(remeasure).observe(frame);
    // A window that moves to another monitor may change its density and nothing else.
    const watchDensity = () =>
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
        "change",
        () => (remeasure(), watchDensity()),
        { once: true },
      );
    watchDensity();
    this.#plan.addEventListener("click", () => {
      this.showsWholeLevel = !this.showsWholeLevel;
      this.#isPanned = false;
      this.#repaint();
    });
  }

  /** @param {MapView} map */
  show(map) {
    const before = this.#map;
    this.#map = map;
    if (String(map.hero) !== String(before?.hero) || (before?.cursor && !map.cursor)) {
      this.#isPanned = this.showsWholeLevel = false;
    }
    this.#aim(map);
    const { cursor } = map;
    // A cursor that the mouse moves is in view already, and the map must not run from under it.
    const wasMoved = ![before?.cursor, this.hovered].some((it) => String(it) === String(cursor));
    if (cursor && wasMoved && !this.#isWellInView(cursor)) {
      // Halfway there keeps the hero in view too, if that is far enough.
      this.lookAt(both((axis) => (cursor[axis] + map.hero[axis]) / 2));
      if (!this.#isWellInView(cursor)) this.lookAt(cursor);
    } else {
      this.#paint(map);
    }
  }

  /** @param {Pair} [cell] */
  hover(cell) {
    this.hovered = cell;
  }

  /** Brings a cell to the middle. @param {Pair} [cell] */
  lookAt(cell) {
    this.showsWholeLevel = false;
    this.#isPanned = cell !== undefined;
    if (cell) this.#middle = both((axis) => cell[axis] + 0.5);
    this.#repaint();
  }

  /** Slides the map by so many CSS pixels. @param {Pair} by */
  drag(by) {
    const map = this.#map;
    if (!map || this.showsWholeLevel) return;
    this.#isPanned = true;
    this.#middle = both((axis) => {
      const { least, most } = knownRange(map, axis);
      const moved = this.#middle[axis] - (by[axis] * devicePixelRatio) / this.#size[axis];
      return clamp(moved, Math.min(least, this.#middle[axis]), Math.max(most, this.#middle[axis]));
    });
    this.#repaint();
  }

  /** @param {number} factor */
  zoom(factor) {
    const { tiles, zoom } = this.#preferences;
    const now = readableZoom(zoom[tiles ? "tiles" : "letters"], this.#window, tiles);
    this.#setZoom(readableZoom(now * factor, this.#window, tiles));
  }

  /** Zooms until it shows, since tiles have few sizes. @param {number} factor */
  step(factor) {
    const before = String(this.#size);
    for (let tries = 0; tries < 4 && String(this.#size) === before; tries++) this.zoom(factor);
  }

  resetZoom() {
    this.#setZoom(1);
  }

  /**
   * The cell under a pointer, if a level can have it.
   * @param {{ x: number, y: number }} pointer
   */
  cellAt({ x, y }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    const pixel = [(x - left) * devicePixelRatio, (y - top) * devicePixelRatio];
    const cell = both((axis) => Math.floor((pixel[axis] - this.#corner[axis]) / this.#size[axis]));
    const [column, row] = [cell[0], cell[1] - MAP.top];
    return column >= 0 && column < MAP.columns && row >= 0 && row < MAP.rows ? cell : undefined;
  }

  /** Where a cell is in the field, in CSS pixels. @param {Pair} cell */
  boxOf(cell) {
    const [x, y] = both((axis) => this.#corner[axis] + cell[axis] * this.#size[axis]);
    return new DOMRect(...[x, y, ...this.#size].map((pixels) => pixels / devicePixelRatio));
  }

  /** @param {Pair} cell */
  #isWellInView(cell) {
    const { left, right, top, bottom, width, height } = this.boxOf(cell);
    const [across, down] = this.#window;
    return left >= width && right <= across - width && top >= height && bottom <= down - 2 * height;
  }

  /** @param {number} zoom */
  #setZoom(zoom) {
    const preferences = this.#preferences;
    preferences.zoom[preferences.tiles ? "tiles" : "letters"] = zoom;
    preferences.keep();
    this.showsWholeLevel = false;
    this.#repaint();
  }

  #repaint() {
    if (!this.#map) return;
    this.#aim(this.#map);
    this.#paint(this.#map);
    this.onMove();
  }

  /** @param {MapView} map */
  #aim(map) {
    const window = both((axis) => this.#window[axis] * devicePixelRatio);
    const zoom = this.#preferences.zoom[map.tiles ? "tiles" : "letters"];
    const usual = cellSize(zoom, this.#window, map.tiles ? TILE_SIZE : undefined);
    this.#plan.hidden = window[0] >= MAP.columns * usual[0] && window[1] >= MAP.rows * usual[1];
    this.#size = usual;
    if (this.showsWholeLevel) {
      const scales = both((axis) => {
        const { least, most } = knownRange(map, axis);
        return window[axis] / (most - least) / usual[axis];
      });
      this.#size = both((axis) => Math.floor(usual[axis] * Math.min(...scales, 1)) || 1);
    }
    if (!this.#isPanned) {
      this.#middle = both((axis) => restingMiddle(map, axis, window[axis] / this.#size[axis]));
    }
    this.#corner = both((axis) =>
      Math.round(window[axis] / 2 - this.#middle[axis] * this.#size[axis]),
    );
  }

  /** @param {MapView} map */
  #paint(map) {
    const window = both((axis) => Math.round(this.#window[axis] * devicePixelRatio));
    const cursor = map.cursor ?? (this.showsWholeLevel ? map.hero : this.hovered);
    this.#layer.paint(map, { window, corner: this.#corner, size: this.#size, cursor });
    this.#plan.ariaPressed = String(this.showsWholeLevel);
    if (!this.#plan.hidden) paintPlan(this.#plan, map);
  }
}
