//! How a fight would go: it is fought many times over in the hero's imagination, by the real rules.

use super::arena;
use crate::prelude::*;
use crate::view::{MonsterView, View};
use crate::{awareness, combat, schedule};

/// With so many, a chance is off by about 3 in 100 at the worst.
const FIGHTS: u64 = 256;
/// Fewer are fought once they have taken so many commands in all.
const COMMANDS: i32 = 20_000;
/// One that lasts longer is a draw.
const LONGEST_FIGHT: i32 = 200;
/// A monster that outlasts so many blows is taken to be proof against them.
const MOST_BLOWS: i32 = 200;

/// What the hero can expect of standing and trading blows with one monster, and using nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The percentage of such fights in which it dies or takes to flight.
    pub wins: i32,
    /// The percentage in which he dies. In the rest it leaves, as a thief does, or nobody wins.
    pub deaths: i32,
    /// The percentage of its hit points that it probably has left, by the hits that he has seen.
    pub health: i32,
    /// How many more of his hits would usually kill it, if they can.
    pub hits_to_kill: Option<i32>,
    /// How many of its hits would usually kill him, if they do damage.
    pub hits_to_die: Option<i32>,
}

#[derive(Default)]
struct Tally {
    fights: i64,
    commands: i32,
    wins: i64,
    deaths: i64,
    foe_hp: i64,
    foe_max_hp: i64,
    /// For each fight, the hits that would have killed the foe.
    hits_to_kill: Vec<i32>,
    hits_taken: i64,
    damage_taken: i64,
}

impl View<'_> {
    /// There is none on a friend, a statue or a merchant, nor while he is hallucinating. It takes
    /// some milliseconds.
    pub fn verdict(self, monster: MonsterView) -> Option<Verdict> {
        let is_addled = self.status().conditions.contains(Condition::Hallucinating);
        if is_addled || self.is_over() || !self.is_hostile(monster) {
            return None;
        }
        let room = arena::room_with_hero(self);
        let mut tally = Tally::default();
        for fight in 0..FIGHTS {
            if tally.commands >= COMMANDS {
                break;
            }
            let mut world = room.clone();
            world.rng = Rng::new(fight, Stream::Play);
            let foe = arena::add_foe(&mut world, self, monster);
            tally.size_up(&mut world, foe);
            tally.fight(&mut world, foe);
        }
        Some(tally.verdict(self.status().hp))
    }
}

impl Tally {
    fn size_up(&mut self, world: &mut World, foe: CreatureId) {
        self.foe_hp += i64::from(world[foe].hp);
        self.foe_max_hp += i64::from(world[foe].max_hp);
        let mut hp = world[foe].hp;
        let mut hits = 0;
        while hp > 0 && hits < MOST_BLOWS {
            hp -= combat::roll_hero_damage(world, foe);
            hits += 1;
        }
        self.hits_to_kill.push(hits);
    }

    fn fight(&mut self, world: &mut World, foe: CreatureId) {
        self.fights += 1;
        awareness::check_neighbours(world);
        for _ in 0..LONGEST_FIGHT {
            let hp = world.hero.body.hp;
            world.events.clear();
            world.hero.pending = None;
            schedule::step(world, close_with(world, foe));
            self.commands += 1;
            self.count_hits(world, hp);
            if world.is_over() {
                self.deaths += 1;
                return;
            }
            let Some(monster) = world.level.monster(foe) else {
                self.wins += i64::from(!has_stolen(world) && !world.lore.kills.is_empty());
                return;
            };
            if monster.is_fleeing() {
                self.wins += i64::from(!has_stolen(world));
                return;
            }
        }
    }

    fn count_hits(&mut self, world: &World, hp_before: i32) {
        let is_hit = |it: &&Event| matches!(it, Event::Blow { defender: Who::Hero, hit: true, .. });
        let hits = world.events.iter().filter(is_hit).count() as i64;
        if hits > 0 {
            self.hits_taken += hits;
            self.damage_taken += i64::from(hp_before - world.hero.body.hp).max(0);
        }
    }

    fn verdict(mut self, hp: i32) -> Verdict {
        let percent = |part: i64, whole: i64| ((100 * part + whole / 2) / whole.max(1)) as i32;
        self.hits_to_kill.sort_unstable();
        let median = self.hits_to_kill[self.hits_to_kill.len() / 2];
        let hits_to_die = if self.damage_taken > 0 {
            let hits = (i64::from(hp) * self.hits_taken - 1) / self.damage_taken + 1;
            Some(i32::try_from(hits).unwrap_or(i32::MAX))
        } else {
            None
        };
        Verdict {
            wins: percent(self.wins, self.fights),
            deaths: percent(self.deaths, self.fights),
            health: percent(self.foe_hp, self.foe_max_hp),
            hits_to_kill: (median < MOST_BLOWS).then_some(median),
            hits_to_die,
        }
    }
}

fn has_stolen(world: &World) -> bool {
    world.events.iter().any(|event| {
        matches!(event, Event::Touched { touch: Touch::Stole(_) | Touch::StoleGold { .. }, .. })
    })
}

/// He waits for a foe that has strayed, unless it cannot come.
fn close_with(world: &World, foe: CreatureId) -> Command {
    let (here, foe) = (world.hero_at(), &world[foe]);
    let comes = foe.awake && foe.traits.is_disjoint(Trait::Rooted | Trait::Swims);
    if comes && !here.touches(foe.at) {
        return Command::Rest;
    }
    let toward =
        Direction::ALL.into_iter().min_by_key(|&it| here.step(it).squared_distance(foe.at));
    toward.map_or(Command::Rest, Command::Move)
}
