use yendor_pilot::{Errand, Obstacle, Pilot, Stop};

use super::*;

fn read_a_map(b: &mut Board) {
    let map = WizardCommand::Create {
        class: Scroll,
        kind: "magic mapping".into(),
        quality: Quality::Plain,
    };
    while b.view().slots_used() > 15 {
        let spare = b.view().pack().find(|item| item.slot.is_none() && item.class != Amulet);
        b.step(throw(spare.unwrap().letter.unwrap()));
    }
    let letter = b.wizard(map).letter(Scroll, "magic mapping");
    b.step(Read(letter));
}

/// Walks to the true place of something on a mapped level. He fights what blocks the way, and
/// teleports away from any other trouble.
fn walk_to(b: &mut Board, is_goal: impl Fn(&yendor_engine::Tile) -> bool) {
    read_a_map(b.sturdy());
    let WizardReport::Map(map) = b.wizard(WizardCommand::ShowMap).report() else {
        panic!("no map")
    };
    let goal = map.iter().find(|(_, tile, _)| is_goal(tile)).expect("it is on the level").0;
    let mut pilot = Pilot::new();
    let level = b.view().levels_entered();
    for _ in 0..5000 {
        pilot.start(Errand::Travel(goal));
        match pilot.next_command(b.view()) {
            Err(Stop::Arrived) => return,
            Ok(command) => b.step(command),
            Err(Stop::InTheWay(Obstacle::Monster(monster))) => {
                b.step(Move(b.view().hero_at().line_to(monster.at).unwrap()))
            }
            Err(Stop::Confused | Stop::Helpless) => b.rest(1),
            Err(_) => b.wizard(WizardCommand::Teleport),
        };
        if b.view().levels_entered() != level {
            return;
        }
    }
    panic!("{}: never got there at depth {}", b.rules().name, b.view().depth());
}

#[test]
fn the_amulet_can_be_fetched_from_depth_26_and_carried_out_by_the_stairs() {
    for rules in classic_rulesets() {
        let mut b = descent(rules, 7).nth(25).unwrap();
        b.wizard(WizardCommand::Outfit).wizard(WizardCommand::Outfit);
        while !b.view().has_amulet() {
            walk_to(b.wizard(WizardCommand::Teleport), |tile| tile.item == Some(Amulet));
        }
        let mut climbs = 0;
        while b.fate().is_none() {
            walk_to(&mut b, |tile| tile.fixture == Some(Fixture::Stairs));
            climbs += i32::from(b.step(Ascend).felt(Wrench));
        }
        let ending = b.view().ending().unwrap();
        assert_eq!((ending.fate, ending.with_amulet), (Fate::Won, true), "{}", rules.name);
        assert!(climbs >= 25 && ending.depth >= 26 && ending.score > 1000, "{ending:?}");
    }
}
