//! What keeps a monster from harm, and what it does on being hit.

use super::*;

/// A sleeper at [`BESIDE`], in the way of a breath that is meant for the hero. Returns whether it
/// is ever the worse for it.
fn is_harmed_by(breath: &'static str, defence: impl Gift) -> bool {
    let (mut b, breather) = covered(breath);
    b.monster(breather).hp = 500;
    b.ready(breather, breath, West);
    let id = b.sleeper(defence, BESIDE);
    (0..20).any(|seed| {
        let monster = b.with_dice(seed).rest(1).monster(id).clone();
        monster.hp < HALE || !monster.conditions.active().is_empty()
    })
}

pub fn shrugs_off_its_breath(element: Element) {
    for (defence, breath) in [
        (Element::Fire, "fire breath"),
        (Element::Cold, "ice breath"),
        (Element::Lightning, "lightning breath"),
        (Element::Acid, "acid breath"),
        (Element::Chlorine, "chlorine breath"),
        (Element::SleepGas, "sleep gas breath"),
        (Element::SlowGas, "slow gas breath"),
        (Element::FearGas, "fear gas breath"),
        (Element::NerveGas, "nerve gas breath"),
        (Element::ConfusionGas, "confusion gas breath"),
    ] {
        assert_eq!(is_harmed_by(breath, element), defence != element, "{breath:?}");
    }
}

pub fn ignores_ice_and_sleep(nature: Trait) {
    let breaths = ["ice breath", "sleep gas breath", "fire breath"];
    assert_eq!(breaths.map(|breath| is_harmed_by(breath, nature)), [false, false, true]);
    let mut b = hall();
    let id = b.trap(TrapKind::SleepingGas, (14, 3)).hunter(nature, (15, 3));
    assert!(!b.rest(2).monster(id).is(Frozen));
}

pub fn needs_a_better_weapon(need: NeedsPlus) {
    let NeedsPlus(plus) = need;
    let (b, _) = facing(need);
    let hits = |class, name, pluses| {
        let mut b = b.clone();
        let weapon = b.don(class, name, Slot::Hand);
        (weapon.hit_plus, weapon.damage_plus) = pluses;
        b.go(East, 1).hero_hit()
    };
    assert!(!hits(Weapon, "mace", (plus - 1, plus - 1)));
    assert!(hits(Weapon, "mace", (plus, 0)) && hits(Weapon, "mace", (0, plus)));
    assert!(hits(Artifact, "Rod of Asmodeus", (0, 0)));

    // A monster above level 4, 6 or 8 counts as having one.
    for (level, harms) in [(2 + 2 * plus, false), (3 + 2 * plus, true)] {
        let mut b = hall();
        let victim = b.sleeper(need, AFAR);
        let attacker = b.hunter("hug", (8, 3));
        b.monster(attacker).level = level;
        b.monster(attacker).target = Target::Creature(victim);
        assert_eq!(b.rest(3).any(|event| matches!(event, Event::Blow { hit: true, .. })), harms);
    }
}

pub fn halves_blows_but_not_bolts(nature: Trait) {
    let (mut b, id) = facing(nature);
    b.don(Weapon, "long sword", Slot::Hand).damage_plus = 8;
    assert_eq!(b.range_of(|b| b.damage_to(id, Move(East))), 4..=10);
    let breather = b.hunter(("fire breath", Trait::Rooted), AFAR);
    b.monster(breather).hp = 400;
    b.ready(breather, "fire breath", West);
    assert_eq!(b.range_of(|b| b.damage_to(id, Rest)), 200..=400);
}

pub fn metal_neither_harms_nor_hinders(nature: Trait) {
    let (b, id) = facing(nature);
    for (class, name, harms) in
        [(Weapon, "mace", false), (Weapon, "rock", true), (Artifact, "Rod of Asmodeus", true)]
    {
        let mut b = b.clone();
        b.don(class, name, Slot::Hand);
        assert_eq!(b.damage_to(id, Move(East)).is_some(), harms, "{name}");
    }
    // It needs a 7 against a bare hero.
    for (suit, hits) in [("scale mail", 14), ("padded armor", 10)] {
        let (mut b, id) = beset(nature);
        b.monster(id).attributes.set(Attribute::Dexterity, 10);
        b.don(Armor, suit, Slot::Body);
        b.odds(hits, 20, |b| b.bear_attack().was_hit());
    }
}

pub fn cannot_be_taken_unawares(nature: Trait) {
    for class in ["thief", "assassin"] {
        for (kind, unawares) in [(nature, false), (Trait::Rooted, true)] {
            let rogue = yendor_engine::scenario::Board::new(&ADVANCED).class(class).draw(ROOM);
            let mut b = plain(rogue.game.into());
            b.sleeper(kind, BESIDE);
            b.body().level = 11;
            let plain = |event: &Event| matches!(event, Event::Blow { means: Means::Melee, .. });
            assert_eq!(!b.go(East, 1).any(plain), unawares, "{class}");
        }
    }
}

fn check_copy(b: &mut Board, original: CreatureId) {
    assert_eq!(b.monster(original).hp, HALE);
    let [original, copy] = b.world().level.monsters() else { panic!("there is one copy") };
    assert!(copy.species == original.species && copy.awake && copy.at.steps_to(original.at) <= 2);
    assert_eq!(copy.hp, 3 * 8);
}

pub fn a_blow_makes_a_copy(nature: Trait) {
    let (mut b, id) = facing(nature);
    check_copy(b.clone().go(East, 1), id);
    let dart = b.give(Weapon, "dart");
    check_copy(b.step(throw(dart)), id);
}

pub fn lightning_makes_a_copy(nature: Trait) {
    let (mut b, breather) = covered("lightning breath");
    b.ready(breather, "lightning breath", West);
    let id = b.sleeper(nature, BESIDE);
    let mut tries = (0..20).map(|seed| b.with_dice(seed).rest(1).clone());
    let mut b = tries.find(|b| b.witnessed(MonsterAction::Splits)).unwrap();
    check_copy(b.remove(breather), id);
}

pub fn eats_at_a_metal_weapon(nature: Trait) {
    for (plus, rusted) in [(0, 20), (2, 11)] {
        let (mut b, _) = facing(nature);
        b.don(Weapon, "mace", Slot::Hand).hit_plus = plus;
        b.odds(rusted, 20, |b| {
            let mace = b.go(East, 1).item('a');
            mace.hit_plus + mace.damage_plus == plus - 1
        });
    }
    for species in ADVANCED.monsters.species {
        let rusts = species.powers.iter().any(|power| power.name == "rusting touch");
        assert_eq!(species.traits.contains(nature), rusts, "{}", species.name);
    }
}

pub fn bursts_when_hit(power: &'static str) {
    let (mut b, id) = facing(power);
    let [near, far] = [(9, 1), (10, 1)].map(|place| b.sleeper(Trait::Rooted, place));
    // 6d6, halved by one save in four.
    b.tally(|b| STURDY - b.go(East, 1).hp()).averages(0.75 * 21.0 + 0.25 * 10.25);
    b.monster(id).hp = 1;
    assert!(b.go(East, 1).monster(near).hp < HALE && b.monster(near).awake);
    assert!(b.monster(far).hp == HALE && !b.monster(far).awake);

    // A monster that kills it dies of the burst.
    let mut b = hall();
    let spore = b.sleeper(power, (15, 3));
    let killer = b.hunter("hug", (16, 3));
    b.monster(killer).attributes.set(Attribute::Strength, 18);
    b.monster(killer).target = Target::Creature(spore);
    b.monster(spore).hp = 1;
    b.monster(killer).hp = 1;
    b.monster(killer).max_hp = 1;
    assert!(b.rest(3).monster_count() == 0 && b.hp() == STURDY);
}

pub fn wakes_the_level_once(power: &'static str) {
    let mut b = ground(TWO_ROOMS);
    let (id, far) = (b.sleeper(power, (4, 2)), b.sleeper(Trait::Rooted, FAR_ROOM));
    assert!(b.go(East, 1).monster(far).awake && !b.has_power(id, power));
}
