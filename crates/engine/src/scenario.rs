//! Lets a test draw a position, play on it and reach the hidden state. Not a supported API.
//!
//! A drawing has the symbols of a [`Start`]'s map, but is not checked, so it may show what play
//! could not reach. Its top left character is cell (0, 0), and a capital letter is a sleeping
//! monster. No wanderers come, and nothing has had a wake check yet.

#![allow(missing_docs, reason = "only tests use it")]

use crate::game::{Drawing, Game};
use crate::generate::{self, Birth, Spawner};
use crate::prelude::*;
use crate::view::View;
pub use crate::world::{
    Area, Cell, Creature, Hero, Hold, Item, ItemPayload, Level, Plan, Target, World,
};
use crate::{awareness, sight, vitals};

/// A lit drawing at depth 1, with seed 0.
pub fn scenario(rules: &'static Ruleset, drawing: &str) -> Scenario {
    Board::new(rules).draw(drawing)
}

/// How a drawing is to be set up. Change it with a struct update or its methods.
#[derive(Clone, Copy)]
pub struct Board {
    pub rules: &'static Ruleset,
    pub seed: u64,
    pub depth: i32,
    pub lit: bool,
    /// Where there are classes. He has its typical attributes, and an empty pack.
    pub class: &'static str,
}

impl Board {
    pub fn new(rules: &'static Ruleset) -> Self {
        Self { rules, seed: 0, depth: 1, lit: true, class: "fighter" }
    }

    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    pub fn depth(self, depth: i32) -> Self {
        Self { depth, ..self }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn dark(self) -> Self {
        Self { lit: false, ..self }
    }

    pub fn draw(self, drawing: &str) -> Scenario {
        let drawing = Drawing::new(drawing, Pos::new(0, 0));
        let mut world = generate::new_world(self.rules, self.seed);
        drawing.lay_out(&mut world, self.depth, self.lit).expect("the drawing is of a level");
        if let Some(classes) = &self.rules.classes {
            let id = classes.named(self.class).expect("the rules have that class");
            let class = &classes.classes[id.index()];
            vitals::take_class(&mut world, id, class, class.typical_scores());
        }
        world.dungeon.wanderer_countdown = MAX_TALLY;
        world.hero.turns_left = 1;
        let mut scenario = Scenario::from(Game { world });
        for (at, letter) in drawing.cells().filter(|(_, symbol)| symbol.is_ascii_uppercase()) {
            scenario.spawn(letter, (at.x(), at.y()));
        }
        scenario.look();
        scenario
    }
}

/// A game with its hidden state laid open. Any game can be made into one.
#[derive(Clone)]
pub struct Scenario {
    pub game: Game,
}

impl From<Game> for Scenario {
    fn from(game: Game) -> Self {
        Self { game }
    }
}

fn pos((x, y): (i32, i32)) -> Pos {
    Pos::new(x, y)
}

impl Scenario {
    /// Plays a command and checks the invariants.
    pub fn step(&mut self, command: Command) -> Vec<Event> {
        let events = self.game.step(command).to_vec();
        assert_eq!(self.game.check_invariants(), Ok(()));
        events
    }

    pub fn view(&self) -> View<'_> {
        self.game.view()
    }

    pub fn world(&mut self) -> &mut World {
        &mut self.game.world
    }

    pub fn hero(&mut self) -> &mut Hero {
        &mut self.game.world.hero
    }

    pub fn hero_at(&self) -> (i32, i32) {
        let at = self.game.world.hero_at();
        (at.x(), at.y())
    }

    /// Starts the stream of play again from another seed, leaving the position as it is.
    pub fn reseed(&mut self, seed: u64) {
        self.world().rng = Rng::new(seed, Stream::Play);
    }

    /// Brings the hero's map up to date after the truth was changed by hand.
    pub fn look(&mut self) {
        sight::see_room(self.world());
        sight::look(self.world());
    }

    fn make(&mut self, class: ItemClass, kind: &str) -> Item {
        let found = self.game.world.rules.items.named(class, kind);
        let kind = found.unwrap_or_else(|| panic!("these rules have no {class:?} {kind:?}"));
        Spawner::of(self.world()).item(kind, Quality::Plain)
    }

    /// Puts a plain, unknown item in the pack and returns its letter.
    pub fn give(&mut self, class: ItemClass, kind: &str) -> char {
        let item = Item { handled: true, ..self.make(class, kind) };
        let world = self.world();
        world.hero.took_amulet |= item.kind == KindId::AMULET;
        world.hero.body.pack.add(world.rules, item).letter.expect("the pack has room")
    }

    /// The pack entry with this letter.
    pub fn item(&mut self, letter: char) -> &mut Item {
        self.hero().body.pack.get_mut(letter).expect("the pack has that letter")
    }

    /// Puts a plain, unknown item on the floor.
    pub fn put(&mut self, at: (i32, i32), class: ItemClass, kind: &str) -> &mut Item {
        let item = self.make(class, kind);
        self.world().level.add_item(pos(at), item);
        sight::refresh(self.world(), pos(at));
        self.world().level.item_at_mut(pos(at)).expect("it was just put there")
    }

    /// Gives a plain item to the oldest monster with this letter.
    pub fn arm(&mut self, letter: char, class: ItemClass, kind: &str) {
        let item = self.make(class, kind);
        let rules = self.game.world.rules;
        self.monster(letter).pack.push(rules, item);
    }

    /// Sets a hidden trap.
    pub fn trap(&mut self, at: (i32, i32), kind: TrapKind) {
        let mut cell = self.world().level.edit(pos(at));
        cell.fixture = Some(Fixture::Trap(kind));
        cell.secret = true;
    }

    /// Adds a sleeping monster.
    pub fn spawn(&mut self, letter: char, at: (i32, i32)) -> &mut Creature {
        let species = self.game.world.rules.monsters.lettered(letter);
        self.spawn_species(species.expect("a species has that letter"), at)
    }

    /// Adds a sleeping monster by name, and returns its id with which to index the world.
    pub fn spawn_named(&mut self, name: &str, at: (i32, i32)) -> CreatureId {
        let species = self.game.world.rules.monsters.named(name);
        self.spawn_species(species.unwrap_or_else(|| panic!("there is no {name:?}")), at).id
    }

    fn spawn_species(&mut self, species: SpeciesId, at: (i32, i32)) -> &mut Creature {
        let world = self.world();
        let depth = world.level.depth;
        let monster = Spawner::of(world).monster(species, depth, pos(at), Birth::Placed);
        let id = awareness::admit(world, monster);
        &mut world[id]
    }

    /// The oldest monster with this letter, if there is one.
    pub fn find(&self, letter: char) -> Option<&Creature> {
        let world = &self.game.world;
        let species = world.rules.monsters.lettered(letter);
        world.level.monsters().iter().find(|monster| monster.species == species)
    }

    fn id_of(&self, letter: char) -> CreatureId {
        self.find(letter).unwrap_or_else(|| panic!("no monster {letter} is on the level")).id
    }

    pub fn monster(&mut self, letter: char) -> &mut Creature {
        let id = self.id_of(letter);
        &mut self.world()[id]
    }

    pub fn monster_at(&self, letter: char) -> Option<(i32, i32)> {
        self.find(letter).map(|monster| (monster.at.x(), monster.at.y()))
    }

    /// Wakes the oldest monster with this letter and sets it on the hero.
    pub fn wake(&mut self, letter: char) {
        let id = self.id_of(letter);
        awareness::wake(self.world(), id);
    }
}
