//! A game in words as a Python object. The game itself is the first of some [`Games`].

use pyo3::prelude::*;
use pyo3::types::PyString;

use super::games::Games;
use crate::actions::ACTIONS;
use crate::{Error, dialogue, language};

#[pyclass(module = "yendor._native")]
#[derive(Clone)]
pub struct Dialogue(dialogue::Dialogue);

#[pymethods]
impl Dialogue {
    #[new]
    fn new(py: Python<'_>, games: &Games) -> PyResult<Self> {
        Ok(Self(dialogue::Dialogue::new(games.lock(py).episode(0)?)))
    }

    /// The reward, whether it terminated or was truncated, whether the reply was understood, and
    /// whether it asked for help.
    fn hear(
        &mut self,
        py: Python<'_>,
        games: &Games,
        gist: &str,
    ) -> PyResult<(f64, bool, bool, bool, bool)> {
        let options = &*games.options;
        let mut batch = games.lock(py);
        let episode = batch.episode_mut(0)?;
        if episode.is_terminated() || self.0.is_truncated(episode, options) {
            return Err(Error::ResetNeeded("the episode is over; call reset()".into()).into());
        }
        let outcome = self.0.hear(episode, options, gist);
        let is_truncated = self.0.is_truncated(episode, options);
        Ok((
            outcome.reward,
            episode.is_terminated(),
            is_truncated,
            outcome.understood,
            outcome.wants_help,
        ))
    }

    fn report(&self, py: Python<'_>, games: &Games) -> PyResult<String> {
        Ok(self.0.report(games.lock(py).episode(0)?, &games.options))
    }

    fn forget(&mut self) {
        self.0.forget();
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }
}

#[pyfunction]
fn prompt(games: &Games, goal: Option<&str>) -> String {
    dialogue::prompt(&games.options, goal)
}

/// A lone surrogate is no error here.
#[pyfunction]
fn gist(reply: &Bound<'_, PyString>) -> String {
    language::gist(&reply.to_string_lossy())
}

#[pyfunction]
fn action_number(reply: &Bound<'_, PyString>) -> PyResult<usize> {
    Ok(language::number_of(&reply.to_string_lossy()).map_err(Error::invalid)?)
}

#[pyfunction]
fn reply_for(games: &Games, number: i64) -> PyResult<String> {
    let number = games.options.action(number)?;
    Ok(language::reply_for(ACTIONS[games.options.actions.published(number.into())]))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Dialogue>()?;
    module.add_function(wrap_pyfunction!(prompt, module)?)?;
    module.add_function(wrap_pyfunction!(gist, module)?)?;
    module.add_function(wrap_pyfunction!(action_number, module)?)?;
    module.add_function(wrap_pyfunction!(reply_for, module)?)?;
    module.add("LONGEST_REPLY", language::LONGEST_REPLY)?;
    module.add("LONGEST_REPORT", dialogue::LONGEST_REPORT)
}
