//! Why exploring, travelling, resting or fighting stopped, and the way on.

use yendor_engine::rules::Fixture;
use yendor_engine::{Hunger, MonsterView, Verb};
use yendor_pilot::{Errand, Find, Obstacle, Stop, has_food};
use yendor_variants::interface::Action;

use super::grammar::{capitalized, with_article};
use super::{Message, Voice};
use crate::input::Device;
use crate::keymap::Keymap;
use crate::style::Ink::{Alarm, Faint, Good, Text, Warning};

impl Voice<'_> {
    /// `explained` is whether the last step's own messages have just been given.
    pub fn stop(
        self,
        stop: Stop,
        errand: Errand,
        explained: bool,
        keymap: &Keymap,
    ) -> Option<Message> {
        let name = |monster: MonsterView| self.view.rules().species(monster.species).name;
        let explore = keymap.mention(Action::Explore);
        let fight = keymap.mention(Action::AutoFight);
        let eat = Action::Do(Verb::Eat);
        let underfoot = self.view.tile(self.view.hero_at()).fixture;
        let climbs = if self.view.site().is_none() {
            self.view.has_amulet()
        } else {
            stop == Stop::Arrived && underfoot == Some(Fixture::StairsUp)
        };
        let stairs = Action::Do(if climbs { Verb::Ascend } else { Verb::Descend });
        let take = keymap.mention(stairs);
        let go = format!("{} goes to the stairs", keymap.mention_first(stairs));
        let on_stairs = underfoot.is_some_and(Fixture::is_stairs);
        let verb = match errand {
            Errand::Explore => "explore",
            Errand::Rest => "rest",
            Errand::Fight { .. } => "fight",
            _ => "travel",
        };
        let (text, ink) = match stop {
            Stop::Hungry(_) if explained && has_food(self.view) => {
                (format!("{} eats.", keymap.mention_first(eat)), Text)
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
            // A phone has a short line.
            Stop::Arrived if on_stairs && keymap.device == Device::Touch => {
                (format!("{} takes the stairs.", keymap.mention_first(stairs)), Text)
            }
            Stop::Arrived if on_stairs => {
                (format!("You are on the stairs; {take} takes them."), Text)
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
                (format!("Explored. {go}; {explore} searches for secret doors."), Text)
            }
            Stop::OnlySecrets { stairs_known: false } => {
                (format!("Only secret ways are left; {explore} searches the likely walls."), Text)
            }
            Stop::SearchedInVain if self.knows_stairs(Fixture::StairsDown) => {
                (format!("You find nothing. {go}; {explore} searches on."), Text)
            }
            Stop::SearchedInVain => (format!("You find nothing yet; {explore} searches on."), Text),
            Stop::Sighted(monster) if !(monster.is_awake() && self.view.is_hostile(monster)) => {
                (format!("You see {}.", with_article(name(monster))), Warning)
            }
            Stop::Sighted(monster) => {
                (format!("You see {}; {fight} fights it.", with_article(name(monster))), Warning)
            }
            Stop::Sleeper(monster) => (
                format!(
                    "You see {}, best left alone. You will go around.",
                    with_article(name(monster))
                ),
                Warning,
            ),
            Stop::Threat(monster) if !self.view.is_hostile(monster) => {
                (format!("The {} wants a word with you; {fight} waits.", name(monster)), Text)
            }
            Stop::Threat(monster) if !matches!(errand, Errand::Explore | Errand::Rest) => (
                format!(
                    "With {} near, you go one step at a time; {fight} fights it.",
                    with_article(name(monster))
                ),
                Warning,
            ),
            Stop::Threat(monster) => (
                format!(
                    "{} is too near for you to {verb}; {fight} fights it.",
                    capitalized(&with_article(name(monster)))
                ),
                Warning,
            ),
            Stop::LowHealth => {
                let [remedies, insist] =
                    [self.remedies(keymap), keymap.mention_first(Action::AutoFight)];
                (format!("Low health! {remedies} {insist} again fights on."), Alarm)
            }
            Stop::NoFoe if self.view.status().hunger >= Hunger::Weak && has_food(self.view) => {
                (format!("No foe is in sight; {} eats.", keymap.mention(eat)), Text)
            }
            Stop::NoFoe if self.view.status().hp < self.view.status().max_hp => {
                let rest = keymap.mention(Action::Recover);
                (format!("No foe is in sight; {rest} rests, {explore} explores."), Text)
            }
            Stop::NoFoe => (format!("No foe is in sight; {explore} explores."), Text),
            Stop::LeftAlone(monster) if self.view.is_hostile(monster) => (
                format!("The {} is best left alone. Walk into it if you must.", name(monster)),
                Text,
            ),
            Stop::LeftAlone(monster) => {
                (format!("The {} is no foe; {explore} explores.", name(monster)), Text)
            }
            Stop::Fleeing(monster) => {
                let fire = keymap.mention(Action::Fire);
                (
                    format!("The {} is fleeing; {fire} fires, {explore} explores.", name(monster)),
                    Text,
                )
            }
            Stop::OutOfReach(monster) => {
                (format!("You know no way to the {}; {explore} explores.", name(monster)), Text)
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
                (format!("The {} is in the way; {fight} attacks it.", name(monster)), Warning)
            }
            Stop::InTheWay(Obstacle::LockedDoor(_)) => {
                let [kick, apply] =
                    [Verb::Kick, Verb::Apply].map(|it| keymap.mention(Action::Do(it)));
                (
                    format!("A locked door is in the way; {kick} kicks, {apply} applies a tool."),
                    Warning,
                )
            }
            Stop::InTheWay(Obstacle::Boulder(_)) => {
                ("A boulder is in the way. Walk into it to push it.".into(), Warning)
            }
            Stop::Hurt => ("You stop: you are hurt.".into(), Warning),
            Stop::Attacked => ("You stop: something is upon you.".into(), Warning),
            Stop::Hungry(Hunger::Hungry) => ("You stop: you are hungry.".into(), Warning),
            Stop::Hungry(_) => ("You stop: you must eat.".into(), Warning),
            Stop::MustEat => (
                format!("You are too weak with hunger to {verb}; {} eats.", keymap.mention(eat)),
                Warning,
            ),
            Stop::Trapped(_) | Stop::Displaced => {
                ("You stop: you are somewhere else.".into(), Warning)
            }
            Stop::Confused => {
                let rest = keymap.mention(Action::Recover);
                (format!("You are too confused to {verb}; {rest} waits it out."), Text)
            }
            Stop::Blind => {
                (format!("You cannot {verb} while you are blind. Step by hand, or wait."), Text)
            }
            Stop::Gripped => (
                format!("You cannot {verb} while something holds you; {fight} fights it."),
                Warning,
            ),
            Stop::Helpless => {
                let wait = keymap.mention(Action::Do(Verb::Rest));
                (format!("You cannot move; {wait} waits."), Warning)
            }
            Stop::Levitating => {
                let rest = keymap.mention(Action::Recover);
                (format!("Only loot is left, and you float above it; {rest} waits to land."), Text)
            }
            Stop::PackFull => {
                (format!("Only loot is left, and your pack is full; {explore} leaves it."), Text)
            }
            Stop::Guarded(guard) => (
                format!("The {} lies on the loot that is left; {explore} leaves it.", name(guard)),
                Text,
            ),
            Stop::NoStairs => {
                (format!("You have not found the stairs yet; {explore} explores."), Text)
            }
            Stop::NoWay => (format!("You know no way there; {explore} explores."), Text),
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
}
