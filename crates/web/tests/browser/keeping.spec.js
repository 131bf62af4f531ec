import { Player } from "./support/player.js";
import { allowFilling, storedNames } from "./support/records.js";
import { expect, test } from "./support/test.js";

/** Changes each stored file whose name ends so, from a page that is not the game. */
async function damage(context, ending) {
  const page = await context.newPage();
  await page.goto("manifest.webmanifest");
  await page.evaluate(
    (ending) =>
      new Promise((resolve) => {
        indexedDB.open("yendor").onsuccess = ({ target }) => {
          const transaction = target.result.transaction("files", "readwrite");
          transaction.oncomplete = resolve;
          transaction.objectStore("files").openCursor().onsuccess = ({ target: { result } }) => {
            if (result?.key.endsWith(ending))
              result.update(result.value.map((it, at) => (at === 90 ? ~it : it)));
            result?.continue();
          };
        };
      }),
    ending,
  );
  await page.close();
}

test("a reload resumes the same turn, though the link asked for a seed", async ({
  player,
  page,
}) => {
  await player.open("?variant=3.6&seed=7");
  await player.keys("xsx");
  const before = await player.about();
  await page.reload();
  await expect(player.log).toContainText("Welcome back");
  expect(await player.about()).toEqual(before);
  await player.open("?variant=3.6&seed=7");
  expect(await player.about()).toEqual(before);
});

test("a reload before the first move follows the link again", async ({ player, page }) => {
  await player.open("?variant=3.6&seed=7");
  await page.reload();
  await player.idle();
  expect(await player.about()).toMatchObject({ title: "Rogue 3.6", seed: "7" });
  await player.choose("Saved games");
  await expect(player.log).toContainText("no other unfinished games");
});

test("a pause empties the journal, and so does hiding the page", async ({ player, page }) => {
  const hasJournal = async () => (await storedNames(page)).some((it) => it.endsWith("/journal"));
  await page.clock.install();
  await player.open("?seed=7");
  await page.clock.pauseAt(Date.now() + 600_000);
  await player.keys("sss");
  expect(await hasJournal()).toBe(true);
  await page.clock.runFor(1000);
  await expect.poll(hasJournal).toBe(false);

  for (const [target, event] of [
    ["window", "pagehide"],
    ["document", "visibilitychange"],
  ]) {
    await player.keys("s");
    expect(await hasJournal()).toBe(true);
    await page.evaluate(
      ([target, event]) => {
        Object.defineProperty(document, "hidden", { value: true });
        window[target].dispatchEvent(new Event(event));
      },
      [target, event],
    );
    await expect.poll(hasJournal).toBe(false);
  }
});

test("a tab that is killed loses nothing that it showed", async ({ player, page, context }) => {
  await player.open("?seed=7");
  await player.keys("xsx");
  const before = await player.about();
  const cdp = await context.newCDPSession(page);
  cdp.send("Page.crash").catch(() => {});
  await page.waitForEvent("crash");
  const next = await new Player(await context.newPage()).open();
  expect(await next.about()).toEqual(before);
});

test("a turn is not shown until it is stored", async ({ player, page }) => {
  await player.open("?seed=7");
  await page.evaluate(
    () =>
      new Promise((holding) => {
        indexedDB.open("yendor").onsuccess = ({ target }) => {
          const store = target.result.transaction("files", "readwrite").objectStore("files");
          const hold = () =>
            window.released || (store.count().onsuccess = () => (holding(), hold()));
          hold();
        };
      }),
  );
  await page.keyboard.press("s");
  await page.evaluate(
    () => new Promise((it) => requestAnimationFrame(() => requestAnimationFrame(it))),
  );
  expect(await player.status.textContent()).toContain("turn 0");
  await page.evaluate(() => (window.released = true));
  await expect(player.status).toContainText("turn 1");
});

test("a second tab takes the game over, and the first can take it back", async ({
  player,
  context,
}) => {
  await player.open("?seed=7");
  await player.keys("s");
  const second = await new Player(await context.newPage()).open();
  await expect(player.notice).toContainText("moved to another tab");
  await second.keys("ss");
  await Promise.all([player.page.waitForEvent("load"), player.button("Play here").click()]);
  await expect(second.notice).toContainText("moved to another tab");
  expect((await player.about()).turn).toBe(3);
});

test("a tab that never hears of the second still cannot fork the game", async ({
  player,
  page,
  context,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }),
  );
  await player.open("?seed=7");
  const second = await new Player(await context.newPage()).open("?seed=7");
  await second.keys("ss");
  const before = await second.about();
  await expect(player.notice).toHaveCount(0);
  await page.keyboard.press("s");
  await expect(player.notice).toContainText("moved to another tab");
  await expect(player.status).toContainText("turn 0");
  expect(await (await second.open()).about()).toEqual(before);
});

test("full storage is reported, and the missed turns are saved later", async ({ player, page }) => {
  await allowFilling(page);
  await player.open("?seed=7");
  await page.evaluate(() => (window.full = true));
  await player.keys("ss");
  await expect(player.notice).toContainText("storage is full");
  await expect(player.status).toContainText("turn 2");
  await expect(player.button("Export")).toBeVisible();
  await player.keys("S");
  await expect(player.log).toContainText("Not saved: the browser's storage is full");
  await expect(player.log).not.toContainText("Each turn is kept");
  await page.evaluate(() => (window.full = false));
  await player.keys("s");
  await expect(player.notice).toHaveCount(0);
  expect((await (await player.open()).about()).turn).toBe(3);
});

test("closing the page is questioned while any of its games is unsaved", async ({
  player,
  page,
}) => {
  const isQuestioned = () =>
    page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await allowFilling(page);
  await player.open("?seed=7");
  await page.evaluate(() => (window.full = true));
  await player.choose("New game");
  await player.begin("Rogue 5.2");
  await expect(player.notice).toContainText("storage is full");
  expect(await isQuestioned()).toBe(false);
  await player.keys("<Esc>s");
  await player.choose("New game");
  await player.begin("Rogue 3.6");
  await expect(player.status).toContainText("Rogue 3.6");
  expect(await isQuestioned()).toBe(true);
  await page.evaluate(() => (window.full = false));
  await expect(player.notice).toHaveCount(0);
  expect(await isQuestioned()).toBe(false);
});

test("with storage denied the game plays, says so and exports", async ({
  player,
  page,
  terminal,
}) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await player.open("?seed=7");
  await expect(player.notice).toContainText("Not saved: the browser refuses storage");
  await player.keys("sss");
  const file = await player.download(() => player.button("Export").click());
  expect(terminal.run("replay", "--verify", terminal.write(file))).toContain("turn 3: unfinished");
});

test("a game outlives the clearing of the site's data under it", async ({
  player,
  page,
  context,
  baseURL,
}) => {
  await player.open("?seed=7");
  await player.keys("ss");
  const cdp = await context.newCDPSession(page);
  await cdp.send("Storage.clearDataForOrigin", {
    origin: new URL(baseURL).origin,
    storageTypes: "indexeddb",
  });
  await player.keys("ss");
  const before = await player.about();
  expect(await (await player.open()).about()).toEqual(before);
});

test("a damaged snapshot is kept, and the game is rebuilt", async ({ player, page, context }) => {
  await player.open("?seed=7");
  await player.keys("sss");
  const before = await player.about();
  await page.close();
  await damage(context, "/latest.save");
  const next = await new Player(await context.newPage()).open();
  await expect(next.log).toContainText("Could not use all of latest.save");
  expect(await next.about()).toEqual(before);
  expect((await next.download(() => next.choose("Download"))).name).toContain("latest.save");
});

test("a page that opens on a full store saves as soon as there is room", async ({
  player,
  page,
  context,
  baseURL,
}) => {
  const cdp = await context.newCDPSession(page);
  const { origin } = new URL(baseURL);
  await cdp.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await player.open("?seed=7");
  await expect(player.notice).toContainText("storage is full");
  await player.keys("ss");
  await cdp.send("Storage.overrideQuotaForOrigin", { origin });
  await player.keys("s");
  await expect(player.notice).toHaveCount(0);
  expect(await (await player.open()).about()).toMatchObject({ seed: "7", turn: 3 });
});

test("a notice can be answered while a dialog is open", async ({ player, page }) => {
  await allowFilling(page);
  await player.open("?seed=7");
  await page.evaluate(() => (window.full = true));
  await player.keys("ssi");
  await expect(player.dialog.getByRole("alert")).toContainText("storage is full");
  expect((await player.download(() => player.start("Export"))).name).toBe("yendor-5.4.save");
  await player.press("Close");
  await expect(player.notice).toBeVisible();
});
