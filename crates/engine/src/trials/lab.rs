//! The heroes and the room that trials use, and how they are played.

use crate::prelude::*;
use crate::{Game, actions, generate, schedule, vitals};

/// A rule set and, where there are classes, the hero's.
#[derive(Clone, Copy)]
pub struct Lab {
    pub rules: &'static Ruleset,
    class: Option<(ClassId, &'static Class)>,
}

impl Lab {
    pub fn new(rules: &'static Ruleset, class: Option<ClassId>) -> Self {
        let mut all = rules.classes.iter().flat_map(|classes| classes.all());
        Self { rules, class: all.find(|&(id, _)| class.is_none_or(|class| class == id)) }
    }

    pub fn class(self) -> Option<&'static Class> {
        self.class.map(|(_, class)| class)
    }

    pub fn class_name(self) -> &'static str {
        self.class().map_or("", |class| class.name)
    }

    /// The class's name, unless it is the first, which most contexts leave out.
    pub fn unusual_class(self) -> Option<&'static str> {
        self.class.filter(|(id, _)| id.index() > 0).map(|(_, class)| class.name)
    }

    /// A new hero with no level yet.
    pub fn new_world(self, seed: u64) -> World {
        let mut world = generate::new_world(self.rules, seed);
        if let Some((id, class)) = self.class {
            vitals::take_class(&mut world, id, class, class.typical_scores());
        }
        world
    }

    /// A new game, with its hero made.
    pub fn new_game(self, seed: u64) -> World {
        let mut world = Game::new(self.rules, Setup::new(seed)).world;
        if let Some(class) = self.class() {
            actions::begin(&mut world, class.name, Some(class.typical_scores()));
        }
        world
    }

    /// A new hero alone in the middle of one lit, doorless room. Each `row` of a trial is its own
    /// game.
    pub fn test_room(self, seed: u64, row: usize) -> World {
        let mut world = self.new_world(Stream::Trial(row as u64).seed(seed));
        generate::bare_room(&mut world);
        world
    }
}

/// Gives the hero just the experience for a level, or for the highest below it.
pub fn promote(world: &mut World, wanted: i32) {
    let steps = (2..=wanted).map_while(|level| Some((level, vitals::threshold(world, level)?)));
    let (level, experience) = steps.last().unwrap_or((1, 0));
    world.hero.body.level = level;
    world.hero.body.experience = experience;
}

/// Moves the game on by the least that it can: a question declined, a moment passed, or else the
/// command that the policy gives.
pub fn advance(world: &mut World, policy: impl FnOnce(&World) -> Command) {
    world.events.clear();
    match world.hero.pending.map(|pending| pending.question()) {
        // No player can decline this one.
        Some(Question::Overloaded) => world.hero.pending = None,
        Some(_) => schedule::obey(world, Command::Answer(None)),
        None if world.hero.is_busy() => schedule::tick(world),
        None => schedule::obey(world, policy(world)),
    }
}

/// Gives a command to a hero who is free, and waits until it has had its effect.
pub fn perform(world: &mut World, command: Command) {
    advance(world, |_| command);
    while world.hero.action.is_some() && !world.is_over() {
        advance(world, |_| Command::Rest);
    }
}

/// A kind's name as a context spells it.
pub fn key(name: &str) -> String {
    name.replace(',', "").replace([' ', '-'], "_")
}

/// Every species with its name in a context: its letter if no other shares one, in their order.
pub fn species_keys(rules: &Ruleset) -> impl Iterator<Item = (SpeciesId, String)> {
    let bestiary = &rules.monsters;
    let lettered = bestiary.all().all(|(id, it)| bestiary.lettered(it.letter) == Some(id));
    let name =
        |species: &Species| if lettered { species.letter.to_string() } else { key(species.name) };
    let mut all: Vec<_> = rules.monsters.all().map(|(id, species)| (id, name(species))).collect();
    if lettered {
        all.sort_by(|a, b| a.1.cmp(&b.1));
    }
    all.into_iter()
}
