// A list, with a button for each entry.

import { html, nothing } from "../vendor/lit-html.js";
import { icon, keyCap, text, words } from "./parts.js";
import { textField } from "./form.js";

/** @import { Button, Entry, List, Send } from "../engine/frame.js" */

/**
 * @param {List} list
 * @param {Button[]} actions What else can be done to the entry under the cursor. Each entry gets them.
 * @param {Send} send
 */
export function list({ entries, cursor, search, ifEmpty, details }, actions, send) {
  /** @type {(entry: Entry, index: number) => unknown} */
  const entry = (
    { key, icon: figure, label, price, cost, remark, details: more, isDim },
    index,
  ) => {
    const point = () => index !== cursor && send({ hover: { entry: index } });
    /** @param {PointerEvent} event */
    const hover = (event) => event.pointerType === "mouse" && point();
    /** @param {FocusEvent & { target: HTMLElement }} event */
    const focus = (event) => event.target.matches(":focus-visible") && point();
    /** @param {Button} action */
    const aside = ({ label: words }) => html`
      <button
        aria-label="${words} ${label.map((part) => part.text).join("")}"
        @click=${() => (send({ hover: { entry: index } }), send({ button: words }))}
      >
        ${words}
      </button>
    `;
    return html`
      <li>
        <button
          class="entry ${isDim ? "dim" : ""}"
          aria-current=${index === cursor}
          @click=${() => send({ click: { entry: index } })}
          @pointermove=${hover}
          @focus=${focus}
        >
          ${figure ? icon(figure) : nothing}
          <span class="name">
            <span class="label">${text(label)}</span>
            ${remark.length > 0 ? html`<small>${text(remark)}</small>` : nothing}
            ${details === "each" && more ? html`<small class="faint">${more}</small>` : nothing}
          </span>
          ${price ? html`<b class="price">${words(price)}</b>` : nothing}
          ${cost ? html`<b class="price"><small class="faint">costs</small> ${words(cost)}</b>` : nothing}
          ${keyCap(key)}
        </button>
        ${isDim ? nothing : actions.map(aside)}
      </li>
    `;
  };
  const chosen = entries[cursor];
  const about = chosen?.details;
  // The focus stays in the search as the cursor moves, so a screen reader must be told.
  const searching = html`
    <div class="search">
      ${textField({ text: search ?? "", label: "Search", type: "search" }, 0, send)}
    </div>
    <p class="unseen" role="status">${chosen ? text(chosen.label) : ifEmpty}</p>
  `;
  return html`
    ${search === null ? nothing : searching}
    <div class="body">
      ${details === "shared" && about ? html`<p class="shared">${about}</p>` : nothing}
      ${entries.length === 0 && ifEmpty ? html`<p class="shared">${ifEmpty}</p>` : nothing}
      <ul class="entries">
        ${entries.map(entry)}
      </ul>
    </div>
    ${
      details === "cursor"
        ? html`<p class="details" role="note" aria-live="polite" tabindex="0">${about}</p>`
        : nothing
    }
  `;
}
