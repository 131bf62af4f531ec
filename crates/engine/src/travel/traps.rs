use super::relocate::{change_level, teleport_hero};
use crate::base::{Chance, Dice, Pos};
use crate::generate::Maker;
use crate::protocol::{Cause, Event};
use crate::rules::{Boon, ItemClass, Slumber, TrapKind};
use crate::world::{CreatureId, World};
use crate::{combat, sight, vitals};

/// Springs the trap that the hero has just stepped onto.
pub fn spring_trap(world: &mut World, kind: TrapKind, came_from: Pos) {
    let at = world.hero_at();
    world.level[at].secret = false;
    sight::refresh(world, at);
    world.interrupt();
    world.tell(Event::Jolted);

    // Armour is no help against these, and experience is a hindrance.
    let aim = |base: i32| Chance::new(base + world.hero.body.level, 20);
    let hit = match kind {
        TrapKind::Arrow => world.rng.chance(aim(10)),
        TrapKind::Dart => world.rng.chance(aim(12)),
        _ => true,
    };
    world.tell(Event::TrapSprung { kind, hit });
    match kind {
        TrapKind::Trapdoor => change_level(world, world.level.depth + 1),
        TrapKind::Arrow if hit => prick(world, Dice::new(1, 6), Cause::Arrow),
        TrapKind::Arrow => drop_arrow(world, came_from),
        TrapKind::SleepingGas => {
            world.hero.disable(5);
            world.tell(Event::Helpless(Slumber::Gas));
        }
        TrapKind::Bear => world.hero.struggles += 3,
        TrapKind::Teleport => _ = teleport_hero(world),
        TrapKind::Dart if hit => poison_dart(world),
        TrapKind::Rust => vitals::rust_armor(world, false),
        TrapKind::Dart | TrapKind::Mysterious => {}
    }
}

fn prick(world: &mut World, dice: Dice, cause: Cause) {
    let damage = world.rng.roll(dice);
    world.hurt_hero(damage, cause);
}

fn drop_arrow(world: &mut World, around: Pos) {
    if let Some(kind) = world.rules.items.named(ItemClass::Weapon, world.rules.levels.trap_arrow) {
        let arrow = Maker::of(world).plain_item(kind);
        // With nowhere to land it is lost unremarked.
        _ = combat::land(world, arrow, around);
    }
}

fn poison_dart(world: &mut World) {
    prick(world, Dice::new(1, 4), Cause::Dart);
    let spared = world.is_over()
        || world.hero.has(Boon::SustainStrength)
        || world.rules.levels.dart_allows_save
            && vitals::saves_against_poison(world, CreatureId::HERO);
    if !spared {
        vitals::change_strength(world, -1);
    }
}
