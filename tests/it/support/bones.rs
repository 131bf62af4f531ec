//! Games of hack that leave bones, and games that find them.

use yendor_engine::rules::{Branch, Fixture, Site, Terrain};
use yendor_engine::scenario::Scenario;
use yendor_engine::{Command, Direction, Game, Setup};
use yendor_record::write_bones;
use yendor_variants::HACK;

/// Where the hero dies, and the file of his bones.
pub const GRAVE: Site = Site::new(Branch::Main, 5);
pub const BONES: &str = "bones/main-5.bones";

pub fn with_bones(seed: u64) -> Setup {
    let mut setup = Setup::new(seed);
    setup.bones = true;
    setup
}

/// Puts the hero on the stairs that lead on down the main dungeon, with none to follow him.
pub fn to_the_stairs(game: &mut Scenario) {
    let level = &mut game.world().level;
    let onward = |to: Site, at| {
        to.branch == Branch::Main && level.cell(at).fixture == Some(Fixture::StairsDown)
    };
    let stairs = level.features.stairs.iter().find(|it| onward(it.to, it.at)).unwrap().at;
    for id in level.monsters_where(|_| true) {
        _ = level.remove_monster(id);
    }
    game.hero().body.at = stairs;
    game.look();
}

/// A game whose hero has gone down to a depth, without wizard.
fn game_at(seed: u64, depth: u8) -> Scenario {
    let mut game = Scenario::from(Game::new(&HACK, with_bones(seed)));
    for _ in 1..depth {
        to_the_stairs(&mut game);
        game.step(Command::Descend);
    }
    game
}

/// A game in which one kick at a wall, this way, is fatal and leaves bones.
fn at_the_wall() -> (Game, Direction) {
    let doom = |seed| {
        let mut game = game_at(seed, GRAVE.floor);
        game.hero().body.hp = 1;
        let here = game.view().hero_at();
        let level = &game.world().level;
        let is_wall = |&way: &Direction| matches!(level.terrain(here.step(way)), Terrain::Wall(_));
        let wall = Direction::ALL.into_iter().find(is_wall)?;
        let before = game.game.clone();
        game.step(Command::Kick(wall));
        game.game.bones("Zoë").map(|_| (before, wall))
    };
    (0..).find_map(doom).unwrap()
}

/// The same, with the keys of the kick.
pub fn doomed() -> (Game, String) {
    let (game, wall) = at_the_wall();
    (game, format!("k{}", 5 + wall.offset().0 - 3 * wall.offset().1))
}

/// The bones of Zoë, who kicked a wall once too often.
pub fn grave_file() -> Vec<u8> {
    let (mut game, wall) = at_the_wall();
    game.step(Command::Kick(wall));
    write_bones(&game.bones("Zoë").unwrap())
}

/// A game that stands on the stairs above the grave and seeks bones there.
pub fn seeker() -> Scenario {
    let games = (100..).map(|seed| game_at(seed, GRAVE.floor - 1));
    let mut game = games.into_iter().find(|it| it.game.bones_sought().contains(&GRAVE)).unwrap();
    to_the_stairs(&mut game);
    game
}
