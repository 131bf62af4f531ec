// Starts the game and connects it to the page.

import init, { Parcel, Yendor } from "./yendor.js";
import { Loop } from "./engine/loop.js";
import { listenToKeys } from "./input/keyboard.js";
import { listenToMouse } from "./input/mouse.js";
import { listenToTouch } from "./input/touch.js";
import { Bar } from "./page/bar.js";
import { download, element } from "./page/dom.js";
import { halt, notify, withdraw } from "./page/notices.js";
import { workOffline } from "./page/offline.js";
import { setUpPanel } from "./page/panel.js";
import { Sound } from "./page/sound.js";
import { speak, transcribe } from "./page/speech.js";
import { loadFonts } from "./paint/glyphs.js";
import { Screen } from "./paint/screen.js";
import { Database } from "./storage/database.js";
import { Preferences } from "./storage/preferences.js";

/** Reads the address, and clears it so that a reload resumes whatever is being played by then. */
function takeLink() {
  const query = new URLSearchParams(location.search);
  history.replaceState(null, "", location.pathname);
  return { variant: query.get("variant"), seed: query.get("seed"), demo: query.has("demo") };
}

/** @param {unknown} fault */
function crash(fault) {
  console.error(fault);
  halt(`Yendor has stopped (${fault}). Saved games are safe.`, { Reload: () => location.reload() });
}

/**
 * Tells the player whenever turns are not being kept.
 * @param {Database} database
 * @param {Loop} loop
 */
function watchStorage(database, loop) {
  const Export = () => loop.act((game) => game.exportGame());
  database.watch((trouble) => {
    if (trouble) {
      notify("storage", `Not saved: ${trouble}. Export the game before you leave.`, { Export });
    } else {
      withdraw("storage");
    }
  });
  database.ousted.then(() => {
    const actions = { "Play here": () => location.reload() };
    const exportLast = () => download(loop.lastExport());
    loop.stop();
    withdraw("storage");
    halt(
      "The game has moved to another tab.",
      database.trouble ? { ...actions, "Export unsaved turns": exportLast } : actions,
    );
  });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) loop.act((game) => game.putAway());
  });
  addEventListener("beforeunload", (event) => {
    if (database.trouble) event.preventDefault();
  });
}

async function main() {
  const database = new Database();
  const [files] = await Promise.all([database.claim(), init(), loadFonts()]);
  const preferences = new Preferences();
  const screen = new Screen(element("stage", HTMLElement), preferences);
  const game = new Yendor(
    [...files].map(([name, bytes]) => new Parcel(name, bytes)),
    JSON.stringify(screen.viewport),
    JSON.stringify(takeLink()),
    new Date().getFullYear(),
  );

  const loop = new Loop(game, database, { download, crash });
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
    // A game that has left its first level is worth asking the browser never to evict.
    if (frame.cue === "stairs") database.askToPersist();
  };

  listenToMouse(screen, loop);
  listenToTouch(screen, loop);
  setUpPanel({ loop, database, screen, preferences, sound, keys });
  watchStorage(database, loop);
  await loop.show();
  performance.mark("playable");
  workOffline(loop);
}

main().catch(crash);
