//! A line of flavour for each thing in the book. Each line of a file is a name, a colon and words.

/// The lines for one sort of thing.
#[derive(Clone, Copy)]
pub struct Flavour(&'static str);

impl Flavour {
    pub const MONSTERS: Self = Self(include_str!("flavour/monsters.txt"));
    pub const ITEMS: Self = Self(include_str!("flavour/items.txt"));
    pub const TRAPS: Self = Self(include_str!("flavour/traps.txt"));
    pub const SPELLS: Self = Self(include_str!("flavour/spells.txt"));
    pub const COMMANDS: Self = Self(include_str!("flavour/commands.txt"));

    /// Each name with its line.
    pub fn all(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.0.lines().filter_map(|line| line.split_once(": "))
    }

    pub fn of(self, name: &str) -> &'static str {
        self.all().find(|&(listed, _)| listed == name).map_or("", |(_, line)| line)
    }
}
