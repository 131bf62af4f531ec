// The browser's Back closes whatever is open, and leaves the site only when nothing is.
//
// One extra entry in the history catches it. That stays when a button does the closing, since taking
// it out would race with the next thing to open.

import { ownDialogs } from "../page/dom.js";

const CATCH = "something is open";

export class Back {
  #loop;
  /** The address as it last was. It may have changed since the entry beneath was made. */
  #address = location.href;

  /** @param {import("../engine/loop.js").Loop} loop */
  constructor(loop) {
    this.#loop = loop;
    addEventListener("popstate", () => {
      if (history.state === CATCH) return;
      const close = this.#wayToClose();
      if (!close) return history.back();
      history.replaceState(null, "", this.#address);
      close();
    });
  }

  /** Call it when anything has opened or closed. */
  follow() {
    this.#address = location.href;
    if (history.state !== CATCH && this.#wayToClose()) history.pushState(CATCH, "");
  }

  #wayToClose() {
    const { frame } = this.#loop;
    if (!frame || document.body.classList.contains("halted")) return undefined;
    const own = ownDialogs().findLast((dialog) => dialog.open);
    if (own) return own.id === "welcome" && frame.visit.isWelcoming ? undefined : () => own.close();
    const buttons = frame.panel?.buttons ?? frame.banner?.buttons ?? [];
    if (!buttons.some(({ kind }) => kind === "back")) return undefined;
    return () => this.#loop.send({ back: null });
  }
}
