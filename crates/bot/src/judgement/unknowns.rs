//! What is to be expected of an item that he does not know.

use yendor_engine::View;
use yendor_engine::rules::ItemKind;

use crate::memory::PackItem;

/// The average of a measure over the kinds that a thing may be.
pub fn expected(
    view: View<'_>,
    thing: &PackItem,
    measure: impl Fn(&'static ItemKind) -> f32,
) -> Option<f32> {
    if let Some(kind) = thing.kind {
        return Some(measure(kind));
    }
    let guesses = view.guesses(&view.item(thing.letter)?);
    let total: i64 = guesses.iter().map(|guess| guess.weight).sum();
    let weighted = guesses.iter().map(|it| it.weight as f32 * measure(view.rules().kind(it.kind)));
    (total > 0).then(|| weighted.sum::<f32>() / total as f32)
}
