//! Advanced Rogue's items and arts. Each class has a table of scenarios, which must cover every
//! kind in every fortune that differs. The arts replay the scenarios of their items.

mod artifacts;
mod finds;
mod food;
mod misc;
mod pools;
mod potions;
mod rings;
mod scrolls;
mod spells;
mod sticks;

use std::panic::catch_unwind;

use yendor_engine::Quality::{Blessed, Cursed, Plain};
use yendor_engine::rules::{Attribute, ItemProperty, MagicSchool};
use yendor_engine::{Alteration, Args, Glimpse, ItemView, Verb, scenario};
use yendor_variants::ADVANCED;

use crate::support::*;

const LEVEL: i32 = 20;
/// The countdown of a monster that is never to act.
const IDLE: i32 = 1_000_000;
const NORTH: Cell = (3, 2);
/// Two and three cells east of the hero.
const NEAR: Cell = (5, 3);
const FAR: Cell = (6, 3);
const OTHER_ROOM: Cell = (17, 2);
const HALLS: &str = "
    ------------   -----
    |..........|   |...|
    |..........+###+...|
    |..@.......|   |.%.|
    |..........|   -----
    -----&------";

/// A kind, its fortune, and a scenario that checks what it does.
type Case = (&'static str, Quality, fn(&mut Board, Way));

/// The item of a scenario, or the entry of an art that stands in for it.
#[derive(Clone, Copy)]
struct Way {
    class: ItemClass,
    name: &'static str,
    quality: Quality,
    entry: Option<(MagicSchool, char)>,
}

impl Way {
    fn give(self, b: &mut Board) -> char {
        let letter = b.give(self.class, self.name);
        let item = b.item(letter);
        item.cursed = self.quality == Cursed;
        item.blessed = self.quality == Blessed;
        letter
    }

    /// Brings the effect about, to the east if it is aimed.
    fn on(self, b: &mut Board) -> &mut Board {
        if let Some((school, entry)) = self.entry {
            return play(b, Invoke { school, entry, direction: Some(East) });
        }
        let letter = self.give(b);
        let command = match self.class {
            Potion => Quaff(letter),
            Scroll => Read(letter),
            Food => Eat(letter),
            Stick => zap(letter),
            _ if b.view().offers(Verb::Use).unwrap().contains(&Args::on(letter)) => Use(letter),
            _ => Wear(letter),
        };
        play(b, command)
    }

    /// Checks whether the kind has been learnt, which no art brings about.
    #[track_caller]
    fn taught(self, b: &Board, expected: bool) {
        assert_eq!(b.knows(self.class, self.name), expected && self.entry.is_none());
    }

    /// Checks the rounds of a condition, as dice and a bonus.
    #[track_caller]
    fn lasts(self, b: &Board, condition: Condition, rounds: (i32, i32, i32)) {
        b.rolls(rounds, |b| Some(left(self.on(b), condition)));
    }

    /// Checks the hit points gained, as dice.
    #[track_caller]
    fn heals(self, b: &mut Board, count: i32, sides: i32) {
        unhealing(b, 1).rolls((count, sides, 0), |b| Some(self.on(b).hp() - 1));
    }
}

fn play(b: &mut Board, command: Command) -> &mut Board {
    if b.step(command).body().rested >= 0 {
        assert_eq!(b.game().check_invariants(), Ok(()));
    }
    b
}

/// A sturdy hero of level 20 with every attribute at 10.
fn hero(class: &'static str) -> Board {
    let mut b = Board::from(scenario::Board::new(&ADVANCED).class(class).draw(HALLS).game);
    for attribute in Attribute::ALL {
        set(&mut b, attribute, 10);
    }
    promote(&mut b, LEVEL).sturdy();
    b
}

fn set(b: &mut Board, attribute: Attribute, score: i32) {
    b.body().attributes.set(attribute, score);
    b.hero().best.set(attribute, score);
}

fn score(b: &Board, attribute: Attribute) -> i32 {
    b.view().character().unwrap().scores[attribute as usize]
}

fn class_of(b: &Board) -> &'static str {
    b.view().character().unwrap().class.name
}

fn promote(b: &mut Board, level: i32) -> &mut Board {
    let needed = b.view().character().unwrap().class.experience_for(level) as i32;
    b.body().level = level;
    b.body().experience = if level > 1 { needed } else { 0 };
    b
}

/// Leaves him with these hit points, and no natural healing for a long while.
fn unhealing(b: &mut Board, hp: i32) -> &mut Board {
    b.with_hp(hp, STURDY).body().rested = -IDLE;
    b
}

fn afflict<'a>(b: &'a mut Board, conditions: &[Condition]) -> &'a mut Board {
    for &condition in conditions {
        b.body().conditions.begin(condition);
    }
    b
}

/// The rounds of a condition when it began, a segment ago.
fn left(b: &mut Board, condition: Condition) -> i32 {
    b.duration(condition) - i32::from(b.world().segment != 1)
}

/// The whole paces that something takes.
fn paces(b: &mut Board, act: impl FnOnce(&mut Board)) -> i32 {
    let clock = |b: &mut Board| 10 * b.turn() + i32::from(b.world().segment);
    let before = clock(b);
    act(b);
    (clock(b) - before) / 6
}

/// An empty-handed sleeper with 1000 hit points that never acts.
fn idle(b: &mut Board, name: &str, place: Cell) -> CreatureId {
    let id = b.add(name, place);
    let monster = b.monster(id);
    monster.hp = 1000;
    monster.max_hp = 1000;
    monster.countdown = IDLE;
    monster.rested = 0;
    monster.traits -= Trait::Mean | Trait::Lurks;
    monster.pack = Default::default();
    id
}

/// It fails 16 saves in 20 against magic, and 15 against wands or breath.
fn orc(b: &mut Board, place: Cell) -> CreatureId {
    idle(b, "orc", place)
}

fn harm_to(b: &mut Board, id: CreatureId) -> Option<i32> {
    Some(1000 - b.monster(id).hp).filter(|&harm| harm > 0)
}

fn marks(b: &Board) -> Vec<(Cell, Glimpse)> {
    let detected = b.events().iter().find_map(|event| match event {
        Event::Detected { marks, .. } => Some(marks.iter().map(|&(at, mark)| (cell(at), mark))),
        _ => None,
    });
    detected.into_iter().flatten().collect()
}

fn altered(b: &Board, how: Alteration) -> bool {
    b.any(|event| matches!(event, Event::ItemAltered(_, seen) if *seen == how))
}

/// The first pack entry of a kind.
fn held<'a>(b: &'a mut Board, class: ItemClass, name: &str) -> &'a mut Item {
    let letter = b.letter(class, name);
    b.item(letter)
}

fn seen(b: &mut Board, class: ItemClass, name: &str) -> ItemView {
    let letter = b.letter(class, name);
    b.view().item(letter).unwrap()
}

/// Gives a command that names the first pack entry of a kind.
fn with<'a>(
    b: &'a mut Board,
    class: ItemClass,
    name: &str,
    how: fn(char) -> Command,
) -> &'a mut Board {
    let letter = b.letter(class, name);
    play(b, how(letter))
}

fn don<'a>(b: &'a mut Board, class: ItemClass, name: &str) -> &'a mut Board {
    b.give(class, name);
    with(b, class, name, if class == Weapon { Wield } else { Wear })
}

fn choose(letter: char) -> Command {
    Answer(Some(letter))
}

fn grants(b: &mut Board, way: Way, property: ItemProperty) {
    assert!(!b.hero().has(property) && way.on(b).hero().has(property));
}

/// Runs scenarios to the last, and then names those that failed.
fn run_all(cases: impl Iterator<Item = (&'static str, Way, fn(&mut Board, Way))>) {
    let failed =
        cases.filter(|&(class, way, case)| catch_unwind(|| case(&mut hero(class), way)).is_err());
    let failed: Vec<_> = failed.map(|(_, way, _)| (way.name, way.quality)).collect();
    assert!(failed.is_empty(), "failed: {failed:?}");
}

/// Checks that a table covers its class, and runs it for a cleric.
fn check(class: ItemClass, cases: &'static [Case]) {
    for kind in ADVANCED.items.kinds(class) {
        let forms = [
            (Plain, true),
            (Blessed, kind.magic.if_blessed.is_some()),
            (Cursed, kind.magic.if_cursed.is_some()),
        ];
        for (quality, _) in forms.into_iter().filter(|form| form.1) {
            let covered = cases.iter().any(|case| (case.0, case.1) == (kind.name, quality));
            assert!(covered, "no scenario for {quality:?} {}", kind.name);
        }
    }
    let way = |name, quality| Way { class, name, quality, entry: None };
    run_all(cases.iter().map(|&(name, quality, case)| ("cleric", way(name, quality), case)));
}
