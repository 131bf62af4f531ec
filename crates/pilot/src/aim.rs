//! The best missile, at the nearest target in line.

use yendor_engine::rules::{ItemClass, Terrain, Trait};
use yendor_engine::{Command, Details, Dice, Direction, ItemView, MonsterView, Sense, Slot, View};

use crate::lookout::{is_best_left_alone, is_pet, is_statue};

/// Anything heavier, such as a pike, is not meant to be thrown.
const HEAVIEST_MISSILE: i32 = 20;

/// A throw that is ready to be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    /// The pack letter of the missile.
    pub item: char,
    /// Which way it goes.
    pub direction: Direction,
    /// What it is aimed at.
    pub target: MonsterView,
}

impl Shot {
    /// The command that makes the throw.
    pub const fn command(self) -> Command {
        Command::Throw { item: self.item, direction: self.direction }
    }
}

/// Why there is no shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoShot {
    /// The pack holds nothing that is meant to be thrown, other than what is wielded.
    NoMissile,
    /// No monster is on a clear row, column or diagonal.
    NoTarget,
}

/// Chooses the missile that does the most damage, as far as the hero knows, and the nearest
/// monster that it can reach. A sleeper that is best left alone is chosen only if there is no other;
/// a pet, a statue or a merchant never is.
pub fn aim(view: View<'_>) -> Result<Shot, NoShot> {
    let wielded = view.in_slot(Slot::Hand);
    let missiles = view.pack().filter_map(|item| {
        Some((merit(view, &item, wielded.as_ref())?, std::cmp::Reverse(item.letter?)))
    });
    let item = missiles.max().ok_or(NoShot::NoMissile)?.1.0;

    let is_foe = |&monster: &MonsterView| {
        let trades = view.rules().species(monster.species).traits.contains(Trait::Merchant);
        !(is_pet(view, monster) || is_statue(view, monster) || trades)
    };
    let shots = view.monsters().filter(is_foe).filter_map(|target| {
        line_of_fire(view, target).map(|direction| Shot { item, direction, target })
    });
    let rank = |shot: &Shot| {
        let Shot { target, direction, .. } = *shot;
        (is_best_left_alone(view, target), target.at.steps_to(view.hero_at()), direction as u8)
    };
    shots.min_by_key(rank).ok_or(NoShot::NoTarget)
}

/// Twice the mean damage of a throw and then its plus to hit, if the item is meant to be thrown.
fn merit(view: View<'_>, item: &ItemView, wielded: Option<&ItemView>) -> Option<(i32, i32)> {
    let rules = view.rules();
    let spare_weapon = item.class == ItemClass::Weapon && item.slot.is_none();
    if !spare_weapon {
        return None;
    }
    let kind = rules.kind(item.kind?);
    let melee = kind.weapon.melee.unwrap_or(Dice::NONE);
    let thrown = kind.weapon.thrown?;
    // A missile that hits is destroyed, so swords and bows are not risked.
    let throws_well = thrown.max() > 1 && 2 * thrown.max() > melee.max();
    if kind.bundle.is_none() && (!throws_well || kind.weight > HEAVIEST_MISSILE) {
        return None;
    }
    let held = wielded.and_then(|item| item.kind).map(|kind| rules.kind(kind).name);
    let launched = kind.weapon.launcher.filter(|&launcher| Some(launcher) == held);
    let dice = launched.map_or(thrown, |_| kind.weapon.launched);
    let own = pluses(Some(item));
    let lent = pluses(launched.and(wielded));
    Some((i32::from(dice.count) + dice.max() + 2 * (own.1 + lent.1), own.0 + lent.0))
}

/// The known pluses to hit and to damage.
fn pluses(item: Option<&ItemView>) -> (i32, i32) {
    match item.and_then(|item| item.details) {
        Some(Details::Weapon { to_hit, damage }) => (to_hit, damage),
        _ => (0, 0),
    }
}

/// The way to a monster, if only known and empty ground lies between.
fn line_of_fire(view: View<'_>, target: MonsterView) -> Option<Direction> {
    let direction = view.hero_at().line_to(target.at)?;
    let flight = std::iter::successors(Some(view.hero_at()), |at| Some(at.step(direction)));
    let clear = flight.skip(1).take_while(|&at| at != target.at).all(|at| {
        let terrain = view.tile(at).terrain;
        terrain.is_clear()
            && !matches!(terrain, Terrain::Door | Terrain::Forest)
            && view.monster_at(at).is_none()
    });
    (clear && target.sense != Sense::Remembered).then_some(direction)
}
