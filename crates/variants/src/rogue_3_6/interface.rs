use crate::interface::Action::*;
use crate::interface::{Cheat as C, Glyphs, Interface, Keys, Stat, Wording, ctrl};
use crate::rogue_5_2::interface::{ARMOR_CLASS, INTERFACE as LATER};
use crate::rogue_5_4::interface::{DEPTH, EXPERIENCE, GOLD, HIT_POINTS};

#[rustfmt::skip]
pub const INTERFACE: Interface = Interface {
    keys: Keys {
        base: Some(&LATER.keys),
        absent: &['.', '^', 'D'],
        added: &[
            (' ', Rest), ('p', Zap), ('z', ZapAtRandom),
            (ctrl('x'), Cheat(C::GlimpseMonsters)), (ctrl('k'), Cheat(C::ChartWithSecrets)),
        ],
    },
    counted: &[Careful, Rest, Search, Quaff, Read, Throw, Zap, ZapAtRandom, ShowItem, Cheat(C::Create)],
    slow: &[Version, Shell],
    options: &["terse", "flush", "jump", "step", "askme", "name", "fruit", "file"],
    save_file: "rogue.save",
    status: &[&[
        DEPTH, GOLD, HIT_POINTS, ("Str", Stat::Strength), ARMOR_CLASS, EXPERIENCE,
        ("", Stat::Hunger(&["Hungry", "Weak", "Fainting"])),
    ]],
    wording: Wording { armor_figure: None, omits_zero_damage: true, ..LATER.wording },
    glyphs: Glyphs { secret_door: Some('&'), ..LATER.glyphs },
    ..LATER
};
