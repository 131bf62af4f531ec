//! The monsters that the hero knows of.

use super::chart::Chart;
use super::tables;
use crate::generate::{Birth, Spawner};
use crate::prelude::*;
use crate::view::{KnownMap, KnownMonster, MonsterView, Sense, View};
use crate::{ai, combat, sight, vitals};

/// A monster that has outlived its wounds in none of so many tries is left one hit point.
const TRIES: u32 = 30;

/// The names that he can see keep their numbers, and the rest are blank.
pub fn recall_names(world: &mut World, view: View<'_>, seen: &[KnownMonster], maps: &[KnownMap]) {
    let pets = maps.iter().flat_map(|map| &map.pets).map(|(pet, _)| pet.name);
    let names = &mut world.lore.names;
    for number in seen.iter().map(|it| it.seen.name).chain(pets).flatten() {
        let place = usize::from(number);
        names.resize(names.len().max(place + 1), String::new());
        names[place] = view.monster_name(number).to_owned();
    }
}

/// Adds one of the monsters that this one could be, given what it has lived through.
pub fn add_survivor(
    world: &mut World,
    seen: MonsterView,
    danger: i32,
    wounds: Wounds,
) -> CreatureId {
    let mut id = add_wounded(world, seen, danger, wounds);
    for _ in 1..TRIES {
        if world[id].hp > 0 {
            break;
        }
        world.level.remove_monster(id);
        id = add_wounded(world, seen, danger, wounds);
    }
    world[id].hp = world[id].hp.max(1);
    id
}

fn add_wounded(world: &mut World, seen: MonsterView, danger: i32, wounds: Wounds) -> CreatureId {
    let mut monster = Spawner::of(world).monster(seen.species, danger, seen.at, Birth::Placed);
    monster.disguise = None;
    monster.traits.remove(Trait::Lurks);
    monster.awake = seen.is_awake();
    for condition in seen.conditions {
        monster.conditions.begin(condition);
    }
    monster.hp -= i32::from(wounds.other_damage);
    let id = world.level.add_monster(monster);
    for _ in 0..wounds.blows {
        if world[id].hp > 0 {
            world[id].hp -= combat::roll_hero_damage(world, id);
        }
    }
    id
}

/// Where time goes by segments, has a monster pause; or if it is `at_hand` and awake, be part of the
/// way through a blow.
pub fn set_going(world: &mut World, id: CreatureId, at_hand: bool) {
    vitals::pause(world, id, 1);
    let is_attacking = at_hand && world[id].awake && !world[id].is_fleeing();
    if is_attacking && world.rules.time.clock == Clock::Segments {
        let plan = Some(Plan::Attack(world.hero_at()));
        let segments = ai::duration(world, id, plan);
        world[id].tactics.plan = plan;
        world[id].countdown = world.rng.between(1, segments);
    }
}

/// Adds the monsters on his map.
pub fn add_seen(world: &mut World, known: &[KnownMonster]) {
    let danger = world.danger();
    let is_addled = world.hero.is(Condition::Hallucinating);
    let mut ids = Vec::new();
    for &KnownMonster { seen, wounds, dawdles } in known {
        let is_tame = seen.conditions.contains(Condition::Tame);
        let species = if is_addled { draw_species(world, is_tame) } else { None };
        let species = species.unwrap_or(seen.species);
        let id = add_survivor(world, MonsterView { species, ..seen }, danger, wounds);
        ids.push(id);
        // One that has not yet stirred may have just noticed him.
        let may_have_woken =
            seen.asleep.is_none() && seen.sense == Sense::Seen && world.rng.one_in(2);
        let monster = &mut world[id];
        monster.name = seen.name;
        monster.awake |= may_have_woken && monster.has(Trait::Mean);
        if is_tame {
            monster.tame();
            monster.pet_state.meal = dawdles.into();
        }
        monster.awake = seen.asleep.map_or(monster.awake || monster.is_friendly(), |it| !it);
        let is_idle = seen.is_friendly() || seen.conditions.contains(Condition::Petrified);
        set_going(world, id, !is_idle && seen.at.touches(world.hero_at()));
        find_footing(world, id);

        let memory = &mut world.memory;
        if seen.seen_awake {
            memory.note_awake(id);
        }
        if wounds.blows > 0 || wounds.other_damage > 0 {
            memory.note_wounds(id, wounds);
        }
        let glimpsed = seen.sense == Sense::Seen;
        memory.impressions.push(Impression {
            id,
            round: world.round,
            delusion: seen.species.0,
            glimpsed,
        });
        if glimpsed && world[id].has(Trait::Invisible) && !sight::sees_invisible(world) {
            tables::begin(world, Condition::SeeingInvisible);
        }
    }
    for (id, monster) in ids.into_iter().zip(known) {
        be_sensed(world, id, monster.seen.sense);
    }
}

/// What a monster may be that a hallucinating hero sees.
fn draw_species(world: &mut World, is_tame: bool) -> Option<SpeciesId> {
    let danger = world.danger();
    match world.rules.pets {
        Some(pets) if is_tame => world.rules.monsters.named(world.rng.pick(pets.species)?.1),
        _ => Spawner::of(world).draw_species(danger, Birth::Placed),
    }
}

/// A monster that he sees where few could be must be one of those few.
fn find_footing(world: &mut World, id: CreatureId) {
    let terrain = world.level.terrain(world[id].at);
    let monster = &mut world[id];
    if terrain != Terrain::DeepWater {
        monster.traits.remove(Trait::Swims);
    }
    match terrain {
        Terrain::DeepWater if !monster.is_airborne() => monster.traits |= Trait::Swims,
        Terrain::ClosedDoor | Terrain::LockedDoor => monster.traits |= Trait::Seeps,
        Terrain::Rock | Terrain::Wall(_) => monster.traits |= Trait::WalksThroughRock,
        _ => {}
    }
}

/// Makes a monster one that he would know of in just this way.
fn be_sensed(world: &mut World, id: CreatureId, sense: Sense) {
    let lingers = world.rules.sight.room_memory == RoomMemory::KeepsLitRoom;
    match sense {
        Sense::Seen if lingers && !world[id].awake => world.memory.lingering.push(id),
        Sense::Seen => {}
        Sense::Detected => {
            world[id].traits.remove(Trait::Undetectable);
            conceal(world, id);
        }
        Sense::Remembered => {
            world.memory.lingering.push(id);
            conceal(world, id);
            evade_detection(world, id);
        }
    }
}

/// Hides a monster from his eyes, if they would show it.
fn conceal(world: &mut World, id: CreatureId) {
    if sight::is_shown(world, &world[id]) {
        world[id].disguise = world.memory.tiles.get(world[id].at).item.map(Guise::Item);
    }
    for cloak in [Trait::Invisible, Trait::Lurks] {
        if sight::is_shown(world, &world[id]) {
            world[id].traits.insert(cloak);
        }
    }
}

fn evade_detection(world: &mut World, id: CreatureId) {
    if sight::detects(world, &world[id]) {
        world[id].traits.insert(Trait::Undetectable);
    }
}

/// Has him remember his pets, and adds those that he does not see.
pub fn add_pets(world: &mut World, chart: &Chart) {
    for &(pet, cell) in &chart.map.pets {
        let id = match cell {
            Some(at) => world.level.occupant(at),
            None => add_stray(world, chart, pet),
        };
        let id = id.unwrap_or_else(|| CreatureId(world.dungeon.next_serial()));
        world.memory.pets.push(SeenPet { id, ..pet });
    }
}

/// Puts a pet as near to him as it can be unseen.
fn add_stray(world: &mut World, chart: &Chart, pet: SeenPet) -> Option<CreatureId> {
    let is_unseen = |&at: &Pos| {
        world.level.suits(at, Avoid::Monsters | Avoid::KnownTraps | Avoid::HiddenTraps)
            && !chart.map.in_sight.contains(at)
            && chart.hero.is_none_or(|hero| !at.touches(hero))
    };
    let at = world.level.walks(chart.home).find(is_unseen)?;
    let mut monster = Spawner::of(world).monster(pet.species, 1, at, Birth::Placed);
    monster.tame();
    monster.name = pet.name;
    Some(world.level.add_monster(monster))
}

/// The monster in a cell; or without one, a new one of a `fitting` species, unseen and at hand.
pub fn at_or_unseen(
    world: &mut World,
    cell: Option<Pos>,
    fitting: impl Fn(&Species) -> bool,
) -> Option<CreatureId> {
    if let Some(at) = cell {
        return world.level.occupant(at);
    }
    let all = world.rules.monsters.all().filter(|(_, species)| fitting(species));
    let species = world.rng.choose(all).map(|it| it.0).or_else(|| draw_species(world, false))?;
    let danger = world.danger();
    let here = world.hero_at();
    let is_free = |&at: &Pos| world.suits(at, Level::VACANT);
    let can_hide = !(sight::sees_invisible(world) && world.hero.has(ItemProperty::Alertness));
    let mut cells = flood([here], |_, to| to.is_on_map()).filter(is_free);
    let at = cells.find(|&at| can_hide || !sight::in_sight(world, at) && !at.touches(here))?;
    let mut monster = Spawner::of(world).monster(species, danger, at, Birth::Placed);
    monster.disguise = None;
    monster.awake = true;
    let id = world.level.add_monster(monster);
    set_going(world, id, at.touches(here));
    find_footing(world, id);
    conceal(world, id);
    evade_detection(world, id);
    Some(id)
}

/// Removes any monster that he would know of and does not.
pub fn hide_the_unseen(world: &mut World, known: &[KnownMonster]) {
    let is_known = |at| known.iter().any(|it| it.seen.at == at);
    let strangers: Vec<_> = View::of(world).monsters().filter(|it| !is_known(it.at)).collect();
    for stranger in strangers {
        vitals::free_hero(world, stranger.id);
        world.level.remove_monster(stranger.id);
    }
    let view = &world.memory.view;
    world.memory.in_view = world.level.monsters_where(|monster| view.contains(monster.at));
}
