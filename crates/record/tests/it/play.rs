//! Games to store.

use std::io;

use proptest::prelude::*;
use proptest::sample::select;
use yendor_engine::{Command, Direction, Drawn, Game, Pos, Setup, WizardCommand};
use yendor_record::{GameId, GameInfo, Notes, Recorder, Recovery, Scene, Storage};
use yendor_variants::Variant;

pub fn variants() -> impl Strategy<Value = Variant> {
    select(Variant::ALL)
}

/// Mostly steps, with enough cheating to reach other levels and to meet questions.
pub fn commands(most: usize) -> impl Strategy<Value = Vec<Command>> {
    let direction = || select(&Direction::ALL[..]);
    let item = || proptest::char::range('a', 'j');
    let cheats = [WizardCommand::Down, WizardCommand::Outfit, WizardCommand::Teleport];
    let command = prop_oneof![
        12 => direction().prop_map(Command::Move),
        3 => direction().prop_map(|direction| Command::Run { direction, careful: false, follow_bends: true }),
        2 => select(vec![Command::Search, Command::Glance, Command::TakeOff, Command::Answer(None)]),
        2 => (item(), select(vec![Command::Quaff, Command::Read, Command::Drop, Command::Wield]))
            .prop_map(|(item, command)| command(item)),
        1 => (item(), direction()).prop_map(|(item, direction)| Command::Throw { item, direction }),
        1 => (item(), ".{0,8}").prop_map(|(item, name)| Command::Call { item, name }),
        1 => item().prop_map(|item| Command::Answer(Some(item))),
        1 => select(cheats.to_vec()).prop_map(Command::Wizard),
    ];
    prop::collection::vec(command, 1..most)
}

/// A walk that a well-armed wizard survives, with a new level every 30 commands.
pub fn stroll(length: usize) -> impl Iterator<Item = Command> {
    (0..length).map(|n| match n % 30 {
        0 => Command::Wizard(WizardCommand::Outfit),
        29 => Command::Wizard(WizardCommand::UpOrRebuild),
        _ if n % 60 == 15 => Command::Wizard(WizardCommand::Down),
        _ if n % 60 == 16 => Command::Wizard(WizardCommand::Up),
        _ => Command::Move(Direction::ALL[n * n / 7 % 8]),
    })
}

pub fn scene(game: &Game) -> Scene {
    let view = game.view();
    let mut scene = Scene::default();
    for (cell, n) in scene.map.iter_mut().zip(0..) {
        *cell = match view.tile(Pos::new(n % 80, n / 80)).drawn() {
            Drawn::Terrain(terrain) if terrain.is_passable() => ('.', 1),
            Drawn::Terrain(_) => (' ', 0),
            _ => ('*', 2),
        };
    }
    scene.hero = (view.hero_at().x() as u8, view.hero_at().y() as u8);
    scene.status = vec![format!("Hp: {}", view.status().hp)];
    scene
}

/// A game and its recorder, driven as a host drives them.
pub struct Player<S> {
    pub game: Game,
    pub recorder: Recorder<S>,
}

impl<S: Storage> Player<S> {
    /// Where there are classes, the hero has one.
    pub fn start(storage: S, variant: Variant, seed: u64) -> Self {
        let info =
            GameInfo::new(GameId(seed), variant, Setup::new(seed).wizard(true).class("magician"));
        let game = info.new_game();
        let mut recorder = Recorder::start(storage, info);
        recorder.record(None, &game, scene(&game));
        Self { game, recorder }
    }

    pub fn resume(storage: S) -> Self {
        let recovery = Recovery::of(&storage).unwrap();
        Self { recorder: Recorder::resume(storage, &recovery), game: recovery.game }
    }

    /// Whether the step was journalled, so that a host would show it without a warning.
    pub fn step(&mut self, command: Command) -> io::Result<()> {
        self.game.step(command.clone());
        self.recorder.record(Some(command), &self.game, scene(&self.game));
        self.recorder.flush()
    }

    pub fn take_snapshot(&mut self) -> io::Result<()> {
        self.recorder.take_snapshot(&self.game, &Notes::of(&self.game.view().turn()))
    }

    pub fn snapshot_if_due(&mut self) -> io::Result<()> {
        if self.recorder.is_snapshot_due() { self.take_snapshot() } else { Ok(()) }
    }

    pub fn play(mut self, commands: impl IntoIterator<Item = Command>) -> Self {
        for command in commands {
            self.snapshot_if_due().and_then(|()| self.step(command)).unwrap();
        }
        self
    }

    pub fn export(&mut self) -> Vec<u8> {
        self.recorder.export(&self.game, &Notes::of(&"notes")).unwrap()
    }

    pub fn storage(&mut self) -> S
    where
        S: Clone,
    {
        self.recorder.storage_mut().clone()
    }
}
