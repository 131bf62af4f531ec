//! What an animation is made of.

use std::time::Duration;

use yendor_engine::Pos;

use crate::style::Spot;

/// Cells that are drawn over the map for a moment, later ones on top.
pub struct AnimationFrame {
    pub marks: Vec<(Pos, Spot)>,
    pub lasts: Duration,
}
