//! Every command that a player can give, defined once. Keys, help, menus and buttons come from here.

mod cells;
mod order;
mod situation;
mod spec;
mod table;

use yendor_engine::Direction;
use yendor_variants::interface::Action;

pub use cells::{CellCommand, on_cell};
pub use order::Order;
pub use situation::Situation;
pub use spec::{Asks, Group};
pub use table::spec;

/// Every command, in the order of help and menus.
pub fn all() -> impl Iterator<Item = Action> {
    let moves = |way| [Action::Step(way), Action::Run(way), Action::RunCarefully(way)];
    table::LISTED.iter().copied().chain(Direction::ALL.into_iter().flat_map(moves))
}

/// Its name in `config.toml`.
pub fn name(action: Action) -> String {
    with_direction(spec(action).name, '_', action)
}

/// Its words in help and menus.
pub fn help(action: Action) -> String {
    with_direction(spec(action).help, ' ', action)
}

fn with_direction(words: &str, separator: char, action: Action) -> String {
    match action {
        Action::Step(way) | Action::Run(way) | Action::RunCarefully(way) => {
            format!("{words}{separator}{way:?}").to_lowercase()
        }
        _ => words.into(),
    }
}

/// A command's name as it is properly written, from that name in any case and with any separators.
pub fn proper_name(written: &str) -> Option<String> {
    let wanted = letters(written);
    all().map(name).find(|name| letters(name) == wanted)
}

/// A name without the things in which people's spellings of it differ.
pub fn letters(name: &str) -> String {
    name.trim().replace(['_', '-', ' '], "").to_ascii_lowercase()
}

#[cfg(test)]
mod tests {
    use yendor_engine::Args;
    use yendor_variants::Variant;

    use super::*;

    #[test]
    fn what_a_verb_asks_for_makes_its_command_whole() {
        for action in all() {
            let Action::Do(verb) = action else { continue };
            let asks = spec(action).asks;
            let args = Args {
                letter: (asks.item() || asks == Asks::Spell).then_some('a'),
                direction: asks.direction().then_some(Direction::East),
            };
            let parts = verb.command(args).and_then(|command| command.parts());
            assert_eq!(parts, Some((verb, args)));
        }
    }

    #[test]
    fn each_command_is_in_some_game_and_each_key_has_a_command() {
        let keys = Variant::ALL.iter().flat_map(|variant| {
            let interface = variant.interface();
            interface.pad_keys.into_iter().chain([interface.keys]).flat_map(|keys| keys.all())
        });
        let bound: Vec<_> = keys.map(|(_, action)| action).collect();
        for action in all() {
            assert!(spec(action).in_every_game || bound.contains(&action), "{action:?}");
        }
        for action in bound {
            assert!(all().any(|listed| listed == action), "{action:?}");
        }
    }
}
