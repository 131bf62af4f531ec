use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io;

/// One of the things that are kept for a game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// The latest snapshot.
    Snapshot,
    /// The one before.
    PreviousSnapshot,
    /// The steps since the latest snapshot.
    Journal,
    /// The steps before it.
    Recording,
    /// A level that the hero has left, by its [stamp](yendor_engine::DormantLevel::stamp). It is
    /// written once, before any snapshot that needs it.
    Level(u32),
}

impl Part {
    /// Every part but the levels.
    pub const ALL: &[Self] =
        &[Self::Snapshot, Self::PreviousSnapshot, Self::Journal, Self::Recording];

    /// Its lasting name, for a file or a key.
    pub fn name(self) -> Cow<'static, str> {
        Cow::Borrowed(match self {
            Self::Snapshot => "latest.save",
            Self::PreviousSnapshot => "previous.save",
            Self::Journal => "journal",
            Self::Recording => "recording",
            Self::Level(stamp) => return format!("level-{stamp}").into(),
        })
    }
}

/// Where the parts of one game are kept: a folder, a browser's database, or memory.
pub trait Storage {
    /// The length of a part, if it exists.
    fn length(&self, part: Part) -> io::Result<Option<u64>>;

    /// A part from an offset to its end; nothing if it is shorter than that, or does not exist.
    fn read(&self, part: Part, from: u64) -> io::Result<Vec<u8>>;

    /// Replaces whatever a part holds from an offset on. The bytes must outlive the process.
    fn write(&mut self, part: Part, at: u64, bytes: &[u8]) -> io::Result<()>;

    /// Makes what has been written to a part outlive a power cut.
    fn sync(&mut self, part: Part) -> io::Result<()>;

    /// Makes these bytes the snapshot, wholly or not at all, so that they outlive a power cut.
    /// First the snapshot that there was, if any, becomes the previous one.
    fn push_snapshot(&mut self, bytes: &[u8]) -> io::Result<()>;

    /// Removes a part, if it exists.
    fn remove(&mut self, part: Part) -> io::Result<()>;

    /// Copies a part to where nothing will overwrite it, and tells where that is.
    fn set_aside(&mut self, part: Part) -> io::Result<String>;
}

/// A [`Storage`] in memory.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MemoryStorage {
    /// The parts that exist.
    pub parts: BTreeMap<Part, Vec<u8>>,
    /// The copies that have been set aside.
    pub set_aside: Vec<Vec<u8>>,
}

impl Storage for MemoryStorage {
    fn length(&self, part: Part) -> io::Result<Option<u64>> {
        Ok(self.parts.get(&part).map(|bytes| bytes.len() as u64))
    }

    fn read(&self, part: Part, from: u64) -> io::Result<Vec<u8>> {
        let rest = self.parts.get(&part).and_then(|bytes| bytes.get(from.try_into().ok()?..));
        Ok(rest.unwrap_or_default().to_vec())
    }

    fn write(&mut self, part: Part, at: u64, bytes: &[u8]) -> io::Result<()> {
        let held = self.parts.entry(part).or_default();
        held.resize(at.try_into().map_err(io::Error::other)?, 0);
        held.extend(bytes);
        Ok(())
    }

    fn sync(&mut self, _: Part) -> io::Result<()> {
        Ok(())
    }

    fn push_snapshot(&mut self, bytes: &[u8]) -> io::Result<()> {
        let previous = self.parts.insert(Part::Snapshot, bytes.to_vec());
        self.parts.extend(previous.map(|bytes| (Part::PreviousSnapshot, bytes)));
        Ok(())
    }

    fn remove(&mut self, part: Part) -> io::Result<()> {
        self.parts.remove(&part);
        Ok(())
    }

    fn set_aside(&mut self, part: Part) -> io::Result<String> {
        self.set_aside.push(self.read(part, 0)?);
        Ok(format!("copy {}", self.set_aside.len()))
    }
}
