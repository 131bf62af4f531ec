//! One row of an item table.

use enumset::{EnumSet, EnumSetType};

use super::{Effect, ItemClass, Reveal, Slot, Talent};
use crate::base::{Amount, Chance, Dice};

/// One row of an item table. Each class uses the fields that make sense for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ItemKind {
    /// Its name without its class, by which saves also refer to it.
    pub name: &'static str,
    /// Its weight among the random items of its class.
    pub odds: i32,
    /// Its basic price in the winner's sale.
    pub worth: i32,
    /// If a game has only one, the kind that is made in place of any more.
    pub unique_else: Option<&'static str>,
    /// What drinking, reading or zapping it does; for a ring, what putting it on does.
    pub effects: &'static [Effect],
    /// When using it teaches its kind.
    pub reveal: Reveal,
    /// Whether using it takes no time.
    pub instant: bool,
    /// Whether, on the floor, it bars monsters; and crumbles if picked up a second time.
    pub wards: bool,
    /// Whether it is the fruit that the player names.
    pub fruit: bool,
    /// Its damage in the hand, if not that of its class or form.
    pub melee: Option<Dice>,
    /// Its damage when thrown, if not that of its class or form.
    pub thrown: Option<Dice>,
    /// The weapon that launches it, and its damage when launched.
    pub launcher: Option<(&'static str, Dice)>,
    /// How many are found together, if it comes in bundles.
    pub bundle: Option<Amount>,
    /// The pluses to hit and to damage that it is made with.
    pub pluses: (i32, i32),
    /// If its blows need charges, how many each uses. A blow without any ruins it as a weapon.
    pub charges_per_blow: Option<i32>,
    /// The charges of a new stick.
    pub charges: Amount,
    /// The armour class of a plain suit.
    pub armor: i32,
    /// Whether it never rusts.
    pub rustless: bool,
    /// What it grants while worn; for an artifact, while carried.
    pub boons: EnumSet<Boon>,
    /// Whether each has a bonus: by its `grades`, or else -1 (and a curse), +1 or +2.
    pub graded: bool,
    /// Whether each one is cursed.
    pub cursed: bool,
    /// The food that it costs each round while worn.
    pub upkeep: Upkeep,
    /// The weight of one plain piece.
    pub weight: i32,
    /// How slow it is to swing, if not as its class or form says.
    pub swing: i32,
    /// Whether it is a weapon of metal.
    pub metal: bool,
    /// The talents, any one of which lets a class use it; if none, all may.
    pub needs: EnumSet<Talent>,
    /// The segments that a plain suit adds to each pace.
    pub drag: i32,
    /// Whether it is a suit that dissolves rather than rusts.
    pub soft: bool,
    /// What eating it adds to the food counter, if not an ordinary meal.
    pub nourishment: Option<i32>,
    /// The paces that using it or putting it on takes, if not as its class says.
    pub paces: i32,
    /// Where a miscellaneous item or an artifact is worn.
    pub worn_on: Option<Slot>,
    /// Its appearance in every game, if that is not dealt.
    pub looks_like: Option<&'static str>,
    /// The percentage that are cursed, and the percentage of the rest that are blessed.
    pub fortune: (i32, i32),
    /// What each point of its bonus, or each use left, adds to its worth in trade.
    pub point_worth: i32,
    /// What a blessed one does instead, if that differs.
    pub if_blessed: Option<&'static [Effect]>,
    /// What a cursed one does instead, if that differs.
    pub if_cursed: Option<&'static [Effect]>,
    /// What the command to use it does, if it takes that command.
    pub if_used: Option<&'static [Effect]>,
    /// What it does on entering the hero's pack.
    pub if_taken: &'static [Effect],
    /// What it does every round while it is at work.
    pub each_round: &'static [Effect],
    /// Another class whose command works its `effects`: it is drunk, read or zapped.
    pub serves_as: Option<ItemClass>,
    /// The rounds after [`Effect::StartDelay`] until something happens, and what.
    pub delay: Option<(Dice, Due)>,
    /// What sets one of them apart from another.
    pub varies: Varies,
    /// The bonuses that it is made with, where items have fortunes.
    pub grades: Option<&'static Grades>,
    /// The bonus that every one has.
    pub plus: i32,
    /// What its roll of charges is multiplied by.
    pub charge_step: i32,
    /// The charges of a new staff, if not those of a wand.
    pub staff_charges: Option<Amount>,
    /// A staff's damage in the hand, if not that of a wand of this kind.
    pub staff_melee: Option<Dice>,
    /// Its damage in the hand, without its pluses, once it has no charges.
    pub spent_melee: Option<Dice>,
    /// Whether identifying it shows a curse, though its class does not.
    pub shows_curse: bool,
    /// Whether a pool washes away all its uses.
    pub soluble: bool,
    /// What applying it does.
    pub tool: Option<Tool>,
    /// Whether its kind is known on sight, though its class is disguised.
    pub familiar: bool,
    /// The kind of its class that it passes for until it is identified.
    pub poses_as: Option<&'static str>,
    /// Whether it is food for pets, of which the hero can stomach only half.
    pub fodder: bool,
    /// Whether it is the kind that every corpse is of.
    pub corpse: bool,
}

impl ItemKind {
    /// An inert, worthless kind, for the other methods to fill in.
    pub const fn new(name: &'static str) -> Self {
        Self {
            name,
            odds: 0,
            worth: 0,
            unique_else: None,
            effects: &[],
            reveal: Reveal::Never,
            instant: false,
            wards: false,
            fruit: false,
            melee: None,
            thrown: None,
            launcher: None,
            bundle: None,
            pluses: (0, 0),
            charges_per_blow: None,
            charges: Amount::exactly(0),
            armor: 10,
            rustless: false,
            boons: EnumSet::empty(),
            graded: false,
            cursed: false,
            upkeep: Upkeep::Always(0),
            weight: 0,
            swing: 0,
            metal: false,
            needs: EnumSet::empty(),
            drag: 0,
            soft: false,
            nourishment: None,
            paces: 0,
            worn_on: None,
            looks_like: None,
            fortune: (0, 0),
            point_worth: 0,
            if_blessed: None,
            if_cursed: None,
            if_used: None,
            if_taken: &[],
            each_round: &[],
            serves_as: None,
            delay: None,
            varies: Varies::No,
            grades: None,
            plus: 0,
            charge_step: 1,
            staff_charges: None,
            staff_melee: None,
            spent_melee: None,
            shows_curse: false,
            soluble: false,
            tool: None,
            familiar: false,
            poses_as: None,
            fodder: false,
            corpse: false,
        }
    }

    /// Sets the damage in the hand and when thrown.
    #[must_use]
    pub const fn damage(self, melee: Dice, thrown: Dice) -> Self {
        self.melee(Some(melee)).thrown(Some(thrown))
    }

    /// Whether using it takes a charge.
    pub const fn is_charged(&self) -> bool {
        self.charges.max() > 0
    }

    /// Sets the launcher, and the damage when launched.
    #[must_use]
    pub const fn shot_from(self, launcher: &'static str, damage: Dice) -> Self {
        self.launcher(Some((launcher, damage)))
    }
}

super::table_entry!(ItemKind {
    odds: i32,
    worth: i32,
    unique_else: Option<&'static str>,
    effects: &'static [Effect],
    reveal: Reveal,
    instant: bool,
    wards: bool,
    fruit: bool,
    melee: Option<Dice>,
    thrown: Option<Dice>,
    launcher: Option<(&'static str, Dice)>,
    bundle: Option<Amount>,
    pluses: (i32, i32),
    charges_per_blow: Option<i32>,
    charges: Amount,
    armor: i32,
    rustless: bool,
    boons: EnumSet<Boon>,
    graded: bool,
    cursed: bool,
    upkeep: Upkeep,
    weight: i32,
    swing: i32,
    metal: bool,
    needs: EnumSet<Talent>,
    drag: i32,
    soft: bool,
    nourishment: Option<i32>,
    paces: i32,
    worn_on: Option<Slot>,
    looks_like: Option<&'static str>,
    fortune: (i32, i32),
    point_worth: i32,
    if_blessed: Option<&'static [Effect]>,
    if_cursed: Option<&'static [Effect]>,
    if_used: Option<&'static [Effect]>,
    if_taken: &'static [Effect],
    each_round: &'static [Effect],
    serves_as: Option<ItemClass>,
    delay: Option<(Dice, Due)>,
    varies: Varies,
    grades: Option<&'static Grades>,
    plus: i32,
    charge_step: i32,
    staff_charges: Option<Amount>,
    staff_melee: Option<Dice>,
    spent_melee: Option<Dice>,
    shows_curse: bool,
    soluble: bool,
    tool: Option<Tool>,
    familiar: bool,
    poses_as: Option<&'static str>,
    fodder: bool,
    corpse: bool,
});

/// What applying a tool does. A cursed one does it half as well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tool {
    /// Works at a lock.
    Opener {
        /// The percent chance each turn, before agility.
        base: i32,
        /// What each point of agility adds to that.
        per_agility: i32,
        /// Whether it can lock as well as unlock.
        locks: bool,
    },
    /// Digs through rock, walls, doors, boulders and floors.
    Digger,
    /// Calls the hero's pets.
    Whistle,
}

/// What happens when an item's delay is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Due {
    /// It has its charge again, and is filled afresh.
    Renewal,
    /// Its bearer takes this class.
    Conversion(&'static str),
}

/// What sets one item apart from others of its kind. Each choice is equally likely.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    /// If it is cursed.
    pub cursed: Amount,
    /// If it is neither.
    pub plain: Amount,
    /// If it is blessed.
    pub blessed: Amount,
    /// One in so many of the blessed have that bonus, and the rest are plain.
    pub rarity: i32,
    /// The most that enchanting can make it; for a weapon, the sum of its pluses.
    pub most: i32,
    /// One that is wished for has a draw from 0 to 3 times the first figure, plus the second.
    pub wished: (i32, i32),
}

/// What a worn item grants, for better or worse.
#[derive(Debug, Hash, EnumSetType)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Boon {
    /// Its bonus improves armour class.
    Protection,
    /// Its bonus is added to strength.
    Strength,
    /// Its bonus helps melee blows to hit.
    Accuracy,
    /// Its bonus is added to melee damage.
    Damage,
    /// Poison and the like take nothing from strength or any other attribute.
    SustainAttributes,
    /// A search every round.
    Searching,
    /// Invisible monsters are seen.
    SeeInvisible,
    /// Every new monster is roused.
    Aggravation,
    /// A hit point every round.
    Regeneration,
    /// A teleport one round in fifty.
    Teleportitis,
    /// Mean monsters sleep on.
    Stealth,
    /// Armour does not rust.
    MaintainArmor,
    /// Its bonus is added to intelligence.
    Intelligence,
    /// Its bonus is added to wisdom.
    Wisdom,
    /// Its bonus is added to dexterity.
    Dexterity,
    /// Strength counts as 18, or 3 if it is cursed.
    FixedStrength,
    /// Dexterity counts as 18, or 3 if it is cursed.
    FixedDexterity,
    /// Its bonus improves armour class, but not saving throws.
    Armoring,
    /// The first attack of each monster but the cleverest misses.
    Displacement,
    /// Lurkers are seen, and sleep and pain do not overcome the wearer.
    Alertness,
    /// No disease, infestation or rot takes hold.
    SustainHealth,
    /// A quarter is taken off the load, or added if it is cursed.
    Carrying,
    /// Every room that the wearer is in becomes lit.
    Illumination,
    /// One step in four goes astray.
    Delusion,
    /// Nothing frightens the wearer.
    Heroism,
    /// Fire does no harm.
    FireResistance,
    /// Cold does no harm.
    ColdResistance,
    /// Melee blows heal the wearer by half their damage.
    Vampirism,
    /// The wearer cannot be slowed, gripped or suffocated.
    FreeAction,
    /// The wearer chooses where a teleport goes.
    TeleportControl,
    /// The wearer sets off no trap but a pool.
    LightFoot,
    /// The wearer dances.
    Dancing,
    /// The wearer has no spells, prayers or chants.
    Powerless,
    /// Chlorine does no harm.
    Adaptation,
    /// No bolt or breath does harm.
    BoltProof,
    /// Magic missiles do no harm.
    AbsorbsMissiles,
    /// Damage dice always give their most.
    PerfectBlows,
    /// Any class can pray and turn undead.
    Piety,
    /// Food is sensed on arriving at each level.
    SensesFood,
    /// No dust can choke the wearer.
    Unchokable,
    /// Luck counts as 3 more and good luck does not fade; if it is cursed, the reverse.
    Luck,
    /// Bolts rebound, and gazes fail.
    Reflection,
}

/// The food that a worn item costs each round. A negative cost saves food.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Upkeep {
    /// This much every round.
    Always(i32),
    /// This much, with this chance.
    Sometimes(i32, Chance),
    /// Saves one more than its bonus, or costs what a negative bonus comes to.
    ByBonus,
}
