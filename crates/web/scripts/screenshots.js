// Pictures of every screen of the built site, on each kind of device, light and dark.
// Usage: node scripts/screenshots.js [FOLDER] [PATTERN of "device scheme tour"]

import { chromium } from "@playwright/test";
import { launchOptions, SCREENS } from "../tests/browser/support/browser.js";
import { startHost } from "../tests/browser/support/host.js";
import { Player } from "../tests/browser/support/player.js";
import { TOURS } from "../tests/browser/support/screens.js";

const [folder = "test-results", pattern = ""] = process.argv.slice(2);
const [host, browser] = await Promise.all([startHost(), chromium.launch(launchOptions)]);
try {
  for (const [device, screen] of Object.entries(SCREENS)) {
    for (const colorScheme of ["dark", "light"]) {
      for (const [name, tour] of Object.entries(TOURS)) {
        if (!new RegExp(pattern).test(`${device} ${colorScheme} ${name}`)) continue;
        const permissions = ["clipboard-write"];
        const page = await browser.newPage({ ...screen, colorScheme, permissions });
        let count = 0;
        for await (const stop of tour(new Player(page), host.url)) {
          const file = [device, colorScheme, name, String(++count).padStart(2, "0"), stop];
          await page.screenshot({ path: `${folder}/${file.join("-")}.png`, scale: "css" });
        }
        await page.close();
      }
    }
  }
} finally {
  await browser.close();
  host.stop();
}
