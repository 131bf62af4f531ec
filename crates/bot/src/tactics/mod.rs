//! The tactics, in the order in which they get their say. Each gives a decision or passes.

// From the bottom up: each module uses only those listed before it.
mod turn;

mod stance;

mod arts;
mod boulders;
mod digging;
mod eating;
mod experiments;
mod exploring;
mod improving;
mod missiles;
mod oracle;
mod pets;
mod rescue;

mod branches;
mod posts;

mod resting;

mod answers;
mod fleeing;
mod melee;
mod pacing;

mod footwork;
mod outfitting;

use yendor_engine::{Command, View};

use crate::intention::Intention;
use crate::memory::Memory;
pub use arts::attack_spell;
pub use turn::Decision;
use turn::Turn;

type Tactic = fn(&mut Turn<'_>) -> Option<Decision>;

const TACTICS: &[Tactic] = &[
    branches::choose_course,
    oracle::answer,
    answers::answer_question,
    answers::buy_kit,
    answers::break_deadlock,
    answers::feel_round_corner,
    // With a monster on the move.
    pets::tame,
    footwork::leave_rooted,
    footwork::hit_and_run,
    footwork::close_with_archer,
    fleeing::survive,
    outfitting::save_armor_from_rust,
    arts::cast_at_range,
    missiles::shoot,
    pets::test_for_curse,
    outfitting::wield_best,
    eating::eat,
    melee::strike,
    melee::await_attacker,
    // Looking after himself.
    resting::cure_blindness,
    resting::wait_out_condition,
    outfitting::wear_best,
    outfitting::change_rings,
    improving::improve,
    branches::claim_prize,
    outfitting::lighten_pack,
    resting::rest_on_ward,
    arts::heal_by_art,
    pets::feed,
    eating::eat_corpse,
    resting::rest,
    experiments::identify,
    // Getting on.
    resting::wait_out_visions,
    boulders::solve_puzzle,
    boulders::fill_gaps,
    pacing::await_first_faint,
    oracle::consult,
    branches::gather_supplies,
    digging::dig_down,
    pacing::dive,
    missiles::line_up,
    melee::hunt,
    exploring::map_level,
    exploring::light_room,
    exploring::search_dead_end,
    oracle::gather_gold,
    exploring::explore,
    branches::turn_back,
    experiments::try_unknown,
    pacing::train,
    pacing::take_stairs,
    exploring::search_for_secrets,
];

pub fn choose(view: View<'_>, memory: &mut Memory, allowed: &dyn Fn(&Command) -> bool) -> Decision {
    let mut turn = Turn::new(view, memory);
    let decision =
        TACTICS.iter().filter_map(|tactic| tactic(&mut turn)).find(|it| allowed(&it.command));
    let mut decision = decision.unwrap_or_else(|| turn.wait(Intention::Waiting));
    if memory.unconfirmed.as_ref() == Some(&decision.command) {
        decision.command = Command::Confirm(Box::new(decision.command));
    }
    decision
}
