use super::Sheet;
use super::lab::{Lab, advance, key, perform};
use crate::prelude::*;
use crate::{movement, sight};

type Policy = fn(&World) -> Command;

const POLICIES: [(&str, Policy); 2] = [("rest", |_| Command::Rest), ("fight", fight)];

#[derive(Clone, Copy)]
struct Life {
    lab: Lab,
    armed: bool,
    depth: i32,
    policy: (&'static str, Policy),
}

pub fn measure(labs: &[Lab], seeds: impl Iterator<Item = u64> + Clone) -> Sheet {
    let mut sheet = Sheet::default();
    for &lab in labs {
        for (armed, depth) in [(false, 1), (true, 1), (false, 10), (true, 10)] {
            for policy in POLICIES {
                Life { lab, armed, depth, policy }.measure(&mut sheet, seeds.clone());
            }
        }
    }
    sheet
}

impl Life {
    fn measure(self, sheet: &mut Sheet, seeds: impl Iterator<Item = u64>) {
        let class = self.lab.class_name();
        let kit = if self.armed { ",kit=armed" } else { "" };
        let context = format!("class={class}{kit},depth={},policy={}", self.depth, self.policy.0);
        let [death, by_200, by_500, experience] = [
            "idle_death_turn",
            "idle_dead_by_round_200",
            "idle_dead_by_round_500",
            "idle_experience",
        ]
        .map(|metric| sheet.line(metric, &context));
        for seed in seeds {
            let world = self.live(Stream::Trial(self.depth as u64).seed(seed));
            sheet.observe(death, world.round);
            sheet.observe(by_200, world.round <= 200);
            sheet.observe(by_500, world.round <= 500);
            sheet.observe(experience, world.hero.body.experience);
            if let Some(Fate::Died(cause)) = world.fate {
                let cause = format!("cause={}", key(cause.name(world.rules)));
                sheet.tally("idle_cause_share", &context, cause);
            }
        }
    }

    /// He never eats, so it ends.
    fn live(self, seed: u64) -> World {
        let mut world = self.lab.new_game(seed);
        if self.armed {
            perform(&mut world, Command::BuyKit);
        }
        if self.depth > 1 {
            movement::change_level(&mut world, self.depth, Place::Dungeon);
        }
        while world.level.place == Place::Post && !world.is_over() {
            advance(&mut world, make_for_stairs);
        }
        while !world.is_over() {
            advance(&mut world, self.policy.1);
        }
        world
    }
}

fn make_for_stairs(world: &World) -> Command {
    let here = world.hero_at();
    let stairs =
        Rect::MAP.cells().find(|&at| world.level.cell(at).fixture == Some(Fixture::Stairs));
    let Some(stairs) = stairs.filter(|&stairs| stairs != here) else { return Command::Descend };
    let nearest =
        Direction::ALL.into_iter().min_by_key(|&way| here.step(way).squared_distance(stairs));
    nearest.map_or(Command::Rest, Command::Move)
}

fn fight(world: &World) -> Command {
    let has_foe = |&way: &Direction| {
        let at = world.hero_at().step(way);
        world.level.monster_at(at).is_some_and(|monster| sight::is_shown(world, monster))
            && !world.cuts_corner(&world.hero.body, at)
    };
    Direction::ALL.into_iter().find(has_foe).map_or(Command::Rest, Command::Move)
}
