use yendor_engine::rules::Attribute::*;
use yendor_engine::rules::ItemClass::{Armor, Food, Potion, Ring, Weapon};
use yendor_engine::rules::Talent::*;

use crate::table::*;

pub const CLASSES: ClassRules = ClassRules {
    classes: &[FIGHTER, RANGER, PALADIN, MAGICIAN, CLERIC, THIEF, ASSASSIN, DRUID, MONK],
    points: 72,
    fallen: "fighter",
    light_armor: "studded leather armor",
    no_armor: Some("cloak of protection"),
    common_sword: "long sword",
    schools: super::magic::SCHOOLS,
};

type Need = &'static [(ItemClass, &'static str)];

const RATION: Need = &[(Food, "food ration")];
#[rustfmt::skip]
const BIG_SWORD: Need = &[
    (Weapon, "two-handed sword"), (Weapon, "bastard sword"), (Weapon, "trident"),
    (Weapon, "bardiche"), (Weapon, "spetum"), (Weapon, "long sword"), (Weapon, "pike"),
    (Weapon, "halberd"), (Weapon, "mace"), (Weapon, "battle axe"),
];
/// Whoever may not use the two great swords takes the best of the rest.
const POLEARM: Need = BIG_SWORD.split_at(2).1;
const PLATE: Need = &[(Armor, "plate mail"), (Armor, "banded mail"), (Armor, "chain mail")];
const MAIL: Need = &[(Armor, "banded mail"), (Armor, "chain mail"), (Armor, "ring mail")];
const LEATHER: Need = &[(Armor, "studded leather armor"), (Armor, "leather armor")];
const MISSILES: Need = &[(Weapon, "dagger"), (Weapon, "dart")];
const HEALING: Need = &[(Potion, "healing")];
const WARDING: Need = &[(Ring, "protection"), (Ring, "dexterity")];

#[rustfmt::skip]
pub const FIGHTER: Class = Class {
    name: "fighter",
    alias: None,
    summary: "the most hit points, any gear, and ever quicker blows",
    titles: &[
        "Recruit", "Pikehand", "Shieldbearer", "Sellsword", "Sergeant", "Vanguard", "Banneret",
        "Captain", "Warlord",
    ],
    hit_die: 12,
    base_xp: 80,
    priorities: [Strength, Constitution, Dexterity, Charisma, Wisdom],
    advice: &[(Dexterity, 18), (Strength, 17), (Constitution, 16)],
    gold: 4500,
    constitution_cap: 11,
    skill: Skill { base: 10, span: 2, top: 30 },
    rapid_attacks: Some(9),
    saves: SaveTable { needs: [14, 15, 16, 16, 17], lag: 1, gain: 1, span: 2 },
    healing: Healing { calm: 16, calm_per_level: 2, die_below_level: 5 },
    talents: set!(AnyArmor | TwoHandedSword | BastardSword | AppraisesRings),
    schools: EnumSet::empty(),
    lesser_schools: EnumSet::empty(),
    specialty: None,
    kit: &[RATION, PLATE, BIG_SWORD, RATION, RATION, MISSILES, HEALING],
};

#[rustfmt::skip]
const RANGER: Class = Class {
    name: "ranger",
    summary: "a warrior with a few spells and chants, and a conscience",
    titles: &[
        "Rambler", "Trailhand", "Snarer", "Wayfinder", "Outrider", "Woodward", "Marchwarden",
        "Farwalker", "Huntmaster", "Lord of the Wild",
    ],
    hit_die: 8,
    base_xp: 140,
    priorities: [Strength, Constitution, Dexterity, Intelligence, Wisdom],
    advice: &[(Dexterity, 18), (Strength, 17), (Constitution, 16)],
    gold: 2700,
    constitution_cap: 6,
    skill: Skill { base: 10, span: 2, top: 20 },
    rapid_attacks: Some(13),
    talents: set!(AnyArmor | TwoHandedSword | BastardSword | Conduct),
    lesser_schools: set!(MagicSchool::Spell | MagicSchool::Chant),
    kit: &[RATION, MAIL, BIG_SWORD, RATION, RATION, HEALING],
    ..FIGHTER
};

#[rustfmt::skip]
const PALADIN: Class = Class {
    name: "paladin",
    summary: "a warrior with a few prayers, good health and a conscience",
    titles: &[
        "Page", "Oathtaker", "Almsknight", "Errant", "Lanternbearer", "Shield of the Poor",
        "Crusader", "Exemplar", "Dawnblade",
    ],
    hit_die: 10,
    base_xp: 120,
    priorities: [Strength, Constitution, Dexterity, Wisdom, Charisma],
    advice: &[(Dexterity, 18), (Strength, 17), (Constitution, 16)],
    constitution_cap: 8,
    skill: Skill { base: 10, span: 2, top: 23 },
    rapid_attacks: Some(12),
    talents: set!(
        AnyArmor | TwoHandedSword | BastardSword | Conduct | TurnsUndeadLate | Healthy | Cloistered
    ),
    lesser_schools: set!(MagicSchool::Prayer),
    ..RANGER
};

#[rustfmt::skip]
const MAGICIAN: Class = Class {
    name: "magician",
    alias: Some("magic user"),
    summary: "frail at first, with twenty spells to grow into",
    titles: &[
        "Dabbler", "Inkfinger", "Candle Snuffer", "Hedge Mage", "Charmwright", "Glyph Reader",
        "Hexer", "Stormcaller", "Spellbinder", "Runemaster", "Star Reckoner", "Gatekeeper",
        "Shaper", "Magister", "High Magister", "Worldbender", "Living Legend",
    ],
    hit_die: 6,
    base_xp: 130,
    priorities: [Intelligence, Constitution, Strength, Dexterity, Charisma],
    advice: &[(Dexterity, 18), (Constitution, 18), (Strength, 11)],
    gold: 2700,
    constitution_cap: 4,
    skill: Skill { base: 9, span: 5, top: 18 },
    rapid_attacks: None,
    saves: SaveTable { needs: [14, 13, 11, 15, 12], lag: 1, gain: 2, span: 5 },
    healing: Healing { calm: 8, calm_per_level: 1, die_below_level: 3 },
    talents: set!(AnyArmor | AppraisesSticks),
    schools: set!(MagicSchool::Spell),
    lesser_schools: EnumSet::empty(),
    specialty: None,
    kit: &[RATION, MAIL, POLEARM, RATION, RATION, HEALING],
};

#[rustfmt::skip]
const CLERIC: Class = Class {
    name: "cleric",
    alias: None,
    summary: "eighteen prayers, and the undead flee",
    titles: &[
        "Bellringer", "Postulant", "Lector", "Deacon", "Almoner", "Confessor", "Prelate",
        "Hierarch", "Voice of Heaven",
    ],
    hit_die: 8,
    base_xp: 110,
    priorities: [Wisdom, Strength, Constitution, Dexterity, Charisma],
    advice: &[(Dexterity, 18), (Constitution, 18), (Strength, 11)],
    skill: Skill { base: 10, span: 3, top: 19 },
    saves: SaveTable { needs: [10, 13, 14, 16, 15], lag: 1, gain: 1, span: 3 },
    talents: set!(AnyArmor | AppraisesSticks | TurnsUndead | Cloistered),
    schools: set!(MagicSchool::Prayer),
    ..MAGICIAN
};

#[rustfmt::skip]
const DRUID: Class = Class {
    name: "druid",
    summary: "sixteen chants, of healing, warding and charm",
    titles: &[
        "Seedling", "Gleaner", "Rootcutter", "Moss Tender", "Rain Singer", "Grovehand",
        "Beast Friend", "Stone Counter", "Oak Speaker", "Moon Watcher", "Season Turner",
        "Grove Elder", "Greenwarden", "Heart of the Wood",
    ],
    base_xp: 100,
    talents: set!(AnyArmor | AppraisesSticks | Cloistered),
    schools: set!(MagicSchool::Chant),
    ..CLERIC
};

#[rustfmt::skip]
const THIEF: Class = Class {
    name: "thief",
    alias: None,
    summary: "backstabs sleepers, steals, sets traps and smells gold",
    titles: &[
        "Urchin", "Lookout", "Lightfinger", "Latch Lifter", "Prowler", "Fence", "Roofwalker",
        "Vault Cracker", "Ringleader", "Unseen Hand",
    ],
    hit_die: 6,
    base_xp: 75,
    priorities: [Dexterity, Strength, Constitution, Charisma, Intelligence],
    advice: &[(Dexterity, 18), (Strength, 16), (Constitution, 16)],
    gold: 3300,
    constitution_cap: 4,
    skill: Skill { base: 10, span: 4, top: 25 },
    rapid_attacks: None,
    saves: SaveTable { needs: [13, 12, 14, 16, 15], lag: 1, gain: 1, span: 2 },
    healing: Healing { calm: 8, calm_per_level: 1, die_below_level: 2 },
    talents: set!(
        LightArmor | Backstabs | Steals | NimbleFingers | SetsTraps | SensesGold | NoticesGold
            | SpotsTraps | Quiet | AppraisesRings
    ),
    schools: EnumSet::empty(),
    lesser_schools: EnumSet::empty(),
    specialty: None,
    kit: &[RATION, LEATHER, POLEARM, RATION, RATION, WARDING, MISSILES, HEALING],
};

#[rustfmt::skip]
const ASSASSIN: Class = Class {
    name: "assassin",
    summary: "kills sleepers outright, poisons blades and sets traps",
    titles: &[
        "Hanger-on", "Knife Boy", "Skulker", "Garroter", "Hired Hand", "Cupbearer", "Night Caller",
        "Widowmaker", "Venomist", "Silencer", "Faceless", "Kingsbane", "Last Visitor",
        "Master of Endings", "Whisper",
    ],
    base_xp: 85,
    talents: set!(
        LightArmor | BastardSword | Assassinates | Poisons | Steals | SetsTraps | SensesGold
            | SpotsTraps | Quiet | AppraisesRings
    ),
    specialty: Some((Potion, "poison")),
    ..THIEF
};

#[rustfmt::skip]
const MONK: Class = Class {
    name: "monk",
    summary: "no armor, and empty hands that grow deadly",
    titles: &[
        "Floor Sweeper", "Water Carrier", "Listener", "Open Palm", "Reed", "Heron", "Still Pond",
        "Swift Heel", "Iron Finger", "Unbowed", "Mountain Root", "Cloud Stepper", "Empty Cup",
        "Teacher", "Abbot", "Sage", "Perfect Stillness",
    ],
    hit_die: 6,
    base_xp: 95,
    priorities: [Dexterity, Constitution, Charisma, Strength, Wisdom],
    advice: &[(Dexterity, 18), (Constitution, 18)],
    gold: 2700,
    constitution_cap: 6,
    skill: Skill { base: 10, span: 3, top: 25 },
    rapid_attacks: Some(5),
    talents: set!(MartialArts | SpotsTraps | Healthy | AppraisesRings | Cloistered),
    kit: &[RATION, POLEARM, RATION, RATION, WARDING, HEALING],
    ..THIEF
};
