//! Winning an artifact from its owner, and living with it.
//!
//! No artifact can be put down again. Each costs food, some force out his weapon or armor, and two
//! that want one place kill him. So he takes none but the one that he came for.

use yendor_engine::rules::{Condition, Damage, Effect, HitPoints, ItemClass, ItemKind};
use yendor_engine::{Command, Slot, View};

use super::turn::{Decision, Turn, consume, decide};
use crate::intention::Intention;
use crate::judgement::gear;
use crate::memory::{PackItem, Role, RoutePurpose, quest};

/// The chance of death at which he still starts a fight with the owner. No other fight wins the game.
const WORTH_THE_PRIZE: f32 = 0.5;

/// He takes up an artifact that wounds only with this share of his hit points, to outlive the wound.
const WELL_ENOUGH: f32 = 0.9;

/// Whether a command would try to part him from an artifact, which may kill him for it.
pub fn angers_artifact(view: View<'_>, command: &Command) -> bool {
    let parted = match *command {
        Command::Wield(_) => view.in_slot(Slot::Hand),
        Command::Drop(item)
        | Command::Remove(item)
        | Command::Sell(item)
        | Command::Throw { item, .. } => view.item(item),
        _ => None,
    };
    parted.is_some_and(|item| item.class == ItemClass::Artifact)
}

/// What he has in the place that the artifact will force itself into.
fn in_its_way(turn: &Turn<'_>, artifact: &ItemKind) -> Option<PackItem> {
    let slot = artifact.magic.if_taken.iter().find_map(|effect| match *effect {
        Effect::Seize(slot) => Some(slot),
        _ => None,
    })?;
    [slot].iter().chain(slot.rivals()).find_map(|&slot| turn.memory.pack.in_slot(slot))
}

/// The hit points that an artifact's effects may cost him.
fn wound(effects: &[Effect]) -> i32 {
    let harm = |effect: &Effect| match *effect {
        Effect::Harm(Damage { amount: HitPoints::Roll(dice), .. }) => dice.max(),
        _ => 0,
    };
    effects.iter().map(harm).sum()
}

impl Turn<'_> {
    /// Whether he could live through taking up an artifact.
    fn can_take(&self, artifact: &ItemKind) -> bool {
        let is_barred = in_its_way(self, artifact).is_some_and(|rival| {
            let can_lift_curse = self.memory.pack.find(Role::RemoveCurse).is_some();
            rival.class == ItemClass::Artifact || rival.cursed && !can_lift_curse
        });
        !is_barred && wound(artifact.magic.if_taken) < self.status.max_hp
    }

    /// The artifact of his quest, if he has found it and can take it.
    fn prize(&self) -> Option<&'static ItemKind> {
        self.memory.quest.prize?;
        let artifact = self.view.rules().kind(self.view.quest()?);
        self.can_take(artifact).then_some(artifact)
    }

    /// Whether he has all the hit points that an artifact's drain will ever leave him.
    pub fn is_as_well_as_can_be(&self) -> bool {
        let artifacts = self.memory.pack.of_class(ItemClass::Artifact).filter_map(|it| it.kind);
        let drain: i32 = artifacts.map(|kind| wound(kind.magic.each_round)).sum();
        self.status.hp + drain >= self.status.max_hp
    }

    /// Whether leaving this level might lose him the artifact for good.
    pub fn is_bound_by_quest(&self) -> bool {
        self.prize().is_some() || self.memory.quest.has_sighting(self.view)
    }
}

/// Makes ready for the artifact underfoot, and takes it.
pub fn take_prize(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let artifact = turn.prize()?;
    let place = quest::place_in_pile(view)?;
    // Confusion has him use the wrong item, and nothing is picked up under blows.
    if turn.is_attacked() || turn.is(Condition::Confused) {
        return None;
    }
    let wound = wound(artifact.magic.if_taken);
    if turn.status.hp <= wound || wound > 0 && turn.health() < WELL_ENOUGH {
        return turn.threats.is_empty().then(|| turn.wait(Intention::BracingForArtifact));
    }
    // Only trying to take a thing off shows that it is not cursed.
    match in_its_way(turn, artifact) {
        Some(rival) if rival.cursed => {
            return consume(turn.find(Role::RemoveCurse)?, Intention::LiftingCurse);
        }
        Some(rival) => {
            return decide(Command::Remove(rival.letter), Intention::MakingWayForArtifact);
        }
        None => {}
    }
    let hero = view.character()?;
    let is_full = !turn.has_free_slot();
    if is_full || hero.load + artifact.weight > hero.capacity {
        let pack = &turn.memory.pack;
        // Food is dropped a piece at a time, which frees no slot.
        let spare = pack.things().filter(|it| it.slot.is_none() && it.class != ItemClass::Food);
        let worth = |thing: &PackItem| view.item(thing.letter).map_or(0.0, |it| turn.worth(&it));
        let least = gear::best(spare, |thing| -worth(thing))?;
        return decide(Command::Drop(least.letter), Intention::MakingRoom);
    }
    decide(Command::PickUpOne(place as u16), Intention::TakingArtifact)
}

/// Goes to the artifact, or to wherever it may have fallen.
pub fn follow_leads(turn: &mut Turn<'_>) -> Option<Decision> {
    let here = turn.here;
    let quest = &turn.memory.quest;
    let goals = match quest.prize {
        Some(at) if at != here && turn.prize().is_some() => [at].into_iter().collect(),
        Some(_) => return None,
        None => quest.leads.clone(),
    };
    goals.iter().next()?;
    let step = turn.memory.routes.go(turn.view, RoutePurpose::Quest, |routes| {
        routes.navigator.nearest(here, |at| goals.contains(at))
    })?;
    turn.advance(step, Intention::SeekingArtifact)
}

pub fn challenge_owner(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let owner = view.quest_owner()?;
    let foe = *turn.memory.foes.present().find(|foe| foe.species == owner)?;
    // What it leaves would be lost to a hero who could not take it up.
    let artifact = view.rules().kind(view.quest()?);
    if !turn.can_take(artifact) || turn.duel(&foe).risk(turn.status.hp) > WORTH_THE_PRIZE {
        return None;
    }
    turn.walk_to(RoutePurpose::Hunt, foe.at, Intention::ChallengingOwner)
}
