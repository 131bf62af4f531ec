// The dialog of what only the browser has: views, files, and the way to other games.

import { element, onBackdrop, ownDialogs } from "./dom.js";
import { listFiles, open } from "./files.js";

/**
 * @typedef {object} Parts
 * @property {import("../engine/loop.js").Loop} loop
 * @property {import("../storage/database.js").Database} database
 * @property {import("../paint/field.js").Field} field
 * @property {import("../storage/preferences.js").Preferences} preferences
 * @property {import("./sound.js").Sound} sound
 * @property {import("./welcome.js").Welcome} welcome
 */

const ZOOM_STEP = 1.25;

/** @type {(id: string, action: () => unknown) => void} */
const onClick = (id, action) => element(id, HTMLElement).addEventListener("click", action);

const commandButtons = () =>
  [...document.querySelectorAll("button")].filter((button) => button.dataset.command);

/** @param {Parts} parts */
function setUpView({ loop, field, preferences, sound }) {
  const effects = {
    tiles: () => loop.show(),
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
  onClick("smaller", () => field.step(1 / ZOOM_STEP));
  onClick("larger", () => field.step(ZOOM_STEP));
  onClick("usual-size", () => field.resetZoom());
}

/** @param {Parts} parts */
function setUpGames({ loop }) {
  for (const button of commandButtons()) {
    button.addEventListener("click", () => loop.send({ command: button.dataset.command ?? "" }));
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

/**
 * Hands a link to a phone's share sheet, or else to the clipboard, or else shows it.
 * @param {string} url
 * @param {boolean} isPhone
 */
async function share(url, isPhone) {
  const outcome = element("shared", HTMLElement);
  try {
    if (isPhone && navigator.share) return await navigator.share({ title: "Yendor", url });
    await navigator.clipboard.writeText(url);
    outcome.textContent = `Copied: ${url}`;
  } catch {
    outcome.textContent = `The link is ${url}`;
  }
}

/** @param {Parts} parts */
function showMenu({ loop, database }) {
  const about = loop.act((game) => game.about());
  if (!about) return;
  /** @type {{ text: string, link: string | null, canExport: boolean }} */
  const { text, link, canExport } = JSON.parse(about);
  element("about", HTMLElement).textContent = text;
  element("shared", HTMLElement).textContent = "";
  element("export", HTMLButtonElement).disabled = !canExport;
  Object.assign(element("link", HTMLButtonElement), {
    disabled: !link,
    onclick: () => share(link ?? "", loop.device === "touch"),
  });
  for (const button of commandButtons()) {
    button.disabled = !loop.act((game) => game.takesCommand(button.dataset.command ?? ""));
  }
  element("menu", HTMLDialogElement).showModal();
  listFiles(loop, database);
}

/** @param {Parts} parts */
export function setUpMenu(parts) {
  setUpView(parts);
  setUpGames(parts);
  setUpFiles(parts);
  addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    if (target.closest(".more")) showMenu(parts);
    target.closest("[data-close]")?.closest("dialog")?.close();
    if (target.closest(".new-game")) parts.welcome.offer();
  });
  for (const dialog of ownDialogs().filter(({ id }) => id !== "welcome")) {
    onBackdrop(dialog, () => dialog.close());
  }
}
