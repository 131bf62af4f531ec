//! `yendor options`.

use std::path::PathBuf;

use anyhow::Result;

use crate::console;
use crate::disk::Profile;

pub fn print(mut profile: Profile, config: Option<PathBuf>) -> Result<()> {
    if let Some(path) = config {
        profile.use_config(path)?;
    }
    let (settings, warnings) = profile.settings(profile.flags.variant.unwrap_or_default());
    warnings.iter().for_each(console::tell);
    Ok(console::print(settings.to_config().trim_end())?)
}
