use crate::table::*;
#[rustfmt::skip]
pub const ARMORY: Armory = Armory {
    ammunition: &[("crossbow bolt", 10), ("arrow", 60), ("rock", 30)],
    weapons: &[
        "dagger", "dart", "battle axe", "mace", "long sword", "pike", "halberd", "spetum",
        "bardiche", "trident", "bastard sword", "two-handed sword",
    ],
    daggers: "dagger",
    thrown: &["crossbow bolt", "arrow", "spear", "dagger", "rock", "dart"],
    wielded: &[
        "two-handed sword", "bastard sword", "trident", "bardiche", "halberd", "spetum", "pike",
        "long sword", "mace", "battle axe", "dagger", "spear",
    ],
};
