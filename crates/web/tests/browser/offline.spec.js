import { allowFilling } from "./support/records.js";
import { expect, test } from "./support/test.js";

const installed = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

test("the site is installable, and plays with its host gone", async ({
  player,
  page,
  context,
  host,
}) => {
  await player.open(`${host.url}?seed=7`);
  await player.keys("ss");
  await installed(page);
  const cdp = await context.newCDPSession(page);
  const { installabilityErrors } = await cdp.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter((it) => it.errorId !== "in-incognito")).toEqual([]);
  expect((await cdp.send("Page.getAppManifest")).data).toContain("standalone");

  host.stop();
  await context.setOffline(true);
  await player.open(`${host.url}?variant=5.4`);
  await player.keys("s");
  expect(await player.about()).toMatchObject({ seed: "7", turn: 3 });
  expect(await page.evaluate(() => [...document.fonts].map((it) => it.status))).toEqual([
    "loaded",
    "loaded",
  ]);
});

test("the worker goes to the network when its cache fails", async ({
  player,
  page,
  context,
  host,
}) => {
  await player.open(`${host.url}?seed=7`);
  await player.keys("s");
  await installed(page);
  await context.serviceWorkers()[0].evaluate(() => {
    caches.match = () => Promise.reject(new DOMException("no room", "QuotaExceededError"));
  });
  expect((await (await player.open(host.url)).about()).turn).toBe(1);
});

/** Opens the site, and has a new release arrive. */
async function meetNewRelease(player, host) {
  const { page } = player;
  await player.open(`${host.url}?seed=7`);
  await installed(page);
  const old = [...host.files.keys()].find((path) => path.includes("/")).split("/")[0];
  const renamed = ([path, bytes]) =>
    path.includes("/")
      ? [path.replace(old, "newer"), bytes]
      : [path, String(bytes).replaceAll(old, "newer")];
  host.files = new Map([...host.files].map(renamed));

  await player.open(`${host.url}?seed=7`);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(player.notice).toContainText("A new version is ready");
}

test("a new release does not claim to keep a game that is not saved", async ({
  player,
  page,
  host,
}) => {
  await allowFilling(page);
  await meetNewRelease(player, host);
  await page.evaluate(() => (window.full = true));
  await player.keys("s");
  const offer = player.notice.filter({ hasText: "new version" });
  await expect(offer).toContainText("this game is not saved");
  await page.evaluate(() => (window.full = false));
  await expect(offer).toContainText("Your games carry over");
});

test("a new release waits for the player, and keeps the game", async ({ player, page, host }) => {
  await meetNewRelease(player, host);
  await player.keys("sss");
  const before = await player.about();
  await Promise.all([page.waitForEvent("load"), player.button("Update").click()]);
  await player.idle();
  await expect(page.locator("script")).toHaveAttribute("src", "newer/main.js");
  expect(await player.about()).toEqual(before);
  await expect
    .poll(() => page.evaluate(() => caches.keys()))
    .toEqual([expect.stringContaining("newer")]);
});
