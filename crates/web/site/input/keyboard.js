// Keys of every kind. They go to an unseen field, so that dead keys, input methods and on-screen
// keyboards, which edit text and report no keys, work too.

/** @import { Loop } from "../engine/loop.js" */

/**
 * @typedef {object} Keys
 * @property {() => void} focus
 * @property {(shown: boolean) => void} showOnScreen Raises or lowers a phone's keyboard.
 * @property {() => boolean} isOnScreen
 */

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
 * @returns {{ key: string, code: string, ctrl: boolean, shift: boolean } | undefined}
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

/**
 * @param {HTMLInputElement} field
 * @param {Loop} loop
 * @returns {Keys}
 */
export function listenToKeys(field, loop) {
  let sent = "";
  const clear = () => (field.value = sent = "");
  const focus = () => field.focus({ preventScroll: true });

  addEventListener("keydown", (event) => {
    const press = pressOf(event);
    // A button or a dialog that has the focus keeps its keys.
    if (!press || (event.target !== field && event.target !== document.body)) return;
    if (event.timeStamp < loop.deafUntil) return event.preventDefault();
    // A held key counts as let go only after a silence.
    loop.resetAlarm();
    if (loop.act((game) => game.press(JSON.stringify(press)))) {
      event.preventDefault();
      clear();
    }
  });
  field.addEventListener("input", () => {
    const keys = edit(sent, field.value);
    sent = field.value;
    loop.act((game) => game.write(keys));
  });
  field.addEventListener("paste", (event) => {
    event.preventDefault();
    clear();
    loop.act((game) => game.paste(event.clipboardData?.getData("text") ?? ""));
  });
  // A click on the game or its buttons leaves the keys where they are.
  addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("#stage, #bar, #notices button")) {
      event.preventDefault();
      focus();
    }
  });
  visualViewport?.addEventListener("resize", () => {
    const { height, scale } = /** @type {VisualViewport} */ (visualViewport);
    const covered = scale === 1 && height < innerHeight - 1;
    document.body.style.setProperty("--visible", covered ? `${height}px` : null);
  });
  focus();

  return {
    focus,
    isOnScreen: () => field.inputMode === "text",
    showOnScreen(shown) {
      field.blur();
      field.inputMode = shown ? "text" : "none";
      clear();
      focus();
    },
  };
}
