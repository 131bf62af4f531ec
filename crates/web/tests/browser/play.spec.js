import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./support/host.js";
import { bearing, colorsOf, nearHero } from "./support/sight.js";
import { expect, test } from "./support/test.js";

test("the page opens on a game", async ({ player }) => {
  await player.open();
  await expect(player.screen).toContainText("Level: 1");
  await player.keys("s");
  expect(await player.about()).toMatchObject({ title: "Rogue 5.4", turn: 1 });
});

test("every variant comes to the same state as in the terminal", async ({ player, terminal }) => {
  test.slow();
  const seed = "18446744073709551557";
  await player.open();
  const names = await player.page
    .locator("#variants button")
    .evaluateAll((all) => all.map((it) => it.value));
  expect(terminal.run("--help")).toContain(`${names.join(", ")} [`);
  for (const variant of names) {
    const opening = terminal.report(variant, seed, "").depth === 0 ? "1<Enter>R>" : "";
    const keys = `${opening}sxs<ArrowLeft>x<ArrowUp>sx<ArrowRight>xs<ArrowDown>x`;
    const { turn, hash } = terminal.report(variant, seed, keys.replaceAll("Arrow", ""));
    await player.open(`?variant=${variant}&seed=${seed}`);
    await player.keys(keys);
    expect(turn, variant).toBeGreaterThan(5);
    expect(await player.about(), variant).toMatchObject({ seed, turn, hash });
  }
});

test("a bad link gets a notice, as text, and a normal game", async ({ player }) => {
  await player.open("?variant=<b>x</b>&seed=-1");
  await expect(player.speech).toContainText('no variant "<b>x</b>"');
  await expect(player.screen).toContainText('the seed "-1" is not a whole number');
  await expect(player.speech.locator("b")).toHaveCount(0);
  await player.keys("s");
  expect(await player.about()).toMatchObject({ title: "Rogue 5.4", turn: 1 });
});

test("messages and menus reach the live region", async ({ player }) => {
  await player.open("?seed=7");
  await player.keys("ea");
  const said = await player.speech.locator("p").allTextContents();
  expect(said.join("|")).toMatch(/^Welcome.*\|Eat what\?.*\|a\) a ration/);
  const top = (await player.screen.textContent()).split("\n")[0];
  expect(top).toContain(said.at(-1));
});

test("the browser keeps its shortcuts, and Shift-Tab leaves the game", async ({ player, page }) => {
  await player.open("?seed=7");
  await page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.taken.push(event.key));
  });
  for (const key of ["Control+l", "Control+r", "Control+p", "Meta+s", "Alt+d", "F6", "s", "Tab"]) {
    await page.keyboard.press(key);
  }
  expect(await page.evaluate(() => window.taken)).toEqual(["s", "Tab"]);
  const focused = () => page.evaluate(() => document.activeElement.id);
  const inGame = await focused();
  await page.keyboard.press("Shift+Tab");
  expect(await focused()).not.toBe(inGame);
});

test("other layouts give commands and type names", async ({ player, page, context }) => {
  const cdp = await context.newCDPSession(page);
  const press = (key, code) =>
    cdp.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, text: key });
  await player.open("?seed=7");
  await press("ы", "KeyS");
  await press("s", "Semicolon");
  expect((await player.about()).turn).toBe(2);

  await player.keys("cc");
  await press("ы", "KeyS");
  await cdp.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await page.keyboard.insertText("é剣");
  await player.keys("<Enter>i");
  await expect(player.screen).toContainText("called ыé剣");
});

test("the mouse hovers, opens a menu and travels", async ({ player, page }) => {
  await player.open("?seed=12");
  await player.keys("A");
  const gold = await nearHero(player, ...(await bearing(player, /^Gold/)), 12 / 27);
  await page.mouse.move(
    ...(await nearHero(player, ...(await bearing(player, /kestrel/)), 12 / 27)),
  );
  await expect(player.screen).toContainText("╭ A kestrel");
  await page.mouse.click(...gold, { button: "right" });
  await expect(player.screen).toContainText("go there");
  await player.keys("<Esc>");
  await page.mouse.click(...gold);
  await player.idle();
  expect((await player.about()).turn).toBeGreaterThan(0);
});

test("every theme, and tiles, change the picture and are kept", async ({ player }) => {
  await player.open("?seed=7");
  await player.keys("s");
  const pictures = new Set();
  const look = async () => String((await colorsOf(player, "#map")).sort());
  for (let theme = 0; theme < 4; theme++) {
    pictures.add(await look());
    await player.goToOption("theme");
    await player.keys(" <Esc>");
  }
  pictures.add(await look());
  await player.toggle("Tiles");
  const last = await look();
  expect(pictures.add(last).size).toBe(6);
  await player.open();
  expect(await look()).toBe(last);
});

for (const [width, height, density] of [
  [320, 480, 2],
  [844, 390, 3],
  [1280, 720, 1.25],
  [2560, 1440, 1],
]) {
  test.describe(() => {
    test.use({ viewport: { width, height }, deviceScaleFactor: density });
    test(`the grid is crisp and fills ${width}×${height} at ${density}`, async ({
      player,
      page,
    }) => {
      await player.open("?seed=7");
      await expect(player.screen).toContainText("12(12)");
      const [stage, box] = await Promise.all(
        ["#stage", "#text"].map((it) => page.locator(it).boundingBox()),
      );
      expect(await page.locator("#text").evaluate((it) => it.width)).toBeCloseTo(
        box.width * density,
        0,
      );
      for (const side of ["width", "height"]) {
        expect(box[side] / stage[side]).toBeGreaterThan(0.94);
        expect(box[side]).toBeLessThanOrEqual(stage[side]);
      }
      await page.setViewportSize({ width: 120, height: 700 });
      await expect
        .poll(async () => (await page.locator("#text").boundingBox()).width)
        .toBeLessThan(120);
    });
  });
}

test("sound is off until it is asked for", async ({ player, page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  const notes = () => page.evaluate(() => window.notes);
  await player.open("?seed=7");
  await player.keys("da,");
  expect(await notes()).toBe(0);
  await player.toggle("Sound");
  const sample = await notes();
  await player.keys("df,da,");
  expect(await notes()).toBeGreaterThan(sample);
});

test("the guide and the bot's demo leave the game as it was", async ({ player }) => {
  await player.open("?seed=7");
  const before = await player.about();
  await player.choose("Guide");
  await expect(player.screen).toContainText("Your first level");
  await player.keys("<Esc>");
  await player.choose("Watch the bot");
  await expect(player.screen).toContainText(/Bot {2}Rogue 5\.4[^]*turn [1-9]\d/);
  await player.button("Leave").click();
  expect(await player.about()).toEqual(before);
});

test("the bundled font has the glyphs of the pc theme", async ({ player, page, context }) => {
  const theme = readFileSync(join(ROOT, "crates/ui/src/style/theme.rs"), "utf8");
  const glyphs = theme.replace(/[\n -~]/g, "");
  expect(glyphs).toContain("☺");
  await player.open();
  await page.evaluate(
    (glyphs) => (document.getElementById("notices").innerHTML = `<p>${glyphs}<b>${glyphs}</b></p>`),
    glyphs,
  );
  const cdp = await context.newCDPSession(page);
  const { root } = await cdp.send("DOM.getDocument");
  await cdp.send("CSS.enable");
  const { nodeId } = await cdp.send("DOM.querySelector", {
    nodeId: root.nodeId,
    selector: "#notices p",
  });
  const { fonts } = await cdp.send("CSS.getPlatformFontsForNode", { nodeId });
  expect(fonts.map((it) => it.isCustomFont)).toEqual([true, true]);
});
