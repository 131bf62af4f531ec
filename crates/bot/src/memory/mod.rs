//! What a careful player keeps in his head.

mod foe;
mod foes;
mod headway;
mod itinerary;
mod pack;
mod pets;
mod pushes;
pub mod quest;
mod reach;
mod roles;
mod routes;
mod stairs;
mod step;
mod stomach;
mod tempo;
mod threats;
mod unseen;
mod walls;

use yendor_engine::rules::Condition;
use yendor_engine::{Command, CreatureId, Direction, Event, Pos, Refusal, Risk, View, Who};

pub use foe::Foe;
pub use foes::Foes;
pub use headway::Headway;
pub use itinerary::{Itinerary, Outing, is_end_of_branch};
pub use pack::{Pack, PackItem, mean};
pub use pets::{CurseTest, Pets, is_friend, pets};
use pushes::Pushes;
pub use quest::Quest;
pub use reach::{aim_of, can_strike, ray, steps_from};
pub use roles::Role;
pub use routes::{RoutePurpose, Routes};
pub use stairs::{Course, Destination, levels_last};
pub use step::{Moment, Step};
pub use stomach::Stomach;
pub use tempo::actions_take_time;
pub use threats::{DEADLY_AILMENTS, Threat};
pub use walls::has_square_plan;

/// What the bot plays for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    /// To win. It waits about where that makes the hero stronger.
    #[default]
    WholeGame,
    /// To get down in a game that is too short for patience to pay.
    Stairs,
    /// To see and kill what is on this level, and stay there.
    ThisLevel,
}

/// What the bot has made up its mind to, on this level.
#[derive(Clone, Debug, Default)]
pub struct LevelPlans {
    /// The commands for which it has had a monster after it.
    pub engaged: u32,
    /// It is resting until it has healed.
    pub resting: bool,
    /// The cell of a scroll of scare monster that it has laid.
    pub ward: Option<Pos>,
    /// The turn until which its armor stays off.
    pub bare_until: u64,
    /// Where it means to wait with a bow, and the last turn on which it meant to.
    pub post: Option<(Pos, u64)>,
    /// Where the last missile at him came from, and the turn.
    pub shot_from: Option<(Pos, u64)>,
    /// The end of the beat that it is walking.
    pub beat: Option<Pos>,
    /// Where it is drawing a monster to, and the turn at which it gives up.
    pub lure: Option<(Pos, u64)>,
    /// The way in which fear has just kept him from aiming.
    pub feared: Option<Direction>,
    /// How many beats it has walked.
    pub laps: usize,
    /// How often it has stepped back from a rooted monster.
    pub dodges: u32,
    /// Whether it has been waiting where it stands.
    pub waiting: bool,
    /// The turns that it has spent waiting, in which wanderers have gathered.
    pub idled: u32,
    /// When it last judged this level, and how hard that looked.
    pub toll: Option<(u64, f32)>,
    /// Whether something that he cannot see is after him.
    pub stalked: bool,
    /// The cell of a dangerous sleeper that bars his way.
    pub barred_by: Option<Pos>,
    /// The turn at which it will next think about its rings.
    pub rings_due: u64,
    /// The monsters that it has tried to turn.
    pub rebuked: Vec<CreatureId>,
    /// Whether it has lit the level, and drawn its map, by a spell.
    pub lit: bool,
    pub mapped: bool,
    /// The turn until which the monsters near it are taken to be stunned.
    pub stunned_until: u64,
    /// Whether it has made all the deals that it means to.
    pub has_traded: bool,
    /// The turn at which it arrived.
    pub arrived: u64,
    pub pushes: Pushes,
}

#[derive(Clone, Debug, Default)]
pub struct Memory {
    pub pack: Pack,
    pub foes: Foes,
    pub stomach: Stomach,
    pub routes: Routes,
    pub itinerary: Itinerary,
    pub pets: Pets,
    pub plans: LevelPlans,
    pub quest: Quest,
    pub headway: Headway,
    pub purpose: Purpose,
    /// Whether a hasted hero has had the first of this round's two turns.
    pub second_turn: bool,
    /// Whether the last command took him off a cell that a monster was attacking.
    pub has_dodged: bool,
    /// Whether he has failed to lift something from the cell where he stands.
    pub cannot_lift: bool,
    /// How many of the latest commands in a row have changed weapons.
    pub rearmings: u32,
    /// The last command, if it was a step that must be confirmed.
    pub unconfirmed: Option<Command>,
    /// The way of the last command, if it was a step that the ground did not allow.
    pub blocked: Option<Direction>,
    /// The commands given since time last passed.
    pub idle_commands: u32,
    now: Option<Moment>,
}

impl Memory {
    /// Takes in a game that has gone on unobserved.
    pub fn catch_up(&mut self, view: View<'_>) {
        if self.now != Some(Moment::of(view)) {
            self.observe(&Command::Glance, view, &[Event::Disturbed]);
        }
    }

    pub fn observe(&mut self, command: &Command, view: View<'_>, events: &[Event]) {
        let now = Moment::of(view);
        let known = self.now.replace(now);
        let step = Step { command, events, before: known.unwrap_or(now), view };
        if known.is_none_or(|before| before.level != now.level) {
            self.plans = LevelPlans { arrived: now.turn, ..LevelPlans::default() };
            self.quest = Quest::default();
            self.headway = Headway::default();
            self.foes.leave_level();
            self.routes.forget();
        }
        if known.is_none() {
            self.stomach = Stomach::judged(view);
            self.itinerary.recall(view);
        }
        let used = self.pack.used_by(command);
        let from = step.before.at;
        self.has_dodged = now.at != from
            && self.foes.present().any(|foe| foe.is_active() && can_strike(view, foe.at, from));
        self.foes.observe(&step, &self.pack, used);
        self.pack.observe(&step, used, self.foes.verdict, known.is_none());
        self.stomach.observe(&step, &self.pack, used);
        self.routes.observe(&step);
        if matches!(command, Command::Drop(_)) && used.is_some_and(|it| it.role == Role::Ward) {
            self.plans.ward = Some(now.at);
        }
        self.quest.observe(&step);
        self.headway.observe(&step);
        self.itinerary.observe(&step);
        self.pets.observe(&step, &self.pack);
        self.plans.pushes.observe(&step);
        if step.has(|it| *it == Event::Killed(Who::Unseen)) {
            self.plans.stalked = false;
        }
        let is_blind = view.status().conditions.contains(Condition::Blind);
        self.plans.stalked |= !is_blind && self.foes.present().any(|foe| foe.id.is_none());
        self.count_time(&step);
        self.mind_fear(&step);
        self.plans.shot_from = step.archer().map(|at| (at, now.turn)).or(self.plans.shot_from);
    }

    fn mind_fear(&mut self, step: &Step<'_>) {
        let has_passed = step.has(|it| *it == Event::WoreOff(Condition::Afraid));
        if step.has(|it| *it == Event::Refused(Refusal::Afraid)) {
            self.plans.feared = aim_of(step.command);
        } else if has_passed || step.view.hero_at() != step.before.at {
            self.plans.feared = None;
        }
    }

    fn count_time(&mut self, step: &Step<'_>) {
        let command = step.command;
        let view = step.view;
        let now = Moment::of(step.view);
        self.plans.waiting =
            now.at == step.before.at && (self.plans.waiting || *command == Command::Search);
        self.plans.idled += u32::from(self.plans.waiting);
        let is_refused = step.has(|it| matches!(it, Event::Refused(_) | Event::PackFull(_)));
        self.cannot_lift = now.at == step.before.at
            && (self.cannot_lift || is_refused && matches!(command, Command::PickUpOne(_)));
        self.rearmings = if matches!(command, Command::Wield(_)) { self.rearmings + 1 } else { 0 };
        let asks = |it: &Event| {
            matches!(it, Event::Refused(Refusal::Unconfirmed(Risk::Squeeze(0) | Risk::Gap(_))))
        };
        self.unconfirmed = step.has(asks).then(|| command.clone());
        let is_blocked = step.has(|it| *it == Event::Refused(Refusal::Blocked));
        self.blocked =
            if let Command::Move(way) = *command { is_blocked.then_some(way) } else { None };
        let same_round = now.turn == step.before.turn;
        self.idle_commands = if same_round { self.idle_commands + 1 } else { 0 };
        let was_free = matches!(command, Command::Descend | Command::Ascend | Command::Glance)
            || step.has(|it| matches!(it, Event::Refused(_) | Event::Began(Condition::Hasted)));
        self.second_turn =
            same_round && (self.second_turn || !was_free && view.question().is_none());
    }
}
