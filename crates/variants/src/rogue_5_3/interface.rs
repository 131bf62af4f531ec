use crate::interface::Action::Version;
use crate::interface::{Interface, Keys, ScoreRules};
use crate::rogue_5_4::interface::INTERFACE as LATER;

pub const INTERFACE: Interface = Interface {
    keys: Keys { base: Some(&LATER.keys), absent: &['a', ','], added: &[] },
    count_limit: None,
    unlisted: &[Version],
    defaults: &[("askme", "true"), ("inven", "overwrite")],
    scores: ScoreRules { one_loss_each: true, ..LATER.scores },
    ..LATER
};
