//! What is true of every game between two commands. The rules rely on it, so a save that breaks it
//! is refused.

use crate::prelude::*;

type Checked = Result<(), &'static str>;

/// Far beyond what play reaches, and far enough below overflow for any sum that the rules make.
const MOST_POINTS: i32 = 100_000_000;
const MOST_PLUS: i32 = 100_000;

fn ensure(holds: bool, otherwise: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn within(limit: i32, figures: &[i32]) -> bool {
    figures.iter().all(|figure| (-limit..=limit).contains(figure))
}

fn counts_to(limit: i32, figures: &[i32]) -> bool {
    figures.iter().all(|figure| (0..=limit).contains(figure))
}

fn is_clean(text: &str) -> bool {
    clean_text(text) == text
}

pub fn check(world: &World) -> Checked {
    dungeon(world)?;
    atlas(world)?;
    level(world, &world.level)?;
    memory(&world.memory)?;
    hero(world)?;
    pack(world)?;
    ensure(!world.level.is_occupied(world.hero_at()), "two creatures share a cell")?;
    fallen(world)?;
    lore(world)
}

/// The levels that the hero is not on. Play cannot change them, so only a load need check.
pub fn check_absent_levels(world: &World) -> Checked {
    let atlas = &world.dungeon.atlas;
    let mut sites = vec![atlas.here];
    for dormant in &atlas.dormant {
        let past =
            dormant.since <= world.round && u64::from(dormant.stamp) < world.levels_entered();
        ensure(past && !sites.contains(&dormant.site), "a level was left at an impossible time")?;
        sites.push(dormant.site);
        check_site(world, dormant.site, &dormant.level)?;
        memory(&dormant.memory)?;
    }
    ensure(atlas.dormant.is_sorted_by(|a, b| a.stamp < b.stamp), "the levels are out of order")?;
    atlas.waiting_bones.iter().try_for_each(|(site, level)| check_site(world, *site, level))
}

pub fn check_site(world: &World, site: Site, level: &Level) -> Checked {
    fits_site(world, site, level)?;
    self::level(world, level)
}

fn fits_site(world: &World, site: Site, level: &Level) -> Checked {
    let atlas = &world.dungeon.atlas;
    let features = &level.features;
    let stairs = features.stairs.iter().map(|stairs| (level.cell(stairs.at).fixture, stairs.to));
    let sound = atlas.exists(site)
        && (level.depth, level.place) == (atlas.depth_of(site), atlas.place_of(site))
        && stairs.eq(atlas.exits(site).into_iter().map(|(fixture, to)| (Some(fixture), to)));
    ensure(sound, "a level does not fit its place in the dungeon")
}

fn atlas(world: &World) -> Checked {
    let atlas = &world.dungeon.atlas;
    ensure(atlas.ghost_name.as_deref().is_none_or(is_clean), "a name is not plain text")?;
    ensure(within(10, &[world.hero.luck.base, world.hero.luck.baseline]), "luck is out of range")?;
    let Some(geography) = world.rules.geography() else {
        let empty = atlas.landmarks.is_empty() && atlas.dormant.is_empty() && !atlas.keeps_bones;
        return ensure(
            empty && atlas.here == Atlas::SURFACE,
            "the dungeon has branches that it cannot",
        );
    };
    let listed = |&(site, place): &(Site, Place)| {
        let mut alike = geography.landmarks.iter().filter(|it| it.place == place);
        alike.any(|it| it.branch == site.branch && it.spans(site))
    };
    let whole = [Branch::Mines, Branch::Sokoban]
        .iter()
        .all(|&branch| atlas.exists(atlas.junction(branch)) && atlas.exists(Site::new(branch, 1)));
    ensure(whole && atlas.landmarks.iter().all(listed), "a special level is out of place")?;
    fits_site(world, atlas.here, &world.level)
}

fn level(world: &World, level: &Level) -> Checked {
    let LevelTallies { deals, trap_tries, own_traps } = &level.tallies;
    ensure(counts_to(MOST_POINTS, &[*deals, *trap_tries]), "a counter is out of range")?;
    ensure(own_traps.iter().all(|at| at.is_on_map()), "a trap is off the map")?;
    plan(world, level)?;
    monsters(world, level)?;
    floor(world, level)
}

fn memory(memory: &Memory) -> Checked {
    let marks = memory.marks.iter().map(|mark| mark.0);
    let field = memory.field.into_iter().flat_map(|block| [block.min, block.max]);
    let placed = memory.looked_from.into_iter().chain(marks).chain(field).all(Pos::is_on_map);
    ensure(placed, "the hero's map is misplaced")
}

fn dungeon(world: &World) -> Checked {
    let dungeon = &world.dungeon;
    let depths = (0..=dungeon.max_depth).contains(&world.level.depth)
        && dungeon.max_depth <= MAX_DEPTH
        && dungeon.visits.len() <= dungeon.max_depth as usize + 1
        && (0..=dungeon.max_depth).contains(&dungeon.frontier)
        && (1..=MAX_DEPTH).contains(&world.bottom());
    ensure(depths, "the depth is out of range")?;
    let counters = counts_to(MAX_TALLY, &[dungeon.famine, dungeon.wanderer_countdown])
        && dungeon.visits.iter().chain([&dungeon.last_serial]).all(|&n| n <= i32::MAX as u32)
        && world.segment < 10
        && world.round.max(dungeon.elapsed) <= i64::MAX as u64;
    ensure(counters, "a counter is out of range")?;
    ensure(world.wizard.ever_used || !world.wizard.active, "wizard mode is on but unrecorded")
}

fn plan(world: &World, level: &Level) -> Checked {
    for room in &level.rooms {
        let Rect { min, max } = room.bounds;
        let sound = min.is_on_map() && max.is_on_map() && room.hoard.is_none_or(Pos::is_on_map);
        let roomy = room.bounds.width() >= 3 && room.bounds.height() >= 3;
        ensure(sound && roomy, "a room is off the map or has no floor")?;
    }
    ensure(level.rooms.len() <= 127 && level.exits.len() <= 1024, "the level has too many parts")?;
    let has_posts = world.rules.levels.posts().is_some();
    let placed = match level.place {
        Place::Dungeon => true,
        place if place.has_line_of_sight() => world.rules.geography().is_some(),
        Place::Post => has_posts && level.rooms.len() == 1,
        Place::Outdoors => !world.rules.levels.climbing_needs_amulet && level.rooms.len() == 1,
        _ => world.dungeon.bottom.is_some() && level.rooms.len() == 1,
    };
    ensure(placed, "the level is of a sort that cannot be")?;
    ensure(level.exits.iter().all(|exit| exit.at.is_on_map()), "a door is off the map")?;
    let features = &level.features;
    let gaps = features.puzzle.iter().flat_map(|puzzle| &puzzle.gaps).map(|gap| gap.0);
    let first = features.puzzle.iter().flat_map(|puzzle| puzzle.boulders.iter());
    let grounded = features.boulders.iter().all(|at| level.is_passable(at))
        && first.chain(gaps).all(|at| level.terrain(at) == Terrain::Floor);
    ensure(grounded, "a boulder or a gap is inside a wall")?;
    Rect::MAP.cells().try_for_each(|at| {
        let cell = level.cell(at);
        if cell.area.is_room() {
            ensure(level.room_at(at).is_some(), "a cell is in a room that does not exist")?;
        }
        let fits = match cell.fixture {
            None => !(cell.secret && cell.terrain.is_passable()),
            Some(Fixture::Stairs | Fixture::StairsUp | Fixture::StairsDown) => {
                cell.terrain.is_passable() && !cell.secret
            }
            Some(Fixture::PostEntrance) => has_posts && !cell.secret,
            Some(Fixture::Trap(_)) => {
                matches!(cell.terrain, Terrain::Floor | Terrain::Corridor | Terrain::Rock)
            }
        };
        ensure(fits, "a cell holds what it cannot")
    })
}

/// Where there is phasing, rock can also close round a creature that cannot pass it.
fn stands(world: &World, level: &Level, creature: &Creature) -> bool {
    let terrain = level.terrain(creature.at);
    let floats = creature.is_airborne() || creature.is(Condition::Levitating);
    terrain.is_passable()
        || terrain == Terrain::DeepWater && (floats || creature.has(Trait::Swims))
        || terrain.is_shut() && creature.has(Trait::Seeps)
        || (world.rules.combat.rock_shelters || creature.passes_rock())
            && world.playfield().contains(creature.at)
}

fn creature(world: &World, level: &Level, creature: &Creature) -> Checked {
    let may_be_swollen = creature.id != HERO;
    let figures = counts_to(
        MOST_POINTS,
        &[creature.hp, creature.max_hp, creature.rested, creature.countdown],
    ) && (creature.hp <= creature.max_hp || may_be_swollen)
        && counts_to(MAX_TALLY, &[creature.experience])
        && (1..=MOST_PLUS).contains(&creature.level)
        && within(MOST_PLUS, &[creature.armor_class]);
    ensure(figures, "a creature's figures are out of range")?;
    let Tactics { casting, invoking, zapping, reluctance, waited, .. } = creature.tactics;
    ensure(
        counts_to(100, &[casting, invoking, zapping]) && reluctance > 0 && waited < 100,
        "a chance is out of range",
    )?;
    let PetState { tameness, food, .. } = creature.pet_state;
    ensure(tameness <= 20 && food > -10_000, "a pet's figures are out of range")?;
    let target = match creature.target {
        Target::Creature(id) => id == HERO || level.monster(id).is_some(),
        Target::Item(at) | Target::Hoard(at) => at.is_on_map(),
    };
    ensure(target, "a creature is after something that is not there")?;
    creature.pack.iter().try_for_each(|carried| item(world, carried))
}

fn hero(world: &World) -> Checked {
    let hero = &world.hero;
    let body = &world.hero.body;
    creature(world, &world.level, body)?;

    ensure(stands(world, &world.level, body), "the hero is inside a wall")?;
    let progress = &hero.progress;
    let afflictions = &hero.afflictions;
    let mut foes = hero.grip.holds.iter().map(|(holder, _)| holder).chain(&afflictions.feared);
    ensure(foes.all(|&id| world.level.monster(id).is_some()), "the hero is beset by nothing")?;
    let tallies = within(MOST_PLUS, &[progress.borrowed_levels])
        && counts_to(2, &[progress.strain])
        && counts_to(MOST_POINTS, &progress.spent)
        && counts_to(MOST_POINTS, &progress.recovering)
        && counts_to(
            MOST_PLUS,
            &[progress.offences, afflictions.faints, afflictions.parasites, afflictions.sapped],
        );
    ensure(tallies, "the hero's tallies are out of range")?;
    let timed = world.rules.time.clock == Clock::Segments
        || hero.action.is_none() && hero.is_busy() == hero.is(Condition::Frozen);
    ensure(timed, "the hero keeps the wrong sort of time")?;
    let choosing = hero.pending == Some(Pending::Character);
    let classed = !world.lacks_class() || choosing || world.is_over();
    ensure(classed && !(choosing && progress.class.is_some()), "the hero's class is amiss")?;
    ensure(body.id == HERO && body.species.is_none(), "the hero is a monster")?;
    ensure(body.hp > 0 || world.is_over(), "the hero is dead but playing")?;
    let strengths = [body.attributes.strength(), hero.best.strength()].iter().all(|strength| {
        strength.points <= 31
            && (strength.percentile == 0 || strength.points == 18 && strength.percentile <= 100)
    });
    let top_level = world.rules.hero.experience.len() as i32 + 1 + progress.borrowed_levels.max(0);
    let figures = strengths
        && (progress.class.is_some() || body.level <= top_level)
        && counts_to(MAX_TALLY, &[hero.gold])
        && within(MAX_TALLY, &[hero.food])
        && counts_to(MOST_POINTS, &[hero.struggles, hero.grip.squeezes])
        && (1..=2).contains(&hero.turns_left);
    ensure(figures, "the hero's figures are out of range")?;

    let answerable = match hero.pending {
        None => return ensure(hero.reading.is_none(), "a scroll is half read"),
        Some(Pending::Identify { accepted, .. }) => {
            accepted.iter().any(|class| body.pack.holds(class))
        }
        Some(Pending::Overloaded) => body.pack.iter().any(|item| !item.is_stuck()),
        Some(Pending::Wares { merchant }) => world.level.monster(merchant).is_some(),
        Some(Pending::Alter { potency, .. }) => within(10, &[potency]),
        Some(_) => true,
    };
    let is_scroll = |letter| body.pack.get(letter).is_some_and(|i| i.class() == ItemClass::Scroll);
    let sound = answerable && hero.reading.is_none_or(is_scroll) && !world.is_over();
    ensure(sound, "a question is open that cannot be answered")
}

fn pack(world: &World) -> Checked {
    let pack = &world.hero.body.pack;
    let items = pack.items();
    let limit = world.rules.items.pack_slots;
    ensure(
        items.len() <= limit as usize && pack.slots_used(world.rules) <= limit,
        "the pack is overfull",
    )?;
    items.iter().enumerate().try_for_each(|(place, item)| {
        let lettered = item.letter.is_some_and(|letter| letter.is_ascii_lowercase());
        let clashes = |other: &Item| {
            other.letter == item.letter || other.slot.is_some() && other.slot == item.slot
        };
        ensure(lettered && !items[..place].iter().any(clashes), "two things share a place")?;
        let fits = match (item.slot, item.class()) {
            (_, ItemClass::Gold) => false,
            (None, _) => true,
            (Some(Slot::Hand), class) => class != ItemClass::Armor,
            (Some(Slot::Body), class) => class == ItemClass::Armor,
            (Some(Slot::Finger(n)), class) => {
                class == ItemClass::Ring && n < world.rules.hero.fingers
            }
            (slot, _) => slot == world.kind_of(item).worn.worn_on,
        };
        ensure(fits, "an item is carried where it cannot be")
    })
}

fn monsters(world: &World, level: &Level) -> Checked {
    let mut taken = CellSet::default();
    let mut last_id = HERO.0;
    for monster in level.monsters() {
        creature(world, level, monster)?;
        ensure(stands(world, level, monster), "a monster is inside a wall")?;
        ensure(monster.species.is_some() && monster.hp > 0, "a monster is dead or of no species")?;
        ensure(taken.insert(monster.at), "two creatures share a cell")?;
        let in_order = last_id < monster.id.0 && monster.id.0 <= world.dungeon.last_serial;
        ensure(in_order && level.is_occupied(monster.at), "the monsters are misnumbered")?;
        last_id = monster.id.0;
    }
    Ok(())
}

fn fallen(world: &World) -> Checked {
    world.dungeon.fallen.iter().try_for_each(|monster| {
        ensure(
            monster.species.is_some() && monster.hp > 0 && monster.target == Target::HERO,
            "a falling monster is amiss",
        )?;
        creature(world, &world.level, monster)
    })
}

fn floor(world: &World, level: &Level) -> Checked {
    let mut taken = CellSet::default();
    level.items().iter().try_for_each(|(at, lying)| {
        ensure(level.is_passable(*at), "an item is inside a wall")?;
        ensure(taken.insert(*at) || world.rules.items.piles, "two items share a cell")?;
        ensure(lying.letter.is_none() && lying.slot.is_none(), "an item on the floor is in use")?;
        item(world, lying)
    })
}

fn item(world: &World, item: &Item) -> Checked {
    let most = match item.class() {
        ItemClass::Gold => MAX_TALLY,
        ItemClass::Weapon | ItemClass::Potion | ItemClass::Scroll | ItemClass::Food => MOST_PLUS,
        _ => 1,
    };
    let figures = (1..=most).contains(&item.count)
        && within(MOST_PLUS, &[item.plus, item.hit_plus, item.damage_plus])
        && counts_to(MOST_PLUS, &[item.charges]);
    ensure(figures, "an item's figures are out of range")?;
    let payload = match item.payload {
        Some(ItemPayload::Potion(kind)) => kind.class() == ItemClass::Potion,
        _ => item.is_corpse() == world.kind_of(item).food.corpse,
    } && item.due.is_none_or(|due| due <= i64::MAX as u64);
    ensure(payload, "an item is made for something that does not exist")?;
    for (place, inner) in (0..).zip(&item.contents) {
        let fits = |(class, most)| inner.class() == class && place < most;
        let stored = inner.letter.is_none() && inner.slot.is_none() && inner.count == 1;
        ensure(
            stored && item.capacity(world.rules).is_some_and(fits),
            "an item holds what it cannot",
        )?;
        self::item(world, inner)?;
    }
    ensure(item.known.label.as_deref().is_none_or(is_clean), "a label is not plain text")
}

fn lore(world: &World) -> Checked {
    let kinds: Vec<_> = world.lore.kinds.iter().collect();
    ensure(world.lore.names.iter().all(|name| is_clean(name)), "a name is not plain text")?;
    ensure(kinds.is_sorted_by(|a, b| a.kind < b.kind), "a kind has two appearances")?;
    kinds.iter().try_for_each(|lore| {
        let sound = lore.kind.class().is_disguised()
            && lore.appearance.form.is_some() == (lore.kind.class() == ItemClass::Stick);
        ensure(sound, "a kind has an appearance that it cannot")?;
        let plain =
            is_clean(lore.appearance.words()) && lore.nickname.as_deref().is_none_or(is_clean);
        ensure(plain, "a name is not plain text")
    })
}
