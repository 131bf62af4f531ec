//! What monsters do from afar.

use super::*;

/// Checks the percent chance that a power is the first choice, and the paces that it takes.
#[track_caller]
fn chooses(b: &Board, id: CreatureId, plan: Plan, percent: i32, paces: i32) {
    b.odds(percent, 100, |b| b.first_plan(id) == (Some(plan), paces * PACE));
}

/// The same position with the monster in another cell.
fn moved(b: &Board, id: CreatureId, place: Cell) -> Board {
    let mut b = b.clone();
    b.world().level.move_monster(id, at(place));
    b
}

pub fn may_have_a_launcher_and_uses_it(ability: Ability) {
    let has = |name| {
        move |b: &mut Board| {
            let ettin = b.add("ettin", AFAR);
            b.goods(ettin).contains(&name)
        }
    };
    for (launcher, percent) in [("crossbow", 10), ("short bow", 60), ("sling", 30)] {
        hall().at_depth(28).odds(50 * percent, 100 * 100, has(launcher));
    }
    let (mut b, id) = covered(ability);
    b.load(id, Weapon, "arrow");
    assert!(matches!(b.clone().first_plan(id).0, Some(Plan::Step(_))));
    b.load(id, Weapon, "short bow").rolls((1, 6, 0), |b| Some(STURDY - b.bear_attack().hp()));
    assert!(matches!(b.clone().first_plan(id), (Some(Plan::Shoot(_, West)), 12)));
    assert!(matches!(moved(&b, id, BESIDE).first_plan(id).0, Some(Plan::Attack(_))));
}

pub fn casts_one_missile(ability: Ability) {
    let (mut b, id) = covered(ability);
    chooses(&b, id, Plan::CastMissile(West), 75, 3);
    chooses(&moved(&b, id, BESIDE), id, Plan::CastMissile(West), 37, 3);
    chooses(&moved(&b, id, (7, 4)), id, Plan::CastMissile(West), 0, 3);
    b.monster(id).level = 3;
    b.monster(id).set_score(Attribute::Strength, 13);
    b.rolls((3, 4, 1 + 2), |b| Some(STURDY - b.bear_attack().hp()));
    assert!(!b.bear_attack().monster(id).has(ability));
}

pub fn slows_him_wherever_he_is(ability: Ability) {
    let (mut b, id) = covered(ability);
    chooses(&moved(&b, id, (17, 4)), id, Plan::CastSlow, 75, 3);
    chooses(&moved(&b, id, (18, 3)), id, Plan::CastSlow, 0, 3);
    while b.rest(1).monster(id).tactics.plan.is_none() {}
    assert!(b.go(North, 2).rest(1).is(Slowed) && !b.monster(id).has(ability));
}

pub fn calls_its_helpers_once(ability: Ability) {
    let mut b = hall();
    let id = b.awake("wererat", (14, 4));
    (b.monster(id).abilities, b.monster(id).countdown) = (ability | Ability::Rooted, 0);
    b.odds(3, 40, |b| b.first_plan(id) == (Some(Plan::Summon), PACE));
    chooses(&moved(&b, id, (15, 3)), id, Plan::Summon, 0, 1);
    let (rat, mut bereft) = (b.species("giant rat"), b.clone());
    b.rest_until(|event| matches!(event, Event::Monster(_, Antic::Uses(Ability::Summons))));
    let helpers = &b.world().level.monsters()[1..];
    let is_fit = |m: &Creature| m.species == Some(rat) && m.hp == 4 && m.at.steps_to(at(HERO)) <= 2;
    assert!(helpers.len() == 2 && helpers.iter().all(is_fit) && !b.monster(id).has(ability));

    bereft.world().dungeon.extinct.push(rat);
    bereft.rest_until(|event| matches!(event, Event::Monster(_, Antic::Dismayed)));
    assert_eq!(bereft.monster_count(), 1);
}

pub fn blasts_once(ability: Ability) {
    let (mut b, id) = covered(ability);
    chooses(&b, id, Plan::Blast, 75, 2);
    chooses(&moved(&b, id, (8, 3)), id, Plan::Blast, 0, 2);
    while b.rest(1).monster(id).tactics.plan.is_none() {}
    b.tally(|b| STURDY - b.go(North, 2).hp()).averages(0.9 * 150.0 + 0.1 * 75.0);
    assert!(!b.rest(2).monster(id).has(ability));
}

pub fn breathes_any_kind_and_becomes_immune(ability: Ability) {
    let mut b = hall();
    let id = b.hunter(ability | Ability::BreathesFire | Ability::Rooted, (12, 3));
    chooses(&b, id, Plan::Breathe(ability, West), 75, 1);
    b.monster(id).abilities.remove(Ability::BreathesFire);
    let kinds = (0..200).map(|seed| {
        let mut b = b.with_dice(seed);
        let element = b.rest_until(is_bolt).bolt().0;
        format!("{element:?} {:?}", b.monster(id).abilities - Ability::Rooted)
    });
    assert_eq!(kinds.collect::<BTreeSet<_>>().len(), 10);
    b.odds(1, 10, |b| b.rest_until(is_bolt).monster(id).has(Ability::Fireproof));
}

/// A breath about to be let out, from too far off to bounce back at the hero.
fn in_its_path(ability: Ability) -> (Board, CreatureId) {
    let (b, id) = covered(ability);
    let mut b = moved(&b, id, (12, 3));
    chooses(&b, id, Plan::Breathe(ability, West), 75, 1);
    chooses(&moved(&b, id, (13, 3)), id, Plan::Breathe(ability, West), 0, 1);
    b.monster(id).tactics.plan = Some(Plan::Breathe(ability, West));
    assert!(!b.clone().rest(1).monster(id).has(ability));
    let mut bearer = b.clone();
    bearer.give(Artifact, "Amulet of Yendor");
    bearer.odds(15, 20, |b| b.rest(1).any(|event| matches!(event, Event::BoltRepelled(..))));
    (b, id)
}

pub fn breathes_its_hit_points(ability: Ability) {
    let (mut b, id) = in_its_path(ability);
    b.monster(id).hp = 400;
    for (damage, sixteenths) in [(0, 4), (200, 3), (400, 9)] {
        b.odds(sixteenths, 16, |b| b.rest(1).hp() == STURDY - damage);
    }
    match ability {
        Ability::BreathesFire => _ = b.ringed("fire resistance"),
        Ability::BreathesIce => _ = b.ringed("warmth"),
        Ability::BreathesLightning => b.body().conditions.begin(ShockResistant),
        Ability::BreathesChlorine => _ = b.don(Misc, "necklace of adaptation", Slot::Neck),
        _ => {
            b.don(Armor, "leather armor", Slot::Body);
            return b.odds(15 * 17, 400, |b| b.rest(1).item('a').plus == -1);
        }
    }
    b.odds(1, 1, |b| b.rest(1).hp() == STURDY);
}

pub fn breathes_a_gas(ability: Ability) {
    let (mut b, _) = in_its_path(ability);
    let took = |b: &mut Board| match ability {
        Ability::BreathesNerveGas => b.rest(1).clock() == 12 * PACE,
        Ability::BreathesSleepGas => b.rest(1).clock() == 8 * PACE,
        Ability::BreathesSlowGas => b.rest(1).is(Slowed),
        Ability::BreathesConfusionGas => b.rest(1).is(Confused),
        _ => b.rest(1).is(Afraid),
    };
    b.odds(15, 20, took);
    match ability {
        Ability::BreathesNerveGas => return,
        Ability::BreathesSleepGas => _ = b.ringed("alertness"),
        Ability::BreathesSlowGas => _ = b.ringed("free action"),
        Ability::BreathesConfusionGas => b.body().conditions.begin(ClearHeaded),
        _ => _ = b.ringed("heroism"),
    }
    b.odds(0, 1, took);
}
