//! Running away, and going round the hero.

use super::bout::*;

const CORRIDOR: &str = "@####";

/// A fleer that is hurt, and so goes on fleeing.
fn fleer(b: &mut Board, place: Cell) -> CreatureId {
    let id = b.hunter(NOTHING, place);
    b.monster(id).hp = HALE / 2;
    b.monster(id).conditions.begin(Fleeing);
    id
}

#[test]
fn the_badly_hurt_flee_by_their_wits_and_forget_the_cell_just_left() {
    let mut b = hall();
    let id = b.hunter(NOTHING, AFAR);
    for (hp, times) in [(HALE / 6, 0), (HALE / 6 - 1, 10)] {
        b.monster(id).hp = hp;
        b.odds(times, 25, |b| b.rest(1).monster(id).is(Fleeing));
    }

    let mut b = ground(CORRIDOR);
    let id = b.hunter(NOTHING, (1, 0));
    b.monster(id).hp = 1;
    b.monster(id).tactics.previous = Some(at((2, 0)));
    b.odds(10, 25, |b| b.first_plan(id).0 == Some(Plan::Step(at((2, 0)))));
}

#[test]
fn a_fleer_with_no_door_paces_round_a_corner_and_never_heals() {
    let mut b = hall();
    let id = fleer(&mut b, (20, 1));
    b.rest(1).monster(id).traits.insert(Trait::Regenerates);
    let path: Vec<Cell> = (0..100).map(|_| b.rest(1).place_of(id)).collect();
    assert!(path.windows(2).all(|step| step[0] != step[1]), "{path:?}");
    assert!(path.windows(3).all(|steps| steps[0] != steps[2]), "{path:?}");
    assert!(path.iter().all(|&(x, _)| x >= 19), "{path:?}");
    assert!(b.monster(id).is(Fleeing) && b.monster(id).hp == HALE / 2);
}

#[test]
fn at_a_dead_end_it_loses_its_steps_without_healing() {
    let mut b = ground(CORRIDOR);
    let id = fleer(&mut b, (3, 0));
    b.rest(1).monster(id).traits.insert(Trait::Regenerates);
    assert_eq!(b.rest(50).place_of(id), (4, 0));
    assert_eq!(b.monster(id).hp, HALE / 2);
}

#[test]
fn it_goes_back_the_way_it_came_only_when_cornered_and_only_to_gain_distance() {
    let mut b = ground("@##");
    let id = fleer(&mut b, (1, 0));
    b.monster(id).tactics.previous = Some(at((2, 0)));
    assert_eq!(b.clone().first_plan(id).0, Some(Plan::Attack(at((0, 0)))));
    b.monster(id).conditions.begin(Turned);
    assert_eq!(b.first_plan(id).0, Some(Plan::Step(at((2, 0)))));
}

#[test]
fn a_fleer_leaves_by_the_door_and_attacks_only_when_cornered() {
    let mut b = ground(TWO_ROOMS);
    let id = fleer(&mut b, (4, 2));
    assert!(b.rest(12).place_of(id).0 > 10);

    for (state, attacks) in [(Fleeing, true), (Turned, false)] {
        let mut b = ground(APART);
        let id = b.hunter(NOTHING, (3, 1));
        b.monster(id).conditions.begin(state);
        assert_eq!((0..10).any(|_| b.rest(1).was_hit()), attacks);
    }
}

#[test]
fn one_with_another_goal_walks_round_him_and_attacks_only_if_it_cannot() {
    let mut b = hall();
    let id = b.hunter(Trait::Greedy, BESIDE);
    b.lay_hoard(10, (1, 3)).monster(id).target = Target::Hoard(at((1, 3)));
    assert!((0..4).all(|_| b.rest(1).blows_taken() == 0));
    assert_eq!(b.place_of(id), (1, 3));

    let mut b = ground("#@##");
    let id = b.hunter(Trait::Greedy, (2, 0));
    b.lay_gold(10, (0, 0)).monster(id).target = Target::Hoard(at((0, 0)));
    assert_eq!(b.first_plan(id).0, Some(Plan::Attack(at((1, 0)))));
}

#[test]
fn fear_gas_sends_a_monster_off_only_until_it_is_whole() {
    let mut b = hall();
    let victim = b.hunter(Trait::Rooted, (12, 3));
    let breather = b.hunter("fear gas breath", (13, 3));
    b.ready(breather, "fear gas breath", West);
    b.odds(15, 20, |b| b.rest(1).monster(victim).is(Fleeing));
    b.odds(0, 1, |b| b.rest(1).monster(victim).is(Turned));

    // Being held, it has nothing to do but heal.
    let mut b = hall();
    let id = fleer(&mut b, AFAR);
    b.monster(id).hp = HALE - 1;
    b.monster(id).conditions.begin(Held);
    assert!(!b.rest(40).monster(id).is(Fleeing) && b.monster(id).hp == HALE);
}

#[test]
fn a_bolt_puts_its_makers_hunter_under_fire() {
    let mut b = hall();
    let id = b.hunter((Element::Fire, Trait::Rooted), AFAR);
    assert!(!b.rest(1).monster(id).tactics.under_fire);
    b.odds(1, 1, |b| b.zap("fire").monster(id).tactics.under_fire);
}

#[test]
fn under_fire_it_shuns_only_a_cell_with_a_clear_line_to_him() {
    // The middle cell is the nearer by 1, which is less than the line of fire counts for.
    let first_step = |change: fn(&mut Board)| {
        let mut b = hall();
        let id = b.hunter(NOTHING, (9, 3));
        b.monster(id).tactics.under_fire = true;
        change(&mut b);
        b.first_plan(id).0
    };
    let in_line = Some(Plan::Step(at((8, 3))));
    assert_ne!(first_step(|_| ()), in_line);
    assert_eq!(first_step(|b| b.world().level.edit(at((5, 3))).terrain = Terrain::Rock), in_line);
    assert_eq!(first_step(|b| b.world().level.edit(at((5, 3))).terrain = Terrain::Door), in_line);
}
