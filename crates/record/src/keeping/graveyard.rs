//! The bones that all of a player's games share.

use std::collections::BTreeMap;
use std::io;

use yendor_engine::rules::Site;
use yendor_engine::{Bones, Game};

use crate::container::ReadError;
use crate::files::{read_bones, write_bones};

/// Where bones are kept, each under a name: a folder, a browser's database, or memory.
pub trait Graveyard {
    /// What is kept under a name, if anything.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Keeps these bytes under a name, wholly or not at all, unless something is there already.
    fn create(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Removes what is kept under a name, if anything.
    fn remove(&mut self, name: &str) -> io::Result<()>;

    /// Moves it to where nothing will overwrite it, and tells where that is.
    fn set_aside(&mut self, name: &str) -> io::Result<String>;

    /// Keeps the bones of a finished game whose hero had this name, if it leaves any.
    fn bury(&mut self, game: &Game, hero: &str) -> io::Result<()> {
        let bones = game.bones(hero);
        bones.map_or(Ok(()), |bones| self.create(&name_for(bones.site()), &write_bones(&bones)))
    }

    /// The bones of a site that a game seeks, if there are any. Damaged ones are set aside, and
    /// the error says where. Those of a later release are left alone.
    fn exhume(&mut self, game: &Game, site: Site) -> io::Result<Option<Bones>> {
        let name = name_for(site);
        let Some(bytes) = self.read(&name)? else { return Ok(None) };
        let flaw = match read_bones(&bytes) {
            Ok(bones) if bones.site() == site && game.accepts(&bones) => return Ok(Some(bones)),
            Err(ReadError::Newer { .. }) => return Ok(None),
            Ok(_) => ReadError::malformed("it is of no level that could be"),
            Err(flaw) => flaw,
        };
        let place = self.set_aside(&name)?;
        Err(io::Error::other(format!("a bones file is damaged ({flaw}); it is kept in {place}")))
    }

    /// Removes the bones of a site, which have been met.
    fn clear(&mut self, site: Site) -> io::Result<()> {
        self.remove(&name_for(site))
    }
}

fn name_for(site: Site) -> String {
    format!("{:?}-{}.bones", site.branch, site.floor).to_lowercase()
}

/// A [`Graveyard`] in memory. What is set aside goes under its name with `damaged-` in front.
impl Graveyard for BTreeMap<String, Vec<u8>> {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.get(name).cloned())
    }

    fn create(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.entry(name.to_owned()).or_insert_with(|| bytes.to_vec());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        BTreeMap::remove(self, name);
        Ok(())
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        let place = format!("damaged-{name}");
        let bytes = BTreeMap::remove(self, name).unwrap_or_default();
        self.insert(place.clone(), bytes);
        Ok(place)
    }
}
