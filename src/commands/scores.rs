//! `yendor scores`, `-s` and `-d`.

use anyhow::Result;
use yendor_session::score_boards;
use yendor_ui::mock_tombstone;
use yendor_variants::Variant;

use crate::console;
use crate::environment::{random_u64, this_year};
use crate::profile::Profile;

pub fn print(profile: &Profile, json: bool) -> Result<()> {
    let mut library = profile.library();
    library.tidy();
    library.finish_killed_games();
    let list = library.scores(&profile.chosen_settings().0);
    for notice in &library.take_notices() {
        console::tell(notice);
    }
    let mut list = list?;
    list.scores.retain(|score| profile.flags.admits(score.variant));
    if json {
        console::print(serde_json::to_string(&list.scores)?)?;
    } else if list.scores.is_empty() {
        console::print("No scores yet.")?;
    } else {
        let newest_first: Vec<_> = Variant::ALL.iter().rev().copied().collect();
        let boards: Vec<_> =
            score_boards(&list, &newest_first).iter().map(|it| it.lines()).collect();
        console::print_lines(boards.join(&String::new()))?;
    }
    Ok(())
}

pub fn mock_death(profile: &Profile) -> Result<()> {
    let (settings, warnings) = profile.chosen_settings();
    for warning in &warnings {
        console::tell(warning);
    }
    Ok(console::print_lines(mock_tombstone(&settings, this_year(), random_u64()))?)
}
