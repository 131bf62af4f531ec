// Importing files, and the list of finished games and damaged files.

import { refuseSize } from "../yendor.js";
import { render } from "../vendor/lit-html.js";
import { morgue as showMorgue } from "../view/morgue.js";
import { buttons, download, element, make } from "./dom.js";
import { notify, withdraw } from "./notices.js";

/** @import { Loop } from "../engine/loop.js" */
/** @import { Database } from "../storage/database.js" */

const MORGUE = "kept/morgue/";
const REPLAYS = "kept/replays/";
const DAMAGED = "kept/damaged/";

/**
 * Plays a save, or shows a replay.
 * @param {Loop} loop
 * @param {File} file
 */
export async function open(loop, file) {
  element("menu", HTMLDialogElement).close();
  const read = () =>
    file.arrayBuffer().then(
      (bytes) => loop.act((game) => game.importFile(new Uint8Array(bytes))),
      () => "it cannot be read",
    );
  const refusal = refuseSize(file.size) ?? (await read());
  if (refusal) notify("import", `Cannot open ${file.name}: ${refusal}. Your game is as it was.`);
  else withdraw("import");
}

/**
 * @param {(Node | string)[]} words
 * @param {Record<string, () => unknown>} actions
 */
function entry(words, actions) {
  const row = Object.assign(make("div", ...buttons(actions)), { className: "buttons" });
  return make("li", make("p", ...words), row);
}

/**
 * The moment in a finished game's name: its start, such as `20270131-1805` in UTC, or in format 1
 * the second in which it ended.
 * @param {string} file
 */
function dateOf(file) {
  const [, year, month, day, hour, minute] = /^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)-/.exec(file) ?? [];
  return new Date(year ? `${year}-${month}-${day}T${hour}:${minute}Z` : parseInt(file, 10) * 1000);
}

/**
 * @param {Loop} loop
 * @param {Database} database
 * @param {string} file The morgue file's name.
 * @param {Uint8Array} morgue
 */
function finishedGame(loop, database, file, morgue) {
  const text = new TextDecoder().decode(morgue);
  const [epitaph, details] = text.split("\n");
  const date = dateOf(file);
  const name = `yendor-${date.toISOString().slice(0, 10)}-${file.replace(/\.txt$/, "").slice(-8)}`;
  const replayPath = REPLAYS + file.replace(/\.txt$/, ".replay");
  /** @param {(bytes: Uint8Array<ArrayBuffer>) => unknown} use */
  const withReplay = async (use) => {
    const { files, trouble } = await database.read(replayPath);
    const bytes = files.get(replayPath);
    if (bytes) return use(bytes.slice());
    element("menu", HTMLDialogElement).close();
    notify("import", `Cannot read the replay: ${trouble ?? "it is not there"}.`);
  };
  return entry([epitaph, make("br"), make("small", `${details} ${date.toLocaleDateString()}`)], {
    Watch: () => withReplay((bytes) => open(loop, new File([bytes], "the replay"))),
    "Morgue file"() {
      render(showMorgue(text), element("morgue", HTMLElement));
      element("save-morgue", HTMLElement).onclick = () =>
        download({ name: `${name}.txt`, bytes: morgue });
      element("reader", HTMLDialogElement).showModal();
    },
    "Export replay": () => withReplay((bytes) => download({ name: `${name}.replay`, bytes })),
  });
}

/**
 * @param {Loop} loop
 * @param {Database} database
 */
export async function listFiles(loop, database) {
  // The last list's buttons would be replaced under the pointer.
  element("files", HTMLElement).replaceChildren();
  const [morgues, damaged] = await Promise.all([database.read(MORGUE), database.read(DAMAGED)]);
  const games = [...morgues.files]
    .map(([path, bytes]) => ({ file: path.slice(MORGUE.length), bytes }))
    .sort((a, b) => dateOf(b.file).getTime() - dateOf(a.file).getTime())
    .map(({ file, bytes }) => finishedGame(loop, database, file, bytes));
  const remains = [...damaged.files].map(([path, bytes]) => {
    const file = path.slice(DAMAGED.length);
    const name = file.replaceAll("/", "-");
    return entry([`Damaged: ${file}`], { Download: () => download({ name, bytes }) });
  });
  const trouble = morgues.trouble ?? damaged.trouble;
  const warnings = trouble ? [entry([`Stored files cannot be listed: ${trouble}.`], {})] : [];
  element("files", HTMLElement).replaceChildren(...warnings, ...games, ...remains);
}
