//! Weapons, armor, rings and prices.

use super::*;

#[test]
pub fn missiles_thrown_by_hand_use_their_melee_dice() {
    room().check_weapons(&[
        ("mace", (2, 4), (1, 3)),
        ("long sword", (1, 10), (1, 2)),
        ("short bow", (1, 1), (1, 1)),
        ("arrow", (1, 1), (1, 1)),
        ("dagger", (1, 6), (1, 6)),
        ("rock", (1, 2), (1, 2)),
        ("two handed sword", (3, 6), (1, 2)),
        ("sling", (0, 0), (0, 0)),
        ("dart", (1, 1), (1, 1)),
        ("crossbow", (1, 1), (1, 1)),
        ("crossbow bolt", (1, 2), (1, 2)),
        ("spear", (1, 8), (1, 8)),
    ]);
}

#[test]
fn a_launcher_gives_its_missile_the_thrown_dice() {
    for (launcher, missile, sides) in
        [("short bow", "arrow", 6), ("sling", "rock", 4), ("crossbow", "crossbow bolt", 10)]
    {
        let mut b = room();
        let letter = b.give(Weapon, launcher);
        b.item(letter).damage_plus = 2;
        let item = b.step(Wield(letter)).give(Weapon, missile);
        let dummy = b.dummy((8, 3));
        b.rolls((1, sides, 2 + 1), |b| b.damage_to(dummy, throw(item)));
    }
}

#[test]
fn a_missile_lands_only_where_there_is_no_creature_or_trap() {
    let mut b = board("------\n|@...|\n------");
    let dummy = b.trap(TrapKind::Bear, (4, 1)).dummy((3, 1));
    b.monster(dummy).armor_class = -50;
    b.odds(1, 1, |b| b.step(throw('e')).floor() == [(2, 1)]);
}

#[test]
pub fn a_rust_monster_rusts_leather() {
    let mut b = room();
    b.wear("leather armor").sure_foe("rust monster");
    assert_eq!(b.rest(3).status().armor_class, 9);
}

#[test]
fn only_the_left_ring_of_protection_counts_and_not_against_magic() {
    let mut b = room();
    b.put_on("protection", 2).put_on("protection", 1).sturdy().is_hit_by_a_hobgoblin(7 - 2);
    b.add("umber hulk", BESIDE);
    b.odds(16, 20, |b| b.step(Glance).is(Confused));
}

#[test]
fn rings_help_the_heros_bare_hands_and_not_the_monsters() {
    let mut b = room();
    b.step(Drop('c')).put_on("dexterity", 2).put_on("increase damage", 2).sturdy();
    b.is_hit_by_a_hobgoblin(7);
    let dummy = b.dummy(BESIDE);
    b.monster(dummy).armor_class = 5;
    b.odds(6 + 2, 20, |b| b.go(East, 1).hero_hit());
    b.rolls((1, 4, 1 + 2), |b| b.damage_to(dummy, Move(East)));
}

#[test]
pub fn few_rings_cost_food() {
    #[rustfmt::skip]
    room().check_upkeep(&[
        ("protection", 0, 1), ("add strength", 0, 1), ("sustain strength", 1, 1),
        ("searching", 33, 100), ("see invisible", 0, 1), ("adornment", 0, 1),
        ("aggravate monster", 0, 1), ("dexterity", 0, 1), ("increase damage", 0, 1),
        ("regeneration", 2, 1), ("slow digestion", -1, 2), ("teleportation", 0, 1), ("stealth", 0, 1),
    ]);
}

#[test]
fn putting_on_a_ring_only_invites_a_nickname() {
    assert!(matches!(room().put_on("stealth", 0).events(), [Event::UsedUnknown(_)]));
}

#[test]
fn pluses_multiply_prices_and_nothing_is_halved() {
    let b = room();
    assert_eq!(b.price(Weapon, "short bow", |bow| bow.hit_plus = 1), 75 * 11);
    assert_eq!(
        b.price(Weapon, "dart", |darts| {
            darts.count = 10;
            darts.hit_plus = -1;
        }),
        -90
    );
    assert_eq!(b.price(Armor, "scale mail", |suit| suit.plus = 2), 3 * 21);
    assert_eq!(b.price(Potion, "healing", |potion| potion.count = 2), 260);
    assert_eq!(b.price(Ring, "protection", |ring| ring.plus = 2), 240);
    assert_eq!(b.price(Ring, "protection", |ring| ring.plus = -1), 50);
    assert_eq!(b.price(Stick, "cold", |stick| stick.charges = 5), 300);
}
