//! The parts of events that tell of blows, and of what monsters do.

use super::ItemView;
use crate::rules::Element;

/// What an attack was made with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Means {
    Melee,
    Missile(Box<ItemView>),
    /// A bolt or a breath.
    Bolt(Element),
    MagicMissile,
    /// A monster's weapon, hand to hand.
    Weapon(Box<ItemView>),
    Backstab,
    Assassination,
}

/// Something that a monster does or undergoes, other than a blow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MonsterAction {
    /// It uses a power, in these words. `{it}` or `{It}` stands for its name.
    Uses(&'static str),
    /// It dodges by jumping to another cell.
    Blinks,
    Bursts,
    Splits,
    Summons,
    TeleportsIn,
    CorrodesBracers,
    /// It breathes. The bolt follows.
    Breathes(Element),
    /// It points a wand or staff at the hero.
    Zaps,
    /// It finds that the kind it would summon has been wiped out.
    Dismayed,
    /// It finds its way blocked, and shows annoyance.
    Annoyed,
    /// Its spell or summoning is spoilt.
    Spoilt,
    /// It dies, and not by the hero's hand.
    Dies,
    Vanishes,
    Petrified,
    /// The statue of it shatters.
    Shatters,
    BreaksCharm,
    CorrodesWeapon,
    /// The hero's blow cannot harm it.
    Unharmed,
    /// It is turned, and flees.
    Turned,
    /// It is destroyed by being turned.
    Destroyed,
    /// The hero fails to turn it.
    Unmoved,
    /// The hero fails to turn it, and it mocks him.
    Mocks,
    /// The hero robs it. What he took is picked up next, or falls nearby.
    Robbed,
    /// It has nothing that the hero can steal.
    HasNothing,
    /// The hero fails to rob it, unnoticed.
    NotRobbed,
    CatchesThief,
    OffersWares,
    /// It leaves, as the hero can afford none of its wares.
    Scoffs,
    OpensDoor,
    /// It trades places with the hero.
    Swapped,
    /// It takes the staircase ahead of the hero.
    PushesPast,
    /// It starts to eat this.
    Eats(Box<ItemView>),
    Tamed,
    /// It takes its next form.
    Grows,
    /// A pet has run out of food.
    Hungers,
    /// A pet is confused and wasted by hunger.
    Famishes,
    Starves,
    /// A pet steps onto something cursed.
    Unwilling,
    Angered,
    /// It is a pet no longer, but peaceful.
    Strays,
}

/// What a monster's power did to the hero.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Touch {
    /// A power of this name worked, or else a weapon's. `{it}` or `{It}` in its `words` stands for
    /// the monster. Any condition that it brings is reported next.
    Suffered { power: Option<&'static str>, words: &'static str },
    /// It took gold, and has vanished or else fled.
    StoleGold { vanished: bool },
    /// It took this and vanished.
    Stole(Box<ItemView>),
}
