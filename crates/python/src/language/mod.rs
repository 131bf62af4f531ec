//! Reads what a language model writes. Nothing here needs a game.

mod name;

mod vocabulary;

mod order;

mod grammar;

mod gist;

pub use gist::{LONGEST_REPLY, gist};
pub use grammar::{parse, why_verbless};
pub use name::Name;
pub use order::{Deed, Order, Unclear};
pub use vocabulary::{Form, MOST_TIMES, form_of, kinds, reply_for};

/// The number of the action that a reply stands for, whatever the state of the game.
pub fn number_of(reply: &str) -> Result<usize, Unclear> {
    let gist = gist(reply);
    let action = match parse(&gist)?.action() {
        Err(Unclear::NoVerb) => return Err(why_verbless(&gist)),
        action => action?,
    };
    action.number().ok_or(Unclear::NeedsGame)
}
