//! What is at hand for understanding a reply, and for writing a report.

use yendor_engine::{Args, Direction, Refusal, Verb, View};
use yendor_ui::{Landmark, Reporter};

use crate::actions::{Action, ActionKind};
use crate::play::{Episode, Options};

/// Why a reply leads to no action. Each is in whole sentences.
#[derive(Debug, PartialEq, Eq)]
pub enum Objection {
    /// It has no meaning here, or more than one.
    Unclear(String),
    /// It is clear, but cannot be done.
    Refused(String),
}

/// An episode between two replies.
pub struct Scene<'a> {
    pub episode: &'a Episode,
    pub options: &'a Options,
    pub view: View<'a>,
    pub reporter: Reporter<'a>,
    /// The nearest first.
    pub landmarks: Vec<Landmark>,
}

impl<'a> Scene<'a> {
    pub fn new(episode: &'a Episode, options: &'a Options) -> Self {
        let reporter = episode.reporter();
        let landmarks = reporter.landmarks(episode.game().events());
        Self { episode, options, view: episode.game().view(), reporter, landmarks }
    }

    /// The ways in which the environment lets him move.
    pub fn directions(&self) -> Vec<Direction> {
        let is_allowed = |&way: &Direction| {
            self.options.actions.number_of(Action::of(Verb::Move, Args::toward(way))).is_some()
        };
        Direction::ALL.into_iter().filter(is_allowed).collect()
    }

    /// Whether both the rules and the environment have a verb.
    pub fn has(&self, kind: ActionKind) -> bool {
        let is_foreign = match kind {
            ActionKind::Do(verb) => self.view.offers(verb) == Err(Refusal::NoSuchCommand),
            ActionKind::Confirm | ActionKind::Choose => false,
        };
        self.options.actions.has(kind) && !is_foreign
    }
}
