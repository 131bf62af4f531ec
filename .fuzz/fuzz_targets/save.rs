//! A save that is accepted must be playable, and must still be accepted after it has been played.

#![no_main]

use std::sync::LazyLock;

use yendor_fuzz::{forge, play, sample};
use yendor_record::{GameId, MemoryStorage, Notes, Recorder, Save};
use yendor_ui::{Settings, morgue, parse_keys};
use yendor_variants::Variant;

static SAMPLES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    Variant::ALL.iter().map(|variant| sample(&format!("{variant}.save"))).collect()
});

const KEYS: &str = "hjklyubnsi<Esc>;<Tab><Esc>xLtheTWbwcdaea><C-t>s<C-d>ss";

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let _ = Save::read(data);
    let Some((&which, edits)) = data.split_first() else { return };
    let Ok(save) = Save::read(&forge(&SAMPLES[usize::from(which) % SAMPLES.len()], edits)) else {
        return;
    };
    let settings = Settings::new(save.replay.info.variant);
    let history = save.notes.read();
    let mut app =
        play(save.game.clone(), settings, history.unwrap_or_default(), parse_keys(KEYS).unwrap());
    let mut recorder = Recorder::import(MemoryStorage::default(), GameId(0), &save);
    Save::read(&recorder.export(app.game(), &Notes::of(app.history())).unwrap()).unwrap();
    for input in parse_keys("<Esc><Esc>Qy").unwrap() {
        app.handle(input);
    }
    morgue(app.game(), app.settings(), app.history(), Default::default());
});
