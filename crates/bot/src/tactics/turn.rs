//! What every tactic is given, and what it gives back.

use yendor_engine::rules::{Condition, ItemClass, ItemProperty, Terrain, Trait, WakeCheck};
use yendor_engine::{Command, Direction, ItemView, Pos, Status, View};

use crate::intention::Intention;
use crate::judgement::{duel, worth};
use crate::memory::{
    Foe, Memory, PackItem, Purpose, Role, RoutePurpose, actions_take_time, can_strike, is_friend,
    levels_last, ray,
};

/// From here down, a first blow costs a quickened hero more than going at half speed does.
const WARY_DEPTH: i32 = 13;

/// The chance of death from which a monster in the way is not simply attacked.
const RASH: f32 = 0.02;
/// He rests before such a fight up to this share of his hit points, while he has so much food.
const FIT: f32 = 0.95;
const LAST_CRUMBS: f32 = 100.0;

/// What the bot would do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    /// The command.
    pub command: Command,
    /// What it is for.
    pub intention: Intention,
}

pub fn decide(command: Command, intention: Intention) -> Option<Decision> {
    Some(Decision { command, intention })
}

/// Drinks a potion, reads a scroll, or zaps a stick that needs no aim.
pub fn consume(thing: PackItem, intention: Intention) -> Option<Decision> {
    match thing.class {
        ItemClass::Potion => decide(Command::Quaff(thing.letter), intention),
        ItemClass::Scroll => decide(Command::Read(thing.letter), intention),
        ItemClass::Misc => decide(Command::Use(thing.letter), intention),
        _ => decide(Command::Zap { item: thing.letter, direction: None }, intention),
    }
}

pub struct Turn<'a> {
    pub view: View<'a>,
    pub status: Status,
    pub here: Pos,
    pub memory: &'a mut Memory,
    /// The monsters that are coming for the hero, nearest first.
    pub threats: Vec<Foe>,
}

impl<'a> Turn<'a> {
    pub fn new(view: View<'a>, memory: &'a mut Memory) -> Self {
        let here = view.hero_at();
        let may_wake = !memory.pack.wears(ItemProperty::Stealth)
            && view.rules().monsters.waking.check == WakeCheck::ByChance;
        // The sleepers of a treasure room are all mean. On a new level, none has had time to stir.
        let in_zoo = |foe: &Foe| memory.routes.is_in_zoo(foe.at);
        let is_fresh = view.turn() == memory.plans.arrived && !levels_last(view);
        let may_be_awake =
            |foe: &Foe| foe.still == 0 && (in_zoo(foe) || is_fresh && foe.has(Trait::Mean));
        let comes = |foe: &&Foe| {
            if may_wake && foe.visible && !foe.is_rooted() && may_be_awake(foe) {
                true
            } else if can_strike(view, foe.at, here) {
                foe.is_active() || may_wake && foe.has(Trait::Mean) && !foe.held
            } else {
                foe.is_active() && !foe.is_rooted()
            }
        };
        let mut threats: Vec<_> = memory.foes.present().filter(comes).copied().collect();
        threats.sort_by_key(|foe| (!can_strike(view, foe.at, here), foe.at.steps_to(here)));
        memory.plans.engaged = if threats.is_empty() { 0 } else { memory.plans.engaged + 1 };
        Self { view, status: view.status(), here, memory, threats }
    }

    pub fn is(&self, condition: Condition) -> bool {
        self.status.conditions.contains(condition)
    }

    /// The share of his hit points that the hero has.
    pub fn health(&self) -> f32 {
        self.status.hp as f32 / self.status.max_hp as f32
    }

    /// The threats that can strike him now.
    pub fn attackers(&self) -> impl Iterator<Item = &Foe> + Clone {
        self.threats.iter().filter(|foe| can_strike(self.view, foe.at, self.here))
    }

    /// The monsters that he could strike now, whether or not they stir.
    pub fn neighbours(&self) -> impl Iterator<Item = &Foe> + Clone {
        self.memory.foes.present().filter(|foe| can_strike(self.view, self.here, foe.at))
    }

    pub fn is_attacked(&self) -> bool {
        self.attackers().next().is_some()
    }

    pub fn is_on_ward(&self) -> bool {
        self.memory.plans.ward == Some(self.here)
    }

    /// The harm of a fight with one monster.
    pub fn duel(&self, foe: &Foe) -> duel::Harm {
        duel::fight(self.view, &self.memory.pack, [foe], 1)
    }

    /// The rounds that his food will last.
    pub fn supply(&self) -> f32 {
        self.memory.stomach.supply(self.view, &self.memory.pack)
    }

    /// The [worth](worth::worth) of an item to him.
    pub fn worth(&self, item: &ItemView) -> f32 {
        worth::worth(self.view, &self.memory.pack, self.supply(), item)
    }

    /// Something in the pack that he could use now.
    pub fn find(&self, role: Role) -> Option<PackItem> {
        self.memory.pack.find(role).filter(|thing| self.can_use(thing))
    }

    pub fn can_use(&self, thing: &PackItem) -> bool {
        let unreadable = self.is(Condition::Blind) && self.view.rules().items.reading_needs_sight;
        !unreadable || thing.class != ItemClass::Scroll
    }

    /// Passes a turn, searching if that takes no longer.
    pub fn wait(&self, intention: Intention) -> Decision {
        let is_free = !actions_take_time(self.view);
        Decision { command: if is_free { Command::Search } else { Command::Rest }, intention }
    }

    /// Takes a step of a route. A monster in the way is fought only in good health.
    pub fn advance(&mut self, step: Command, intention: Intention) -> Option<Decision> {
        let blocker = match step {
            Command::Move(way) => self.memory.foes.at(self.here.step(way)).copied(),
            _ => None,
        };
        // A quickened hero keeps his second turn in hand, to step back from what the first finds.
        let holds_back = self.memory.pack.quickened && self.memory.second_turn;
        let is_rash = blocker.is_some_and(|foe| self.duel(&foe).risk(self.status.hp) > RASH);
        match blocker {
            Some(_) if is_rash && self.health() < FIT && self.supply() > LAST_CRUMBS => {
                Some(self.wait(Intention::RestingBeforeFight))
            }
            // It is better woken from afar, if he has the means.
            Some(foe) if is_rash && self.memory.plans.barred_by.replace(foe.at) != Some(foe.at) => {
                Some(self.wait(Intention::SizingUp))
            }
            Some(_) if holds_back => Some(self.wait(Intention::TimingBlow)),
            Some(_) => decide(step, Intention::Attacking),
            None if holds_back && self.view.depth() >= WARY_DEPTH => Some(self.wait(intention)),
            None => decide(step, intention),
        }
    }

    pub fn walk_to(
        &mut self,
        errand: RoutePurpose,
        goal: Pos,
        intention: Intention,
    ) -> Option<Decision> {
        let step = self.memory.routes.go_to(self.view, errand, goal)?;
        self.advance(step, intention)
    }

    /// The stairs that lead on, if he knows them and means to take them.
    pub fn stairs(&mut self) -> Option<Pos> {
        if self.memory.purpose == Purpose::ThisLevel {
            return None;
        }
        self.memory.routes.stairs(self.view)
    }

    /// The cells that a missile would cross, as far as the map shows.
    pub fn flight(&self, way: Direction) -> impl Iterator<Item = Pos> {
        ray(self.here, way).take_while(|&at| {
            self.view.tile(at).terrain.is_clear()
                && !matches!(self.view.tile(at).terrain, Terrain::Door | Terrain::Forest)
        })
    }

    /// The way to a monster, if a missile would reach it.
    pub fn line_of_fire(&self, foe: &Foe) -> Option<Direction> {
        let way = self.here.line_to(foe.at)?;
        let clear =
            self.flight(way).take_while(|&at| self.view.monster_at(at).is_none() && at != foe.at);
        // A miss flies on.
        let is_safe = !self.flight(way).filter_map(|at| self.view.monster_at(at)).any(is_friend);
        (is_safe && clear.count() as i32 + 1 == self.here.steps_to(foe.at)).then_some(way)
    }

    /// Whether a bolt that misses would be spent before a wall sends it back to him.
    pub fn has_bolt_room(&self, way: Direction) -> bool {
        2 * self.flight(way).count() as i32 > self.view.rules().combat.bolt.length
    }

    pub fn has_free_slot(&self) -> bool {
        self.view.slots_used() < self.view.rules().items.pack_slots
    }

    pub fn has_free_finger(&self) -> bool {
        self.memory.pack.rings_worn().count() < usize::from(self.view.rules().hero.fingers)
    }

    pub fn wears_curse(&self) -> bool {
        self.memory.pack.things().any(|it| it.cursed && it.slot.is_some())
    }

    /// Why he takes the stairs with this command.
    pub fn stairs_intention(&self, command: &Command) -> Intention {
        match command {
            Command::Ascend if self.view.quest().is_some() && !self.view.has_amulet() => {
                Intention::SeekingOwner
            }
            Command::Ascend => Intention::ClimbingOut,
            _ => Intention::GoingDown,
        }
    }
}
