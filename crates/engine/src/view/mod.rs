//! What the hero knows, and nothing else.

mod character;
mod choices;
mod dungeon;
mod forecasts;
mod gear;
mod guesses;
mod hindsight;
mod knowledge;
mod odds;
mod offers;
mod physique;
mod prices;
mod quest;
mod score;

use enumset::EnumSet;

pub use character::{Character, Ware};
pub use choices::{MenuEntry, Repertoire};
pub use dungeon::{KnownLevel, KnownPet};
pub use forecasts::Recovery;
pub use gear::Handling;
pub use guesses::Guess;
pub(crate) use knowledge::{KnownHero, KnownItem, KnownLook, KnownMap, KnownMonster};
pub use odds::Odds;
pub use physique::Matchup;

use crate::prelude::*;
use crate::sight;

/// A window on a game that shows only what its hero knows. It costs nothing to make.
#[derive(Clone, Copy)]
pub struct View<'a> {
    world: &'a World,
}

/// The hero's own state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the other names say it all")]
pub struct Status {
    pub hp: i32,
    pub max_hp: i32,
    /// His strength. It includes his rings unless it is an attribute, whose figure in effect is
    /// in [`Character::scores`].
    pub strength: Strength,
    pub best_strength: Strength,
    /// His armor class. The [rules](crate::rules::ArmorRule) may leave his rings out of it.
    pub armor_class: i32,
    pub level: i32,
    pub experience: i32,
    pub gold: i32,
    pub hunger: Hunger,
    /// The conditions that he can tell he is in.
    pub conditions: EnumSet<Condition>,
    /// Whether he is still unable to act. A very long spell of this takes several steps to pass.
    pub helpless: bool,
    /// Whether a monster has him in its grip.
    pub gripped: bool,
    /// Whether a bear trap holds him.
    pub trapped: bool,
}

/// A monster on the hero's map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MonsterView {
    /// Tells it from others, from one step to the next.
    pub id: CreatureId,
    /// Where it is.
    pub at: Pos,
    /// What it seems to be. For a hallucinating hero that changes every round.
    pub species: SpeciesId,
    /// How he knows of it.
    pub sense: Sense,
    /// Whether he has seen it move or attack. If not, it may be asleep.
    pub seen_awake: bool,
    /// Whether it is asleep, where the rules let him tell.
    pub asleep: Option<bool>,
    /// The conditions that it plainly shows, where the rules let him tell.
    pub conditions: EnumSet<Condition>,
    /// The number of the name that he has given it, for [`View::monster_name`].
    pub name: Option<u16>,
}

impl MonsterView {
    /// Whether it is a pet, charmed or peaceful, so that a step into it trades places with it.
    pub fn is_friendly(&self) -> bool {
        !self.conditions.is_disjoint(Condition::Tame | Condition::Peaceful | Condition::Charmed)
    }

    /// By its look where the rules show that, and otherwise by what it has been seen to do.
    pub fn is_awake(&self) -> bool {
        self.asleep.map_or(self.seen_awake, |asleep| !asleep)
    }
}

/// How the hero knows of a monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    /// He sees it.
    Seen,
    /// He only detects it.
    Detected,
    /// It has not moved since he saw it.
    Remembered,
}

impl<'a> View<'a> {
    pub(crate) fn of(world: &'a World) -> Self {
        Self { world }
    }

    /// The rules being played, which any spoiled player knows.
    pub fn rules(self) -> &'static Ruleset {
        self.world.rules
    }

    /// The rounds completed.
    pub fn turn(self) -> u64 {
        self.world.round
    }

    /// The depth of this level: from 1 in the dungeon, and 0 above it.
    pub fn depth(self) -> i32 {
        self.world.level.depth
    }

    /// The greatest depth reached.
    pub fn max_depth(self) -> i32 {
        self.world.dungeon.max_depth
    }

    /// How many levels have been entered. It changes exactly when the map becomes another.
    pub fn levels_entered(self) -> u64 {
        self.world.levels_entered()
    }

    /// Where the hero is.
    pub fn hero_at(self) -> Pos {
        self.world.hero_at()
    }

    /// The hero's own state.
    #[inline]
    pub fn status(self) -> Status {
        let hero = &self.world.hero;
        let body = &self.world.hero.body;
        Status {
            hp: body.hp,
            max_hp: body.max_hp,
            strength: body.attributes.strength(),
            best_strength: hero.best.strength(),
            armor_class: self.shown_armor_class(),
            level: body.level,
            experience: body.experience,
            gold: hero.gold,
            hunger: hero.hunger,
            conditions: body.conditions.active().iter().filter(|c| c.is_perceptible()).collect(),
            helpless: hero.is_busy() && hero.pending.is_none(),
            gripped: hero.grip.stops_steps(),
            trapped: hero.struggles > 0,
        }
    }

    /// Whether the hero has what wins the game: the Amulet, or the artifact of his quest. A fake
    /// that has not been exposed deceives him.
    #[inline]
    pub fn has_amulet(self) -> bool {
        let fooled =
            |item: &Item| self.world.kind_of(item).poses_as.is_some() && !item.known.details;
        let pack = &self.world.hero.body.pack;
        self.world.has_amulet() || pack.holds(ItemClass::Amulet) && pack.iter().any(fooled)
    }

    /// What he knows of a cell. Off the map, that is nothing.
    #[inline]
    pub fn tile(self, at: Pos) -> Tile {
        self.world.memory.tiles.get(at)
    }

    /// The cells whose [`tile`](Self::tile) or [`mark_at`](Self::mark_at) the last step may have
    /// changed, in no meaningful order and some of them twice. On a new level, or in a game that
    /// has just been restored, that is all of them.
    #[inline]
    pub fn changed_cells(self) -> impl Iterator<Item = Pos> {
        self.world.memory.tiles.changed()
    }

    /// Each cell of which he knows anything, in reading order.
    pub fn known_tiles(self) -> impl Iterator<Item = (Pos, Tile)> {
        self.world.memory.tiles.drawn_on()
    }

    /// The stairs and traps on his map, in no meaningful order.
    pub fn fixtures(self) -> impl Iterator<Item = (Pos, Fixture)> {
        self.world.memory.tiles.fixtures()
    }

    /// Whether he can see a cell right now.
    pub fn in_sight(self, at: Pos) -> bool {
        sight::in_sight(self.world, at)
    }

    /// Whether, by his map, the ground allows this step. No step is into a boulder or a shut door.
    pub fn can_step(self, from: Pos, direction: Direction) -> bool {
        let to = self.tile(from.step(direction));
        to.terrain.is_passable() && !to.boulder && !self.cuts_corner(from, direction)
    }

    /// Whether, by his map, this step is a diagonal that the rules forbid.
    #[inline]
    pub fn cuts_corner(self, from: Pos, direction: Direction) -> bool {
        let to = from.step(direction);
        let Some(corners) = from.corners_to(to) else { return false };
        self.bars_diagonal([from, to].map(|at| self.tile(at)), corners.map(|at| self.tile(at)))
    }

    /// The same, for a diagonal between two tiles that cuts between two others.
    #[inline]
    fn bars_diagonal(self, ends: [Tile; 2], corners: [Tile; 2]) -> bool {
        let is_solid = |tile: &Tile| {
            !tile.terrain.is_clear() || tile.boulder || tile.fixture.is_some_and(Fixture::is_gap)
        };
        match self.rules().combat.diagonals {
            Diagonals::NotByDoors => {
                ends.iter().any(|tile| tile.terrain.is_narrow())
                    || self.in_puzzle() && corners.iter().all(is_solid)
            }
            rule => !rule.allow(corners[0].terrain.is_passable(), corners[1].terrain.is_passable()),
        }
    }

    /// Whether, by his map, a blow could be struck this way, or come from there.
    pub fn can_strike(self, from: Pos, direction: Direction) -> bool {
        self.rules().combat.diagonals == Diagonals::NotByDoors || self.can_step(from, direction)
    }

    /// The monsters on his map, in no meaningful order.
    #[inline]
    pub fn monsters(self) -> impl Iterator<Item = MonsterView> + 'a {
        let horizon = sight::Horizon::of(self.world);
        let lingering = &self.world.memory.lingering;
        let mut all = self.world.level.monsters().iter();
        std::iter::from_fn(move || {
            for monster in all.by_ref() {
                if (horizon.contains(monster.at) || !lingering.is_empty())
                    && let Some(seen) = self.perceive(monster)
                {
                    return Some(seen);
                }
            }
            None
        })
    }

    /// The monster that his map shows in a cell.
    pub fn monster_at(self, at: Pos) -> Option<MonsterView> {
        self.perceive(self.world.level.monster_at(at)?)
    }

    /// Whether a monster would fight him: it is no friend, statue or merchant.
    pub fn is_hostile(self, monster: MonsterView) -> bool {
        let trades = self.rules().species(monster.species).traits.contains(Trait::Merchant);
        !(monster.is_friendly() || monster.conditions.contains(Condition::Petrified) || trades)
    }

    /// A name that the hero has given to a monster.
    pub fn monster_name(self, number: u16) -> &'a str {
        self.world.lore.names.get(usize::from(number)).map_or("", String::as_str)
    }

    fn perceive(self, monster: &Creature) -> Option<MonsterView> {
        let sense = if sight::is_shown(self.world, monster) {
            Sense::Seen
        } else if sight::detects(self.world, monster) {
            Sense::Detected
        } else if self.world.memory.lingering.contains(&monster.id) {
            Sense::Remembered
        } else {
            return None;
        };
        let telling = self.rules().sight.shows_conditions && sense == Sense::Seen;
        let friendly = Condition::Tame | Condition::Peaceful;
        let plain = Condition::Petrified
            | Condition::Fleeing
            | Condition::Turned
            | Condition::Confused
            | Condition::Charmed;
        Some(MonsterView {
            asleep: telling.then_some(!monster.awake),
            conditions: monster.conditions.active() & if telling { plain } else { friendly },
            name: monster.name,
            id: monster.id,
            at: monster.at,
            species: sight::apparent_species(self.world, monster)?,
            sense,
            seen_awake: self.world.memory.seen_awake.contains(&monster.id),
        })
    }

    /// The item in a cell, if it is in plain sight and he has carried it or stood on it.
    /// Otherwise he knows no more than [`Tile::item`].
    pub fn item_at(self, at: Pos) -> Option<ItemView> {
        let plain = self.in_sight(at) && !self.world.hero.is(Condition::Hallucinating);
        let item = self.world.level.item_at(at).filter(|item| plain && item.known.examined)?;
        (self.tile(at).item == Some(item.class())).then(|| self.describe(item))
    }

    /// The items underfoot, from the top of the pile down.
    pub fn pile(self) -> impl Iterator<Item = ItemView> + 'a {
        let within_reach = self.rules().items.piles;
        let items = self.world.level.pile(self.hero_at());
        items
            .filter(move |item| within_reach || item.known.examined)
            .map(move |item| self.describe(item))
    }

    /// The pack, in listing order.
    pub fn pack(self) -> impl ExactSizeIterator<Item = ItemView> + 'a {
        self.world.hero.body.pack.iter().map(move |item| self.describe(item))
    }

    /// The pack entry with this letter.
    pub fn item(self, letter: char) -> Option<ItemView> {
        self.world.hero.body.pack.get(letter).map(|item| self.describe(item))
    }

    /// What is in use in a slot.
    pub fn in_slot(self, slot: Slot) -> Option<ItemView> {
        self.world.hero.body.pack.in_slot(slot).map(|item| self.describe(item))
    }

    /// How many of the pack's slots are taken.
    #[inline]
    pub fn slots_used(self) -> i32 {
        self.world.hero.body.pack.slots_used(self.rules())
    }

    /// One example of each known or nicknamed kind of a class, in the order of their appearances.
    pub fn discoveries(self, class: ItemClass) -> Vec<ItemView> {
        let kinds = self.world.lore.kinds.of_class(class);
        let mut found: Vec<_> =
            kinds.filter(|lore| lore.known || lore.nickname.is_some()).collect();
        found.sort_by_key(|lore| (lore.appearance.words, lore.nickname.clone()));
        found.into_iter().map(|lore| self.world.recognize(&Item::new(lore.kind, 0))).collect()
    }

    fn describe(self, item: &Item) -> ItemView {
        self.world.describe(item)
    }

    /// The chances in a fight with an ordinary member of a species on this level, as far as he
    /// knows his own gear.
    pub fn odds(self, species: SpeciesId) -> Odds {
        odds::against(self.world, species)
    }

    /// The question that must be answered before play goes on.
    pub fn question(self) -> Option<Question> {
        self.world.hero.pending.map(Pending::question)
    }

    /// Whether wizard mode is on.
    pub fn is_wizard(self) -> bool {
        self.world.wizard.active
    }

    /// Whether wizard mode has ever been on, so that the game is not scored.
    pub fn was_wizard(self) -> bool {
        self.world.wizard.ever_used
    }

    /// Whether the game has ended.
    pub fn is_over(self) -> bool {
        self.world.is_over()
    }

    /// What the game has scored, or would score if he died now.
    #[inline]
    pub fn score(self) -> i64 {
        score::points(self.world)
    }

    /// The result, once the game is over.
    pub fn ending(self) -> Option<Ending> {
        score::ending(self.world)
    }

    /// Once the game is over: the pack as it truly is, each entry with its price in a winner's
    /// sale. Until then, nothing.
    pub fn final_pack(self) -> Vec<(ItemView, i64)> {
        let items = if self.is_over() { self.world.hero.body.pack.items() } else { &[] };
        let reveal = |item| self.world.lore.reveal(self.rules(), item);
        items.iter().map(|item| (reveal(item), self.world.worth(item))).collect()
    }

    /// Once the game is over: how many of each species he killed. Until then, nothing.
    pub fn final_kills(self) -> &'a [(SpeciesId, u32)] {
        if self.world.is_over() { &self.world.lore.kills } else { &[] }
    }
}
