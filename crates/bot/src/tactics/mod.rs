//! The tactics, in the order in which they get their say. Each gives a decision or passes.

// From the bottom up: each module uses only those listed before it.
mod turn;

mod last_resorts;

mod evading;
mod questing;

mod stance;
mod straying;

mod arming;
mod boulders;
mod digging;
mod dodging;
mod eating;
mod exploring;
mod improving;
mod mazes;
mod missiles;
mod oracle;
mod pets;
mod rescue;
mod trading;

mod branches;
mod posts;
mod spells;

mod cures;
mod resting;

mod fleeing;
mod melee;

mod footwork;
mod outfitting;
mod rings;

mod experiments;

mod pacing;

mod gathering;

mod answers;

use yendor_engine::{Command, View};

use crate::intention::Intention;
use crate::memory::{Memory, aim_of};
pub use spells::attack_spell;
pub use turn::Decision;
use turn::Turn;

type Tactic = fn(&mut Turn<'_>) -> Option<Decision>;

const TACTICS: &[Tactic] = &[
    branches::choose_course,
    oracle::answer,
    answers::answer_question,
    straying::phase_out,
    gathering::stop_grabbing,
    answers::break_deadlock,
    answers::feel_round_corner,
    // With a monster on the move.
    cures::cure_ailment,
    pets::tame,
    footwork::leave_rooted,
    footwork::hit_and_run,
    footwork::close_with_archer,
    eating::eat_in_haste,
    spells::cast_in_fight,
    fleeing::survive,
    rings::guard_with_ring,
    questing::take_prize,
    outfitting::save_armor_from_rust,
    missiles::shoot,
    pets::test_for_curse,
    outfitting::wield_best,
    eating::eat,
    arming::wear_accessories,
    dodging::sidestep,
    spells::turn_undead,
    dodging::seek_elbowroom,
    melee::strike,
    evading::lure,
    melee::await_attacker,
    // Looking after himself.
    spells::cast_at_leisure,
    resting::cure_blindness,
    resting::wait_out_condition,
    questing::follow_leads,
    outfitting::wear_best,
    rings::change_rings,
    improving::improve,
    branches::claim_prize,
    gathering::gather,
    eating::snack,
    gathering::shed,
    outfitting::lighten_pack,
    resting::rest_on_ward,
    pets::feed,
    eating::eat_corpse,
    resting::rest,
    experiments::identify,
    // Getting on.
    resting::wait_out_visions,
    trading::trade,
    boulders::solve_puzzle,
    boulders::fill_gaps,
    pacing::await_first_faint,
    questing::challenge_owner,
    mazes::sweep_maze,
    oracle::consult,
    branches::gather_supplies,
    digging::dig_down,
    missiles::clear_the_way,
    mazes::thread_maze,
    pacing::dive,
    missiles::line_up,
    melee::hunt,
    exploring::map_level,
    exploring::light_room,
    exploring::search_dead_end,
    oracle::gather_gold,
    exploring::explore,
    branches::turn_back,
    experiments::go_and_experiment,
    pacing::train,
    pacing::take_stairs,
    straying::cross_country,
    exploring::search_for_secrets,
    evading::break_out,
];

pub fn choose(view: View<'_>, memory: &mut Memory, allowed: &dyn Fn(&Command) -> bool) -> Decision {
    let mut turn = Turn::new(view, memory);
    let decision = TACTICS.iter().enumerate().find_map(|(place, tactic)| {
        if turn.memory.headway.is_silenced(place) {
            return None;
        }
        let decision = tactic(&mut turn)?;
        let decision = vet(&mut turn, decision).filter(|it| allowed(&it.command))?;
        // A question must be answered, however often it comes.
        if view.question().is_none() {
            turn.memory.headway.advise(place, decision.command.clone(), decision.intention);
        }
        Some(decision)
    });
    let mut decision = decision.unwrap_or_else(|| turn.wait(Intention::Waiting));
    if memory.unconfirmed.as_ref() == Some(&decision.command) {
        decision.command = Command::Confirm(Box::new(decision.command));
    }
    decision
}

/// Stops what no tactic should do, so that each need not think of it.
fn vet(turn: &mut Turn<'_>, decision: Decision) -> Option<Decision> {
    let command = &decision.command;
    let is_feared = aim_of(command).is_some_and(|way| turn.memory.plans.feared == Some(way));
    let is_rash_trial = decision.intention == Intention::TryingUnknown
        && straying::may_wall_himself_off(turn, command);
    if is_feared || is_rash_trial || questing::angers_artifact(turn.view, command) {
        return None;
    }
    evading::mind_blowproof(turn, decision)
}
