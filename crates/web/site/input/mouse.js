// Hovering, clicks and the wheel.

import { Gesture } from "../yendor.js";

/** @import { Loop } from "../engine/loop.js" */
/** @import { Screen } from "../paint/screen.js" */

/** The pixels of scrolling that count as one notch. */
const NOTCH = 50;

/**
 * @param {Screen} screen
 * @param {Loop} loop
 */
export function listenToMouse(screen, loop) {
  const { stage } = screen;
  /** @type {(gesture: Gesture, event: MouseEvent) => void} */
  const point = (gesture, event) =>
    loop.act((game) => game.point(gesture, ...screen.pixelAt(event), false));

  for (const type of /** @type {const} */ (["pointermove", "pointerleave"])) {
    stage.addEventListener(type, (event) => {
      if (event.pointerType === "mouse") point(Gesture.Hover, event);
    });
  }
  stage.addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "mouse") return;
    // Control makes a Mac's one button the right one.
    if (event.button === 2 || (event.button === 0 && event.ctrlKey)) point(Gesture.Menu, event);
    else if (event.button === 0) point(Gesture.Choose, event);
  });
  stage.addEventListener("contextmenu", (event) => event.preventDefault());

  let scrolled = 0;
  /** @param {WheelEvent} event */
  const wheel = (event) => {
    // With Control it is the browser's zoom.
    if (event.ctrlKey) return;
    scrolled += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : NOTCH);
    if (Math.abs(scrolled) < NOTCH) return;
    point(scrolled < 0 ? Gesture.ScrollUp : Gesture.ScrollDown, event);
    scrolled = 0;
  };
  stage.addEventListener("wheel", wheel, { passive: true });
}
