//! Corpses, tripe and the balance of food.

use super::*;

#[test]
pub fn some_of_the_slain_leave_corpses() {
    for (name, sixths) in [("kestrel", 3), ("bat", 2), ("newt", 2), ("lizard", 6), ("zombie", 0)] {
        room().odds(sixths, 6, |b| {
            b.frail(name, BESIDE);
            b.go(East, 1).item_names().contains(&"corpse")
        });
    }
}

#[test]
pub fn a_corpse_is_left_lying_and_feeds_by_its_level_in_three_turns() {
    for (name, value) in [("kestrel", 75), ("troll", 200), ("jabberwock", 400)] {
        let mut b = room().on_corpse_of(name);
        assert_eq!(b.floor().last(), Some(&BESIDE));
        let place = b.view().pile().position(|it| matches!(it.details, Some(Details::Corpse(..))));
        b.hero().food = 500;
        assert_eq!((b.cost(EatHere(place.unwrap() as u16)), b.hero().food), (3, 500 + value - 3));
    }
    assert_eq!(room().on_corpse_of("kitten").step(EatHere(0)).luck(), -1);
}

#[test]
fn a_corpse_is_tainted_after_fifty_turns_and_gone_at_two_hundred_and_fifty() {
    let mut b = room().on_corpse_of("kestrel");
    assert_eq!(b.rest(47).clone().step(EatHere(0)).floor(), []);
    assert!(b.rest(2).step(EatHere(0)).asked(Risk::Tainted));
    b.hero().food = 1000;
    // A save against poison fails 13 times in 20.
    b.odds(13, 20, |b| b.step(confirm(EatHere(0))).strength() == 15);
    assert_eq!(b.clone().step(confirm(EatHere(0))).hero().food, 1000 + 75 / 2 - 3);
    assert_eq!([b.rest(198).floor().len(), b.rest(2).floor().len()], [1, 0]);
    assert_eq!(room().on_corpse_of("lizard").rest(300).step(EatHere(0)).floor(), []);
    room().on_corpse_of("rattlesnake").odds(13, 20, |b| b.step(EatHere(0)).strength() == 15);
}

#[test]
pub fn the_hero_gets_half_of_a_tripe() {
    let mut b = room();
    let tripe = b.give(Food, "tripe");
    b.hero().food = 500;
    assert_eq!(b.step(Eat(tripe)).hero().food, 599);
}

/// He goes straight down, finds all the food that is not in a monster's pack, and eats the corpses
/// of the monsters that each level starts with.
#[test]
fn a_hero_who_spends_nine_hundred_turns_on_each_level_seldom_starves() {
    let starves = |seed| {
        let mut b = wizard_game(seed);
        let mut turns = 1300 + 850 + 2 * 1300;
        (1..=26).any(|depth| {
            let world = b.visit(main_level(depth)).world();
            let lying = world.level.items().iter().map(|(_, item)| item);
            let value = |it: &Item| {
                world.food_value(it).unwrap_or(0) * it.count
                    / if RULES.kind(it.kind).food.fodder { 2 } else { 1 }
            };
            let meat = world.level.monsters().iter().map(|it| RULES.species(it.species.unwrap()));
            let meat = meat.filter(|it| {
                it.corpse.chance != yendor_engine::Chance::NEVER && !it.corpse.poisonous
            });
            turns += lying.map(value).sum::<i32>() - 900;
            turns += meat.map(|it| (50 + 25 * it.level).min(400) / 2).sum::<i32>();
            turns < 0
        })
    };
    let starved = (0..1000).filter(|&seed| starves(seed)).count();
    assert!(starved < 50, "{starved} in 1000");
}
