//! What the tests of hack's branches, tools and pets share.

pub use yendor_bot::Outing;
pub use yendor_engine::rules::{Branch, Fixture, Place, Sensation, TrapKind};
pub use yendor_engine::{Event, Pos, Start, View};

pub use crate::support::*;

pub fn hack() -> &'static Ruleset {
    Variant::Hack.rules()
}

/// A hero whom nothing on the upper levels can kill.
pub fn veteran(start: Start) -> Start {
    let start = start.kit(&["+5,+5 long sword (in use)", "+1 banded mail (in use)", "4 rations"]);
    Start { hero_level: Some(12), hit_points: Some((300, 300)), ..start }
}

impl Trial {
    pub fn starting(seed: u64, start: Start) -> Self {
        let game = Game::new(hack(), Setup::new(seed).start(start));
        Self { board: game.into(), bot: Bot::new() }
    }

    pub fn without_pet(seed: u64, start: Start) -> Self {
        let setup = Setup { pet: Some("none".into()), ..Setup::new(seed) };
        Self { board: Game::new(hack(), setup.start(start)).into(), bot: Bot::new() }
    }

    /// Plays until something is so, which must be within so many steps. Gives what happened.
    pub fn until(&mut self, steps: usize, is_done: impl Fn(View<'_>) -> bool) -> Vec<Event> {
        self.until_among(steps, |_| true, is_done)
    }

    /// The same, with only some commands to choose from.
    pub fn until_among(
        &mut self,
        steps: usize,
        allowed: impl Fn(&Command) -> bool,
        is_done: impl Fn(View<'_>) -> bool,
    ) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..steps {
            let command = self.bot.decide_among(self.board.view(), &allowed).command;
            self.give(command);
            events.extend_from_slice(self.board.game.events());
            if is_done(self.board.view()) {
                return events;
            }
        }
        let last = self.play(5);
        let seed = self.board.world().seed;
        panic!("seed {seed}: it is still at {:?}, with {last:?}", self.board.view().site());
    }
}

pub fn felt(events: &[Event], sensation: Sensation) -> usize {
    events.iter().filter(|&event| *event == Event::Felt(sensation)).count()
}

pub fn carries(view: View<'_>, name: &str) -> bool {
    view.pack().any(|item| item.kind.is_some_and(|kind| view.rules().kind(kind).name == name))
}

pub fn is_in(branch: Branch) -> impl Fn(View<'_>) -> bool {
    move |view| view.site().is_some_and(|site| site.branch == branch)
}
