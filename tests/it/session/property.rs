//! No order of failures, kills, imports and exports loses the furthest state of a game.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use yendor_record::{Digest, Save};
use yendor_session::{Kept, Occupant, Opening, StoredGame};
use yendor_ui::GameList;
use yendor_variants::Variant;

use crate::support::{CHANGES, Call, Machine, Player};

#[derive(Clone, Debug)]
enum Event {
    Play(String),
    Pause,
    /// The store lets so many changes through, and fails the next so many.
    Outage(usize, usize),
    /// It fails every call of one kind, and no others.
    Refusal(&'static [Call]),
    /// It fails every write to one file of the game on the screen.
    BadFile(&'static str),
    Mend,
    /// The process dies after so many changes to the store, in the course of these keys.
    Kill(usize, String),
    Leave,
    /// The player goes to the other machine, and resumes this one of its games.
    Move(Index),
    /// To or from one of the files that both machines can reach.
    Export(usize),
    Import(usize),
}

fn fault() -> impl Strategy<Value = Event> {
    prop_oneof![
        2 => (0..12_usize, 1..30_usize).prop_map(|(after, length)| Event::Outage(after, length)),
        1 => select(CHANGES.chunks(1).collect::<Vec<_>>()).prop_map(Event::Refusal),
        1 => select(&["journal", "recording", "latest.save"]).prop_map(Event::BadFile),
    ]
}

fn events() -> impl Strategy<Value = Vec<Event>> {
    let keys = || "([shl]|<C-d>){1,3}";
    let file = || 0..2_usize;
    let event = prop_oneof![
        5 => keys().prop_map(Event::Play),
        1 => Just(Event::Pause),
        3 => fault(),
        2 => Just(Event::Mend),
        2 => (0..12_usize, keys()).prop_map(|(after, keys)| Event::Kill(after, keys)),
        1 => Just(Event::Leave),
        2 => any::<Index>().prop_map(Event::Move),
        3 => file().prop_map(Event::Export),
        3 => file().prop_map(Event::Import),
    ];
    // Chance alone seldom carries a later state to a machine that is failing.
    let trip = (keys(), file(), any::<Index>(), fault()).prop_map(|(keys, file, game, fault)| {
        vec![Event::Play(keys), Event::Export(file), Event::Move(game), fault, Event::Import(file)]
    });
    let stretch = prop_oneof![8 => event.prop_map(|event| vec![event]), 1 => trip];
    prop::collection::vec(stretch, 8..30).prop_map(|stretches| stretches.concat())
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct State {
    steps: u64,
    turn: u64,
    digest: Digest,
}

impl State {
    fn of(save: &Save) -> Self {
        Self { steps: save.steps(), turn: save.game.view().turn(), digest: Digest::of(&save.game) }
    }

    fn shown_to(player: &mut Player) -> Self {
        Self::of(&Save::read(&player.export()).unwrap())
    }

    fn progress(self) -> (u64, u64) {
        (self.turn, self.steps)
    }

    /// Whether it is the other, or has got further.
    fn covers(self, other: Self) -> bool {
        self == other || self.progress() > other.progress()
    }
}

/// One game, a disk, a browser and two files.
struct World {
    machines: [Machine; 2],
    at: usize,
    player: Option<Player>,
    files: [Option<Save>; 2],
    /// For each machine, the furthest state that it has let the player take for saved.
    furthest: [Option<State>; 2],
}

impl World {
    fn machine(&self) -> &Machine {
        &self.machines[self.at]
    }

    fn apply(&mut self, event: Event) {
        match event {
            Event::Play(keys) => self.play(&keys),
            Event::Pause => {
                self.player.as_mut().map(Player::pause);
            }
            Event::Outage(after, length) => self.machine().store.plan_outage(after, length),
            Event::Refusal(calls) => self.machine().store.fail(calls, ""),
            Event::BadFile(name) => {
                if let Some(player) = &self.player {
                    let path = format!("games/{}/{name}", player.session.game_id());
                    self.machine().store.fail(&[Call::Write], &path);
                }
            }
            Event::Mend => self.machine().store.mend(),
            Event::Kill(after, keys) => {
                self.machine().store.plan_outage(after, usize::MAX);
                self.play(&keys);
                self.player = None;
                self.machines[self.at].restart();
                self.resume(0);
            }
            Event::Leave => {
                self.leave();
                self.resume(0);
            }
            Event::Move(game) => {
                self.leave();
                self.at = 1 - self.at;
                self.resume(game.index(1000));
            }
            Event::Export(file) => self.export(file),
            Event::Import(file) => self.import(file),
        }
    }

    fn play(&mut self, keys: &str) {
        for input in yendor_ui::parse_keys(keys).unwrap() {
            if let Some(player) = &mut self.player {
                player.input(input);
            }
            self.note_what_is_shown();
        }
    }

    fn note_what_is_shown(&mut self) {
        let Some(player) = self.player.as_mut().filter(|it| !it.is_over()) else { return };
        if !player.screen().contains("NOT SAVED") {
            let shown = State::shown_to(player);
            self.take_for_saved(shown);
        }
    }

    fn take_for_saved(&mut self, state: State) {
        let furthest = &mut self.furthest[self.at];
        if furthest.is_none_or(|it| state.progress() > it.progress()) {
            *furthest = Some(state);
        }
    }

    fn leave(&mut self) {
        let Some(mut player) = self.player.take() else { return };
        let last = State::shown_to(&mut player);
        if player.session.close().last_game == Ok(Kept::Saved) {
            self.take_for_saved(last);
        }
    }

    fn resume(&mut self, number: usize) {
        let mut games: Vec<_> = self.machine().library().games(GameList::Unfinished).collect();
        if !games.is_empty() {
            let game = games.swap_remove(number % games.len());
            self.player = Some(self.machine().open(Opening::resume(game).unwrap()));
        }
    }

    fn export(&mut self, file: usize) {
        let Some(player) = &mut self.player else { return };
        let export = player.session.export().unwrap();
        let new = Save::read(&export.bytes).unwrap();
        let old = &mut self.files[file];
        assert_eq!(Digest::of(&new.game), player.digest());
        let occupant = old.as_ref().map(|old| export.compare(old));
        assert_ne!(occupant, Some(Occupant::OtherGame));
        if matches!(occupant, None | Some(Occupant::EarlierState)) {
            assert!(
                old.as_ref()
                    .is_none_or(|it| State::of(it).progress() <= State::of(&new).progress())
            );
            *old = Some(new);
        }
    }

    fn import(&mut self, file: usize) {
        let Some(save) = self.files[file].clone() else { return };
        let imported = State::of(&save);
        if let Some(player) = &mut self.player {
            let last = State::shown_to(player);
            let was_warned = !player.session.import(save.clone());
            // A player who is warned that he would lose turns asks again.
            assert!(!was_warned || player.session.import(save));
            player.settle();
            if !was_warned {
                self.take_for_saved(last);
            }
        } else {
            let opening = Opening::import(&mut self.machine().library(), save).unwrap();
            self.player = Some(self.machine().open(opening));
        }
        if self.machine().store.is_sound() {
            let is_earlier = |save: &Save| State::of(save).progress() < imported.progress();
            assert!(!stored_on(self.machine()).iter().any(is_earlier), "an earlier state stays");
        }
    }

    fn check(&self) -> Result<(), TestCaseError> {
        for (machine, furthest) in self.machines.iter().zip(self.furthest) {
            let stored: Vec<_> = stored_on(machine).iter().map(State::of).collect();
            let is_kept =
                furthest.is_none_or(|furthest| stored.iter().any(|it| it.covers(furthest)));
            prop_assert!(is_kept, "{furthest:?} was shown, but {stored:?} are stored");
        }
        Ok(())
    }
}

fn stored_on(machine: &Machine) -> Vec<Save> {
    let save = |game: StoredGame| Save::read(&game.export().unwrap().bytes).unwrap();
    machine.games(GameList::Unfinished).into_iter().map(save).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn no_order_of_failures_kills_imports_and_exports_loses_the_furthest_state(
        seed: u64,
        at in 0..2_usize,
        events in events(),
    ) {
        let machines = [Machine::disk(), Machine::browser()];
        machines[1].host.next_random.set(1 << 32);
        let mut player = machines[at].start_wizard(Variant::default(), seed);
        player.keys("<Tab><Tab><Tab>");
        let mut world = World { machines, at, player: Some(player), files: [None, None], furthest: [None; 2] };
        for event in events {
            world.apply(event);
            if world.player.as_ref().is_some_and(Player::is_over) {
                break;
            }
            world.note_what_is_shown();
            world.check()?;
        }
        for save in world.machines.iter().flat_map(stored_on) {
            let replayed = save.replay.verify(|_| ()).map(|game| Digest::of(&game));
            prop_assert_eq!(replayed.ok(), Some(Digest::of(&save.game)), "its replay is not whole");
        }
    }
}
