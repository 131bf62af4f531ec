//! Moments of every sort, from games of every variant.

use std::ops::Range;

use yendor_engine::Start;
use yendor_pilot::bot::Bot;

use super::*;

/// Shows a test moments of the monkeys' games, of the bot's, and of games on a drawn map; each with
/// words that say which it is. Every further round is of new games.
pub fn at_many_moments(rounds: Range<u64>, mut test: impl FnMut(&Board, &str)) {
    for rules in every_ruleset() {
        for round in rounds.clone() {
            let ordinary = Game::new(rules, Setup::new(round)).into();
            let wizards = places(rules).iter().map(|&place| wizard_in(rules, round, place));
            for (game, b) in (0..).zip([ordinary, drawn(rules, round)].into_iter().chain(wizards)) {
                let cheats = u64::from(b.view().is_wizard());
                let monkey = monkey::Monkey::new(rules, 2 * (round * 100 + game) + cheats);
                follow_monkey(
                    b,
                    monkey,
                    &format!("{} round {round} game {game}", rules.name),
                    &mut test,
                );
            }
            follow_bot(rules, round, &mut test);
        }
    }
}

fn places(rules: &Ruleset) -> &'static [Place] {
    use Place::*;
    if rules.geography().is_some() {
        &[Chambers, Caves, Oracle, GreatHall, Camp, Galleries, Island, Vault, Puzzle, Dungeon]
    } else if rules.classes.is_some() {
        &[Dungeon, Dungeon, Dungeon, Maze, Post, Outdoors]
    } else {
        &[Dungeon, Dungeon]
    }
}

/// A sturdy wizard, at some depth and in a level of some sort if the game has one.
fn wizard_in(rules: &'static Ruleset, seed: u64, place: Place) -> Board {
    let mut b = descent(rules, seed).next().unwrap();
    let depth = 1 + (7 * seed as i32 + 11) % 25;
    if rules.geography().is_some() {
        b.step(Wizard(WizardCommand::Jump(place, 1 + depth % 4)));
    } else if rules.classes.is_some() {
        b.step(Wizard(WizardCommand::Jump(
            place,
            if place == Place::Outdoors { 0 } else { depth },
        )));
    } else {
        b = descent(rules, seed).take(depth as usize).last().unwrap();
    }
    b.sturdy();
    b
}

fn drawn(rules: &'static Ruleset, seed: u64) -> Board {
    let map = "
        -------    ---------
        |@.!..+####+...Z...|
        |..*..|  # |.......&~##
        -------  # ---------  #
              ---+----     ---+--
              |.....%|     |....|
              --------     ------";
    let start = Start::drawn(map).symbol('!', "potion of healing").depth(1 + seed as i32 % 8);
    Game::new(rules, Setup::new(seed).start(Start { dark: seed % 2 == 1, ..start })).into()
}

/// Each question and the end are moments, and so is one step in many.
fn follow_monkey(
    mut b: Board,
    mut monkey: monkey::Monkey,
    game: &str,
    test: &mut impl FnMut(&Board, &str),
) {
    let mut asked = None;
    for step in 0..200 {
        let is_new = std::mem::replace(&mut asked, b.view().question()) != asked && asked.is_some();
        if step % 37 == 0 || is_new || b.fate().is_some() {
            test(&b, &format!("{game} step {step}"));
        }
        if b.fate().is_some() {
            return;
        }
        b.step(monkey.command(b.view()));
    }
    test(b.step(Quit), &format!("{game} at its end"));
}

fn follow_bot(rules: &'static Ruleset, seed: u64, test: &mut impl FnMut(&Board, &str)) {
    let mut b = Board::from(Game::new(rules, Setup::new(seed)));
    let mut bot = Bot::new();
    for step in 0..1000 {
        if step % 83 == 82 || b.fate().is_some() {
            test(&b, &format!("{} bot {seed} step {step}", rules.name));
        }
        if b.fate().is_some() {
            return;
        }
        let command = bot.decide(b.view()).command;
        b.step(command.clone());
        bot.observe(&command, b.view(), b.events());
    }
}

/// Imagines a game at each of many moments, with a new seed each time.
pub fn each_imagined(rounds: Range<u64>, mut test: impl FnMut(&Board, Game, &str)) {
    let mut seed = 1000 * rounds.start;
    at_many_moments(rounds, |real, moment| {
        seed += 1;
        test(real, real.view().imagine(seed), moment);
    });
}
