//! Pictures as they are stored.

use unicode_width::UnicodeWidthChar;
use yendor_engine::{HEIGHT, WIDTH};
use yendor_record::Scene;

use crate::{Ink, Message, Picture, Spot};

/// More lines than these of either kind could not be shown.
const MOST_LINES: usize = HEIGHT as usize * 4;

impl From<&Picture> for Scene {
    fn from(picture: &Picture) -> Self {
        let mut scene = Self::default();
        for (cell, spot) in scene.map.iter_mut().zip(&picture.map) {
            *cell = (spot.glyph, spot.ink.into());
        }
        let manners = picture.map.iter().map(|spot| spot.manner as u8);
        scene.manner = manners.max().unwrap_or_default();
        scene.hero = (picture.hero.0 as u8, picture.hero.1 as u8);
        scene.messages =
            picture.messages.iter().map(|told| (told.text.clone(), told.ink.into())).collect();
        scene.status.clone_from(&picture.status);
        scene
    }
}

/// A scene may come from anyone's file, so whatever could upset a terminal is taken out.
impl From<&Scene> for Picture {
    fn from(scene: &Scene) -> Self {
        let spot = |&(glyph, ink): &(char, u8)| {
            Spot::new(if glyph.width() == Some(1) { glyph } else { '?' }, ink.into())
                .in_manner(scene.manner.into())
        };
        let line = |text: &str, ink| Message::new(text.chars().take(1000).collect::<String>(), ink);
        let within = |place: u8, size: i32| u16::from(place).min(size as u16 - 1);
        let (messages, status) = (scene.messages.iter(), scene.status.iter());
        Self {
            map: scene.map.iter().map(spot).collect(),
            hero: (within(scene.hero.0, WIDTH), within(scene.hero.1, HEIGHT)),
            messages: messages
                .take(MOST_LINES)
                .map(|(text, ink)| line(text, (*ink).into()))
                .collect(),
            status: status.take(MOST_LINES).map(|text| line(text, Ink::Text).text).collect(),
        }
    }
}
