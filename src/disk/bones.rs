//! The folder of bones.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use yendor_record::Graveyard;

use super::Home;
use super::files::{self, about, if_present};

/// Far more than any level takes.
const BONES_LIMIT: usize = 4 << 20;

#[derive(Debug)]
pub struct BonesFolder {
    path: PathBuf,
    damaged: PathBuf,
}

impl BonesFolder {
    pub fn of(home: &Home) -> Self {
        Self { path: home.bones(), damaged: home.damaged() }
    }
}

impl Graveyard for BonesFolder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match if_present(files::read(&self.path.join(name), BONES_LIMIT)) {
            // It is then set aside like any other that cannot be made out.
            Err(error) if error.kind() == ErrorKind::FileTooLarge => Ok(Some(Vec::new())),
            read => read,
        }
    }

    fn create(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path.join(name);
        if path.exists() { Ok(()) } else { files::store(&path, bytes) }
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        let path = self.path.join(name);
        if_present(fs::remove_file(&path)).map(drop).map_err(about(&path))
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        let (path, place) = (self.path.join(name), files::vacant(&self.damaged.join(name)));
        files::make_folder_for(&place)?;
        fs::rename(&path, &place).map_err(about(&path))?;
        Ok(place.display().to_string())
    }
}
