//! What the hero knows, as numbers and as text. Every code here is published, and never changes.

mod glyphs;
mod inventory;
mod map;
mod status;
mod text;

pub use glyphs::{GLYPHS, Glyph, glyph_names};
pub use inventory::{INVENTORY_FIELDS, INVENTORY_ROWS, Inventory, SLOTS, kind_names};
pub use map::{CELLS, GlyphMap, crop};
pub use status::{CONDITIONS, HUNGERS, QUESTIONS, STATUS_FIELDS, status_of};
pub use text::{MESSAGE_BYTES, fill_message, meaning_of, text_of};
