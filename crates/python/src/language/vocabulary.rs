//! The verbs, their synonyms, and what follows each.

use std::sync::LazyLock;

use yendor_engine::Verb::{self, *};
use yendor_engine::rules::MagicSchool;

use super::name::words_of;
use crate::actions::{ACTIONS, Action, ActionKind};

/// The most that a count can be.
pub const MOST_TIMES: usize = 100;

/// What the first words of a reply mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Head {
    Do(ActionKind),
    /// A step, the stairs or a journey, by what follows.
    Go,
    /// A step. What it names is not where it leads, as in `flee the bat`.
    Step,
    UpOrDown,
    Climb,
    /// The stairs or an item, by what follows.
    Take,
    /// A throw, of which the target may be all that is named.
    Shoot,
    Equip,
    Unlock,
    Explore,
    Travel,
    Fight,
    Attack,
    Rest,
    Look,
    Help,
}

const fn verb(verb: Verb) -> Head {
    Head::Do(ActionKind::Do(verb))
}

/// These come before the published names, and so give `rest` and `fight` their wider meanings.
const SYNONYMS: &[(Head, &[&str])] = &[
    (Head::Go, &["go", "walk", "head", "step", "proceed", "continue"]),
    (Head::Step, &["push", "flee", "retreat"]),
    (Head::UpOrDown, &["up", "upstairs", "down", "downstairs"]),
    (Head::Climb, &["climb"]),
    (Head::Take, &["take"]),
    (Head::Shoot, &["shoot", "fire"]),
    (Head::Equip, &["equip"]),
    (Head::Unlock, &["unlock"]),
    (Head::Explore, &["explore", "autoexplore", "auto explore", "go explore", "start exploring"]),
    (Head::Explore, &["keep exploring", "continue exploring", "continue to explore"]),
    (Head::Travel, &["travel", "goto", "approach", "navigate", "return to"]),
    (Head::Travel, &["go get", "go pick up", "pass through"]),
    (Head::Fight, &["fight", "kill", "keep fighting", "continue fighting"]),
    (Head::Attack, &["attack", "hit", "strike", "melee"]),
    (Head::Rest, &["rest", "recover"]),
    (Head::Look, &["look", "examine", "inspect", "describe", "inventory", "status"]),
    (Head::Look, &["check inventory", "show inventory", "open inventory"]),
    (Head::Help, &["help", "rules"]),
    (Head::Do(ActionKind::Confirm), &["yes"]),
    (Head::Do(ActionKind::Choose), &["select", "wish for"]),
    (verb(Run), &["far"]),
    (verb(Rest), &["wait", "pass", "stay", "do nothing", "noop", "skip turn"]),
    (verb(PickUp), &["pickup", "get", "grab", "collect"]),
    (verb(Decline), &["no", "cancel", "escape", "esc", "never mind"]),
    (verb(Quaff), &["drink", "sip"]),
    (verb(Wear), &["put on", "puton", "don"]),
    (verb(Remove), &["take off", "takeoff", "unequip"]),
    (verb(Drop), &["discard"]),
    (verb(Throw), &["toss", "hurl"]),
    (verb(Close), &["shut"]),
    (verb(Buy), &["purchase"]),
    (verb(BuyKit), &["buy a kit", "buy the kit"]),
    (verb(Answer), &["identify", "enchant", "uncurse", "protect", "charge", "genocide"]),
];

/// Each kind of action, in the order of their numbers.
pub fn kinds() -> Vec<ActionKind> {
    let mut kinds: Vec<_> = ACTIONS.iter().map(|action| action.kind).collect();
    kinds.dedup();
    kinds
}

/// Each verb as words, the longest first.
static HEADS: LazyLock<Vec<(Vec<String>, Head)>> = LazyLock::new(|| {
    let synonyms = SYNONYMS.iter().flat_map(|&(head, all)| all.iter().map(move |&it| (it, head)));
    let published = kinds().into_iter().map(|kind| (kind.name(), Head::Do(kind)));
    let mut heads: Vec<_> = synonyms.chain(published).map(|it| (words_of(it.0), it.1)).collect();
    heads.sort_by_key(|(words, _)| std::cmp::Reverse(words.len()));
    heads
});

/// The verb that some words begin with, and the words after it.
/// Its second word may come last, as in `take the armor off`.
pub fn head_of(words: &[String]) -> Option<(Head, &[String])> {
    HEADS.iter().find_map(|(verb, head)| match (&verb[..], words) {
        ([stem, particle], [first, object @ .., last])
            if stem == first && particle == last && matches!(&last[..], "on" | "off" | "up") =>
        {
            Some((*head, object))
        }
        _ => Some((*head, words.strip_prefix(&verb[..])?)),
    })
}

/// The verb that a word is one slip away from. Any short word is near some verb.
pub fn nearest_verb(word: &str) -> Option<&'static str> {
    let verbs = HEADS.iter().filter(|(words, _)| words.len() == 1).map(|it| it.0[0].as_str());
    let mut near = verbs.filter(|verb| verb.len() > 4 && strsim::osa_distance(verb, word) == 1);
    near.next()
}

/// What follows a verb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    kind: ActionKind,
    /// Whether an item, a spell or an entry does.
    pub has_object: bool,
    /// Whether a direction can.
    pub has_aim: bool,
    /// Whether a count can.
    pub has_count: bool,
}

/// What follows a verb.
pub fn form_of(kind: ActionKind) -> Form {
    let first = ACTIONS.iter().find(|it| it.kind == kind).expect("every kind has an action");
    Form {
        kind,
        has_object: first.args.letter.is_some() || first.choice.is_some(),
        has_aim: first.args.direction.is_some(),
        has_count: matches!(kind, ActionKind::Do(Move | Search | Rest)),
    }
}

impl Form {
    /// The verb as a reply has it: the published name, except that `rest` is a skill.
    pub fn verb(self) -> &'static str {
        if self.kind == ActionKind::Do(Rest) { "wait" } else { self.kind.name() }
    }
}

/// As `zap ITEM DIRECTION`.
impl std::fmt::Display for Form {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let object = match self.kind {
            ActionKind::Do(Invoke(MagicSchool::Spell)) => " SPELL",
            ActionKind::Do(Invoke(MagicSchool::Prayer)) => " PRAYER",
            ActionKind::Do(Invoke(MagicSchool::Chant)) => " CHANT",
            ActionKind::Choose => " NUMBER",
            _ if self.has_object => " ITEM",
            _ => "",
        };
        let aim = if self.has_aim { " DIRECTION" } else { "" };
        let count = if self.has_count { " [COUNT]" } else { "" };
        write!(f, "{}{object}{aim}{count}", self.verb())
    }
}

/// The reply that is one action and no more.
pub fn reply_for(action: Action) -> String {
    action.to_string().replacen(action.kind.name(), form_of(action.kind).verb(), 1)
}
