//! `yendor scores`, `-s` and `-d`.

use anyhow::Result;
use yendor_ui::{mock_tombstone, score_boards};
use yendor_variants::Variant;

use crate::console;
use crate::disk::{Library, Profile, scores};
use crate::session::{luck, this_year};

pub fn print(profile: &Profile, json: bool) -> Result<()> {
    Library::settle(profile).iter().for_each(console::tell);
    let (settings, _) = profile.settings(profile.flags.variant.unwrap_or_default());
    let (mut list, warnings) = scores::read(&profile.home, &settings)?;
    warnings.iter().for_each(console::tell);
    list.scores.retain(|score| profile.flags.admits(score.variant));
    let newest_first: Vec<_> = Variant::ALL.iter().rev().copied().collect();
    let text = if json {
        serde_json::to_string(&list.scores)?
    } else if list.scores.is_empty() {
        "No scores yet.".to_owned()
    } else {
        let boards = score_boards(&list, &newest_first);
        boards.iter().map(|board| board.lines().join("\n")).collect::<Vec<_>>().join("\n\n")
    };
    Ok(console::print(text)?)
}

pub fn mock_death(profile: &Profile) -> Result<()> {
    let (settings, warnings) = profile.settings(profile.flags.variant.unwrap_or_default());
    warnings.iter().for_each(console::tell);
    Ok(console::print(mock_tombstone(&settings, this_year(), luck()).join("\n"))?)
}
