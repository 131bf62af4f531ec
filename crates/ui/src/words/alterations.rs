//! What happens to the hero's things.

use yendor_engine::{Alteration, ItemView, Slot};

use super::Voice;
use crate::style::Ink::{self, Bad, Good, Text, Warning};

impl Voice<'_> {
    /// Each sentence has the item as its object, since some items are plural.
    pub(super) fn alteration(self, item: &ItemView, alteration: Alteration) -> (String, Ink) {
        let (text, ink) = match alteration {
            Alteration::Bettered => ("A blue light runs over *.", Good),
            Alteration::Worsened => ("A red light runs over *.", Bad),
            Alteration::Saturated => ("No more magic will soak into *.", Text),
            Alteration::Unaffected => ("Nothing seems to happen to *.", Text),
            Alteration::Soaked => ("You lift * dripping from the pool.", Text),
            Alteration::WashedOut => ("The pool washes * clean away.", Bad),
            Alteration::Uncursed => ("No curse is left on *.", Good),
            Alteration::Protected => ("A shimmer of gold settles on *.", Good),
            Alteration::Stripped => ("The virtue goes out of *.", Bad),
            Alteration::Charged => ("Power hums in *.", Good),
            Alteration::Refilled => ("Something gurgles in *.", Good),
            Alteration::Coated => ("You smear the poison on *.", Good),
            Alteration::Burnt => ("Fire takes *.", Bad),
            Alteration::Stored => ("You put * inside.", Text),
            Alteration::Fumbled => ("You fumble and drop *.", Bad),
            Alteration::Seized => match item.slot {
                Some(Slot::Hand) => ("Your hand closes on * against your will.", Warning),
                Some(Slot::Chest) => ("You feel * sink into your chest.", Warning),
                _ => ("You feel * settle on your shoulders.", Warning),
            },
            Alteration::Thwarted => ("You have no place for *, and it is enraged.", Bad),
        };
        (text.replace('*', &format!("your {}", self.noun(item))), ink)
    }
}
