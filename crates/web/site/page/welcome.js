// The first screen, which is also the way to any later new game.

import { variants } from "../yendor.js";
import { html, render } from "../vendor/lit-html.js";
import { tile } from "../view/parts.js";
import { element } from "./dom.js";

/** @typedef {{ name: string, title: string, summary: string, tile: number }} Variant */

/** @param {Variant} variant */
const choice = ({ name, title, summary, tile: mascot }) => html`
  <label>
    <input type="radio" name="variant" value=${name} />
    <span class="icon">${tile(mascot)}</span>
    <span><b>${title}</b> <small>${summary}</small></span>
  </label>
`;

export class Welcome {
  #loop;
  #dialog = element("welcome", HTMLDialogElement);
  #form = element("beginning", HTMLFormElement);
  #name = element("name", HTMLInputElement);
  /** Whether there is no game behind it. */
  #isFirst = false;
  /** That of the last game, which is offered again. */
  #variant = "";

  /** @param {import("../engine/loop.js").Loop} loop */
  constructor(loop) {
    this.#loop = loop;
    render(JSON.parse(variants()).map(choice), element("variants", HTMLElement));
    this.#dialog.addEventListener("cancel", (event) => this.#isFirst && event.preventDefault());
    element("welcome-title", HTMLElement).addEventListener("keydown", ({ key }) => {
      if (key === "Enter") this.#begin("game");
    });
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#begin(event.submitter?.getAttribute("value") ?? "game");
    });
  }

  /** @param {import("../engine/frame.js").VisitState} visit */
  follow({ isWelcoming, name, variant }) {
    const wasFirst = this.#isFirst;
    this.#isFirst = isWelcoming;
    this.#name.placeholder = name;
    this.#variant = variant;
    if (isWelcoming) this.offer();
    else if (wasFirst) this.#dialog.close();
  }

  offer() {
    this.#dialog.classList.toggle("first", this.#isFirst);
    if (this.#dialog.open) return;
    for (const choice of this.#form.querySelectorAll("input")) {
      choice.checked = choice.value === this.#variant;
    }
    this.#dialog.showModal();
  }

  /** @param {string} beginning */
  #begin(beginning) {
    const variant = String(new FormData(this.#form).get("variant"));
    const loop = this.#loop;
    loop.act((game) => game.start(beginning, variant, this.#name.value, loop.device));
    this.#name.value = "";
    // A game is stored once it is played. Until then the address remembers the choice.
    const query = { game: `variant=${variant}`, daily: `variant=${variant}&daily` }[beginning];
    history.replaceState(history.state, "", `?${query ?? beginning}`);
    if (!this.#isFirst) this.#dialog.close();
  }
}
