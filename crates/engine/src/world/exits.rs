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
    /// For each [`Area::bucket`], a bit for each of its exits.
    index: [u32; Area::BUCKETS],
    /// Whether the level has too many parts for the index, as few do.
    outgrown: bool,
}

impl Exits {
    pub fn push(&mut self, exit: Exit) {
        let bit = 1_u32.checked_shl(self.all.len() as u32);
        for area in [exit.room, exit.network] {
            match area.bucket().zip(bit) {
                Some((bucket, bit)) => self.index[bucket] |= bit,
                None => self.outgrown = true,
            }
        }
        self.all.push(exit);
    }

    pub fn remove_at(&mut self, at: Pos) {
        self.all.retain(|exit| exit.at != at);
        *self = std::mem::take(&mut self.all).into();
    }

    pub fn clear(&mut self) {
        self.all.clear();
        self.index.fill(0);
        self.outgrown = false;
    }

    /// The cells of an area's exits, oldest first.
    pub fn of(&self, area: Area) -> impl Iterator<Item = Pos> {
        let serves = move |exit: &&Exit| exit.room == area || exit.network == area;
        self.all.iter().filter(serves).map(|exit| exit.at)
    }

    /// The first of an area's exits for which `rank` is least, with that rank.
    #[inline(always)]
    pub fn best(&self, area: Area, rank: impl Fn(Pos) -> i32) -> Option<(i32, Pos)> {
        let bucket = match area.bucket() {
            Some(bucket) if !self.outgrown => bucket,
            _ => return self.best_unindexed(area, &rank),
        };
        // The rank goes above the place, so that one comparison weighs both.
        let mut bits = self.index[bucket];
        let mut least = i64::MAX;
        while bits != 0 {
            let place = bits.trailing_zeros();
            least = least.min(i64::from(rank(self.all[place as usize].at)) << 8 | i64::from(place));
            bits &= bits - 1;
        }
        Some(((least >> 8) as i32, self.all.get(least as u8 as usize)?.at))
    }

    #[cold]
    fn best_unindexed(&self, area: Area, rank: &dyn Fn(Pos) -> i32) -> Option<(i32, Pos)> {
        self.of(area).map(|at| (rank(at), at)).min_by_key(|it| it.0)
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
    fn the_best_exit_is_found_with_the_index_and_without() {
        for (count, network) in [(20, Area::NONE), (20, Area::TUNNELS), (40, Area::NONE)] {
            let exit = |x| Exit { at: Pos::new(2 * x, 1), room: Area::NONE, network };
            let mut exits = Exits::from((0..count).map(exit).collect::<Vec<_>>());
            exits.remove_at(Pos::new(0, 1));
            for (goal, nearest) in [(0, 2), (7, 6), (79, 2 * count - 2)] {
                let found = exits.best(network, |at| (at.x() - goal).abs());
                assert_eq!(found.map(|(_, at)| at.x()), Some(nearest));
            }
        }
    }
}
