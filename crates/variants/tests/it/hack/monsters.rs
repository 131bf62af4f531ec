//! The new monsters.

use super::*;

#[test]
pub fn the_slow_act_every_second_turn_and_the_quick_three_times_in_two() {
    for (name, attacks) in [("newt", 5), ("sewer rat", 10), ("dog", 15)] {
        let mut b = room();
        b.sturdy().foe(name);
        assert_eq!((0..10).map(|_| b.rest(1).blows_taken()).sum::<usize>(), attacks, "{name}");
    }
}

#[test]
fn a_quarter_of_random_monsters_are_new_ones_that_fit_the_depth() {
    let is_new = |name: &str| ROGUE_5_4.monsters.named(name).is_none();
    room().odds(1, 4, |b| is_new(b.summon()));
    let met: BTreeSet<_> = (0..2000).map(|seed| room().with_dice(seed).summon()).collect();
    let new: Vec<_> = met.into_iter().filter(|name| is_new(name)).collect();
    assert_eq!(new, ["jackal", "newt", "sewer rat"]);
}

#[test]
pub fn an_eel_never_leaves_deep_water() {
    let mut b = board("---------\n|@...}}}|\n---------");
    let eel = b.sturdy().awake("giant eel", (7, 1));
    assert_eq!(b.rest(10).place_of(eel), (5, 1));
    assert!(b.go(East, 3).blows_taken() > 0);
}

#[test]
pub fn medusa_renews_her_gaze_and_her_lesser_kin_do_not() {
    let gazes = |name: &str| {
        let mut b = room();
        let id = b.sturdy().foe(name);
        let renewed = |_: &i32| {
            b.deprive(id, "confusing gaze");
            b.body().conditions.end(Confused);
            (0..25).any(|_| b.sturdy().rest(1).is(Confused))
        };
        (0..20).filter(renewed).count()
    };
    assert!(gazes("Medusa") > 5 && gazes("medusa") == 0);
}

#[test]
pub fn medusa_once_slain_is_gone_for_good_and_her_lesser_kin_are_not() {
    for (name, is_last) in [("Medusa", true), ("medusa", false)] {
        let mut b = room();
        let species = b.species(name);
        b.frail(name, BESIDE);
        assert_eq!(b.go(East, 1).monster_count(), 0);
        assert_eq!(b.world().dungeon.extinct.contains(&species), is_last);
    }
}

#[test]
pub fn polymorph_makes_one_of_the_old_twenty_six_keeps_a_pet_tame_and_spares_some() {
    for seed in 0..200 {
        let mut b = room().with_dice(seed);
        b.sturdy().pet("kitten", BESIDE);
        let id = b.zap("polymorph").world().level.monsters()[0].id;
        assert!(ROGUE_5_4.monsters.named(b.name_of(id)).is_some() && b.monster(id).is_tame());
    }
    for name in ["Oracle", "Medusa", "ghost"] {
        let mut b = room();
        b.sturdy().add(name, (8, 3));
        assert_eq!(b.zap("polymorph").monster_names(), [name]);
    }
}

#[test]
fn a_chaser_takes_the_shortest_way_round() {
    let mut b = board(
        "
        -------
        |@.0..|
        |..0..|
        |..0..|
        |.....|
        -------",
    );
    let id = b.sturdy().awake("hobgoblin", (4, 1));
    assert!(at(b.rest(5).place_of(id)).touches(at((1, 1))));
}

#[test]
fn a_boulder_stops_a_bolt_and_a_dragons_flame() {
    let mut b = board(&ROOM.replace("@..", "@.0"));
    let dragon = b.sturdy().awake("dragon", (7, 3));
    b.monster(dragon).traits.insert(Trait::Rooted);
    assert!((0..100).all(|_| !b.rest(1).any(|event| matches!(event, Event::Bolt { .. }))));
    assert!(b.zap("cold").bolt().1.iter().all(|&column| column <= 5));
}
