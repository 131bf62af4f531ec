//! What each [`Effect`] does.

mod acquiring;
mod alteration;
mod arts;
mod body;
mod conditions;
mod enchantment;
mod gear;
mod ground;
mod pools;
mod questions;
mod surroundings;
mod zaps;

pub use acquiring::{grant_wish, receive, stow};
pub use alteration::{accepts, alter};
pub use arts::{Mastery, mastery, recover_energy};
pub use conditions::tick_conditions;
pub use gear::{illuminate, work_gear, work_rings};
pub use pools::dip;
pub use questions::{answer, exterminate, identify, ordinary_species, powers_on_offer};

use crate::base::Direction;
use crate::protocol::{Alteration, Cause, Event, Question};
use crate::rules::{Condition, Effect, ItemClass, Reveal, Sensation};
use crate::world::{Essence, HERO, Item, Pending, World};
use crate::{combat, notice, sight, travel, vitals};

/// Works an item's effects, and teaches its kind if they give it away. An effect that needs
/// a direction and is given none goes a random way.
pub fn work(world: &mut World, item: &Item, aim: Option<Direction>) {
    work_as(world, item, item.effects(world.rules), aim);
}

/// The same, for one of the other things that an item does.
pub fn work_as(world: &mut World, item: &Item, effects: &[Effect], aim: Option<Direction>) {
    let reveal = world.kind_of(item).reveal;
    let obvious = match reveal {
        Reveal::Always | Reveal::EvenIfSpent => true,
        Reveal::UnlessCursed => !item.cursed,
        Reveal::IfClearHeaded => !world.hero.is(Condition::Hallucinating),
        Reveal::Never | Reveal::IfEvident => false,
    };
    if obvious {
        world.lore.learn(item.kind);
    }
    if invoke(world, effects, Some(item), aim) && reveal == Reveal::IfEvident {
        world.lore.learn(item.kind);
    }
}

/// Works effects, which may come from no item, and tells whether any was evident.
pub fn invoke(
    world: &mut World,
    effects: &[Effect],
    item: Option<&Item>,
    aim: Option<Direction>,
) -> bool {
    let mut evident = false;
    for &effect in effects {
        evident |= !world.is_over() && apply(world, effect, item, aim);
    }
    evident
}

/// Tells the hero what has happened to the pack item with this letter.
pub fn report(world: &mut World, letter: char, what: Alteration) {
    let seen = world.hero.body.pack.get(letter).map(|item| world.describe(item));
    world.events.extend(seen.map(|seen| Event::ItemAltered(seen, what)));
}

fn ask(world: &mut World, question: Question, source: Option<&Item>) {
    let source = source.map(|item| item.serial);
    world.hero.pending = Some(Pending { source, ..Pending::asking(question) });
}

/// Tells whether the effect was evident, for those that can be.
fn apply(world: &mut World, effect: Effect, item: Option<&Item>, aim: Option<Direction>) -> bool {
    let aimed = |world: &mut World| aim.unwrap_or_else(|| world.rng.direction());
    match effect {
        Effect::SenseMonsters { rounds, remarks_if_all_seen } => {
            return sight::sense_monsters(world, rounds, remarks_if_all_seen);
        }
        Effect::Detect(sought) => return sight::detect(world, sought),
        Effect::SenseClutter => {
            return world.level.items().iter().any(|(_, item)| item.class() != ItemClass::Gold);
        }
        Effect::HoldMonsters { sleepers, reported } => {
            return surroundings::hold_monsters(world, sleepers, reported);
        }
        Effect::Teleport => return travel::teleport_hero(world),
        Effect::Cure(condition) => return conditions::cure(world, condition),
        Effect::Impose(condition, rounds, times) => {
            return conditions::impose(world, condition, rounds, times);
        }
        Effect::ShiftAttribute(attribute, points) => {
            return body::shift_attribute(world, attribute, item, points);
        }
        Effect::Light => return ground::light(world),
        Effect::LightLevel => return ground::light_level(world),
        Effect::Darken => return ground::darken(world),
        Effect::FindTraps => return sight::find_traps(world),
        Effect::Alter(purpose, potency) => return alteration::offer(world, purpose, potency, item),
        Effect::UnlessSaved(save, effects) => {
            return !vitals::saves(world, HERO, save, 0) && invoke(world, effects, item, aim);
        }
        Effect::UnlessGranted(boon, effects) => {
            return !world.hero.has(boon) && invoke(world, effects, item, aim);
        }
        Effect::OneOf(effects) => {
            return world.rng.pick(effects).is_some_and(|effect| apply(world, effect, item, aim));
        }
        Effect::Ray(zaps) => {
            let aim = aimed(world);
            return zaps::ray(world, aim, zaps);
        }

        Effect::Feel(sensation) => world.feel(sensation),
        Effect::Inflict(condition, rounds, again) => {
            conditions::inflict(world, condition, rounds, again);
        }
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
            world.hero.pending = Some(Pending { reported, ..Pending::asking(Question::Genocide) });
        }

        Effect::MapLevel { traps } => sight::map_level(world, traps),
        Effect::CreateMonster { on_wards } => surroundings::create_monster(world, on_wards),
        Effect::Aggravate => notice::rouse_all(world),
        Effect::DrainLife { blunt } => surroundings::drain_life(world, blunt),

        Effect::Bolt(element) => {
            let aim = aimed(world);
            combat::fire_bolt(world, HERO, aim, element);
        }
        Effect::MagicMissile(missile) => {
            let aim = aimed(world);
            zaps::magic_missile(world, aim, missile, item);
        }
        Effect::Strike { usual, mighty } => {
            let aim = aimed(world);
            zaps::strike(world, aim, item, usual, mighty);
        }
        Effect::Smite(wand, staff) => {
            let aim = aimed(world);
            zaps::smite(world, aim, item.map_or(wand, |item| world.by_form(item, wand, staff)));
        }
        Effect::AnyStick(names) => zaps::any_stick(world, names, aim),
        Effect::Around(reach, zaps) => zaps::around(world, reach, zaps),
        Effect::Conjure => surroundings::conjure(world),
        Effect::Explode => surroundings::explode(world),
        Effect::Charm { most, penalty } => surroundings::charm(world, most, penalty),
        Effect::Leech => surroundings::leech(world),

        Effect::Sustain(condition) => _ = vitals::impose(world, condition, None),
        Effect::Relinquish(condition) => conditions::relinquish(world, condition),
        Effect::Quicken { rounds, faint_below, after_slowness } => {
            conditions::quicken(world, rounds, faint_below, after_slowness);
        }
        Effect::Skill(levels, times) => conditions::skill(world, levels, times),
        Effect::Infest => conditions::infest(world),

        Effect::HealByClass(divisor) => body::heal_by_class(world, divisor),
        Effect::Mend(die) => body::mend(world, die),
        Effect::HurtByClass => body::hurt_by_class(world),
        Effect::Envenom => body::envenom(world),
        Effect::HalveLife => body::halve_life(world),
        Effect::Maim(damage) => body::maim(world, damage),
        Effect::Bleed => world.hurt_hero(1, Cause::Artifact),
        Effect::EatGold => gear::eat_gold(world),
        Effect::Strangle(damage) => world.hurt_hero(damage, Cause::Strangulation),
        Effect::Choke => world.kill_hero(Cause::ChokingDust),
        Effect::Sacrifice(attribute) => body::sacrifice(world, attribute),
        Effect::RestoreAttributes(points) => body::restore_attributes(world, points),
        Effect::LoseLevel => vitals::lose_level(world, Cause::CursedPotion),
        Effect::GrowExperience(parts) => {
            vitals::gain_experience(world, world.hero.body.experience / parts);
        }
        Effect::Toughen => body::toughen(world),
        Effect::Harden => world.hero.body.armor_class -= 1,
        Effect::Refresh(points) => arts::refresh(world, points),
        Effect::Famish(left) => body::famish(world, left),
        Effect::Retrain => {
            if let Some(Essence::Class(class)) = item.and_then(|item| item.essence) {
                vitals::change_class(world, class);
            }
        }

        Effect::IdentifyPack => alteration::identify_pack(world),
        Effect::UncursePack => alteration::uncurse_pack(world),
        Effect::CursePack => alteration::curse_pack(world),
        Effect::Wish => ask(world, Question::Wish, None),
        Effect::Exterminate => ask(world, Question::Species, None),
        Effect::Choose(..) => ask(world, Question::Power, item),
        Effect::Open(class, _) => ask(world, Question::Container(class), item),
        Effect::Write(name) => acquiring::write(world, name),
        Effect::Coat => alteration::coat(world),
        Effect::Fumble(chance) => gear::fumble(world, chance),
        Effect::Pour => item.into_iter().for_each(|jug| gear::pour(world, jug)),
        Effect::StartDelay => item.into_iter().for_each(|item| gear::start_delay(world, item)),
        Effect::Accrue(rounds, most) => {
            item.into_iter().for_each(|item| gear::accrue(world, item, rounds, most));
        }
        Effect::Seize(slot) => {
            item.into_iter().for_each(|item| acquiring::seize(world, item, slot))
        }

        Effect::ChartLevel => sight::chart_level(world),
        Effect::OpenDoors => ground::open_doors(world),
        Effect::Entomb => ground::entomb(world),
        Effect::Rise(levels) => ground::rise(world, levels),
        Effect::DropBoulders => travel::drop_boulders(world),
        Effect::Plunge => ground::plunge(world),
    }
    false
}
