// Small helpers for the page. Text only ever goes in as text.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {(Node | string)[]} children
 */
export function make(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** @param {Record<string, () => unknown>} actions What each is called, and what it does. */
export function buttons(actions) {
  return Object.entries(actions).map(([label, onclick]) =>
    Object.assign(make("button", label), { onclick }),
  );
}

/** The dialogs that are the page's and not the game's, each of which may open over the one before. */
export const ownDialogs = () =>
  ["welcome", "menu", "reader"].map((id) => element(id, HTMLDialogElement));

/** @param {EventTarget | null} target */
export const isTextField = (target) =>
  target instanceof HTMLInputElement &&
  target.id !== "keys" &&
  ["text", "search"].includes(target.type);

/**
 * Calls back for a click outside a modal dialog. A drag that only ends there is none.
 * @param {HTMLDialogElement} dialog
 * @param {() => unknown} action
 */
export function onBackdrop(dialog, action) {
  let beganThere = false;
  dialog.addEventListener("pointerdown", ({ target }) => (beganThere = target === dialog));
  dialog.addEventListener("click", ({ target }) => beganThere && target === dialog && action());
}

/** @param {import("../engine/frame.js").NamedBytes} [file] */
export function download(file) {
  if (!file?.bytes) return;
  const blob = new Blob([file.bytes.slice()], { type: "application/octet-stream" });
  const href = URL.createObjectURL(blob);
  Object.assign(make("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
