//! A replay, played again as the steps of an episode.

use std::collections::VecDeque;

use yendor_engine::{Command, Game};
use yendor_record::{Digest, Replay};

use super::{Episode, Options, Sheets};
use crate::Error;
use crate::actions::{ACTIONS, Action, action_for, command_for};

/// One command of a replay, as an action.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "extension", derive(pyo3::IntoPyObject))]
pub struct ReplayedStep {
    /// The number of the action that is nearest to the command.
    pub action: u16,
    /// Its reward, with that of any commands after it that have no number.
    pub reward: f64,
    /// Whether it ended the game.
    pub terminated: bool,
    /// Whether the action alone leads to the very game that the next step begins from.
    pub exact: bool,
}

/// A replay that is known to reproduce, and how far it has been played.
pub struct Playback {
    options: Options,
    episode: Episode,
    commands: VecDeque<Command>,
}

fn is_same(a: &Game, b: &Game) -> bool {
    a.events() == b.events() && Digest::of(a) == Digest::of(b)
}

impl Playback {
    /// Checks the whole of a replay, and stands before its first step. The options must be those
    /// of its variant, with every command.
    pub fn new(options: Options, replay: &Replay) -> Result<Self, Error> {
        replay.verify(drop).map_err(Error::invalid)?;
        let episode = Episode::of_game(&options, replay.beginning().map_err(Error::invalid)?);
        let commands = replay.commands().map_err(Error::invalid)?.into();
        let mut playback = Self { options, episode, commands };
        playback.obey_unnumbered();
        Ok(playback)
    }

    /// The options.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// How many commands are left, and so the most steps that can be.
    pub fn commands_left(&self) -> usize {
        self.commands.len()
    }

    /// The episode so far.
    pub fn episode(&self) -> &Episode {
        &self.episode
    }

    /// Writes out the episode as it stands.
    pub fn observe(&mut self, mut sheets: Sheets<'_>) -> Result<(), Error> {
        let widths = sheets.check(&self.options, 1, 1)?;
        sheets.write(&widths, 0, &self.options, &mut self.episode);
        Ok(())
    }

    /// Takes the next step, if there is one, and writes out what it led to.
    pub fn step(&mut self, mut sheets: Sheets<'_>) -> Result<Option<ReplayedStep>, Error> {
        let Some(action) = self.next_action() else { return Ok(None) };
        let mut exact = self.take(action);
        let mut reward = self.episode.reward();
        let terminated = self.episode.is_terminated();
        // What he was told must not be lost to a nickname that he gave in reply.
        let message = Sheets { message: std::mem::take(&mut sheets.message), ..Sheets::default() };
        self.observe(message)?;
        if self.next_is_unnumbered() {
            let before = Digest::of(self.episode.game());
            reward += self.obey_unnumbered();
            exact &= before == Digest::of(self.episode.game());
        }
        self.observe(sheets)?;
        Ok(Some(ReplayedStep { action, reward, terminated, exact }))
    }

    /// The number of the next command, if there is one and it has one.
    fn next_action(&self) -> Option<u16> {
        if self.episode.is_terminated() {
            return None;
        }
        let action = match self.commands.front()? {
            Command::Confirm(_) if self.episode.can_confirm() => Action::CONFIRM,
            command => action_for(command, self.episode.game().view())?,
        };
        Some(self.options.actions.number_of(action)? as u16)
    }

    fn next_is_unnumbered(&self) -> bool {
        !self.commands.is_empty() && self.next_action().is_none()
    }

    /// Gives the next command, and tells whether the action with this number does just the same.
    fn take(&mut self, number: u16) -> bool {
        let command = self.commands.pop_front().expect("it has an action");
        let action = ACTIONS[self.options.actions.published(number.into())];
        if command == command_for(action, self.episode.game().view(), None) {
            self.episode.step(&self.options, number);
            return true;
        }
        // They may yet come to the same, as when a headlong run meets nothing on its way.
        let mut trial = self.episode.clone();
        trial.step(&self.options, number);
        self.episode.obey(&self.options, command);
        let is_exact = is_same(trial.game(), self.episode.game());
        if is_exact {
            // Only a step notes an action that the game has held back.
            self.episode = trial;
        }
        is_exact
    }

    /// Gives the commands up to the next that has a number, and sums their rewards.
    fn obey_unnumbered(&mut self) -> f64 {
        let mut reward = 0.0;
        while self.next_is_unnumbered()
            && let Some(command) = self.commands.pop_front()
        {
            self.episode.obey(&self.options, command);
            reward += self.episode.reward();
        }
        reward
    }
}
