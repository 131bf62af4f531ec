import { PHONE } from "./support/browser.js";
import { bearing, nearHero, rowOf } from "./support/sight.js";
import { expect, test } from "./support/test.js";

test.use(PHONE);

/** A player with no keyboard. */
async function fingers(player) {
  const cdp = await player.page.context().newCDPSession(player.page);
  const touch = (type, ...points) =>
    cdp.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  const hand = {
    async tap(point) {
      await player.page.touchscreen.tap(...point);
      await player.idle();
    },
    async press(name) {
      await player.page.locator("#bar").getByRole("button", { name, exact: true }).tap();
      await player.idle();
    },
    /** Taps words in a list, turning its pages to find them. */
    async pick(words) {
      while (!(await player.screen.textContent()).includes(words)) await hand.press("More");
      await hand.tap(await rowOf(player, words));
    },
    async hold(point, until) {
      await touch("touchStart", point);
      await expect(player.screen).toContainText(until);
      await touch("touchEnd");
    },
    async slide(from, to) {
      await touch("touchStart", ...from);
      await touch("touchMove", ...to);
      await touch("touchEnd");
      await player.idle();
    },
    /** Asks where things are, narrowing the menu with the on-screen keyboard. */
    async find(thing) {
      await hand.press("Menu");
      await player.page.keyboard.insertText("describe");
      await hand.press("Choose");
      while (await player.isPaging()) await hand.press("More");
      return bearing(player, thing);
    },
  };
  return hand;
}

test("a game is played to its end by touch", async ({ player, page }) => {
  test.slow();
  await player.open("?seed=12");
  await expect(player.screen).toContainText("Tap to go");
  await player.toggle("Tiles");
  const hand = await fingers(player);

  await test.step("name the mace with the on-screen keyboard", async () => {
    await hand.press("Pack");
    await hand.pick("mace");
    await hand.pick("name");
    await expect(page.locator("#keys")).toBeFocused();
    await expect(page.locator("#keys")).toHaveAttribute("inputmode", "text");
    await page.keyboard.insertText("Thumper");
    await hand.press("Done");
    await expect(page.locator("#keys")).toHaveAttribute("inputmode", "none");
    await hand.press("Pack");
    await expect(player.screen).toContainText("Thumper");
    await hand.press("Close");
  });

  await test.step("travel by a long press, and by a tap", async () => {
    await hand.hold(await nearHero(player, 1, 1), "go there");
    await hand.pick("go there");
    await hand.tap(await nearHero(player, ...(await hand.find(/^Leather|armor/i))));
    await expect(player.speech).toContainText("You have leather armor");
  });

  await test.step("explore, rest and fight until the stairs are taken", async () => {
    while (!/^L(evel: )?2 /m.test(await player.screen.textContent())) {
      const [right, down] = (await hand.find(/\(awake\)/)) ?? [];
      const distance = Math.max(Math.abs(right), Math.abs(down));
      if (distance === 1) await hand.tap(await nearHero(player, right, down));
      else if (distance < 6) await hand.press("Rest");
      else
        await hand.press(
          (await bearing(player, /stairs/i)) ||
            /on the stairs/.test(await player.speech.textContent())
            ? "Stairs"
            : "Explore",
        );
    }
  });

  await test.step("give up, and begin again", async () => {
    await hand.press("Menu");
    await hand.pick("quit for good");
    await hand.press("Yes");
    await expect(player.screen).toContainText("quit on level 2");
    await hand.press("Review");
    await hand.pick("New game");
    expect((await player.about()).turn).toBe(0);
  });
});

test("the map follows the hero, and can be dragged and pinched", async ({ player }) => {
  await player.open("?seed=12");
  await player.toggle("Tiles");
  const hand = await fingers(player);
  const heroX = async () => (await nearHero(player))[0];
  for (let walk = 0; walk < 3; walk++) await hand.press("Explore");
  expect(Math.abs((await heroX()) - 195)).toBeLessThan(8);

  await hand.slide([[200, 300]], [[300, 300]]);
  expect(Math.abs((await heroX()) - 295)).toBeLessThan(8);
  await hand.tap(await nearHero(player, 0, 1));
  expect(Math.abs((await heroX()) - 195)).toBeLessThan(8);

  const { turn } = await player.about();
  const before = await player.page.locator("#map").screenshot();
  await hand.slide(
    [
      [150, 300],
      [250, 300],
    ],
    [
      [100, 300],
      [300, 300],
    ],
  );
  expect(await player.page.locator("#map").screenshot()).not.toEqual(before);
  expect((await player.about()).turn).toBe(turn);
});

test("a class is chosen, and a throw aimed, by touch", async ({ player }) => {
  await player.open("?variant=advanced&seed=7");
  const hand = await fingers(player);
  await hand.pick("ranger");
  await hand.press("Begin as suggested");
  await expect(player.screen).toContainText("Trading post");
  await hand.pick("buy a ready-made kit");
  await expect(player.screen).not.toContainText("ready-made kit");
  await expect(player.screen).toContainText("A tap on Stairs takes the stairs");

  await player.open("?seed=7");
  await hand.press("Pack");
  await hand.pick("short bow");
  await hand.pick("throw");
  await hand.press("→");
  await hand.press("Pack");
  await expect(player.screen).toContainText("mace");
  await expect(player.screen).not.toContainText("short bow");
});
