// Firefox and WebKit as the system has them, driven by WebDriver. Playwright drives only its own builds.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import remote from "selenium-webdriver/remote/index.js";

/** The program that a variable names, or else the first of these on the PATH. */
function find(variable, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? paths.find(existsSync);
  if (!path) throw new Error(`${names[0]} is neither on the PATH nor named by ${variable}`);
  return path;
}

/** Firefox is to ask nothing of any host but the test's own. */
const QUIET = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.region.update.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "toolkit.telemetry.enabled": false,
  // Whatever those miss finds no address.
  "network.dns.disabled": true,
  "network.trr.mode": 5,
};

/** The driver of each, and what a session asks of it. */
export const BROWSERS = {
  firefox: () => ({
    driver: find("GECKODRIVER", "geckodriver"),
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": {
        binary: find("FIREFOX", "firefox-esr", "firefox"),
        args: ["-headless"],
        prefs: QUIET,
      },
    },
  }),
  // It has no services of its own, and needs a display.
  webkit: () => ({
    driver: find("WEBKIT_DRIVER", "WebKitWebDriver"),
    capabilities: { browserName: "MiniBrowser" },
  }),
};

/** Starts a browser with a new profile, for as long as a test lasts. */
export async function launch(name, test) {
  const { driver, capabilities } = BROWSERS[name]();
  const port = await findFreePort("127.0.0.1");
  const args = ["--host=127.0.0.1", `--port=${port}`];
  const service = new remote.DriverService(driver, { hostname: "127.0.0.1", port, args });
  const builder = new Builder().disableEnvironmentOverrides().usingServer(await service.start());
  const browser = builder.withCapabilities(capabilities).build();
  test.after(() => browser.quit().finally(() => service.kill()));
  await browser.manage().window().setRect({ width: 1280, height: 900 });
  return browser;
}
