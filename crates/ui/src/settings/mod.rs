//! Options and key bindings. They come as text and go as text; reading files is the caller's job.

mod change;
mod config;
mod keys;
mod options;
mod rogueopts;
mod values;

use std::fmt;

use strum::VariantArray;
use yendor_engine::Setup;
use yendor_variants::Variant;
use yendor_variants::interface::Setting;

pub use change::SettingChange;
pub(crate) use keys::KeyChange;
pub(crate) use options::{Options, about};
pub(crate) use values::{PATH_LIMIT, Value};

use crate::commands::letters;
use crate::input::Device;
use crate::keymap::{Keymap, Rebinding};
use crate::style::{Display, Theme};
use values::{FilePath, Pet, quoted};

/// A page shows messages and lists in a way of its own, and always takes the mouse.
const TERMINAL_ONLY: [Setting; 5] =
    [Setting::More, Setting::Step, Setting::Inven, Setting::Overlay, Setting::Mouse];

/// The settings in effect for one variant. Start from its defaults and read each source in turn:
/// whatever is read later wins.
///
/// ```
/// # use yendor_ui::Settings;
/// let mut settings = Settings::new(Default::default());
/// assert!(settings.read_config("name = 'Ada'\nmouse = false").is_empty());
/// assert!(settings.read_rogueopts("passgo, name=Grace").is_empty());
/// assert_eq!((settings.name(), settings.mouse()), ("Grace", false));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    variant: Variant,
    pub(crate) options: Options,
    /// Whether the player asked for the theme, in which case it outranks `NO_COLOR`.
    theme_chosen: bool,
    display: Display,
    rebindings: Vec<Rebinding>,
    in_browser: bool,
    /// The name that `ROGUEOPTS` gave, which the ghost of the Rogue level takes.
    ghost: Option<String>,
}

/// Something in the settings that was skipped or cut. It never stops a game from starting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning(String);

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl std::error::Error for Warning {}

impl Settings {
    /// A variant's defaults.
    pub fn new(variant: Variant) -> Self {
        Self {
            variant,
            options: Options::new(variant.interface().defaults),
            theme_chosen: false,
            display: Display::default(),
            rebindings: Vec::new(),
            in_browser: false,
            ghost: None,
        }
    }

    /// A variant's defaults in a browser, which keeps a few Control keys for itself, and has no
    /// use for paths or a terminal's options. [`file`](Self::file) is the name offered for an export.
    pub fn for_browser(variant: Variant) -> Self {
        let mut settings = Self { in_browser: true, ..Self::new(variant) };
        settings.options.file = FilePath(Some(format!("yendor-{variant}.save")));
        settings
    }

    /// Sets one option, as a flag does. An option that only other variants have is checked and
    /// then ignored. Returns a notice if the value had to be cut.
    ///
    /// # Errors
    /// If there is no such option, or the value does not suit it.
    pub fn set(&mut self, name: &str, value: &str) -> Result<Option<Warning>, Warning> {
        let unknown = || Warning(format!("there is no option {}", quoted(name)));
        self.put(setting_named(name).ok_or_else(unknown)?, value)
    }

    pub(crate) fn put(
        &mut self,
        setting: Setting,
        value: &str,
    ) -> Result<Option<Warning>, Warning> {
        let mut options = self.options.clone();
        let notice = options.read(setting, value).map_err(Warning)?;
        if self.offered().any(|offered| offered == setting) {
            self.options = options;
            self.theme_chosen |= setting == Setting::Theme;
        }
        Ok(notice.map(Warning))
    }

    /// The hero's name.
    pub fn name(&self) -> &str {
        &self.options.name
    }

    /// The `file` option, if it is set. It may begin with `~`.
    pub fn file(&self) -> Option<&str> {
        self.options.file.0.as_deref()
    }

    /// The `score` option, if it is set. It may begin with `~`.
    pub fn score(&self) -> Option<&str> {
        self.options.score.0.as_deref()
    }

    /// How a new game starts with this seed: with the class and the pet that the options name, if
    /// they do.
    pub fn setup(&self, seed: u64) -> Setup {
        let mut setup = Setup::new(seed);
        setup.class = self.options.class.0.map(String::from);
        if self.options.pettype != Pet::Any {
            setup.pet = Some(<&str>::from(self.options.pettype).into());
        }
        setup.ghost = self.ghost.clone();
        setup
    }

    /// Whether new games leave bones, and find them.
    pub fn bones(&self) -> bool {
        self.options.bones
    }

    /// Whether the mouse should be listened to.
    pub fn mouse(&self) -> bool {
        self.in_browser || (self.options.mouse && !self.options.screen_reader)
    }

    /// Says what the screen can show. Until then it is taken to show everything.
    pub fn set_display(&mut self, display: Display) {
        self.display = display;
    }

    /// The theme to draw with, fitted to the display.
    pub fn theme(&self) -> Theme {
        let plain = self.display.prefers_plain && !self.theme_chosen;
        let theme = if plain || self.options.screen_reader {
            Theme::CLASSIC
        } else if self.options.ibmgraphics {
            Theme::PC
        } else {
            Theme::of(self.options.theme)
        };
        theme.fitted_to(self.display)
    }

    /// The game that they are for.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// This variant's options, in the order of its options screen.
    pub(crate) fn offered(&self) -> impl Iterator<Item = Setting> {
        let all = self.variant.interface().options.iter().chain(Setting::COMMON).copied();
        all.filter(|&setting| {
            let needs_terminal = TERMINAL_ONLY.contains(&setting) || self.value(setting).is_path();
            !(self.in_browser && needs_terminal)
        })
    }

    pub(crate) fn value(&self, setting: Setting) -> Value {
        self.options.value(setting)
    }

    /// Whether health this low calls for a warning.
    pub(crate) fn is_low(&self, hp: i32, max_hp: i32) -> bool {
        let low_hp = self.low_hp(max_hp);
        low_hp > 0 && hp < max_hp && hp <= low_hp
    }

    /// The most hit points that are low. It is 0 if the player wants no warning.
    pub(crate) fn low_hp(&self, max_hp: i32) -> i32 {
        let percent = i64::from(self.options.hp_warning.0);
        if percent > 0 { ((i64::from(max_hp) * percent / 100) as i32).max(1) } else { 0 }
    }

    pub(crate) fn keymap(&self, wizard: bool, device: Device) -> Keymap {
        let interface = self.variant.interface();
        Keymap::new(interface, &self.rebindings, self.options.number_pad, device)
            .for_mode(wizard)
            .without(|key| self.browser_use(key).is_some())
    }
}

/// The option of this name, in any case and with any separators.
fn setting_named(name: &str) -> Option<Setting> {
    let wanted = letters(name);
    Setting::VARIANTS.iter().copied().find(|setting| letters(setting.name()) == wanted)
}

/// Gathers warnings, but not so many that they bury the game.
#[derive(Default)]
struct Warnings {
    kept: Vec<Warning>,
    dropped: usize,
}

impl Warnings {
    fn note(&mut self, place: impl fmt::Display, result: Result<Option<Warning>, Warning>) {
        match result {
            Ok(None) => {}
            Ok(Some(_)) | Err(_) if self.kept.len() == 20 => self.dropped += 1,
            Ok(Some(warning)) | Err(warning) => {
                self.kept.push(Warning(format!("{place}: {warning}")))
            }
        }
    }

    fn finish(mut self) -> Vec<Warning> {
        if self.dropped > 0 {
            self.kept.push(Warning(format!("and {} more faults in the settings", self.dropped)));
        }
        self.kept
    }
}
