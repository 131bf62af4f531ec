//! Conditions: their beginning, running out and cure.

use crate::prelude::*;
use crate::{awareness, combat, movement, sight, vitals};

/// Puts the hero in a condition, and tells whether it took. Haste and slowness only undo each other.
pub fn apply(
    world: &mut World,
    source: CreatureId,
    condition: Condition,
    rounds: Option<Amount>,
    stacking: Stacking,
    told: Told,
) -> bool {
    let was_in = world.hero.is(condition);
    let already = was_in || granted_by(condition).is_some_and(|property| world.hero.has(property));
    let for_good = already && (!was_in || world.hero.body.conditions.is_lasting(condition));
    if stacking == Stacking::ExtendsTimer && for_good {
        world.feel(Sensation::NothingHappens);
        return false;
    }
    if !already || stacking != Stacking::Wasted {
        let rounds = rounds.map(|rounds| world.rng.amount(rounds));
        if is_immune(world, condition) {
            if stacking == Stacking::ExtendsTimer {
                world.feel(Sensation::NothingHappens);
            }
            return false;
        }
        let conditions = &mut world.hero.body.conditions;
        if let Some(undone) = opposite(condition)
            && conditions.end(undone)
        {
            world.tell(Event::WoreOff(undone));
            return false;
        }
        match rounds {
            Some(rounds) => conditions.extend(condition, rounds),
            None => conditions.begin(condition),
        }
    }
    if told == Told::Always || told == Told::IfNew && !already {
        world.tell(Event::Began(condition));
    }
    match condition {
        Condition::Infested => world.hero.afflictions.parasites += 1,
        Condition::Afraid if source != HERO => world.hero.afflictions.feared = Some(source),
        Condition::Suffocating if source != HERO => world.hero.grip.take_hold(source, Hold::Throat),
        Condition::SeeingInvisible if !already && world.rules.monsters.waking.at_new_sight => {
            awareness::enter_room(world)
        }
        _ => {}
    }
    true
}

fn granted_by(condition: Condition) -> Option<ItemProperty> {
    match condition {
        Condition::SeeingInvisible => Some(ItemProperty::SeeInvisible),
        Condition::FireResistant => Some(ItemProperty::FireResistance),
        Condition::ColdResistant => Some(ItemProperty::ColdResistance),
        _ => None,
    }
}

fn opposite(condition: Condition) -> Option<Condition> {
    match condition {
        Condition::Hasted => Some(Condition::Slowed),
        Condition::Slowed => Some(Condition::Hasted),
        _ => None,
    }
}

fn is_immune(world: &World, condition: Condition) -> bool {
    match condition {
        Condition::Confused => vitals::resists(world, HERO, Element::ConfusionGas),
        Condition::Slowed => vitals::resists(world, HERO, Element::SlowGas),
        Condition::Afraid => vitals::resists(world, HERO, Element::FearGas),
        Condition::Hasted => world.has_talent(HERO, Talent::MartialArts),
        Condition::Suffocating => world.hero.has(ItemProperty::FreeAction),
        _ => false,
    }
}

pub fn apply_to_monster(world: &mut World, cast: &Cast, condition: Condition) {
    let id = cast.target;
    let monster = &mut world[id];
    match condition {
        Condition::Held => monster.hold(),
        Condition::Fleeing => monster.take_flight(condition),
        Condition::Turned => combat::put_to_flight(world, id),
        Condition::Charmed => combat::charm(world, id),
        Condition::Invisible => {
            monster.traits.insert(Trait::Invisible);
            world.memory.forget(id);
        }
        Condition::Confused if monster.resists.contains(Element::ConfusionGas) => {}
        _ => {
            if let Some(undone) = opposite(condition) {
                monster.lagging = false;
                if monster.conditions.end(undone) {
                    return;
                }
            }
            monster.conditions.begin(condition);
        }
    }
    show(world, cast, condition);
}

/// Tells the hero of a condition that his magic has put a monster in, if he can see it.
fn show(world: &mut World, cast: &Cast, condition: Condition) {
    let by_magic = cast.source == HERO && cast.blow_damage.is_none();
    let monster = &world[cast.target];
    if by_magic
        && world.rules.sight.shows_conditions
        && monster.is(condition)
        && sight::is_shown(world, monster)
    {
        world.tell(Event::Bewitched(sight::name_of(world, cast.target), condition));
    }
}

/// Tells whether he had it.
pub fn cure(world: &mut World, condition: Condition) -> bool {
    if !world.hero.body.conditions.end(condition) {
        return false;
    }
    if condition.is_perceptible() {
        world.tell(Event::WoreOff(condition));
    }
    match condition {
        Condition::Blind => awareness::enter_room(world),
        Condition::Hallucinating => sight::see_room(world),
        Condition::Levitating => movement::come_down(world),
        Condition::Suffocating => world.kill_hero(Cause::Suffocation),
        Condition::Phasing if world.is_in_rock(&world.hero.body) => {
            world.kill_hero(Cause::Petrification)
        }
        Condition::Infested => world.hero.afflictions.parasites = 0,
        Condition::Sapped => {
            let returned = std::mem::take(&mut world.hero.afflictions.sapped);
            let strength = world.hero.body.attributes.get(Attribute::Strength) + returned;
            let best = world.hero.best.get(Attribute::Strength);
            world.hero.body.attributes.set(Attribute::Strength, strength.min(best));
        }
        Condition::Skilled => {
            let borrowed = std::mem::take(&mut world.hero.progress.borrowed_levels);
            world.hero.body.level = (world.hero.body.level - borrowed).max(1);
        }
        _ => {}
    }
    true
}

/// Counts a round off every timed condition.
pub fn tick_conditions(world: &mut World) {
    for condition in world.hero.body.conditions.tick() {
        cure(world, condition);
    }
}

pub fn haste(world: &mut World, haste: Haste) {
    let hasted = world.hero.is(Condition::Hasted);
    let slowed = world.hero.is(Condition::Slowed);
    let dose = |world: &mut World, rounds| {
        apply(world, HERO, Condition::Hasted, Some(rounds), Stacking::ExtendsTimer, Told::Always)
    };
    let mut faints = hasted;
    match haste.overdose {
        Overdose::Ends if hasted => faints = world.hero.body.conditions.end(Condition::Hasted),
        Overdose::LastsForGood if hasted => world.hero.body.conditions.begin(Condition::Hasted),
        _ => faints &= dose(world, haste.rounds),
    }
    if faints {
        paralyze(world, &Cast::by_hero(None, None), haste.faint, Some(HelplessCause::Overdose));
    } else if slowed && let Some(rounds) = haste.after_slowness {
        dose(world, rounds);
    }
}

pub fn paralyze(world: &mut World, cast: &Cast, turns: Amount, cause: Option<HelplessCause>) {
    let turns = world.rng.amount(turns);
    vitals::paralyze(world, cast.target, turns);
    if cast.target == HERO {
        world.events.extend(cause.map(Event::Helpless));
    } else {
        show(world, cast, Condition::Frozen);
    }
}

pub fn petrify(world: &mut World, id: CreatureId) {
    if id == HERO {
        return world.kill_hero(Cause::Petrification);
    }
    sight::show(world, id, MonsterAction::Petrified);
    world[id].conditions.begin(Condition::Petrified);
    world[id].tactics.plan = None;
    vitals::free_hero(world, id);
}

pub fn grip(world: &mut World, monster: CreatureId) {
    if world[monster].has(Trait::Crushes) {
        world.hero.grip.take_hold(monster, Hold::Crushing);
        world.hero.grip.squeezes += 1;
    } else if monster != HERO {
        world.hero.grip.take_hold(monster, Hold::Body);
    }
}

pub fn lend_levels(world: &mut World, levels: i32, rounds: Amount, factor: i32) {
    let running = world.hero.progress.borrowed_levels;
    let opposed = running * levels < 0;
    let net = if opposed || running == 0 {
        running + levels
    } else if running > 0 {
        running.max(levels)
    } else {
        running - 1
    };
    world.feel(if levels > 0 { Sensation::Deft } else { Sensation::Clumsy });
    let level = world.hero.body.level + net - running;
    if level < 1 {
        return world.kill_hero(Cause::CursedPotion);
    }
    world.hero.body.level = level;
    world.hero.progress.borrowed_levels = net;
    if net == 0 {
        cure(world, Condition::Skilled);
    } else if !opposed || net < 0 {
        let rounds = world.rng.amount(rounds) * if opposed { 1 } else { factor };
        world.hero.body.conditions.extend(Condition::Skilled, rounds);
    }
}
