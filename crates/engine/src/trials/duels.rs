use super::Sheet;
use super::lab::{Lab, advance, promote, species_keys};
use crate::generate::{Birth, Spawner};
use crate::prelude::*;
use crate::rules::Trait::Merchant;
use crate::{actions, awareness, vitals};

const MOST_ROUNDS: u64 = 200;

/// A hero with just the experience for a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Veteran {
    /// His experience level, which is kept between 1 and [`top_level`](super::top_level).
    pub level: i32,
    /// His current and maximum hit points.
    pub hp: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum DuelResult {
    Win,
    Death,
    Vanish,
    Timeout,
}

const OUTCOMES: [(DuelResult, &str); 4] = [
    (DuelResult::Win, "duel_win"),
    (DuelResult::Death, "duel_death"),
    (DuelResult::Vanish, "duel_vanish"),
    (DuelResult::Timeout, "duel_timeout"),
];

pub fn measure(
    lab: Lab,
    armed: bool,
    veteran: Option<Veteran>,
    seeds: impl Iterator<Item = u64> + Clone,
) -> Sheet {
    let mut sheet = Sheet::default();
    let stage = veteran.map_or("start".to_owned(), |veteran| format!("level{}", veteran.level));
    let hero = match (armed, lab.unusual_class()) {
        (true, _) => format!("armed_{}_{stage}", lab.class_name()),
        (false, Some(class)) => format!("{class}_{stage}"),
        (false, None) => stage,
    };
    let length = match lab.rules.time.clock {
        Clock::Rounds => "duel_turns",
        Clock::Segments => "duel_segments",
    };
    for (species, name) in species_keys(lab.rules) {
        let context = format!("hero={hero},monster={name}");
        let outcomes = OUTCOMES.map(|(outcome, metric)| (outcome, sheet.line(metric, &context)));
        let [lost, length] = ["duel_hp_lost", length].map(|metric| sheet.line(metric, &context));
        for seed in seeds.clone() {
            let mut world = lab.test_room(seed, species.index());
            if armed {
                arm(&mut world);
            }
            if let Some(Veteran { level, hp }) = veteran {
                promote(&mut world, level);
                world.hero.body.hp = hp.max(1);
                world.hero.body.max_hp = hp.max(1);
            }
            let hp_at_start = world.hero.body.hp;
            let (outcome, hp_at_end, ended) = duel(&mut world, species);
            sheet.share(&outcomes, outcome);
            sheet.observe(lost, hp_at_start - hp_at_end);
            sheet.observe(length, ended);
        }
    }
    sheet
}

/// Puts on the first armor of his class's kit, and wields its first weapon at +1,+1.
fn arm(world: &mut World) {
    let rules = world.rules;
    let kit = world.class().map_or(&[][..], |class| class.kit);
    for (wanted, slot, plus) in
        [(ItemClass::Armor, Slot::Body, 0), (ItemClass::Weapon, Slot::Hand, 1)]
    {
        let best = kit.iter().copied().flatten().find(|&&(class, _)| class == wanted);
        if let Some(kind) = best.and_then(|&(class, name)| rules.items.named(class, name)) {
            let plain = Spawner::of(world).plain_item(kind);
            let item = Item { hit_plus: plus, damage_plus: plus, ..plain };
            if let Some(letter) = world.hero.body.pack.add(rules, item).letter {
                actions::equip(world, letter, slot);
            }
        }
    }
}

/// Returns the outcome, the hero's final hit points, and the turn or segment in which it ended.
fn duel(world: &mut World, species: SpeciesId) -> (DuelResult, i32, u64) {
    let at = world.hero_at().step(Direction::East);
    let mut monster = Spawner::of(world).monster(species, 1, at, Birth::Placed);
    monster.awake = true;
    monster.disguise = None;
    let foe = world.level.add_monster(monster);
    vitals::pause(world, foe, 1);
    awareness::check_neighbours(world);
    let by_segments = world.rules.time.clock == Clock::Segments;
    // A killing blow may bring a new level's hit points, so a win is read from before it: when his
    // last action, or a freeze, ended.
    let mut hp_before = world.hero.body.hp;
    loop {
        let turn = world.round + 1;
        let was_acting = world.hero.action.is_some();
        let was_frozen = world.hero.is(Condition::Frozen);
        advance(world, |world| close_with(world, foe));
        let hero = &world.hero;
        let has_acted = was_acting && hero.action.is_none();
        let is_gone = world.level.monster(foe).is_none();
        let can_stop = !by_segments || !hero.is_busy() || hero.is(Condition::Frozen);
        let (outcome, hp) = if world.is_over() {
            (DuelResult::Death, 0)
        } else if is_gone && !world.lore.kills.is_empty() {
            (DuelResult::Win, hp_before)
        } else if is_gone {
            (DuelResult::Vanish, hero.body.hp)
        } else if world.round >= MOST_ROUNDS && can_stop {
            (DuelResult::Timeout, hero.body.hp)
        } else {
            if has_acted || was_frozen || !by_segments {
                hp_before = hero.body.hp;
            }
            continue;
        };
        if !by_segments {
            return (outcome, hp, turn);
        }
        // The clock has gone on to the hero's place, so a monster left in the segment before.
        let scared_off = has_acted && world.rules.species(species).traits.contains(Merchant);
        let left = outcome == DuelResult::Vanish && !scared_off;
        let now = world.round * 10 + u64::from(world.segment);
        return (outcome, hp, now.saturating_sub(left.into()));
    }
}

fn close_with(world: &World, foe: CreatureId) -> Command {
    let (here, there) = (world.hero_at(), world[foe].at);
    // A move across a corner is refused in no time, and so would be tried for ever.
    let in_reach = here.touches(there) && !world.cuts_corner(&world.hero.body, there);
    match here.line_to(there) {
        Some(way) if in_reach => Command::Confirm(Box::new(Command::Move(way))),
        _ => Command::Rest,
    }
}
