//! The vocabulary in which a rule set is written.
//!
//! A [`Ruleset`] is plain data. Write a new one as a struct update of its nearest neighbour
//! (`Ruleset { name: "mine", ..NEIGHBOUR }`), and check it with [`Ruleset::validate`].

#![allow(missing_docs, reason = "many a name says it all")]

mod arms;
mod causes;
mod checks;
mod classes;
mod conditions;
mod effects;
mod geography;
mod hero;
mod ids;
mod item_classes;
mod items;
mod kinds;
mod levels;
mod monsters;
mod parameters;
mod places;
mod play;
mod powers;
mod properties;
mod ruleset;
mod sensations;
mod table;
mod talents;
mod terrain;
mod traits;
mod validation;

pub use arms::*;
pub use causes::*;
pub use checks::*;
pub use classes::*;
pub use conditions::*;
pub use effects::*;
pub use geography::*;
pub use hero::*;
pub use ids::*;
pub use item_classes::*;
pub use items::*;
pub use kinds::*;
pub use levels::*;
pub use monsters::*;
pub use parameters::*;
pub use places::*;
pub use play::*;
pub use powers::*;
pub use properties::*;
pub use ruleset::*;
pub use sensations::*;
pub use talents::*;
pub use terrain::*;
pub use traits::*;
pub use validation::*;
