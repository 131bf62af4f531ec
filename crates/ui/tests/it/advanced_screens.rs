//! A snapshot of each screen that Advanced Rogue adds or changes.

use insta::assert_snapshot;
use yendor_engine::rules::{Fixture, ItemClass, TrapKind};
use yendor_engine::{Fate, Pos};
use yendor_ui::{Request, morgue};
use yendor_variants::Variant;

use crate::advanced::{carrying, new_game};
use crate::display::{only, scores};
use crate::seat::{SeatBuilder, classed};

fn scene() -> SeatBuilder {
    let items = [
        (ItemClass::Weapon, "mace"),
        (ItemClass::Armor, "chain mail"),
        (ItemClass::Misc, "boots of dancing"),
    ];
    carrying(classed("magician"), &items).with(|board| {
        let traps = [
            TrapKind::Trapdoor,
            TrapKind::Arrow,
            TrapKind::SleepingGas,
            TrapKind::Bear,
            TrapKind::Teleport,
            TrapKind::Dart,
            TrapKind::Pool,
            TrapKind::MazeEntrance,
        ];
        let fixtures = traps.map(Fixture::Trap).into_iter().chain([Fixture::PostEntrance]);
        for (x, fixture) in (1..).zip(fixtures) {
            board.world().level.edit(Pos::new(x, 4)).fixture = Some(fixture);
        }
        board.spawn_named("kobold", (8, 2));
        board.look();
    })
}

#[test]
fn screens_of_the_start() {
    for (name, keys) in [
        ("classes", ""),
        ("allocation", "61"),
        ("summary", "6m"),
        ("shop", "6<Enter>"),
        ("post", "6<Enter><Esc>"),
        ("sheet", "4<Enter>RX"),
    ] {
        assert_snapshot!(name, new_game().keys(keys).screen());
    }
    assert_snapshot!("small_allocation", new_game().resize(40, 12).keys("6").screen());
}

#[test]
fn screens_of_play() {
    for (name, keys) in [
        ("map", ""),
        ("spells", "C"),
        ("look", ";"),
        ("item_actions", "ia"),
        ("help", "?"),
        ("symbols", "? "),
        ("options", "o"),
    ] {
        assert_snapshot!(name, scene().sit().keys(keys).screen());
    }
    assert_snapshot!("large", scene().sit().resize(120, 32).screen());
}

#[test]
fn screens_of_death() {
    let mut seat =
        scene().health(1, 1).against('T').with(|board| board.hero().body.experience = 77).sit();
    while seat.view().ending().is_none() {
        seat.keys(".");
    }
    assert_snapshot!(
        "morgue",
        morgue(seat.app.game(), seat.app.settings(), seat.app.history(), Default::default())
    );
    while !seat.screen().contains("HERE LIES") {
        seat.keys(" ");
    }
    assert_snapshot!("tombstone", seat.screen());
    assert_snapshot!("final_pack", seat.keys(" ").screen());
    let mut list = scores();
    list.variant = Variant::Advanced;
    list.title = Variant::Advanced.title().into();
    for row in &mut list.rows {
        row.class = Some("monk".into());
        row.quest = Some("Ankh of Heil".into());
    }
    seat.keys(" ").app.show_scores(only(vec![list]));
    assert_snapshot!("final_scores", seat.screen());
}

#[test]
fn screens_of_victory() {
    let mut table = classed("monk");
    let rules = Variant::Advanced.rules();
    table.board.world().dungeon.quest = rules.items.named(ItemClass::Artifact, "Ankh of Heil");
    let mut seat = carrying(table, &[(ItemClass::Artifact, "Ankh of Heil")]).sit();
    assert_snapshot!("victory", seat.keys("<lt><lt>").screen());
    assert_eq!(seat.view().ending().unwrap().fate, Fate::Won);
    assert_snapshot!("sale", seat.keys(" ").screen());
    seat.app.take_requests();
    seat.keys(" ").sees("won the Ankh of Heil");
    seat.asked(&[Request::ShowScores, Request::DiscardTypeAhead]);
}
