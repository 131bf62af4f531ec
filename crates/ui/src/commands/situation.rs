//! What the table's conditions can ask.

use yendor_engine::rules::{Extra, Fixture, ItemClass, Place, Tool, Trait};
use yendor_engine::{Args, Details, ItemView, MonsterView, Verb, View};
use yendor_variants::interface::Interface;

use super::order::Order;
use crate::host::HostContext;

#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub view: View<'a>,
    pub interface: &'static Interface,
    pub host: HostContext,
    /// Whether there is a command to repeat.
    pub has_last_order: bool,
    /// Whether there is a spell or a zap to.
    pub has_last_magic: bool,
}

impl Situation<'_> {
    pub fn offers(self, verb: Verb) -> bool {
        self.view.offers(verb).is_ok_and(|all| !all.is_empty())
    }

    /// The places in the pile underfoot, from 0 at the top, that have food to be eaten as it lies.
    pub fn food_underfoot(self) -> Vec<u16> {
        let offered = self.view.offers(Verb::EatHere).unwrap_or_default();
        let pile = (0..).zip('a'..='z').zip(self.view.pile());
        let food = pile.filter(|((_, letter), item)| {
            offered.contains(&Args::on(*letter)) && !is_nameless_corpse(item)
        });
        food.map(|((place, _), _)| place).collect()
    }

    pub fn has_doors_and_tools(self) -> bool {
        self.view.rules().hero.extras.contains(Extra::DoorsAndTools)
    }

    pub fn has_foe_beside(self) -> bool {
        self.view.monsters().any(|it| it.at.touches(self.view.hero_at()) && !it.is_friendly())
    }

    pub fn has_foe_in_sight(self) -> bool {
        self.view.monsters().any(|it| self.view.is_hostile(it))
    }

    pub fn is_oracle(self, monster: MonsterView) -> bool {
        let traits = self.view.rules().species(monster.species).traits;
        monster.is_friendly() && traits.contains(Trait::Prophesies)
    }

    pub fn is_on(self, fixture: Fixture) -> bool {
        self.view.tile(self.view.hero_at()).fixture == Some(fixture)
    }

    pub fn is_in_starting_post(self) -> bool {
        self.view.place() == Place::Post && self.view.depth() == 0
    }

    /// Whether he is still in the starting post, and has bought nothing.
    pub fn lacks_kit(self) -> bool {
        self.is_in_starting_post() && self.view.pack().len() == 0
    }

    /// Down, or up once he has the prize.
    pub fn way_onward(self) -> Verb {
        let view = self.view;
        let is_quarry = |item: ItemView| item.kind.is_some() && item.kind == view.quest();
        if view.has_amulet() || view.pack().any(is_quarry) { Verb::Ascend } else { Verb::Descend }
    }

    pub fn may_climb(self) -> bool {
        let view = self.view;
        view.site().is_some()
            || view.has_amulet()
            || !view.rules().levels.climbing_needs_amulet && view.depth() > 0
    }

    pub fn item_of(self, order: Order) -> Option<ItemView> {
        self.view.item(order.letter?)
    }

    pub fn tool(self, item: &ItemView) -> Option<Tool> {
        self.view.rules().kind(item.kind?).tool
    }

    pub fn can_be_named(self, item: &ItemView) -> bool {
        match item.class {
            ItemClass::Weapon | ItemClass::Armor => {
                self.view.rules().hero.extras.contains(Extra::Label)
            }
            ItemClass::Artifact => false,
            class => class.is_disguised() && item.kind.is_none(),
        }
    }
}

fn is_nameless_corpse(item: &ItemView) -> bool {
    matches!(item.details, Some(Details::Corpse(None, _)))
}
