import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./support/host.js";
import { colorsOf } from "./support/sight.js";
import { expect, test } from "./support/test.js";

test("a first visit asks for a name and a game, and the next resumes at once", async ({
  player,
}) => {
  await player.open();
  await expect(player.dialog.getByRole("radio")).toHaveCount(6);
  await player.begin("Rogue 5.2", "Ada");
  await expect(player.log).toContainText("Welcome, Ada");
  await player.page.reload();
  await expect(player.status).toContainText("Ada Rogue 5.2, turn 0");
  await player.keys("s");
  await player.open();
  await expect(player.status).toContainText("Ada Rogue 5.2, turn 1");
  await expect(player.dialog).toHaveCount(0);
});

test("the first screen leads to the tutorial and to today's dungeon", async ({ player, page }) => {
  await page.clock.setFixedTime("2027-03-04T12:00Z");
  await player.open();
  await player.press("Tutorial");
  await expect(page.getByRole("status")).toContainText("Tutorial: walking");
  await player.choose("New game");
  await player.press("Today's dungeon");
  expect(await player.about()).toMatchObject({ title: "Rogue 5.4", seed: "20270304" });
});

test("every variant comes to the same state as in the terminal", async ({ player, terminal }) => {
  test.slow();
  const seed = "18446744073709551557";
  await player.open();
  const names = await player.page
    .getByRole("radio")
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
  await expect(player.log).toContainText('no variant "<b>x</b>"');
  await expect(player.log).toContainText('the seed "-1" is not a whole number');
  await expect(player.log.locator("b")).toHaveCount(0);
  await player.keys("s");
  expect(await player.about()).toMatchObject({ title: "Rogue 5.4", turn: 1 });
});

test("a list is worked by keys, with the focus on its cursor", async ({ player }) => {
  await player.open("?seed=7");
  await player.keys("i<ArrowDown><Tab>");
  await expect(player.button(/mace/)).toBeFocused();
  await player.keys("<Enter>");
  await expect(player.dialog).toHaveAccessibleName(/mace/);
  await player.keys("<Esc><Esc>ea");
  await expect(player.log.getByRole("paragraph")).toHaveText([/^Welcome/, /./]);
  await expect(player.status).toContainText("turn 1");
});

test("keys that are typed ahead of the page all count", async ({ player, page }) => {
  await player.open("?seed=7");
  await page.keyboard.type("ccThu");
  await expect(player.dialog.getByRole("textbox")).toBeFocused();
  await page.keyboard.type("mper\nsss");
  await expect(player.status).toContainText("turn 3");
  await expect(player.button(/mace/)).toContainText("called Thumper");
});

test("a document scrolls by the terminal's keys, and a space at its end closes it", async ({
  player,
}) => {
  await player.open("?seed=7");
  await player.keys("?");
  const last = player.dialog.getByRole("heading").last();
  await expect(last).not.toBeInViewport();
  await player.keys("<End>");
  await expect(last).toBeInViewport();
  await player.keys("b ");
  await expect(player.dialog).toBeVisible();
  await player.keys("  ");
  await expect(player.dialog).toHaveCount(0);
});

test("a key that the game takes brings the focus back to the map", async ({ player }) => {
  await player.open("?seed=7");
  await player.keys("<Shift+Tab><Shift+Tab><Shift+Tab><Enter>");
  await expect(player.dialog).toHaveAccessibleName(/^Pack/);
  await player.keys("<Esc>s<Enter>");
  await expect(player.dialog).toHaveAccessibleName("Commands");
});

test("a name typed by the terminal's keys gets a caret, and outlives Escape", async ({
  player,
}) => {
  await player.open("?seed=7");
  await player.keys(`o${"<ArrowDown>".repeat(6)}Z`);
  await expect(player.dialog.getByRole("textbox", { name: "Your name" })).toBeFocused();
  await player.keys("ed<Esc>");
  await expect(player.status).toContainText("Zed Rogue 5.4");
});

test("the game that was chosen outlives Back and a reload", async ({ player, page }) => {
  await player.open("?seed=7");
  await player.choose("New game");
  await player.begin("Hack");
  await player.press("Pack");
  await page.goBack();
  await expect(player.dialog).toHaveCount(0);
  await page.reload();
  await expect(player.status).toContainText("Hack");
});

test("a key is changed, and stays so", async ({ player }) => {
  await player.open("?seed=7");
  await player.choose("Keys");
  await player.press(/^search for secrets/i, /^choose a new key/i);
  await player.keys("<Tab>");
  await player.press(/^search for secrets/i, /^add another key/i);
  await player.keys("<Control+g>");
  await player.press("Close");
  await player.keys("<Tab>");
  await player.open();
  await player.keys("<Control+g>s");
  expect((await player.about()).turn).toBe(2);
});

test("the browser keeps its shortcuts, and Shift-Tab leaves the game", async ({ player, page }) => {
  await player.open("?seed=7");
  await page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.taken.push(event.key));
  });
  for (const key of ["Control+r", "Control+0", "Control+p", "Meta+s", "Alt+d", "F6", "s", "Tab"]) {
    await page.keyboard.press(key);
  }
  expect(await page.evaluate(() => window.taken)).toEqual(["p", "s", "Tab"]);
  await page.keyboard.press("Shift+Tab");
  await expect(player.main).toBeFocused();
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
  await expect(player.dialog).toContainText("called ыé剣");
});

test("every theme, and tiles, change the picture and are kept", async ({ player }) => {
  await player.open("?seed=7");
  await player.keys("s");
  const pictures = new Set();
  const look = async () => String((await colorsOf(player)).sort());
  await player.toggle("Tiles");
  for (const theme of ["color", "classic", "pc", "high-contrast", "light"]) {
    await player.choose("Options");
    await player.dialog.getByRole("combobox", { name: "Colors" }).selectOption(theme);
    await player.press("Close");
    pictures.add(await look());
  }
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
    test(`the map is crisp and fills ${width}×${height} at ${density}`, async ({ player }) => {
      await player.open("?seed=7");
      const box = await player.map.boundingBox();
      expect(await player.map.evaluate((it) => it.width)).toBeCloseTo(box.width * density, 0);
      expect((box.width * box.height) / (width * height)).toBeGreaterThan(0.55);
    });
  });
}

test("text follows the browser's own size", async ({ player, page, context }) => {
  await player.open("?seed=7");
  const size = async () => (await player.status.getByText("Depth").boundingBox()).height;
  const usual = await size();
  const cdp = await context.newCDPSession(page);
  await cdp.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await player.open("?seed=7");
  expect((await size()) / usual).toBeGreaterThan(1.3);
});

test("the map's zoom has a floor and a reset", async ({ player, page }) => {
  await player.open("?seed=7");
  await player.toggle("Tiles");
  const ink = () =>
    player.map.evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter((pixel, _, all) => pixel !== all[0]).length;
    });
  const usual = await ink();
  await page.mouse.move(5, 400);
  await page.mouse.wheel(0, 5000);
  await expect.poll(ink).toBeLessThan(usual * 0.7);
  expect(await ink()).toBeGreaterThan(usual * 0.25);
  await player.toggle("Reset zoom");
  expect(await ink()).toBe(usual);
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`blows are seen to land, or not, with motion at ${reducedMotion}`, async ({
    player,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await player.open("?seed=12");
    await page.evaluate(() => {
      window.played = [];
      addEventListener("animationstart", (event) => window.played.push(event.animationName));
    });
    while (await player.button(/kestrel/).isVisible()) await player.keys("<Tab>");
    await page.waitForTimeout(500);
    const played = new Set(await page.evaluate(() => window.played));
    expect([played.has("slash"), played.has("burst")]).toEqual(
      Array(2).fill(reducedMotion !== "reduce"),
    );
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
  await expect(player.dialog).toContainText("Your first level");
  await player.keys("<Esc>");
  await player.choose("Watch the bot");
  await expect(player.status).toContainText(/Bot Rogue 5\.4[^]*turn [1-9]\d/);
  await player.press("Leave");
  expect(await player.about()).toEqual(before);
});

test("the bundled font has the glyphs of the pc theme", async ({ player, page, context }) => {
  const theme = readFileSync(join(ROOT, "crates/ui/src/style/theme.rs"), "utf8");
  const glyphs = theme.replace(/[\n -~]/g, "");
  expect(glyphs).toContain("☺");
  await player.open();
  await page.evaluate((glyphs) => {
    document.getElementById("notices").innerHTML = `<pre>${glyphs}<b>${glyphs}</b></pre>`;
  }, glyphs);
  const cdp = await context.newCDPSession(page);
  const { root } = await cdp.send("DOM.getDocument");
  await cdp.send("CSS.enable");
  const { nodeId } = await cdp.send("DOM.querySelector", {
    nodeId: root.nodeId,
    selector: "#notices pre",
  });
  const { fonts } = await cdp.send("CSS.getPlatformFontsForNode", { nodeId });
  expect(fonts.map((it) => it.isCustomFont)).toEqual([true, true]);
});

test("the copy of lit-html is the release that the lock file names", () => {
  const read = (path) => readFileSync(join(ROOT, "crates/web", path), "utf8");
  const release = read("node_modules/lit-html/lit-html.js").replace(
    /\/\/# sourceMappingURL.*\n?/,
    "",
  );
  expect(read("site/vendor/lit-html.js")).toBe(release);
});
