//! What the database holds, and what becomes of it.

use yendor_ui::{Input, KeyCode, Mouse};
use yendor_variants::Variant;
use yendor_web::{Link, PageMetrics};

use crate::page::{Database, PHONE, Page, link, names, records};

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
            let replies = page.frame()["replies"].take();
            let pixel = (roll(1400) as i32 - 100, roll(2600) as i32 - 100);
            match roll(12) {
                0 => page.visit.reply(["Explore", "Rest", "Stairs", "Pack", "Close"][roll(5)]),
                1..=3 => page.visit.reply(replies[roll(6)].as_str().unwrap_or_default()),
                4 | 5 => {
                    page.visit.point([Mouse::Left, Mouse::Right, Mouse::Move][roll(3)], pixel, true)
                }
                6 => page.visit.look(PageMetrics {
                    grid: (36 + roll(110) as u16, 10 + roll(40) as u16),
                    cell: (roll(200) as u16, roll(200) as u16),
                    pan: (pixel.0 as i16, -pixel.1 as i16),
                    ..PHONE
                }),
                7 => page.visit.handle(KeyCode::Escape.into()),
                _ => page.visit.handle(Input::from(char::from(b"hjklyubnsx>"[roll(11)]))),
            }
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
    first.keys("ss").visit.start(Variant::Rogue36);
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
    assert_eq!(names(&page.database, "live/"), ["live/scores.jsonl"]);
    assert_eq!(names(&page.database, "kept/").len(), 2);
}

#[test]
fn a_finished_game_is_shared_played_back_and_practised_after_its_files_have_left_memory() {
    let mut page = Page::seeded(7);
    assert!(page.keys("ssQy ").text().contains("Last turns") && !page.text().contains("Exit"));
    assert!(page.keys("c").visit.take_copy().unwrap().starts_with("Yendor: Rogue 5.4, seed 7\n"));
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
    page.visit.command("tutorial");
    assert!(page.text().contains("Click a cell to walk there."), "{}", page.text());
}

#[test]
fn a_game_from_a_newer_release_is_left_alone() {
    let newer = include_bytes!("../../../../tests/fixtures/newer.save").to_vec();
    let name = "live/games/1/latest.save";
    let mut page = Page::open([(name.to_owned(), newer.clone())].into(), &Link::default());
    assert!(page.speech().concat().contains("upgrade to open it"));
    assert_eq!(page.keys("s").database[name], newer);
}

#[test]
fn a_game_beyond_repair_is_set_aside() {
    let junk = [("live/games/x/latest.save".to_owned(), b"junk".to_vec())];
    let mut page = Page::open(junk.into(), &Link::default());
    assert!(page.speech().concat().contains("beyond repair"));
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
    page.keys("s").visit.command("games");
    assert!(page.text().contains("no other unfinished games"));
    assert!(page.keys("Qy").text().contains("imported"));
}

#[test]
fn while_commits_fail_the_screen_and_saving_say_so() {
    let mut page = Page::seeded(7);
    page.keys("s").visit.set_trouble(Some("the browser's storage is full".into()));
    assert!(page.keys("<Esc>i").text().contains("NOT SAVED"));
    let text = page.keys("<Esc>S").text();
    assert!(text.contains("Not saved: the browser's storage is full") && !text.contains("is kept"));
    page.visit.set_trouble(None);
    let text = page.keys("S").text();
    assert!(text.contains("Each turn is kept") && !text.contains("NOT SAVED"));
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
    page.visit.command("games");
    assert!(page.text().contains("turn 3"));
}

#[test]
fn if_nothing_was_played_meanwhile_its_latest_game_is_resumed() {
    let mut page = Page::open(Database::new(), &Link::default());
    page.visit.load_late(records(&Page::seeded(7).keys("sss").database));
    assert_eq!((page.visit.app().game().seed(), page.turn()), (7, 3));
}
