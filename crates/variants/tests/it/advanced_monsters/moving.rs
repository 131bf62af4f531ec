//! Waking and chasing.

use super::bout::*;

#[test]
fn a_quiet_hero_wakes_fewer_and_a_treasure_room_wakes_regardless() {
    let thief = yendor_engine::scenario::Board::new(&ADVANCED).class("thief").draw(ROOM);
    let mut b = plain(thief.game.into());
    let id = b.sleeper(Trait::Mean, BESIDE);
    b.odds(50 * 15, 100 * 25, |b| b.rest(1).monster(id).awake);
    b.ringed("stealth").world().level.rooms[0].treasure = true;
    b.odds(1, 1, |b| b.rest(1).monster(id).awake);
}

#[test]
fn a_room_is_checked_on_entering_and_not_while_he_stands_in_it() {
    let mut b = ground(TWO_ROOMS);
    let id = b.sleeper(Trait::Mean, (17, 1));
    b.go(East, 8).odds(66 * 15, 100 * 25, |b| b.go(East, 1).monster(id).awake);
    let mut b = hall();
    let id = b.sleeper(Trait::Mean, AFAR);
    assert!(!b.rest(50).monster(id).awake);
}

#[test]
fn a_peaceful_monster_fights_once_it_is_struck() {
    let (mut b, _) = facing(NOTHING);
    assert_eq!((0..20).map(|_| b.rest(1).blows_taken()).sum::<usize>(), 0);
    b.go(East, 1).bear_attack();
}

#[test]
fn a_chaser_comes_by_the_door_but_not_by_a_secret_one() {
    let mut b = ground(TWO_ROOMS);
    b.hunter(NOTHING, (17, 1));
    b.bear_attack();
    let mut b = ground(&TWO_ROOMS.replace("#+", "#&"));
    let id = b.hunter(NOTHING, (17, 1));
    assert!(b.rest(60).place_of(id).0 > 12);
}

#[test]
fn it_shuns_a_known_trap_by_its_wits_and_a_hidden_one_never() {
    let mut b = hall();
    let id = b.hunter(NOTHING, AFAR);
    b.monster(id).attributes.set(Attribute::Intelligence, 6);
    let steps_on = |b: &mut Board| b.first_plan(id).0 == Some(Plan::Step(at((6, 3))));
    b.clone().trap(TrapKind::Bear, (6, 3)).odds(1, 1, steps_on);
    b.known_trap(TrapKind::Bear, (6, 3)).odds(4, 10, steps_on);
    // One that cannot see him moves at random, and minds no trap.
    b.body().conditions.begin(Invisible);
    b.odds(1, 8, steps_on);
}

#[test]
fn a_greedy_monster_turns_on_him_as_he_takes_its_gold() {
    let mut b = hall();
    let id = b.hunter(Trait::Greedy, (18, 3));
    b.lay_hoard(10, BESIDE).monster(id).target = Target::Hoard(at(BESIDE));
    assert_eq!(b.rest(1).monster(id).target, Target::Hoard(at(BESIDE)));
    assert!(b.go(East, 1).floor().is_empty() && b.monster(id).target == Target::HERO);
}

#[test]
fn reading_gives_his_neighbours_one_more_chance_to_wake() {
    let (b, id) = facing(Trait::Mean);
    let wakes = 66 * 15;
    let all = 100 * 25;
    b.odds(wakes, all, |b| b.rest(1).monster(id).awake);
    b.odds((all - wakes).pow(2), all * all, |b| !b.read("gold detection").monster(id).awake);
}

#[test]
fn what_is_conjured_comes_beside_him_if_it_can_and_else_two_cells_off_in_line() {
    let places = |b: Board| -> BTreeSet<Cell> {
        let made = |seed| {
            b.with_dice(seed).read("create monster").world().level.monsters().last().unwrap().at
        };
        (0..200).map(made).map(cell).collect()
    };
    assert_eq!(places(hall()), at(HERO).neighbours().map(cell).collect());

    let mut b = ground("####@####");
    b.sleeper(NOTHING, (5, 0));
    assert_eq!(places(b), [(3, 0), (6, 0)].into());
}

#[test]
fn a_scare_scroll_anywhere_in_a_pile_bars_the_dull() {
    for (wits, attacks) in [(15, false), (16, true)] {
        let (mut b, id) = beset(NOTHING);
        b.lay(Scroll, "scare monster", HERO);
        b.lay(Food, "apple", HERO);
        b.monster(id).attributes.set(Attribute::Intelligence, wits);
        let mut carrier = b.clone();
        assert_eq!((0..20).any(|_| b.rest(1).was_hit()), attacks);
        let kept = carrier.load(id, Scroll, "scare monster").rest(1).goods(id);
        assert_eq!(kept.len(), usize::from(attacks));
    }
}

#[test]
fn the_confused_mostly_stagger_and_those_who_cannot_see_him_always_do() {
    let mut b = hall();
    let id = b.hunter(NOTHING, AFAR);
    let comes = |b: &mut Board| b.first_plan(id).0 == Some(Plan::Step(at((6, 3))));
    let mut unseen = b.clone();
    b.monster(id).conditions.begin(Confused);
    b.odds(2 + 1, 10, comes);
    unseen.body().conditions.begin(Invisible);
    unseen.odds(1, 8, comes);
}

#[test]
fn a_statue_never_acts_and_shatters_for_nothing_but_its_artifact() {
    let (mut b, id) = beset(NOTHING);
    b.load(id, Artifact, "Horn of Geryon").load(id, Food, "apple");
    b.monster(id).conditions.begin(Petrified);
    assert!((0..20).all(|_| b.rest(1).blows_taken() == 0));
    assert!(b.go(East, 1).is_gone(id) && b.status().experience == 0);
    let left: Vec<_> = b.world().level.items().iter().map(|(_, item)| item.class()).collect();
    assert_eq!(left, [Artifact]);
}

#[test]
fn a_bolt_wounds_a_statue_and_a_kill_pays_as_usual() {
    let (mut b, id) = beset(NOTHING);
    b.load(id, Food, "apple").monster(id).conditions.begin(Petrified);
    b.monster(id).level = -40;
    b.monster(id).experience = 5;
    assert!(b.clone().zap("fire").monster(id).hp < HALE);
    b.monster(id).hp = 1;
    assert!(b.zap("fire").is_gone(id) && b.status().experience == 5 && b.floor().len() == 1);
}

#[test]
fn a_bolt_passes_through_forest_and_strikes_a_monster_inside_rock() {
    for (place, terrain) in [((5, 3), Terrain::Forest), (AFAR, Terrain::Rock)] {
        let mut b = hall();
        let id = b.sleeper(Trait::WalksThroughRock, AFAR);
        b.monster(id).level = -40;
        b.world().level.edit(at(place)).terrain = terrain;
        assert!(b.zap("fire").monster(id).hp < HALE, "{terrain:?}");
    }
}

#[test]
fn outdoors_he_is_noticed_within_a_circle() {
    for (place, noticed) in [((8, 5), true), ((9, 3), false)] {
        let mut b = hall();
        b.world().level.place = yendor_engine::rules::Place::Outdoors;
        let id = b.sleeper(Trait::Mean | Trait::Rooted, place);
        assert!(b.rest(1).shows_monster(place));
        assert_eq!(b.rest(30).monster(id).awake, noticed, "{place:?}");
    }
}

#[test]
fn one_mimic_in_ten_poses_as_a_sleeper_of_its_depth_until_it_is_struck() {
    let mut b = hall();
    b.at_depth(10).ringed("stealth").odds(1, 10, |b| {
        let id = b.add("mimic", BESIDE);
        let mimic = b.species("mimic");
        let Some(seen) = b.view().monster_at(at(BESIDE)) else { return false };
        assert!((18..30).contains(&seen.species.index()) && seen.asleep == Some(true));
        assert!(b.view().tile(at(BESIDE)).item.is_none());
        assert!(
            b.damage_to(id, Move(East)).is_none() && b.saw(Event::Unmasked(Who::Monster(mimic)))
        );
        true
    });
}

#[test]
fn a_mimic_that_starts_awake_has_no_disguise() {
    let mut mimics = 0;
    for seed in 0..30 {
        let mut b =
            Board::from(Game::new(&ADVANCED, Setup::new(seed).wizard(true).class("fighter")));
        for depth in [21, 20] {
            b.wizard(WizardCommand::Jump(yendor_engine::rules::Place::Dungeon, depth));
        }
        for mimic in b.world().level.monsters().iter().filter(|it| it.has(Trait::Mimics)) {
            assert!(mimic.awake && mimic.disguise.is_none());
            mimics += 1;
        }
    }
    assert!(mimics > 0);
}
