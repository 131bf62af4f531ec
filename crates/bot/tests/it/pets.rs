//! Winning a pet, keeping it, and learning from it.

use yendor_engine::CreatureId;

use crate::hack::*;

const ROOM: &str = "
    ----------------
    |..............|
    |.>.....@......|
    |..............|
    |..............|
    ----------------";

/// A hero who is too sturdy to wait for his first faint.
fn in_room(seed: u64) -> Trial {
    Trial::new(hack(), seed, ROOM).with_health(40, 40)
}

fn adopt(trial: &mut Trial, at: (i32, i32)) -> CreatureId {
    let pet = trial.board.spawn_named("kitten", at);
    trial.board.world()[pet].tame();
    trial.board.look();
    trial.give(Rest);
    pet
}

fn has_pet(view: View<'_>) -> bool {
    view.monsters().any(|monster| monster.conditions.contains(Condition::Tame))
}

#[test]
fn it_tames_a_wild_dog_that_would_kill_it_even_with_a_ration() {
    for seed in SEEDS {
        let mut trial = Trial::new(hack(), seed, ROOM);
        let dog = trial.board.spawn_named("dog", (14, 2));
        trial.board.world()[dog].awake = true;
        trial.board.look();
        trial.until(5, has_pet);
    }
}

#[test]
fn it_feeds_a_hungry_pet_and_only_once() {
    for seed in SEEDS {
        let mut trial = in_room(seed);
        trial.bot = Bot::playing_for(Purpose::ThisLevel);
        for _ in 0..3 {
            trial.board.give(ItemClass::Food, "tripe");
        }
        let pet = adopt(&mut trial, (9, 2));
        trial.board.world()[pet].pet_state.food = 20;
        let meals = trial.play(100).into_iter().filter(|it| it.1 == Intention::FeedingPet);
        assert_eq!(meals.count(), 1);
        assert!(trial.board.world()[pet].pet_state.food > 500);
    }
}

#[test]
fn it_waits_on_the_stairs_for_a_pet_that_is_eating() {
    for seed in SEEDS {
        let mut trial = in_room(seed);
        let pet = adopt(&mut trial, (14, 4));
        trial.board.world()[pet].pet_state.meal = 15;
        trial.until(50, |view| view.depth() == 2);
        assert!(trial.board.world().level.monsters().iter().any(|it| it.is_tame()));
    }
}

#[test]
fn it_whistles_for_a_pet_if_it_can() {
    let mut trial = in_room(0);
    trial.board.give(ItemClass::Tool, "whistle");
    let pet = adopt(&mut trial, (14, 4));
    trial.board.world()[pet].pet_state.meal = 15;
    assert_eq!(felt(&trial.until(50, |view| view.depth() == 2), Sensation::Whistled), 1);
}

#[test]
fn it_does_not_shoot_at_what_has_its_pet_behind_it() {
    let shoots = |pet_at| {
        let mut trial = Trial::new(hack(), 0, ROOM);
        let pet = adopt(&mut trial, (9, 4));
        trial.board.world()[pet].pet_state.meal = 15;
        trial.board.world().level.move_monster(pet, pet_at);
        trial.against('H', (13, 2)).intends(2, Intention::Shooting)
    };
    assert!(shoots(Pos::new(14, 4)) && !shoots(Pos::new(14, 2)));
}

#[test]
fn it_wears_the_suit_that_its_pet_steps_on_and_leaves_the_one_that_it_shuns() {
    let wears = |seed, cursed| {
        let mut trial = in_room(seed);
        adopt(&mut trial, (9, 2));
        let suit = trial.board.give(ItemClass::Armor, "plate mail");
        trial.board.item(suit).cursed = cursed;
        // With tripe on him the pet keeps to heel, and otherwise it roams.
        if seed % 2 == 0 {
            trial.board.give(ItemClass::Food, "tripe");
        }
        trial.give(Glance);
        trial.until(200, |view| view.depth() == 2);
        carries(trial.board.view(), "plate mail")
    };
    let worn = |cursed| SEEDS.filter(|&seed| wears(seed, cursed)).count();
    // A pet may happen to keep off a thing, or to wander away from it.
    let (sound, cursed) = (worn(false), worn(true));
    assert!(sound >= 95 && cursed <= 5, "it took {sound} sound suits and {cursed} cursed ones");
}
