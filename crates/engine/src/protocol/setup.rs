//! What a game takes from outside, other than the hero's commands.

use serde::{Deserialize, Serialize};

use super::start::Start;
use crate::base::is_default;
use crate::rules::{Ruleset, Site};

/// What a game begins from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// With the commands, it decides everything that happens.
    pub seed: u64,
    /// Whether the game starts in wizard mode.
    pub wizard: bool,
    /// In rules with classes, the name of the hero's. Without one that the rules have, the game
    /// opens by asking.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<String>,
    /// The attributes that go with `class`, in the order of
    /// [`Attribute::ALL`](crate::rules::Attribute::ALL); or else the suggested ones. If the class
    /// may not have them, the game opens by asking.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scores: Option<[u8; 6]>,
    /// In rules with pets, which the hero starts with: one of the options in
    /// [`PetRules::species`](crate::rules::PetRules::species), or any other word for none. Without
    /// it the seed decides.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pet: Option<String>,
    /// In rules with luck, whether the moon is full.
    #[serde(default, skip_serializing_if = "is_default")]
    pub full_moon: bool,
    /// In rules with luck, whether it is a Friday the 13th.
    #[serde(default, skip_serializing_if = "is_default")]
    pub friday_13: bool,
    /// In a branching dungeon, whether the game leaves bones and finds them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bones: bool,
    /// Whose ghost haunts the Rogue level, if not one of Rogue's authors.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ghost: Option<String>,
    /// A map, a depth or a kit in place of the usual ones. Such a game neither leaves bones nor
    /// finds them, and never asks for a class: without one, the hero is of the first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Box<Start>>,
}

impl Setup {
    /// An ordinary game with this seed.
    pub const fn new(seed: u64) -> Self {
        Self {
            seed,
            wizard: false,
            class: None,
            scores: None,
            pet: None,
            full_moon: false,
            friday_13: false,
            bones: false,
            ghost: None,
            start: None,
        }
    }

    /// The same, in wizard mode or not.
    #[must_use]
    pub fn wizard(self, wizard: bool) -> Self {
        Self { wizard, ..self }
    }

    /// The same, with a hero of this class.
    #[must_use]
    pub fn class(self, name: &str) -> Self {
        Self { class: Some(name.to_owned()), ..self }
    }

    /// The attributes that the hero begins with under these rules, unless the game is to ask.
    pub fn starting_scores(&self, rules: &Ruleset) -> Option<[u8; 6]> {
        let classes = rules.classes.as_ref()?;
        let class = match (&self.class, &self.start) {
            (Some(name), _) => &classes.classes[classes.named(name)?.index()],
            (None, Some(_)) => classes.classes.first()?,
            (None, None) => return None,
        };
        Some(self.scores.unwrap_or_else(|| classes.suggest(class)))
    }

    /// The same, from this start.
    #[must_use]
    pub fn start(self, start: Start) -> Self {
        Self { start: Some(Box::new(start)), ..self }
    }
}

/// The level on which a hero died, as a later game may find it.
///
/// It is sealed, so that a command can carry it without showing what is in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bones {
    pub(crate) site: Site,
    #[serde(with = "serde_bytes")]
    pub(crate) sealed: Vec<u8>,
}

impl Bones {
    /// Which level it is.
    pub const fn site(&self) -> Site {
        self.site
    }
}
