//! What saving costs on a real disk: each turn, each snapshot, and resuming a long game.

#![allow(missing_docs, reason = "criterion's macros make public items")]

// The program's own storage, which is no library.
#[allow(dead_code)]
#[path = "../src/disk/files.rs"]
mod files;
#[allow(dead_code)]
#[path = "../src/disk/folder.rs"]
mod folder;

use std::cell::LazyCell;
use std::time::{Duration, Instant};

use criterion::{Criterion, criterion_group, criterion_main};
use tempfile::TempDir;
use yendor_engine::rules::ItemClass;
use yendor_engine::{Command, Direction, Game, Hunger, Quality, Setup, WizardCommand};
use yendor_pilot::{Errand, Pilot};
use yendor_record::{GameId, GameInfo, Notes, Recorder, Recovery};
use yendor_ui::{App, Context, History, Keeper, Picture, Settings, recovered_history};
use yendor_variants::Variant;

use folder::Folder;

fn home() -> TempDir {
    TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

fn folder(home: &TempDir) -> Folder {
    Folder::new(home.path().join("game"), home.path().join("damaged"))
}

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
    } else if let Some(food) = food.filter(|_| view.status().hunger != Hunger::Fed) {
        Command::Eat(food.letter.unwrap())
    } else if let Some(junk) = junk.filter(|_| view.slots_used() > 15) {
        Command::Throw { item: junk.letter.unwrap(), direction: Direction::ALL[count % 8] }
    } else if view.pack().all(|item| item.class != ItemClass::Food) {
        let (class, quality) = (ItemClass::Food, Quality::Plain);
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
fn killed_after(turns: u64) -> TempDir {
    let (home, settings) = (home(), Settings::new(Variant::default()));
    let (mut game, mut recorder) = (info(1).new_game(), Recorder::start(folder(&home), info(1)));
    let (mut pilot, mut history) = (Pilot::new(), History::default());
    for count in 0.. {
        if game.view().turn() >= turns && count % 400 == 399 {
            break;
        }
        let (mut command, before) = (next_command(&game, &mut pilot, count), game.clone());
        game.step(command.clone());
        // In a million turns even he meets his death. He leaves the level instead.
        if game.view().ending().is_some() {
            (command, game) = (Command::Wizard(WizardCommand::UpOrRebuild), before);
            game.step(command.clone());
        }
        assert_eq!(game.view().ending(), None);
        pilot.observe(game.view(), game.events());
        let picture = Picture::of(&game, &settings, history.narrate(&game, &settings));
        recorder.record(Some(command), &game, (&picture).into());
        if recorder.checkpoint_due() {
            recorder.checkpoint(&game, &Notes::of(&history)).unwrap();
        }
    }
    recorder.flush().unwrap();
    let size = recorder.replay(&game).unwrap().to_bytes().len();
    println!("\nthe replay of {} turns takes {size} bytes", game.view().turn());
    home
}

fn resume(home: &TempDir) -> (App, Keeper<Folder>) {
    let (recovery, settings) =
        (Recovery::of(&folder(home)).unwrap(), Settings::new(Variant::default()));
    assert_eq!(recovery.faults, []);
    let (recorder, history) =
        (Recorder::resume(folder(home), &recovery), recovered_history(&recovery, &settings));
    let app = App::new(recovery.game, settings, Context::default(), history);
    let keeper = Keeper::new(recorder, &app);
    (app, keeper)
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

/// The time spent on saving in so many turns of walking about, snapshots included.
fn save_turns(turns: u64) -> Duration {
    let (mut spent, mut played) = (Duration::ZERO, 0);
    while played < turns {
        let (home, settings) = (home(), Settings::new(Variant::default()));
        let context = Context { scripted: true, ..Context::default() };
        let mut app = App::new(info(played).new_game(), settings, context, History::default());
        let mut keeper = Keeper::new(Recorder::start(folder(&home), info(played)), &app);
        while played < turns && app.game().view().ending().is_none() {
            let before = app.game().view().turn();
            app.handle(char::from(b"hjklyubns"[(played * played / 5 % 9) as usize]).into());
            if app.game().view().turn() == before {
                app.handle('s'.into());
            }
            let start = Instant::now();
            keeper.journal(&mut app);
            keeper.checkpoint_if_due(&mut app);
            spent += start.elapsed();
            played += 1;
        }
    }
    spent
}

fn saving(criterion: &mut Criterion) {
    criterion.bench_function("save a turn", |bencher| bencher.iter_custom(save_turns));
    let home = LazyCell::new(|| killed_after(5_000));
    criterion.bench_function("take a snapshot", |bencher| {
        let (app, mut keeper) = resume(&home);
        bencher.iter(|| keeper.checkpoint(&app).unwrap());
    });
}

criterion_group!(benches, saving, resuming);
criterion_main!(benches);
