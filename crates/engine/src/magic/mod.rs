//! What each [`Effect`] does.

mod conditions;
mod detection;
mod enchantment;
mod gear;
mod questions;
mod surroundings;
mod zaps;

pub use conditions::tick_conditions;
pub use detection::detect;
pub use gear::work_gear;
pub use questions::{answer, identify};

use crate::base::Direction;
use crate::protocol::{Event, Question};
use crate::rules::{Condition, Effect, ItemClass, Reveal, Sensation};
use crate::world::{CreatureId, Item, Pending, World};
use crate::{combat, notice, travel, vitals};

/// Works an item's effects, and teaches its kind if they give it away. An effect that needs
/// a direction and is given none goes a random way.
pub fn work(world: &mut World, item: &Item, aim: Option<Direction>) {
    let kind = world.kind_of(item);
    let obvious = match kind.reveal {
        Reveal::Always => true,
        Reveal::IfClearHeaded => !world.hero.is(Condition::Hallucinating),
        Reveal::Never | Reveal::IfEvident => false,
    };
    if obvious {
        world.lore.learn(item.kind);
    }
    for &effect in kind.effects {
        if !world.is_over() && apply(world, effect, item, aim) && kind.reveal == Reveal::IfEvident {
            world.lore.learn(item.kind);
        }
    }
}

/// Tells whether the effect was evident, for those that can be.
fn apply(world: &mut World, effect: Effect, item: &Item, aim: Option<Direction>) -> bool {
    let aimed = |world: &mut World| aim.unwrap_or_else(|| world.rng.direction());
    match effect {
        Effect::SenseMonsters { rounds, remarks_if_all_seen } => {
            return detection::sense_monsters(world, rounds, remarks_if_all_seen);
        }
        Effect::Detect(sought) => return detect(world, sought),
        Effect::SenseClutter => {
            return world.level.items().iter().any(|(_, item)| item.class() != ItemClass::Gold);
        }
        Effect::HoldMonsters { sleepers, reported } => {
            return surroundings::hold_monsters(world, sleepers, reported);
        }
        Effect::Teleport => return travel::teleport_hero(world),
        Effect::Ray(zaps) => {
            let aim = aimed(world);
            return zaps::ray(world, aim, zaps);
        }

        Effect::Feel(sensation) => world.feel(sensation),
        Effect::Inflict(condition, rounds, again) => {
            conditions::inflict(world, condition, rounds, again);
        }
        Effect::Cure(condition) => conditions::cure(world, condition),
        Effect::Haste { rounds, overdose_lasts } => {
            conditions::haste(world, rounds, overdose_lasts)
        }
        Effect::Disable(slumber, turns) => conditions::disable(world, slumber, turns),
        Effect::Poison(strength) => conditions::poison(world, strength),
        Effect::GlowHands => {
            world.hero.body.conditions.begin(Condition::HandsGlowing);
            world.tell(Event::Began(Condition::HandsGlowing));
        }
        Effect::Heal { die, max_gain } => vitals::heal(world, die, max_gain),
        Effect::GainStrength => {
            vitals::change_strength(world, 1);
            world.feel(Sensation::Stronger);
        }
        Effect::RestoreStrength => {
            vitals::restore_strength(world);
            world.feel(Sensation::Warmth);
        }
        Effect::RaiseLevel => {
            world.feel(Sensation::Insight);
            vitals::raise_level(world);
        }

        Effect::EnchantArmor(glow) => enchantment::enchant_armor(world, glow),
        Effect::ProtectArmor => enchantment::protect_armor(world),
        Effect::EnchantWeapon { anything, to_hit_percent } => {
            enchantment::enchant_weapon(world, anything, to_hit_percent);
        }
        Effect::RemoveCurse => enchantment::remove_curses(world),
        Effect::Identify { classes, also, optional } => {
            questions::offer_identify(world, item, classes, also, optional);
        }
        Effect::Genocide { reported } => {
            world.feel(Sensation::GenocideOffered);
            world.hero.pending =
                Some(Pending { question: Question::Genocide, reported, scroll: None });
        }

        Effect::MapLevel { traps } => detection::map_level(world, traps),
        Effect::CreateMonster { on_wards } => surroundings::create_monster(world, on_wards),
        Effect::Aggravate => notice::rouse_all(world),
        Effect::Light => surroundings::light(world),
        Effect::DrainLife { blunt } => surroundings::drain_life(world, blunt),

        Effect::Bolt(element) => {
            let aim = aimed(world);
            combat::fire_bolt(world, CreatureId::HERO, aim, element);
        }
        Effect::MagicMissile { borrows_weapon } => {
            let aim = aimed(world);
            zaps::magic_missile(world, aim, borrows_weapon);
        }
        Effect::Strike { usual, mighty } => {
            let aim = aimed(world);
            zaps::strike(world, aim, item, usual, mighty);
        }
    }
    false
}
