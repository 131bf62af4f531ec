// Finding things on the map by their pixels, in the letters of the default dark theme.

const HERO = [0xde, 0xdb, 0xd2];

/** The point so many cells right of the hero and below him, at the usual zoom. */
export async function nearHero(player, right = 0, down = 0) {
  const { x, y, width } = await player.map.boundingBox();
  const across = width >= 720 ? Math.floor(width / 80) : 16;
  const [left, top] = await player.map.evaluate((canvas, color) => {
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
  return [x + left + right * across, y + top + down * Math.floor(across * 1.9)];
}

/** How far from the hero the first thing that fits is, by the command that describes the area. */
export async function bearing(player, thing) {
  await player.command("describe the area");
  await player.idle();
  const told = await player.log.getByRole("paragraph").allTextContents();
  const line = told
    .slice(told.findLastIndex((it) => it.startsWith("You can step")))
    .find((it) => thing.test(it));
  const steps = (way) => Number(line.match(new RegExp(`(\\d+) ${way}`))?.[1] ?? 0);
  return line && [steps("east") - steps("west"), steps("south") - steps("north")];
}

/** Each colour that the map has, as `rrggbb`. */
export function colorsOf(player) {
  return player.map.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const hex = (abgr) =>
      [0, 8, 16].map((shift) => ((abgr >> shift) & 255).toString(16).padStart(2, "0")).join("");
    return [...new Set(new Uint32Array(data.buffer))].map(hex);
  });
}
