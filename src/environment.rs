//! What the program asks of the system it runs on.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use jiff::Timestamp;
use jiff::tz::Offset;
use yendor_disk::Disk;

/// An environment variable that is set to something.
pub fn variable(name: &str) -> Option<String> {
    let value = env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}

/// Whether a wizard wants to skip his allocation and the starting post.
pub fn asks_for_super() -> bool {
    variable("SUPER").is_some_and(|word| word.eq_ignore_ascii_case("yes"))
}

/// Where the player's files are kept.
pub fn find_home() -> Result<Disk> {
    if let Some(home) = env::var_os("YENDOR_HOME").filter(|home| !home.is_empty()) {
        let data = home.to_str().map_or_else(|| PathBuf::from(&home), expand_tilde);
        return Ok(Disk::new(data.clone(), data));
    }
    let platform = etcetera::base_strategy::choose_native_strategy()
        .context("set YENDOR_HOME to a folder for your games")?;
    // On macOS the "config" folder is for property lists only.
    let config =
        if cfg!(target_os = "macos") { platform.data_dir() } else { platform.config_dir() };
    Ok(Disk::new(platform.data_dir().join("yendor"), config.join("yendor")))
}

/// A path from the settings or a prompt, where no shell has been to expand `~`.
pub fn expand_tilde(path: &str) -> PathBuf {
    let home = || env::home_dir()?.into_os_string().into_string().ok();
    shellexpand::tilde_with_context(path, home).into_owned().into()
}

pub fn random_u64() -> u64 {
    getrandom::u64().expect("the system gives random numbers")
}

pub fn this_year() -> i32 {
    Offset::UTC.to_datetime(Timestamp::now()).year().into()
}

/// Makes a write past `ulimit -f` an error that can be reported, and not sudden death.
#[cfg(unix)]
pub fn survive_file_size_limit() -> Result<()> {
    // A signal that was ignored would stay so in the player's shell; one that is caught does not.
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())?;
    Ok(())
}
