// Finding things on the page by their pixels, in the letters of the default theme.

const HERO = [0xde, 0xdb, 0xd2];

/** Where the text is, in CSS pixels, and its lines. */
async function grid(player) {
  const box = await player.page.locator("#text").boundingBox();
  const lines = (await player.screen.textContent()).split("\n");
  return { ...box, lines, rowHeight: box.height / lines.length };
}

/** Where these words begin. */
export async function rowOf(player, words) {
  const { x, y, width, lines, rowHeight } = await grid(player);
  const row = lines.findIndex((line) => line.includes(words));
  if (row < 0) throw new Error(`no "${words}" in\n${lines.join("\n")}`);
  const columns = Math.max(...lines.map((line) => line.length));
  return [x + (width * (lines[row].indexOf(words) + 1)) / columns, y + (row + 0.5) * rowHeight];
}

/** The point so many cells right of the hero and below him. `shape` is a cell's width over its height. */
export async function nearHero(player, right = 0, down = 0, shape = 0.6) {
  const { x, y, rowHeight } = await grid(player);
  const [left, top] = await player.page.locator("#map").evaluate((canvas, color) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const sum = [0, 0, 0];
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      if (
        data[pixel * 4] !== color[0] ||
        data[pixel * 4 + 1] !== color[1] ||
        data[pixel * 4 + 2] !== color[2]
      )
        continue;
      sum[0] += pixel % canvas.width;
      sum[1] += pixel / canvas.width;
      sum[2]++;
    }
    return [sum[0], sum[1]].map((total) => total / sum[2] / devicePixelRatio);
  }, HERO);
  if (Number.isNaN(left)) throw new Error("the hero is not on the screen");
  return [x + left + right * rowHeight * shape, y + top + down * rowHeight];
}

/** How far from the hero the first thing that fits is, by what `A` has just said. */
export async function bearing(player, thing) {
  const told = await player.speech.locator("p").allTextContents();
  const line = told
    .slice(told.findLastIndex((it) => it.startsWith("You can step")))
    .find((it) => thing.test(it));
  const steps = (way) => Number(line.match(new RegExp(`(\\d+) ${way}`))?.[1] ?? 0);
  return line && [steps("east") - steps("west"), steps("south") - steps("north")];
}

/** Each colour that a canvas has, as `rrggbb`. */
export function colorsOf(player, canvas) {
  return player.page.locator(canvas).evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const hex = (abgr) =>
      [0, 8, 16].map((shift) => ((abgr >> shift) & 255).toString(16).padStart(2, "0")).join("");
    return [...new Set(new Uint32Array(data.buffer))].map(hex);
  });
}
