//! `yendor scores`, `-s` and `-d`.

use anyhow::Result;
use yendor_session::score_boards;
use yendor_ui::mock_tombstone;

use crate::console;
use crate::environment::{random_u64, this_year};
use crate::profile::Profile;

pub fn print(profile: &Profile, json: bool) -> Result<()> {
    let mut library = profile.library();
    library.tidy();
    library.finish_killed_games();
    let list = library.scores(&profile.chosen_settings().0);
    let career = library.career();
    console::tell_all(library.take_notices());
    let mut list = list?;
    list.scores.retain(|score| profile.flags.admits(score.variant));
    if json {
        console::print(serde_json::to_string(&list.scores)?)?;
    } else if list.scores.is_empty() {
        console::print("No scores yet.")?;
    } else {
        let mut tables: Vec<_> = score_boards(&list).iter().map(|it| it.lines()).collect();
        let mut career = career?;
        career.0.retain(|&(variant, _)| profile.flags.admits(variant));
        if !career.0.is_empty() {
            tables.push(career.lines());
        }
        console::print_lines(tables.join(&String::new()))?;
    }
    Ok(())
}

pub fn mock_death(profile: &Profile) -> Result<()> {
    let (settings, warnings) = profile.chosen_settings();
    console::tell_all(&warnings);
    Ok(console::print_lines(mock_tombstone(&settings, this_year(), random_u64()))?)
}
