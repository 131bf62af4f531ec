//! A session, driven as a host drives it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use yendor_engine::{Game, Setup};
use yendor_record::{Digest, GameId, GameInfo, MemoryStorage, Notes, Recorder, Replay, Save};
use yendor_session::{HostRequest, NewGame, Opening, Seed, Session};
use yendor_ui::{GameList, Input, parse_keys};
use yendor_variants::Variant;

use super::machine::{HERO, Machine};

/// To drop it is to kill its process.
pub struct Player {
    pub session: Session,
    /// What the session has asked of its host.
    pub requests: Vec<HostRequest>,
}

impl Machine {
    pub fn open(&self, opening: impl Into<Opening>) -> Player {
        Player::new(Session::open(self.library(), opening.into()))
    }

    /// A game of the default variant in which nothing happens to a hero who searches for a while.
    pub fn start(&self) -> Player {
        let is_calm = |&seed: &u64| {
            let mut game = Game::new(Variant::default().rules(), Setup::new(seed));
            (0..40).all(|_| game.step(yendor_engine::Command::Search).is_empty())
        };
        let seed = Seed::Chosen((1..).find(is_calm).unwrap());
        self.open(NewGame { seed, ..NewGame::default() })
    }

    pub fn start_wizard(&self, variant: Variant, seed: u64) -> Player {
        self.open(NewGame { variant, seed: Seed::Chosen(seed), wizard: true, super_wizard: false })
    }

    /// The latest unfinished game.
    #[track_caller]
    pub fn resume(&self) -> Player {
        let mut library = self.library();
        let latest = library.games(GameList::Unfinished).next().expect("a game is stored");
        Player::new(Session::open(library, Opening::resume(latest).unwrap()))
    }

    pub fn import(&self, file: &[u8]) -> Player {
        let mut library = self.library();
        let opening = Opening::import(&mut library, Save::read(file).unwrap()).unwrap();
        Player::new(Session::open(library, opening))
    }
}

/// A wizard's game, for a test that wants only its files.
pub fn wizard(variant: Variant, seed: u64) -> Player {
    Machine::browser().start_wizard(variant, seed)
}

/// The portable file of a game that may have been meddled with since it was set up.
pub fn save_of(game: &Game, variant: Variant, setup: Setup) -> Vec<u8> {
    let mut info = GameInfo::new(GameId(setup.seed), variant, setup);
    info.name = HERO.into();
    Recorder::start(MemoryStorage::default(), info).export(game, &Notes::default()).unwrap()
}

impl Player {
    pub fn new(session: Session) -> Self {
        let mut player = Self { session, requests: Vec::new() };
        player.settle();
        player
    }

    pub fn settle(&mut self) -> &mut Self {
        self.requests.extend(self.session.settle());
        if self.session.is_snapshot_due() {
            self.session.take_snapshot();
        }
        self
    }

    pub fn input(&mut self, input: Input) -> &mut Self {
        self.session.app_mut().handle(input);
        self.settle()
    }

    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for input in parse_keys(keys).unwrap() {
            self.input(input);
        }
        self
    }

    /// Lets whatever is under way run to its end, and lets go of any key.
    pub fn wait(&mut self) -> &mut Self {
        while self.session.app().wake_in().is_some() {
            self.session.app_mut().tick();
            self.settle();
        }
        self
    }

    /// Types keys one by one, waiting after each.
    pub fn presses(&mut self, keys: &str) -> &mut Self {
        for input in parse_keys(keys).unwrap() {
            self.input(input).wait();
        }
        self
    }

    /// Gives no input for a while.
    pub fn pause(&mut self) -> &mut Self {
        if self.session.snapshot_after().is_some() {
            self.session.take_snapshot();
        }
        self.settle()
    }

    pub fn game(&self) -> &Game {
        self.session.app().game()
    }

    pub fn turn(&self) -> u64 {
        self.game().view().turn()
    }

    pub fn is_over(&self) -> bool {
        self.game().view().is_over()
    }

    pub fn digest(&self) -> Digest {
        Digest::of(self.game())
    }

    pub fn export(&mut self) -> Vec<u8> {
        self.session.export().unwrap().bytes
    }

    /// The replay so far of a game that is not over.
    pub fn replay(&mut self) -> Replay {
        Replay::read(&self.export()).unwrap()
    }

    pub fn screen(&mut self) -> String {
        let app = self.session.app_mut();
        let (width, height) = app.size();
        text_of(width, height, |buffer| app.draw(buffer))
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "{text:?} is not on the screen:\n{screen}");
        self
    }

    /// How many of the game's messages hold this text.
    pub fn times_told(&self, text: &str) -> usize {
        self.session.app().history().messages().filter(|it| it.contains(text)).count()
    }

    #[track_caller]
    pub fn was_told(&mut self, text: &str) -> &mut Self {
        let messages: Vec<_> = self.session.app().history().messages().collect();
        assert!(self.times_told(text) > 0, "{text:?} is not in {messages:#?}");
        self
    }
}

/// What something draws on a screen of this size.
pub fn text_of<T>(width: u16, height: u16, draw: impl FnOnce(&mut Buffer) -> T) -> String {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    draw(&mut buffer);
    let row = |y| (0..width).map(|x| buffer[(x, y)].symbol()).collect::<String>() + "\n";
    (0..height).map(row).collect()
}
