//! What the hero knows of the levels that he has been on, and of the dungeon as a whole.

use crate::prelude::*;
use crate::sight;
use crate::view::View;

/// What he knows of one level.
pub struct KnownMap<'a> {
    pub site: Site,
    pub depth: i32,
    pub place: Place,
    pub tiles: &'a Tiles,
    pub marks: &'a [(Pos, Glimpse)],
    /// Whether he is hallucinating, and sees the stairs change with everything else.
    pub doubts_stairs: bool,
    /// The stairs that he has been along.
    pub stairs: Vec<Stairway>,
    /// He is shown a puzzle whole, as it begins.
    pub puzzle: Option<&'a Puzzle>,
    /// He feels the Amulet's hunters come.
    pub hunted: bool,
    pub tallies: &'a LevelTallies,
    /// His pets, under the hero's id; each with its cell, if it is on his map.
    pub pets: Vec<(SeenPet, Option<Pos>)>,
    /// For a level that he has left, its [stamp](Dormant::stamp) and the round in which he did.
    pub left: Option<(u32, u64)>,
    pub in_sight: CellSet,
}

impl<'a> KnownMap<'a> {
    fn new(site: Site, level: &'a Level, memory: &'a Memory) -> Self {
        let mut stairs = level.features.stairs.clone();
        stairs.retain(|stairs| stairs.used);
        Self {
            site,
            depth: level.depth,
            place: level.place,
            tiles: &memory.tiles,
            marks: &memory.marks,
            doubts_stairs: false,
            stairs,
            puzzle: level.features.puzzle.as_deref(),
            hunted: level.features.hunted,
            tallies: &level.tallies,
            pets: memory.pets.iter().map(|&pet| (SeenPet { id: HERO, ..pet }, None)).collect(),
            left: None,
            in_sight: CellSet::default(),
        }
    }
}

impl<'a> View<'a> {
    /// The levels that he has left, in the order in which he did, and then this one.
    pub(crate) fn known_maps(self) -> Vec<KnownMap<'a>> {
        let world = self.world;
        let atlas = &world.dungeon.atlas;
        let mut maps = Vec::new();
        for it in &atlas.dormant {
            let left = Some((it.stamp, it.since));
            maps.push(KnownMap { left, ..KnownMap::new(it.site, &it.level, &it.memory) });
        }
        let mut here = KnownMap::new(atlas.here, &world.level, &world.memory);
        for ((_, cell), pet) in here.pets.iter_mut().zip(&world.memory.pets) {
            *cell = self.cell_of(pet.id);
        }
        here.doubts_stairs =
            world.hero.is(Condition::Hallucinating) && !world.memory.sure_of_stairs;
        let field = sight::field(world).into_iter().flat_map(Rect::cells);
        let within_reach = field.chain(self.hero_at().block()).chain(world.memory.view.iter());
        here.in_sight = within_reach.filter(|&at| self.in_sight(at)).collect();
        maps.push(here);
        maps
    }

    /// A blank memory, but for where he last looked from and how far he then saw. A blind hero
    /// cannot tell how far he would.
    pub(crate) fn known_outlook(self) -> Memory {
        let Memory { looked_from, field, aglow, ref view, .. } = self.world.memory;
        if self.world.hero.is(Condition::Blind) {
            let by_lines = self.place().has_line_of_sight();
            return Memory {
                looked_from: if by_lines { None } else { looked_from },
                ..Memory::default()
            };
        }
        Memory { looked_from, field, aglow, view: view.clone(), ..Memory::default() }
    }

    /// The dungeon's counts of where he has been and for how long, and what the Oracle has told him.
    /// The landmarks are only those that she foretold.
    pub(crate) fn known_dungeon(self) -> Dungeon {
        let dungeon = &self.world.dungeon;
        let wiped_out = self.ordinary_species().into_iter().filter(|it| it.1).map(|it| it.0);
        Dungeon {
            max_depth: dungeon.max_depth,
            frontier: dungeon.frontier,
            elapsed: dungeon.elapsed,
            quest: dungeon.quest,
            visits: dungeon.visits.clone(),
            extinct: wiped_out.collect(),
            atlas: Atlas {
                landmarks: dungeon.atlas.prophecy(),
                prophesied: dungeon.atlas.prophesied,
                hints_heard: dungeon.atlas.hints_heard.clone(),
                // The player chose it.
                ghost_name: dungeon.atlas.ghost_name.clone(),
                ..Atlas::default()
            },
            ..Dungeon::default()
        }
    }

    /// Whether wanderers come at all, which is the player's choice of [`Start`].
    pub(crate) fn has_wanderers(self) -> bool {
        self.world.dungeon.wanderer_countdown < MAX_TALLY / 2
    }
}
