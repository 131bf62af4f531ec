//! A batch of games as a Python object.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use numpy::{PyArray1, PyReadonlyArrayDyn, PyUntypedArrayMethods};
use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::sync::MutexExt;
use pyo3::types::{PyDict, PyType};
use yendor_ui::Tiles;

use super::arrays::with_sheets;
use super::info::Info;
use crate::Error;
use crate::play::{Batch, Episode, Fork, Options, Request, Transcript};

/// A call from one thread waits for that of another.
#[pyclass(module = "yendor._native", frozen)]
pub struct Games {
    request: Arc<Request>,
    pub(super) options: Arc<Options>,
    batch: Mutex<Batch>,
}

type Reduced<'py> = (Bound<'py, PyType>, (Request, usize, usize), Vec<Transcript>);

impl Games {
    /// No Python may run while it is held: a finalizer could call back, and wait for ever.
    pub(super) fn lock(&self, py: Python<'_>) -> MutexGuard<'_, Batch> {
        self.batch.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner)
    }

    /// Does work that is long enough to be worth letting go of the interpreter.
    pub(super) fn detached<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut Batch) -> Result<T, Error> + Send,
    ) -> Result<T, Error> {
        py.detach(|| work(&mut self.batch.lock().unwrap_or_else(PoisonError::into_inner)))
    }
}

#[pymethods]
impl Games {
    #[new]
    fn new(request: Request, count: usize, threads: usize) -> PyResult<Self> {
        let options = Arc::new(Options::new(&request)?);
        let batch = Batch::new(options.clone(), count, threads)?.into();
        Ok(Self { request: request.into(), options, batch })
    }

    #[getter]
    fn num_actions(&self) -> usize {
        self.options.actions.count()
    }

    /// The published number of each action.
    #[getter]
    fn actions(&self) -> Vec<usize> {
        (0..self.num_actions()).map(|number| self.options.actions.published(number)).collect()
    }

    #[getter]
    fn seeds(&self, py: Python<'_>) -> Vec<u64> {
        self.lock(py).episodes().iter().map(|episode| episode.game().seed()).collect()
    }

    #[getter]
    fn variants(&self, py: Python<'_>) -> Vec<&'static str> {
        self.lock(py).variants().map(|variant| variant.name()).collect()
    }

    #[getter]
    fn has_begun(&self, py: Python<'_>) -> bool {
        !self.lock(py).episodes().is_empty()
    }

    fn reset(
        &self,
        seeds: Vec<Option<u64>>,
        chosen: Vec<bool>,
        out: &Bound<'_, PyDict>,
    ) -> PyResult<()> {
        with_sheets(&[out], |sheets| {
            self.detached(out.py(), |it| it.reset(&seeds, &chosen, sheets))
        })
    }

    /// Takes an action in each game, or a row of them. Returns the games that are over.
    fn step(
        &self,
        actions: PyReadonlyArrayDyn<'_, i64>,
        autoreset: bool,
        results: &Bound<'_, PyDict>,
        out: &Bound<'_, PyDict>,
    ) -> PyResult<Vec<usize>> {
        let steps = actions.shape().get(1).copied().unwrap_or(1);
        // Out of the reach of other Python threads.
        let actions: Vec<i64> = actions.as_array().iter().copied().collect();
        with_sheets(&[out, results], |sheets| {
            self.detached(out.py(), |it| it.step(&actions, steps, autoreset, sheets))
        })
    }

    /// The step of a lone game, which is too short to be worth letting go of the interpreter.
    fn step_one<'py>(
        &self,
        action: &Bound<'py, PyAny>,
        out: &Bound<'py, PyDict>,
    ) -> PyResult<(f64, bool, bool, Bound<'py, PyDict>)> {
        let py = out.py();
        let number = match action.extract::<i64>() {
            Ok(number) => number,
            Err(error) if error.is_instance_of::<PyOverflowError>(py) => {
                return Err(self.options.no_action(&action.to_string()).into());
            }
            Err(_) => {
                let given = action.repr()?;
                return Err(PyTypeError::new_err(format!(
                    "an action must be an integer, not {given}"
                )));
            }
        };
        let (reward, terminated, truncated, info) = with_sheets(&[out], |sheets| {
            let mut batch = self.lock(py);
            batch.step(&[number], 1, false, sheets)?;
            let episode = batch.episode(0)?;
            let truncated = episode.is_truncated(&self.options);
            Ok((
                episode.reward(),
                episode.is_terminated(),
                truncated,
                Info::of(episode, &self.options),
            ))
        })?;
        Ok((reward, terminated, truncated, info.to_dict(py)?))
    }

    fn observe(&self, out: &Bound<'_, PyDict>) -> PyResult<()> {
        with_sheets(&[out], |sheets| self.detached(out.py(), |batch| batch.observe(sheets)))
    }

    fn intentions(&self, py: Python<'_>) -> PyResult<Vec<&'static str>> {
        Ok(self.detached(py, Batch::intentions)?)
    }

    fn info<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyDict>> {
        let info = Info::of(self.lock(py).episode(index)?, &self.options);
        info.to_dict(py)
    }

    fn text(&self, py: Python<'_>, index: usize) -> PyResult<String> {
        Ok(self.lock(py).episode(index)?.text())
    }

    fn picture<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyArray1<u8>>> {
        let pixels = self.detached(py, |batch| {
            let episode = batch.episode(index)?;
            Ok(Tiles::get().picture(episode.game().view(), episode.settings()))
        })?;
        Ok(PyArray1::from_vec(py, pixels))
    }

    /// Copies each source over its target. With `fork`, the copies have that seed and those after.
    fn copy(
        &self,
        py: Python<'_>,
        sources: Vec<usize>,
        targets: Vec<usize>,
        fork: Option<(String, u64)>,
    ) -> PyResult<()> {
        let fork = fork.map(|(how, seed)| fork_named(&how, seed));
        Ok(self.detached(py, |batch| batch.copy(&sources, &targets, fork))?)
    }

    /// Makes the first game part from the one that it has been.
    fn fork(&self, py: Python<'_>, how: &str, seed: u64) -> PyResult<()> {
        self.lock(py).episode_mut(0)?.fork(fork_named(how, seed));
        Ok(())
    }

    fn transcript(&self, py: Python<'_>, index: usize) -> PyResult<Transcript> {
        Ok(self.lock(py).episode(index)?.transcript(&self.options))
    }

    fn replay(&self, py: Python<'_>, transcript: Transcript) -> PyResult<Vec<u8>> {
        Ok(py.detach(|| Episode::replay(&self.options, &transcript))?)
    }

    fn __copy__(&self, py: Python<'_>) -> Self {
        let batch = self.lock(py).clone().into();
        Self { request: self.request.clone(), options: self.options.clone(), batch }
    }

    fn __deepcopy__(&self, memo: &Bound<'_, PyAny>) -> Self {
        self.__copy__(memo.py())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let class = py.get_type::<Self>();
        let batch = self.lock(py);
        let (count, threads) = batch.size();
        let transcripts = batch.episodes().iter().map(|it| it.transcript(&self.options)).collect();
        (class, (Request::clone(&self.request), count, threads), transcripts)
    }

    fn __setstate__(&self, py: Python<'_>, transcripts: Vec<Transcript>) -> PyResult<()> {
        Ok(self.detached(py, |batch| batch.restore(&transcripts))?)
    }
}

fn fork_named(how: &str, seed: u64) -> Fork {
    if how == "imagine" { Fork::Imagine(seed) } else { Fork::Reseed(seed) }
}
