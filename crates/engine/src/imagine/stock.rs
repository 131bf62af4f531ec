//! What lies on a level: what the hero has seen there, and the model's stock wherever he has not.

use enumset::EnumSet;

use super::chart::Chart;
use super::items;
use crate::generate::{Birth, Spawner};
use crate::prelude::*;
use crate::view::{KnownItem, View};
use crate::vitals;

/// Draws at an item that would show as some magic did.
const TRIES: u32 = 50;

/// Lays the items and the traps. Returns the monsters that may be about, still to be added.
pub fn furnish(
    world: &mut World,
    view: View<'_>,
    chart: &Chart,
    model: &Level,
    examined: &[(Pos, KnownItem)],
) -> Vec<Creature> {
    for (at, known) in examined {
        let item = items::like(world, view, known);
        world.level.add_item(*at, item);
    }
    let mut monsters = recall_items(world, chart);
    recall_marks(world, chart, &mut monsters);

    let rooms = pair_rooms(world, chart, model);
    let moved = |at| whereabouts(model, &rooms, at);
    for (at, cell) in model.cells.built().filter(|(_, cell)| cell.fixture.is_some()) {
        if let Some(at) = moved(at) {
            add_fixture(world, chart, at, cell);
        }
    }
    for &at in &chart.map.tallies.own_traps {
        let kind = world.rng.pick(world.rules.levels.traps.kinds).map(Fixture::Trap);
        let mut cell = world.level.edit(at);
        if cell.fixture.is_none() && cell.terrain == Terrain::Floor {
            cell.secret = kind.is_some();
            cell.fixture = kind;
        }
    }
    for (at, item) in model.items() {
        add_item(world, chart, moved(*at), item.clone());
    }
    for place in 0..world.level.items().len() {
        let (at, ref item) = world.level.items()[place];
        let is_hoard = item.class() == ItemClass::Gold && !item.handled;
        if is_hoard && let Some(room) = world.level.room_at_mut(at) {
            room.hoard = Some(at);
        }
    }
    for monster in model.monsters() {
        let is_hidden =
            !monster.traits.is_disjoint(Trait::Invisible | Trait::Lurks | Trait::Prophesies);
        if let Some(at) = moved(monster.at)
            && (!chart.has_looked_at(at) || is_hidden && !chart.tile(at).visited)
        {
            monsters.push(Creature { at, ..monster.clone() });
        }
    }
    monsters
}

/// Lays an item wherever his map has one that he has not examined. Returns those that are mimics.
fn recall_items(world: &mut World, chart: &Chart) -> Vec<Creature> {
    let mut mimics = Vec::new();
    let danger = world.danger();
    for &(at, tile) in &chart.tiles {
        let Some(class) = tile.item else { continue };
        let is_underfoot = chart.hero == Some(at);
        // Where there are piles, he knows all that is underfoot.
        if world.level.is_littered(at)
            || !world.level.is_passable(at)
            || is_underfoot && world.rules.items.piles
        {
            continue;
        }
        let guise = Guise::Item(class);
        let may_mimic = !(tile.visited || tile.dropped || is_underfoot)
            && chart.map.place != Place::Post
            && world.rules.monsters.guises.contains(&guise);
        if may_mimic
            && let Some(species) = Spawner::of(world).draw_species(danger, Birth::Placed)
            && world.rules.species(species).traits.contains(Trait::Mimics)
        {
            let mimic = Spawner::of(world).monster(species, danger, at, Birth::Placed);
            mimics.push(Creature { disguise: Some(guise), ..mimic });
            continue;
        }
        let corpse = if tile.corpse { items::any_corpse(world) } else { None };
        // Delirium can show him a class that the rules have nothing of.
        let class = if world.rules.items.kinds(class).is_empty() { ItemClass::Gold } else { class };
        let mut item = corpse.unwrap_or_else(|| items::of_class(world, class));
        item.known.examined = false;
        item.known.dropped = tile.dropped;
        item.handled = tile.dropped;
        world.level.add_item(at, item);
    }
    mimics
}

/// Puts something under each mark that a detection has left.
fn recall_marks(world: &mut World, chart: &Chart, monsters: &mut Vec<Creature>) {
    let danger = world.danger();
    for &(at, glimpse) in chart.map.marks {
        let item = match glimpse {
            Glimpse::Monster(species) => {
                monsters.push(Spawner::of(world).monster(species, danger, at, Birth::Placed));
                continue;
            }
            Glimpse::Item(class) => Some(items::of_class(world, class)),
            _ => (0..TRIES)
                .map(|_| Spawner::of(world).random_item(false))
                .find(|item| item.is_magical() && item.cursed == (glimpse == Glimpse::BadMagic)),
        };
        if let Some(item) = item
            && chart.hero != Some(at)
            && world.level.suits(at, Avoid::Items.into())
        {
            world.level.add_item(at, item);
        }
    }
}

/// For each room of the model, the room that takes its stock: itself if it was built, and otherwise
/// one of those that he has found.
fn pair_rooms(world: &mut World, chart: &Chart, model: &Level) -> Vec<Option<Rect>> {
    let is_in = |level: &Level, bounds| level.rooms.iter().any(|room| room.bounds == bounds);
    let mut found: Vec<Rect> = world.level.rooms.iter().map(|room| room.bounds).collect();
    found.retain(|&bounds| !is_in(model, bounds));
    world.rng.shuffle(&mut found);
    let mut partners = Vec::new();
    for room in &model.rooms {
        let own = world.level.rooms.iter_mut().find(|own| own.bounds == room.bounds);
        partners.push(match own {
            Some(own) => {
                own.treasure = room.treasure && !chart.has_looked_at(room.bounds.interior().min);
                Some(room.bounds)
            }
            // He would have noticed.
            None if room.treasure => None,
            None => found.pop(),
        });
    }
    partners
}

/// The cell that stands for one of the model's.
fn whereabouts(model: &Level, partners: &[Option<Rect>], at: Pos) -> Option<Pos> {
    let Some(place) = model.area(at).room() else { return Some(at) };
    let (from, to) = (model.rooms[place].bounds.interior(), partners[place]?.interior());
    let x = to.min.x() + (at.x() - from.min.x()) * to.width() / from.width();
    let y = to.min.y() + (at.y() - from.min.y()) * to.height() / from.height();
    Some(Pos::new(x, y))
}

/// A hidden trap may be on any floor that he has not trodden, unless his searches would have found it.
fn add_fixture(world: &mut World, chart: &Chart, at: Pos, modelled: Cell) {
    let tile = chart.tile(at);
    let chance = world.rules.search.trap;
    let is_found = if modelled.secret {
        tile.visited
            || chart.hero == Some(at)
            || (0..tile.searches).any(|_| world.rng.chance(chance))
    } else {
        chart.has_looked_at(at) || chart.is_known(at)
    };
    let mut cell = world.level.edit(at);
    let is_bare = cell.terrain == Terrain::Floor && cell.fixture.is_none();
    if is_bare && !is_found && !modelled.fixture.is_some_and(Fixture::is_stairs) {
        cell.fixture = modelled.fixture;
        cell.secret = modelled.secret;
    }
}

fn add_item(world: &mut World, chart: &Chart, at: Option<Pos>, mut item: Item) {
    let level = &world.level;
    let is_unseen = |&at: &Pos| {
        !chart.has_looked_at(at) && level.suits(at, Level::BARE) && chart.hero != Some(at)
    };
    let mut at = at.filter(is_unseen);
    if item.kind == KindId::AMULET {
        // There is one, and only one.
        if world.has_amulet() || level.items().iter().any(|(_, it)| it.kind == item.kind) {
            return;
        }
        at = at.or_else(|| world.rng.choose(Rect::MAP.cells().filter(is_unseen)));
    }
    if let Some(at) = at {
        item.known.examined &= !chart.map.in_sight.contains(at);
        world.level.add_item(at, item);
    }
}

/// Adds those of these monsters for which there is a place.
pub fn add_monsters(world: &mut World, chart: &Chart, monsters: Vec<Creature>) {
    let one_only: EnumSet<_> = Trait::Unique | Trait::Prophesies | Trait::Ghost;
    for monster in monsters {
        let level = &world.level;
        let is_double = !monster.traits.is_disjoint(one_only)
            && level.monsters().iter().any(|other| other.species == monster.species);
        // One that glowed would have lit his room.
        let is_too_near = chart.hero.is_some_and(|hero| {
            hero == monster.at
                || monster.has(Trait::Glows) && level.area(hero) == level.area(monster.at)
        });
        let has_footing = match level.terrain(monster.at) {
            Terrain::DeepWater => monster.has(Trait::Swims),
            _ => level.suits(monster.at, Avoid::KnownTraps.into()),
        };
        if has_footing && !(is_double || is_too_near || level.is_occupied(monster.at)) {
            let id = CreatureId(world.dungeon.next_serial());
            world.level.add_monster(Creature { id, ..monster });
            vitals::pause(world, id, 1);
        }
    }
}
