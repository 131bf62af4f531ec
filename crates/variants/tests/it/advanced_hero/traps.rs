use super::*;

fn before(trap: TrapKind) -> Board {
    let mut b = hero("fighter");
    b.at_depth(5).sturdy().trap(trap, BESIDE);
    b
}

#[test]
fn falls_hurt_and_lead_to_a_level_or_a_maze() {
    for (trap, place) in
        [(TrapKind::Trapdoor, Place::Dungeon), (TrapKind::MazeEntrance, Place::Maze)]
    {
        let hurts = tally(0..200, |seed| {
            let mut b = before(trap).with_dice(seed);
            assert_eq!((b.go(East, 1).view().place(), b.view().depth()), (place, 6));
            STURDY - b.hp()
        });
        assert_eq!(hurts.range(), 1..=10);
    }
}

#[test]
fn gas_and_bear_traps_freeze_unless_slipped_past() {
    assert_eq!(time(&mut before(TrapKind::SleepingGas), Move(East)), 7 + 7 * 6);
    before(TrapKind::Bear).odds(15, 25, |b| time(b, Move(East)) == 7 + 17 * 6);
}

#[test]
fn an_arrow_trap_aims_as_its_victim_would_and_a_dart_may_halve_him() {
    before(TrapKind::Arrow).odds(12, 20, |b| b.go(East, 1).sprang(TrapKind::Arrow) == Some(true));
    before(TrapKind::Dart).odds(12 * 13 * 3, 20 * 20 * 4, |b| b.go(East, 1).hp() <= STURDY / 2);
    before(TrapKind::Dart).odds(12 * 13, 20 * 20 * 4, |b| b.go(East, 1).strength() == 9);
}

#[test]
fn a_fresh_pool_is_safe_and_a_spent_one_is_not() {
    before(TrapKind::Pool).odds(0, 1, |b| b.go(East, 1).sprang(TrapKind::Pool).is_some());
    let pool = before(TrapKind::SpentPool);
    pool.odds(15, 100, |b| b.go(East, 1).view().depth() < 5);
    pool.odds(25, 100, |b| b.go(East, 1).view().depth() > 5);
    pool.odds(4, 100, |b| b.go(East, 1).fate() == Some(Fate::Died(Cause::Drowning)));
}

#[test]
fn the_flying_set_off_nothing() {
    let mut b = before(TrapKind::Trapdoor);
    b.body().conditions.begin(Flying);
    assert_eq!(b.go(East, 1).view().depth(), 5);
}

#[test]
fn a_monster_that_falls_turns_up_on_the_next_level() {
    let mut b = drawn("fighter", "%@####");
    b.trap(TrapKind::Trapdoor, (4, 0));
    let id = b.awake("troll", (5, 0));
    b.monster(id).hp = 500;
    b.monster(id).max_hp = 500;
    assert_eq!(b.go(West, 1).rest(2).monster_count(), 0);
    b.step(Descend);
    assert!(b.world().level.monsters().iter().any(|troll| (490..500).contains(&troll.hp)));
}
