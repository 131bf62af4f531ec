//! Games that begin from a drawn map, at another depth or with another kit.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use yendor_engine::rules::{Branch, Fixture, ItemClass, Site};
use yendor_engine::{Hunger, Pos, Start, StartError};
use yendor_variants::{ADVANCED, HACK};

use super::*;

const MAP: &str = "
    -------    -------
    |@.a..+####&..B.%|
    |.*...|  ~ |.....|
    ---+---  # -------
       #######";

fn begin(rules: &'static Ruleset, start: Start) -> Result<Game, StartError> {
    Game::try_new(rules, Setup::new(1).start(start))
}

#[track_caller]
fn fault(rules: &'static Ruleset, start: Start) -> String {
    begin(rules, start).map(drop).expect_err("it is refused").to_string()
}

fn phrase_for(class: ItemClass, name: &str) -> String {
    format!("{} of {name}", class.name())
}

/// Plays at random, and checks that the game stays sound, and is the same after saving.
fn play_on(rules: &'static Ruleset, mut game: Game, seed: u64, steps: usize) {
    let (_, mut monkey) = monkey::start(rules, 2 * seed);
    for _ in 0..steps {
        game.step(monkey.command(game.view()));
        assert_eq!(game.check_invariants(), Ok(()));
    }
    assert_eq!(save(&load(rules, &save(&game)).unwrap()), save(&game));
    imagining::assert_can_be_imagined(&game.into(), &format!("{} seed {seed}", rules.name));
}

#[test]
fn one_map_is_played_under_any_rules_and_its_stairs_lead_to_the_next_depth() {
    for rules in every_ruleset() {
        let start = Start::drawn("\n  -----\r\n  |@*>|  \r\n  -----\n\n").depth(7);
        let mut setup = Setup::new(3).start(start);
        setup.pet = Some("none".into());
        let mut game = Game::new(rules, setup);
        let view = game.view();
        assert_eq!((view.depth(), view.hero_at(), view.question()), (7, Pos::new(1, 1 + 1), None));
        assert!(view.tile(Pos::new(3, 2)).fixture.is_some_and(Fixture::is_stairs));
        let purse = view.status().gold;
        for command in [Move(East), Move(East), Descend] {
            game.step(command);
        }
        let view = game.view();
        assert_eq!((view.depth(), view.status().gold - purse), (8, 10), "{}", rules.name);
    }
}

#[test]
fn a_kit_takes_the_place_of_the_pack() {
    let kit = [
        "+2,-1 long sword (in use)",
        "cursed -1 plate mail (in use)",
        "2 potions of healing",
        "unknown scroll of sleep",
        "150 gold",
    ];
    let mut b = Board::from(begin(&ROGUE_5_4, Start::default().kit(&kit)).unwrap());
    let pack: Vec<_> = b.view().pack().collect();
    let facts = |item: &yendor_engine::ItemView| {
        (item.count, item.kind.map(|kind| ROGUE_5_4.kind(kind).name), item.slot)
    };
    assert_eq!(
        pack.iter().map(facts).collect::<Vec<_>>(),
        [
            (1, Some("long sword"), Some(Slot::Hand)),
            (1, Some("plate mail"), Some(Slot::Body)),
            (2, Some("healing"), None),
            (1, None, None),
        ]
    );
    assert_eq!(pack[0].details, Some(Details::Weapon { to_hit: 2, damage: -1 }));
    assert_eq!((b.view().status().gold, b.view().status().armor_class), (150, 4));
    b.step(TakeOff);
    assert!(b.view().item('b').unwrap().known_cursed);
}

#[test]
fn the_hero_begins_as_strong_as_hurt_and_as_hungry_as_is_asked() {
    for rules in every_ruleset() {
        let food = Some(rules.hunger.weak_below);
        let start =
            Start { hero_level: Some(20), hit_points: Some((3, 40)), food, ..Start::default() };
        let game = begin(rules, start).unwrap();
        let status = game.view().status();
        let facts = (status.level, status.hp, status.max_hp, status.hunger);
        assert_eq!(facts, (20, 3, 40, Hunger::Hungry), "{}", rules.name);
    }
}

#[test]
fn a_generated_level_at_another_depth_is_the_one_that_the_seed_has_there() {
    let ground = |game: Game| {
        let mut b = Board::from(game);
        Rect::MAP.cells().map(|at| b.world().level.terrain(at)).collect::<Vec<_>>()
    };
    for rules in classic_rulesets() {
        let walked = descent(rules, 1).nth(4).unwrap().game().clone();
        assert_eq!(ground(begin(rules, Start::default().depth(5)).unwrap()), ground(walked));
    }
}

#[test]
fn a_start_in_a_side_branch_can_be_played_on_under_any_seed() {
    for (branch, last) in [(Branch::Mines, 8), (Branch::Sokoban, 4)] {
        let start = Start { branch, ..Start::default() };
        for (seed, floor) in (0..24).zip((1..=last).cycle()) {
            let game = Game::new(&HACK, Setup::new(seed).start(start.clone().depth(floor.into())));
            assert_eq!(game.view().site(), Some(Site::new(branch, floor)));
            let mut back = game.clone();
            back.step(if branch == Branch::Mines { Ascend } else { Descend });
            assert_ne!(back.view().site(), game.view().site(), "he is on the stairs back");
            play_on(&HACK, back, seed, 20);
            play_on(&HACK, game, seed, 20);
        }
        let next = i32::from(last) + 1;
        let expected = format!("depth: {next} is not from 1 to {last}");
        assert_eq!(fault(&HACK, start.clone().depth(next)), expected);
        assert_eq!(fault(&ROGUE_5_4, start), "branch: this dungeon has no branches");
    }
}

#[test]
fn the_deepest_start_of_each_game_is_allowed_under_any_seed_and_the_next_is_not() {
    for (rules, deepest) in [(&ROGUE_5_4, 9998), (&ADVANCED, 44), (&HACK, 25)] {
        let drawn = Start::drawn(MAP).symbol('a', "100 gold");
        for (seed, depth) in (0..40).zip((1..=deepest).rev().cycle()) {
            for start in [drawn.clone(), Start::default()] {
                let game = Game::new(rules, Setup::new(seed).start(start.depth(depth)));
                assert_eq!(game.view().depth(), depth);
                play_on(rules, game, seed, 20);
            }
        }
        let next = deepest + 1;
        let expected = format!("depth: {next} is not from 1 to {deepest}");
        assert_eq!(fault(rules, drawn.depth(next)), expected);
    }
}

#[test]
fn monsters_sleep_or_wake_rooms_are_dark_and_wanderers_come_as_is_asked() {
    let hall = Start::drawn("-----------\n|@.......a|\n-----------");
    let harried = |start: Start| {
        let mut game = begin(&ROGUE_5_4, start).unwrap();
        let is_blow = |event: &Event| matches!(event, Event::Blow { .. });
        (0..600).any(|_| game.step(Rest).iter().any(is_blow))
    };
    assert!(!harried(hall.clone().symbol('a', "bat")));
    assert!(harried(hall.clone().symbol('a', "awake bat")));
    let quiet = |no_wanderers| {
        let mut b =
            Board::from(begin(&ROGUE_5_4, Start { no_wanderers, ..Start::default() }).unwrap());
        b.world().dungeon.wanderer_countdown > 1_000_000
    };
    assert_eq!([quiet(true), quiet(false)], [true, false]);
    let seen = |dark| {
        let start = Start { dark, ..hall.clone().symbol('a', "bat") };
        begin(&ROGUE_5_4, start).unwrap().view().monsters().count()
    };
    assert_eq!([seen(false), seen(true)], [1, 0]);
}

#[test]
fn every_monster_item_and_trap_can_be_named_and_played_with() {
    for rules in every_ruleset() {
        let monsters = rules.monsters.all().map(|(_, it)| format!("awake {}", it.name));
        let traps = rules.levels.traps.kinds.iter().map(|kind| kind.name().to_owned());
        for (phrase, seed) in monsters.chain(traps).zip(0..) {
            play_on(rules, begin(rules, Start::drawn(MAP).symbol('a', &phrase)).unwrap(), seed, 30);
        }
        let classes = enumset::EnumSet::all() - ItemClass::Artifact;
        let kinds = classes.iter().flat_map(|class| rules.items.all(class));
        for ((id, kind), seed) in kinds.filter(|(_, kind)| !kind.food.corpse).zip(0..) {
            let phrase = phrase_for(id.class(), kind.name);
            let start = Start::drawn(MAP).symbol('a', &phrase).kit(&[&phrase]);
            let mut b = Board::from(begin(rules, start).unwrap());
            assert_eq!(b.world().level.item_at(Pos::new(3, 2)).unwrap().kind, id, "{phrase}");
            play_on(rules, b.game().clone(), seed, 30);
        }
    }
}

#[test]
fn a_bad_map_is_refused_with_its_line_and_column() {
    let tall = "#\n".repeat(22) + "@";
    let wide = "@".to_owned() + &"#".repeat(80);
    let pieces = "@".to_owned() + &format!("{}\n\n", " #".repeat(39)).repeat(3);
    for (map, expected) in [
        ("", "map: it needs an @ for the hero"),
        ("@#@", "map line 1, column 3: a map has only one @"),
        ("@\t#", "map line 1, column 2: '\\t' is not printable ASCII"),
        ("@#é", "map line 1, column 3: 'é' is not printable ASCII"),
        ("@#?", "map line 1, column 3: '?' is not in the legend"),
        ("@0", "map line 1, column 2: '0' needs rules whose levels last"),
        ("@..", "map line 1, column 2: '.' is outside any room"),
        ("---\n|@|", "map line 1, column 1: the room that begins here has no bottom wall"),
        ("---\n---@", "map line 1, column 1: the room that begins here has no floor"),
        ("----\n|@..\n----", "line 2, column 4: a room is a rectangle, and needs '|' or a door"),
        ("----\n|@ |\n----", "line 2, column 3: a room is a rectangle, and needs floor, not ' '"),
        ("---\n|@|\n---\n|.|\n---", "map line 5, column 1: the room that begins here has no"),
        (&tall, "map line 23, column 1: under these rules a map has at most 22 lines of 80"),
        (&wide, "map line 1, column 81: under these rules a map has at most 22 lines of 80"),
        (&pieces, "a map has at most 100 separate corridors"),
        (&" ".repeat(20_000), "map: it is longer than 16 KiB"),
    ] {
        let fault = fault(&ROGUE_5_4, Start::drawn(map));
        assert!(fault.contains(expected), "{map:?}: {fault}");
    }
    assert!(fault(&ADVANCED, Start::drawn(&tall)).contains("at most 21 lines"));
}

#[test]
fn a_bad_kit_legend_or_figure_is_refused_with_its_place_and_limit() {
    let kit = |phrase| Start::default().kit(&["mace (in use)", phrase]);
    let legend = |symbol, phrase| Start::drawn("@").symbol(symbol, phrase);
    let usual = Start::default;
    for (start, expected) in [
        (kit("20 drats"), "kit entry 2: these rules have no item \"20 drats\""),
        (kit("\x1b[2J"), "kit entry 2: these rules have no item \"[2J\""),
        (kit("teleportation"), "\"scroll of teleportation\" or \"ring of teleportation\""),
        (kit("0 darts"), "kit entry 2: the count must be from 1 to 999"),
        (kit("99999999999 gold"), "kit entry 2: the count must be from 1 to 1000000"),
        (kit("2 maces"), "kit entry 2: these come one at a time"),
        (kit("30 rations"), "kit entry 2: the pack has only 23 slots"),
        (kit("+100 spear"), "kit entry 2: \"+100\" is not a plus from -99 to +99"),
        (kit("+1 ration"), "kit entry 2: that takes no bonus"),
        (kit("+1,+1 ring mail"), "kit entry 2: only a weapon has a second plus"),
        (kit("blessed spear"), "kit entry 2: these rules have no blessed items"),
        (kit("spear (in use)"), "kit entry 2: only one weapon and one armor can be in use"),
        (kit("ration (in use)"), "kit entry 2: only a weapon or armor can begin in use"),
        (kit(&"x".repeat(101)), "kit entry 2: it is longer than 100 bytes"),
        (usual().kit(&["1 gold"; 51]), "kit: it has more than 50 entries"),
        (legend('#', "bat"), "legend '#': a symbol must be printable ASCII"),
        (legend('a', "gnu"), "legend 'a': these rules have no monster, item or trap \"gnu\""),
        (legend('a', "mace (in use)"), "legend 'a': what is on the floor is not in use"),
        (usual().symbol('a', "bat"), "map: there is none"),
        (usual().depth(0), "depth: 0 is not from 1 to 9998"),
        (Start { hero_level: Some(21), ..usual() }, "hero_level: 21 is not from 1 to 20"),
        (Start { hit_points: Some((9, 8)), ..usual() }, "hit_points: 9 is not from 1 to 8"),
        (Start { food: Some(-1), ..usual() }, "food: -1 is not from 1 to 2000"),
    ] {
        let fault = fault(&ROGUE_5_4, start);
        assert!(fault.contains(expected), "{fault}, not {expected}");
    }
    let setup = Setup::new(1).class("bard").start(usual());
    let error = Game::try_new(&ADVANCED, setup).unwrap_err();
    assert_eq!(error.to_string(), "class: there is no \"bard\"");
}

#[test]
fn a_map_with_random_slips_is_refused_or_else_plays_soundly() {
    const SYMBOLS: &[u8] = b" -|.+&#~%*@<>=/'0}aBZ\n";
    let mut dice = Pcg32::seed_from_u64(20);
    let mut below = |n: usize| dice.next_u32() as usize % n;
    for rules in every_ruleset() {
        let mut played = 0;
        for seed in 0..400 {
            let mut map = MAP.as_bytes().to_vec();
            for _ in 0..=below(3) {
                map[below(MAP.len())] = SYMBOLS[below(SYMBOLS.len())];
            }
            let start = Start::drawn(str::from_utf8(&map).unwrap()).symbol('a', "trapdoor");
            if let Ok(game) = Game::try_new(rules, Setup::new(seed).start(start)) {
                play_on(rules, game, seed, 100);
                played += 1;
            }
        }
        assert!((20..380).contains(&played), "{}: {played}", rules.name);
    }
}

#[test]
fn a_game_with_a_start_neither_seeks_bones_nor_leaves_them() {
    let meddles_with_bones = |seed, keeps_bones| {
        let setup = Setup { bones: true, ..Setup::new(seed).start(Start::default().depth(12)) };
        let mut b = Board::from(Game::new(&HACK, setup));
        b.world().dungeon.atlas.keeps_bones |= keeps_bones;
        let seeks = !b.game().bones_sought().is_empty();
        b.world().kill_hero(Cause::Starvation);
        seeks || b.game().bones("Ada").is_some()
    };
    assert!((0..10).any(|seed| meddles_with_bones(seed, true)), "an ordinary game would");
    assert!(!(0..10).any(|seed| meddles_with_bones(seed, false)));
}
