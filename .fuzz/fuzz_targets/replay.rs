//! A replay that is accepted can be verified and watched.

#![no_main]

use std::sync::LazyLock;

use yendor_fuzz::{draw, forge, sample};
use yendor_record::{Playhead, Replay};
use yendor_session::StoredReplay;
use yendor_ui::{Theme, Viewer, parse_keys};
use yendor_variants::Variant;

static SAMPLES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    Variant::ALL.iter().map(|variant| sample(&format!("{variant}.replay"))).collect()
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let _ = Replay::read(data);
    let &[which, width, height, ref edits @ ..] = data else { return };
    let Ok(replay) = Replay::read(&forge(&SAMPLES[usize::from(which) % SAMPLES.len()], edits))
    else {
        return;
    };
    let _ = replay.verify(|_| ());
    let Ok(playhead) = Playhead::new(replay) else { return };
    let theme = Theme::ALL[usize::from(which / 8) % Theme::ALL.len()];
    let mut viewer = Viewer::new(Box::new(StoredReplay(playhead)), theme);
    for input in parse_keys("+>h><End><lt>?").unwrap() {
        viewer.tick();
        viewer.handle(input);
        draw((width % 100).into(), (height % 30).into(), |buffer| viewer.draw(buffer));
    }
});
