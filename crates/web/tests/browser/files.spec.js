import { readdirSync, readFileSync, truncateSync } from "node:fs";
import { join, relative } from "node:path";
import { ROOT } from "./support/host.js";
import { putRecords } from "./support/records.js";
import { expect, test } from "./support/test.js";

test("a game goes from the browser to the terminal and back", async ({ player, terminal }) => {
  await player.open("?variant=5.2&seed=7");
  await player.keys("sss");
  const file = await player.download(() => player.choose("Export this game"));
  expect(file.name).toBe("yendor-5.2.save");

  await terminal.play(terminal.write(file), "ssSy");
  terminal.run("export", "back.save");
  await player.import(terminal.read("back.save"));
  await expect(player.screen).toContainText("turn 5");
  expect((await player.about()).hash).toBe(terminal.report("5.2", "7", "sssss").hash);
  await expect(player.speech).toContainText("Your saved game at turn 3 gives way");
  await player.keys("<Esc>");
  await player.choose("Saved games");
  await expect(player.screen).toContainText("Deleted games (1)");
  await player.keys("<Enter>");
  await expect(player.screen).toContainText("Rogue 5.2, level 1, turn 3");
});

test("the terminal's replay is shown in the browser", async ({ player, terminal }) => {
  await terminal.play("--seed 7 --name Ada", "ssQyx");
  const [name] = readdirSync(join(terminal.home, "replays"));
  await player.open();
  await player.import(terminal.read(`replays/${name}`));
  await expect(player.screen).toContainText(/Ada: .*quit[^]*the end/);
});

test("a finished game leaves a score, a morgue file and a replay", async ({
  player,
  page,
  terminal,
}) => {
  await player.open("?seed=7");
  await player.goToOption("name");
  await page.keyboard.type("<i>Ada</i>");
  await player.keys("<Enter><Esc>ssQy");
  await expect(player.screen).toContainText("seeded games");

  await player.open();
  expect((await player.about()).seed).not.toBe("7");
  await player.choose("Scores");
  await expect(player.screen).toContainText("<i>Ada</i>");
  await player.keys("<Esc>");

  await player.choose("Morgue file");
  await expect(page.locator("#morgue")).toContainText(/^<i>Ada<\/i>: [^]*Last messages/);
  await expect(page.locator("dialog i")).toHaveCount(0);
  const morgue = await player.download(() => page.locator("#save-morgue").click());
  expect(morgue.buffer.toString()).toContain("seed 7, turn 2");
  await page.keyboard.press("Escape");

  const replay = await player.download(() => player.button("Export replay").click());
  expect(terminal.run("replay", "--verify", terminal.write(replay))).toContain("turn 2: quit");
  await player.button("Watch").click();
  await expect(player.screen).toContainText("the end");
});

test("a bad import is refused by cause, and the game stays", async ({ player, page, terminal }) => {
  await player.open("?seed=7");
  const { buffer } = await player.download(() => player.choose("Export this game"));
  await player.keys("ss");
  const before = await player.about();
  const refusals = {
    "it is cut short": buffer.subarray(0, -9),
    "it is damaged": Buffer.from(buffer.map((byte, at) => (at === 400 ? ~byte : byte))),
    "it is not a Yendor file": Buffer.from("Dear diary, today I met a hobgoblin."),
  };
  for (const [cause, buffer] of Object.entries(refusals)) {
    await player.import({ name: "<b>.save", buffer });
    await expect(player.notice).toContainText(`Cannot open <b>.save: ${cause}`);
  }
  const huge = join(terminal.home, terminal.write({ name: "huge.save", buffer }));
  truncateSync(huge, 65 << 20);
  await page.locator("#file").setInputFiles(huge);
  await expect(player.notice).toContainText("over the limit of 64 MiB");
  expect(await player.about()).toEqual(before);
});

test("a database of format 1 gives its games and its files", async ({ player, context }) => {
  const folder = join(ROOT, "tests/fixtures/format-1/browser");
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const records = files.map((path) => [relative(folder, path), [...readFileSync(path)]]);
  await putRecords(context, records);
  const [latest] = JSON.parse(readFileSync(`${folder}.json`)).games;

  await player.open();
  expect((await player.about()).seed).toBe(latest.seed);
  await player.keys("<Esc>Qy");
  await player.button("Games, view and files").click();
  const listed = player.page.locator("#files li");
  await expect(listed).toHaveText([/quit/, /killed/, /Damaged/]);
  await listed.nth(1).getByRole("button", { name: "Watch" }).click();
  await expect(player.button("Leave")).toBeAttached();
});
