//! The record of a finished game.

use yendor_engine::{Game, WIDTH};

use super::{discoverable, discoveries, epitaph};
use crate::host::GameKind;
use crate::settings::Settings;
use crate::words::{History, Voice};

const LAST_MESSAGES: usize = 20;

/// The morgue file of a finished game, in plain text: how it ended, the final map, the identified
/// pack, the discoveries, the kills and the last messages.
pub fn morgue(game: &Game, settings: &Settings, history: &History, kind: GameKind) -> String {
    let view = game.view();
    let voice = Voice::new(game.view(), settings);
    let wizard = if view.was_wizard() { ", as a wizard" } else { "" };
    let mark = kind.unscored_mark().map(|mark| format!(" ({mark})")).unwrap_or_default();
    let mut lines = vec![
        view.ending()
            .map_or(format!("{}: still alive.", settings.name()), |ending| epitaph(voice, ending)),
        format!(
            "{}, seed {}, turn {}, deepest level {}{wizard}{mark}.",
            settings.variant().title(),
            game.seed(),
            view.turn(),
            view.max_depth()
        ),
    ];
    lines.extend(
        view.quest().map(|kind| format!("In quest of the {}.", view.rules().kind(kind).name)),
    );
    lines.extend(voice.final_luck());
    let map = voice.spots().map();
    lines.extend(map.chunks(WIDTH as usize).map(|row| row.iter().map(|spot| spot.glyph).collect()));
    lines.extend(voice.status().iter().map(|line| line.spelled_out().plain()));

    let mut section = |heading: &str, entries: Vec<String>| {
        lines.extend([String::new(), heading.to_owned()]);
        let entries = if entries.is_empty() { vec!["none".to_owned()] } else { entries };
        lines.extend(entries.iter().map(|entry| format!("  {entry}")));
    };
    section("Pack", view.final_pack().iter().map(|(item, _)| voice.pack_line(item)).collect());
    let learnt =
        discoverable(voice).into_iter().filter(|&class| !view.discoveries(class).is_empty());
    section(
        "Discoveries",
        learnt.flat_map(|class| discoveries(voice, class)).map(|row| row.plain()).collect(),
    );
    let kills = view.final_kills().iter();
    section(
        "Kills",
        kills.map(|&(id, count)| format!("{count:>4} {}", view.rules().species(id).name)).collect(),
    );
    section(
        "Last messages",
        history.latest(LAST_MESSAGES).map(|entry| entry.told().text).collect(),
    );
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}
