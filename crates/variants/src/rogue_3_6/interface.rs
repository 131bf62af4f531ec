use yendor_engine::Verb as V;

use crate::interface::Action::*;
use crate::interface::{Cheat as C, Glyphs, Interface, Keys, Setting as S, Stat, Wording, ctrl};
use crate::rogue_5_2::interface::{ARMOR_CLASS, INTERFACE as LATER};
use crate::rogue_5_4::interface::{DEPTH, EXPERIENCE, GOLD, HIT_POINTS};

#[rustfmt::skip]
pub const INTERFACE: Interface = Interface {
    keys: Keys {
        base: Some(&LATER.keys),
        absent: &['.', '^', 'D'],
        added: &[
            (' ', Do(V::Rest)), ('p', Do(V::Zap)), ('z', ZapAtRandom),
            (ctrl('x'), Cheat(C::GlimpseMonsters)), (ctrl('k'), Cheat(C::ChartWithSecrets)),
        ],
    },
    counted: &[Careful, Do(V::Rest), Do(V::Search), Do(V::Quaff), Do(V::Read), Do(V::Throw), Do(V::Zap), ZapAtRandom, ShowItem, Cheat(C::Create)],
    slow: &[Version, Shell],
    options: &[S::Terse, S::Flush, S::Jump, S::Step, S::AskMe, S::Name, S::Fruit, S::File],
    save_file: "rogue.save",
    status: &[&[
        DEPTH, GOLD, HIT_POINTS, ("Str", Stat::Strength), ARMOR_CLASS, EXPERIENCE,
        ("", Stat::Hunger(&["Hungry", "Weak", "Fainting"])),
    ]],
    wording: Wording { armor_figure: None, omits_zero_damage: true, ..LATER.wording },
    glyphs: Glyphs { secret_door: Some('&'), ..LATER.glyphs },
    ..LATER
};
