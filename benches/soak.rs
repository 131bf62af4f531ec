//! Random keys by the million, with the game kept as a host keeps it, killed, resumed, exported and
//! imported throughout. It fails on a panic, a hang, a game that comes back changed, or a need for
//! more than 256 MB.
//!
//! `cargo bench --bench soak -- [VARIANT] [KEYS]`

#[path = "../crates/ui/tests/it/monkey.rs"]
mod monkey;
mod support;

use std::time::{Duration, Instant};

use monkey::Monkey;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use support::Machine;
use support::player::Player;
use yendor_record::{GameId, Replay};
use yendor_session::{NewGame, Seed};
use yendor_ui::{Input, KeyCode, parse_keys};
use yendor_variants::Variant;

const KEYS_A_SITTING: usize = 5000;
const KEYS_A_PAUSE: usize = 200;
/// Far more steps than the longest walk or rest takes.
const MOST_TICKS: usize = 100_000;

/// One game, on a machine of its own.
struct Sitting {
    machine: Machine,
    player: Player,
    id: GameId,
}

impl Sitting {
    fn new(machine: Machine, player: Player) -> Self {
        Self { id: player.session.game_id(), machine, player }
    }

    /// Two games in three are a wizard's, who starts well armed, at any depth.
    fn start(variant: Variant, seed: u64) -> Self {
        let classes = variant.rules().classes.map(|rules| rules.classes);
        let class = classes.map_or("ask", |all| all[seed as usize / 3 % all.len()].name);
        let keys = "[keys]\nwizard_outfit = 'F2'\nwizard_down = 'F3'";
        let machine = Machine::browser();
        machine.host.scripted.set(false);
        machine.write("config.toml", format!("class = {class}\nnumber_pad = false\n{keys}"));
        let wizard = !seed.is_multiple_of(3);
        let player = machine.open(NewGame {
            variant,
            seed: Seed::Chosen(seed),
            wizard,
            super_wizard: false,
        });

        let mut sitting = Self::new(machine, player);
        for input in parse_keys(if classes.is_some() { "R>" } else { "<Esc>s" }).unwrap() {
            sitting.press(input);
        }
        if wizard {
            for key in [2, 2].into_iter().chain((0..seed % 29).map(|_| 3)) {
                sitting.press(KeyCode::Function(key).into());
            }
        }
        sitting
    }

    fn press(&mut self, input: Input) {
        self.player.input(input).requests.clear();
        for _ in 0..MOST_TICKS {
            if self.player.session.app().wake_in().is_none() {
                return;
            }
            self.player.session.app_mut().tick();
            self.player.settle();
        }
        panic!("automatic play does not end");
    }

    /// The game after a kill, or after an export and an import.
    fn resumed(self, by_export: bool) -> Self {
        let Self { mut machine, mut player, .. } = self;
        let digest = player.digest();
        let file = by_export.then(|| player.export());
        drop(player);
        machine.restart();
        let player = match file {
            Some(file) => {
                machine.store.inner().remove("games").unwrap();
                machine.import(&file)
            }
            None => machine.resume(),
        };
        assert_eq!((player.digest(), machine.files("damaged").len()), (digest, 0));
        Self::new(machine, player)
    }

    fn finish(self) {
        assert!(!self.machine.file("morgue", "").1.is_empty());
        Replay::read(&self.machine.file("replays", "").1).unwrap();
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
    let mut monkey = Monkey::new(variant as u64);
    let mut tally = Tally::default();
    let mut sitting = Sitting::start(variant, 0);
    let mut screen = Buffer::empty(Rect::new(0, 0, 80, 24));
    for key in 1..=keys {
        let input = monkey.input();
        let start = Instant::now();
        // Giving up at random would end every game young.
        if input != 'Q'.into() && input != '\x03'.into() {
            sitting.press(input);
        }
        if key % 40 == 0 {
            sitting.player.session.app_mut().draw(&mut screen);
        }
        tally.slowest_key = tally.slowest_key.max(start.elapsed());
        let view = sitting.player.game().view();
        tally.most_turns = tally.most_turns.max(view.turn());
        tally.deepest = tally.deepest.max(view.max_depth());
        if view.ending().is_some() {
            tally.games += 1;
            std::mem::replace(&mut sitting, Sitting::start(variant, tally.games)).finish();
        } else if sitting.player.session.game_id() != sitting.id {
            // The keys have found the menu of new games.
            tally.games += 1;
            sitting = Sitting::start(variant, tally.games);
        } else if monkey.below(KEYS_A_PAUSE) == 0 {
            sitting.player.pause();
        } else if monkey.below(KEYS_A_SITTING) == 0 {
            let snapshot = sitting.machine.file("games", "latest.save").1;
            tally.largest_snapshot = tally.largest_snapshot.max(snapshot.len());
            tally.resumes += 1;
            sitting = sitting.resumed(tally.resumes % 4 == 0);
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
