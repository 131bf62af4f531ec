// A mouse or fingers on the map. A click or a tap acts, and a right click or a long press opens the
// menu. A drag slides the map, and a pinch or the wheel zooms it.

/** @import { Loop } from "../engine/loop.js" */
/** @import { Field } from "../paint/field.js" */
/** @typedef {"click" | "drag" | "done"} Phase */

const LONG_PRESS_MS = 450;
/** How far a click may wander, in CSS pixels. */
const SLOP = 10;
/** The pixels of scrolling that double the map's size, and those of one line. */
const WHEEL = { doubling: 400, line: 30 };

/** @type {(one: PointerEvent, other: PointerEvent) => number} */
const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/**
 * Steps may be drummed as the map slides under the finger, but a walk is set off only once.
 * @param {MouseEvent} event
 * @param {Field} field
 * @param {Loop} loop
 */
export function meaningOnMap(event, field, { frame }) {
  const cell = event.target === field.canvas && field.cellAt(event);
  if (!cell || !frame) return "";
  if (frame.visit.isBusy) return "stop";
  if (field.showsWholeLevel) return "return";
  const reach = Math.max(...cell.map((place, axis) => Math.abs(place - frame.map.hero[axis])));
  return ["search", "step"][reach] ?? String(cell);
}

/**
 * @param {Field} field
 * @param {Loop} loop
 */
export function listenToPointer(field, loop) {
  const { canvas } = field;
  /** Where each pointer that is down was last acted on. @type {Map<number, PointerEvent>} */
  const held = new Map();
  /** @type {Phase} */
  let phase = "done";
  let timer = 0;

  /** @param {Phase} next */
  function become(next) {
    clearTimeout(timer);
    phase = next;
  }

  /** @param {PointerEvent} event */
  function openMenu(event) {
    become("done");
    const cell = field.cellAt(event);
    if (cell) loop.send({ menu: { cell } });
  }

  /** @param {import("../engine/frame.js").Pair} [cell] */
  function hover(cell) {
    if (String(cell) === String(field.hovered)) return;
    field.hover(cell);
    loop.send({ hover: { cell } });
  }

  canvas.addEventListener("pointerdown", (event) => {
    // Control makes a Mac's one button the right one.
    if (event.button === 2 || (event.button === 0 && event.ctrlKey)) return openMenu(event);
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    held.set(event.pointerId, event);
    become(held.size === 1 ? "click" : "drag");
    if (phase === "click" && event.pointerType !== "mouse") {
      timer = setTimeout(() => openMenu(event), LONG_PRESS_MS);
    }
  });

  canvas.addEventListener("pointermove", (event) => {
    const last = held.get(event.pointerId);
    if (!last) return event.pointerType === "mouse" && hover(field.cellAt(event));
    if (phase === "done" || (phase === "click" && apart(event, last) < SLOP)) return;
    become("drag");
    const other = [...held.values()].find((finger) => finger !== last);
    if (other) field.zoom(Math.max(apart(event, other), SLOP) / Math.max(apart(last, other), SLOP));
    else field.drag([event.x - last.x, event.y - last.y]);
    held.set(event.pointerId, event);
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    canvas.addEventListener(type, (event) => {
      held.delete(event.pointerId);
      clearTimeout(timer);
    });
  }
  canvas.addEventListener("pointerleave", () => hover(undefined));

  // It waits for the click, which would otherwise land on whatever the tap had opened.
  canvas.addEventListener("click", (event) => {
    if (phase !== "click") return;
    become("done");
    const cell = field.cellAt(event);
    if (field.showsWholeLevel) field.lookAt(cell);
    else loop.send({ click: { cell } });
  });
  // By now the game's own menu may lie under the pointer.
  addEventListener("contextmenu", (event) => {
    const { target } = event;
    if (!(target instanceof Element) || target instanceof HTMLInputElement) return;
    if (target.closest("#field, #side button, #screen.of-list")) event.preventDefault();
  });

  /** @param {WheelEvent} event */
  const wheel = (event) => {
    // With Control it is the browser's zoom.
    if (event.ctrlKey) return;
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : WHEEL.line);
    field.zoom(2 ** (-pixels / WHEEL.doubling));
  };
  canvas.addEventListener("wheel", wheel, { passive: true });
}
