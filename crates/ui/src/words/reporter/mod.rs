//! The game in plain text, for a player who has no screen and replies in words.

mod landmarks;
mod map;

use yendor_engine::rules::{Attribute, Condition, Fixture, MagicSchool, Place, Purpose, Terrain};
use yendor_engine::{Direction, Event, Fate, Hunger, ItemView, Pos, Question, Refusal, View};
use yendor_pilot::{Errand, Find, Stop};
use yendor_variants::interface::Stat;

pub use self::landmarks::{Landmark, Sort};
use super::Voice;
use super::command_names::Replies;
use super::effect_lore::item_question;
use super::effect_lore::power_lore;
use super::places::site_name;
use crate::grammar::{compass, killer};
use crate::settings::Settings;

/// Tells what the hero knows, and never speaks of keys or buttons.
#[derive(Clone, Copy)]
pub struct Reporter<'a> {
    voice: Voice<'a>,
}

impl<'a> Reporter<'a> {
    /// The reporter of a game as it stands.
    pub fn new(view: View<'a>, settings: &'a Settings) -> Self {
        Self { voice: Voice::new(view, settings) }
    }

    /// What it reports on.
    pub fn view(self) -> View<'a> {
        self.voice.view
    }

    /// The messages of a step that may have had a direction. They include what a screen leaves
    /// unsaid: a step into a wall, and the blows of a long fight.
    pub fn news(self, events: &[Event], heading: Option<Direction>) -> Vec<String> {
        let mut events = events.to_vec();
        for event in &mut events {
            if let Event::Blow { quiet, .. } = event {
                *quiet = false;
            }
        }
        let mut news: Vec<_> = self.voice.narrate(&events).into_iter().map(|it| it.text).collect();
        for event in &events {
            match event {
                Event::Refused(Refusal::Blocked) => news.push(self.blockage(heading)),
                Event::Refused(Refusal::NoStairs) => news.push(self.way_to_stairs().into()),
                _ => {}
            }
        }
        news
    }

    fn blockage(self, heading: Option<Direction>) -> String {
        let view = self.view();
        if !view.status().conditions.is_disjoint(Condition::Confused | Condition::Dancing) {
            return "You stumble, and get nowhere.".into();
        }
        let Some(way) = heading else { return "Something blocks the way.".into() };
        let to = view.hero_at().step(way);
        let why = match view.tile(to).terrain {
            Terrain::Rock if view.status().conditions.contains(Condition::Blind) => {
                "something is in the way".into()
            }
            Terrain::Rock => "solid rock is in the way".into(),
            terrain if terrain.is_passable() && view.cuts_corner(view.hero_at(), way) => {
                "a diagonal step cannot cut a corner, or enter or leave a door".into()
            }
            _ => format!("{} is in the way", self.voice.thing_at(to)),
        };
        format!("You cannot go {}: {why}.", compass(way))
    }

    fn way_to_stairs(self) -> &'static str {
        if self.voice.knows_stairs(Fixture::StairsDown) {
            "You must stand on them: say \"travel stairs\" or \"travel stairs up\"."
        } else {
            "Say \"explore\" to look for the way down."
        }
    }

    /// Why a command is out of the question.
    pub fn refusal(self, refusal: Refusal) -> String {
        self.voice.refusal(refusal).unwrap_or("You cannot do that.".into())
    }

    /// What the last step asked before it would go through with a risky command.
    pub fn risk(self, events: &[Event]) -> Option<String> {
        match events.last()? {
            Event::Refused(Refusal::Unconfirmed(risk)) => Some(self.voice.risk(*risk)),
            _ => None,
        }
    }

    /// Why an errand has stopped, and the way on. It is `explained` if its last step had news.
    pub fn stop(self, stop: Stop, errand: Errand, explained: bool) -> String {
        let words = match stop {
            Stop::Found(Find::Item(_)) => "You stop: you have something new.",
            Stop::Trapped(_) => "You stop: you have set off a trap.",
            Stop::LeftAlone(monster) if self.view().is_hostile(monster) => {
                let name = self.voice.monster_label(monster);
                return format!("The {name} is best left alone; say \"fight {name}\" if you must.");
            }
            Stop::Refused(_) if explained => "You stop there.",
            _ => match self.voice.stop(stop, errand, false, &Replies(self.view())) {
                Some(message) => return message.text,
                None => "You stop.",
            },
        };
        words.into()
    }

    /// The hit points at which a player is warned.
    pub fn low_hp(self) -> i32 {
        self.voice.settings.low_hp(self.view().status().max_hp)
    }

    /// How the game ended, if it has.
    pub fn ending(self) -> Option<String> {
        let ending = self.view().ending()?;
        let fate = match ending.fate {
            Fate::Died(cause) => format!("were killed by {}", killer(cause, self.view().rules())),
            Fate::Quit => "have left the dungeon".into(),
            Fate::Won => "have won".into(),
        };
        Some(format!("The game is over: you {fate}, with a score of {}.", ending.score))
    }

    /// The hero's figures and conditions, in the same words in every variant.
    pub fn status(self) -> String {
        let view = self.view();
        let status = view.status();
        let place = match (view.place(), view.site()) {
            (Place::Post, _) => " (trading post)".into(),
            (_, Some(site)) => format!(" ({})", site_name(site)),
            _ => String::new(),
        };
        let mut figures = vec![
            format!("HP {}/{}", status.hp.max(0), status.max_hp),
            format!("depth {}{place}", view.depth()),
            format!("turn {}", view.turn()),
            format!("gold {}", status.gold),
            format!("level {} ({} xp)", status.level, status.experience),
            self.armor(),
        ];
        match view.character() {
            Some(character) => {
                figures.push(character.class.name.into());
                let scores = Attribute::ALL.iter().zip(character.scores);
                figures.extend(scores.map(|(it, score)| format!("{} {score}", &it.name()[..3])));
                figures.push(format!("load {}/{}", character.load / 10, character.capacity / 10));
            }
            None => figures.push(format!("strength {}", status.strength)),
        }
        let hunger = match status.hunger {
            Hunger::Satiated => "satiated",
            Hunger::Fed => "not hungry",
            Hunger::Hungry => "hungry",
            Hunger::Weak => "weak with hunger",
            Hunger::Faint => "fainting with hunger",
        };
        figures.push(hunger.into());
        figures.extend(self.voice.conditions().map(|(word, _)| word.to_lowercase()));
        figures.join(", ")
    }

    /// Whether armor is told as a class, of which less is better. The names of suits agree.
    pub fn counts_armor_down(self) -> bool {
        !matches!(self.voice.interface.wording.armor_figure, Some((_, Stat::Protection)))
    }

    fn armor(self) -> String {
        let class = self.view().status().armor_class;
        if self.counts_armor_down() {
            format!("armor class {class}")
        } else {
            format!("protection {}", 10 - class)
        }
    }

    /// What the game is asking.
    pub fn question(self, question: Question) -> &'static str {
        match question {
            Question::Character => "Who will you be?",
            Question::Identify { .. } => item_question(Purpose::Identify),
            Question::Item(purpose) => item_question(purpose),
            Question::Overloaded => "You carry too much. Drop what?",
            Question::Destination => "Teleport to where?",
            Question::Genocide | Question::Species => "Wipe out which monster?",
            Question::Wares => "Buy which of the merchant's wares?",
            Question::TrapKind => "Set which trap?",
            Question::Power => "Use which power?",
            Question::Consultation => "Buy what from the Oracle?",
            Question::Wish => "Wish for what?",
            Question::Container(_) => "Do what with the open container?",
        }
    }

    /// The hero's cell, what he stands on, and which of some ways he can step.
    pub fn whereabouts(self, ways: &[Direction]) -> String {
        let view = self.view();
        let here = view.hero_at();
        let mut ground = self.voice.ground_at(here);
        if view.tile(here).item.is_some()
            && let Some(stairs) = self.stairs_at(here)
        {
            ground = format!("{ground} and {stairs}");
        }
        let is_free = |way| view.monster_at(here.step(way)).is_none_or(|it| it.is_friendly());
        let open = ways.iter().copied().filter(|&way| view.can_step(here, way));
        let ways = match open.filter(|&way| is_free(way)).map(compass).collect::<Vec<_>>() {
            open if open.is_empty() => "none".into(),
            open if open.len() == Direction::ALL.len() => "all".into(),
            open => open.join(", "),
        };
        format!("You are at {},{}, on {ground}. Free steps: {ways}.", here.x(), here.y())
    }

    /// An item's name, and where it is in use.
    pub fn item(self, item: &ItemView) -> String {
        self.voice.name_in_use(item)
    }

    /// All that is known of an item.
    pub fn item_lore(self, item: &ItemView) -> String {
        format!("{}. {}", self.voice.pack_line(item), self.voice.item_lore(item))
    }

    /// What one of the hero's spells, prayers or chants does.
    pub fn spell_lore(self, school: MagicSchool, key: char) -> Option<String> {
        let known = self.view().repertoire(school).ok()?;
        let spells = self.view().rules().classes?.schools[school as usize];
        let (entry, spell) = known.entries.iter().zip(spells).find(|(it, _)| it.key == key)?;
        let aim = if entry.aimed { " It takes a direction." } else { "" };
        Some(format!("{key}) {}. {}{aim}", entry.name, power_lore(spell.effects)))
    }

    /// All that is known of what is in a cell.
    pub fn lore_at(self, at: Pos) -> String {
        let what = format!("At {},{} is {}.", at.x(), at.y(), self.voice.thing_at(at));
        [vec![what], self.voice.lore_at(at)].concat().join(" ")
    }
}
