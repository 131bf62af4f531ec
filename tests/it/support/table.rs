use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use yendor_engine::{Game, Setup};
use yendor_record::{GameId, GameInfo, MemoryStorage, Recorder, Recovery, Replay};
use yendor_ui::{App, Context, History, Keeper, Settings, parse_keys, recovered_history};
use yendor_variants::Variant;

/// A game played and kept in memory, as the program does it on disk.
pub struct Table {
    pub app: App,
    pub keeper: Keeper<MemoryStorage>,
}

impl Table {
    pub fn new(variant: Variant, setup: Setup) -> Self {
        Self::around(Game::new(variant.rules(), setup.clone()), variant, setup)
    }

    /// A game that may have been meddled with since it was set up.
    pub fn around(game: Game, variant: Variant, setup: Setup) -> Self {
        let info = GameInfo::new(GameId(setup.seed), variant, setup);
        let mut settings = Settings::new(variant);
        settings.set("name", "Zoë勇者🐉").unwrap();
        let app = App::new(game, settings, context(), History::default());
        let keeper = Keeper::new(Recorder::start(MemoryStorage::default(), info), &app);
        Self { app, keeper }.play("")
    }

    pub fn play(mut self, keys: &str) -> Self {
        for input in [None].into_iter().chain(parse_keys(keys).unwrap().map(Some)) {
            input.into_iter().for_each(|input| self.app.handle(input));
            self.keeper.journal(&mut self.app);
            self.keeper.checkpoint_if_due(&mut self.app);
        }
        self
    }

    pub fn storage(&mut self) -> MemoryStorage {
        self.keeper.recorder().storage_mut().clone()
    }

    /// The game as the next start would find it if this process were killed now.
    pub fn after_a_kill(&mut self) -> Self {
        let (storage, settings) = (self.storage(), self.app.settings().clone());
        let recovery = Recovery::of(&storage).unwrap();
        let (recorder, history) =
            (Recorder::resume(storage, &recovery), recovered_history(&recovery, &settings));
        let app =
            App::new(recovery.game, settings, Context { resumed: true, ..context() }, history);
        Self { keeper: Keeper::new(recorder, &app), app }
    }

    pub fn export(&mut self) -> Vec<u8> {
        self.keeper.export(&self.app).unwrap()
    }

    pub fn replay(&mut self) -> Replay {
        self.keeper.recorder().replay(self.app.game()).unwrap()
    }
}

fn context() -> Context {
    Context { scripted: true, ..Context::default() }
}

/// What something draws on a screen of this size.
pub fn text_of<T>(width: u16, height: u16, draw: impl FnOnce(&mut Buffer) -> T) -> String {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    draw(&mut buffer);
    let row = |y| (0..width).map(|x| buffer[(x, y)].symbol()).collect::<String>() + "\n";
    (0..height).map(row).collect()
}
