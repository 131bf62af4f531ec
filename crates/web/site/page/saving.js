// What the page does so that no turn is lost, and what it says when one may be.

import { download } from "./dom.js";
import { halt, mention, notify, withdraw } from "./notices.js";

/** @import { Loop } from "../engine/loop.js" */
/** @import { Database } from "../storage/database.js" */

/**
 * Tells the player whenever turns are not being kept.
 * @param {Database} database
 * @param {Loop} loop
 */
export function watchStorage(database, loop) {
  const Export = () => loop.act((game) => game.exportGame());
  database.watch((trouble) => {
    loop.act((game) => game.setTrouble(trouble));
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
    withdraw("eviction");
    halt(
      "The game has moved to another tab.",
      database.trouble ? { ...actions, "Export unsaved turns": exportLast } : actions,
    );
  });

  const takeSnapshot = () => loop.act((game) => game.takeSnapshot());
  document.addEventListener("visibilitychange", () => document.hidden && takeSnapshot());
  addEventListener("pagehide", takeSnapshot);
  // A page that Back has brought out of the browser's cache heard nothing while it was there.
  addEventListener("pageshow", ({ persisted }) => persisted && database.checkClaim());
  addEventListener("beforeunload", (event) => {
    if (database.trouble && loop.hasPlayed) event.preventDefault();
  });
}

let askedToPersist = false;

/**
 * Asks the browser never to evict the games, and tells the player if it will not promise that.
 * Some browsers put the question to him, so it is asked once in a visit.
 * @param {Loop} loop
 */
export async function askToPersist(loop) {
  if (askedToPersist) return;
  askedToPersist = true;
  if (await navigator.storage?.persist?.().catch(() => false)) return;
  const Dismiss = () => withdraw("eviction");
  const text = "This browser may clear your games if you stay away.";
  mention("eviction", text, {
    Export() {
      loop.act((game) => game.exportGame());
      Dismiss();
    },
    Dismiss,
  });
}
