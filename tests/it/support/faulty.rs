//! A store that fails on demand.

use std::cell::{Cell, RefCell};
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use yendor_session::{Appended, Lock, Metadata, NewEntry, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    List,
    Read,
    Lock,
    /// `write`, `write_at`, `append` or `sync`.
    Write,
    Rename,
    Remove,
}

pub const CHANGES: &[Call] = &[Call::Write, Call::Rename, Call::Remove];

struct Fault {
    calls: &'static [Call],
    /// How the paths that it strikes begin.
    path: String,
    kind: ErrorKind,
    once: bool,
}

pub struct Faulty {
    inner: Rc<dyn Store>,
    faults: RefCell<Vec<Fault>>,
    /// How many changes have been asked for, and the numbers of those that are to fail.
    changes: Cell<usize>,
    outage: RefCell<Range<usize>>,
}

impl Faulty {
    pub fn new(inner: Rc<dyn Store>) -> Self {
        Self {
            inner,
            faults: RefCell::default(),
            changes: Cell::new(0),
            outage: RefCell::default(),
        }
    }

    /// The store beneath, which never fails.
    pub fn inner(&self) -> Rc<dyn Store> {
        self.inner.clone()
    }

    pub fn fail(&self, calls: &'static [Call], path: &str) {
        self.fail_with(calls, path, ErrorKind::StorageFull);
    }

    pub fn fail_with(&self, calls: &'static [Call], path: &str, kind: ErrorKind) {
        self.faults.borrow_mut().push(Fault { calls, path: path.into(), kind, once: false });
    }

    pub fn fail_once(&self, calls: &'static [Call], path: &str, kind: ErrorKind) {
        self.faults.borrow_mut().push(Fault { calls, path: path.into(), kind, once: true });
    }

    /// Lets so many changes through, and fails the next so many.
    pub fn plan_outage(&self, after: usize, length: usize) {
        let start = self.changes.get() + after;
        self.outage.replace(start..start.saturating_add(length));
    }

    pub fn mend(&self) {
        self.faults.take();
        self.outage.take();
    }

    /// Whether nothing has been made to fail since it was last mended.
    pub fn is_sound(&self) -> bool {
        self.faults.borrow().is_empty() && self.outage.borrow().is_empty()
    }

    pub fn changes(&self) -> usize {
        self.changes.get()
    }

    fn admit(&self, call: Call, path: &str) -> io::Result<()> {
        let strikes = |fault: &Fault| fault.calls.contains(&call) && path.starts_with(&fault.path);
        let mut faults = self.faults.borrow_mut();
        let mut kind = faults.iter().find(|fault| strikes(fault)).map(|fault| fault.kind);
        faults.retain(|fault| !(fault.once && strikes(fault)));
        if CHANGES.contains(&call) {
            let number = self.changes.replace(self.changes.get() + 1);
            if self.outage.borrow().contains(&number) {
                kind = Some(ErrorKind::StorageFull);
            }
        }
        kind.map_or(Ok(()), |kind| Err(io::Error::new(kind, "injected fault")))
    }
}

impl Store for Faulty {
    fn exists(&self, path: &str) -> bool {
        self.inner.exists(path)
    }

    fn metadata(&self, path: &str) -> io::Result<Option<Metadata>> {
        self.inner.metadata(path)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.admit(Call::List, folder)?;
        self.inner.list(folder)
    }

    fn read(&self, path: &str, from: u64, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.admit(Call::Read, path)?;
        self.inner.read(path, from, limit)
    }

    fn decode(&self, bytes: &[u8]) -> String {
        self.inner.decode(bytes)
    }

    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        self.admit(Call::Write, path)?;
        self.inner.write(path, bytes)
    }

    /// The write with which an outage begins is left half done.
    fn write_at(&self, path: &str, at: u64, bytes: &[u8]) -> io::Result<()> {
        let outage = self.outage.borrow().clone();
        if outage.start == self.changes.get() && !outage.is_empty() {
            self.inner.write_at(path, at, &bytes[..bytes.len() / 2])?;
        }
        self.admit(Call::Write, path)?;
        self.inner.write_at(path, at, bytes)
    }

    fn sync(&self, path: &str) -> io::Result<()> {
        self.admit(Call::Write, path)?;
        self.inner.sync(path)
    }

    fn append(&self, path: &str, entry: NewEntry<'_>) -> io::Result<Appended> {
        self.admit(Call::Write, path)?;
        let appended = self.inner.append(path, entry)?;
        Ok(self.admit(Call::Lock, path).map_or_else(Appended::WithoutLock, |()| appended))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.admit(Call::Rename, to)?;
        self.inner.rename(from, to)
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        self.admit(Call::Remove, path)?;
        self.inner.remove(path)
    }

    fn lock(&self, path: &str, _: Duration) -> io::Result<Lock> {
        self.admit(Call::Lock, path)?;
        self.inner.lock(path, Duration::ZERO)
    }

    fn clear_temporary_files(&self, folder: &str) {
        self.inner.clear_temporary_files(folder);
    }

    fn check(&self) -> io::Result<()> {
        self.inner.check()
    }

    fn location(&self, path: &str) -> String {
        self.inner.location(path)
    }
}
