//! The files of one unfinished game.

use std::io;

use yendor_record::{Part, Storage};

use super::Shelf;

const GAMES: &str = "live/games/";
/// The file that says how recently the game was opened, as a count that only grows.
const OPENED: &str = "opened";

#[derive(Clone, Debug)]
pub struct Folder {
    shelf: Shelf,
    pub id: String,
}

impl Folder {
    pub fn new(shelf: &Shelf, id: impl ToString) -> Self {
        Self { shelf: shelf.clone(), id: id.to_string() }
    }

    /// Every game's folder, the latest first.
    pub fn all(shelf: &Shelf) -> Vec<Self> {
        let names = shelf.list(GAMES);
        let mut ids: Vec<_> = names.iter().filter_map(|name| name.split('/').next()).collect();
        ids.dedup();
        let mut folders: Vec<_> = ids.into_iter().map(|id| Self::new(shelf, id)).collect();
        folders.sort_by_key(|folder| std::cmp::Reverse(folder.opened()));
        folders
    }

    fn path(&self, file: &str) -> String {
        format!("{GAMES}{}/{file}", self.id)
    }

    fn opened(&self) -> u64 {
        let parse = |bytes: &[u8]| str::from_utf8(bytes).ok()?.parse().ok();
        self.shelf.read(&self.path(OPENED), parse).flatten().unwrap_or(0)
    }

    pub fn make_latest(&self) {
        let latest = Self::all(&self.shelf).first().map_or(0, Self::opened);
        self.shelf.write(&self.path(OPENED), latest.saturating_add(1).to_string());
    }

    pub fn discard(&self) {
        self.shelf
            .list(&self.path(""))
            .iter()
            .for_each(|file| drop(self.shelf.remove(&self.path(file))));
    }

    pub fn set_all_aside(&self) {
        let files = self.shelf.list(&self.path(""));
        files.iter().filter(|file| *file != OPENED).for_each(|file| drop(self.copy_aside(file)));
        self.discard();
    }

    fn copy_aside(&self, file: &str) -> String {
        self.shelf.copy_aside(&self.path(file))
    }
}

/// Nothing here fails: the page tells the player if the changes cannot be committed.
impl Storage for Folder {
    fn length(&self, part: Part) -> io::Result<Option<u64>> {
        Ok(self.shelf.read(&self.path(&part.name()), |bytes| bytes.len() as u64))
    }

    fn read(&self, part: Part, from: u64) -> io::Result<Vec<u8>> {
        let rest = |bytes: &[u8]| Some(bytes.get(from.try_into().ok()?..)?.to_vec());
        Ok(self.shelf.read(&self.path(&part.name()), rest).flatten().unwrap_or_default())
    }

    fn write(&mut self, part: Part, at: u64, bytes: &[u8]) -> io::Result<()> {
        let at = at.try_into().map_err(io::Error::other)?;
        self.shelf.edit(&self.path(&part.name()), |held| {
            held.resize(at, 0);
            held.extend(bytes);
        });
        Ok(())
    }

    fn sync(&mut self, _: Part) -> io::Result<()> {
        Ok(())
    }

    fn push_snapshot(&mut self, bytes: &[u8]) -> io::Result<()> {
        let latest = self.path(&Part::Snapshot.name());
        if let Some(previous) = self.shelf.remove(&latest) {
            self.shelf.write(&self.path(&Part::PreviousSnapshot.name()), previous);
        }
        self.shelf.write(&latest, bytes);
        Ok(())
    }

    fn remove(&mut self, part: Part) -> io::Result<()> {
        self.shelf.remove(&self.path(&part.name()));
        Ok(())
    }

    fn set_aside(&mut self, part: Part) -> io::Result<String> {
        Ok(self.copy_aside(&part.name()))
    }
}
