//! A whole game, by the stairs. WizardMode shows the map and keeps the hero alive.

use yendor_pilot::{Errand, Obstacle, Pilot, Stop};

use super::journeys::portrait;
use super::*;

fn make_room(b: &mut Board) -> &mut Board {
    while b.view().slots_used() > 15 {
        let spare = b.view().pack().find(|item| item.slot.is_none() && item.class < Amulet);
        b.step(Drop(spare.unwrap().letter.unwrap()));
    }
    b
}

fn walk_to(b: &mut Board, goal: Pos) {
    make_room(b).read("magic mapping");
    let mut pilot = Pilot::new();
    let facing = |b: &Board, at| b.view().hero_at().line_to(at).unwrap();
    for _ in 0..5000 {
        b.sturdy().hero().food = 1000;
        // Cold kills a hero however many hit points he has.
        while b.count_of("ice monster") > 0 {
            let freezer = b.the("ice monster");
            b.remove(freezer);
        }
        pilot.start(Errand::Travel(goal));
        let command = match pilot.next_command(b.view()) {
            Err(Stop::Arrived) => return,
            Ok(command) => command,
            Err(Stop::InTheWay(Obstacle::Monster(monster))) => Move(facing(b, monster.at)),
            Err(Stop::InTheWay(Obstacle::LockedDoor(at))) => Kick(facing(b, at)),
            Err(Stop::InTheWay(Obstacle::Boulder(at))) => confirm(Move(facing(b, at))),
            Err(Stop::Confused | Stop::Helpless) => Rest,
            Err(stop) => panic!("{stop:?} at {:?}: {:?}", b.site(), b.view().ending()),
        };
        b.step(command);
    }
    panic!("never got there at {:?}", b.site());
}

fn go_to(b: &mut Board, goal: Site) {
    while let Some(next) = b.world().dungeon.atlas.toward(goal) {
        if b.view().in_puzzle() {
            sokoban::solve(b.cleared());
        }
        let stairs = b.world().level.features.stairs.iter().find(|it| it.to == next).unwrap().at;
        walk_to(b, stairs);
        let up = b.world().level.cell(stairs).fixture == Some(Fixture::StairsUp);
        b.step(if up { Ascend } else { Descend });
        assert_eq!(b.game().check_invariants(), Ok(()));
    }
}

fn fetch(b: &mut Board, names: &[&str]) {
    let place = b.item_names().iter().position(|name| names.contains(name)).unwrap();
    let place = at(b.floor()[place]);
    walk_to(b, place);
    b.step(PickUp);
    assert!(
        b.view().pack().any(|it| it.kind.is_some_and(|it| names.contains(&RULES.kind(it).name)))
    );
}

#[test]
pub fn a_wizard_visits_both_branches_finds_a_level_as_he_left_it_and_wins() {
    let mut b = wizard_game(7);
    b.wizard(WizardCommand::Outfit).wizard(WizardCommand::Outfit).step(SetAutoPickup(false));
    let atlas = b.world().dungeon.atlas.clone();
    let stairs = b.fixtures(Fixture::StairsDown)[0];
    walk_to(&mut b, at(stairs));
    let first_level = portrait(b.cleared().step(Drop('a')).step(Glance));

    go_to(&mut b, atlas.site_of(Place::Galleries).unwrap());
    fetch(&mut b, &["luckstone"]);
    go_to(&mut b, main_level(2));
    let stairs = b.fixtures(Fixture::StairsUp)[0];
    walk_to(&mut b, at(stairs));
    assert!(portrait(b.cleared().step(Ascend)) == first_level);

    go_to(&mut b, Site::new(Branch::Sokoban, 4));
    sokoban::solve(&mut b);
    fetch(&mut b, &["mirror charm", "mithril coat"]);
    go_to(&mut b, main_level(26));
    fetch(&mut b, &[AMULET]);
    go_to(&mut b, main_level(1));
    let stairs = b.fixtures(Fixture::StairsUp)[0];
    walk_to(&mut b, at(stairs));
    assert!(b.view().known_levels().len() >= 26 + 8 + 4);
    let ending = b.step(Ascend).view().ending().unwrap();
    assert!(ending.fate == Fate::Won && ending.with_amulet && ending.score > 1000, "{ending:?}");
}
