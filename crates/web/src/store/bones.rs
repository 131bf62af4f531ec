//! The bones that this browser's games share.

use std::io;

use yendor_record::Graveyard;

use super::Shelf;

pub struct Bones<'a>(pub &'a Shelf);

fn path(name: &str) -> String {
    format!("live/bones/{name}")
}

impl Graveyard for Bones<'_> {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.read(&path(name), <[u8]>::to_vec))
    }

    fn create(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.read(name)?.is_none() {
            self.0.write(&path(name), bytes);
        }
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.remove(&path(name));
        Ok(())
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        let place = self.0.copy_aside(&path(name));
        self.remove(name).map(|()| place)
    }
}
