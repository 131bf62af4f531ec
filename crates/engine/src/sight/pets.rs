//! What the hero remembers of his pets, which is how he knows where he left them.

use super::illusion::apparent_species;
use super::vision::is_shown;
use crate::prelude::*;

/// Takes note of the pets in sight, and of any that he can see is his no longer.
pub fn note_pets(world: &mut World) {
    if world.rules.pets.is_none() {
        return;
    }
    let matters =
        |it: &Creature| it.is_tame() || world.memory.pets.iter().any(|pet| pet.id == it.id);
    for id in world.level.monsters_where(|it| matters(it) && is_shown(world, it)) {
        world.memory.forget_pet(id);
        if world[id].is_tame()
            && let Some(species) = apparent_species(world, &world[id])
        {
            let pet = SeenPet { id, species, name: world[id].name, visit: world.levels_entered() };
            world.memory.pets.push(pet);
        }
    }
}
