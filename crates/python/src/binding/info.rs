//! The `info` of a step.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use yendor_engine::Fate;

use crate::play::{Episode, Options};

/// How an episode stands.
pub struct Info {
    score: i64,
    depth: i32,
    /// The fate and its cause, once the game has ended.
    ending: Option<(&'static str, &'static str)>,
    /// Only a task has it.
    is_success: Option<bool>,
}

impl Info {
    pub fn of(episode: &Episode, options: &Options) -> Self {
        let view = episode.game().view();
        let ending = view.ending().map(|ending| match ending.fate {
            Fate::Died(cause) => ("died", cause.name(view.rules())),
            Fate::Quit => ("left", ""),
            Fate::Won => ("won", ""),
        });
        let is_success = options.task.is_some().then(|| episode.reached_goal());
        Self { score: view.score(), depth: view.max_depth(), ending, is_success }
    }

    pub fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let info = PyDict::new(py);
        info.set_item(intern!(py, "score"), self.score)?;
        info.set_item(intern!(py, "depth"), self.depth)?;
        if let Some((fate, cause)) = self.ending {
            info.set_item("fate", fate)?;
            info.set_item("cause", cause)?;
        }
        if let Some(is_success) = self.is_success {
            info.set_item(intern!(py, "is_success"), is_success)?;
        }
        Ok(info)
    }
}
