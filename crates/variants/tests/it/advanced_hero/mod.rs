//! Advanced Rogue's heroes, their time and their world.

mod body;
mod classes;
mod clock;
mod gear;
mod talents;
mod trade;
mod traps;
mod world;

use yendor_engine::rules::{Attribute, Place, Talent};
use yendor_engine::{Means, MonsterAction, Task, scenario};
use yendor_variants::ADVANCED;

use crate::support::*;

/// A hero of this class with every attribute at 10, so that none adds or takes anything.
fn drawn(class: &'static str, drawing: &str) -> Board {
    let mut b = Board::from(scenario::Board::new(&ADVANCED).class(class).draw(drawing).game);
    for attribute in Attribute::ALL {
        set(&mut b, attribute, 10);
    }
    b
}

fn hero(class: &'static str) -> Board {
    drawn(class, ROOM)
}

fn set(b: &mut Board, attribute: Attribute, score: i32) {
    b.body().attributes.set(attribute, score);
    b.hero().best.set(attribute, score);
}

fn promote(b: &mut Board, level: i32) -> &mut Board {
    let class = b.view().character().unwrap().class;
    b.body().level = level;
    b.body().experience = class.experience_for(level) as i32;
    b
}

/// Gives an item and puts it to use.
fn using(b: &mut Board, class: ItemClass, name: &str) -> char {
    let letter = b.give(class, name);
    let command = if class == Weapon { Wield(letter) } else { Wear(letter) };
    assert!(b.step(command).view().item(letter).unwrap().slot.is_some(), "{:?}", b.events());
    letter
}

fn clock(b: &mut Board) -> i32 {
    10 * b.turn() + i32::from(b.world().segment)
}

/// The segments that a command takes.
fn time(b: &mut Board, command: Command) -> i32 {
    let before = clock(b);
    clock(b.step(command)) - before
}

/// A sleeper to the east that nothing kills and that never acts.
fn post(b: &mut Board, name: &str) -> CreatureId {
    let id = b.add(name, BESIDE);
    let monster = b.monster(id);
    monster.hp = STURDY;
    monster.max_hp = STURDY;
    monster.countdown = 1_000_000;
    monster.traits.remove(Trait::Mean);
    id
}

fn did(b: &Board, action: MonsterAction) -> bool {
    b.any(|event| matches!(event, Event::Monster(_, seen) if *seen == action))
}

fn new_game(class: &str, seed: u64) -> Board {
    Board::from(Game::new(&ADVANCED, Setup::new(seed).wizard(true).class(class)))
}

fn stand_on(b: &mut Board, wanted: impl Fn(&World, Pos) -> bool) {
    let world = b.world();
    let place = Rect::MAP.cells().find(|&at| wanted(world, at)).expect("there is such a cell");
    if let Some(id) = world.level.monster_at(place).map(|monster| monster.id) {
        b.remove(id);
    }
    b.body().at = place;
}

fn to_stairs(b: &mut Board) -> &mut Board {
    stand_on(b, |world, at| world.level.cell(at).fixture == Some(Fixture::Stairs));
    b
}
