//! What the monsters of the classic games do, beyond their blows.

use yendor_engine::rules::Check::{FightingOn, FrozenFor, Is, Wears};
use yendor_engine::rules::Condition::*;
use yendor_engine::rules::Effect::*;

use crate::table::*;

const FREEZING: &[Effect] = &[
    either(Is(Frozen), &[], &[Tell("{It} freezes you solid.")]),
    stun(Amount::between(2, 3)),
    when(FrozenFor(50), &[hurt(HitPoints::All, Cause::Hypothermia)]),
];
pub const FREEZES: Power = touch("freezing touch", FREEZING);
pub const FREEZES_THE_SEEING: Power = touch("freezing touch", &[either(Is(Blind), &[], FREEZING)]);

pub const VENOMOUS_BITE: Power = touch("venomous bite", &[
    Unless(saves(Save::Poison)),
    either(
        Wears(ItemProperty::SustainAttributes),
        &[Unless(FightingOn), Feel(Sensation::BiteResisted)],
        &[Tell("The bite saps your strength."), change(Attribute::Strength, -1)],
    ),
]);

pub const VENOMOUS_STING: Power = touch("venomous sting", &[
    Unless(saves(Save::Poison)),
    either(
        Wears(ItemProperty::SustainAttributes),
        &[Unless(FightingOn), Feel(Sensation::StingResisted)],
        &[Tell("The sting saps your strength."), change(Attribute::Strength, -1)],
    ),
]);

pub const DRAINS_LEVEL: Power = touch("level drain", &[
    Only(chance(15, 100)), SuspendLevel, Tell("Your skill drains away."), ChangeMaxHp(Amount::roll(1, 10).times(-1)),
]);

pub const LIFE_DRAINS: Effect = Tell("Your life drains away.");
pub const DRAINS_LIFE: Power = touch("life drain", &[Only(chance(30, 100)), LIFE_DRAINS, ChangeMaxHp(Amount::roll(1, 3).times(-1))]);

pub const RUSTS: Power = touch("rusting touch", &[Corrode(Material::Metal)]);
pub const GRIPS: Power = touch("grip", &[Grip, harm(points(1))]);
pub const STEALS_MAGIC: Power = touch("item theft", &[StealItem { bundles: false }]);
pub const STEALS_GOLD: Power = touch("gold theft", &[
    either(saves(Save::Magic), &[StealGold { piles: 1, flees: false }], &[StealGold { piles: 5, flees: false }]),
]);

/// A gaze that works once, and confuses for so long.
macro_rules! confusing_gaze {
    ($rounds:expr) => {
        gaze("confusing gaze", &[
            Effect::Spend,
            Effect::Unless(saves(Save::Magic)),
            Effect::Tell("The gaze of {it} confuses you."),
            dose(Condition::Confused, $rounds, Stacking::Extends, Told::Never),
        ])
    };
}
pub(crate) use confusing_gaze;
pub const CONFUSING_GAZE: Power = confusing_gaze!(Amount::about(20));

pub const BOLT: HitPoints = HitPoints::Roll(d(6, 6));
pub const BREATHES_FIRE: Power = Power::new(
    "fire breath",
    Trigger::Ranged(Ranged { within: 37, ..Ranged::shot(Urge::Breath(Chance::one_in(5)), 1) }),
    &[Shoot(bolt(Element::Fire, BOLT))],
);
