//! Bolts and breath, which bounce, and threaten one side at a time.

use super::hero_attack::{Blow, strike, unmask};
use crate::base::{Direction, Pos};
use crate::protocol::{Cause, Event, Means};
use crate::rules::{Ability, Condition, Element, Terrain, Threat};
use crate::world::{CreatureId, World};
use crate::{notice, sight, vitals};

const HERO: CreatureId = CreatureId::HERO;

struct Bolt {
    source: CreatureId,
    element: Element,
    rule: Threat,
    threatens_hero: bool,
    /// Whether it has missed an odd number of creatures since it last bounced.
    odd_misses: bool,
}

pub fn fire_bolt(world: &mut World, source: CreatureId, mut heading: Direction, element: Element) {
    let rules = &world.rules.combat.bolt;
    let threatens_hero = source != HERO;
    let mut bolt = Bolt { source, element, rule: rules.threat, threatens_hero, odd_misses: false };
    let first_event = world.events.len();
    let mut path = Vec::new();
    let mut at = world[source].at;
    while (path.len() as i32) < rules.length {
        at = at.step(heading);
        if reflects(world, at) {
            heading = heading.reversed();
            bolt.bounce();
            world.tell(Event::BoltBounced(element));
            continue;
        }
        path.push((at, heading));
        let Some(target) = bolt.victim_at(world, at) else { continue };
        if !vitals::saves_against_magic(world, target) {
            bolt.hit(world, target);
            break;
        }
        bolt.miss(world, target);
    }
    if world.hero.is(Condition::Blind) {
        path.clear();
    }
    world.events.insert(first_event, Event::Bolt { element, path });
}

/// An occupied doorway lets a bolt in, so one can never be caught between two mirrors.
fn reflects(world: &World, at: Pos) -> bool {
    let empty = at != world.hero_at() && !world.level.is_occupied(at);
    !world.level.is_passable(at) || world.level[at].terrain == Terrain::Door && empty
}

impl Bolt {
    fn victim_at(&self, world: &World, at: Pos) -> Option<CreatureId> {
        if self.threatens_hero {
            (at == world.hero_at()).then_some(HERO)
        } else {
            world.level.monster_at(at).map(|monster| monster.id)
        }
    }

    fn bounce(&mut self) {
        match self.rule {
            Threat::Alternates => self.threatens_hero ^= !std::mem::take(&mut self.odd_misses),
            Threat::TurnsAtBounce => self.threatens_hero = true,
        }
    }

    fn report(&self, world: &mut World, target: CreatureId, hit: bool) {
        let (attacker, defender) =
            (sight::name_of(world, self.source), sight::name_of(world, target));
        let means = Means::Bolt(self.element);
        world.tell(Event::Blow { attacker, defender, means, hit, quiet: false });
    }

    fn miss(&mut self, world: &mut World, target: CreatureId) {
        self.report(world, target, false);
        self.odd_misses ^= true;
        self.threatens_hero = self.rule == Threat::Alternates && target != HERO;
        let noticed = world[target].disguise.is_none() || world.rules.combat.bolt.rouses_disguised;
        if self.source == HERO && target != HERO && noticed {
            notice::rouse(world, target);
        }
    }

    /// A monster is struck as if by the hero, whoever fired.
    fn hit(&self, world: &mut World, target: CreatureId) {
        let dice = world.rules.combat.bolt.damage;
        if target == HERO {
            self.report(world, HERO, true);
            let damage = world.rng.roll(dice);
            world.hurt_hero(damage, world[self.source].species.map_or(Cause::Bolt, Cause::Monster));
        } else if self.element == Element::Fire && world[target].has(Ability::Fireproof) {
            world.tell(Event::BoltRepelled(self.element, sight::name_of(world, target)));
        } else {
            unmask(world, target);
            strike(world, target, Blow::sure(dice, 0), Means::Bolt(self.element));
        }
    }
}
