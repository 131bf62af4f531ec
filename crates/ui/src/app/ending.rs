//! The screens that follow the end of a game.

use yendor_engine::{Ending, Fate};

use super::App;
use super::state::{EndingStage, Mode, Page, Request, Topic};
use crate::draw::{Layout, Place, Popup};
use crate::input::Key;
use crate::pages::{epitaph, final_pack, tombstone, victory};
use crate::settings::Setting;
use crate::style::{Ink, Row, wrap};

fn blank_page() -> Page {
    Page { topic: Topic::Scores(Vec::new()), scroll: 0 }
}

impl App {
    pub(super) fn begin_ending(&mut self) {
        let Some(ending) = self.game.view().ending() else { return };
        self.pilot.cancel();
        self.handed_over = false;
        self.repeat = None;
        self.unnamed = None;
        self.barred_key = None;
        // A script sends no keys after the end, so it is taken to the screen that says the most.
        let stage = match ending.fate {
            Fate::Quit => self.stage_after_monument(),
            Fate::Won if self.context.scripted => EndingStage::Pack(blank_page()),
            Fate::Died(_) if !self.context.scripted => EndingStage::LastWords,
            Fate::Died(_) => self.stage_after_death(),
            Fate::Won => EndingStage::Monument,
        };
        self.mode = Mode::Over(stage);
    }

    fn stage_after_death(&mut self) -> EndingStage {
        if self.settings.on(Setting::Tombstone) {
            EndingStage::Monument
        } else {
            self.stage_after_monument()
        }
    }

    fn stage_after_monument(&mut self) -> EndingStage {
        if self.interface().scores.always_shows_pack {
            EndingStage::Pack(blank_page())
        } else {
            self.scores_stage()
        }
    }

    fn scores_stage(&mut self) -> EndingStage {
        self.requests.extend(self.context.can_save.then_some(Request::ShowScores));
        EndingStage::Scores(blank_page())
    }

    /// Only a deliberate key moves on, so that a held one cannot rush past the tombstone.
    pub(super) fn ending_key(&mut self, mut stage: EndingStage, key: Key) {
        let won = self.game.view().ending().is_some_and(|ending| ending.fate == Fate::Won);
        let popup = self.ending_popup(&stage, &self.layout());
        let moves_on = if self.context.scripted {
            false
        } else {
            match (&mut stage, popup) {
                (EndingStage::Pack(page) | EndingStage::Scores(page), Some(popup)) => {
                    !self.scroll(page, &popup, key)
                }
                _ => key.dismisses(),
            }
        };
        if key.is_ctrl('c') {
            self.requests.push(Request::Exit);
        } else {
            match stage {
                EndingStage::Scores(_) if key.typed() == Some('n') && self.context.can_save => {
                    self.requests.push(Request::NewGame(self.variant()));
                }
                _ if !moves_on => {}
                EndingStage::LastWords => {
                    self.clear_top_line();
                    stage = self.stage_after_death();
                }
                EndingStage::Monument if won => stage = EndingStage::Pack(blank_page()),
                EndingStage::Monument => stage = self.stage_after_monument(),
                EndingStage::Pack(_) => stage = self.scores_stage(),
                EndingStage::Scores(_) => self.requests.push(Request::Exit),
            }
        }
        self.mode = Mode::Over(stage);
    }

    pub(super) fn ending_popup(&self, stage: &EndingStage, layout: &Layout) -> Option<Popup> {
        let ending = self.game.view().ending()?;
        let cells = usize::from(layout.screen.width);
        let lines = usize::from(layout.screen.height);
        let (rows, scroll) = match (stage, ending.fate) {
            (EndingStage::LastWords, _) => return None,
            (EndingStage::Monument, Fate::Died(cause)) => {
                let stone =
                    tombstone(&self.settings, cause, ending.depth, ending.score, self.context.year);
                (fit_monument(stone, lines), 0)
            }
            (EndingStage::Monument, _) => (fit_monument(victory(self.voice()), lines), 0),
            (EndingStage::Pack(page), _) => {
                (final_pack(self.voice(), ending, cells, lines - 1), page.scroll)
            }
            (EndingStage::Scores(page), _) => (self.final_scores(ending, page, cells), page.scroll),
        };
        let hint = if self.context.scripted {
            ""
        } else {
            match stage {
                EndingStage::Scores(_) if self.context.can_save => "n: new game  Space: exit",
                _ => "Press Space",
            }
        };
        Some(Popup { scroll, ..Popup::new(Place::Stage, "", rows).hinted(hint) })
    }

    fn final_scores(&self, ending: Ending, page: &Page, cells: usize) -> Vec<Row> {
        let epitaph = epitaph(self.voice(), ending);
        let mut rows: Vec<_> =
            wrap(&epitaph, cells).into_iter().map(|line| Row::new(line, Ink::Text)).collect();
        rows.extend(self.voice().final_luck().map(|line| Row::new(line, Ink::Text)));
        if self.game.view().was_wizard() {
            rows.push(Row::new("A wizard's game is not scored.", Ink::Faint));
        }
        rows.push(Row::default());
        rows.extend(self.page_popup(page).rows);
        rows
    }
}

/// On a low screen the ornament at the top goes, rather than the words.
fn fit_monument(mut rows: Vec<Row>, lines: usize) -> Vec<Row> {
    rows.split_off(rows.len().saturating_sub(lines - 1))
}
