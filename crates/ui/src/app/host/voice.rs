//! The game for the ear: words for a screen reader, and cues for sound.

use crate::app::App;
use crate::app::state::Mode;
use crate::style::{Cue, Row};

impl App {
    /// The cue that matters most in the last step.
    pub fn cue(&self) -> Option<Cue> {
        self.game.events().iter().filter_map(Cue::of).max()
    }

    /// The messages since the player's last command, oldest first.
    pub fn news(&self) -> Vec<String> {
        self.history.latest(self.fresh).map(|entry| entry.told().text).collect()
    }

    /// The words of whatever is open: a question, the chosen entry of a menu, or a page.
    pub fn reading(&self) -> Vec<String> {
        let layout = self.layout();
        let mut lines = Vec::from_iter(self.prompt_line(usize::MAX).as_ref().map(Row::plain));
        // A card under the mouse is for the eye.
        if !matches!(self.mode, Mode::Play)
            && let Some(popup) = self.popup(&layout)
        {
            let rows = match popup.cursor {
                Some(chosen) => popup.rows.get(chosen..=chosen).unwrap_or_default(),
                None => popup.page(&layout).1,
            };
            lines.push(popup.title.clone());
            lines.extend(rows.iter().map(Row::plain));
            lines.extend([popup.note, popup.hint]);
        }
        let tidy = |line: &String| line.split_whitespace().collect::<Vec<_>>().join(" ");
        lines.iter().map(tidy).filter(|line| line.contains(char::is_alphanumeric)).collect()
    }
}
