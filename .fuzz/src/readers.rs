//! Each reader of stored files, given forgeries of the samples of one format.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/it/support/bones.rs"]
mod bones;

use std::path::Path;

use yendor_engine::{Command, Game};
use yendor_record::{
    Digest, GameId, MemoryStorage, Notes, Part, Playhead, Recorder, Recovery, Replay, Save, Scene,
    read_bones,
};
use yendor_session::StoredReplay;
use yendor_ui::{Settings, Theme, Viewer, morgue, parse_keys};
use yendor_variants::Variant;

use crate::{Sample, draw, play, play_briefly, read_sample};

const KEYS: &str = "hjklyubnsi<Esc>;<Tab><Esc>xLtheTWbwcdaea><C-t>s<C-d>ss";
/// From this first byte up, a save goes through the interface too, which takes many times as long.
const THOROUGH: u8 = 240;

/// The one of some things that a byte of the input stands for.
pub fn pick<T>(things: &[T], byte: u8) -> &T {
    &things[usize::from(byte) % things.len()]
}

/// The files of a game that was killed, as they are and laid open.
type Folder = Vec<(Part, Vec<u8>, Sample)>;

pub struct Readers {
    saves: Vec<Sample>,
    replays: Vec<Sample>,
    folders: Vec<Folder>,
    bones: Sample,
    /// A game that is about to go down to where the bones lie.
    seeker: Game,
}

fn open_folder(format: u32, folder: &str) -> Folder {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures");
    let parts = Part::ALL.iter().copied().chain((1..=2).map(Part::Level));
    let mut files = Vec::new();
    for (part, name) in parts.map(|part| (part, format!("{folder}/{}", part.name()))) {
        if fixtures.join(format!("format-{format}/{name}")).exists() {
            files.push((part, read_sample(format, &name), Sample::open(format, &name, &[])));
        }
    }
    files
}

impl Readers {
    pub fn of_format(format: u32) -> Self {
        let each = |ending, without| {
            let open = |variant| Sample::open(format, &format!("{variant}.{ending}"), without);
            Variant::ALL.iter().map(open).collect()
        };
        Self {
            // A save's replay is read as any other is.
            saves: each("save", &[b"PLAY"]),
            replays: each("replay", &[]),
            folders: ["killed-5.4", "killed-hack"].map(|it| open_folder(format, it)).into(),
            bones: Sample::open(format, "main-5.bones", &[]),
            seeker: bones::seeker().game,
        }
    }

    /// A save that is accepted can be played, and is still accepted after that.
    pub fn save(&self, data: &[u8]) {
        let _ = Save::read(data);
        let Some((&which, edits)) = data.split_first() else { return };
        let Ok(mut save) = Save::read(&pick(&self.saves, which).forge(edits)) else { return };
        if which < THOROUGH {
            return play_briefly(&mut save.game);
        }
        let settings = Settings::new(save.replay.info.variant);
        let history = save.notes.read().unwrap_or_default();
        let mut app = play(save.game.clone(), settings, history, parse_keys(KEYS).unwrap());
        let mut recorder = Recorder::import(MemoryStorage::default(), GameId(0), &save);
        Save::read(&recorder.export(app.game(), &Notes::of(app.history())).unwrap()).unwrap();
        for input in parse_keys("<Esc><Esc>Qy").unwrap() {
            app.handle(input);
        }
        morgue(app.game(), app.settings(), app.history(), Default::default());
    }

    /// A replay that is accepted can be verified and watched.
    pub fn replay(&self, data: &[u8]) {
        let _ = Replay::read(data);
        let &[which, width, height, ref edits @ ..] = data else { return };
        let Ok(replay) = Replay::read(&pick(&self.replays, which).forge(edits)) else { return };
        let _ = replay.verify(|_| ());
        let Ok(playhead) = Playhead::new(replay) else { return };
        let mut viewer =
            Viewer::new(Box::new(StoredReplay(playhead)), *pick(&Theme::ALL, which / 8));
        for input in parse_keys("+>h><End><lt>?").unwrap() {
            viewer.tick();
            viewer.handle(input);
            draw((width % 100).into(), (height % 30).into(), |buffer| viewer.draw(buffer));
        }
    }

    /// Whatever is recovered from a game's folder can be played on, saved and recovered again.
    pub fn folder(&self, data: &[u8]) {
        let &[which, missing, cut, ref edits @ ..] = data else { return };
        let folder = pick(&self.folders, which);
        let mut storage = MemoryStorage::default();
        storage.parts.extend(folder.iter().map(|(part, bytes, _)| (*part, bytes.clone())));
        let (part, _, sample) = pick(folder, which / 2);
        let mut forged = sample.forge(edits);
        forged.truncate(forged.len().saturating_sub(usize::from(cut.saturating_sub(128)).pow(2)));
        storage.parts.insert(*part, forged);
        for (bit, (part, ..)) in folder.iter().enumerate() {
            if missing >> bit & 1 == 1 {
                storage.parts.remove(part);
            }
        }

        let Ok(recovery) = Recovery::of(&storage) else { return };
        let mut recorder = Recorder::resume(storage, &recovery);
        let mut game = recovery.game;
        game.step(Command::Search);
        recorder.record(Some(Command::Search), &game, Scene::default());
        recorder.flush().and_then(|()| recorder.take_snapshot(&game, &recovery.notes)).unwrap();
        let again = Recovery::of(recorder.storage_mut()).unwrap();
        assert_eq!(Digest::of(&again.game), Digest::of(&game));
        Save::read(&recorder.export(&game, &recovery.notes).unwrap()).unwrap();
    }

    /// Bones that are accepted make a level that can be played.
    pub fn bones(&self, data: &[u8]) {
        let _ = read_bones(data);
        let Ok(bones) = read_bones(&self.bones.forge(data)) else { return };
        let mut game = self.seeker.clone();
        game.step(Command::LoadBones(Box::new(bones)));
        game.step(Command::Descend);
        play_briefly(&mut game);
    }
}
