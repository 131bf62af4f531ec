//! What an unknown item may be, from the tables and from what the hero has seen of it.

use std::cmp::Reverse;

use super::View;
use crate::prelude::*;
use crate::{actions, effects};

/// A kind that an unknown item may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    /// The kind.
    pub kind: KindId,
    /// Its chance, as a share of the weights of all the guesses.
    pub weight: i64,
}

impl View<'_> {
    /// The kinds that an unknown item may still be, the likeliest first. A known item has none.
    ///
    /// The odds are those of a random find, changed by a curse or a price where those tell.
    pub fn guesses(self, item: &ItemView) -> Vec<Guess> {
        let (None, Some(appearance)) = (item.kind, item.appearance) else { return Vec::new() };
        let settled = self.settled_kinds(item.class, appearance);
        let mut guesses = self.fitting(item.class, appearance, item.clues);
        guesses.retain(|guess| !settled.contains(&guess.kind));
        // A ghost's hoard or a spiteful scroll may have cursed anything.
        let rules = self.rules();
        if item.known_cursed && !rules.items.fortunes && rules.geography().is_none() {
            for guess in &mut guesses {
                guess.weight *= i64::from(rules.items.percent_cursed(guess.kind));
            }
            guesses.retain(|guess| guess.weight > 0);
        }
        guesses.sort_by_key(|guess| Reverse(guess.weight));
        guesses
    }

    /// Every sign by which a kind may give itself away.
    pub fn signs(self, kind: KindId) -> Vec<Sign> {
        effects::signs_of(self.rules(), self.rules().kind(kind), true).possible
    }

    /// The unknown kinds that can look so and leave such clues.
    fn fitting(self, class: ItemClass, appearance: Appearance, clues: Clues) -> Vec<Guess> {
        let mut guesses = Vec::new();
        for (id, kind) in self.rules().items.all(class) {
            let fits = !self.world.lore.knows(id)
                && kind.looks_like.is_none_or(|look| look == appearance.words())
                && clues.trial.is_none_or(|trial| self.fits_trial(kind, trial));
            let by_price = clues.offer.map_or(1, |offer| self.percent_priced(id, offer));
            if fits && by_price > 0 {
                // What is never found at random may still be met.
                guesses.push(Guess { kind: id, weight: i64::from(kind.odds.max(1)) * by_price });
            }
        }
        guesses
    }

    /// The kinds that the clues of other appearances leave no doubt about.
    fn settled_kinds(self, class: ItemClass, except: Appearance) -> Vec<KindId> {
        let mut settled = Vec::new();
        for lore in self.world.lore.kinds.of_class(class) {
            let is_other = lore.appearance != except;
            if is_other
                && !lore.known
                && lore.clues != Clues::default()
                && let [only] = self.fitting(class, lore.appearance, lore.clues)[..]
            {
                settled.push(only.kind);
            }
        }
        settled
    }

    fn fits_trial(self, kind: &ItemKind, trial: Trial) -> bool {
        if matches!(kind.magic.reveal, Reveal::Always | Reveal::EvenIfSpent) {
            return false;
        }
        let signs = effects::signs_of(self.rules(), kind, trial.in_armor);
        trial.sign.map_or(!signs.sure, |sign| signs.possible.contains(&sign))
    }

    /// The percentage of a kind that would fetch this offer; at least 1 if any could. It tells
    /// nothing in a class whose prices go by points that he cannot see.
    fn percent_priced(self, id: KindId, offer: i32) -> i64 {
        if self.rules().items.kinds(id.class()).iter().any(|kind| kind.point_worth > 0) {
            return 100;
        }
        let quality = self.rules().kind(id).quality;
        let cursed = quality.cursed_odds;
        let blessed = (100 - cursed) * quality.blessed_odds / 100;
        let mut percent = 0;
        for (is_cursed, is_blessed, share) in [
            (true, false, cursed),
            (false, true, blessed),
            (false, false, 100 - cursed - blessed),
            (true, true, 0),
        ] {
            let one = Item { cursed: is_cursed, blessed: is_blessed, ..Item::new(id, 0) };
            if actions::fair_offer(self.world, &one) == offer {
                percent += i64::from(share.max(1));
            }
        }
        percent
    }
}
