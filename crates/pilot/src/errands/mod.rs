//! The driver: it is given an errand, and answers with one command after another.

mod alarm;
mod explore;
mod fight;
mod headway;
mod loot;
mod secrets;
mod walker;

use yendor_engine::rules::{Condition, ItemClass, MagicSchool, Terrain};
use yendor_engine::{Command, CreatureId, Details, Event, Hunger, MonsterView, Pos, View};
use yendor_navigator::is_best_left_alone;

use self::alarm::BeforeStep;
use self::explore::Explorer;
use self::fight::Fighter;
pub use self::fight::is_in_danger;
use self::headway::Headway;
use self::walker::{REELING, Walker};
use crate::stop::{Obstacle, Stop};

/// Something for the pilot to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    /// Pick up the loot and walk to what is unseen. After [`Stop::OnlySecrets`], search.
    Explore,
    /// Walk to a cell.
    Travel(Pos),
    /// Walk until beside a cell.
    Approach(Pos),
    /// Walk as near to a cell as he safely can, and end with [`Stop::NoWay`] if that is short of it.
    Toward(Pos),
    /// Walk to the nearest known stairs that lead down, without taking them.
    Stairs,
    /// The same, to stairs that lead up.
    StairsUp,
    /// Rest until healed and full of magic, and until confusion and levitation have passed.
    Rest,
    /// Make one move of a fight with the nearest foe, and end without a stop.
    Fight {
        /// He is warned at so many hit points or fewer, and when one attack could kill him. At 0
        /// he never is.
        low_hp: i32,
    },
}

/// Runs errands. Keep one for each game: it remembers what it has warned of on this level.
///
/// It need not be saved. A new one in the middle of a game only repeats some warnings.
#[derive(Clone, Debug, Default)]
pub struct Pilot {
    errand: Option<Errand>,
    /// How things stood when this errand's last command was given.
    before: Option<BeforeStep>,
    /// What the last step gave as a reason to stop.
    alarm: Option<Stop>,
    headway: Headway,
    /// The locked door or the boulder that an errand ended at, for as long as it is in the way.
    obstacle: Option<(Errand, Obstacle)>,
    /// The level that the walker and the explorer know, by [`View::levels_entered`].
    level: u64,
    walker: Walker,
    explorer: Explorer,
    fighter: Fighter,
}

impl Pilot {
    /// A pilot with no errand.
    pub fn new() -> Self {
        Self::default()
    }

    /// Begins an errand, in place of any other.
    pub fn start(&mut self, errand: Errand) {
        self.cancel();
        self.errand = Some(errand);
        self.headway = Headway::default();
    }

    /// Begins [`Errand::Fight`] with one monster, even if it is asleep, fleeing or not the nearest.
    pub fn start_fight_with(&mut self, foe: CreatureId, low_hp: i32, view: View<'_>) {
        self.catch_up(view);
        self.start(Errand::Fight { low_hp });
        self.fighter.quarry = Some(foe);
    }

    /// Drops the errand, as when the player presses a key.
    pub fn cancel(&mut self) {
        self.errand = None;
        self.before = None;
        self.alarm = None;
        self.fighter.quarry = None;
    }

    /// The errand that is under way.
    pub fn errand(&self) -> Option<Errand> {
        self.errand
    }

    /// The errand's next command, or else why it is over. Every errand comes to an end: one that
    /// gets nowhere ends as [`Stop::Stuck`].
    pub fn next_command(&mut self, view: View<'_>) -> Result<Command, Stop> {
        let decision = match self.decide(view) {
            Ok(command) if !self.headway.allows(view, &command) => Err(Stop::Stuck),
            decision => decision,
        };
        let is_fight = matches!(self.errand, Some(Errand::Fight { .. }));
        match decision {
            Err(Stop::InTheWay(Obstacle::Monster(it))) => self.fighter.in_the_way = Some(it.id),
            Err(Stop::InTheWay(it @ (Obstacle::LockedDoor(_) | Obstacle::Boulder(_)))) => {
                self.obstacle = self.errand.map(|errand| (errand, it));
            }
            Ok(_) if !is_fight => self.fighter.in_the_way = None,
            _ => {}
        }
        if decision.is_ok() && !is_fight {
            self.before = Some(BeforeStep::of(view));
        } else {
            self.cancel();
        }
        decision
    }

    /// How an errand would begin, if it were started now. Exploring is not foreseen to search: once
    /// nothing else is left, the answer is [`Stop::OnlySecrets`].
    pub fn foresee(&self, errand: Errand, view: View<'_>) -> Result<Command, Stop> {
        let mut trial = self.clone();
        trial.explorer.forget_search();
        trial.first_step(errand, view)
    }

    fn first_step(mut self, errand: Errand, view: View<'_>) -> Result<Command, Stop> {
        self.start(errand);
        self.next_command(view)
    }

    /// The foe that a fight would be with, unless that is a sleeper who can be left to sleep.
    pub fn pressing_foe(&self, view: View<'_>) -> Option<MonsterView> {
        let mut trial = self.clone();
        trial.catch_up(view);
        trial.fighter.pressing_foe(view, &trial.walker)
    }

    /// Whether something attacked him in the last step, and is still there.
    pub fn is_under_attack(&self) -> bool {
        self.fighter.is_under_attack
    }

    /// The locked door or the boulder beside him that the last errand ended at. A door is forgotten
    /// once it gives way or he leaves it, and a boulder unless a push moves it along his way.
    pub fn obstacle(&self) -> Option<Obstacle> {
        self.obstacle.map(|(_, obstacle)| obstacle)
    }

    /// Takes in what a step brought. Call it after every step of the game, the player's own too.
    pub fn observe(&mut self, view: View<'_>, events: &[Event]) {
        if self.level == view.levels_entered() {
            self.explorer.observe(view, events, &self.walker.navigator.lookout);
            self.walker.observe(view, events);
        }
        self.catch_up(view);
        self.fighter.observe(events);
        if let Some((errand, obstacle)) = self.obstacle {
            self.obstacle = self.still_in_the_way(errand, obstacle, view).map(|it| (errand, it));
        }
        if let Some(before) = self.before {
            let exploring = self.errand == Some(Errand::Explore);
            let find =
                || if exploring { alarm::new_kind_of_item(before, view, events) } else { None };
            self.alarm =
                self.alarm.or_else(|| alarm::raised_by(before, view, events)).or_else(find);
        }
    }

    fn still_in_the_way(
        &self,
        errand: Errand,
        obstacle: Obstacle,
        view: View<'_>,
    ) -> Option<Obstacle> {
        let here = view.hero_at();
        match obstacle {
            Obstacle::LockedDoor(at) if at.touches(here) => {
                (view.tile(at).terrain == Terrain::LockedDoor).then_some(obstacle)
            }
            Obstacle::Boulder(at) if at == here => match self.clone().first_step(errand, view) {
                Err(Stop::InTheWay(pushed @ Obstacle::Boulder(_))) => Some(pushed),
                _ => None,
            },
            _ => None,
        }
    }

    fn catch_up(&mut self, view: View<'_>) {
        if self.level != view.levels_entered() {
            self.level = view.levels_entered();
            (self.walker, self.explorer, self.fighter) = Default::default();
        }
        self.walker.navigator.lookout.update(view);
    }

    fn decide(&mut self, view: View<'_>) -> Result<Command, Stop> {
        if view.question().is_some() || view.ending().is_some() {
            return Err(Stop::Idle);
        }
        let errand = self.errand.ok_or(Stop::Idle)?;
        self.catch_up(view);
        if let Some(stop) = self.alarm.or_else(|| hindrance(errand, view)) {
            return Err(stop);
        }
        if let Some(stop) = self.fulfilment(errand, view).or_else(|| self.company(errand, view)) {
            return Err(stop);
        }
        match errand {
            Errand::Explore => self.explorer.step(view, &mut self.walker, self.before.is_some()),
            Errand::Travel(goal) => self.walker.travel(view, |at| at == goal),
            Errand::Approach(goal) => self.walker.travel(view, |at| at.steps_to(goal) == 1),
            Errand::Toward(goal) => self.walker.draw_near(view, goal),
            Errand::Stairs | Errand::StairsUp => {
                let is_stairs =
                    |at| self.explorer.seems_stairs(view, at, errand == Errand::StairsUp);
                let decision = self.walker.travel(view, is_stairs);
                if self.walker.navigator.chart.landmarks().iter().any(|&at| is_stairs(at)) {
                    decision
                } else {
                    Err(Stop::NoStairs)
                }
            }
            Errand::Rest => Ok(Command::Rest),
            Errand::Fight { low_hp } => self.fighter.step(view, &mut self.walker, low_hp),
        }
    }

    /// Whether there is nothing left to do.
    fn fulfilment(&self, errand: Errand, view: View<'_>) -> Option<Stop> {
        match errand {
            Errand::Explore | Errand::Fight { .. } => None,
            Errand::Travel(goal) | Errand::Toward(goal) => {
                (view.hero_at() == goal).then_some(Stop::Arrived)
            }
            Errand::Approach(goal) => (view.hero_at().steps_to(goal) == 1).then_some(Stop::Arrived),
            Errand::Stairs | Errand::StairsUp => {
                let up = errand == Errand::StairsUp;
                self.explorer.seems_stairs(view, view.hero_at(), up).then_some(Stop::Arrived)
            }
            Errand::Rest => {
                let status = view.status();
                let steady = status.conditions.is_disjoint(REELING | Condition::Levitating);
                let schools = MagicSchool::ALL.map(|school| view.repertoire(school));
                let steady =
                    steady && schools.iter().flatten().all(|school| school.points >= school.pool);
                (status.hp >= status.max_hp && steady).then_some(Stop::Rested)
            }
        }
    }

    /// Whether the monsters in view are a reason to stop.
    fn company(&mut self, errand: Errand, view: View<'_>) -> Option<Stop> {
        let news = self.walker.navigator.lookout.announce(view).map(|monster| {
            if is_best_left_alone(view, monster) {
                Stop::Sleeper(monster)
            } else {
                Stop::Sighted(monster)
            }
        });
        let threat = self.walker.navigator.lookout.threat(view).map(Stop::Threat);
        match errand {
            Errand::Rest if self.before.is_none() => threat,
            // The player chose to go with these in view, perhaps to get away from them.
            _ if errand != Errand::Explore && self.before.is_none() => None,
            _ => threat.or(news),
        }
    }
}

/// Whether the hero's own state rules the errand out.
fn hindrance(errand: Errand, view: View<'_>) -> Option<Stop> {
    let status = view.status();
    match errand {
        Errand::Fight { .. } => None,
        _ if status.helpless => Some(Stop::Helpless),
        _ if status.gripped => Some(Stop::Gripped),
        Errand::Explore | Errand::Rest if status.hunger >= Hunger::Weak && has_food(view) => {
            Some(Stop::MustEat)
        }
        Errand::Rest => None,
        _ if !status.conditions.is_disjoint(REELING) => Some(Stop::Confused),
        Errand::Explore if status.conditions.contains(Condition::Blind) => Some(Stop::Blind),
        _ => None,
    }
}

/// Whether he carries anything to eat that is not a corpse.
pub fn has_food(view: View<'_>) -> bool {
    view.pack()
        .any(|it| it.class == ItemClass::Food && !matches!(it.details, Some(Details::Corpse(..))))
}
