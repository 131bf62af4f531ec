//! It is sound, alike to look at, and blind to every secret.

use yendor_pilot::bot;

use super::*;

#[test]
fn an_imagined_game_is_sound_and_looks_the_same() {
    let mut met = BTreeSet::new();
    each_imagined(0..2, |real, game, moment| {
        let view = real.view();
        met.insert(format!("{:?}", view.place()));
        met.extend(view.status().conditions.iter().map(|it| format!("{it:?}")));
        met.extend(view.question().map(|_| "a question".to_owned()));
        assert_sound_and_alike(real, game, moment);
    });
    for wanted in
        ["Post", "Maze", "Outdoors", "Caves", "Puzzle", "Blind", "Hallucinating", "a question"]
    {
        assert!(met.contains(wanted), "no moment had {wanted}");
    }
}

#[test]
fn an_imagined_game_imagines_as_the_real_one_does() {
    each_imagined(2..4, assert_imagines_the_same);
}

#[test]
fn random_play_in_an_imagined_game_breaks_no_invariant() {
    each_imagined(4..5, assert_playable);
}

#[test]
#[ignore = "takes minutes"]
fn many_more_imagined_games_are_sound_and_nearly_all_look_the_same() {
    let mut moments = 0;
    let mut unlike = Vec::new();
    each_imagined(5..100, |real, game, moment| {
        moments += 1;
        if differences(real.view(), game.view()).is_empty() {
            assert_sound_and_alike(real, game.clone(), moment);
            assert_imagines_the_same(real, game.clone(), moment);
        } else {
            unlike.push(moment.to_owned());
        }
        ground::assert_joins_up(real, game.clone(), moment);
        assert_playable(real, game, moment);
    });
    println!("{} of {moments} look different", unlike.len());
    assert!(unlike.len() * 1000 < moments, "{unlike:?}");
}

#[test]
fn no_secret_changes_what_is_imagined() {
    let mut changes = 0;
    at_many_moments(0..1, |real, moment| {
        let mut twin = real.clone();
        for (_, _, change) in secrecy::CHANGES {
            let mut next = twin.clone();
            change(&mut next);
            // A price or a weight may show the change, and the end of a game does.
            let may_show = real.view().character().is_some();
            if real.fate().is_none() && (!may_show || looks(next.view()) == looks(real.view())) {
                twin = next;
                changes += 1;
            }
        }
        let mut twin = twin.game().clone();
        twin.reseed(99);
        assert_imagines_the_same(real, twin, moment);
    });
    assert!(changes > 1000, "{changes}");
}

#[test]
fn a_mimic_is_imagined_as_what_it_mimics_would_be() {
    use yendor_engine::rules::Guise;
    let stairs = Board::lit(&ROGUE_5_4, "-------\n|.@..%|\n-------");
    let mut mimic = Board::dark(&ROGUE_5_4, "-------\n|.@...|\n-------");
    let id = mimic.add("xeroc", (5, 1));
    mimic.monster(id).disguise = Some(Guise::Stairs);
    let level = &mut mimic.world().level;
    level.set_light(level.rooms[0].bounds.cells(), true);
    mimic.look();
    assert_eq!(differences(stairs.view(), mimic.view()), [""; 0]);
    assert_imagines_the_same(&stairs, mimic.game().clone(), "a mimic");
}

#[test]
fn the_real_seed_does_not_give_the_real_level() {
    for rules in every_ruleset() {
        let start = yendor_engine::Start { depth: Some(1), ..Default::default() };
        let mut real = Board::from(Game::new(rules, Setup::new(4).start(start)));
        let mut imagined = Board::from(real.view().imagine(4));
        assert_ne!(imagined.game().seed(), 4);
        let rooms = real.world().level.rooms.clone();
        let is_real = |bounds| rooms.iter().any(|room| room.bounds == bounds);
        let alike = imagined.world().level.rooms.iter().filter(|room| is_real(room.bounds));
        assert!(alike.count() <= 1, "{}", rules.name);
    }
}

#[test]
fn the_bot_plays_an_imagined_game_to_its_end() {
    for rules in every_ruleset() {
        let mut game = Game::new(rules, Setup::new(1)).view().imagine(2);
        let finish = bot::play(&mut game, |_, _| Ok::<(), ()>(()));
        assert!(matches!(finish, Ok(bot::Finish::Ended(_))), "{}: {finish:?}", rules.name);
        assert_eq!(game.check_invariants(), Ok(()));
    }
}
