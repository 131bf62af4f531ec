use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

/// Where everything is kept. Nothing is made there until it is written.
#[derive(Clone, Debug)]
pub struct Home {
    data: PathBuf,
    config: PathBuf,
}

impl Home {
    pub fn find() -> Result<Self> {
        if let Some(home) = env::var_os("YENDOR_HOME").filter(|home| !home.is_empty()) {
            let data = home.to_str().map_or_else(|| PathBuf::from(&home), expand_tilde);
            return Ok(Self { config: data.clone(), data });
        }
        let platform = etcetera::base_strategy::choose_native_strategy()
            .context("set YENDOR_HOME to a folder for your games")?;
        // On macOS the "config" folder is for property lists only.
        let config =
            if cfg!(target_os = "macos") { platform.data_dir() } else { platform.config_dir() };
        Ok(Self { data: platform.data_dir().join("yendor"), config: config.join("yendor") })
    }

    pub fn config(&self) -> PathBuf {
        self.config.join("config.toml")
    }

    pub fn games(&self) -> PathBuf {
        self.data.join("games")
    }

    pub fn damaged(&self) -> PathBuf {
        self.data.join("damaged")
    }

    pub fn bones(&self) -> PathBuf {
        self.data.join("bones")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub fn morgue(&self) -> PathBuf {
        self.data.join("morgue")
    }

    pub fn scores(&self) -> PathBuf {
        self.data.join("scores.jsonl")
    }
}

/// A path from the settings or a prompt, where no shell has been to expand `~`.
pub fn expand_tilde(path: &str) -> PathBuf {
    match (Path::new(path).strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}
