// Installing the service worker, and offering each new release.

import { notify, withdraw } from "./notices.js";

/** @param {import("../engine/loop.js").Loop} loop */
export async function workOffline(loop) {
  // There are no workers on a plain http: site, or where storage is denied. The game still plays.
  const registering = async () => navigator.serviceWorker.register("worker.js");
  const registration = await registering().catch(() => undefined);
  if (!registration) return;

  const offer = () => {
    const { waiting, active } = registration;
    if (!waiting || !active) return;
    notify("update", "A new version is ready. Your games carry over.", {
      async Update() {
        // A snapshot, unlike a journal, does not depend on the rules that wrote it.
        loop.act((game) => game.putAway());
        await loop.show();
        navigator.serviceWorker.oncontrollerchange = () => location.reload();
        waiting.postMessage("take over");
      },
      Later: () => withdraw("update"),
    });
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  offer();
}
