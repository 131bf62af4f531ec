//! Winning pets, keeping them, and learning from them.

use yendor_engine::rules::{Condition, Fixture, ItemClass, Terrain, Tool, Trait};
use yendor_engine::{Command, MonsterView, Pos};

use super::turn::{Decision, Turn, decide};
use crate::intention::Intention;
use crate::judgement::gear;
use crate::memory::{CurseTest, PackItem, RoutePurpose, pets, ray, steps_from};

/// With food for more rounds than this, he can spare a ration for a hungry pet.
const WELL_FED: f32 = 2500.0;
/// The chance of death from which a wild dog is worth a ration.
const WORTH_A_RATION: f32 = 0.03;
/// The longest that he waits on one level's stairs.
const LONGEST_WAIT: u32 = 30;
/// After so many turns he gives a test up.
const LONGEST_TEST: u64 = 80;

/// What only a pet relishes, or else, if it is worth that, his own food.
fn treat(turn: &Turn<'_>, is_worth_a_ration: bool) -> Option<PackItem> {
    let mut food = turn.memory.pack.of_class(ItemClass::Food);
    let fodder = food.clone().find(|it| it.is_fodder());
    fodder.or(if is_worth_a_ration { food.next() } else { None }).copied()
}

fn throw_to(turn: &Turn<'_>, food: PackItem, monster: MonsterView) -> Option<Command> {
    let direction = turn.here.line_to(monster.at)?;
    let is_clear = |&at: &Pos| turn.view.tile(at).terrain.is_clear();
    let first =
        ray(turn.here, direction).take_while(is_clear).find_map(|at| turn.view.monster_at(at))?;
    (first.id == monster.id).then_some(Command::Throw { item: food.letter, direction })
}

/// Food turns a wild dog or cat from a foe into an ally.
pub fn tame(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    view.rules().pets.as_ref()?;
    if turn.is(Condition::Hallucinating) || turn.is(Condition::Confused) {
        return None;
    }
    let is_wild = |it: &MonsterView| {
        view.rules().species(it.species).traits.contains(Trait::Tameable)
            && !it.conditions.contains(Condition::Tame)
    };
    let offer = |animal: MonsterView| {
        let foe = turn.threats.iter().find(|foe| foe.id == Some(animal.id));
        if foe.is_none() && !turn.threats.is_empty() {
            return None;
        }
        let is_deadly = foe.is_some_and(|foe| turn.duel(foe).risk(turn.status.hp) > WORTH_A_RATION);
        throw_to(turn, treat(turn, is_deadly)?, animal)
    };
    decide(view.monsters().filter(is_wild).find_map(offer)?, Intention::Taming)
}

pub fn feed(turn: &mut Turn<'_>) -> Option<Decision> {
    let hungry = turn.memory.pets.hungry?;
    let food = treat(turn, turn.supply() > WELL_FED)?;
    let mut beggars = pets(turn.view).filter(|pet| pet.species == hungry);
    decide(beggars.find_map(|pet| throw_to(turn, food, pet))?, Intention::FeedingPet)
}

/// On the stairs, calls or waits for a pet that would be left behind.
pub fn bring_along(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let mut known = view.known_pets().into_iter();
    let is_lagging =
        known.any(|pet| pet.site == view.site() && pet.levels_ago == 0 && !pet.is_at_heel);
    if !is_lagging || !turn.threats.is_empty() || turn.memory.pets.waited >= LONGEST_WAIT {
        return None;
    }
    turn.memory.pets.waited += 1;
    match turn.memory.pack.tool(Tool::Whistle) {
        Some(whistle) if turn.memory.pets.waited == 1 => {
            decide(Command::Apply { item: whistle.letter, direction: None }, Intention::CallingPet)
        }
        _ => Some(turn.wait(Intention::AwaitingPet)),
    }
}

/// Before he puts on a suit or takes up a weapon that may be cursed, he drops it in a pet's way.
pub fn test_for_curse(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    view.rules().pets.as_ref()?;
    if !turn.threats.is_empty() {
        return None;
    }
    let Some(test) = turn.memory.pets.test else { return begin_test(turn) };
    if test.is_cursed == Some(true) || view.tile(test.at).item.is_none() {
        turn.memory.pets.test = None;
        return None;
    }
    let pet = pets(view).min_by_key(|pet| pet.at.steps_to(test.at));
    let is_open = test.is_cursed.is_none() && view.turn() < test.began + LONGEST_TEST;
    match pet {
        Some(pet) if is_open && turn.here.steps_to(test.at) <= 1 => lure(turn, test.at, pet.at),
        _ if turn.here == test.at => {
            turn.memory.pets.test = None;
            decide(Command::PickUp, Intention::TestingForCurse)
        }
        _ => turn.walk_to(RoutePurpose::Test, test.at, Intention::TestingForCurse),
    }
}

fn begin_test(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let here = turn.here;
    let memory = &turn.memory;
    let is_doubtful = |thing: &PackItem| {
        let is_tested = thing.kind.is_none_or(|kind| memory.pets.tested.contains(&kind.name));
        thing.slot.is_none() && !thing.appraised && !is_tested
    };
    let wanted = [gear::best_armor(&memory.pack), gear::best_weapon(&memory.pack)];
    let thing = wanted.into_iter().flatten().find(is_doubtful)?;
    let is_floor = |at| view.tile(at).terrain == Terrain::Floor;
    let is_bare = view.tile(here).item.is_none() && view.tile(here).fixture.is_none();
    let has_room = is_floor(here) && here.neighbours().filter(|&at| is_floor(at)).count() >= 3;
    if !(is_bare && has_room && pets(view).any(|pet| pet.at.steps_to(here) <= 3)) {
        return None;
    }
    let pets = &mut turn.memory.pets;
    pets.tested.push(thing.kind?.name);
    pets.test = Some(CurseTest::new(view));
    decide(Command::Drop(thing.letter), Intention::TestingForCurse)
}

/// He keeps the thing between himself and the pet, which follows him.
fn lure(turn: &Turn<'_>, thing: Pos, pet: Pos) -> Option<Decision> {
    let view = turn.view;
    let here = turn.here;
    let is_free = |&at: &Pos| {
        view.monster_at(at).is_none() && view.tile(at).fixture.is_none_or(Fixture::is_stairs)
    };
    let cells = steps_from(view, here).filter(is_free).chain([here]);
    let around = cells.filter(|&at| at != thing && at.touches(thing));
    let opposite = Pos::new(2 * thing.x() - pet.x(), 2 * thing.y() - pet.y());
    // One at heel that has come round it must be led up to it again.
    let is_content = pet.touches(here) && turn.memory.pack.things().any(PackItem::is_fodder);
    let next = if is_content && here != thing {
        Some(thing)
    } else {
        around.min_by_key(|at| at.squared_distance(opposite))
    };
    match next {
        Some(next) if next != here => {
            decide(turn.memory.routes.step_onto(view, next)?, Intention::TestingForCurse)
        }
        _ => Some(turn.wait(Intention::TestingForCurse)),
    }
}
