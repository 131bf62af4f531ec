//! Keys, buttons and fingers.

use yendor_engine::Direction;
use yendor_ui::Device;
use yendor_web::{PageInput, Place, Press};

use crate::page::{Database, Page, items, link};

fn press(key: &str, code: &str) -> Press {
    Press { key: key.into(), code: code.into(), ..Press::default() }
}

fn entry(index: usize) -> PageInput {
    PageInput::Click(Place { entry: Some(index), ..Place::default() })
}

#[test]
fn a_click_that_was_aimed_at_a_screen_does_not_land_on_the_next() {
    let mut page = Page::seeded(7);
    let pack = page.press("Pack").visit.screen();
    assert!(page.visit.take(entry(2), &pack, Device::Mouse));
    assert!(!page.visit.take(entry(0), &pack, Device::Mouse));
    assert!(page.frame()["panel"]["title"].as_str().unwrap().contains("mace"));
    assert_eq!(page.turn(), 0);
}

#[test]
fn a_control_key_is_the_games_only_while_it_is_a_command() {
    let mut page = Page::seeded(7);
    let mut is_taken =
        |key: &str, shift| page.send(PageInput::Key(Press { ctrl: true, shift, ..press(key, "") }));
    assert!(is_taken("p", false) && is_taken("ArrowLeft", false));
    for key in ["r", "c", "v", "+", "-", "0", "n", "t", "w", "F5"] {
        assert!(!is_taken(key, false), "{key}");
    }
    assert!(!is_taken("P", true));
    page.wait();
    assert!(!page.send(PageInput::Key(press("F5", "F5"))));
    assert!(!page.keys("cc").send(PageInput::Key(Press { ctrl: true, ..press("p", "") })));
}

#[test]
fn the_keypad_moves_with_or_without_num_lock() {
    for key in ["3", "PageDown"] {
        let mut page = Page::seeded(12);
        let target = page.visit.app().game().view().hero_at().step(Direction::SouthEast);
        page.send(PageInput::Key(press(key, "Numpad3")));
        assert_eq!(page.visit.app().game().view().hero_at(), target);
    }
}

#[test]
fn a_button_that_is_no_longer_on_offer_does_nothing() {
    let mut page = Page::seeded(7);
    let offered = page.keys("Q").frame()["panel"]["buttons"].take();
    let labels: Vec<_> = items(&offered).map(|button| &button["label"]).collect();
    assert_eq!(labels, ["Yes", "No"]);
    page.command("explore").press("No");
    assert!(!page.send(PageInput::Button("Yes".into())));
    assert!(!page.send(PageInput::Main("Descend".into())));
    assert_eq!((page.turn(), page.visit.app().game().view().ending()), (0, None));
}

#[test]
fn the_rest_button_passes_a_turn_when_there_is_nothing_to_heal() {
    let mut page = Page::seeded(7);
    page.press("Rest");
    assert_eq!(page.turn(), 1);
}

#[test]
fn a_command_from_the_pages_menu_takes_the_game_back_from_the_bot() {
    let mut page = Page::seeded(7);
    page.command("bot").send(PageInput::Button("Yes".into()));
    assert_eq!(page.frame()["banner"]["title"], "The bot plays");
    let frame = page.command("guide").frame();
    assert!(frame["banner"].is_null() && frame["panel"]["title"] == "Guide", "{frame}");
}

#[test]
fn the_pages_menu_opens_over_an_ending_or_the_classes_and_goes_back_to_it() {
    let mut over = Page::seeded(7);
    over.keys("sQy");
    for mut page in [over, Page::open(Database::new(), &link("advanced", 7))] {
        let beneath = page.visit.screen();
        for name in ["guide", "help", "book", "options", "keys"] {
            assert_ne!(page.command(name).visit.screen(), beneath, "{name}");
            assert_eq!(page.press("Close").visit.screen(), beneath, "{name}");
        }
        assert!(!page.visit.takes_command("explore"));
    }
}
