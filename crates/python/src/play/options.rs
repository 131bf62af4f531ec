//! What an environment is set up to do.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use enumset::EnumSet;
use yendor_engine::{Setup, Verb, WIDTH};
use yendor_ui::Settings;
use yendor_variants::Variant;

use crate::Error;
use crate::actions::{ACTIONS, Action, ActionKind, ActionSet, count_under};
use crate::ids::Numbering;
use crate::task::{Figure, Task, TaskRequest};

/// A crop of this side shows the whole map from any cell.
const WIDEST_CROP: i64 = 2 * WIDTH as i64 - 1;

/// One name, or a list of them.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "extension", derive(pyo3::FromPyObject, pyo3::IntoPyObject))]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Names {
    One(String),
    Many(Vec<String>),
}

/// The name of one figure, or a weight for each of several.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "extension", derive(pyo3::FromPyObject, pyo3::IntoPyObject))]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Weights {
    One(String),
    Many(BTreeMap<String, f64>),
}

impl From<&str> for Names {
    fn from(name: &str) -> Self {
        Self::One(name.into())
    }
}

impl From<&str> for Weights {
    fn from(name: &str) -> Self {
        Self::One(name.into())
    }
}

/// Options as the caller gives them. The Python package documents each.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "extension", derive(pyo3::FromPyObject, pyo3::IntoPyObject))]
#[cfg_attr(feature = "extension", pyo3(from_item_all))]
#[allow(missing_docs, reason = "each is named for its keyword")]
pub struct Request {
    pub variant: Names,
    pub actions: Names,
    pub reward: Weights,
    pub hero_class: Option<String>,
    pub crop_size: i64,
    pub max_episode_steps: Option<u64>,
    #[cfg_attr(feature = "extension", pyo3(default))]
    pub ids: Option<String>,
    #[cfg_attr(feature = "extension", pyo3(default))]
    pub task: Option<TaskRequest>,
}

impl Request {
    /// The whole game of a variant, with every command and no limit.
    pub fn new(variant: Variant) -> Self {
        Self {
            variant: variant.name().into(),
            actions: "commands".into(),
            reward: "score".into(),
            hero_class: None,
            crop_size: 9,
            max_episode_steps: None,
            ids: None,
            task: None,
        }
    }
}

/// Options that have been checked.
#[derive(Clone, Debug)]
pub struct Options {
    /// The games, which the environments of a batch take in turn.
    pub variants: Vec<Variant>,
    /// What the agent can do.
    pub actions: ActionSet,
    /// The side of the crop.
    pub crop_size: usize,
    /// How species and kinds are numbered.
    pub numbering: Numbering,
    /// Without one, an episode is the whole game.
    pub task: Option<Task>,
    /// Each of the actions, with its published number.
    pub(super) table: Vec<(usize, Action)>,
    pub(super) max_steps: u64,
    /// What a step is paid for each point by which it changes a figure.
    pub(super) weights: Vec<(Figure, f64)>,
    /// Those of the weights and the goal.
    pub(super) figures: EnumSet<Figure>,
    /// What the agent has no action for is done for it.
    pub(super) can_answer: bool,
    pub(super) can_confirm: bool,
    pub(super) can_shop: bool,
    class: Option<String>,
}

impl Options {
    /// Checks a request.
    pub fn new(request: &Request) -> Result<Self, Error> {
        let variants = variants_of(&request.variant)?;
        let actions = actions_of(&request.actions, &variants)?;
        let weights = weights_of(&request.reward)?;
        let side = request.crop_size;
        if !(1..=WIDEST_CROP).contains(&side) || side % 2 == 0 {
            let why = format!("crop_size must be odd and from 1 to {WIDEST_CROP}, not {side}");
            return Err(Error::Invalid(why));
        }
        if let Some(class) = &request.hero_class {
            check_class(class, &variants)?;
        }
        let task = request.task.as_ref().map(Task::new).transpose()?;
        let paid: EnumSet<_> = weights.iter().map(|&(figure, _)| figure).collect();
        if task.is_none() && paid.contains(Figure::Goal) {
            return Err(Error::Invalid(r#"the reward "goal" needs a task"#.into()));
        }
        let limits = [request.max_episode_steps, task.as_ref().map(|task| task.steps)];
        let published = (0..actions.count()).map(|number| actions.published(number));
        let options = Self {
            table: published.map(|number| (number, ACTIONS[number])).collect(),
            numbering: numbering_of(request.ids.as_deref(), &variants)?,
            crop_size: side as usize,
            max_steps: limits.into_iter().flatten().min().unwrap_or(u64::MAX),
            figures: paid | task.as_ref().map(Task::figures).unwrap_or_default(),
            can_answer: actions.can_answer(),
            can_confirm: actions.has(ActionKind::Confirm),
            can_shop: [Verb::BuyKit, Verb::Buy].iter().any(|&it| actions.has(ActionKind::Do(it))),
            class: request.hero_class.clone(),
            variants,
            actions,
            weights,
            task,
        };
        if let Some(task) = &options.task {
            for &variant in &options.variants {
                task.check(variant, &options.hero(variant, task.seeds.pick(0)))?;
            }
        }
        Ok(options)
    }

    /// The variant of one environment of a batch.
    pub fn variant_of(&self, index: usize) -> Variant {
        self.variants[index % self.variants.len()]
    }

    /// Where there are classes, he is of the one asked for or else the first. His attributes
    /// are the typical ones, since stored transcripts must not change with the game's advice.
    fn hero(&self, variant: Variant, seed: u64) -> Setup {
        match variant.rules().classes {
            Some(rules) => {
                let name = self.class.as_deref().unwrap_or(rules.classes[0].name);
                let scores = rules.named(name).map(|id| rules.classes[id.index()].typical_scores());
                Setup { scores, ..Setup::new(seed).class(name) }
            }
            None => Setup::new(seed),
        }
    }

    pub(super) fn setup(&self, variant: Variant, seed: u64) -> Setup {
        match &self.task {
            Some(task) => task.setup(self.hero(variant, task.seeds.pick(seed))),
            None => self.hero(variant, seed),
        }
    }

    /// Checks the number of an action.
    #[inline]
    pub fn action(&self, number: i64) -> Result<u16, Error> {
        let known = u16::try_from(number).ok().filter(|&it| usize::from(it) < self.table.len());
        known.ok_or_else(|| self.no_action(&number.to_string()))
    }

    /// The error of an action that is out of range.
    #[cold]
    pub fn no_action(&self, given: &str) -> Error {
        let last = self.actions.count() - 1;
        Error::Invalid(format!("an action must be from 0 to {last}, not {given}"))
    }
}

/// How a variant is worded and drawn for an agent.
pub fn settings_of(variant: Variant) -> &'static Settings {
    static SETTINGS: LazyLock<Vec<Settings>> =
        LazyLock::new(|| Variant::ALL.iter().map(|&variant| Settings::new(variant)).collect());
    SETTINGS.iter().find(|it| it.variant() == variant).expect("every variant is listed")
}

/// The variant of a name.
pub fn variant_named(name: &str) -> Result<Variant, Error> {
    let names = Variant::ALL.iter().map(|variant| variant.name());
    name.parse().map_err(|_| Error::unknown("variant", name, names))
}

fn variants_of(names: &Names) -> Result<Vec<Variant>, Error> {
    match names {
        Names::One(name) => Ok(vec![variant_named(name)?]),
        Names::Many(names) if names.is_empty() => Err(Error::Invalid("variant is empty".into())),
        Names::Many(names) => names.iter().map(|name| variant_named(name)).collect(),
    }
}

fn actions_of(names: &Names, variants: &[Variant]) -> Result<ActionSet, Error> {
    match names {
        Names::One(name) if name == "commands" => {
            let counts = variants.iter().map(|variant| count_under(variant.rules()));
            Ok(ActionSet::First(counts.max().unwrap_or_default()))
        }
        Names::One(name) if name == "all" => Ok(ActionSet::First(ACTIONS.len())),
        Names::One(name) if name == "moves" => Ok(ActionSet::MOVES),
        Names::One(other) => Err(Error::unknown("actions", other, ["commands", "moves", "all"])),
        Names::Many(names) => ActionSet::named(names),
    }
}

fn weights_of(reward: &Weights) -> Result<Vec<(Figure, f64)>, Error> {
    let figure = |name| Figure::named("reward", name, EnumSet::all());
    match reward {
        Weights::One(name) => Ok(vec![(figure(name)?, 1.0)]),
        Weights::Many(weights) => {
            weights.iter().map(|(name, &it)| Ok((figure(name)?, it))).collect()
        }
    }
}

fn numbering_of(asked: Option<&str>, variants: &[Variant]) -> Result<Numbering, Error> {
    let is_mixed = variants.iter().any(|&variant| variant != variants[0]);
    match asked {
        Some("shared") => Ok(Numbering::Shared),
        None if is_mixed => Ok(Numbering::Shared),
        None | Some("variant") => Ok(Numbering::Variant),
        Some(other) => Err(Error::unknown("ids", other, ["variant", "shared"])),
    }
}

/// It must be a class of each variant that has any, and one of them must.
fn check_class(asked: &str, variants: &[Variant]) -> Result<(), Error> {
    let tables: Vec<_> = variants.iter().filter_map(|variant| variant.rules().classes).collect();
    if tables.is_empty() {
        let why = format!("variant {:?} has no classes for hero_class", variants[0].name());
        return Err(Error::Invalid(why));
    }
    for table in tables {
        if table.classes.iter().all(|class| class.name != asked) {
            return Err(Error::unknown(
                "hero_class",
                asked,
                table.classes.iter().map(|it| it.name),
            ));
        }
    }
    Ok(())
}
