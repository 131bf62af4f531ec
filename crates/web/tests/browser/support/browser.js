// Chromium as the system has it, and the screens that the site is checked on.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
  ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
);

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
  args: ["--disable-gpu", "--disable-quic"],
};

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
const HANDHELD = { deviceScaleFactor: 3, hasTouch: true, isMobile: true };
export const PHONE = { viewport: { width: 360, height: 640 }, ...HANDHELD };
export const SIDEWAYS = { viewport: { width: 844, height: 390 }, ...HANDHELD };
export const SCREENS = { phone: PHONE, sideways: SIDEWAYS, desktop: DESKTOP };
