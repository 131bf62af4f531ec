// The thumb bar: the commonest commands, or the answers to whatever is being asked.

import { buttons, element } from "./dom.js";

/** @import { Frame } from "../engine/frame.js" */
/** @import { Loop } from "../engine/loop.js" */
/** @import { Keys } from "../input/keyboard.js" */

export class Bar {
  #loop;
  #keys;
  #replies = element("replies", HTMLElement);
  #keyboard = element("keyboard", HTMLButtonElement);
  #offered = "";

  /**
   * @param {Loop} loop
   * @param {Keys} keys
   */
  constructor(loop, keys) {
    this.#loop = loop;
    this.#keys = keys;
    this.#keyboard.onclick = () => keys.showOnScreen(true);
    for (const button of document.querySelectorAll("button")) {
      const { command } = button.dataset;
      if (command)
        button.addEventListener("click", () => loop.act((game) => game.command(command)));
    }
  }

  /** @param {string} word */
  #reply(word) {
    // Like a held key, a button that is pressed again and again is let go only after a silence.
    this.#loop.resetAlarm();
    this.#loop.act((game) => game.reply(word));
  }

  /** @param {Frame} frame */
  offer({ stance, replies }) {
    const offered = `${stance} ${replies}`;
    if (offered === this.#offered) return;
    this.#offered = offered;
    const hadFocus = document.activeElement?.closest("#replies");
    const answers = replies.map((word) => [word, () => this.#reply(word)]);
    this.#replies.replaceChildren(...buttons(Object.fromEntries(answers)));
    for (const button of this.#replies.children)
      button.classList.toggle("sign", button.textContent?.length === 1);
    this.#keyboard.hidden = stance !== "typing" && stance !== "listing";
    if (hadFocus) this.#keys.focus();

    const wanted = stance === "typing" || (stance === "listing" && this.#keys.isOnScreen());
    if (wanted !== this.#keys.isOnScreen()) this.#keys.showOnScreen(wanted);
  }
}
