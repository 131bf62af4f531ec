use yendor_engine::Direction::*;
use yendor_engine::Verb as V;
use yendor_engine::rules::ItemClass;

use crate::interface::Action::*;
use crate::interface::{
    Action, COMFORTS, Cheat as C, Defaults, Field, Glyphs, Interface, Keys, Prompts, ScoreRules,
    Setting as S, Stat, Wording, ctrl,
};

#[rustfmt::skip]
const KEYS: &[(char, Action)] = &[
    ('h', Step(West)),      ('H', Run(West)),      (ctrl('h'), RunCarefully(West)),
    ('j', Step(South)),     ('J', Run(South)),     (ctrl('j'), RunCarefully(South)),
    ('k', Step(North)),     ('K', Run(North)),     (ctrl('k'), RunCarefully(North)),
    ('l', Step(East)),      ('L', Run(East)),      (ctrl('l'), RunCarefully(East)),
    ('y', Step(NorthWest)), ('Y', Run(NorthWest)), (ctrl('y'), RunCarefully(NorthWest)),
    ('u', Step(NorthEast)), ('U', Run(NorthEast)), (ctrl('u'), RunCarefully(NorthEast)),
    ('b', Step(SouthWest)), ('B', Run(SouthWest)), (ctrl('b'), RunCarefully(SouthWest)),
    ('n', Step(SouthEast)), ('N', Run(SouthEast)), (ctrl('n'), RunCarefully(SouthEast)),

    ('m', Do(V::StepOver)), ('f', Do(V::Fight)), ('F', FightToDeath), ('t', Do(V::Throw)),
    ('z', Do(V::Zap)), ('.', Do(V::Rest)),
    ('s', Do(V::Search)), (',', Do(V::PickUp)), ('>', Do(V::Descend)), ('<', Do(V::Ascend)),
    ('q', Do(V::Quaff)), ('r', Do(V::Read)),
    ('e', Do(V::Eat)), ('w', Do(V::Wield)), ('W', WearArmor), ('T', TakeOffArmor), ('P', PutOnRing),
    ('R', RemoveRing),
    ('d', Do(V::Drop)), ('c', Call), ('a', Again),

    ('i', Inventory), ('I', ShowItem), ('D', Discoveries), (')', ShowWeapon), (']', ShowArmor),
    ('=', ShowRings), ('@', ShowStatus), ('^', NameTrap), ('/', Explain), ('?', Help),
    ('o', Options), (ctrl('p'), LastMessage), (ctrl('r'), Redraw), ('v', Version), ('S', Save),
    ('Q', Quit), (ctrl('c'), Quit), ('!', Shell), (' ', Nothing),

    ('+', ToggleWizard),
    (ctrl('d'), Cheat(C::Down)),            (ctrl('a'), Cheat(C::Up)),
    (ctrl('f'), Cheat(C::ShowMap)),         (ctrl('q'), Cheat(C::Chart)),
    (ctrl('t'), Cheat(C::Teleport)),        (ctrl('x'), Cheat(C::ToggleDetection)),
    (ctrl('i'), Cheat(C::Outfit)),          (ctrl('g'), Cheat(C::ListItems)),
    (ctrl('w'), Cheat(C::Identify)),        (ctrl('e'), Cheat(C::ShowFood)),
    ('~', Cheat(C::Recharge)),              ('|', Cheat(C::ShowPosition)),
    ('$', Cheat(C::ShowSlots)),             ('*', Cheat(C::ListKinds)),
    ('C', Cheat(C::Create)),
];

pub const DEPTH: Field = ("Level", Stat::Depth);
pub const GOLD: Field = ("Gold", Stat::Gold);
pub const HIT_POINTS: Field = ("Hp", Stat::HitPoints);
pub const STRENGTH: Field = ("Str", Stat::StrengthAndBest);
pub const EXPERIENCE: Field = ("Exp", Stat::Experience);
pub const HUNGER: Field = ("", Stat::Hunger(&["Hungry", "Weak", "Faint"]));

#[rustfmt::skip]
pub const INTERFACE: Interface = Interface {
    keys: Keys { base: Some(&COMFORTS), absent: &[], added: KEYS },
    pad_keys: None,
    grid_glyphs: None,
    cancel_keys: &[],
    count_limit: Some(255),
    counted: &[
        Careful, Do(V::StepOver), Do(V::Rest), Do(V::Search), Again, Do(V::Quaff), Do(V::Read),
        Do(V::Throw), Do(V::Zap), ShowItem,
        Cheat(C::Create), Cheat(C::Down), Cheat(C::Up), Cheat(C::UpOrRebuild),
    ],
    slow: &[],
    unlisted: &[],
    refuses_armor_early: false,
    prompts: Prompts {
        item_first: false,
        lists_by_rules: false,
        shows_classes: false,
        confirms_throws: false,
        quit_word: None,
    },
    options: &[
        S::Terse, S::Flush, S::Jump, S::SeeFloor, S::PassGo, S::Tombstone, S::Inven, S::Name,
        S::Fruit, S::File,
    ],
    defaults: Defaults { askme: true, ..Defaults::USUAL },
    save_file: "rogue.save",
    glyphs: Glyphs {
        hero: '@', floor: '.', corridor: '#', door: '+', side_wall: '|', end_wall: '-',
        stairs: '%', trap: '^', magic: '$', secret_door: None, traps: &[],
        unseen_hero: '_', post_entrance: '^', forest: '\\', lake: '"', good_magic: '>', bad_magic: '<',
        stairs_up: '%', stairs_down: '%', boulder: '`', deep_water: '}', ford: '~', ghost: None, hues: &[],
        items: &[
            (ItemClass::Gold, '*'), (ItemClass::Potion, '!'), (ItemClass::Scroll, '?'),
            (ItemClass::Food, ':'), (ItemClass::Weapon, ')'), (ItemClass::Armor, ']'),
            (ItemClass::Ring, '='), (ItemClass::Stick, '/'), (ItemClass::Amulet, ','),
        ],
    },
    status: &[&[DEPTH, GOLD, HIT_POINTS, STRENGTH, ("Arm", Stat::Protection), EXPERIENCE, HUNGER]],
    wording: Wording {
        armor_figure: Some(("protection", Stat::Protection)),
        ring_bonus_first: false,
        omits_zero_damage: false,
        terse_hurries: true,
        flushes_on_kill: true,
        close_labels: false,
    },
    scores: ScoreRules {
        places: 10,
        one_loss_each: false,
        marks_amulet: true,
        unit: "gold",
        favors_newcomers: false,
        always_shows_pack: false,
    },
};
