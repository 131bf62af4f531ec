//! The options: the type of each, its default and what it is for.

use yendor_variants::interface::{Defaults, ListStyle, Setting};

use super::values::{ClassName, FilePath, OptionType, Percent, Pet, Value};
use crate::style::Scheme;

/// Makes the struct, and reaches each field by its [`Setting`]. None can be left out.
macro_rules! options {
    ($own:ident; $($setting:ident $field:ident: $type:ty = $default:expr, $about:literal;)*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Options { $(pub $field: $type,)* }

        impl Options {
            pub fn new($own: Defaults) -> Self {
                Self { $($field: $default,)* }
            }

            pub fn value(&self, setting: Setting) -> Value {
                match setting { $(Setting::$setting => self.$field.value(),)* }
            }

            /// Sets one from text, with a notice if that had to be cut.
            pub fn read(&mut self, setting: Setting, text: &str) -> Result<Option<String>, String> {
                match setting { $(Setting::$setting => read(&mut self.$field, setting, text),)* }
            }
        }

        pub fn about(setting: Setting) -> &'static str {
            match setting { $(Setting::$setting => $about,)* }
        }
    };
}

options! {
    own;
    Terse terse: bool = false, "Shorter messages";
    Flush flush: bool = false, "Forget keys typed ahead in a fight";
    Jump jump: bool = false, "Show only where a run ends";
    SeeFloor seefloor: bool = true, "Draw the floor near you in the dark";
    Step step: bool = false, "Give lists one line at a time";
    AskMe askme: bool = own.askme, "Ask for a nickname after using an unknown item";
    Pickup pickup: bool = true, "Pick up what you step on";
    Overlay overlay: bool = false, "Draw lists over the map";
    Class class: ClassName = ClassName(None), "Your class in new games";
    PassGo passgo: bool = own.passgo, "Runs follow the bends of corridors";
    Tombstone tombstone: bool = true, "Draw a gravestone when you die";
    Inven inven: ListStyle = own.inven, "Where lists appear";
    PetType pettype: Pet = Pet::Any, "Your pet in new games";
    Bones bones: bool = true, "New games leave bones, and find them";
    IbmGraphics ibmgraphics: bool = false, "Use the pc theme in this game";
    Name name: String = "Rogue".into(), "Your name";
    Fruit fruit: String = "slime-mold".into(), "Your favorite fruit";
    File file: FilePath = FilePath(None), "A file that also gets the game when you save";
    Score score: FilePath = FilePath(None), "A score file shared with other players";
    More more: bool = false, "One message at a time, with --More--";
    Theme theme: Scheme = Scheme::Color, "Colors and glyphs";
    Animation animation: bool = true, "Show missiles, bolts and walks in motion";
    Mouse mouse: bool = true, "Click, hover and scroll";
    NumberPad number_pad: bool = own.number_pad, "Move with the digits (0 starts a count)";
    HpWarning hp_warning: Percent = Percent(30), "Low health warning, in percent (0 for none)";
    ScreenReader screen_reader: bool = false, "Suit a screen reader: plain text, no motion";
}

fn read<T: OptionType>(
    field: &mut T,
    setting: Setting,
    text: &str,
) -> Result<Option<String>, String> {
    let name = setting.name();
    // It stands for bytes that could not be decoded.
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(format!("the value of {name} is not UTF-8 text"));
    }
    *field = T::read(text).map_err(|fault| format!("{name} {fault}"))?;
    Ok(T::notice(text).map(|notice| format!("{name} {notice}")))
}
