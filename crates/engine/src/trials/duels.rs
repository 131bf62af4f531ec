use super::{Sheet, Veteran, promote, species_keys, take_turn, test_room};
use crate::base::Direction;
use crate::generate::{Birth, Maker};
use crate::notice;
use crate::protocol::Command;
use crate::rules::{Ruleset, SpeciesId};
use crate::world::World;

const MOST_TURNS: u64 = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Win,
    Death,
    Vanish,
    Timeout,
}

const OUTCOMES: [(Outcome, &str); 4] = [
    (Outcome::Win, "duel_win"),
    (Outcome::Death, "duel_death"),
    (Outcome::Vanish, "duel_vanish"),
    (Outcome::Timeout, "duel_timeout"),
];

pub fn measure(
    rules: &'static Ruleset,
    veteran: Option<Veteran>,
    seeds: impl Iterator<Item = u64> + Clone,
) -> Sheet {
    let mut sheet = Sheet::default();
    let hero = veteran.map_or("start".to_owned(), |veteran| format!("level{}", veteran.level));
    for (species, letter) in species_keys(rules) {
        let context = format!("hero={hero},monster={letter}");
        let outcomes = OUTCOMES.map(|(outcome, metric)| (outcome, sheet.line(metric, &context)));
        let [lost, turns] =
            ["duel_hp_lost", "duel_turns"].map(|metric| sheet.line(metric, &context));
        for seed in seeds.clone() {
            let mut world = test_room(rules, seed, species.index());
            if let Some(Veteran { level, hp }) = veteran {
                promote(&mut world, level);
                (world.hero.body.hp, world.hero.body.max_hp) = (hp.max(1), hp.max(1));
            }
            let hp_at_start = world.hero.body.hp;
            let (outcome, hp_at_end, last_turn) = duel(&mut world, species);
            sheet.share(&outcomes, outcome);
            sheet.observe(lost, hp_at_start - hp_at_end);
            sheet.observe(turns, last_turn);
        }
    }
    sheet
}

/// Returns the outcome, the hero's final hit points and the number of the last turn.
fn duel(world: &mut World, species: SpeciesId) -> (Outcome, i32, u64) {
    let at = world.hero_at().step(Direction::East);
    let mut monster = Maker::of(world).monster(species, 1, at, Birth::Placed);
    (monster.awake, monster.disguise) = (true, None);
    let foe = world.level.add_monster(monster);
    notice::check_neighbours(world);
    loop {
        let (turn, hp_before, here) = (world.round + 1, world.hero.body.hp, world.hero_at());
        let toward = here.line_to(world[foe].at).filter(|_| here.touches(world[foe].at));
        take_turn(world, toward.map_or(Command::Rest, Command::Move));
        let (outcome, hp) = match world.level.monster(foe) {
            // Read before the killing blow, which may bring a new level's hit points.
            None if !world.lore.kills.is_empty() => (Outcome::Win, hp_before),
            _ if world.is_over() => (Outcome::Death, 0),
            None => (Outcome::Vanish, world.hero.body.hp),
            Some(_) if world.round >= MOST_TURNS => (Outcome::Timeout, world.hero.body.hp),
            Some(_) => continue,
        };
        return (outcome, hp, turn);
    }
}
