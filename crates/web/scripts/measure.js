// Measures the built site: how soon it can be played, and how soon a key is painted.

import { cpus, loadavg } from "node:os";
import { chromium } from "@playwright/test";
import { DESKTOP, launchOptions, PHONE } from "../tests/browser/support/browser.js";
import { startHost } from "../tests/browser/support/host.js";
import { Player } from "../tests/browser/support/player.js";

const STARTS = 9;
const KEYS = 100;
const KEYS_A_DUNGEON = 25;
const TARGETS = { start: 1000, key: 1000 / 60 };

const quantile = (values, part) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * part)];

function report(what, figure, target, unit, aside) {
  const verdict = figure < target ? "met" : "MISSED";
  console.log(
    `${what.padEnd(44)} ${figure.toFixed(1).padStart(7)} ${unit}  ${verdict.padEnd(6)}  ${aside}`,
  );
  if (figure >= target) process.exitCode = 1;
}

/** From the start of navigation, with an empty cache, to the first stored and painted frame. */
async function timeStart(browser, url) {
  const player = await new Player(await browser.newPage(DESKTOP)).open(url);
  const mark = await player.page.waitForFunction(
    () => performance.getEntriesByName("playable")[0]?.startTime,
  );
  const time = await mark.jsonValue();
  await player.page.close();
  return time;
}

/**
 * From each key event to its turn being stored and the page being laid out and its canvases drawn. There are no
 * times if some key took no turn, as when the hero dies.
 */
async function timeKeysInDungeon(player, address) {
  await player.open(address);
  await player.keys("x");
  const before = await player.about();
  await player.page.evaluate(() => {
    let pressed;
    window.times = [];
    addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
    new MutationObserver(() => {
      if (document.getElementById("stage").ariaBusy === "true" || !pressed) return;
      // The page puts off its layout, and a canvas its drawing, until they are wanted.
      document.body.getBoundingClientRect();
      const wanted = [...document.querySelectorAll("canvas")].map((it) =>
        createImageBitmap(it, 0, 0, 1, 1),
      );
      window.times.push(performance.now() - pressed);
      wanted.forEach(async (bitmap) => (await bitmap).close());
      pressed = undefined;
    }).observe(document.getElementById("stage"), { attributes: true });
  });
  for (let key = 0; key < KEYS_A_DUNGEON; key++) {
    // A search always takes a turn, where a step might meet a wall.
    await player.page.keyboard.press("s");
    // As fast as a held key repeats.
    await player.page.waitForTimeout(30);
    await player.idle();
  }
  const times = await player.page.evaluate(() => window.times);
  return (await player.about()).turn - before.turn === KEYS_A_DUNGEON ? times : [];
}

async function timeKeys(browser, url, screen, tiles) {
  const player = await new Player(await browser.newPage(screen)).open(`${url}?seed=0`);
  if (!tiles) await player.toggle("Tiles");
  const times = [];
  for (let seed = 1; times.length < KEYS; seed++) {
    times.push(...(await timeKeysInDungeon(player, `${url}?seed=${seed}`)));
  }
  await player.page.close();
  return times;
}

const [host, browser] = await Promise.all([startHost(), chromium.launch(launchOptions)]);
console.log(
  `Chromium ${browser.version()}, headless, on ${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`,
);

const starts = [];
while (starts.length < STARTS) starts.push(await timeStart(browser, host.url));
report(
  "Playable, median",
  quantile(starts, 0.5),
  TARGETS.start,
  "ms",
  `worst ${quantile(starts, 1).toFixed(0)}`,
);

for (const [name, screen] of Object.entries({ "1440×900": DESKTOP, "360×640": PHONE })) {
  for (const view of ["letters", "tiles"]) {
    const times = await timeKeys(browser, host.url, screen, view === "tiles");
    const aside = `median ${quantile(times, 0.5).toFixed(1)} of ${times.length}`;
    report(
      `A key, ${name}, ${view}, 95th percentile`,
      quantile(times, 0.95),
      TARGETS.key,
      "ms",
      aside,
    );
  }
}
await browser.close();
host.stop();
