//! Playing on a board. A move that names an item first gives the hero one.

use super::*;

pub fn throw(item: char) -> Command {
    Throw { item, direction: East }
}

pub fn zap(item: char) -> Command {
    Zap { item, direction: Some(East) }
}

pub fn fight(to_the_death: bool) -> Command {
    Fight { direction: East, to_the_death }
}

pub fn run(direction: Direction) -> Command {
    Run { direction, careful: false, follow_bends: false }
}

pub fn creep(direction: Direction) -> Command {
    Run { direction, careful: true, follow_bends: false }
}

pub fn call(item: char, name: &str) -> Command {
    Call { item, name: name.into() }
}

impl Board {
    pub fn go(&mut self, direction: Direction, steps: i32) -> &mut Self {
        for _ in 0..steps {
            self.step(Move(direction));
        }
        self
    }

    pub fn rest(&mut self, turns: i32) -> &mut Self {
        for _ in 0..turns {
            self.step(Rest);
        }
        self
    }

    fn use_new(&mut self, class: ItemClass, name: &str, how: fn(char) -> Command) -> &mut Self {
        let letter = self.give(class, name);
        self.step(how(letter))
    }

    pub fn quaff(&mut self, name: &str) -> &mut Self {
        self.use_new(Potion, name, Quaff)
    }

    pub fn read(&mut self, name: &str) -> &mut Self {
        self.use_new(Scroll, name, Read)
    }

    pub fn zap(&mut self, name: &str) -> &mut Self {
        self.use_new(Stick, name, zap)
    }

    pub fn wear(&mut self, name: &str) -> &mut Self {
        self.step(TakeOff).use_new(Armor, name, Wear)
    }

    pub fn put_on(&mut self, name: &str, bonus: i32) -> &mut Self {
        let item = self.give(Ring, name);
        self.item(item).plus = bonus;
        self.step(PutOn { item, finger: None })
    }

    /// Steps east onto a new item and back, and returns the letter that it got.
    pub fn pick_up(&mut self, class: ItemClass, name: &str) -> char {
        self.lay(class, name, cell(self.view().hero_at().step(East)));
        let letter = self.go(East, 1).events().iter().find_map(|event| match event {
            Event::PickedUp(item) => item.letter,
            _ => None,
        });
        self.go(West, 1);
        letter.expect("it was picked up")
    }

    pub fn wizard(&mut self, cheat: WizardCommand) -> &mut Self {
        if !self.view().is_wizard() {
            self.step(SetWizard(true));
        }
        self.step(Wizard(cheat))
    }

    /// The rounds that a command takes.
    pub fn cost(&mut self, command: Command) -> i32 {
        let before = self.turn();
        self.step(command).turn() - before
    }

    /// The hit points that a command costs a monster, if any.
    pub fn damage_to(&mut self, id: CreatureId, command: Command) -> Option<i32> {
        let before = self.monster(id).hp;
        Some(before - self.step(command).monster(id).hp).filter(|&lost| lost != 0)
    }

    pub fn hp_lost(&mut self, command: Command) -> Option<i32> {
        self.damage_to(CreatureId::HERO, command)
    }

    /// Reads a scroll of create monster, and names what comes.
    pub fn summon(&mut self) -> &'static str {
        let newest = self.read("create monster").world().level.monsters().last().unwrap().species;
        self.rules().species(newest.unwrap()).name
    }

    /// Waits for a wanderer and takes it off the level. Returns the rounds waited too.
    pub fn next_wanderer(&mut self) -> (i32, Creature) {
        let before = self.turn();
        let countdown = &mut self.world().dungeon.wanderer_countdown;
        // A board starts with the clock stopped.
        if *countdown > 1000 {
            *countdown = 1;
        }
        while self.monster_count() == 0 {
            self.rest(1).hero().food = 1000;
        }
        let wanderer = self.world().level.monsters()[0].clone();
        (self.remove(wanderer.id).turn() - before, wanderer)
    }
}
