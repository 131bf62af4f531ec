//! Where the ground lets a creature go.

use enumset::EnumSet;

use super::{Creature, CreatureId, Level, World};
use crate::base::{Direction, Pos, Rect, WIDTH};
use crate::rules::{Avoid, Condition, Diagonals, Place, Terrain, Trait};

impl Creature {
    pub fn passes_rock(&self) -> bool {
        self.is(Condition::Phasing) || self.has(Trait::WalksThroughRock)
    }

    /// Whether it is above traps and pools, and steps in half the time.
    pub fn is_airborne(&self) -> bool {
        self.is(Condition::Flying) || self.has(Trait::Flies)
    }
}

impl World {
    /// The rows of the screen that hold the map. Not even a ghost leaves them.
    pub fn playfield(&self) -> Rect {
        let plan = &self.rules.levels.plan;
        let end = (plan.origin.1 + 3 * plan.sector_height).min(crate::base::HEIGHT - 1);
        Rect::new(0, 1, WIDTH, end - 1)
    }

    /// The ways from a cell of the map that rock or wall does not bar to a creature. One look at
    /// all eight is far quicker than asking of each.
    #[inline]
    pub fn unwalled(&self, creature: &Creature, from: Pos) -> EnumSet<Direction> {
        if creature.passes_rock() {
            return EnumSet::all();
        }
        let ways = self.level.cells.unwalled().ways_from(from).as_u8();
        // Each diagonal lies between the two ways that are its corners.
        let corners =
            ways.rotate_left(1) & ways.rotate_right(1) | EnumSet::from(Direction::STRAIGHT).as_u8();
        let needs_corners = self.rules.combat.diagonals == Diagonals::BothOpen;
        EnumSet::from_u8(if needs_corners { ways & corners } else { ways })
    }

    /// Whether a creature can be in a cell, as far as the ground goes.
    #[inline(always)]
    pub fn can_occupy(&self, creature: &Creature, at: Pos) -> bool {
        // Nearly every cell that is asked about is plain rock, wall or floor.
        let ground = self.level.cells.ground(at);
        match ground.terrain() {
            Terrain::Rock | Terrain::Wall(_) if !creature.passes_rock() => false,
            Terrain::Floor | Terrain::Corridor if !ground.has_more() => {
                !self.level.has_boulder(at) && !creature.has(Trait::Swims)
            }
            _ => self.can_occupy_anywhere(creature, at),
        }
    }

    #[inline(never)]
    fn can_occupy_anywhere(&self, creature: &Creature, at: Pos) -> bool {
        let cell = self.level.cell(at);
        let floats = || creature.is_airborne() || creature.passes_rock();
        let in_water = cell.terrain == Terrain::DeepWater;
        if self.level.has_boulder(at) || creature.has(Trait::Swims) && !in_water {
            return false;
        }
        if cell.is_gap() {
            return creature.id == CreatureId::HERO || floats() && !self.level.is_unsolved();
        }
        match cell.terrain {
            Terrain::DeepWater => {
                floats() || creature.has(Trait::Swims) || creature.is(Condition::Levitating)
            }
            Terrain::ClosedDoor | Terrain::LockedDoor => creature.has(Trait::Seeps),
            Terrain::Rock | Terrain::Wall(_) => {
                creature.passes_rock()
                    && self.level.place != Place::Puzzle
                    && self.inland().contains(at)
            }
            _ => true,
        }
    }

    /// The cells that can ever be walked. In a branching dungeon the outermost ring cannot.
    pub fn inland(&self) -> Rect {
        let field = self.playfield();
        if self.rules.geography().is_some() { field.interior() } else { field }
    }

    /// Whether an item lies on a trap in this cell, so that it is neither sprung nor found.
    pub fn is_trap_masked(&self, at: Pos) -> bool {
        self.rules.levels.traps.masked_by_items
            && self.level.item_at(at).is_some()
            && !self.level.cell(at).is_gap()
    }

    /// Whether rock hides a creature and shields it.
    pub fn is_in_rock(&self, creature: &Creature) -> bool {
        self.rules.combat.rock_shelters && !self.level.is_passable(creature.at)
    }

    /// Whether a creature's step to a neighbouring cell is a forbidden diagonal.
    #[inline(always)]
    pub fn cuts_corner(&self, creature: &Creature, to: Pos) -> bool {
        self.bars_diagonal(creature, creature.at, to)
    }

    /// The same, from any cell.
    #[inline(always)]
    pub fn bars_diagonal(&self, creature: &Creature, from: Pos, to: Pos) -> bool {
        let level = &self.level;
        let [a, b] = from.crossings(to);
        let is_barred = match self.rules.combat.diagonals {
            Diagonals::NotByDoors if level.is_unsolved() && self.is_tight([a, b]) => true,
            Diagonals::NotByDoors => self.is_by_door(from, to) & !creature.passes_rock(),
            rule => {
                !rule.allow(level.is_passable(a), level.is_passable(b)) & !creature.passes_rock()
            }
        };
        // This comes last, since a branch on it would be a toss-up.
        is_barred & (from.x() != to.x()) & (from.y() != to.y())
    }

    pub fn is_by_door(&self, from: Pos, to: Pos) -> bool {
        self.level.terrain(from).is_narrow() | self.level.terrain(to).is_narrow()
    }

    #[cold]
    fn is_tight(&self, corners: [Pos; 2]) -> bool {
        corners.iter().all(|&at| self.level.is_opaque(at) || self.level.cell(at).is_gap())
    }

    /// Whether a creature's blow at a neighbouring cell is a forbidden diagonal.
    pub fn spoils_blow(&self, creature: &Creature, at: Pos) -> bool {
        self.rules.combat.diagonals != Diagonals::NotByDoors && self.cuts_corner(creature, at)
    }

    /// Whether the ground allows a creature a step to a neighbouring cell.
    #[inline]
    pub fn can_step(&self, creature: &Creature, to: Pos) -> bool {
        self.can_occupy(creature, to) && !self.cuts_corner(creature, to)
    }

    /// Whether a creature could be set down in a cell: it is free, dry and without a trap.
    pub fn is_safe_footing(&self, at: Pos) -> bool {
        self.suits(at, Level::VACANT | Avoid::KnownTraps | Avoid::HiddenTraps)
    }

    /// A free cell into which a monster could step to make way.
    pub fn step_aside(&self, monster: &Creature) -> Option<Pos> {
        monster.at.neighbours().find(|&at| self.is_safe_footing(at) && self.can_step(monster, at))
    }

    /// The nearest safe footing that can be walked to from a cell, or failing that the nearest of all.
    pub fn footing_near(&self, at: Pos) -> Option<Pos> {
        let safe = |&cell: &Pos| self.is_safe_footing(cell);
        let anywhere =
            || self.reachable().filter(safe).min_by_key(|cell| cell.squared_distance(at));
        self.level.walks([at]).find(safe).or_else(anywhere)
    }

    /// The cells that can be walked to from the hero or from the stairs that lead back.
    pub fn reachable(&self) -> impl Iterator<Item = Pos> {
        let back = self.level.features.stairs.first().map(|stairs| stairs.at);
        self.level.walks([self.hero_at()].into_iter().chain(back))
    }
}
