//! Consulting the Oracle.

use super::outcome::{Cost, Outcome, Preparation, at_once, ignored, require};
use crate::prelude::*;
use crate::{effects, vitals};

const MINOR: char = 'a';
const MAJOR: char = 'b';

/// The key, the name and the price of each.
pub fn consultations(world: &World) -> [(char, &'static str, i32); 2] {
    [
        (MINOR, "minor consultation", 50),
        (MAJOR, "major consultation", 500 + 50 * world.hero.body.level),
    ]
}

pub fn greet(world: &mut World, oracle: CreatureId) -> Outcome {
    world.hero.activity = None;
    require(!world[oracle].pet_state.wronged, Refusal::Shunned)?;
    world.hero.pending = Some(Pending::Consultation);
    Ok(Cost::Nothing)
}

pub fn consult(world: &World, key: Option<char>) -> Preparation {
    let offer = |key| consultations(world).into_iter().find(|offer| offer.0 == key);
    let chosen = key.map(|key| offer(key).ok_or(ignored(Refusal::BadAnswer))).transpose()?;
    at_once(move |world| {
        world.hero.pending = None;
        match chosen {
            None => {}
            Some((_, _, price)) if price > world.hero.gold => {
                world.tell(Event::Refused(Refusal::TooDear))
            }
            Some((key, _, price)) => {
                world.hero.gold -= price;
                world.tell(Event::Paid(price));
                if key == MINOR { hint(world) } else { prophesy(world) }
            }
        }
        Ok(Cost::Turn)
    })
}

/// She repeats none until all have been heard.
fn hint(world: &mut World) {
    let hints = world.rules.geography().map_or(&[][..], |geography| geography.hints);
    let heard = &mut world.dungeon.atlas.hints_heard;
    let is_fresh = |heard: &[String], hint: &str| heard.iter().all(|old| old != hint);
    if !hints.iter().any(|hint| is_fresh(heard, hint)) {
        heard.clear();
    }
    if let Some(&hint) = world.rng.choose(hints.iter().filter(|hint| is_fresh(heard, hint))) {
        heard.push(hint.into());
        world.tell(Event::Hinted(hint));
    }
}

fn prophesy(world: &mut World) {
    effects::invoke(world, &[Effect::IdentifyPack], None, None);
    if !std::mem::replace(&mut world.dungeon.atlas.prophesied, true) {
        vitals::change_luck(world, 1);
    }
    let atlas = &world.dungeon.atlas;
    let depth = |place| atlas.site_of(place).map_or(0, |site| atlas.depth_of(site));
    let [rogue_level, island] = [Place::Dungeon, Place::Island].map(depth);
    world.tell(Event::Prophecy { luck: vitals::luck(world), rogue_level, island });
}
