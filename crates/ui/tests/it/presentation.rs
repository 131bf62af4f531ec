//! The screen by its meaning, for a host that lays it out itself.

use yendor_engine::Pos;
use yendor_ui::{BlowOutcome, Control, HostContext};
use yendor_variants::Variant;

use crate::seat::{PHONE, Seat, drawn, room};

const BETWEEN_TWO: &str = "
    #
    ---------
    |.K@K..K|
    ---------";

fn numbered_log(seat: &Seat) -> Vec<(u64, String)> {
    let log = seat.app.presentation().log;
    log.into_iter().map(|entry| (entry.number, entry.message.text)).collect()
}

#[test]
fn a_blow_lands_on_the_one_of_its_kind_that_was_struck() {
    for (key, right) in [("h", -1), ("l", 1)] {
        let mut seat = drawn(Variant::Rogue54, BETWEEN_TWO).health(500, 500).context(PHONE).sit();
        let hero = seat.view().hero_at();
        let foe = Pos::new(hero.x() + right, hero.y());
        let mut blows = Vec::new();
        while seat.view().monster_at(foe).is_some() {
            blows.extend(seat.keys(key).app.take_blows());
        }
        let struck = || blows.iter().filter(|blow| blow.at != hero);
        assert!(struck().all(|blow| blow.at == foe), "{blows:?}");
        assert_eq!(struck().next_back().unwrap().outcome, BlowOutcome::Kill);
    }
}

#[test]
fn wounds_come_to_the_health_that_was_lost_unless_motion_is_unwanted() {
    for reduced_motion in [false, true] {
        let host = HostContext { reduced_motion, ..PHONE };
        let mut seat = room().health(500, 500).against('H').context(host).sit();
        let mut shown = 0;
        while seat.view().status().hp == 500 {
            for blow in seat.keys("s").app.take_blows() {
                if let BlowOutcome::Wound(damage) = blow.outcome {
                    shown += damage;
                }
            }
        }
        assert_eq!(shown, if reduced_motion { 0 } else { 500 - seat.view().status().hp });
    }
}

#[test]
fn a_line_of_the_log_keeps_its_number_and_nothing_waits_to_be_read() {
    let mut seat = room().context(PHONE).sit();
    let mut before = numbered_log(&seat);
    for count in 0..600 {
        let text = format!("{count} {}", "is a long message ".repeat(9));
        seat.app.notify(&text);
        let now = numbered_log(&seat);
        assert_eq!(now[now.len() - 2], before[before.len() - 1]);
        assert!(now.is_sorted() && now[now.len() - 1].1 == text);
        before = now;
    }
    assert_eq!(seat.keys("s").turn(), 1);
}

#[test]
fn the_bot_has_a_banner_whose_button_stops_it() {
    let mut seat = room().context(PHONE).sit();
    seat.command("bot").app.handle(yendor_ui::Input::Press(Control::Answer('y')));
    let banner = seat.app.presentation().banner.unwrap();
    assert!(banner.state.ends_with(&format!(", turn {}", seat.turn())), "{}", banner.state);
    assert_eq!(seat.press(banner.buttons[0].control).app.presentation().banner, None);
}
