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
  await expect(player.status).toContainText("turn 5");
  expect((await player.about()).hash).toBe(terminal.report("5.2", "7", "sssss").hash);
  await expect(player.log).toContainText("Your saved game at turn 3 gives way");
  await player.choose("Saved games");
  await expect(player.dialog).toContainText("Deleted games (1)");
  await player.keys("<Enter>");
  await expect(player.dialog).toContainText("Rogue 5.2, level 1, turn 3");
});

test("the terminal's replay is shown in the browser", async ({ player, terminal }) => {
  await terminal.play("--seed 7 --name Ada", "ssQyx");
  const [name] = readdirSync(join(terminal.home, "replays"));
  await player.open();
  await player.import(terminal.read(`replays/${name}`));
  await expect(player.page.getByRole("region", { name: "Replay" })).toContainText("the end");
  await expect(player.log).toContainText(/Ada: .*quit/);
});

test("a finished game leaves a score, a morgue file and a replay", async ({
  player,
  page,
  terminal,
}) => {
  await player.open("?seed=7");
  await player.choose("Options");
  await player.dialog.getByRole("textbox", { name: "Your name" }).fill("<i>Ada</i>");
  await player.press("Close");
  await player.keys("ssQy");
  await expect(player.dialog).toContainText("seeded games");

  await player.press("Review", /^New game/);
  expect((await player.about()).seed).not.toBe("7");
  await player.choose("Scores");
  await expect(player.dialog).toContainText("<i>Ada</i>");
  await player.keys("<Esc>");

  await player.choose("Morgue file");
  await expect(player.dialog).toContainText(/<i>Ada<\/i>: [^]*Last messages/);
  await expect(page.locator("dialog i")).toHaveCount(0);
  const morgue = await player.download(() => player.start("Download"));
  expect(morgue.buffer.toString()).toContain("seed 7, turn 2");
  await page.keyboard.press("Escape");

  const replay = await player.download(() => player.button("Export replay").click());
  expect(terminal.run("replay", "--verify", terminal.write(replay))).toContain("turn 2: quit");
  await player.press("Watch");
  await expect(page.getByRole("region", { name: "Replay" })).toContainText("the end");

  await test.step("the link and the export are of the game that is watched", async () => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate(() => (window.isSamePage = true));
    await player.choose("Link to this dungeon");
    await expect(player.dialog.getByRole("status")).toContainText("Copied");
    const link = await page.evaluate(() => window.isSamePage && navigator.clipboard.readText());
    expect(link).toBe(new URL("?variant=5.4&seed=7", page.url()).href);
    const exported = await player.download(() => player.start("Export this game"));
    expect(exported.buffer).toEqual(replay.buffer);
  });
});

test("each saved game has its own button to delete it", async ({ player }) => {
  for (const variant of ["3.6", "5.2", "5.4"]) {
    await player.open(`?variant=${variant}`);
    await player.keys("s");
  }
  await player.choose("Saved games");
  await player.press(/^Delete .*Rogue 3\.6/);
  await expect(player.dialog.getByRole("listitem")).toHaveText([/Rogue 5\.2/, /Deleted games/]);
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
  await page.locator("[type=file]").setInputFiles(huge);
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
  const listed = player.dialog.getByRole("listitem");
  await expect(listed).toHaveText([/quit/, /killed/, /Damaged/]);
  await listed.nth(1).getByRole("button", { name: "Watch" }).click();
  await expect(player.button("Leave")).toBeAttached();
});
