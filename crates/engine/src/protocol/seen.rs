//! Things as the hero knows them, shared by events and the view.

use arrayvec::ArrayString;
use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::{Clues, Quality};
use crate::rules::{
    Attribute, Cause, ClassId, ItemClass, KindId, MagicSchool, Purpose, Ruleset, Slot, SpeciesId,
    StickForm,
};

/// A creature as the hero would name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Hero,
    /// A monster, as the species that it seems to be.
    Monster(SpeciesId),
    /// A pet of his that has no name, as the species that it seems to be.
    Pet(SpeciesId),
    /// A monster that he can neither see nor detect.
    Unseen,
    /// A monster with a name, which [`View::monster_name`](crate::View::monster_name) gives.
    Named(u16, SpeciesId),
}

/// What the hero is in the middle of, where actions take time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Step,
    Attack,
    Rest,
    Search,
    PickUp,
    Drop,
    Throw,
    Zap,
    Quaff,
    Read,
    Eat,
    Wield,
    /// Putting on or taking off armor.
    ChangeArmor,
    /// Putting on or taking off anything else.
    ChangeGear,
    Use,
    Dip,
    Steal,
    TurnUndead,
    SetTrap,
    SenseGold,
    CountGold,
    /// A spell, prayer or chant, and what it costs.
    Invoke(MagicSchool, i32),
}

/// How hungry the hero is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Hunger {
    /// He is so full that another meal could choke him.
    Satiated,
    /// Not at all.
    #[default]
    Fed,
    Hungry,
    Weak,
    /// He has fainted for want of food.
    Faint,
}

/// What every item of one kind looks like in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Appearance {
    pub(crate) words: ArrayString<{ Appearance::LIMIT }>,
    pub(crate) form: Option<StickForm>,
}

impl Appearance {
    pub(crate) const LIMIT: usize = 40;

    /// A potion's colour, a scroll's title, a ring's stone or a stick's material.
    pub fn words(&self) -> &str {
        &self.words
    }

    /// A stick's shape.
    pub const fn form(&self) -> Option<StickForm> {
        self.form
    }
}

/// An item, as far as the hero knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ItemView {
    /// Its pack letter, if it is carried.
    pub letter: Option<char>,
    /// Its class.
    pub class: ItemClass,
    /// The number of pieces, or of coins.
    pub count: i32,
    /// Its kind, once that is known.
    pub kind: Option<KindId>,
    /// Its appearance, if its class has them.
    pub appearance: Option<Appearance>,
    /// The nickname of its kind; for a class without appearances, its own label.
    pub called: Option<String>,
    /// Its own label, if its class has appearances.
    pub mark: Option<String>,
    /// Its own figures, once they are known.
    pub details: Option<Details>,
    /// Where it is in use.
    pub slot: Option<Slot>,
    /// Whether the hero has found that he cannot let go of it.
    pub known_cursed: bool,
    /// Whether it is cursed, blessed or neither, where the rules show that and he knows it.
    pub quality: Option<Quality>,
    /// Whether it is proof against rust, where the rules show that.
    pub protected: bool,
    /// Whether it is a weapon with a coat of poison.
    pub poisoned: bool,
    /// What he has seen of it, while its kind is unknown.
    pub clues: Clues,
}

impl ItemView {
    /// As a merchant would label it: by its true kind, unless it has a look of its own.
    pub(crate) fn labelled_as(self, kind: KindId) -> Self {
        let keeps_name =
            self.kind.is_some() || matches!(self.class, ItemClass::Misc | ItemClass::Artifact);
        if keeps_name {
            self
        } else {
            Self { kind: Some(kind), called: None, clues: Clues::default(), ..self }
        }
    }
}

/// The figures of one item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Details {
    /// A weapon's pluses.
    Weapon { to_hit: i32, damage: i32 },
    /// How much better a suit is than a plain one, and what that comes to. A lower class is better.
    Armor { plus: i32, armor_class: i32 },
    /// The bonus of a ring, bracers or a cloak that has one.
    Bonus(i32),
    /// The charges of a stick or a quill, or the uses left in a miscellaneous item.
    Charges(i32),
    /// The attribute that a potion works on. It is listed in place of the colour.
    Attribute(Attribute),
    /// The class for which a book is written.
    ForClass(ClassId),
    /// How many things a container holds.
    Holds(i32),
    /// A jug has a potion of this colour in it, and of this kind if he knows the colour.
    Filled(Appearance, Option<KindId>),
    /// A jug is empty.
    Drained,
    /// Whether an artifact that must rest between zaps is ready.
    Ready(bool),
    /// Whose corpse it is, if not an earlier hero's; and whether it is tainted.
    Corpse(Option<SpeciesId>, bool),
}

/// One mark of a moment's detection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Glimpse {
    Magic,
    /// Something blessed, or with a positive plus: `>`.
    GoodMagic,
    /// Something cursed, or with a negative plus: `<`.
    BadMagic,
    Item(ItemClass),
    /// A monster, truly.
    Monster(SpeciesId),
}

/// What the game must be told before it can go on. [`Command::Answer`](super::Command::Answer)
/// tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// Which item of the pack to identify. More classes may be `accepted` than are `offered`. If it
    /// is `optional`, the hero may decline and waste the scroll.
    Identify { offered: EnumSet<ItemClass>, accepted: EnumSet<ItemClass>, optional: bool },
    /// Which species to wipe out, by its letter in either case. Declining wastes the scroll.
    Genocide,
    /// Who the hero is to be. [`Command::Begin`](super::Command::Begin) answers it.
    Character,
    /// Which trap to build, by its number from `1` in
    /// [`View::buildable_traps`](crate::View::buildable_traps). Declining still counts as a try.
    TrapKind,
    /// Which item an overloaded hero drops. It cannot be declined.
    Overloaded,
    /// Where a controlled teleport goes. [`Command::AnswerCell`](super::Command::AnswerCell)
    /// answers it; declining picks the hero's own cell.
    Destination,
    /// Which of a merchant's [`View::wares`](crate::View::wares) to buy, by its letter. He leaves
    /// after any answer.
    Wares,
    /// Which item some magic is to work on, among [`View::candidates`](crate::View::candidates).
    /// Declining wastes the magic.
    Item(Purpose),
    /// Which of [`View::ordinary_species`](crate::View::ordinary_species) to wipe out.
    /// [`Command::AnswerSpecies`](super::Command::AnswerSpecies) answers it; declining wastes the
    /// scroll.
    Species,
    /// Which item to create: any kind of any class in
    /// [`ItemRules::class_odds`](crate::rules::ItemRules::class_odds).
    /// [`Command::AnswerKind`](super::Command::AnswerKind) answers it; declining wastes the scroll.
    Wish,
    /// Which of an artifact's [`View::powers`](crate::View::powers) to use, by its key. It may be
    /// declined.
    Power,
    /// What to do with an open container for items of this class.
    /// [`Command::Container`](super::Command::Container) answers it, and declining closes it.
    /// [`View::contents`](crate::View::contents) lists what is in it, and
    /// [`View::candidates`](crate::View::candidates) what could go in.
    Container(ItemClass),
    /// What to ask of the Oracle: the key of one of
    /// [`View::consultations`](crate::View::consultations). It may be declined.
    Consultation,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Died(Cause),
    Quit,
    /// The hero climbed out with the Amulet.
    Won,
}

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub fate: Fate,
    pub score: i64,
    /// Where it ended; for a winner, the greatest depth reached.
    pub depth: i32,
    /// Whether the hero had the Amulet.
    pub with_amulet: bool,
}

impl Cause {
    /// Its name, without an article.
    pub fn name(self, rules: &Ruleset) -> &'static str {
        match self {
            Self::Monster(species) => rules.species(species).name,
            Self::Arrow => "arrow",
            Self::Dart => "dart",
            Self::Bolt => "bolt",
            Self::Starvation => "starvation",
            Self::Hypothermia => "hypothermia",
            Self::Poison => "poison",
            Self::CursedPotion => "cursed potion",
            Self::Petrification => "petrification",
            Self::Suffocation => "suffocation",
            Self::Parasite => "parasite",
            Self::Drowning => "drowning",
            Self::Rot => "rot",
            Self::FailedConstitution => "failed constitution",
            Self::FailedStrength => "failed strength",
            Self::ChokingDust => "choking dust",
            Self::Strangulation => "strangulation",
            Self::Fall => "fall",
            Self::Artifact => "artifact's anger",
            Self::Choking => "choking on food",
            Self::Scroll => "scroll",
            Self::Kick => "ill-judged kick",
            Self::BadMeat => "bad meat",
        }
    }

    /// Whether its name wants "a" or "an".
    pub const fn takes_article(self) -> bool {
        use Cause::*;
        matches!(self, Monster(_) | Arrow | Dart | Bolt | CursedPotion | Parasite)
            || matches!(self, Fall | Artifact | Scroll | Kick)
    }
}
