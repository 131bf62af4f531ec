use super::lab::{Lab, advance, key, perform, promote};
use super::sheet::{Line, Sheet};
use crate::generate::Spawner;
use crate::prelude::*;
use crate::{ai, combat};

/// Plays on in the test room, and gives one figure for each line, or none.
type Play = Box<dyn Fn(&mut World) -> Vec<u64>>;

#[derive(Default)]
struct Clocks {
    sheet: Sheet,
    plays: Vec<(Lab, Vec<Line>, Play)>,
}

/// Measures every clock for one hero, and for the others those that differ by class.
pub fn measure(lab: Lab, others: &[Lab], seeds: impl Iterator<Item = u64> + Clone) -> Sheet {
    let mut clocks = Clocks::default();
    clocks.add_personal(lab);
    clocks.add_common(lab);
    for &other in others {
        clocks.add_personal(other);
    }

    let Clocks { mut sheet, plays } = clocks;
    for (row, (lab, lines, play)) in plays.iter().enumerate() {
        for seed in seeds.clone() {
            let mut world = lab.test_room(seed, row);
            // Where there are segments, the first round ends with the tenth.
            world.segment = (world.rules.time.clock == Clock::Segments).into();
            for (&line, figure) in lines.iter().zip(play(&mut world)) {
                sheet.observe(line, figure);
            }
        }
    }
    sheet
}

impl Clocks {
    fn add(&mut self, lab: Lab, metric: &'static str, contexts: &[&str], play: Play) {
        let hero = lab.unusual_class().map(|name| format!("class={name},")).unwrap_or_default();
        let line = |context| self.sheet.line(metric, format!("{hero}{context}"));
        let lines = contexts.iter().map(line).collect();
        self.plays.push((lab, lines, play));
    }

    fn add_personal(&mut self, lab: Lab) {
        for level in [1, 5, 8, 12] {
            let play = Box::new(move |world: &mut World| regain(world, level));
            self.add(lab, "regain_10hp_turns", &[&format!("xl={level}")], play);
        }
        self.add(lab, "wanderer_turns", &["which=first", "which=gap"], Box::new(await_wanderers));
        let Some(school) = lab.class().and_then(|class| class.schools.iter().next()) else {
            return;
        };
        for level in [1, 10] {
            let play = Box::new(move |world: &mut World| regain_magic(world, school, level));
            self.add(lab, "regain_10_magic_turns", &[&format!("xl={level}")], play);
        }
    }

    fn add_common(&mut self, lab: Lab) {
        let stages = ["stage=hungry", "stage=weak", "stage=first_faint", "stage=starved"];
        self.add(lab, "hunger_turn", &stages, Box::new(go_hungry));
        for (target, cell) in secrets(lab.rules) {
            self.add(lab, "search_success", &[target], Box::new(move |world| search(world, cell)));
        }
        for (kind, potion) in lab.rules.items.all(ItemClass::Potion) {
            if let Some(lasts) = potion.magic.effects.iter().find_map(lasting) {
                let play = Box::new(move |world: &mut World| drink(world, kind, lasts));
                self.add(lab, "potion_turns", &[&format!("kind={}", key(potion.name))], play);
            }
        }
    }
}

/// Returns the turn at whose end `done` first holds.
fn rest_until(world: &mut World, mut done: impl FnMut(&mut World) -> bool) -> u64 {
    while !done(world) && !world.is_over() {
        advance(world, |_| Command::Rest);
    }
    world.round
}

fn regain_magic(world: &mut World, school: MagicSchool, level: i32) -> Vec<u64> {
    promote(world, level);
    world.hero.progress.spent[school as usize] = 10;
    vec![rest_until(world, |world| world.hero.progress.spent[school as usize] == 0)]
}

fn regain(world: &mut World, level: i32) -> Vec<u64> {
    promote(world, level);
    world.hero.body.hp = 50;
    world.hero.body.max_hp = 100;
    vec![rest_until(world, |world| world.hero.body.hp >= 60)]
}

fn go_hungry(world: &mut World) -> Vec<u64> {
    let stages = [Hunger::Hungry, Hunger::Weak, Hunger::Faint];
    let mut turns = stages.map(|stage| rest_until(world, |w| w.hero.hunger >= stage)).to_vec();
    let hunger = &world.rules.hunger;
    if hunger.starves_below.is_some() || hunger.collapse_kills.times > 0 {
        turns.push(rest_until(world, |_| false));
    }
    turns
}

/// Each one that is due starts the long wait again. The few that can appear here are sent away.
fn await_wanderers(world: &mut World) -> Vec<u64> {
    ai::start_wanderer_clock(world);
    ai::tick_wanderer_clock(world);
    let mut next_due = || {
        let mut last = world.dungeon.wanderer_countdown;
        // The clock ticks at the start of a round, so the turn is the one about to be played.
        1 + rest_until(world, |world| {
            for id in world.level.monsters_where(|_| true) {
                combat::dismiss(world, id);
            }
            let now = world.dungeon.wanderer_countdown;
            now > std::mem::replace(&mut last, now).max(ai::WANDERER_INTERVAL)
        })
    };
    let (first, second) = (next_due(), next_due());
    vec![first, second - first]
}

fn secrets(rules: &Ruleset) -> impl Iterator<Item = (&'static str, Cell)> {
    let secret = |terrain, fixture| Cell { terrain, fixture, secret: true, ..Cell::default() };
    let hides_corridors = rules.levels.hidden_corridor.times > 0;
    [
        Some(("target=secret_door", secret(Terrain::Wall(Wall::Vertical), None))),
        hides_corridors.then(|| ("target=hidden_corridor", secret(Terrain::Rock, None))),
        Some(("target=trap", secret(Terrain::Floor, Some(Fixture::Trap(TrapKind::Bear))))),
    ]
    .into_iter()
    .flatten()
}

fn search(world: &mut World, cell: Cell) -> Vec<u64> {
    let at = world.hero_at().step(Direction::East);
    world.level.set(at, cell);
    perform(world, Command::Search);
    vec![u64::from(!world.level.cell(at).secret)]
}

/// What a potion leaves behind for a time.
#[derive(Clone, Copy)]
enum Lasting {
    Condition(Condition),
    Helplessness,
}

fn lasting(effect: &Effect) -> Option<Lasting> {
    match *effect {
        Effect::Apply { condition, rounds: Some(_), .. } => Some(Lasting::Condition(condition)),
        Effect::LendLevels { .. } => Some(Lasting::Condition(Condition::Skilled)),
        Effect::Hasten(_) => Some(Lasting::Condition(Condition::Hasted)),
        Effect::SenseMonsters { .. } => Some(Lasting::Condition(Condition::DetectingMonsters)),
        Effect::Paralyze { .. } => Some(Lasting::Helplessness),
        _ => None,
    }
}

fn drink(world: &mut World, kind: KindId, lasting: Lasting) -> Vec<u64> {
    let potion = Spawner::of(world).plain_item(kind);
    let letter = world.hero.body.pack.add(world.rules, potion).letter;
    perform(world, letter.map_or(Command::Rest, Command::Quaff));
    match lasting {
        // A monk cannot be hasted.
        Lasting::Condition(condition) if !world.hero.is(condition) => Vec::new(),
        Lasting::Condition(condition) => vec![rest_until(world, |world| !world.hero.is(condition))],
        // Only the turns lost after drinking count.
        Lasting::Helplessness => vec![rest_until(world, |world| !world.hero.is_busy()) - 1],
    }
}
