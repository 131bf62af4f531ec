//! Why exploring, travelling, resting or fighting stopped, and the way on.

use yendor_engine::rules::{Fixture, Terrain};
use yendor_engine::{Hunger, MonsterView, Verb};
use yendor_pilot::{Errand, Find, Obstacle, Stop, has_food};
use yendor_variants::interface::Action;

use super::command_names::CommandNames;
use super::{Message, Voice};
use crate::grammar::{capitalized, with_article};
use crate::style::Ink::{Alarm, Faint, Good, Text, Warning};

impl Voice<'_> {
    /// `explained` is whether the last step's own messages have just been given.
    pub fn stop(
        self,
        stop: Stop,
        errand: Errand,
        explained: bool,
        names: &impl CommandNames,
    ) -> Option<Message> {
        let name = |monster: MonsterView| self.view.rules().species(monster.species).name;
        let explore = |deed| names.advice(Action::Explore, deed);
        let fight = |deed| names.advice(Action::AutoFight, deed);
        let rest = |deed| names.advice(Action::Recover, deed);
        let either = |first: String, second: String| {
            format!("{first},{} {second}", if names.has_keys() { "" } else { " or" })
        };
        let eat = Action::Do(Verb::Eat);
        let underfoot = self.view.tile(self.view.hero_at()).fixture;
        let climbs = if self.view.site().is_none() {
            self.view.has_amulet()
        } else {
            stop == Stop::Arrived && underfoot == Some(Fixture::StairsUp)
        };
        let stairs = Action::Do(if climbs { Verb::Ascend } else { Verb::Descend });
        let go =
            names.advice_first(stairs, if names.has_keys() { "go to the stairs" } else { "go on" });
        let go_or =
            |deed| format!("{go}{} {}", if names.has_keys() { ";" } else { ", or" }, explore(deed));
        let on_stairs = underfoot.is_some_and(Fixture::is_stairs);
        let verb = match errand {
            Errand::Explore => "explore",
            Errand::Rest => "rest",
            Errand::Fight { .. } => "fight",
            _ => "travel",
        };
        let (text, ink) = match stop {
            Stop::Hungry(_) if explained && has_food(self.view) => {
                (format!("{}.", names.advice_first(eat, "eat")), Text)
            }
            Stop::Found(Find::Trap(_) | Find::Item(_))
            | Stop::Hurt
            | Stop::Attacked
            | Stop::Hungry(_)
            | Stop::Trapped(_)
            | Stop::Helpless
            | Stop::Refused(_)
                if explained =>
            {
                return None;
            }
            Stop::Idle => return None,
            Stop::Arrived if on_stairs => {
                (format!("You are on the stairs; {}.", names.advice(stairs, "take them")), Text)
            }
            Stop::Arrived => ("You are there.".into(), Faint),
            Stop::Rested => ("You are fully rested.".into(), Good),
            Stop::OnlySecrets { .. } if self.view.in_puzzle() => {
                ("The rest is up to you and the boulders.".into(), Text)
            }
            Stop::OnlySecrets { stairs_known } if !self.view.place().has_secrets() => {
                let way = if stairs_known { format!(" {go}.") } else { String::new() };
                (format!("Explored.{way}"), Text)
            }
            Stop::OnlySecrets { stairs_known: true } => {
                (format!("Explored. {}.", go_or("search for secret doors")), Text)
            }
            Stop::OnlySecrets { stairs_known: false } => (
                format!("Only secret ways are left; {}.", explore("search the likely walls")),
                Text,
            ),
            Stop::SearchedInVain if self.knows_stairs(Fixture::StairsDown) => {
                (format!("You find nothing. {}.", go_or("search on")), Text)
            }
            Stop::SearchedInVain => {
                (format!("You find nothing yet; {}.", explore("search on")), Text)
            }
            Stop::Sighted(monster) if !(monster.is_awake() && self.view.is_hostile(monster)) => {
                (format!("You see {}.", with_article(name(monster))), Warning)
            }
            Stop::Sighted(monster) => (
                format!("You see {}; {}.", with_article(name(monster)), fight("fight it")),
                Warning,
            ),
            Stop::Sleeper(monster) => (
                format!(
                    "You see {}, best left alone. You will go around.",
                    with_article(name(monster))
                ),
                Warning,
            ),
            Stop::Threat(monster) if !self.view.is_hostile(monster) => {
                (format!("The {} wants a word with you; {}.", name(monster), fight("wait")), Text)
            }
            // He may be fleeing, so he is not told to fight.
            Stop::Threat(monster) if !matches!(errand, Errand::Explore | Errand::Rest) => {
                let foe = with_article(name(monster));
                (format!("With {foe} near, you go one step at a time."), Warning)
            }
            Stop::Threat(monster) => (
                format!(
                    "{} is too near for you to {verb}; {}.",
                    capitalized(&with_article(name(monster))),
                    fight("fight it")
                ),
                Warning,
            ),
            Stop::LowHealth => {
                let insist = if names.has_keys() {
                    format!("{} again fights on", names.mention(Action::AutoFight))
                } else {
                    names.advice_first(Action::AutoFight, "fight on")
                };
                (format!("Low health! {} {insist}.", self.remedies(names)), Alarm)
            }
            Stop::NoFoe if self.view.status().hunger >= Hunger::Weak && has_food(self.view) => {
                (format!("No foe is in sight; {}.", names.advice(eat, "eat")), Text)
            }
            Stop::NoFoe if self.view.status().hp < self.view.status().max_hp => {
                (format!("No foe is in sight; {}.", either(rest("rest"), explore("explore"))), Text)
            }
            Stop::NoFoe => (format!("No foe is in sight; {}.", explore("explore")), Text),
            Stop::LeftAlone(monster) if self.view.is_hostile(monster) => (
                format!("The {} is best left alone. Walk into it if you must.", name(monster)),
                Text,
            ),
            Stop::LeftAlone(monster) => {
                (format!("The {} is no foe; {}.", name(monster), explore("explore")), Text)
            }
            Stop::Fleeing(monster) => {
                let ways = either(names.advice(Action::Fire, "fire"), explore("explore"));
                (format!("The {} is fleeing; {ways}.", name(monster)), Text)
            }
            Stop::OutOfReach(monster) => {
                (format!("You know no way to the {}; {}.", name(monster), explore("explore")), Text)
            }
            Stop::UnseenFoe => (
                "You cannot see what attacks you. Step where it may be, to strike it.".into(),
                Warning,
            ),
            Stop::Found(Find::Stairs(_)) => ("You see the stairs.".into(), Good),
            Stop::Found(Find::Trap(kind)) => {
                (format!("You find {}.", with_article(kind.name())), Warning)
            }
            Stop::Found(Find::Item(letter)) => (self.pack_line(&self.view.item(letter)?), Text),
            Stop::Found(Find::Artifact(_)) => {
                ("An artifact lies beside you. Taking it may cost you dear.".into(), Warning)
            }
            Stop::InTheWay(Obstacle::Artifact(_)) => {
                ("You would pick up an artifact on the way. Ask again to risk it.".into(), Warning)
            }
            Stop::InTheWay(Obstacle::Trap(..)) => {
                ("The only way is over a trap. Ask again to risk it.".into(), Warning)
            }
            Stop::InTheWay(Obstacle::Dropped(_, class)) => (
                format!(
                    "The only way is over {} that you dropped. Ask again to go on.",
                    Self::one_of(class)
                ),
                Warning,
            ),
            Stop::InTheWay(Obstacle::Monster(monster)) if monster.is_friendly() => {
                (format!("The {} is in the way. Find a way round by hand.", name(monster)), Warning)
            }
            Stop::InTheWay(Obstacle::Monster(monster)) => {
                (format!("The {} is in the way; {}.", name(monster), fight("attack it")), Warning)
            }
            Stop::InTheWay(Obstacle::LockedDoor(_)) => {
                let ways = match names.gesture() {
                    Some(gesture) => format!("{gesture} it to kick it in or unlock it"),
                    None => either(
                        names.advice(Action::Do(Verb::Kick), "kick"),
                        names.advice(Action::Do(Verb::Apply), "apply a tool"),
                    ),
                };
                (format!("A locked door is in the way; {ways}."), Warning)
            }
            Stop::InTheWay(Obstacle::Boulder(_)) => {
                ("A boulder is in the way. Walk into it to push it.".into(), Warning)
            }
            Stop::Hurt => ("You stop: you are hurt.".into(), Warning),
            Stop::Attacked => ("You stop: something is upon you.".into(), Warning),
            Stop::Hungry(Hunger::Hungry) => ("You stop: you are hungry.".into(), Warning),
            Stop::Hungry(_) => ("You stop: you must eat.".into(), Warning),
            Stop::MustEat => (
                format!("You are too weak with hunger to {verb}; {}.", names.advice(eat, "eat")),
                Warning,
            ),
            Stop::Trapped(_) | Stop::Displaced => {
                ("You stop: you are somewhere else.".into(), Warning)
            }
            Stop::Confused => {
                (format!("You are too confused to {verb}; {}.", rest("wait it out")), Text)
            }
            Stop::Blind => {
                (format!("You cannot {verb} while you are blind. Step by hand, or wait."), Text)
            }
            Stop::Gripped => (
                format!("You cannot {verb} while something holds you; {}.", fight("fight it")),
                Warning,
            ),
            Stop::Helpless => {
                let wait = names.advice(Action::Do(Verb::Rest), "wait");
                (format!("You cannot move; {wait}."), Warning)
            }
            Stop::Levitating => (
                format!("Only loot is left, and you float above it; {}.", rest("wait to land")),
                Text,
            ),
            Stop::PackFull => (
                format!("Only loot is left, and your pack is full; {}.", explore("leave it")),
                Text,
            ),
            Stop::Guarded(guard) => (
                format!(
                    "The {} lies on the loot that is left; {}.",
                    name(guard),
                    explore("leave it")
                ),
                Text,
            ),
            Stop::NoStairs => {
                (format!("You have not found the stairs yet; {}.", explore("explore")), Text)
            }
            Stop::NoWay => match self.solid_goal(errand) {
                Some(wall) => (format!("You cannot walk into {wall}."), Text),
                None => (format!("You know no way there; {}.", explore("explore")), Text),
            },
            Stop::Stuck if errand == Errand::Rest => {
                ("Resting does you no good. Find a cure, or move on.".into(), Warning)
            }
            Stop::Stuck => ("You are getting nowhere. Take a few steps by hand.".into(), Warning),
            Stop::Refused(refusal) => {
                (self.refusal(refusal).unwrap_or("Something blocks the way.".into()), Text)
            }
        };
        Some(Message::new(text, ink))
    }

    /// What he is heading for, if he knows that nobody could stand there.
    fn solid_goal(self, errand: Errand) -> Option<String> {
        let Errand::Toward(goal) = errand else { return None };
        match self.view.tile(goal).terrain {
            Terrain::Rock if goal.touches(self.view.hero_at()) => Some("solid rock".into()),
            Terrain::Wall(_) | Terrain::DeepWater => Some(self.thing_at(goal)),
            _ => None,
        }
    }
}
