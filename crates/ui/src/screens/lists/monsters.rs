//! The monsters in view, each with how a fight with it would go.

use yendor_engine::{MonsterView, Verdict};

use super::entries::letters;
use super::menu::{Choice, Menu};
use crate::grammar::bearing;
use crate::pages::monster_icon;
use crate::panel::{Entry, Placement};
use crate::screens::base::{Context, Transition};
use crate::screens::cursor::Cursor;
use crate::style::{Ink, Row};
use crate::words::{roughly, wounds};

pub fn monsters(cx: &Context<'_>) -> Transition {
    let monsters = cx.voice().monsters_by_distance();
    if monsters.is_empty() {
        return Transition::say("No monster is in sight.");
    }
    let choices = letters().zip(monsters).map(|(key, monster)| {
        let look = move |_: &Context<'_>| Transition::push(Cursor::looking_at(monster.at));
        Choice::leading(entry(monster, cx).key(key), look)
    });
    Transition::push(
        Menu::new("Monsters in sight", Placement::Dialog, choices).explained("a letter", "close"),
    )
}

fn entry(monster: MonsterView, cx: &Context<'_>) -> Entry {
    let voice = cx.voice();
    let icon = monster_icon(voice, monster);
    let mut label = Row::default();
    // A list in cells shows no icons.
    if !cx.host.reflows {
        label.push(format!("{} ", icon.spot.glyph), icon.spot.ink);
    }
    label.push(voice.thing_at(monster.at), Ink::Text);
    let verdict = cx.view.verdict(monster);
    let mut remark = Row::new(bearing(cx.view.hero_at(), monster.at), Ink::Faint);
    if let Some(verdict) = verdict {
        remark.push(format!(", {}, ", wounds(verdict)), Ink::Faint);
        remark.push(format!("win {}", roughly(verdict.wins)), danger_ink(verdict));
    }
    Entry {
        icon: Some(icon),
        remark,
        ..Entry::inked(label).details(voice.lore_of(monster, verdict).join(" "))
    }
}

fn danger_ink(verdict: Verdict) -> Ink {
    match verdict.deaths {
        ..=2 => Ink::Good,
        3..=25 => Ink::Warning,
        _ => Ink::Bad,
    }
}
