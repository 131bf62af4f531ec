//! Takes each effect to its rule.

use super::checks::{aim, holds};
use super::{
    acquiring, alteration, attacks, body, conditions, enchantment, gear, ground, hit_points,
    on_monsters, questions, schools, summoning, theft,
};
use crate::combat::{self, Stop};
use crate::prelude::*;
use crate::{awareness, movement, sight, vitals};

/// Effects that set each other off without end, such as a gaze that lights its room, stop here.
const MOST_NESTING: u8 = 12;

impl ApplyEffects for World {
    fn apply(&mut self, effects: &[Effect], cast: &mut Cast) -> bool {
        let mut evident = false;
        self.nesting += 1;
        for effect in effects {
            if self.nesting > MOST_NESTING
                || self.is_over()
                || !self.is_present(cast.source)
                || !self.is_present(cast.target)
            {
                break;
            }
            let Some(shown) = apply(self, effect, cast) else { break };
            evident |= shown;
        }
        self.nesting -= 1;
        evident
    }
}

/// Tells whether the effect was evident; none if it ends its list.
fn apply(world: &mut World, effect: &Effect, cast: &mut Cast) -> Option<bool> {
    let Cast { source, target, item, .. } = *cast;
    let mut evident = false;
    match *effect {
        Effect::Only(check) => return holds(world, cast, check).then_some(false),
        Effect::Unless(check) => return (!holds(world, cast, check)).then_some(false),
        Effect::If { check, then, otherwise } => {
            let effects = if holds(world, cast, check) { then } else { otherwise };
            evident = world.apply(effects, cast);
        }
        Effect::OneOf(effects) => {
            let chosen = world.rng.pick(effects)?;
            return apply(world, &chosen, cast);
        }
        Effect::On(targets, effects) => evident = apply_on(world, targets, effects, cast),
        Effect::AnyStick(names) => any_stick(world, names, cast),
        Effect::Feel(sensation) => world.feel(sensation),
        Effect::Announce(words) => sight::announce(world, source, MonsterAction::Uses(words)),
        Effect::Spend => world[source].lose_power(cast.power?),
        Effect::Tire(kept) => {
            let tactics = &mut world[source].tactics;
            let urge = match item?.class() {
                ItemClass::Artifact => &mut tactics.invoking,
                _ => &mut tactics.zapping,
            };
            *urge = *urge * kept.times / kept.out_of;
        }

        Effect::Harm(damage) => hit_points::damage(world, cast, damage),
        Effect::Heal { amount, max_gain } => hit_points::heal(world, cast, amount, max_gain),
        Effect::ChangeMaxHp(points) => hit_points::change_max(world, cast, points),
        Effect::Slay => hit_points::slay(world, cast),
        Effect::Petrify => conditions::petrify(world, target),
        Effect::Apply { condition, rounds, stacking, told } if target == HERO => {
            evident = conditions::apply(world, source, condition, rounds, stacking, told);
        }
        Effect::Apply { condition, .. } => conditions::apply_to_monster(world, cast, condition),
        Effect::Cure(condition) if target == HERO => evident = conditions::cure(world, condition),
        Effect::Cure(condition) => evident = world[target].conditions.end(condition),
        Effect::Paralyze { turns, cause } => conditions::paralyze(world, cast, turns, cause),
        Effect::Disrupt if target == HERO => combat::disrupt(world),
        Effect::Disrupt => on_monsters::delay(world, target),
        Effect::ChangeAttribute { attribute, points, lasting } => {
            evident = body::change_attribute(world, cast, attribute, points, lasting);
        }
        Effect::LoseLevels { levels, cause } => body::lose_levels(world, cast, levels, cause),
        Effect::Harden => world[target].armor_class -= 1,
        Effect::Teleport if target == HERO => evident = movement::teleport_hero(world),
        Effect::Teleport => on_monsters::teleport(world, target)?,
        Effect::CreateMonster(appears) => summoning::create_monster(world, appears),
        Effect::Summon { species, count } => summoning::summon(world, cast, species, count),
        Effect::Shoot(bolt) => attacks::bolt(world, cast, bolt),
        Effect::Breathe(bolts) => attacks::breathe(world, cast, bolts),
        Effect::MagicMissile { damage, to_hit, borrows_weapon } => {
            attacks::magic_missile(world, cast, damage, to_hit, borrows_weapon);
        }
        Effect::Blast { damage, reach } => attacks::blast(world, source, damage, reach),
        Effect::StealItem { bundles } => theft::steal_item(world, source, target, bundles),
        Effect::Fumble(chance) if target == HERO => gear::fumble(world, chance),
        Effect::Fumble(chance) => on_monsters::fumble(world, target, chance),

        Effect::Swell if target != HERO => hit_points::swell(world, target),
        Effect::Release if target != HERO => on_monsters::release(world, target),
        Effect::Fetch if target != HERO => on_monsters::fetch(world, cast)?,
        Effect::Wake if target != HERO => awareness::wake(world, target),
        Effect::Rouse if target != HERO => awareness::rouse(world, target),
        Effect::Cancel if target != HERO => on_monsters::cancel(world, target),
        Effect::Multiply if target != HERO => summoning::multiply(world, target),
        Effect::Polymorph { keeps_loot, evident_unseen } if target != HERO => {
            evident = on_monsters::polymorph(world, cast, keeps_loot, evident_unseen)?;
        }
        Effect::Swell | Effect::Release | Effect::Fetch | Effect::Wake => {}
        Effect::Rouse | Effect::Cancel | Effect::Multiply | Effect::Polymorph { .. } => {}

        // The rest work only on the hero.
        _ if target != HERO => {}
        Effect::Tell(words) => {
            let power =
                cast.power.zip(world.species_of(source)).map(|(place, it)| it.powers[place].name);
            let touch = Touch::Suffered { power, words };
            world.tell(Event::Touched { by: sight::name_of(world, source), touch });
        }
        Effect::Hasten(haste) => conditions::haste(world, haste),
        Effect::Grip => conditions::grip(world, source),
        Effect::Sap { points, rounds, cumulative } => body::sap(world, points, rounds, cumulative),
        Effect::RestoreStrength => vitals::restore_strength(world),
        Effect::RestoreAttributes { points } => body::restore_attributes(world, points),
        Effect::GainLevel => vitals::raise_level(world),
        Effect::SuspendLevel => vitals::suspend_level(world, combat::cause_of(world, source)),
        Effect::LendLevels { levels, rounds, factor } => {
            conditions::lend_levels(world, levels, rounds, factor)
        }
        Effect::GrowExperience { parts } => {
            vitals::gain_experience(world, world.hero.body.experience / parts)
        }
        Effect::Retrain => {
            if let Some(ItemPayload::Class(class)) = item?.payload {
                vitals::change_class(world, class);
            }
        }
        Effect::Refresh { points } => schools::refresh(world, points),
        Effect::Famish { food } => body::famish(world, food),
        Effect::HoldMonsters { reach, sleepers, reported } => {
            evident = on_monsters::hold(world, reach, sleepers, reported)
        }
        Effect::Charm { most, penalty } => on_monsters::charm(world, most, penalty),
        Effect::Strike { damage, plus, to_hit } => {
            attacks::strike(world, cast, damage, plus, to_hit)
        }
        Effect::DrainLife(drain) => attacks::drain_life(world, drain),
        Effect::Corrode(material) => enchantment::corrode(world, source, material),
        Effect::StealGold { piles, flees } => theft::steal_gold(world, source, piles, flees),
        Effect::BurnScrolls(chance) => enchantment::burn_scrolls(world, chance),
        Effect::EatGold => gear::eat_gold(world),

        Effect::EnchantArmor(glow) => enchantment::enchant_armor(world, glow),
        Effect::ProtectArmor => enchantment::protect_armor(world),
        Effect::EnchantWeapon { anything, to_hit } => {
            enchantment::enchant_weapon(world, anything, to_hit)
        }
        Effect::RemoveCurse { whole_pack } => enchantment::remove_curses(world, whole_pack),
        Effect::CursePack => enchantment::curse_pack(world),
        Effect::Coat => enchantment::coat(world),
        Effect::IdentifyPack => alteration::identify_pack(world),
        Effect::Identify { classes, also, optional } => {
            questions::offer_identify(world, item, classes, also, optional)
        }
        Effect::Alter { purpose, potency } => {
            evident = alteration::offer(world, purpose, potency, item)
        }
        Effect::Genocide { by_name, reported } => {
            ask(world, Pending::Genocide { by_name, reported })
        }
        Effect::Wish => ask(world, Pending::Wish),
        Effect::Choose { .. } => ask(world, Pending::Spell { artifact: item?.serial }),
        Effect::Open { class, .. } => {
            ask(world, Pending::Container { class, serial: item?.serial })
        }
        Effect::Write(name) => acquiring::write(world, name),
        Effect::Pour => gear::pour(world, item?),
        Effect::StartDelay => gear::start_delay(world, item?),
        Effect::Recharge { every, most } => gear::recharge(world, item?, every, most),
        Effect::Seize(slot) => acquiring::seize(world, item?, slot),

        Effect::Detect(sought) => evident = sight::detect(world, sought),
        Effect::SenseMonsters { rounds, remarks_if_all_seen } => {
            evident = sight::sense_monsters(world, rounds, remarks_if_all_seen)
        }
        Effect::SenseClutter => {
            evident = world.level.items().iter().any(|(_, item)| item.class() != ItemClass::Gold)
        }
        Effect::Map { secrets, traps } => sight::map_level(world, secrets, traps),
        Effect::FindTraps => evident = sight::find_traps(world),
        Effect::FindDoors => ground::find_doors(world),
        Effect::Light { whole_level } => evident = ground::light(world, whole_level),
        Effect::Darken => evident = ground::darken(world),
        Effect::Entomb => ground::entomb(world),
        Effect::DropBoulders => movement::drop_boulders(world),
        Effect::Rise { levels } => ground::rise(world, levels),
        Effect::Plunge => ground::plunge(world),
    }
    Some(evident)
}

fn ask(world: &mut World, pending: Pending) {
    world.hero.pending = Some(pending);
}

fn apply_on(world: &mut World, targets: Targets, effects: &[Effect], cast: &mut Cast) -> bool {
    let source = cast.source;
    let from = world[cast.source].at;
    let ids = match targets {
        Targets::Source => vec![source],
        Targets::Ray => {
            let aim = aim(world, cast);
            let mut met = Vec::from_iter(combat::trace(world, from, aim, Stop::PastDoors).1);
            if source == HERO && world.rules.combat.rays_provoke {
                met.retain(|&id| combat::provoke(world, id));
            }
            met
        }
        Targets::Near(reach) => {
            world.level.monsters_where(|it| it.id != source && it.at.steps_to(from) <= reach)
        }
        Targets::Level => world.level.monsters_where(|_| true),
    };
    let mut evident = false;
    for target in ids {
        evident |= world.apply(effects, &mut Cast { target, blow_damage: None, ..*cast });
    }
    evident
}

/// One that can be cursed is so a little more often than when it is found.
fn any_stick(world: &mut World, names: &[&str], cast: &Cast) {
    let name = world.rng.pick(names).unwrap_or_default();
    let Some(kind) = world.rules.items.named(ItemClass::Stick, name) else { return };
    let odds = world.rules.kind(kind).quality.cursed_odds;
    let stick = Item { cursed: odds > 0 && world.rng.percent(odds + 1), ..Item::new(kind, 0) };
    world.apply(stick.effects(world.rules), &mut Cast { item: Some(&stick), ..*cast });
}
