//! What monsters start with, and what they pick up.

use super::*;

const PILE: [(ItemClass, &str); 9] = [
    (Gold, "gold"),
    (Food, "food ration"),
    (Weapon, "dagger"),
    (Armor, "ring mail"),
    (Scroll, "light"),
    (Potion, "healing"),
    (Ring, "stealth"),
    (Stick, "light"),
    (Misc, "drums of panic"),
];

/// The classes that a monster takes from a pile of everything in its way.
fn gleanings(gift: impl Gift, guardian: bool) -> BTreeSet<ItemClass> {
    let mut b = hall();
    let id = b.hunter(gift, (15, 3));
    b.monster(id).guardian = guardian;
    for (class, name) in PILE {
        b.lay(class, name, (14, 3));
    }
    let taken: BTreeSet<_> = b.rest(2).monster(id).pack.items().iter().map(Item::class).collect();
    assert_eq!(taken.len() + b.floor().len(), PILE.len());
    taken
}

pub fn takes_every_kind(nature: Trait) {
    assert_eq!([false, true].map(|guardian| gleanings(nature, guardian).len()), [PILE.len(), 0]);
}

pub fn starts_with_and_takes_its_kind(class: ItemClass) {
    let species = match class {
        Gold | Weapon => "ogre",
        Food => "troll",
        Scroll | Potion => "elf",
        Ring | Stick => "titan",
        _ => "vampire",
    };
    starts_with_and_takes(class, class, species);
}

pub fn starts_with_and_takes_daggers(nature: Trait) {
    starts_with_and_takes(nature, Weapon, "xvart");
}

fn starts_with_and_takes(gift: impl Gift, class: ItemClass, species: &str) {
    assert_eq!(gleanings(gift, false), [class].into());
    let b = hall();
    b.odds(ADVANCED.species(b.species(species)).loot, 100, |b| {
        let id = b.add(species, AFAR);
        b.monster(id).pack.holds(class)
    });
}
