// Plays the built site in each of the other browsers: a few turns, a reload, and a visit with the
// host gone. With SCREENSHOTS set to a folder, it leaves there a picture of each.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { By, until } from "selenium-webdriver";
import { startHost } from "../browser/support/host.js";
import { BROWSERS, launch } from "./browsers.js";

/** In milliseconds. */
const PATIENCE = 60_000;

/** Makes `faults.js` part of the hosted release, so that it also runs offline. */
function watchForFaults({ files }) {
  const edit = (path, old, replacement) => {
    assert.ok(files.get(path).includes(old), `${path} lacks ${old}`);
    files.set(path, String(files.get(path)).replace(old, replacement));
  };
  files.set("faults.js", readFileSync(new URL("faults.js", import.meta.url)));
  edit("index.html", "<title>", '<script src="faults.js"></script><title>');
  edit("worker.js", 'FILES = "', 'FILES = "faults.js ');
}

class Player {
  constructor(browser) {
    this.browser = browser;
  }

  async open(address) {
    await this.browser.get(address);
    await this.idle();
  }

  /** WebDriver's own reload is a forced one in Firefox, which passes the worker by. */
  async reload() {
    await this.browser.executeScript("window.isOld = true; setTimeout(() => location.reload())");
    // A script fails if the page goes from under it.
    const isNew = () =>
      this.browser
        .executeScript("return !window.isOld && document.readyState === 'complete'")
        .catch(() => false);
    await this.browser.wait(isNew, PATIENCE, "the page does not load again");
    await this.idle();
  }

  async expectNoFaults() {
    const faults = await this.browser.executeScript("return sessionStorage.faults");
    assert.equal(faults, "[]");
  }

  /** Waits until everything is stored and painted. */
  idle() {
    const isIdle = async () => {
      await this.expectNoFaults();
      return (await this.browser.findElements(By.css("#stage[aria-busy=false]"))).length > 0;
    };
    return this.browser.wait(isIdle, PATIENCE, "the page stays busy");
  }

  async keys(keys) {
    for (const key of keys) {
      await this.browser.actions().sendKeys(key).perform();
      await this.idle();
    }
  }

  /** Presses the button of this name, among those that a selector finds. */
  async press(selector, name) {
    const find = async () => {
      for (const button of await this.browser.findElements(By.css(selector))) {
        if ((await button.isDisplayed()) && (await button.getAccessibleName()) === name)
          return button;
      }
    };
    const button = await this.browser.wait(find, PATIENCE, `there is no button "${name}"`);
    // The page takes a second press that comes sooner for part of the first.
    await this.browser.sleep(500);
    await button.click();
  }

  /** What the menu says of the game. */
  async about() {
    await this.press("button", "Games, view and files");
    const about = await this.browser.wait(until.elementLocated(By.css("#about")), PATIENCE);
    await this.browser.wait(until.elementTextContains(about, "state"), PATIENCE);
    const [text] = (await about.getText()).match(/.*, state \w+/);
    await this.press("dialog[open] button", "Close");
    const isClosed = async () =>
      (await this.browser.findElements(By.css("dialog[open]"))).length === 0;
    await this.browser.wait(isClosed, PATIENCE, "the menu stays open");
    await this.idle();
    return text;
  }

  installed() {
    const script = "return navigator.serviceWorker.controller?.state === 'activated'";
    return this.browser.wait(
      () => this.browser.executeScript(script),
      PATIENCE,
      "no worker starts",
    );
  }

  async screenshot(folder, name) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${name}.png`), await this.browser.takeScreenshot(), "base64");
  }
}

for (const name of Object.keys(BROWSERS)) {
  test(`${name} plays, reloads and plays offline`, { timeout: 5 * PATIENCE }, async (t) => {
    const host = await startHost();
    t.after(host.stop);
    watchForFaults(host);
    const player = new Player(await launch(name, t));

    await player.open(`${host.url}?seed=7`);
    await player.keys("sss");
    const played = await player.about();
    assert.match(played, /^Rogue 5\.4, seed 7, turn 3, state \w+$/);
    await player.reload();
    assert.equal(await player.about(), played);
    if (process.env.SCREENSHOTS) await player.screenshot(process.env.SCREENSHOTS, name);

    await player.installed();
    host.stop();
    // To leave just after a turn is to leave while a snapshot is being stored.
    await player.keys("s");
    // No cache but the worker's can hold an address that has never been asked for.
    await player.open(`${host.url}?variant=5.4`);
    await player.keys("s");
    assert.match(await player.about(), /seed 7, turn 5,/);
    await player.expectNoFaults();
  });
}
