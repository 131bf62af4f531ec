//! What worn and carried magic does by itself, each round.

use arrayvec::ArrayVec;

use crate::rules::Boon;
use crate::travel;
use crate::world::World;

pub fn work_gear(world: &mut World) {
    if !(world.hero.has(Boon::Searching) || world.hero.has(Boon::Teleportitis)) {
        return;
    }
    let rings = world.hero.body.pack.rings(world.rules);
    let boons: ArrayVec<_, 16> = rings.map(|ring| world.kind_of(ring).boons).take(16).collect();
    for boons in boons {
        if boons.contains(Boon::Searching) {
            travel::search(world);
        }
        if boons.contains(Boon::Teleportitis) && world.rng.one_in(50) {
            travel::teleport_hero(world);
        }
    }
}
