//! Setting up a position.

use yendor_engine::scenario::{self, Hero, Scenario};

use super::*;

/// Hit points enough to outlast any test.
pub const STURDY: i32 = 10_000;

#[derive(Clone)]
pub struct Board(Scenario);

impl From<Game> for Board {
    fn from(game: Game) -> Self {
        Self(game.into())
    }
}

impl Board {
    pub fn lit(rules: &'static Ruleset, drawing: &str) -> Self {
        Self(scenario::scenario(rules, drawing))
    }

    pub fn dark(rules: &'static Ruleset, drawing: &str) -> Self {
        Self(scenario::Board::new(rules).dark().draw(drawing))
    }

    pub fn game(&self) -> &Game {
        &self.0.game
    }

    pub fn step(&mut self, command: Command) -> &mut Self {
        super::watch::report(self.game(), &command);
        self.0.game.step(command);
        self
    }

    /// The same position with other dice.
    pub fn with_dice(&self, seed: u64) -> Self {
        let mut twin = self.clone();
        twin.0.reseed(seed);
        twin
    }

    /// Brings his map up to date after the level was changed by hand.
    pub fn look(&mut self) -> &mut Self {
        self.0.look();
        self
    }

    pub fn world(&mut self) -> &mut World {
        self.0.world()
    }

    pub fn hero(&mut self) -> &mut Hero {
        self.0.hero()
    }

    pub fn body(&mut self) -> &mut Creature {
        &mut self.hero().body
    }

    pub fn item(&mut self, letter: char) -> &mut Item {
        self.0.item(letter)
    }

    pub fn monster(&mut self, id: CreatureId) -> &mut Creature {
        &mut self.world()[id]
    }

    pub fn with_hp(&mut self, hp: i32, max_hp: i32) -> &mut Self {
        self.body().hp = hp;
        self.body().max_hp = max_hp;
        self
    }

    pub fn sturdy(&mut self) -> &mut Self {
        self.with_hp(STURDY, STURDY)
    }

    /// Gives the hero a level, with just the experience for it.
    pub fn with_level(&mut self, level: i32) -> &mut Self {
        let thresholds = &self.rules().hero.experience[..level as usize - 1];
        self.body().level = level;
        self.body().experience = *thresholds.last().unwrap_or(&0);
        self
    }

    pub fn with_strength(&mut self, points: u8) -> &mut Self {
        self.body().attributes.set_strength(Strength::of(points));
        self
    }

    pub fn at_depth(&mut self, depth: i32) -> &mut Self {
        self.world().level.depth = depth;
        self.world().dungeon.max_depth = depth;
        self.world().dungeon.frontier = depth;
        self
    }

    /// Puts an unknown item in the pack, and returns its letter.
    pub fn give(&mut self, class: ItemClass, name: &str) -> char {
        self.0.give(class, name)
    }

    pub fn give_stick_shaped(&mut self, form: StickForm) -> char {
        let rules = self.rules();
        let sticks = self.world().lore.kinds.of_class(ItemClass::Stick);
        let lore = sticks.filter(|lore| lore.appearance.form() == Some(form)).last().unwrap();
        let name = rules.kind(lore.kind).name;
        self.give(Stick, name)
    }

    /// Takes up every free slot with one stack of potions.
    pub fn fill_pack(&mut self) -> &mut Self {
        while self.view().slots_used() < self.rules().items.pack_slots {
            self.give(Potion, "poison");
        }
        self
    }

    pub fn lay(&mut self, class: ItemClass, name: &str, place: Cell) -> &mut Item {
        self.0.put(place, class, name)
    }

    pub fn lay_gold(&mut self, coins: i32, place: Cell) -> &mut Self {
        self.lay(Gold, "gold", place).count = coins;
        self
    }

    /// Lays the gold that a room's greedy monsters guard.
    pub fn lay_hoard(&mut self, coins: i32, place: Cell) -> &mut Self {
        self.world().level.room_at_mut(at(place)).unwrap().hoard = Some(at(place));
        self.lay_gold(coins, place)
    }

    /// Sets a hidden trap.
    pub fn trap(&mut self, kind: TrapKind, place: Cell) -> &mut Self {
        self.0.trap(place, kind);
        self
    }

    pub fn known_trap(&mut self, kind: TrapKind, place: Cell) -> &mut Self {
        self.trap(kind, place).world().level.edit(at(place)).secret = false;
        self.0.look();
        self
    }

    /// Adds a sleeping monster.
    pub fn add(&mut self, name: &str, place: Cell) -> CreatureId {
        self.0.spawn_named(name, place)
    }

    pub fn awake(&mut self, name: &str, place: Cell) -> CreatureId {
        let id = self.add(name, place);
        self.monster(id).awake = true;
        id
    }

    /// Adds a monster that is awake, just east of the hero.
    pub fn foe(&mut self, name: &str) -> CreatureId {
        self.awake(name, cell(self.view().hero_at().step(East)))
    }

    /// Adds a foe that never misses.
    pub fn sure_foe(&mut self, name: &str) -> CreatureId {
        let id = self.foe(name);
        self.monster(id).level = 100;
        id
    }

    /// Adds a sleeper that any blow hits and kills.
    pub fn frail(&mut self, name: &str, place: Cell) -> CreatureId {
        let id = self.add(name, place);
        self.monster(id).hp = 1;
        self.monster(id).armor_class = 50;
        id
    }

    /// Adds a target that is always hit, never saves, never dies, never steps and does no harm.
    pub fn dummy(&mut self, place: Cell) -> CreatureId {
        let id = self.add("zombie", place);
        let dummy = self.monster(id);
        dummy.hp = STURDY;
        dummy.max_hp = STURDY;
        dummy.level = -40;
        dummy.armor_class = 50;
        dummy.traits = Trait::Rooted.into();
        id
    }

    /// Gives a monster something to carry.
    pub fn load(&mut self, id: CreatureId, class: ItemClass, name: &str) -> &mut Self {
        let rules = self.rules();
        let letter = self.give(class, name);
        let item = self.body().pack.take(rules, letter, 1).unwrap();
        self.monster(id).pack.push(rules, item);
        self
    }

    pub fn remove(&mut self, id: CreatureId) -> &mut Self {
        self.world().level.remove_monster(id);
        self.world().memory.forget(id);
        self
    }

    pub fn wake_all(&mut self) -> &mut Self {
        for monster in self.world().level.monsters_mut() {
            monster.awake = true;
        }
        self
    }
}
