//! Exploring: loot first, then the rest of the room, then the passages, and last the secrets.

use yendor_engine::rules::{Extra, Fixture, ItemClass, Terrain};
use yendor_engine::{CellSet, Command, Details, Event, ItemView, MonsterView, Pos, View};
use yendor_navigator::{Chart, Footing, Lookout, STEP, is_unknown, unseen_from};

use super::loot::Loot;
use super::secrets::Searcher;
use super::walker::Walker;
use crate::stop::{Find, Obstacle, Stop};

/// Loot is fetched ahead of a dark floor that is up to this much nearer.
const FLOOR_HANDICAP: u32 = 20 * STEP;
/// A dark room is finished ahead of a passage that is nearer by up to the difference, since coming
/// back would cost more.
const PASSAGE_HANDICAP: u32 = FLOOR_HANDICAP + 25 * STEP;

#[derive(Clone, Debug, Default)]
pub struct Explorer {
    loot: Loot,
    /// The cells worth going to, each after its handicap. It is kept only for its memory.
    goals: Vec<(u32, Pos)>,
    /// Present once the player has been told that only secrets remain.
    searcher: Option<Searcher>,
    /// Monsters and pitfalls that have been tried as a way on, and now count as walls.
    barred: Vec<Pos>,
    stairs_seen: bool,
    told_way_down: bool,
    told_pack_full: bool,
    /// The cells of guarded loot that the player has been told of.
    told_guarded: Vec<Pos>,
    /// The cells of artifacts that he has been led to.
    told_artifacts: Vec<Pos>,
}

impl Explorer {
    pub fn observe(&mut self, view: View<'_>, events: &[Event], lookout: &Lookout) {
        self.loot.observe(view, events, lookout);
    }

    /// The player will be told again that only secrets remain, before any are searched for.
    pub fn forget_search(&mut self) {
        self.searcher = None;
    }

    /// Whether a cell shows stairs that lead up or else down, and is not known to hold an item
    /// instead.
    pub fn seems_stairs(&self, view: View<'_>, at: Pos, up: bool) -> bool {
        match view.tile(at).fixture {
            Some(Fixture::Stairs) => !self.loot.is_surely_item(view, at),
            fixture => fixture == Some(if up { Fixture::StairsUp } else { Fixture::StairsDown }),
        }
    }

    /// The next command. The errand is `under_way` if it has given one already.
    pub fn step(
        &mut self,
        view: View<'_>,
        walker: &mut Walker,
        under_way: bool,
    ) -> Result<Command, Stop> {
        walker.navigator.survey(view);
        walker.navigator.chart.bar(&self.barred);
        self.loot.take_stock(view, &walker.navigator.chart);
        if !self.stairs_seen
            && let Some(stairs) =
                walker.navigator.chart.stairs(view).find(|&at| self.loot.trusts(view, at))
        {
            self.stairs_seen = true;
            if under_way {
                return Err(Stop::Found(Find::Stairs(stairs)));
            }
        }
        let decision = self.choose(view, walker);
        self.bar_dead_ends(view, &walker.navigator.chart, &decision);
        decision
    }

    fn choose(&mut self, view: View<'_>, walker: &mut Walker) -> Result<Command, Stop> {
        let here = view.hero_at();
        if self.loot.wanted().contains(&here) {
            if view.rules().hero.extras.contains(Extra::PickUp) {
                let is_loot = |item: ItemView| !matches!(item.details, Some(Details::Corpse(..)));
                let on_corpse = !view.pile().all(is_loot);
                let place = if on_corpse { view.pile().position(is_loot) } else { None };
                return Ok(place.map_or(Command::PickUp, |place| Command::PickUpOne(place as u16)));
            }
            // It can be taken only by stepping off and on again.
            if let Some(beside) = walker.navigator.nearest(here, |at| at != here) {
                return walker.step_towards(view, beside);
            }
        }
        if let Some(decision) = self.seek_artifact(view, walker) {
            return decision;
        }
        if let Some(goal) = self.best_goal(view, walker) {
            // Going back to an old obstacle is no news, and does not call for a new offer to search.
            if walker
                .navigator
                .paths
                .back_from(goal)
                .all(|at| walker.navigator.chart.footing(at) < Footing::Monster)
            {
                self.searcher = None;
            }
            return walker.step_towards(view, goal);
        }
        match self.loot.withheld() {
            Some(Stop::PackFull) if std::mem::replace(&mut self.told_pack_full, true) => {}
            Some(stop) => return Err(stop),
            None => self.told_pack_full = false,
        }
        if let Some(guard) = self.untold_guard(view, walker) {
            self.told_guarded.push(guard.at);
            return Err(Stop::Guarded(guard));
        }
        self.search(view, walker)
    }

    /// Leads the hero up to each artifact, once.
    fn seek_artifact(
        &mut self,
        view: View<'_>,
        walker: &mut Walker,
    ) -> Option<Result<Command, Stop>> {
        let is_news = |at: &Pos| {
            view.tile(*at).item == Some(ItemClass::Artifact) && !self.told_artifacts.contains(at)
        };
        let prize = walker.navigator.chart.landmarks().iter().copied().find(is_news)?;
        let is_beside = |at: Pos| at.steps_to(prize) <= 1;
        if is_beside(view.hero_at()) {
            self.told_artifacts.push(prize);
            return Some(Err(Stop::Found(Find::Artifact(prize))));
        }
        let beside = walker.navigator.nearest(view.hero_at(), is_beside)?;
        Some(walker.step_towards(view, beside))
    }

    fn untold_guard(&self, view: View<'_>, walker: &Walker) -> Option<MonsterView> {
        let untold =
            walker.navigator.chart.landmarks().iter().filter(|at| !self.told_guarded.contains(at));
        let loot = untold.filter(|&&at| view.tile(at).item.is_some() && !view.tile(at).dropped);
        loot.filter_map(|&at| walker.navigator.lookout.monster_at(at)).next()
    }

    fn search(&mut self, view: View<'_>, walker: &mut Walker) -> Result<Command, Stop> {
        let has_secrets = view.place().has_secrets();
        if has_secrets && let Some(searcher) = &mut self.searcher {
            let decision = searcher.step(view, walker);
            if decision != Err(Stop::SearchedInVain) {
                return decision;
            }
        }
        let is_stairs = |at| self.loot.trusts(view, at) && self.seems_stairs(view, at, false);
        let stairs_known = walker.navigator.nearest(view.hero_at(), is_stairs).is_some();
        let first_offer = self.searcher.replace(Searcher::default()).is_none();
        // A teleport can bring the stairs within reach without showing anything new.
        let news = !std::mem::replace(&mut self.told_way_down, stairs_known) && stairs_known;
        let has_searched = has_secrets && !first_offer && !news;
        // With no secret left to hope for, the only way on is past something that was given up.
        if !stairs_known && (has_searched || !has_secrets) {
            self.barred.clear();
        }
        Err(if has_searched { Stop::SearchedInVain } else { Stop::OnlySecrets { stairs_known } })
    }

    /// An obstacle that the player will not tackle, or a pitfall that has been tried, must not draw
    /// the hero back for ever.
    fn bar_dead_ends(&mut self, view: View<'_>, chart: &Chart, decision: &Result<Command, Stop>) {
        match *decision {
            Err(Stop::InTheWay(Obstacle::Monster(monster))) => self.barred.push(monster.at),
            Err(Stop::InTheWay(Obstacle::LockedDoor(at) | Obstacle::Boulder(at))) => {
                self.barred.push(at)
            }
            Ok(Command::Confirm(ref step)) => self.bar_dead_ends(view, chart, &Ok(*step.clone())),
            Ok(Command::Move(direction)) if !view.status().trapped => {
                let to = view.hero_at().step(direction);
                self.barred.extend((chart.footing(to) == Footing::Pitfall).then_some(to));
            }
            _ => {}
        }
    }

    /// The cell whose cost and handicap come to the least. The sum falls with every step towards
    /// it and changes otherwise only when something is learnt, so the hero never dithers.
    fn best_goal(&mut self, view: View<'_>, walker: &mut Walker) -> Option<Pos> {
        let fringe =
            walker.navigator.chart.fringe().filter_map(|at| Some((handicap(view, at)?, at)));
        self.goals.clear();
        self.goals.extend(self.loot.wanted().iter().map(|&at| (0, at)).chain(fringe));
        // The least handicap still to be reached is kept last.
        self.goals.sort_unstable_by(|a, b| b.cmp(a));
        let is_goal: CellSet = self.goals.iter().map(|&(_, at)| at).collect();

        let mut best: Option<(u32, Pos)> = None;
        for (cost, at) in walker.navigator.spread(view.hero_at()).skip(1) {
            let least = self.goals.last().map(|&(handicap, _)| cost + handicap);
            if least.is_none_or(|least| best.is_some_and(|(total, _)| total <= least)) {
                break;
            }
            if is_goal.contains(at)
                && let Some(place) = self.goals.iter().rposition(|goal| goal.1 == at)
            {
                let total = cost + self.goals.remove(place).0;
                best = best.filter(|best| best.0 <= total).or(Some((total, at)));
            }
        }
        best.map(|(_, at)| at)
    }
}

/// How much less a cell is worth than loot, if there is anything to be seen from it.
fn handicap(view: View<'_>, at: Pos) -> Option<u32> {
    let mut unseen = unseen_from(view, at).peekable();
    unseen.peek()?;
    if view.tile(at).terrain != Terrain::Floor {
        return Some(PASSAGE_HANDICAP);
    }
    // A blank cell among known ones is about to be left behind, and would need a trip of its own.
    let urgency =
        |blank: Pos| blank.neighbours().filter(|&at| !is_unknown(view, at)).count() as u32;
    let gain: u32 = unseen.map(urgency).sum();
    Some(FLOOR_HANDICAP + STEP.saturating_sub(gain))
}
