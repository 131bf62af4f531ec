//! A game that is imagined from a view: sound, alike to look at, and blind to every secret.

mod ground;
mod moments;
mod odds;

use std::ops::Range;

use yendor_engine::Verb;
use yendor_engine::rules::MagicSchool;
use yendor_pilot::bot;

use super::*;
pub use moments::at_many_moments;

/// All that a view shows and offers, a line for each thing.
pub fn looks(view: View<'_>) -> Vec<String> {
    use Verb::*;
    let Shown { tiles, facts: mut lines, burden } = shown(view);
    let cells = Rect::MAP.cells().zip(tiles).filter(|(_, seen)| *seen != Default::default());
    lines.extend(cells.map(|(at, seen)| format!("{at:?} {seen:?} {:?}", view.mark_at(at))));
    let verbs =
        [Move, Fight, Descend, Ascend, PickUp, EatHere, Quaff, Read, Eat, Use, Wear, Remove];
    let more = [Wield, Zap, Apply, Buy, Sell, Open, Answer, Decline, PutIn, TakeOut, TurnUndead];
    let schools = [MagicSchool::Spell, MagicSchool::Prayer, MagicSchool::Chant].map(Invoke);
    for verb in verbs.into_iter().chain(more).chain(schools) {
        lines.push(format!("{verb:?} {:?}", view.offers(verb)));
    }
    for monster in view.monsters() {
        let name = monster.name.map(|number| view.monster_name(number));
        lines.push(format!("{:?} {name:?}", monster.species));
    }
    for letter in view.pack().filter_map(|item| item.letter) {
        lines.push(format!("{:?}", view.appraisal(letter)));
    }
    let wares = view.stock().into_iter().flatten().map(|it| it.1).chain(view.wares());
    lines.extend(wares.map(|ware| format!("{ware:?}")));
    lines.push(format!("{burden:?} {:?} {:?}", view.contents(), view.powers()));
    lines.push(format!("{:?}", (view.max_depth(), view.levels_entered(), view.danger())));
    lines.push(format!("{:?}", (view.known_pets(), view.has_amulet(), view.is_wizard())));
    lines.push(format!("{:?}", (view.ending(), view.final_pack(), view.final_kills())));
    lines
}

/// The lines that only one of two views has.
pub fn differences(one: View<'_>, other: View<'_>) -> Vec<String> {
    let (one, other) = (looks(one), looks(other));
    if one == other {
        return Vec::new();
    }
    let lost = one.iter().filter(|line| !other.contains(line)).map(|line| format!("- {line}"));
    let new = other.iter().filter(|line| !one.contains(line)).map(|line| format!("+ {line}"));
    lost.chain(new).chain(["are the differences".into()]).collect()
}

/// Imagines a game at each of many moments, with a new seed each time.
fn each_imagined(rounds: Range<u64>, mut test: impl FnMut(&Board, Game, &str)) {
    let mut seed = 1000 * rounds.start;
    at_many_moments(rounds, |real, moment| {
        seed += 1;
        test(real, real.view().imagine(seed), moment);
    });
}

/// For the tests of unusual games.
pub fn assert_can_be_imagined(real: &Board, moment: &str) {
    let game = real.view().imagine(real.game().seed() + 1);
    assert_eq!(game.check_invariants(), Ok(()), "{moment}");
    let is_alike = shown(game.view()) == shown(real.view());
    assert!(is_alike, "{moment}: {:?}", differences(real.view(), game.view()));
}

fn assert_sound_and_alike(real: &Board, game: Game, moment: &str) {
    assert_eq!(game.check_invariants(), Ok(()), "{moment}");
    let saved = save(&game);
    let loaded = load(real.rules(), &saved).unwrap_or_else(|error| panic!("{moment}: {error}"));
    assert!(save(&loaded) == saved, "{moment}");
    assert_eq!(differences(real.view(), game.view()), [""; 0], "{moment}");
}

/// The imagined game differs from the real one in every secret, so none can have counted.
fn assert_imagines_the_same(real: &Board, game: Game, moment: &str) {
    assert!(save(&game.view().imagine(5)) == save(&real.view().imagine(5)), "{moment}");
}

fn assert_playable(real: &Board, mut game: Game, moment: &str) {
    let mut monkey = monkey::Monkey::new(real.rules(), game.seed());
    for step in 0..30 {
        let command = monkey.command(game.view());
        game.step(command.clone());
        assert_eq!(game.check_invariants(), Ok(()), "{moment}, then {step}: {command:?}");
    }
}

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
fn many_more_imagined_games_are_all_of_that() {
    each_imagined(5..100, |real, game, moment| {
        assert_sound_and_alike(real, game.clone(), moment);
        assert_imagines_the_same(real, game.clone(), moment);
        ground::assert_joins_up(real, game.clone(), moment);
        assert_playable(real, game, moment);
    });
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
        assert_eq!(imagined.game().seed(), 4);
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
