//! What is true of every game between two commands. The rules rely on it, so a save that breaks it
//! is refused.

use crate::base::{CellSet, Pos, Rect, clean_text};
use crate::protocol::{Question, Slot};
use crate::rules::{Clock, Fixture, ItemClass, Place, Terrain};
use crate::world::{
    Creature, CreatureId, Essence, Item, MAX_DEPTH, MAX_TALLY, Tactics, Target, World,
};

type Verdict = Result<(), &'static str>;

/// Far beyond what play reaches, and far enough below overflow for any sum that the rules make.
const MOST_POINTS: i32 = 100_000_000;
const MOST_PLUS: i32 = 100_000;

fn ensure(holds: bool, otherwise: &'static str) -> Verdict {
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

pub fn check(world: &World) -> Verdict {
    dungeon(world)?;
    plan(world)?;
    hero(world)?;
    pack(world)?;
    monsters(world)?;
    floor(world)?;
    lore(world)
}

fn dungeon(world: &World) -> Verdict {
    let dungeon = &world.dungeon;
    let depths = (0..=dungeon.max_depth).contains(&world.level.depth)
        && dungeon.max_depth <= MAX_DEPTH
        && dungeon.visits.len() <= dungeon.max_depth as usize + 1
        && (0..=dungeon.max_depth).contains(&dungeon.frontier)
        && (1..=MAX_DEPTH).contains(&world.bottom());
    ensure(depths, "the depth is out of range")?;
    let counters = counts_to(MAX_TALLY, &[dungeon.famine, dungeon.wanderer_countdown])
        && dungeon.visits.iter().chain([&dungeon.last_serial]).all(|&n| n <= i32::MAX as u32)
        && counts_to(MOST_POINTS, &[world.level.dealings.deals, world.level.dealings.trap_tries])
        && world.segment < 10
        && world.round.max(dungeon.elapsed) <= i64::MAX as u64;
    ensure(counters, "a counter is out of range")?;
    ensure(world.wizardry.ever_used || !world.wizardry.active, "wizard mode is on but unrecorded")
}

fn plan(world: &World) -> Verdict {
    let level = &world.level;
    for room in &level.rooms {
        let Rect { min, max } = room.bounds;
        let sound = min.is_on_map() && max.is_on_map() && room.hoard.is_none_or(Pos::is_on_map);
        let roomy = room.bounds.width() >= 3 && room.bounds.height() >= 3;
        ensure(sound && roomy, "a room is off the map or has no floor")?;
    }
    ensure(level.rooms.len() <= 127 && level.exits.len() <= 1024, "the level has too many parts")?;
    let has_posts = world.rules.levels.posts.is_some();
    let placed = level.place == Place::Dungeon || has_posts && level.rooms.len() == 1;
    ensure(placed, "the level is of a sort that cannot be")?;
    ensure(level.exits.iter().all(|exit| exit.at.is_on_map()), "a door is off the map")?;
    ensure(
        world
            .memory
            .looked_from
            .into_iter()
            .chain(world.memory.marks.iter().map(|mark| mark.0))
            .chain(world.memory.field.into_iter().flat_map(|block| [block.min, block.max]))
            .all(Pos::is_on_map),
        "the hero's map is misplaced",
    )?;
    Rect::MAP.cells().try_for_each(|at| {
        let cell = level[at];
        if cell.area.is_room() {
            ensure(level.room_at(at).is_some(), "a cell is in a room that does not exist")?;
        }
        let fits = match cell.fixture {
            None => !(cell.secret && cell.terrain.is_passable()),
            Some(Fixture::Stairs) => cell.terrain.is_passable() && !cell.secret,
            Some(Fixture::PostEntrance) => has_posts && !cell.secret,
            Some(Fixture::Trap(_)) => {
                matches!(cell.terrain, Terrain::Floor | Terrain::Corridor | Terrain::Rock)
            }
        };
        ensure(fits, "a cell holds what it cannot")
    })
}

/// Where there is phasing, rock can also close round a creature that cannot pass it.
fn stands(world: &World, creature: &Creature) -> bool {
    world.level.is_passable(creature.at)
        || world.rules.time.clock == Clock::Segments && world.playfield().contains(creature.at)
}

fn creature(world: &World, creature: &Creature) -> Verdict {
    let figures = counts_to(
        MOST_POINTS,
        &[creature.hp, creature.max_hp, creature.rested, creature.countdown],
    ) && creature.hp <= creature.max_hp
        && counts_to(MAX_TALLY, &[creature.experience])
        && (1..=MOST_PLUS).contains(&creature.level)
        && within(MOST_PLUS, &[creature.armor_class]);
    ensure(figures, "a creature's figures are out of range")?;
    let Tactics { casting, invoking, zapping, reluctance, .. } = creature.tactics;
    ensure(
        counts_to(100, &[casting, invoking, zapping]) && reluctance > 0,
        "a chance is out of range",
    )?;
    let target = match creature.target {
        Target::Creature(id) => id == CreatureId::HERO || world.level.monster(id).is_some(),
        Target::Item(at) | Target::Hoard(at) => at.is_on_map(),
    };
    ensure(target, "a creature is after something that is not there")?;
    creature.pack.items().iter().try_for_each(|carried| item(world, carried))
}

fn hero(world: &World) -> Verdict {
    let (hero, body) = (&world.hero, &world.hero.body);
    creature(world, body)?;
    let by_segments = world.rules.time.clock == Clock::Segments;
    ensure(stands(world, body), "the hero is inside a wall")?;
    let (career, plight) = (&hero.career, &hero.plight);
    let mut foes = plight.holders.iter().chain(&plight.feared).chain(&plight.choker);
    ensure(foes.all(|&id| world.level.monster(id).is_some()), "the hero is beset by nothing")?;
    let tallies = within(MOST_PLUS, &[career.borrowed_levels])
        && counts_to(2, &[career.strain])
        && counts_to(MOST_POINTS, &career.spent)
        && counts_to(MOST_POINTS, &career.recovering)
        && counts_to(MOST_PLUS, &[career.offences, plight.faints, plight.parasites, plight.sapped]);
    ensure(tallies, "the hero's tallies are out of range")?;
    let timed =
        if by_segments { hero.helpless == 0 } else { body.countdown == 0 && hero.action.is_none() };
    ensure(timed, "the hero keeps the wrong sort of time")?;
    let choosing = hero.pending.is_some_and(|pending| pending.question == Question::Character);
    let classed =
        world.rules.classes.is_none() || career.class.is_some() || choosing || world.is_over();
    ensure(classed && !(choosing && career.class.is_some()), "the hero's class is amiss")?;
    ensure(body.id == CreatureId::HERO && body.species.is_none(), "the hero is a monster")?;
    ensure(body.hp > 0 || world.is_over(), "the hero is dead but playing")?;
    let strengths = [body.strength, hero.best_strength].iter().all(|strength| {
        strength.points <= 31
            && (strength.percentile == 0 || strength.points == 18 && strength.percentile <= 100)
    });
    let figures = strengths
        && (career.class.is_some() || body.level as usize <= world.rules.hero.experience.len() + 1)
        && counts_to(MAX_TALLY, &[hero.gold])
        && within(MAX_TALLY, &[hero.food])
        && counts_to(MOST_POINTS, &[hero.helpless, hero.struggles, hero.grip_count])
        && (1..=2).contains(&hero.turns_left);
    ensure(figures, "the hero's figures are out of range")?;

    let Some(pending) = hero.pending else { return Ok(()) };
    let answerable = match pending.question {
        Question::Identify { accepted, .. } => accepted.iter().any(|class| body.pack.holds(class)),
        Question::Overloaded => body.pack.items().iter().any(|item| !item.is_stuck()),
        _ => true,
    };
    let is_scroll = |letter| body.pack.get(letter).is_some_and(|i| i.class() == ItemClass::Scroll);
    let sound = answerable
        && within(10, &[pending.potency])
        && pending.scroll.is_none_or(is_scroll)
        && !world.is_over();
    ensure(sound, "a question is open that cannot be answered")
}

fn pack(world: &World) -> Verdict {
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
            (slot, _) => slot == world.kind_of(item).worn_on,
        };
        ensure(fits, "an item is carried where it cannot be")
    })
}

fn monsters(world: &World) -> Verdict {
    let mut taken = CellSet::from_iter([world.hero_at()]);
    let mut last_id = CreatureId::HERO.0;
    for monster in world.level.monsters() {
        creature(world, monster)?;
        ensure(stands(world, monster), "a monster is inside a wall")?;
        ensure(monster.species.is_some() && monster.hp > 0, "a monster is dead or of no species")?;
        ensure(taken.insert(monster.at), "two creatures share a cell")?;
        let in_order = last_id < monster.id.0 && monster.id.0 <= world.dungeon.last_serial;
        ensure(in_order && world.level.is_occupied(monster.at), "the monsters are misnumbered")?;
        last_id = monster.id.0;
    }
    world.dungeon.fallen.iter().try_for_each(|monster| {
        ensure(
            monster.species.is_some() && monster.hp > 0 && monster.target == Target::HERO,
            "a falling monster is amiss",
        )?;
        creature(world, monster)
    })
}

fn floor(world: &World) -> Verdict {
    let mut taken = CellSet::default();
    world.level.items().iter().try_for_each(|(at, lying)| {
        ensure(world.level.is_passable(*at), "an item is inside a wall")?;
        ensure(taken.insert(*at) || world.rules.items.piles, "two items share a cell")?;
        ensure(lying.letter.is_none() && lying.slot.is_none(), "an item on the floor is in use")?;
        item(world, lying)
    })
}

fn item(world: &World, item: &Item) -> Verdict {
    let most = match item.class() {
        ItemClass::Gold => MAX_TALLY,
        ItemClass::Weapon | ItemClass::Potion | ItemClass::Scroll | ItemClass::Food => MOST_PLUS,
        _ => 1,
    };
    let figures = (1..=most).contains(&item.count)
        && within(MOST_PLUS, &[item.plus, item.hit_plus, item.damage_plus])
        && counts_to(MOST_PLUS, &[item.charges]);
    ensure(figures, "an item's figures are out of range")?;
    let classes = world.rules.classes.map_or(0, |all| all.classes.len());
    let essence = match item.essence {
        Some(Essence::Class(class)) => class.index() < classes,
        Some(Essence::Potion(kind)) => kind.class() == ItemClass::Potion,
        Some(Essence::Attribute(_)) | None => true,
    };
    ensure(essence, "an item is made for something that does not exist")?;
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

fn lore(world: &World) -> Verdict {
    let kinds = &world.lore.kinds;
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
