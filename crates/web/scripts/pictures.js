// The pictures of the README and the docs, from the built site.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { DESKTOP, launchOptions, PHONE } from "../tests/browser/support/browser.js";
import { ROOT, startHost } from "../tests/browser/support/host.js";
import { Player } from "../tests/browser/support/player.js";

const pathOf = (name) => join(ROOT, "docs/images", name);
const [host, browser] = await Promise.all([startHost(), chromium.launch(launchOptions)]);

async function arrive(screen) {
  const page = await browser.newPage({ ...screen, colorScheme: "dark", reducedMotion: "reduce" });
  // A notice of eviction would cover the picture.
  await page.addInitScript(() => (navigator.storage.persist = async () => true));
  return new Player(page);
}

/** Presses the main button so many times, and then until there is a fight. */
async function playToFight(player, presses) {
  while (presses-- > 0 || !(await player.main.innerText()).endsWith("Fight")) {
    await player.press(player.main);
  }
}

const desktop = await (await arrive(DESKTOP)).open(`${host.url}?variant=hack&seed=3`);
await playToFight(desktop, 22);
await desktop.page.screenshot({ path: pathOf("web.png") });

const phone = await (await arrive({ ...PHONE, deviceScaleFactor: 2 })).open(host.url);
const shots = [await phone.page.screenshot()];
await phone.open(`${host.url}?seed=12`);
await playToFight(phone, 12);
shots.push(await phone.page.screenshot());
await phone.press("Pack");
shots.push(await phone.page.screenshot());

const row = await browser.newPage({ viewport: { width: 3 * 720 + 2 * 40, height: 1280 } });
const images = shots.map((shot) => `<img src="data:image/png;base64,${shot.toString("base64")}">`);
await row.setContent(`<body style="margin: 0; display: flex; gap: 40px">${images.join("")}`);
await row.screenshot({ path: pathOf("web-phone.png"), omitBackground: true });

await browser.close();
host.stop();
