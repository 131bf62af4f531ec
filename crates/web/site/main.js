// Starts the game and connects it to the page.

import init, { Parcel, Yendor } from "./yendor.js";
import { unwrap } from "./engine/frame.js";
import { Loop } from "./engine/loop.js";
import { listenToKeys } from "./input/keyboard.js";
import { listenToMouse } from "./input/mouse.js";
import { listenToTouch } from "./input/touch.js";
import { Bar } from "./page/bar.js";
import { download, element } from "./page/dom.js";
import { halt, notify } from "./page/notices.js";
import { workOffline } from "./page/offline.js";
import { setUpPanel } from "./page/panel.js";
import { askToPersist, watchStorage } from "./page/saving.js";
import { Sound } from "./page/sound.js";
import { speak, transcribe } from "./page/speech.js";
import { loadFonts } from "./paint/glyphs.js";
import { Screen } from "./paint/screen.js";
import { Database } from "./storage/database.js";
import { Preferences } from "./storage/preferences.js";

function readLink() {
  const query = new URLSearchParams(location.search);
  return { variant: query.get("variant"), seed: query.get("seed"), demo: query.has("demo") };
}

/** @param {import("./engine/frame.js").NamedBytes[]} files */
const wrap = (files) => files.map(({ name, bytes }) => new Parcel(name, bytes));

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    notify("copy", `The clipboard is closed to this page. Copy from here: ${text}`);
  }
}

/** @param {unknown} fault */
function crash(fault) {
  console.error(fault);
  halt(`Yendor has stopped (${fault}). Saved games are safe.`, { Reload: () => location.reload() });
}

async function main() {
  const database = new Database();
  const [files] = await Promise.all([database.claim(), init(), loadFonts()]);
  const preferences = new Preferences();
  const screen = new Screen(element("stage", HTMLElement), preferences);
  const game = new Yendor(
    wrap(files),
    JSON.stringify(screen.viewport),
    JSON.stringify(readLink()),
    -60 * new Date().getTimezoneOffset(),
  );

  const loop = new Loop(game, database, { download, copy, crash });
  database.onLateFiles = (files) =>
    loop.act((game) => {
      game.loadLate(wrap(files));
      return game.takeChanges().map(unwrap);
    }) ?? [];
  const keys = listenToKeys(element("keys", HTMLInputElement), loop);
  const bar = new Bar(loop, keys);
  const sound = new Sound();
  screen.onChange = () => loop.act((game) => game.look(JSON.stringify(screen.viewport)));
  loop.onBusy = (busy) => screen.stage.setAttribute("aria-busy", String(busy));
  loop.onFrame = (frame) => {
    screen.paint(frame);
    bar.offer(frame);
    speak(frame.speech);
    transcribe(frame.rows);
    if (frame.cue && preferences.sound) sound.play(frame.cue);
    if (frame.stake === "deep") askToPersist(loop);
    // From now on a reload is to resume whatever is being played.
    if (frame.stake !== "untouched" && location.search) {
      history.replaceState(null, "", location.pathname);
    }
  };

  listenToMouse(screen, loop);
  listenToTouch(screen, loop);
  setUpPanel({ loop, database, screen, preferences, sound, keys });
  watchStorage(database, loop);
  await loop.show();
  performance.mark("playable");
  workOffline(loop, database);
}

main().catch(crash);
