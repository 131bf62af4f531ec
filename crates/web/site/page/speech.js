// The game for a screen reader.

import { element, make } from "./dom.js";

const MOST_LINES = 50;

/** @param {string[]} lines */
export function speak(lines) {
  const log = element("speech", HTMLElement);
  log.append(...lines.map((line) => make("p", line)));
  while (log.childElementCount > MOST_LINES) log.firstChild?.remove();
}

/**
 * Keeps the words on the screen where they can be browsed.
 * @param {import("../engine/frame.js").Run[][]} rows
 */
export function transcribe(rows) {
  const lines = rows.map((runs) =>
    runs.reduce((line, { x, symbols }) => line.padEnd(x) + symbols.join(""), "").trimEnd(),
  );
  const text = lines.join("\n");
  const transcript = element("transcript", HTMLElement);
  if (transcript.textContent !== text) transcript.textContent = text;
}
