//! What a hit does besides its damage.

use super::*;

/// Checks how often a first hit works, and that this ring stops it.
#[track_caller]
fn works(b: &Board, power: &'static str, (times, out_of): (i32, i32), ring: Option<&str>) {
    b.odds(times, out_of, |b| b.bear_attack().suffered(power));
    if let Some(ring) = ring {
        b.clone().ringed(ring).odds(0, 1, |b| b.bear_attack().suffered(power));
    }
}

/// The position just after a first hit that worked.
fn stricken(b: &Board, power: &'static str) -> Board {
    let mut tries = (0..500).map(|seed| b.with_dice(seed).bear_attack().clone());
    tries.find(|b| b.suffered(power)).expect("it works sometimes")
}

/// The paces for which a first hit froze the hero, if it did.
fn paces_frozen(b: &mut Board) -> Option<i32> {
    let lost = b.bear_attack().clock() - FIRST_BLOW;
    (lost > 0 && b.fate().is_none()).then_some(lost / PACE)
}

/// Checks that a first hit uses up a power from which the hero is safe.
#[track_caller]
fn is_wasted(b: &Board, id: CreatureId, power: &'static str) {
    b.odds(0, 1, |b| b.bear_attack().has_power(id, power));
}

/// A hunter that is set on a sleeper, and the sleeper.
fn feud(power: &'static str) -> (Board, CreatureId, CreatureId) {
    let mut b = hall();
    let victim = b.sleeper(Trait::Rooted, (15, 3));
    let id = b.hunter(power, (16, 3));
    b.monster(id).target = Target::Creature(victim);
    (b, id, victim)
}

pub fn halves_hit_points(power: &'static str) {
    let (mut b, _) = beset(power);
    works(&b, power, (16, 20), None);
    assert_eq!(stricken(&b, power).hp(), STURDY / 2);
    assert!(stricken(b.with_hp(1, 1), power).fate().is_some());
    let (b, _, victim) = feud(power);
    b.odds(16, 20, |b| b.rest(3).monster(victim).hp == HALE / 2);
}

pub fn hugs_on_either_of_two_dice(power: &'static str) {
    let (b, _) = beset(power);
    works(&b, power, (400 - 17 * 17, 400), None);
    b.rolls((2, 8, 0), |b| Some(STURDY - b.bear_attack().hp()).filter(|&lost| lost > 0));
}

pub fn takes_a_point(power: &'static str) {
    let (attribute, fails) = match power {
        "venomous sting" => (Attribute::Strength, 13),
        "dexterity drain" => (Attribute::Dexterity, 13),
        "wisdom drain" => (Attribute::Wisdom, 16),
        _ => (Attribute::Intelligence, 16),
    };
    let (b, id) = beset(power);
    works(&b, power, (fails, 20), Some("sustain ability"));
    let mut b = stricken(&b, power);
    assert_eq!([b.body().attributes.get(attribute), b.hero().best.get(attribute)], [9, 10]);
    assert!(b.has_power(id, power));
}

pub fn stiffens_or_kills(power: &'static str) {
    let (mut b, id) = beset(power);
    b.odds(14, 200, |b| b.bear_attack().fate() == Some(Fate::Died(Cause::Petrification)));
    b.rolls((10, 2, 0), paces_frozen);
    assert!(!stricken(&b, power).has_power(id, power));
    b.body().conditions.begin(Phasing);
    works(&b, power, (0, 1), None);
    is_wasted(&b, id, power);
    let (b, id, victim) = feud(power);
    b.odds(14, 200, |b| b.rest(3).monster(victim).is(Petrified) && b.has_power(id, power));
}

pub fn takes_levels(power: &'static str) {
    let levels = if power == "level drain" { 1 } else { 2 };
    let (mut b, id) = beset(power);
    assert!(stricken(&b, power).fate().is_some());
    b.body().level = 3;
    b.body().experience = 200;
    works(&b, power, (9, 20), None);
    let drained = stricken(&b, power).status();
    assert_eq!((drained.level, drained.experience), (3 - levels, 200 >> levels));
    b.monster(id).level = 15;
    works(&b, power, (12, 20), None);

    let (mut b, _, victim) = feud(power);
    b.monster(victim).level = 3;
    b.rolls((levels, 8, 0), |b| {
        let victim = b.rest(3).monster(victim);
        (victim.level == 3 - levels).then_some(HALE - victim.hp)
    });
}

pub fn freezes_once(power: &'static str) {
    let (mut b, id) = beset(power);
    let painful = power == "painful wound";
    works(&b, power, (13, 20), painful.then_some("alertness"));
    b.rolls(if painful { (2, 12, 0) } else { (11, 1, 0) }, paces_frozen);
    b.odds(0, 1, |b| b.bear_attack().has_power(id, power));
    b.body().conditions.begin(Phasing);
    works(&b, power, (if painful { 13 } else { 0 }, 20), None);
    is_wasted(b.ringed("alertness"), id, power);
    let (b, id, victim) = feud(power);
    b.odds(13, 20, |b| b.rest(3).monster(victim).is(Frozen) && b.has_power(id, power));
}

pub fn brings_a_condition_once(power: &'static str) {
    let (condition, fails, ring) = match power {
        "sickening stench" => (Sickened, 13, None),
        "frightening touch" => (Afraid, 15, Some("heroism")),
        _ => (Slowed, 13, Some("free action")),
    };
    let (mut b, id) = beset(power);
    b.odds(fails, 20, |b| b.bear_attack().is(condition));
    b.odds(0, 1, |b| b.bear_attack().has_power(id, power));
    if let Some(ring) = ring {
        b.ringed(ring).odds(0, 1, |b| b.bear_attack().is(condition));
    }
    if power == "frightening touch" {
        is_wasted(&b, id, power);
    }
}

pub fn takes_strength_for_a_time(power: &'static str) {
    let (b, id) = beset(power);
    let chill = power == "chilling touch";
    works(&b, power, (if chill { 13 } else { 16 }, 20), Some("sustain ability"));
    let lost = |b: &mut Board| Some(10 - b.bear_attack().strength()).filter(|&lost| lost > 0);
    b.rolls((1, if chill { 1 } else { 6 }, 0), lost);
    let rounds = |b: &mut Board| b.bear_attack().body().conditions.rounds_left(Sapped);
    b.rolls((20, if chill { 4 } else { 1 }, 0), rounds);
    if !chill {
        is_wasted(b.clone().ringed("sustain ability"), id, power);
    }
    let mut b = stricken(&b, power);
    assert_eq!(b.has_power(id, power), chill);
    assert_eq!(b.remove(id).rest(140).strength(), 10);
}

pub fn sickens_the_unhealthy(power: &'static str) {
    let (mut b, id) = beset(power);
    b.monster(id).level = 3;
    let (condition, odds, toll) = match power {
        "disease" => (Diseased, (3, 10), 0),
        "infestation" => (Infested, (3, 10), 1),
        _ => (Rotting, (13, 20), 5),
    };
    works(&b, power, odds, Some("sustain health"));
    let mut b = stricken(&b, power);
    assert!(b.is(condition) && b.has_power(id, power) == (power != "infestation"));
    // Nine rounds are too few for natural healing.
    assert_eq!(b.remove(id).with_hp(500, STURDY).rest(15).hp(), 500 - 9 * toll);
    assert!(power == "infestation" || b.rest(50).hp() == 500 - 39 * toll);
}

pub fn eats_at_armor(power: &'static str) {
    let rusts = power == "rusting touch";
    for (suit, class, metal) in [("chain mail", 5, true), ("leather armor", 8, false)] {
        let (mut b, _) = beset(power);
        b.don(Armor, suit, Slot::Body);
        let eaten = metal == rusts;
        assert_eq!(b.clone().bear_attack().status().armor_class, class + i32::from(eaten));
        assert_eq!(b.clone().rest(40).status().armor_class, if eaten { 11 } else { class });
        b.item('a').rustproof = true;
        assert_eq!(b.bear_attack().status().armor_class, class);
    }
    let (mut b, _) = beset(power);
    b.don(Misc, "bracers of defense", Slot::Arms).plus = 2;
    assert_eq!(b.bear_attack().item('a').plus, 2 - i32::from(rusts));
    assert_eq!(b.bear_attack().letters().is_empty(), rusts);

    // The touch itself is no danger to a weapon.
    let (mut b, _) = facing(power);
    b.don(Weapon, "mace", Slot::Hand);
    b.odds(0, 1, |b| b.go(East, 1).witnessed(MonsterAction::CorrodesWeapon));
}

pub fn sets_him_dancing(power: &'static str) {
    let (b, id) = beset(power);
    works(&b, power, (19, 20), None);
    b.odds(19, 20, |b| !b.bear_attack().has_power(id, power));
    b.rolls((2, 4, 0), |b| b.bear_attack().body().conditions.rounds_left(Dancing));
}

pub fn suffocates_until_it_dies(power: &'static str) {
    let (b, id) = beset(power);
    works(&b, power, (1, 4), Some("free action"));
    b.rolls((9, 3, 0), |b| b.bear_attack().body().conditions.rounds_left(Suffocating));
    let mut b = stricken(&b, power);
    assert_eq!(b.clone().rest(46).fate(), Some(Fate::Died(Cause::Suffocation)));
    b.monster(id).hp = 1;
    assert!(!b.go(East, 1).is(Suffocating));
}

pub fn holds_until_it_dies(power: &'static str) {
    let (mut b, id) = beset(power);
    works(&b, power, (1, 1), Some("free action"));
    assert_eq!(b.bear_attack().go(West, 1).hero_at(), HERO);
    b.monster(id).attributes.set(Attribute::Intelligence, 0);
    b.monster(id).hp = 1;
    assert_eq!(b.go(East, 1).go(West, 1).hero_at(), (2, 3));
}

pub fn drinks_once_and_flees(power: &'static str) {
    let (mut b, id) = beset(power);
    assert!(b.bear_attack().hp() == STURDY - 12 && !b.has_power(id, power));
    assert!(b.rest(5).place_of(id).0 > 6);
}

pub fn takes_gold_and_flees_unseen(power: &'static str) {
    let (mut b, id) = beset(power);
    b.hero().gold = 5000;
    let taken = |b: &mut Board| 5000 - b.bear_attack().status().gold;
    for species in ADVANCED.monsters.species {
        let Some(&theft) = species.powers.iter().find(|it| it.name == power) else { continue };
        let piles = if species.traits.contains(Trait::Unique) { 10.0 } else { 6.0 };
        let mut b = b.clone();
        b.recast(id, theft.added_to(blank()));
        b.tally(taken).averages(31.5 * (0.2 * 2.0 + 0.8 * piles));
    }
    let taken = taken(&mut b);
    let thief = b.monster(id);
    assert!(thief.pack.items()[0].count == taken && thief.is(Fleeing));
    assert!(thief.has(Trait::Invisible));
}

pub fn takes_spare_magic_and_vanishes(power: &'static str) {
    let (mut b, id) = beset(power);
    b.ringed("stealth").give(Weapon, "mace");
    b.give(Artifact, "Horn of Geryon");
    assert!(!b.bear_attack().is_gone(id) && b.letters().len() == 3);
    let darts = b.give(Weapon, "dart");
    b.item(darts).count = 9;
    b.item(darts).hit_plus = 1;
    assert!(b.load(id, Food, "apple").bear_attack().is_gone(id));
    assert!(b.letters().len() == 3 && b.floor().is_empty());
    let (mut b, id, victim) = feud(power);
    assert!(b.load(victim, Potion, "healing").rest(3).is_gone(id) && b.goods(victim).is_empty());
}

pub fn multiplies_a_weapons_damage(nature: Trait) {
    for (level, times) in [(1, 2), (5, 3), (30, 5)] {
        let mut b = hall();
        let id = b.hunter((nature, Weapon), BESIDE);
        b.load(id, Weapon, "battle axe").monster(id).level = level;
        assert_eq!(b.range(|b| STURDY - b.bear_attack().hp()), times..=8 * times);
    }
}
