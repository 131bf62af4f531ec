// Things to read.

import { html, nothing } from "../vendor/lit-html.js";
import { morgue } from "./morgue.js";
import { icon, sentences, text, words } from "./parts.js";

/** @import { Block, Glossary, Table } from "../engine/frame.js" */

/** @param {Glossary} glossary */
const glossary = ({ heading, definitions }) => html`
  <section>
    ${heading ? html`<h3>${heading}</h3>` : nothing}
    <dl class=${heading ? nothing : "long"}>
      ${definitions.map(
        ({ keys, icon: figure, meaning }) => html`
          <div>
            <dt>
              ${figure ? html`${icon(figure)}<span class="unseen">${figure.glyph}</span>` : nothing}
              ${keys.map((key) => html`<span>${key}</span> `)}
            </dt>
            <dd>${meaning}</dd>
          </div>
        `,
      )}
    </dl>
  </section>
`;

/** @param {Table} table */
function table({ caption, columns, rows, marked }) {
  /** @param {number} column */
  const align = (column) => (columns[column][1] ? "number" : nothing);
  /** @type {(cells: Table["rows"][number], row: number) => unknown} */
  const row = (cells, row) => html`
    <tr aria-current=${row === marked}>
      ${cells.map((cell, column) => html`<td class=${align(column)}>${text(cell)}</td>`)}
    </tr>
  `;
  return html`
    <table>
      <caption>
        ${caption}
      </caption>
      <thead>
        <tr>
          ${columns.map(([name], column) => html`<th scope="col" class=${align(column)}>${name}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(row)}
      </tbody>
    </table>
  `;
}

/** @param {Block} block */
export function block(block) {
  switch (block.kind) {
    case "heading":
      return html`<h3>${block.text}</h3>`;
    case "paragraphs":
      return block.paragraphs.map((paragraph) => html`<p>${sentences(paragraph)}</p>`);
    case "lines":
      return html`<p class="lines">
        ${block.lines.map((line) => html`<span>${text(line)}</span>`)}
      </p>`;
    case "morgue":
      return morgue(block.text);
    case "glossaries":
      return html`<div class="glossaries">${block.glossaries.map(glossary)}</div>`;
    case "tables":
      return block.tables.map(table);
    case "tombstone": {
      const verse = (/** @type {import("../engine/frame.js").Text} */ lines) =>
        html`<p>${lines.map((line) => html`${words(line)} `)}</p>`;
      return html`<div class="tombstone">${block.verses.map(verse)}</div>`;
    }
    case "victory":
      return html`<div class="victory">
        <h3>${block.heading}</h3>
        <p>${block.tale}</p>
      </div>`;
  }
}
