// The log. A line keeps its element, so that a screen reader is told only of what is new.

import { element, make } from "../page/dom.js";

export class Log {
  #log = element("log", HTMLElement);
  /** @type {Map<string, HTMLElement>} */
  #lines = new Map();

  /** @param {import("../engine/loop.js").Loop} loop */
  constructor(loop) {
    // A phone has room for few lines.
    this.#log.addEventListener("click", () => {
      const isPlaying = loop.frame?.main && loop.device === "touch";
      if (isPlaying) loop.send({ command: "history" });
    });
    new ResizeObserver(() => this.#scrollToEnd()).observe(this.#log);
  }

  /** @param {import("../engine/frame.js").Frame} frame */
  show({ log, visit }) {
    const stale = this.#lines;
    this.#lines = new Map();
    let hasNews = false;
    for (const { number, words, isFresh } of log) {
      const id = `${visit.game} ${number}`;
      const line = stale.get(id) ?? this.#log.appendChild(make("p"));
      stale.delete(id);
      this.#lines.set(id, line);
      const look = isFresh ? `fresh ${words.tone}` : "faint";
      if (line.className !== look) line.className = look;
      if (line.textContent !== words.text) {
        line.textContent = words.text;
        hasNews = true;
      }
    }
    for (const line of stale.values()) line.remove();
    if (hasNews) this.#scrollToEnd();
  }

  #scrollToEnd() {
    this.#log.scrollTop = this.#log.scrollHeight;
  }
}
