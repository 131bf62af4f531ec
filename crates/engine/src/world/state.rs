//! One whole game.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Area, Creature, CreatureId, Dungeon, HERO, Hero, Item, Level, Lore, Memory, Target};
use crate::base::{Pos, Rng, Stream};
use crate::protocol::{Cause, Clues, Details, Event, Fate, ItemView};
use crate::rules::{
    AmuletRule, Avoid, Form, ItemClass, ItemKind, KindId, Place, Placement, Relic, Ruleset,
    Sensation, Species, StickForm, Stocking,
};

/// The dungeon has no bottom in the rules; this one keeps depth arithmetic in range.
pub const MAX_DEPTH: i32 = 9999;
/// The rounds of each day, and of each night.
pub const DAY: u64 = 400;

/// `R` is `()` between reading a save and finding its rules.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct World<R = &'static Ruleset> {
    #[serde(skip)]
    pub rules: R,
    pub seed: u64,
    pub rng: Rng,
    /// The rounds completed.
    pub round: u64,
    /// The segments of this round that have passed, where time goes by segments.
    pub segment: u8,
    pub hero: Hero,
    pub level: Level,
    pub dungeon: Dungeon,
    pub memory: Memory,
    pub lore: Lore,
    pub wizard: WizardMode,
    pub fate: Option<Fate>,
    /// What the hero has perceived since his last command.
    #[serde(skip)]
    pub events: Vec<Event>,
    /// How many lists of effects are being applied, one inside another.
    #[serde(skip)]
    pub nesting: u8,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct WizardMode {
    pub active: bool,
    pub ever_used: bool,
    pub detecting: bool,
}

impl World {
    /// A bare hero in solid rock.
    pub fn empty(rules: &'static Ruleset, seed: u64) -> Self {
        Self {
            rules,
            seed,
            rng: Rng::new(seed, Stream::Play),
            round: 0,
            segment: 0,
            hero: Hero::new(&rules.hero),
            level: Level::new(1),
            dungeon: Dungeon::default(),
            memory: Memory::default(),
            lore: Lore::default(),
            wizard: WizardMode::default(),
            fate: None,
            events: Vec::new(),
            nesting: 0,
        }
    }

    pub fn tell(&mut self, event: Event) {
        self.events.push(event);
    }

    pub fn feel(&mut self, sensation: Sensation) {
        self.tell(Event::Felt(sensation));
    }

    pub fn is_over(&self) -> bool {
        self.fate.is_some()
    }

    pub fn end(&mut self, fate: Fate) {
        if self.fate.is_none() {
            self.fate = Some(fate);
            self.hero.activity = None;
            self.hero.pending = None;
            self.hero.reading = None;
            self.hero.action = None;
            self.tell(Event::Ended(fate));
        }
    }

    pub fn kill_hero(&mut self, cause: Cause) {
        self.hero.body.hp = 0;
        self.end(Fate::Died(cause));
    }

    /// Takes hit points from the hero, which may kill him.
    pub fn hurt_hero(&mut self, damage: i32, cause: Cause) {
        self.hero.body.hp -= damage;
        if self.hero.body.hp <= 0 {
            self.kill_hero(cause);
        }
    }

    /// Ends a run and a repeat count, but not a fight.
    pub fn disturb(&mut self) {
        self.hero.stop_running();
        self.tell(Event::Disturbed);
    }

    /// Ends a run, a repeat count or a fight.
    pub fn interrupt(&mut self) {
        self.hero.activity = None;
        self.tell(Event::Disturbed);
    }

    pub fn hero_at(&self) -> Pos {
        self.hero.body.at
    }

    pub fn hero_area(&self) -> Area {
        self.level.area(self.hero_at())
    }

    /// Whether the hero has what wins the game.
    pub fn has_amulet(&self) -> bool {
        if let Some(quest) = self.dungeon.quest {
            return self.hero.body.pack.iter().any(|item| item.kind == quest);
        }
        match self.rules.items.amulet {
            AmuletRule::WhileCarried => {
                let pack = &self.hero.body.pack;
                pack.holds(ItemClass::Amulet) && pack.iter().any(|it| it.kind == KindId::AMULET)
            }
            AmuletRule::OnceTaken => self.hero.took_amulet,
        }
    }

    pub fn at_frontier(&self) -> bool {
        self.level.depth >= self.dungeon.frontier
    }

    /// The depth for which monsters and traps are made.
    pub fn danger(&self) -> i32 {
        self.danger_at(self.level.depth)
    }

    /// The same, on a level at this depth.
    pub fn danger_at(&self, depth: i32) -> i32 {
        let by_time = match self.rules.levels.stocking {
            Stocking::ByDepth | Stocking::BySite(_) => 0,
            Stocking::ByDanger { rounds_per_level, .. } => {
                self.dungeon.elapsed / rounds_per_level + 1
            }
        };
        depth.max(by_time.min(MAX_DEPTH as u64) as i32)
    }

    /// The deepest level that there is.
    pub fn bottom(&self) -> i32 {
        self.dungeon.bottom.unwrap_or(MAX_DEPTH)
    }

    /// How many levels have been entered.
    pub fn levels_entered(&self) -> u64 {
        self.dungeon.visits.iter().map(|&visits| u64::from(visits)).sum()
    }

    pub fn is_day(&self) -> bool {
        (self.round / DAY).is_multiple_of(2)
    }

    /// Whether the hero has yet to be given his class.
    pub fn lacks_class(&self) -> bool {
        self.rules.classes.is_some() && self.hero.progress.class.is_none()
    }

    /// Whether the hero is in the post where the game starts.
    pub fn at_outset(&self) -> bool {
        self.level.place == Place::Post && self.level.depth == 0
    }

    /// The shape of a stick, and what that makes it like.
    pub fn form_of(&self, item: &Item) -> Option<&'static Form> {
        self.lore.kinds.form_of(item.kind).map(|form| match form {
            StickForm::Wand => &self.rules.items.wand,
            StickForm::Staff => &self.rules.items.staff,
        })
    }

    /// Where to note what the hero sees of an item, if it is unknown. A clue holds for its whole
    /// kind, unless that would tell him which of several like it are of one kind.
    pub fn clues_mut(&mut self, item: &Item) -> Option<&mut Clues> {
        if self.lore.knows(item.kind) {
            return None;
        }
        if self.rules.kind(item.kind).looks_like.is_none() {
            return Some(&mut self.lore.kinds.notes_mut(item.kind)?.clues);
        }
        let pack = &mut self.hero.body.pack;
        Some(&mut pack.get_mut(pack.letter_of(item.serial)?)?.known.clues)
    }

    /// An item as the hero knows it.
    pub fn recognize(&self, item: &Item) -> ItemView {
        self.lore.describe(self.rules, item)
    }

    /// The same, as he finds it here and now: a ware is labelled, and a corpse may be tainted.
    pub fn describe(&self, item: &Item) -> ItemView {
        let mut seen = self.recognize(item);
        if let Some(Details::Corpse(_, tainted)) = &mut seen.details {
            *tainted = item.is_tainted(self.round);
        }
        let for_sale = self.level.place == Place::Post && item.letter.is_none();
        if for_sale { seen.labelled_as(item.kind) } else { seen }
    }

    pub fn kind_of(&self, item: &Item) -> &'static ItemKind {
        self.rules.kind(item.kind)
    }

    pub fn relic_of(&self, item: &Item) -> Option<&'static Relic> {
        self.kind_of(item).weapon.relic
    }

    /// Whether it is the hero, or a monster that is still on the level.
    pub fn is_present(&self, id: CreatureId) -> bool {
        id == HERO || self.level.monster(id).is_some()
    }

    /// The hero or the monster in a cell.
    pub fn creature_at(&self, at: Pos) -> Option<CreatureId> {
        if at == self.hero_at() { Some(HERO) } else { self.level.occupant(at) }
    }

    /// The cell that a monster is after, or is running from.
    #[inline]
    pub fn goal_of(&self, monster: &Creature) -> Pos {
        match monster.target {
            Target::Creature(foe) => self[foe].at,
            Target::Item(goal) | Target::Hoard(goal) => goal,
        }
    }

    /// The table entry of a monster; none for the hero.
    pub fn species_of(&self, id: CreatureId) -> Option<&'static Species> {
        self[id].species.map(|species| self.rules.species(species))
    }

    /// Whether a scroll of scare monster lies here.
    #[inline]
    pub fn is_warded(&self, at: Pos) -> bool {
        self.level.is_littered(at) && self.level.pile(at).any(|item| self.kind_of(item).wards)
    }

    /// Whether a cell is open and free of everything that `placement` avoids.
    pub fn suits(&self, at: Pos, placement: Placement) -> bool {
        self.level.suits(at, placement)
            && !(placement.contains(Avoid::Hero) && at == self.hero_at())
    }

    pub fn has_room_for_item(&self, at: Pos) -> bool {
        let spot = if self.rules.items.piles { Level::BARE - Avoid::Items } else { Level::BARE };
        self.suits(at, spot)
    }
}

impl World<()> {
    pub fn under(self, rules: &'static Ruleset) -> World {
        World {
            rules,
            seed: self.seed,
            rng: self.rng,
            round: self.round,
            segment: self.segment,
            hero: self.hero,
            level: self.level,
            dungeon: self.dungeon,
            memory: self.memory,
            lore: self.lore,
            wizard: self.wizard,
            fate: self.fate,
            events: Vec::new(),
            nesting: 0,
        }
    }
}

/// The hero or a monster on the level. Indexing by one that is gone is a bug.
impl Index<CreatureId> for World {
    type Output = Creature;

    fn index(&self, id: CreatureId) -> &Creature {
        match id {
            CreatureId::HERO => &self.hero.body,
            _ => self.level.monster(id).expect("the monster is on the level"),
        }
    }
}

impl IndexMut<CreatureId> for World {
    fn index_mut(&mut self, id: CreatureId) -> &mut Creature {
        match id {
            CreatureId::HERO => &mut self.hero.body,
            _ => self.level.monster_mut(id).expect("the monster is on the level"),
        }
    }
}
