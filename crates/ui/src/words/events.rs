//! Events in words.

use yendor_engine::rules::{Attribute, Fixture, ItemClass, MagicSchool, Sought, TrapKind};
use yendor_engine::{Event, Fate, Hunger, ItemView, Slot, Task, Who, WizardReport};

use super::blows::bolt;
use super::tasks::{doing, spoilt};
use super::{Message, Voice};
use crate::grammar::{capitalized, with_article};
use crate::style::Ink::{self, Bad, Good, Text, Warning};

impl Voice<'_> {
    /// The messages for the events of one step.
    pub fn narrate(self, events: &[Event]) -> Vec<Message> {
        let mut messages: Vec<Message> = Vec::new();
        let mut after_blow = false;
        let mut unmentioned = None;
        for (index, event) in events.iter().enumerate() {
            // Picking up is soon done, and exploring does much of it.
            if let Event::Started(task, _) = event
                && *task != Task::PickUp
            {
                unmentioned = Some(*task);
            }
            let Some(message) = self.tell(event, index) else { continue };
            // What he is busy with is worth a word only when he is set upon in the middle of it.
            let attacked = matches!(event, Event::Blow { defender: Who::Hero, .. });
            if let Some(task) = unmentioned.take()
                && attacked
            {
                messages.push(Message::new(format!("You are busy {}.", doing(task)), Ink::Faint));
            }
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
        if events.iter().any(|event| matches!(event, Event::Arrived { .. }))
            && let Some(pets) = self.pets(|pet| pet.levels_ago == 1)
        {
            messages.push(Message::new(format!("You have left {pets} behind."), Warning));
        }
        messages
    }

    fn tell(self, event: &Event, salt: usize) -> Option<Message> {
        let (text, ink): (String, Ink) = match event {
            Event::Blow { quiet: true, .. }
            | Event::Disturbed
            | Event::Jolted
            | Event::Ran(_)
            | Event::Started(..)
            | Event::Flew { .. }
            | Event::Bolt { .. }
            | Event::UsedUnknown(_)
            | Event::Ended(Fate::Quit)
            | Event::Wizard(WizardReport::Items(_) | WizardReport::Map(_)) => return None,

            Event::Refused(refusal) => (self.refusal(*refusal)?, Text),
            Event::Arrived { depth } => (self.arrival(*depth)?, Text),
            Event::Felt(sensation) => self.sensation(*sensation),
            Event::Began(condition) => self.onset(*condition)?,
            Event::WoreOff(condition) => (self.passing(*condition)?.into(), Text),
            Event::Helpless(cause) => (self.collapse(*cause)?.into(), Bad),
            Event::Ended(Fate::Died(_)) => ("You die.".into(), Ink::Alarm),
            Event::Ended(Fate::Won) => ("You climb out into the daylight.".into(), Good),
            Event::TrapSprung { kind, hit } => self.sprung(*kind, *hit, salt)?,
            Event::TrapFound(kind) => (format!("You find {}.", with_article(kind.name())), Warning),
            Event::Hungrier(hunger) => (self.pangs(*hunger)?.into(), Warning),
            Event::LevelGained(level) => {
                let title = self.view.character().map(|it| format!(": {}", it.class.title(*level)));
                (format!("You reach experience level {level}{}.", title.unwrap_or_default()), Good)
            }
            Event::Disrupted(task) => (spoilt(*task), Warning),
            Event::QuestGiven(kind) => {
                (format!("Your quest is the {}.", self.view.rules().kind(*kind).name), Ink::Title)
            }
            Event::ClassChanged(class) => {
                let class = self.view.rules().classes?.classes[class.index()].name;
                (format!("You have become {}.", with_article(class)), Warning)
            }
            Event::AttributeChanged(attribute, by) => attribute_change(*attribute, *by)?,
            Event::Built(Fixture::Trap(kind)) => {
                (format!("You have set {}.", with_article(kind.name())), Good)
            }
            Event::Built(_) => ("You have built the way into a trading post.".into(), Good),
            Event::Invoked(school, name) => {
                let verb = match school {
                    MagicSchool::Spell => "cast",
                    MagicSchool::Prayer => "pray for",
                    MagicSchool::Chant => "chant for",
                };
                (format!("You {verb} {name}."), Ink::Faint)
            }
            Event::Detected { sought, marks } => {
                (self.detection(*sought, !marks.is_empty()).into(), Text)
            }

            // A pet fights all the time, and its misses would crowd out what matters.
            Event::Blow { attacker, defender, hit: false, .. }
                if self.view.rules().pets.is_some()
                    && ![attacker, defender].contains(&&Who::Hero) =>
            {
                return None;
            }
            Event::Blow { attacker, defender, means, hit, .. } => {
                return Some(self.blow([*attacker, *defender], means, *hit, salt));
            }
            Event::Touched { by, touch } => return Some(self.touch(*by, touch)),
            Event::Monster(who, monster_action) => self.monster_action(*who, monster_action),
            Event::Bewitched(who, condition) => (self.bewitched(*who, *condition), Text),
            Event::MonsterTrapped { who, kind, caught } => {
                (self.monster_trapped(*who, *kind, *caught), Text)
            }
            Event::Killed(who) => {
                (format!("{} {}.", self.or_terse("You kill", "Killed"), self.who(*who)), Good)
            }
            Event::Confounded(who) => (format!("{} reels, confused.", self.subject(*who)), Good),
            Event::Unmasked(who) => {
                let cry =
                    self.or_hallucinating("It moves! It is", "Whoa, the scenery has teeth! It is");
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
            Event::Unequipped(item)
                if matches!(item.class, ItemClass::Weapon | ItemClass::Stick) =>
            {
                (self.report("You put away", "Put away ", item), Text)
            }
            Event::Unequipped(item) => (self.report("You take off", "Removed ", item), Text),
            Event::WeaponEnchanted(item) => (
                format!("A {} light runs along your {}.", self.tint("blue"), self.noun(item)),
                Good,
            ),
            Event::IdentifyOffered(item) => {
                let mut one = item.clone();
                one.count = 1;
                (format!("It is {}.", self.name(&one)), Text)
            }
            Event::Identified(item) => (self.pack_line(item), Good),
            Event::ItemAltered(item, alteration) => self.alteration(item, *alteration),

            Event::Counted(gold @ ..=100) => (format!("You have {gold} gold."), Ink::Gold),
            Event::Counted(gold) => (format!("You make it about {gold} gold."), Ink::Gold),
            Event::Quoted(item, price) => {
                (format!("The price of {} is {price} gold.", self.name(item)), Text)
            }
            Event::Paid(price) => (format!("You pay {price} gold."), Ink::Gold),
            Event::Appraised(item, price) => {
                (format!("You are offered {price} gold for {}.", self.name(item)), Text)
            }
            Event::Sold(item, price) => {
                (format!("You sell {} for {price} gold.", self.name(item)), Ink::Gold)
            }

            Event::Hinted(hint) => (format!("\"{hint}\""), Ink::Title),
            Event::Prophecy { luck, rogue_level, island } => {
                let places = format!("Old Rogue lies at depth {rogue_level}, Medusa at {island}");
                (format!("\"Your luck stands at {luck}. {places}.\""), Ink::Title)
            }

            Event::Wizard(WizardReport::Entered(seed)) => {
                (format!("You are a wizard. The seed is {seed}."), Text)
            }
            Event::Wizard(WizardReport::Left) => ("You are a wizard no longer.".into(), Text),
            Event::Wizard(WizardReport::Food(food)) => {
                (format!("The food counter is at {food}."), Text)
            }
            Event::Wizard(WizardReport::Burden(burden)) => {
                (format!("Your burden is {burden}."), Text)
            }
            Event::Wizard(WizardReport::Counts { timers, monsters, items }) => {
                (format!("Timers: {timers}. Monsters: {monsters}. Items: {items}."), Text)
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
            Hunger::Satiated | Hunger::Fed | Hunger::Faint => return None,
            Hunger::Hungry => {
                self.or_hallucinating("You are hungry.", "Your stomach is singing the blues.")
            }
            Hunger::Weak => self
                .or_hallucinating("You are weak with hunger.", "Your legs have turned to noodles."),
        })
    }

    fn detection(self, sought: Sought, found: bool) -> &'static str {
        match (sought, found) {
            (Sought::Food, true) => "Your nose twitches: there is food about.",
            (Sought::Food, false) => "Your nose twitches.",
            (Sought::Gold, false) if self.view.rules().sight.detections_last => {
                "You sense no gold here."
            }
            (Sought::Gold, true) => "Greed shows you where the gold lies.",
            (Sought::Gold, false) => "Something tells you that the gold lies deeper.",
            (Sought::Magic, _) => "You sense where the magic lies.",
            _ => "You sense where the monsters are.",
        }
    }

    fn sprung(self, kind: TrapKind, hit: bool, salt: usize) -> Option<(String, Ink)> {
        let text = match (kind, hit) {
            (TrapKind::Teleport | TrapKind::Pool | TrapKind::SpentPool, _) => return None,
            (TrapKind::MazeEntrance, _) => "The floor opens, and you drop into a maze.",
            (TrapKind::Bear, false) => "You slip past a bear trap.",
            (TrapKind::SleepingGas, false) => "Gas billows up, but you stay awake.",
            (TrapKind::Mysterious, _) => return Some((self.oddity(salt), Text)),
            (TrapKind::Trapdoor, _) => "The floor opens, and you drop to the next level.",
            (TrapKind::Pit, _) => "You tumble into a pit.",
            (TrapKind::Hole, _) => "You drop through the hole.",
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

fn attribute_change(attribute: Attribute, by: i32) -> Option<(String, Ink)> {
    let [better, worse] = match attribute {
        Attribute::Intelligence => ["cleverer", "duller"],
        Attribute::Strength => ["stronger", "weaker"],
        Attribute::Wisdom => ["wiser", "more foolish"],
        Attribute::Dexterity => ["nimbler", "clumsier"],
        Attribute::Constitution => ["hardier", "frailer"],
        Attribute::Charisma => ["more charming", "less charming"],
    };
    let (word, ink) = if by > 0 { (better, Good) } else { (worse, Bad) };
    (by != 0).then(|| (format!("You feel {word}."), ink))
}
