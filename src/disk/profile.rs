//! The player's settings, from each of their sources.

use std::env;
use std::io;
use std::path::{Path, PathBuf};

use yendor_record::GameInfo;
use yendor_ui::{SettingChange, Settings};
use yendor_variants::Variant;

use super::{Home, files};
use crate::capabilities::TERMINAL;
use crate::cli::Common;

const CONFIG_LIMIT: usize = 1 << 20;

/// Everything that the settings of any variant are made from.
#[derive(Debug)]
pub struct Profile {
    pub home: Home,
    pub flags: Common,
    config_path: PathBuf,
    config: String,
    config_fault: Option<String>,
}

impl Profile {
    /// With the player's own `config.toml`. Nothing that is wrong with that is an error.
    pub fn load(flags: Common) -> anyhow::Result<Self> {
        let home = Home::find()?;
        let config_path = home.config();
        let (config, config_fault) = match files::if_present(read_config(&config_path)) {
            Ok(read) => read.unwrap_or_default(),
            Err(error) => (String::new(), Some(format!("{error}; it is skipped"))),
        };
        Ok(Self { home, flags, config_path, config, config_fault })
    }

    /// Uses another file in place of `config.toml`.
    pub fn use_config(&mut self, path: PathBuf) -> io::Result<()> {
        (self.config, self.config_fault) = read_config(&path)?;
        self.config_path = path;
        Ok(())
    }

    /// The settings for a variant, and a warning for each entry that was skipped.
    pub fn settings(&self, variant: Variant) -> (Settings, Vec<String>) {
        let mut settings = Settings::new(variant);
        settings.set_display(TERMINAL.display);
        if let Some(login) = ["USER", "LOGNAME", "USERNAME"].into_iter().find_map(variable) {
            let _ = settings.set("name", &login);
        }
        let mut faults = settings.read_config(&self.config);
        let shared_scores = settings.score().unwrap_or_default().to_owned();
        faults.extend(settings.read_rogueopts(&variable("ROGUEOPTS").unwrap_or_default()));

        let mut warnings = Vec::from_iter(self.config_fault.clone());
        warnings.extend(faults.iter().map(ToString::to_string));
        // A guest may be able to set the environment, but config.toml is the host's.
        if self.flags.restricted {
            let chosen =
                [("file", settings.file(), ""), ("score", settings.score(), &shared_scores)];
            let chosen =
                chosen.map(|(name, path, allowed)| (name, path.unwrap_or("") != allowed, allowed));
            for (name, _, allowed) in chosen.into_iter().filter(|(_, differs, _)| *differs) {
                let _ = settings.set(name, allowed);
                warnings.push(format!("--restricted forbids choosing a path for `{name}`"));
            }
        }
        warnings.extend(self.flags.apply_to(&mut settings));
        (settings, warnings)
    }

    /// The settings for a game whose hero has a name already. Only `--name` changes that.
    pub fn settings_for(&self, game: &GameInfo) -> (Settings, Vec<String>) {
        let (mut settings, warnings) = self.settings(game.variant);
        if self.flags.name.is_none() {
            let _ = settings.set("name", &game.name);
        }
        (settings, warnings)
    }

    /// Writes a change into `config.toml` as it is now, leaving the rest as the player wrote it.
    pub fn keep(&mut self, change: &SettingChange) -> io::Result<()> {
        let (old, _) = files::if_present(read_config(&self.config_path))?.unwrap_or_default();
        self.config = change.apply_to(&old);
        files::store(&self.config_path, self.config.as_bytes())
    }
}

/// An environment variable that is set to something.
pub fn variable(name: &str) -> Option<String> {
    let value = env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}

/// The text, and a warning if its encoding had to be guessed.
fn read_config(path: &Path) -> io::Result<(String, Option<String>)> {
    let bytes = files::read(path, CONFIG_LIMIT)?;
    Ok(match files::decode_text(&bytes) {
        Ok(text) => (text, None),
        Err(line) => {
            let read = |chunk: std::str::Utf8Chunk<'_>| {
                let latin = chunk.invalid().iter().map(|&byte| char::from(byte));
                chunk.valid().chars().chain(latin).collect::<String>()
            };
            let warning = format!("config.toml line {line}: not UTF-8, so it is read as Latin-1");
            (bytes.utf8_chunks().map(read).collect(), Some(warning))
        }
    })
}
