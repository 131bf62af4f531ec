//! Gear beside what is in use, from what the hero knows of both.

use yendor_engine::rules::{ItemClass, ItemKind, ItemProperty};
use yendor_engine::{Details, ItemView, Quality, Slot};

use super::Voice;
use crate::grammar::{alternatives, counted, listed, plural, tenths};
use crate::style::{Ink, Row};

/// What deals no more than this in the hand, in tenths, is made for throwing or shooting.
const FEEBLE: i32 = 15;

/// How an item would do in place of what is in use.
#[derive(Default)]
pub(super) struct Comparison {
    pub sentences: Vec<String>,
    /// The chief difference, in a word and a figure.
    pub brief: Row,
}

impl Voice<'_> {
    pub(super) fn comparison(self, item: &ItemView) -> Comparison {
        let Some(slot) = self.slot_for(item) else { return Comparison::default() };
        if item.slot == Some(slot) || matches!(item.slot, Some(Slot::Finger(_))) {
            return Comparison::default();
        }
        if self.class_lore(item).is_some() {
            return Comparison { brief: Row::new("not for you", Ink::Faint), ..Default::default() };
        }
        let displaced = self.displaced_by(slot);
        let mut comparison = match slot {
            Slot::Hand => self.as_weapon(item),
            Slot::Finger(_) => self.as_ring(item, &displaced),
            _ => self.as_clothing(item, &displaced),
        };
        if hides_plus(item) {
            comparison.sentences.push("It may be enchanted, or cursed.".into());
        }
        for old in displaced.iter().filter(|old| is_cursed(old)) {
            comparison.sentences.push(format!("A curse holds {} on you.", self.your(old)));
        }
        comparison
    }

    /// What a throw of it would do as he is armed now.
    pub fn throw_in_brief(self, item: &ItemView) -> Row {
        let held = self.view.in_slot(Slot::Hand);
        match self.view.throwing(item, held.as_ref()) {
            Some(throw) if item.class == ItemClass::Weapon => {
                Row::new(format!("damage {}", tenths(throw.mean_tenths)), Ink::Faint)
            }
            _ => Row::default(),
        }
    }

    /// Where it would be used. For an unknown item, that is where all that it may be would be.
    fn slot_for(self, item: &ItemView) -> Option<Slot> {
        let rules = self.view.rules();
        match (item.class, item.kind) {
            (ItemClass::Armor, _) => Some(Slot::Body),
            (ItemClass::Ring, _) => Some(Slot::Finger(0)),
            (ItemClass::Stick, _) => None,
            (_, Some(kind)) if rules.kind(kind).weapon.melee.is_some() => Some(Slot::Hand),
            (_, Some(kind)) => rules.kind(kind).worn.worn_on,
            (_, None) => {
                let guesses = self.view.guesses(item);
                let mut slots = guesses.iter().map(|guess| rules.kind(guess.kind).worn.worn_on);
                let first = slots.next()??;
                slots.all(|slot| slot == Some(first)).then_some(first)
            }
        }
    }

    /// What would have to be given up first. One ring must, if every finger has one.
    fn displaced_by(self, slot: Slot) -> Vec<ItemView> {
        let mut slots = slot.rivals().to_vec();
        if let Slot::Finger(_) = slot {
            let fingers = (0..self.view.rules().hero.fingers).map(Slot::Finger);
            if fingers.clone().all(|finger| self.view.in_slot(finger).is_some()) {
                slots.extend(fingers);
            }
        } else {
            slots.insert(0, slot);
        }
        slots.into_iter().filter_map(|slot| self.view.in_slot(slot)).collect()
    }

    fn as_weapon(self, item: &ItemView) -> Comparison {
        let plain = ItemView { details: None, ..item.clone() };
        if self.view.wielding(Some(&plain)).is_some_and(|it| it.mean_tenths <= FEEBLE)
            && item.class == ItemClass::Weapon
        {
            return Comparison { sentences: self.as_missile_gear(item), ..Default::default() };
        }
        let held = self.view.in_slot(Slot::Hand);
        let (Some(new), Some(old)) =
            (self.view.wielding(Some(item)), self.view.wielding(held.as_ref()))
        else {
            return Comparison::default();
        };
        let theirs = held.as_ref().map_or("your bare hands".into(), |held| self.your(held));
        let gain = new.mean_tenths - old.mean_tenths;
        let [new_mean, old_mean] = [new, old].map(|it| tenths(it.mean_tenths));
        let mut sentences = vec![match gain {
            0 => format!("It hits as hard as {theirs}: {new_mean} on average."),
            1.. => {
                format!("It hits harder than {theirs}: {new_mean} on average, against {old_mean}.")
            }
            _ => format!(
                "It hits less hard than {theirs}: {new_mean} on average, against {old_mean}."
            ),
        }];
        if new.to_hit != old.to_hit {
            let more = if new.to_hit > old.to_hit { "more" } else { "less" };
            sentences
                .push(format!("It is {more} accurate: {:+} against {:+}.", new.to_hit, old.to_hit));
        }
        if let (Some(new), Some(old)) = (new.segments, old.segments)
            && new != old
        {
            let pace = if new < old { "quicker" } else { "slower" };
            sentences.push(format!("It is {pace} to swing."));
        }
        let is_unsure = hides_plus(item) || held.as_ref().is_some_and(hides_plus);
        if held.as_ref().is_some_and(hides_plus) {
            sentences.push(format!("That leaves out any enchantment of {theirs}."));
        }
        Comparison { sentences, brief: brief("damage", gain, tenths(gain.abs()), is_unsure) }
    }

    /// What a launcher does for the missiles in the pack, or what a missile does as he is armed.
    fn as_missile_gear(self, item: &ItemView) -> Vec<String> {
        let kind = |item: &ItemView| item.kind.map(|kind| self.view.rules().kind(kind));
        let name = kind(item).map(|kind| kind.name);
        let is_its_ammunition = |kind: &ItemKind| kind.weapon.launcher == name;
        let held = self.view.in_slot(Slot::Hand);
        let mean = |missile: &ItemView, held: Option<&ItemView>| {
            tenths(self.view.throwing(missile, held).map_or(0, |it| it.mean_tenths))
        };
        if !self.view.rules().items.weapons.iter().any(is_its_ammunition) {
            return vec![format!("As you are armed, a throw does {} on average.", {
                mean(item, held.as_ref())
            })];
        }
        match self.view.pack().find(|it| kind(it).is_some_and(is_its_ammunition)) {
            Some(missile) => vec![format!(
                "With it in hand your {} do {} on average, against {} as you are armed.",
                plural(&self.noun(&missile)),
                mean(&missile, Some(item)),
                mean(&missile, held.as_ref()),
            )],
            None => vec!["You have nothing to shoot from it.".into()],
        }
    }

    fn as_ring(self, item: &ItemView, displaced: &[ItemView]) -> Comparison {
        let mut sentences = Vec::new();
        let is_twin = |worn: &ItemView| {
            matches!(worn.slot, Some(Slot::Finger(_)))
                && item.kind.is_some()
                && worn.kind == item.kind
        };
        if let Some(twin) = self.view.pack().find(is_twin) {
            sentences.push(match (item.details, twin.details) {
                (Some(Details::Bonus(new)), Some(Details::Bonus(old))) => {
                    format!("Its bonus is {new:+}, against {old:+} for the one that you wear.")
                }
                _ => "You wear one already.".into(),
            });
        }
        let (rings, gloves): (Vec<_>, Vec<_>) =
            displaced.iter().partition(|it| it.class == ItemClass::Ring);
        if !rings.is_empty() {
            let names: Vec<_> = rings.iter().map(|ring| self.name(ring)).collect();
            sentences.push(format!("It would take the place of {}.", alternatives(&names)));
        }
        for gloves in gloves {
            sentences.push(format!("You would have to take off {} first.", self.your(gloves)));
        }
        Comparison { sentences, ..Default::default() }
    }

    fn as_clothing(self, item: &ItemView, displaced: &[ItemView]) -> Comparison {
        let theirs = listed(&displaced.iter().map(|it| self.your(it)).collect::<Vec<_>>());
        let old: Option<i32> = displaced.iter().map(|it| self.protection(it)).sum();
        let (new, old) = match (self.protection(item), old) {
            (Some(new), Some(old)) if new != 0 || old != 0 => (new, old),
            _ if displaced.is_empty() => return Comparison::default(),
            _ => {
                let sentences = vec![format!("It would take the place of {theirs}.")];
                return Comparison { sentences, ..Default::default() };
            }
        };
        let theirs = if displaced.is_empty() { "no armor".into() } else { theirs };
        let gain = new - old;
        let points = counted(gain.abs(), "point");
        let mut sentences = vec![match gain {
            0 => format!("It protects as well as {theirs}."),
            1.. => format!("It protects {points} better than {theirs}."),
            _ => format!("It protects {points} worse than {theirs}."),
        }];
        let drag = self.drag(item) - displaced.iter().map(|it| self.drag(it)).sum::<i32>();
        if drag != 0 && self.view.character().is_some() {
            let more = if drag > 0 { "more" } else { "less" };
            sentences.push(format!("It is {more} cumbersome."));
        }
        let brief = brief("armor", gain, gain.abs().to_string(), hides_plus(item));
        Comparison { sentences, brief }
    }

    /// The points of armor that it gives, taking a suit to be plain. Of a bonus that may be
    /// anything, nothing can be said.
    fn protection(self, item: &ItemView) -> Option<i32> {
        let kind = self.view.rules().kind(item.kind?);
        let protects =
            !kind.worn.properties.is_disjoint(ItemProperty::Protection | ItemProperty::Armoring);
        match item.details {
            Some(Details::Armor { armor_class, .. }) => Some(10 - armor_class),
            _ if item.class == ItemClass::Armor => Some(10 - kind.armor.armor_class),
            _ if !protects => Some(0),
            Some(Details::Bonus(bonus)) => Some(bonus),
            _ if kind.quality.graded => None,
            _ => Some(kind.quality.plus),
        }
    }

    fn drag(self, item: &ItemView) -> i32 {
        let plus = if let Some(Details::Armor { plus, .. }) = item.details { plus } else { 0 };
        item.kind.map_or(0, |kind| (self.view.rules().kind(kind).armor.drag - plus).max(0))
    }

    fn your(self, item: &ItemView) -> String {
        format!("your {}", self.noun(item))
    }
}

fn hides_plus(item: &ItemView) -> bool {
    matches!(item.class, ItemClass::Weapon | ItemClass::Armor) && item.details.is_none()
}

fn is_cursed(item: &ItemView) -> bool {
    item.known_cursed || item.quality == Some(Quality::Cursed)
}

/// As `damage +1.5?`, in the ink of a gain or a loss.
fn brief(what: &str, gain: i32, size: String, is_unsure: bool) -> Row {
    let doubt = if is_unsure { "?" } else { "" };
    match gain {
        0 => Row::new(format!("same {what}{doubt}"), Ink::Faint),
        1.. => Row::new(format!("{what} +{size}{doubt}"), Ink::Good),
        _ => Row::new(format!("{what} -{size}{doubt}"), Ink::Faint),
    }
}
