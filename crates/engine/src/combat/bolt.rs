//! Bolts and breath, which bounce.

use super::blow::Blow;
use super::death::{harm, wound};
use super::disruption::disrupt;
use super::hero_attack::{strike, unmask};
use super::{influence, reactions};
use crate::prelude::*;
use crate::{awareness, sight, vitals};

/// A bolt that threatens everyone dies at this bounce.
const LAST_BOUNCE: i32 = 11;

struct Flight {
    source: CreatureId,
    element: Element,
    rule: BoltTargets,
    effects: &'static [Effect],
    damage: Option<Dice>,
    threatens_hero: bool,
    /// Whether it has missed an odd number of creatures since it last bounced.
    odd_misses: bool,
}

/// Fires a bolt, which does these dice of damage.
pub fn fire_bolt(
    world: &mut World,
    source: CreatureId,
    mut heading: Direction,
    bolt: Bolt,
    damage: Option<Dice>,
) {
    let rules = &world.rules.combat.bolt;
    let Bolt { element, effects, .. } = bolt;
    // One that threatens everyone has its strength settled as it leaves its maker.
    let damage = match damage {
        Some(dice) if rules.targets == BoltTargets::Everyone => {
            Some(Dice::NONE.plus(world.rng.roll(dice).min(i16::MAX.into()) as i16))
        }
        unsettled => unsettled,
    };
    let mut bolt = Flight {
        source,
        element,
        effects,
        damage,
        rule: rules.targets,
        threatens_hero: source != HERO,
        odd_misses: false,
    };
    let first_event = world.events.len();
    let mut path = Vec::new();
    let mut bounces = 0;
    let mut at = world[source].at;
    let mut noticed = bolt.rule != BoltTargets::Everyone || source == HERO;
    while (path.len() as i32) < rules.length
        && (bolt.rule != BoltTargets::Everyone || bounces < LAST_BOUNCE)
    {
        at = at.step(heading);
        noticed |= at == world.hero_at() || sight::in_sight(world, at);
        if bolt.reflects(world, at) {
            heading = bolt.bounce(world, at, heading);
            bounces += 1;
            if noticed {
                world.tell(Event::BoltBounced(element));
            }
            continue;
        }
        path.push((at, heading));
        let Some(target) = bolt.victim_at(world, at) else { continue };
        if target != HERO && bolt.rule == BoltTargets::Everyone {
            let monster = &mut world[target];
            monster.tactics.under_fire |= monster.target == Target::Creature(source);
        }
        if target == HERO && world.hero.has(ItemProperty::Reflection) {
            world.feel(Sensation::Rebounds);
            heading = heading.reversed();
            bolt.threatens_hero = false;
            continue;
        }
        if !bolt.is_dodged(world, target) {
            bolt.hit(world, target);
            break;
        }
        bolt.miss(world, target);
    }
    if world.hero.is(Condition::Blind) {
        path.clear();
    }
    if noticed {
        world.events.insert(first_event, Event::Bolt { element, path });
    }
}

impl Flight {
    /// An occupied cell lets a bolt in, so one can never be caught between two mirrors. One that
    /// threatens everyone dies of bouncing instead, and so can spare a hero inside rock.
    fn reflects(&self, world: &World, at: Pos) -> bool {
        let hero_lets_in = at == world.hero_at() && self.rule != BoltTargets::Everyone;
        let solid = match world.level.terrain(at) {
            Terrain::Door => self.rule != BoltTargets::Everyone,
            Terrain::Forest => false,
            _ => world.level.is_opaque(at),
        };
        solid && !hero_lets_in && !world.level.is_occupied(at)
    }

    /// Returns its new heading.
    fn bounce(&mut self, world: &World, wall: Pos, heading: Direction) -> Direction {
        match self.rule {
            BoltTargets::Alternates => self.threatens_hero ^= !std::mem::take(&mut self.odd_misses),
            BoltTargets::TurnsAtBounce => self.threatens_hero = true,
            BoltTargets::Everyone if heading.is_diagonal() => {
                // It glances off only along the face of the wall that it struck.
                let from = wall.step(heading.reversed());
                let glances = [(2, 1), (6, 7)].into_iter().filter(|&(turn, along)| {
                    [from.step(heading.turned(along)), wall.step(heading.turned(turn))]
                        .iter()
                        .all(|&at| world.level.is_passable(at))
                });
                if let [(turn, _)] = glances.collect::<Vec<_>>()[..] {
                    return heading.turned(turn);
                }
            }
            BoltTargets::Everyone => {}
        }
        heading.reversed()
    }

    fn victim_at(&self, world: &World, at: Pos) -> Option<CreatureId> {
        world
            .creature_at(at)
            .filter(|&id| self.rule == BoltTargets::Everyone || (id == HERO) == self.threatens_hero)
    }

    fn is_dodged(&self, world: &mut World, target: CreatureId) -> bool {
        match self.rule {
            BoltTargets::Everyone => {
                vitals::saves(world, target, Save::Breath, -(world[self.source].level / 10))
            }
            _ => vitals::saves_against_magic(world, target),
        }
    }

    fn is_witnessed(&self, world: &World, target: CreatureId) -> bool {
        let concerns_hero =
            self.rule != BoltTargets::Everyone || [self.source, target].contains(&HERO);
        concerns_hero || sight::is_visible(world, &world[target])
    }

    fn report(&self, world: &mut World, target: CreatureId, hit: bool) {
        if self.is_witnessed(world, target) {
            let (attacker, defender) =
                (sight::name_of(world, self.source), sight::name_of(world, target));
            world.tell(Event::Blow {
                attacker,
                defender,
                means: Means::Bolt(self.element),
                hit,
                quiet: false,
            });
        }
    }

    fn miss(&mut self, world: &mut World, target: CreatureId) {
        self.report(world, target, false);
        self.odd_misses ^= true;
        self.threatens_hero = self.rule == BoltTargets::Alternates && target != HERO;
        let noticed = world[target].disguise.is_none() || world.rules.combat.bolt.rouses_disguised;
        if self.source == HERO && target != HERO && noticed && influence::provoke(world, target) {
            awareness::rouse(world, target);
        }
    }

    fn hit(&self, world: &mut World, target: CreatureId) {
        let by_level = self.rule == BoltTargets::Everyone;
        let provokes = self.source == HERO || world[target].has(Trait::Merchant);
        if by_level && provokes && target != HERO && !influence::provoke(world, target) {
            return;
        }
        if self.element == Element::Lightning && world[target].has(Trait::SplitsOnLightning) {
            return reactions::split(world, target);
        }
        if vitals::resists(world, target, self.element)
            || target == HERO && world.hero.has(ItemProperty::BoltProof)
        {
            if self.is_witnessed(world, target) {
                world.tell(Event::BoltRepelled(self.element, sight::name_of(world, target)));
            }
            return;
        }
        let mut cast = Cast::new(self.source, target);
        let dice = self.damage.unwrap_or(Dice::NONE);
        if !by_level && target != HERO && (self.source == HERO || !world[target].is_friendly()) {
            // A foe is struck as if by the hero, whoever fired.
            unmask(world, target);
            strike(world, target, Blow::sure(dice, 0), Means::Bolt(self.element));
            world.apply(self.effects, &mut cast);
            return;
        }
        self.report(world, target, true);
        if target == HERO {
            disrupt(world);
        } else {
            reactions::spoil_casting(world, target, true);
        }
        if target != HERO && ![HERO, target].contains(&self.source) {
            influence::retaliate(world, target, self.source, 4);
        }
        world.apply(self.effects, &mut cast);
        if !world.is_present(target) || !world.is_present(self.source) {
            return;
        }
        let halved = by_level && self.damage.is_some() && self.is_dodged(world, target);
        let damage = world.rng.roll(dice) / if halved { 2 } else { 1 };
        if self.source == HERO && target != HERO {
            wound(world, target, damage, true);
        } else {
            harm(world, target, damage, self.source);
        }
    }
}
