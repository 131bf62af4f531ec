// Input goes to the game at once. Its result is stored first, and only then shown.

import { unwrap } from "./frame.js";

/** @import { Yendor } from "../yendor.js" */
/** @import { Device, Frame, Input, NamedBytes } from "./frame.js" */

/**
 * @typedef {{ commit(changes: NamedBytes[]): Promise<boolean> }} Store
 */

/**
 * @typedef {object} Outlets
 * @property {() => { tiles: boolean, prefersLight: boolean }} look
 * @property {(file?: NamedBytes) => void} download
 * @property {(text: string) => unknown} copy
 * @property {(fault: unknown) => void} crash
 */

export class Loop {
  /** @type {(frame: Frame) => void} */
  onFrame = () => {};
  /** @type {(busy: boolean) => void} */
  onBusy = () => {};
  /** Called once the screen shows all that has been done. */
  onCaughtUp = () => {};
  /** What the player used last. @type {Device} */
  device = "keyboard";
  /** What is on the screen. @type {Frame | undefined} */
  frame;
  /** Whether anything has been played on this page, in this game or an earlier one. */
  hasPlayed = false;
  /** Keys that were pressed before this moment are dropped. */
  deafUntil = 0;

  #game;
  #store;
  #outlets;
  #stale = false;
  #stopped = false;
  #paused = false;
  /** @type {Promise<void> | undefined} */
  #showing;
  /** @type {{ timer: number, due: number } | undefined} */
  #alarm;
  /** @type {number | undefined} */
  #pause;

  /**
   * @param {Yendor} game
   * @param {Store} store
   * @param {Outlets} outlets
   */
  constructor(game, store, outlets) {
    this.#game = game;
    this.#store = store;
    this.#outlets = outlets;
  }

  /**
   * Does something to the game, and has the result shown.
   * @template T
   * @param {(game: Yendor) => T} deed
   * @returns {T | undefined}
   */
  act(deed) {
    if (this.#stopped) return undefined;
    try {
      const result = deed(this.#game);
      if (this.#game.takeJolt()) this.deafUntil = performance.now();
      this.#outlets.download(this.#takeDownload());
      const copied = this.#game.takeCopy();
      if (copied) this.#outlets.copy(copied);
      this.show();
      return result;
    } catch (fault) {
      return void this.#fail(fault);
    }
  }

  /**
   * Gives the game what the player did to the screen on show, and tells whether it was wanted.
   * @param {Input} input
   */
  send(input) {
    // A held key or a drumming finger counts as let go only after a silence.
    if (!("hover" in input)) this.#resetAlarm();
    const screen = this.frame?.visit.screen ?? "";
    return this.act((game) => game.take(JSON.stringify(input), screen, this.device));
  }

  /** Whether the screen on show is one that the game has already left. */
  get isBehind() {
    return !this.#stopped && this.#game.screen() !== this.frame?.visit.screen;
  }

  /** While it is paused, nothing plays by itself. @param {boolean} paused */
  setPaused(paused) {
    this.#paused = paused;
    this.#resetAlarm();
    if (!this.#stopped) this.show();
  }

  /** Resolves once all that has been done is stored and on the screen. */
  show() {
    this.#stale = true;
    this.onBusy(true);
    return (this.#showing ??= this.#catchUp().catch((fault) => this.#fail(fault)));
  }

  stop() {
    this.#stopped = true;
    this.#resetAlarm();
  }

  /** The game as a portable file, even after it has been stopped. */
  lastExport() {
    this.#game.exportGame();
    return this.#takeDownload();
  }

  #takeDownload() {
    const parcel = this.#game.takeDownload();
    return parcel && unwrap(parcel);
  }

  /** Input that comes during a commit is taken up by the next. */
  async #catchUp() {
    while (this.#stale) {
      this.#stale = false;
      const committed = this.#store.commit(this.#game.takeChanges().map(unwrap));
      /** @type {Frame} */
      const frame = JSON.parse(this.#game.frame(JSON.stringify(this.#outlets.look())));
      this.hasPlayed ||= frame.visit.stake !== "untouched";
      if (!(await committed) || this.#stopped) return this.stop();
      this.onFrame((this.frame = frame));
    }
    this.#showing = undefined;
    this.onCaughtUp();
    this.#setAlarm();
    this.#awaitPause();
  }

  /** Has a snapshot taken if nothing more is done for a moment. */
  #awaitPause() {
    clearTimeout(this.#pause);
    const wait = this.#game.snapshotAfter();
    if (wait === undefined) return;
    this.#pause = setTimeout(() => this.act((game) => game.takeSnapshot()), wait);
  }

  /** Input that changes nothing, such as a moving mouse, must not put off the next tick. */
  #setAlarm() {
    const wait = this.#paused ? undefined : this.#game.wakeIn();
    const due = performance.now() + (wait ?? 0);
    this.onBusy(wait !== undefined);
    if (wait !== undefined && this.#alarm && this.#alarm.due <= due) return;
    this.#resetAlarm();
    if (wait !== undefined) this.#alarm = { due, timer: setTimeout(() => this.#tick(), wait) };
  }

  /** Makes the next tick wait its whole time from the next frame. */
  #resetAlarm() {
    clearTimeout(this.#alarm?.timer);
    this.#alarm = undefined;
  }

  #tick() {
    this.#resetAlarm();
    this.act((game) => game.tick());
  }

  /** @param {unknown} fault */
  #fail(fault) {
    this.stop();
    this.#outlets.crash(fault);
  }
}
