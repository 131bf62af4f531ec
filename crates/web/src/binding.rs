//! The session as JavaScript sees it. Anything with structure passes as JSON.

use serde_json::json;
use wasm_bindgen::prelude::*;
use yendor_record::{FILE_LIMIT, ReadError};
use yendor_ui::{Input, Key, Mouse};
use yendor_variants::Variant;

use crate::{File, Session, Shelf, Surroundings, Tiles};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn milliseconds() -> f64;
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(text: &str);
}

/// A file that is stored or downloaded.
#[wasm_bindgen(getter_with_clone)]
pub struct Parcel {
    pub name: String,
    /// Its contents, unless it has been removed.
    pub bytes: Option<Vec<u8>>,
}

#[wasm_bindgen]
impl Parcel {
    #[wasm_bindgen(constructor)]
    pub fn new(name: String, bytes: Vec<u8>) -> Self {
        Self { name, bytes: Some(bytes) }
    }
}

impl From<File> for Parcel {
    fn from(File { name, bytes }: File) -> Self {
        Self { name, bytes }
    }
}

/// What a mouse or a finger did.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Gesture {
    Hover,
    Choose,
    Menu,
    ScrollUp,
    ScrollDown,
}

/// See `Session` for what each method does.
#[wasm_bindgen]
pub struct Yendor {
    session: Session,
    shelf: Shelf,
}

#[wasm_bindgen]
impl Yendor {
    #[wasm_bindgen(constructor)]
    pub fn new(files: Vec<Parcel>, viewport: &str, link: &str, year: i32) -> Result<Self, JsError> {
        std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
        let shelf = Shelf::default();
        files.into_iter().for_each(|file| shelf.load(file.name, file.bytes.unwrap_or_default()));
        let luck = || (0..2).fold(0, |high, _| high << 32 | (random() * 2f64.powi(32)) as u64);
        let surroundings = Surroundings { now: || (milliseconds() / 1000.0) as i64, luck, year };
        let (viewport, link) = (serde_json::from_str(viewport)?, serde_json::from_str(link)?);
        Ok(Self { session: Session::new(shelf.clone(), surroundings, viewport, &link), shelf })
    }

    pub fn look(&mut self, viewport: &str) -> Result<(), JsError> {
        self.session.look(serde_json::from_str(viewport)?);
        Ok(())
    }

    pub fn press(&mut self, press: &str) -> Result<bool, JsError> {
        Ok(self.session.press(&serde_json::from_str(press)?))
    }

    /// Takes each character as a key.
    pub fn write(&mut self, text: &str) {
        text.chars().for_each(|typed| self.session.handle(Key::from(typed).into()));
    }

    pub fn paste(&mut self, text: String) {
        self.session.handle(Input::Paste(text));
    }

    pub fn point(&mut self, gesture: Gesture, x: i32, y: i32, finger: bool) {
        let action = match gesture {
            Gesture::Hover => Mouse::Move,
            Gesture::Choose => Mouse::Left,
            Gesture::Menu => Mouse::Right,
            Gesture::ScrollUp => Mouse::WheelUp,
            Gesture::ScrollDown => Mouse::WheelDown,
        };
        self.session.point(action, (x, y), finger);
    }

    pub fn reply(&mut self, word: &str) {
        self.session.reply(word);
    }

    pub fn command(&mut self, name: &str) {
        self.session.command(name);
    }

    pub fn start(&mut self, variant: &str) -> Result<(), JsError> {
        self.session.start(variant.parse()?);
        Ok(())
    }

    /// Gives the reason if the file is refused.
    #[wasm_bindgen(js_name = importFile)]
    pub fn import(&mut self, bytes: &[u8]) -> Option<String> {
        self.session.import(bytes).err().map(|error| error.to_string())
    }

    #[wasm_bindgen(js_name = exportGame)]
    pub fn export(&mut self) {
        self.session.export();
    }

    #[wasm_bindgen(js_name = watchBot)]
    pub fn watch_bot(&mut self) {
        self.session.watch_bot(Variant::default());
    }

    #[wasm_bindgen(js_name = putAway)]
    pub fn put_away(&mut self) {
        self.session.put_away();
    }

    /// In milliseconds.
    #[wasm_bindgen(js_name = wakeIn)]
    pub fn wake_in(&self) -> Option<f64> {
        self.session.wake_in().map(|wait| wait.as_secs_f64() * 1000.0)
    }

    pub fn tick(&mut self) {
        self.session.tick();
    }

    pub fn frame(&mut self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.session.frame())?)
    }

    /// Which game is on the page.
    pub fn about(&self) -> String {
        let (variant, game) = (self.session.app().variant(), self.session.app().game());
        let (seed, hash) = (game.seed().to_string(), self.session.digest().to_string());
        let turn = game.view().turn();
        json!({ "variant": variant, "title": variant.title(), "seed": seed, "turn": turn, "hash": hash })
            .to_string()
    }

    #[wasm_bindgen(js_name = takeChanges)]
    pub fn take_changes(&mut self) -> Vec<Parcel> {
        self.shelf.take_changes().into_iter().map(Into::into).collect()
    }

    #[wasm_bindgen(js_name = takeDownload)]
    pub fn take_download(&mut self) -> Option<Parcel> {
        self.session.take_download().map(Into::into)
    }

    #[wasm_bindgen(js_name = takeJolt)]
    pub fn take_jolt(&mut self) -> bool {
        self.session.take_jolt()
    }
}

/// The name, title and summary of each variant.
#[wasm_bindgen]
pub fn variants() -> String {
    let describe =
        |it: &Variant| json!({ "name": it, "title": it.title(), "summary": it.summary() });
    serde_json::Value::from_iter(Variant::ALL.iter().map(describe)).to_string()
}

/// Gives the reason if a file of this size should not even be read.
#[wasm_bindgen(js_name = refuseSize)]
pub fn refuse_size(bytes: f64) -> Option<String> {
    (bytes > FILE_LIMIT as f64).then(|| ReadError::OVERSIZED.to_string())
}

#[wasm_bindgen(js_name = tileSize)]
pub fn tile_size() -> usize {
    Tiles::SIZE
}

#[wasm_bindgen(js_name = tileAtlas)]
pub fn tile_atlas() -> Vec<u8> {
    Tiles::get().atlas()
}
