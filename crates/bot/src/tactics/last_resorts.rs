//! What he spends on a monster that he can neither kill with blows nor walk round.

use yendor_engine::rules::{Effect, Element, ItemClass, ItemProperty, Trait};
use yendor_engine::{Command, Slot};

use super::turn::{Decision, Turn, consume, decide};
use crate::intention::Intention;
use crate::judgement::{gear, worth};
use crate::memory::{Foe, PackItem, Role};

/// A stick that is known to help, or else a way to leave.
pub fn use_magic(turn: &Turn<'_>, blocker: &Foe) -> Option<Decision> {
    let splits = blocker.surely_has(Trait::SplitsWhenStruck);
    let hurts = |effect: &Effect| {
        let Effect::Shoot(bolt) = effect else { return false };
        let divides = bolt.element == Element::Lightning && blocker.has(Trait::SplitsOnLightning);
        !divides && !blocker.nature.resists.contains(bolt.element)
    };
    let helps = |stick: &&PackItem| match stick.role {
        Role::SendAway | Role::Polymorph => true,
        Role::Cancel => splits,
        Role::Missile => !splits,
        Role::Bolt => stick.kind.is_some_and(|kind| kind.magic.effects.iter().any(hurts)),
        _ => false,
    };
    if let Some(stick) = turn.memory.pack.of_class(ItemClass::Stick).find(helps) {
        return zap(turn, stick, blocker, Intention::ZappingBlowproof);
    }
    match turn.find(Role::Teleport) {
        Some(scroll) => consume(scroll, Intention::Teleporting),
        None => consume(turn.find(Role::Phase)?, Intention::PhasingPast),
    }
}

/// Whatever is unknown: sticks first, as they can be tried again.
pub fn try_anything(turn: &Turn<'_>, blocker: &Foe) -> Option<Decision> {
    let is_unknown = |it: &&PackItem| matches!(it.role, Role::Unknown | Role::Ray);
    let unknown = |class| turn.memory.pack.of_class(class).find(is_unknown);
    if let Some(stick) = unknown(ItemClass::Stick) {
        return zap(turn, stick, blocker, Intention::TryingStickInNeed);
    }
    let scroll = unknown(ItemClass::Scroll).filter(|it| turn.can_use(it));
    consume(*scroll.or_else(|| unknown(ItemClass::Potion))?, Intention::TryingAnything)
}

/// A ring that teleports him at random is cursed, but better than staying. An unknown one may be it.
pub fn wear_teleport_ring(turn: &Turn<'_>) -> Option<Decision> {
    let pack = &turn.memory.pack;
    if pack.wears(ItemProperty::Teleportitis) || pack.in_slot(Slot::Gloves).is_some() {
        return None;
    }
    let spares = || pack.of_class(ItemClass::Ring).filter(|it| it.slot.is_none());
    let sure = spares().find(|it| it.grants(ItemProperty::Teleportitis));
    let ring = sure.or_else(|| spares().find(|it| it.kind.is_none()))?;
    if turn.has_free_finger() {
        return decide(Command::Wear(ring.letter), Intention::TryingAnything);
    }
    let known = pack.rings_worn().filter(|it| it.kind.is_some() && !it.cursed);
    let least = gear::best(known, |it| -worth::accessory_worth(turn.view, it))?;
    decide(Command::Remove(least.letter), Intention::TryingAnything)
}

fn zap(turn: &Turn<'_>, stick: &PackItem, foe: &Foe, intention: Intention) -> Option<Decision> {
    decide(Command::Zap { item: stick.letter, direction: turn.here.line_to(foe.at) }, intention)
}
