//! The commands that can be aimed at one cell, in words that suit what is there.

use yendor_engine::rules::{ItemClass, Terrain, Tool, Trait};
use yendor_engine::{MonsterView, Pos, Verb};
use yendor_variants::interface::Action;

use super::order::Order;
use super::situation::Situation;
use super::table::spec;

pub struct CellCommand {
    pub words: &'static str,
    /// It is yet to be aimed.
    pub order: Order,
}

/// The likeliest comes first. Some are for the hero to give once he has walked there.
pub fn on_cell(now: Situation<'_>, cell: Pos) -> Vec<CellCommand> {
    let candidates = match now.view.monster_at(cell) {
        Some(monster) => on_monster(now, monster),
        None => on_ground(now, cell),
    };
    let mut commands = Vec::new();
    for (applies, words, order) in candidates {
        if applies && spec(order.action).obstacle(now).is_none() {
            commands.push(CellCommand { words, order });
        }
    }
    commands
}

/// Whether it applies, its words and its order.
type Candidate = (bool, &'static str, Order);

fn on_monster(now: Situation<'_>, monster: MonsterView) -> Vec<Candidate> {
    let view = now.view;
    let here = view.hero_at();
    let near = here.touches(monster.at);
    let in_line = here.line_to(monster.at).is_some();
    let eats = view.rules().species(monster.species).traits.contains(Trait::Tameable);
    let food = view.pack().filter(|item| item.class == ItemClass::Food).max_by_key(|item| {
        let kind = item.kind.map(|kind| view.rules().kind(kind));
        kind.map(|kind| (kind.food.fodder, kind.food.corpse))
    });
    let feed = Order { letter: food.and_then(|food| food.letter), ..Verb::Throw.into() };
    let feeding = (eats && in_line && feed.letter.is_some(), "feed", feed);
    if monster.is_friendly() {
        let oracle = now.is_oracle(monster);
        return vec![
            (oracle, "consult", Verb::Move.into()),
            (near && !oracle, "trade places", Verb::Move.into()),
            feeding,
            (near, "attack", Verb::Fight.into()),
        ];
    }
    let is_target = yendor_pilot::aim(view).is_ok_and(|shot| shot.target.at == monster.at);
    vec![
        (near, "attack", Verb::Move.into()),
        (near, "fight until in danger", Verb::Fight.into()),
        (near, "kick", Verb::Kick.into()),
        (is_target, "fire", Action::Fire.into()),
        (in_line, "throw something", Verb::Throw.into()),
        feeding,
        (in_line && now.offers(Verb::Zap), "zap", Verb::Zap.into()),
    ]
}

fn on_ground(now: Situation<'_>, cell: Pos) -> Vec<Candidate> {
    let view = now.view;
    let here = view.hero_at();
    let tile = view.tile(cell);
    let near = here.touches(cell);
    let with_tool = |applies: bool, words, wanted: fn(Tool) -> bool| {
        let item = view.pack().find(|item| now.tool(item).is_some_and(wanted));
        let order = Order { letter: item.and_then(|item| item.letter), ..Verb::Apply.into() };
        (applies && order.letter.is_some(), words, order)
    };
    let shut = tile.terrain.is_shut();
    let locked = tile.terrain == Terrain::LockedDoor;
    let solid = !shut && !tile.terrain.is_clear() && now.has_doors_and_tools();
    let beyond = here.line_to(cell).map(|way| view.tile(cell.step(way)));
    let stuck = beyond
        .is_some_and(|it| it.boulder || it.terrain != Terrain::Rock && !it.terrain.is_clear());
    let has_loot = tile.item.is_some() && !tile.boulder;
    let unlock = if locked { "unlock" } else { "lock or unlock" };
    let dig = if tile.boulder { "shatter" } else { "dig" };
    vec![
        (shut && !locked, "open", Verb::Open.into()),
        (tile.terrain == Terrain::OpenDoor, "shut", Verb::Close.into()),
        with_tool(shut, unlock, |tool| matches!(tool, Tool::Opener { .. })),
        (tile.boulder && near, if stuck { "squeeze past" } else { "push" }, Verb::Move.into()),
        (near && has_loot, "step without taking", Verb::StepOver.into()),
        (solid || near && !shut && !tile.boulder, "search from beside it", Verb::Search.into()),
        (shut || solid, "kick", Verb::Kick.into()),
        with_tool(tile.boulder || solid || shut, dig, |tool| tool == Tool::Digger),
    ]
}
