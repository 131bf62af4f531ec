// What the WebAssembly hands over to be shown, and what it takes. `src/frame` and `src/visit` have
// the same types.

/**
 * @typedef {[number, number]} Pair
 * @typedef {{ text: string, tone: string }} Words
 * @typedef {Words[]} Text
 * @typedef {{ label: string, kind: "accept" | "back" | "direction" | "other", key: string | null }} Button
 *
 * @typedef {object} Colors Each is 0xRRGGBB.
 * @property {number} fg
 * @property {number} bg
 * @property {boolean} bold
 * @property {boolean} [underlined]
 *
 * @typedef {object} Figure A cell of the map, or the picture beside a name.
 * @property {string} glyph
 * @property {Colors} colors
 * @property {number} [tile] In place of the glyph.
 * @property {number} [ground] The tile beneath.
 * @property {number} [badge] A tile on top.
 *
 * @typedef {object} MapCell
 * @property {Pair} at
 * @property {Figure} figure
 * @property {boolean} seen Whether it is in sight now.
 * @property {boolean} [aimed] Whether it is in the line of fire.
 *
 * @typedef {object} MapView
 * @property {Pair} hero
 * @property {Pair | null} cursor
 * @property {Pair} [foe] The nearest, which the page adds.
 * @property {boolean} tiles
 * @property {Colors} colors Those of an empty cell.
 * @property {MapCell[]} cells
 *
 * @typedef {object} Blow
 * @property {Pair} at
 * @property {Pair | null} from
 * @property {"miss" | "hit" | "kill" | "wound"} outcome
 * @property {number | null} damage
 */

/**
 * @typedef {object} Hero
 * @property {string} name
 * @property {string} about
 * @property {{ label: string, part: number, whole: number, figure: string, tone: string }[]} gauges
 * @property {{ label: string, value: Words, isMinor: boolean }[]} facts
 * @property {Text} conditions
 * @property {{ letter: string, icon: Figure, name: string, isInUse: boolean }[]} pack
 * @property {Pair | null} slots None in a replay, which has no pack.
 * @property {{ at: Pair, icon: Figure, name: string, demeanor: Words | null }[]} inView
 */

/**
 * @typedef {object} Entry
 * @property {string | null} key
 * @property {Figure | null} icon
 * @property {Text} label
 * @property {Words | null} price
 * @property {Words | null} cost
 * @property {Text} remark
 * @property {string} details
 * @property {boolean} isDim
 *
 * @typedef {object} List
 * @property {"list"} kind
 * @property {Entry[]} entries
 * @property {number} cursor
 * @property {string | null} search
 * @property {string} ifEmpty
 * @property {"each" | "shared" | "cursor"} details
 *
 * @typedef {{ kind: "stepper", value: number, least: number, most: number }} Stepper
 * @typedef {{ kind: "switch", on: boolean }
 *   | { kind: "choice", chosen: string, all: string[] }
 *   | { kind: "text" | "editing" | "fixed", text: string }
 *   | Stepper} Value
 * @typedef {{ label: string, about: string, value: Value }} Field
 * @typedef {{ kind: "form", fields: Field[], focus: number | null, summary: Text }} Form
 *
 * @typedef {{ keys: string[], icon: Figure | null, meaning: string }} Definition
 * @typedef {{ heading: string | null, definitions: Definition[] }} Glossary
 * @typedef {{ caption: string, columns: [string, boolean][], rows: Text[][], marked: number | null }} Table
 * @typedef {{ kind: "heading", text: string }
 *   | { kind: "morgue", text: string }
 *   | { kind: "paragraphs", paragraphs: Text[] }
 *   | { kind: "lines", lines: Text[] }
 *   | { kind: "glossaries", glossaries: Glossary[] }
 *   | { kind: "tables", tables: Table[] }
 *   | { kind: "tombstone", verses: Text[] }
 *   | { kind: "victory", heading: string, tale: string }} Block
 *
 * @typedef {List | Form
 *   | { kind: "question", takesAnyKey: boolean }
 *   | { kind: "text", text: string, isSelected: boolean }
 *   | { kind: "document", blocks: Block[], startsAtEnd: boolean }
 *   | { kind: "aim", description: string }
 *   | { kind: "pause", isGlimpse: boolean }} Body
 *
 * @typedef {object} Panel
 * @property {string} title
 * @property {"strip" | "page" | "finale" | "aside" | "dialog" | "near"} place
 * @property {Pair | null} near
 * @property {Body} body
 * @property {Button[]} buttons
 */

/**
 * @typedef {object} VisitState
 * @property {string} game It changes with the game that is on show.
 * @property {string} screen It changes with that, and with whatever is open.
 * @property {boolean} isWelcoming
 * @property {boolean} isHeld Whether what is open can be closed only by going on with it.
 * @property {boolean} isBusy Whether a walk, a count or the bot is playing on.
 * @property {boolean} isOver
 * @property {string} name
 * @property {string} variant
 * @property {string | null} cue
 * @property {"untouched" | "played" | "deep"} stake How much there is to lose of the game.
 *
 * @typedef {{ at: Pair, title: string, paragraphs: Text }} Card
 * @typedef {{ title: string, text: Text }} Tip
 * @typedef {{ number: number, words: Words, isFresh: boolean }} LogLine
 * @typedef {{ title: string, state: string, buttons: Button[], position: Pair | null }} Banner
 *
 * @typedef {object} Frame
 * @property {VisitState} visit
 * @property {boolean} isLight
 * @property {MapView} map
 * @property {Blow[]} blows
 * @property {Card | null} card
 * @property {Panel | null} panel
 * @property {Tip | null} tip
 * @property {Hero} hero
 * @property {LogLine[]} log
 * @property {number | null} count
 * @property {Button[]} bar
 * @property {Button | null} main
 * @property {Banner | null} banner
 */

/**
 * @typedef {{ cell?: Pair, entry?: number, item?: string }} Place
 * @typedef {{ key: string, code: string, ctrl: boolean, shift: boolean }} Press
 * @typedef {{ key: Press } | { write: string } | { paste: string }
 *   | { hover: Place } | { click: Place } | { menu: Place }
 *   | { button: string } | { main: string } | { fill: [number, string] }
 *   | { command: string } | { back: null }} Input
 * @typedef {(input: Input) => unknown} Send
 * @typedef {"keyboard" | "mouse" | "touch"} Device
 *
 * @typedef {object} NamedBytes
 * @property {string} name
 * @property {Uint8Array} [bytes] None if the file has been removed, or is not being loaded.
 */

/** The cells that a level can have. */
export const MAP = { columns: 80, top: 1, rows: 22 };

/**
 * Copies a file out of the WebAssembly's memory.
 * @param {import("../yendor.js").Parcel} parcel
 * @returns {NamedBytes}
 */
export function unwrap(parcel) {
  const { name, bytes } = parcel;
  parcel.free();
  return { name, bytes };
}
