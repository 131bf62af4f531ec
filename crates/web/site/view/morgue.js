// A morgue file, whose words wrap and whose map scrolls.

import { html } from "../vendor/lit-html.js";

/** Its heading is sentences, and the map runs from there to the status. @param {string} file */
export function morgue(file) {
  const lines = file.trimEnd().split("\n");
  const start = lines.findIndex((line) => !/\w\.$/.test(line));
  const end = lines.findIndex((line, index) => index >= start && /\b(Hp|Int):/.test(line));
  if (end < 0) return html`<pre class="wrapped">${file}</pre>`;

  const rows = lines.slice(start, end);
  const indent = Math.min(...rows.filter(Boolean).map((row) => row.search(/\S/)));
  const map = rows.map((row) => row.slice(indent)).join("\n");
  const [heading, rest] = [lines.slice(0, start), lines.slice(end)].map((part) => part.join("\n"));
  return html`
    <pre class="wrapped">${heading}</pre>
    <pre role="img" aria-label="The last map" tabindex="0">${map.replace(/^\n+|\n+$/g, "")}</pre>
    <pre class="wrapped">${rest}</pre>
  `;
}
