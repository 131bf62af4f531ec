//! The same game with other dice, and other levels to come.

use super::imagining::{at_many_moments, differences};
use super::*;

fn reseeded(game: &Game, seed: u64) -> Game {
    let mut game = game.clone();
    game.reseed(seed);
    game
}

fn ground(game: &Game) -> Vec<Terrain> {
    let mut b = Board::from(game.clone());
    Rect::MAP.cells().map(|at| b.world().level.terrain(at)).collect()
}

fn after(game: &Game, cheat: WizardCommand) -> Game {
    let mut game = game.clone();
    game.step(Wizard(cheat));
    game
}

#[test]
fn it_looks_the_same_and_can_be_stored() {
    let mut seed = 1000;
    at_many_moments(0..1, |b, moment| {
        seed += 1;
        let game = reseeded(b.game(), seed);
        let loaded = load(b.rules(), &save(&game)).unwrap_or_else(|it| panic!("{moment}: {it}"));
        assert_eq!(differences(b.view(), loaded.view()), [""; 0], "{moment}");
        assert_eq!(loaded.seed(), game.seed());
    });
}

#[test]
fn its_future_goes_by_the_new_seed_alone() {
    for rules in every_ruleset() {
        let game = descent(rules, 3).nth(2).unwrap().sturdy().game().clone();
        let future = |mut game: Game| {
            let mut monkey = monkey::Monkey::new(rules, 1);
            for _ in 0..200 {
                game.step(monkey.command(game.view()));
            }
            save(&game)
        };
        let expected = future(reseeded(&game, 5));
        let stored = load(rules, &save(&reseeded(&game, 5))).unwrap();
        assert!(future(stored) == expected, "{}", rules.name);
        assert!(future(reseeded(&reseeded(&game, 9), 5)) == expected, "{}", rules.name);

        let below = |game: &Game| ground(&after(game, WizardCommand::Down));
        assert!(ground(&reseeded(&game, 5)) == ground(&game), "{}", rules.name);
        assert!(below(&reseeded(&game, game.seed())) != below(&game), "{}", rules.name);
        assert!(below(&reseeded(&game, 5)) != below(&reseeded(&game, 6)), "{}", rules.name);
    }
}

#[test]
fn the_dice_are_others() {
    let mut b = Board::lit(&ROGUE_5_4, ROOM);
    b.foe("troll");
    let blow = |seed| Board::from(reseeded(b.game(), seed)).step(Move(East)).hero_hit();
    assert_eq!(BTreeSet::from_iter((0..40).map(blow)).len(), 2);
}

#[test]
fn levels_that_last_stay_and_the_special_ones_to_come_move() {
    let rules = Variant::Hack.rules();
    let game = descent(rules, 1).nth(3).unwrap().game().clone();
    let mut oracles = BTreeSet::new();
    for seed in 0..60 {
        let other = reseeded(&game, seed);
        let above = |game| ground(&after(game, WizardCommand::Up));
        assert!(above(&other) == above(&game));
        let there = after(&other, WizardCommand::Jump(Place::Oracle, 0));
        assert_eq!(there.view().place(), Place::Oracle);
        oracles.insert(there.view().depth());
    }
    assert_eq!(Vec::from_iter(oracles), [5, 6, 7, 8, 9]);
}

#[test]
fn delirium_and_a_glimpse_of_a_shadow_hold_for_the_round() {
    let mut b = Board::lit(&ROGUE_5_4, ROOM);
    let id = b.dummy(BESIDE);
    b.quaff("hallucination").monster(id).traits.insert(Trait::Shadowy);
    let seen = |game: &Game| game.view().monsters().next().map(|monster| monster.species.index());
    let mut glimpses = 0;
    let mut changes = 0;
    for seed in 0..100 {
        let mut other = reseeded(b.game(), seed);
        assert_eq!(seen(&other), seen(b.game()));
        assert_eq!(seen(&b.view().imagine(seed)), seen(b.game()));
        glimpses += i32::from(seen(&other).is_some());
        other.step(Rest);
        changes += i32::from(seen(&other) != seen(b.step(Rest).game()));
    }
    assert!(glimpses > 0 && changes > 0);
}
