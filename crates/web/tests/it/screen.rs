//! What a frame shows and says.

use yendor_ui::Tiles;
use yendor_variants::Variant;
use yendor_web::Look;

use crate::page::{Database, Page, items, link};

#[test]
fn every_species_has_a_tile() {
    let tiles = Tiles::get();
    for &variant in Variant::ALL {
        assert!(tiles.mascot(variant).is_some(), "{variant}");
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
        if page.visit.app().game().view().depth() == 0 {
            page.keys("1<Enter>");
        }
        page.visit.export();
        let file = page.visit.take_download().unwrap().bytes.unwrap();
        let hero = page.frame()["hero"].take();
        let played = page.frame()["map"]["cells"].take();
        let names: Vec<_> = items(&played)
            .map(|cell| Tiles::get().name(cell["figure"]["tile"].as_u64().unwrap() as usize))
            .collect();
        assert!(names.contains(&"hero") && names.contains(&"wall top"), "{variant}: {names:?}");

        let replay = yendor_record::Replay::read(&file).unwrap().to_bytes();
        page.visit.import(&replay).unwrap();
        page.keys("G");
        let recorded = page.frame()["hero"].take();
        assert_eq!(recorded["gauges"][0], hero["gauges"][0], "{variant}");
        assert!(items(&recorded["facts"]).count() >= 4, "{variant}: {recorded}");
        for fact in items(&recorded["facts"]) {
            let is_same = |it: &serde_json::Value| {
                it["label"] == fact["label"] && it["value"]["text"] == fact["value"]["text"]
            };
            assert!(items(&hero["facts"]).any(is_same), "{variant}: {fact}");
        }
        let replayed = page.frame()["map"]["cells"].take();
        for (then, now) in items(&played).zip(items(&replayed)) {
            let (then, now) = (&then["figure"], &now["figure"]);
            // A letter that species share stays a letter.
            let is_letter = now["tile"].is_null()
                && now["glyph"].as_str().unwrap().contains(char::is_alphabetic);
            assert!(now["tile"] == then["tile"] || is_letter, "{variant}: {now} was {then}");
        }
    }
}

#[test]
fn every_game_names_health_hunger_depth_and_gold_once_each() {
    for variant in Variant::ALL {
        let hero =
            Page::open(Database::new(), &link(variant, 12)).keys("1<Enter>").frame()["hero"].take();
        let named = items(&hero["gauges"]).chain(items(&hero["facts"]));
        let labels: Vec<_> = named.map(|it| it["label"].as_str().unwrap()).collect();
        for label in ["Health", "Exp level", "Depth", "Gold", "Strength"] {
            assert_eq!(
                labels.iter().filter(|&&it| it == label).count(),
                1,
                "{variant}: {labels:?}"
            );
        }
        assert_eq!(hero["conditions"][0]["text"], "Fed");
    }
}

#[test]
fn the_usual_theme_follows_the_system_but_tiles_stay_in_the_dark() {
    let looks = |config: &str, tiles, prefers_light| {
        let config = [("live/config.toml".to_owned(), config.as_bytes().to_vec())];
        let frame =
            Page::open(config.into(), &link("5.4", 7)).visit.frame(Look { tiles, prefers_light });
        let frame = serde_json::to_value(frame).unwrap();
        (frame["isLight"] == true, frame["map"]["colors"]["bg"] == 0xff_ffff)
    };
    assert_eq!(looks("", false, false), (false, false));
    assert_eq!(looks("", false, true), (true, true));
    assert_eq!(looks("", true, true), (true, false));
    assert_eq!(looks("theme = 'light'", false, false), (true, true));
    assert_eq!(looks("theme = 'pc'", false, true), (false, false));
}

#[test]
fn a_cue_sounds_once() {
    let mut page = Page::seeded(7);
    assert_eq!(page.keys("da,").frame()["visit"]["cue"], "item");
    assert!(page.keys("i").frame()["visit"]["cue"].is_null());
}

#[test]
fn each_weapon_in_the_pack_has_the_tile_of_its_kind() {
    let pack = Page::seeded(7).frame()["hero"]["pack"].take();
    let tile = |item: &serde_json::Value| item["icon"]["tile"].as_u64().unwrap() as usize;
    let names: Vec<_> = items(&pack).map(|item| Tiles::get().name(tile(item))).collect();
    assert_eq!(names, ["armor", "mace", "food", "bow", "arrow"]);
}

#[test]
fn help_says_etc_only_after_keys_that_stand_for_a_family() {
    let mut page = Page::seeded(7);
    let by_keys = page.keys("?").text();
    assert!(by_keys.contains(r#"["H etc."],"meaning":"run""#), "{by_keys}");
    let by_touch = page.keys("<Esc>").command("help").text();
    assert!(by_touch.contains(r#"["Tap"]"#) && !by_touch.contains("etc."), "{by_touch}");
}
