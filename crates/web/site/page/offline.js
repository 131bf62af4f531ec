// Installing the service worker, and offering each new release.
//
// To update is to reload, and a page that loads takes the game. So only the tab that has the game
// may update, and nothing but its own button ever reloads a tab.

import { notify, withdraw } from "./notices.js";

/**
 * Resolves once no release is waiting. Another tab may have seen to that already.
 * @param {ServiceWorkerRegistration} registration
 */
async function activateNewest(registration) {
  while (registration.waiting) {
    const { waiting } = registration;
    await new Promise((resolve) => {
      waiting.addEventListener("statechange", resolve, { once: true });
      waiting.postMessage("take over");
    });
  }
}

/**
 * @param {import("../engine/loop.js").Loop} loop
 * @param {import("../storage/database.js").Database} database
 */
export async function workOffline(loop, database) {
  // There are no workers on a plain http: site, or where storage is denied. The game still plays.
  const registering = async () => navigator.serviceWorker.register("worker.js");
  const registration = await registering().catch(() => undefined);
  if (!registration) return;

  let hasArrived = false;
  let isWanted = true;
  const stopOffering = () => {
    isWanted = false;
    withdraw("update");
  };

  /** @param {{ evenIfUnsaved: boolean }} terms */
  const update = async ({ evenIfUnsaved }) => {
    const mayLeave = async () => {
      // A snapshot, unlike a journal, does not depend on the rules that wrote it.
      loop.act((game) => game.takeSnapshot());
      await loop.show();
      return (await database.checkClaim()) && (evenIfUnsaved || !database.trouble);
    };
    if (!(await mayLeave())) return;
    await activateNewest(registration);
    // Meanwhile he may have played on, here or in another tab.
    if (await mayLeave()) location.reload();
  };

  const offer = () => {
    if (registration.waiting && registration.active) hasArrived = true;
    if (!hasArrived || !isWanted) return;
    if (database.trouble) {
      notify("update", "A new version is ready, but this game is not saved. Export it first.", {
        "Update anyway": () => update({ evenIfUnsaved: true }),
        Later: stopOffering,
      });
    } else {
      notify("update", "A new version is ready. Your games carry over.", {
        Update: () => update({ evenIfUnsaved: false }),
        Later: stopOffering,
      });
    }
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  database.watch(offer);
  database.ousted.then(stopOffering);
}
