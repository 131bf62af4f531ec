//! The safety net: it notices that he is going round in circles, and silences a tactic for a while.
//!
//! A circle is one tactic that repeats itself to no purpose, or two that undo each other. Of two,
//! the one with the earlier say is the more cautious, so it is the one silenced. If the circle goes
//! on, so is the next.

use yendor_engine::{CellSet, Command, Event, Grid, Pos, Who};

use super::Step;
use crate::intention::Intention;

/// A sound plan gives nothing like so many commands from one cell with nothing to show for them.
const COMMANDS_A_CELL: u8 = 60;
/// The longest sound wait, for the first faint, is shorter than this.
const LONGEST_WAIT: u32 = 2000;
/// A tactic is part of a circle if it gave one command in so many.
const SHARE: usize = 8;
/// The commands for which it is silenced: the first time on a level, and how many more each time.
const SILENCE: u32 = 50;

/// Tactics are known here by their place in the order.
#[derive(Clone, Debug, Default)]
pub struct Headway {
    /// The tactic that last had its way, with its command and what that was for.
    advice: Option<(usize, Command, Intention)>,
    trodden: CellSet,
    hp: i32,
    /// The most hit points that he has had since he was last wounded.
    best_hp: i32,
    experience: i32,
    /// The cell and the tactic of each command that should have had a result by now.
    efforts: Vec<(Pos, usize)>,
    /// How many of those were given from each cell.
    from_cell: Grid<u8>,
    /// The commands of every sort that each tactic has given since he last trod new ground, or
    /// healed by its advice.
    given: Vec<u32>,
    /// The commands that he has given on this level.
    clock: u32,
    circles: u32,
    /// The silenced tactics, and when their silence ends.
    silenced: Vec<usize>,
    silent_until: u32,
}

impl Headway {
    pub fn is_silenced(&self, tactic: usize) -> bool {
        self.silenced.contains(&tactic)
    }

    pub fn advise(&mut self, tactic: usize, command: Command, intention: Intention) {
        self.advice = Some((tactic, command, intention));
    }

    pub fn observe(&mut self, step: &Step<'_>) {
        self.clock += 1;
        if self.clock >= self.silent_until {
            self.silenced.clear();
        }
        let status = step.view.status();
        let is_new_ground = self.trodden.insert(step.view.hero_at());
        let has_learnt =
            std::mem::replace(&mut self.experience, status.experience) < status.experience;
        let has_healed = self.watch_health(step);
        let is_hit = |it: &Event| matches!(it, Event::Blow { attacker: Who::Hero, hit: true, .. });
        if is_new_ground {
            self.given.clear();
        }
        // A fight or a run to heal may be long. But wanderers also come to a hero who is stuck.
        if is_new_ground || has_learnt || has_healed || step.has(is_hit) {
            self.clear_cells();
        }
        // What a player does in its place is no fault of the tactic's.
        if let Some((tactic, command, intention)) = self.advice.take()
            && command == *step.command
            && !has_own_end(intention)
        {
            self.count(tactic, step.before.at, is_patient(&command, intention));
            if has_healed && let Some(given) = self.given.get_mut(tactic) {
                *given = 0;
            }
        }
    }

    /// Tells whether he has healed. To make good a steady drain of a point at a time is not that.
    fn watch_health(&mut self, step: &Step<'_>) -> bool {
        let hp = step.view.status().hp;
        let has_healed = hp > self.best_hp;
        if has_healed || hp < self.hp - 1 || step.has(|it| matches!(it, Event::Blow { .. })) {
            self.best_hp = hp;
        }
        self.hp = hp;
        has_healed
    }

    fn count(&mut self, tactic: usize, from: Pos, is_patient: bool) {
        if self.given.len() <= tactic {
            self.given.resize(tactic + 1, 0);
        }
        self.given[tactic] += 1;
        if !is_patient {
            self.from_cell[from] += 1;
            self.efforts.push((from, tactic));
        }
        if self.from_cell[from] > COMMANDS_A_CELL {
            let share = |tactic| self.efforts.iter().filter(|it| it.1 == tactic).count() * SHARE;
            let first = (0..tactic).find(|&tactic| share(tactic) >= self.efforts.len());
            self.silence(first.unwrap_or(tactic), SILENCE * (self.circles + 1));
        } else if self.given[tactic] > LONGEST_WAIT {
            // The others get as long as it has had.
            self.silence(tactic, LONGEST_WAIT);
        }
    }

    fn silence(&mut self, tactic: usize, commands: u32) {
        self.silenced.push(tactic);
        self.circles += 1;
        self.silent_until = self.silent_until.max(self.clock + commands);
        self.given.clear();
        self.clear_cells();
    }

    fn clear_cells(&mut self) {
        for (at, _) in self.efforts.drain(..) {
            self.from_cell[at] = 0;
        }
    }
}

/// Whether it may soundly be long with no result. A monster soon comes, and a hit point does too.
fn is_patient(command: &Command, intention: Intention) -> bool {
    match intention {
        Intention::AwaitingAttacker | Intention::AwaitingShot => false,
        Intention::Resting | Intention::RestingOnWard | Intention::RestingBeforeFight => false,
        _ => matches!(command, Command::Rest | Command::Search),
    }
}

/// A patrol ends by the clock, and a search for the way on is what is left when all else has failed.
fn has_own_end(intention: Intention) -> bool {
    matches!(intention, Intention::Patrolling | Intention::SearchingForSecrets)
}
