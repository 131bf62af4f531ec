//! What the hero feels. Items that must not be told apart share a sensation, and so its words.

use yendor_engine::rules::{Condition, Sensation, Slumber};

use super::Voice;
use crate::settings::Setting;
use crate::style::Ink::{self, Bad, Good, Text, Warning};

impl Voice<'_> {
    pub(super) fn sensation(self, sensation: Sensation) -> (String, Ink) {
        use Sensation::*;
        let (text, ink) = match sensation {
            Stronger => ("Your muscles swell.", Good),
            Warmth => ("Warmth spreads through your limbs.", Good),
            Healed => ("Your wounds begin to close.", Good),
            GreatlyHealed => ("Health floods through you.", Good),
            Poisoned => ("Poison! Your strength ebbs.", Bad),
            PoisonResisted => ("A wave of sickness comes and goes.", Text),
            Insight => ("Years of practice come to you at once.", Good),
            Bland => ("It tastes of nothing at all.", Text),
            Loss => ("You have a vague feeling of having lost something.", Text),
            OddFeeling => (
                self.or_addled(
                    "An odd feeling comes and goes.",
                    "For a moment, all is dull and sane.",
                ),
                Text,
            ),
            Mapped => ("The writing flows into a map.", Good),
            Laughter => ("Far away, someone laughs.", Text),
            FarCry => ("Far away, something cries out.", Text),
            WatchedOver => {
                (self.or_addled("You feel watched over.", "The universe gives you a wink."), Good)
            }
            Hum => ("A shrill hum fills the dungeon.", Warning),
            Blank => ("There is nothing written on it.", Text),
            ScrollVanishes => ("The scroll fades from your hands.", Ink::Faint),
            ArmorGlowsSilver => {
                return (format!("Your armor gleams {}.", self.tint("silver")), Good);
            }
            ArmorGlowsFaintly => ("Your armor gleams faintly.", Good),
            ArmorProtected => {
                return (
                    format!("A shimmer of {} settles on your armor.", self.tint("gold")),
                    Good,
                );
            }
            ArmorRusts => (self.or_terse("Rust eats into your armor.", "Your armor rusts."), Bad),
            RustResisted => ("Rust blooms on your armor, and is gone.", Text),
            RoomLit => return (format!("The room fills with {} light.", self.tint("blue")), Good),
            PassingGlow => ("A glow passes along the corridor.", Text),
            StickEmpty => ("Nothing comes of it.", Text),
            MissileFizzles => ("The magic missile goes up in smoke.", Text),
            Tingle => ("Your skin tingles.", Text),
            NothingToIdentify => ("You carry nothing that it could identify.", Text),
            GenocideOffered => ("The scroll brings a gift: genocide.", Good),
            ScrollCrumbles => ("The scroll crumbles at your touch.", Warning),
            GlowFades => {
                return (format!("The {} glow leaves your hands.", self.tint("red")), Text);
            }
            CanMoveAgain => ("Your limbs obey you again.", Text),
            StuckInTrap => ("You tug at the bear trap.", Warning),
            Gripped => ("Something holds you fast.", Warning),
            GoodMeal => {
                (self.or_addled("That was a good meal.", "Every crumb is a symphony."), Text)
            }
            BadMeal => (
                self.or_addled("That was stale and foul.", "That tasted of the wrong color."),
                Text,
            ),
            Fruit => return (format!("There is nothing like a ripe {}.", self.fruit()), Text),
            Wrench => ("Something wrenches at you as you climb.", Text),
            DoorFound => ("You find a secret door.", Good),
        };
        (text.into(), ink)
    }

    fn fruit(&self) -> &str {
        self.settings.text(Setting::Fruit)
    }

    pub(super) fn onset(self, condition: Condition) -> Option<(String, Ink)> {
        let (text, ink) = match condition {
            Condition::Confused => {
                (self.or_addled("Your head spins.", "Up has gone sideways. Far out."), Bad)
            }
            Condition::Blind => {
                (self.or_addled("Everything goes black.", "Hey, who ate the colors?"), Bad)
            }
            Condition::Levitating => (
                self.or_addled("You drift up off the floor.", "The floor waves you goodbye."),
                Warning,
            ),
            Condition::Hallucinating => {
                ("The walls ripple, and the colors start to sing.", Warning)
            }
            Condition::Hasted => ("The world slows down around you.", Good),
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
                self.or_addled("Your head clears.", "Up is up again, more or less.")
            }
            Condition::Blind => {
                self.or_addled("Your sight returns.", "The colors are back, with friends.")
            }
            Condition::Levitating => {
                self.or_addled("You settle to the floor.", "The floor comes up for a hug.")
            }
            Condition::Hallucinating => "The world holds still again.",
            Condition::Hasted => "The world catches up with you.",
            _ => return None,
        })
    }

    pub(super) fn collapse(self, slumber: Slumber) -> Option<&'static str> {
        Some(match slumber {
            Slumber::Gas => return None,
            Slumber::Paralysis => "You cannot move a muscle.",
            Slumber::Overdose => "Your heart races, and you faint.",
            Slumber::Hunger => {
                self.or_addled("You faint with hunger.", "Your stomach turns out the lights.")
            }
            _ => "Sleep overcomes you.",
        })
    }
}
