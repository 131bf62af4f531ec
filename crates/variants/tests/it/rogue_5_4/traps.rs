use super::*;

fn before(kind: TrapKind) -> Board {
    let mut b = room();
    b.sturdy().trap(kind, BESIDE);
    b
}

#[test]
fn a_trap_springs_known_or_not_and_stays() {
    let mut b = before(TrapKind::Mysterious);
    assert_eq!(b.row(3), "|..@.......|");
    for _ in 0..2 {
        assert!(b.go(East, 1).sprang(TrapKind::Mysterious).is_some());
        assert!(b.saw(Event::Jolted) && b.saw(Event::Disturbed));
        assert_eq!(b.go(West, 1).row(3), "|..@^......|");
    }
}

#[test]
fn an_item_masks_a_hidden_trap() {
    let mut b = before(TrapKind::Bear);
    b.lay(Food, "ration", BESIDE);
    assert_eq!(b.go(East, 1).sprang(TrapKind::Bear), None);
    assert!(b.go(West, 1).go(East, 1).sprang(TrapKind::Bear).is_some());
}

#[test]
pub fn a_trapdoor_goes_down_unhurt_and_takes_the_turn() {
    let mut b = before(TrapKind::Trapdoor);
    assert_eq!((b.cost(Move(East)), b.view().depth()), (1, 2));
    assert!(b.hp() == STURDY || b.was_hit());
}

#[test]
pub fn arrows_and_darts_ignore_armor_and_find_the_experienced() {
    for (kind, base, sides, cause) in
        [(TrapKind::Arrow, 10, 6, Cause::Arrow), (TrapKind::Dart, 12, 4, Cause::Dart)]
    {
        let mut b = before(kind);
        b.item('b').plus = 10;
        b.rolls((1, sides, 0), |b| b.hp_lost(Move(East)));
        b.clone()
            .with_hp(1, 1)
            .odds(base + 1, 20, |b| b.go(East, 1).fate() == Some(Fate::Died(cause)));
        b.with_level(6).odds(base + 6, 20, |b| b.go(East, 1).sprang(kind) == Some(true));
    }
}

#[test]
fn an_arrow_that_misses_lands_by_the_cell_he_came_from() {
    let column = before(TrapKind::Arrow).range_of(|b| {
        let hit = b.go(East, 1).sprang(TrapKind::Arrow).unwrap();
        assert_eq!(b.floor().len(), usize::from(!hit));
        let (cell, arrow) = b.world().level.items().first()?.clone();
        assert_eq!((arrow.count, arrow.hit_plus, arrow.damage_plus), (1, 0, 0));
        Some(cell.x() - at(HERO).x())
    });
    assert_eq!(column, -1..=1);
}

#[test]
fn a_dart_weakens_unless_he_saves() {
    before(TrapKind::Dart).odds(13 * 13, 20 * 20, |b| b.go(East, 1).strength() == 15);
}

#[test]
pub fn gas_costs_five_turns() {
    assert_eq!(before(TrapKind::SleepingGas).cost(Move(East)), 1 + 5);
}

#[test]
pub fn a_bear_trap_takes_three_struggles_and_nothing_else_counts() {
    let mut b = before(TrapKind::Bear);
    let dummy = b.go(East, 1).rest(10).dummy((5, 3));
    assert_eq!(b.damage_to(dummy, Move(East)), None, "it blocks melee too");
    assert!(b.damage_to(dummy, throw('e')).is_some());
    for _ in 0..2 {
        assert_eq!((b.cost(Move(West)), b.hero_at()), (1, BESIDE));
        assert!(b.felt(StuckInTrap));
    }
    assert_eq!(b.go(West, 1).hero_at(), HERO);
}

#[test]
fn teleporting_escapes_a_bear_trap() {
    assert!(!before(TrapKind::Bear).go(East, 1).read("teleportation").status().trapped);
}

#[test]
pub fn a_teleport_trap_sends_him_anywhere() {
    let mut b = two_rooms();
    b.trap(TrapKind::Teleport, (4, 2)).odds(1, 2, |b| {
        assert_eq!(
            b.go(East, 1).view().tile(at((4, 2))).fixture,
            Some(Fixture::Trap(TrapKind::Teleport))
        );
        b.hero_at().0 > 12
    });
}

#[test]
pub fn a_rust_trap_rusts_armor() {
    assert_eq!(before(TrapKind::Rust).go(East, 1).status().armor_class, 7);
}

#[test]
pub fn a_mysterious_trap_does_nothing() {
    let mut b = before(TrapKind::Mysterious);
    let status = b.status();
    assert_eq!((b.cost(Move(East)), b.status(), b.hero_at()), (1, status, BESIDE));
}

#[test]
fn monsters_spring_no_traps() {
    let mut b = room();
    let yeti = b.sturdy().trap(TrapKind::Trapdoor, (2, 1)).awake("yeti", (1, 1));
    b.trap(TrapKind::Teleport, (2, 2));
    assert_eq!(b.rest(1).place_of(yeti), (2, 2));
    assert_eq!(b.rest(1).blows_taken(), 1);
}
