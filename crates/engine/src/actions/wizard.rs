//! Cheats, for testing and for sightseeing.

use super::outcome::{Cost, Outcome, require};
use super::{choosing, gear};
use crate::generate::{self, Birth, Spawner};
use crate::movement::{self, Passage};
use crate::prelude::*;
use crate::{ai, awareness, effects, sight, vitals};

pub fn set_wizard(world: &mut World, on: bool) {
    world.wizard.active = on;
    world.wizard.ever_used |= on;
    world.wizard.detecting = on && world.rules.wizard.detects_monsters;
    report(world, if on { WizardReport::Entered(world.seed) } else { WizardReport::Left });
}

fn report(world: &mut World, report: WizardReport) {
    world.tell(Event::Wizard(report));
}

pub fn cheat(world: &mut World, command: &WizardCommand) -> Outcome {
    use WizardCommand::*;
    let depth = world.level.depth;
    match *command {
        Down | Up | UpOrRebuild | Jump(..) if world.rules.geography().is_some() => {
            let site = destination(&world.dungeon.atlas, command).ok_or(Refusal::Impossible)?;
            movement::journey(world, site, Passage::Stairs);
        }
        Down => go_to(world, depth + 1, Place::Dungeon)?,
        Up => go_to(world, depth - 1, Place::Dungeon)?,
        UpOrRebuild => go_to(world, (depth - 1).max(1), Place::Dungeon)?,
        Jump(place, depth) => go_to(world, depth, place)?,
        Teleport if world.rules.wizard.steers_teleport => {
            world.hero.pending = Some(Pending::Destination);
        }
        Teleport => {
            movement::teleport_hero(world);
        }
        ToggleDetection => world.wizard.detecting ^= true,
        GlimpseMonsters => {
            sight::detect(world, Sought::Monsters);
        }
        Chart { secrets } => chart(world, secrets),
        ShowMap => {
            let cells = Rect::MAP
                .cells()
                .map(|at| (at, sight::true_tile(world, at), world.level.cell(at).secret));
            let map = cells.filter(|(_, tile, _)| tile.terrain != Terrain::Rock).collect();
            report(world, WizardReport::Map(map));
        }
        ListItems => {
            let items = world.level.items().iter().rev().map(|(_, item)| item);
            let listed = items
                .filter(|item| world.rules.wizard.handles_gold || item.class() != ItemClass::Gold);
            let seen = listed.map(|item| world.recognize(item)).collect();
            report(world, WizardReport::Items(seen));
        }
        ShowFood => {
            report(world, WizardReport::Food(world.hero.food));
            if world.rules.hero.encumbrance {
                report(world, WizardReport::Burden(world.hero.progress.strain + 1));
            }
        }
        ShowCounts => {
            let timers = world.hero.body.conditions.timers();
            let monsters = world.level.monsters().len();
            let items = world.level.items().len();
            report(world, WizardReport::Counts { timers, monsters, items });
        }
        CreateMonster(ref name) => create_monster(world, name)?,
        SendWanderer => ai::send_wanderer(world),
        SuperWizard => super_wizard(world)?,
        Identify(letter) => effects::identify(world, letter)?,
        Recharge(letter) => {
            let item = world.hero.body.pack.get_mut(letter).ok_or(Refusal::NoSuchItem(letter))?;
            require(item.class() == ItemClass::Stick, Refusal::Needs(ItemClass::Stick))?;
            item.charges = 10_000;
        }
        Outfit => outfit(world),
        Create { class, ref kind, quality } => create(world, class, kind, quality)?,
        CreateGold(coins) if coins > 0 && world.rules.wizard.handles_gold => {
            world.hero.add_gold(coins);
            world.tell(Event::FoundGold(coins));
        }
        CreateGold(_) => return Err(Refusal::Impossible.into()),
    }
    Ok(Cost::Free)
}

/// The other level of a branching dungeon that a cheat leads to.
fn destination(atlas: &Atlas, command: &WizardCommand) -> Option<Site> {
    let along =
        |sort| atlas.exits(atlas.here).into_iter().find(|exit| exit.0 == sort).map(|it| it.1);
    let floor_of = |branch, floor: i32| Some(Site::new(branch, floor.try_into().ok()?));
    let site = match *command {
        WizardCommand::Down => along(Fixture::StairsDown)?,
        WizardCommand::Jump(Place::Chambers, floor) => floor_of(Branch::Main, floor)?,
        WizardCommand::Jump(Place::Caves, floor) => floor_of(Branch::Mines, floor)?,
        WizardCommand::Jump(Place::Puzzle, floor) => floor_of(Branch::Sokoban, floor)?,
        WizardCommand::Jump(place, _) => atlas.site_of(place)?,
        _ => along(Fixture::StairsUp)?,
    };
    (atlas.exists(site) && site != atlas.here).then_some(site)
}

fn go_to(world: &mut World, depth: i32, place: Place) -> Result<(), Refusal> {
    let levels = &world.rules.levels;
    let exists = match place {
        Place::Dungeon => depth > 0,
        Place::Maze => depth > 0 && levels.traps.kinds.contains(&TrapKind::MazeEntrance),
        Place::Post => depth > 0 && levels.posts().is_some(),
        Place::Outdoors => depth == 0 && !levels.climbing_needs_amulet,
        _ => false,
    };
    require(exists && depth <= world.bottom(), Refusal::Impossible)?;
    movement::change_level(world, depth, place);
    Ok(())
}

fn create_monster(world: &mut World, name: &str) -> Result<(), Refusal> {
    let species =
        world.rules.monsters.named(name).filter(|id| !world.dungeon.living_uniques.contains(id));
    let on_grid = world.rules.geography().is_some() && world.level.place == Place::Dungeon;
    let species = species.filter(|id| !on_grid || world.rules.monsters.ordinary().contains(id));
    let at = world.hero_at().neighbours().find(|&at| world.suits(at, Level::VACANT));
    let (species, at) = species.zip(at).ok_or(Refusal::Impossible)?;
    require(world.level.place != Place::Post, Refusal::Impossible)?;
    let danger = world.danger();
    let monster = Spawner::of(world).monster(species, danger, at, Birth::Conjured);
    let id = awareness::admit(world, monster);
    awareness::wake(world, id);
    Ok(())
}

fn super_wizard(world: &mut World) -> Result<(), Refusal> {
    require(world.at_outset(), Refusal::Impossible)?;
    for attribute in Attribute::ALL {
        vitals::change_attribute(world, attribute, 25);
    }
    world.hero.body.max_hp = 500;
    world.hero.body.hp = 500;
    vitals::gain_experience(world, 10_000_000);
    world.hero.add_gold(10_000);
    give_outfit(world);
    go_to(world, 1, Place::Dungeon)
}

fn chart(world: &mut World, secrets: bool) {
    for at in Rect::MAP.cells() {
        let cell = if secrets { world.level.uncovered(at) } else { world.level.cell(at) };
        if cell.terrain == Terrain::Corridor || cell.terrain.is_doorway() {
            world.memory.tiles.edit(at).terrain = cell.terrain;
        }
    }
}

fn give(world: &mut World, item: Item) -> Option<char> {
    if !world.hero.body.pack.has_room_for(world.rules, &item) {
        world.tell(Event::PackFull(None));
        return None;
    }
    effects::stow(world, item)
}

fn outfit(world: &mut World) {
    for _ in 0..9 {
        vitals::raise_level(world);
    }
    world.hero.add_gold(world.rules.wizard.gold);
    give_outfit(world);
}

/// Gives the first thing for each slot that the hero's class can use.
fn give_outfit(world: &mut World) {
    let mut filled = Vec::new();
    for entry in world.rules.wizard.outfit {
        let (item, slot) = generate::kit_item(&mut Spawner::of(world), entry);
        if filled.contains(&slot) || choosing::check_class(world, &item).is_err() {
            continue;
        }
        filled.push(slot);
        if let Some((letter, slot)) = give(world, item).zip(slot) {
            gear::equip(world, letter, slot);
        }
    }
}

fn create(
    world: &mut World,
    class: ItemClass,
    kind: &str,
    quality: Quality,
) -> Result<(), Refusal> {
    let kind = world.rules.items.named(class, kind).ok_or(Refusal::Impossible)?;
    require(class != ItemClass::Gold && !world.rules.kind(kind).food.corpse, Refusal::Impossible)?;
    let mut item = Spawner::of(world).item(kind, quality);
    item.cursed &= quality == Quality::Cursed || world.rules.wizard.curses_unasked;
    give(world, item);
    Ok(())
}
