//! Magic that works on the hero's room and neighbours.

use arrayvec::ArrayVec;

use crate::base::{Direction, Pos, Rect};
use crate::generate::{Birth, Maker};
use crate::protocol::{Alteration, Cause, Event, Refusal};
use crate::rules::{Ability, Attribute, Condition, Element, ItemClass, Save, Sensation, Talent};
use crate::world::{Creature, HERO, Level, World};
use crate::{combat, notice, sight, vitals};

const BURNT_PERCENT: i32 = 90;

/// Tells whether any was held.
pub fn hold_monsters(world: &mut World, sleepers: bool, reported: bool) -> bool {
    let here = world.hero_at();
    let near = |m: &Creature| m.at.steps_to(here) <= 2 && !m.is_friendly();
    let held = world.level.monsters_where(|m| near(m) && (m.awake || sleepers));
    for &id in &held {
        world[id].hold();
    }
    if reported && held.is_empty() {
        world.feel(Sensation::Loss);
    } else if reported {
        world.memory.seen_awake.retain(|id| !held.contains(id));
        world.tell(Event::MonstersHeld(held.len() as i32));
    }
    !held.is_empty()
}

pub fn create_monster(world: &mut World, on_wards: bool) {
    let firm = |at| world.suits(at, Level::VACANT) && !world.level[at].is_gap();
    let free = |&at: &Pos| firm(at) && (on_wards || !world.is_warded(at));
    let cells: ArrayVec<Pos, 8> = world.hero_at().neighbours().filter(free).collect();
    let Some(at) = world.rng.pick(&cells) else { return world.feel(Sensation::FarCry) };
    let depth = world.danger();
    let mut maker = Maker::of(world);
    if let Some(species) = maker.draw_species(depth, Birth::Conjured) {
        let monster = maker.monster(species, depth, at, Birth::Conjured);
        notice::admit(world, monster);
    }
}

pub fn drain_life(world: &mut World, blunt: bool) {
    let (level, here) = (&world.level, world.hero_at());
    let lines =
        level.place.has_line_of_sight().then(|| sight::in_line(level, here, sight::ROOMS_REACH));
    let victims = level.monsters_where(|monster| {
        if let Some(lines) = &lines {
            lines.contains(monster.at)
        } else if blunt {
            in_blunt_reach(level, here, monster.at)
        } else {
            in_reach(level, here, monster.at)
        }
    });
    if victims.is_empty() {
        return world.feel(Sensation::Tingle);
    }
    let before = world.hero.body.hp;
    world.hero.body.hp = (before / 2).max(1);
    let share = if blunt { before } else { world.hero.body.hp } / victims.len() as i32;
    for id in victims {
        let seen = sight::is_visible(world, &world[id]);
        if combat::wound(world, id, share, seen) && !blunt {
            notice::rouse(world, id);
        }
    }
}

/// One area, where a doorway counts as part of its corridors as well.
fn in_reach(level: &Level, here: Pos, there: Pos) -> bool {
    let (own, other) = (level[here].area, level[there].area);
    own == other
        || level.network_beyond(here) == Some(other)
        || level.network_beyond(there) == Some(own)
}

fn in_blunt_reach(level: &Level, here: Pos, there: Pos) -> bool {
    level.room_at(here).map_or(here.touches(there), |room| {
        Rect { max: room.bounds.max.step(Direction::SouthEast), ..room.bounds }.contains(there)
    })
}

pub fn conjure(world: &mut World) {
    let danger = world.danger();
    let species = Maker::of(world).draw_species(danger, Birth::Conjured);
    if species.and_then(|species| combat::conjure(world, species, world.hero_at())).is_none() {
        world.feel(Sensation::FarCry);
    }
}

pub fn explode(world: &mut World) {
    if combat::resists(world, HERO, Element::Fire) {
        return world.feel(Sensation::NothingHappens);
    }
    world.feel(Sensation::RunesExplode);
    let damage = combat::blast_damage(world, HERO);
    world.hurt_hero(damage, Cause::Scroll);
    if world.is_over() {
        return;
    }
    combat::blast(world, world.hero_at());
    // From the end, since letters shift.
    let scrolls = world.hero.body.pack.items().iter().filter(|i| i.class() == ItemClass::Scroll);
    for letter in scrolls.rev().filter_map(|scroll| scroll.letter).collect::<Vec<_>>() {
        if world.rng.percent(BURNT_PERCENT)
            && let Some(ash) = world.hero.body.pack.take(world.rules, letter, 1)
        {
            let seen = world.lore.describe(world.rules, &ash);
            world.tell(Event::ItemAltered(seen, Alteration::Burnt));
        }
    }
}

pub fn charm(world: &mut World, most: i32, penalty: i32) {
    let here = world.hero_at();
    let mut untried = world.level.monsters_where(|monster| {
        monster.at.touches(here)
            && monster.abilities.is_disjoint(Ability::Unique | Ability::Undead)
            && !monster.is(Condition::Charmed)
    });
    let allure = (world.score(HERO, Attribute::Charisma) - 13) / 3 + penalty;
    let (mut running, mut charmed) = (0, 0);
    while charmed < most && !untried.is_empty() {
        let id = untried.swap_remove(world.rng.index(untried.len()));
        let kindred = world.has_talent(HERO, Talent::Conduct) && !world[id].has(Ability::Mean);
        running += allure + 3 * i32::from(kindred);
        if !vitals::saves(world, id, Save::Magic, -running) {
            combat::charm(world, id);
            super::zaps::show(world, id, Condition::Charmed);
            charmed += 1;
        }
    }
    if charmed == 0 {
        world.feel(Sensation::Loss);
    }
}

pub fn leech(world: &mut World) {
    let (here, life) = (world.hero_at(), world.hero.body.hp);
    if life < 2 {
        return world.tell(Event::Refused(Refusal::TooWeak));
    }
    let victims = world.level.monsters_where(|monster| monster.at.touches(here));
    if victims.is_empty() {
        return world.feel(Sensation::Tingle);
    }
    world.hero.body.hp /= 2;
    let share = life / victims.len() as i32;
    for id in victims {
        if world.level.monster(id).is_some() && combat::provoke(world, id) {
            let resists = super::zaps::unique_saves(world, id, Save::Magic);
            combat::wound(world, id, if resists { share / 2 } else { share }, true);
        }
    }
}
