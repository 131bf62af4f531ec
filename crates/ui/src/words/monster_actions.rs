//! What monsters do and undergo, other than blows.

use yendor_engine::rules::{Condition, TrapKind};
use yendor_engine::{MonsterAction, Who};

use super::Voice;
use super::blows::bolt;
use super::effect_lore::state;
use crate::grammar::with_article;
use crate::style::Ink::{self, Bad, Faint, Good, Text, Warning};

impl Voice<'_> {
    pub(super) fn monster_action(self, who: Who, monster_action: &MonsterAction) -> (String, Ink) {
        let subject = self.subject(who);
        let it = self.who(who);
        let (phrase, ink) = match monster_action {
            MonsterAction::Uses(words) => return (self.naming(who, words), Warning),
            MonsterAction::Blinks => ("blinks out of the way", Text),
            MonsterAction::Bursts => ("bursts", Bad),
            MonsterAction::Splits => ("splits in two", Warning),
            MonsterAction::Summons => ("calls for help", Warning),
            MonsterAction::TeleportsIn => ("steps out of the air", Warning),
            MonsterAction::CorrodesBracers => ("fouls your armor", Bad),
            MonsterAction::Breathes(element) => {
                return (format!("{subject} breathes {}.", bolt(*element)), Warning);
            }
            MonsterAction::Zaps => ("points a wand at you", Warning),
            MonsterAction::Dismayed => ("calls, and nothing is left to answer", Text),
            MonsterAction::Annoyed => ("frets at being blocked", Faint),
            MonsterAction::Spoilt => ("loses the thread of its spell", Good),
            MonsterAction::Dies => ("dies", Text),
            MonsterAction::Vanishes => ("vanishes", Text),
            MonsterAction::Petrified => ("turns to stone", Good),
            MonsterAction::Shatters => ("shatters", Text),
            MonsterAction::BreaksCharm => ("shakes off your charm", Warning),
            MonsterAction::CorrodesWeapon => ("corrodes your weapon", Bad),
            MonsterAction::Unharmed => ("is not harmed by that", Warning),
            MonsterAction::Turned => ("flees from your faith", Good),
            MonsterAction::Destroyed => ("crumbles before your faith", Good),
            MonsterAction::Unmoved => ("is unmoved", Text),
            MonsterAction::Mocks => ("sneers at your faith", Text),
            MonsterAction::Robbed => return (format!("You rob {it}."), Good),
            MonsterAction::HasNothing => ("has nothing to steal", Text),
            MonsterAction::NotRobbed => {
                return (format!("You fail to rob {it}, but are not noticed."), Text);
            }
            MonsterAction::CatchesThief => ("catches you stealing", Warning),
            MonsterAction::OffersWares => ("opens his pack", Text),
            MonsterAction::OpensDoor => ("opens the door", Text),
            MonsterAction::Swapped => ("makes way for you", Faint),
            MonsterAction::PushesPast => ("shoves past you on the stairs", Text),
            MonsterAction::Eats(food) => {
                return (format!("{subject} eats {}.", self.one_piece(food)), Faint);
            }
            MonsterAction::Tamed => ("takes to you", Good),
            MonsterAction::Grows => ("has grown", Good),
            MonsterAction::Hungers => ("looks hungry", Warning),
            MonsterAction::Famishes => ("is dazed with hunger", Warning),
            MonsterAction::Starves => ("starves to death", Bad),
            MonsterAction::Unwilling => ("treads there unwillingly", Warning),
            MonsterAction::Angered => ("turns on you", Warning),
            MonsterAction::Strays => ("no longer knows you", Warning),
            MonsterAction::Scoffs => ("weighs your purse by eye, and leaves", Text),
        };
        (format!("{subject} {phrase}."), ink)
    }

    pub(super) fn bewitched(self, who: Who, condition: Condition) -> String {
        let phrase = match condition {
            Condition::Confused => "reels, confused".into(),
            Condition::Frozen | Condition::Held => "stops dead".into(),
            Condition::Hasted => "speeds up".into(),
            Condition::Slowed => "slows down".into(),
            Condition::Fleeing | Condition::Turned => "takes flight".into(),
            Condition::Charmed => "looks at you fondly".into(),
            other => format!("is {}", state(other)),
        };
        format!("{} {phrase}.", self.subject(who))
    }

    pub(super) fn monster_trapped(self, who: Who, kind: TrapKind, caught: bool) -> String {
        let phrase = match (kind, caught) {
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
        format!("{} {phrase}.", self.subject(who))
    }
}
