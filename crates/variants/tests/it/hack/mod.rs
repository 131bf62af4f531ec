//! The hack dungeon.

pub mod bones;
pub mod boulders;
pub mod doors;
pub mod dungeon;
pub mod food;
pub mod journeys;
pub mod luck;
pub mod monsters;
pub mod pets;
mod puzzles;
pub mod rogue_level;
pub mod sight;
pub mod sokoban;
pub mod templates;
pub mod tools;
mod tour;

use yendor_engine::rules::{Branch, Place, Site};
use yendor_engine::{MonsterAction, Risk};
use yendor_variants::HACK;

use crate::support::*;

boards!(HACK);

/// A door to the hero's east, with a corridor behind it. `D` stands for the door.
const DOOR: &str = "
    -------
    |.....|
    |....@D####
    |.....|
    -------";
const DOORWAY: Cell = (6, 2);

fn by_door(door: &str) -> Board {
    board(&DOOR.replace('D', door))
}

fn confirm(command: Command) -> Command {
    Confirm(command.into())
}

fn main_level(floor: i32) -> Site {
    Site::new(Branch::Main, floor as u8)
}

/// A wizard's game, with no pet.
fn wizard_game(seed: u64) -> Board {
    let mut setup = Setup::new(seed).wizard(true);
    setup.pet = Some("none".into());
    Game::new(RULES, setup).into()
}

/// Every level of a dungeon, each as the hero first comes to it.
fn whole_dungeon(seed: u64) -> impl Iterator<Item = Board> {
    let mut first = wizard_game(seed);
    let atlas = first.world().dungeon.atlas.clone();
    let branches = [Branch::Main, Branch::Mines, Branch::Sokoban].into_iter();
    let sites = branches.flat_map(|branch| (1..=26).map(move |floor| Site::new(branch, floor)));
    sites.filter(move |&site| atlas.exists(site)).map(move |site| first.clone().visit(site).clone())
}

/// One special level from each of many dungeons.
fn specials(place: Place) -> impl Iterator<Item = Board> {
    let visit = move |mut b: Board| {
        let site = b.world().dungeon.atlas.site_of(place)?;
        Some(b.visit(site).clone())
    };
    (0..300).map(wizard_game).filter_map(visit)
}

impl Board {
    fn visit(&mut self, site: Site) -> &mut Self {
        let place = match site.branch {
            Branch::Mines => Place::Caves,
            Branch::Sokoban => Place::Puzzle,
            _ => Place::Chambers,
        };
        self.wizard(WizardCommand::Jump(place, site.floor.into()))
    }

    fn site(&self) -> Site {
        self.view().site().unwrap()
    }

    fn terrain(&mut self, place: Cell) -> Terrain {
        self.world().level.terrain(at(place))
    }

    fn boulders(&mut self) -> Vec<Cell> {
        self.world().level.features.boulders.iter().map(cell).collect()
    }

    /// The cells that truly hold this.
    fn fixtures(&mut self, fixture: Fixture) -> Vec<Cell> {
        let level = &self.world().level;
        Rect::MAP.cells().filter(|&at| level.cell(at).fixture == Some(fixture)).map(cell).collect()
    }

    fn luck(&mut self) -> i32 {
        self.hero().luck.base
    }

    fn with_luck(&mut self, luck: i32) -> &mut Self {
        self.hero().luck.base = luck;
        self
    }

    fn asked(&self, risk: Risk) -> bool {
        self.refused(Refusal::Unconfirmed(risk))
    }

    fn noticed(&self, action: MonsterAction) -> bool {
        self.any(|event| matches!(event, Event::Monster(_, seen) if *seen == action))
    }

    fn apply(&mut self, tool: &str, direction: Option<Direction>) -> &mut Self {
        let item = self.give(Tool, tool);
        self.step(Apply { item, direction })
    }

    fn pet(&mut self, name: &str, place: Cell) -> CreatureId {
        let id = self.add(name, place);
        self.monster(id).hp = 12;
        self.monster(id).max_hp = 12;
        self.monster(id).tame();
        id
    }

    fn peaceful(&mut self, name: &str, place: Cell) -> CreatureId {
        let id = self.add(name, place);
        self.monster(id).pacify();
        id
    }

    fn name_of(&mut self, id: CreatureId) -> &'static str {
        self.rules().species(self.monster(id).species.unwrap()).name
    }

    fn monster_names(&mut self) -> Vec<&'static str> {
        self.world().level.monsters_where(|_| true).into_iter().map(|id| self.name_of(id)).collect()
    }

    fn the(&mut self, name: &str) -> CreatureId {
        let species = self.species(name);
        self.world().level.monsters_where(|it| it.species == Some(species))[0]
    }

    fn count_of(&mut self, name: &str) -> usize {
        self.monster_names().iter().filter(|it| **it == name).count()
    }

    fn item_names(&mut self) -> Vec<&'static str> {
        self.world().level.items().iter().map(|(_, item)| RULES.kind(item.kind).name).collect()
    }

    fn cleared(&mut self) -> &mut Self {
        for id in self.world().level.monsters_where(|_| true) {
            self.remove(id);
        }
        self
    }

    fn put_hero(&mut self, place: Cell) -> &mut Self {
        self.body().at = at(place);
        self.step(Glance)
    }

    /// Kills a monster east of the hero until it leaves a corpse, and steps onto that.
    fn on_corpse_of(&self, name: &str) -> Self {
        let kill = |seed| {
            let mut b = self.with_dice(seed);
            let id = b.frail(name, BESIDE);
            b.monster(id).experience = 0;
            b.go(East, 1).item_names().contains(&"corpse").then(|| b.go(East, 1).clone())
        };
        (0..).find_map(kill).unwrap()
    }
}
