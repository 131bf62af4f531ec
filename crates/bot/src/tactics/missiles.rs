//! Throwing and shooting: every missile that flies before a monster arrives is a free blow.

use yendor_engine::rules::{Condition, Fixture, ItemClass, Terrain, Trait};
use yendor_engine::{Command, Direction, Pos, Slot};

use super::turn::{Decision, Turn, decide};
use crate::intention::Intention;
use crate::judgement::duel;
use crate::judgement::gear::{best, throw_damage};
use crate::memory::{
    Foe, Pack, PackItem, RoutePurpose, Threat, actions_take_time, ray, steps_from,
};

/// With fewer hit points than this, any exchange of blows can be fatal.
const FRAIL: i32 = 26;
/// The share of his hit points that a fight must cost for missiles to be spent on it.
const WORTH_MISSILES: f32 = 0.015;
/// The chance of death that he accepts in waking a monster that would wake anyway, and any other.
const RISK_WITH_MEAN: f32 = 0.1;
const RISK_WITH_MILD: f32 = 0.003;

/// With fewer missiles than this, those that missed are worth fetching.
const FULL_QUIVER: i32 = 18;
/// The damage of a missile that makes him an archer.
const GOOD_MISSILE: f32 = 3.0;
/// The shots to be had at what cannot move, and how near it must be to be shot unseen.
const SITTING_SHOTS: i32 = 20;
const SITTING_RANGE: i32 = 4;
/// A bow is taken up if it does this share of what throwing would, as missiles are scarce.
const BOW_PAYS: f32 = 0.6;
/// The nearest and furthest that a sleeper is shot from.
const SLEEPER_RANGE: (i32, usize) = (3, 10);
/// The share of a missile's damage that goes towards a kill.
const USEFUL_DAMAGE: f32 = 0.7;
/// Confused, he takes up a bow for so much more damage, and a throw lands so many times as often as
/// a blow.
const WORTH_A_CHANGE: f32 = 1.5;
const THROWS_A_BLOW: f32 = 4.0;

/// The best missile with this in hand, and its mean damage.
fn strongest(pack: &Pack, hand: Option<&PackItem>) -> Option<(PackItem, f32)> {
    let missile = best(pack.things(), |it| throw_damage(it, hand).unwrap_or(0.0))?;
    Some((missile, throw_damage(&missile, hand)?))
}

/// A launcher that is known to be sound and adds to what he has to shoot, and the damage then.
fn bow(pack: &Pack) -> Option<(PackItem, f32)> {
    let by_hand = strongest(pack, None)?.1;
    let mut sound = pack.of_class(ItemClass::Weapon).filter(|it| it.appraised && it.plus >= 0);
    sound.find_map(|bow| Some((*bow, strongest(pack, Some(bow)).filter(|it| it.1 > by_hand)?.1)))
}

/// The bow, if he could take it up now.
fn spare_bow(turn: &Turn<'_>) -> Option<(PackItem, f32)> {
    let pack = &turn.memory.pack;
    // Where actions take time, a change of weapons takes too much of it.
    let can_change =
        pack.in_slot(Slot::Hand).is_none_or(|it| !it.cursed) && !actions_take_time(turn.view);
    bow(pack).filter(|(bow, _)| can_change && bow.slot.is_none() && turn.memory.rearmings < 2)
}

/// Whether he is a beginner with something good to shoot.
pub fn is_archer(turn: &Turn<'_>) -> bool {
    let pack = &turn.memory.pack;
    turn.status.max_hp < FRAIL
        && !actions_take_time(turn.view)
        && bow(pack).or(strongest(pack, None)).is_some_and(|(_, damage)| damage > GOOD_MISSILE)
}

pub fn is_running_out(turn: &Turn<'_>) -> bool {
    let missiles = turn.memory.pack.things().filter(|it| throw_damage(it, None).is_some());
    missiles.map(|it| it.count).sum::<i32>() < FULL_QUIVER
}

fn pace(foe: &Foe) -> i32 {
    1 + i32::from(foe.has(Trait::Flies))
}

/// The bow, while he waits where whatever comes will be seen from afar.
pub fn bow_to_carry(turn: &Turn<'_>) -> Option<PackItem> {
    let view = turn.view;
    let tile = view.tile(turn.here);
    let in_the_open = tile.lit
        && tile.terrain == Terrain::Floor
        && turn.memory.plans.waiting
        && turn.memory.routes.search_spot.is_none_or(|it| it.0 != turn.here);
    let is_clear = turn.threats.iter().all(|foe| foe.at.steps_to(turn.here) > 1 + pace(foe));
    let is_wanted = in_the_open && is_clear && is_archer(turn);
    if is_wanted { Some(bow(&turn.memory.pack)?.0) } else { None }
}

pub fn shoot(turn: &mut Turn<'_>) -> Option<Decision> {
    let foe = target(turn)?;
    if turn.is_attacked() {
        return None;
    }
    let pack = &turn.memory.pack;
    let range = foe.at.steps_to(turn.here);
    let hand = pack.in_slot(Slot::Hand);
    let (missile, damage) = strongest(pack, hand.as_ref())?;
    let turns = if foe.is_rooted() {
        SITTING_SHOTS
    } else {
        (range - 1) / pace(&foe) + i32::from(!foe.is_active())
    };
    // Changing weapons and back takes two of the turns that there are.
    let pays = |with_bow: f32| {
        (with_bow + 1.0) * (turns - 2) as f32 > BOW_PAYS * (damage + 1.0) * turns as f32
    };
    if let Some((bow, _)) = spare_bow(turn).filter(|it| pays(it.1)) {
        return decide(Command::Wield(bow.letter), Intention::ReadyingBow);
    }
    let holds_bow = hand.is_some_and(|it| it.is_stopgap());
    if holds_bow && range <= 1 + pace(&foe) && foe.is_active() && !foe.is_rooted() {
        return None;
    }
    match turn.line_of_fire(&foe) {
        Some(direction) => {
            decide(Command::Throw { item: missile.letter, direction }, Intention::Shooting)
        }
        None if holds_bow => {
            step_into_line(turn, &foe).or(Some(turn.wait(Intention::AwaitingShot)))
        }
        None => None,
    }
}

/// The shots that he would get from a cell, after this turn, at a monster that starts from another.
pub fn shots_from(post: Pos, start: Pos, pace: i32) -> usize {
    let nearer = |at: Pos| {
        Pos::new(at.x() + (post.x() - at.x()).signum(), at.y() + (post.y() - at.y()).signum())
    };
    let path = std::iter::successors(Some(start), |&at| Some(nearer(at)));
    let stops = path.step_by(pace as usize).skip(1).take_while(|at| at.steps_to(post) > 2);
    stops.filter(|&at| post.line_to(at).is_some()).count()
}

/// A monster comes into line sooner if he meets it halfway, and later reaches one who backs off.
fn step_into_line(turn: &Turn<'_>, foe: &Foe) -> Option<Decision> {
    let view = turn.view;
    let here = turn.here;
    let is_good = |&at: &Pos| {
        let tile = view.tile(at);
        tile.terrain == Terrain::Floor
            && tile.fixture.is_none_or(Fixture::is_stairs)
            && turn.memory.foes.present().all(|foe| foe.at.steps_to(at) > 1)
    };
    let shots = |post| shots_from(post, foe.at, pace(foe));
    let post = steps_from(view, here).filter(is_good).max_by_key(|&at| shots(at))?;
    if shots(post) <= shots(here) {
        return None;
    }
    decide(turn.memory.routes.step_onto(view, post)?, Intention::SteppingIntoLine)
}

/// A monster that is in line, or else one that will come into line.
fn target(turn: &Turn<'_>) -> Option<Foe> {
    let foes = &turn.memory.foes;
    let is_lined_up =
        |foe: &&Foe| is_quarry(turn, foe) && firing_post(turn, foe) == Some(turn.here);
    let is_fair = |foe: &&Foe| foe.id.is_some() && is_worth_missiles(turn, foe);
    // A miss flies on, and must not wake something worse.
    let has_clear_shot = |foe: &&Foe| {
        let is_expendable = |it: &Foe| it.at == foe.at || it.awake || !turn.is_best_left(it);
        let is_clear = |way| turn.flight(way).filter_map(|at| foes.at(at)).all(is_expendable);
        !foe.at.touches(turn.here) && turn.line_of_fire(foe).is_some_and(is_clear)
    };
    let all = turn.threats.iter().chain(foes.present().filter(has_clear_shot).filter(is_lined_up));
    all.filter(has_clear_shot).find(is_fair).or_else(|| turn.threats.iter().find(is_fair)).copied()
}

fn is_worth_missiles(turn: &Turn<'_>, foe: &Foe) -> bool {
    let does_lasting_harm =
        [Threat::Rusts, Threat::Bites, Threat::StealsItems].into_iter().any(|it| foe.poses(it));
    !foe.has(Trait::Flits)
        && !turn.is_blowproof(foe)
        && (does_lasting_harm || turn.duel(foe).mean > WORTH_MISSILES * turn.status.hp as f32)
}

/// What bars his way cannot be left alone, however great his hurry.
pub fn clear_the_way(turn: &mut Turn<'_>) -> Option<Decision> {
    let foe = turn.memory.foes.at(turn.memory.plans.barred_by?)?;
    if is_quarry(turn, foe) { line_up(turn) } else { None }
}

/// Goes to where a sleeper can be woken by a missile, with the longest way to come under fire.
pub fn line_up(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let here = turn.here;
    let is_near = |foe: &&Foe| {
        let is_beside = foe.is_rooted() && foe.at.steps_to(here) < SITTING_RANGE;
        view.in_sight(foe.at) || is_beside || is_in_the_way(turn, foe)
    };
    let foe = turn.memory.foes.present().filter(is_near).find(|foe| is_quarry(turn, foe))?;
    let post = firing_post(turn, foe).filter(|&post| post != here)?;
    if turn.is_outnumbered() && !is_in_the_way(turn, foe) {
        return None;
    }
    turn.walk_to(RoutePurpose::Aim, post, Intention::LiningUp)
}

fn firing_post(turn: &Turn<'_>, foe: &Foe) -> Option<Pos> {
    let view = turn.view;
    // What cannot move need not be seen, nor shot from afar.
    let (nearest, furthest) = if foe.is_rooted() { (2, 2) } else { SLEEPER_RANGE };
    let is_open = |&at: &Pos| {
        let tile = view.tile(at);
        let is_known = foe.is_rooted() || view.in_sight(at) || is_in_the_way(turn, foe);
        matches!(tile.terrain, Terrain::Floor | Terrain::Corridor)
            && is_known
            && view.monster_at(at).is_none()
            && !matches!(tile.fixture, Some(Fixture::Trap(_)))
    };
    let is_quiet = |&at: &Pos| {
        !view.tile(at).dropped && turn.memory.foes.present().all(|foe| !foe.at.touches(at))
    };
    let end_of_line =
        |way| ray(foe.at, way).take_while(is_open).take(furthest).filter(is_quiet).last();
    let posts = Direction::ALL
        .into_iter()
        .filter_map(end_of_line)
        .filter(|at| at.steps_to(foe.at) >= nearest);
    posts.max_by_key(|at| (at.steps_to(foe.at), -at.steps_to(turn.here)))
}

fn is_in_the_way(turn: &Turn<'_>, foe: &Foe) -> bool {
    turn.memory.plans.barred_by == Some(foe.at)
}

/// Whether a sleeper is worth waking, and is best woken from afar.
fn is_quarry(turn: &Turn<'_>, foe: &Foe) -> bool {
    let keeps_still = !foe.held && (!foe.is_active() || foe.is_rooted());
    let is_free = turn.threats.is_empty() && !turn.is(Condition::Hallucinating);
    if !(keeps_still && is_free && is_worth_missiles(turn, foe)) {
        return false;
    }
    let pack = &turn.memory.pack;
    let Some(((_, damage), post)) = bow(pack).or(strongest(pack, None)).zip(firing_post(turn, foe))
    else {
        return false;
    };
    let lands = turn.view.odds(foe.species).hero_hits as f32 / 100.0;
    let kills = lands * (USEFUL_DAMAGE * (damage + 1.0) / duel::life(turn.view, foe).0).min(1.0);
    let arrives = (2..post.steps_to(foe.at)).fold(1.0, |chance, _| chance * (1.0 - kills));
    let limit = if foe.has(Trait::Mean) { RISK_WITH_MEAN } else { RISK_WITH_MILD };
    foe.is_rooted()
        || is_in_the_way(turn, foe)
        || !turn.is_best_left(foe) && arrives * turn.duel(foe).risk(turn.status.hp) < limit
}

/// Confusion spoils four blows in five, but only one throw.
pub fn while_reeling(turn: &Turn<'_>, foe: &Foe) -> Option<Decision> {
    if !turn.is(Condition::Confused)
        || duel::stumbles_freely(turn.view)
        || actions_take_time(turn.view)
    {
        return None;
    }
    let pack = &turn.memory.pack;
    let (missile, damage) = strongest(pack, pack.in_slot(Slot::Hand).as_ref())?;
    if let Some((bow, _)) = spare_bow(turn).filter(|it| it.1 > damage + WORTH_A_CHANGE) {
        return decide(Command::Wield(bow.letter), Intention::ReadyingBow);
    }
    let throw = Command::Throw { item: missile.letter, direction: turn.here.line_to(foe.at)? };
    if THROWS_A_BLOW * (damage + 1.0) > pack.damage {
        decide(throw, Intention::Shooting)
    } else {
        None
    }
}
