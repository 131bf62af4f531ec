use std::ops::Range;

pub use yendor_bot::{Bot, Finish, Intention, Purpose, play};
pub use yendor_engine::Command::*;
pub use yendor_engine::Direction::*;
pub use yendor_engine::rules::ItemClass::{self, Potion, Scroll};
pub use yendor_engine::rules::{Condition, Ruleset};
pub use yendor_engine::scenario::{Board, Scenario};
pub use yendor_engine::{Command, Fate, Game, Setup, Slot, WizardCommand};
pub use yendor_variants::{ADVANCED, ROGUE_3_6, ROGUE_5_2, ROGUE_5_4, Variant};

/// A tactic must work whatever the dice do, so each position is played with all of these.
pub const SEEDS: Range<u64> = 0..100;

pub const HALL: &str = "
    ----------------
    |..............|
    |.%.....@......|
    |..............|
    ----------------";

/// A room with a corridor round it, and no stairs.
pub const RING: &str = "
       ------
    ###+.@..+###
    #  ------  #
    #          #
    ############";

/// A room, and a passage to another with the stairs.
pub const PASSAGE: &str = "
    ---------        -------
    |.......|        |.....|
    |.......+###@####+..%..|
    |.......|        |.....|
    ---------        -------";

pub struct Trial {
    pub board: Scenario,
    pub bot: Bot,
}

impl Trial {
    pub fn new(rules: &'static Ruleset, seed: u64, drawing: &str) -> Self {
        Self { board: Board::new(rules).seed(seed).draw(drawing), bot: Bot::new() }
    }

    pub fn give(&mut self, command: Command) {
        let game = &mut self.board.game;
        game.step(command.clone());
        self.bot.observe(&command, game.view(), game.events());
    }

    /// Lets the bot take so many steps, and gives its commands and intentions.
    pub fn play(&mut self, steps: usize) -> Vec<(Command, Intention)> {
        let step = |_| {
            let decision = self.bot.decide(self.board.view());
            self.give(decision.command.clone());
            (decision.command, decision.intention)
        };
        (0..steps).map(step).collect()
    }

    pub fn intends(&mut self, steps: usize, intention: Intention) -> bool {
        self.play(steps).iter().any(|step| step.1 == intention)
    }

    /// Checks that it runs from the troll, untouched, until it has healed.
    pub fn heals_by_running(&mut self) {
        let mut hp = self.board.view().status().hp;
        for _ in 0..100 {
            assert_eq!(self.play(1)[0].1, Intention::RunningLoop, "with {hp} hit points");
            let before = std::mem::replace(&mut hp, self.board.view().status().hp);
            assert!(hp >= before && self.board.monster_at('T').is_some());
            if hp > 20 {
                return;
            }
        }
        panic!("it has only {hp} hit points");
    }

    /// Makes a veteran of the hero.
    pub fn with_health(mut self, hp: i32, max_hp: i32) -> Self {
        let body = &mut self.board.hero().body;
        body.level = 9;
        body.hp = hp;
        body.max_hp = max_hp;
        self
    }

    /// Adds a monster that is awake, and lets the hero see it come.
    pub fn against(mut self, letter: char, at: (i32, i32)) -> Self {
        self.board.spawn(letter, at);
        self.board.wake(letter);
        self.board.look();
        self.give(Rest);
        self
    }

    /// Whether he gets off the level alive in so many commands.
    pub fn gets_away(&mut self, commands: usize) -> bool {
        let level = self.board.view().levels_entered();
        (0..commands).any(|_| {
            self.play(1);
            self.board.view().levels_entered() != level
        })
    }

    pub fn barred_by(mut self, species: &str) -> Self {
        let id = self.board.spawn_named(species, self.beside_hero(1));
        self.board.world()[id].awake = true;
        self.board.look();
        self.give(Glance);
        self
    }

    /// Lets him know the level, by walking its passage and coming back.
    pub fn scouted(mut self, steps: [usize; 2]) -> Self {
        for (way, count) in [(West, steps[0]), (East, steps[0] + steps[1]), (West, steps[1])] {
            for _ in 0..count {
                self.give(Move(way));
            }
        }
        self
    }

    pub fn beside_hero(&self, dx: i32) -> (i32, i32) {
        (self.board.hero_at().0 + dx, self.board.hero_at().1)
    }

    pub fn give_known(&mut self, class: ItemClass, kind: &str) -> char {
        let letter = self.board.give(class, kind);
        let kind = self.board.item(letter).kind;
        self.board.world().lore.learn(kind);
        letter
    }
}

pub fn facing(
    rules: &'static Ruleset,
    seed: u64,
    drawing: &str,
    health: (i32, i32),
    letter: char,
    dx: i32,
) -> Trial {
    let trial = Trial::new(rules, seed, drawing).with_health(health.0, health.1);
    let at = trial.beside_hero(dx);
    trial.against(letter, at)
}

pub fn tough(rules: &'static Ruleset, seed: u64, drawing: &str) -> Trial {
    Trial::new(rules, seed, drawing).with_health(9000, 9000)
}
