//! Getting about. A route is kept for as long as nothing new is seen, which spares most searches.

use yendor_engine::rules::{Condition, Fixture, Terrain, Tool, TrapKind};
use yendor_engine::{CellSet, Command, Event, Pos, Rect, Refusal, View};
use yendor_navigator::{Footing, Navigator, step_onto};

use super::stairs::levels_last;
use super::walls::Walls;
use super::{Course, Step};

/// So many monsters in sight make a treasure room.
const CROWD: usize = 5;

/// What a route is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoutePurpose {
    Explore,
    Patrol,
    Forage,
    Aim,
    Post,
    Hunt,
    Stairs,
    Search,
    Quest,
    Gold,
    Oracle,
    Doors,
    Test,
    Trade,
    Elbowroom,
    Maze,
    Sweep,
}

#[derive(Clone, Debug, Default)]
pub struct Routes {
    pub navigator: Navigator,
    pub walls: Walls,
    course: Course,
    /// Whether the chart is up to date.
    surveyed: bool,
    /// The rows of the map that have changed since it was read, one to a bit.
    changed_rows: u32,
    /// Whether it lacks no more than some plain corridor.
    stale: bool,
    /// The cells still to be stepped on, the last first.
    route: Vec<Pos>,
    errand: Option<RoutePurpose>,
    /// The errands that have had nowhere to go since anything new was seen.
    futile: Vec<RoutePurpose>,
    /// The cells that he has stood on.
    trodden: CellSet,
    /// The piles that he has looked through and left, where he picks things up by hand.
    pub sifted: CellSet,
    stairs: Option<Pos>,
    /// Stairs to a level that he has cleared.
    pub way_back: Option<Pos>,
    /// Boulders that he can neither push nor pass.
    immovable: Vec<Pos>,
    /// Whether his pick-axe has been refused here.
    pub is_floor_hard: bool,
    /// A room full of monsters, and its surroundings.
    pub zoo: Option<CellSet>,
    /// Where to search, and how many more times.
    pub search_spot: Option<(Pos, u32)>,
}

impl Routes {
    pub fn forget(&mut self) {
        self.navigator = Navigator::default();
        self.trodden = CellSet::default();
        self.sifted = CellSet::default();
        self.immovable.clear();
        self.stairs = None;
        self.search_spot = None;
        self.is_floor_hard = false;
        self.zoo = None;
        self.walls = Walls::default();
        self.changed_rows = u32::MAX;
        self.doubt();
    }

    pub fn course(&self) -> Course {
        self.course
    }

    pub fn steer(&mut self, course: Course) {
        if std::mem::replace(&mut self.course, course) != course {
            self.doubt();
        }
    }

    /// The cells of the cheapest path to one, if there is any.
    pub fn path_to(&mut self, view: View<'_>, goal: Pos) -> Vec<Pos> {
        self.survey(view);
        let goal = self.navigator.nearest(view.hero_at(), |at| at == goal);
        goal.into_iter().flat_map(|goal| self.navigator.paths.back_from(goal)).collect()
    }

    fn doubt(&mut self) {
        self.surveyed = false;
        self.route.clear();
        self.futile.clear();
    }

    pub fn observe(&mut self, step: &Step<'_>) {
        let view = step.view;
        let here = step.view.hero_at();
        let tile = view.tile(here);
        // Being afloat changes what every trap is worth.
        let is_altered =
            |it: &Event| matches!(it, Event::Began(_) | Event::WoreOff(_) | Event::Disturbed);
        self.changed_rows |= if step.has(is_altered) {
            u32::MAX
        } else {
            view.changed_cells().fold(0, |rows, at| rows | 1 << at.y())
        };
        let eye_opener = self.trodden.insert(here)
            && (!tile.lit || tile.terrain != Terrain::Floor || view.place().has_line_of_sight());
        if eye_opener {
            self.walls.look_around(view);
        }
        let company = || {
            view.monsters().filter(|monster| !monster.is_friendly() && view.in_sight(monster.at))
        };
        let is_quiet = step.events.is_empty() && company().next().is_none();
        let onward = (eye_opener && is_quiet && self.errand == Some(RoutePurpose::Explore))
            .then(|| self.only_way_on(view));
        if let Some(next) = onward.flatten() {
            self.route.clear();
            self.route.extend([next, here]);
            self.stale = true;
        } else if eye_opener || !is_quiet || view.in_puzzle() {
            self.doubt();
        }
        self.navigator.lookout.update(view);
        if !is_quiet && self.zoo.is_none() && company().count() >= CROWD {
            self.zoo =
                Some(company().flat_map(|monster| Rect::around(monster.at, 2).cells()).collect());
        }
        if here != step.before.at && self.route.pop_if(|next| *next == here).is_none() {
            self.route.clear();
        }
        if let Command::Move(way) = *step.command
            && step.has(|it| *it == Event::Refused(Refusal::Immovable))
        {
            self.immovable.push(here.step(way));
        }
        self.is_floor_hard |= matches!(step.command, Command::Apply { direction: None, .. })
            && step.has(|it| matches!(it, Event::Refused(_)));
        let spurned = |it: &Event| {
            matches!(
                it,
                Event::PackFull(_) | Event::SteppedOn(_) | Event::Refused(Refusal::TooHeavy)
            )
        };
        if step.has(spurned) && view.character().is_none_or(|hero| hero.picks_up) {
            self.navigator.spurned.push(here);
        }
    }

    /// The next cell of a corridor that offers no choice.
    fn only_way_on(&self, view: View<'_>) -> Option<Pos> {
        let here = view.hero_at();
        let mut ways = here
            .sides()
            .into_iter()
            .filter(|&at| view.tile(at).terrain.is_passable() && !self.trodden.contains(at));
        let is_plain = |at: Pos| {
            view.tile(at).terrain == Terrain::Corridor
                && view.tile(at).item.is_none()
                && view.tile(at).fixture.is_none()
        };
        ways.next().filter(|&next| {
            ways.next().is_none() && is_plain(here) && is_plain(next) && !view.tile(next).visited
        })
    }

    fn survey(&mut self, view: View<'_>) {
        if self.surveyed && !self.stale {
            return;
        }
        self.surveyed = true;
        self.stale = false;
        self.navigator.survey_rows(view, std::mem::take(&mut self.changed_rows));
        let hallucinating = view.status().conditions.contains(Condition::Hallucinating);
        let mut landmarks = self.navigator.chart.landmarks().iter().copied();
        self.stairs.take_if(|&mut at| !self.course.leads_on(view, at));
        let is_trusted = |at| !hallucinating || self.trodden.contains(at);
        self.stairs = self
            .stairs
            .or(landmarks.clone().find(|&at| self.course.leads_on(view, at) && is_trusted(at)));
        self.way_back = landmarks.find(|&at| self.course.leads_back(view, at));
        self.navigator.chart.bar(&self.immovable);
        // Where levels last, one who falls as he climbs must come back to the same hole.
        if levels_last(view) && self.course.onward(view) == Command::Ascend {
            let drops = |it| matches!(it, Fixture::Trap(TrapKind::Hole | TrapKind::Trapdoor));
            let holes: Vec<_> = view.fixtures().filter(|it| drops(it.1)).map(|it| it.0).collect();
            self.navigator.chart.bar(&holes);
        }
    }

    pub fn stairs(&mut self, view: View<'_>) -> Option<Pos> {
        if !self.surveyed {
            self.survey(view);
        }
        self.stairs
    }

    pub fn is_in_zoo(&self, at: Pos) -> bool {
        self.zoo.as_ref().is_some_and(|zoo| zoo.contains(at))
    }

    /// Whether a cell may hold something to take.
    pub fn is_loot(&self, view: View<'_>, at: Pos) -> bool {
        let tile = view.tile(at);
        let may_be_item = tile.item.is_some()
            || tile.fixture == Some(Fixture::Stairs)
                && Some(at) != self.stairs
                && !self.trodden.contains(at);
        may_be_item
            && !tile.dropped
            && !self.sifted.contains(at)
            && !self.navigator.spurned.contains(&at)
            && self.navigator.chart.footing(at) < Footing::Dropped
    }

    /// Whether a cell holds a corpse that he has not passed over.
    pub fn is_carrion(&self, view: View<'_>, at: Pos) -> bool {
        view.tile(at).corpse && !self.navigator.spurned.contains(&at)
    }

    /// A step on the errand. `pick` searches the paths for its goal, unless the old route stands.
    pub fn go(
        &mut self,
        view: View<'_>,
        errand: RoutePurpose,
        pick: impl FnOnce(&mut Self) -> Option<Pos>,
    ) -> Option<Command> {
        if self.futile.contains(&errand) {
            return None;
        }
        if self.errand != Some(errand) || self.route.is_empty() {
            self.survey(view);
            let Some(goal) = pick(self) else {
                self.futile.push(errand);
                return None;
            };
            self.errand = Some(errand);
            self.route.clear();
            self.route.extend(self.navigator.paths.back_from(goal));
        }
        self.step_onto(view, *self.route.last()?)
    }

    pub fn go_to(&mut self, view: View<'_>, errand: RoutePurpose, goal: Pos) -> Option<Command> {
        self.go(view, errand, |routes| routes.navigator.nearest(view.hero_at(), |at| at == goal))
    }

    pub fn step_onto(&self, view: View<'_>, next: Pos) -> Option<Command> {
        let way = view.hero_at().line_to(next)?;
        let leave_it =
            view.tile(next).dropped && !view.tile(next).corpse && view.monster_at(next).is_none();
        Some(if view.tile(next).terrain == Terrain::LockedDoor {
            let unlock = |item| Command::Apply { item, direction: Some(way) };
            best_opener(view).map_or(Command::Kick(way), unlock)
        } else {
            step_onto(view, way, leave_it)
        })
    }
}

/// The letter of the tool that opens a lock soonest. Any is quieter than a kick.
fn best_opener(view: View<'_>) -> Option<char> {
    let openers = view.pack().filter_map(|item| match view.rules().kind(item.kind?).tool? {
        Tool::Opener { base, per_agility, .. } => Some((base, per_agility, item.letter?)),
        _ => None,
    });
    openers.max().map(|(_, _, letter)| letter)
}
