//! The doors by which monsters find their way from one area to another.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::Area;
use crate::base::Pos;

/// A door, secret or not, and the two areas that it joins.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Exit {
    pub at: Pos,
    pub room: Area,
    pub network: Area,
}

/// A level's exits, oldest first. Every lost monster asks for those of its area at every move.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Exit>", into = "Vec<Exit>")]
pub struct Exits {
    all: Vec<Exit>,
    /// For each [`Area::bucket`], how many exits it has.
    counts: [u8; Area::BUCKETS],
    /// The first few of them. The very first stands in for any that it lacks.
    few: [Few; Area::BUCKETS],
}

const FEW: usize = 4;

/// Columns apart from rows, so that all the distances are worked out at once.
#[derive(Clone, Copy, Debug, Default)]
struct Few {
    x: [u8; FEW],
    y: [u8; FEW],
}

impl Exits {
    pub fn push(&mut self, exit: Exit) {
        for bucket in [exit.room, exit.network].into_iter().filter_map(Area::bucket) {
            let (count, few) = (&mut self.counts[bucket], &mut self.few[bucket]);
            let first = usize::from(*count);
            let end = if first == 0 { FEW } else { FEW.min(first + 1) };
            for place in first..end {
                few.x[place] = exit.at.x() as u8;
                few.y[place] = exit.at.y() as u8;
            }
            *count = count.saturating_add(1);
        }
        self.all.push(exit);
    }

    pub fn remove_at(&mut self, at: Pos) {
        self.all.retain(|exit| exit.at != at);
        *self = std::mem::take(&mut self.all).into();
    }

    pub fn clear(&mut self) {
        self.all.clear();
        self.counts.fill(0);
    }

    /// The cells of an area's exits, oldest first.
    pub fn of(&self, area: Area) -> impl Iterator<Item = Pos> {
        let serves = move |exit: &&Exit| exit.room == area || exit.network == area;
        self.all.iter().filter(serves).map(|exit| exit.at)
    }

    /// The first of an area's exits that is nearest to a cell of the map, as the crow flies.
    #[inline(always)]
    pub fn nearest(&self, area: Area, to: Pos) -> Option<Pos> {
        let has_few = |&bucket: &usize| (1..=FEW).contains(&self.counts[bucket].into());
        let Some(bucket) = area.bucket().filter(has_few) else {
            return self.nearest_of_many(area, to);
        };
        // The distance goes above the place, so that one comparison weighs both.
        let few = &self.few[bucket];
        let ranks: [i16; FEW] = std::array::from_fn(|place| {
            let dx = i16::from(few.x[place]) - to.x() as i16;
            let dy = i16::from(few.y[place]) - to.y() as i16;
            (dx * dx + dy * dy) * FEW as i16 + place as i16
        });
        let place = ranks.into_iter().fold(i16::MAX, i16::min) as usize % FEW;
        Some(Pos::from((few.x[place] as i8, few.y[place] as i8)))
    }

    #[inline(never)]
    fn nearest_of_many(&self, area: Area, to: Pos) -> Option<Pos> {
        self.of(area).min_by_key(|at| at.squared_distance(to))
    }
}

impl Deref for Exits {
    type Target = [Exit];

    fn deref(&self) -> &[Exit] {
        &self.all
    }
}

impl From<Vec<Exit>> for Exits {
    fn from(all: Vec<Exit>) -> Self {
        let mut exits = Self::default();
        for exit in all {
            exits.push(exit);
        }
        exits
    }
}

impl From<Exits> for Vec<Exit> {
    fn from(exits: Exits) -> Self {
        exits.all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_exit_is_found_with_the_index_and_without() {
        for (count, network) in [
            (4, Area::of_room(2)),
            (5, Area::of_room(2)),
            (6, Area::of_room(2)),
            (4, Area::TUNNELS),
        ] {
            let exit = |x| Exit { at: Pos::new(2 * x, 1), room: Area::NONE, network };
            let mut exits = Exits::from((0..count).map(exit).collect::<Vec<_>>());
            exits.remove_at(Pos::new(0, 1));
            for (goal, nearest) in [(0, 2), (5, 4), (79, 2 * count - 2)] {
                let found = exits.nearest(network, Pos::new(goal, 9));
                assert_eq!(found.map(Pos::x), Some(nearest));
            }
        }
    }
}
