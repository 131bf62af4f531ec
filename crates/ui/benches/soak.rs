//! Random keys by the million, with the game kept as a host keeps it, killed, resumed, exported and
//! imported throughout. It fails on a panic, a hang, a game that comes back changed, or a need for
//! more than 256 MB.
//!
//! `cargo bench -p yendor-ui --bench soak -- [VARIANT] [KEYS]`

#[path = "../tests/it/monkey.rs"]
mod monkey;

use std::time::{Duration, Instant};

use monkey::Monkey;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use yendor_record::{Digest, GameId, GameInfo, MemoryStorage, Part, Recovery, Replay, Save};
use yendor_ui::{App, Context, Input, Keeper, KeyCode, Settings, Source, morgue, parse_keys};
use yendor_variants::Variant;

const KEYS_A_SITTING: usize = 5000;
/// Far more steps than the longest walk or rest takes.
const MOST_TICKS: usize = 100_000;

struct Table {
    app: App,
    keeper: Keeper<MemoryStorage>,
}

impl Table {
    fn open(storage: MemoryStorage, source: Source<'_>, variant: Variant) -> Self {
        let mut settings = Settings::new(variant);
        let config = "number_pad = false\n[keys]\nwizard_outfit = 'F2'\nwizard_down = 'F3'";
        assert_eq!(settings.read_config(config), []);
        let (app, keeper) = Keeper::open(storage, source, settings, Context::default());
        Self { app, keeper }
    }

    /// Two games in three are a wizard's, who starts well armed, at any depth.
    fn start(variant: Variant, seed: u64) -> Self {
        let mut setup = yendor_engine::Setup::new(seed).wizard(!seed.is_multiple_of(3));
        if let Some(rules) = variant.rules().classes {
            setup = setup.class(rules.classes[seed as usize / 3 % rules.classes.len()].name);
        }
        let info = GameInfo::new(GameId(seed), variant, setup);
        let mut table = Self::open(MemoryStorage::default(), Source::New(info), variant);
        let opening = if variant.rules().classes.is_some() { "R>" } else { "" };
        parse_keys(opening).into_iter().flatten().for_each(|input| table.press(input));
        if table.app.game().view().is_wizard() {
            let cheats = [2, 2].into_iter().chain((0..seed % 29).map(|_| 3));
            cheats.for_each(|key| table.press(KeyCode::Function(key).into()));
        }
        table
    }

    fn press(&mut self, input: Input) {
        self.app.handle(input);
        let app = &mut self.app;
        let ticks = (0..MOST_TICKS).take_while(|_| app.wake_in().inspect(|_| app.tick()).is_some());
        assert!(ticks.count() < MOST_TICKS, "automatic play does not end");
        self.keeper.journal(&mut self.app);
        self.keeper.checkpoint_if_due(&mut self.app);
        self.app.take_requests();
    }

    /// The game after a kill, or after an export and an import.
    fn resumed(mut self, variant: Variant, by_export: bool) -> Self {
        let table = if by_export {
            let save = Save::read(&self.keeper.export(&self.app).unwrap()).unwrap();
            Self::open(MemoryStorage::default(), Source::Imported(GameId(0), &save), variant)
        } else {
            let storage = std::mem::take(self.keeper.recorder().storage_mut());
            let recovery = Recovery::of(&storage).unwrap();
            assert!(recovery.faults.is_empty());
            Self::open(storage, Source::Stored(&recovery), variant)
        };
        assert_eq!(Digest::of(table.app.game()), Digest::of(self.app.game()));
        table
    }

    fn size_of(&mut self, part: Part) -> usize {
        self.keeper.recorder().storage_mut().parts.get(&part).map_or(0, Vec::len)
    }

    fn finish(mut self) {
        assert!(!morgue(self.app.game(), self.app.settings(), self.app.history()).is_empty());
        Replay::read(&self.keeper.replay(&self.app).unwrap()).unwrap();
    }
}

#[derive(Debug, Default)]
struct Tally {
    games: u64,
    resumes: u64,
    most_turns: u64,
    deepest: i32,
    largest_snapshot: usize,
    slowest_key: Duration,
}

fn soak(variant: Variant, keys: usize) {
    let (mut monkey, mut tally) = (Monkey::new(variant as u64), Tally::default());
    let (mut table, mut screen) =
        (Table::start(variant, 0), Buffer::empty(Rect::new(0, 0, 80, 24)));
    for key in 1..=keys {
        let (input, start) = (monkey.input(), Instant::now());
        // Giving up at random would end every game young.
        if input != 'Q'.into() && input != '\x03'.into() {
            table.press(input);
        }
        if key % 40 == 0 {
            table.app.draw(&mut screen);
        }
        tally.slowest_key = tally.slowest_key.max(start.elapsed());
        let view = table.app.game().view();
        tally.most_turns = tally.most_turns.max(view.turn());
        tally.deepest = tally.deepest.max(view.max_depth());
        if view.ending().is_some() {
            tally.games += 1;
            std::mem::replace(&mut table, Table::start(variant, tally.games)).finish();
        } else if monkey.below(KEYS_A_SITTING) == 0 {
            tally.largest_snapshot = tally.largest_snapshot.max(table.size_of(Part::Snapshot));
            tally.resumes += 1;
            table = table.resumed(variant, tally.resumes % 4 == 0);
        }
        if key == keys / 10 || key == keys {
            println!("{variant}, {key} keys: peak memory {}; {tally:?}", peak_memory());
        }
    }
}

fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim().into()
}

#[cfg(target_os = "linux")]
fn cap_memory() {
    use rustix::process::{Resource, Rlimit, setrlimit};
    let cap = Some(256_000_000);
    setrlimit(Resource::As, Rlimit { current: cap, maximum: cap }).unwrap();
}

fn main() {
    #[cfg(target_os = "linux")]
    cap_memory();
    let arguments: Vec<String> = std::env::args().collect();
    // `cargo test --benches` runs it without `--bench`.
    let usual = if arguments.iter().any(|it| it == "--bench") { 10_000_000 } else { 1000 };
    let keys = arguments.iter().find_map(|it| it.parse().ok()).unwrap_or(usual);
    let chosen =
        Variant::ALL.iter().find(|variant| arguments.iter().any(|it| it == variant.name()));
    for &variant in Variant::ALL.iter().filter(|variant| chosen.is_none_or(|it| it == *variant)) {
        soak(variant, keys);
    }
}
