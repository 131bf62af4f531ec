//! What the database holds, and what becomes of it.

use yendor_ui::Device;
use yendor_variants::Variant;
use yendor_web::{Beginning, Link, PageInput, Place};

use crate::page::{Database, Page, link, names, records};

#[test]
fn any_input_leaves_a_game_that_reopens_as_it_was() {
    for (&variant, seed) in Variant::ALL.iter().zip(1u64..) {
        let mut page = Page::open(Database::new(), &link(variant, seed));
        let mut state = seed;
        let mut roll = |sides: usize| {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            (state >> 33) as usize % sides
        };
        for step in 0..400 {
            let frame = page.frame();
            let buttons = [&frame["panel"]["buttons"], &frame["bar"], &frame["banner"]["buttons"]];
            let words = |label: &serde_json::Value| label.as_str().unwrap_or_default().to_owned();
            let place = Place {
                cell: Some((roll(400) as i32 - 150, roll(30) as i32 - 3)),
                entry: Some(roll(30)),
                item: [None, Some('a'), Some('剣')][roll(3)],
            };
            match roll(12) {
                0..=2 => page.send(PageInput::Button(words(&buttons[roll(3)][roll(6)]["label"]))),
                3 | 4 => page.send(PageInput::Main(words(&frame["main"]["label"]))),
                5 | 6 => {
                    page.send([PageInput::Click, PageInput::Menu, PageInput::Hover][roll(3)](place))
                }
                7 => page.send(PageInput::Fill(roll(9), ["", "12", "true", "\0"][roll(4)].into())),
                8 => page.send(PageInput::Back(())),
                _ => page.send(PageInput::Write(char::from(b"hjklyubnsx>"[roll(11)]).into())),
            };
            page.wait();
            if step % 40 == 0 && page.turn() > 0 && !page.visit.app().game().view().is_over() {
                assert_eq!(page.reopened().visit.digest(), page.visit.digest(), "{variant}");
            }
        }
    }
}

#[test]
fn a_link_resumes_the_latest_game_that_suits_it() {
    let mut first = Page::seeded(7);
    first.keys("ss").visit.start(Beginning::Game, Variant::Rogue36, "", Device::Keyboard);
    first.keys("s");
    let open = |link: &Link| {
        let page = Page::open(first.database.clone(), link);
        (page.visit.app().variant(), page.turn())
    };
    assert_eq!(open(&Link::default()), (Variant::Rogue36, 1));
    assert_eq!(open(&Link { seed: None, ..link("5.4", 0) }), (Variant::Rogue54, 2));
    assert_eq!(open(&Link { variant: None, ..link("", 7) }), (Variant::Rogue54, 2));
    assert_eq!(open(&link("5.4", 8)), (Variant::Rogue54, 0));
}

#[test]
fn a_finished_game_trades_its_save_for_its_files() {
    let mut page = Page::seeded(7);
    page.keys("sQy").visit.take_snapshot();
    page.commit();
    assert_eq!(names(&page.database, "live/games/"), [""; 0]);
    assert!(page.database.contains_key("live/scores.jsonl"));
    assert_eq!(names(&page.database, "kept/").len(), 2);
}

#[test]
fn a_finished_game_is_shared_played_back_and_practised_after_its_files_have_left_memory() {
    let mut page = Page::seeded(7);
    assert!(page.keys("ssQy ").text().contains("Last turns") && !page.text().contains("Exit"));
    let shared = page.keys("c").visit.take_copy().unwrap();
    assert!(shared.starts_with("Yendor: Rogue 5.4, seed 7\n"), "{shared}");
    assert!(shared.ends_with("Same dungeon: /yendor/?variant=5.4&seed=7"), "{shared}");
    assert!(page.keys("ql").text().contains("the end"));
    assert_eq!(page.keys("hht").turn(), 1);
    assert_eq!(
        Page::open(page.database.clone(), &link("5.4", 7)).turn(),
        0,
        "a link to the seed is not to the practice"
    );
    assert_eq!(Page::open(page.database.clone(), &Link::default()).turn(), 1);
}

#[test]
fn the_tutorial_opens_from_its_button() {
    let mut page = Page::seeded(7);
    page.command("tutorial");
    assert!(page.text().contains("Tap a cell"), "{}", page.text());
}

#[test]
fn a_game_from_a_newer_release_is_left_alone() {
    let newer = include_bytes!("../../../../tests/fixtures/newer.save").to_vec();
    let name = "live/games/1/latest.save";
    let mut page = Page::open([(name.to_owned(), newer.clone())].into(), &Link::default());
    assert!(page.text().contains("upgrade to open it"));
    page.visit.start(Beginning::Game, Variant::Hack, "", Device::Keyboard);
    assert_eq!(page.keys("s").database[name], newer);
}

#[test]
fn a_game_beyond_repair_is_set_aside() {
    let junk = [("live/games/x/latest.save".to_owned(), b"junk".to_vec())];
    let mut page = Page::open(junk.into(), &Link::default());
    assert!(page.text().contains("beyond repair"));
    let [kept] = names(&page.database, "kept/damaged/")[..] else { panic!("not one copy") };
    assert_eq!(page.database[kept], b"junk");
    assert!(names(&page.database, "live/games/x/").is_empty());
}

#[test]
fn importing_a_game_that_is_here_makes_no_twin() {
    let mut page = Page::seeded(7);
    page.keys("s<Enter>export<Enter>../mine.save<Enter>");
    let file = page.visit.take_download().unwrap();
    assert_eq!(file.name, "mine.save");
    page.visit.import(&file.bytes.unwrap()).unwrap();
    page.keys("s").command("games");
    assert!(page.text().contains("no other unfinished games"));
    assert!(page.keys("Qy").text().contains("imported"));
}

#[test]
fn while_commits_fail_saving_says_so() {
    let mut page = Page::seeded(7);
    page.keys("s").visit.set_trouble(Some("the browser's storage is full".into()));
    let text = page.keys("S").text();
    assert!(text.contains("Not saved: the browser's storage is full") && !text.contains("is kept"));
    page.visit.set_trouble(None);
    let text = page.keys("S").text();
    assert!(text.contains("Each turn is kept") && !text.contains("Not saved"));
}

#[test]
fn a_database_that_is_read_late_loses_nothing_to_what_was_played_meanwhile() {
    let mut earlier = Page::seeded(7);
    earlier.keys("ot<Esc>sQynsss");
    let mut page = Page::seeded(8);
    page.keys("o<Down>t<Esc>sQyns");
    page.visit.load_late(records(&earlier.database));
    page.keys("s");
    earlier.database.append(&mut page.database);
    page.database = earlier.database;

    let mut page = page.reopened();
    let text = |name: &str| String::from_utf8(page.database[name].clone()).unwrap();
    assert_eq!(text("live/config.toml"), "terse = true\nflush = true\n");
    assert_eq!((text("live/scores.jsonl").lines().count(), page.turn()), (2, 2));
    page.command("games");
    assert!(page.text().contains("turn 3"));
}

#[test]
fn if_nothing_was_played_meanwhile_its_latest_game_is_resumed() {
    let mut page = Page::open(Database::new(), &Link::default());
    page.visit.load_late(records(&Page::seeded(7).keys("sss").database));
    assert_eq!((page.visit.app().game().seed(), page.turn()), (7, 3));
}

#[test]
fn the_first_screen_is_shown_until_there_is_a_game_to_go_on_with() {
    let is_welcoming = |page: &mut Page| page.frame()["visit"]["isWelcoming"] == true;
    let mut page = Page::open(Database::new(), &Link::default());
    assert!(is_welcoming(&mut page) && !page.send(PageInput::Write("s".into())));
    assert!(!is_welcoming(page.command("guide")) && is_welcoming(page.press("Close")));
    assert!(is_welcoming(&mut page.reopened()));

    page.visit.start(Beginning::Daily, Variant::Rogue52, " Ada ", Device::Touch);
    assert!(!is_welcoming(&mut page) && page.text().contains("Welcome, Ada"));
    let mut page = page.press("Rest").reopened();
    assert!(!is_welcoming(&mut page));
    assert_eq!((page.visit.app().game().seed(), page.turn()), (19_851_105, 1));
    assert!(!is_welcoming(&mut Page::seeded(7)), "a link has chosen");
}

#[test]
fn the_link_and_the_export_are_of_the_game_on_show() {
    let mut finished = Page::open(Database::new(), &link("3.6", 5));
    finished.keys("sQy").visit.export();
    let replay = finished.visit.take_download().unwrap();
    assert_eq!(replay.name, "yendor-3.6-5.replay");

    let mut page = Page::seeded(7);
    page.visit.import(replay.bytes.as_ref().unwrap()).unwrap();
    assert_eq!(page.visit.about().link.unwrap(), "/yendor/?variant=3.6&seed=5");
    page.visit.export();
    assert_eq!(page.visit.take_download().unwrap().bytes, replay.bytes);
    assert_eq!(page.press("Leave").visit.about().link.unwrap(), "/yendor/?variant=5.4&seed=7");
    assert_eq!(page.command("tutorial").visit.about().link, None);
}
