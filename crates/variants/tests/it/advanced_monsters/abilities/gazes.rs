//! What the sight of a monster does. One rest beside it is one look.

use super::*;

/// Checks how often a first look works, and that it needs a waking monster and open eyes.
#[track_caller]
fn works(power: &'static str, fails: i32) -> (Board, CreatureId) {
    let (mut b, id) = beset(power);
    b.monster(id).countdown = 1000;
    b.odds(fails, 20, |b| b.rest(1).suffered(power));
    let changes: [fn(&mut Board, CreatureId); 4] = [
        |b, _| b.body().conditions.begin(Blind),
        |b, id| b.monster(id).awake = false,
        |b, id| b.monster(id).conditions.begin(Charmed),
        |b, id| b.monster(id).traits |= Trait::Invisible,
    ];
    for change in changes {
        let mut b = b.clone();
        change(&mut b, id);
        assert!((0..20).all(|_| !b.rest(1).suffered(power)));
    }
    (b, id)
}

pub fn confuses_until_he_saves(power: &'static str) {
    let (b, id) = works(power, 16);
    assert_eq!(b.range_of(|b| b.rest(1).body().conditions.rounds_left(Confused)), 50..=79);
    b.odds(4 * 67, 20 * 100, |b| !b.rest(1).has_power(id, power));
}

pub fn sends_him_to_sleep(power: &'static str) {
    let (mut b, id) = works(power, 13);
    // He always has one command before he meets its eye again.
    b.odds(13, 20, |b| b.rest(1).clock() == 8 * PACE);
    assert_eq!(b.range(|b| b.rest(1).clock()), PACE..=8 * PACE);
    b.odds(13, 40, |b| b.rest(1).clock() == 8 * PACE && !b.has_power(id, power));
    b.ringed("alertness").odds(0, 1, |b| b.rest(1).suffered(power));
}

pub fn brings_a_condition_once(power: &'static str) {
    let (mut b, id) = works(power, 15);
    b.odds(0, 1, |b| b.rest(1).has_power(id, power));
    if power == "blinding gaze" {
        return assert_eq!(b.range_of(|b| b.rest(1).body().conditions.rounds_left(Blind)), 20..=49);
    }
    b.monster(id).level = 20;
    b.odds(17, 20, |b| b.rest(1).is(Afraid));
    b.ringed("heroism").odds(0, 1, |b| b.rest(1).is(Afraid));
}

pub fn takes_constitution_for_good(power: &'static str) {
    let (b, _) = works(power, 16);
    b.odds(16, 20, |b| {
        let hero = b.rest(3).hero();
        [hero.body.attributes.get(Attribute::Constitution), hero.best.get(Attribute::Constitution)]
            == [9; 2]
    });
}

pub fn stiffens_or_kills(power: &'static str) {
    let (mut b, id) = works(power, 20);
    b.odds(14 * 5, 20 * 100, |b| b.rest(1).fate() == Some(Fate::Died(Cause::Petrification)));
    b.rolls((10, 2, 1), |b| b.rest(1).fate().is_none().then(|| b.clock() / PACE));

    // A second gazer adds to the first's freeze.
    let mut pair = b.clone();
    let other = pair.hunter(power, (2, 3));
    pair.monster(other).countdown = 1000;
    pair.rolls((20, 2, 1), |b| b.rest(1).fate().is_none().then(|| b.clock() / PACE));

    b.body().conditions.begin(Phasing);
    assert!(!b.rest(1).suffered(power) && !b.has_power(id, power));
}
