//! Replays of commands that only a person can give.

use yendor_engine::Direction::East;
use yendor_engine::{Command, Setup, Start, WizardCommand};
use yendor_python::actions::ACTIONS;
use yendor_python::observe::MESSAGE_BYTES;
use yendor_python::play::{Playback, ReplayedStep, Sheets};
use yendor_record::{Digest, GameId, GameInfo};
use yendor_session::Recording;
use yendor_ui::Settings;
use yendor_variants::Variant;

use crate::support::options;

const HEADLONG: Command = Command::Run { direction: East, careful: false, follow_bends: false };

struct Seen {
    name: String,
    step: ReplayedStep,
    message: String,
}

/// Records some commands, and loads them again.
fn load(variant: Variant, setup: Setup, commands: &[Command]) -> Vec<Seen> {
    let info = GameInfo::new(GameId(1), variant, setup);
    let mut game = info.new_game();
    let mut recording = Recording::start(info, &game, Settings::new(variant));
    for command in commands {
        game.step(command.clone());
        recording.record(command, &game);
    }
    let mut playback = Playback::new(options(variant), &recording.finish(&game).unwrap()).unwrap();
    let mut seen = Vec::new();
    let mut message = [0; MESSAGE_BYTES];
    while let Some(step) =
        playback.step(Sheets { message: &mut message, ..Sheets::default() }).unwrap()
    {
        let name = ACTIONS[usize::from(step.action)].to_string();
        let message = String::from_utf8_lossy(&message).trim_end_matches('\0').to_owned();
        seen.push(Seen { name, step, message });
    }
    assert_eq!(Digest::of(playback.episode().game()), Digest::of(&game));
    seen
}

fn labels(seen: &[Seen]) -> Vec<(&str, bool)> {
    seen.iter().map(|it| (it.name.as_str(), it.step.exact)).collect()
}

#[test]
fn a_headlong_run_is_exact_only_where_a_careful_one_ends_alike() {
    let run_under = |row: &str| {
        let map = format!("-----------\n{row}\n|@........|\n-----------");
        load(Variant::Rogue54, Setup::new(1).start(Start::drawn(&map)), &[HEADLONG])
    };
    assert_eq!(labels(&run_under("|.........|")), [("run east", true)]);
    assert_eq!(labels(&run_under("|....%....|")), [("run east", false)]);
}

#[test]
fn a_name_is_no_step_and_does_not_hide_the_message_before_it() {
    let naming = Command::Call { item: 'c', name: "Sting".into() };
    let seen = load(Variant::Rogue54, Setup::new(1), &[Command::Eat('a'), naming, Command::Search]);
    assert_eq!(labels(&seen), [("eat a", false), ("search", true)]);
    let plain = load(Variant::Rogue54, Setup::new(1), &[Command::Eat('a')]);
    assert_ne!(plain[0].message, "");
    assert_eq!(seen[0].message, plain[0].message);
}

#[test]
fn what_a_cheat_earns_goes_to_the_step_before_it() {
    let cheat = Command::Wizard(WizardCommand::CreateGold(100));
    let setup = Setup::new(1).wizard(true);
    let seen = load(Variant::Rogue54, setup, &[Command::Glance, cheat, Command::Quit]);
    assert_eq!(labels(&seen), [("glance", false)]);
    assert_eq!((seen[0].step.reward, seen[0].step.terminated), (100.0, false));
}

#[test]
fn insisting_is_confirm_only_after_the_game_has_asked() {
    let insist = Command::Confirm(Command::Ascend.into());
    let asked = load(Variant::Hack, Setup::new(1), &[Command::Ascend, insist.clone()]);
    assert_eq!(labels(&asked), [("ascend", true), ("confirm", true)]);
    assert!(asked[1].step.terminated);
    assert_eq!(labels(&load(Variant::Hack, Setup::new(1), &[insist])), [("ascend", false)]);
}

#[test]
fn the_choice_of_a_class_comes_before_the_first_step() {
    let begin = Command::Begin { class: "fighter".into(), scores: [8, 17, 9, 10, 12, 16] };
    let seen = load(Variant::Advanced, Setup::new(1), &[begin, Command::BuyKit]);
    assert_eq!(labels(&seen), [("buy_kit", true)]);
}
