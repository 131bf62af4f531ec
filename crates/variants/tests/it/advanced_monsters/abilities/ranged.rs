//! What monsters do from afar.

use super::*;

/// Checks the percent chance that a power is the first choice, aimed west if it needs an aim, and
/// the paces that it takes.
#[track_caller]
fn chooses(b: &Board, id: CreatureId, power: &str, percent: i32, paces: i32) {
    let wanted = b.clone().place_of_power(id, power).unwrap();
    let aimed = power_named(&ADVANCED, power).ranged().unwrap().aimed;
    b.odds(percent, 100, |b| {
        let (Some(Plan::Power { place, aim }), segments) = b.first_plan(id) else { return false };
        usize::from(place) == wanted && (!aimed || aim == Some(West)) && segments == paces * PACE
    });
}

/// The same position with the monster in another cell.
fn moved(b: &Board, id: CreatureId, place: Cell) -> Board {
    let mut b = b.clone();
    b.world().level.move_monster(id, at(place));
    b
}

pub fn may_have_a_launcher_and_uses_it(nature: Trait) {
    let has = |name| {
        move |b: &mut Board| {
            let ettin = b.add("ettin", AFAR);
            b.goods(ettin).contains(&name)
        }
    };
    for (launcher, percent) in [("crossbow", 10), ("short bow", 60), ("sling", 30)] {
        hall().at_depth(28).odds(50 * percent, 100 * 100, has(launcher));
    }
    let (mut b, id) = covered(nature);
    b.load(id, Weapon, "arrow");
    assert!(matches!(b.clone().first_plan(id).0, Some(Plan::Step(_))));
    b.load(id, Weapon, "short bow").rolls((1, 6, 0), |b| Some(STURDY - b.bear_attack().hp()));
    assert!(matches!(b.clone().first_plan(id), (Some(Plan::Shoot { aim: West, .. }), 12)));
    assert!(matches!(moved(&b, id, BESIDE).first_plan(id).0, Some(Plan::Attack(_))));
}

pub fn casts_one_missile(power: &'static str) {
    let (mut b, id) = covered(power);
    chooses(&b, id, power, 75, 3);
    chooses(&moved(&b, id, BESIDE), id, power, 37, 3);
    chooses(&moved(&b, id, (7, 4)), id, power, 0, 3);
    b.monster(id).level = 3;
    b.monster(id).attributes.set(Attribute::Strength, 13);
    b.rolls((3, 4, 1 + 2), |b| Some(STURDY - b.bear_attack().hp()));
    assert!(!b.bear_attack().has_power(id, power));
}

pub fn slows_him_wherever_he_is(power: &'static str) {
    let (mut b, id) = covered(power);
    chooses(&moved(&b, id, (17, 4)), id, power, 75, 3);
    chooses(&moved(&b, id, (18, 3)), id, power, 0, 3);
    while b.rest(1).monster(id).tactics.plan.is_none() {}
    assert!(b.go(North, 2).rest(1).is(Slowed) && !b.has_power(id, power));
}

pub fn calls_its_helpers_once(power: &'static str) {
    let mut b = hall();
    let id = b.awake("wererat", (14, 4));
    b.keep_only(id, power).endow(id, Trait::Rooted).monster(id).countdown = 0;
    let summons = Plan::Power { place: 0, aim: None };
    b.odds(3, 40, |b| b.first_plan(id) == (Some(summons), PACE));
    chooses(&moved(&b, id, (15, 3)), id, power, 0, 1);
    let rat = b.species("giant rat");
    let mut bereft = b.clone();
    b.rest_until(|event| matches!(event, Event::Monster(_, MonsterAction::Summons)));
    let helpers = &b.world().level.monsters()[1..];
    let is_fit = |m: &Creature| m.species == Some(rat) && m.hp == 4 && m.at.steps_to(at(HERO)) <= 2;
    assert!(helpers.len() == 2 && helpers.iter().all(is_fit) && !b.has_power(id, power));

    bereft.world().dungeon.extinct.push(rat);
    bereft.rest_until(|event| matches!(event, Event::Monster(_, MonsterAction::Dismayed)));
    assert_eq!(bereft.monster_count(), 1);
}

pub fn blasts_once(power: &'static str) {
    let (mut b, id) = covered(power);
    chooses(&b, id, power, 75, 2);
    chooses(&moved(&b, id, (8, 3)), id, power, 0, 2);
    while b.rest(1).monster(id).tactics.plan.is_none() {}
    b.tally(|b| STURDY - b.go(North, 2).hp()).averages(0.9 * 150.0 + 0.1 * 75.0);
    assert!(!b.rest(2).has_power(id, power));
}

pub fn breathes_any_kind_and_becomes_immune(power: &'static str) {
    let mut b = hall();
    let id = b.hunter(((power, "fire breath"), Trait::Rooted), (12, 3));
    chooses(&b, id, power, 75, 1);
    b.deprive(id, "fire breath");
    let kinds = (0..200).map(|seed| {
        let mut b = b.with_dice(seed);
        let element = b.rest_until(is_bolt).bolt().0;
        assert!(b.monster(id).resists == element && !b.has_power(id, power));
        format!("{element:?}")
    });
    assert_eq!(kinds.collect::<BTreeSet<_>>().len(), 10);
    b.odds(1, 10, |b| b.rest_until(is_bolt).monster(id).resists.contains(Element::Fire));
}

/// A breath about to be let out, from too far off to bounce back at the hero.
fn in_its_path(power: &'static str) -> (Board, CreatureId) {
    let (b, id) = covered(power);
    let mut b = moved(&b, id, (12, 3));
    chooses(&b, id, power, 75, 1);
    chooses(&moved(&b, id, (13, 3)), id, power, 0, 1);
    b.ready(id, power, West);
    assert!(!b.clone().rest(1).has_power(id, power));
    let mut bearer = b.clone();
    bearer.give(Artifact, "Amulet of Yendor");
    bearer.odds(15, 20, |b| b.rest(1).any(|event| matches!(event, Event::BoltRepelled(..))));
    (b, id)
}

pub fn breathes_its_hit_points(power: &'static str) {
    let (mut b, id) = in_its_path(power);
    b.monster(id).hp = 400;
    for (damage, sixteenths) in [(0, 4), (200, 3), (400, 9)] {
        b.odds(sixteenths, 16, |b| b.rest(1).hp() == STURDY - damage);
    }
    match power {
        "fire breath" => {
            b.ringed("fire resistance");
        }
        "ice breath" => {
            b.ringed("warmth");
        }
        "lightning breath" => b.body().conditions.begin(ShockResistant),
        "chlorine breath" => {
            b.don(Misc, "necklace of adaptation", Slot::Neck);
        }
        _ => {
            b.don(Armor, "leather armor", Slot::Body);
            return b.odds(15 * 17, 400, |b| b.rest(1).item('a').plus == -1);
        }
    }
    b.odds(1, 1, |b| b.rest(1).hp() == STURDY);
}

pub fn breathes_a_gas(power: &'static str) {
    let (mut b, _) = in_its_path(power);
    let took = |b: &mut Board| match power {
        "nerve gas breath" => b.rest(1).clock() == 12 * PACE,
        "sleep gas breath" => b.rest(1).clock() == 8 * PACE,
        "slow gas breath" => b.rest(1).is(Slowed),
        "confusion gas breath" => b.rest(1).is(Confused),
        _ => b.rest(1).is(Afraid),
    };
    b.odds(15, 20, took);
    match power {
        "nerve gas breath" => return,
        "sleep gas breath" => {
            b.ringed("alertness");
        }
        "slow gas breath" => {
            b.ringed("free action");
        }
        "confusion gas breath" => b.body().conditions.begin(ClearHeaded),
        _ => {
            b.ringed("heroism");
        }
    }
    b.odds(0, 1, took);
}
