//! Episodes, one at a time and in batches.

mod options;

mod expert;

mod episode;

mod sheets;

mod workers;

mod batch;

pub use batch::Batch;
pub use episode::{Episode, Transcript};
pub use options::{Options, Request, variant_named};
pub use sheets::Sheets;
