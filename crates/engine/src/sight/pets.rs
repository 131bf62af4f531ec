//! What the hero remembers of his pets, which is how he knows where he left them.

use super::illusion::apparent_species;
use super::vision::is_shown;
use crate::prelude::*;

/// Takes note of the pets in sight, and of any that he can see is his no longer.
#[inline]
pub fn note_pets(world: &mut World) {
    if world.rules.pets.is_some() {
        look_for_pets(world);
    }
}

#[inline(never)]
fn look_for_pets(world: &mut World) {
    for place in (0..world.level.monsters().len()).rev() {
        let monster = &world.level.monsters()[place];
        let id = monster.id;
        let matters = monster.is_tame() || world.memory.pets.iter().any(|pet| pet.id == id);
        if !(matters && is_shown(world, monster)) {
            continue;
        }
        world.memory.forget_pet(id);
        if world[id].is_tame()
            && let Some(species) = apparent_species(world, &world[id])
        {
            let pet = SeenPet { id, species, name: world[id].name, visit: world.levels_entered() };
            world.memory.pets.push(pet);
        }
    }
}
