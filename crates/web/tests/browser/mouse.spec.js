import { bearing, nearHero } from "./support/sight.js";
import { expect, test } from "./support/test.js";

/** Opens a room with a kestrel and some gold in it, in letters. */
async function inRoom(player) {
  await player.open("?seed=12");
  await player.toggle("Tiles");
  return { foe: await bearing(player, /kestrel/), gold: await bearing(player, /^Gold/) };
}

test("it hovers, opens a menu and travels", async ({ player, page }) => {
  const { foe, gold } = await inRoom(player);
  await page.mouse.move(...(await nearHero(player, ...foe)));
  await expect(page.getByRole("tooltip")).toContainText(/A kestrel[^]*chance to win/);
  await page.mouse.click(...(await nearHero(player, ...gold)), { button: "right" });
  await player.press(/^go there/i);
  expect((await player.about()).turn).toBeGreaterThan(1);
});

test("the card of what is looked at stays as the mouse moves", async ({ player, page }) => {
  const { foe } = await inRoom(player);
  await page.mouse.click(...(await nearHero(player, ...foe)), { button: "right" });
  await player.press(/^look/i);
  await page.mouse.move(...(await nearHero(player, 1, 1)), { steps: 5 });
  await player.idle();
  await expect(page.getByRole("tooltip")).toContainText("A kestrel");
});

test("a click on a foe that is some way off is a step towards it", async ({ player }) => {
  const { foe } = await inRoom(player);
  await player.pressAt(...(await nearHero(player, ...foe)));
  await player.idle();
  await expect(player.status).toContainText("turn 1");
  expect((await bearing(player, /^Gold/))[0]).toBeLessThan(foe[0] + 1);
});

test("a double click opens an item's menu, and does no more", async ({ player, page }) => {
  await player.open("?seed=7");
  for (const delay of [0, 150]) {
    await player.press("Pack");
    const [x, y] = await player.middleOf(/mace/);
    await page.mouse.click(x, y);
    await page.waitForTimeout(delay);
    // Whatever entry of the menu now lies there.
    await page.mouse.click(x, y, { clickCount: delay ? 1 : 2 });
    await player.idle();
    await expect(player.dialog).toHaveAccessibleName(/mace/);
    await player.press("Close", "Close");
  }
  await player.button(/mace/).dblclick({ delay: 60 });
  await player.idle();
  await expect(player.dialog).toHaveAccessibleName(/mace/);
  await expect(player.status).toContainText("turn 0");
});

test("a long list scrolls by the wheel", async ({ player, page }) => {
  await player.open("?seed=7");
  await player.press("Menu");
  await player.button(/^explore/i).hover();
  await page.mouse.wheel(0, 5000);
  await expect(player.dialog.getByRole("listitem").last()).toBeInViewport();
});

test("a name that is typed in the options is kept by Close", async ({ player }) => {
  await player.open("?seed=7");
  await player.choose("Options");
  const name = player.dialog.getByRole("textbox", { name: "Your name" });
  await name.clear();
  await name.pressSequentially("Ada L");
  await player.press(player.dialog.getByRole("switch", { name: "Shorter" }), "Close");
  await expect(player.status).toContainText("Ada L");
  await player.open("?seed=8");
  await player.choose("Options");
  await expect(name).toHaveValue("Ada L");
  await expect(player.dialog.getByRole("switch", { name: "Shorter" })).toBeChecked();
});

test("the bot has a sign and a Stop, and waits while the menu is open", async ({
  player,
  page,
}) => {
  await player.open("?seed=7");
  await player.command("let the bot play");
  await player.start("Yes");
  const sign = page.getByRole("region", { name: "The bot plays" });
  await expect(sign).toContainText(/ing.*, turn \d\d/);
  await player.press("Games, view and files");
  const paused = await sign.textContent();
  await page.waitForTimeout(400);
  expect(await sign.textContent()).toBe(paused);
  await player.start("Close");
  await expect(sign).not.toHaveText(paused);
  await player.press("Stop");
  await expect(player.log).toContainText("You take over");
});

test("Back closes one thing at a time, and then leaves", async ({ player, page }) => {
  await page.goto("manifest.webmanifest");
  await player.open("?seed=7");
  await player.press("Rest", "Pack", /mace/);
  await page.goBack();
  await expect(player.dialog).toHaveAccessibleName(/^Pack/);
  await page.goBack();
  await expect(player.dialog).toHaveCount(0);
  await player.press("Games, view and files");
  await page.goBack();
  await expect(player.dialog).toHaveCount(0);
  await player.press("Pack", "Close");
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(/manifest/);
});
