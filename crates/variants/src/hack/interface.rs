use yendor_engine::Verb as V;
use yendor_engine::rules::ItemClass;

use crate::interface::Action::*;
use crate::interface::Hue::*;
use crate::interface::{Cheat as C, Defaults, Glyphs, Interface, Keys, Setting as S, Stat, ctrl};
use crate::rogue_5_4::interface::{
    DEPTH, EXPERIENCE, GOLD, HIT_POINTS, HUNGER, INTERFACE as CLASSIC, STRENGTH,
};

#[rustfmt::skip]
const KEYS: Keys = Keys { base: Some(&CLASSIC.keys), absent: &[], added: &[
    ('o', Do(V::Open)), ('c', Do(V::Close)), ('a', Do(V::Apply)), (ctrl('d'), Do(V::Kick)),
    (',', PickUpSome), ('[', ShowArmor),
    ('O', Options), ('C', Name), (ctrl('a'), Again), ('\'', ContextMenu), ('X', Overview),
    ('&', Do(V::RestartPuzzle)),
    // A wizard's outfit has another key here, so Tab stays his too.
    ('\t', AutoFight),

    ('}', Cheat(C::Down)), ('{', Cheat(C::Up)), ('(', Cheat(C::Outfit)), ('%', Cheat(C::CreateAny)),
    ('#', Cheat(C::Jump)),
] };

/// With the digits for directions, the letters are free.
#[rustfmt::skip]
const PAD_KEYS: Keys = Keys {
    base: Some(&KEYS),
    absent: &[ctrl('h'), ctrl('j'), ctrl('k'), ctrl('l'), ctrl('y'), ctrl('u'), ctrl('b'), ctrl('n'), ctrl('d')],
    added: &[
        ('k', Do(V::Kick)), (ctrl('d'), Do(V::Kick)), ('n', Count), ('G', RunOn), ('5', RunOn),
        ('g', Careful),
        ('h', MentionPad), ('j', MentionPad), ('l', MentionPad), ('y', MentionPad), ('u', MentionPad),
        ('b', MentionPad), ('H', MentionPad), ('J', MentionPad), ('K', MentionPad), ('L', MentionPad),
        ('Y', MentionPad), ('U', MentionPad), ('B', MentionPad), ('N', MentionPad),
    ],
};

#[rustfmt::skip]
pub const INTERFACE: Interface = Interface {
    keys: KEYS,
    pad_keys: Some(PAD_KEYS),
    counted: &[Careful, RunOn, Do(V::StepOver), Do(V::Rest), Do(V::Search), Again, Do(V::Quaff), Do(V::Read), Do(V::Throw), Do(V::Zap), Do(V::Open), Do(V::Close), Do(V::Kick)],
    unlisted: &[MentionPad],
    options: &[
        S::Terse, S::Flush, S::Jump, S::SeeFloor, S::PassGo, S::Tombstone, S::Inven, S::Name,
        S::Fruit, S::File,
        S::PetType, S::Bones, S::IbmGraphics,
    ],
    defaults: Defaults { number_pad: true, passgo: true, ..CLASSIC.defaults },
    save_file: "hack.save",
    glyphs: Glyphs {
        stairs_up: '<', stairs_down: '>', magic: '*',
        items: &[
            (ItemClass::Gold, '$'), (ItemClass::Potion, '!'), (ItemClass::Scroll, '?'),
            (ItemClass::Food, '%'), (ItemClass::Weapon, ')'), (ItemClass::Armor, '['),
            (ItemClass::Ring, '='), (ItemClass::Stick, '/'), (ItemClass::Amulet, '"'),
            (ItemClass::Tool, '('), (ItemClass::Gem, '*'),
        ],
        hues: &[
            ("newt", Yellow), ("sewer rat", Brown), ("jackal", Brown), ("grey ooze", Grey),
            ("lizard", Green), ("wolf", Grey), ("soldier ant", Blue), ("little dog", White),
            ("kitten", White), ("dog", White), ("housecat", White), ("large dog", White),
            ("large cat", White), ("gnome", Brown), ("gnome lord", Blue), ("gnome king", Magenta),
            ("dwarf", Red), ("dwarf lord", Blue), ("dwarf king", Magenta), ("giant eel", Cyan),
            ("ghost", Grey), ("Oracle", Blue), ("Medusa", BrightGreen),
        ],
        ..CLASSIC.glyphs
    },
    grid_glyphs: Some(Glyphs {
        ghost: Some('G'),
        items: &[
            (ItemClass::Gold, '*'), (ItemClass::Potion, '!'), (ItemClass::Scroll, '?'),
            (ItemClass::Food, ':'), (ItemClass::Weapon, ')'), (ItemClass::Armor, ']'),
            (ItemClass::Ring, '='), (ItemClass::Stick, '/'), (ItemClass::Amulet, ','),
            (ItemClass::Tool, '('), (ItemClass::Gem, '*'),
        ],
        ..CLASSIC.glyphs
    }),
    status: &[&[
        ("", Stat::Branch), DEPTH, GOLD, HIT_POINTS, STRENGTH, ("Arm", Stat::Protection), EXPERIENCE, HUNGER,
    ]],
    ..CLASSIC
};
