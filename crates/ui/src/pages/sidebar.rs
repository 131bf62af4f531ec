//! What stands beside the map, where there is room.

use yendor_engine::rules::MagicSchool;
use yendor_engine::{Drawn, ItemView, MonsterView, Rect, View};
use yendor_variants::interface::{Action, Stat};

use super::icons::{item_icon, monster_icon};
use crate::grammar::capitalized;
use crate::input::Control;
use crate::panel::{Fact, Gauge, PackEntry, Sidebar, Sighting};
use crate::style::{Ink, Span, class_ink};
use crate::words::{Voice, doing, school_noun};

const REMINDERS: [(Action, &str); 6] = [
    (Action::Help, "help"),
    (Action::Menu, "menu"),
    (Action::Explore, "explore"),
    (Action::AutoFight, "fight"),
    (Action::Look, "look"),
    (Action::Inventory, "pack"),
];

pub fn sidebar(voice: Voice<'_>) -> Sidebar {
    let view = voice.view;
    let character = view.character();
    let entry = |item: ItemView| PackEntry {
        letter: item.letter.unwrap_or(' '),
        icon: item_icon(voice, &item),
        name: Span { text: voice.name(&item), ink: class_ink(item.class) },
    };
    let figures = || voice.status().into_iter().flat_map(|line| line.figures);
    // One game's status lines leave the gold out.
    let has_purse = figures().any(|it| it.stat == Stat::Gold);
    let purse = if has_purse { None } else { voice.figure(("", Stat::Gold)) };
    let hunger = figures().find(|it| matches!(it.stat, Stat::Hunger(_)));
    Sidebar {
        name: voice.settings.name().into(),
        game: voice.settings.variant().title(),
        is_wizard: view.is_wizard(),
        class: character.map(|it| (it.class.name, it.pace)),
        depth: view.depth(),
        turn: view.turn(),
        gauges: gauges(voice),
        facts: figures().chain(purse).filter_map(Fact::of).collect(),
        doing: character.and_then(|it| it.doing).map(|(task, _)| doing(task)),
        hunger: hunger.map(|it| Span { text: it.value, ink: it.ink }),
        conditions: voice.conditions().map(|(word, ink)| Span { text: word.into(), ink }).collect(),
        in_use: view.pack().filter(|item| item.slot.is_some()).map(entry).collect(),
        pack: view.pack().filter(|item| item.slot.is_none()).map(entry).collect(),
        slots_used: view.slots_used(),
        slots: view.rules().items.pack_slots,
        in_view: in_view(voice),
        hints: REMINDERS.map(|(action, word)| Control::Command(action).to(word)).into(),
    }
}

fn gauges(voice: Voice<'_>) -> Vec<Gauge> {
    let view = voice.view;
    let status = view.status();
    let out_of = |stat, label: &str, part: i32, whole: i32, ink| Gauge {
        stat,
        label: capitalized(label),
        part,
        whole,
        figure: format!("{}/{whole}", part.max(0)),
        ink,
    };
    let reached = experience_for(view, status.level).unwrap_or(0);
    let span = experience_for(view, status.level + 1).map_or(0, |next| next - reached);
    let experience = out_of(Stat::Experience, "exp", status.experience - reached, span, Ink::Key);
    let mut gauges = vec![
        out_of(Stat::HitPoints, "health", status.hp, status.max_hp, voice.health_ink()),
        Gauge { figure: status.level.to_string(), ..experience },
    ];
    for school in MagicSchool::ALL {
        if let Ok(known) = view.repertoire(school) {
            let label = school_noun(school);
            gauges.push(out_of(Stat::Points(school), label, known.points, known.pool, Ink::Magic));
        }
    }
    gauges
}

fn experience_for(view: View<'_>, level: i32) -> Option<i32> {
    let index = usize::try_from(level - 2).ok()?;
    match view.character() {
        Some(character) => i32::try_from(character.class.experience_for(level)).ok(),
        None => view.rules().hero.experience.get(index).copied(),
    }
}

fn in_view(voice: Voice<'_>) -> Vec<Sighting> {
    let view = voice.view;
    let spots = voice.spots();
    let monsters = voice.monsters_by_distance().into_iter().map(|monster| Sighting {
        at: monster.at,
        icon: monster_icon(voice, monster),
        name: voice.monster_label(monster),
        demeanor: Some(Span { text: Voice::demeanor(monster).into(), ink: threat_ink(monster) }),
    });
    let things = Rect::MAP.cells().filter(|&at| {
        let is_scenery = matches!(view.tile(at).drawn(), Drawn::Terrain(_) | Drawn::Boulder)
            || view.in_puzzle() && view.tile(at).fixture.is_some_and(|it| it.is_gap());
        !is_scenery && view.in_sight(at) && view.monster_at(at).is_none()
    });
    let things = things.map(|at| Sighting {
        at,
        icon: spots.ground(at).into(),
        name: voice.thing_at(at),
        demeanor: None,
    });
    monsters.chain(things).collect()
}

fn threat_ink(monster: MonsterView) -> Ink {
    if monster.is_friendly() {
        Ink::Good
    } else if monster.is_awake() {
        Ink::Warning
    } else {
        Ink::Faint
    }
}
