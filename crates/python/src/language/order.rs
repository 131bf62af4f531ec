//! What a reply asks for, before any name in it has been looked up.

use yendor_engine::{Args, Verb};

use super::name::Name;
use super::vocabulary::form_of;
use crate::actions::{Action, ActionKind};

/// What a reply asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// One of the numbered actions.
    Do(Deed),
    /// Wield or wear it, whichever suits.
    Equip(Name),
    /// Apply a tool to a door, but not so as to lock it.
    Unlock(Deed),
    /// Take the stairs underfoot, whichever way they lead.
    Stairs,
    /// The skill of exploring.
    Explore,
    /// The skill of walking to a place.
    Travel(Name),
    /// The skill of fighting.
    Fight {
        /// Without a name, it is the nearest.
        foe: Name,
        /// What he means to strike it with, if he says.
        weapon: Name,
        /// Whether to stop after the first blow.
        once: bool,
    },
    /// The skill of resting until healed.
    Rest,
    /// Tell more of something, or without a name say again how things stand.
    Look(Name),
    /// Give the rules again.
    Help,
    /// Words without a verb: a direction, or the answer to a question.
    Bare(Name),
}

/// A verb of the numbered actions, and what follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deed {
    /// The verb.
    pub kind: ActionKind,
    /// An item, a spell or an entry of a menu.
    pub object: Name,
    /// A direction, or what to aim at.
    pub aim: Name,
    /// How often to do it.
    pub times: usize,
}

impl Deed {
    /// A verb alone.
    pub fn of(kind: ActionKind) -> Self {
        Self { kind, object: Name::default(), aim: Name::default(), times: 1 }
    }

    /// Its action, if it is spelt out with letters, numbers and directions.
    pub fn exact(&self) -> Option<Action> {
        let is_spelt_out = (self.aim.is_empty() || self.aim.way().is_some())
            && (self.object.is_empty() || self.object.letter().is_some());
        let action = if self.kind == ActionKind::Choose {
            Action::choosing(u16::try_from(self.object.number()?).ok()?.into())
        } else if is_spelt_out {
            let args = Args { letter: self.object.letter(), direction: self.aim.way() };
            Action { kind: self.kind, args, choice: None }
        } else {
            return None;
        };
        action.number().is_some().then_some(action)
    }
}

/// Why a reply was not understood. Each reads as the end of a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unclear {
    /// It is blank, or all punctuation.
    #[error("it has no words")]
    Empty,
    /// Its action is longer than any could be.
    #[error("an action has at most {0} bytes")]
    TooLong(usize),
    /// It begins with no verb.
    #[error("it does not begin with a verb of the game's")]
    NoVerb,
    /// It does not plainly say to do something.
    #[error("it is a question, a condition or a denial")]
    Hedged,
    /// Its verb is a slip away from that of this reply.
    #[error("the nearest is '{0}'")]
    Misspelt(String),
    /// It has more than one action.
    #[error("give one action at a time")]
    Several,
    /// It could mean either of these.
    #[error("it could mean '{0}' or '{1}'")]
    Ambiguous(&'static str, &'static str),
    /// What follows the verb does not have this form.
    #[error("the form is '{0}'")]
    Form(String),
    /// Its count is 0, or more than this.
    #[error("a count is from 1 to {0}")]
    Count(usize),
    /// It is understood, but is no one action in every position.
    #[error("only yendor/Text-v0 takes skills, counts and things by name")]
    NeedsGame,
}

impl Order {
    /// Its one action, if no game is needed to tell which that is.
    pub fn action(&self) -> Result<Action, Unclear> {
        let toward = |verb, name: &Name| Some(Action::of(verb, Args::toward(name.way()?)));
        let action = match self {
            Self::Do(deed)
                if deed.object.is_empty() && deed.aim.is_empty() && deed.exact().is_none() =>
            {
                return Err(Unclear::Form(form_of(deed.kind).to_string()));
            }
            Self::Do(deed) if deed.times == 1 => deed.exact(),
            Self::Rest => Some(Action::of(Verb::Rest, Args::NONE)),
            Self::Fight { foe, weapon, once } if weapon.is_empty() => {
                toward(if *once { Verb::Move } else { Verb::Fight }, foe)
            }
            Self::Bare(name) => return toward(Verb::Move, name).ok_or(Unclear::NoVerb),
            _ => None,
        };
        action.ok_or(Unclear::NeedsGame)
    }
}
