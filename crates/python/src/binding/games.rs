//! A batch of games as a Python object.

use numpy::PyReadonlyArray1;
use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};
use yendor_engine::Fate;

use super::arrays::with_sheets;
use crate::play::{Batch, Episode, Options, Request, Transcript};

#[pyclass(module = "yendor._native")]
#[derive(Clone)]
pub struct Games {
    request: Request,
    batch: Batch,
    /// The actions of a step, out of the reach of other Python threads.
    actions: Vec<i64>,
}

type Reduced<'py> = (Bound<'py, PyType>, (Request, usize, usize), Vec<Transcript>);

#[pymethods]
impl Games {
    #[new]
    fn new(request: Request, count: usize, threads: usize) -> PyResult<Self> {
        let batch = Batch::new(Options::new(&request)?, count, threads)?;
        Ok(Self { request, batch, actions: Vec::new() })
    }

    #[getter]
    fn num_actions(&self) -> usize {
        self.batch.options().actions
    }

    #[getter]
    fn seeds(&self) -> Vec<u64> {
        self.batch.episodes().iter().map(|episode| episode.game().seed()).collect()
    }

    #[getter]
    fn has_begun(&self) -> bool {
        !self.batch.episodes().is_empty()
    }

    fn reset(
        &mut self,
        seeds: Vec<Option<u64>>,
        chosen: Vec<bool>,
        out: &Bound<'_, PyDict>,
    ) -> PyResult<()> {
        let batch = &mut self.batch;
        with_sheets(out, |sheets| out.py().detach(|| batch.reset(&seeds, &chosen, sheets)))
    }

    fn step(
        &mut self,
        actions: PyReadonlyArray1<'_, i64>,
        autoreset: bool,
        out: &Bound<'_, PyDict>,
    ) -> PyResult<()> {
        self.actions.clear();
        self.actions.extend(actions.as_array());
        drop(actions);
        let Self { batch, actions, .. } = self;
        with_sheets(out, |sheets| out.py().detach(|| batch.step(actions, autoreset, sheets)))
    }

    /// The step of a lone game, which is too short to be worth letting go of the interpreter.
    fn step_one(
        &mut self,
        action: &Bound<'_, PyAny>,
        out: &Bound<'_, PyDict>,
    ) -> PyResult<(f64, bool)> {
        let number = match action.extract::<i64>() {
            Ok(number) => number,
            Err(error) if error.is_instance_of::<PyOverflowError>(out.py()) => {
                return Err(self.batch.options().no_action(&action.to_string()).into());
            }
            Err(_) => {
                let given = action.repr()?;
                return Err(PyTypeError::new_err(format!(
                    "an action must be an integer, not {given}"
                )));
            }
        };
        with_sheets(out, |sheets| self.batch.step(&[number], false, sheets))?;
        let episode = self.batch.episode(0)?;
        Ok((episode.reward().into(), episode.is_terminated()))
    }

    fn observe(&mut self, out: &Bound<'_, PyDict>) -> PyResult<()> {
        let batch = &mut self.batch;
        with_sheets(out, |sheets| out.py().detach(|| batch.observe(sheets)))
    }

    /// How a game ended; nothing if it has not.
    fn info<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyDict>> {
        let info = PyDict::new(py);
        let view = self.batch.episode(index)?.game().view();
        if let Some(ending) = view.ending() {
            let (fate, cause) = match ending.fate {
                Fate::Died(cause) => ("died", cause.name(view.rules())),
                Fate::Quit => ("left", ""),
                Fate::Won => ("won", ""),
            };
            info.set_item("fate", fate)?;
            info.set_item("cause", cause)?;
            info.set_item("score", ending.score)?;
        }
        Ok(info)
    }

    fn text(&self, index: usize) -> PyResult<String> {
        Ok(self.batch.episode(index)?.text(self.batch.options()))
    }

    fn transcript(&self, index: usize) -> PyResult<Transcript> {
        Ok(self.batch.episode(index)?.transcript())
    }

    fn replay(&self, py: Python<'_>, transcript: Transcript) -> PyResult<Vec<u8>> {
        Ok(py.detach(|| Episode::replay(self.batch.options(), &transcript))?)
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let (count, threads) = self.batch.size();
        let transcripts = self.batch.episodes().iter().map(Episode::transcript).collect();
        (py.get_type::<Self>(), (self.request.clone(), count, threads), transcripts)
    }

    fn __setstate__(&mut self, py: Python<'_>, transcripts: Vec<Transcript>) -> PyResult<()> {
        Ok(py.detach(|| self.batch.restore(&transcripts))?)
    }
}
