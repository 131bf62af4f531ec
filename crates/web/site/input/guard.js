// A click counts only for what the player saw when he began it. So the second of a double click, or
// the next tap of a drumming finger, never lands on what the first brought up.

/** Clicks that are this close, in milliseconds and in CSS pixels, are one gesture. */
const REPEAT = { time: 450, distance: 32 };
/** By then a drumming finger has had time to stop, so the main button's new meaning counts. */
const TIME_TO_SEE = 900;

/**
 * @param {import("../engine/loop.js").Loop} loop
 * @param {(event: MouseEvent) => string} meaningOnMap What a click there would do, if it is there.
 */
export function guardClicks(loop, meaningOnMap) {
  function scene() {
    const layers = document.querySelectorAll("dialog[open], .banner, #notices > *");
    return `${loop.frame?.visit.screen} ${[...layers].map((layer) => layer.id || layer.className)}`;
  }

  /** @param {Event} event */
  const offerOf = ({ target }) =>
    (target instanceof Element && target.closest("#main")?.textContent) || "";

  /** What was under the pointer as it went down. */
  let pressed = "";
  /** The last click, and what its gesture meant when it last counted. */
  let last = { x: NaN, y: NaN, time: -Infinity };
  let meant = { scene: "", detail: "", time: 0 };

  /** @param {MouseEvent} event */
  function check(event) {
    // A key or a script made it.
    if (event.detail === 0) return;
    const { x, y, timeStamp: time } = event;
    const offer = offerOf(event);
    const now = { scene: scene(), detail: offer + meaningOnMap(event), time };
    const isRepeat =
      (event.detail > 1 || time - last.time < REPEAT.time) &&
      Math.hypot(x - last.x, y - last.y) < REPEAT.distance;
    const isSeen = offer !== "" && time - meant.time > TIME_TO_SEE;
    const isSame = now.scene === meant.scene && (now.detail === meant.detail || isSeen);
    const changedMidway = pressed !== "" && pressed !== now.scene + offer;
    last = { x, y, time };
    pressed = "";
    if (!changedMidway && (!isRepeat || isSame)) {
      meant = now;
      return;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
    if (offer) document.getElementById("main")?.animate({ opacity: [0.4, 1] }, REPEAT.time);
  }

  addEventListener("pointerdown", (event) => (pressed = scene() + offerOf(event)), true);
  addEventListener("click", check, true);
}
