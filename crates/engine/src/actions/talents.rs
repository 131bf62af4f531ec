//! Counting gold, sensing it, and setting traps.

use super::outcome::{Cost, Outcome, ignored, later, paces, require_talent, take_time};
use crate::base::Rect;
use crate::protocol::{Event, Question, Refusal, Task};
use crate::rules::{Attribute, Fixture, Place, Sensation, Sought, Talent, Terrain, TrapKind};
use crate::sight;
use crate::world::{Deed, HERO, Pending, World};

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

pub fn count_gold(world: &mut World) -> Outcome {
    take_time(world, Task::CountGold, (world.hero.gold / 300 + 1).min(10_000))?;
    world.tell(Event::Counted(world.hero.gold));
    Ok(Cost::Turn)
}

pub fn sense_gold(world: &mut World) -> Outcome {
    require_talent(world, Talent::SensesGold)?;
    take_time(world, Task::SenseGold, 1)?;
    sight::detect(world, Sought::Gold);
    Ok(Cost::Turn)
}

pub fn buildable_traps(world: &World) -> &'static [(Fixture, i32)] {
    if !world.wizardry.active {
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
    let (here, cell) = (world.hero_at(), world.level[world.hero_at()]);
    matches!(cell.terrain, Terrain::Floor | Terrain::Corridor | Terrain::Rock)
        && cell.fixture.is_none()
        && world.level.item_at(here).is_none()
}

/// Success is rolled first, and only then is he asked which trap.
pub fn set_trap(world: &mut World) -> Outcome {
    if !world.wizardry.active || world.class().is_none() {
        require_talent(world, Talent::SetsTraps)?;
    }
    if !is_bare_ground(world) {
        return Err(Refusal::NoRoom.into());
    }
    let level = &mut world.level;
    level.dealings.trap_tries += 1;
    let traps = Rect::MAP.cells().filter(|&at| matches!(level[at].fixture, Some(Fixture::Trap(_))));
    let hopeless = level.place == Place::Post
        || traps.count() as i32 >= world.rules.levels.traps.most
        || level.dealings.trap_tries > TRIES_A_LEVEL;
    let knack = if world.has_talent(HERO, Talent::NimbleFingers) { 30 } else { 20 };
    let skill = world.score(HERO, Attribute::Dexterity) + world.hero.body.level / 2 + knack;
    if hopeless || !(world.rng.below(80) < skill || world.wizardry.active) {
        world.feel(Sensation::TrapBotched);
        return Ok(Cost::Segments(paces(world, 5)));
    }
    world.hero.pending = Some(Pending::TrapKind);
    Ok(Cost::Nothing)
}

pub fn choose_trap(world: &mut World, number: Option<char>) -> Outcome {
    let Some(number) = number else {
        world.hero.pending = None;
        return Ok(Cost::Nothing);
    };
    let mut menu = ('1'..='9').zip(buildable_traps(world));
    let (_, &(fixture, time)) =
        menu.find(|&(key, _)| key == number).ok_or(ignored(Refusal::BadAnswer))?;
    let leads_down = matches!(fixture, Fixture::Trap(TrapKind::Trapdoor | TrapKind::MazeEntrance));
    if leads_down && world.level.depth >= world.bottom() {
        return Err(ignored(Refusal::AtBottom));
    }
    world.hero.pending = None;
    Ok(later(Task::SetTrap, Deed::Build(fixture), paces(world, time)))
}

/// The trap stays hidden until it is sprung, and searching does not find it.
pub fn build_trap(world: &mut World, fixture: Fixture) -> Cost {
    let here = world.hero_at();
    if is_bare_ground(world) {
        let hidden = !matches!(fixture, Fixture::Trap(TrapKind::Pool) | Fixture::PostEntrance);
        (world.level[here].fixture, world.level[here].secret) = (Some(fixture), hidden);
        world.level.dealings.own_traps.push(here);
        sight::refresh(world, here);
        world.tell(Event::Built(fixture));
    }
    Cost::Turn
}
