//! The game in cells: where things go on a screen of any size, and putting them there.

mod canvas;
mod layout;
mod panel;
mod picture;
mod pixel_map;
mod popup;
mod top_line;

pub(crate) use canvas::Canvas;
pub(crate) use layout::Layout;
pub(crate) use panel::panel;
pub use picture::Picture;
pub use pixel_map::{PixelMap, Sight, Viewport};
pub(crate) use popup::{Place, Popup};
pub(crate) use top_line::{MORE, TopLine, UNSAVED};
