// What is laid over cells of the map: blows as they land, and the card of whatever is looked at.

import { element, make } from "../page/dom.js";
import { clamp } from "../paint/camera.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { words } from "./parts.js";

/** @import { Blow, Card } from "../engine/frame.js" */
/** @import { Field } from "../paint/field.js" */

/** The milliseconds between one blow of a turn and the next, and until the last has faded. */
const BLOWS = { apart: 70, gone: 1600 };
const GAP = 8;

/**
 * @param {Blow[]} blows
 * @param {Field} field
 */
export function strike(blows, field) {
  blows.forEach(({ at, from, outcome, damage }, index) => {
    const { x, y, width, height } = field.boxOf(at);
    const mark = make("span", { wound: `−${damage}`, miss: "miss", hit: "", kill: "" }[outcome]);
    const heading = from ? Math.atan2(at[1] - from[1], at[0] - from[0]) : 0;
    mark.className = outcome;
    mark.style.cssText = `left: ${x + width / 2}px; top: ${y + height / 2}px; --size: ${height}px;
      --heading: ${heading}rad; animation-delay: ${index * BLOWS.apart}ms`;
    element("blows", HTMLElement).append(mark);
    setTimeout(() => mark.remove(), BLOWS.gone);
  });
}

/**
 * Puts something beside a cell if it fits there, and otherwise above or below it.
 * @param {HTMLElement} thing
 * @param {DOMRect} cell
 * @param {{ width: number, height: number }} room
 */
export function placeBeside(thing, cell, room) {
  const { width, height } = thing.getBoundingClientRect();
  const sides = [cell.right + GAP, cell.left - GAP - width];
  const side = sides.find((left) => left >= 0 && left + width <= room.width);
  const isLow = cell.top > room.height - cell.bottom;
  const clear = isLow ? cell.top - GAP - height : cell.bottom + GAP;
  const left = clamp(side ?? cell.left - width / 2, GAP, room.width - width - GAP);
  const top = clamp(side === undefined ? clear : cell.top, GAP, room.height - height - GAP);
  thing.style.left = `${Math.max(left, 0)}px`;
  thing.style.top = `${Math.max(top, 0)}px`;
}

/**
 * @param {Card | null} card
 * @param {Field} field
 */
export function showCard(card, field) {
  const holder = element("card", HTMLElement);
  holder.hidden = !card;
  const told = card?.paragraphs.map((paragraph) => html`<p>${words(paragraph)}</p>`);
  render(card ? html`<div role="tooltip"><b>${card.title}</b>${told}</div>` : nothing, holder);
  if (card) placeBeside(holder, field.boxOf(card.at), field.canvas.getBoundingClientRect());
}
