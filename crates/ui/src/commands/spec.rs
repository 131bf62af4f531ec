//! What there is to know about a command, and what follows from that.

use yendor_engine::{ItemView, Refusal, Slot, Verb};

use super::order::Order;
use super::situation::Situation;

type Condition = fn(Situation<'_>) -> bool;
type ItemFilter = fn(Situation<'_>, &ItemView) -> bool;

/// One row of the table. [`command`] makes one, and the `const` methods adjust it.
pub struct CommandSpec {
    /// Its name in `config.toml`. Commands that no game has both of may share one.
    pub name: &'static str,
    /// Its words in help and menus.
    pub help: &'static str,
    /// Other words by which the menu finds it.
    pub synonyms: &'static [&'static str],
    pub group: Group,
    pub asks: Asks,
    /// Whether it goes along a line, and so is aimed at a foe from afar.
    pub flies: bool,
    /// Whether a game has it even without a key for it.
    pub in_every_game: bool,
    pub is_in_help: bool,
    pub is_in_menu: bool,
    /// Whether `again` repeats it.
    pub is_repeated: bool,
    /// The words on the button that gives it, if one does.
    pub button: Option<&'static str>,
    /// Whether that button is its own, on the bar of a host that has one.
    pub is_on_bar: bool,
    /// Its rank in the menu of an item, and in that of the hero's cell. Ties go by the table.
    pub item_rank: Option<u8>,
    pub hero_rank: Option<u8>,
    needs: Need,
    verb: Option<Verb>,
    /// What is done to an item, if that is not the name.
    item_verb: Option<&'static str>,
    takes: ItemFilter,
    lists: ItemFilter,
    aims: fn(Situation<'_>, Order) -> bool,
    when: Option<Condition>,
    on_hero_when: Condition,
}

/// A heading of the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Moving,
    Acting,
    Items,
    Talents,
    Trade,
    Knowing,
    Game,
    Wizard,
}

/// What must be answered before a command is whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asks {
    Nothing,
    Direction,
    Item,
    /// In the order of the game's own prompts.
    ItemAndDirection,
    ItemThenDirection,
    /// A spell, a prayer or a chant, and then a direction.
    Spell,
}

impl Asks {
    pub fn item(self) -> bool {
        matches!(self, Self::Item | Self::ItemAndDirection | Self::ItemThenDirection)
    }

    pub fn direction(self) -> bool {
        !matches!(self, Self::Nothing | Self::Item)
    }
}

/// What a command needs of the host, or of the player.
#[derive(Clone, Copy)]
pub enum Need {
    Nothing,
    /// A store of games and scores.
    Library,
    /// That, and a program to leave.
    Exit,
    /// That, and paths of the player's choosing.
    Files,
    Terminal,
    Shell,
    NoRestrictions,
    WizardMode,
}

pub const fn command(name: &'static str, help: &'static str, asks: Asks) -> CommandSpec {
    CommandSpec {
        name,
        help,
        synonyms: &[],
        group: Group::Moving,
        asks,
        flies: false,
        in_every_game: false,
        is_in_help: true,
        is_in_menu: true,
        is_repeated: true,
        button: None,
        is_on_bar: false,
        item_rank: None,
        hero_rank: None,
        needs: Need::Nothing,
        verb: None,
        item_verb: None,
        takes: |_, _| true,
        lists: |_, _| true,
        aims: |_, _| true,
        when: None,
        on_hero_when: |_| true,
    }
}

impl CommandSpec {
    pub const fn in_group(self, group: Group) -> Self {
        let needs = if matches!(group, Group::Wizard) { Need::WizardMode } else { self.needs };
        Self { group, needs, ..self }
    }

    pub const fn also(self, synonyms: &'static [&'static str]) -> Self {
        Self { synonyms, ..self }
    }

    pub const fn needs(self, needs: Need) -> Self {
        Self { needs, ..self }
    }

    /// It is possible when the game offers this verb, and with the items that the game offers.
    pub const fn by_verb(self, verb: Verb) -> Self {
        Self { verb: Some(verb), ..self }
    }

    /// It is of use when this holds, rather than when its verb is offered.
    pub const fn when(self, condition: Condition) -> Self {
        Self { when: Some(condition), ..self }
    }

    /// It is only for such items.
    pub const fn takes(self, takes: ItemFilter) -> Self {
        Self { takes, ..self }
    }

    /// Of the items that it is for, its prompt lists only these.
    pub const fn lists(self, lists: ItemFilter) -> Self {
        Self { lists, ..self }
    }

    pub const fn worded(self, item_verb: &'static str) -> Self {
        Self { item_verb: Some(item_verb), ..self }
    }

    pub const fn flying(self) -> Self {
        Self { flies: true, ..self }
    }

    /// It asks for its direction only if this holds.
    pub const fn aims_if(self, aims: fn(Situation<'_>, Order) -> bool) -> Self {
        Self { aims, ..self }
    }

    pub const fn on_item(self, rank: u8) -> Self {
        Self { item_rank: Some(rank), ..self }
    }

    pub const fn on_hero(self, rank: u8) -> Self {
        Self { hero_rank: Some(rank), ..self }
    }

    pub const fn on_hero_if(self, rank: u8, condition: Condition) -> Self {
        Self { hero_rank: Some(rank), on_hero_when: condition, ..self }
    }

    pub const fn on_bar(self, label: &'static str) -> Self {
        Self { button: Some(label), is_on_bar: true, ..self }
    }

    /// Another command's button gives it.
    pub const fn by_button(self, label: &'static str) -> Self {
        Self { button: Some(label), ..self }
    }

    pub const fn in_every_game(self) -> Self {
        Self { in_every_game: true, ..self }
    }

    pub const fn unlisted(self) -> Self {
        Self { is_in_help: false, is_in_menu: false, ..self }
    }

    pub const fn not_in_menu(self) -> Self {
        Self { is_in_menu: false, ..self }
    }

    pub const fn not_repeated(self) -> Self {
        Self { is_repeated: false, ..self }
    }
}

impl CommandSpec {
    /// What is done to an item, as in "Take off what?".
    pub fn item_verb(&self) -> String {
        self.item_verb.unwrap_or(self.name).replace('_', " ")
    }

    /// Whether this host and this player have it at all.
    pub fn is_available(&self, now: Situation<'_>) -> bool {
        let host = now.host;
        match self.needs {
            Need::Nothing => true,
            Need::Library => host.can_save,
            Need::Exit => host.can_save && host.in_terminal,
            Need::Files => host.can_save && !host.restricted,
            Need::Terminal => host.in_terminal,
            Need::Shell => host.in_terminal && !host.restricted,
            Need::NoRestrictions => !host.restricted,
            Need::WizardMode => now.view.is_wizard(),
        }
    }

    /// Why it is out of the question, which is said before anything is asked.
    pub fn obstacle(&self, now: Situation<'_>) -> Option<Refusal> {
        now.view.offers(self.verb?).err()
    }

    /// Whether it is of any use just now.
    pub fn is_useful(&self, now: Situation<'_>) -> bool {
        if self.obstacle(now).is_some() {
            false
        } else if let Some(condition) = self.when {
            condition(now)
        } else if self.asks.item() || self.item_rank.is_some() {
            !self.listed_items(now).is_empty()
        } else {
            self.verb.is_none_or(|verb| now.offers(verb))
        }
    }

    pub fn is_on_hero_menu(&self, now: Situation<'_>) -> bool {
        self.hero_rank.is_some() && (self.on_hero_when)(now) && self.is_useful(now)
    }

    pub fn wants_direction(&self, now: Situation<'_>, order: Order) -> bool {
        self.asks.direction() && order.direction.is_none() && (self.aims)(now, order)
    }

    /// The items of the pack that it can be given with.
    pub fn items(&self, now: Situation<'_>) -> Vec<ItemView> {
        let offered = self.verb.map(|verb| now.view.offers(verb).unwrap_or_default());
        let is_offered = |item: &ItemView| {
            offered.as_ref().is_none_or(|all| all.iter().any(|args| args.letter == item.letter))
        };
        // Where prompts go by the rules, the weapon in hand is listed among the others.
        let lists_wielded = self.verb == Some(Verb::Wield) && now.interface.prompts.lists_by_rules;
        let is_shown =
            |item: &ItemView| is_offered(item) || lists_wielded && item.slot == Some(Slot::Hand);
        now.view.pack().filter(|item| is_shown(item) && (self.takes)(now, item)).collect()
    }

    /// Those that its prompt lists. Any other may still be named.
    pub fn listed_items(&self, now: Situation<'_>) -> Vec<ItemView> {
        let mut items = self.items(now);
        items.retain(|item| (self.lists)(now, item));
        items
    }
}
