use crate::interface::Action::Version;
use crate::interface::{Defaults, Interface, Keys, ListStyle, ScoreRules};
use crate::rogue_5_4::interface::INTERFACE as LATER;

pub const INTERFACE: Interface = Interface {
    keys: Keys { base: Some(&LATER.keys), absent: &['a', ','], added: &[] },
    count_limit: None,
    unlisted: &[Version],
    defaults: Defaults { inven: ListStyle::Overwrite, ..LATER.defaults },
    scores: ScoreRules { one_loss_each: true, ..LATER.scores },
    ..LATER
};
