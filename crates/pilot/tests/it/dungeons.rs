//! Whole levels of every variant.

use std::ops::Range;
use std::sync::Mutex;

use yendor_engine::rules::{Attribute, Effect, Trait};
use yendor_engine::{CellSet, Direction, MonsterView, Question, Refusal};

use crate::support::*;

/// The same rules, with no species that only a fine weapon can harm.
fn without_need_of_pluses(rules: &'static Ruleset) -> &'static Ruleset {
    static MADE: Mutex<Vec<&Ruleset>> = Mutex::new(Vec::new());
    let mut made = MADE.lock().unwrap();
    if let Some(known) = made.iter().find(|known| known.name == rules.name) {
        return known;
    }
    let species = rules.monsters.species.iter().map(|species| species.needs_plus(0));
    let gentler = Box::leak(Box::new(*rules));
    gentler.monsters.species = species.collect::<Vec<_>>().leak();
    made.push(gentler);
    gentler
}

/// A level with its own monsters and traps, and a hero who can stand up to them.
fn arrive(rules: &'static Ruleset, seed: u64, depth: i32) -> Flight {
    let mut f = first_level(without_need_of_pluses(rules), Setup::new(seed).wizard(true));
    if rules.classes.is_some() {
        // On the way down he could meet a fatal gaze.
        f.step(Wizard(WizardCommand::Jump(Place::Dungeon, depth)));
    }
    for _ in f.game.view().depth()..depth {
        f.step(Wizard(WizardCommand::Down));
    }
    f.step(Wizard(WizardCommand::Outfit));
    f.step(SetWizard(false));
    f.game.hero().body.level = 20;
    f
}

/// Hit points are no defence against stone, rot and the like, which have nothing to do with finding
/// the way. So a hero with a class is kept whole, and his foes lose their worst powers.
fn shelter(f: &mut Flight) {
    f.sturdy();
    f.game.hero().food = 2000;
    if f.game.view().character().is_none() {
        return;
    }
    let world = f.game.world();
    world.hero.body.level = 20;
    for attribute in Attribute::ALL {
        world.hero.body.attributes.set(attribute, 18);
    }
    let deadly =
        ["petrifying gaze", "petrifying touch", "suffocation", "infestation", "rotting touch"];
    for monster in world.level.monsters_mut() {
        monster.traits -= Trait::SplitsWhenStruck | Trait::IgnoresMetal;
        for (place, power) in monster.powers(world.rules) {
            if deadly.contains(&power.name) {
                monster.lose_power(place);
            }
        }
    }
}

/// Deals with a stop as a player would who attacks what comes and waits out what ails him.
fn respond(f: &mut Flight, stop: Stop) {
    let here = f.game.view().hero_at();
    let can_strike = |way: &Direction| {
        f.game.view().can_strike(here, *way) && f.game.view().monster_at(here.step(*way)).is_some()
    };
    match stop {
        Stop::Threat(monster) | Stop::InTheWay(Obstacle::Monster(monster)) => {
            if let Some(way) = here.line_to(monster.at).filter(can_strike) {
                return f.step(Move(way));
            }
            // It may be unable to come to him, as when another sleeps in the doorway between them.
            f.pilot.start(Errand::Fight { low_hp: 0 });
            let command = f.pilot.next_command(f.game.view());
            f.step(command.unwrap_or(Rest));
        }
        Stop::InTheWay(Obstacle::LockedDoor(at)) => f.step(here.line_to(at).map_or(Rest, Kick)),
        Stop::InTheWay(Obstacle::Boulder(at)) => {
            f.step(here.line_to(at).map_or(Rest, |way| Confirm(Move(way).into())));
        }
        Stop::Gripped => {
            let view = f.game.view();
            let grips = |m: &MonsterView| {
                let powers = view.rules().species(m.species).powers;
                powers.iter().any(|power| power.does(|effect| *effect == Effect::Grip))
            };
            let mut ways = view.monsters().filter(grips).filter_map(|m| here.line_to(m.at));
            let way = ways.find(can_strike);
            drop(ways);
            f.step(way.map_or(Rest, Move));
        }
        // Travel takes its first step whatever is near, so he must turn and fight of his own accord.
        Stop::Attacked | Stop::Hurt => {
            let awake = f.game.view().monsters().filter(|monster| monster.seen_awake);
            let ways: Vec<_> = awake.filter_map(|monster| here.line_to(monster.at)).collect();
            if let Some(way) = ways.into_iter().find(can_strike) {
                f.step(Move(way));
            }
        }
        Stop::Confused | Stop::Blind | Stop::Helpless => f.step(Rest),
        Stop::Refused(Refusal::Afraid) => {}
        // A pet with a foe at its back has nowhere to go but onto the boulder, and will not.
        Stop::Refused(Refusal::Blocked) if f.game.view().tile(here).boulder => f.step(Rest),
        Stop::Idle if f.game.view().question() == Some(Question::Wares) => f.step(Answer(None)),
        Stop::Idle if f.game.view().question() == Some(Question::Overloaded) => {
            let spare = f.game.view().pack().find(|item| item.slot.is_none());
            f.step(Answer(spare.and_then(|item| item.letter)));
        }
        Stop::Refused(_) | Stop::Idle => {
            panic!("{stop:?}, {:?}: {}", f.game.view().ending(), f.picture())
        }
        _ => {}
    }
}

/// How many of these cells hold an item that the hero could walk to, without finding a secret or
/// crossing a trap or a monster.
fn items_in_reach(f: &mut Flight, cells: &[Pos]) -> usize {
    let diagonals = f.game.view().rules().combat.diagonals;
    let start = f.game.view().hero_at();
    let level = &f.game.world().level;
    let mut reached = CellSet::from_iter([start]);
    let mut edge = vec![start];
    while let Some(at) = edge.pop() {
        let free = |to: Pos| {
            let trapped = matches!(level.cell(to).known_fixture(), Some(Fixture::Trap(_)));
            !level.is_occupied(to) && !trapped && !level.has_boulder(to)
        };
        let uncut = |[a, b]: [Pos; 2]| diagonals.allow(level.is_passable(a), level.is_passable(b));
        let can_step = |to| level.is_passable(to) && at.corners_to(to).is_none_or(uncut);
        edge.extend(at.neighbours().filter(|&to| can_step(to) && free(to) && reached.insert(to)));
    }
    let is_loot = |at| level.pile(at).any(|item| !item.is_corpse());
    cells.iter().filter(|&&at| reached.contains(at) && is_loot(at)).count()
}

/// Explores until told that only secrets remain and the stairs are known, and then goes to them.
/// Returns the sort of level and the turns that took. After a trapdoor it starts again below.
fn clear_level(mut f: Flight) -> (Place, u64) {
    let depth = f.game.view().depth();
    let start = f.turn();
    let place = f.game.view().place();
    let mut loot: Vec<_> = f.game.world().level.items().iter().map(|&(at, _)| at).collect();
    let mut errand = Errand::Explore;
    for _ in 0..2000 {
        shelter(&mut f);
        let stop = f.fly(errand);
        if f.game.view().depth() != depth {
            return clear_level(f);
        }
        let view = f.game.view();
        // The heaviest thing is a cursed suit of plate.
        let laden = view.character().is_some_and(|hero| hero.capacity - hero.load < 700);
        let pack_full = laden || view.slots_used() == view.rules().items.pack_slots;
        match stop {
            Stop::OnlySecrets { stairs_known } => {
                assert!(
                    pack_full || items_in_reach(&mut f, &loot) == 0,
                    "loot is left: {}",
                    f.picture()
                );
                errand = if stairs_known { Errand::Stairs } else { errand };
            }
            Stop::Arrived => {
                f.step(Descend);
                assert_eq!(f.game.view().depth(), depth + 1, "{}", f.picture());
                return (place, f.turn() - start);
            }
            // Only luck gets him past this one.
            Stop::InTheWay(Obstacle::Trap(_, TrapKind::Teleport)) => {
                return (place, f.turn() - start);
            }
            Stop::Guarded(guard) => loot.retain(|&at| at != guard.at),
            Stop::NoWay | Stop::NoStairs => errand = Errand::Explore,
            _ => respond(&mut f, stop),
        }
    }
    panic!("stuck with {:?}: {}", f.fly(errand), f.picture())
}

fn clears_levels_at(depth: i32, seeds: Range<u64>) {
    for variant in Variant::ALL {
        let levels = seeds.clone().map(|seed| arrive(variant.rules(), seed, depth));
        // A maze that he falls into is several levels' walk, and has a limit of its own below.
        let ordinary = levels.map(clear_level).filter(|&(place, _)| place != Place::Maze);
        let mut turns: Vec<_> = ordinary.map(|(_, turns)| turns).collect();
        turns.sort_unstable();
        let [median, most, worst] =
            [50, 95, 100].map(|percent| turns[(turns.len() - 1) * percent / 100]);
        println!(
            "{variant} depth {depth}: median {median} turns, 95th percentile {most}, worst {worst}"
        );
        assert!(most < 1300, "a level should cost less than a meal");
    }
}

#[test]
#[ignore = "takes minutes"]
fn explore_clears_many_more_levels() {
    for depth in [26, 17, 12, 8, 3, 1] {
        clears_levels_at(depth, 1000..1600);
    }
}

#[test]
fn explore_finds_the_stairs_and_all_the_loot_on_the_first_level() {
    clears_levels_at(1, 0..100);
}

#[test]
fn explore_finds_the_stairs_and_all_the_loot_in_the_half_dark() {
    clears_levels_at(6, 100..200);
}

#[test]
fn explore_finds_the_stairs_and_all_the_loot_in_the_deep() {
    clears_levels_at(21, 200..400);
}

#[test]
fn explore_finds_the_stairs_and_all_the_loot_in_a_maze() {
    for seed in 0..20 {
        let mut f = arrive(&ADVANCED, seed, 1);
        f.step(SetWizard(true));
        f.step(Wizard(WizardCommand::Jump(Place::Maze, 2)));
        f.step(SetWizard(false));
        assert!(clear_level(f).1 < 2000, "seed {seed}");
    }
}

#[test]
fn two_pilots_fly_the_same_course() {
    let [first, second] = [(); 2].map(|()| {
        let mut f = arrive(&ROGUE_5_4, 3, 12);
        f.sturdy();
        for _ in 0..60 {
            let stop = f.explore();
            respond(&mut f, stop);
        }
        f.trail
    });
    assert!(first.len() > 100 && first == second);
}

/// No number of hit points outlasts a monster that keeps the hero helpless.
fn remove_paralysers(f: &mut Flight) {
    let world = f.game.world();
    let rules = world.rules;
    let paralyses =
        |species| ["floating eye", "ice monster"].contains(&rules.species(species).name);
    let mut unwanted = Vec::new();
    for monster in world.level.monsters_mut() {
        if monster.species.is_some_and(paralyses) {
            unwanted.push(monster.id);
        }
    }
    for id in unwanted {
        world.level.remove_monster(id);
    }
}

/// How often a new hero, who is kept alive, must decide something before he is on the second level.
fn decisions_on_the_first_level(rules: &'static Ruleset, seed: u64) -> usize {
    let mut f = first_level(rules, Setup::new(seed));
    let mut errand = Errand::Explore;
    let mut threats_in_a_row = 0;
    for decisions in 1..=1000 {
        shelter(&mut f);
        remove_paralysers(&mut f);
        let stop = f.fly(errand);
        threats_in_a_row = if matches!(stop, Stop::Threat(_)) { threats_in_a_row + 1 } else { 0 };
        match stop {
            Stop::OnlySecrets { stairs_known: true } => errand = Errand::Stairs,
            Stop::Arrived => f.step(Descend),
            // One that is stuck behind a corner stays a threat for good. A player would walk on by
            // hand, which is no test of the pilot.
            Stop::Threat(monster)
                if threats_in_a_row > 10 && !monster.at.touches(f.game.view().hero_at()) =>
            {
                f.game.world().level.remove_monster(monster.id);
                f.step(Rest);
            }
            stop => respond(&mut f, stop),
        }
        if f.game.view().depth() > 1 {
            return decisions;
        }
    }
    panic!("stuck with {:?}: {}", f.fly(errand), f.picture())
}

#[test]
fn every_new_hero_finishes_the_first_level_and_most_need_few_decisions() {
    for variant in Variant::ALL {
        let mut decisions: Vec<_> =
            (0..200).map(|seed| decisions_on_the_first_level(variant.rules(), seed)).collect();
        decisions.sort_unstable();
        let median = decisions[decisions.len() / 2];
        println!("{variant}: median {median}, most {:?}", decisions.last());
        assert!(median <= 50, "{variant}: {median}");
    }
}
