//! The hero's figures, his time, his sight and his commands.

use super::*;

#[test]
fn levels_double_but_for_the_fourteenth_and_stop_at_twenty() {
    #[rustfmt::skip]
    room().check_thresholds(&[
        10, 20, 40, 80, 160, 320, 640, 1280, 2560, 5120, 10_240, 20_480, 40_920, 81_920, 163_840,
        327_680, 655_360, 1_310_720, 2_621_440,
    ]);
    let mut b = room();
    let before = b.with_level(20).with_hp(300, 300).status();
    assert_eq!(b.quaff("raise level").status(), before);
}

#[test]
fn the_hero_heals_before_monsters_act() {
    let mut b = room();
    b.put_on("regeneration", 0).with_hp(50, 50).sure_foe("jackal");
    assert_eq!(b.range(|b| b.rest(1).hp()), 48..=49);
}

#[test]
fn food_and_meals_are_spread_wider() {
    assert_eq!(range_at_birth(RULES, |game| game.world().hero.food), 1170..=1429);
    let mut b = room();
    b.hero().food = 0;
    let meals = b.tally(|b| b.step(Eat('a')).hero().food + 1);
    meals.averages(970.0 + 129.5 + 199.5);
    assert!(*meals.range().start() < 1000 && *meals.range().end() > 1600);
}

#[test]
fn wanderers_wait_sixty_three_rounds_or_more() {
    assert_eq!(*board(APART).wanderer_gaps().range().start(), 63 + 3);
}

#[test]
fn only_fainting_interrupts_or_puts_him_off_guard() {
    let mut b = room();
    b.sturdy().is_hit_by_a_hobgoblin(11);
    b.quaff("paralysis").hero().food = 301;
    assert_eq!(b.step(run(East)).hero_at(), (10, 3));
    b.go(West, 7).is_hit_by_a_hobgoblin(7);
    b.hero().food = 0;
    b.hero().hunger = Hunger::Faint;
    b.odds(1, 5, |b| b.step(run(East)).hero_at() == BESIDE);
}

#[test]
fn corners_hide_nothing_but_a_strange_corridor() {
    let mut b = board(
        "
        -----
        |..@+###
        -----   ##",
    );
    b.go(East, 4);
    assert_eq!(b.row(2), "-----");
    b.add("yeti", (8, 2));
    assert!(b.step(Glance).shows_monster((8, 2)));
}

#[test]
fn items_vanish_from_a_room_that_is_left() {
    let mut b = two_rooms();
    b.known_trap(TrapKind::Bear, (2, 2)).lay(Food, "ration", (1, 2));
    assert_eq!(b.go(East, 3).row(2), "|:^...@#");
    assert_eq!(b.go(East, 1).row(2), "|.^...+@#");
    assert_eq!(b.go(West, 1).row(2), "|:^...@##");
}

#[test]
fn a_dark_room_keeps_its_items_only_until_it_is_left() {
    let mut b = dark(TWO_ROOMS);
    b.lay(Food, "ration", (2, 2));
    assert_eq!(b.go(East, 3).row(2), "  :  .@#");
    assert_eq!(b.go(East, 1).row(2), "      +@#");
}

#[test]
fn searching_is_silent_about_doors_and_useless_blind() {
    let mut b = board("-----\n&@..|\n-----");
    b.trap(TrapKind::Bear, (2, 1));
    b.odds(1, 5, |b| !b.step(Search).felt(DoorFound) && b.row(1).starts_with('+'));
    b.odds(1, 2, |b| b.step(Search).saw(Event::TrapFound(TrapKind::Bear)));
    b.quaff("blindness").odds(0, 1, |b| b.step(Search).row(1) != "|@..|");
}

#[test]
fn later_commands_are_absent() {
    let mut b = room();
    b.dummy(BESIDE);
    for command in [PickUp, StepOver(West), fight(false), fight(true)] {
        assert!(b.cost(command) == 0 && b.refused(Refusal::NoSuchCommand));
    }
    assert!(b.step(call('c', "Thumper")).refused(Refusal::CannotName));
}

#[test]
fn the_wizards_sword_has_its_own_dice() {
    let mut b = room();
    let dummy = b.wizard(WizardCommand::Outfit).dummy(BESIDE);
    b.rolls((4, 4, 1 + 1), |b| b.damage_to(dummy, Move(East)));
}
