//! Any text gives settings that can be played with, and that print as a file that gives them again.

#![no_main]

use yendor_engine::{Game, Setup};
use yendor_fuzz::play;
use yendor_ui::{History, Settings, parse_keys};
use yendor_variants::Variant;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    let variant = Variant::ALL[data.len() % Variant::ALL.len()];
    let mut settings = Settings::new(variant);
    for warning in [settings.read_config(&text), settings.read_rogueopts(&text)].concat() {
        assert!(!warning.to_string().contains(char::is_control));
    }
    let printed = settings.to_config();
    let mut again = Settings::new(variant);
    assert_eq!(again.read_config(&printed), []);
    assert_eq!(again.to_config(), printed);
    if settings != Settings::new(variant) {
        let game = Game::new(variant.rules(), Setup::new(1));
        play(game, settings, History::default(), parse_keys("s?*<Esc>o").unwrap());
    }
});
