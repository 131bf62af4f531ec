// The buttons under the thumb: the bar, or in its place those of an aim or of something being watched.

import { html, nothing } from "../vendor/lit-html.js";
import { answers, button, keyCap } from "./parts.js";

/** @import { Banner, Button, Frame, Panel, Send } from "../engine/frame.js" */

/**
 * @param {Frame} frame
 * @param {Button | null} main
 * @param {Send} send
 */
function bar({ bar, panel, count }, main, send) {
  /** @param {Button} button */
  const command = ({ label, key }) => html`
    <button
      class="command ${label.toLowerCase()}"
      ?disabled=${panel?.place === "strip"}
      @click=${() => send({ button: label })}
    >
      ${label}${keyCap(key)}
    </button>
  `;
  return html`
    <nav id="bar" aria-label="Commands">${bar.map(command)}</nav>
    <button
      id="main"
      class="primary"
      ?disabled=${!main || panel?.place === "strip"}
      @click=${() => main && send({ main: main.label })}
    >
      <small>Now</small> ${main?.label ?? "Wait"}
    </button>
    ${count === null ? nothing : html`<p id="count" role="status">Count: ${count}</p>`}
  `;
}

/**
 * @param {Panel} panel
 * @param {Send} send
 */
function aim({ title, body, buttons }, send) {
  const ways = buttons.filter(({ kind }) => kind === "direction");
  /** @param {Button} way */
  const arrow = ({ label }) => html`
    <button
      class=${label.toLowerCase()}
      aria-label=${label}
      @click=${() => send({ button: label })}
    ></button>
  `;
  return html`
    <section class="aim" aria-label=${title || "Looking"}>
      <p role="status"><b>${title}</b> ${body.kind === "aim" ? body.description : nothing}</p>
      <div class="answers">${answers(buttons, send)}</div>
      ${ways.length > 0 ? html`<div class="pad">${ways.map(arrow)}</div>` : nothing}
    </section>
  `;
}

/**
 * @param {Banner} banner
 * @param {Send} send
 */
function watching({ title, state, buttons, position }, send) {
  /** @param {Event & { target: HTMLInputElement }} event */
  const seek = (event) => send({ fill: [0, event.target.value] });
  const slider = position
    ? html`<input
        type="range"
        aria-label="Moment"
        max=${position[1]}
        .value=${String(position[0])}
        @input=${seek}
      />`
    : nothing;
  return html`
    <section class="banner" aria-label=${title}>
      <p><b>${title}.</b> ${state}</p>
      ${slider}
      <div class="answers">${buttons.map((it) => button(it, send))}</div>
    </section>
  `;
}

/**
 * @param {Frame} frame
 * @param {Button | null} main The main button keeps its words while a walk is under way.
 * @param {Send} send
 */
export function controls(frame, main, send) {
  const { panel, banner } = frame;
  if (banner) return watching(banner, send);
  if (panel?.place === "strip" && panel.body.kind !== "pause") return aim(panel, send);
  return bar(frame, main, send);
}

/**
 * The way on from a death or a glimpse. It keeps clear of any finger that was fighting.
 * @param {Frame} frame
 * @param {Send} send
 */
export function pause({ panel, log }, send) {
  if (panel?.body.kind !== "pause") return nothing;
  const words = panel.body.isGlimpse ? "This is what you sense." : log.at(-1)?.words.text;
  return html`<div class="pause"><b>${words}</b> ${answers(panel.buttons, send)}</div>`;
}
