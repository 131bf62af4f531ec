//! What a hero with a class knows of himself and of his world.

use super::View;
use crate::prelude::*;
use crate::{actions, vitals};

/// The state of a hero who has a class.
#[derive(Clone, Copy, Debug)]
pub struct Character {
    /// His class.
    pub class: &'static Class,
    /// His attributes in effect, in the order of [`Attribute::ALL`].
    pub scores: [i32; 6],
    /// The best that each has been, without what he wears.
    pub best_scores: [i32; 6],
    /// The weight that he carries.
    pub load: i32,
    /// The weight that he can.
    pub capacity: i32,
    /// The segments that one of his ordinary actions takes.
    pub pace: i32,
    /// What he is in the middle of, and the segments that it still needs.
    pub doing: Option<(Task, i32)>,
    /// Whether he picks up what he steps on.
    pub picks_up: bool,
}

/// Something that can change hands in one deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ware {
    /// As he would see it named.
    pub item: ItemView,
    /// What is asked or offered for it.
    pub price: i32,
    /// What it weighs, but for any plus or curse that he does not know of.
    pub weight: i32,
}

impl View<'_> {
    /// The hero's class and attributes, if the rules have them and he has chosen.
    #[inline]
    pub fn character(self) -> Option<Character> {
        let world = self.world;
        let hero = &self.world.hero;
        Some(Character {
            class: world.class()?,
            scores: Attribute::ALL.map(|attribute| world.score(HERO, attribute)),
            best_scores: Attribute::ALL.map(|attribute| hero.best.get(attribute)),
            load: vitals::load(world, HERO),
            capacity: vitals::capacity(world, HERO),
            pace: vitals::pace(world, HERO),
            doing: hero.action.as_ref().map(|action| (action.task, hero.body.countdown)),
            picks_up: hero.picks_up,
        })
    }

    #[inline]
    pub(super) fn shown_armor_class(self) -> i32 {
        match self.rules().combat.armor {
            ArmorRule::ByAttributes => vitals::armor_class(self.world, HERO),
            ArmorRule::SuitAndRings => self.world.hero.body.worn_armor_class(self.rules()),
        }
    }

    /// What sort of level this is.
    pub fn place(self) -> Place {
        self.world.level.place
    }

    /// The artifact that wins the game, if that is not the Amulet.
    pub fn quest(self) -> Option<KindId> {
        self.world.dungeon.quest
    }

    /// The depth for which monsters are now made, which time can make more than the true one.
    pub fn danger(self) -> i32 {
        self.world.danger()
    }

    /// The deals that a trading post will still make; none if there is no limit.
    pub fn deals_left(self) -> Option<i32> {
        actions::deals_left(self.world)
    }

    /// The wares that he can see in a trading post, each with its cell and with the price that
    /// [`Command::Quote`](crate::Command::Quote) would give there.
    ///
    /// # Errors
    /// Why no price would be given.
    pub fn stock(self) -> Result<Vec<(Pos, Ware)>, Refusal> {
        let world = self.world;
        actions::open_for_trade(world)?;
        let ware_at = |at: Pos| {
            let item = self.item_at(at)?;
            let ware = world.level.item_at(at)?;
            let price = actions::asking_price(world, ware);
            Some((at, Ware { item, price, weight: vitals::apparent_weight(world, ware) }))
        };
        Ok(Rect::MAP.cells().filter_map(ware_at).collect())
    }

    /// What [`Command::Sell`](crate::Command::Sell) would sell of a pack entry, at the price that
    /// [`Command::Appraise`](crate::Command::Appraise) would give.
    ///
    /// # Errors
    /// Why no price would be given.
    pub fn appraisal(self, letter: char) -> Result<Ware, Refusal> {
        let world = self.world;
        let price = actions::offer(world, letter)?;
        let entry = world.hero.body.pack.get(letter).ok_or(Refusal::NoSuchItem(letter))?;
        let lot = actions::lot_of(world, entry);
        Ok(Ware { item: world.describe(&lot), price, weight: vitals::apparent_weight(world, &lot) })
    }

    /// What a merchant is offering, each with its letter.
    pub fn wares(self) -> Vec<Ware> {
        let world = self.world;
        let listed = |(ware, price): (&Item, i32)| Ware {
            item: world.recognize(ware).labelled_as(ware.kind),
            price,
            weight: vitals::apparent_weight(world, ware),
        };
        actions::merchants_wares(world).map(listed).collect()
    }

    /// The menu of [`Question::TrapKind`](crate::Question::TrapKind), each with the paces it takes.
    pub fn buildable_traps(self) -> &'static [(Fixture, i32)] {
        actions::buildable_traps(self.world)
    }
}
