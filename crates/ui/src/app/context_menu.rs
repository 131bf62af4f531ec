//! What can be done to one cell: its context menu, and what a click on it means.

use yendor_engine::rules::{Extra, Fixture, ItemClass, Terrain, Tool, Trait};
use yendor_engine::{Direction, ItemView, MonsterView, Pos};
use yendor_pilot::{Errand, aim};
use yendor_variants::interface::Action::{self, *};

use super::App;
use super::state::{Choice, Entry, Menu, MenuKind, Mode, Order};
use crate::draw::Place;
use crate::input::describe;
use crate::words::capitalized;

/// Whether it applies, its words, and its order, which is yet to be aimed.
type ContextEntry = (bool, &'static str, Order);

impl App {
    /// What a left click on a cell of the map does.
    pub(super) fn go_to(&mut self, cell: Pos) {
        let view = self.game.view();
        let here = self.game.view().hero_at();
        let tile = view.tile(cell);
        let monster = view.monster_at(cell);
        let has_doors = view.rules().hero.extras.contains(Extra::DoorsAndTools);
        let is_direct = |&way: &Direction| {
            let reaches = if monster.is_some() {
                view.can_strike(here, way)
            } else {
                view.can_step(here, way)
            };
            here.touches(cell) && (reaches || !way.is_diagonal())
        };
        if cell == here {
            return self.begin(Search, 1);
        }
        match (here.line_to(cell).filter(is_direct), monster) {
            (_, Some(monster)) if self.is_oracle(monster) => {
                self.approach(cell, Step(Direction::North).into())
            }
            (_, None) if tile.boulder || tile.terrain == Terrain::LockedDoor => {
                self.open_context_menu(cell)
            }
            (_, None) if tile.terrain == Terrain::ClosedDoor => self.approach(cell, Open.into()),
            (_, None) if has_doors && !tile.terrain.is_clear() && view.in_sight(cell) => {}
            (Some(way), _) => self.begin(Step(way), 1),
            (None, _) => self.start_errand(Errand::Travel(cell)),
        }
    }

    pub(super) fn open_context_menu(&mut self, cell: Pos) {
        let is_here = cell == self.game.view().hero_at();
        let mut entries = if is_here { self.deeds_here() } else { self.deeds_toward(cell) };
        entries.push(Entry::new(self.keymap.key(Look), "look", Choice::Look(cell)));
        // Two entries for one command cannot share its key.
        for later in (1..entries.len()).rev() {
            if entries[..later].iter().any(|earlier| earlier.key == entries[later].key) {
                entries[later].key = None;
            }
        }
        let beside = self
            .clicked
            .take()
            .or(self.layout().place_of(cell))
            .map(|at| Place::Beside { at, leftwards: false });
        let title = capitalized(&self.voice().thing_at(cell));
        self.mode =
            Mode::Menu(Menu::new(title, entries, beside.unwrap_or(Place::Middle), MenuKind::Plain));
    }

    fn deeds_here(&self) -> Vec<Entry> {
        let view = self.game.view();
        let fixture = view.tile(view.hero_at()).fixture;
        let wanted = |&action: &Action| match action {
            Descend => matches!(fixture, Some(Fixture::Stairs | Fixture::StairsDown)),
            Ascend => matches!(fixture, Some(Fixture::Stairs | Fixture::StairsUp)),
            Eat | Apply | RestartPuzzle => view.rules().hero.extras.contains(Extra::DoorsAndTools),
            Overview => view.site().is_some(),
            _ => true,
        };
        [
            BuyKit,
            Quote,
            Buy,
            Descend,
            Ascend,
            PickUp,
            PickUpSome,
            Search,
            Rest,
            Recover,
            Eat,
            Apply,
            RestartPuzzle,
            Explore,
            Overview,
            Inventory,
            Menu,
        ]
        .into_iter()
        .filter(|action| wanted(action) && self.applies(*action))
        .filter_map(|action| self.order_entry(describe(action).words, action))
        .collect()
    }

    fn deeds_toward(&self, cell: Pos) -> Vec<Entry> {
        let view = self.game.view();
        let here = self.game.view().hero_at();
        let tile = view.tile(cell);
        let monster = view.monster_at(cell);
        let offers =
            monster.map_or_else(|| self.offers_for_ground(cell), |it| self.offers_for_monster(it));
        let entry = |(applies, words, order): ContextEntry| {
            if !applies {
                return None;
            }
            let entry = self.order_entry(words, order)?;
            let choice = match here.line_to(cell) {
                Some(way) if here.touches(cell) || matches!(order.action, Throw | Zap | Fire) => {
                    Choice::Order(order.toward(way))
                }
                _ => Choice::Approach(cell, order),
            };
            Some(Entry { choice, ..entry })
        };
        let mut entries: Vec<Entry> = offers.into_iter().filter_map(entry).collect();
        if monster.is_some_and(|it| it.is_friendly() && !self.is_oracle(it)) {
            entries.push(Entry::new(self.keymap.key(Name), "name", Choice::Name(cell)));
        }
        if tile.terrain.is_passable() && !tile.boulder && !(monster.is_some() && here.touches(cell))
        {
            let go = Entry::new(self.keymap.key(Travel), "go there", Choice::Travel(cell));
            entries.insert(if monster.is_some() { entries.len() } else { 0 }, go);
        }
        entries
    }

    fn is_oracle(&self, monster: MonsterView) -> bool {
        let traits = self.game.view().rules().species(monster.species).traits;
        monster.is_friendly() && traits.contains(Trait::Prophesies)
    }

    fn offers_for_monster(&self, monster: MonsterView) -> Vec<ContextEntry> {
        let view = self.game.view();
        let here = self.game.view().hero_at();
        let near = here.touches(monster.at);
        let in_line = here.line_to(monster.at).is_some();
        let step = Order::from(Step(Direction::North));
        let oracle = self.is_oracle(monster);
        let eats = view.rules().species(monster.species).traits.contains(Trait::Tameable);
        let food = view.pack().filter(|item| item.class == ItemClass::Food).max_by_key(|item| {
            item.kind
                .map(|kind| view.rules().kind(kind))
                .map(|kind| (kind.food.fodder, kind.food.corpse))
        });
        let feed = Order { item: food.and_then(|food| food.letter), ..Throw.into() };
        let feeding = (eats && in_line && feed.item.is_some(), "feed", feed);
        if monster.is_friendly() {
            let swap = (near && !oracle, "trade places", step);
            return vec![(oracle, "consult", step), swap, feeding, (near, "attack", Fight.into())];
        }
        vec![
            (near, "attack", step),
            (near, "fight until in danger", Fight.into()),
            (near, "kick", Kick.into()),
            (aim(view).is_ok_and(|shot| shot.target.at == monster.at), "fire", Fire.into()),
            (in_line, "throw something", Throw.into()),
            feeding,
            (in_line && self.applies(Zap), "zap", Zap.into()),
        ]
    }

    fn offers_for_ground(&self, cell: Pos) -> Vec<ContextEntry> {
        let view = self.game.view();
        let here = self.game.view().hero_at();
        let tile = view.tile(cell);
        let near = here.touches(cell);
        let applying = |words, applies: bool, wanted: fn(Tool) -> bool| {
            let item = view.pack().find(|item| self.tool_of(item).is_some_and(wanted));
            let order = Order { item: item.and_then(|item| item.letter), ..Apply.into() };
            (applies && order.item.is_some(), words, order)
        };
        let shut = tile.terrain.is_shut();
        let locked = tile.terrain == Terrain::LockedDoor;
        let solid = !shut && !tile.terrain.is_clear() && self.keymap.offers(Kick);
        let beyond = here.line_to(cell).map(|way| view.tile(cell.step(way)));
        let stuck = beyond
            .is_some_and(|it| it.boulder || it.terrain != Terrain::Rock && !it.terrain.is_clear());
        let step = Order::from(Step(Direction::North));
        vec![
            (shut && !locked, "open", Open.into()),
            (tile.terrain == Terrain::OpenDoor, "close", Close.into()),
            applying(if locked { "unlock" } else { "lock or unlock" }, shut, |it| {
                matches!(it, Tool::Opener { .. })
            }),
            (tile.boulder && near, if stuck { "squeeze past" } else { "push" }, step),
            (near && tile.item.is_some() && !tile.boulder, "step without taking", StepOver.into()),
            (solid || near && !shut && !tile.boulder, "search from beside it", Search.into()),
            (shut || solid, "kick", Kick.into()),
            applying(
                if tile.boulder { "shatter" } else { "dig" },
                tile.boulder || solid || shut,
                |it| it == Tool::Digger,
            ),
        ]
    }

    pub(super) fn tool_of(&self, item: &ItemView) -> Option<Tool> {
        self.game.view().rules().kind(item.kind?).tool
    }
}
