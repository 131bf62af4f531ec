//! Events in words.

use yendor_engine::rules::{Sought, TrapKind};
use yendor_engine::{Event, Fate, Hunger, ItemView, Slot, WizardReport};

use super::blows::bolt;
use super::grammar::{capitalized, with_article};
use super::{Message, Voice};
use crate::style::Ink::{self, Bad, Good, Text, Warning};

impl Voice<'_> {
    /// The messages for the events of one step.
    pub fn narrate(self, events: &[Event]) -> Vec<Message> {
        let mut messages: Vec<Message> = Vec::new();
        let mut after_blow = false;
        for (index, event) in events.iter().enumerate() {
            let Some(message) = self.tell(event, index) else { continue };
            let is_blow = matches!(event, Event::Blow { .. });
            let joins =
                is_blow && after_blow && self.is_terse() && self.interface.wording.terse_hurries;
            match messages.last_mut() {
                Some(last) if joins && last.text.len() < 40 => {
                    last.text = format!("{} {}", last.text, message.text);
                    last.ink = if message.ink == Bad { Bad } else { last.ink };
                }
                _ => messages.push(message),
            }
            after_blow = is_blow;
        }
        messages
    }

    fn tell(self, event: &Event, salt: usize) -> Option<Message> {
        let (text, ink): (String, Ink) = match event {
            Event::Blow { quiet: true, .. }
            | Event::Disturbed
            | Event::Jolted
            | Event::Ran(_)
            | Event::Arrived { .. }
            | Event::Flew { .. }
            | Event::Bolt { .. }
            | Event::UsedUnknown(_)
            | Event::Ended(Fate::Quit)
            | Event::Wizard(WizardReport::Items(_) | WizardReport::Map(_)) => return None,

            Event::Refused(refusal) => (self.refusal(*refusal)?, Text),
            Event::Felt(sensation) => self.sensation(*sensation),
            Event::Began(condition) => self.onset(*condition)?,
            Event::WoreOff(condition) => (self.passing(*condition)?.into(), Text),
            Event::Helpless(slumber) => (self.collapse(*slumber)?.into(), Bad),
            Event::Ended(Fate::Died(_)) => ("You die.".into(), Ink::Alarm),
            Event::Ended(Fate::Won) => ("You climb out into the daylight.".into(), Good),
            Event::TrapSprung { kind, hit } => self.sprung(*kind, *hit, salt)?,
            Event::TrapFound(kind) => (format!("You find {}.", with_article(kind.name())), Warning),
            Event::Hungrier(hunger) => (self.pangs(*hunger)?.into(), Warning),
            Event::LevelGained(level) => (format!("You reach experience level {level}."), Good),
            Event::Detected { sought, marks } => {
                (self.detection(*sought, !marks.is_empty()).into(), Text)
            }

            Event::Blow { attacker, defender, means, hit, .. } => {
                return Some(self.blow([*attacker, *defender], means, *hit, salt));
            }
            Event::Touched { by, touch } => return Some(self.touch(*by, touch)),
            Event::Killed(who) => {
                (format!("{} {}.", self.or_terse("You kill", "Killed"), self.who(*who)), Good)
            }
            Event::Confounded(who) => (format!("{} reels, confused.", self.subject(*who)), Good),
            Event::Unmasked(who) => {
                let cry = self.or_addled("It moves! It is", "Whoa, the scenery has teeth! It is");
                (format!("{cry} {}!", self.who(*who)), Warning)
            }
            Event::MonstersHeld(1) => ("A monster near you stops dead.".into(), Good),
            Event::MonstersHeld(_) => ("The monsters near you stop dead.".into(), Good),
            Event::WipedOut(species) => {
                (format!("The {} is no more.", self.view.rules().species(*species).name), Good)
            }
            Event::Lost(item) => (format!("The {} is lost.", self.noun(item)), Text),
            Event::BoltBounced(element) => (format!("The {} rebounds.", bolt(*element)), Text),
            Event::BoltRepelled(element, who) => {
                (format!("The {} glances off {}.", bolt(*element), self.who(*who)), Text)
            }

            Event::PickedUp(item) => (self.report("You have", "", item), Text),
            Event::FoundGold(gold) => {
                (format!("{}{gold} gold.", self.or_terse("You pocket ", "")), Ink::Gold)
            }
            Event::SteppedOn(item) => (self.underfoot(item), Text),
            Event::PackFull(item) => {
                let here = item.as_ref().map(|item| format!(" {}", self.underfoot(item)));
                (format!("Your pack is full.{}", here.unwrap_or_default()), Warning)
            }
            Event::Dropped(item) => {
                (format!("{} {}.", self.or_terse("You drop", "Dropped"), self.name(item)), Text)
            }
            Event::Equipped(item) => match item.slot {
                Some(Slot::Hand) => (self.report("You wield", "Wielding ", item), Text),
                _ => (self.report("You put on", "Wearing ", item), Text),
            },
            Event::Unequipped(item) => (self.report("You take off", "Removed ", item), Text),
            Event::WeaponEnchanted(item) => (
                format!("A {} light runs along your {}.", self.tint("blue"), self.noun(item)),
                Good,
            ),
            Event::IdentifyOffered(item) => (format!("It is {}.", self.name(item)), Text),
            Event::Identified(item) => (self.pack_line(item), Good),

            Event::Wizard(WizardReport::Entered(seed)) => {
                (format!("You are a wizard. The seed is {seed}."), Text)
            }
            Event::Wizard(WizardReport::Left) => ("You are a wizard no longer.".into(), Text),
            Event::Wizard(WizardReport::Food(food)) => {
                (format!("The food counter is at {food}."), Text)
            }
            Event::Wizard(WizardReport::Wanderer(species)) => {
                let name = with_article(self.view.rules().species(*species).name);
                (format!("{} wanders in.", capitalized(&name)), Ink::Faint)
            }
        };
        Some(Message::new(text, ink))
    }

    /// What was done with an item, ending in its letter.
    fn report(self, verb: &str, terse_verb: &str, item: &ItemView) -> String {
        let letter = item.letter.map(|letter| format!(" ({letter})")).unwrap_or_default();
        let verb = self.or_terse(format!("{verb} "), terse_verb.to_owned());
        capitalized(&format!("{verb}{}{letter}.", self.name(item)))
    }

    fn underfoot(self, item: &ItemView) -> String {
        format!("{} {}.", self.or_terse("You stand on", "Here:"), self.name(item))
    }

    fn pangs(self, hunger: Hunger) -> Option<&'static str> {
        Some(match hunger {
            Hunger::Fed | Hunger::Faint => return None,
            Hunger::Hungry => {
                self.or_addled("You are hungry.", "Your stomach is singing the blues.")
            }
            Hunger::Weak => {
                self.or_addled("You are weak with hunger.", "Your legs have turned to noodles.")
            }
        })
    }

    fn detection(self, sought: Sought, found: bool) -> &'static str {
        match (sought, found) {
            (Sought::Food, true) => "Your nose twitches: there is food about.",
            (Sought::Food, false) => "Your nose twitches.",
            (Sought::Gold, true) => "Greed shows you where the gold lies.",
            (Sought::Gold, false) => "Something tells you that the gold lies deeper.",
            (Sought::Magic, _) => "You sense where the magic lies.",
            _ => "You sense where the monsters are.",
        }
    }

    fn sprung(self, kind: TrapKind, hit: bool, salt: usize) -> Option<(String, Ink)> {
        let text = match (kind, hit) {
            (TrapKind::Teleport, _) => return None,
            (TrapKind::Mysterious, _) => return Some((self.oddity(salt), Text)),
            (TrapKind::Trapdoor, _) => "The floor opens, and you drop to the next level.",
            (TrapKind::Arrow, true) => "An arrow springs from the wall and hits you.",
            (TrapKind::Arrow, false) => "An arrow springs from the wall and misses you.",
            (TrapKind::Dart, true) => "A poisoned dart pricks you.",
            (TrapKind::Dart, false) => "A dart hisses past you.",
            (TrapKind::SleepingGas, _) => "Gas billows up, and you sleep.",
            (TrapKind::Bear, _) => "A bear trap snaps shut on your leg.",
            (TrapKind::Rust, _) => "Water pours down on you.",
        };
        Some((text.into(), if hit { Bad } else { Warning }))
    }

    fn oddity(self, salt: usize) -> String {
        const ODDITIES: [&str; 11] = [
            "Your shadow turns * for a moment.",
            "A wisp of * smoke curls round your boots.",
            "Rings of * light spread across the floor.",
            "Small * sparks leap between your fingers.",
            "Your footsteps arrive a moment before you do.",
            "Someone far below is counting.",
            "You taste copper.",
            "The ceiling seems to breathe.",
            "You have the feeling that you have just left.",
            "A warm draft smells of the sea.",
            "Your teeth hum.",
        ];
        self.any(&ODDITIES, salt)
            .replace('*', self.any(self.view.rules().items.looks.colors, salt + 1))
    }
}
