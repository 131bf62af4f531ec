//! Making, waking and moving monsters.

use super::*;

#[test]
fn depth_one_has_five_kinds_in_equal_shares() {
    for name in ["kestrel", "emu", "bat", "snake", "hobgoblin"] {
        room().put_on("stealth", 0).odds(1, 5, |b| b.summon() == name);
    }
}

#[test]
fn the_kind_is_drawn_by_depth() {
    for (depth, ranks) in [(1, 0..=4), (12, 6..=15), (26, 20..=25), (40, 21..=25)] {
        let mut b = room();
        b.sturdy().at_depth(depth);
        assert_eq!(
            b.range(|b| {
                let name = b.summon();
                b.species(name).index() as i32
            }),
            ranks
        );
    }
}

#[test]
fn hit_points_are_eight_sided_dice_and_add_to_experience() {
    for (name, level, base, divisor, factor) in [
        ("hobgoblin", 1, 3, 8, 1),
        ("troll", 6, 120, 6, 1),
        ("medusa", 8, 200, 6, 4),
        ("dragon", 10, 5000, 6, 20),
    ] {
        room().rolls((level, 8, 0), |b| {
            let id = b.add(name, (8, 3));
            let monster = b.monster(id);
            assert_eq!(monster.experience, base + factor * (monster.hp / divisor), "{name}");
            Some(monster.hp)
        });
    }
}

#[test]
fn monsters_toughen_below_26_and_are_hasted_from_30() {
    for (depth, bonus, hasted) in [(26, 0, false), (29, 3, false), (30, 4, true)] {
        let mut b = room();
        let id = b.at_depth(depth).add("dragon", (8, 3));
        let dragon = b.monster(id);
        assert_eq!((dragon.level, dragon.armor_class), (10 + bonus, -1 - bonus));
        assert_eq!(dragon.experience, 5000 + 10 * bonus + 20 * (dragon.hp / 6));
        assert_eq!(dragon.is(Hasted), hasted);
    }
}

#[test]
pub fn wanderers_come_awake_from_elsewhere_and_are_never_sedentary() {
    let mut b = board(APART);
    b.at_depth(9).step(SetWizard(true)).next_wanderer();
    let gaps = tally(0..1000, |_| {
        let (rounds, wanderer) = b.next_wanderer();
        let name = RULES.species(wanderer.species.unwrap()).name;
        assert!(!["ice monster", "leprechaun", "nymph"].contains(&name));
        assert!(
            wanderer.awake && wanderer.at.x() > at((6, 0)).x() && wanderer.pack.items().is_empty()
        );
        rounds
    });
    gaps.averages(93.0);
    assert_eq!(*gaps.range().start(), 67 + 3);
}

#[test]
pub fn a_mean_sleeper_beside_the_hero_wakes_two_looks_in_three() {
    let mut b = room();
    let hobgoblin = b.add("hobgoblin", BESIDE);
    b.odds(2, 3, |b| b.step(Glance).monster(hobgoblin).awake);
    b.odds(8, 9, |b| b.step(Glance).step(Descend).monster(hobgoblin).awake);
}

#[test]
fn blindness_does_not_quiet_the_hero_but_levitation_does() {
    for (potion, thirds) in [("blindness", 2), ("levitation", 0)] {
        let mut b = room();
        let hobgoblin = b.quaff(potion).add("hobgoblin", BESIDE);
        b.odds(thirds, 3, |b| b.step(Glance).monster(hobgoblin).awake);
    }
}

#[test]
fn reading_a_scroll_makes_one_more_check() {
    let mut b = room();
    let hobgoblin = b.sturdy().add("hobgoblin", BESIDE);
    b.odds(2, 3, |b| b.quaff("restore strength").monster(hobgoblin).awake);
    b.odds(8, 9, |b| b.read("remove curse").monster(hobgoblin).awake);
}

#[test]
fn a_room_is_checked_on_entering_and_on_leaving_lit_or_dark() {
    for mut b in [two_rooms(), dark(TWO_ROOMS)] {
        let (behind, ahead) = (b.add("hobgoblin", (1, 1)), b.add("hobgoblin", (17, 1)));
        assert!(!b.rest(20).go(East, 3).monster(behind).awake);
        b.odds(2, 3, |b| b.go(East, 1).monster(behind).awake);
        b.remove(behind).go(East, 5).odds(2, 3, |b| b.go(East, 1).monster(ahead).awake);
    }
}

#[test]
fn a_monster_that_is_not_mean_sleeps_until_roused() {
    let mut b = room();
    let yeti = b.add("yeti", BESIDE);
    b.monster(yeti).armor_class = -50;
    b.monster(yeti).hp = STURDY;
    assert!(!b.sturdy().rest(30).monster(yeti).awake);
    assert!(b.go(East, 1).monster(yeti).awake, "even a miss rouses it");
}

#[test]
pub fn an_orc_goes_to_sleep_on_the_hoard_or_else_attacks() {
    let mut b = two_rooms();
    let orc = b.sturdy().go(East, 8).add("orc", (17, 1));
    assert_eq!(b.clone().go(East, 1).rest(6).blows_taken(), 1);
    b.lay_hoard(20, (15, 3)).go(East, 1).rest(6);
    assert_eq!((b.place_of(orc), b.monster(orc).awake, b.floor()), ((15, 3), false, vec![(15, 3)]));
}

#[test]
fn an_orc_turns_on_the_hero_when_he_takes_any_gold_in_the_room() {
    let mut b = room();
    b.sturdy().lay_hoard(20, (10, 3)).lay_gold(5, (2, 3));
    b.add("orc", BESIDE);
    assert_eq!(b.clone().step(Glance).rest(4).blows_taken(), 0);
    assert_eq!(b.step(Glance).go(West, 1).rest(4).blows_taken(), 1);
}

#[test]
fn a_leprechauns_gold_does_not_move_the_hoard() {
    let mut b = room();
    b.lay_hoard(20, (10, 5)).frail("leprechaun", BESIDE);
    let orc = b.go(East, 1).add("orc", (4, 4));
    assert_eq!(b.rest(10).place_of(orc), (10, 5));
}

#[test]
fn a_monster_bound_for_gold_does_not_step_onto_the_hero() {
    let mut b = board("-------\n|.@...|\n-------");
    let orc = b.lay_hoard(20, (5, 1)).add("orc", (1, 1));
    assert_eq!((b.rest(5).place_of(orc), b.hp()), ((1, 1), 12));
}

#[test]
fn a_monster_follows_through_doors_and_corridors() {
    let mut b = two_rooms();
    let yeti = b.sturdy().awake("yeti", (17, 2));
    assert_eq!(b.rest(13).place_of(yeti), (4, 2));
    assert_eq!(b.rest(1).blows_taken(), 1);
}

#[test]
fn monsters_find_no_paths() {
    let mut b = board(
        "
        -----     -----
        |.@.+#####&...|
        -----     |...+#
                  -----",
    );
    let yeti = b.awake("yeti", (13, 2));
    assert_eq!(b.rest(20).place_of(yeti), (11, 1), "it sticks at the secret door");
}

#[test]
fn a_monster_obeys_the_diagonal_rule() {
    let mut b = two_rooms();
    let yeti = b.sturdy().go(East, 3).awake("yeti", (5, 1));
    assert_eq!((b.rest(1).blows_taken(), b.place_of(yeti)), (0, (5, 2)));
}

#[test]
pub fn a_flyer_moves_again_unless_it_is_beside_the_hero() {
    let mut b = room();
    let kestrel = b.awake("kestrel", (9, 3));
    let moves = [(); 4].map(|()| (b.sturdy().rest(1).place_of(kestrel).0, b.blows_taken()));
    assert_eq!(moves, [(7, 0), (5, 0), (4, 0), (4, 1)]);
}

#[test]
pub fn bats_phantoms_and_the_confused_move_erratically() {
    // An erratic move is one of nine offsets, and one of those is the hero's cell.
    for (name, confused, erratic, out_of) in
        [("bat", false, 1, 2), ("phantom", false, 1, 5), ("yeti", true, 4, 5), ("bat", true, 9, 10)]
    {
        let mut b = room();
        let foe = b.sturdy().foe(name);
        b.monster(foe).traits.remove(Trait::Flies);
        if confused {
            b.monster(foe).conditions.begin(Confused);
        }
        b.odds(erratic * 8, out_of * 9, |b| b.rest(1).blows_taken() == 0);
    }
}

#[test]
fn an_erratic_move_may_end_confusion() {
    let mut b = room();
    let yeti = b.awake("yeti", (8, 3));
    b.monster(yeti).conditions.begin(Confused);
    b.odds(4, 5 * 20, |b| !b.rest(1).monster(yeti).is(Confused));
}

#[test]
fn an_erratic_monster_never_lands_on_a_xeroc() {
    let mut b = board("------\n|@...|\n------");
    b.add("xeroc", (3, 1));
    let bat = b.awake("bat", (4, 1));
    assert_eq!(b.range(|b| b.rest(1).place_of(bat).0), 4..=4);
}

#[test]
fn the_newest_monster_acts_first() {
    let mut b = room();
    b.sturdy().awake("yeti", (2, 3));
    b.awake("zombie", BESIDE);
    let order: Vec<_> = b.rest(1).blows().map(|(who, _)| who).collect();
    assert_eq!(order, ["zombie", "yeti"].map(|name| Who::Monster(b.species(name))));
}

#[test]
fn a_looter_roused_out_of_sight_may_go_for_an_item() {
    let mut b = two_rooms();
    let troll = b.add("troll", (15, 1));
    b.lay(Food, "ration", (17, 1));
    b.lay(Scroll, "scare monster", (17, 3));
    b.odds(50, 100, |b| {
        b.read("aggravate monsters").rest(1).monster(troll).pack.items().len() == 1
    });
    b.go(East, 9).remove(troll).add("nymph", (15, 1));
    b.odds(0, 1, |b| b.read("aggravate monsters").rest(1).floor().len() < 2);
}

#[test]
fn a_monster_keeps_its_target_from_one_area_to_the_next() {
    assert_eq!(items_left_by_a_passing_nymph(RULES), 1);
}

#[test]
fn a_kill_gives_experience_and_drops_the_loot_nearby() {
    let mut b = room();
    let troll = b.frail("troll", BESIDE);
    b.load(troll, Ring, "stealth").load(troll, Food, "ration");
    let worth = b.monster(troll).experience;
    b.go(East, 1);
    assert!(b.saw(Event::Killed(Who::Monster(b.species("troll")))));
    assert_eq!((b.status().experience, b.status().level), (worth, 5));
    assert!(b.floor().len() == 2 && b.floor().iter().all(|&cell| at(cell).touches(at(BESIDE))));
}

#[test]
fn a_look_passes_over_the_invisible_while_he_detects_monsters() {
    let mut b = room();
    let hobgoblin = b.quaff("monster detection").add("hobgoblin", BESIDE);
    b.monster(hobgoblin).traits.insert(Trait::Invisible);
    b.odds(0, 1, |b| b.step(Glance).monster(hobgoblin).awake);
    b.body().conditions.end(DetectingMonsters);
    b.odds(2, 3, |b| b.step(Glance).monster(hobgoblin).awake);
}

#[test]
fn the_wanderer_clock_runs_on_across_levels_and_a_wizard_is_told() {
    let announces = |b: &mut Board| {
        b.wizard(WizardCommand::UpOrRebuild).sturdy().rest(1);
        b.any(|event| matches!(event, Event::Wizard(WizardReport::Wanderer(_))))
    };
    let mut b = Board::from(Game::new(RULES, Setup::new(1)));
    assert!((0..400).position(|_| announces(&mut b)).is_some_and(|rounds| rounds >= 67));
}
