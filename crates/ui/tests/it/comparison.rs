//! Gear beside what is in use.

use yendor_engine::rules::ItemClass::{Armor, Misc, Ring, Weapon};
use yendor_engine::{Command, Direction, Event, Slot, Who};
use yendor_variants::Variant;

use crate::guesses::said_of;
use crate::seat::{ROOM, classed, drawn, room};

#[test]
fn an_unknown_weapon_is_taken_to_be_plain_and_said_to_be_in_doubt() {
    let mut game = room();
    let sword = game.board.give(Weapon, "long sword");
    game.board.item(sword).damage_plus = -3;
    let (remark, details) = said_of(game, sword);
    assert_eq!(remark, "damage +1.5?");
    assert!(details.ends_with(
        "It hits harder than your mace: 7.5 on average, against 6. It is less accurate: +0 against +1. \
         It may be enchanted, or cursed."
    ));
}

#[test]
fn known_pluses_count_and_a_known_curse_is_in_the_way() {
    let mut game = room();
    let suit = game.board.give(Armor, "plate mail");
    game.board.item(suit).plus = -4;
    game.board.item(suit).known.details = true;
    game.board.item('b').cursed = true;
    game.board.step(Command::TakeOff);
    let (remark, details) = said_of(game, suit);
    assert_eq!(remark, "armor -1");
    let end = "It protects a point worse than your ring mail. A curse holds your ring mail on you.";
    assert!(details.ends_with(end), "{details}");
}

#[test]
fn it_shows_in_the_pack_in_prompts_and_on_the_floor_of_a_small_screen() {
    for &variant in Variant::ALL {
        let mut game = drawn(variant, ROOM);
        game.board.put((5, 3), Armor, "plate mail").known.examined = true;
        let sword = game.board.give(Weapon, "long sword");
        let mut seat = game.sit();
        seat.keys(";").sees("It protects").sees("better").keys("<Esc>");
        seat.keys(&format!("i{sword}")).sees("It hits").keys("<Esc><Esc>");
        seat.keys("w").sees("damage ").keys("<End>").sees("It hits");
    }
}

#[test]
fn a_bow_is_judged_by_its_arrows() {
    let details = said_of(room(), 'd').1;
    assert!(
        details.ends_with("your arrows do 4 on average, against 1 as you are armed."),
        "{details}"
    );
    room().sit().keys("tl").sees("arrows  ").sees("damage 1\u{20}");
    room().sit().keys("wdtl").sees("damage 4");
}

#[test]
fn what_is_worn_elsewhere_is_compared_with_all_that_it_displaces() {
    let armored = |kind, plus| {
        let mut game = classed("fighter");
        let suit = game.board.give(Armor, "chain mail");
        game.board.step(Command::Wear(suit));
        let letter = game.board.give(Misc, kind);
        if let Some(plus) = plus {
            let item = game.board.item(letter);
            item.plus = plus;
            item.known.details = true;
            let kind = item.kind;
            game.board.world().lore.learn(kind);
        }
        said_of(game, letter).1
    };
    let known = "It protects 2 points better than your chain mail. It is less cumbersome.";
    assert!(armored("bracers of defense", Some(7)).ends_with(known));
    let unknown = "It would take the place of your chain mail.";
    assert!(armored("cloak of protection", None).ends_with(unknown));
}

#[test]
fn a_ring_names_those_that_it_would_replace() {
    let mut game = room();
    let [one, other, third] = [1, 2, 3].map(|plus| {
        let letter = game.board.give(Ring, "protection");
        let ring = game.board.item(letter);
        ring.plus = plus;
        ring.known.details = true;
        let kind = ring.kind;
        game.board.world().lore.learn(kind);
        letter
    });
    for item in [one, other] {
        game.board.step(Command::PutOn { item, finger: None });
    }
    let details = said_of(game, third).1;
    assert!(details.contains("Its bonus is +3, against +"), "{details}");
    assert!(details.contains("It would take the place of a ring of protection [+1]"), "{details}");
}

#[test]
fn the_points_of_armor_are_those_that_the_status_then_shows() {
    for &variant in Variant::ALL {
        for kind in variant.rules().items.armors {
            let mut game = drawn(variant, ROOM);
            let suit = game.board.give(Armor, kind.name);
            let mut changed = game.board.clone();
            changed.step(Command::TakeOff);
            changed.step(Command::Wear(suit));
            let [before, after] = [&game.board, &changed].map(|it| it.view().status().armor_class);
            let wanted = match before - after {
                0 => "same armor?".into(),
                gain => format!("armor {gain:+}?"),
            };
            assert_eq!(said_of(game, suit).0, wanted, "{variant} {}", kind.name);
        }
    }
}

/// Strength adds the same to every blow, so the weapons differ as their figures do.
#[test]
fn the_mean_damage_is_that_of_real_blows() {
    for &variant in Variant::ALL {
        let surplus = |weapon: Option<&str>| {
            let mut board = drawn(variant, ROOM).health(30_000, 30_000).board;
            board.hero().body.pack = Default::default();
            board.hero().body.level = 12;
            if let Some(name) = weapon {
                let letter = board.give(Weapon, name);
                board.item(letter).damage_plus = 2;
                board.item(letter).known.details = true;
                board.step(Command::Wield(letter));
            }
            let held = board.view().in_slot(Slot::Hand);
            let told = board.view().wielding(held.as_ref()).unwrap().mean_tenths;
            let foe = board.spawn_named("zombie", (5, 3));
            board.world()[foe].hp = 30_000;
            board.world()[foe].max_hp = 30_000;
            let (mut hits, mut damage) = (0, 0);
            for seed in 0..600 {
                let mut trial = board.clone();
                trial.reseed(seed);
                let is_hit =
                    |it: &Event| matches!(it, Event::Blow { attacker: Who::Hero, hit: true, .. });
                hits +=
                    i32::from(trial.game.step(Command::Move(Direction::East)).iter().any(is_hit));
                damage += 30_000 - trial.world()[foe].hp;
            }
            10 * damage / hits - told
        };
        let bare = surplus(None);
        for name in ["mace", "long sword", "spear"] {
            assert!((surplus(Some(name)) - bare).abs() <= 7, "{variant} {name}");
        }
    }
}
