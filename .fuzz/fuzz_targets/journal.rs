//! Whatever is recovered from a game's folder can be played on, saved and recovered again.

#![no_main]

use std::sync::LazyLock;

use yendor_engine::Command;
use yendor_fuzz::{forge, sample};
use yendor_record::{Digest, MemoryStorage, Part, Recorder, Recovery, Save, Scene};

static KILLED: LazyLock<MemoryStorage> = LazyLock::new(|| {
    let mut storage = MemoryStorage::default();
    let part = |&part: &Part| (part, sample(&format!("killed-5.4/{}", part.name())));
    storage.parts.extend(Part::ALL.iter().map(part));
    storage
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let &[which, missing, cut, ref edits @ ..] = data else { return };
    let mut storage = KILLED.clone();
    let part =
        [Part::Journal, Part::Journal, Part::Recording, Part::Snapshot][usize::from(which % 4)];
    let mut forged = forge(&storage.parts[&part], edits);
    forged.truncate(forged.len().saturating_sub(usize::from(cut.saturating_sub(128)).pow(2)));
    storage.parts.insert(part, forged);
    for (bit, part) in Part::ALL.iter().enumerate() {
        if missing >> bit & 1 == 1 {
            storage.parts.remove(part);
        }
    }

    let Ok(recovery) = Recovery::of(&storage) else { return };
    let mut recorder = Recorder::resume(storage, &recovery);
    let mut game = recovery.game;
    game.step(Command::Search);
    recorder.record(Some(Command::Search), &game, Scene::default());
    recorder.flush().and_then(|()| recorder.checkpoint(&game, &recovery.notes)).unwrap();
    assert_eq!(Digest::of(&Recovery::of(recorder.storage_mut()).unwrap().game), Digest::of(&game));
    Save::read(&recorder.export(&game, &recovery.notes).unwrap()).unwrap();
});
