import { Player } from "./support/player.js";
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

const releaseOn = (host) => [...host.files.keys()].find((path) => path.includes("/")).split("/")[0];
const offerTo = (player) => player.notice.filter({ hasText: "new version" });
const isWaiting = (page) =>
  page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting);

/** Puts a new release on the host in place of the last, and has this page's browser find it. */
async function release(page, host, name) {
  const old = releaseOn(host);
  const renamed = ([path, bytes]) =>
    path.includes("/")
      ? [path.replace(old, name), bytes]
      : [path, String(bytes).replaceAll(old, name)];
  host.files = new Map([...host.files].map(renamed));
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
}

/** Opens the site, and has a new release arrive. */
async function meetNewRelease(player, host) {
  await player.open(`${host.url}?seed=7`);
  await installed(player.page);
  await player.open(`${host.url}?seed=7`);
  await release(player.page, host, "newer");
  await expect(offerTo(player)).toContainText("A new version is ready");
}

/** Presses a button that loads the page again, and waits until it can be played. */
async function reloadBy(player, button) {
  await Promise.all([player.page.waitForEvent("load"), player.button(button).click()]);
  await expect(player.page.locator("#stage")).toHaveAttribute("aria-busy", "false");
}

const runsNewer = (player) => expect(player.page.locator("script[src^='newer/']")).toBeAttached();
const openTab = async (context, host) =>
  new Player(await context.newPage()).open(`${host.url}?seed=7`);

/** Plays one more turn, which only the tab that has the game can. */
async function playsOn(player) {
  const { turn } = await player.about();
  await player.keys("s");
  expect((await player.about()).turn).toBe(turn + 1);
  await expect(player.button("Play here")).toBeHidden();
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
  const offer = offerTo(player);
  await expect(offer).toContainText("this game is not saved");
  await page.evaluate(() => (window.full = false));
  await expect(offer).toContainText("Your games carry over");
});

test("a new release waits for the player, and keeps the game", async ({ player, page, host }) => {
  await meetNewRelease(player, host);
  await player.keys("sss");
  const before = await player.about();
  await reloadBy(player, "Update");
  await runsNewer(player);
  expect(await player.about()).toEqual(before);
  await expect
    .poll(() => page.evaluate(() => caches.keys()))
    .toEqual([expect.stringContaining("newer")]);
});

test("a game that is not saved can be given up for a new release", async ({
  player,
  page,
  host,
}) => {
  await allowFilling(page);
  await meetNewRelease(player, host);
  await player.keys("s");
  await page.evaluate(() => (window.full = true));
  await player.keys("s");
  page.on("dialog", (question) => question.accept());
  await reloadBy(player, "Update anyway");
  await runsNewer(player);
  expect((await player.about()).turn).toBe(1);
});

test("a release that is waiting outlasts a reload, and starts with its host gone", async ({
  player,
  host,
}) => {
  await meetNewRelease(player, host);
  await player.open(`${host.url}?seed=7`);
  host.stop();
  await reloadBy(player, "Update");
  await runsNewer(player);
});

test("only the tab that has the game offers an update, and a halted one stays halted", async ({
  player,
  context,
  host,
}) => {
  await meetNewRelease(player, host);
  await player.keys("s");
  const live = await openTab(context, host);
  await expect(player.button("Play here")).toBeVisible();
  await expect(offerTo(player)).toBeHidden();

  await reloadBy(live, "Update");
  await runsNewer(live);
  await playsOn(live);
  await reloadBy(player, "Play here");
  await runsNewer(player);
  expect((await player.about()).turn).toBe(2);
});

test("a release that comes later is not offered in a halted tab", async ({
  player,
  page,
  context,
  host,
}) => {
  await player.open(`${host.url}?seed=7`);
  await installed(page);
  const live = await openTab(context, host);
  await release(page, host, "newer");
  await expect(offerTo(live)).toBeVisible();
  await expect.poll(() => isWaiting(page)).toBe(true);
  await expect(offerTo(player)).toBeHidden();
});

/** The page hears nothing from other tabs, as if it had been frozen meanwhile. */
const deafen = (page) =>
  page.addInitScript(() =>
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }),
  );

test("Update in a tab that has not heard of its loss only halts it", async ({
  player,
  page,
  context,
  host,
}) => {
  await deafen(page);
  await meetNewRelease(player, host);
  const live = await openTab(context, host);
  await player.button("Update").click();
  await expect(player.button("Play here")).toBeVisible();
  expect(await isWaiting(page)).toBe(true);
  await playsOn(live);
});

test("a tab that loses the game while its update is under way does not reload", async ({
  player,
  page,
  context,
  host,
}) => {
  await deafen(page);
  await meetNewRelease(player, host);
  await page.evaluate(() => {
    const { postMessage } = ServiceWorker.prototype;
    ServiceWorker.prototype.postMessage = function (message) {
      window.deliver = () => postMessage.call(this, message);
    };
  });
  await player.button("Update").click();
  await page.waitForFunction(() => window.deliver);
  const live = await openTab(context, host);
  await page.evaluate(() => window.deliver());
  await expect(player.button("Play here")).toBeVisible();
  await playsOn(live);
});

test("a tab plays on, with its own files, when a release starts without its asking", async ({
  player,
  page,
  host,
}) => {
  const ownFile = `${releaseOn(host)}/main.js`;
  await meetNewRelease(player, host);
  await page.evaluate(async () => {
    (await navigator.serviceWorker.ready).waiting.postMessage("take over");
    await new Promise((resolve) =>
      navigator.serviceWorker.addEventListener("controllerchange", resolve),
    );
  });
  await installed(page);
  await playsOn(player);
  expect(await page.evaluate(async (path) => (await fetch(path)).status, ownFile)).toBe(200);
  await reloadBy(player, "Update");
  await runsNewer(player);
});

test("a halted tab whose database answers at last leaves the game alone", async ({
  player,
  page,
  context,
  host,
}) => {
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...given) {
      if (!window.mended) throw new DOMException("lost", "UnknownError");
      // Its answer is held back until the test gives it.
      const request = open.apply(this, given);
      return Object.defineProperty(request, "onsuccess", {
        set(answer) {
          request.addEventListener("success", () => (window.answer = answer));
        },
      });
    };
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      const made = transaction.apply(this, given);
      made.addEventListener("complete", () => (window.hasRead = true));
      return made;
    };
  });
  await player.open(`${host.url}?seed=7`);
  await page.evaluate(() => (window.mended = true));
  await page.waitForFunction(() => window.answer);
  const live = await openTab(context, host);
  await expect(player.button("Play here")).toBeVisible();
  await page.evaluate(() => window.answer());
  await page.waitForFunction(() => window.hasRead);
  await playsOn(live);
});

test("a frozen page that holds the database keeps a new one waiting, but not for good", async ({
  player,
  page,
  context,
  host,
}) => {
  await player.open(`${host.url}?seed=7`);
  await player.keys("s");
  await page.goto(`${host.url}manifest.webmanifest`);
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("yendor").onsuccess = ({ target }) => {
          const store = target.result.transaction("files", "readwrite").objectStore("files");
          const hold = () => window.thawed || (store.count().onsuccess = hold);
          resolve(void hold());
        };
      }),
  );
  const next = new Player(await context.newPage());
  await next.page.clock.install();
  await next.page.goto(`${host.url}?seed=7`);
  await expect(async () => {
    await next.page.clock.fastForward(5000);
    expect(await next.notice.allTextContents()).toEqual([
      expect.stringContaining("cannot be read"),
    ]);
  }).toPass({ intervals: [100] });

  await page.evaluate(() => (window.thawed = true));
  await expect(next.notice).toHaveCount(0);
  expect((await next.about()).turn).toBe(1);
});
