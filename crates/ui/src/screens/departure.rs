//! Taking the stairs, and what to see to first: an empty pack, or a pet that lags behind.

use yendor_engine::rules::{Branch, Condition, Site};
use yendor_engine::{Args, Command, Event, Hunger, KnownPet, MonsterView, Sense, Verb, Who};
use yendor_variants::interface::Action;

use super::base::{Context, Intent, Sequel, Transition};
use super::prompts::KeyPrompt;
use crate::style::Ink;
use crate::words::Message;

/// The turns for which the hero waits for a pet.
const PATIENCE: u32 = 30;
/// He does not wait with a foe awake within this many steps.
const TOO_NEAR: i32 = 6;

/// Leaving a level by the stairs underfoot.
pub struct Departure {
    /// To ascend or to descend.
    pub verb: Verb,
    /// What follows, if he goes.
    pub sequel: Option<Sequel>,
}

impl Departure {
    pub fn begin(self, cx: &Context<'_>) -> Transition {
        if !self.leads_to_a_level(cx) {
            return self.go();
        }
        if cx.now().lacks_kit() {
            let question = "Your pack is empty, and you cannot come back. Leave anyway?";
            return Transition::push(KeyPrompt::confirm(question, self.go().intents))
                .and(Intent::DiscardTypeAhead);
        }
        let insists = cx.warned_of_pet == Some(cx.view.turn());
        if insists { self.go() } else { self.wait(0, cx) }
    }

    /// If not, the game refuses, or ends.
    fn leads_to_a_level(&self, cx: &Context<'_>) -> bool {
        let is_top = cx.view.depth() == 0 || cx.view.site() == Some(Site::new(Branch::Main, 1));
        cx.now().offers(self.verb)
            && !(is_top && self.verb == Verb::Ascend)
            && !cx.view.status().conditions.contains(Condition::Levitating)
    }

    fn go(self) -> Transition {
        let intents = self.verb.command(Args::NONE).into_iter().map(Intent::from).collect();
        Transition { intents, sequel: self.sequel, ..Transition::stay() }
    }

    /// Rests a turn at a time until his pets are at heel.
    fn wait(self, waited: u32, cx: &Context<'_>) -> Transition {
        let Some(pets) = cx.voice().pets(lags) else { return self.go() };
        if is_pressed(cx) {
            return self.give_up("This is no time to wait", cx);
        }
        if waited == PATIENCE {
            return self.give_up("You wait in vain", cx);
        }
        let mut turn = Transition::stay();
        if waited == 0 {
            turn = turn.and(Intent::Say(Message::new(format!("You wait for {pets}."), Ink::Faint)));
        }
        let hp = cx.view.status().hp;
        turn.and(Command::Rest).then(move |cx| {
            if cx.view.is_over() || cx.view.question().is_some() {
                Transition::stay()
            } else if cx.view.status().hp < hp || cx.events.iter().any(is_alarming) {
                self.give_up("You stop waiting", cx)
            } else {
                self.wait(waited + 1, cx)
            }
        })
    }

    /// He is held back only once on a level, so that no pet can keep him there.
    fn give_up(self, why: &str, cx: &Context<'_>) -> Transition {
        let Some(pets) = cx.voice().pets(lags) else { return self.go() };
        if cx.warned_of_pet.is_some() {
            return self.go();
        }
        let leave = cx.keymap.advice(Action::Do(self.verb), &format!("leave without {pets}"));
        let warning = Message::new(format!("{why}; {leave}."), Ink::Warning);
        Transition::from(Intent::Say(warning))
            .and(Intent::WarnedOfPet)
            .and(Intent::DiscardTypeAhead)
    }
}

/// One that he left on an earlier visit, and has not seen since, is not waited for. Nor is any
/// where levels do not last, since none can follow there.
fn lags(pet: &KnownPet) -> bool {
    pet.site.is_some() && pet.levels_ago == 0 && !pet.is_at_heel
}

fn is_pressed(cx: &Context<'_>) -> bool {
    let threatens = |it: MonsterView| {
        let is_near = it.at.steps_to(cx.view.hero_at()) <= TOO_NEAR;
        is_near && it.seen_awake && it.sense != Sense::Remembered && !it.is_friendly()
    };
    cx.view.status().hunger >= Hunger::Weak || cx.view.monsters().any(threatens)
}

fn is_alarming(event: &Event) -> bool {
    matches!(
        event,
        Event::Blow { defender: Who::Hero, .. }
            | Event::Touched { .. }
            | Event::Helpless(_)
            | Event::Jolted
    )
}
