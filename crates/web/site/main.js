// Starts the game and connects it to the page.

import init, { Parcel, Yendor } from "./yendor.js";
import { unwrap } from "./engine/frame.js";
import { Loop } from "./engine/loop.js";
import { Back } from "./input/back.js";
import { firstDevice, watchDevice } from "./input/device.js";
import { guardClicks } from "./input/guard.js";
import { listenToKeys } from "./input/keyboard.js";
import { listenToPointer, meaningOnMap } from "./input/pointer.js";
import { download, element, ownDialogs } from "./page/dom.js";
import { setUpMenu } from "./page/menu.js";
import { halt, keepNoticesInReach, notify, withdraw } from "./page/notices.js";
import { workOffline } from "./page/offline.js";
import { askToPersist, watchStorage } from "./page/saving.js";
import { Sound } from "./page/sound.js";
import { Welcome } from "./page/welcome.js";
import { Field } from "./paint/field.js";
import { loadFonts } from "./paint/glyphs.js";
import { loadTiles } from "./paint/tiles.js";
import { Database } from "./storage/database.js";
import { Preferences } from "./storage/preferences.js";
import { Page } from "./view/page.js";

function readLink() {
  const query = new URLSearchParams(location.search);
  const [variant, seed] = ["variant", "seed"].map((name) => query.get(name));
  const [demo, daily, tutorial] = ["demo", "daily", "tutorial"].map((name) => query.has(name));
  return { variant, seed, demo, daily, tutorial };
}

/** @param {import("./engine/frame.js").NamedBytes[]} files */
const wrap = (files) => files.map(({ name, bytes }) => new Parcel(name, bytes));

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    notify("copy", "The clipboard is closed to this page. Select the lines, and copy them.");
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
  loadTiles();
  const preferences = new Preferences();
  const game = new Yendor(
    wrap(files),
    location.origin + location.pathname,
    JSON.stringify(readLink()),
    firstDevice(),
    matchMedia("(prefers-reduced-motion: reduce)").matches,
    -60 * new Date().getTimezoneOffset(),
  );

  const lightMode = matchMedia("(prefers-color-scheme: light)");
  const look = () => ({ tiles: preferences.tiles, prefersLight: lightMode.matches });
  const loop = new Loop(game, database, { look, download, copy, crash });
  lightMode.addEventListener("change", () => loop.show());
  database.onLateFiles = (files) =>
    loop.act((game) => {
      game.loadLate(wrap(files));
      return game.takeChanges().map(unwrap);
    }) ?? [];

  const stage = element("stage", HTMLElement);
  const field = new Field(preferences);
  const page = new Page(loop, field);
  const welcome = new Welcome(loop);
  const back = new Back(loop);
  const sound = new Sound();
  loop.onBusy = (busy) => stage.setAttribute("aria-busy", String(busy));
  loop.onCaughtUp = () => page.placeFocus();
  loop.onFrame = (frame) => {
    const { cue, stake } = frame.visit;
    page.show(frame);
    welcome.follow(frame.visit);
    if (cue && preferences.sound) sound.play(cue);
    if (stake === "deep") askToPersist(loop);
    else withdraw("eviction");
    // From now on a reload is to resume whatever is being played.
    if (stake !== "untouched" && location.search) {
      history.replaceState(history.state, "", location.pathname);
    }
    back.follow();
  };
  // Nothing plays on behind a dialog of the page's own.
  const dialogs = new MutationObserver(() => {
    loop.setPaused(ownDialogs().some((dialog) => dialog.open));
    back.follow();
  });
  for (const dialog of ownDialogs()) dialogs.observe(dialog, { attributeFilter: ["open"] });

  keepNoticesInReach();
  watchDevice(loop);
  guardClicks(loop, (event) => meaningOnMap(event, field, loop));
  listenToKeys(loop);
  listenToPointer(field, loop);
  setUpMenu({ loop, database, field, preferences, sound, welcome });
  watchStorage(database, loop);
  await loop.show();
  performance.mark("playable");
  workOffline(loop, database);
}

main().catch(crash);
