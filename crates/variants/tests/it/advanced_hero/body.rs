use super::*;

/// Rests for exactly thirty rounds.
fn thirty_rounds(b: &mut Board) -> &mut Board {
    let end = b.turn() + 30;
    while b.turn() < end {
        b.step(Rest);
    }
    b
}

#[test]
fn capacity_goes_by_strength_and_hunger() {
    let mut b = hero("fighter");
    for (hunger, capacity) in [(Hunger::Fed, 1600), (Hunger::Weak, 1440), (Hunger::Faint, 800)] {
        b.hero().hunger = hunger;
        assert_eq!(b.view().character().unwrap().capacity, capacity);
    }
}

#[test]
fn enchantment_lightens_and_a_curse_weighs() {
    let mut b = hero("fighter");
    let suit = b.give(Armor, "chain mail");
    b.item(suit).plus = 2;
    let mace = b.give(Weapon, "mace");
    b.item(mace).cursed = true;
    assert_eq!(b.view().character().unwrap().load, 240 + 120);
}

#[test]
fn a_heavy_load_becomes_a_burden_by_chance_and_eats_food() {
    for (suits, percent, strain) in [(3, 60, 1), (4, 80, 2)] {
        let mut b = hero("fighter");
        for _ in 0..suits {
            b.give(Armor, "splint mail");
        }
        b.odds(percent, 100, |b| b.step(Glance).hero().progress.strain == strain);
        b.step(Glance).hero().progress.strain = strain;
        assert_eq!(
            1399 - thirty_rounds(&mut b).hero().food,
            30 * (1 + strain) + (1 + strain) * i32::from(b.world().segment > 0)
        );
    }
}

#[test]
fn what_is_too_heavy_stays_and_the_overloaded_must_drop() {
    let mut b = hero("fighter");
    for _ in 0..3 {
        b.give(Armor, "plate armor");
    }
    b.lay(Armor, "plate armor", BESIDE);
    assert!(b.go(East, 1).refused(Refusal::TooHeavy));

    set(b.go(East, 1), Attribute::Strength, 3);
    while b.view().question().is_none() {
        assert!(b.step(Rest).turn() < 10);
    }
    assert_eq!(b.step(Answer(None)).view().question(), Some(Question::Overloaded));
    assert_eq!(b.step(Answer(Some('a'))).letters(), "ab");
}

#[test]
fn hunger_comes_at_200_and_weakness_at_100() {
    let mut b = hero("fighter");
    for (food, stage) in [(200, Hunger::Hungry), (100, Hunger::Weak)] {
        b.hero().food = food;
        assert_eq!(b.rest(2).status().hunger, stage);
    }
}

#[test]
fn a_second_full_meal_chokes_one_time_in_four() {
    let mut b = hero("fighter");
    b.give(Food, "food ration");
    let ration = b.give(Food, "food ration");
    assert!(b.step(Eat(ration)).felt(Satiated));
    b.odds(1, 4, |b| b.step(Eat(ration)).fate() == Some(Fate::Died(Cause::Choking)));
}

#[test]
fn the_starving_faint_ever_longer_and_die_one_collapse_in_twenty() {
    let mut b = hero("fighter");
    b.hero().food = 0;
    b.hero().hunger = Hunger::Faint;
    b.hero().afflictions.faints = 12;
    let faint = |b: &mut Board| {
        b.step(Rest)
            .events()
            .iter()
            .position(|event| *event == Event::Helpless(HelplessCause::Hunger))
    };
    assert_eq!(
        *b.range_of(|b| (faint(b).is_some() && b.fate().is_none()).then(|| clock(b))).start(),
        6 + 16 * 6
    );
    b.odds(21, 2000, |b| b.step(Rest).fate().is_some() && b.turn() == 0);
}

#[test]
fn the_calm_heal_at_their_class_s_rate() {
    for (class, healed) in [("fighter", 2), ("magician", 3)] {
        let mut b = hero(class);
        assert_eq!(thirty_rounds(b.with_hp(1, 100)).hp(), 1 + healed, "{class}");
    }
    let mut b = hero("fighter");
    b.with_hp(1, 100).body().conditions.begin(Diseased);
    assert_eq!(thirty_rounds(&mut b).hp(), 1);
}

#[test]
fn armor_class_counts_rings_and_dexterity_and_is_held_at_10() {
    let mut b = hero("fighter");
    let ring = using(&mut b, Ring, "protection");
    b.item(ring).plus = -2;
    assert_eq!(b.status().armor_class, 10);
    using(&mut b, Armor, "chain mail");
    set(&mut b, Attribute::Dexterity, 16);
    assert_eq!(b.status().armor_class, 5 + 2 - 3);
}

#[test]
fn eight_rings_can_be_worn() {
    let mut b = hero("fighter");
    for _ in 0..8 {
        using(&mut b, Ring, "stealth");
    }
    let ninth = b.give(Ring, "warmth");
    assert!(b.step(Wear(ninth)).refused(Refusal::FingersFull));
}
