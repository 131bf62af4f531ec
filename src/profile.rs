//! The player at a terminal: where his files are, and each source of his settings.

use std::rc::Rc;

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use yendor_disk::Disk;
use yendor_session::{Host, Library, Store, paths};
use yendor_ui::{HostContext, Settings};
use yendor_variants::Variant;

use crate::capabilities::TERMINAL;
use crate::cli::Common;
use crate::environment::{expand_tilde, find_home, random_u64, variable};

#[derive(Clone, Debug)]
pub struct Profile {
    pub home: Disk,
    pub flags: Common,
}

impl Profile {
    pub fn find(flags: Common) -> anyhow::Result<Self> {
        Ok(Self { home: find_home()?, flags })
    }

    pub fn library(&self) -> Library {
        Library::new(Rc::new(self.home.clone()), Rc::new(self.clone()))
    }

    /// The settings for the variant that the flags name, and a warning for each skipped entry.
    pub fn chosen_settings(&self) -> (Settings, Vec<String>) {
        self.library().settings(self.flags.variant.unwrap_or_default())
    }
}

impl Host for Profile {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn utc_offset(&self, moment: Timestamp) -> Offset {
        TimeZone::system().to_offset(moment)
    }

    fn random_u64(&self) -> u64 {
        random_u64()
    }

    fn context(&self) -> HostContext {
        let restricted = self.flags.restricted;
        HostContext { restricted, in_terminal: true, ..HostContext::default() }
    }

    fn settings(&self, variant: Variant, config: &str) -> (Settings, Vec<String>) {
        let mut settings = Settings::new(variant);
        settings.set_display(TERMINAL.display);
        if let Some(login) = ["USER", "LOGNAME", "USERNAME"].into_iter().find_map(variable) {
            let _ = settings.set("name", &login);
        }
        let mut faults = settings.read_config(config);
        let hosts_scores = settings.score().unwrap_or_default().to_owned();
        faults.extend(settings.read_rogueopts(&variable("ROGUEOPTS").unwrap_or_default()));
        let mut warnings: Vec<_> = faults.iter().map(ToString::to_string).collect();

        // A guest may be able to set the environment, but config.toml is the host's.
        if self.flags.restricted {
            let chose_file = settings.file().is_some();
            let chose_scores = settings.score().unwrap_or_default() != hosts_scores;
            for (name, chosen, allowed) in
                [("file", chose_file, ""), ("score", chose_scores, &hosts_scores)]
            {
                if chosen {
                    let _ = settings.set(name, allowed);
                    warnings.push(format!("--restricted forbids choosing a path for `{name}`"));
                }
            }
        }
        warnings.extend(self.flags.apply_to(&mut settings));
        (settings, warnings)
    }

    fn renames_hero(&self) -> bool {
        self.flags.name.is_some()
    }

    fn shared_scores(&self, named: &str) -> Option<(Rc<dyn Store>, String)> {
        let path = expand_tilde(named);
        if path == self.home.path(paths::SCORES) {
            return None;
        }
        Some((Rc::new(Disk::shared()), path.to_string_lossy().into_owned()))
    }
}
