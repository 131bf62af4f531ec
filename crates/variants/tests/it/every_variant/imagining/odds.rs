//! Each hidden thing is drawn afresh, by its odds and within what he knows.

use yendor_engine::Start;
use yendor_variants::ADVANCED;

use super::*;

/// A figure of each of many games that are imagined from this one.
fn imagined<T>(real: &Board, figure: impl Fn(&mut Board) -> T) -> Vec<T> {
    (0..600).map(|seed| figure(&mut real.view().imagine(seed).into())).collect()
}

fn values<T: Ord>(real: &Board, figure: impl Fn(&mut Board) -> T) -> BTreeSet<T> {
    imagined(real, figure).into_iter().collect()
}

fn name_of(b: &mut Board, letter: char) -> &'static str {
    b.rules().kind(b.item(letter).kind).name
}

#[test]
fn an_unknown_potion_comes_out_by_the_odds_of_its_table() {
    let mut real = Board::lit(&ROGUE_5_4, ROOM);
    let letter = real.give(Potion, "poison");
    let names = imagined(&real, |b| name_of(b, letter));
    let table = ROGUE_5_4.items.potions;
    let total: i32 = table.iter().map(|kind| kind.odds).sum();
    for kind in table {
        let expected = names.len() as f64 * f64::from(kind.odds) / f64::from(total);
        let count = names.iter().filter(|&&name| name == kind.name).count() as f64;
        assert!((count - expected).abs() < 4.5 * expected.sqrt(), "{}: {count}", kind.name);
    }
}

#[test]
fn an_unknown_kind_is_one_of_his_guesses() {
    let mut real = Board::lit(&ROGUE_5_4, ROOM);
    real.quaff("healing");
    real.read("aggravate monsters");
    let (scroll, potion) = (real.give(Scroll, "aggravate monsters"), real.give(Potion, "poison"));
    for letter in [scroll, potion] {
        let guesses = real.view().guesses(&real.view().item(letter).unwrap());
        let expected = guesses.iter().map(|guess| ROGUE_5_4.kind(guess.kind).name).collect();
        assert_eq!(values(&real, |b| name_of(b, letter)), expected);
        assert!(!expected.contains("healing") && !expected.contains("magic mapping"));
    }
}

#[test]
fn pluses_curses_and_charges_are_drawn_unless_he_knows_them() {
    let mut real = Board::lit(&ROGUE_5_4, ROOM);
    let (sword, stick) = (real.give(Weapon, "long sword"), real.give(Stick, "light"));
    let swords = values(&real, |b| (b.item(sword).hit_plus, b.item(sword).cursed));
    assert_eq!(swords, (-3..=3).map(|plus| (plus, plus < 0)).collect());
    assert!(values(&real, |b| b.item(stick).charges).len() > 4);

    let mace = real.letter(Weapon, "mace");
    assert_eq!(
        values(&real, |b| (b.item(mace).hit_plus, b.item(mace).cursed)),
        [(1, false)].into()
    );
}

#[test]
fn a_ring_that_shows_in_his_scores_is_the_ring_that_it_is() {
    let mut real = Board::lit(&ADVANCED, ROOM);
    real.put_on("add strength", 2);
    let letter = real.letter(Ring, "add strength");
    assert_eq!(
        values(&real, |b| (name_of(b, letter), b.item(letter).plus)),
        [("add strength", 2)].into()
    );
}

#[test]
fn a_monster_has_the_health_that_its_wounds_leave_it() {
    let mut real = Board::lit(&ROGUE_5_4, ROOM);
    let id = real.sturdy().foe("troll");
    let health = |real: &Board| {
        let all = imagined(real, |b| b.world().level.monster_at(at(BESIDE)).unwrap().hp);
        assert!(all.iter().all(|&hp| hp > 0));
        f64::from(all.iter().sum::<i32>()) / all.len() as f64
    };
    // Six dice of eight sides.
    assert!((health(&real) - 27.0).abs() < 1.0);
    real.monster(id).hp = STURDY;
    while !real.step(Move(East)).hero_hit() {}
    // His mace does 2d4, and he has 2 to add.
    assert!((health(&real) - 20.0).abs() < 1.0);
}

#[test]
fn his_stomach_and_his_timers_are_within_what_he_can_tell() {
    let start = Start { food: Some(200), ..Start::drawn(ROOM) };
    let mut real = Board::from(Game::new(&ROGUE_5_4, Setup::new(0).start(start)));
    real.quaff("confusion");
    let food = values(&real, |b| b.hero().food);
    assert!(food.len() > 100 && food.iter().all(|food| (150..300).contains(food)), "{food:?}");
    let rounds = values(&real, |b| b.duration(Confused));
    assert!(
        rounds.len() > 15 && rounds.iter().all(|rounds| (1..30).contains(rounds)),
        "{rounds:?}"
    );
}

#[test]
fn wanderers_stay_away_only_where_the_start_said_so() {
    for no_wanderers in [false, true] {
        let start = Start { no_wanderers, ..Start::drawn(ROOM) };
        let real = Game::new(&ROGUE_5_4, Setup::new(0).start(start)).into();
        let waits = values(&real, |b| b.world().dungeon.wanderer_countdown);
        assert!(waits.iter().all(|&wait| (wait > 1000) == no_wanderers));
    }
}

#[test]
fn a_trap_may_be_under_any_floor_that_he_has_not_trodden() {
    let real = Game::new(&ROGUE_5_4, Setup::new(0).start(Start::drawn(ROOM).depth(20))).into();
    let traps = imagined(&real, |b| {
        let room = b.world().level.rooms[0].bounds;
        Vec::from_iter(room.cells().filter(|&at| b.world().level.cell(at).is_trap()))
    });
    let cells = BTreeSet::from_iter(traps.concat());
    assert!(cells.len() > 10 && !cells.contains(&real.view().hero_at()));
}

#[test]
fn an_unseen_monster_that_holds_him_is_there() {
    let mut real = Board::lit(&ROGUE_5_4, ROOM);
    real.sturdy().quaff("blindness").sure_foe("venus flytrap");
    assert!(real.rest(1).status().gripped && real.view().monsters().next().is_none());
    let holders = values(&real, |b| {
        let holder = b.hero().grip.holds[0].0;
        (b.world().species_of(holder).unwrap().name, b.monster(holder).at.touches(at(HERO)))
    });
    assert_eq!(holders, [("venus flytrap", true)].into());
}
