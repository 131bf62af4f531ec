//! What keeps a game small, so that many stay in a processor's cache. Most of it is that the level
//! and the hero's map each have two bytes for a cell.

use std::ops::{Deref, DerefMut};

use crate::base::Pos;
use crate::rules::{Terrain, Wall};

/// A cell's terrain and light in one byte, with whether it has more in a [`Sparse`], and one flag
/// for the owner's use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ground(u8);

/// By their numbers. The rest are spare, so that any five bits are in range.
const TERRAINS: [Terrain; 32] = {
    use Terrain::*;
    let mut terrains = [Rock; 32];
    #[rustfmt::skip]
    let all = [
        Wall(self::Wall::Horizontal), Wall(self::Wall::Vertical),
        Wall(self::Wall::TopLeft), Wall(self::Wall::TopRight),
        Wall(self::Wall::BottomLeft), Wall(self::Wall::BottomRight),
        Floor, Corridor, Door, Forest, Lake, Doorway, BrokenDoor, OpenDoor, ClosedDoor, LockedDoor,
        DeepWater, Ford,
    ];
    let mut place = 0;
    while place < all.len() {
        terrains[number_of(all[place]) as usize] = all[place];
        place += 1;
    }
    terrains
};

#[inline]
const fn number_of(terrain: Terrain) -> u8 {
    match terrain {
        Terrain::Rock => 0,
        Terrain::Floor => 2,
        Terrain::Corridor => 3,
        Terrain::Door => 4,
        Terrain::Forest => 5,
        Terrain::Lake => 6,
        Terrain::Doorway => 7,
        Terrain::BrokenDoor => 8,
        Terrain::OpenDoor => 9,
        Terrain::ClosedDoor => 10,
        Terrain::LockedDoor => 11,
        Terrain::DeepWater => 12,
        Terrain::Ford => 13,
        Terrain::Wall(shape) => 24 + shape as u8,
    }
}

impl Ground {
    const LIT: u8 = 1 << 5;
    const MORE: u8 = 1 << 6;
    const FLAG: u8 = 1 << 7;

    #[inline]
    pub fn new(terrain: Terrain, lit: bool, has_more: bool, flag: bool) -> Self {
        let bit = |is_set: bool, bit: u8| u8::from(is_set) * bit;
        Self(
            number_of(terrain)
                | bit(lit, Self::LIT)
                | bit(has_more, Self::MORE)
                | bit(flag, Self::FLAG),
        )
    }

    #[inline]
    pub fn terrain(self) -> Terrain {
        TERRAINS[usize::from(self.0) % TERRAINS.len()]
    }

    /// As [`Terrain::is_passable`], without unpacking.
    #[inline]
    pub fn is_passable(self) -> bool {
        const PASSABLE: u32 = {
            let (mut bits, mut number) = (0, 0);
            while number < TERRAINS.len() {
                bits |= (TERRAINS[number].is_passable() as u32) << number;
                number += 1;
            }
            bits
        };
        PASSABLE >> (self.0 % 32) & 1 == 1
    }

    #[inline]
    pub fn is_lit(self) -> bool {
        self.0 & Self::LIT != 0
    }

    #[inline]
    pub fn has_more(self) -> bool {
        self.0 & Self::MORE != 0
    }

    #[inline]
    pub fn flag(self) -> bool {
        self.0 & Self::FLAG != 0
    }

    /// Whether both are the same terrain in the same light, and nothing else.
    #[inline]
    pub fn is_bare_like(self, other: Self) -> bool {
        self == other && self.0 & (Self::MORE | Self::FLAG) == 0
    }
}

/// Something that few cells have. The others have the default.
#[derive(Clone, Debug, Default)]
pub struct Sparse<T>(Vec<(Pos, T)>);

impl<T: Copy + Default + PartialEq> Sparse<T> {
    #[cold]
    pub fn get(&self, at: Pos) -> T {
        self.0.iter().find(|it| it.0 == at).map(|it| it.1).unwrap_or_default()
    }

    /// Returns what was there.
    #[cold]
    pub fn set(&mut self, at: Pos, value: T) -> T {
        let place = self.0.iter().position(|it| it.0 == at);
        let before = place.map(|place| self.0.swap_remove(place).1).unwrap_or_default();
        if value != T::default() {
            self.0.push((at, value));
        }
        before
    }

    pub fn retain(&mut self, keep: impl Fn(Pos) -> bool) {
        self.0.retain(|it| keep(it.0));
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// In no meaningful order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, T)> {
        self.0.iter().copied()
    }
}

/// Makes room for one more of something large, without the waste of doubling.
pub fn make_room<T>(list: &mut Vec<T>) {
    if list.len() == list.capacity() {
        list.reserve_exact(2 + list.len() / 2);
    }
}

/// A map that keeps its cells packed.
pub trait Packs {
    type Cell: Copy;

    fn put(&mut self, at: Pos, cell: Self::Cell);
}

/// A cell that goes back on its map when it is dropped.
pub struct Unpacked<'a, M: Packs> {
    pub(super) map: &'a mut M,
    pub(super) at: Pos,
    pub(super) cell: M::Cell,
}

impl<M: Packs> Deref for Unpacked<'_, M> {
    type Target = M::Cell;

    fn deref(&self) -> &M::Cell {
        &self.cell
    }
}

impl<M: Packs> DerefMut for Unpacked<'_, M> {
    fn deref_mut(&mut self) -> &mut M::Cell {
        &mut self.cell
    }
}

impl<M: Packs> Drop for Unpacked<'_, M> {
    #[inline(always)]
    fn drop(&mut self) {
        self.map.put(self.at, self.cell);
    }
}
