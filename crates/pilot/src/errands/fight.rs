//! One move of a fight: a blow at the nearest foe, or whatever gets the first blow.

use yendor_engine::rules::{Condition, Trait};
use yendor_engine::{Command, CreatureId, Event, MonsterView, Pos, Touch, View, Who};
use yendor_navigator::{is_best_left_alone, is_in_flight};

use super::walker::{REELING, Walker};
use crate::aim::{aim_at, is_launched};
use crate::stop::Stop;

/// A sleeper is not sought out if so many fights in a hundred with it would be his last.
const RISKY: i32 = 10;

#[derive(Clone, Debug, Default)]
pub struct Fighter {
    /// The foe that the player has been warned of, since the hero was last fit to fight.
    warned_of: Option<CreatureId>,
    /// A monster that has just stopped a walk. It is fought even if it is best left alone.
    pub in_the_way: Option<CreatureId>,
    /// The only monster to be fought in this move, whatever it is doing.
    pub quarry: Option<CreatureId>,
    /// Whether something attacked him in the last step, and has neither died nor made off.
    pub is_under_attack: bool,
    /// The foe that he last fought, as he last saw it, unless something has died or made off since.
    last_foe: Option<MonsterView>,
}

impl Fighter {
    pub fn observe(&mut self, events: &[Event]) {
        self.is_under_attack = false;
        for event in events {
            match event {
                Event::Blow { defender: Who::Hero, .. } => self.is_under_attack = true,
                Event::Killed(_)
                | Event::Touched { touch: Touch::Stole(_) | Touch::StoleGold { .. }, .. } => {
                    self.is_under_attack = false;
                    self.last_foe = None;
                }
                _ => {}
            }
        }
    }

    pub fn step(
        &mut self,
        view: View<'_>,
        walker: &mut Walker,
        low_hp: i32,
    ) -> Result<Command, Stop> {
        if view.status().helpless {
            return Ok(Command::Rest);
        }
        let foe = match self.choose_foe(view, walker) {
            // A merchant stops a walk as a foe does, and is waited for.
            Err(_) if self.quarry.is_none() && walker.navigator.lookout.threat(view).is_some() => {
                return Ok(Command::Rest);
            }
            choice => choice?,
        };
        self.last_foe = Some(foe);
        if self.quarry.is_none() && is_risky_to_wake(view, foe) {
            let may_be_coming = walker.navigator.lookout.may_be_coming(view, foe.id);
            return if may_be_coming { Ok(Command::Rest) } else { Err(Stop::LeftAlone(foe)) };
        }
        if !is_in_danger(view, foe, low_hp) {
            self.warned_of = None;
        } else if self.warned_of.replace(foe.id) != Some(foe.id) {
            return Err(Stop::LowHealth);
        }
        close_with(view, walker, foe)
    }

    pub fn pressing_foe(&self, view: View<'_>, walker: &Walker) -> Option<MonsterView> {
        let foe = self.choose_foe(view, walker).ok()?;
        let threat = walker.navigator.lookout.threat(view).map(|it| it.id);
        let bars_the_way = self.in_the_way == Some(foe.id) || threat == Some(foe.id);
        let is_at_hand = is_in_reach(view, view.hero_at(), foe.at);
        (foe.is_awake() || is_at_hand && (bars_the_way || self.is_under_attack)).then_some(foe)
    }

    fn choose_foe(&self, view: View<'_>, walker: &Walker) -> Result<MonsterView, Stop> {
        if let Some(quarry) = self.quarry {
            return view.monsters().find(|it| it.id == quarry).ok_or(Stop::NoFoe);
        }
        let here = view.hero_at();
        let is_at_hand = |it: &MonsterView| is_in_reach(view, here, it.at);
        // What stops him from exploring must be something that he can fight.
        let threat = walker.navigator.lookout.threat(view).map(|it| it.id);
        let is_fair_game = |it: &MonsterView| {
            if it.is_friendly() {
                false
            } else if is_at_hand(it) && self.in_the_way == Some(it.id) {
                true
            } else if is_at_hand(it) && it.is_awake() || threat == Some(it.id) {
                view.is_hostile(*it)
            } else {
                view.is_hostile(*it) && !is_best_left_alone(view, *it) && !is_in_flight(*it)
            }
        };
        // What has him in its grip may be all that he can strike.
        let rank = |it: &MonsterView| {
            let crushes = view.rules().species(it.species).traits.contains(Trait::Crushes);
            let grips = crushes && view.status().gripped;
            (!is_at_hand(it), !grips, !it.is_awake(), it.at.steps_to(here), it.at)
        };
        if let Some(foe) = walker.navigator.lookout.in_view().filter(is_fair_game).min_by_key(rank)
        {
            return Ok(foe);
        }
        if self.is_under_attack {
            // One who is blinded in a fight still knows where his foe stood.
            return self.last_foe.filter(is_at_hand).ok_or(Stop::UnseenFoe);
        }
        Err(match walker.navigator.lookout.in_view().min_by_key(rank) {
            Some(monster) if is_in_flight(monster) => Stop::Fleeing(monster),
            Some(monster) => Stop::LeftAlone(monster),
            None => Stop::NoFoe,
        })
    }
}

fn is_in_reach(view: View<'_>, from: Pos, foe: Pos) -> bool {
    from.touches(foe) && from.line_to(foe).is_some_and(|way| view.can_strike(from, way))
}

/// One beside him is about to wake, or bars his way.
fn is_risky_to_wake(view: View<'_>, foe: MonsterView) -> bool {
    !foe.is_awake()
        && !is_in_reach(view, view.hero_at(), foe.at)
        && view.verdict(foe).is_some_and(|verdict| verdict.deaths >= RISKY)
}

/// Whether he is low, or so hurt that this foe could kill him with one attack. At a `low_hp` of
/// 0 he never is.
pub fn is_in_danger(view: View<'_>, foe: MonsterView, low_hp: i32) -> bool {
    let status = view.status();
    let is_sober = !status.conditions.contains(Condition::Hallucinating);
    let worst_blow = if is_sober { view.odds(foe.species).worst_blow } else { 0 };
    low_hp > 0 && status.hp < status.max_hp && status.hp <= low_hp.max(worst_blow)
}

fn close_with(view: View<'_>, walker: &mut Walker, foe: MonsterView) -> Result<Command, Stop> {
    let here = view.hero_at();
    if let Ok(shot) = aim_at(view, foe)
        && is_launched(view, shot.item)
    {
        return Ok(shot.command());
    }
    if is_in_reach(view, here, foe.at)
        && let Some(way) = here.line_to(foe.at)
    {
        return Ok(Command::Move(way));
    }
    // Whoever steps up to the other gives away the first blow.
    let is_quick = view.rules().species(foe.species).traits.contains(Trait::Quick);
    let is_upon_him = foe.at.steps_to(here) <= if is_quick { 3 } else { 2 };
    let status = view.status();
    let cannot_walk = status.gripped || !status.conditions.is_disjoint(REELING);
    if cannot_walk || is_upon_him && walker.navigator.lookout.may_be_coming(view, foe.id) {
        return Ok(Command::Rest);
    }
    match walker.travel(view, |at| at != here && is_in_reach(view, at, foe.at)) {
        Err(Stop::NoWay) if walker.navigator.lookout.may_be_coming(view, foe.id) => {
            Ok(Command::Rest)
        }
        Err(Stop::NoWay) => Err(Stop::OutOfReach(foe)),
        decision => decision,
    }
}
