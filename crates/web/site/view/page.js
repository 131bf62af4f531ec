// Puts a frame on the page.

import { element, ownDialogs } from "../page/dom.js";
import { css } from "../paint/glyphs.js";
import { html, render } from "../vendor/lit-html.js";
import { controls, pause } from "./controls.js";
import { Dialog } from "./dialog.js";
import { side } from "./hero.js";
import { Log } from "./log.js";
import { showCard, strike } from "./overlays.js";
import { advice } from "./parts.js";

/** @import { Button, Frame, Send } from "../engine/frame.js" */

export class Page {
  #loop;
  #field;
  #dialog;
  #log;
  /** @type {Send} */
  #send = (input) => this.#loop.send(input);
  /** What the main button last offered. @type {Button | null} */
  #main = null;
  #tint = "";

  /**
   * @param {import("../engine/loop.js").Loop} loop
   * @param {import("../paint/field.js").Field} field
   */
  constructor(loop, field) {
    this.#loop = loop;
    this.#field = field;
    this.#log = new Log(loop);
    this.#dialog = new Dialog(this.#send, field);
    field.onMove = () => showCard(loop.frame?.card ?? null, field);
  }

  /** @param {Frame} frame */
  show(frame) {
    const send = this.#send;
    this.#main = frame.visit.isHeld ? null : (frame.main ?? this.#main);
    this.#setColors(frame);
    render(side(frame.hero, send), element("side", HTMLElement));
    render(controls(frame, this.#main, send), element("controls", HTMLElement));
    const tip = frame.panel && frame.panel.place !== "strip" ? null : frame.tip;
    render(html`${pause(frame, send)}${advice(tip)}`, element("tips", HTMLElement));
    const foe = frame.hero.inView.find(({ demeanor }) => demeanor && demeanor.tone !== "good");
    this.#field.show({ ...frame.map, foe: foe?.at });
    strike(frame.blows, this.#field);
    showCard(frame.card, this.#field);
    this.#log.show(frame);
    this.#dialog.show(frame);
  }

  /** It waits until the page has caught up, so that no key lands in a field that lacks the last. */
  placeFocus() {
    if (ownDialogs().some((dialog) => dialog.open)) return;
    const { device } = this.#loop;
    if (this.#dialog.isOpen) return this.#dialog.placeFocus(device);
    const focused = document.activeElement;
    const isLost =
      !focused || focused === document.body || focused.closest("dialog, .more:not(:focus-visible)");
    if (isLost && device !== "touch") element("keys", HTMLElement).focus({ preventScroll: true });
  }

  /** @param {Frame} frame */
  #setColors({ isLight, map }) {
    const tint = `${isLight} ${map.colors.bg}`;
    if (tint === this.#tint) return;
    this.#tint = tint;
    const root = document.documentElement;
    root.dataset.scheme = isLight ? "light" : "dark";
    root.style.setProperty("--map", css(map.colors.bg));
    const bar = getComputedStyle(root).getPropertyValue("--panel");
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", bar);
  }
}
