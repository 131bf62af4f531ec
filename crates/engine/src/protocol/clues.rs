//! What the hero has seen of an item that he does not know yet.

use serde::{Deserialize, Serialize};

use crate::rules::{Attribute, Condition, Element, HelplessCause, Sensation, Sought};

/// What the hero has seen of an unknown item.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Clues {
    /// What came of using it, if he has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trial: Option<Trial>,
    /// What a trading post last offered for one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offer: Option<i32>,
}

/// What came of using an unknown item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    /// The first sign that it gave, if any.
    pub sign: Option<Sign>,
    /// Whether he had armor on, without which some magic has nothing to show itself on.
    pub in_armor: bool,
}

/// An event by which an item can be told from others, without its passing details.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sign {
    Felt(Sensation),
    Began(Condition),
    Helpless(HelplessCause),
    Detected {
        sought: Sought,
        found: bool,
    },
    AttributeChanged {
        attribute: Attribute,
        rose: bool,
    },
    Hungrier,
    WeaponEnchanted,
    MonstersHeld {
        several: bool,
    },
    Bewitched(Condition),
    BoltBounced(Element),
    /// He found himself elsewhere, which goes without saying.
    Moved,
}
