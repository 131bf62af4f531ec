// A click counts only for what the player saw when he began it. So the second of a double click, or
// the next tap of a drumming finger, never lands on what the first brought up.

/** Clicks that are this close, in milliseconds and in CSS pixels, are one gesture. */
const REPEAT = { time: 450, distance: 32 };

/**
 * @param {import("../engine/loop.js").Loop} loop
 * @param {(event: MouseEvent) => string} meaningOnMap What a click there would do, if it is there.
 */
export function guardClicks(loop, meaningOnMap) {
  /** It changes whenever other things come to lie under the pointer. @param {Event} event */
  function scene({ target }) {
    const main = target instanceof Element ? target.closest("#main") : null;
    const layers = document.querySelectorAll("dialog[open], .banner, #notices > *");
    const names = [...layers].map((layer) => layer.id || layer.className);
    return `${loop.frame?.visit.screen} ${names} ${main?.textContent}`;
  }

  let pressedIn = "";
  /** @type {{ event: MouseEvent, meaning: string } | undefined} */
  let last;

  /** @param {MouseEvent} event */
  function check(event) {
    // A key or a script made it.
    if (event.detail === 0) return;
    const meaning = scene(event) + meaningOnMap(event);
    const isRepeat =
      last !== undefined &&
      (event.detail > 1 || event.timeStamp - last.event.timeStamp < REPEAT.time) &&
      Math.hypot(event.x - last.event.x, event.y - last.event.y) < REPEAT.distance;
    const meant = isRepeat && last ? last.meaning : meaning;
    last = { event, meaning: meant };
    if (meant !== meaning || (pressedIn && pressedIn !== scene(event))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    pressedIn = "";
  }

  addEventListener("pointerdown", (event) => (pressedIn = scene(event)), true);
  addEventListener("click", check, true);
}
