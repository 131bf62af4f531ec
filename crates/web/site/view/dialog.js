// The dialog that holds whatever the game has open: a question, a list, a form or a document.

import { element, make, onBackdrop } from "../page/dom.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { block } from "./document.js";
import { form, syncControls, textField } from "./form.js";
import { list } from "./list.js";
import { placeBeside } from "./overlays.js";
import { advice, answers, sentences } from "./parts.js";

/** @import { Frame, Panel, Send } from "../engine/frame.js" */

/** @param {import("../engine/frame.js").Button} button One of a list's. */
const isForEntry = ({ kind }) => kind === "other";

/**
 * @param {Panel} panel
 * @param {Send} send
 */
function contents({ title, body, buttons }, send) {
  switch (body.kind) {
    case "list":
      return list(body, buttons.filter(isForEntry), send);
    case "form":
      return form(body, send);
    case "document":
      return html`<div class="body document" tabindex="0">${body.blocks.map(block)}</div>`;
    case "text":
      return html`<div class="search">
        ${textField({ text: body.text, label: title }, 0, send)}
      </div>`;
    default:
      return nothing;
  }
}

/**
 * @param {Frame} frame
 * @param {Panel} panel
 * @param {Send} send
 */
function sheet({ visit, tip, log }, panel, send) {
  const news = log.filter((line) => line.isFresh).map((line) => line.words);
  const menu = html`<button class="more" aria-label="Games, view and files"></button>`;
  const isList = panel.body.kind === "list";
  // It is in the heading, far from the finger that has been going on.
  const offersNewGame = visit.isOver && panel.buttons.some(({ kind }) => kind === "accept");
  const buttons = panel.buttons.filter((button) => !isList || !isForEntry(button));
  return html`
    <header>
      <h2 id="screen-title" tabindex="-1" autofocus>${panel.title || "Your things"}</h2>
      ${offersNewGame ? html`<button class="new-game primary">Play again</button>` : nothing}
      ${visit.isHeld ? menu : nothing}
    </header>
    ${advice(tip)}
    <p class="news" role="status">${sentences(news)}</p>
    ${contents(panel, send)}
    <footer>${answers(buttons, send)}</footer>
  `;
}

export class Dialog {
  #dialog = element("screen", HTMLDialogElement);
  #holder = make("div");
  #send;
  #field;
  /** The screen that is on show, and the one and the entry that the focus was last placed for. */
  #screen = "";
  #focused = { screen: "", entry: /** @type {Element | null} */ (null) };
  /** Whether its text is one that typing is to replace. */
  #isOffered = false;
  /** Where a pointer last went down. */
  #pointer = { x: -1, y: -1 };

  /**
   * @param {Send} send
   * @param {import("../paint/field.js").Field} field
   */
  constructor(send, field) {
    this.#send = send;
    this.#field = field;
    addEventListener("pointerdown", ({ x, y }) => (this.#pointer = { x, y }), true);
    onBackdrop(this.#dialog, () => send({ click: {} }));
    this.#dialog.addEventListener("pointerdown", ({ target, button }) => {
      if (button === 2 && target === this.#dialog) send({ click: {} });
    });
    // A phone's own way back asks for this. Only the game closes the dialog.
    this.#dialog.addEventListener("cancel", (event) => {
      event.preventDefault();
      send({ back: null });
    });
  }

  get isOpen() {
    return this.#dialog.open;
  }

  /** @param {Frame} frame */
  show(frame) {
    const dialog = this.#dialog;
    const { panel, visit } = frame;
    if (!panel || panel.place === "strip") {
      this.#screen = "";
      dialog.close();
      return this.#holder.remove();
    }
    const isNew = visit.screen !== this.#screen;
    this.#screen = visit.screen;
    if (isNew) {
      this.#holder.remove();
      this.#holder = dialog.appendChild(Object.assign(make("div"), { className: "holder" }));
    }
    const { body } = panel;
    this.#isOffered = body.kind === "text" && body.isSelected;
    const searches = body.kind === "list" && body.search !== null;
    dialog.className = `sheet ${panel.place} of-${body.kind}`;
    dialog.classList.toggle("searching", searches);
    dialog.classList.toggle("takes-any-key", body.kind === "question" && body.takesAnyKey);
    render(sheet(frame, panel, this.#send), this.#holder);
    syncControls(dialog);
    if (!dialog.open) dialog.showModal();
    if (!isNew) return;

    dialog.style.cssText = "";
    if (panel.near) this.#placeNear(panel.near);
    if (body.kind === "question") this.#keepClearOfPointer();
    if (body.kind === "document" && body.startsAtEnd) {
      dialog.querySelector(".body")?.lastElementChild?.scrollIntoView();
    }
  }

  /** A finger that goes on tapping in one place must not say yes. */
  #keepClearOfPointer() {
    const { x, y } = this.#pointer;
    const isUnderIt = document.elementFromPoint(x, y)?.closest("footer button:not(.back)");
    if (isUnderIt) this.#dialog.style.translate = `0 -${this.#dialog.offsetHeight}px`;
  }

  /** The style sheet overrules this on a small screen. @param {import("../engine/frame.js").Pair} at */
  #placeNear(at) {
    const cell = this.#field.boxOf(at);
    const { x, y } = this.#field.canvas.getBoundingClientRect();
    const onPage = new DOMRect(cell.x + x, cell.y + y, cell.width, cell.height);
    placeBeside(this.#dialog, onPage, { width: innerWidth, height: innerHeight });
  }

  /**
   * The focus follows the game's cursor, unless a pointer has moved that.
   * @param {import("../engine/frame.js").Device} device
   */
  placeFocus(device) {
    const dialog = this.#dialog;
    const entry = dialog.querySelector(":is(.entry, .field)[aria-current=true]");
    const isNew = this.#focused.screen !== this.#screen;
    const hasMoved = entry !== this.#focused.entry && device === "keyboard";
    this.#focused = { screen: this.#screen, entry };
    const editing = dialog.querySelector(".editing input");
    if (editing instanceof HTMLElement) return editing.focus();
    if (!isNew && !hasMoved) return;
    entry?.scrollIntoView({ block: isNew ? "center" : "nearest" });
    if (entry?.contains(document.activeElement)) return;

    // A phone's keyboard must not cover a list that may only need scrolling.
    const typed = dialog.querySelector(
      device === "touch" ? "[type=text]" : "[type=search], [type=text]",
    );
    const field = dialog.classList.contains("of-form") ? null : typed;
    const control = entry?.querySelector("select, [type=checkbox]") ?? entry;
    const target = field ?? (device === "keyboard" ? control : null) ?? dialog.querySelector("h2");
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
    if (isNew && field instanceof HTMLInputElement && this.#isOffered) field.select();
  }
}
