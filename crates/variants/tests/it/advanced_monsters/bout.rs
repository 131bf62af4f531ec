//! A hero of no gifts in a big lit room, and monsters made to measure for him.
//!
//! He is a fighter of level 1 with every attribute at 10. So a rest takes 6 segments, and of twenty
//! saves he fails 13 against poison, 14 against petrification, 15 against wands or breath and 16
//! against magic.

pub use yendor_engine::rules::Attribute;
pub use yendor_engine::scenario::{Plan, Target};
pub use yendor_engine::{Means, MonsterAction};
pub use yendor_variants::ADVANCED;

pub use crate::support::*;

/// A trait that has no effect in play.
pub const NOTHING: Trait = Trait::Sedentary;
pub const PACE: i32 = 6;
/// The segment in which the first blow lands of a monster that starts beside the hero.
pub const FIRST_BLOW: i32 = 18;
/// Four cells east of the hero, who stands at [`HERO`].
pub const AFAR: Cell = (7, 3);
/// The hit points of a monster made to measure.
pub const HALE: i32 = 1000;

const HALL: &str = "
    ----------------------
    |....................|
    |....................|
    |..@.................|
    |....................|
    |....................|
    ----------------------";

pub fn hall() -> Board {
    ground(HALL)
}

pub fn ground(drawing: &str) -> Board {
    plain(Board::lit(&ADVANCED, drawing))
}

pub fn plain(mut b: Board) -> Board {
    for attribute in Attribute::ALL {
        b.body().attributes.set(attribute, 10);
        b.hero().best.set(attribute, 10);
    }
    b.sturdy().hero().food = 1000;
    b
}

/// The row from which monsters are made to measure.
pub fn blank() -> Species {
    giftless(Species::from_table(ADVANCED.monsters.species, "shrieker"))
}

/// Moves for a bout.
pub trait Bout {
    /// Adds a sleeper of level 1 with just this gift, which is always hit and whose one blow
    /// does no damage. It makes no pause on waking.
    fn sleeper(&mut self, gift: impl Gift, place: Cell) -> CreatureId;
    /// The same, but awake, and it never misses.
    fn hunter(&mut self, gift: impl Gift, place: Cell) -> CreatureId;
    /// Puts a new item straight to use.
    fn don(&mut self, class: ItemClass, name: &str, slot: Slot) -> &mut Item;
    fn ringed(&mut self, name: &str) -> &mut Self;
    /// The segments that have passed.
    fn clock(&self) -> i32;
    /// Rests until a step has such an event.
    fn rest_until(&mut self, test: impl Fn(&Event) -> bool) -> &mut Self;
    /// Rests until a monster has attacked the hero.
    fn bear_attack(&mut self) -> &mut Self;
    /// What a monster that has just woken chooses, and the segments that it takes.
    fn first_plan(&mut self, id: CreatureId) -> (Option<Plan>, i32);
    /// Makes a power the plan of a monster that has it.
    fn ready(&mut self, id: CreatureId, power: &str, aim: Direction) -> &mut Self;
    fn witnessed(&self, action: MonsterAction) -> bool;
    fn is_gone(&mut self, id: CreatureId) -> bool;
    fn goods(&mut self, id: CreatureId) -> Vec<&'static str>;
}

impl Bout for Board {
    fn sleeper(&mut self, gift: impl Gift, place: Cell) -> CreatureId {
        let id = self.add("shrieker", place);
        let monster = self.recast(id, gift.added_to(blank())).monster(id);
        monster.hp = HALE;
        monster.max_hp = HALE;
        monster.level = 1;
        monster.armor_class = 200;
        monster.countdown = 0;
        monster.attributes.set(Attribute::Intelligence, 10);
        id
    }

    fn hunter(&mut self, gift: impl Gift, place: Cell) -> CreatureId {
        let id = self.sleeper(gift, place);
        self.monster(id).awake = true;
        self.monster(id).attributes.set(Attribute::Dexterity, 130);
        id
    }

    fn don(&mut self, class: ItemClass, name: &str, slot: Slot) -> &mut Item {
        let rules = self.rules();
        let letter = self.give(class, name);
        self.body().pack.set_slot(rules, letter, Some(slot));
        self.item(letter)
    }

    fn ringed(&mut self, name: &str) -> &mut Self {
        self.don(Ring, name, Slot::Finger(0));
        self
    }

    fn clock(&self) -> i32 {
        10 * self.turn() + i32::from(self.clone().world().segment)
    }

    #[track_caller]
    fn rest_until(&mut self, test: impl Fn(&Event) -> bool) -> &mut Self {
        assert!((0..200).any(|_| self.rest(1).any(&test)), "it never happened");
        self
    }

    #[track_caller]
    fn bear_attack(&mut self) -> &mut Self {
        self.rest_until(|event| matches!(event, Event::Blow { defender: Who::Hero, .. }))
    }

    fn first_plan(&mut self, id: CreatureId) -> (Option<Plan>, i32) {
        let monster = self.rest(1).monster(id);
        (monster.tactics.plan, monster.countdown + PACE - 1)
    }

    fn ready(&mut self, id: CreatureId, power: &str, aim: Direction) -> &mut Self {
        let place = self.place_of_power(id, power).expect("its species has that power") as u8;
        self.monster(id).tactics.plan = Some(Plan::Power { place, aim: Some(aim) });
        self
    }

    fn witnessed(&self, action: MonsterAction) -> bool {
        self.any(|event| matches!(event, Event::Monster(_, seen) if *seen == action))
    }

    fn is_gone(&mut self, id: CreatureId) -> bool {
        self.world().level.monster(id).is_none()
    }

    fn goods(&mut self, id: CreatureId) -> Vec<&'static str> {
        self.monster(id).pack.items().iter().map(|item| ADVANCED.kind(item.kind).name).collect()
    }
}

/// The hero beside a hunter.
pub fn beset(gift: impl Gift) -> (Board, CreatureId) {
    let mut b = hall();
    let id = b.hunter(gift, BESIDE);
    (b, id)
}

/// The hero beside a sleeper.
pub fn facing(gift: impl Gift) -> (Board, CreatureId) {
    let mut b = hall();
    let id = b.sleeper(gift, BESIDE);
    (b, id)
}

/// The hero in line with a hunter that stays where it is.
pub fn covered(gift: impl Gift) -> (Board, CreatureId) {
    let mut b = hall();
    let id = b.hunter((gift, Trait::Rooted), AFAR);
    (b, id)
}

pub fn is_bolt(event: &Event) -> bool {
    matches!(event, Event::Bolt { .. })
}

/// The first species that has a trait.
pub fn bearer_of(wanted: Trait) -> &'static Species {
    ADVANCED.monsters.species.iter().find(|species| species.traits.contains(wanted)).unwrap()
}
