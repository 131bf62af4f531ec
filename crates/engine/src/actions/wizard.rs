//! Cheats, for testing and for sightseeing.

use super::outcome::{Cost, Outcome};
use super::{gear, pickup};
use crate::base::Rect;
use crate::generate::{self, Maker};
use crate::protocol::{Event, Quality, Refusal, WizardCommand, WizardReport};
use crate::rules::{ItemClass, Sought, Terrain};
use crate::world::{Item, MAX_DEPTH, World};
use crate::{magic, sight, travel, vitals};

pub fn set_wizard(world: &mut World, on: bool) {
    world.wizardry.active = on;
    world.wizardry.ever_used |= on;
    world.wizardry.detecting = on && world.rules.wizard.detects_monsters;
    report(world, if on { WizardReport::Entered(world.seed) } else { WizardReport::Left });
}

fn report(world: &mut World, report: WizardReport) {
    world.tell(Event::Wizard(report));
}

pub fn cheat(world: &mut World, command: WizardCommand) -> Outcome {
    if !world.wizardry.active {
        return Err(Refusal::NotWizard.into());
    }
    let depth = world.level.depth;
    match command {
        WizardCommand::Down => go_to(world, depth + 1)?,
        WizardCommand::Up => go_to(world, depth - 1)?,
        WizardCommand::UpOrRebuild => go_to(world, (depth - 1).max(1))?,
        WizardCommand::Teleport => _ = travel::teleport_hero(world),
        WizardCommand::ToggleDetection => world.wizardry.detecting ^= true,
        WizardCommand::GlimpseMonsters => _ = magic::detect(world, Sought::Monsters),
        WizardCommand::Chart { secrets } => chart(world, secrets),
        WizardCommand::ShowMap => {
            let cells = Rect::MAP
                .cells()
                .map(|at| (at, sight::true_tile(world, at), world.level[at].secret));
            let map = cells.filter(|(_, tile, _)| tile.terrain != Terrain::Rock).collect();
            report(world, WizardReport::Map(map));
        }
        WizardCommand::ListItems => {
            let items = world.level.items().iter().rev().map(|(_, item)| item);
            let listed = items
                .filter(|item| world.rules.wizard.handles_gold || item.class() != ItemClass::Gold);
            let seen = listed.map(|item| world.lore.describe(world.rules, item)).collect();
            report(world, WizardReport::Items(seen));
        }
        WizardCommand::ShowFood => report(world, WizardReport::Food(world.hero.food)),
        WizardCommand::Identify(letter) => magic::identify(world, letter)?,
        WizardCommand::Recharge(letter) => {
            let item = world.hero.body.pack.get_mut(letter).ok_or(Refusal::NoSuchItem(letter))?;
            if item.class() != ItemClass::Stick {
                return Err(Refusal::Needs(ItemClass::Stick).into());
            }
            item.charges = 10_000;
        }
        WizardCommand::Outfit => outfit(world),
        WizardCommand::Create { class, kind, quality } => create(world, class, &kind, quality)?,
        WizardCommand::CreateGold(coins) if coins > 0 && world.rules.wizard.handles_gold => {
            world.hero.add_gold(coins);
            world.tell(Event::FoundGold(coins));
        }
        WizardCommand::CreateGold(_) => return Err(Refusal::Impossible.into()),
    }
    Ok(Cost::Free)
}

fn go_to(world: &mut World, depth: i32) -> Result<(), Refusal> {
    if !(1..=MAX_DEPTH).contains(&depth) {
        return Err(Refusal::Impossible);
    }
    travel::change_level(world, depth);
    Ok(())
}

fn chart(world: &mut World, secrets: bool) {
    for at in Rect::MAP.cells() {
        let cell = if secrets { world.level[at].uncovered() } else { world.level[at] };
        if matches!(cell.terrain, Terrain::Corridor | Terrain::Door) {
            world.memory.tiles[at].terrain = cell.terrain;
        }
    }
}

fn give(world: &mut World, item: Item) -> Option<char> {
    if !world.hero.body.pack.has_room_for(world.rules, &item) {
        world.tell(Event::PackFull(None));
        return None;
    }
    pickup::stow(world, item)
}

fn outfit(world: &mut World) {
    (0..9).for_each(|_| vitals::raise_level(world));
    for entry in world.rules.wizard.outfit {
        let (item, slot) = generate::kit_item(&mut Maker::of(world), entry);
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
    let kind = world.rules.items.named(class, kind).filter(|_| class != ItemClass::Gold);
    let mut item = Maker::of(world).item(kind.ok_or(Refusal::Impossible)?, quality);
    item.cursed &= quality == Quality::Cursed || world.rules.wizard.curses_unasked;
    give(world, item);
    Ok(())
}
