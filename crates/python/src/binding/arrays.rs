//! Lends numpy's arrays to the games.

use numpy::{PyArrayDyn, PyArrayMethods};
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::Error;
use crate::play::Sheets;

macro_rules! with_sheets {
    ($($name:ident),*) => {
        /// Calls `write` with the arrays of some dictionaries, each as the sheet of its name.
        pub fn with_sheets<T>(
            arrays: &[&Bound<'_, PyDict>],
            write: impl FnOnce(Sheets<'_>) -> Result<T, Error>,
        ) -> PyResult<T> {
            $(let mut $name = None;)*
            for (name, array) in arrays.iter().copied().flatten() {
                match name.cast::<PyString>()?.to_str()? {
                    $(stringify!($name) => $name = Some(array.cast::<PyArrayDyn<_>>()?.try_readwrite()?),)*
                    other => return Err(PyKeyError::new_err(other.to_owned())),
                }
            }
            $(let $name = $name.as_mut().map(|it| it.as_slice_mut()).transpose()?.unwrap_or_default();)*
            Ok(write(Sheets { $($name),* })?)
        }
    };
}

with_sheets!(
    map,
    kept_map,
    crop,
    pixels,
    variant,
    status,
    inventory,
    message,
    action_mask,
    expert,
    reward,
    taken,
    terminated,
    truncated
);
