//! Carrying out what a monster does from afar.

use crate::base::{Dice, Direction};
use crate::combat::{self, Blow, Shot, Stop};
use crate::protocol::{Antic, Event};
use crate::rules::{
    Ability, Boon, Condition, Effect, Element, ItemClass, Missile, RelicPower, Save, Sensation,
    Slumber, Zap,
};
use crate::world::{CreatureId, HERO, Item, Plan, Target, World};
use crate::{sight, vitals};

/// Each breath with its element, in the order in which they are used.
pub const BREATHS: [(Ability, Option<Element>); 11] = [
    (Ability::BreathesRandom, None),
    (Ability::BreathesAcid, Some(Element::Acid)),
    (Ability::BreathesFire, Some(Element::Fire)),
    (Ability::BreathesLightning, Some(Element::Lightning)),
    (Ability::BreathesChlorine, Some(Element::Chlorine)),
    (Ability::BreathesIce, Some(Element::Cold)),
    (Ability::BreathesNerveGas, Some(Element::NerveGas)),
    (Ability::BreathesSleepGas, Some(Element::SleepGas)),
    (Ability::BreathesSlowGas, Some(Element::SlowGas)),
    (Ability::BreathesConfusionGas, Some(Element::ConfusionGas)),
    (Ability::BreathesFearGas, Some(Element::FearGas)),
];

pub fn unleash(world: &mut World, id: CreatureId, plan: Plan) {
    world[id].abilities.remove(Ability::Lurks);
    if world[id].target == Target::HERO {
        combat::assail(world, id);
    }
    match plan {
        Plan::Summon => summon(world, id),
        Plan::CastSlow if spends(world, id, Ability::CastsSlow) => vitals::slow(world, HERO),
        Plan::CastMissile(way) if spends(world, id, Ability::CastsMissile) => {
            cast_missile(world, id, way)
        }
        Plan::Blast if spends(world, id, Ability::SonicBlast) => {
            let damage = if vitals::saves(world, HERO, Save::Breath, -3) { 75 } else { 150 };
            combat::disrupt(world);
            combat::harm(world, HERO, damage, id);
        }
        Plan::Breathe(ability, way) if world[id].abilities.remove(ability) => {
            breathe(world, id, ability, way)
        }
        Plan::Shoot(serial, way) => combat::shoot(world, id, way, Shot::Item(serial)),
        Plan::Zap(serial, way) => zap(world, id, serial, way),
        Plan::Invoke(way) => invoke(world, id, way),
        _ => {}
    }
}

/// Uses up a power that works once, if it has not been cancelled meanwhile.
fn spends(world: &mut World, id: CreatureId, ability: Ability) -> bool {
    let had = world[id].abilities.remove(ability);
    if had {
        sight::announce(world, id, Antic::Uses(ability));
    }
    had
}

fn cast_missile(world: &mut World, id: CreatureId, way: Direction) {
    let dice = Dice::new(world[id].level.min(255) as u8, 4);
    combat::shoot(world, id, way, Shot::Spell(Blow::sure(dice, 1)));
}

fn breathe(world: &mut World, id: CreatureId, ability: Ability, way: Direction) {
    let own = BREATHS.iter().find(|breath| breath.0 == ability).and_then(|breath| breath.1);
    let Some(element) = own.or_else(|| world.rng.pick(&BREATHS[1..])?.1) else { return };
    if own.is_none() {
        world[id].abilities.insert(immunity_to(element));
    }
    sight::show(world, id, Antic::Breathes(element));
    combat::breathe(world, id, way, element);
}

fn immunity_to(element: Element) -> Ability {
    match element {
        Element::Fire => Ability::Fireproof,
        Element::Cold => Ability::Coldproof,
        Element::Lightning => Ability::Shockproof,
        Element::Acid => Ability::Acidproof,
        Element::Chlorine => Ability::Chlorineproof,
        Element::NerveGas => Ability::Unparalysable,
        Element::SleepGas => Ability::Sleepless,
        Element::SlowGas => Ability::Unslowable,
        Element::ConfusionGas => Ability::Unconfusable,
        Element::FearGas => Ability::Fearless,
    }
}

fn summon(world: &mut World, id: CreatureId) {
    let (at, own_kind) = (world[id].at, world[id].species);
    let summons = world
        .species_of(id)
        .and_then(|species| species.summons)
        .filter(|_| world[id].has(Ability::Summons));
    let Some((called, count)) =
        summons.and_then(|(name, count)| Some((world.rules.monsters.named(name)?, count)))
    else {
        return;
    };
    if !sight::in_sight(world, at) {
        return;
    }
    let count = count
        - world.dungeon.summonings.iter().filter(|&&kind| Some(kind) == own_kind).count() as i32;
    let wiped_out = world.dungeon.extinct.contains(&called);
    let unique = world[id].has(Ability::Unique);
    let used_up = if wiped_out { count } else { i32::from(unique) }.clamp(0, count.max(0));
    world.dungeon.summonings.extend((0..used_up).filter_map(|_| own_kind));
    world[id].tactics.summon_less();
    if !unique || used_up >= count {
        world[id].abilities.remove(Ability::Summons);
    }
    if count <= 0 {
        return;
    }
    sight::announce(
        world,
        id,
        if wiped_out { Antic::Dismayed } else { Antic::Uses(Ability::Summons) },
    );
    for _ in (0..count).filter(|_| !wiped_out) {
        _ = combat::conjure(world, called, world.hero_at())
            .or_else(|| combat::conjure(world, called, at));
    }
}

/// What a stick does, if it is of a sort that monsters use.
pub fn wand_effect(world: &World, stick: &Item) -> Option<Effect> {
    world.kind_of(stick).effects.iter().copied().find(|effect| match effect {
        Effect::Bolt(_) | Effect::MagicMissile { .. } => true,
        Effect::Ray(zaps) => zaps.iter().any(is_hostile),
        _ => false,
    })
}

fn is_hostile(zap: &Zap) -> bool {
    matches!(zap, Zap::Slow | Zap::Confuse | Zap::Paralyze | Zap::Degenerate | Zap::Frighten)
}

fn reaches_hero(world: &World, id: CreatureId, way: Direction) -> bool {
    combat::trace_from(world, world[id].at, way, Stop::PastDoors).1 == Some(HERO)
}

fn zap(world: &mut World, id: CreatureId, serial: u32, way: Direction) {
    let mut sticks = world[id].pack.items_mut().iter_mut();
    let Some(stick) = sticks.find(|stick| stick.serial == serial && stick.charges > 0) else {
        return;
    };
    stick.charges -= 1;
    let stick = stick.clone();
    sight::announce(world, id, Antic::Zaps);
    world[id].tactics.zapping /= 2;
    match wand_effect(world, &stick) {
        Some(Effect::Bolt(element)) => combat::fire_bolt(world, id, way, element),
        Some(Effect::Ray(zaps)) if reaches_hero(world, id, way) => {
            zaps.iter().filter(|zap| is_hostile(zap)).for_each(|&zap| zap_hero(world, id, zap));
        }
        Some(Effect::Ray(_)) => world[id].tactics.zapping -= world[id].tactics.zapping / 4,
        // A monster gets no more out of a staff than out of a wand.
        Some(Effect::MagicMissile(Missile::ByForm(wand, _))) => {
            combat::shoot(world, id, way, Shot::Spell(Blow::sure(wand, 1)));
        }
        _ => {}
    }
}

fn zap_hero(world: &mut World, id: CreatureId, zap: Zap) {
    if zap != Zap::Slow && vitals::saves(world, HERO, Save::Wand, 0) {
        world[id].tactics.zapping /= 2;
        return;
    }
    match zap {
        Zap::Slow => vitals::slow(world, HERO),
        Zap::Confuse if world.hero.is(Condition::ClearHeaded) => {}
        Zap::Confuse => {
            vitals::confuse(world, HERO, 0);
            combat::disrupt(world);
        }
        Zap::Paralyze => paralyse_hero(world, 22),
        Zap::Degenerate => {
            world.feel(Sensation::Withered);
            combat::harm(world, HERO, world.hero.body.hp - world.hero.body.hp / 2, id);
        }
        _ => vitals::frighten(world, id),
    }
}

fn paralyse_hero(world: &mut World, paces: i32) {
    vitals::disable(world, HERO, paces);
    world.tell(Event::Helpless(Slumber::Paralysis));
}

fn invoke(world: &mut World, id: CreatureId, way: Option<Direction>) {
    let Some(power) = world[id].pack.items().iter().find_map(|item| world.relic(item)?.power)
    else {
        return;
    };
    let within_earshot = world[id].at.squared_distance(world.hero_at()) < 25;
    sight::announce(world, id, Antic::Invokes(power));
    let succumbs =
        |world: &mut World| within_earshot && !vitals::saves(world, HERO, Save::Magic, -4);
    // Each use leaves it less inclined to another, by this fraction.
    let (times, over) = match power {
        RelicPower::Terrify if succumbs(world) && !world.hero.has(Boon::Heroism) => {
            world.hero.take_heart();
            vitals::frighten(world, id);
            (3, 4)
        }
        RelicPower::Lull if succumbs(world) && !world.hero.has(Boon::Alertness) => {
            paralyse_hero(world, 11);
            (2, 3)
        }
        RelicPower::Terrify | RelicPower::Lull => (1, 3),
        RelicPower::Stun => (0, 1),
        RelicPower::Missile => (4, 5),
        RelicPower::Bolt => (1, 2),
    };
    world[id].tactics.invoking = world[id].tactics.invoking * times / over;
    match (power, way) {
        (RelicPower::Stun, Some(way)) => {
            let spent = world[id]
                .pack
                .items_mut()
                .iter_mut()
                .filter(|item| item.class() == ItemClass::Artifact);
            spent.for_each(|artifact| artifact.charges = 0);
            if reaches_hero(world, id, way) {
                paralyse_hero(world, 22);
            }
        }
        (RelicPower::Missile, Some(way)) => cast_missile(world, id, way),
        (RelicPower::Bolt, Some(way)) => {
            let element = [Element::Fire, Element::Cold, Element::Lightning][world.rng.index(3)];
            combat::fire_bolt(world, id, way, element);
        }
        _ => {}
    }
}
