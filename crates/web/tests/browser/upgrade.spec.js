// What Yendor 0.1.0 stored as it was played in Chromium: a game of each variant, each with turns in
// its journal; a finished game; and changed options and view.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./support/host.js";
import { expect, test } from "./support/test.js";

const stored = JSON.parse(readFileSync(join(ROOT, "tests/fixtures/format-1/browser-storage.json")));

test.beforeEach(async ({ page, host }) => {
  await page.goto(`${host.url}manifest.webmanifest`);
  await page.evaluate(async (stored) => {
    Object.assign(localStorage, stored.localStorage);
    const request = indexedDB.open("yendor", 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore("files");
      store.put(stored.owner, "owner");
      for (const [key, base64] of Object.entries(stored.files)) {
        store.put(
          Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
          key,
        );
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, stored);
});

for (const { variant, title, seed, turn, status } of stored.games) {
  test(`a game of ${title} opens on its last turn, and goes on`, async ({ player, page, host }) => {
    await player.open(`${host.url}?variant=${variant}`);
    expect(await player.about()).toMatchObject({ title, seed, turn });
    const [, health, most] = status.join().match(/Hp: ?(\d+)\((\d+)\)/);
    await expect(page.locator("#stage")).toContainText(new RegExp(`(?<!\\d)${health} ?/ ?${most}`));
    await expect(page.getByRole("log")).toContainText("Welcome back, Zoë.");
    await expect(player.notice).toHaveCount(0);

    await player.keys("s");
    const later = await player.about();
    expect(later.turn).toBeGreaterThan(turn);
    expect(await (await player.open(host.url)).about()).toEqual(later);
  });
}

test("the game that was played last opens first, and the finished one can be watched", async ({
  player,
  page,
  host,
}) => {
  const { seed, turn } = stored.games.at(-1);
  expect(await (await player.open(host.url)).about()).toMatchObject({ seed, turn });
  await player.button("Games, view and files").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/Zoë.* quit/]);
  await player.button("Watch").click();
  await expect(page.locator("#stage")).toContainText("Replay");
});

test("the name and the view carry over", async ({ player, page, host }) => {
  await player.open(`${host.url}?seed=7`);
  await expect(page.getByRole("log")).toContainText("Welcome, Zoë.");
  // A change stores them all again, as they were read.
  await player.choose("Sound");
  const view = await page.evaluate(() => JSON.parse(localStorage["yendor view"]));
  expect(view).toMatchObject({ ...JSON.parse(stored.localStorage["yendor view"]), sound: false });
});
