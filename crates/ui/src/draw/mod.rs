//! The game in cells: where things go on a screen of any size, and putting them there.

mod canvas;
mod layout;
mod panel;
mod picture;
mod popup;
mod top_line;
mod vista;

pub(crate) use canvas::Canvas;
pub(crate) use layout::Layout;
pub(crate) use panel::panel;
pub use picture::Picture;
pub(crate) use popup::{Place, Popup};
pub(crate) use top_line::{MORE, TopLine, UNSAVED};
pub use vista::{Lens, Sight, Vista};
