//! Levels that last, bones, and their pictures.

use std::collections::BTreeSet;

use yendor_engine::rules::{Branch, Fixture, Site, Terrain};
use yendor_engine::scenario::Scenario;
use yendor_engine::{Command, Direction, Game, Setup};
use yendor_record::{GameId, GameInfo, MemoryStorage, Notes, Recorder};
use yendor_ui::Tiles;
use yendor_variants::{HACK, Variant};
use yendor_web::Link;

use crate::page::{Database, Page, items, link, names};

const GRAVE: Site = Site::new(Branch::Main, 5);
const BONES: &str = "live/bones/main-5.bones";

fn setup(seed: u64) -> Setup {
    let mut setup = Setup::new(seed);
    setup.bones = true;
    setup
}

/// A hero who has come down to a depth, and stands alone on the stairs that lead on.
fn on_the_stairs(seed: u64, depth: u8) -> Scenario {
    let mut game = Scenario::from(Game::new(&HACK, setup(seed)));
    for floor in 1..=depth {
        if floor > 1 {
            game.step(Command::Descend);
        }
        let level = &mut game.world().level;
        let down = level.features.stairs.iter().find(|stairs| {
            stairs.to.branch == Branch::Main
                && level.cell(stairs.at).fixture == Some(Fixture::StairsDown)
        });
        let at = down.unwrap().at;
        for id in level.monsters_where(|_| true) {
            _ = level.remove_monster(id);
        }
        game.hero().body.at = at;
        game.look();
    }
    game
}

fn import(database: Database, game: &Game) -> Page {
    let info = GameInfo::new(GameId(0), Variant::Hack, setup(game.seed()));
    let file = Recorder::start(MemoryStorage::default(), info).export(game, &Notes::default());
    let mut page = Page::open(database, &Link::default());
    page.visit.import(&file.unwrap()).unwrap();
    page
}

/// The database after a hero has kicked a wall once too often, if he left bones.
fn die(seed: u64) -> Option<Database> {
    let mut game = on_the_stairs(seed, GRAVE.floor);
    game.hero().body.hp = 1;
    let beside = game.view().hero_at().step(Direction::West);
    matches!(game.world().level.terrain(beside), Terrain::Wall(_)).then_some(())?;
    let mut page = import(Database::new(), &game.game);
    page.keys("k<Left>");
    page.database.contains_key(BONES).then_some(page.database)
}

fn descend_on(database: Database) -> Page {
    let mut games = (1000..).map(|seed| on_the_stairs(seed, GRAVE.floor - 1));
    let seeker = games.find(|it| it.game.bones_sought().contains(&GRAVE)).unwrap();
    let mut page = import(database, &seeker.game);
    page.keys("<Esc>>");
    assert_eq!(page.visit.app().game().view().site(), Some(GRAVE));
    page
}

#[test]
fn bones_are_left_on_one_visit_and_met_once_on_another() {
    let mut page = descend_on((0..200).find_map(die).unwrap());
    assert_eq!(page.visit.app().game().bones_met(), [GRAVE]);
    assert!(!page.database.contains_key(BONES));
    assert_eq!(page.reopened().visit.digest(), page.visit.digest());
}

#[test]
fn damaged_bones_are_set_aside() {
    let page = descend_on([(BONES.to_owned(), b"junk".to_vec())].into());
    let [kept] = names(&page.database, "kept/damaged/")[..] else { panic!("not one copy") };
    assert!(page.database[kept] == b"junk" && !page.database.contains_key(BONES));
}

#[test]
fn each_level_left_is_a_record_until_the_game_ends() {
    let mut page = Page::open(Database::new(), &link("hack", 1));
    let levels = |page: &Page| page.database.keys().filter(|name| name.contains("/level-")).count();
    assert_eq!(levels(page.keys("<Esc>+y}}}")), 3);
    let mut page = page.reopened();
    assert_eq!(page.keys("{{{").visit.app().game().view().depth(), 1);
    assert_eq!(levels(page.keys("<Esc>Qy")), 0);
}

#[test]
fn all_that_is_seen_has_a_tile_except_on_the_rogue_level() {
    let mut page = Page::open(Database::new(), &link("hack", 1));
    page.keys("<Esc>+y");
    let mut shown = BTreeSet::new();
    let mut lettered = 0;
    // Down the main dungeon, and then to a level of the Mines and one of Sokoban.
    for place in (1..=26).chain([100, 200]) {
        page.keys(&format!("#{place}<Enter><Esc><Enter>show the true map<Enter>"));
        let frame = page.frame();
        let map = &frame["map"];
        let figures = || items(&map["cells"]).map(|cell| &cell["figure"]);
        let is_lettered = figures().all(|figure| figure["tile"].is_null());
        lettered += usize::from(is_lettered);
        // A wizard is shown each secret as a highlighted glyph.
        for cell in figures().filter(|cell| cell["colors"]["bg"] == map["colors"]["bg"]) {
            assert_eq!(cell["tile"].is_null(), is_lettered, "{cell}");
            let tiles = ["tile", "badge"].map(|layer| cell[layer].as_u64());
            shown.extend(tiles.into_iter().flatten().map(|tile| Tiles::get().name(tile as usize)));
        }
        page.keys("<Esc><Esc>");
    }
    assert_eq!(lettered, 1);
    for name in [
        "shut door",
        "open door",
        "stairs up",
        "stairs down",
        "boulder",
        "pit",
        "hole",
        "water",
        "ford",
    ] {
        assert!(shown.contains(name), "no {name} among {shown:?}");
    }
}

#[test]
fn a_pet_has_a_badge() {
    let mut page = Page::open(Database::new(), &link("hack", 1));
    let cells = page.frame()["map"]["cells"].take();
    let badged = items(&cells).map(|cell| &cell["figure"]).filter(|cell| !cell["badge"].is_null());
    let badged: Vec<_> = badged.map(|cell| cell["glyph"].as_str().unwrap()).collect();
    assert!(matches!(badged[..], ["d" | "f"]), "{badged:?}");
}
