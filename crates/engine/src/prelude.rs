//! The nouns that every rule works on. With these out of the way, a file's other imports show which
//! rules it depends on.

pub use crate::base::*;
pub use crate::protocol::*;
pub use crate::rules::*;
pub use crate::world::*;
