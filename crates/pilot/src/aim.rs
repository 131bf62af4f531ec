//! Targets, the lines of fire to them, and the best missile.

use yendor_engine::rules::{ItemClass, Terrain};
use yendor_engine::{
    Command, Details, Dice, Direction, ItemView, MonsterView, Pos, Sense, Slot, View,
};
use yendor_navigator::is_best_left_alone;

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

/// The row, column or diagonal from the hero to a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineOfFire {
    /// Which way it goes.
    pub direction: Direction,
    /// The empty cells on the way, as far as any obstacle.
    pub cells: Vec<Pos>,
    /// The first cell on the way that would stop a missile, or that he does not know.
    pub obstacle: Option<Pos>,
}

/// There is none to a cell that is out of line.
pub fn line_of_fire(view: View<'_>, to: Pos) -> Option<LineOfFire> {
    let direction = view.hero_at().line_to(to)?;
    let mut line = LineOfFire { direction, cells: Vec::new(), obstacle: None };
    let mut at = view.hero_at().step(direction);
    while at != to {
        let terrain = view.tile(at).terrain;
        let is_open = terrain.is_clear() && !matches!(terrain, Terrain::Door | Terrain::Forest);
        if !is_open || view.monster_at(at).is_some() {
            line.obstacle = Some(at);
            break;
        }
        line.cells.push(at);
        at = at.step(direction);
    }
    Some(line)
}

/// The way to a monster, if only known and empty ground lies between.
pub fn clear_shot(view: View<'_>, target: MonsterView) -> Option<Direction> {
    let line = line_of_fire(view, target.at)?;
    line.obstacle.is_none().then_some(line.direction)
}

/// The foes that he sees or senses, the likeliest first: those with a clear shot, then those that
/// are not best left alone, then the nearest. A pet, a statue or a merchant is none.
pub fn targets(view: View<'_>) -> Vec<MonsterView> {
    let is_target = |it: &MonsterView| view.is_hostile(*it) && it.sense != Sense::Remembered;
    let mut targets: Vec<_> = view.monsters().filter(is_target).collect();
    targets.sort_by_cached_key(|&it| {
        let way = clear_shot(view, it).map(|way| way as u8);
        (way.is_none(), is_best_left_alone(view, it), it.at.steps_to(view.hero_at()), way, it.at)
    });
    targets
}

/// Chooses the missile that does the most damage, as far as the hero knows, and the first of the
/// [`targets`] if it can reach that.
pub fn aim(view: View<'_>) -> Result<Shot, NoShot> {
    best_missile(view).ok_or(NoShot::NoMissile)?;
    aim_at(view, *targets(view).first().ok_or(NoShot::NoTarget)?)
}

pub fn aim_at(view: View<'_>, target: MonsterView) -> Result<Shot, NoShot> {
    let item = best_missile(view).ok_or(NoShot::NoMissile)?;
    let direction = clear_shot(view, target).ok_or(NoShot::NoTarget)?;
    Ok(Shot { item, direction, target })
}

/// The launcher that is made for a missile of the pack, if he has one. That in his hand comes first.
pub fn launcher_for(view: View<'_>, missile: char) -> Option<ItemView> {
    let rules = view.rules();
    let name = rules.kind(view.item(missile)?.kind?).weapon.launcher?;
    let launches = |item: &ItemView| item.kind.is_some_and(|kind| rules.kind(kind).name == name);
    view.pack().filter(launches).min_by_key(|item| item.slot.is_none())
}

pub fn is_launched(view: View<'_>, missile: char) -> bool {
    launcher_for(view, missile).is_some_and(|it| it.slot == Some(Slot::Hand))
}

/// The letter of the missile that does the most damage, as far as the hero knows.
pub fn best_missile(view: View<'_>) -> Option<char> {
    let wielded = view.in_slot(Slot::Hand);
    let missiles = view.pack().filter_map(|item| {
        Some((merit(view, &item, wielded.as_ref())?, std::cmp::Reverse(item.letter?)))
    });
    Some(missiles.max()?.1.0)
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
