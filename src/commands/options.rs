//! `yendor options`.

use std::path::Path;

use anyhow::Result;
use yendor_session::{Config, paths};

use crate::console;
use crate::profile::Profile;

pub fn print(profile: &Profile, config: Option<&Path>) -> Result<()> {
    let (settings, warnings) = match config {
        Some(path) => {
            let config = Config::new(yendor_disk::decode(&yendor_disk::read(path, Config::LIMIT)?));
            let variant = profile.flags.variant.unwrap_or_default();
            let (settings, warnings) = profile.library().settings_from(variant, config);
            let name_file = |warning: String| match warning.strip_prefix(paths::CONFIG) {
                Some(rest) => format!("{}{rest}", path.display()),
                None => warning,
            };
            (settings, warnings.into_iter().map(name_file).collect())
        }
        None => profile.chosen_settings(),
    };
    console::tell_all(&warnings);
    Ok(console::print_lines(settings.to_config().trim_end().lines())?)
}
