//! Counting gold, sensing it, and setting traps.

use super::outcome::{Cost, Outcome, Preparation, after, at_once, ignored};
use super::outcome::{later, paces, require, require_talent};
use crate::prelude::*;
use crate::sight;

const TRIES_A_LEVEL: i32 = 7;

/// What can be built, and the paces that it takes. The last three are for wizards, where the rules
/// have such things.
const TRAPS: [(Fixture, i32); 9] = [
    (Fixture::Trap(TrapKind::Trapdoor), 20),
    (Fixture::Trap(TrapKind::Bear), 5),
    (Fixture::Trap(TrapKind::SleepingGas), 6),
    (Fixture::Trap(TrapKind::Arrow), 5),
    (Fixture::Trap(TrapKind::Teleport), 8),
    (Fixture::Trap(TrapKind::Dart), 5),
    (Fixture::Trap(TrapKind::Pool), 10),
    (Fixture::Trap(TrapKind::MazeEntrance), 10),
    (Fixture::PostEntrance, 10),
];

pub fn count_gold(world: &World) -> Preparation {
    after(Task::CountGold, (world.hero.gold / 300 + 1).min(10_000), |world| {
        world.tell(Event::Counted(world.hero.gold));
        Ok(Cost::Turn)
    })
}

pub fn sense_gold(world: &World) -> Preparation {
    require_talent(world, Talent::SensesGold)?;
    after(Task::SenseGold, 1, |world| {
        sight::detect(world, Sought::Gold);
        Ok(Cost::Turn)
    })
}

pub fn buildable_traps(world: &World) -> &'static [(Fixture, i32)] {
    if !world.wizard.active {
        return &TRAPS[..6];
    }
    let levels = &world.rules.levels;
    let exists = |&&(fixture, _): &&(Fixture, i32)| match fixture {
        Fixture::Trap(kind) => levels.traps.kinds.contains(&kind),
        _ => levels.posts().is_some(),
    };
    &TRAPS[..6 + TRAPS[6..].iter().take_while(exists).count()]
}

fn is_bare_ground(world: &World) -> bool {
    let here = world.hero_at();
    let cell = world.level.cell(here);
    matches!(cell.terrain, Terrain::Floor | Terrain::Corridor | Terrain::Rock)
        && cell.fixture.is_none()
        && world.level.item_at(here).is_none()
}

pub fn set_trap(world: &World) -> Preparation {
    if !(world.wizard.active && world.rules.wizard.sets_traps) {
        require_talent(world, Talent::SetsTraps)?;
    }
    require(is_bare_ground(world), Refusal::NoRoom)?;
    at_once(attempt_trap)
}

/// Success is rolled first, and only then is he asked which trap.
fn attempt_trap(world: &mut World) -> Outcome {
    let level = &mut world.level;
    level.tallies.trap_tries += 1;
    let traps = Rect::MAP.cells().filter(|&at| level.cell(at).is_trap());
    let hopeless = level.place == Place::Post
        || traps.count() as i32 >= world.rules.levels.traps.most
        || level.tallies.trap_tries > TRIES_A_LEVEL;
    let knack = if world.has_talent(HERO, Talent::NimbleFingers) { 30 } else { 20 };
    let skill = world.score(HERO, Attribute::Dexterity) + world.hero.body.level / 2 + knack;
    if hopeless || !(world.rng.below(80) < skill || world.wizard.active) {
        world.feel(Sensation::TrapBotched);
        return Ok(Cost::Paces(5));
    }
    world.hero.pending = Some(Pending::TrapKind);
    Ok(Cost::Nothing)
}

pub fn choose_trap(world: &World, number: Option<char>) -> Preparation {
    let Some(number) = number else {
        return at_once(|world| {
            world.hero.pending = None;
            Ok(Cost::Nothing)
        });
    };
    let mut menu = ('1'..='9').zip(buildable_traps(world));
    let (_, &(fixture, time)) =
        menu.find(|&(key, _)| key == number).ok_or(ignored(Refusal::BadAnswer))?;
    let leads_down = matches!(fixture, Fixture::Trap(TrapKind::Trapdoor | TrapKind::MazeEntrance));
    if leads_down && world.level.depth >= world.bottom() {
        return Err(ignored(Refusal::AtBottom));
    }
    at_once(move |world| {
        world.hero.pending = None;
        Ok(later(Task::SetTrap, DelayedAction::Build { fixture }, paces(world, time)))
    })
}

/// The trap stays hidden until it is sprung, and searching does not find it.
pub fn build_trap(world: &mut World, fixture: Fixture) -> Cost {
    let here = world.hero_at();
    if is_bare_ground(world) {
        let hidden = !matches!(fixture, Fixture::Trap(TrapKind::Pool) | Fixture::PostEntrance);
        world.level.edit(here).fixture = Some(fixture);
        world.level.edit(here).secret = hidden;
        world.level.tallies.own_traps.push(here);
        sight::refresh(world, here);
        world.tell(Event::Built(fixture));
    }
    Cost::Turn
}
