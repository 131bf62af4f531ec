use super::sheet::Line;
use super::{Sheet, key, promote, take_turn, test_room};
use crate::base::Direction;
use crate::generate::Maker;
use crate::monsters;
use crate::protocol::{Command, Hunger};
use crate::rules::{
    Condition, Effect, Fixture, ItemClass, KindId, Ruleset, Terrain, TrapKind, Wall,
};
use crate::world::{Cell, World};

/// Plays on in the test room, and gives one figure for each line.
type Play = Box<dyn Fn(&mut World) -> Vec<u64>>;

pub fn measure(rules: &'static Ruleset, seeds: impl Iterator<Item = u64> + Clone) -> Sheet {
    let mut sheet = Sheet::default();
    let mut plays: Vec<(Vec<Line>, Play)> = Vec::new();
    let mut add = |metric, contexts: &[&str], play: Play| {
        plays.push((contexts.iter().map(|&context| sheet.line(metric, context)).collect(), play));
    };

    for level in [1, 5, 8, 12] {
        add("regain_10hp_turns", &[&format!("xl={level}")], Box::new(move |w| regain(w, level)));
    }
    let stages = ["stage=hungry", "stage=weak", "stage=first_faint", "stage=starved"];
    let reached = 3 + usize::from(rules.hunger.starves_below.is_some());
    add("hunger_turn", &stages[..reached], Box::new(go_hungry));
    add("wanderer_turns", &["which=first", "which=gap"], Box::new(await_wanderers));
    for (target, cell) in secrets(rules) {
        add("search_success", &[target], Box::new(move |world| search(world, cell)));
    }
    for (kind, potion) in rules.items.all(ItemClass::Potion) {
        if let Some(lasts) = potion.effects.iter().find_map(lasting) {
            let context = format!("kind={}", key(potion.name));
            add("potion_turns", &[&context], Box::new(move |world| drink(world, kind, lasts)));
        }
    }

    for (row, (lines, play)) in plays.iter().enumerate() {
        for seed in seeds.clone() {
            for (&line, figure) in lines.iter().zip(play(&mut test_room(rules, seed, row))) {
                sheet.observe(line, figure);
            }
        }
    }
    sheet
}

/// Returns the turn at whose end `done` first holds.
fn rest_until(world: &mut World, mut done: impl FnMut(&World) -> bool) -> u64 {
    while !done(world) && !world.is_over() {
        take_turn(world, Command::Rest);
    }
    world.round
}

fn regain(world: &mut World, level: i32) -> Vec<u64> {
    promote(world, level);
    (world.hero.body.hp, world.hero.body.max_hp) = (50, 100);
    vec![rest_until(world, |world| world.hero.body.hp >= 60)]
}

fn go_hungry(world: &mut World) -> Vec<u64> {
    let stages = [Hunger::Hungry, Hunger::Weak, Hunger::Faint];
    let mut turns = stages.map(|stage| rest_until(world, |w| w.hero.hunger >= stage)).to_vec();
    if world.rules.hunger.starves_below.is_some() {
        turns.push(rest_until(world, World::is_over));
    }
    turns
}

/// There is nowhere for them to appear, but each one that is due starts the long wait again.
fn await_wanderers(world: &mut World) -> Vec<u64> {
    monsters::start_wanderer_clock(world);
    monsters::tick_wanderer_clock(world);
    let mut next_due = || {
        let mut last = world.dungeon.wanderer_countdown;
        let wait = world.rules.time.wanderer_wait.min();
        // The clock ticks at the start of a round, so the turn is the one about to be played.
        1 + rest_until(world, |world| {
            let now = world.dungeon.wanderer_countdown;
            now - std::mem::replace(&mut last, now) >= wait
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
    world.level[at] = cell;
    take_turn(world, Command::Search);
    vec![u64::from(!world.level[at].secret)]
}

/// What a potion leaves behind for a time.
#[derive(Clone, Copy)]
enum Lasting {
    Condition(Condition),
    Helplessness,
}

fn lasting(effect: &Effect) -> Option<Lasting> {
    match *effect {
        Effect::Inflict(condition, ..) => Some(Lasting::Condition(condition)),
        Effect::Haste { .. } => Some(Lasting::Condition(Condition::Hasted)),
        Effect::SenseMonsters { .. } => Some(Lasting::Condition(Condition::DetectingMonsters)),
        Effect::Disable(..) => Some(Lasting::Helplessness),
        _ => None,
    }
}

fn drink(world: &mut World, kind: KindId, lasting: Lasting) -> Vec<u64> {
    let potion = Maker::of(world).plain_item(kind);
    let letter = world.hero.body.pack.add(world.rules, potion).letter;
    take_turn(world, letter.map_or(Command::Rest, Command::Quaff));
    vec![match lasting {
        Lasting::Condition(condition) => rest_until(world, |world| !world.hero.is(condition)),
        // Only the turns lost after drinking count.
        Lasting::Helplessness => rest_until(world, |world| world.hero.helpless == 0) - 1,
    }]
}
