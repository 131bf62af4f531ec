// The dialog of what only the browser has: views, files, and the way to other games.

import { variants } from "../yendor.js";
import { element, make } from "./dom.js";
import { listFiles, open } from "./files.js";

/**
 * @typedef {object} Parts
 * @property {import("../engine/loop.js").Loop} loop
 * @property {import("../storage/database.js").Database} database
 * @property {import("../paint/screen.js").Screen} screen
 * @property {import("../storage/preferences.js").Preferences} preferences
 * @property {import("./sound.js").Sound} sound
 * @property {import("../input/keyboard.js").Keys} keys
 */

const ZOOM_STEP = 1.25;

/** @type {(id: string, action: () => unknown) => void} */
const onClick = (id, action) => element(id, HTMLElement).addEventListener("click", action);

/** @param {Parts} parts */
function setUpView({ screen, preferences, sound }) {
  const effects = {
    tiles: () => screen.onChange(),
    sound: () => preferences.sound && sound.play("item"),
  };
  for (const name of /** @type {const} */ (["tiles", "sound"])) {
    const show = () => (element(name, HTMLElement).ariaPressed = String(preferences[name]));
    show();
    onClick(name, () => {
      preferences[name] = !preferences[name];
      preferences.keep();
      show();
      effects[name]();
    });
  }
  onClick("smaller", () => screen.step(1 / ZOOM_STEP));
  onClick("larger", () => screen.step(ZOOM_STEP));
}

/** @param {Parts} parts */
function setUpGames({ loop }) {
  /** @type {{ name: string, title: string, summary: string }[]} */
  const all = JSON.parse(variants());
  for (const { name, title, summary } of all) {
    const button = make("button", make("b", title), make("small", summary));
    button.value = name;
    button.dataset.close = "";
    button.onclick = () => loop.act((game) => game.start(name));
    element("variants", HTMLElement).append(button);
  }
  onClick("demo", () => loop.act((game) => game.watchBot()));
}

/** @param {Parts} parts */
function setUpFiles({ loop }) {
  const chooser = element("file", HTMLInputElement);
  onClick("export", () => loop.act((game) => game.exportGame()));
  onClick("import", () => chooser.click());
  chooser.onchange = async () => {
    if (chooser.files?.[0]) await open(loop, chooser.files[0]);
    chooser.value = "";
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files[0]) open(loop, event.dataTransfer.files[0]);
  });
}

/** @param {Parts} parts */
function showPanel({ loop, database }) {
  const about = loop.act((game) => game.about());
  if (!about) return;
  const { variant, title, seed, turn, hash } = JSON.parse(about);
  element("about", HTMLElement).textContent = `${title}, seed ${seed}, turn ${turn}, state ${hash}`;
  element("link", HTMLAnchorElement).href = `?${new URLSearchParams({ variant, seed })}`;
  const panel = element("panel", HTMLDialogElement);
  for (const button of panel.querySelectorAll("button")) {
    if (button.dataset.command) button.disabled = loop.frame?.stance !== "playing";
  }
  panel.showModal();
  listFiles(loop, database);
}

/** @param {Parts} parts */
export function setUpPanel(parts) {
  setUpView(parts);
  setUpGames(parts);
  setUpFiles(parts);
  onClick("more", () => showPanel(parts));
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", parts.keys.focus);
    dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      const outside = target === dialog && (x < left || x > right || y < top || y > bottom);
      if (outside || (target instanceof Element && target.closest("[data-close]"))) dialog.close();
    });
  }
}
