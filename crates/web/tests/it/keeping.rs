//! What the database holds, and what becomes of it.

use yendor_ui::{Input, KeyCode, Mouse};
use yendor_variants::Variant;
use yendor_web::{Link, Viewport};

use crate::page::{Database, PHONE, Page, link, names};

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
                0 => page.session.command(["explore", "rest", "stairs", "pack", "guide"][roll(5)]),
                1..=3 => page.session.reply(replies[roll(6)].as_str().unwrap_or_default()),
                4 | 5 => page.session.point(
                    [Mouse::Left, Mouse::Right, Mouse::Move][roll(3)],
                    pixel,
                    true,
                ),
                6 => page.session.look(Viewport {
                    grid: (36 + roll(110) as u16, 10 + roll(40) as u16),
                    cell: (roll(200) as u16, roll(200) as u16),
                    pan: (pixel.0 as i16, -pixel.1 as i16),
                    ..PHONE
                }),
                7 => page.session.handle(KeyCode::Escape.into()),
                _ => page.session.handle(Input::from(char::from(b"hjklyubnsx>"[roll(11)]))),
            }
            page.wait();
            if step % 40 == 0 && page.session.app().game().view().ending().is_none() {
                assert_eq!(page.reopened().session.digest(), page.session.digest(), "{variant}");
            }
        }
    }
}

#[test]
fn a_link_resumes_the_latest_game_that_suits_it() {
    let mut first = Page::seeded(7);
    first.keys("ss").session.start(Variant::Rogue36);
    first.keys("s");
    let open = |link: &Link| {
        let page = Page::open(first.database.clone(), link);
        (page.session.app().variant(), page.turn())
    };
    assert_eq!(open(&Link::default()), (Variant::Rogue36, 1));
    assert_eq!(open(&Link { seed: None, ..link("5.4", 0) }), (Variant::Rogue54, 2));
    assert_eq!(open(&Link { variant: None, ..link("", 7) }), (Variant::Rogue54, 2));
    assert_eq!(open(&link("5.4", 8)), (Variant::Rogue54, 0));
}

#[test]
fn a_finished_game_trades_its_save_for_its_files() {
    let mut page = Page::seeded(7);
    page.keys("sQy").session.put_away();
    page.commit();
    assert_eq!(names(&page.database, "live/"), ["live/scores.jsonl"]);
    assert_eq!(names(&page.database, "kept/").len(), 2);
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
    let file = page.session.take_download().unwrap();
    assert_eq!(file.name, "mine.save");
    page.session.import(&file.bytes.unwrap()).unwrap();
    page.keys("s").session.command("games");
    assert!(page.text().contains("no other unfinished games"));
    assert!(page.keys("Qy").text().contains("imported"));
}
