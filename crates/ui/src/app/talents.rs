//! What only some classes can do.

use yendor_engine::rules::{Fixture, ItemClass, MagicSchool, Talent, TrapKind};
use yendor_engine::{MenuEntry, Refusal};
use yendor_variants::interface::Action;

use super::App;
use super::state::{Choice, Entry, Menu, MenuKind, Mode, Order};
use crate::draw::Place;
use crate::style::{Ink, pad, width};
use crate::words::{power_lore, school_noun};

impl App {
    /// Why a command is out of the question, which is said before anything is asked.
    pub(super) fn obstacle(&self, action: Action) -> Option<Refusal> {
        let view = self.game.view();
        let talents = view.character()?.class.talents;
        let needs = |talent| (!talents.contains(talent)).then_some(Refusal::Lacks(talent));
        match action {
            Action::Invoke(school) => view.repertoire(school).err(),
            // An artifact may lend the power, and then the rules must say.
            Action::TurnUndead if view.pack().any(|item| item.class == ItemClass::Artifact) => None,
            Action::TurnUndead if talents.contains(Talent::TurnsUndeadLate) => None,
            Action::TurnUndead => needs(Talent::TurnsUndead),
            Action::Steal => needs(Talent::Steals),
            Action::SetTrap if !view.is_wizard() => needs(Talent::SetsTraps),
            Action::SenseGold => needs(Talent::SensesGold),
            Action::Quote | Action::Buy | Action::Sell if !self.is_in_post() => {
                Some(Refusal::NotInPost)
            }
            Action::Sell if view.deals_left() == Some(0) => Some(Refusal::NoDealsLeft),
            Action::Dip if !self.is_on(Fixture::Trap(TrapKind::Pool)) => Some(Refusal::NoPool),
            _ => None,
        }
    }

    pub(super) fn ask_invocation(&mut self, school: MagicSchool, order: Order) {
        let Ok(known) = self.game.view().repertoire(school) else { return };
        let mut entries =
            costed(&known.entries, known.points, |key| Choice::Order(order.with(key)));
        let powers =
            self.game.view().rules().classes.map_or(&[][..], |it| it.schools[school as usize]);
        for (entry, power) in entries.iter_mut().zip(powers) {
            entry.note = power_lore(power.effects);
        }
        let title = format!(
            "Which {}? You have {} of {} points.",
            school_noun(school),
            known.points,
            known.pool
        );
        self.mode = Mode::Menu(Menu::new(title, entries, Place::Middle, MenuKind::Plain));
    }

    pub(super) fn is_aimed(&self, school: MagicSchool, key: char) -> bool {
        let known = self.game.view().repertoire(school);
        known.is_ok_and(|known| known.entries.iter().any(|it| it.key == key && it.aimed))
    }
}

/// A list of powers, each with its cost, which is marked if it is more than the `means`.
pub fn costed(powers: &[MenuEntry], means: i32, choice: impl Fn(char) -> Choice) -> Vec<Entry> {
    let names = powers.iter().map(|power| width(power.name)).max().unwrap_or(0);
    let entry = |power: &MenuEntry| {
        let mut entry =
            Entry::new(Some(power.key.into()), pad(power.name, names), choice(power.key));
        if power.cost > 0 {
            entry.row.push(
                format!("{:>5}", power.cost),
                if power.cost > means { Ink::Bad } else { Ink::Magic },
            );
        }
        entry
    };
    powers.iter().map(entry).collect()
}
