//! The side panel of a wide screen.

use yendor_engine::rules::MagicSchool;
use yendor_engine::{Drawn, Rect, Sense};
use yendor_variants::interface::{Action, Stat};

use crate::input::Keymap;
use crate::style::{Ink, Row, Spot, Theme, class_ink, pad, width};
use crate::words::{Voice, capitalized, doing, school_noun};

/// The panel's rows, the most pressing first.
pub fn panel(
    voice: Voice<'_>,
    keymap: &Keymap,
    theme: Theme,
    cells: usize,
    lines: usize,
) -> Vec<Row> {
    let mut rows = vitals(voice, theme, cells);
    let (used, spare): (Vec<_>, Vec<_>) = voice.view.pack().partition(|item| item.slot.is_some());
    let lettered = |item: &yendor_engine::ItemView| {
        Row::new(format!("{}) ", item.letter.unwrap_or(' ')), Ink::Faint)
            .and(voice.name(item), class_ink(item.class))
    };
    let slots = format!("Pack {}/{}", voice.view.slots_used(), voice.view.rules().items.pack_slots);
    let mut sections = [
        ("In use".to_owned(), used.iter().map(lettered).collect::<Vec<_>>()),
        (slots, spare.iter().map(lettered).collect()),
        ("In view".to_owned(), in_view(voice, theme)),
    ];
    // What is in view changes at every step, so it goes last; but it is the last to lose its room.
    let mut room = lines.saturating_sub(rows.len() + usize::from(lines > 24) * 2);
    for index in [2, 0, 1] {
        let entries = &mut sections[index].1;
        let most = room.saturating_sub(2).min(if index == 2 { 8 } else { usize::MAX });
        if entries.len() > most {
            let hidden = entries.len() + 1 - most;
            entries.truncate(most.saturating_sub(1));
            entries.extend((most > 1).then(|| Row::new(format!("and {hidden} more"), Ink::Faint)));
        }
        room -= if entries.is_empty() { 0 } else { entries.len() + 2 };
    }
    for (heading, entries) in sections.into_iter().filter(|(_, entries)| !entries.is_empty()) {
        rows.extend([Row::default(), Row::new(heading, Ink::Title)]);
        rows.extend(entries);
    }
    if lines > 24 {
        rows.resize(lines - 1, Row::default());
        rows.push(reminders(keymap, cells));
    }
    rows
}

fn vitals(voice: Voice<'_>, theme: Theme, cells: usize) -> Vec<Row> {
    let view = voice.view;
    let status = voice.view.status();
    let gauge = |label: &str, part: i32, whole: i32, figure: String, ink| {
        let length = cells.saturating_sub(15).clamp(4, 28);
        let filled =
            (part.clamp(0, whole.max(1)) as usize * length).div_ceil(whole.max(1) as usize);
        let (full, empty) = theme.gauge();
        Row::new(label, Ink::Faint)
            .and(full.repeat(filled), ink)
            .and(empty.repeat(length - filled), Ink::Border)
            .and(format!(" {figure}"), Ink::Text)
    };
    let thresholds = view.rules().hero.experience;
    let needed = |level: i32| {
        let index = usize::try_from(level - 2).ok()?;
        match view.character() {
            Some(character) => i32::try_from(character.class.experience_for(level)).ok(),
            None => thresholds.get(index).copied(),
        }
    };
    let reached = needed(status.level).unwrap_or(0);
    let span = needed(status.level + 1).map_or(0, |next| next - reached);

    let hunger = voice
        .interface
        .status
        .iter()
        .copied()
        .flatten()
        .filter(|(_, stat)| matches!(stat, Stat::Hunger(_)));
    let hunger = hunger.map(|&(_, stat)| voice.figure(stat)).map(|(word, _, ink)| (word, ink));
    let words = hunger.chain(voice.conditions().map(|(word, ink)| (word.to_owned(), ink)));
    let conditions = words.filter(|(word, _)| !word.is_empty());
    let wizard = if view.is_wizard() { "  wizard" } else { "" };
    let mut rows = vec![
        Row::new(voice.settings.name(), Ink::Title)
            .and(format!("  {}{wizard}", voice.settings.variant().title()), Ink::Faint),
        Row::new(format!("Depth {}", view.depth()), Ink::Text)
            .and(format!("  turn {}", view.turn()), Ink::Faint),
        Row::default(),
        gauge(
            "Health ",
            status.hp,
            status.max_hp,
            format!("{}/{}", status.hp.max(0), status.max_hp),
            voice.health_ink(),
        ),
        gauge("Skill  ", status.experience - reached, span, status.level.to_string(), Ink::Key),
    ];
    for school in [MagicSchool::Spell, MagicSchool::Prayer, MagicSchool::Chant] {
        let Ok(known) = view.repertoire(school) else { continue };
        let label = capitalized(school_noun(school));
        let figure = format!("{}/{}", known.points, known.pool);
        rows.push(gauge(&pad(&label, 7), known.points, known.pool, figure, Ink::Magic));
    }
    if let Some(character) = view.character() {
        let pace = format!("  pace {}", character.pace);
        rows.insert(
            1,
            Row::new(capitalized(character.class.name), Ink::Text).and(pace, Ink::Faint),
        );
        rows.extend(
            character
                .doing
                .map(|(task, _)| Row::new(format!("Busy {}", doing(task)), Ink::Warning)),
        );
    }
    rows.push(Row::default());
    for (word, ink) in conditions {
        if rows.last().is_some_and(|row| row.width() + width(&word) > cells) {
            rows.push(Row::default());
        }
        let row = rows.pop().unwrap_or_default();
        rows.push(row.and(word, ink).and(" ", Ink::Text));
    }
    rows.pop_if(|row| row.0.is_empty());
    rows
}

fn marked(theme: Theme, spot: Spot, words: String) -> Row {
    Row::new(theme.glyph(spot), spot.ink).and(format!(" {words}"), Ink::Text)
}

fn in_view(voice: Voice<'_>, theme: Theme) -> Vec<Row> {
    let view = voice.view;
    let spots = voice.spots();
    let here = voice.view.hero_at();
    let mut monsters: Vec<_> =
        view.monsters().filter(|monster| monster.sense != Sense::Remembered).collect();
    monsters.sort_by_key(|monster| (monster.at.steps_to(here), monster.at));
    let monsters = monsters.into_iter().map(|monster| {
        let ink = if monster.is_friendly() {
            Ink::Good
        } else if monster.asleep.map_or(monster.seen_awake, |asleep| !asleep) {
            Ink::Warning
        } else {
            Ink::Faint
        };
        marked(theme, spots.monster(monster), view.rules().species(monster.species).name.into())
            .and("  ", Ink::Text)
            .and(Voice::demeanor(monster), ink)
    });
    let things = Rect::MAP.cells().filter(|&at| {
        let is_scenery = matches!(view.tile(at).drawn(), Drawn::Terrain(_) | Drawn::Boulder)
            || view.in_puzzle() && view.tile(at).fixture.is_some_and(|it| it.is_gap());
        !is_scenery && view.in_sight(at) && view.monster_at(at).is_none()
    });
    monsters.chain(things.map(|at| marked(theme, spots.ground(at), voice.thing_at(at)))).collect()
}

fn reminders(keymap: &Keymap, cells: usize) -> Row {
    let mut row = Row::default();
    let wanted = [
        (Action::Help, "help"),
        (Action::Menu, "menu"),
        (Action::Explore, "explore"),
        (Action::Look, "look"),
        (Action::Inventory, "pack"),
    ];
    for (action, word) in wanted {
        let Some(key) = keymap.key(action).map(|key| key.to_string()) else { continue };
        if row.width() + width(&key) + 1 + word.len() <= cells {
            row = row.and(key, Ink::Key).and(format!(" {word}  "), Ink::Faint);
        }
    }
    row
}
