//! Searching for secret doors and hidden corridors, where a find is likeliest for the time spent.

use yendor_engine::{Command, Pos, View};

use super::walker::Walker;
use crate::stop::Stop;

/// The searches made at one spot before the choice is made again.
const SEARCHES_A_SPOT: u32 = 5;
/// The spots tried before the player is asked whether to go on.
const SPOTS_A_BATCH: u32 = 16;
pub const SEARCHES_A_BATCH: u32 = SEARCHES_A_SPOT * SPOTS_A_BATCH;

/// One batch of searches.
#[derive(Clone, Debug, Default)]
pub struct Searcher {
    /// Where to stand, and the searches still to make there.
    spot: Option<(Pos, u32)>,
    spots_tried: u32,
}

impl Searcher {
    pub fn step(&mut self, view: View<'_>, walker: &mut Walker) -> Result<Command, Stop> {
        let here = view.hero_at();
        let in_reach = |&(spot, searches): &(Pos, u32)| {
            searches > 0 && walker.navigator.nearest(here, |at| at == spot).is_some()
        };
        let (spot, searches) = match self.spot.filter(in_reach) {
            Some(kept) => kept,
            None if self.spots_tried == SPOTS_A_BATCH => return Err(Stop::SearchedInVain),
            None => {
                self.spots_tried += 1;
                let spot = walker.navigator.place_to_search(view, SEARCHES_A_SPOT, []);
                (spot.ok_or(Stop::SearchedInVain)?, SEARCHES_A_SPOT)
            }
        };
        self.spot = Some((spot, searches - u32::from(spot == here)));
        if spot == here { Ok(Command::Search) } else { walker.step_towards(view, spot) }
    }
}
