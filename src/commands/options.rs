//! `yendor options`.

use std::path::Path;

use anyhow::Result;
use yendor_session::Config;

use crate::console;
use crate::profile::Profile;

pub fn print(profile: &Profile, config: Option<&Path>) -> Result<()> {
    let (settings, warnings) = match config {
        Some(path) => {
            let config = Config::new(yendor_disk::decode(&yendor_disk::read(path, Config::LIMIT)?));
            profile.library().settings_from(profile.flags.variant.unwrap_or_default(), config)
        }
        None => profile.chosen_settings(),
    };
    for warning in &warnings {
        console::tell(warning);
    }
    Ok(console::print_lines(settings.to_config().trim_end().lines())?)
}
