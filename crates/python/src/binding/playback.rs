//! A replay as a Python object.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use yendor_record::{FILE_LIMIT, Replay};

use super::arrays::with_sheets;
use super::info::Info;
use crate::Error;
use crate::play::{self, Options, ReplayedStep, Request};

#[pyclass(module = "yendor._native")]
pub struct Playback(play::Playback);

#[pymethods]
impl Playback {
    /// The replay's own variant takes the place of the request's.
    #[new]
    fn new(py: Python<'_>, file: &[u8], mut request: Request) -> PyResult<Self> {
        let playback = py.detach(|| {
            let replay = Replay::read(file).map_err(Error::invalid)?;
            request.variant = replay.info.variant.name().into();
            play::Playback::new(Options::new(&request)?, &replay)
        });
        Ok(Self(playback?))
    }

    #[classattr]
    const FILE_LIMIT: usize = FILE_LIMIT;

    #[getter]
    fn variant(&self) -> &'static str {
        self.0.episode().variant().name()
    }

    #[getter]
    fn seed(&self) -> u64 {
        self.0.episode().game().seed()
    }

    #[getter]
    fn num_actions(&self) -> usize {
        self.0.options().actions.count()
    }

    #[getter]
    fn commands_left(&self) -> usize {
        self.0.commands_left()
    }

    fn observe(&mut self, out: &Bound<'_, PyDict>) -> PyResult<()> {
        with_sheets(&[out], |sheets| self.0.observe(sheets))
    }

    fn step(&mut self, out: &Bound<'_, PyDict>) -> PyResult<Option<ReplayedStep>> {
        with_sheets(&[out], |sheets| self.0.step(sheets))
    }

    fn info<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        Info::of(self.0.episode(), self.0.options()).to_dict(py)
    }
}
