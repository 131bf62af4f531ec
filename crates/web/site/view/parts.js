// The small things that every part of the page is made of.

import { css } from "../paint/glyphs.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Button, Figure, Send, Text, Words } from "../engine/frame.js" */

/** @param {Words} words */
export const words = ({ text, tone }) => html`<span class=${tone}>${text}</span>`;

/** @param {Text} text */
export const text = (text) => text.map(words);

/** The same for sentences, which need spaces between them. @param {Text} text */
export const sentences = (text) => text.map((sentence) => html`${words(sentence)} `);

/** @param {number} tile */
export const tile = (tile) => html`<span class="tile" .style=${`--tile: ${tile}`}></span>`;

/** @param {Figure} figure */
export function icon({ glyph, colors, tile: picture, badge }) {
  if (picture === undefined) {
    const style = `color: ${css(colors.fg)}; background: ${css(colors.bg)}`;
    return html`<span class="icon" aria-hidden="true" data-glyph=${glyph} .style=${style}></span>`;
  }
  return html`<span class="icon"
    >${tile(picture)}${badge === undefined ? nothing : tile(badge)}</span
  >`;
}

/** A key is for the eye, and is no part of a button's name. @param {string | null} key */
export const keyCap = (key) =>
  key ? html`<kbd class="cap" aria-hidden="true" data-key=${key}></kbd>` : nothing;

/**
 * @param {Button} button
 * @param {Send} send
 */
export const button = ({ label, kind, key }, send) => html`
  <button class=${kind === "accept" ? "primary" : kind} @click=${() => send({ button: label })}>
    ${label}${keyCap(key)}
  </button>
`;

/**
 * The way out is always first, and the way on last.
 * @param {Button[]} buttons
 * @param {Send} send
 */
export function answers(buttons, send) {
  const kinds = ["back", "other", "accept"];
  const ordered = kinds.flatMap((kind) => buttons.filter((it) => it.kind === kind));
  return ordered.map((it) => button(it, send));
}

/** @param {import("../engine/frame.js").Tip | null} tip */
export const advice = (tip) =>
  tip ? html`<div class="tip" role="status"><b>${tip.title}</b> ${text(tip.text)}</div>` : nothing;
