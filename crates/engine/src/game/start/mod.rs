//! Bringing the hero to his first level, as the rules have it or as a [`Start`] does.

mod drawing;
mod phrases;

mod hero;
mod survey;

pub use drawing::Drawing;
pub use hero::outfit_hero;

use std::collections::BTreeMap;

use crate::generate::{Birth, Spawner};
use crate::movement::{self, Passage};
use crate::prelude::*;
use crate::{awareness, sight};
use phrases::{Thing, in_range};

/// Room for a whole map, however it is indented.
const MOST_MAP_BYTES: usize = 16 << 10;

pub fn enter(world: &mut World, start: &Start) -> Result<(), StartError> {
    if start.branch != Branch::Main {
        return enter_side_branch(world, start);
    }
    if let Some(depth) = start.depth {
        in_range("depth", depth, 1..=deepest(world.rules))?;
    }
    match &start.map {
        Some(map) => return enter_drawn(world, start, map),
        None if start.dark || !start.legend.is_empty() => {
            return Err(StartPart::Field("map").fault("there is none for `legend` or `dark`"));
        }
        None => enter_generated(world, start.depth),
    }
    Ok(())
}

fn enter_side_branch(world: &mut World, start: &Start) -> Result<(), StartError> {
    let part = StartPart::Field("branch");
    let Some(geography) = world.rules.geography() else {
        return Err(part.fault("this dungeon has no branches"));
    };
    if start.map.is_some() || start.dark || !start.legend.is_empty() {
        return Err(part.fault("a drawn map is always in the main dungeon"));
    }
    let floor = start.depth.unwrap_or(1);
    in_range("depth", floor, 1..=last_floor(geography, start.branch))?;
    movement::journey(world, Site::new(start.branch, floor as u8), Passage::Stairs);
    Ok(())
}

/// The last level that a branch has, whatever the seed.
fn last_floor(geography: &Geography, branch: Branch) -> i32 {
    let landmarks = geography.landmarks.iter().filter(|it| it.branch == branch);
    landmarks.map(|landmark| landmark.floor.min()).max().unwrap_or(1)
}

/// Without a depth, he begins where the rules begin.
pub fn enter_generated(world: &mut World, depth: Option<i32>) {
    if world.rules.geography().is_some() {
        let floor = depth.unwrap_or(1) as u8;
        movement::journey(world, Site::new(Branch::Main, floor), Passage::Stairs);
    } else if depth.is_none() && world.rules.levels.posts().is_some() {
        movement::change_level(world, 0, Place::Post);
    } else {
        movement::change_level(world, depth.unwrap_or(1), Place::Dungeon);
    }
}

/// The deepest level that has another below it, whatever the seed.
fn deepest(rules: &Ruleset) -> i32 {
    let bottom = match rules.levels.stocking {
        Stocking::ByDepth => MAX_DEPTH,
        Stocking::ByDanger { bottom, .. } => bottom.min(),
        Stocking::BySite(geography) => last_floor(geography, Branch::Main),
    };
    (bottom - 1).max(1)
}

fn enter_drawn(world: &mut World, start: &Start, map: &str) -> Result<(), StartError> {
    if map.len() > MOST_MAP_BYTES {
        return Err(StartPart::Field("map").fault("it is longer than 16 KiB"));
    }
    let mut drawing = Drawing::new(map, world.playfield().min);
    let legend = read_legend(world.rules, start, &drawing)?;
    let depth = start.depth.unwrap_or(1);
    // Either symbol for the stairs down will do, so that one map suits any rules.
    if world.rules.geography().is_some() {
        drawing.replace('%', '>');
        // It takes the place of any special level that was to be there.
        let site = Site::new(Branch::Main, depth as u8);
        world.dungeon.atlas.landmarks.retain(|&(landmark, _)| landmark != site);
    } else {
        drawing.replace('>', '%');
    }
    survey::check(&drawing, &legend, world)?;

    drawing.lay_out(world, depth, !start.dark)?;
    if world.rules.geography().is_none() {
        world.dungeon.visit(depth);
    }
    for (at, symbol) in drawing.cells() {
        if let Some(thing) = legend.get(&symbol) {
            place(world, at, thing);
        }
    }
    let chasers = world.level.monsters_where(|monster| monster.awake);
    movement::arrive(world);
    // Those that begin after him have been coming for a while, so he knows that they are awake.
    for id in chasers {
        sight::witness(world, id);
    }
    Ok(())
}

/// The start's own symbols, and each other capital in the map as the monster with that letter.
fn read_legend(
    rules: &Ruleset,
    start: &Start,
    drawing: &Drawing,
) -> Result<BTreeMap<char, Thing>, StartError> {
    let mut legend = BTreeMap::new();
    for (&symbol, phrase) in &start.legend {
        let part = StartPart::Symbol(symbol);
        if !symbol.is_ascii_graphic() || survey::is_built_in(symbol) {
            return Err(part.fault("a symbol must be printable ASCII that has no meaning yet"));
        }
        legend.insert(symbol, Thing::read(rules, phrase).map_err(|fault| part.fault(fault))?);
    }
    for letter in ('A'..='Z').filter(|&letter| drawing.find(letter).next().is_some()) {
        if let Some(species) = rules.monsters.lettered(letter) {
            legend.entry(letter).or_insert(Thing::Monster { species, awake: false });
        }
    }
    Ok(legend)
}

fn place(world: &mut World, at: Pos, thing: &Thing) {
    match *thing {
        Thing::Monster { species, awake } => {
            let depth = world.level.depth;
            let monster = Spawner::of(world).monster(species, depth, at, Birth::Placed);
            let id = awareness::admit(world, monster);
            if awake {
                awareness::wake(world, id);
            }
        }
        Thing::Item(wanted) => {
            let item = wanted.make(world, false);
            world.level.add_item(at, item);
        }
        Thing::Trap(kind) => world.level.set_trap(at, kind),
    }
}
