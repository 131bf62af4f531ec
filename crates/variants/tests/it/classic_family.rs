//! Fine points that several of the classic games share, each beside a game that lacks it.

use yendor_engine::rules::Place;
use yendor_engine::scenario::Target;
use yendor_variants::{ADVANCED, HACK};

use crate::support::*;

const FROM_5_2: [&Ruleset; 3] = [&ROGUE_5_2, &ROGUE_5_3, &ROGUE_5_4];

const HALL: &str = "
    ------------------------------
    |............................|
    |..@.........................|
    |............................|
    ------------------------------";

/// A mean sleeper that never steps and does no harm.
fn sleeper(b: &mut Board, place: Cell) -> CreatureId {
    let id = b.dummy(place);
    b.monster(id).traits.insert(Trait::Mean);
    id
}

/// The chance that a mean monster wakes at one of so many checks.
fn wakes_within(rules: &Ruleset, checks: i32) -> f64 {
    let at_each = if rules.name == "3.6" { 0.66 } else { 2.0 / 3.0 };
    1.0 - f64::powi(1.0 - at_each, checks)
}

#[test]
fn starting_a_run_checks_the_neighbours_once_more() {
    for rules in [&ROGUE_3_6, &ROGUE_5_2, &ROGUE_5_3, &ROGUE_5_4, &HACK] {
        let mut b = Board::lit(rules, ROOM);
        let behind = sleeper(&mut b, (2, 3));
        let passed = sleeper(&mut b, (7, 2));
        // Coming into view is a check of its own.
        b.world().memory.in_view = vec![behind, passed];
        b.odds(0, 1, |b| b.go(East, 1).monster(behind).awake);
        for command in [run(East), creep(East)] {
            let woke = b.tally(|b| b.step(command.clone()).monster(behind).awake.into());
            woke.averages(wakes_within(rules, 1));
        }
        // It is beside three cells of the run, and the later steps have no second check.
        b.tally(|b| b.step(run(East)).monster(passed).awake.into())
            .averages(wakes_within(rules, 3));
    }
}

#[test]
fn starting_a_run_makes_no_check_in_advanced_rogue() {
    let mut b = Board::lit(&ADVANCED, ROOM);
    let behind = sleeper(&mut b, (2, 3));
    b.odds(0, 1, |b| b.step(run(East)).monster(behind).awake);
    assert!(b.rest(30).monster(behind).awake, "it is one that a check can wake");
}

/// Whether a sleeper woke, over the teleports within its room that did not end beside it.
fn woken_by_teleports(rules: &'static Ruleset, blind: bool) -> Tally {
    let mut b = Board::lit(rules, HALL);
    let far = sleeper(&mut b, (28, 1));
    if blind {
        b.body().conditions.begin(Blind);
    }
    let woke = |seed| {
        let mut b = b.with_dice(seed);
        b.read("teleportation");
        assert!(b.saw(Event::Jolted));
        let hero = b.view().hero_at();
        let monster = b.monster(far);
        (!monster.at.touches(hero)).then_some(monster.awake)
    };
    (0..4000).filter_map(woke).collect()
}

#[test]
fn a_teleport_within_a_room_checks_all_of_it_twice_in_3_6_alone() {
    woken_by_teleports(&ROGUE_3_6, false).averages(wakes_within(&ROGUE_3_6, 2));
    woken_by_teleports(&ROGUE_3_6, true).has_odds(0, 1);
    for rules in [&ROGUE_5_2, &ROGUE_5_3, &ROGUE_5_4, &ADVANCED] {
        woken_by_teleports(rules, false).has_odds(0, 1);
    }
}

/// New levels of many dungeons, as a hero who aggravates monsters arrives on them.
fn aggravated_levels(rules: &'static Ruleset) -> impl Iterator<Item = Board> {
    (0..600).map(move |seed| {
        let mut b = Board::from(Game::new(rules, Setup::new(seed).wizard(true)));
        b.sturdy().put_on("aggravate monster", 0);
        for _ in 0..11 {
            b.wizard(WizardCommand::Down);
        }
        b
    })
}

/// The class of each item that a monster is bound for, and whether it lies in a treasure room.
fn fancied(b: &mut Board) -> Vec<(ItemClass, bool)> {
    let level = &b.world().level;
    let mut fancied = Vec::new();
    for monster in level.monsters() {
        if let Target::Item(at) = monster.target {
            let is_treasure = level.rooms.iter().any(|it| it.treasure && it.bounds.contains(at));
            fancied.push((level.item_at(at).unwrap().class(), is_treasure));
        }
    }
    fancied
}

#[test]
fn an_aggravated_monster_fancies_only_what_was_laid_before_it() {
    for rules in FROM_5_2 {
        let mut all = Vec::new();
        for mut b in aggravated_levels(rules) {
            assert!(b.world().level.monsters().iter().all(|monster| monster.awake));
            all.extend(fancied(&mut b));
        }
        assert!(all.iter().all(|&(class, is_treasure)| class == Gold || is_treasure));
        assert!(all.contains(&(Gold, false)), "{}", rules.name);
        assert!(all.iter().any(|&(class, _)| class != Gold), "{}", rules.name);
    }
    assert!(aggravated_levels(&ROGUE_3_6).all(|mut b| fancied(&mut b).is_empty()));
}

#[test]
fn in_hack_that_holds_for_a_new_level_but_not_on_his_return() {
    // A level's tool and its tripe are laid before its monsters, but no potion is.
    let is_after_potion = |b: &mut Board| fancied(b).contains(&(Potion, false));
    let mut on_return = false;
    for mut b in aggravated_levels(&HACK) {
        if b.world().level.place == Place::Chambers {
            assert!(!is_after_potion(&mut b));
            on_return |= is_after_potion(b.wizard(WizardCommand::Up).wizard(WizardCommand::Down));
        }
    }
    assert!(on_return);
}

#[test]
fn a_ring_put_on_later_lets_a_monster_fancy_any_item() {
    for rules in FROM_5_2 {
        let mut b = Board::lit(rules, TWO_ROOMS);
        let nymph = b.add("nymph", (13, 1));
        b.lay(Potion, "healing", (17, 3));
        b.put_on("aggravate monster", 0);
        assert_eq!(b.monster(nymph).target, Target::Item(at((17, 3))));
    }
}

/// Where the arrow of a trap to the hero's east may fall.
fn arrow_cells(rules: &'static Ruleset) -> BTreeSet<Cell> {
    let mut b = Board::lit(rules, ROOM);
    b.sturdy().trap(TrapKind::Arrow, BESIDE);
    (0..1000).flat_map(|seed| b.with_dice(seed).go(East, 1).floor()).collect()
}

#[test]
fn an_arrow_that_misses_never_lands_on_the_cell_he_left() {
    let around = BTreeSet::from([(2, 2), (2, 3), (2, 4), (3, 2), (3, 4), (4, 2), (4, 4)]);
    for rules in [&ROGUE_3_6, &ROGUE_5_2, &ROGUE_5_3, &ROGUE_5_4, &HACK] {
        assert_eq!(arrow_cells(rules), around, "{}", rules.name);
    }
    assert!(arrow_cells(&ADVANCED).contains(&HERO));
}

/// Whether a far sleeper woke, over the steps onto an arrow trap that did or did not hit.
fn woken_by_arrows(mut b: Board, hit: bool) -> Tally {
    let far = sleeper(&mut b, (10, 1));
    b.sturdy().trap(TrapKind::Arrow, BESIDE);
    let woke = |seed| {
        let mut b = b.with_dice(seed);
        (b.go(East, 1).sprang(TrapKind::Arrow) == Some(hit)).then(|| b.monster(far).awake)
    };
    (0..4000).filter_map(woke).collect()
}

#[test]
fn that_arrow_checks_a_lit_room_in_3_6_alone() {
    woken_by_arrows(Board::lit(&ROGUE_3_6, ROOM), false).has_odds(66, 100);
    woken_by_arrows(Board::lit(&ROGUE_3_6, ROOM), true).has_odds(0, 1);
    woken_by_arrows(Board::dark(&ROGUE_3_6, ROOM), false).has_odds(0, 1);
    for rules in [&ROGUE_5_2, &ROGUE_5_3, &ROGUE_5_4, &ADVANCED] {
        woken_by_arrows(Board::lit(rules, ROOM), false).has_odds(0, 1);
    }
}

const HALL_APART: &str = "
    -----     --------------
    |.@.|     |............|
    -----     --------------";

#[test]
fn a_monster_that_chooses_again_passes_over_the_item_it_was_bound_for() {
    let (older, newer) = ((21, 1), (22, 1));
    for rules in [&ROGUE_5_2, &ROGUE_5_3, &ROGUE_5_4, &HACK] {
        let mut b = Board::lit(rules, HALL_APART);
        let nymph = b.add("nymph", (11, 1));
        b.lay(Potion, "healing", older);
        b.lay(Potion, "healing", newer);
        for chosen in [newer, older, newer] {
            b.read("aggravate monsters");
            assert_eq!(b.monster(nymph).target, Target::Item(at(chosen)), "{}", rules.name);
        }
        b.world().level.take_item(at(older));
        assert_eq!(b.read("aggravate monsters").monster(nymph).target, Target::HERO);
    }

    let mut b = Board::lit(&ROGUE_3_6, HALL_APART);
    let nymph = b.add("nymph", (11, 1));
    b.lay(Potion, "healing", newer);
    assert_eq!(b.read("aggravate monsters").monster(nymph).target, Target::HERO);
}

#[test]
fn so_a_monster_that_reconsiders_gives_up_its_item_on_entering_that_room() {
    for (rules, gives_up) in [(&ROGUE_5_2, true), (&ROGUE_5_3, true), (&ROGUE_5_4, false)] {
        let mut b = Board::lit(rules, TWO_ROOMS);
        let nymph = b.awake("nymph", (11, 2));
        let prize = Target::Item(at(FAR_ROOM));
        b.lay(Potion, "healing", FAR_ROOM);
        b.monster(nymph).target = prize;
        assert_eq!(b.rest(1).place_of(nymph), (12, 2));
        assert_eq!(b.monster(nymph).target, if gives_up { Target::HERO } else { prize });
    }
}

const THRESHOLD: &str = "
       -------
       |.....|
    ##@+.....|
       |.....|
       -------";

/// Whether a gazer beside the door gazes before it strikes, when the hero steps into the doorway.
fn gazes_on_the_step(mut b: Board) -> bool {
    let gazer = b.dummy((4, 2));
    let gaze = power_named(b.rules(), "confusing gaze");
    b.endow(gazer, gaze);
    // No hero of so low a level makes his save.
    b.sturdy().wake_all().body().level = -40;
    let events = b.step(Move(East)).events();
    let gaze = events.iter().position(|event| matches!(event, Event::Touched { .. }));
    let blow = events.iter().position(|event| matches!(event, Event::Blow { .. }));
    gaze.expect("it gazed") < blow.expect("it struck")
}

#[test]
fn a_gazer_beside_the_door_of_a_dark_room_waits_for_the_next_look() {
    for rules in FROM_5_2 {
        assert!(!gazes_on_the_step(Board::dark(rules, THRESHOLD)), "{}", rules.name);
        assert!(gazes_on_the_step(Board::lit(rules, THRESHOLD)), "{}", rules.name);
    }
    // In 3.6 the light does not count before the step either, and in hack a gaze goes by view.
    assert!(!gazes_on_the_step(Board::lit(&ROGUE_3_6, THRESHOLD)));
    assert!(gazes_on_the_step(Board::dark(&HACK, &THRESHOLD.replace('+', "'"))));
}
