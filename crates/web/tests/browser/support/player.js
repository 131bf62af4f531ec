// Someone at the page, who finds things by their role and name.

import { readFile } from "node:fs/promises";

/** The page takes presses that are closer than this for one gesture. */
const DELIBERATE = { milliseconds: 470, pixels: 40 };

export class Player {
  #last = { x: -100, y: -100, time: 0 };

  constructor(page) {
    this.page = page;
    this.log = page.getByRole("log");
    this.status = page.getByRole("region", { name: "Status" });
    this.dialog = page.getByRole("dialog").last();
    this.notice = page.getByRole("alert");
    this.map = page.getByRole("img", { name: "Map" });
    this.main = page.getByRole("button", { name: /^Now / });
  }

  async open(address = "./") {
    await this.page.goto(address);
    await this.idle();
    return this;
  }

  /** Waits until everything is stored and shown, and nothing moves. */
  idle() {
    return this.page.locator("main").evaluate(
      (stage) =>
        new Promise((resolve) => {
          const check = () => stage.ariaBusy === "false" && resolve();
          new MutationObserver(check).observe(stage, { attributes: true });
          check();
        }),
    );
  }

  /** Presses keys written as for `yendor run`. */
  async keys(script) {
    for (const [key, name] of script.matchAll(/<([\w+]+)>|./gu)) {
      await this.page.keyboard.press({ Esc: "Escape" }[name] ?? name ?? key);
      await this.idle();
    }
  }

  /** A button in the dialog on top, if one is open. A string is its whole name. */
  button(name) {
    const scope = this.page.locator("dialog[open], body:not(:has(dialog[open]))").last();
    return scope.getByRole("button", { name, exact: true });
  }

  /** Clicks or taps a point, as the screen allows, and does not wait for what follows. */
  async poke(x, y) {
    this.hasTouch ??= await this.page.evaluate(() => matchMedia("(pointer: coarse)").matches);
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    this.#last = { x, y, time: Date.now() };
  }

  /** The same on purpose: not so soon as to be part of the last. */
  async pressAt(x, y) {
    const last = this.#last;
    const wait = last.time + DELIBERATE.milliseconds - Date.now();
    if (wait > 0 && Math.hypot(x - last.x, y - last.y) < DELIBERATE.pixels) {
      await new Promise((rested) => setTimeout(rested, wait));
    }
    await this.poke(x, y);
  }

  /** The middle of a control, or of the first button of that name, once it can be pressed. */
  async middleOf(what) {
    const control = typeof what.click === "function" ? what : this.button(what).first();
    await control.waitFor();
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await control.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** For what sets off something that does not end by itself. */
  async start(what) {
    await this.pressAt(...(await this.middleOf(what)));
  }

  /** Presses each of these in turn, and waits for what comes of it. */
  async press(...all) {
    for (const what of all) {
      await this.start(what);
      await this.idle();
    }
  }

  /** Gives a command from the list of them all. */
  async command(words) {
    await this.press("Menu");
    await this.dialog.getByRole("searchbox").fill(words);
    await this.idle();
    await this.start(new RegExp(`^${words}`, "i"));
  }

  /** Presses a button in the page's own menu. */
  async choose(name) {
    await this.start("Games, view and files");
    await this.start(this.dialog.getByRole("button", { name }).first());
  }

  async toggle(name) {
    await this.choose(name);
    await this.press("Close");
  }

  /** Starts a game from the first screen, or from the same screen later. */
  async begin(title, name = "") {
    await this.press(this.dialog.getByRole("radio", { name: title }));
    await this.dialog.getByRole("textbox", { name: "Name" }).fill(name);
    await this.press("Play");
  }

  /** What the menu says of the game. */
  async about() {
    await this.start("Games, view and files");
    const text = await this.dialog.getByText(/, seed \d+, turn \d+, state/).textContent();
    await this.press("Close");
    const [, title, seed, turn, hash] = text.match(/(.*), seed (\d+), turn (\d+), state (\w+)/);
    return { title, seed, turn: Number(turn), hash };
  }

  /** Stands still until something kills him. */
  async die() {
    while (!(await this.button("Go on").isVisible())) await this.keys("99s");
  }

  async download(cause) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), cause()]);
    return { name: download.suggestedFilename(), buffer: await readFile(await download.path()) };
  }

  async import({ name, buffer }) {
    const choosing = this.page.waitForEvent("filechooser");
    await this.choose("Import");
    await (await choosing).setFiles({ name, buffer, mimeType: "application/octet-stream" });
  }
}
