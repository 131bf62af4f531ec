// A form, in the browser's own controls. Each change goes to the game at once.

import { html, nothing } from "../vendor/lit-html.js";

/** @import { Field, Form, Send, Stepper } from "../engine/frame.js" */
/** @typedef {Event & { target: HTMLInputElement }} Change */

/**
 * What the game holds is in `data-value`, since it must not overwrite what is being typed.
 * @param {{ text: string, label?: string, type?: string }} field
 * @param {number} index
 * @param {Send} send
 */
export const textField = ({ text, label, type = "text" }, index, send) => html`
  <input
    id="field-${index}"
    type=${type}
    aria-label=${label ?? nothing}
    placeholder=${type === "search" ? "Search" : nothing}
    data-value=${text}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    enterkeyhint="done"
    @input=${(/** @type {Change} */ event) => send({ fill: [index, event.target.value] })}
  />
`;

/**
 * A button that can go no further keeps the focus, so it is not `disabled`.
 * @param {string} label
 * @param {Stepper} stepper
 * @param {(value: number) => unknown} set
 */
function stepper(label, { value, least, most }, set) {
  /** @type {(word: string, sign: string, next: number) => unknown} */
  const step = (word, sign, next) => {
    const isPossible = next >= least && next <= most;
    return html`<button
      aria-label="${word} ${label.toLowerCase()}"
      aria-disabled=${!isPossible}
      @click=${() => isPossible && set(next)}
    >
      ${sign}
    </button>`;
  };
  return html`
    <span class="stepper">
      ${step("Less", "−", value - 1)}
      <output aria-label=${label}>${value}</output>
      ${step("More", "+", value + 1)}
    </span>
  `;
}

/**
 * @param {Field} field
 * @param {number} index
 * @param {Send} send
 */
function control({ label, value }, index, send) {
  /** @param {unknown} value */
  const set = (value) => send({ fill: [index, String(value)] });
  switch (value.kind) {
    case "switch":
      return html`<input
        id="field-${index}"
        type="checkbox"
        role="switch"
        data-value=${value.on}
        @change=${(/** @type {Change} */ event) => set(event.target.checked)}
      />`;
    case "choice":
      return html`<select
        id="field-${index}"
        data-value=${value.chosen}
        @change=${(/** @type {Change} */ event) => set(event.target.value)}
      >
        ${value.all.map((name) => html`<option>${name}</option>`)}
      </select>`;
    case "text":
    case "editing":
      return textField(value, index, send);
    case "stepper":
      return stepper(label, value, set);
    case "fixed":
      return html`<output id="field-${index}">${value.text}</output>`;
  }
}

/**
 * @param {Form} form
 * @param {Send} send
 */
export function form({ fields, focus, summary }, send) {
  /** @type {(field: Field, index: number) => unknown} */
  const row = (field, index) => {
    const { label, about, value } = field;
    const follow = () => index !== focus && send({ hover: { entry: index } });
    // An option is known by what it does, and its name is the one that the settings file has.
    const [title, aside] = value.kind === "stepper" || !about ? [label, about] : [about, label];
    const name = html`<span class="name">${title} <small class="faint">${aside}</small></span>`;
    const contents = html`${name} ${control(field, index, send)}`;
    return value.kind === "stepper"
      ? html`<div class="field" tabindex="-1" aria-current=${index === focus}>${contents}</div>`
      : html`<label
          class="field ${value.kind}"
          tabindex="-1"
          aria-current=${index === focus}
          @focusin=${follow}
        >
          ${contents}
        </label>`;
  };
  return html`
    <div class="body">${fields.map(row)}</div>
    ${summary.length > 0 ? html`<p class="summary" role="status">${summary.flatMap((part) => part.text.split("  ")).map((part) => html`<b>${part}</b> `)}</p>` : nothing}
  `;
}

/**
 * Makes each control show what the game holds, except the text that is being typed.
 * @param {HTMLElement} holder
 */
export function syncControls(holder) {
  for (const control of holder.querySelectorAll("[data-value]")) {
    const value = control.getAttribute("data-value") ?? "";
    if (control instanceof HTMLSelectElement) control.value = value;
    if (!(control instanceof HTMLInputElement)) continue;
    if (control.type === "checkbox") control.checked = value === "true";
    else if (control !== document.activeElement) control.value = value;
  }
}
