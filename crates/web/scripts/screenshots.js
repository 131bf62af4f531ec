// Pictures of the built site on a desktop and a phone, in letters and in tiles.
// Usage: node scripts/screenshots.js FOLDER QUERY KEYS

import { chromium } from "@playwright/test";
import { DESKTOP, launchOptions, PHONE } from "../tests/browser/support/browser.js";
import { startHost } from "../tests/browser/support/host.js";
import { Player } from "../tests/browser/support/player.js";

const [folder = "test-results", query = "seed=12", keys = "xxx"] = process.argv.slice(2);
const [host, browser] = await Promise.all([startHost(), chromium.launch(launchOptions)]);
for (const [device, screen] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  const player = await new Player(await browser.newPage(screen)).open(`${host.url}?${query}`);
  await player.keys(keys);
  // A phone starts in tiles.
  for (const view of screen.hasTouch ? ["tiles", "letters"] : ["letters", "tiles"]) {
    await player.page.mouse.move(0, 0);
    await player.idle();
    await player.page.screenshot({ path: `${folder}/${device}-${view}.png` });
    await player.toggle("Tiles");
  }
}
await browser.close();
host.stop();
