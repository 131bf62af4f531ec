//! What is known of the thing in a cell.

use yendor_engine::Pos;

use crate::grammar::capitalized;
use crate::panel::Card;
use crate::style::{Ink, Span};
use crate::words::Voice;

/// There is none if there is no more to tell than its name, unless an item is `unnamed` elsewhere.
pub fn card(voice: Voice<'_>, at: Pos, unnamed: bool) -> Option<Card> {
    let lore = voice.lore_at(at).into_iter();
    let mut paragraphs: Vec<_> = lore.map(|text| Span { text, ink: Ink::Text }).collect();
    if paragraphs.is_empty() && unnamed && voice.view.tile(at).item.is_some() {
        paragraphs.push(Span { text: "You know no more from here.".into(), ink: Ink::Faint });
    }
    (!paragraphs.is_empty()).then(|| Card {
        at,
        title: capitalized(&voice.thing_at(at)),
        paragraphs,
    })
}
