//! The extension module `yendor._native`. The package's own `_native.pyi` describes it.

mod arrays;
mod dialogue;
mod games;
mod info;
mod playback;
mod recycler;

use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;
use yendor_engine::{HEIGHT, WIDTH};
use yendor_ui::Tiles;
use yendor_variants::Variant;

use crate::actions::ACTIONS;
use crate::ids::{Ids, Numbering};
use crate::play::variant_named;
use crate::{Error, observe};

pyo3::import_exception!(gymnasium.error, ResetNeeded);

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        let message = error.to_string();
        match error {
            Error::Invalid(_) => PyValueError::new_err(message),
            Error::ResetNeeded(_) => ResetNeeded::new_err(message),
            Error::TooMany(_) => PyMemoryError::new_err(message),
        }
    }
}

/// The numbers of a variant, or those that all share.
fn ids_named(name: &str) -> Result<&'static Ids, Error> {
    if name == "shared" {
        return Ok(Ids::under(Variant::Rogue54.rules(), Numbering::Shared));
    }
    Ok(Ids::of(variant_named(name)?.rules()))
}

#[pyfunction]
fn glyph_names(variant: &str) -> PyResult<Vec<String>> {
    Ok(observe::glyph_names(ids_named(variant)?))
}

#[pyfunction]
fn kind_names(variant: &str) -> PyResult<Vec<(observe::Glyph, Vec<String>)>> {
    Ok(observe::kind_names(ids_named(variant)?))
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<games::Games>()?;
    module.add_class::<playback::Playback>()?;
    module.add_class::<recycler::Recycler>()?;
    dialogue::register(module)?;
    module.add_function(wrap_pyfunction!(glyph_names, module)?)?;
    module.add_function(wrap_pyfunction!(kind_names, module)?)?;
    let actions =
        ACTIONS.iter().map(|it| (it.kind.name(), it.args.letter, it.way_name(), it.choice));
    module.add("ACTIONS", actions.collect::<Vec<_>>())?;
    module.add("VARIANTS", Variant::ALL.iter().map(|it| it.name()).collect::<Vec<_>>())?;
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("MAP_SHAPE", (HEIGHT, WIDTH))?;
    module.add("TILE_SIZE", Tiles::SIZE)?;
    module.add("NUM_GLYPHS", observe::GLYPHS)?;
    module.add("MESSAGE_BYTES", observe::MESSAGE_BYTES)?;
    module.add("INVENTORY_ROWS", observe::INVENTORY_ROWS)?;
    module.add("INVENTORY_FIELDS", observe::INVENTORY_FIELDS)?;
    module.add("STATUS_FIELDS", observe::STATUS_FIELDS)?;
    module.add("CONDITIONS", observe::CONDITIONS.map(|(name, _)| name))?;
    module.add("HUNGERS", observe::HUNGERS)?;
    module.add("QUESTIONS", observe::QUESTIONS)?;
    module.add("SLOTS", observe::SLOTS)
}
