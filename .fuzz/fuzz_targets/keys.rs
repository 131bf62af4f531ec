//! Any text is refused as key notation, or can be played.

#![no_main]

use yendor_engine::{Game, Setup};
use yendor_fuzz::{pick, play};
use yendor_ui::{History, Settings, parse_keys};
use yendor_variants::Variant;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&first, text)) = data.split_first() else { return };
    let variant = *pick(Variant::ALL, first);
    match parse_keys(&String::from_utf8_lossy(text)) {
        Ok(keys) => {
            let game = Game::new(variant.rules(), Setup::new(first.into()).wizard(first > 127));
            play(game, Settings::new(variant), History::default(), keys.take(200));
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
