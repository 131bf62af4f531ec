//! What the page is to show. `site/engine/frame.js` has the same types.

mod text;

mod colors;
mod painter;

mod document;
mod hero;
mod map;
mod panel;

use serde::Serialize;
use yendor_ui::panel::{Card, Tip};
use yendor_ui::{Banner, Blow, Cue, LogEntry, Presentation, Status};
use yendor_variants::Variant;

use hero::HeroFrame;
use map::{BlowFrame, MapFrame, pair};
use painter::Button;
pub use painter::Look;
pub(crate) use painter::Painter;
use panel::PanelFrame;
use text::{Text, Words};

/// How much there is to lose of the game on the page.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Stake {
    Untouched,
    Played,
    /// It has left its first level, is not over, and is no tutorial.
    Deep,
}

/// What only the visit knows.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct VisitState {
    /// It changes with the game that is on show.
    pub game: String,
    /// It changes with that and with whatever is open. Input names the one that it was meant for.
    pub screen: String,
    /// Whether the player is yet to choose a game.
    pub is_welcoming: bool,
    /// Whether what is open can be closed only by going on with it.
    pub is_held: bool,
    /// Whether a walk, a count or the bot is playing on.
    pub is_busy: bool,
    /// Whether the game on show is the player's own, and over.
    pub is_over: bool,
    pub name: String,
    pub variant: Variant,
    pub cue: Option<Cue>,
    pub stake: Stake,
}

/// One state of the page. It is read in its serialized form.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageFrame {
    visit: VisitState,
    is_light: bool,
    map: MapFrame,
    blows: Vec<BlowFrame>,
    card: Option<CardFrame>,
    panel: Option<PanelFrame>,
    tip: Option<TipFrame>,
    hero: HeroFrame,
    log: Vec<LogLine>,
    count: Option<u32>,
    bar: Vec<Button>,
    main: Option<Button>,
    banner: Option<BannerFrame>,
}

#[derive(Debug, Serialize)]
struct CardFrame {
    at: (i32, i32),
    title: String,
    paragraphs: Text,
}

#[derive(Debug, Serialize)]
struct TipFrame {
    title: String,
    text: Text,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct LogLine {
    number: u64,
    words: Words,
    is_fresh: bool,
}

#[derive(Debug, Serialize)]
struct BannerFrame {
    title: &'static str,
    state: String,
    buttons: Vec<Button>,
    position: Option<(usize, usize)>,
}

impl PageFrame {
    pub(crate) fn new(
        shown: Presentation,
        blows: &[Blow],
        visit: VisitState,
        painter: &Painter<'_>,
    ) -> Self {
        let hero = match shown.status {
            Status::Live(sidebar) => HeroFrame::new(*sidebar, painter),
            Status::Recorded(lines) => HeroFrame::recorded(&lines, painter.variant),
        };
        let aimed_card = shown.panel.as_ref().and_then(panel::card_of);
        let card = |Card { at, title, paragraphs }| CardFrame {
            at: pair(at),
            title,
            paragraphs: text::of_spans(&paragraphs),
        };
        let line = |LogEntry { number, message, is_fresh }| LogLine {
            number,
            words: Words::new(&message.text, message.ink),
            is_fresh,
        };
        let banner = |Banner { title, state, buttons, position }| BannerFrame {
            title,
            state,
            buttons: painter.buttons(&buttons),
            position,
        };
        Self {
            visit,
            is_light: painter.is_light,
            map: MapFrame::new(&shown.map, painter),
            blows: blows.iter().map(BlowFrame::new).collect(),
            card: aimed_card.or(shown.card).map(card),
            panel: shown.panel.map(|panel| PanelFrame::new(&panel, painter)),
            tip: shown.tip.map(|Tip { title, text }| TipFrame { title, text: text::of_row(&text) }),
            hero,
            log: shown.log.into_iter().map(line).collect(),
            count: shown.count,
            bar: painter.buttons(&shown.bar),
            main: shown.main_action.map(|hint| painter.button(&hint)),
            banner: shown.banner.map(banner),
        }
    }
}
