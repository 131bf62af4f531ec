//! The files of a dungeon that lasts: its levels, and bones.

use yendor_engine::rules::Place;
use yendor_engine::{Command, Game, Setup, WizardCommand};
use yendor_record::{Digest, Graveyard, Part, Recovery, Replay, Save};
use yendor_variants::Variant;

use crate::support::*;

fn level_files(home: &Home) -> Vec<std::path::PathBuf> {
    let paths = home.files("games").into_iter().map(|(path, _)| path);
    paths.filter(|path| path.file_name().unwrap().to_str().unwrap().starts_with("level-")).collect()
}

#[test]
fn each_level_that_is_left_goes_to_a_file_which_the_games_end_deletes() {
    let home = Home::new();
    home.play(&["--variant", "hack", "--wizard"]).send("}}}").see("Level: 4").save();
    assert_eq!(level_files(&home).len(), 3);
    home.play(&[]).send("{{{").see("Level: 1").send("X").see("Dungeon 4").send("\x1b").quit();
    assert_eq!(home.files("games"), []);
    home.out(&["replay", "--verify"]);
}

#[test]
fn a_damaged_or_missing_level_file_loses_nothing() {
    let mut table = Table::new(Variant::Hack, Setup::new(1).wizard(true)).play("}s}s}s{s");
    let whole = table.storage();
    let Recovery { game, faults, .. } = Recovery::of(&whole).unwrap();
    assert!(faults.is_empty() && Digest::of(&game) == Digest::of(table.app.game()));
    let needed = game.dormant_levels().map(|level| Part::Level(level.stamp()));
    for (part, damage) in needed.flat_map(|part| [(part, None), (part, Some(vec![7; 99]))]) {
        let mut storage = whole.clone();
        assert!(storage.parts.remove(&part).is_some());
        storage.parts.extend(damage.map(|bytes| (part, bytes)));
        assert_eq!(Digest::of(&Recovery::of(&storage).unwrap().game), Digest::of(&game));
    }
}

#[test]
fn an_export_packs_every_level() {
    let mut table = Table::new(Variant::Hack, Setup::new(1).wizard(true)).play("}s}s}s");
    let (mut copy, mut original) =
        (Save::read(&table.export()).unwrap().game, table.app.game().clone());
    assert_eq!(copy.dormant_levels().count(), 3);
    for game in [&mut copy, &mut original] {
        game.step(Command::Wizard(WizardCommand::Jump(Place::Chambers, 1)));
    }
    assert_eq!(Digest::of(&copy), Digest::of(&original));
}

#[test]
fn damaged_bones_are_set_aside_and_the_level_is_made_afresh() {
    let (name, whole) = graveyard_with_bones().pop_first().unwrap();
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 1;
    for bytes in [Vec::new(), whole[..whole.len() / 2].to_vec(), flipped] {
        let (mut graves, mut game) = (Graves::from([(name.clone(), bytes.clone())]), seeker());
        let fault = graves.exhume(&game.game, GRAVE).unwrap_err().to_string();
        assert!(fault.contains("damaged") && !graves.contains_key(&name), "{fault}");
        assert_eq!(graves.into_values().collect::<Vec<_>>(), [bytes]);
        game.step(Command::Descend);
        assert!(game.view().site() == Some(GRAVE) && game.game.bones_met().is_empty());
    }
}

fn resume(home: &Home, game: Game) -> Pty {
    let setup = with_bones(game.seed());
    home.write("hack.save", Table::around(game, Variant::Hack, setup).export());
    home.play(&["hack.save"])
}

#[test]
fn the_program_buries_a_hero_and_a_later_game_meets_him_once_or_sets_damaged_bones_aside() {
    let (home, (game, wall)) = (Home::new(), doomed());
    let digit = 5 + wall.offset().0 - 3 * wall.offset().1;
    let mut dying = resume(&home, game);
    dying.send(format!("k{digit}"));
    assert!(wait_until(|| home.path("bones/main-5.bones").exists()));
    dying.kill();

    resume(&home, seeker().game).send(">").see("Level: 5").save();
    assert_eq!(home.files("bones"), []);

    home.write("bones/main-5.bones", "not bones");
    resume(&home, seeker().game).see("damaged").send("\x1b").see("Level: 4").save();
    assert_eq!((home.files("bones").len(), home.files("damaged").len()), (0, 1));
}

/// A game with no wizardry that comes down to the grave, if it lives so long and finds the way. The
/// hero explores, takes any stairs down, and fights by rote whatever stops him.
fn descend_to_the_grave(seed: u64, graves: &mut Graves) -> Option<Table> {
    let mut table = Table::new(Variant::Hack, with_bones(seed));
    for round in 0..600 {
        let view = table.app.game().view();
        let way = view.monsters().filter(|it| !it.is_friendly() && it.at.touches(view.hero_at()));
        let way = way.filter_map(|it| view.hero_at().line_to(it.at)).next();
        let keys = match way.map(|way| way.offset()) {
            _ if view.site() == Some(GRAVE) => return Some(table),
            _ if view.ending().is_some() || view.depth() >= GRAVE.floor.into() => break,
            Some((dx, dy)) => (5 + dx - 3 * dy).to_string(),
            None if round % 3 > 0 => "<Esc>>".into(),
            None => "<Esc>xs".into(),
        };
        table = table.play(&keys);
        table.keeper.tend_bones(&mut table.app, graves);
    }
    None
}

#[test]
fn bones_are_met_once_and_the_replay_carries_them() {
    let haunted = |seed| {
        let mut graves = graveyard_with_bones();
        let table = descend_to_the_grave(seed, &mut graves)?;
        (table.app.game().bones_met() == [GRAVE]).then_some((table, graves))
    };
    let (mut table, mut graves) = (0..200).find_map(haunted).expect("some game meets them");
    table.keeper.tend_bones(&mut table.app, &mut graves);
    assert!(graves.is_empty());
    let replayed = Replay::read(&table.replay().to_bytes()).unwrap().verify(|_| ()).unwrap();
    assert!(
        replayed.bones_met() == [GRAVE] && Digest::of(&replayed) == Digest::of(table.app.game())
    );
    assert_eq!(table.after_a_kill().app.game().bones_met(), [GRAVE]);
}
