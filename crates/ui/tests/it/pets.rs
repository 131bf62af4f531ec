//! What a pet is called, and how it is kept from being left behind.

use yendor_engine::Command::*;
use yendor_engine::rules::{Fixture, ItemClass, Terrain};
use yendor_engine::scenario::Scenario;
use yendor_engine::{CreatureId, Game, Pos, Rect, Setup, WizardCommand};
use yendor_variants::Variant::Hack;

use crate::seat::{SCRIPT, Seat, SeatBuilder, drawn, dungeon};

fn pet_of(board: &mut Scenario) -> CreatureId {
    board.world().level.monsters_where(|it| it.is_tame())[0]
}

/// On the stairs down from level 1, which is bare of all but his pet. That is three steps off.
fn on_stairs() -> SeatBuilder {
    let mut setup = Setup::new(1).wizard(true);
    setup.pet = Some("cat".into());
    dungeon(Hack, setup).with(|board| {
        let level = &mut board.world().level;
        for id in level.monsters_where(|it| !it.is_tame()) {
            _ = level.remove_monster(id);
        }
        let is_stairs = |at: &Pos| level.cell(*at).fixture == Some(Fixture::StairsDown);
        let stairs = Rect::MAP.cells().find(is_stairs).unwrap();
        let is_aside = |at: &Pos| {
            let in_room = level.area(*at) == level.area(stairs);
            in_room && level.terrain(*at) == Terrain::Floor && at.steps_to(stairs) == 3
        };
        let aside = Rect::MAP.cells().find(is_aside).unwrap();
        let pet = pet_of(board);
        board.world().level.move_monster(pet, aside);
        board.hero().body.at = stairs;
        board.step(Glance);
    })
}

fn keep_busy(board: &mut Scenario) {
    let pet = pet_of(board);
    board.world()[pet].pet_state.meal = u8::MAX;
}

fn has_pet(game: &Game) -> bool {
    Scenario::from(game.clone()).world().level.monsters().iter().any(|it| it.is_tame())
}

#[test]
fn the_hero_waits_on_the_stairs_for_his_pet_even_through_its_meal() {
    let mut seat = on_stairs().sit();
    seat.keys(">").sees("You wait for your kitten. ").sees("You arrive on level 2.");
    assert!(has_pet(seat.app.game()));
    seat.keys("X").sees("you are here, with your kitten").sees_no("you left");

    let feed = |board: &mut Scenario| {
        board.step(Rest);
        board.step(Rest);
        let pet = pet_of(board);
        assert!(board.world()[pet].at.touches(board.view().hero_at()));
        board.world()[pet].pet_state.meal = 3;
    };
    let mut seat = on_stairs().with(feed).sit();
    assert!(has_pet(seat.keys(">").gave(&[Rest, Rest, Rest, Descend]).app.game()));
}

#[test]
fn a_pet_that_does_not_come_holds_him_back_once_and_is_then_in_the_overview() {
    let mut seat = on_stairs().with(keep_busy).sit();
    seat.keys(">").sees("in vain; > leaves without your kitten.").take_commands();
    seat.keys(">").gave(&[Descend]).sees("You have left your kitten behind.");
    seat.keys("X").sees("Dungeon 1  you left your kitten here").sees_no("with your");

    let mut seat = on_stairs().with(keep_busy).sit();
    assert_eq!(seat.keys(">s>").view().depth(), 2, "another key between does not start it afresh");
}

#[test]
fn with_a_foe_near_he_is_asked_at_no_cost() {
    let beset = |board: &mut Scenario| {
        let here = board.view().hero_at();
        let at = board.world().footing_near(here).unwrap();
        let troll = board.spawn_named("troll", (at.x(), at.y()));
        board.world().memory.note_awake(troll);
    };
    let mut seat = on_stairs().with(beset).sit();
    seat.keys(">").sees("no time to wait").gave(&[]).keys(">").gave(&[Descend]);
}

#[test]
fn a_journey_across_levels_waits_too() {
    let back_up = || {
        on_stairs().with(|board| {
            let pet = pet_of(board);
            let aside = board.world()[pet].at;
            for command in [Rest, Rest, Descend, Ascend] {
                board.step(command);
            }
            let pet = pet_of(board);
            board.world().level.move_monster(pet, aside);
        })
    };
    assert!(has_pet(back_up().sit().keys("Xb").sees("Level: 2").app.game()));
    let mut seat = back_up().with(keep_busy).sit();
    seat.keys("Xb").sees("leaves without your kitten").keys("Xb").sees("left your kitten behind");
}

#[test]
fn he_knows_of_a_pets_end_only_if_he_sees_it() {
    let vanish_unseen = |board: &mut Scenario| {
        let pet = pet_of(board);
        _ = board.world().level.remove_monster(pet);
        board.step(Wizard(WizardCommand::Down));
    };
    on_stairs().with(vanish_unseen).sit().keys("X").sees("you left your kitten here");

    let starve = |board: &mut Scenario| {
        let pet = pet_of(board);
        board.world()[pet].pet_state.food = -749;
    };
    let mut seat = on_stairs().with(starve).sit();
    seat.keys("s").sees("Your kitten starves").keys(">").gave(&[Search, Descend]).sees_no("behind");
}

/// Explores and fights, and makes for the stairs once they are known.
fn play_to_the_stairs(seat: &mut Seat) -> bool {
    for _ in 0..300 {
        let view = seat.view();
        let here = view.hero_at();
        if view.tile(here).fixture == Some(Fixture::StairsDown) {
            return true;
        }
        let foe = view.monsters().find(|it| !it.is_friendly() && it.at.touches(here));
        let knows_stairs =
            Rect::MAP.cells().any(|at| view.tile(at).fixture == Some(Fixture::StairsDown));
        let turn = seat.turn();
        match foe {
            Some(foe) => seat.keys(&"89632147"[here.line_to(foe.at).unwrap() as usize..][..1]),
            None if knows_stairs => seat.keys(">"),
            None => seat.keys("x"),
        };
        if seat.turn() == turn {
            seat.keys("<Esc>s");
        }
    }
    false
}

#[test]
fn in_play_no_pet_is_left_without_a_word_and_no_hero_is_kept_from_the_stairs() {
    let [mut descents, mut lagging, mut left] = [0; 3];
    for seed in 0..8 {
        let mut seat = dungeon(Hack, Setup::new(seed)).health(900, 900).context(SCRIPT).sit();
        while seat.view().depth() < 4 && play_to_the_stairs(&mut seat) && has_pet(seat.app.game()) {
            let mut hasty = seat.app.game().clone();
            hasty.step(Descend);
            descents += 1;
            lagging += u32::from(!has_pet(&hasty));

            let level = seat.view().levels_entered();
            if seat.keys(">").view().levels_entered() == level {
                seat.sees("leaves without your").keys(">");
            }
            assert_eq!(seat.view().levels_entered(), level + 1, "seed {seed}");
            let is_told = seat.app.news().iter().any(|it| it.starts_with("You have left your"));
            assert!(has_pet(seat.app.game()) != is_told, "seed {seed}");
            left += u32::from(is_told);
        }
    }
    assert!(left < lagging, "in {descents} descents it lagged at {lagging} and was left at {left}");
}

#[test]
fn only_a_pet_is_called_yours() {
    let room = "
        #
        -------
        |.@...|
        -------";
    let two_dogs = |board: &mut Scenario| {
        let pet = board.spawn_named("little dog", (1, 2));
        board.world()[pet].tame();
        board.world()[pet].pet_state.meal = 9;
        board.spawn_named("little dog", (5, 2));
        board.give(ItemClass::Food, "tripe");
        board.look();
    };
    let mut seat = drawn(Hack, room).with(two_dogs).sit();
    let names: Vec<_> = seat.sidebar().in_view.into_iter().map(|it| it.name).collect();
    assert_eq!(names, ["your little dog", "little dog"]);
    seat.keys("<RightClick:1,2>").sees("Your little dog (tame)").keys("<Esc>");
    seat.keys("<RightClick:5,2>").sees("A little dog (").keys("<Esc>");
    seat.keys("t4f").sees("Your little dog eats");

    let mut seat = drawn(Hack, room).with(two_dogs).sit();
    seat.keys("<RightClick:5,2>t").sees("Throw what?").keys("f");
    assert!(seat.messages().contains(&"The little dog takes to you.".into()));
}
