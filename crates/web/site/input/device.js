// What the player has in hand, for which hints are worded.

import { isTextField } from "../page/dom.js";

/** @returns {import("../engine/frame.js").Device} */
export const firstDevice = () => (matchMedia("(pointer: coarse)").matches ? "touch" : "mouse");

/** @param {import("../engine/loop.js").Loop} loop */
export function watchDevice(loop) {
  loop.device = firstDevice();
  /** @param {PointerEvent} event */
  const pointed = (event) => (loop.device = event.pointerType === "mouse" ? "mouse" : "touch");
  /** @param {KeyboardEvent} event */
  const typed = (event) => {
    // A name may be typed on a phone's glass.
    if (!isTextField(event.target) || loop.device !== "touch") loop.device = "keyboard";
  };
  addEventListener("pointerdown", pointed, true);
  addEventListener("keydown", typed, true);
}
