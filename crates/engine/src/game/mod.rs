//! The public face of a game: start it, step it, look at it, store it.

mod bones;
mod invariants;
mod legend;
mod snapshot;
mod start;

pub use legend::RestoreError;
pub use snapshot::{DormantLevel, LevelSnapshot, Snapshot};
#[cfg(feature = "scenario")]
pub(crate) use start::Drawing;

use std::cell::RefCell;

use crate::prelude::*;
use crate::view::View;
use crate::{actions, ai, generate, imagine, schedule, sight, vitals};

const GHOST_NAME_LIMIT: usize = 30;

/// One game. It is a plain value: the same setup and commands always give the same game.
///
/// It serializes to a [`Snapshot`], which [`Game::restore`] turns back into a game.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) world: World,
}

impl Game {
    /// A new game. Unless the setup has a [`Start`], the hero is on level 1; or, where there are
    /// trading posts, in the first.
    ///
    /// # Panics
    /// With the reason, if [`Ruleset::validate`] refuses the rules or [`try_new`](Self::try_new)
    /// the start.
    pub fn new(rules: &'static Ruleset, setup: Setup) -> Self {
        Self::try_new(rules, setup).unwrap_or_else(|error| panic!("the start is no good: {error}"))
    }

    /// The same, for a [`Start`] that may be at fault.
    ///
    /// # Errors
    /// Names the first fault, and where it is.
    ///
    /// # Panics
    /// With the reason, if [`Ruleset::validate`] refuses the rules.
    pub fn try_new(rules: &'static Ruleset, setup: Setup) -> Result<Self, StartError> {
        assert_valid(rules);
        let mut world = generate::new_world(rules, setup.seed);
        if setup.wizard {
            actions::set_wizard(&mut world, true);
        }
        if rules.geography().is_some() {
            let atlas = &mut world.dungeon.atlas;
            let ghost = setup
                .ghost
                .map(|name| clean_text(&name).chars().take(GHOST_NAME_LIMIT).collect::<String>());
            atlas.ghost_name = ghost.and_then(|name| name_or_none(&name));
            atlas.keeps_bones = setup.bones && setup.start.is_none();
        }
        if let Some(start) = &setup.start {
            start::outfit_hero(&mut world, start, setup.class.as_deref(), setup.scores)?;
            start::enter(&mut world, start)?;
        } else {
            start::enter_generated(&mut world, None);
        }
        if world.lacks_class() {
            world.hero.pending = Some(Pending::Character);
            if let Some(class) = &setup.class {
                actions::begin(&mut world, class, setup.scores);
            }
        }
        ai::adopt(&mut world, setup.pet.as_deref());
        if rules.hero.luck {
            vitals::read_omens(&mut world, setup.full_moon, setup.friday_13);
        }
        schedule::start(&mut world);
        if let Some(start) = &setup.start {
            if start.no_wanderers {
                world.dungeon.wanderer_countdown = MAX_TALLY;
            }
            // What could not be loaded again must not be begun.
            invariants::check(&world).map_err(|fault| StartPart::Field("start").fault(fault))?;
        }
        Ok(Self { world })
    }

    /// Carries out a command and runs until the hero must decide again, or the game ends.
    /// Returns what he perceived. Once the game is over, commands do nothing.
    pub fn step(&mut self, command: Command) -> &[Event] {
        self.world.events.clear();
        self.world.memory.tiles.forget_changes();
        self.world.hero.body.pack.settle(self.world.rules);
        self.world.lore.kinds.settle();
        let haunted =
            if let Command::LoadBones(bones) = &command { self.with_bones(bones) } else { None };
        match haunted {
            Some(world) => {
                self.world = world;
                self.world.memory.tiles.note_all();
            }
            None => schedule::step(&mut self.world, command),
        }
        &self.world.events
    }

    /// What the hero perceived in the last step, or at the start of a new game.
    pub fn events(&self) -> &[Event] {
        &self.world.events
    }

    /// Whether [`View::pack`] may be other than it was before the last step. It is for hosts that
    /// keep a copy, and not for players: a change that the hero cannot tell counts too.
    #[inline]
    pub fn pack_may_have_changed(&self) -> bool {
        !(self.world.hero.body.pack.is_settled() && self.world.lore.kinds.is_settled())
    }

    /// [Prefetches](crate::prefetch) what it points to that a step is sure to read. A host with more
    /// games than the cache holds calls it one game ahead.
    #[inline]
    pub fn prefetch(&self) {
        let World { level, memory, events, .. } = &self.world;
        let here = self.world.hero_at();
        prefetch(level.monsters());
        prefetch(&*level.rooms);
        prefetch(&*level.exits);
        prefetch(&**events);
        level.cells.prefetch_near(here);
        memory.tiles.prefetch_near(here);
    }

    /// What the hero knows, and nothing else.
    pub fn view(&self) -> View<'_> {
        View::of(&self.world)
    }

    /// Checks what must be true of any game, such as that no two creatures share a cell. It is
    /// for tests of rule sets and interfaces.
    ///
    /// # Errors
    /// Says what is wrong. Play that brings this about is a fault in the engine or the rule set.
    pub fn check_invariants(&self) -> Result<(), &'static str> {
        invariants::check(&self.world)
    }

    /// The seed that it began with. One that is reseeded or imagined has a seed of its own.
    pub fn seed(&self) -> u64 {
        self.world.seed
    }

    /// Gives it other dice, and other levels in place of those that are not yet made. All else
    /// stays, secrets included; [`View::imagine`] draws those afresh too.
    ///
    /// Its setup and commands no longer reproduce it.
    pub fn reseed(&mut self, seed: u64) {
        // Under the seed itself, one who happened on the game's own would get the same levels.
        let seed = Stream::Reseeding.seed(seed);
        let world = &mut self.world;
        sight::change_seed(world, seed);
        if let Some(geography) = world.rules.geography() {
            let atlas = &mut world.dungeon.atlas;
            let settled = generate::SettledSites::of(atlas);
            generate::reroll_atlas(atlas, seed, geography, &settled);
            // The new seed decides which levels are of bones.
            atlas.waiting_bones.clear();
        }
    }
}

impl View<'_> {
    /// A whole game that looks like this one, made up from what the hero knows and nothing else.
    /// Unknown kinds and figures, unseen monsters, the health of those that he sees and the
    /// unexplored map are drawn from the seed, as are the dice and the levels to come.
    ///
    /// Its monsters have new ids, it has no events yet, and it neither leaves bones nor finds them.
    pub fn imagine(self, seed: u64) -> Game {
        Game { world: imagine::world(self, seed) }
    }
}

/// Validating takes longer than starting a game, so rules that have passed are remembered.
fn assert_valid(rules: &'static Ruleset) {
    thread_local!(static PASSED: RefCell<Vec<&'static Ruleset>> = const { RefCell::new(Vec::new()) });
    PASSED.with_borrow_mut(|passed| {
        if !passed.iter().any(|&known| std::ptr::eq(known, rules)) {
            if let Err(reason) = rules.validate() {
                panic!("the rules {:?} cannot be played: {reason}", rules.name);
            }
            passed.push(rules);
        }
    });
}
