// Pictures of the built site on a desktop and a phone, in letters and in tiles.
// Usage: node scripts/screenshots.js FOLDER QUERY TURN. The bot plays the game up to about that turn.

import { chromium } from "@playwright/test";
import { DESKTOP, launchOptions, PHONE } from "../tests/browser/support/browser.js";
import { startHost } from "../tests/browser/support/host.js";
import { Player } from "../tests/browser/support/player.js";

const [folder = "test-results", query = "seed=12", turn = "150"] = process.argv.slice(2);
const [host, browser] = await Promise.all([startHost(), chromium.launch(launchOptions)]);

async function photograph(player, device, views) {
  for (const view of views) {
    await player.page.mouse.move(0, 0);
    await player.idle();
    await player.page.screenshot({ path: `${folder}/${device}-${view}.png` });
    await player.toggle("Tiles");
  }
}

const desktop = await new Player(await browser.newPage(DESKTOP)).open(`${host.url}?${query}`);
await desktop.keys("<Enter>let the bot<Enter>");
await desktop.page.keyboard.press("y");
await desktop.page.waitForFunction(
  (turn) =>
    Number(document.getElementById("transcript").textContent.match(/turn (\d+)/)?.[1]) >= turn,
  Number(turn),
  { timeout: Number(turn) * 250 },
);
await desktop.keys("<Esc>");
await photograph(desktop, "desktop", ["letters", "tiles"]);

const phone = await new Player(await browser.newPage(PHONE)).open(host.url);
await phone.import(await desktop.download(() => desktop.choose("Export this game")));
await phone.screen.getByText("Welcome back").waitFor({ state: "attached" });
await photograph(phone, "phone", ["tiles", "letters"]);

await browser.close();
host.stop();
