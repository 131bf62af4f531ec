//! What items, spells, bolts and the powers of monsters are composed of.

use enumset::EnumSet;

use super::{
    Appears, Attribute, Cause, Check, Condition, Damage, Drain, Element, Haste, HelplessCause,
    HitPoints, ItemClass, Material, Purpose, Sensation, Slot, Sought, Stacking, Targets, Told,
};
use crate::base::{Amount, Chance, Dice};

/// One thing that a source does to a target. Effects come in lists, which are applied in order until
/// either is gone.
///
/// The hero is both source and target of what he drinks, reads or zaps, unless [`On`](Self::On)
/// says otherwise. An effect that speaks of the hero does nothing with a monster as its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Ends its list unless the check holds.
    Only(Check),
    /// Ends its list if the check holds.
    Unless(Check),
    /// One of two lists.
    If { check: Check, then: &'static [Effect], otherwise: &'static [Effect] },
    /// One of these effects, evenly.
    OneOf(&'static [Effect]),
    /// These effects, with other targets.
    On(Targets, &'static [Effect]),
    /// The effects of one of these sticks, evenly, in a form that may be cursed.
    AnyStick(&'static [&'static str]),
    /// Asks which spell to use, and takes its cost from the item's charges.
    Choose { first_key: char, spells: &'static [Spell] },

    /// The hero notices something.
    Feel(Sensation),
    /// The hero is told what the source does to him. `{it}` or `{It}` stands for the source.
    Tell(&'static str),
    /// The same for what the source does, whoever its target is.
    Announce(&'static str),
    /// The source loses the power that it is using.
    Spend,
    /// The source keeps only this part of its urge to use its stick or artifact.
    Tire(Chance),

    /// Takes hit points.
    Harm(Damage),
    /// Gives hit points. Overflow adds 1 to the maximum if `max_gain` allows, or that if it is large.
    Heal { amount: HitPoints, max_gain: i32 },
    /// Changes current and maximum hit points alike. Only running out of the maximum kills.
    ChangeMaxHp(Amount),
    /// Doubles hit points, past the maximum. It works only on monsters.
    Swell,
    /// Kills, and heals the source by half of what that took.
    Slay,
    /// Turns to stone.
    Petrify,

    /// Starts a condition. With no `rounds` it does not run out, as it never does for a monster.
    Apply { condition: Condition, rounds: Option<Amount>, stacking: Stacking, told: Told },
    /// Ends a condition. Evident if it was running.
    Cure(Condition),
    /// Hastes the hero, who faints at a second dose.
    Hasten(Haste),
    /// Costs so many turns or paces. The hero is told of any `cause`.
    Paralyze { turns: Amount, cause: Option<HelplessCause> },
    /// Spoils what the hero is doing, if it can be spoilt. A monster forgets what it was doing,
    /// and chooses afresh in two segments.
    Disrupt,
    /// The source takes hold of the hero.
    Grip,
    /// A monster lets go of the hero, and his fear of it ends.
    Release,

    /// Changes an attribute, or else the item's own. A `lasting` loss lowers its best too.
    ChangeAttribute { attribute: Option<Attribute>, points: Amount, lasting: bool },
    /// Takes strength from the hero for a time. A further dose takes more only if `cumulative`.
    Sap { points: Amount, rounds: Amount, cumulative: bool },
    /// The hero's strength returns to its best.
    RestoreStrength,
    /// Each of the hero's attributes regains some points, up to its best.
    RestoreAttributes { points: i32 },
    /// The hero gets experience enough for the next level.
    GainLevel,
    /// Takes levels, with their experience and hit points.
    LoseLevels { levels: i32, cause: Option<Cause> },
    /// Takes a level that the hero's next gain restores. With no experience he dies.
    SuspendLevel,
    /// Lends the hero levels, or takes them. `factor` lengthens all but a dose that undoes another.
    LendLevels { levels: i32, rounds: Amount, factor: i32 },
    /// The hero's experience grows by one part in so many.
    GrowExperience { parts: i32 },
    /// The hero takes the class for which the item is written.
    Retrain,
    /// Improves natural armor class by one.
    Harden,
    /// Some spent points return to each of the hero's schools of magic.
    Refresh { points: i32 },
    /// The hero's food counter falls to this.
    Famish { food: i32 },

    /// Moves to anywhere on the level. Evident if the hero ends in another area.
    Teleport,
    /// Moves a monster next to the source, in the line of aim.
    Fetch,
    /// Wakes a monster and sets it on the hero. One that is held stays held.
    Wake,
    /// Wakes a monster, which chooses a target. The rules may release it from a hold.
    Rouse,
    /// Takes a monster's powers.
    Cancel,
    /// Replaces a monster with one of any species. Evident if the result is seen, or with
    /// `evident_unseen` if the species has changed.
    Polymorph { keeps_loot: bool, evident_unseen: bool },
    /// Fills the cells round a monster with copies of it.
    Multiply,
    /// Holds the monsters near the hero that are awake, and perhaps `sleepers`. Evident if any.
    HoldMonsters { reach: i32, sleepers: bool, reported: bool },
    /// Charms some monsters beside the hero. Each one tried adds `penalty` to the saves.
    Charm { most: i32, penalty: i32 },
    /// Makes a monster near the hero.
    CreateMonster(Appears),
    /// The source calls monsters to the hero. Only a unique can again, and with one fewer.
    Summon { species: &'static str, count: i32 },
    /// Asks for a species to wipe out: by its letter, or `by_name`, and then the dead drop their loot.
    Genocide { by_name: bool, reported: bool },

    /// Fires a bolt.
    Shoot(Bolt),
    /// Breathes one of these. A source that has a choice becomes proof against its own.
    Breathe(&'static [Bolt]),
    /// A missile of pure magic. The hero's is thrown with `to_hit`, or else hits unless its target
    /// saves; it may borrow his weapon's plus to damage. A monster's cannot miss.
    MagicMissile { damage: HitPoints, to_hit: Option<i32>, borrows_weapon: bool },
    /// The hero's melee blow in the line of aim, of pure magic with `to_hit`. Without that he
    /// strikes with the item, which keeps these figures.
    Strike { damage: HitPoints, plus: i32, to_hit: Option<i32> },
    /// Harms and wakes everyone round the source, for half after a save.
    Blast { damage: Dice, reach: i32 },
    /// Halves the hero's hit points to harm monsters.
    DrainLife(Drain),

    /// Takes a point from the hero's armor.
    Corrode(Material),
    /// The source takes some piles' worth of the hero's gold. It `flees` unseen, or else vanishes.
    StealGold { piles: i32, flees: bool },
    /// The source vanishes with a magical item, or with a whole one of any `bundles`.
    StealItem { bundles: bool },
    /// With this chance the hero drops his weapon, or a monster the last thing that it took.
    Fumble(Chance),
    /// Each scroll in the hero's pack burns with this chance.
    BurnScrolls(Chance),
    /// Takes one of the hero's coins, or failing that a hit point.
    EatGold,

    /// Worn armor gains a point and loses its curse, with this sign.
    EnchantArmor(Sensation),
    /// Worn armor becomes rustproof.
    ProtectArmor,
    /// A wielded weapon, or `anything`, gains a point to hit or else to damage, and loses its curse.
    EnchantWeapon { anything: bool, to_hit: Chance },
    /// Asks for an item of some classes and reveals it. It may happen to work on others `also`.
    Identify { classes: EnumSet<ItemClass>, also: EnumSet<ItemClass>, optional: bool },
    /// Asks for an item and works on it. A negative `potency` is the cursed form.
    Alter { purpose: Purpose, potency: i32 },
    /// Identifies the whole pack.
    IdentifyPack,
    /// Lifts the curses of what is in use, or of the whole pack.
    RemoveCurse { whole_pack: bool },
    /// Everything in the pack loses its blessing, or else is cursed.
    CursePack,
    /// Asks for a kind of item and creates one.
    Wish,
    /// Makes a plain scroll of this kind.
    Write(&'static str),
    /// Poisons the wielded weapon.
    Coat,

    /// Opens the item, which is a container.
    Open { class: ItemClass, capacity: i32 },
    /// The hero drinks the potion that is in the item.
    Pour,
    /// Starts the item's delay.
    StartDelay,
    /// The item gains a charge now and then, twice as often for a master of spells.
    Recharge { every: u64, most: i32 },
    /// The item takes a slot from whatever has it. If that will not yield, the hero dies.
    Seize(Slot),

    /// Shows where things are. Evident if there are any.
    Detect(Sought),
    /// Shows monsters as they move. Evident if one was out of view. The odd feeling of finding none
    /// may also come when all were in view.
    SenseMonsters { rounds: Amount, remarks_if_all_seen: bool },
    /// Nothing, but it is evident if anything other than gold lies on the floor.
    SenseClutter,
    /// Maps the level, and may find its secret ways and its traps.
    Map { secrets: bool, traps: bool },
    /// Finds every trap. Evident if there are any.
    FindTraps,
    /// Finds the secret doors of the hero's room, or else those beside him.
    FindDoors,
    /// Lights the hero's room, or every room. Evident if he was in the dark.
    Light { whole_level: bool },
    /// Darkens the hero's room. Evident if it was lit.
    Darken,
    /// The hero's cell becomes rock.
    Entomb,
    /// Drops a boulder on each open cell beside the hero.
    DropBoulders,
    /// Carries the hero up some levels, and turns back the dungeon's danger.
    Rise { levels: Amount },
    /// Hurls the hero to the bottom level, and triples the dungeon's danger.
    Plunge,
}

impl Effect {
    /// Whether it wants a direction.
    pub fn is_aimed(&self) -> bool {
        self.any(&|effect| match effect {
            Self::On(Targets::Ray, _) | Self::Shoot(_) | Self::AnyStick(_) => true,
            other => matches!(other, Self::MagicMissile { .. } | Self::Strike { .. }),
        })
    }

    /// Whether it passes a test, or any effect that it may apply at once does.
    pub fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        let any_of = |effects: &[Self]| effects.iter().any(|effect| effect.any(test));
        test(self)
            || match self {
                Self::If { then, otherwise, .. } => any_of(then) || any_of(otherwise),
                Self::OneOf(effects) | Self::On(_, effects) => any_of(effects),
                _ => false,
            }
    }
}

/// A bolt or a breath, which bounces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bolt {
    /// What it is made of, and so who resists it.
    pub element: Element,
    /// Its damage; none for a gas.
    pub damage: Option<HitPoints>,
    /// What else it does to whomever it hits.
    pub effects: &'static [Effect],
}

/// One entry of a list: a spell, a prayer, a chant, or something that an artifact can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spell {
    /// What the list calls it.
    pub name: &'static str,
    /// The energy or the charges that it takes.
    pub cost: i32,
    /// What it does.
    pub effects: &'static [Effect],
}
