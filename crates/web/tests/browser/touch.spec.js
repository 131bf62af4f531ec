import { PHONE } from "./support/browser.js";
import { nearHero } from "./support/sight.js";
import { expect, test } from "./support/test.js";

test.use(PHONE);

const DRUMBEAT_MS = 200;

/** What fingers do besides tapping once. */
async function fingers(player) {
  const cdp = await player.page.context().newCDPSession(player.page);
  const touch = (type, ...points) =>
    cdp.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  return {
    /** The taps bear their own times, so that a slow machine cannot make them deliberate. */
    async drum([x, y], taps) {
      const start = Date.now();
      for (let tap = 0; tap < taps; tap++) {
        const timestamp = (start + tap * DRUMBEAT_MS) / 1000;
        const send = (type, touchPoints) =>
          cdp.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
        await send("touchStart", [{ x, y }]);
        await send("touchEnd", []);
        await player.page.waitForTimeout(DRUMBEAT_MS);
        await player.idle();
      }
    },
    async hold(point) {
      await touch("touchStart", point);
      await expect(player.dialog).toBeVisible();
      await touch("touchEnd");
      await player.idle();
    },
    async slide(from, to) {
      await touch("touchStart", ...from);
      for (const part of [0.3, 0.6, 1]) {
        const between = (start, finger) =>
          start.map((it, axis) => it + (to[finger][axis] - it) * part);
        await touch("touchMove", ...from.map(between));
      }
      // Or it would be a fling, which the next tap only stops.
      await player.page.waitForTimeout(200);
      await touch("touchMove", ...to);
      await touch("touchEnd");
      await player.idle();
    },
  };
}

test("the main button plays from the first screen to the next level", async ({ player, page }) => {
  test.slow();
  await page.addInitScript(() => {
    let state = 7;
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open();
  await player.begin("Advanced Rogue", "Ada");
  await player.press(/^fighter/i, "Begin", /ready-made kit/);
  const offered = new Set();
  while (!(await player.status.textContent()).includes("Depth 2")) {
    offered.add((await player.main.innerText()).split("\n")[1]);
    await player.press(player.main);
  }
  expect([...offered]).toEqual(expect.arrayContaining(["Explore", "To stairs", "Descend"]));
});

test("a finger that drums on the main button is not shut out for good by a change", async ({
  player,
  page,
}) => {
  await player.open("?seed=7");
  const spot = await player.middleOf(player.main);
  while (!(await player.main.innerText()).endsWith("Fight")) await player.press(player.main);
  const told = await player.log.textContent();
  await expect(async () => {
    await player.poke(...spot);
    await page.waitForTimeout(100);
    expect(await player.log.textContent()).not.toBe(told);
  }).toPass({ intervals: [0] });
});

test("an item is named, and a throw aimed", async ({ player }) => {
  await player.open("?seed=7");
  await player.press("Pack", /mace/, /^name/i);
  await expect(player.dialog.getByRole("textbox")).toBeFocused();
  await player.page.keyboard.insertText("Thumper");
  await player.press("Done", "Pack", /short bow/, /^throw/i, "East", "Pack");
  await expect(player.dialog).toContainText("Thumper");
  await expect(player.dialog).not.toContainText("short bow");
});

test("a tap steps, and a long press opens a menu that stays", async ({ player }) => {
  await player.open("?seed=12");
  await player.toggle("Tiles");
  await player.pressAt(...(await nearHero(player, 1, 1)));
  expect((await player.about()).turn).toBe(1);
  await (await fingers(player)).hold(await nearHero(player, 1, 0));
  await player.press(/^go there/i);
  expect((await player.about()).turn).toBe(2);
});

test("the map is dragged and pinched, and comes back to the hero", async ({ player }) => {
  await player.open("?seed=12");
  await player.toggle("Tiles");
  const hand = await fingers(player);
  const heroX = async () => (await nearHero(player))[0];
  const before = await heroX();
  await hand.slide([[200, 300]], [[170, 300]]);
  expect(await heroX()).toBeCloseTo(before - 30, -1);
  await player.pressAt(...(await nearHero(player, 0, 1)));
  await player.idle();
  expect(await heroX()).toBeCloseTo(before, -1);

  const picture = await player.map.screenshot();
  const apart = (half) => [-half, half].map((offset) => [180 + offset, 300]);
  await hand.slide(apart(40), apart(90));
  expect(await player.map.screenshot()).not.toEqual(picture);
  expect((await player.about()).turn).toBe(1);
});

test("the plan takes a tap, and shows the whole level", async ({ player }) => {
  await player.open("?seed=7");
  await player.press("Explore", "Explore");
  const [{ turn }, near] = [await player.about(), await player.map.screenshot()];
  await player.press("Whole level");
  await expect(player.button("Whole level")).toHaveAttribute("aria-pressed", "true");
  expect(await player.map.screenshot()).not.toEqual(near);
  await player.pressAt(180, 300);
  await expect(player.button("Whole level")).toHaveAttribute("aria-pressed", "false");
  expect((await player.about()).turn).toBe(turn);
});

test("a new hero's scores are stepped, and only Begin begins", async ({ player }) => {
  await player.open("?variant=advanced&seed=7");
  await player.press(/^ranger/i);
  const strength = player.dialog.getByRole("status", { name: "Strength" });
  const before = Number(await strength.textContent());
  await player.press(strength, "Less strength");
  await expect(strength).toHaveText(String(before - 1));
  await expect(player.dialog).toContainText("Points left: 1");
  await player.press("More charisma", "Begin");
  await expect(player.dialog).toHaveAccessibleName(/^Trading post/);
});

test("a drumming finger does not leave the post with nothing", async ({ player, page }) => {
  await player.open("?variant=advanced&seed=7");
  await player.press(/^ranger/i);
  const bar = () =>
    page.getByRole("navigation", { name: "Commands" }).getByRole("button").allInnerTexts();
  await (await fingers(player)).drum(await player.middleOf("Begin"), 6);
  await expect(player.dialog).toHaveAccessibleName(/^Trading post/);
  await player.press("Close");
  expect(await bar()).toEqual(["Explore", "Fight", "Rest", "Stairs", "Pack", "Menu"]);
  await player.toggle("Tiles");
  await player.pressAt(...(await nearHero(player, 0, -3)));
  await expect(player.dialog).toHaveAccessibleName(/^Trading post/);
  await player.press("Close");

  const stairs = await player.middleOf("Stairs");
  for (let tap = 0; tap < 5; tap++) {
    await player.pressAt(...stairs);
    await player.idle();
  }
  await expect(player.status).toContainText("Depth 0");
});

test("a list is dragged, and the guide reflows as the phone turns", async ({ player, page }) => {
  await player.open("?seed=7");
  await player.press("Menu");
  await (await fingers(player)).slide([[180, 520]], [[180, 160]]);
  await expect(player.button(/^explore/i)).not.toBeInViewport();
  await player.press("Close");

  await player.choose("Guide");
  const goal = player.dialog.getByRole("paragraph").first();
  const upright = await goal.boundingBox();
  await page.setViewportSize({ width: 640, height: 360 });
  await expect.poll(async () => (await goal.boundingBox()).height).toBeLessThan(upright.height);
  await expect(goal).toBeInViewport({ ratio: 1 });
});

test("an ending stays through taps and reloads, until a game is chosen", async ({
  player,
  page,
}) => {
  await player.open("?seed=12");
  const spots = [await player.middleOf(player.main), await player.middleOf("Fight"), [180, 320]];
  await player.die();
  for (const spot of [...spots, ...spots]) await player.pressAt(...spot);
  await page.reload();
  await expect(player.log).toContainText("You die");
  await player.press("Go on");
  await expect(player.dialog).toContainText("HERE LIES");

  const onward = await player.middleOf("Go on");
  for (let tap = 0; tap < 7; tap++) {
    await player.pressAt(...onward);
    await player.idle();
  }
  expect((await player.about()).seed).toBe("12");
  await player.press("Play again", "Play");
  expect((await player.about()).turn).toBe(0);
});
