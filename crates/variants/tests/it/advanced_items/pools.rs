use super::*;

fn at_pool(class: ItemClass, name: &str, cursed: bool) -> Board {
    let mut b = hero("cleric");
    let letter = b.known_trap(TrapKind::Pool, HERO).give(class, name);
    b.item(letter).cursed = cursed;
    b.item(letter).plus = 0;
    b
}

fn dipped(b: &mut Board) -> &mut Item {
    play(b, Dip('a')).item('a')
}

#[test]
fn a_pool_lifts_curses_half_the_time_and_lays_them_by_class() {
    for (class, name, bad) in [
        (Weapon, "mace", 20),
        (Armor, "ring mail", 25),
        (Stick, "fire", 15),
        (Ring, "protection", 30),
        (Misc, "bracers of defense", 30),
    ] {
        at_pool(class, name, true).odds(1, 2, |b| dipped(b).cursed);
        at_pool(class, name, false).odds(bad, 100, |b| dipped(b).cursed);
    }
}

#[test]
fn a_pool_changes_pluses() {
    assert_eq!(at_pool(Weapon, "mace", false).range(|b| dipped(b).hit_plus), -2..=1);
    assert_eq!(at_pool(Weapon, "mace", true).range(|b| dipped(b).hit_plus), -1..=1);
    assert_eq!(at_pool(Armor, "ring mail", false).range(|b| dipped(b).plus), -2..=2);
    assert_eq!(at_pool(Ring, "protection", true).range(|b| dipped(b).plus), -2..=2);
    at_pool(Stick, "fire", false).odds(65, 100, |b| play(b, Dip('a')).knows(Stick, "fire"));
}

#[test]
fn dipping_teaches_washes_away_dust_and_spends_the_pool() {
    let b = &mut at_pool(Misc, "dust of disappearance", false);
    assert!(dipped(b).charges == 0 && b.knows(Misc, "dust of disappearance"));
    assert!(play(b, Dip('a')).refused(Refusal::NoPool));
}
