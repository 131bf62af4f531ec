//! What can be done with a finished game.

use crate::input::Control;
use crate::pages::{epitaph, unknown_in_pack, unknown_items};
use crate::panel::{Block, Entry, Placement};
use crate::request::{Playback, Request};
use crate::screens::base::{Context, Transition};
use crate::screens::lists::{Choice, Menu, WrongKey};
use crate::screens::page::Page;
use crate::style::{Ink, Row};

/// These two also work beside the scores. No key that closes a page or a replay is one of them.
pub const NEW_GAME: char = 'n';
pub const EXIT: char = 'x';

/// The first entry is harmless, since a held Enter would choose it.
pub fn review(cx: &Context<'_>) -> Menu {
    let asking = |entry, request: Request| Choice::leading(entry, move |_| request.clone().into());
    let opening =
        |entry, page: fn() -> Page| Choice::leading(entry, move |_| Transition::push(page()));
    let unknown = match unknown_in_pack(cx.voice()).len() {
        0 => "You knew all that you carried. See what the other kinds were.".to_owned(),
        count => format!("See what they were, among them {count} in your pack."),
    };
    let last_turns = "Watch the end again. From any turn you can try again, as unscored practice.";

    let mut choices = vec![
        asking(
            Entry::new("Last turns, and try again").key('l').details(last_turns),
            Request::PlayBack(Playback::LastTurns),
        ),
        opening(Entry::new("Unknown items").key('i').details(unknown), || {
            Page::new("Unknown items", |cx| unknown_items(cx.voice()))
        }),
        opening(
            Entry::new("Scores").key('s').details("Every variant, and your career."),
            Page::scores,
        ),
        asking(
            Entry::new("Morgue file").key('m').details("The last map, your pack and your kills."),
            Request::ShowMorgue,
        ),
        asking(
            Entry::new("Replay").key('r').details("Watch the whole game."),
            Request::PlayBack(Playback::Whole),
        ),
        asking(Entry::new("Share").key('c').details("A few lines to copy."), Request::Share),
        asking(Entry::new("New game").key(NEW_GAME), Request::NewGame(cx.settings.variant())),
    ];
    if cx.host.in_terminal {
        choices.push(asking(Entry::new("Exit").key(EXIT), Request::Exit));
    }
    let title = cx.view.ending().map(|ending| epitaph(cx.voice(), ending)).unwrap_or_default();
    Menu::new(title, Placement::Page, choices)
        .on_wrong_key(WrongKey::Ignored)
        .hinting(vec![Control::Back.to("back")])
}

/// It takes the whole screen, since its map is as wide as that.
pub fn morgue_page(text: String, whereabouts: Vec<String>) -> Page {
    let hints = vec![Control::More.to("more"), Control::Back.to("close")];
    Page::finale("Morgue file", hints, move |_| {
        let places = whereabouts.iter().map(|place| Block::Paragraph(place.clone(), Ink::Faint));
        [Block::Morgue(text.clone())].into_iter().chain(places).collect()
    })
}

pub fn share_page(lines: Vec<String>) -> Page {
    Page::finale("Share", vec![Control::Back.to("close")], move |cx| {
        let fate = if cx.host.in_terminal {
            "This is printed again when you exit."
        } else {
            "This goes to your clipboard."
        };
        let mut blocks: Vec<_> =
            lines.iter().map(|line| Block::Paragraph(line.clone(), Ink::Text)).collect();
        blocks.push(Block::Lines(vec![Row::new(fate, Ink::Faint)]));
        blocks
    })
}
