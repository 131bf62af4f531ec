// Fingers and pens: a tap is a click, a long press the context menu. A drag slides the map or
// scrolls a page, and a pinch zooms.

import { Gesture } from "../yendor.js";

/** @import { Loop } from "../engine/loop.js" */
/** @import { Screen } from "../paint/screen.js" */
/** @typedef {"tap" | "drag" | "pinch" | "done"} Phase */

const LONG_PRESS_MS = 450;
/** In CSS pixels: how far a tap may wander, and how far a drag goes to scroll once. */
const SLOP = 10;
const SCROLL_STEP = 60;

/** @type {(one: PointerEvent, other: PointerEvent) => number} */
const apart = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

/**
 * Whether a list or a page is open, which a drag scrolls.
 * @param {import("../engine/frame.js").Frame} [frame]
 */
const isReading = (frame) => frame?.stance === "reading" || frame?.stance === "listing";

/**
 * @param {Screen} screen
 * @param {Loop} loop
 */
export function listenToTouch(screen, loop) {
  /** Where each finger was last acted on. @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  /** @type {Phase} */
  let phase = "done";
  let timer = 0;

  /** @type {(gesture: Gesture, event: PointerEvent) => void} */
  const point = (gesture, event) =>
    loop.act((game) => game.point(gesture, ...screen.pixelAt(event), true));
  /** @param {Phase} next */
  const become = (next) => {
    clearTimeout(timer);
    phase = next;
  };

  /** @param {PointerEvent} event */
  function down(event) {
    if (event.pointerType === "mouse") return;
    fingers.set(event.pointerId, event);
    become(fingers.size === 1 ? "tap" : "pinch");
    if (phase !== "tap") return;
    timer = setTimeout(() => {
      become("done");
      point(Gesture.Menu, event);
    }, LONG_PRESS_MS);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const last = fingers.get(event.pointerId);
    if (!last || phase === "done" || (phase === "tap" && apart(event, last) < SLOP)) return;
    const other = [...fingers.values()].find((finger) => finger !== last);
    const [right, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
    become(other ? "pinch" : "drag");
    if (other) {
      screen.zoom(Math.max(apart(event, other), SLOP) / Math.max(apart(last, other), SLOP));
    } else if (!isReading(loop.frame)) {
      screen.drag([right, down]);
    } else if (Math.abs(down) >= SCROLL_STEP) {
      point(down > 0 ? Gesture.ScrollUp : Gesture.ScrollDown, event);
    } else {
      return;
    }
    fingers.set(event.pointerId, event);
  }

  /** @param {PointerEvent} event */
  function up(event) {
    const start = fingers.get(event.pointerId);
    if (!start) return;
    fingers.delete(event.pointerId);
    if (phase === "tap" && event.type === "pointerup") point(Gesture.Choose, start);
    become("done");
  }

  screen.stage.addEventListener("pointerdown", down);
  screen.stage.addEventListener("pointermove", move);
  screen.stage.addEventListener("pointerup", up);
  screen.stage.addEventListener("pointercancel", up);
}
