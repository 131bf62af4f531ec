//! Keys, buttons and fingers.

use yendor_engine::Direction;
use yendor_ui::Mouse;
use yendor_web::{PageMetrics, Press};

use crate::page::{DESKTOP, PHONE, Page, items};

fn press(key: &str, code: &str) -> Press {
    Press { key: key.into(), code: code.into(), ..Press::default() }
}

#[test]
fn a_click_lands_on_the_cell_that_is_painted_there() {
    let panned = PageMetrics { pan: (130, -75), ..PHONE };
    for metrics in [DESKTOP, PHONE, panned, PageMetrics { cell: (5, 9), ..DESKTOP }] {
        for inset in [0, 1] {
            let mut page = Page::seeded(12);
            page.visit.look(metrics);
            let target = page.visit.app().game().view().hero_at().step(Direction::SouthEast);
            let corner: [i32; 2] =
                serde_json::from_value(page.frame()["map"]["corner"].take()).unwrap();
            // The cell's first pixel, and its last.
            let pixel = |corner, cell, size: u16| corner + (cell + inset) * i32::from(size) - inset;
            let at = (
                pixel(corner[0], target.x(), metrics.cell.0),
                pixel(corner[1], target.y(), metrics.cell.1),
            );
            page.visit.point(Mouse::Left, at, metrics.touch);
            assert_eq!(page.visit.app().game().view().hero_at(), target, "{metrics:?}");
        }
    }
}

#[test]
fn the_mouse_option_does_not_bind_a_finger() {
    let config = [("live/config.toml".to_owned(), b"mouse = false".to_vec())];
    let mut page = Page::open(config.into(), &Default::default());
    page.visit.point(Mouse::Right, (200, 200), false);
    assert_eq!(page.frame()["stance"], "playing");
    page.visit.point(Mouse::Right, (200, 200), true);
    assert_eq!(page.frame()["stance"], "reading");
}

#[test]
fn control_keys_are_the_browsers_and_their_commands_are_in_the_menu() {
    let mut page = Page::seeded(7);
    assert!(!page.visit.press(&Press { ctrl: true, ..press("p", "KeyP") }));
    assert!(!page.visit.press(&press("F5", "F5")));
    assert!(page.visit.press(&Press { ctrl: true, ..press("ArrowLeft", "ArrowLeft") }));
    page.wait();
    assert!(!page.keys("?").text().contains("Ctrl-"));
    assert!(page.keys("<Esc><Enter>last m").text().contains("last message"));
}

#[test]
fn the_keypad_moves_with_or_without_num_lock() {
    for key in ["3", "PageDown"] {
        let mut page = Page::seeded(12);
        let target = page.visit.app().game().view().hero_at().step(Direction::SouthEast);
        page.visit.press(&press(key, "Numpad3"));
        assert_eq!(page.visit.app().game().view().hero_at(), target);
    }
}

#[test]
fn a_button_that_is_no_longer_on_offer_does_nothing() {
    let mut page = Page::seeded(7);
    let offered = page.keys("Q").frame()["replies"].take();
    assert_eq!(items(&offered).collect::<Vec<_>>(), ["Yes", "No", "Cancel"]);
    page.visit.command("explore");
    page.visit.reply("No");
    page.visit.reply("Yes");
    assert_eq!((page.turn(), page.visit.app().game().view().ending()), (0, None));
}

#[test]
fn the_rest_button_passes_a_turn_when_there_is_nothing_to_heal() {
    let mut page = Page::seeded(7);
    page.visit.reply("Rest");
    assert_eq!(page.turn(), 1);
}
