// Importing files, and the list of finished games and damaged files.

import { refuseSize } from "../yendor.js";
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
  element("panel", HTMLDialogElement).close();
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
 * @param {Loop} loop
 * @param {Database} database
 * @param {string} stem The second in which the game ended, and its identity.
 * @param {Uint8Array} morgue
 */
function finishedGame(loop, database, stem, morgue) {
  const text = new TextDecoder().decode(morgue);
  const [epitaph, details] = text.split("\n");
  const ended = new Date(parseInt(stem, 10) * 1000);
  const name = `yendor-${ended.toISOString().slice(0, 10)}-${stem.slice(-8)}`;
  const replay = async () =>
    (await database.read(REPLAYS + stem)).get(REPLAYS + stem)?.slice() ?? new Uint8Array();
  return entry([epitaph, make("br"), make("small", `${details} ${ended.toLocaleDateString()}`)], {
    Watch: async () => open(loop, new File([await replay()], "the replay")),
    "Morgue file"() {
      element("morgue", HTMLElement).textContent = text;
      element("save-morgue", HTMLElement).onclick = () =>
        download({ name: `${name}.txt`, bytes: morgue });
      element("reader", HTMLDialogElement).showModal();
    },
    "Export replay": async () => download({ name: `${name}.replay`, bytes: await replay() }),
  });
}

/**
 * @param {Loop} loop
 * @param {Database} database
 */
export async function listFiles(loop, database) {
  const [morgues, damaged] = await Promise.all([database.read(MORGUE), database.read(DAMAGED)]);
  const games = [...morgues].map(([path, bytes]) =>
    finishedGame(loop, database, path.slice(MORGUE.length), bytes),
  );
  const remains = [...damaged].map(([path, bytes]) => {
    const name = path.slice(DAMAGED.length);
    return entry([`Damaged: ${name}`], { Download: () => download({ name, bytes }) });
  });
  element("files", HTMLElement).replaceChildren(...games.reverse(), ...remains);
}
