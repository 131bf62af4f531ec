//! What can be done to one cell.

use yendor_engine::Pos;
use yendor_pilot::Errand;
use yendor_variants::interface::Action;

use super::entries::command_entry;
use super::menu::{Choice, Menu};
use crate::commands::{self, CellCommand, Order};
use crate::grammar::capitalized;
use crate::panel::Placement;
use crate::screens::base::{Context, Intent, Transition};
use crate::screens::cursor::Cursor;
use crate::screens::journeys::{approach, head_for};
use crate::screens::prompts::name_monster;

pub fn context_menu(cell: Pos, cx: &Context<'_>) -> Menu {
    let mut choices = if cell == cx.view.hero_at() { on_hero(cx) } else { toward(cell, cx) };
    let look = move |_: &Context<'_>| Transition::replace(Cursor::looking_at(cell));
    choices.push(Choice::leading(command_entry("look", Action::Look, cx), look));
    let has_card = cx.view.monster_at(cell).is_some() || cx.view.tile(cell).item.is_some();
    let lore = if has_card { cx.voice().lore_at(cell).join(" ") } else { String::new() };
    // Two entries for one command cannot share its key.
    let mut taken = Vec::new();
    for choice in &mut choices {
        choice.entry.key.take_if(|key| taken.contains(key));
        taken.extend(choice.entry.key);
        choice.entry.details.clone_from(&lore);
    }
    Menu::new(capitalized(&cx.voice().thing_at(cell)), Placement::Near(cell), choices).of_commands()
}

fn on_hero(cx: &Context<'_>) -> Vec<Choice> {
    let mut actions: Vec<_> =
        cx.keymap.offered().filter(|&it| commands::spec(it).is_on_hero_menu(cx.now())).collect();
    actions.sort_by_key(|&action| commands::spec(action).hero_rank);
    let choice = |action| {
        Choice::new(command_entry(commands::help(action), action, cx), Order::from(action))
    };
    actions.into_iter().map(choice).collect()
}

fn toward(cell: Pos, cx: &Context<'_>) -> Vec<Choice> {
    let here = cx.view.hero_at();
    let aimed = |CellCommand { words, order }| {
        let flies = commands::spec(order.action).flies;
        let intent = match here.line_to(cell) {
            Some(way) if flies => order.toward(way).into(),
            _ => approach(cell, order, cx),
        };
        Choice::new(command_entry(words, order.action, cx), intent)
    };
    let commands = commands::on_cell(cx.now(), cell).into_iter();
    let mut choices: Vec<_> =
        commands.filter(|it| cx.keymap.offers(it.order.action)).map(aimed).collect();

    let monster = cx.view.monster_at(cell);
    if monster.is_some_and(|it| it.is_friendly() && !cx.now().is_oracle(it)) {
        let entry = command_entry("name", Action::Name, cx);
        choices.push(Choice::leading(entry, move |cx| name_monster(cell, cx)));
    }
    let tile = cx.view.tile(cell);
    if tile.terrain.is_passable() && !tile.boulder && !(monster.is_some() && here.touches(cell)) {
        let entry = command_entry("go there", Action::Travel, cx);
        let is_near = here.touches(cell);
        let walk = if is_near { Intent::errand(Errand::Travel(cell)) } else { head_for(cell, cx) };
        let go = Choice::new(entry, walk);
        choices.insert(if monster.is_some() { choices.len() } else { 0 }, go);
    }
    choices
}

#[cfg(test)]
mod tests {
    use yendor_engine::{Direction, Verb};

    use super::*;
    use crate::screens::base::testing::Bench;

    #[test]
    fn a_neighbour_is_attacked_first_and_a_far_one_is_thrown_at() {
        let mut bench = Bench::classic();
        bench.board.spawn('K', (3, 2));
        bench.board.spawn('K', (5, 2));
        bench.board.look();
        let near = bench.open(context_menu(Pos::new(3, 2), &bench.cx())).keys("<Enter>");
        assert_eq!(near, [Order::from(Verb::Move).toward(Direction::East).into()]);
        bench.open(context_menu(Pos::new(5, 2), &bench.cx()));
        assert_eq!(bench.labels(), ["throw something", "go there", "look"]);
    }
}
