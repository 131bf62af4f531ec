//! The beginning and the end of each state that the hero can be in.

use yendor_engine::rules::{Condition, HelplessCause};

use super::Voice;
use crate::style::Ink::{self, Bad, Good, Text, Warning};

impl Voice<'_> {
    pub(super) fn onset(self, condition: Condition) -> Option<(String, Ink)> {
        let (text, ink) = match condition {
            Condition::Confused => {
                (self.or_hallucinating("Your head spins.", "Up has gone sideways. Far out."), Bad)
            }
            Condition::Blind => {
                (self.or_hallucinating("Everything goes black.", "Hey, who ate the colors?"), Bad)
            }
            Condition::Levitating => (
                self.or_hallucinating(
                    "You drift up off the floor.",
                    "The floor waves you goodbye.",
                ),
                Warning,
            ),
            Condition::Hallucinating => {
                ("The walls ripple, and the colors start to sing.", Warning)
            }
            Condition::Hasted => ("The world slows down around you.", Good),
            Condition::Slowed => ("The world speeds up around you.", Bad),
            Condition::Dancing => ("Your feet begin to dance.", Bad),
            Condition::Suffocating => ("You cannot breathe!", Ink::Alarm),
            Condition::Diseased => ("You fall ill.", Bad),
            Condition::Infested => ("A parasite gnaws at you.", Bad),
            Condition::Rotting => ("Your flesh begins to rot!", Ink::Alarm),
            Condition::Sickened => ("You retch.", Bad),
            Condition::Sapped => ("Your strength fails for a while.", Bad),
            Condition::Flying => ("You rise into the air.", Good),
            Condition::Phasing => ("You grow thin enough to pass through rock.", Good),
            Condition::Invisible => ("You fade from sight.", Good),
            Condition::ClearHeaded => ("Your thoughts run clear.", Good),
            Condition::FireResistant => ("You feel proof against fire.", Good),
            Condition::ColdResistant => ("You feel proof against cold.", Good),
            Condition::ShockResistant => ("You feel proof against lightning.", Good),
            Condition::Afraid => ("You are terrified.", Bad),
            Condition::SeeingInvisible
                if !self.view.rules().items.foods.iter().any(|it| it.food.fruit) =>
            {
                ("Your sight grows keen.", Good)
            }
            Condition::SeeingInvisible => {
                return Some((format!("It tastes of {}.", self.fruit()), Text));
            }
            Condition::HandsGlowing => {
                return Some((format!("A {} glow gathers in your hands.", self.tint("red")), Good));
            }
            _ => return None,
        };
        Some((text.into(), ink))
    }

    pub(super) fn passing(self, condition: Condition) -> Option<&'static str> {
        Some(match condition {
            Condition::Confused => {
                self.or_hallucinating("Your head clears.", "Up is up again, more or less.")
            }
            Condition::Blind => {
                self.or_hallucinating("Your sight returns.", "The colors are back, with friends.")
            }
            Condition::Levitating => {
                self.or_hallucinating("You settle to the floor.", "The floor comes up for a hug.")
            }
            Condition::Hallucinating => "The world holds still again.",
            Condition::Hasted => "The world catches up with you.",
            Condition::Slowed => "You have your old pace back.",
            Condition::Dancing => "Your feet are your own again.",
            Condition::Suffocating => "You can breathe again.",
            Condition::Diseased => "Your fever breaks.",
            Condition::Infested => "You are rid of your parasites.",
            Condition::Rotting => "The rot stops.",
            Condition::Flying => "You come down to earth.",
            Condition::Phasing => "You are solid again.",
            Condition::Invisible => "You can be seen again.",
            Condition::ClearHeaded => "Your thoughts are ordinary again.",
            Condition::FireResistant => "Fire can hurt you again.",
            Condition::ColdResistant => "Cold can hurt you again.",
            Condition::ShockResistant => "Lightning can hurt you again.",
            Condition::Skilled => "Your skill is your own again.",
            Condition::Afraid => "Your courage returns.",
            _ => return None,
        })
    }

    pub(super) fn collapse(self, cause: HelplessCause) -> Option<&'static str> {
        Some(match cause {
            HelplessCause::Gas | HelplessCause::Trap => return None,
            HelplessCause::Paralysis => "You cannot move a muscle.",
            HelplessCause::Overdose => "Your heart races, and you faint.",
            HelplessCause::Hunger => self
                .or_hallucinating("You faint with hunger.", "Your stomach turns out the lights."),
            _ => "Sleep overcomes you.",
        })
    }
}
