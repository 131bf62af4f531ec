//! What is open on the screen.

use yendor_engine::Pos;

use super::{Allocation, Cursor, EndingStage, Menu, OptionsScreen, Page, Prompt, TextPrompt};
use crate::style::Spot;

/// What the next key means.
#[derive(Default)]
pub enum Mode {
    #[default]
    Play,
    Prompt(Prompt),
    Text(TextPrompt),
    Menu(Menu),
    Page(Page),
    Cursor(Cursor),
    Options(OptionsScreen),
    Allocation(Allocation),
    /// A moment's detection, shown in place of the map.
    Glimpse(Vec<(Pos, Spot)>),
    Over(EndingStage),
}
