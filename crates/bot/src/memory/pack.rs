//! The pack, with what has been learnt of each thing in it.

use yendor_engine::rules::{Condition, ItemClass, ItemKind, ItemProperty, Sensation, Tool};
use yendor_engine::{
    Appearance, Command, Details, Dice, Event, ItemView, Quality, Refusal, Slot, View,
};

use super::{Role, Step};

/// What does less damage than this in the hand is no weapon to fight with.
const LEAST_WEAPON: f32 = 2.0;
/// Haste that outlasts so many turns is for good.
const LONGEST_HASTE: u64 = 10;

pub fn mean(dice: Dice) -> f32 {
    (f32::from(dice.count) * f32::from(dice.sides.min(1))
        + dice.max() as f32
        + f32::from(dice.plus))
        / 2.0
}

#[derive(Clone, Copy, Debug)]
pub struct PackItem {
    pub letter: char,
    pub class: ItemClass,
    pub count: i32,
    pub kind: Option<&'static ItemKind>,
    pub role: Role,
    pub slot: Option<Slot>,
    /// Whether its own figures are known.
    pub appraised: bool,
    /// Its plus to hit, its enchantment or its bonus, as far as that is known.
    pub plus: i32,
    pub damage_plus: i32,
    pub cursed: bool,
    /// Whether it is a ring that has come off his finger, and so is not cursed.
    pub tried: bool,
    pub look: Option<Appearance>,
}

impl PackItem {
    pub fn grants(&self, property: ItemProperty) -> bool {
        self.kind.is_some_and(|kind| kind.worn.properties.contains(property))
    }

    /// Whether it is in hand only for the moment, as a bow is.
    pub fn is_stopgap(&self) -> bool {
        self.slot == Some(Slot::Hand) && self.melee() < LEAST_WEAPON && !self.cursed
    }

    /// Whether it is food for pets.
    pub fn is_fodder(&self) -> bool {
        self.kind.is_some_and(|kind| kind.food.fodder)
    }

    pub fn melee(&self) -> f32 {
        self.kind.and_then(|kind| kind.weapon.melee).map_or(0.0, mean)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Pack {
    things: Vec<PackItem>,
    /// The roles of kinds that the game has not named.
    learnt: Vec<(ItemClass, Appearance, Role)>,
    /// The letters of the rings that he has tried, whether each was cursed, and its look.
    tried_rings: Vec<(char, bool, Option<Appearance>)>,
    /// The stick that he last zapped.
    on_trial: Option<Appearance>,
    /// The kinds that the hero has been refused the use of.
    forbidden: Vec<&'static str>,
    /// The letter of a suit that has been made proof against rust.
    pub rustproof: Option<char>,
    /// Whether a second potion of haste has made it last for good.
    pub quickened: bool,
    hasted_since: Option<u64>,
    /// The mean damage of one of the hero's hits.
    pub damage: f32,
    /// What it all weighs, where that counts.
    pub load: i32,
}

impl Pack {
    pub fn things(&self) -> impl Iterator<Item = &PackItem> + Clone {
        self.things.iter()
    }

    pub fn of_class(&self, class: ItemClass) -> impl Iterator<Item = &PackItem> + Clone {
        self.things().filter(move |thing| thing.class == class)
    }

    pub fn find(&self, role: Role) -> Option<PackItem> {
        self.things().find(|thing| thing.role == role).copied()
    }

    pub fn tool(&self, tool: Tool) -> Option<PackItem> {
        self.things().find(|thing| thing.kind.is_some_and(|kind| kind.tool == Some(tool))).copied()
    }

    pub fn in_slot(&self, slot: Slot) -> Option<PackItem> {
        self.things().find(|thing| thing.slot == Some(slot)).copied()
    }

    pub fn rings_worn(&self) -> impl Iterator<Item = &PackItem> {
        self.things().filter(|thing| matches!(thing.slot, Some(Slot::Finger(_))))
    }

    pub fn wears(&self, property: ItemProperty) -> bool {
        self.rings_worn().any(|ring| ring.grants(property))
    }

    /// What a command is about to use.
    pub fn used_by(&self, command: &Command) -> Option<PackItem> {
        let (Command::Quaff(letter)
        | Command::Read(letter)
        | Command::Eat(letter)
        | Command::Drop(letter)
        | Command::Wield(letter)
        | Command::Wear(letter)
        | Command::PutOn { item: letter, .. }
        | Command::Throw { item: letter, .. }
        | Command::Zap { item: letter, .. }) = command
        else {
            return None;
        };
        self.things().find(|thing| thing.letter == *letter).copied()
    }

    pub fn observe(
        &mut self,
        step: &Step<'_>,
        used: Option<PackItem>,
        verdict: Option<Role>,
        first: bool,
    ) {
        if let Some(thing) = used {
            self.learn(step, thing);
        }
        if let Command::Zap { .. } = step.command {
            self.on_trial = used.and_then(|stick| stick.look);
        }
        let lesson = self.on_trial.zip(verdict);
        self.learnt.extend(lesson.map(|(look, role)| (ItemClass::Stick, look, role)));
        let is_plain = matches!(step.command, Command::Move(_) | Command::Search | Command::Rest);
        if first || lesson.is_some() || !is_plain || !step.events.is_empty() {
            self.take_stock(step.view);
        }
        let is_hasted = step.view.status().conditions.contains(Condition::Hasted);
        let dosed = self.hasted_since.is_some()
            && matches!(step.command, Command::Quaff(_))
            && used.is_some_and(|it| it.role == Role::Haste { lasts: true });
        self.hasted_since = is_hasted.then(|| self.hasted_since.unwrap_or(step.view.turn()));
        let outlasted =
            self.hasted_since.is_some_and(|turn| step.view.turn() > turn + LONGEST_HASTE);
        self.quickened = is_hasted
            && !super::actions_take_time(step.view)
            && (self.quickened || dosed || outlasted);
        if step.has(|event| *event == Event::Felt(Sensation::ArmorProtected)) {
            self.rustproof = self.in_slot(Slot::Body).map(|suit| suit.letter);
        }
    }

    fn learn(&mut self, step: &Step<'_>, thing: PackItem) {
        let refused = |it: &Event| matches!(it, Event::Refused(why) if *why != Refusal::Cursed);
        let role = match step.command {
            Command::Wield(_) | Command::Wear(_) | Command::PutOn { .. } if step.has(refused) => {
                return self.forbidden.extend(thing.kind.map(|kind| kind.name));
            }
            Command::Quaff(_) | Command::Read(_) | Command::Zap { .. }
                if step.has(|it| {
                    matches!(
                        it,
                        Event::Refused(Refusal::Lacks(_) | Refusal::Needs(_) | Refusal::CannotUse)
                    )
                }) =>
            {
                Role::Junk
            }
            _ if step.has(refused) => return,
            Command::Quaff(_) | Command::Read(_) if thing.role == Role::Unknown => {
                Role::shown_by(step)
            }
            Command::Zap { .. } if step.has(|it| *it == Event::Felt(Sensation::StickEmpty)) => {
                Role::Junk
            }
            Command::Zap { .. } if thing.kind.is_some() => return,
            Command::Zap { .. } if step.has(|it| *it == Event::Felt(Sensation::Tingle)) => {
                let sticks = step.view.rules().items.sticks.iter();
                let mut roles = sticks.map(|kind| Role::of(ItemClass::Stick, kind));
                roles.find(|role| matches!(role, Role::Drain { .. })).unwrap_or(Role::Junk)
            }
            Command::Zap { .. } if thing.role == Role::Unknown => Role::Ray,
            _ => return,
        };
        self.learnt.extend(thing.look.map(|look| (thing.class, look, role)));
    }

    fn take_stock(&mut self, view: View<'_>) {
        self.note_rings(view);
        let mut things = std::mem::take(&mut self.things);
        things.clear();
        things.extend(view.pack().filter_map(|item| self.appraise(view, &item)));
        self.things = things;
        self.rustproof.take_if(|&mut letter| view.item(letter).is_none());

        self.load = view.character().map_or(0, |hero| hero.load);
        let might = view.damage_plus();
        let rings = self
            .rings_worn()
            .filter(|ring| ring.grants(ItemProperty::Damage))
            .map(|ring| ring.plus);
        // A bow in the hand can be changed for the weapon that he fights with.
        let hand = self.in_slot(Slot::Hand).filter(|it| !it.is_stopgap());
        let at_hand = self
            .things()
            .filter(|it| matches!(it.class, ItemClass::Weapon | ItemClass::Artifact))
            .filter(|it| hand.is_none_or(|hand| hand.letter == it.letter));
        let dice = at_hand.map(|it| it.melee() + it.damage_plus as f32).reduce(f32::max);
        let bare = || view.wielding(None).map_or(0.0, |it| it.mean_tenths as f32 / 10.0);
        let dice = match view.wielding(view.in_slot(Slot::Hand).as_ref()) {
            // Where a change of weapons takes time, he fights with what he holds.
            Some(held) if held.segments.is_some() => held.mean_tenths as f32 / 10.0,
            _ => dice.unwrap_or_else(bare),
        };
        self.damage = (dice + (might + rings.sum::<i32>()) as f32).max(0.5);
    }

    fn note_rings(&mut self, view: View<'_>) {
        let mut tried = std::mem::take(&mut self.tried_rings);
        // Where letters go by position, a ring has to be found again by its look.
        tried.retain_mut(|(letter, _, look)| {
            let is_alike = |it: &ItemView| {
                let is_known_sound = it.details.is_some() && !it.known_cursed;
                it.class == ItemClass::Ring && it.appearance == *look && !is_known_sound
            };
            let ring = view.item(*letter).filter(is_alike).or_else(|| view.pack().find(is_alike));
            let Some(now) = ring.and_then(|ring| ring.letter) else { return false };
            *letter = now;
            true
        });
        for ring in self.rings_worn().filter_map(|ring| view.item(ring.letter)) {
            let Some(letter) = ring.letter else { continue };
            if (ring.known_cursed || ring.slot.is_none()) && tried.iter().all(|it| it.0 != letter) {
                tried.push((letter, ring.known_cursed, ring.appearance));
            }
        }
        self.tried_rings = tried;
    }

    pub fn appraise(&self, view: View<'_>, item: &ItemView) -> Option<PackItem> {
        let kind = view.evident_kind(item).map(|kind| view.rules().kind(kind));
        let mut lessons = self.learnt.iter().rev();
        let learnt = lessons.find(|it| it.0 == item.class && Some(it.1) == item.appearance);
        let is_spent = item.details == Some(Details::Charges(0));
        let is_cursed_spare = item.quality == Some(Quality::Cursed) && item.slot.is_none();
        let was_cursed =
            self.tried_rings.iter().find(|it| Some(it.0) == item.letter).map(|it| it.1);
        let role = if is_spent || is_cursed_spare || was_cursed == Some(true) {
            Role::Junk
        } else {
            match (kind, learnt.map(|it| it.2)) {
                (Some(kind), _) if self.forbidden.contains(&kind.name) => Role::Junk,
                (_, Some(Role::Junk))
                    if item.class == ItemClass::Stick && item.details.is_none() =>
                {
                    Role::Junk
                }
                (Some(kind), _) => Role::of(item.class, kind),
                (None, learnt) => learnt.unwrap_or(Role::Unknown),
            }
        };
        let (plus, damage_plus) = match item.details {
            Some(Details::Weapon { to_hit, damage }) => (to_hit, damage),
            Some(Details::Armor { plus, .. } | Details::Bonus(plus)) => (plus, 0),
            _ => (0, 0),
        };
        Some(PackItem {
            letter: item.letter?,
            class: item.class,
            count: item.count,
            kind,
            role,
            slot: item.slot,
            appraised: item.details.is_some(),
            plus,
            damage_plus,
            cursed: item.known_cursed,
            tried: was_cursed == Some(false),
            look: item.appearance,
        })
    }
}
