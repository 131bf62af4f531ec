// A browser whose storage comes and goes.

import { Player } from "./support/player.js";
import { expect, test } from "./support/test.js";

/** Each connection that is opened while `window.broken` counts down aborts all its transactions. */
function breakConnections(page, count) {
  return page.addInitScript((count) => {
    window.broken = count;
    window.connections = new Set();
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      if (!window.connections.has(this)) this.lost = window.broken-- > 0;
      window.connections.add(this);
      const begun = transaction.apply(this, given);
      if (this.lost) queueMicrotask(() => begun.abort());
      return begun;
    };
  }, count);
}

/** Leaves a game at turn 3, and gives a player at a new page. */
async function returning(player, context) {
  await player.open("?seed=7");
  await player.keys("sss");
  await player.page.close();
  return new Player(await context.newPage());
}

test("a connection that fails at the start is opened again", async ({ player, context }) => {
  const next = await returning(player, context);
  await breakConnections(next.page, 1);
  await next.open();
  expect(await next.about()).toMatchObject({ seed: "7", turn: 3 });
  await expect(next.notice).toHaveCount(0);
});

test("a connection that is lost in play is opened again", async ({ player, page }) => {
  await breakConnections(page, 0);
  await player.open("?seed=7");
  await player.keys("s");
  await page.evaluate(() => window.connections.forEach((it) => (it.lost = true)));
  await player.keys("s");
  await expect(player.notice).toHaveCount(0);
  expect((await (await player.open()).about()).turn).toBe(2);
});

test("a database that stops answering holds up play only once", async ({ player, page }) => {
  await breakConnections(page, 0);
  await player.open("?seed=7");
  // From here on the page's timers run only when they are told to.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    window.connections.forEach((it) => (it.lost = true));
    indexedDB.open = () => ({});
  });
  await page.keyboard.press("s");
  const runUntilNotices = (count) =>
    expect(async () => {
      await page.clock.runFor(5000);
      expect(await player.notice.count()).toBe(count);
    }).toPass();
  await runUntilNotices(1);

  await page.keyboard.press("Escape");
  await page.keyboard.press("s");
  await expect(player.status).toContainText("turn 2");

  await page.evaluate(() => delete indexedDB.open);
  await runUntilNotices(0);
  await page.clock.resume();
  expect((await (await player.open()).about()).turn).toBe(2);
});

test("games that could not be read at first come back by themselves", async ({
  player,
  context,
}) => {
  const next = await returning(player, context);
  await breakConnections(next.page, 1e6);
  await next.open();
  await expect(next.notice).toContainText("any earlier games cannot be read");
  await next.button("Games, view and files").click();
  await expect(next.dialog).toContainText("cannot be listed");
  await next.press("Close");

  await next.page.evaluate(() => (window.broken = 0));
  await expect(next.notice).toHaveCount(0);
  expect(await next.about()).toMatchObject({ seed: "7", turn: 3 });
});

test("a game played meanwhile joins them, and no other tab is imagined", async ({
  player,
  context,
}) => {
  const next = await returning(player, context);
  await breakConnections(next.page, 1e6);
  await next.open("?seed=12");
  await next.keys("<Esc>s");
  await expect(next.notice).toContainText("Not saved");
  await next.page.evaluate(() => (window.broken = 0));
  await next.keys("s");
  await expect(next.notice).toHaveCount(0);

  const last = await new Player(await context.newPage()).open();
  expect(await last.about()).toMatchObject({ seed: "12", turn: 2 });
  await last.choose("Saved games");
  await expect(last.dialog).toContainText("level 1, turn 3");
});

for (const granted of [true, false]) {
  test(`a deep game is ${granted ? "not " : ""}said to be at risk of eviction`, async ({
    player,
    page,
    terminal,
  }) => {
    await page.addInitScript((granted) => {
      navigator.storage.persist = async () => {
        window.asked = true;
        return granted;
      };
    }, granted);
    await player.open("?seed=7");
    await player.keys("s+y");
    expect(await page.evaluate(() => window.asked)).toBeUndefined();
    await player.keys("<Enter>one level deeper<Enter>");
    expect(await page.evaluate(() => window.asked)).toBe(true);
    await expect(player.notice).toHaveCount(granted ? 0 : 1);
    if (granted) return;
    await expect(player.notice).toContainText("may clear your games");
    const file = await player.download(() => player.button("Export").click());
    expect(terminal.run("replay", "--verify", terminal.write(file))).toContain("level 2");
    await expect(player.notice).toHaveCount(0);
  });
}
