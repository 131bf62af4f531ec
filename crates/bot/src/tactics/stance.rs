//! The judgements that many tactics share: what to leave alone, and when to hurry.

use yendor_engine::rules::{Condition, Place, Talent, Trait};
use yendor_engine::{Command, Status};

use super::turn::Turn;
use crate::judgement::outlook::{self, Encounters};
use crate::memory::{Foe, Purpose, Role, Threat};

/// The [toll](outlook::toll) from which a level's loot is not worth its fights.
const TOO_HARD: f32 = 0.22;
/// The same, when one more potion of haste would be worth the game.
const TOO_HARD_FOR_HASTE: f32 = 0.6;
/// Above this depth every level is explored, as a beginner finds all of them hard.
const FIRST_DIVE: i32 = 5;
/// After so many turns of waiting, stuck wanderers have gathered into packs.
const STALE: u32 = 600;
/// With no more hit points than this, a hero is too frail to go about off guard.
const BEGINNER: i32 = 26;
/// With food for fewer rounds than this, he clears a level for more, up to a higher toll.
const SHORT_OF_FOOD: f32 = 1600.0;
const TOO_HARD_FOR_FOOD: f32 = 0.5;
/// From this depth he is unlikely to live long enough to starve.
const LAST_FORAGE: i32 = 13;
/// With fewer than this, a new level is a better hope than the far corners of this one.
const STARVING: f32 = 250.0;
/// With food for so few rounds, no wound is worth a rest.
const NO_TIME_TO_REST: f32 = 130.0;
/// The chance of death from which an unseen monster is worth a level.
const FEARED: f32 = 0.1;
/// The worth of doubling his experience, as a chance of death; and the least that counts as that.
const PROMOTION: f32 = 0.06;
const FIRST_PROMOTION: i32 = 10;
/// The turns for which a toll holds good.
const TOLL_LIFE: u64 = 40;
/// A blow of so much damage kills whatever paralyses.
const SURE_KILL: f32 = 8.0;
/// The turns after his first stomachful for which he still hopes to faint.
const LATE_FAINT: u64 = 200;
/// The lives that the monsters about must be able to take, for him to be outnumbered.
const OUTNUMBERED: f32 = 1.4;

impl Turn<'_> {
    /// Whether a fight with it can cost more than hit points.
    pub fn is_best_left(&self, foe: &Foe) -> bool {
        let is_sure_kill =
            || self.view.odds(foe.species).hero_hits >= 100 && self.memory.pack.damage >= SURE_KILL;
        let paralyses = foe.poses(Threat::Paralyzes);
        let festers = foe.poses(Threat::Festers) || foe.poses(Threat::Explodes);
        let is_innocent = !foe.has(Trait::Mean)
            && self.view.character().is_some_and(|it| it.class.talents.contains(Talent::Conduct));
        is_innocent
            || festers
            || foe.is_aloof()
            || self.is_blowproof(foe)
            || foe.poses(Threat::Rusts)
            || foe.has(Trait::Crushes)
            || paralyses && !is_sure_kill()
    }

    /// What its experience is worth, as a chance of death.
    pub fn xp_worth(&self, foe: &Foe) -> f32 {
        let so_far = self.status.experience.max(FIRST_PROMOTION);
        PROMOTION * (foe.nature.xp as f32 / so_far as f32).min(1.0)
    }

    /// Whether he is a beginner who has yet to get on guard.
    pub fn is_green(&self) -> bool {
        let stomach = &self.memory.stomach;
        let view = self.view;
        let is_new =
            stomach.meals == 0 && view.turn() < view.rules().hunger.start.max() as u64 + LATE_FAINT;
        stomach.off_guard && is_new && self.status.max_hp <= BEGINNER && self.is_patient()
    }

    /// Whether the game is long enough for waiting about to pay.
    pub fn is_patient(&self) -> bool {
        self.memory.purpose == Purpose::WholeGame
    }

    /// Whether his wounds add more to the danger of the next fight than resting adds to that of
    /// hunger, which rises with the square of the shortage.
    pub fn is_rest_worth_food(&self) -> bool {
        let Status { hp, max_hp, .. } = self.status;
        if hp >= max_hp {
            return false;
        }
        let fights = Encounters::new(self.view, &self.memory.pack);
        let weakness = fights.average(|fight| fight.risk(hp) - fight.risk(max_hp));
        let shortage = NO_TIME_TO_REST / self.supply().max(1.0);
        weakness > shortage * shortage
    }

    /// The [toll](outlook::toll) of this level.
    pub fn toll(&mut self) -> f32 {
        let view = self.view;
        let is_confused = self.is(Condition::Confused);
        let pack = &self.memory.pack;
        let plans = &mut self.memory.plans;
        // A passing state, such as confusion or armor being off, must not change his plans.
        let is_himself = !is_confused && view.turn() >= plans.bare_until;
        plans.toll.take_if(|(judged, _)| is_himself && view.turn() > *judged + TOLL_LIFE);
        plans.toll.get_or_insert_with(|| (view.turn(), outlook::toll(view, pack))).1
    }

    /// Whether there is more to lose than to gain by staying on this level.
    pub fn is_diving(&mut self) -> bool {
        self.memory.routes.course().is_retracing(self.view)
            || self.memory.purpose == Purpose::Stairs
            || self.view.depth() == 0
            || self.view.place() == Place::Post
            || self.memory.plans.idled > STALE
            || self.supply() < STARVING
            || self.is_too_deep()
            || self.is_stalked()
            || self.is_outnumbered()
            || self.is_hounded()
    }

    /// Whether something unseen is following, that he would not care to fight. It loses ground
    /// while he keeps moving.
    pub fn is_stalked(&self) -> bool {
        let view = self.view;
        let is_feared = |(species, _): &(_, i32)| {
            let foe = Foe::fresh(view, *species, self.here);
            foe.poses(Threat::Invisible) && self.duel(&foe).risk(self.status.max_hp) > FEARED
        };
        self.memory.plans.stalked && view.natives(view.danger()).iter().any(is_feared)
    }

    /// Whether nothing matters here but to find the stairs soon.
    pub fn is_deadly(&mut self) -> bool {
        let is_deep = self.view.depth() > LAST_FORAGE && !self.memory.pack.quickened;
        is_deep && self.is_too_deep() && self.way_on().is_some()
    }

    fn is_too_deep(&mut self) -> bool {
        let depth = self.view.depth();
        let pack = &self.memory.pack;
        if pack.quickened {
            // Speed is an answer to everything but a gaze.
            return outlook::is_native(self.view, depth, Threat::ConfusingGaze);
        }
        let limit = pack.find(Role::Haste { lasts: true }).map_or(TOO_HARD, |_| TOO_HARD_FOR_HASTE);
        let limit = if self.supply() < SHORT_OF_FOOD && depth < LAST_FORAGE {
            limit.max(TOO_HARD_FOR_FOOD)
        } else {
            limit
        };
        depth >= FIRST_DIVE && self.toll() > limit
    }

    /// Whether the monsters that he has seen here and not killed are more than he could survive.
    pub fn is_outnumbered(&self) -> bool {
        let foes = &self.memory.foes;
        let in_zoo = self.memory.routes.zoo.is_some();
        let hostile = foes.present().filter(|foe| foe.awake || foe.has(Trait::Mean) || in_zoo);
        let harms = hostile
            .chain(foes.lost())
            .filter(|foe| !foe.is_rooted())
            .map(|foe| self.duel(foe).mean);
        harms.sum::<f32>() > OUTNUMBERED * self.status.max_hp as f32
    }

    /// The command that takes the stairs, unless the Amulet must first be found here.
    pub fn way_on(&self) -> Option<Command> {
        let view = self.view;
        let is_here = match view.quest() {
            Some(_) => self.is_bound_by_quest(),
            None => view.depth() >= view.rules().levels.amulet_depth,
        };
        (view.has_amulet() || !is_here).then(|| self.memory.routes.course().onward(view))
    }
}
