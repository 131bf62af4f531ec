//! What things seem to be. Hallucination draws on a stream of its own for each round and subject,
//! so looking never disturbs play.

use super::vision::{detects, glimpses, is_visible, sees_invisible};
use crate::prelude::*;

/// The generator for what is seen in a cell this round, if the hero is hallucinating.
fn delirium(world: &World, at: Pos) -> Option<Rng> {
    let subject = (at.y() * WIDTH + at.x()) as u32;
    let stream = Stream::Cosmetic { round: world.round, subject };
    world.hero.is(Condition::Hallucinating).then(|| Rng::new(world.seed, stream))
}

/// Something that an item or a mimic could pass for at this depth.
pub fn random_guise(rules: &Ruleset, rng: &mut Rng, depth: i32) -> Guise {
    let guises = rules.monsters.guises;
    let choices = guises.len() + usize::from(depth >= rules.levels.amulet_depth);
    guises.get(rng.index(choices)).copied().unwrap_or(Guise::Item(ItemClass::Amulet))
}

/// What a thing in sight looks like.
pub fn apparent_guise(world: &World, at: Pos, truth: Guise) -> Guise {
    delirium(world, at)
        .map_or(truth, |mut rng| random_guise(world.rules, &mut rng, world.level.depth))
}

/// What a monster looks like; none for the hero.
pub fn apparent_species(world: &World, creature: &Creature) -> Option<SpeciesId> {
    let posed = match creature.disguise {
        Some(Guise::Monster(species)) if !detects(world, creature) => species,
        _ => None,
    };
    let sober = posed.or(creature.species)?;
    Some(delusion(world, creature).unwrap_or(sober))
}

/// What a monster is taken for, if the hero is hallucinating.
fn delusion(world: &World, monster: &Creature) -> Option<SpeciesId> {
    let mut rng = delirium(world, monster.at)?;
    let count = world.rules.monsters.species.len();
    let place = match world.memory.impression(monster.id, world.round) {
        Some(impression) => usize::from(impression.delusion) % count,
        None => rng.index(count),
    };
    Some(SpeciesId(place as u8))
}

/// Gives the world another seed and its dice, but keeps the monsters looking as they do for the
/// rest of this round.
pub fn change_seed(world: &mut World, seed: u64) {
    let mut impressions = Vec::new();
    for monster in world.level.monsters() {
        let delusion = delusion(world, monster);
        if delusion.is_some() || monster.has(Trait::Shadowy) {
            impressions.push(Impression {
                id: monster.id,
                round: world.round,
                delusion: delusion.map_or(0, |species| species.0),
                glimpsed: glimpses(world, monster.id),
            });
        }
    }
    world.memory.impressions = impressions;
    world.seed = seed;
    world.rng = Rng::new(seed, Stream::Play);
}

/// What a newly found trap seems to be.
pub fn apparent_trap(world: &World, at: Pos, truth: TrapKind) -> TrapKind {
    delirium(world, at)
        .and_then(|mut rng| rng.pick(world.rules.levels.traps.kinds))
        .unwrap_or(truth)
}

/// What a message would call a creature.
pub fn name_of(world: &World, id: CreatureId) -> Who {
    let creature = &world[id];
    let Some(species) = apparent_species(world, creature) else { return Who::Hero };
    let named = if world.rules.sight.names_unseen {
        !world.hero.is(Condition::Blind)
    } else {
        is_visible(world, creature) || detects(world, creature)
    };
    let shadowy = creature.has(Trait::Shadowy) && !sees_invisible(world);
    if named && !shadowy { name_as(creature, species) } else { Who::Unseen }
}

/// What a monster is called by a hero who takes it for one of a species.
pub fn name_as(monster: &Creature, species: SpeciesId) -> Who {
    match monster.name {
        Some(name) => Who::Named(name, species),
        None if monster.is_tame() => Who::Pet(species),
        None => Who::Monster(species),
    }
}

/// Tells the hero what a monster does, if he can see it.
pub fn show(world: &mut World, id: CreatureId, action: MonsterAction) {
    if is_visible(world, &world[id]) {
        announce(world, id, action);
    }
}

/// Tells the hero what a monster does, whether he can see it or not.
pub fn announce(world: &mut World, id: CreatureId, action: MonsterAction) {
    world.tell(Event::Monster(name_of(world, id), action));
}
