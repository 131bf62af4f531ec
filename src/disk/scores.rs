//! Score files, which many processes may use at once.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::Duration;

use yendor_record::{FILE_LIMIT, Score, ScoreList};
use yendor_ui::Settings;

use super::files::{self, about};
use super::{Home, expand_tilde};

/// The file whose scores are shown: the shared one if the settings name one.
fn shown_file(home: &Home, settings: &Settings) -> PathBuf {
    settings.score().map_or_else(|| home.scores(), expand_tilde)
}

/// The scores to show, and a warning for each kind of line that had to be skipped.
pub fn read(home: &Home, settings: &Settings) -> io::Result<(ScoreList, Vec<String>)> {
    let path = shown_file(home, settings);
    let read = File::open(&path).and_then(|file| {
        wait_for(|| file.try_lock_shared());
        files::read_stream(&file, FILE_LIMIT)
    });
    let list = ScoreList::read(&files::if_present(read).map_err(about(&path))?.unwrap_or_default());
    let skipped = [(&list.damaged, "damaged"), (&list.newer, "from a newer Yendor")];
    let warning = |(lines, why): (&Vec<usize>, &str)| {
        let more =
            if lines.len() > 1 { format!(" (and {} more)", lines.len() - 1) } else { "".into() };
        Some(format!("{} line {}{more} is {why}; it is left there", path.display(), lines.first()?))
    };
    let warnings = skipped.into_iter().filter_map(warning).collect();
    Ok((list, warnings))
}

/// Enters a score in the player's own file and in any shared one, unless it is there already.
pub fn enter(home: &Home, settings: &Settings, score: &Score) -> io::Result<()> {
    let (own, shown) = (home.scores(), shown_file(home, settings));
    files::make_folder_for(&own)?;
    append(&own, score, |_| true).map_err(about(&own))?;
    if shown != own {
        append(&shown, score, ScoreList::recognizes).map_err(about(&shown))?;
    }
    Ok(())
}

fn append(path: &Path, score: &Score, is_ours: fn(&[u8]) -> bool) -> io::Result<()> {
    // Linux may refuse the creating kind of open for another user's file in a shared folder.
    let open = |create| File::options().read(true).append(true).create(create).open(path);
    let mut file = open(false).or_else(|_| open(true))?;
    wait_for(|| file.try_lock());
    let held = files::read_stream(&file, FILE_LIMIT)?;
    if !is_ours(&held) {
        return Err(io::Error::other("it is not a score file; change the `score` option"));
    }
    file.write_all(&ScoreList::entry(&held, score).unwrap_or_default())?;
    file.sync_data()
}

/// Waits a while for a lock, then goes on without it: a stopped process must not hang everyone
/// else's game, and one appended line is whole in any case.
fn wait_for(try_lock: impl Fn() -> Result<(), std::fs::TryLockError>) {
    for _ in 0..400 {
        match try_lock() {
            Err(std::fs::TryLockError::WouldBlock) => sleep(Duration::from_millis(5)),
            _ => break,
        }
    }
}
