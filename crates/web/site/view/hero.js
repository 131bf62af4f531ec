// The hero's state, what he sees and what he carries.

import { html, nothing } from "../vendor/lit-html.js";
import { icon, keyCap, words } from "./parts.js";

/** @import { Hero, Send } from "../engine/frame.js" */

/** @param {Hero["gauges"][number]} gauge */
const gauge = ({ label, part, whole, figure, tone }) => html`
  <div
    class="gauge ${label.toLowerCase()}"
    role="meter"
    aria-label=${label}
    aria-valuemin="0"
    aria-valuemax=${whole}
    aria-valuenow=${part}
    aria-valuetext=${figure}
  >
    <span>${label}</span> <b>${figure}</b>
    <i class=${tone} .style=${`--part: ${part / whole}`}></i>
  </div>
`;

/** @param {Hero["facts"][number]} fact */
const fact = ({ label, value, isMinor }) => html`
  <li class=${isMinor ? "minor" : nothing}><span>${label}</span> <b>${words(value)}</b></li>
`;

/** @param {Hero} hero */
const status = ({ name, about, gauges, facts, conditions }) => html`
  <section id="status" aria-label="Status">
    <p class="who"><b>${name}</b> <span class="faint">${about}</span></p>
    <div class="gauges">${gauges.map(gauge)}</div>
    <ul class="facts">
      ${facts.map(fact)}
    </ul>
    <ul class="conditions">
      ${conditions.map((it) => html`<li>${words(it)}</li>`)}
    </ul>
  </section>
`;

/**
 * @param {Hero} hero
 * @param {Send} send
 */
function inView({ inView }, send) {
  /** @type {(event: PointerEvent, cell?: import("../engine/frame.js").Pair) => unknown} */
  const hover = (event, cell) => event.pointerType === "mouse" && send({ hover: { cell } });
  /** @param {Hero["inView"][number]} seen */
  const sighting = ({ at, icon: figure, name, demeanor }) => html`
    <li class=${demeanor ? `monster is-${demeanor.tone}` : "thing"}>
      <button
        @click=${() => send({ menu: { cell: at } })}
        @contextmenu=${() => send({ menu: { cell: at } })}
        @pointerenter=${(/** @type {PointerEvent} */ event) => hover(event, at)}
        @pointerleave=${(/** @type {PointerEvent} */ event) => hover(event, undefined)}
      >
        ${icon(figure)}
        <span class="name">${name} <small>${demeanor ? words(demeanor) : nothing}</small></span>
      </button>
    </li>
  `;
  return html`
    <section id="in-view" aria-label="In view">
      <h2>In view</h2>
      <ul>
        ${inView.map(sighting)}
      </ul>
    </section>
  `;
}

/**
 * @param {Hero} hero
 * @param {Send} send
 */
function pack({ pack, slots }, send) {
  /** @param {Hero["pack"][number]} item */
  const item = ({ letter, icon: figure, name, isInUse }) => html`
    <li>
      <button
        @click=${() => send({ click: { item: letter } })}
        @contextmenu=${() => send({ click: { item: letter } })}
      >
        ${icon(figure)}
        <span class="name"
          >${name} ${isInUse ? html`<small class="good">in use</small>` : nothing}</span
        >
        ${keyCap(letter)}
      </button>
    </li>
  `;
  return html`
    <section id="pack" aria-label="Carried">
      <h2>Carried <span>${slots?.join(" of ")}</span></h2>
      <ul>
        ${pack.map(item)}
      </ul>
    </section>
  `;
}

/**
 * @param {Hero} hero
 * @param {Send} send
 */
export const side = (hero, send) =>
  html`${status(hero)} ${hero.slots ? [inView(hero, send), pack(hero, send)] : nothing}`;
