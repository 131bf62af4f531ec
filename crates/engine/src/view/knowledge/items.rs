//! What the hero knows of the items that he can examine.

use enumset::{EnumSet, enum_set};

use crate::prelude::*;
use crate::view::{View, Ware};
use crate::{actions, vitals};

/// An item that he can examine.
pub struct KnownItem {
    pub seen: ItemView,
    pub notes: ItemKnowledge,
    pub tells: Tells,
    /// What he has done with it.
    pub handled: bool,
    pub slights: u8,
    /// What he has put in it.
    pub contents: Vec<KnownItem>,
    /// The letter of the bundle that it is a piece of.
    pub bundle: Option<char>,
    /// Once the game is over, a pack entry as it truly is.
    pub truth: Option<Item>,
}

/// An appearance that he has learnt, named or has clues to.
pub struct KnownLook {
    pub seen: ItemView,
    /// Its kind, if he knows that or the game is over.
    pub kind: Option<KindId>,
}

/// What an item gives away beyond its name, by the figures that change with it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Tells {
    /// By his load, where that is shown.
    weight: Option<i32>,
    /// By its price, in a post or from a merchant.
    price: Option<(Market, i64)>,
    /// By his status line, while it is at work.
    properties: EnumSet<ItemProperty>,
    pub plus: Option<i32>,
    cursed: Option<bool>,
    /// By the commands that take it: where it is worn, what it serves as, and whether it is used
    /// and wielded.
    uses: (Option<Slot>, Option<ItemClass>, bool, bool),
}

#[derive(Clone, Copy, PartialEq)]
enum Market {
    PostSells,
    PostBuys,
    Merchant,
}

impl Tells {
    fn of(world: &World, item: &Item, weighed: bool, market: Option<Market>) -> Self {
        use ItemProperty::*;
        const BY_PLUS: EnumSet<ItemProperty> =
            enum_set!(Strength | Intelligence | Wisdom | Dexterity);
        const BY_CURSE: EnumSet<ItemProperty> =
            enum_set!(FixedStrength | FixedDexterity | Carrying);
        let by_plus = match world.rules.combat.armor {
            ArmorRule::ByAttributes => BY_PLUS | Protection | Armoring,
            ArmorRule::SuitAndRings => BY_PLUS,
        };
        let kind = world.kind_of(item);
        let mut properties = EnumSet::empty();
        if item.is_at_work() {
            properties = kind.worn.properties & (by_plus | BY_CURSE | Dancing | Powerless | Piety);
        }
        if item.plus == 0 {
            properties -= by_plus;
        }
        let shows_plus = item.slot == Some(Slot::Body) || !properties.is_disjoint(by_plus);
        let is_odd = matches!(item.class(), ItemClass::Misc | ItemClass::Artifact);
        let uses = (
            kind.worn.worn_on,
            kind.magic.serves_as,
            is_odd && kind.magic.if_used.is_some(),
            is_odd && kind.weapon.melee.is_some(),
        );
        Self {
            weight: weighed.then(|| vitals::weight(world, item)),
            price: market.map(|market| (market, price(world, item, market))),
            properties,
            plus: shows_plus.then_some(item.plus),
            cursed: (!properties.is_disjoint(BY_CURSE)).then_some(item.cursed),
            uses,
        }
    }

    /// Whether an item of some world would give away just the same.
    pub fn fit(self, world: &World, item: &Item) -> bool {
        self == Self::of(world, item, self.weight.is_some(), self.price.map(|it| it.0))
    }
}

fn price(world: &World, item: &Item, market: Market) -> i64 {
    match market {
        Market::PostSells => actions::fair_offer(world, item).into(),
        Market::PostBuys if world.worth(item) == 0 => 0,
        Market::PostBuys => actions::fair_offer(world, &actions::lot_of(world, item)).into(),
        Market::Merchant => world.worth(item),
    }
}

impl View<'_> {
    fn know(self, item: &Item, seen: ItemView, tells: Tells) -> KnownItem {
        let world = self.world;
        let inside =
            |item| self.know(item, world.recognize(item), Tells::of(world, item, false, None));
        let is_piece = item.letter.is_none() && item.class() == ItemClass::Weapon;
        KnownItem {
            seen,
            notes: item.known.clone(),
            tells,
            handled: item.handled,
            slights: item.slights,
            contents: item.contents.iter().map(inside).collect(),
            bundle: if is_piece { world.hero.body.pack.letter_of(item.serial) } else { None },
            truth: None,
        }
    }

    pub(crate) fn known_pack(self) -> Vec<KnownItem> {
        let world = self.world;
        let trading = actions::open_for_trade(world).is_ok();
        let known = |item: &Item| {
            let market = (trading && !item.known.curse).then_some(Market::PostBuys);
            let tells = Tells::of(world, item, world.class().is_some(), market);
            let truth = self.is_over().then(|| Item { serial: 0, due: None, ..item.clone() });
            KnownItem { truth, ..self.know(item, self.describe(item), tells) }
        };
        world.hero.body.pack.iter().map(known).collect()
    }

    /// What [`pile`](Self::pile) and [`item_at`](Self::item_at) show, cell by cell and from the
    /// bottom of the pile up.
    pub(crate) fn known_floor(self) -> Vec<(Pos, KnownItem)> {
        let world = self.world;
        let market = actions::open_for_trade(world).is_ok().then_some(Market::PostSells);
        let mut floor = Vec::new();
        for at in world.level.items().iter().map(|it| it.0).collect::<CellSet>().iter() {
            let is_plain = self.item_at(at).is_some();
            let underfoot = if at == self.hero_at() { self.pile().count() } else { 0 };
            let shown: Vec<_> = world.level.pile(at).take(underfoot.max(is_plain.into())).collect();
            for (depth, item) in shown.into_iter().enumerate().rev() {
                let market = if is_plain && depth == 0 { market } else { None };
                let tells = Tells::of(world, item, false, market);
                floor.push((at, self.know(item, self.describe(item), tells)));
            }
        }
        floor
    }

    /// What [`wares`](Self::wares) shows.
    pub(crate) fn known_wares(self) -> Vec<KnownItem> {
        let known = |((item, _), ware): ((&Item, i32), Ware)| {
            self.know(item, ware.item, Tells::of(self.world, item, false, Some(Market::Merchant)))
        };
        actions::merchants_wares(self.world).zip(self.wares()).map(known).collect()
    }

    /// In an order that tells nothing of their kinds.
    pub(crate) fn known_looks(self) -> Vec<KnownLook> {
        let mut looks = Vec::new();
        for lore in self.world.lore.kinds.iter() {
            let is_told = lore.known || self.is_over();
            if is_told || lore.nickname.is_some() || lore.clues != Clues::default() {
                let seen = self.world.recognize(&Item::new(lore.kind, 0));
                looks.push(KnownLook { seen, kind: is_told.then_some(lore.kind) });
            }
        }
        looks.sort_by_cached_key(|KnownLook { seen, kind }| {
            (seen.class, seen.appearance.map(|it| it.words), *kind, seen.called.clone())
        });
        looks
    }
}
