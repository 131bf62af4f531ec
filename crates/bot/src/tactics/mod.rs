//! The tactics, in the order in which they get their say. Each gives a decision or passes.

// From the bottom up: each module uses only those listed before it.
mod turn;

mod stance;

mod arts;
mod dodging;
mod eating;
mod experiments;
mod exploring;
mod improving;
mod missiles;
mod rescue;

mod posts;

mod cures;
mod resting;

mod answers;
mod fleeing;
mod melee;
mod pacing;

mod footwork;
mod outfitting;
mod rings;

use yendor_engine::{Command, View};

use crate::intention::Intention;
use crate::memory::Memory;
pub use arts::attack_spell;
pub use turn::Decision;
use turn::Turn;

type Tactic = fn(&mut Turn<'_>) -> Option<Decision>;

const TACTICS: &[Tactic] = &[
    answers::answer_question,
    answers::buy_kit,
    answers::break_deadlock,
    answers::feel_round_corner,
    // With a monster on the move.
    cures::cure_ailment,
    footwork::leave_rooted,
    footwork::hit_and_run,
    footwork::close_with_archer,
    fleeing::survive,
    rings::guard_with_ring,
    outfitting::save_armor_from_rust,
    arts::cast_at_range,
    missiles::shoot,
    outfitting::wield_best,
    eating::eat,
    dodging::sidestep,
    melee::strike,
    melee::await_attacker,
    // Looking after himself.
    resting::cure_blindness,
    resting::wait_out_condition,
    outfitting::wear_best,
    rings::change_rings,
    improving::improve,
    outfitting::lighten_pack,
    resting::rest_on_ward,
    arts::heal_by_art,
    eating::eat_corpse,
    resting::rest,
    experiments::identify,
    // Getting on.
    resting::wait_out_visions,
    pacing::await_first_faint,
    pacing::dive,
    missiles::line_up,
    melee::hunt,
    exploring::map_level,
    exploring::light_room,
    exploring::search_dead_end,
    exploring::explore,
    experiments::go_and_experiment,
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
