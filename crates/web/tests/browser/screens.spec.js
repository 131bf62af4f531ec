// What must hold on every screen.

import AxeBuilder from "@axe-core/playwright";
import { SCREENS } from "./support/browser.js";
import { TOURS } from "./support/screens.js";
import { expect, test } from "./support/test.js";

/** What is too small for a finger, off the screen, or wider than its box. It runs in the page. */
function misfits(least) {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shown = (selector) =>
    [...scope.querySelectorAll(selector)].filter(
      (it) => it.checkVisibility({ visibilityProperty: true }) && !it.closest(".unseen"),
    );
  const faults = [];
  const note = (fault, it) => faults.push(`${fault}: ${it.ariaLabel ?? it.textContent.trim()}`);
  for (const control of shown("button, input, select")) {
    const target = control.closest("label") ?? control;
    const { width, height, left, right, top, bottom } = target.getBoundingClientRect();
    if (Math.min(width, height) < least) note("small", target);
    const isOff =
      !control.closest(".body, #in-view, #pack") && (top < 0 || bottom > innerHeight + 1);
    if (isOff || left < 0 || right > innerWidth + 1) note("off the screen", target);
  }
  for (const box of [document.documentElement, scope, ...shown("button, .body, p, [role=log]")]) {
    if (box.scrollWidth > box.clientWidth + 1 && box.clientWidth > 1) note("cut", box);
  }
  return faults;
}

for (const [device, colorScheme] of [
  ["phone", "dark"],
  ["sideways", "light"],
  ["desktop", "dark"],
  ["desktop", "light"],
]) {
  test.describe(`${device}, ${colorScheme}`, () => {
    const screen = SCREENS[device];
    test.use({ ...screen, deviceScaleFactor: 1, colorScheme, permissions: ["clipboard-write"] });

    for (const [name, tour] of Object.entries(TOURS)) {
      test(`the screens of ${name} fit, and are accessible`, async ({ player, page, baseURL }) => {
        test.slow();
        for await (const stop of tour(player, baseURL)) {
          expect.soft(await page.evaluate(misfits, screen.hasTouch ? 44 : 24), stop).toEqual([]);
          // To describe every element that passes takes longer than to check it.
          const axe = new AxeBuilder({ page }).options({ resultTypes: ["violations"] });
          const { violations } = await axe.setLegacyMode().analyze();
          const serious = violations.filter(({ impact }) => /serious|critical/.test(impact));
          const found = serious.flatMap(({ id, nodes }) => nodes.map((it) => `${id}: ${it.html}`));
          expect.soft(found, stop).toEqual([]);
          if (screen.hasTouch && stop !== "keys") {
            const words = await page.locator("body").innerText();
            expect.soft(words, stop).not.toMatch(/--More--|\b(Esc|Enter|Space|Press|[Cc]lick)\b/);
          }
        }
      });
    }
  });
}
