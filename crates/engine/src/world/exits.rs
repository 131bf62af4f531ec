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
    /// For each [`Area::bucket`], a bit for each of the first 32 exits that may serve it.
    hints: [u32; Area::BUCKETS],
}

const HINTED: usize = u32::BITS as usize;

impl Exits {
    pub fn push(&mut self, exit: Exit) {
        let bit = 1_u32.unbounded_shl(self.all.len() as u32);
        self.hints[exit.room.bucket()] |= bit;
        self.hints[exit.network.bucket()] |= bit;
        self.all.push(exit);
    }

    pub fn remove_at(&mut self, at: Pos) {
        self.all.retain(|exit| exit.at != at);
        *self = std::mem::take(&mut self.all).into();
    }

    pub fn clear(&mut self) {
        self.all.clear();
        self.hints.fill(0);
    }

    /// The cells of an area's exits, oldest first.
    #[inline]
    pub fn of(&self, area: Area) -> impl Iterator<Item = Pos> {
        let (mut bits, mut unhinted) = (self.hints[area.bucket()], HINTED..);
        let next = move || {
            let place = if bits == 0 { unhinted.next()? } else { bits.trailing_zeros() as usize };
            bits &= bits.wrapping_sub(1);
            self.all.get(place)
        };
        let serves = move |exit: &&Exit| exit.room == area || exit.network == area;
        std::iter::from_fn(next).filter(serves).map(|exit| exit.at)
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
        all.into_iter().for_each(|exit| exits.push(exit));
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
    fn exits_beyond_the_hinted_ones_are_found_in_order() {
        let network = |x| if x % 3 == 0 { Area::TUNNELS } else { Area::NONE };
        let exit = |x| Exit { at: Pos::new(x, 1), room: Area::NONE, network: network(x) };
        let mut exits = Exits::from((0..40).map(exit).collect::<Vec<_>>());
        exits.remove_at(Pos::new(0, 1));
        assert!(exits.of(Area::TUNNELS).map(Pos::x).eq((3..40).step_by(3)));
    }
}
