//! One row of an item table.

use enumset::EnumSet;

use super::table::table_row;
use super::{Effect, ItemClass, ItemProperty, Relic, Slot, Talent};
use crate::base::{Amount, Chance, Dice};

table_row! {
    /// One row of an item table.
    ItemKind(
        /// Its name without its class, by which saves also refer to it.
        name: &'static str,
    ) {
        /// Its weight among the random items of its class.
        odds: i32 = 0,
        /// Its basic price in the winner's sale.
        worth: i32 = 0,
        /// If a game has only one, the kind that is made in place of any more.
        unique_else: Option<&'static str> = None,
        /// Whether, on the floor, it bars monsters; and crumbles if picked up a second time.
        wards: bool = false,
        /// How many are found together, if it comes in bundles.
        bundle: Option<Amount> = None,
        /// The weight of one plain piece.
        weight: i32 = 0,
        /// The talents, any one of which lets a class use it; if none, all may.
        needs: EnumSet<Talent> = EnumSet::empty(),
        /// The paces that using it or putting it on takes, if not as its class says.
        paces: i32 = 0,
        /// Its appearance in every game, if that is not dealt.
        looks_like: Option<&'static str> = None,
        /// What each point of its bonus, or each use left, adds to its worth in trade.
        point_worth: i32 = 0,
        /// What applying it does.
        tool: Option<Tool> = None,
        /// Whether its kind is known on sight, though its class is disguised.
        familiar: bool = false,
        /// The kind of its class that it passes for until it is identified.
        poses_as: Option<&'static str> = None,
    }
    /// What using it does.
    magic: MagicSpec {
        /// What drinking, reading or zapping it does; for a ring, what putting it on does.
        effects: &'static [Effect] = &[],
        /// What a blessed one does instead, if that differs.
        if_blessed: Option<&'static [Effect]> = None,
        /// What a cursed one does instead, if that differs.
        if_cursed: Option<&'static [Effect]> = None,
        /// What the command to use it does, if it takes that command.
        if_used: Option<&'static [Effect]> = None,
        /// What it does on entering the hero's pack.
        if_taken: &'static [Effect] = &[],
        /// What it does every round while it is at work.
        each_round: &'static [Effect] = &[],
        /// What a stick does when a monster zaps it at the hero. With nothing, none does.
        monster_use: &'static [Effect] = &[],
        /// When using it teaches its kind.
        reveal: Reveal = Reveal::Never,
        /// Whether using it takes no time.
        instant: bool = false,
        /// Another class whose command works its `effects`: it is drunk, read or zapped.
        serves_as: Option<ItemClass> = None,
        /// The rounds after [`Effect::StartDelay`] until something happens, and what.
        delay: Option<(Dice, Due)> = None,
        /// What sets one of them apart from another.
        varies: Varies = Varies::No,
    }
    /// What it is like to fight with.
    weapon: WeaponSpec {
        /// Its damage in the hand, if not that of its class or form.
        melee: Option<Dice> = None,
        /// Its damage when thrown, if not that of its class or form.
        thrown: Option<Dice> = None,
        /// The weapon that launches it.
        launcher: Option<&'static str> = None,
        /// Its damage when launched.
        launched: Dice = Dice::NONE,
        /// The plus to hit that it is made with.
        hit_plus: i32 = 0,
        /// Its plus to damage.
        damage_plus: i32 = 0,
        /// How slow it is to swing, if not as its class or form says.
        swing: i32 = 0,
        /// Whether it is a weapon of metal.
        metal: bool = false,
        /// A staff's damage in the hand, if not that of a wand of this kind.
        staff_melee: Option<Dice> = None,
        /// Its damage in the hand, without its pluses, once it has no charges.
        spent_melee: Option<Dice> = None,
        /// If its blows need charges, how many each uses. A blow without any ruins it as a weapon.
        charges_per_blow: Option<i32> = None,
        /// What an artifact does in a fight.
        relic: Option<&'static Relic> = None,
    }
    /// What it is like as a suit of armor.
    armor: ArmorSpec {
        /// The armor class of a plain suit.
        armor_class: i32 = 10,
        /// The segments that a plain suit adds to each pace.
        drag: i32 = 0,
        /// Whether it never rusts.
        rustless: bool = false,
        /// Whether it is a suit that dissolves rather than rusts.
        soft: bool = false,
    }
    /// What it does by being worn or carried.
    worn: WornSpec {
        /// What it grants while worn; for an artifact, while carried.
        properties: EnumSet<ItemProperty> = EnumSet::empty(),
        /// The food that it costs each round while worn.
        upkeep: Upkeep = Upkeep::Always(0),
        /// Where a miscellaneous item or an artifact is worn.
        worn_on: Option<Slot> = None,
    }
    /// How often it can be used.
    uses: UsesSpec {
        /// The charges of a new stick.
        charges: Amount = Amount::exactly(0),
        /// The charges of a new staff, if not those of a wand.
        staff_charges: Option<Amount> = None,
        /// What its roll of charges is multiplied by.
        charge_step: i32 = 1,
        /// Whether a pool washes away all its uses.
        soluble: bool = false,
    }
    /// What it is like to eat.
    food: FoodSpec {
        /// What eating it adds to the food counter, if not an ordinary meal.
        nourishment: Option<i32> = None,
        /// Whether it is the fruit that the player names.
        fruit: bool = false,
        /// Whether it is food for pets, of which the hero can stomach only half.
        fodder: bool = false,
        /// Whether it is the kind that every corpse is of.
        corpse: bool = false,
    }
    /// How good each one is made.
    quality: QualitySpec {
        /// Whether each one is cursed.
        cursed: bool = false,
        /// The percentage that are cursed.
        cursed_odds: i32 = 0,
        /// The percentage of the rest that are blessed.
        blessed_odds: i32 = 0,
        /// Whether each has a bonus: by its `grades`, or else -1 (and a curse), +1 or +2.
        graded: bool = false,
        /// The bonuses that it is made with, where items have fortunes.
        grades: Option<&'static Grades> = None,
        /// The bonus that every one has.
        plus: i32 = 0,
        /// Whether identifying it shows a curse, though its class does not.
        shows_curse: bool = false,
    }
}

impl ItemKind {
    /// Sets the damage in the hand and when thrown.
    #[must_use]
    pub const fn damage(self, melee: Dice, thrown: Dice) -> Self {
        self.melee(Some(melee)).thrown(Some(thrown))
    }

    /// Whether using it takes a charge.
    pub const fn is_charged(&self) -> bool {
        self.uses.charges.max() > 0
    }

    /// Sets the launcher, and the damage when launched.
    #[must_use]
    pub const fn shot_from(self, launcher: &'static str, damage: Dice) -> Self {
        self.launcher(Some(launcher)).launched(damage)
    }

    /// Sets the percentage that are cursed, and that of the rest that are blessed.
    #[must_use]
    pub const fn fortune(self, cursed: i32, blessed: i32) -> Self {
        self.cursed_odds(cursed).blessed_odds(blessed)
    }
}

/// What applying a tool does. A cursed one does it half as well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Works at a lock, with a percent chance each turn of `base` and so much for each point of
    /// agility. One that `locks` can do that as well as unlock.
    Opener { base: i32, per_agility: i32, locks: bool },
    /// Digs through rock, walls, doors, boulders and floors.
    Digger,
    /// Calls the hero's pets.
    Whistle,
}

/// What happens when an item's delay is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// It has its charge again, and is filled afresh.
    Renewal,
    /// Its bearer takes this class.
    Conversion(&'static str),
}

/// What sets one item apart from others of its kind. Each choice is equally likely.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Varies {
    /// Nothing.
    No,
    /// The attribute that it works on.
    Attribute,
    /// The class that it is for.
    Class,
    /// Which of these potions is in it.
    Potion(&'static [&'static str]),
}

/// The bonus of a kind, by its fortune. A weapon rolls it for each of its two pluses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grades {
    pub cursed: Amount,
    pub plain: Amount,
    pub blessed: Amount,
    /// One in so many of the blessed have that bonus, and the rest are plain.
    pub rarity: i32,
    /// The most that enchanting can make it; for a weapon, the sum of its pluses.
    pub most: i32,
    /// One that is wished for has this, and a draw from 0 to 3 times `wish_step`.
    pub wish_base: i32,
    pub wish_step: i32,
}

/// The food that a worn item costs each round. A negative cost saves food.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upkeep {
    /// This much every round.
    Always(i32),
    /// This much, with this chance.
    Sometimes(i32, Chance),
    /// Saves one more than its bonus, or costs what a negative bonus comes to.
    ByBonus,
}

/// When using an item teaches its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reveal {
    /// Only identification does.
    Never,
    Always,
    /// When one of its effects says that it was evident.
    IfEvident,
    /// Unless the hero is hallucinating.
    IfClearHeaded,
    UnlessCursed,
    /// Every time, even if it is spent.
    EvenIfSpent,
}
