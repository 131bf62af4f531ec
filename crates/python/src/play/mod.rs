//! Episodes, one at a time and in batches.

mod options;

mod expert;

mod transcript;

mod episode;

mod sheets;

mod workers;

mod batch;

mod playback;

pub use batch::Batch;
pub use episode::Episode;
pub(crate) use expert::within;
pub use options::{Names, Options, Request, Weights, variant_named};
pub use playback::{Playback, ReplayedStep};
pub use sheets::Sheets;
pub use transcript::{Fork, Transcript};
