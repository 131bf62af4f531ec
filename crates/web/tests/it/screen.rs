//! What a frame shows and says.

use yendor_variants::Variant;
use yendor_web::{PageMetrics, Tiles};

use crate::page::{Database, PHONE, Page, items, link};

#[test]
fn every_species_has_a_tile() {
    let tiles = Tiles::get();
    for variant in Variant::ALL {
        for (_, species) in variant.rules().monsters.all() {
            assert!(tiles.of_species(species.name).is_some(), "{variant}: {}", species.name);
        }
    }
    let shown = ["giant rat", "fire giant", "giant ant", "phantom", "ancient blue dragon"];
    let shown = shown.map(|species| tiles.name(tiles.of_species(species).unwrap()));
    assert_eq!(shown, ["rat", "fire giant", "ant", "phantom", "blue dragon"]);
}

#[test]
fn a_first_level_is_all_tiles_in_play_and_in_replay() {
    for variant in Variant::ALL {
        let mut page = Page::open(Database::new(), &link(variant, 12));
        page.visit.look(PHONE);
        if page.visit.app().game().view().depth() == 0 {
            page.keys("1<Enter>");
        }
        page.visit.export();
        let file = page.visit.take_download().unwrap().bytes.unwrap();
        let played = page.frame()["map"]["cells"].take();
        let names: Vec<_> = items(&played)
            .map(|cell| Tiles::get().name(cell["tile"].as_u64().unwrap() as usize))
            .collect();
        assert!(names.contains(&"hero") && names.contains(&"wall top"), "{variant}: {names:?}");

        let replay = yendor_record::Replay::read(&file).unwrap().to_bytes();
        page.visit.import(&replay).unwrap();
        page.keys("G");
        let replayed = page.frame()["map"]["cells"].take();
        for (then, now) in items(&played).zip(items(&replayed)) {
            // A letter that species share stays a letter.
            let is_letter = now["tile"].is_null()
                && now["glyph"].as_str().unwrap().contains(char::is_alphabetic);
            assert!(now["tile"] == then["tile"] || is_letter, "{variant}: {now} was {then}");
        }
    }
}

#[test]
fn the_map_is_dragged_no_further_than_its_edge() {
    let mut page = Page::seeded(12);
    page.visit.look(PageMetrics { pan: (-30_000, 0), ..PHONE });
    let map = page.frame()["map"].take();
    assert_eq!(map["corner"][0], 0);
    assert!((-80 * 84..=0).contains(&map["pan"][0].as_i64().unwrap()));
}

#[test]
fn a_wide_letter_takes_two_cells() {
    let mut page = Page::seeded(7);
    let frame = page.keys("cc剣a").frame();
    let symbols: Vec<_> = items(&frame["rows"][0]).flat_map(|run| items(&run["symbols"])).collect();
    let at = symbols.iter().position(|symbol| *symbol == "剣").unwrap();
    assert_eq!(symbols[at..at + 3], ["剣", "", "a"]);
    assert_eq!((symbols.len(), &frame["caret"][0]), (118, &(at + 3).into()));
}

#[test]
fn each_message_is_spoken_once_and_a_menu_by_its_chosen_entry() {
    let mut page = Page::seeded(7);
    assert!(page.speech()[0].starts_with("Welcome"));
    page.visit.point(yendor_ui::Mouse::Move, (50, 50), false);
    assert_eq!(page.speech(), [""; 0]);
    assert!(page.keys("<Enter>").speech().contains(&"x explore".to_owned()));
    assert_eq!(page.keys("<Down>").speech(), ["Tab fight the nearest foe"]);
}

#[test]
fn a_cue_sounds_once() {
    let mut page = Page::seeded(7);
    assert_eq!(page.keys("da,").frame()["cue"], "item");
    assert!(page.keys("i").frame()["cue"].is_null());
}
