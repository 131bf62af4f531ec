//! The side trips of a branching dungeon: where each starts, and which are still to be made.

use enumset::{EnumSet, EnumSetType};
use yendor_engine::rules::{Branch, Condition, Fixture, Place, Site, Trait};
use yendor_engine::{Pos, View};

use super::Step;

/// A trip off the straight way down a branching dungeon.
#[derive(Debug, EnumSetType)]
pub enum Outing {
    /// Down the Mines, for as long as they are easy, and back.
    Mines,
    /// Up Sokoban for its prize, and back.
    Sokoban,
    /// To have the Oracle identify the pack.
    Oracle,
}

#[derive(Clone, Debug, Default)]
pub struct Itinerary {
    /// Those that he has made, has given up, or has been told to leave out.
    pub over: EnumSet<Outing>,
    /// The level of the main dungeon from which the Mines fork.
    pub fork: Option<u8>,
    /// Whether he has set out for the Mines, rather than strayed into them.
    pub is_mining: bool,
    pub oracle_floor: Option<u8>,
    /// The Oracle's cell, once he has seen her.
    pub oracle_seat: Option<Pos>,
    /// Whether he has been to the top of Sokoban, so that only its prize is left.
    pub has_solved_all: bool,
    /// The commands that he has spent in searching for the way on this outing.
    pub searches: u32,
}

/// Whether a level is the last of its branch, whose last landmark it then is.
pub fn is_end_of_branch(view: View<'_>, site: Site, place: Place) -> bool {
    let landmarks = view.rules().geography().map_or(&[][..], |it| it.landmarks);
    let last = landmarks.iter().rfind(|it| it.branch == site.branch);
    last.is_some_and(|it| it.place == place && i32::from(site.floor) >= it.floor.min())
}

impl Itinerary {
    pub fn are_mines_due(&self) -> bool {
        self.fork.is_some() && !self.over.contains(Outing::Mines)
    }

    /// Its prize waits until he is back from the Mines.
    pub fn is_sokoban_due(&self) -> bool {
        !(self.over.contains(Outing::Sokoban) || self.has_solved_all && self.are_mines_due())
    }

    /// Reads up on a game that he has taken over.
    pub fn recall(&mut self, view: View<'_>) {
        let here = view.site().map(|site| site.branch);
        self.is_mining = here == Some(Branch::Mines);
        for level in view.known_levels() {
            let Site { branch, floor } = level.site;
            if level.junction == Some(Branch::Mines) {
                self.fork = Some(floor);
            }
            if level.place == Place::Oracle {
                self.oracle_floor = Some(floor);
            }
            let is_last = is_end_of_branch(view, level.site, level.place);
            if !is_last || level.unsolved || Some(branch) == here {
                continue;
            }
            match branch {
                Branch::Mines => self.over |= Outing::Mines,
                Branch::Sokoban => self.over |= Outing::Sokoban,
                Branch::Main => {}
            }
        }
    }

    pub fn observe(&mut self, step: &Step<'_>) {
        let view = step.view;
        let Some(site) = view.site() else { return };
        let ways_down = || view.fixtures().filter(|it| it.1 == Fixture::StairsDown).count();
        if self.fork.is_none() && (site.branch == Branch::Mines || ways_down() > 1) {
            let below = if site.branch == Branch::Mines { site.floor } else { 0 };
            self.fork = u8::try_from(view.depth() - i32::from(below)).ok();
        }
        if view.place() == Place::Oracle {
            self.oracle_floor = Some(site.floor);
            self.look_for_oracle(view);
        }
    }

    fn look_for_oracle(&mut self, view: View<'_>) {
        if !view.status().conditions.is_disjoint(Condition::Blind | Condition::Hallucinating) {
            return;
        }
        let traits = |species| view.rules().species(species).traits;
        match view.monsters().find(|it| traits(it.species).contains(Trait::Prophesies)) {
            Some(her) if her.is_friendly() => self.oracle_seat = Some(her.at),
            None if self.oracle_seat.is_none_or(|seat| !seat.touches(view.hero_at())) => {}
            // She has been angered, or is gone.
            _ => self.over |= Outing::Oracle,
        }
    }
}
