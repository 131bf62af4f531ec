use yendor_engine::Direction::*;
use yendor_engine::Verb as V;
use yendor_engine::rules::Attribute::*;
use yendor_engine::rules::{ItemClass, MagicSchool, TrapKind};

use crate::interface::Action::*;
use crate::interface::{
    Action, COMFORTS, Cheat as C, Defaults, Glyphs, Interface, Keys, Prompts, ScoreRules,
    Setting as S, Stat, Wording, ctrl,
};
use crate::rogue_5_4::interface::{EXPERIENCE, HIT_POINTS, INTERFACE as CLASSIC};

#[rustfmt::skip]
const KEYS: &[(char, Action)] = &[
    ('h', Step(West)),      ('H', Run(West)),      ('j', Step(South)),     ('J', Run(South)),
    ('k', Step(North)),     ('K', Run(North)),     ('l', Step(East)),      ('L', Run(East)),
    ('y', Step(NorthWest)), ('Y', Run(NorthWest)), ('u', Step(NorthEast)), ('U', Run(NorthEast)),
    ('b', Step(SouthWest)), ('B', Run(SouthWest)), ('n', Step(SouthEast)), ('N', Run(SouthEast)),

    ('f', Careful), ('.', Do(V::Rest)), ('s', Do(V::Search)), ('>', Do(V::Descend)),
    ('<', Do(V::Ascend)), ('P', PickUpSome),
    ('d', Do(V::Drop)), ('t', Do(V::Throw)), ('q', Do(V::Quaff)), ('r', Do(V::Read)),
    ('e', Do(V::Eat)), ('z', Do(V::Zap)), ('w', Do(V::Wield)),
    ('W', Do(V::Wear)), ('T', Do(V::Remove)), (ctrl('u'), Do(V::Use)), ('D', Do(V::Dip)),
    ('m', Mark), (ctrl('n'), Name),

    ('C', Do(V::Invoke(MagicSchool::Spell))), ('p', Do(V::Invoke(MagicSchool::Prayer))),
    ('c', Do(V::Invoke(MagicSchool::Chant))),
    ('a', Do(V::TurnUndead)), (ctrl('t'), Do(V::Steal)), ('^', Do(V::SetTrap)),
    ('G', Do(V::SenseGold)), ('*', Do(V::CountGold)),
    ('$', Do(V::Quote)), ('#', Do(V::Buy)), ('%', Do(V::Sell)),

    ('i', Inventory), ('I', ShowItem), ('=', Clarify), ('/', Explain), ('?', Help), ('o', Options),
    ('v', Version), (ctrl('l'), Redraw), (ctrl('r'), LastMessage), ('!', Shell), ('S', Save),
    ('Q', Quit), (ctrl('c'), Quit), (' ', Nothing),

    // Yendor's own.
    ('R', Do(V::BuyKit)), (',', PickUpSome), ('\\', Discoveries), (')', ShowWeapon), (']', ShowArmor),
    ('@', ShowStatus), ('g', Shop), ('X', Sheet),

    (ctrl('p'), ToggleWizard),
    ('M', Cheat(C::CreateAny)),         (ctrl('w'), Cheat(C::SendWanderer)),
    (ctrl('i'), Cheat(C::ListItems)),   (ctrl('z'), Cheat(C::Identify)),
    (ctrl('f'), Cheat(C::ShowMap)),     (ctrl('x'), Cheat(C::GlimpseMonsters)),
    (ctrl('d'), Cheat(C::Down)),        (ctrl('j'), Cheat(C::Teleport)),
    (ctrl('e'), Cheat(C::ShowFood)),    (ctrl('a'), Cheat(C::ShowCounts)),
    (ctrl('g'), Cheat(C::Recharge)),    ('V', Cheat(C::Jump)),
    (ctrl('h'), Cheat(C::Outfit)),
];

#[rustfmt::skip]
pub const INTERFACE: Interface = Interface {
    keys: Keys { base: Some(&COMFORTS), absent: &[], added: KEYS },
    counted: &[Careful, Do(V::Rest), Do(V::Search)],
    prompts: Prompts {
        item_first: true,
        lists_by_rules: true,
        shows_classes: true,
        confirms_throws: true,
        quit_word: Some("yes"),
    },
    options: &[
        S::Terse, S::Flush, S::Jump, S::Step, S::AskMe, S::Pickup, S::Overlay, S::Name, S::File,
        S::Class,
    ],
    defaults: Defaults::USUAL,
    glyphs: Glyphs {
        traps: &[
            (TrapKind::Trapdoor, '>'), (TrapKind::Arrow, '{'), (TrapKind::SleepingGas, '$'),
            (TrapKind::Bear, '}'), (TrapKind::Teleport, '~'), (TrapKind::Dart, '`'),
            (TrapKind::Pool, '"'), (TrapKind::SpentPool, '"'), (TrapKind::MazeEntrance, '\''),
        ],
        items: &[
            (ItemClass::Gold, '*'), (ItemClass::Potion, '!'), (ItemClass::Scroll, '?'),
            (ItemClass::Food, ':'), (ItemClass::Weapon, ')'), (ItemClass::Armor, ']'),
            (ItemClass::Ring, '='), (ItemClass::Stick, '/'), (ItemClass::Misc, ';'),
            (ItemClass::Artifact, ','),
        ],
        ..CLASSIC.glyphs
    },
    status: &[
        &[
            ("Int", Stat::Score(Intelligence)), ("Str", Stat::Score(Strength)),
            ("Wis", Stat::Score(Wisdom)), ("Dxt", Stat::Score(Dexterity)),
            ("Const", Stat::Score(Constitution)), ("Char", Stat::Score(Charisma)),
            ("Carry", Stat::Carry),
        ],
        &[
            ("Lvl", Stat::Depth), HIT_POINTS,
            ("Spell", Stat::Points(MagicSchool::Spell)), ("Pray", Stat::Points(MagicSchool::Prayer)),
            ("Chant", Stat::Points(MagicSchool::Chant)),
            ("Ac", Stat::ArmorClass), EXPERIENCE,
            ("", Stat::Title), ("", Stat::Hunger(&["Hungry", "Weak", "Fainting"])),
        ],
    ],
    wording: Wording {
        armor_figure: None,
        ring_bonus_first: true,
        omits_zero_damage: true,
        terse_hurries: false,
        flushes_on_kill: false,
        close_labels: true,
    },
    scores: ScoreRules {
        places: 20,
        one_loss_each: false,
        marks_amulet: false,
        unit: "points",
        favors_newcomers: true,
        always_shows_pack: true,
    },
    ..CLASSIC
};
