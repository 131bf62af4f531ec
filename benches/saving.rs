//! What saving costs on a real disk: each turn, each snapshot, and resuming a long game.

#![allow(missing_docs, reason = "criterion's macros make public items")]

mod support;

use std::cell::LazyCell;
use std::time::{Duration, Instant};

use criterion::{Criterion, criterion_group, criterion_main};
use yendor_engine::rules::ItemClass;
use yendor_engine::{Command, Direction, Game, Hunger, Quality, Setup, WizardCommand};
use yendor_pilot::{Errand, Pilot};
use yendor_record::{GameId, GameInfo, MemoryStorage, Notes, Recorder};
use yendor_session::{Opening, Session, scene_of};
use yendor_ui::{GameList, History, Picture, Settings};
use yendor_variants::Variant;

use support::Machine;

fn info(seed: u64) -> GameInfo {
    GameInfo::new(GameId(seed), Variant::default(), Setup::new(seed).wizard(true))
}

/// A tough wizard who explores and fights through the first levels, over and over, and eats.
fn next_command(game: &Game, pilot: &mut Pilot, count: usize) -> Command {
    let view = game.view();
    let food = view.pack().find(|item| item.class == ItemClass::Food);
    let junk = view.pack().find(|item| item.slot.is_none() && item.class != ItemClass::Food);
    let near = |&way: &Direction| view.monster_at(view.hero_at().step(way)).is_some();
    if count < 3 {
        Command::Wizard(WizardCommand::Outfit)
    } else if count.is_multiple_of(400) {
        Command::Wizard(if view.depth() < 4 { WizardCommand::Down } else { WizardCommand::Up })
    } else if view.status().hunger != Hunger::Fed
        && let Some(food) = food
    {
        Command::Eat(food.letter.unwrap())
    } else if view.slots_used() > 15
        && let Some(junk) = junk
    {
        Command::Throw { item: junk.letter.unwrap(), direction: Direction::ALL[count % 8] }
    } else if view.pack().all(|item| item.class != ItemClass::Food) {
        let class = ItemClass::Food;
        let quality = Quality::Plain;
        let kind = view.rules().items.kinds(class)[0].name.to_owned();
        Command::Wizard(WizardCommand::Create { class, kind, quality })
    } else if let Some(way) = Direction::ALL.into_iter().find(near) {
        Command::Move(way)
    } else {
        let explored = pilot.next_command(view).or_else(|_| {
            pilot.start(Errand::Explore);
            pilot.next_command(view)
        });
        explored.unwrap_or(Command::Move(Direction::ALL[count * count / 5 % 8]))
    }
}

/// A game that was killed after at least so many turns, with a nearly full journal. It prints the
/// size of the replay.
fn killed_after(turns: u64) -> Machine {
    let settings = Settings::new(Variant::default());
    let mut game = info(1).new_game();
    let mut recorder = Recorder::start(MemoryStorage::default(), info(1));
    let mut pilot = Pilot::new();
    let mut history = History::default();
    for count in 0.. {
        if game.view().turn() >= turns && count % 400 == 399 {
            break;
        }
        let mut command = next_command(&game, &mut pilot, count);
        let before = game.clone();
        game.step(command.clone());
        // In a million turns even he meets his death. He leaves the level instead.
        if game.view().ending().is_some() {
            command = Command::Wizard(WizardCommand::UpOrRebuild);
            game = before;
            game.step(command.clone());
        }
        assert_eq!(game.view().ending(), None);
        pilot.observe(game.view(), game.events());
        let picture = Picture::after_step(&game, &settings);
        for message in &picture.messages {
            history.push(message.clone(), game.view().turn());
        }
        recorder.record(Some(command), &game, scene_of(picture));
        if recorder.is_snapshot_due() {
            recorder.take_snapshot(&game, &Notes::of(&history)).unwrap();
        }
    }
    recorder.flush().unwrap();
    let size = recorder.replay(&game).unwrap().to_bytes().len();
    println!("\nthe replay of {} turns takes {size} bytes", game.view().turn());
    let machine = Machine::disk();
    for (part, bytes) in &recorder.storage().parts {
        machine.write(&format!("games/killed/{}", part.name()), bytes);
    }
    machine
}

/// It writes nothing, so the next one has as much to do.
fn resume(machine: &Machine) -> Session {
    let mut library = machine.library();
    let game = library.games(GameList::Unfinished).next().unwrap();
    assert_eq!(game.recovery.faults, []);
    Session::open(library, Opening::resume(game).unwrap())
}

fn resuming(criterion: &mut Criterion) {
    for turns in [20_000, 100_000, 1_000_000] {
        let home = LazyCell::new(|| killed_after(turns));
        criterion.bench_function(&format!("resume after {turns} turns"), |bencher| {
            let home = &*home;
            bencher.iter(|| resume(home));
        });
    }
}

/// The time that so many turns of walking about take, with or without a pause after each.
fn play_turns(turns: u64, pauses: bool) -> Duration {
    let mut spent = Duration::ZERO;
    let mut played = 0;
    while played < turns {
        let machine = Machine::disk();
        machine.host.scripted.set(false);
        let mut player = machine.start_wizard(Variant::default(), played);
        while played < turns && !player.is_over() {
            let before = player.turn();
            let start = Instant::now();
            player.input(char::from(b"hjklyubns"[(played * played / 5 % 9) as usize]).into());
            if player.turn() == before {
                player.keys("<Esc>s");
            }
            if pauses {
                player.pause();
            }
            spent += start.elapsed();
            played += 1;
        }
    }
    spent
}

fn saving(criterion: &mut Criterion) {
    for (name, pauses) in [("play and save a turn", false), ("the same, then pause", true)] {
        criterion.bench_function(name, |it| it.iter_custom(|turns| play_turns(turns, pauses)));
    }
}

criterion_group!(benches, saving, resuming);
criterion_main!(benches);
