//! Going between levels that last: who comes along, what stands still, and where the hero lands.

use std::sync::Arc;

use super::arrival::arrive;
use crate::generate::{self, Birth, Spawner};
use crate::prelude::*;
use crate::{awareness, combat, sight};

/// The rounds that a pet can be left on another level for each point of its tameness.
const ROUNDS_A_TAMENESS: u64 = 150;
/// The Amulet's hunters are made for a level this much deeper.
const HUNTERS_EDGE: i32 = 3;

/// How the hero comes to a level.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Passage {
    Stairs,
    Fall,
}

/// Brings the hero to a level of a branching dungeon, making it if he has never been there.
pub fn journey(world: &mut World, to: Site, passage: Passage) {
    let from = world.dungeon.atlas.here;
    let followers = gather_followers(world, passage);
    let by_stairs = passage == Passage::Stairs;
    mark_stairs(&mut world.level, to, by_stairs);
    put_away(world);
    let away = bring_out(world, to);
    let stairs = mark_stairs(&mut world.level, from, by_stairs);
    let at = if by_stairs || to.branch == Branch::Sokoban { stairs } else { landing(world) };
    set_down(world, at.unwrap_or(world.level.features.stairs[0].at));
    world.hero.struggles = 0;

    let arrivals: Vec<_> =
        followers.into_iter().filter_map(|it| admit_follower(world, it)).collect();
    let usurper = (by_stairs && to.branch != Branch::Sokoban).then(|| jostle(world, &arrivals));
    if away.is_some() && world.hero.has(ItemProperty::Aggravation) {
        awareness::rouse_all(world);
    }
    arrive(world);
    match world.level.place {
        Place::Dungeon => world.feel(Sensation::Ancient),
        Place::Puzzle if world.level.is_unsolved() => world.feel(Sensation::PuzzleBegins),
        _ => {}
    }
    if let Some(id) = usurper.flatten() {
        sight::announce(world, id, MonsterAction::PushesPast);
    }
    let faded = (away.unwrap_or(0) / ROUNDS_A_TAMENESS).min(u8::MAX.into()) as u8;
    for id in world.level.monsters_where(|it| it.is_tame() && !arrivals.contains(&it.id)) {
        combat::lose_tameness(world, id, faded);
    }
    if world.has_amulet() && !std::mem::replace(&mut world.level.features.hunted, true) {
        send_hunters(world);
    }
}

/// Finds the stairs that lead to a site, and notes whether they have been used.
fn mark_stairs(level: &mut Level, to: Site, used: bool) -> Option<Pos> {
    let stairs = level.features.stairs.iter_mut().find(|stairs| stairs.to == to)?;
    stairs.used |= used;
    Some(stairs.at)
}

fn gather_followers(world: &mut World, passage: Passage) -> Vec<Creature> {
    let here = world.hero_at();
    let ids = world.level.monsters_where(|it| {
        let pursues = it.has(Trait::Follows) && it.target == Target::HERO && !it.is_friendly();
        let wants_to = it.is_tame() || pursues && passage == Passage::Stairs;
        wants_to && it.can_follow_from(here)
    });
    world.memory.pets.retain(|pet| !ids.contains(&pet.id));
    ids.into_iter().rev().filter_map(|id| combat::dismiss(world, id)).collect()
}

fn put_away(world: &mut World) {
    let site = world.dungeon.atlas.here;
    if world.dungeon.atlas.exists(site) {
        let stamp = world.levels_entered() as u32;
        let since = world.round;
        let level = std::mem::replace(&mut world.level, Level::new(1));
        let memory = std::mem::take(&mut world.memory);
        world.dungeon.atlas.dormant.push(Arc::new(Dormant { site, stamp, since, level, memory }));
    }
}

/// Makes a site's level the current one, and returns the rounds for which it has stood still;
/// none if it has only now been made.
fn bring_out(world: &mut World, site: Site) -> Option<u64> {
    let atlas = &mut world.dungeon.atlas;
    atlas.here = site;
    let depth = atlas.depth_of(site);
    world.dungeon.visit(depth);
    world.dungeon.frontier = world.dungeon.max_depth;

    let atlas = &mut world.dungeon.atlas;
    if let Some(dormant) = atlas.dormant.extract_if(.., |level| level.site == site).next() {
        let Dormant { since, level, memory, .. } = Arc::unwrap_or_clone(dormant);
        world.level = level;
        world.memory = memory;
        world.memory.in_view.clear();
        world.memory.tiles.note_all();
        let away = world.round - since;
        for due in world.level.items_mut().flat_map(|item| &mut item.due) {
            *due += away;
        }
        return Some(away);
    }
    let mut away = None;
    if let Some((_, level)) = atlas.waiting_bones.extract_if(.., |(it, _)| *it == site).next() {
        atlas.bones_met.push(site);
        world.level = level;
        away = Some(0);
    } else if let Some(geography) = world.rules.geography() {
        generate::new_site(world, geography, None);
        awareness::admit_new_level(world);
    }
    if world.level.place == Place::Puzzle {
        sight::map_ground(world);
    }
    away
}

/// Where a fall ends: free floor, with a way from it to the stairs back.
fn landing(world: &mut World) -> Option<Pos> {
    let level = &world.level;
    let zone = level.features.arrival.unwrap_or(Rect::MAP);
    let fits = |&at: &Pos| {
        let bare = level.terrain(at) == Terrain::Floor && level.cell(at).fixture.is_none();
        bare && zone.contains(at) && !level.is_occupied(at)
    };
    let cells: Vec<Pos> = level.walks([level.features.stairs[0].at]).filter(fits).collect();
    world.rng.pick(&cells)
}

/// Puts the hero in a cell, and moves any monster out of it.
fn set_down(world: &mut World, at: Pos) {
    world.hero.body.at = at;
    if let Some(id) = world.level.occupant(at) {
        match world.footing_near(at) {
            Some(aside) => world.level.move_monster(id, aside),
            None => {
                world.level.remove_monster(id);
            }
        }
    }
}

/// It takes a new id, since a level's monsters are kept in the order of theirs.
fn admit_follower(world: &mut World, mut follower: Creature) -> Option<CreatureId> {
    follower.leave_behind();
    follower.at = world.footing_near(world.hero_at())?;
    follower.id = CreatureId(world.dungeon.next_serial());
    world.memory.note_awake(follower.id);
    Some(world.level.add_monster(follower))
}

/// Gives each follower its chance at the staircase, and returns the one that takes it.
fn jostle(world: &mut World, followers: &[CreatureId]) -> Option<CreatureId> {
    let takes_it = |id: &CreatureId| world.rng.one_in(if world[*id].is_tame() { 20 } else { 4 });
    let usurper = followers.iter().copied().find(takes_it)?;
    let stairs = world.hero_at();
    let vacated = world[usurper].at;
    let free = |&at: &Pos| world.is_safe_footing(at) || at == vacated;
    let cells: Vec<Pos> = stairs.neighbours().filter(free).collect();
    world.hero.body.at = world.rng.pick(&cells)?;
    world.level.move_monster(usurper, stairs);
    Some(usurper)
}

fn send_hunters(world: &mut World) {
    if world.level.is_unsolved() {
        return;
    }
    let edge = if world.level.place == Place::Dungeon { 0 } else { HUNTERS_EDGE };
    let depth = (world.level.depth + edge).min(world.rules.levels.amulet_depth);
    world.feel(Sensation::Hunted);
    for _ in 0..world.rng.between(2, 4) {
        let species = Spawner::of(world).draw_species(depth, Birth::Wanderer);
        if let Some((species, at)) = species.zip(generate::out_of_sight(world)) {
            awareness::admit_wanderer(world, species, depth, at);
        }
    }
}

/// Where the stairs under the hero lead, if they are of this sort.
pub fn stairs_underfoot(world: &World, sort: Fixture) -> Option<Site> {
    let here = Some(world.hero_at()).filter(|&at| world.level.cell(at).fixture == Some(sort))?;
    world.level.features.stairs.iter().find(|stairs| stairs.at == here).map(|stairs| stairs.to)
}
