//! What a hit does besides its damage.

use super::*;

/// Checks how often a first hit works, and that this ring stops it.
#[track_caller]
fn works(b: &Board, ability: Ability, (times, out_of): (i32, i32), ring: Option<&str>) {
    b.odds(times, out_of, |b| b.bear_attack().suffered(ability));
    if let Some(ring) = ring {
        b.clone().ringed(ring).odds(0, 1, |b| b.bear_attack().suffered(ability));
    }
}

/// The position just after a first hit that worked.
fn stricken(b: &Board, ability: Ability) -> Board {
    let mut tries = (0..500).map(|seed| b.with_dice(seed).bear_attack().clone());
    tries.find(|b| b.suffered(ability)).expect("it works sometimes")
}

/// The paces for which a first hit froze the hero, if it did.
fn paces_frozen(b: &mut Board) -> Option<i32> {
    let lost = b.bear_attack().clock() - FIRST_BLOW;
    (lost > 0 && b.fate().is_none()).then_some(lost / PACE)
}

/// Checks that a first hit uses up a power from which the hero is safe.
#[track_caller]
fn is_wasted(b: &Board, id: CreatureId, ability: Ability) {
    b.odds(0, 1, |b| b.bear_attack().monster(id).has(ability));
}

/// A hunter that is set on a sleeper, and the sleeper.
fn feud(ability: Ability) -> (Board, CreatureId, CreatureId) {
    let mut b = hall();
    let (victim, id) = (b.sleeper(Ability::Rooted, (15, 3)), b.hunter(ability, (16, 3)));
    b.monster(id).target = Target::Creature(victim);
    (b, id, victim)
}

pub fn halves_hit_points(ability: Ability) {
    let (mut b, _) = beset(ability);
    works(&b, ability, (16, 20), None);
    assert_eq!(stricken(&b, ability).hp(), STURDY / 2);
    assert!(stricken(b.with_hp(1, 1), ability).fate().is_some());
    let (b, _, victim) = feud(ability);
    b.odds(16, 20, |b| b.rest(3).monster(victim).hp == HALE / 2);
}

pub fn hugs_on_either_of_two_dice(ability: Ability) {
    let (b, _) = beset(ability);
    works(&b, ability, (400 - 17 * 17, 400), None);
    b.rolls((2, 8, 0), |b| Some(STURDY - b.bear_attack().hp()).filter(|&lost| lost > 0));
}

pub fn takes_a_point(ability: Ability) {
    let (attribute, fails) = match ability {
        Ability::VenomousSting => (Attribute::Strength, 13),
        Ability::DrainsDexterity => (Attribute::Dexterity, 13),
        Ability::DrainsWisdom => (Attribute::Wisdom, 16),
        _ => (Attribute::Intelligence, 16),
    };
    let (b, id) = beset(ability);
    works(&b, ability, (fails, 20), Some("sustain ability"));
    let mut b = stricken(&b, ability);
    assert_eq!([b.body().score(attribute), b.hero().best_score(attribute)], [9, 10]);
    assert!(b.monster(id).has(ability));
}

pub fn stiffens_or_kills(ability: Ability) {
    let (mut b, id) = beset(ability);
    b.odds(14, 200, |b| b.bear_attack().fate() == Some(Fate::Died(Cause::Petrification)));
    b.rolls((10, 2, 0), paces_frozen);
    assert!(!stricken(&b, ability).monster(id).has(ability));
    b.body().conditions.begin(Phasing);
    works(&b, ability, (0, 1), None);
    is_wasted(&b, id, ability);
    let (b, id, victim) = feud(ability);
    b.odds(14, 200, |b| b.rest(3).monster(victim).is(Petrified) && b.monster(id).has(ability));
}

pub fn takes_levels(ability: Ability) {
    let levels = if ability == Ability::DrainsLevel { 1 } else { 2 };
    let (mut b, id) = beset(ability);
    assert!(stricken(&b, ability).fate().is_some());
    (b.body().level, b.body().experience) = (3, 200);
    works(&b, ability, (9, 20), None);
    let drained = stricken(&b, ability).status();
    assert_eq!((drained.level, drained.experience), (3 - levels, 200 >> levels));
    b.monster(id).level = 15;
    works(&b, ability, (12, 20), None);

    let (mut b, _, victim) = feud(ability);
    b.monster(victim).level = 3;
    b.rolls((levels, 8, 0), |b| {
        let victim = b.rest(3).monster(victim);
        (victim.level == 3 - levels).then_some(HALE - victim.hp)
    });
}

pub fn freezes_once(ability: Ability) {
    let (mut b, id) = beset(ability);
    let painful = ability == Ability::PainfulWound;
    works(&b, ability, (13, 20), painful.then_some("alertness"));
    b.rolls(if painful { (2, 12, 0) } else { (11, 1, 0) }, paces_frozen);
    b.odds(0, 1, |b| b.bear_attack().monster(id).has(ability));
    b.body().conditions.begin(Phasing);
    works(&b, ability, (if painful { 13 } else { 0 }, 20), None);
    is_wasted(b.ringed("alertness"), id, ability);
    let (b, id, victim) = feud(ability);
    b.odds(13, 20, |b| b.rest(3).monster(victim).is(Frozen) && b.monster(id).has(ability));
}

pub fn brings_a_condition_once(ability: Ability) {
    let (condition, fails, ring) = match ability {
        Ability::SickeningStench => (Sickened, 13, None),
        Ability::FrighteningTouch => (Afraid, 15, Some("heroism")),
        _ => (Slowed, 13, Some("free action")),
    };
    let (mut b, id) = beset(ability);
    b.odds(fails, 20, |b| b.bear_attack().is(condition));
    b.odds(0, 1, |b| b.bear_attack().monster(id).has(ability));
    if let Some(ring) = ring {
        b.ringed(ring).odds(0, 1, |b| b.bear_attack().is(condition));
    }
    if ability == Ability::FrighteningTouch {
        is_wasted(&b, id, ability);
    }
}

pub fn takes_strength_for_a_time(ability: Ability) {
    let (b, id) = beset(ability);
    let chill = ability == Ability::ChillingTouch;
    works(&b, ability, (if chill { 13 } else { 16 }, 20), Some("sustain ability"));
    let lost = |b: &mut Board| Some(10 - b.bear_attack().strength()).filter(|&lost| lost > 0);
    b.rolls((1, if chill { 1 } else { 6 }, 0), lost);
    let rounds = |b: &mut Board| b.bear_attack().body().conditions.rounds_left(Sapped);
    b.rolls((20, if chill { 4 } else { 1 }, 0), rounds);
    if !chill {
        is_wasted(b.clone().ringed("sustain ability"), id, ability);
    }
    let mut b = stricken(&b, ability);
    assert_eq!(b.monster(id).has(ability), chill);
    assert_eq!(b.remove(id).rest(140).strength(), 10);
}

pub fn sickens_the_unhealthy(ability: Ability) {
    let (mut b, id) = beset(ability);
    b.monster(id).level = 3;
    let (condition, odds, toll) = match ability {
        Ability::Diseases => (Diseased, (3, 10), 0),
        Ability::Infests => (Infested, (3, 10), 1),
        _ => (Rotting, (13, 20), 5),
    };
    works(&b, ability, odds, Some("sustain health"));
    let mut b = stricken(&b, ability);
    assert!(b.is(condition) && b.monster(id).has(ability) == (ability != Ability::Infests));
    // Nine rounds are too few for natural healing.
    assert_eq!(b.remove(id).with_hp(500, STURDY).rest(15).hp(), 500 - 9 * toll);
    assert!(ability == Ability::Infests || b.rest(50).hp() == 500 - 39 * toll);
}

pub fn eats_at_armour(ability: Ability) {
    let rusts = ability == Ability::Rusts;
    for (suit, class, metal) in [("chain mail", 5, true), ("leather armor", 8, false)] {
        let (mut b, _) = beset(ability);
        b.don(Armor, suit, Slot::Body);
        let eaten = metal == rusts;
        assert_eq!(b.clone().bear_attack().status().armor_class, class + i32::from(eaten));
        assert_eq!(b.clone().rest(40).status().armor_class, if eaten { 11 } else { class });
        b.item('a').rustproof = true;
        assert_eq!(b.bear_attack().status().armor_class, class);
    }
    let (mut b, _) = beset(ability);
    b.don(Misc, "bracers of defense", Slot::Arms).plus = 2;
    assert_eq!(b.bear_attack().item('a').plus, 2 - i32::from(rusts));
    assert_eq!(b.bear_attack().letters().is_empty(), rusts);

    for (plus, rusted) in [(0, 20), (2, 11)] {
        let (mut b, _) = facing(ability);
        b.don(Weapon, "mace", Slot::Hand).hit_plus = plus;
        b.odds(if rusts { rusted } else { 0 }, 20, |b| {
            let mace = b.go(East, 1).item('a');
            mace.hit_plus + mace.damage_plus == plus - 1
        });
    }
}

pub fn sets_him_dancing(ability: Ability) {
    let (b, id) = beset(ability);
    works(&b, ability, (19, 20), None);
    b.odds(19, 20, |b| !b.bear_attack().monster(id).has(ability));
    b.rolls((2, 4, 0), |b| b.bear_attack().body().conditions.rounds_left(Dancing));
}

pub fn suffocates_until_it_dies(ability: Ability) {
    let (b, id) = beset(ability);
    works(&b, ability, (1, 4), Some("free action"));
    b.rolls((9, 3, 0), |b| b.bear_attack().body().conditions.rounds_left(Suffocating));
    let mut b = stricken(&b, ability);
    assert_eq!(b.clone().rest(46).fate(), Some(Fate::Died(Cause::Suffocation)));
    b.monster(id).hp = 1;
    assert!(!b.go(East, 1).is(Suffocating));
}

pub fn holds_until_it_dies(ability: Ability) {
    let (mut b, id) = beset(ability);
    works(&b, ability, (1, 1), Some("free action"));
    assert_eq!(b.bear_attack().go(West, 1).hero_at(), HERO);
    b.monster(id).set_score(Attribute::Intelligence, 0);
    b.monster(id).hp = 1;
    assert_eq!(b.go(East, 1).go(West, 1).hero_at(), (2, 3));
}

pub fn drinks_once_and_flees(ability: Ability) {
    let (mut b, id) = beset(ability);
    assert!(b.bear_attack().hp() == STURDY - 12 && !b.monster(id).has(ability));
    assert!(b.rest(5).place_of(id).0 > 6);
}

pub fn takes_gold_and_flees_unseen(ability: Ability) {
    let (mut b, id) = beset(ability);
    b.hero().gold = 5000;
    let taken = |b: &mut Board| 5000 - b.bear_attack().status().gold;
    b.tally(taken).averages(31.5 * (0.2 * 2.0 + 0.8 * 6.0));
    let mut unique = b.clone();
    unique.monster(id).abilities.insert(Ability::Unique);
    unique.tally(taken).averages(31.5 * (0.2 * 2.0 + 0.8 * 10.0));
    let taken = taken(&mut b);
    let thief = b.monster(id);
    assert!(thief.pack.items()[0].count == taken && thief.is(Fleeing));
    assert!(thief.has(Ability::Invisible));
}

pub fn takes_spare_magic_and_vanishes(ability: Ability) {
    let (mut b, id) = beset(ability);
    b.ringed("stealth").give(Weapon, "mace");
    b.give(Artifact, "Horn of Geryon");
    assert!(!b.bear_attack().is_gone(id) && b.letters().len() == 3);
    let darts = b.give(Weapon, "dart");
    (b.item(darts).count, b.item(darts).hit_plus) = (9, 1);
    assert!(b.load(id, Food, "apple").bear_attack().is_gone(id));
    assert!(b.letters().len() == 3 && b.floor().is_empty());
    let (mut b, id, victim) = feud(ability);
    assert!(b.load(victim, Potion, "healing").rest(3).is_gone(id) && b.goods(victim).is_empty());
}

pub fn multiplies_a_weapons_damage(ability: Ability) {
    for (level, times) in [(1, 2), (5, 3), (30, 5)] {
        let mut b = hall();
        let id = b.hunter(ability | Ability::CarriesWeapon, BESIDE);
        b.load(id, Weapon, "battle axe").monster(id).level = level;
        assert_eq!(b.range(|b| STURDY - b.bear_attack().hp()), times..=8 * times);
    }
}
