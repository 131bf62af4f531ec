//! The options: their names, their kinds and their usual defaults.

use yendor_engine::{TEXT_LIMIT, clean_text};
use yendor_variants::Variant;

use crate::style::Theme;

/// The most characters in a file's path.
pub const PATH_LIMIT: usize = 1024;
/// The `class` option of a player who chooses in each game.
pub const ASK: &str = "ask";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingKind {
    Switch,
    Choice(&'static [&'static str]),
    Percent,
    Text,
    Path,
    /// The name of a character class, or [`ASK`].
    Class,
}

macro_rules! options {
    ($($setting:ident $name:literal $kind:expr, $default:literal, $about:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Setting { $($setting),* }

        impl Setting {
            pub const ALL: &[Self] = &[$(Self::$setting),*];

            pub const fn name(self) -> &'static str {
                match self { $(Self::$setting => $name),* }
            }

            pub const fn kind(self) -> SettingKind {
                use SettingKind::*;
                match self { $(Self::$setting => $kind),* }
            }

            pub const fn usual_default(self) -> &'static str {
                match self { $(Self::$setting => $default),* }
            }

            pub const fn about(self) -> &'static str {
                match self { $(Self::$setting => $about),* }
            }
        }
    };
}

options! {
    Terse "terse" Switch, "false", "Shorter messages";
    Flush "flush" Switch, "false", "Forget keys typed ahead in a fight";
    Jump "jump" Switch, "false", "Show only where a run ends";
    SeeFloor "seefloor" Switch, "true", "Draw the floor near you in the dark";
    Step "step" Switch, "false", "Give lists one line at a time";
    AskMe "askme" Switch, "false", "Ask for a nickname after using an unknown item";
    Pickup "pickup" Switch, "true", "Pick up what you step on";
    Overlay "overlay" Switch, "false", "Draw lists over the map";
    Class "class" Class, "ask", "Your class in new games, or ask";
    PassGo "passgo" Switch, "false", "Runs follow the bends of corridors";
    Tombstone "tombstone" Switch, "true", "Draw a gravestone when you die";
    Inven "inven" Choice(&["clear", "overwrite", "slow"]), "clear", "Where lists appear";
    PetType "pettype" Choice(&["any", "dog", "cat", "none"]), "any", "Your pet in new games";
    Bones "bones" Switch, "true", "New games leave bones, and find them";
    IbmGraphics "ibmgraphics" Switch, "false", "Use the pc theme in this game";
    Name "name" Text, "Rogue", "Your name";
    Fruit "fruit" Text, "slime-mold", "Your favorite fruit";
    File "file" Path, "", "A file that also gets the game when you save";
    Score "score" Path, "", "A score file shared with other players";
    More "more" Switch, "false", "One message at a time, with --More--";
    Theme "theme" Choice(&Theme::NAMES), "color", "Colors and glyphs";
    Animation "animation" Switch, "true", "Show missiles, bolts and walks in motion";
    Mouse "mouse" Switch, "true", "Click, hover and scroll";
    NumberPad "number_pad" Switch, "false", "Digits move; 0 starts a count";
    HpWarning "hp_warning" Percent, "30", "Warn at this percentage of health; 0 for never";
    ScreenReader "screen_reader" Switch, "false", "Plain text, no motion, the cursor on you";
}

impl Setting {
    /// The options that every game has, after its own.
    pub fn common() -> &'static [Self] {
        &Self::ALL[Self::Score as usize..]
    }

    /// The option of this name, in any case and with any separators.
    pub fn named(name: &str) -> Option<Self> {
        let wanted = letters(name);
        Self::ALL.iter().copied().find(|setting| letters(setting.name()) == wanted)
    }

    /// A value in its proper form, with a notice if it had to be cut.
    pub(super) fn tidy(self, value: &str) -> Result<(String, Option<String>), String> {
        let name = self.name();
        let word = value.trim().to_lowercase();
        let refuse = |wanted: &str| format!("{name} must be {wanted}, not {}", quoted(value));
        // It stands for bytes that could not be decoded.
        if value.contains(char::REPLACEMENT_CHARACTER) {
            return Err(format!("the value of {name} is not UTF-8 text"));
        }
        let tidied = match self.kind() {
            SettingKind::Switch => match word.as_str() {
                "true" | "t" | "yes" | "y" | "on" | "1" => "true".into(),
                "false" | "f" | "no" | "n" | "off" | "0" => "false".into(),
                _ => return Err(refuse("true or false")),
            },
            SettingKind::Choice(choices) => {
                let word = letters(&word).replace("colour", "color");
                let begins =
                    |choice: &&&str| !word.is_empty() && letters(choice).starts_with(&word);
                let choice = choices.iter().find(begins);
                (*choice.ok_or_else(|| refuse(&format!("one of {}", choices.join(", "))))?).into()
            }
            SettingKind::Class if word.is_empty() || word == ASK => ASK.into(),
            SettingKind::Class => {
                let rules = || Variant::ALL.iter().filter_map(|variant| variant.rules().classes);
                let names: Vec<_> =
                    rules().flat_map(|rules| rules.classes).map(|class| class.name).collect();
                let class = rules().find_map(|rules| rules.matching(&word));
                class.ok_or_else(|| refuse(&format!("one of {}", names.join(", "))))?.name.into()
            }
            SettingKind::Percent => match word.trim_end_matches('%').parse::<u8>() {
                Ok(percent @ ..=100) => percent.to_string(),
                _ => return Err(refuse("a number from 0 to 100")),
            },
            SettingKind::Text => {
                let text = clean_text(value);
                if text.is_empty() {
                    return Err(format!("{name} cannot be empty"));
                }
                let long = value.trim().chars().filter(|c| !c.is_control()).count() > TEXT_LIMIT;
                return Ok((
                    text,
                    long.then(|| format!("{name} was cut to {TEXT_LIMIT} characters")),
                ));
            }
            SettingKind::Path
                if value.chars().count() > PATH_LIMIT || value.contains(char::is_control) =>
            {
                return Err(refuse(&format!("a path of up to {PATH_LIMIT} printable characters")));
            }
            SettingKind::Path => value.trim().into(),
        };
        Ok((tidied, None))
    }
}

/// A name without the things in which people's spellings of it differ.
pub fn letters(name: &str) -> String {
    name.trim().replace(['_', '-', ' '], "").to_ascii_lowercase()
}

/// Someone's text, made short and safe enough for a warning.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", clean_text(text))
}
