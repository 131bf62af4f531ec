//! Verdicts against real fights. The hero plays real dungeons by exploring and fighting. Whenever
//! one foe is beside him, he gives his verdict, and a copy of the game fights it out.

use yendor_engine::{Event, MonsterView, Verdict, Who};

use crate::support::*;

const RECKLESS: Errand = Errand::Fight { low_hp: 0 };

struct Sample {
    verdict: Verdict,
    died: bool,
    /// The percentage of its hit points that the foe truly had.
    health: i32,
    /// The hits that killed it, if he did.
    hits: Option<i32>,
}

fn only_foe(f: &Flight) -> Option<MonsterView> {
    let view = f.game.view();
    let [foe] = view.monsters().collect::<Vec<_>>()[..] else { return None };
    let way = view.hero_at().line_to(foe.at)?;
    (foe.at.touches(view.hero_at()) && view.can_strike(view.hero_at(), way)).then_some(foe)
}

/// Other monsters are taken off the level, since a verdict is on one.
fn fight_out(mut f: Flight, foe: MonsterView, verdict: Verdict) -> Sample {
    let seed = f.turn() ^ f.game.world().seed << 20;
    f.game.reseed(seed);
    let world = f.game.world();
    for other in world.level.monsters_where(|it| it.id != foe.id) {
        world.level.remove_monster(other);
    }
    let health = 100 * world[foe.id].hp / world[foe.id].max_hp;
    let mut hits = 0;
    for _ in 0..100 {
        if f.fight(RECKLESS).is_err() {
            f.step(Rest);
        }
        let events = f.game.game.events();
        let is_hit = |it: &&Event| matches!(it, Event::Blow { attacker: Who::Hero, hit: true, .. });
        hits += events.iter().filter(is_hit).count() as i32;
        if events.iter().any(|it| matches!(it, Event::Killed(_))) {
            return Sample { verdict, died: false, health, hits: Some(hits) };
        }
        if f.game.view().is_over() || f.game.world().level.monster(foe.id).is_none() {
            break;
        }
    }
    Sample { verdict, died: f.game.view().is_over(), health, hits: None }
}

/// He never rests, so that many of his fights are in doubt.
fn samples(variant: Variant, wanted: usize) -> Vec<Sample> {
    let mut samples: Vec<Sample> = Vec::new();
    for seed in 0..10 * wanted as u64 {
        let mut f = first_level(variant.rules(), Setup::new(seed));
        for _ in 0..300 {
            if f.game.view().is_over() || f.game.view().question().is_some() {
                break;
            }
            // The moments of one fight are too alike for all of them to count.
            if f.turn().is_multiple_of(3)
                && let Some(foe) = only_foe(&f)
                && let Some(verdict) = f.game.view().verdict(foe)
            {
                samples.push(fight_out(f.clone(), foe, verdict));
            }
            if f.fight(RECKLESS).is_ok() {
                continue;
            }
            if f.fly_by(Errand::Stairs, Flight::step) == Stop::Arrived {
                f.step(Descend);
            } else {
                f.fly_by(Errand::Explore, Flight::step);
            }
        }
        let in_doubt = samples.iter().filter(|it| it.verdict.deaths >= 25).count();
        if samples.len() >= wanted && in_doubt >= 20 {
            break;
        }
    }
    samples
}

fn mean(values: impl Iterator<Item = f64> + Clone) -> f64 {
    values.clone().sum::<f64>() / values.count() as f64
}

#[test]
fn verdicts_are_calibrated_against_real_fights() {
    let wanted = std::env::var("YENDOR_FIGHTS").map_or(250, |count| count.parse().unwrap());
    for &variant in Variant::ALL {
        let samples = samples(variant, wanted);
        for band in [0..5, 5..25, 25..101] {
            let samples: Vec<_> =
                samples.iter().filter(|it| band.contains(&it.verdict.deaths)).collect();
            let foretold = mean(samples.iter().map(|it| f64::from(it.verdict.deaths) / 100.0));
            let met = mean(samples.iter().map(|it| f64::from(it.died)));
            let count = samples.len();
            println!("{variant} {band:?}: {count} fights, {foretold:.3} foretold, {met:.3} met");
            // A verdict is rounded to a hundredth, and made from only so many fights.
            let error = (foretold * (1.0 - foretold) / count as f64).sqrt();
            assert!(
                count >= 10 && (foretold - met).abs() < 0.01 + 4.5 * error,
                "{variant} {band:?}"
            );
        }

        let wounded = samples.iter().filter(|it| it.verdict.health < 100);
        let health = mean(wounded.map(|it| f64::from(it.verdict.health - it.health)));
        let safe = samples.iter().filter(|it| it.verdict.deaths < 25);
        let hits = mean(safe.filter_map(|it| Some(f64::from(it.verdict.hits_to_kill? - it.hits?))));
        println!("{variant}: health is off by {health:.1}%, and hits by {hits:.2}");
        assert!(health.abs() < 10.0 && hits.abs() < 0.5, "{variant}");
    }
}
