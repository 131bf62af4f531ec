//! What ends a monster's hold on the hero's body or his mind.

use yendor_engine::scenario::Hold;

use super::bout::*;

/// The hero in the grip of a monster that suffocates him and that he fears.
fn in_its_power() -> (Board, CreatureId) {
    let (mut b, id) = beset("grip");
    b.bear_attack().body().conditions.begin(Suffocating);
    b.body().conditions.begin(Afraid);
    b.hero().grip.take_hold(id, Hold::Throat);
    b.hero().afflictions.feared = Some(id);
    (b, id)
}

fn is_free(b: &mut Board) -> bool {
    !b.hero().grip.stops_steps() && !b.is(Suffocating) && !b.is(Afraid)
}

#[test]
fn a_held_heros_step_is_refused_in_one_segment() {
    let (mut b, _) = beset("grip");
    let before = b.bear_attack().clock();
    assert!(b.go(West, 1).felt(Gripped) && b.hero_at() == HERO);
    assert_eq!(b.clock() - before, 1);
}

#[test]
fn cancelling_teleporting_or_petrifying_it_frees_him() {
    for (name, cursed, frees) in [
        ("cancellation", false, true),
        ("teleport", false, true),
        ("teleport", true, true),
        ("petrification", false, true),
        ("slow", false, false),
    ] {
        let (mut b, id) = in_its_power();
        let stick = b.give(Stick, name);
        b.item(stick).cursed = cursed;
        b.monster(id).level = -40;
        b.monster(id).countdown = 1000;
        // He dare not aim at what he fears, so only a ray that goes astray strikes it.
        b.body().conditions.begin(Confused);
        let astray = Zap { item: stick, direction: Some(West) };
        let freed = (0..200).any(|seed| is_free(b.with_dice(seed).step(astray.clone())));
        assert_eq!(freed, frees, "{name}");
    }
}

#[test]
fn it_keeps_hold_while_it_shuffles_beside_him_and_lets_go_as_it_chooses_to_leave() {
    for (drawing, holds) in [("-----\n|.@.|\n|...|\n-----", true), ("##@###", false)] {
        let mut b = ground(drawing);
        let id = b.hunter("grip", cell(b.view().hero_at().step(East)));
        b.bear_attack().monster(id).conditions.begin(Turned);
        b.monster(id).tactics.plan = None;
        b.monster(id).countdown = PACE;
        let before = b.place_of(id);
        assert!(b.rest(1).place_of(id) == before && b.hero().grip.stops_steps() == holds);
        assert!(b.rest(1).place_of(id) != before && b.hero().grip.stops_steps() == holds);
    }
}

#[test]
fn a_new_fright_moves_his_fear() {
    let mut b = hall();
    let old = b.sleeper(NOTHING, AFAR);
    let new = b.hunter("frightening touch", BESIDE);
    b.body().conditions.begin(Afraid);
    b.hero().afflictions.feared = Some(old);
    b.odds(15, 20, |b| b.bear_attack().hero().afflictions.feared == Some(new));
}
