//! Slanting corridors, posts, the outdoors, loads, pools, pets and statues.

use yendor_engine::rules::{Attribute, MagicSchool};
use yendor_engine::{CreatureId, Question, Refusal};
use yendor_pilot::{NoShot, aim};

use crate::support::*;

const HALL: &str = "
    ------------
    |..........|
    |@.........|
    |..........|
    ------------";
const GALLERY: &str = "
    ----------
    |@.......|
    ----------";
const SLANTS: &str = "
    -----
    |@..+
    -----#
          #   -----
           ###+..%|
              -----";

fn drawn(drawing: &str) -> Flight {
    Board::new(&ADVANCED).draw(drawing).into()
}

fn at_place(seed: u64, place: Place, depth: i32) -> Flight {
    let mut f = first_level(&ADVANCED, Setup::new(seed).wizard(true));
    f.step(Wizard(WizardCommand::Jump(place, depth)));
    f.step(SetWizard(false));
    let world = f.game.world();
    world.dungeon.wanderer_countdown = 1_000_000;
    for id in world.level.monsters_where(|_| true) {
        world.level.remove_monster(id);
    }
    f
}

/// Adds a waking monster in a condition.
fn add(f: &mut Flight, name: &str, at: (i32, i32), condition: Condition) -> CreatureId {
    let id = f.game.spawn_named(name, at);
    let monster = &mut f.game.world()[id];
    monster.awake = true;
    monster.pack = Default::default();
    monster.conditions.begin(condition);
    id
}

#[test]
fn explore_and_travel_follow_slanting_corridors() {
    let mut f = drawn(SLANTS);
    assert_eq!(f.explore_all(), [Stop::Found(Find::Stairs(Pos::new(13, 4)))]);
    f.trail.clear();
    assert_eq!(f.travel(4, 1), Stop::Arrived);
    assert!(f.trail.ends_with(&[(7, 4), (6, 3), (5, 2), (4, 1)]), "{:?}", f.trail);
}

#[test]
fn the_end_of_a_slanting_corridor_is_searched_and_not_its_length() {
    let mut f = drawn(&SLANTS.replace("#+", "#&"));
    assert_eq!(f.explore(), DONE);
    f.step(Rest);
    f.pilot.start(Errand::Explore);
    assert_eq!((f.game.hero_at(), f.pilot.next_command(f.game.view())), ((9, 4), Ok(Search)));
    assert!(matches!(f.explore(), Stop::Found(Find::Stairs(_))));
}

#[test]
fn wares_are_not_loot_and_a_post_is_not_searched() {
    let mut f = at_place(1, Place::Post, 7);
    let wares = f.items_left();
    let turn = f.turn();
    assert_eq!([f.explore(), f.explore()], [Stop::OnlySecrets { stairs_known: true }; 2]);
    assert_eq!(f.turn(), turn);
    assert!(f.fly(Errand::Stairs) == Stop::Arrived && f.items_left() == wares);
}

#[test]
fn explore_sees_a_whole_sector_outdoors_and_stays_in_it() {
    let mut with_stairs = 0;
    for seed in 0..12 {
        let mut f = at_place(seed, Place::Outdoors, 0);
        let sector = f.game.view().levels_entered();
        f.explore_all();
        assert_eq!(f.game.view().levels_entered(), sector);
        let level = &f.game.world().level;
        if Rect::MAP.cells().any(|at| level.cell(at).fixture == Some(Fixture::Stairs)) {
            assert_eq!(f.fly(Errand::Stairs), Stop::Arrived, "{}", f.picture());
            with_stairs += 1;
        }
    }
    assert!(with_stairs > 0);
}

#[test]
fn travel_does_not_take_the_inside_of_a_maze_for_a_room() {
    let mut f = at_place(1, Place::Maze, 2);
    let start = f.game.hero_at();
    f.game.hero().picks_up = false;
    assert!(!f.explore_all().iter().any(|stop| matches!(stop, Stop::Refused(_))));
    f.game.hero().food = 1400;
    assert_eq!(f.travel(start.0, start.1), Stop::Arrived);
}

#[test]
fn a_whole_pile_is_taken_but_an_artifact_is_left_to_the_player() {
    let mut f = drawn(HALL);
    for fruit in ["apple", "peach", "banana"] {
        _ = f.game.put((9, 2), Food, fruit);
    }
    f.game.put((5, 2), Artifact, "Eye of Vecna");
    let prize = Pos::new(5, 2);
    assert_eq!(f.explore(), Stop::Found(Find::Artifact(prize)));
    assert!(f.game.view().hero_at().touches(prize));
    assert!(!f.explore_all().contains(&Stop::Found(Find::Artifact(prize))));
    assert_eq!((f.game.view().slots_used(), f.items_left()), (3, 1));
    assert_eq!(f.travel(5, 2), Stop::InTheWay(Obstacle::Artifact(prize)));
    f.travel(5, 2);
    assert_eq!(f.items_left(), 0);
}

#[test]
fn an_artifact_in_the_only_way_is_asked_about_unless_he_picks_nothing_up() {
    for picks_up in [true, false] {
        let mut f = drawn(GALLERY);
        f.game.put((4, 1), Artifact, "Eye of Vecna");
        f.game.hero().picks_up = picks_up;
        let warning = Stop::InTheWay(Obstacle::Artifact(Pos::new(4, 1)));
        assert_eq!(f.travel(8, 1), if picks_up { warning } else { Stop::Arrived });
        assert_eq!(f.items_left(), 1);
    }
}

#[test]
fn rest_waits_for_the_points_of_every_art() {
    for (class, school) in [
        ("magician", MagicSchool::Spell),
        ("cleric", MagicSchool::Prayer),
        ("druid", MagicSchool::Chant),
    ] {
        let mut f = Flight::from(Board::new(&ADVANCED).class(class).draw(HALL));
        f.game.hero().progress.spent[school as usize] = 3;
        assert_eq!((f.fly(Errand::Rest), f.game.hero().progress.spent), (Stop::Rested, [0; 3]));
        assert!(f.turn() <= 3 * 29, "a point returns to a {class} every 29 rounds");
    }
}

#[test]
fn what_is_too_heavy_is_mentioned_once_and_fetched_when_he_can_lift_it() {
    let mut f = drawn(HALL);
    f.game.hero().body.attributes.set(Attribute::Strength, 8);
    for _ in 0..3 {
        _ = f.game.give(Armor, "plate armor");
    }
    f.game.put((9, 2), Armor, "plate mail");
    assert_eq!((f.explore_all(), f.items_left()), (vec![Stop::PackFull], 1));
    f.travel(1, 1);
    f.step(Drop('a'));
    f.explore_all();
    assert_eq!(f.game.view().pack().len(), 3);
}

#[test]
fn a_fresh_pool_is_crossed_and_a_spent_one_or_a_post_entrance_is_gone_round() {
    for (fixture, crossed) in [
        (Fixture::Trap(TrapKind::Pool), true),
        (Fixture::Trap(TrapKind::SpentPool), false),
        (Fixture::PostEntrance, false),
    ] {
        let mut f = drawn(HALL);
        f.game.world().level.edit(Pos::new(5, 2)).fixture = Some(fixture);
        f.game.look();
        assert_eq!(f.travel(9, 2), Stop::Arrived);
        assert_eq!(f.trail.contains(&(5, 2)), crossed, "{fixture:?}");
    }
}

#[test]
fn a_pet_is_no_threat_no_obstacle_and_no_target() {
    let mut f = drawn(GALLERY);
    let pet = add(&mut f, "ogre", (3, 1), Condition::Charmed);
    f.game.give(Weapon, "dagger");
    assert_eq!(aim(f.game.view()), Err(NoShot::NoTarget));
    assert_eq!(f.travel(8, 1), Stop::Arrived);
    f.game.hero().body.hp -= 2;
    assert_eq!(f.fly(Errand::Rest), Stop::Rested);
    f.game.world()[pet].conditions.end(Condition::Charmed);
    assert!(matches!(f.explore(), Stop::Threat(_)));
}

#[test]
fn a_statue_is_walked_round_in_silence_and_never_aimed_at() {
    let mut f = drawn(HALL);
    add(&mut f, "ogre", (2, 2), Condition::Petrified);
    f.game.give(Weapon, "dagger");
    f.game.put((9, 2), Gold, "gold");
    assert_eq!(aim(f.game.view()), Err(NoShot::NoTarget));
    assert_eq!((f.explore(), f.items_left()), (DONE, 0));
}

#[test]
fn a_peaceful_sleeper_is_left_alone_and_one_that_looks_awake_is_a_threat_at_once() {
    let mut f = drawn(HALL);
    let gnome = f.game.spawn_named("gnome", (5, 2));
    let mut roused = f.clone();
    f.game.put((9, 2), Gold, "gold");
    assert!(matches!(f.explore_all()[..], [Stop::Sleeper(_)]) && !f.game.world()[gnome].awake);
    roused.game.world()[gnome].awake = true;
    assert!(matches!(roused.explore(), Stop::Threat(_)));
}

#[test]
fn nothing_is_done_while_a_question_is_open() {
    let mut f = Flight::from(Scenario::from(Game::new(&ADVANCED, Setup::new(1))));
    assert_eq!(f.game.view().question(), Some(Question::Character));
    for errand in [Errand::Explore, Errand::Stairs, Errand::Rest] {
        assert_eq!(f.fly(errand), Stop::Idle);
    }
}

#[test]
fn a_dance_is_rested_out_and_fear_ends_a_walk() {
    let mut f = drawn(HALL);
    f.game.hero().body.conditions.extend(Condition::Dancing, 5);
    assert_eq!([f.travel(9, 2), f.fly(Errand::Rest)], [Stop::Confused, Stop::Rested]);
    let terror = add(&mut f, "ogre", (10, 2), Condition::Petrified);
    let stops = (0..10).map(|seed| {
        let mut f = f.clone();
        f.game.reseed(seed);
        f.game.hero().body.conditions.begin(Condition::Afraid);
        f.game.hero().afflictions.feared = Some(terror);
        f.travel(9, 2)
    });
    assert!(stops.filter(|&stop| stop == Stop::Refused(Refusal::Afraid)).count() > 3);
}

#[test]
fn a_shot_crosses_water_but_not_forest_and_spares_a_pike_and_a_merchant() {
    let mut f = drawn(GALLERY);
    let orc = f.game.spawn_named("orc", (6, 1));
    f.game.give(Weapon, "pike");
    assert_eq!(aim(f.game.view()), Err(NoShot::NoMissile));
    f.game.give(Weapon, "spear");
    for (terrain, clear) in [(Terrain::Forest, false), (Terrain::Lake, true)] {
        f.game.world().level.edit(Pos::new(3, 1)).terrain = terrain;
        f.game.look();
        assert_eq!(aim(f.game.view()).is_ok(), clear);
    }
    f.game.world().level.remove_monster(orc);
    f.game.spawn_named("quartermaster", (6, 1));
    assert_eq!(aim(f.game.view()), Err(NoShot::NoTarget));
}

#[test]
fn a_monster_in_flight_keeps_him_neither_from_exploring_nor_from_resting() {
    for (state, is_threat) in [(Condition::Fleeing, false), (Condition::Hasted, true)] {
        let mut f = drawn(HALL);
        let id = f.game.spawn_named("kobold", (6, 2));
        let kobold = &mut f.game.world()[id];
        kobold.awake = true;
        kobold.hp = 50;
        kobold.max_hp = 100;
        kobold.countdown = 0;
        kobold.conditions.begin(state);
        f.game.hero().body.hp -= 1;
        f.step(Rest);
        assert_eq!(matches!(f.fly(Errand::Rest), Stop::Threat(_)), is_threat, "{state:?}");
        assert_eq!(matches!(f.explore(), Stop::Threat(_)), is_threat, "{state:?}");
    }
}

#[test]
fn in_a_maze_with_no_stairs_known_a_monster_in_the_way_is_named_again() {
    let mut f = drawn("@#####");
    f.game.world().level.place = Place::Maze;
    let id = f.game.spawn_named("kobold", (1, 0));
    let kobold = &mut f.game.world()[id];
    kobold.awake = true;
    kobold.countdown = 1000;
    kobold.conditions.begin(Condition::Fleeing);
    f.step(Rest);
    let stops: Vec<_> = (0..6).map(|_| f.explore()).collect();
    let in_the_way = stops.iter().filter(|stop| matches!(stop, Stop::InTheWay(_)));
    assert!(in_the_way.count() > 1, "{stops:?}");
}
