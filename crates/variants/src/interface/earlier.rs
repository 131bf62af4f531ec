//! The interfaces of the earlier versions, each as its differences from the next.

use super::Action::*;
use super::rogue_5_4::{DEPTH, EXPERIENCE, GOLD, HIT_POINTS, HUNGER, ROGUE_5_4, STRENGTH};
use super::{Cheat as C, Field, Glyphs, Interface, Keys, ScoreRules, Stat, Wording, ctrl};

pub const ROGUE_5_3: Interface = Interface {
    keys: Keys { base: Some(&ROGUE_5_4.keys), absent: &['a', ','], added: &[] },
    count_limit: None,
    unlisted: &[Version],
    defaults: &[("askme", "true"), ("inven", "overwrite")],
    scores: ScoreRules { one_loss_each: true, ..ROGUE_5_4.scores },
    ..ROGUE_5_4
};

const ARMOR_CLASS: Field = ("Ac", Stat::ArmorClass);

#[rustfmt::skip]
pub const ROGUE_5_2: Interface = Interface {
    keys: Keys {
        base: Some(&ROGUE_5_3.keys),
        absent: &[
            'F', 'm', ')', ']', '=', ctrl('j'), ctrl('y'), ctrl('b'),
            '+', '~', '|', '$', '*', ctrl('q'), ctrl('g'),
        ],
        added: &[
            ('f', Careful), (ctrl('l'), Redraw), (ctrl('r'), LastMessage),
            (ctrl('p'), ToggleWizard),
            ('@', Cheat(C::ShowPosition)),      (ctrl('i'), Cheat(C::ListItems)),
            (ctrl('u'), Cheat(C::UpOrRebuild)), (ctrl('n'), Cheat(C::Recharge)),
            (ctrl('k'), Cheat(C::Chart)),       (ctrl('a'), Cheat(C::ShowSlots)),
            (ctrl('h'), Cheat(C::Outfit)),
        ],
    },
    cancel_keys: &[ctrl('g')],
    count_limit: None,
    refuses_armor_early: true,
    options: &["terse", "flush", "jump", "step", "askme", "passgo", "name", "fruit", "file"],
    defaults: &[],
    save_file: "rogue52.sav",
    status: &[&[DEPTH, GOLD, HIT_POINTS, STRENGTH, ARMOR_CLASS, EXPERIENCE, HUNGER]],
    wording: Wording {
        armor_figure: Some(("armor class", Stat::ArmorClass)),
        ring_bonus_first: true,
        terse_hurries: false,
        flushes_on_kill: false,
        ..ROGUE_5_4.wording
    },
    scores: ScoreRules { marks_amulet: false, ..ROGUE_5_4.scores },
    ..ROGUE_5_4
};

#[rustfmt::skip]
pub const ROGUE_3_6: Interface = Interface {
    keys: Keys {
        base: Some(&ROGUE_5_2.keys),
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
    wording: Wording { armor_figure: None, omits_zero_damage: true, ..ROGUE_5_2.wording },
    glyphs: Glyphs { secret_door: Some('&'), ..ROGUE_5_2.glyphs },
    ..ROGUE_5_2
};
