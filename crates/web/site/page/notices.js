// Strips at the top of the page or of a dialog, for what the browser has to say.

import { buttons, element, make } from "./dom.js";

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/** @param {string} topic */
export function withdraw(topic) {
  shown.get(topic)?.remove();
}

/**
 * @param {string} topic It replaces any notice on the same.
 * @param {string} text
 * @param {Record<string, () => unknown>} [actions]
 */
export function notify(topic, text, actions = { Dismiss: () => withdraw(topic) }) {
  const notice = make("div", make("span", text), ...buttons(actions));
  notice.role = "alert";
  withdraw(topic);
  shown.set(topic, notice);
  element("notices", HTMLElement).append(notice);
}

/**
 * The same for what can wait. It lies over the map, moves nothing, and stays out of dialogs.
 * @param {string} topic
 * @param {string} text
 * @param {Record<string, () => unknown>} actions
 */
export function mention(topic, text, actions) {
  notify(topic, text, actions);
  element("asides", HTMLElement).append(shown.get(topic) ?? "");
}

/**
 * Says why the game cannot go on in this page.
 * @param {string} text
 * @param {Record<string, () => unknown>} actions
 */
export function halt(text, actions) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  element("stage", HTMLElement).inert = true;
  document.body.classList.add("halted");
  notify("halt", text, actions);
  shown.get("halt")?.querySelector("button")?.focus();
}

/** Nothing behind a modal dialog can be pressed or heard, so they move into the one on top. */
export function keepNoticesInReach() {
  const notices = element("notices", HTMLElement);
  const dialogs = [...document.querySelectorAll("dialog")];
  const follow = new MutationObserver(() => {
    const top = dialogs.findLast((dialog) => dialog.open) ?? document.body;
    if (notices.parentNode !== top) top.prepend(notices);
  });
  for (const dialog of dialogs) follow.observe(dialog, { attributeFilter: ["open"] });
}
