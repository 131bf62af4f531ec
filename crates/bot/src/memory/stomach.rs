//! A count of the food that the game does not show.

use yendor_engine::rules::{HungerInterrupt, ItemClass, Sensation, Upkeep};
use yendor_engine::{Amount, Command, Event, Hunger, Task, View};

use super::{Pack, PackItem, Step};

const SMALL_CORPSE: f32 = 90.0;

fn middle(amount: Amount) -> f32 {
    (amount.min() + amount.max()) as f32 / 2.0
}

#[derive(Clone, Debug, Default)]
pub struct Stomach {
    /// The likeliest value of the food counter.
    pub food: f32,
    /// The meals since it was last known exactly.
    pub meals: u32,
    /// Whether monsters have their bonus against a hero who is off guard.
    pub off_guard: bool,
}

impl Stomach {
    pub fn judged(view: View<'_>) -> Self {
        let rules = view.rules();
        let food = match view.status().hunger {
            Hunger::Faint => 0.0,
            Hunger::Weak => rules.hunger.weak_below as f32 / 2.0,
            Hunger::Hungry => rules.hunger.hungry_below as f32,
            _ => (middle(rules.hunger.start) - view.turn() as f32)
                .max(middle(rules.hunger.meal) / 2.0),
        };
        Self { food, meals: 0, off_guard: rules.combat.off_guard_bonus > 0 }
    }

    /// The food that a ring costs each round.
    pub fn upkeep(ring: &PackItem) -> f32 {
        match ring.kind.map(|kind| kind.worn.upkeep) {
            Some(Upkeep::Always(cost)) => cost as f32,
            Some(Upkeep::Sometimes(cost, odds)) => (cost * odds.times) as f32 / odds.out_of as f32,
            _ => 0.0,
        }
    }

    /// The rounds that the stomach and the pack will last together.
    pub fn supply(&self, view: View<'_>, pack: &Pack) -> f32 {
        let meal = middle(view.rules().hunger.meal);
        let worth = |food: &PackItem| {
            food.kind.and_then(|kind| kind.food.nourishment).map_or(meal, |it| it as f32)
                * food.count as f32
        };
        self.food + pack.of_class(ItemClass::Food).map(worth).sum::<f32>()
    }

    pub fn observe(&mut self, step: &Step<'_>, pack: &Pack, used: Option<PackItem>) {
        let view = step.view;
        let rules = step.view.rules();
        let is_fed = rules.hunger.amulet_feeds && view.has_amulet();
        let gear = pack.rings_worn().chain(pack.of_class(ItemClass::Artifact));
        let appetite = f32::from(!is_fed) + gear.map(Self::upkeep).sum::<f32>();
        self.food =
            (self.food - appetite * view.turn().saturating_sub(step.before.turn) as f32).max(0.0);
        let is_spoilt = step.has(|it| *it == Event::Disrupted(Task::Eat));
        if let (Command::Eat(_), Some(kind)) = (step.command, used.and_then(|food| food.kind))
            && !is_spoilt
        {
            let meal = kind.food.nourishment.map_or(middle(rules.hunger.meal), |it| it as f32);
            self.food = (self.food + meal).min(rules.hunger.capacity as f32);
            self.meals += 1;
        }
        if let Command::EatHere(_) = step.command {
            self.food += SMALL_CORPSE;
        }
        for event in step.events {
            match event {
                Event::Hungrier(hunger) => {
                    let hungry = *hunger == Hunger::Hungry;
                    let limit =
                        if hungry { rules.hunger.hungry_below } else { rules.hunger.weak_below };
                    self.food = limit as f32;
                    self.meals = 0;
                    self.off_guard |= rules.hunger.interrupt == HungerInterrupt::EachStage;
                }
                Event::Felt(Sensation::CanMoveAgain) => self.off_guard = false,
                _ => {}
            }
        }
    }
}
