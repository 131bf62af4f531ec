//! Arrays that are used again once their caller has let go of them.

use numpy::{PyArrayDescr, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyList, PyString, PyTuple, PyType};

/// A caller holds the last step's arrays during the next, and often those before as well.
const KEPT: usize = 3;

/// Hands out arrays, and takes them back once nothing else refers to them.
///
/// So a loop of steps allocates none, and yet nothing that a caller keeps is overwritten. A view or
/// a tensor that shares an array's memory refers to the array too.
#[pyclass(module = "yendor._native", frozen)]
pub struct Recycler {
    fields: Py<PyDict>,
    rows: usize,
    shelves: Vec<Shelf>,
    when_idle: usize,
}

/// The arrays of one name.
struct Shelf {
    name: Py<PyString>,
    shape: Vec<usize>,
    dtype: Py<PyArrayDescr>,
    /// Newest first.
    arrays: Py<PyList>,
}

fn references(object: &Bound<'_, PyAny>) -> PyResult<usize> {
    static COUNT: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    COUNT.import(object.py(), "sys", "getrefcount")?.call1((object,))?.extract()
}

/// What [`references`] gives for something that only a list and one variable refer to.
fn references_when_idle(py: Python<'_>) -> PyResult<usize> {
    let list = PyList::new(py, [PyDict::new(py)])?;
    references(&list.get_item(0)?)
}

impl Shelf {
    /// Whether the caller has left an array the sort that it was.
    fn is_as_made(&self, array: &Bound<'_, PyUntypedArray>) -> PyResult<bool> {
        let py = array.py();
        let flags = array.getattr(intern!(py, "flags"))?;
        Ok(array.shape() == self.shape
            && array.dtype().is(&self.dtype)
            && array.is_c_contiguous()
            && flags.getattr(intern!(py, "writeable"))?.is_truthy()?)
    }

    fn take<'py>(&self, py: Python<'py>, when_idle: usize) -> PyResult<Bound<'py, PyAny>> {
        let arrays = self.arrays.bind(py);
        for array in arrays {
            if references(&array)? == when_idle && self.is_as_made(array.cast()?)? {
                return Ok(array);
            }
        }
        let made = py.import("numpy")?.call_method1("empty", (&self.shape, &self.dtype))?;
        arrays.insert(0, &made)?;
        arrays.del_slice(KEPT, arrays.len())?;
        Ok(made)
    }
}

#[pymethods]
impl Recycler {
    #[new]
    fn new(fields: Bound<'_, PyDict>, rows: usize) -> PyResult<Self> {
        let py = fields.py();
        let mut shelves = Vec::new();
        for (name, field) in &fields {
            let mut shape = vec![rows];
            shape.extend(field.getattr("shape")?.extract::<Vec<usize>>()?);
            let dtype = PyArrayDescr::new(py, field.getattr("dtype")?)?.unbind();
            let name = name.cast_into::<PyString>()?.unbind();
            shelves.push(Shelf { name, shape, dtype, arrays: PyList::empty(py).unbind() });
        }
        Ok(Self { fields: fields.unbind(), rows, shelves, when_idle: references_when_idle(py)? })
    }

    /// An array of each name, to be filled.
    fn take<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let arrays = PyDict::new(py);
        for shelf in &self.shelves {
            arrays.set_item(&shelf.name, shelf.take(py, self.when_idle)?)?;
        }
        Ok(arrays)
    }

    /// Calls `write` with some arguments and then such arrays. Gives those, and what it returned.
    #[pyo3(signature = (write, *arguments))]
    fn fill<'py>(
        &self,
        write: &Bound<'py, PyAny>,
        arguments: &Bound<'py, PyTuple>,
    ) -> PyResult<(Bound<'py, PyDict>, Bound<'py, PyAny>)> {
        let arrays = self.take(write.py())?;
        let all: Vec<_> = arguments.iter().chain([arrays.clone().into_any()]).collect();
        let returned = write.call1(PyTuple::new(write.py(), all)?)?;
        Ok((arrays, returned))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (Py<PyDict>, usize)) {
        (py.get_type::<Self>(), (self.fields.clone_ref(py), self.rows))
    }
}
