//! The tutorial's level, and how far the hero has come on it.

use yendor_engine::rules::{ItemClass, Terrain};
use yendor_engine::{Hunger, ItemView, MonsterView, Pos, Start, View};
use yendor_variants::Variant;

const MAP: &str = include_str!("map.txt");

/// The rules that the tutorial teaches.
pub const VARIANT: Variant = Variant::Rogue54;
const SWORD: &str = "long sword";

/// The hero is sturdy and well armed, so that fights are short. He will be hurt and hungry by the
/// time that he is told of those.
pub fn start() -> Start {
    let start = Start::drawn(MAP)
        .symbol(')', &format!("+6,+1 {SWORD}"))
        .symbol(']', "chain mail")
        .symbol('!', "potion of gain strength")
        .kit(&["ration", "mace (in use)", "15 +6,+1 darts"]);
    Start { hit_points: Some((28, 40)), food: Some(480), ..start }
}

/// The cell in which the map has this symbol.
pub fn cell_of(symbol: char) -> Pos {
    let find = |(line, y): (&str, i32)| Some(Pos::new(line.find(symbol)? as i32, y));
    MAP.lines().zip(1..).find_map(find).expect("the map has that symbol")
}

/// Whether he is on the drawn level, and has seen the room in which this symbol is.
pub fn has_seen(view: View<'_>, symbol: char) -> bool {
    view.depth() == 1 && view.tile(cell_of(symbol)).terrain != Terrain::Rock
}

pub fn is_in_first_room(view: View<'_>) -> bool {
    let is_on_floor = view.tile(view.hero_at()).terrain == Terrain::Floor;
    view.depth() == 1 && is_on_floor && !has_seen(view, '*')
}

/// Whether it is the bat, undisturbed. It attacks nobody, so automatic fighting leaves it alone.
pub fn is_sleeper(monster: MonsterView) -> bool {
    monster.at == cell_of('B') && !monster.is_awake()
}

pub fn carried(view: View<'_>, class: ItemClass) -> Option<ItemView> {
    view.pack().find(|item| item.class == class)
}

pub fn sword(view: View<'_>) -> Option<ItemView> {
    view.pack().find(|item| item.kind.is_some_and(|kind| view.rules().kind(kind).name == SWORD))
}

pub fn is_hungry(view: View<'_>) -> bool {
    !matches!(view.status().hunger, Hunger::Fed | Hunger::Satiated)
}
