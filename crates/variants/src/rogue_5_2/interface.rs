use crate::interface::Action::*;
use crate::interface::{
    Cheat as C, Defaults, Field, Interface, Keys, ScoreRules, Setting as S, Stat, Wording, ctrl,
};
use crate::rogue_5_4::interface::{
    DEPTH, EXPERIENCE, GOLD, HIT_POINTS, HUNGER, INTERFACE as LATER, STRENGTH,
};

pub const ARMOR_CLASS: Field = ("Ac", Stat::ArmorClass);

#[rustfmt::skip]
pub const INTERFACE: Interface = Interface {
    keys: Keys {
        base: Some(&crate::rogue_5_3::interface::INTERFACE.keys),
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
    options: &[S::Terse, S::Flush, S::Jump, S::Step, S::AskMe, S::PassGo, S::Name, S::Fruit, S::File],
    defaults: Defaults::USUAL,
    save_file: "rogue52.sav",
    status: &[&[DEPTH, GOLD, HIT_POINTS, STRENGTH, ARMOR_CLASS, EXPERIENCE, HUNGER]],
    wording: Wording {
        armor_figure: Some(("armor class", Stat::ArmorClass)),
        ring_bonus_first: true,
        terse_hurries: false,
        flushes_on_kill: false,
        ..LATER.wording
    },
    scores: ScoreRules { marks_amulet: false, ..LATER.scores },
    ..LATER
};
