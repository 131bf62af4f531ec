//! Where to go, and the step that leads there.

use yendor_engine::rules::{Clock, Extra};
use yendor_engine::{Command, Direction, Pos, View};

use crate::chart::Chart;
use crate::lookout::Lookout;
use crate::paths::{Paths, STEP};
use crate::prospects::Prospects;

/// Where actions take time, a search takes as long as this many steps.
const SLOW_SEARCH: u32 = 5;

/// Finds the way about one level.
#[derive(Clone, Debug, Default)]
pub struct Navigator {
    /// The monsters that he has met here.
    pub lookout: Lookout,
    /// The ground, as last surveyed.
    pub chart: Chart,
    /// What the last search of paths found.
    pub paths: Paths,
    /// The cells of items that he has passed over, and that paths keep off.
    pub spurned: Vec<Pos>,
    prospects: Prospects,
}

impl Navigator {
    /// Reads the map afresh.
    pub fn survey(&mut self, view: View<'_>) {
        self.survey_rows(view, u32::MAX);
    }

    /// Reads again only the rows that may have changed, given with row 0 as the lowest bit.
    pub fn survey_rows(&mut self, view: View<'_>, rows: u32) {
        self.chart.survey_rows(view, &self.lookout, rows);
        self.chart.shun(view, &self.spurned);
    }

    /// Every cell in reach with its cost, cheapest first, beginning with `start`.
    pub fn spread(&mut self, start: Pos) -> impl Iterator<Item = (u32, Pos)> {
        self.paths.spread(&self.chart, start)
    }

    /// The same, as if no monster stood in the way.
    pub fn spread_past_monsters(&mut self, start: Pos) -> impl Iterator<Item = (u32, Pos)> {
        self.paths.spread_over(&self.chart, self.chart.bare_footings(), start)
    }

    /// The cells that cost less than `limit` to reach, cheapest first.
    pub fn within(&mut self, start: Pos, limit: u32) -> impl Iterator<Item = Pos> {
        self.spread(start).take_while(move |&(cost, _)| cost < limit).map(|(_, at)| at)
    }

    /// The cheapest cell in reach that `is_goal` accepts.
    pub fn nearest(&mut self, start: Pos, is_goal: impl Fn(Pos) -> bool) -> Option<Pos> {
        self.spread(start).map(|(_, at)| at).find(|&at| is_goal(at))
    }

    /// Where so many searches are likeliest to find a secret, for the time spent. The cells in
    /// `ruled_out` are known on other grounds to hide nothing.
    pub fn place_to_search(
        &mut self,
        view: View<'_>,
        searches: u32,
        ruled_out: impl IntoIterator<Item = Pos>,
    ) -> Option<Pos> {
        let Self { chart, paths, prospects, .. } = self;
        prospects.assess(view, chart);
        for at in ruled_out {
            prospects.discount(at);
        }
        let is_slow = view.rules().time.clock == Clock::Segments;
        let searching = searches * if is_slow { SLOW_SEARCH } else { 1 };
        let mut best = None;
        let mut best_rate = 0;
        for (cost, at) in paths.spread(chart, view.hero_at()) {
            // A walk also brings the hero nearer to the spots beyond, so only half of it counts.
            let turns = u64::from(searching + cost / STEP / 2);
            if prospects.ceiling() <= best_rate * turns {
                break;
            }
            let odds = prospects.around(at);
            if odds >= (best_rate + 1) * turns {
                best = Some(at);
                best_rate = odds / turns;
            }
        }
        best
    }
}

/// A step that way. With `leave_it`, whatever lies there stays there, if the rules allow.
pub fn step_onto(view: View<'_>, way: Direction, leave_it: bool) -> Command {
    if leave_it && view.rules().hero.extras.contains(Extra::StepOver) {
        Command::StepOver(way)
    } else {
        Command::Move(way)
    }
}
