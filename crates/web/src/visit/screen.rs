//! Showing whatever is in front.

use serde::Serialize;
use yendor_engine::Question;
use yendor_ui::Presentation;
use yendor_variants::Variant;

use super::{Show, Visit};
use crate::frame::{Look, PageFrame, Painter, Stake, VisitState};

/// Which game is on show.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct About {
    /// In a line.
    pub text: String,
    /// A link to its dungeon, if a seed makes that.
    pub link: Option<String>,
    /// Whether there is a file of it.
    pub can_export: bool,
}

impl Visit {
    /// The page as it stands, with whatever is to be heard and seen to happen since the last frame.
    pub fn frame(&mut self, look: Look) -> PageFrame {
        let blows = match &mut self.show {
            Some(Show::Replay(_)) => Vec::new(),
            Some(Show::Demo(demo, _)) => demo.take_blows(),
            None => self.session.app_mut().take_blows(),
        };
        let cue = self.cue.take();
        let app = self.app();
        let view = app.game().view();
        let is_own = self.show.is_none();
        let visit = VisitState {
            game: self.game_on_show(),
            screen: self.screen(),
            is_welcoming: self.is_welcoming(),
            is_held: is_own && (view.is_over() || view.question() == Some(Question::Character)),
            is_busy: is_own && app.is_busy(),
            is_over: is_own && view.is_over(),
            name: app.settings().name().into(),
            variant: app.variant(),
            cue,
            stake: self.stake(),
        };
        let painter = Painter::new(app, self.variant_on_show(), look);
        PageFrame::new(self.presentation(), &blows, visit, &painter)
    }

    pub(super) fn presentation(&self) -> Presentation {
        match &self.show {
            Some(Show::Replay(watched)) => watched.viewer.presentation(),
            Some(Show::Demo(demo, _)) => demo.presentation(),
            None => self.app().presentation(),
        }
    }

    fn variant_on_show(&self) -> Variant {
        match &self.show {
            Some(Show::Replay(watched)) => watched.info.variant,
            Some(Show::Demo(_, variant)) => *variant,
            None => self.app().variant(),
        }
    }

    fn game_on_show(&self) -> String {
        match &self.show {
            Some(Show::Replay(watched)) => format!("replay {}", watched.info.id),
            Some(Show::Demo(demo, _)) => format!("demo {}", demo.game().seed()),
            None if self.app().is_playing_back() => format!("replay {}", self.session.game_id()),
            None => self.session.game_id().to_string(),
        }
    }

    /// A name for what is on the page, which changes whenever something opens or closes.
    pub fn screen(&self) -> String {
        let number = if self.show.is_none() { self.app().screen_number() } else { None };
        format!("{} {}", self.game_on_show(), number.unwrap_or(0))
    }

    /// The first screen gives way to anything that is opened from its menu.
    pub(super) fn is_welcoming(&self) -> bool {
        self.has_no_game && self.show.is_none() && self.app().screen_number().is_none()
    }

    /// The game on show, which may be a replay's or the bot's.
    pub fn about(&self) -> About {
        let (seed, turn, is_drawn) = match &self.show {
            Some(Show::Replay(watched)) => {
                let setup = &watched.info.setup;
                (setup.seed, watched.viewer.frame().turn, setup.start.is_some())
            }
            Some(Show::Demo(demo, _)) => (demo.game().seed(), demo.game().view().turn(), false),
            None => {
                let game = self.app().game();
                (game.seed(), game.view().turn(), self.app().tutorial().is_some())
            }
        };
        if self.is_welcoming() {
            return About { text: String::new(), link: None, can_export: false };
        }
        let variant = self.variant_on_show();
        let mut text = format!("{}, seed {seed}, turn {turn}", variant.title());
        if self.show.is_none() {
            text += &format!(", state {}", self.digest());
        }
        About {
            text,
            link: (!is_drawn)
                .then(|| format!("{}?variant={variant}&seed={seed}", self.browser.address)),
            can_export: !matches!(self.show, Some(Show::Demo(..))),
        }
    }

    fn stake(&self) -> Stake {
        let view = self.app().game().view();
        if self.session.is_untouched() {
            Stake::Untouched
        } else if view.max_depth() > 1 && !view.is_over() && self.app().tutorial().is_none() {
            Stake::Deep
        } else {
            Stake::Played
        }
    }
}
