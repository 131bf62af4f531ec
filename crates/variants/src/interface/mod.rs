//! How each game is played and shown: its keys, options, glyphs and status line, as data.

mod action;
mod options;

use yendor_engine::rules::{Attribute, ItemClass, MagicSchool, TrapKind};

pub use action::{Action, Cheat};
pub use options::{Defaults, ListStyle, Setting};

/// Everything about a game's interface that is not the same in all of them.
#[derive(Clone, Copy, Debug)]
pub struct Interface {
    /// What its keys do.
    pub keys: Keys,
    /// What they do instead under the `number_pad` option, if that frees any.
    pub pad_keys: Option<Keys>,
    /// Keys that cancel an item prompt, as Escape does.
    pub cancel_keys: &'static [char],
    /// The highest repeat count, if there is one.
    pub count_limit: Option<u32>,
    /// The commands that take a count, beyond steps and runs.
    pub counted: &'static [Action],
    /// Commands that do nothing in the dungeon and yet cost a turn.
    pub slow: &'static [Action],
    /// Commands that work but are left out of the full help.
    pub unlisted: &'static [Action],
    /// Whether wearing a second suit of armor is refused before the item is asked for.
    pub refuses_armor_early: bool,
    /// How it asks for what a command needs.
    pub prompts: Prompts,
    /// Its own options, in the order in which a prefix is matched.
    pub options: &'static [Setting],
    /// The defaults in which games differ. An option that it does not offer is fixed at this.
    pub defaults: Defaults,
    /// The name that it suggests for a save file.
    pub save_file: &'static str,
    /// What things look like on the map.
    pub glyphs: Glyphs,
    /// What they look like on a Rogue level, which has no colour. Only a dungeon of another manner
    /// has one.
    pub grid_glyphs: Option<Glyphs>,
    /// The fields of each status line.
    pub status: &'static [&'static [Field]],
    /// How it writes things.
    pub wording: Wording,
    /// How it keeps its score list.
    pub scores: ScoreRules,
}

/// How a game asks for what a command needs.
#[derive(Clone, Copy, Debug)]
pub struct Prompts {
    /// Whether an item is asked for before a direction, which a stick may then not need.
    pub item_first: bool,
    /// Whether the rules say which items a prompt lists.
    pub lists_by_rules: bool,
    /// Whether a glyph may be given for the item to show, and shows its whole class.
    pub shows_classes: bool,
    /// Whether throwing what does not come in bundles must be confirmed.
    pub confirms_throws: bool,
    /// The word that must be typed to quit, if one key is not enough.
    pub quit_word: Option<&'static str>,
}

/// A key map, written as its differences from another. A control key is its control character.
#[derive(Clone, Copy, Debug)]
pub struct Keys {
    pub(crate) base: Option<&'static Keys>,
    pub(crate) absent: &'static [char],
    pub(crate) added: &'static [(char, Action)],
}

/// What Yendor adds, on keys that the originals leave free.
#[rustfmt::skip]
pub(crate) const COMFORTS: Keys = Keys { base: None, absent: &[], added: &[
    ('x', Action::Explore), ('_', Action::Travel), ('Z', Action::Recover), ('V', Action::Fire),
    (';', Action::Look), ('A', Action::Surroundings), ('M', Action::History), ('\r', Action::Menu),
    ('\t', Action::AutoFight), (':', Action::Monsters), ('`', Action::Recast), ('-', Action::Diagonal),
    ('E', Action::Book),
] };

impl Keys {
    /// Every key and what it does. Where a cheat has the key of another command, both are given,
    /// and the cheat has it in wizard mode.
    pub fn all(&self) -> Vec<(char, Action)> {
        let mut keys = self.base.map(Self::all).unwrap_or_default();
        let is_cheat = |action| matches!(action, Action::Cheat(_));
        let replaced = |key: char, old: Action| {
            self.added.iter().any(|&(added, new)| {
                added == key && !(is_cheat(new) && COMFORTS.added.contains(&(key, old)))
            })
        };
        keys.retain(|&(key, old)| !self.absent.contains(&key) && !replaced(key, old));
        keys.extend(self.added);
        keys
    }
}

/// The character that a letter gives when typed with Control.
pub(crate) const fn ctrl(letter: char) -> char {
    (letter as u8 & 0x1f) as char
}

/// What things look like on the map, in ASCII. Monsters have their own letters.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each is named for what it shows")]
pub struct Glyphs {
    pub hero: char,
    pub unseen_hero: char,
    pub floor: char,
    pub corridor: char,
    pub door: char,
    pub side_wall: char,
    /// The top and bottom walls, and the corners.
    pub end_wall: char,
    pub stairs: char,
    pub stairs_up: char,
    pub stairs_down: char,
    pub boulder: char,
    pub deep_water: char,
    pub ford: char,
    /// A ghost, if not by its own letter.
    pub ghost: Option<char>,
    /// The species that have a colour of their own.
    pub hues: &'static [(&'static str, Hue)],
    /// Any trap that has no glyph of its own.
    pub trap: char,
    pub traps: &'static [(TrapKind, char)],
    pub post_entrance: char,
    pub forest: char,
    pub lake: char,
    /// A secret door on a wizard's map. Without this it is highlighted.
    pub secret_door: Option<char>,
    /// Detected magic.
    pub magic: char,
    /// Detected magic that is blessed.
    pub good_magic: char,
    /// Detected magic that is cursed.
    pub bad_magic: char,
    pub items: &'static [(ItemClass, char)],
}

/// The colour of a species.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Hue {
    White,
    Grey,
    Brown,
    Red,
    Yellow,
    Green,
    BrightGreen,
    Cyan,
    Blue,
    Magenta,
}

impl Glyphs {
    /// The glyph of a kind of trap.
    pub fn trap(&self, kind: TrapKind) -> char {
        self.traps.iter().find(|(listed, _)| *listed == kind).map_or(self.trap, |&(_, glyph)| glyph)
    }

    /// The glyph of a class of item.
    pub fn item(&self, class: ItemClass) -> char {
        self.items.iter().find(|(listed, _)| *listed == class).map_or('?', |&(_, glyph)| glyph)
    }

    /// The class of item that a glyph stands for.
    pub fn class(&self, glyph: char) -> Option<ItemClass> {
        self.items.iter().find(|(_, listed)| *listed == glyph).map(|&(class, _)| class)
    }
}

/// One field of a status line: its label, which may be empty, and what follows it.
pub type Field = (&'static str, Stat);

/// A figure on the status line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    /// The name of the branch.
    Branch,
    /// The depth.
    Depth,
    /// The purse.
    Gold,
    /// Hit points, and their maximum.
    HitPoints,
    /// The points left in a school of magic, and their maximum, if the hero commands it.
    Points(MagicSchool),
    /// Strength.
    Strength,
    /// Strength, and the best so far.
    StrengthAndBest,
    /// Ten less the armor class, so that higher is better.
    Protection,
    /// The armor class itself.
    ArmorClass,
    /// Experience level and points.
    Experience,
    /// An attribute, and its best if that differs.
    Score(Attribute),
    /// The load and the capacity, in tens.
    Carry,
    /// The title of the hero's class and level.
    Title,
    /// Nothing, or the word for being satiated, or one of these for being hungry, weak or faint.
    Hunger(&'static [&'static str; 3]),
}

/// How a game writes things.
#[derive(Clone, Copy, Debug)]
pub struct Wording {
    /// What a known suit of armor shows in brackets: a label and a figure.
    pub armor_figure: Option<Field>,
    /// Whether a ring's bonus stands before the word "ring", rather than in brackets after it.
    pub ring_bonus_first: bool,
    /// Whether a damage plus of 0 is left out.
    pub omits_zero_damage: bool,
    /// Whether `terse` puts a turn's blows in one message and does not draw missiles.
    pub terse_hurries: bool,
    /// Whether `flush` acts after a kill, as well as after a monster's attack.
    pub flushes_on_kill: bool,
    /// Whether the status lines have no padding, and no space after a label.
    pub close_labels: bool,
}

/// How a game keeps its score list.
#[derive(Clone, Copy, Debug)]
pub struct ScoreRules {
    /// How many places are shown.
    pub places: usize,
    /// Whether a player keeps only the best of the games that they did not win.
    pub one_loss_each: bool,
    /// Whether dying with the Amulet is marked.
    pub marks_amulet: bool,
    /// What a score is counted in.
    pub unit: &'static str,
    /// Whether a score of nothing is left out, and a new score goes above an equal one.
    pub favors_newcomers: bool,
    /// Whether the identified pack is shown after every ending, and not only a victory.
    pub always_shows_pack: bool,
}
