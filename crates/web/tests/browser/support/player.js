// Someone at the page, who uses only what it shows.

import { readFile } from "node:fs/promises";

export class Player {
  constructor(page) {
    this.page = page;
    this.screen = page.locator("#transcript");
    this.speech = page.getByRole("log");
    this.notice = page.getByRole("alert");
  }

  async open(address = "./") {
    await this.page.goto(address);
    await this.idle();
    return this;
  }

  /** Waits until everything is stored and painted, and nothing moves. */
  idle() {
    return this.page.locator("#stage").evaluate(
      (stage) =>
        new Promise((resolve) => {
          const check = () => stage.ariaBusy === "false" && resolve();
          new MutationObserver(check).observe(stage, { attributes: true });
          check();
        }),
    );
  }

  /** Presses keys written as for `yendor run`, and like it dismisses each --More--. */
  async keys(script) {
    for (const [key, name] of script.matchAll(/<(\w+)>|./gu)) {
      await this.page.keyboard.press({ Esc: "Escape" }[name] ?? name ?? key);
      await this.idle();
      if (await this.isPaging()) await this.keys("<Space>");
    }
  }

  async isPaging() {
    return /^.*--More--/.test(await this.screen.textContent());
  }

  /** Opens the options, at the one with this name. */
  async goToOption(name) {
    await this.keys("o");
    const lines = (await this.screen.textContent()).split("\n");
    const row = lines.findIndex((line) => line.startsWith(` ${name} `));
    for (let below = 2; below < row; below++) await this.page.keyboard.press("ArrowDown");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Presses a button in the page's own menu. */
  async choose(name) {
    await this.button("Games, view and files").click();
    await this.page.locator("#panel").getByRole("button", { name }).first().click();
  }

  async toggle(name) {
    await this.choose(name);
    await this.closeMenu();
  }

  async closeMenu() {
    await this.page.locator("#panel").getByRole("button", { name: "Close" }).click();
    await this.idle();
  }

  /** What the menu says of the game. */
  async about() {
    await this.button("Games, view and files").click();
    const text = await this.page.locator("#about").textContent();
    await this.closeMenu();
    const [, title, seed, turn, hash] = text.match(/(.*), seed (\d+), turn (\d+), state (\w+)/);
    return { title, seed, turn: Number(turn), hash };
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
