//! Turns a path into its first step, and asks before crossing anything that costs.

use enumset::{EnumSet, enum_set};
use yendor_engine::rules::{Condition, Extra, Fixture, ItemClass, Place, Terrain};
use yendor_engine::{Command, Event, Pos, View};
use yendor_navigator::{Footing, Navigator, step_onto};

use crate::stop::{Obstacle, Stop};

/// The conditions in which steps go astray.
pub const REELING: EnumSet<Condition> = enum_set!(Condition::Confused | Condition::Dancing);

#[derive(Clone, Debug, Default)]
pub struct Walker {
    pub navigator: Navigator,
    /// The cell that the player has been warned of, and that may now be crossed once.
    warned_of: Option<Pos>,
}

impl Walker {
    pub fn observe(&mut self, view: View<'_>, events: &[Event]) {
        for event in events {
            match event {
                Event::SteppedOn(_)
                    if view.place() == Place::Post || view.tile(view.hero_at()).corpse => {}
                Event::SteppedOn(_) => self.navigator.spurned.push(view.hero_at()),
                Event::PickedUp(_) => self.navigator.spurned.retain(|&at| at != view.hero_at()),
                _ => {}
            }
        }
    }

    /// A step towards the nearest goal, by a fresh survey.
    pub fn travel(
        &mut self,
        view: View<'_>,
        is_goal: impl Fn(Pos) -> bool,
    ) -> Result<Command, Stop> {
        self.navigator.survey(view);
        let goal = self.navigator.nearest(view.hero_at(), is_goal).ok_or(Stop::NoWay)?;
        self.step_towards(view, goal)
    }

    /// A step towards the safe cell that is nearest to a goal. Of two, it is the sooner reached.
    pub fn draw_near(&mut self, view: View<'_>, goal: Pos) -> Result<Command, Stop> {
        self.navigator.survey(view);
        let here = view.hero_at();
        let Navigator { chart, paths, .. } = &mut self.navigator;
        let cells = paths.spread(chart, here).map(|(_, at)| at);
        // They come cheapest first, so all that follow a trap or a monster are dearer still.
        let safe = cells.take_while(|&at| at == here || chart.footing(at) < Footing::Trap);
        match safe.min_by_key(|at| at.squared_distance(goal)) {
            Some(nearest) if nearest != here => self.step_towards(view, nearest),
            _ => Err(Stop::NoWay),
        }
    }

    /// A step towards a cell that the last search of paths reached.
    pub fn step_towards(&mut self, view: View<'_>, goal: Pos) -> Result<Command, Stop> {
        let mut next = goal;
        let mut hazard = None;
        for at in self.navigator.paths.back_from(goal) {
            next = at;
            hazard = self.hazard(view, at).map(|obstacle| (at, obstacle)).or(hazard);
        }
        if let Some((at, obstacle)) = hazard
            && self.warned_of.replace(at) != Some(at)
        {
            return Err(Stop::InTheWay(obstacle));
        }
        if let Some(monster) = self.navigator.lookout.monster_at(next) {
            return Err(Stop::InTheWay(Obstacle::Monster(monster)));
        }
        match view.tile(next) {
            tile if tile.boulder => return Err(Stop::InTheWay(Obstacle::Boulder(next))),
            tile if tile.terrain == Terrain::LockedDoor => {
                return Err(Stop::InTheWay(Obstacle::LockedDoor(next)));
            }
            _ => {}
        }
        if !view.status().trapped {
            self.warned_of.take_if(|at| *at == next);
        }
        let direction = view.hero_at().line_to(next).ok_or(Stop::Arrived)?;
        let leave_it = self.navigator.chart.footing(next) == Footing::Dropped;
        let step = step_onto(view, direction, leave_it);
        // The player has been warned of it already.
        let into_gap = view.tile(next).fixture.is_some_and(Fixture::is_gap);
        Ok(if into_gap { Command::Confirm(Box::new(step)) } else { step })
    }

    /// What the player should be asked about before stepping on a cell.
    fn hazard(&self, view: View<'_>, at: Pos) -> Option<Obstacle> {
        if self.navigator.chart.footing(at) < Footing::Dropped {
            return None;
        }
        let tile = view.tile(at);
        match (tile.fixture, tile.item) {
            (Some(Fixture::Trap(kind)), _) => Some(Obstacle::Trap(at, kind)),
            (_, Some(ItemClass::Artifact))
                if view.character().is_some_and(|hero| hero.picks_up) =>
            {
                Some(Obstacle::Artifact(at))
            }
            (_, Some(class))
                if tile.dropped && !can_step_over(view) && may_crumble(view, class) =>
            {
                Some(Obstacle::Dropped(at, class))
            }
            _ => None,
        }
    }
}

fn can_step_over(view: View<'_>) -> bool {
    view.rules().hero.extras.contains(Extra::StepOver)
}

fn may_crumble(view: View<'_>, class: ItemClass) -> bool {
    view.rules().items.kinds(class).iter().any(|kind| kind.wards)
}
