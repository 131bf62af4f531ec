//! How a fight would go, and what might turn one that is going badly.

use yendor_engine::rules::{Effect, Fixture, ItemClass, MagicSchool};
use yendor_engine::{Details, Direction, ItemView, Quality, Verb, Verdict};
use yendor_variants::interface::Action;

use super::Voice;
use super::command_names::CommandNames;

/// How hurt a monster must be, in a word or two.
pub fn wounds(verdict: Verdict) -> &'static str {
    match verdict.health {
        100.. => "unhurt",
        70.. => "lightly hurt",
        40.. => "hurt",
        20.. => "badly hurt",
        _ => "near death",
    }
}

/// A chance, no more exactly than it is known.
pub fn roughly(percent: i32) -> String {
    match percent {
        98.. => "over 95%".into(),
        ..=2 => "under 5%".into(),
        _ => format!("{}%", (percent + 2) / 5 * 5),
    }
}

pub fn verdict_sentences(verdict: Verdict) -> Vec<String> {
    let is_either_or = verdict.wins + verdict.deaths >= 95;
    let chance = if is_either_or {
        format!("Your chance to win is {}.", roughly(verdict.wins))
    } else {
        let [wins, deaths] = [verdict.wins, verdict.deaths].map(roughly);
        format!("Your chance to win is {wins}, and to die {deaths}.")
    };
    let looks = if verdict.health >= 100 { "seems" } else { "must be" };
    let yours = match verdict.hits_to_kill {
        Some(1) => "One hit should kill it".into(),
        Some(hits) => format!("You need about {hits} hits to kill it"),
        None => "Your blows cannot kill it".into(),
    };
    let its = verdict.hits_to_die.map(|hits| format!("; it needs about {hits} to kill you"));
    vec![chance, format!("It {looks} {}. {yours}{}.", wounds(verdict), its.unwrap_or_default())]
}

impl Voice<'_> {
    /// A sentence that names the likeliest one or two ways out of a losing fight.
    pub fn remedies(self, names: &impl CommandNames) -> String {
        let remedies = self.ways_out().into_iter().take(2);
        let named: Vec<_> = remedies.map(|(words, it)| names.tag(&words, Action::Do(it))).collect();
        if !named.is_empty() {
            format!("Try {}.", named.join(" or "))
        } else if self.can_run() {
            "You could run.".into()
        } else {
            "You are cornered.".into()
        }
    }

    fn can_run(self) -> bool {
        let (view, status) = (self.view, self.view.status());
        let here = view.hero_at();
        let is_open = |way| {
            view.can_step(here, way)
                && view.monster_at(here.step(way)).is_none_or(|it| it.is_friendly())
        };
        !status.gripped && !status.trapped && Direction::ALL.into_iter().any(is_open)
    }

    /// The surest comes first.
    pub fn ways_out(self) -> Vec<(String, Verb)> {
        let view = self.view;
        let heals = |effect: &Effect| matches!(effect, Effect::Heal { .. });
        let saves = |effect: &Effect| {
            heals(effect) || matches!(effect, Effect::Teleport | Effect::HoldMonsters { .. })
        };
        let is_spent = |item: &ItemView| {
            item.quality == Some(Quality::Cursed) || item.details == Some(Details::Charges(0))
        };
        let mut ways = Vec::new();
        let is_on_stairs = view.offers(Verb::Descend).is_ok_and(|all| !all.is_empty());
        if is_on_stairs {
            ways.push(("the stairs".into(), Verb::Descend));
        }
        let uses = [
            (ItemClass::Potion, Verb::Quaff),
            (ItemClass::Scroll, Verb::Read),
            (ItemClass::Stick, Verb::Zap),
        ];
        for (class, verb) in uses {
            let at_hand = view.pack().filter(|item| item.class == class && !is_spent(item));
            for kind in at_hand.filter_map(|item| item.kind).map(|kind| view.rules().kind(kind)) {
                let hinders = |effect: &Effect| {
                    let harms = |it: &Effect| matches!(it, Effect::Shoot(_) | Effect::Teleport);
                    effect.any(&harms)
                };
                if kind.wards {
                    ways.push((format!("dropping {}", kind.name), Verb::Drop));
                } else if kind.magic.effects.iter().any(|it| saves(it) || hinders(it)) {
                    ways.push((kind.name.into(), verb));
                }
            }
        }
        for school in MagicSchool::ALL {
            let (Ok(known), Some(classes)) = (view.repertoire(school), view.rules().classes) else {
                continue;
            };
            for (entry, spell) in known.entries.iter().zip(classes.schools[school as usize]) {
                if entry.cost <= known.points && spell.effects.iter().any(saves) {
                    ways.push((entry.name.into(), Verb::Invoke(school)));
                }
            }
        }
        if !is_on_stairs && self.can_run() && self.knows_stairs(Fixture::StairsDown) {
            ways.push(("the stairs".into(), Verb::Descend));
        }
        for (class, verb) in uses {
            if view.pack().any(|item| item.class == class && item.kind.is_none()) {
                ways.push((Self::one_of(class), verb));
            }
        }
        ways.dedup();
        ways
    }
}
