use yendor_engine::Quality;

use crate::support::*;

const HALL: &str = "
    -------------
    |...........|
    |@..........+###
    |...........|
    -------------";

/// The only way on is through (3, 1).
const NECK: &str = "
    -----   -----
    |@..+###+...|
    -----   -----";

#[test]
fn it_takes_the_loot_and_stops_only_for_a_new_kind() {
    let mut f = lit(HALL);
    f.game.put((3, 1), Gold, "gold");
    f.game.put((5, 3), Food, "ration");
    f.game.put((7, 1), Potion, "healing");
    f.game.put((9, 1), Potion, "healing");
    f.game.put((10, 3), Weapon, "mace");
    assert_eq!(f.explore_all(), [Stop::Found(Find::Item('f'))]);
    assert_eq!((f.items_left(), f.game.hero_at()), (0, (15, 2)));
}

#[test]
fn it_stops_once_for_the_stairs() {
    let mut f = lit("-----   -----\n|@..+###+..%|\n-----   -----");
    assert_eq!(f.explore(), Stop::Found(Find::Stairs(Pos::new(11, 1))));
    assert_eq!(f.explore(), Stop::OnlySecrets { stairs_known: true });
}

#[test]
fn it_takes_what_is_underfoot_with_or_without_a_command_for_that() {
    for (rules, turns) in [(&ROGUE_5_4, 1), (&ROGUE_5_2, 2)] {
        let mut f = Flight::from(Board::new(rules).draw("-----\n|@..|\n-----"));
        f.game.put((1, 1), Food, "ration");
        assert_eq!((f.explore(), f.items_left(), f.turn()), (DONE, 0, turns));
    }
}

#[test]
fn it_sweeps_a_dark_room_in_far_fewer_steps_than_it_has_cells() {
    let mut steps = 0;
    let mut cells = 0;
    for (width, height) in [5, 9, 14, 23].into_iter().flat_map(|w| (2..=5).map(move |h| (w, h))) {
        for (x, y) in [(0, 0), (0, height / 2), (width / 2, height - 1), (width / 2, height / 2)] {
            let mut rows = vec![vec!['.'; width]; height];
            rows[y][x] = '@';
            let wall = "-".repeat(width + 2);
            let floor: String =
                rows.iter().flat_map(|row| ['|'].iter().chain(row).chain(&['|', '\n'])).collect();
            let mut f = dark(&format!("{wall}\n{floor}{wall}"));
            assert_eq!(f.explore(), DONE);
            let room = Rect::new(0, 0, width as i32 + 2, height as i32 + 2);
            let unseen = room.cells().filter(|&at| f.game.view().tile(at).terrain == Terrain::Rock);
            let is_corner = |at: Pos| at.x() % room.max.x() == 0 && at.y() % room.max.y() == 0;
            assert_eq!(unseen.filter(|&at| !is_corner(at)).count(), 0);
            steps += f.trail.len();
            cells += room.area() as usize;
        }
    }
    // A straight step shows three new cells at most.
    println!("{steps} steps for {cells} cells");
    assert!(steps * 5 < cells * 2, "{steps} steps for {cells} cells");
}

#[test]
fn a_dead_end_leads_to_an_offer_to_search_and_then_to_the_secret() {
    let mut f = lit("-----    -----\n|@..+####&..%|\n-----    -----");
    assert_eq!((f.explore(), f.game.hero_at()), (DONE, (8, 1)));
    assert_eq!(f.explore(), Stop::Found(Find::Stairs(Pos::new(12, 1))));
}

#[test]
fn it_searches_the_wall_that_faces_the_rest_of_the_map() {
    let mut f = lit("
        ------
        |@...|
        |....&###%
        ------");
    assert_eq!((f.explore(), f.turn()), (DONE, 0));
    assert_eq!(f.explore_all(), [Stop::Found(Find::Stairs(Pos::new(9, 2)))]);
    assert_eq!(
        f.game.view().tile(Pos::new(0, 1)).searches,
        0,
        "no room lies west of the first column"
    );
}

#[test]
fn it_finds_a_door_at_the_end_of_a_corridor_that_touches_another() {
    let drawing = "
        -----
        |@..+#####
        -----   ##
              --&--
              |..%|
              -----";
    for variant in Variant::ALL {
        let mut f = Flight::from(Board::new(variant.rules()).draw(drawing));
        assert_eq!(f.explore(), DONE);
        assert!((0..5).any(|_| matches!(f.explore(), Stop::Found(Find::Stairs(_)))), "{variant}");
    }
}

#[test]
fn a_secret_door_behind_a_sleeper_ends_in_a_word_about_the_sleeper() {
    let mut f = lit("-----\n|@.N&#\n-----");
    f.explore_all();
    assert!((0..9).any(|_| matches!(f.explore(), Stop::InTheWay(Obstacle::Monster(_)))));
}

#[test]
fn a_search_in_vain_ends_and_can_be_taken_up_again() {
    let mut f = lit(HALL);
    f.explore_all();
    for _ in 0..3 {
        let before = f.turn();
        assert_eq!(f.explore(), Stop::SearchedInVain);
        assert!((1..250).contains(&(f.turn() - before)));
    }
}

#[test]
fn a_hidden_trap_makes_no_difference_to_the_path() {
    let mut plain = lit(HALL);
    let mut trapped = lit(HALL);
    for errand in [Errand::Explore, Errand::Travel(Pos::new(1, 1))] {
        plain.fly(errand);
    }
    let off_trail = Rect::new(1, 1, 11, 3).cells().map(|at| (at.x(), at.y()));
    for cell in off_trail.filter(|cell| !plain.trail.contains(cell)) {
        trapped.game.trap(cell, TrapKind::Trapdoor);
    }
    let mut ambushed = trapped.clone();
    for errand in [Errand::Explore, Errand::Travel(Pos::new(1, 1))] {
        trapped.fly(errand);
    }
    assert_eq!(trapped.trail, plain.trail);
    ambushed.game.trap(plain.trail[4], TrapKind::Bear);
    assert_eq!(ambushed.explore(), Stop::Trapped(TrapKind::Bear));
    assert_eq!(ambushed.trail, plain.trail[..5]);
    assert_eq!((ambushed.explore(), ambushed.game.hero_at()), (DONE, (15, 2)), "it struggles free");
}

#[test]
fn it_goes_around_a_known_trap() {
    let mut f = lit(HALL);
    f.known_trap((5, 2), TrapKind::Arrow);
    f.known_trap((5, 1), TrapKind::Trapdoor);
    assert_eq!(f.explore(), DONE);
    assert!(f.trail.contains(&(5, 3)));
}

#[test]
fn a_trap_that_is_the_only_way_on_is_named_and_crossed_at_the_next_asking() {
    let mut f = lit(NECK);
    f.known_trap((3, 1), TrapKind::Rust);
    let warning = Stop::InTheWay(Obstacle::Trap(Pos::new(3, 1), TrapKind::Rust));
    assert_eq!((f.explore(), f.turn()), (warning, 0));
    assert_eq!(f.explore_all(), [Stop::Trapped(TrapKind::Rust)]);
    assert_eq!(f.travel(1, 1), warning, "each crossing is asked about");
}

#[test]
fn a_teleport_trap_is_not_tried_for_ever() {
    let mut f = lit("-----\n|@..+###\n-----");
    f.known_trap((3, 1), TrapKind::Teleport);
    let stops = f.explore_all();
    assert!(
        matches!(stops[..], [Stop::InTheWay(_), Stop::Trapped(TrapKind::Teleport)]),
        "{stops:?}"
    );
}

#[test]
fn after_one_warning_it_goes_around_a_sleeper() {
    for mut f in [lit(HALL), dark(HALL)] {
        f.game.spawn('N', (6, 2));
        f.game.put((7, 2), Gold, "gold");
        let stops = f.explore_all();
        assert!(
            matches!(stops[..], [Stop::Sleeper(nymph)] if nymph.at == Pos::new(6, 2)),
            "{stops:?}"
        );
        assert_eq!(
            (f.game.monster('N').awake, f.items_left(), f.game.hero_at()),
            (false, 0, (15, 2))
        );
    }
}

#[test]
fn loot_under_a_sleeper_is_mentioned_once_and_left() {
    let mut f = lit(HALL);
    f.game.put((6, 1), Gold, "gold");
    f.game.spawn('L', (6, 1));
    let stops = f.explore_all();
    assert!(matches!(stops[..], [Stop::Sleeper(_), Stop::Guarded(_)]), "{stops:?}");
    assert_eq!(f.items_left(), 1);
}

#[test]
fn it_keeps_clear_of_a_sleeper_that_would_wake_and_of_a_flytrap() {
    for letter in ['H', 'F'] {
        let mut f = lit(HALL);
        f.game.spawn(letter, (6, 1));
        let first = f.explore();
        assert_eq!(matches!(first, Stop::Sleeper(_)), letter == 'F', "{first:?}");
        f.travel(11, 2);
        assert!([5, 6, 7].iter().all(|&x| f.trail.contains(&(x, 3))), "{:?}", f.trail);
    }
}

#[test]
fn it_never_attacks_a_sleeper_that_blocks_the_way_and_goes_on_once_it_is_gone() {
    let mut f = lit(NECK);
    let nymph = f.game.spawn('N', (3, 1)).id;
    let stops = f.explore_all();
    assert!(
        matches!(stops[..], [Stop::Sleeper(_), Stop::InTheWay(Obstacle::Monster(_))]),
        "{stops:?}"
    );
    assert!(!f.game.monster('N').awake);
    f.game.world().level.remove_monster(nymph);
    assert_eq!((f.explore(), f.game.hero_at()), (DONE, (8, 1)));
}

#[test]
fn it_stops_for_a_new_monster_and_refuses_while_that_is_near() {
    let mut f = lit("-----   ------------\n|@..+###+.........Y|\n-----   ------------");
    assert!(matches!(f.explore(), Stop::Sleeper(_)) && f.game.hero_at() == (8, 1));
    f.game.wake('Y');
    for _ in 0..4 {
        f.step(Rest);
    }
    let turn = f.turn();
    assert!((0..3).all(|_| matches!(f.explore(), Stop::Threat(_))) && f.turn() == turn);
    assert!(matches!(f.fly(Errand::Rest), Stop::Rested));
}

#[test]
fn a_monster_that_has_settled_again_is_no_threat() {
    let mut f = lit("
        ---------
        |.O..*..|
        |@......|
        |.......+##
        ---------");
    for _ in 0..8 {
        f.step(Rest);
    }
    assert_eq!(f.game.monster_at('O'), Some((5, 1)));
    assert!(matches!(f.explore(), Stop::Sighted(orc) if orc.seen_awake));
    assert_eq!(f.travel(7, 3), Stop::Arrived);
}

#[test]
fn it_refuses_at_no_cost_while_confused_blind_or_gripped() {
    for (potion, stop) in [("confusion", Stop::Confused), ("blindness", Stop::Blind)] {
        let mut f = lit(HALL);
        f.quaff(potion);
        assert_eq!((f.explore(), f.turn()), (stop, 1));
    }
    let mut f = lit(HALL);
    let holder = f.game.spawn('F', (60, 20)).id;
    f.game.hero().grip.take_hold(holder, yendor_engine::scenario::Hold::Body);
    assert_eq!((f.explore(), f.travel(5, 2), f.turn()), (Stop::Gripped, Stop::Gripped, 0));
}

#[test]
fn it_stops_for_hunger_and_for_an_unseen_attacker() {
    let mut f = lit(HALL);
    f.game.hero().food = 302;
    assert_eq!((f.explore(), f.turn()), (Stop::Hungry(Hunger::Hungry), 3));
    for (level, stop) in [(100, Stop::Hurt), (-100, Stop::Attacked)] {
        let mut f = lit(HALL);
        f.sturdy();
        f.game.spawn('P', (6, 2)).level = level;
        f.game.monster('P').hp = 1000;
        assert_eq!(f.explore(), stop);
    }
}

#[test]
fn a_full_pack_is_reported_once_and_the_loot_is_fetched_when_there_is_room() {
    let mut f = lit(HALL);
    for _ in 0..18 {
        _ = f.game.give(Food, "ration");
    }
    f.game.put((4, 2), Weapon, "mace");
    f.game.put((6, 1), Gold, "gold");
    assert_eq!((f.explore_all(), f.items_left()), (vec![Stop::PackFull], 1));
    f.step(Eat('a'));
    assert_eq!((f.explore_all(), f.items_left()), (vec![], 0));
}

const STAIRWELL: &str = "
    -------
    |@.%..|
    -------";

fn fill_pack(f: &mut Flight, free_slots: i32) {
    while f.game.view().slots_used() < f.game.view().rules().items.pack_slots - free_slots {
        f.game.give(Food, "ration");
    }
}

fn create_mace(f: &mut Flight) {
    let kind = "mace".into();
    let quality = Quality::Plain;
    f.step(SetWizard(true));
    f.step(Wizard(WizardCommand::Create { class: Weapon, kind, quality }));
}

#[test]
fn stairs_are_not_taken_for_loot_because_the_pack_was_full_there() {
    for rules in [&ROGUE_3_6, &ROGUE_5_4] {
        let mut f = Flight::from(Board::new(rules).draw(STAIRWELL));
        fill_pack(&mut f, 0);
        f.travel(3, 1);
        create_mace(&mut f);
        f.step(Eat('a'));
        assert_eq!(f.explore(), Stop::OnlySecrets { stairs_known: true }, "{}", rules.name);
        assert_eq!((f.fly(Errand::Stairs), &f.trail[..]), (Stop::Arrived, &[(2, 1), (3, 1)][..]));
    }
}

#[test]
fn stairs_are_stairs_again_once_the_item_that_did_not_fit_is_taken_off_them() {
    for (rules, deluded) in [(&ROGUE_3_6, false), (&ROGUE_5_4, false), (&ROGUE_5_4, true)] {
        let mut f = Flight::from(Board::new(rules).draw(STAIRWELL));
        if deluded {
            f.quaff("hallucination");
        }
        fill_pack(&mut f, 0);
        f.game.put((3, 1), Weapon, "mace");
        f.travel(5, 1);
        f.step(Eat('a'));
        f.step(Eat('a'));
        let stops = f.explore_all();
        assert!(f.items_left() == 0 && f.turn() < 20, "{}: {stops:?}", rules.name);
        assert_eq!((f.fly(Errand::Stairs), f.game.hero_at()), (Stop::Arrived, (3, 1)));
    }
}

#[test]
fn a_hallucinating_hero_learns_by_touch_that_nothing_lies_on_the_stairs() {
    let mut start = lit(STAIRWELL);
    start.quaff("hallucination");
    fill_pack(&mut start, 0);

    let mut f = start.clone();
    f.game.put((3, 1), Weapon, "mace");
    f.travel(3, 1);
    f.step(Eat('a'));
    f.step(PickUp);
    assert_eq!(f.fly(Errand::Stairs), Stop::Arrived, "he has taken what lay there");

    let mut f = start;
    f.travel(3, 1);
    create_mace(&mut f);
    f.step(Eat('a'));
    f.explore_all();
    assert_eq!(f.fly(Errand::Stairs), Stop::Arrived, "he has groped for it in vain");
}

#[test]
fn a_stack_too_big_for_the_room_that_is_left_is_tried_once() {
    for rules in [&ROGUE_3_6, &ROGUE_5_4] {
        let mut f = Flight::from(Board::new(rules).draw(HALL));
        fill_pack(&mut f, 1);
        f.game.put((4, 2), Potion, "healing").count = 2;
        assert_eq!(f.explore_all(), [Stop::PackFull], "{}", rules.name);
        f.step(Eat('a'));
        f.explore_all();
        assert_eq!(f.items_left(), 0, "{}", rules.name);
    }
}

#[test]
fn a_floating_hero_explores_and_is_told_why_the_loot_must_wait() {
    let mut f = lit(HALL);
    f.game.put((4, 2), Food, "ration");
    f.quaff("levitation");
    assert_eq!((f.explore(), f.game.hero_at()), (Stop::Levitating, (15, 2)));
    assert_eq!((f.fly(Errand::Rest), f.explore(), f.items_left()), (Stop::Rested, DONE, 0));
}

#[test]
fn hallucination_hides_no_loot_and_causes_no_loop() {
    for seed in 0..200 {
        let board = Board::new(&ROGUE_5_4).seed(seed);
        let drawing = "
            -----   ------------
            |@..+###+......%...|
            -----   |..........|
                    ------------";
        let mut f = Flight::from(if seed % 2 == 0 { board } else { board.dark() }.draw(drawing));
        let full = seed % 3 == 0;
        f.quaff("hallucination");
        if full {
            for _ in 0..18 {
                _ = f.game.give(Food, "ration");
            }
        }
        f.game.put((11, 2), Food, "ration");
        f.game.put((18, 1), Food, "ration");
        f.explore_all();
        assert_eq!(f.items_left(), if full { 2 } else { 0 }, "seed {seed}");
        assert!(f.turn() < 60, "seed {seed}");
        assert_eq!(
            (f.fly(Errand::Stairs), f.game.hero_at()),
            (Stop::Arrived, (15, 1)),
            "seed {seed}"
        );
    }
}

#[test]
fn it_looks_for_what_a_monster_dropped_in_the_dark() {
    for seed in 0..50 {
        let mut f = Flight::from(Board::new(&ROGUE_5_4).seed(seed).dark().draw(HALL));
        f.explore_all();
        f.travel(5, 2);
        let troll = f.game.spawn('T', (6, 2));
        troll.hp = 1;
        troll.armor_class = 50;
        f.game.arm('T', Food, "ration");
        f.step(Glance);
        f.step(Move(East));
        assert_eq!((f.items_left(), f.explore(), f.items_left()), (1, DONE, 0), "seed {seed}");
    }
}

#[test]
fn a_monster_stuck_round_a_corner_is_no_threat() {
    let mut f = Flight::from(Board::new(&ROGUE_3_6).draw(" Z###\n@\n#\n#"));
    f.game.wake('Z');
    let zombie = f.game.monster('Z').id;
    f.game.world().memory.note_awake(zombie);
    assert!(matches!(f.explore(), Stop::Threat(_)));
    for _ in 0..3 {
        f.step(Rest);
    }
    assert_eq!((f.explore(), f.game.hero_at()), (DONE, (0, 3)));
}

#[test]
fn a_mimicked_item_ends_in_a_threat() {
    let mut f = lit(HALL);
    f.sturdy();
    f.game.spawn('X', (6, 1)).disguise = Some(Guise::Item(Gold));
    f.game.look();
    assert!(matches!(f.explore(), Stop::Hurt | Stop::Attacked));
    assert!(matches!(f.explore(), Stop::Threat(xeroc) if xeroc.at == Pos::new(6, 1)));
}

#[test]
fn it_leaves_what_the_hero_dropped_or_stepped_over() {
    let mut f = lit(HALL);
    f.game.put((3, 2), Weapon, "mace");
    for command in [Move(East), Drop('a'), StepOver(East), Move(North)] {
        f.step(command);
    }
    assert_eq!((f.explore(), f.travel(1, 2), f.items_left()), (DONE, Stop::Arrived, 2));
}

#[test]
fn a_dropped_scare_scroll_in_the_way_is_stepped_over_or_else_asked_about() {
    let warning = Stop::InTheWay(Obstacle::Dropped(Pos::new(2, 1), Scroll));
    for (rules, stops, left) in [(&ROGUE_5_4, vec![], 1), (&ROGUE_5_2, vec![warning], 0)] {
        let mut f = Flight::from(Board::new(rules).draw(NECK));
        let scroll = f.game.give(Scroll, "scare monster");
        for command in [Move(East), Drop(scroll), Move(West)] {
            f.step(command);
        }
        assert_eq!((f.explore_all(), f.items_left(), f.game.hero_at()), (stops, left, (8, 1)));
    }
}

#[test]
fn it_fetches_thrown_arrows_but_not_a_thrown_scroll() {
    let mut f = lit("-------\n|@....|\n|.....|\n-------");
    let scroll = f.game.give(Scroll, "scare monster");
    f.step(Throw { item: scroll, direction: East });
    f.step(Throw { item: 'e', direction: East });
    assert_eq!((f.explore(), f.items_left()), (DONE, 1));
    assert_eq!(f.game.world().level.items()[0].1.class(), Scroll);
}
