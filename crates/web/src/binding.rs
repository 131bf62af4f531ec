//! A visit as JavaScript sees it. Anything with structure passes as JSON.

use jiff::Timestamp;
use jiff::tz::Offset;
use serde::de::DeserializeOwned;
use serde_json::json;
use wasm_bindgen::prelude::*;
use yendor_record::{FILE_LIMIT, ReadError};
use yendor_ui::{Device, Tiles};
use yendor_variants::Variant;

use crate::{Browser, BrowserStore, File, Visit};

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
    /// Its contents, unless it has been removed or is not being loaded.
    pub bytes: Option<Vec<u8>>,
}

#[wasm_bindgen]
impl Parcel {
    #[wasm_bindgen(constructor)]
    pub fn new(name: String, bytes: Option<Vec<u8>>) -> Self {
        Self { name, bytes }
    }
}

impl From<File> for Parcel {
    fn from(File { name, bytes }: File) -> Self {
        Self { name, bytes }
    }
}

impl From<Parcel> for File {
    fn from(Parcel { name, bytes }: Parcel) -> Self {
        Self { name, bytes }
    }
}

fn now() -> Timestamp {
    Timestamp::from_millisecond(milliseconds() as i64).unwrap_or_default()
}

fn random_u64() -> u64 {
    let half = || (random() * 2f64.powi(32)) as u64;
    half() << 32 | half()
}

/// The case of an enum that has this name.
fn named<T: DeserializeOwned>(name: &str) -> Result<T, JsError> {
    Ok(serde_json::from_str(&json!(name).to_string())?)
}

/// See `Visit` for what each method does.
#[wasm_bindgen]
pub struct Yendor {
    visit: Visit,
    store: BrowserStore,
}

#[wasm_bindgen]
impl Yendor {
    /// `utc_offset` is in seconds.
    #[wasm_bindgen(constructor)]
    pub fn new(
        files: Vec<Parcel>,
        address: String,
        link: &str,
        device: &str,
        reduced_motion: bool,
        utc_offset: i32,
    ) -> Result<Self, JsError> {
        std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
        let store = BrowserStore::new(now);
        for file in files {
            store.load(file.into());
        }
        let utc_offset = Offset::from_seconds(utc_offset).unwrap_or(Offset::UTC);
        let device: Device = named(device)?;
        let browser = Browser { address, now, random_u64, utc_offset, device, reduced_motion };
        let link = serde_json::from_str(link)?;
        Ok(Self { visit: Visit::new(store.clone(), browser, &link), store })
    }

    #[wasm_bindgen(js_name = loadLate)]
    pub fn load_late(&mut self, files: Vec<Parcel>) {
        self.visit.load_late(files.into_iter().map(Into::into).collect());
    }

    pub fn take(&mut self, input: &str, screen: &str, device: &str) -> Result<bool, JsError> {
        Ok(self.visit.take(serde_json::from_str(input)?, screen, named(device)?))
    }

    pub fn screen(&self) -> String {
        self.visit.screen()
    }

    #[wasm_bindgen(js_name = takesCommand)]
    pub fn takes_command(&self, name: &str) -> bool {
        self.visit.takes_command(name)
    }

    pub fn start(
        &mut self,
        beginning: &str,
        variant: &str,
        name: &str,
        device: &str,
    ) -> Result<(), JsError> {
        self.visit.start(named(beginning)?, variant.parse()?, name, named(device)?);
        Ok(())
    }

    /// Gives the reason if the file is refused.
    #[wasm_bindgen(js_name = importFile)]
    pub fn import(&mut self, bytes: &[u8]) -> Option<String> {
        self.visit.import(bytes).err().map(|error| error.to_string())
    }

    #[wasm_bindgen(js_name = exportGame)]
    pub fn export(&mut self) {
        self.visit.export();
    }

    #[wasm_bindgen(js_name = watchBot)]
    pub fn watch_bot(&mut self) {
        self.visit.watch_bot(Variant::default());
    }

    #[wasm_bindgen(js_name = takeSnapshot)]
    pub fn take_snapshot(&mut self) {
        self.visit.take_snapshot();
    }

    /// In milliseconds.
    #[wasm_bindgen(js_name = snapshotAfter)]
    pub fn snapshot_after(&self) -> Option<f64> {
        self.visit.snapshot_after().map(|wait| wait.as_secs_f64() * 1000.0)
    }

    #[wasm_bindgen(js_name = setTrouble)]
    pub fn set_trouble(&mut self, trouble: Option<String>) {
        self.visit.set_trouble(trouble);
    }

    /// In milliseconds.
    #[wasm_bindgen(js_name = wakeIn)]
    pub fn wake_in(&self) -> Option<f64> {
        self.visit.wake_in().map(|wait| wait.as_secs_f64() * 1000.0)
    }

    pub fn tick(&mut self) {
        self.visit.tick();
    }

    pub fn frame(&mut self, look: &str) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.visit.frame(serde_json::from_str(look)?))?)
    }

    pub fn about(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.visit.about())?)
    }

    #[wasm_bindgen(js_name = takeChanges)]
    pub fn take_changes(&mut self) -> Vec<Parcel> {
        self.store.take_changes().into_iter().map(Into::into).collect()
    }

    #[wasm_bindgen(js_name = takeDownload)]
    pub fn take_download(&mut self) -> Option<Parcel> {
        self.visit.take_download().map(Into::into)
    }

    #[wasm_bindgen(js_name = takeCopy)]
    pub fn take_copy(&mut self) -> Option<String> {
        self.visit.take_copy()
    }

    #[wasm_bindgen(js_name = takeJolt)]
    pub fn take_jolt(&mut self) -> bool {
        self.visit.take_jolt()
    }
}

/// The name, title and summary of each variant.
#[wasm_bindgen]
pub fn variants() -> String {
    let describe = |&it: &Variant| {
        let tile = Tiles::get().mascot(it);
        json!({ "name": it, "title": it.title(), "summary": it.summary(), "tile": tile })
    };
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
