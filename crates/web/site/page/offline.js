// Installing the service worker, and offering each new release.

import { notify, withdraw } from "./notices.js";

/**
 * @param {import("../engine/loop.js").Loop} loop
 * @param {import("../storage/database.js").Database} database
 */
export async function workOffline(loop, database) {
  // There are no workers on a plain http: site, or where storage is denied. The game still plays.
  const registering = async () => navigator.serviceWorker.register("worker.js");
  const registration = await registering().catch(() => undefined);
  if (!registration) return;

  let postponed = false;
  const offer = () => {
    const { waiting, active } = registration;
    if (!waiting || !active || postponed) return;
    const Later = () => {
      postponed = true;
      withdraw("update");
    };
    const takeOver = () => {
      navigator.serviceWorker.oncontrollerchange = () => location.reload();
      waiting.postMessage("take over");
    };
    if (database.trouble) {
      const text = "A new version is ready, but this game is not saved. Export it first.";
      notify("update", text, { "Update anyway": takeOver, Later });
      return;
    }
    notify("update", "A new version is ready. Your games carry over.", {
      async Update() {
        // A snapshot, unlike a journal, does not depend on the rules that wrote it.
        loop.act((game) => game.takeSnapshot());
        await loop.show();
        if (!database.trouble) takeOver();
      },
      Later,
    });
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  database.watch(offer);
}
