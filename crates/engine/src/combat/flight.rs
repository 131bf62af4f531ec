//! Things that travel in a straight line from the hero, and where they come down.

use super::hero_attack::{Blow, strike, unmask};
use crate::base::{Dice, Direction, Pos, Rect};
use crate::protocol::{Event, Means, Slot};
use crate::rules::{ItemClass, Terrain};
use crate::world::{CreatureId, Item, World};
use crate::{notice, sight};

/// Whether a doorway ends the line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    AtDoors,
    PastDoors,
}

/// Follows a line from the hero. Returns the cell that ends it, and the monster met there.
pub fn trace(world: &World, direction: Direction, stop: Stop) -> (Pos, Option<CreatureId>) {
    let mut at = world.hero_at();
    loop {
        at = at.step(direction);
        if let Some(monster) = world.level.monster_at(at)
            && (monster.disguise.is_none() || world.rules.monsters.disguise_stops_missiles)
        {
            return (at, Some(monster.id));
        }
        let terrain = world.level[at].terrain;
        if !terrain.is_passable()
            || terrain == Terrain::Forest
            || terrain == Terrain::Door && stop == Stop::AtDoors
        {
            return (at, None);
        }
    }
}

/// Shows a missile's flight. Returns where it stops, and the monster that it reaches.
pub fn fly(
    world: &mut World,
    direction: Direction,
    item: Option<ItemClass>,
) -> (Pos, Option<CreatureId>) {
    let (end, target) = trace(world, direction, Stop::AtDoors);
    let line = std::iter::successors(Some(world.hero_at()), |at| Some(at.step(direction)));
    let path = line.skip(1).take_while(|&at| at != end).filter(|&at| sight::in_sight(world, at));
    world.tell(Event::Flew { item, path: path.collect() });
    if let Some(target) = target {
        unmask(world, target);
    }
    (end, target)
}

/// Throws one piece. If it hits, it is gone.
pub fn throw(world: &mut World, item: Item, direction: Direction) {
    let (end, target) = fly(world, direction, Some(item.class()));
    let seen = world.lore.describe(world.rules, &item);
    if let Some(target) = target {
        let blow = thrown_blow(world, &item);
        if strike(world, target, blow, Means::Missile(Box::new(seen.clone()))) {
            return;
        }
    }
    match land(world, item, end) {
        Ok(()) => notice::on_landing(world),
        Err(NowhereToLand) => world.tell(Event::Lost(seen)),
    }
}

fn thrown_blow(world: &World, item: &Item) -> Blow {
    let kind = world.kind_of(item);
    if let Some((launcher, dice)) = kind.launcher
        && let Some(held) = world.hero.body.pack.in_slot(Slot::Hand)
        && held.class() == ItemClass::Weapon
        && world.kind_of(held).name == launcher
    {
        return Blow::with(item, dice).plus(held.hit_plus, held.damage_plus);
    }
    let dice = kind.thrown.or(world.form_of(item).map(|form| form.thrown));
    Blow::with(item, dice.unwrap_or(Dice::NONE))
}

pub struct NowhereToLand;

/// Puts an item on a free cell at or beside `around`.
pub fn land(world: &mut World, item: Item, around: Pos) -> Result<(), NowhereToLand> {
    let at = landing_cell(world, around, Rect::MAP).ok_or(NowhereToLand)?;
    world.level.add_item(at, item);
    sight::refresh(world, at);
    Ok(())
}

pub fn landing_cell(world: &mut World, around: Pos, within: Rect) -> Option<Pos> {
    let free = |&at: &Pos| within.contains(at) && world.suits(at, world.rules.levels.landing_spot);
    let cells: arrayvec::ArrayVec<Pos, 9> = around.block().filter(free).collect();
    if !cells.is_empty() || !world.rules.items.piles {
        return world.rng.pick(&cells);
    }
    // Where things can pile up, they can also roll further.
    let out = |reach| Direction::ALL.map(|way| (0..reach).fold(around, |at, _| at.step(way)));
    let rings = [2, 3].map(|reach| out(reach).into_iter().filter(free).collect::<Vec<_>>());
    world.rng.pick(rings.iter().find(|ring| !ring.is_empty())?)
}
