// Every test fails if the page throws, logs an error or asks anything of another site.

import { test as base, expect } from "@playwright/test";
import { startHost } from "./host.js";
import { Player } from "./player.js";
import { Terminal } from "./terminal.js";

export { expect };

export const test = base.extend({
  async context({ context }, use) {
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on("console", (line) => {
      // The browser looks for an icon by itself when a test opens a file that is not the page.
      if (line.type() === "error" && !line.location().url.endsWith("/favicon.ico"))
        faults.push(line.text());
    });
    context.on("request", (request) => {
      if (!/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url())) faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
  player: ({ page }, use) => use(new Player(page)),
  /* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from its pattern. */
  terminal: ({}, use, info) => use(new Terminal(info.outputPath("home"))),
  async host({}, use) {
    const host = await startHost();
    await use(host);
    host.stop();
  },
});
