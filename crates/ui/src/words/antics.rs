//! What monsters do and undergo, other than blows.

use yendor_engine::rules::{Condition, TrapKind};
use yendor_engine::{Antic, Who};

use super::Voice;
use super::blows::bolt;
use super::effect_lore::state;
use super::grammar::with_article;
use crate::style::Ink::{self, Bad, Faint, Good, Text, Warning};

impl Voice<'_> {
    pub(super) fn antic(self, who: Who, antic: &Antic) -> (String, Ink) {
        let (subject, it) = (self.subject(who), self.who(who));
        let (deed, ink) = match antic {
            Antic::Uses(words) => return (self.naming(who, words), Warning),
            Antic::Blinks => ("blinks out of the way", Text),
            Antic::Bursts => ("bursts", Bad),
            Antic::Splits => ("splits in two", Warning),
            Antic::Summons => ("calls for help", Warning),
            Antic::TeleportsIn => ("steps out of the air", Warning),
            Antic::CorrodesBracers => ("fouls your armor", Bad),
            Antic::Breathes(element) => {
                return (format!("{subject} breathes {}.", bolt(*element)), Warning);
            }
            Antic::Zaps => ("points a wand at you", Warning),
            Antic::Dismayed => ("calls, and nothing is left to answer", Text),
            Antic::Annoyed => ("frets at being blocked", Faint),
            Antic::Spoilt => ("loses the thread of its spell", Good),
            Antic::Dies => ("dies", Text),
            Antic::Vanishes => ("vanishes", Text),
            Antic::Petrified => ("turns to stone", Good),
            Antic::Shatters => ("shatters", Text),
            Antic::BreaksCharm => ("shakes off your charm", Warning),
            Antic::CorrodesWeapon => ("corrodes your weapon", Bad),
            Antic::Unharmed => ("is not harmed by that", Warning),
            Antic::Turned => ("flees from your faith", Good),
            Antic::Destroyed => ("crumbles before your faith", Good),
            Antic::Unmoved => ("is unmoved", Text),
            Antic::Mocks => ("sneers at your faith", Text),
            Antic::Robbed => return (format!("You rob {it}."), Good),
            Antic::HasNothing => ("has nothing to steal", Text),
            Antic::NotRobbed => {
                return (format!("You fail to rob {it}, but are not noticed."), Text);
            }
            Antic::CatchesThief => ("catches you stealing", Warning),
            Antic::OffersWares => ("opens his pack", Text),
            Antic::OpensDoor => ("opens the door", Text),
            Antic::Swapped => ("makes way for you", Faint),
            Antic::PushesPast => ("shoves past you on the stairs", Text),
            Antic::Eats(food) => {
                return (format!("{subject} eats {}.", self.one_piece(food)), Faint);
            }
            Antic::Tamed => ("takes to you", Good),
            Antic::Grows => ("has grown", Good),
            Antic::Hungers => ("looks hungry", Warning),
            Antic::Famishes => ("is dazed with hunger", Warning),
            Antic::Starves => ("starves to death", Bad),
            Antic::Unwilling => ("treads there unwillingly", Warning),
            Antic::Angered => ("turns on you", Warning),
            Antic::Strays => ("no longer knows you", Warning),
            Antic::Scoffs => ("weighs your purse by eye, and leaves", Text),
        };
        (format!("{subject} {deed}."), ink)
    }

    pub(super) fn bewitched(self, who: Who, condition: Condition) -> String {
        let deed = match condition {
            Condition::Confused => "reels, confused".into(),
            Condition::Frozen | Condition::Held => "stops dead".into(),
            Condition::Hasted => "speeds up".into(),
            Condition::Slowed => "slows down".into(),
            Condition::Fleeing | Condition::Turned => "takes flight".into(),
            Condition::Charmed => "looks at you fondly".into(),
            other => format!("is {}", state(other)),
        };
        format!("{} {deed}.", self.subject(who))
    }

    pub(super) fn monster_trapped(self, who: Who, kind: TrapKind, caught: bool) -> String {
        let deed = match (kind, caught) {
            (TrapKind::Pool | TrapKind::SpentPool, false) => "wades through the pool",
            (_, false) => {
                return format!(
                    "{} sets off {}, unharmed.",
                    self.subject(who),
                    with_article(kind.name())
                );
            }
            (TrapKind::Trapdoor | TrapKind::MazeEntrance, _) => "drops through the floor",
            (TrapKind::Arrow, _) => "is hit by an arrow",
            (TrapKind::Dart, _) => "is pricked by a dart",
            (TrapKind::SleepingGas, _) => "falls asleep in a cloud of gas",
            (TrapKind::Bear, _) => "blunders into the jaws of a trap",
            (TrapKind::Teleport, _) => "winks out",
            (TrapKind::Pool | TrapKind::SpentPool, _) => "sinks into the pool",
            (TrapKind::Rust | TrapKind::Mysterious | TrapKind::Pit | TrapKind::Hole, _) => {
                "sets off a trap"
            }
        };
        format!("{} {deed}.", self.subject(who))
    }
}
