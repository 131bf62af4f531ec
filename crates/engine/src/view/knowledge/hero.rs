//! What the hero knows of himself, and of the monsters round him.

use enumset::EnumSet;

use crate::prelude::*;
use crate::view::{MonsterView, Sense, View};

/// What his [`Status`](crate::Status) leaves out. Each follows from what he has done and been told.
/// A monster is given by its cell, or as `None` if he cannot tell where it is.
pub struct KnownHero {
    /// His scores and his armor class without what he wears, which he saw before he put it on.
    pub attributes: Attributes,
    pub best: Attributes,
    pub armor_class: i32,
    pub traits: EnumSet<Trait>,
    pub resists: EnumSet<Element>,
    pub off_guard: bool,
    pub turns_left: u8,
    pub in_stride: bool,
    pub picks_up: bool,
    /// His strain comes by chance, but shows in his [odds](View::odds). What was last weighed is left out.
    pub progress: ClassProgress,
    /// Without whom he fears.
    pub afflictions: Afflictions,
    /// He feels each change in it.
    pub luck: Luck,
    pub holds: Vec<(Option<Pos>, Hold)>,
    pub squeezes: i32,
    pub feared: Option<Option<Pos>>,
    /// The merchant whose offer is open.
    pub merchant: Option<Option<Pos>>,
    /// The letter of the scroll that has asked something.
    pub reading: Option<char>,
    /// The letter of the artifact or the container that has.
    pub asker: Option<char>,
    /// What he has begun, without the serial of its item; and the letter of that.
    pub action: Option<(CurrentAction, Option<char>)>,
    /// How long he is busy for, unless that is until he comes to.
    pub countdown: Option<i32>,
    pub segment: u8,
    pub wizard: WizardMode,
}

/// A monster on his map.
pub struct KnownMonster {
    pub seen: MonsterView,
    pub wounds: Wounds,
    /// Whether it is a pet beside him that would plainly not follow him.
    pub dawdles: bool,
}

impl View<'_> {
    pub(crate) fn known_hero(self) -> KnownHero {
        let world = self.world;
        let hero = &world.hero;
        let letter_of = |serial| hero.body.pack.letter_of(serial);
        let action = hero.action.clone().map(|mut action| {
            let serial = match &mut action.delayed {
                DelayedAction::Command { serial, .. } => serial.take(),
                _ => None,
            };
            (action, serial.and_then(letter_of))
        });
        let is_senseless = hero.is(Condition::Frozen) && action.is_none();
        KnownHero {
            attributes: hero.body.attributes,
            best: hero.best,
            armor_class: hero.body.armor_class,
            traits: hero.body.traits,
            resists: hero.body.resists,
            off_guard: hero.off_guard,
            turns_left: hero.turns_left,
            in_stride: hero.in_stride,
            picks_up: hero.picks_up,
            progress: ClassProgress { weighed: (0, 0), ..hero.progress.clone() },
            afflictions: Afflictions { feared: None, ..hero.afflictions.clone() },
            luck: hero.luck,
            holds: hero.grip.holds.iter().map(|&(id, hold)| (self.cell_of(id), hold)).collect(),
            squeezes: hero.grip.squeezes,
            feared: hero.afflictions.feared.map(|id| self.cell_of(id)),
            merchant: match hero.pending {
                Some(Pending::Wares { merchant }) => Some(self.cell_of(merchant)),
                _ => None,
            },
            reading: hero.reading,
            asker: match hero.pending {
                Some(Pending::Spell { artifact: serial } | Pending::Container { serial, .. }) => {
                    letter_of(serial)
                }
                _ => None,
            },
            action,
            countdown: (!is_senseless).then_some(hero.body.countdown),
            segment: world.segment,
            wizard: world.wizard,
        }
    }

    /// Where a monster is, if it is on his map.
    pub(super) fn cell_of(self, id: CreatureId) -> Option<Pos> {
        self.perceive(self.world.level.monster(id)?).map(|seen| seen.at)
    }

    /// The hits that he has seen a monster take.
    pub(crate) fn wounds(self, monster: MonsterView) -> Wounds {
        self.world.memory.wounds_of(monster.id)
    }

    /// The monsters on his map, each under the hero's id in place of its own.
    pub(crate) fn known_monsters(self) -> Vec<KnownMonster> {
        let here = self.hero_at();
        let known = |seen: MonsterView| {
            let at_hand = seen.sense == Sense::Seen && seen.at.touches(here);
            let monster = &self.world[seen.id];
            KnownMonster {
                seen: MonsterView { id: HERO, ..seen },
                wounds: self.wounds(seen),
                dawdles: at_hand && monster.is_tame() && !monster.can_follow_from(here),
            }
        };
        self.monsters().map(known).collect()
    }

    /// How many of each species he knows that he has killed: until the game is over, only uniques.
    pub(crate) fn known_kills(self) -> Vec<(SpeciesId, u32)> {
        let is_known = |&(species, _): &(SpeciesId, u32)| {
            self.is_over() || self.rules().species(species).traits.contains(Trait::Unique)
        };
        self.world.lore.kills.iter().copied().filter(is_known).collect()
    }
}
