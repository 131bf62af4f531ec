//! The pack as a table, with a row for each letter.

use yendor_engine::rules::ItemClass;
use yendor_engine::{Details, Drawn, Game, ItemView, Quality, Slot, View};

use super::glyphs::{self, Glyph};
use crate::ids::Ids;

/// The rows, for `a` to `z`.
pub const INVENTORY_ROWS: usize = 26;

/// What each column is.
pub const INVENTORY_FIELDS: [&str; 9] = [
    "glyph",
    "kind",
    "appearance",
    "count",
    "slot",
    "blessing",
    "identified",
    "plus",
    "damage_plus",
];

/// The name of each value of `slot`.
pub const SLOTS: [&str; 10] =
    ["none", "hand", "body", "finger", "shoulders", "arms", "gloves", "feet", "neck", "chest"];

/// For the glyph of each class, the name of each `kind` from 1.
pub fn kind_names(ids: &Ids) -> Vec<(Glyph, Vec<String>)> {
    let named = |class| (glyphs::of_drawn(Drawn::Item(class)), ids.kind_names(class).to_vec());
    let mut classes: Vec<_> = enumset::EnumSet::<ItemClass>::all().iter().map(named).collect();
    classes.sort();
    classes
}

type Row = [i32; INVENTORY_FIELDS.len()];

/// The rows that are in use, each with its place. They are kept until the pack changes.
#[derive(Clone, Default)]
pub struct Inventory(Option<Box<[(u8, Row)]>>);

impl Inventory {
    /// Takes in a game's last step. It must have taken in all those before.
    #[inline]
    pub fn follow(&mut self, game: &Game) {
        if game.pack_may_have_changed() {
            self.0 = None;
        }
    }

    /// Fills the table. The row of a letter that is not in use is all 0.
    #[inline]
    pub fn write(&mut self, view: View<'_>, ids: &Ids, table: &mut [i32]) {
        let lettered = |item: ItemView| Some((item.letter? as u8 - b'a', row_of(ids, &item)));
        let used = self.0.get_or_insert_with(|| view.pack().filter_map(lettered).collect());
        table.fill(0);
        let (rows, _) = table.as_chunks_mut();
        for &(place, row) in used.iter() {
            if let Some(home) = rows.get_mut(usize::from(place)) {
                *home = row;
            }
        }
    }
}

fn row_of(ids: &Ids, item: &ItemView) -> Row {
    let (plus, damage_plus) = match item.details {
        Some(Details::Weapon { to_hit, damage }) => (to_hit, damage),
        Some(Details::Armor { plus, .. } | Details::Bonus(plus)) => (plus, 0),
        Some(Details::Charges(count) | Details::Holds(count)) => (count, 0),
        Some(Details::Ready(ready)) => (ready.into(), 0),
        Some(Details::Corpse(species, is_old)) => {
            (species.map_or(glyphs::HERO, |it| glyphs::of_species(ids, it)).into(), is_old.into())
        }
        _ => (0, 0),
    };
    let looks = |words: &str| 1 + (crc32fast::hash(words.as_bytes()) % i16::MAX as u32) as i32;
    [
        glyphs::of_drawn(Drawn::Item(item.class)).into(),
        item.kind.map_or(0, |kind| ids.kind_number(kind) as i32),
        item.appearance.map_or(0, |appearance| looks(appearance.words())),
        item.count,
        item.slot.map_or(0, slot_code),
        if item.known_cursed {
            -1
        } else {
            match item.quality {
                Some(Quality::Cursed) => -1,
                Some(Quality::Blessed) => 1,
                Some(Quality::Plain) | None => 0,
            }
        },
        item.details.is_some().into(),
        plus,
        damage_plus,
    ]
}

fn slot_code(slot: Slot) -> i32 {
    match slot {
        Slot::Hand => 1,
        Slot::Body => 2,
        Slot::Finger(_) => 3,
        Slot::Shoulders => 4,
        Slot::Arms => 5,
        Slot::Gloves => 6,
        Slot::Feet => 7,
        Slot::Neck => 8,
        Slot::Chest => 9,
    }
}
