// Keys are the game's, except those that the control with the focus has a use for. On the map they
// go to an unseen field, so that dead keys and input methods, which edit text, work too.

import { element, isTextField, ownDialogs } from "../page/dom.js";

/** Those that still reach the game from a field in which text is being typed. */
const AROUND_TEXT = ["Enter", "Escape", "ArrowUp", "ArrowDown", "PageUp", "PageDown"];
/** How far each key scrolls a document, in pages. @type {Record<string, number>} */
const SCROLLS = {
  ...{ j: 0.1, ArrowDown: 0.1, k: -0.1, ArrowUp: -0.1, End: 1e6, Home: -1e6 },
  ...{ " ": 0.9, PageDown: 0.9, ArrowRight: 0.9, b: -0.9, PageUp: -0.9, ArrowLeft: -0.9 },
};
const BACKSPACE = "\x7f";

/** @param {string} text */
const graphemes = (text) => [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);

/**
 * The keys that turn one text into another.
 * @param {string} before
 * @param {string} after
 */
function edit(before, after) {
  const [old, now] = [graphemes(before), graphemes(after)];
  const differs = old.findIndex((grapheme, index) => grapheme !== now[index]);
  const same = differs < 0 ? old.length : differs;
  return BACKSPACE.repeat(old.length - same) + now.slice(same).join("");
}

/**
 * @param {KeyboardEvent} event
 * @returns {import("../engine/frame.js").Press | undefined}
 *   None for a shortcut of the system's, or a key that an input method has taken.
 */
function pressOf(event) {
  const { key, code, ctrlKey, altKey, metaKey, shiftKey } = event;
  // A Mac's Option key types symbols as AltGr does.
  const optionTypes = altKey && key.length === 1 && navigator.platform.startsWith("Mac");
  const types = event.getModifierState("AltGraph") || optionTypes;
  if (metaKey || (altKey && !types) || event.isComposing || event.keyCode === 229) return undefined;
  return { key, code: types ? "" : code, ctrl: ctrlKey && !types, shift: shiftKey };
}

/** @param {KeyboardEvent} event */
function isForControl({ key, target }) {
  if (!(target instanceof HTMLElement) || target.matches("#keys, body")) return false;
  if (isTextField(target)) return !AROUND_TEXT.includes(key);
  if (key === "Tab") return !target.closest(".takes-any-key");
  if (target.matches("#log, [type=range]")) return key.length > 1 && key in SCROLLS;
  // The game knows which entry of a list has the focus.
  return target.matches("button:not(.entry)") && (key === "Enter" || key === " ");
}

/**
 * Tells whether the key scrolled a document. At the end of one, a space is left to close it.
 * @param {KeyboardEvent} event
 */
function scrollDocument({ key, ctrlKey }) {
  const text = document.querySelector("#screen[open] .document");
  if (!text || ctrlKey || !(key in SCROLLS)) return false;
  const isAtEnd = text.scrollTop + text.clientHeight >= text.scrollHeight - 1;
  text.scrollBy(0, SCROLLS[key] * text.clientHeight);
  return key !== " " || !isAtEnd;
}

/** @param {import("../engine/loop.js").Loop} loop */
export function listenToKeys(loop) {
  const field = element("keys", HTMLInputElement);
  let sent = "";
  const clear = () => (field.value = sent = "");

  addEventListener("keydown", (event) => {
    const press = pressOf(event);
    if (!press || ownDialogs().some((dialog) => dialog.open)) return;
    // What is typed ahead of the page is not for the controls that are about to go.
    const isCurrent = !loop.isBehind;
    if (isCurrent && isForControl(event)) return;
    const isSpent = event.timeStamp < loop.deafUntil || (isCurrent && scrollDocument(event));
    if (isSpent || loop.send({ key: press })) {
      event.preventDefault();
      clear();
      // Whoever plays by keys has done with the button or the log that had the focus.
      field.focus({ preventScroll: true });
    }
  });
  element("log", HTMLElement).addEventListener("click", () => {
    if (loop.device === "mouse" && getSelection()?.isCollapsed)
      field.focus({ preventScroll: true });
  });
  field.addEventListener("input", () => {
    const keys = edit(sent, field.value);
    sent = field.value;
    loop.send({ write: keys });
  });
  field.addEventListener("paste", (event) => {
    event.preventDefault();
    clear();
    loop.send({ paste: event.clipboardData?.getData("text") ?? "" });
  });
  // A click on the map or a button leaves the keys where they are.
  addEventListener("mousedown", (event) => {
    const { target } = event;
    if (
      target instanceof Element &&
      target.closest("#map, #stage button, body > #notices button, .stepper")
    ) {
      event.preventDefault();
      if (loop.device !== "touch") field.focus({ preventScroll: true });
    }
  });
  visualViewport?.addEventListener("resize", () => {
    const { height, scale } = /** @type {VisualViewport} */ (visualViewport);
    const covered = scale === 1 && height < innerHeight - 1;
    document.body.style.setProperty("--covered", covered ? `${innerHeight - height}px` : null);
  });
}
