//! The interface's pictures as they are stored, and stored ones as it shows them.

use unicode_width::UnicodeWidthChar;
use yendor_engine::{HEIGHT, WIDTH};
use yendor_record::{Playhead, Scene};
use yendor_ui::{Ink, Message, Picture, ReplayFrame, ReplaySource, Spot};

/// More lines than these of either kind could not be shown.
const MOST_LINES: usize = HEIGHT as usize * 4;

/// A picture as it is stored.
pub fn scene_of(picture: Picture) -> Scene {
    let mut scene = Scene::default();
    for (cell, spot) in scene.map.iter_mut().zip(&picture.map) {
        *cell = (spot.glyph, spot.ink.into());
    }
    let styles = picture.map.iter().map(|spot| spot.map_style as u8);
    scene.map_style = styles.max().unwrap_or_default();
    scene.hero = (picture.hero.0 as u8, picture.hero.1 as u8);
    scene.messages =
        picture.messages.into_iter().map(|told| (told.text, told.ink.into())).collect();
    scene.status = picture.status;
    scene
}

/// A scene may come from anyone's file, so whatever could upset a terminal is taken out.
fn picture_of(scene: &Scene) -> Picture {
    let spot = |&(glyph, ink): &(char, u8)| {
        let glyph = if glyph.width() == Some(1) { glyph } else { '?' };
        Spot::new(glyph, ink.into()).in_style(scene.map_style.into())
    };
    let within = |place: u8, size: i32| u16::from(place).min(size as u16 - 1);
    let messages = scene.messages.iter().take(MOST_LINES);
    let status = scene.status.iter().take(MOST_LINES);
    Picture {
        map: scene.map.iter().map(spot).collect(),
        hero: (within(scene.hero.0, WIDTH), within(scene.hero.1, HEIGHT)),
        messages: messages.map(|(text, ink)| message_of(text, (*ink).into())).collect(),
        status: status.map(|text| message_of(text, Ink::Text).text).collect(),
    }
}

/// A stored message, made safe to show.
pub(crate) fn message_of(text: &str, ink: Ink) -> Message {
    Message::new(text.chars().take(1000).collect::<String>(), ink)
}

/// A replay, for the viewer or an asciicast.
#[derive(Debug)]
pub struct StoredReplay(pub Playhead);

impl ReplaySource for StoredReplay {
    fn last(&self) -> usize {
        self.0.last()
    }

    fn arrivals(&self) -> Vec<usize> {
        self.0.replay().arrivals().iter().map(|arrival| arrival.frame).collect()
    }

    fn frame(&self) -> ReplayFrame {
        let frame = self.0.frame();
        ReplayFrame { number: frame.number, turn: frame.turn, picture: picture_of(&frame.scene) }
    }

    fn seek(&mut self, number: usize) -> Result<(), String> {
        self.0.seek(number).map(drop).map_err(|error| error.to_string())
    }
}
