//! What an environment is set up to do.

use yendor_engine::{Setup, View, WIDTH};
use yendor_ui::Settings;
use yendor_variants::Variant;

use crate::Error;
use crate::actions::{MOVES, count_under};

/// A crop of this side shows the whole map from any cell.
const WIDEST_CROP: i64 = 2 * WIDTH as i64 - 1;

type Tally = fn(View<'_>) -> i32;

/// For each reward, the figure whose change it is.
const REWARDS: [(&str, Tally); 3] = [
    ("gold", |view| view.status().gold),
    ("depth", |view| view.max_depth()),
    ("experience", |view| view.status().experience),
];

/// Options as the caller gives them. The Python package documents each.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "extension", derive(pyo3::FromPyObject, pyo3::IntoPyObject))]
#[cfg_attr(feature = "extension", pyo3(from_item_all))]
#[allow(missing_docs, reason = "each is named for its keyword")]
pub struct Request {
    pub variant: String,
    pub actions: String,
    pub reward: String,
    pub hero_class: Option<String>,
    pub crop_size: i64,
    pub max_episode_steps: Option<u64>,
}

/// Options that have been checked.
#[derive(Clone, Debug)]
pub struct Options {
    /// The game.
    pub variant: Variant,
    /// How many actions there are.
    pub actions: usize,
    /// The side of the crop.
    pub crop_size: usize,
    pub(super) max_steps: u64,
    pub(super) tally: Tally,
    pub(super) settings: Settings,
    class: Option<&'static str>,
}

impl Options {
    /// Checks a request.
    pub fn new(request: &Request) -> Result<Self, Error> {
        let variant = variant_named(&request.variant)?;
        let actions = match request.actions.as_str() {
            "commands" => count_under(variant.rules()),
            "moves" => MOVES,
            other => return Err(Error::unknown("actions", other, ["commands", "moves"])),
        };
        let Some(&(_, tally)) = REWARDS.iter().find(|(name, _)| *name == request.reward) else {
            return Err(Error::unknown("reward", &request.reward, REWARDS.map(|(name, _)| name)));
        };
        let side = request.crop_size;
        if !(1..=WIDEST_CROP).contains(&side) || side % 2 == 0 {
            let why = format!("crop_size must be odd and from 1 to {WIDEST_CROP}, not {side}");
            return Err(Error::Invalid(why));
        }
        Ok(Self {
            variant,
            actions,
            crop_size: side as usize,
            max_steps: request.max_episode_steps.unwrap_or(u64::MAX),
            tally,
            settings: Settings::new(variant),
            class: class_of(variant, request.hero_class.as_deref())?,
        })
    }

    /// Whether the agent has only the small set of actions.
    pub(super) fn only_moves(&self) -> bool {
        self.actions == MOVES
    }

    pub(super) fn setup(&self, seed: u64) -> Setup {
        match self.class {
            Some(class) => Setup::new(seed).class(class),
            None => Setup::new(seed),
        }
    }

    /// Checks the number of an action.
    pub fn action(&self, number: i64) -> Result<u16, Error> {
        let known = u16::try_from(number).ok().filter(|&it| usize::from(it) < self.actions);
        known.ok_or_else(|| self.no_action(&number.to_string()))
    }

    /// The error of an action that is out of range.
    pub fn no_action(&self, given: &str) -> Error {
        Error::Invalid(format!("an action must be from 0 to {}, not {given}", self.actions - 1))
    }
}

/// The variant of a name.
pub fn variant_named(name: &str) -> Result<Variant, Error> {
    let names = Variant::ALL.iter().map(|variant| variant.name());
    name.parse().map_err(|_| Error::unknown("variant", name, names))
}

/// Where there are classes, the one asked for or else the first.
fn class_of(variant: Variant, asked: Option<&str>) -> Result<Option<&'static str>, Error> {
    let classes = variant.rules().classes.map_or(&[][..], |rules| rules.classes);
    let mut names = classes.iter().map(|class| class.name);
    match asked {
        None => Ok(names.next()),
        Some(_) if classes.is_empty() => Err(Error::Invalid(format!(
            "variant {:?} has no classes for hero_class",
            variant.name()
        ))),
        Some(asked) => match names.clone().find(|&name| name == asked) {
            None => Err(Error::unknown("hero_class", asked, names)),
            found => Ok(found),
        },
    }
}
