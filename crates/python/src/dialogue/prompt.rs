//! The rules, as a player in words needs them.

use yendor_engine::rules::{Diagonals, Place};
use yendor_engine::{Args, Refusal, Verb};

use super::scene::Scene;
use crate::actions::{Action, ActionKind};
use crate::language::{MOST_TIMES, form_of, kinds};
use crate::play::{Episode, Options};

/// The most actions that a skill takes for one reply.
pub const MOST_ACTIONS: u64 = 500;

/// The rules of an environment. A `goal` replaces that of the whole game.
pub fn prompt(options: &Options, goal: Option<&str>) -> String {
    let sample = Episode::new(options, 0);
    let scene = Scene::new(&sample, options);
    let mut lines = vec![
        format!("You are playing {}, a turn-based dungeon game.", sample.variant().title()),
        format!("Goal: {}", goal.map_or_else(|| quest(&scene), str::to_owned)),
        "Reply with one action. You may reason first, if the action has the last line to itself."
            .into(),
        "Skills go on until something needs a decision, and say why they stopped:".into(),
        "- explore: see the level and gather items, and then search for secret doors".into(),
        "- travel PLACE: walk to the stairs, to a listed thing or to x,y".into(),
        "- fight [MONSTER]: fight it, or the nearest, until it dies or you are in danger".into(),
    ];
    if [Verb::Rest, Verb::Search].iter().any(|&verb| scene.has(ActionKind::Do(verb))) {
        lines.push("- rest: wait until you are healed".into());
    }
    lines.extend([
        format!("Single actions: attack MONSTER, {}.", actions(&scene).join(", ")),
        "These take no time: look THING (your odds against a monster, or what an item or a spell does), help.".into(),
        format!(
            "DIRECTION is one of {}, or \"at THING\". ITEM is its name, or its letter in the pack as it is now. COUNT is at most {MOST_TIMES}.",
            directions(&scene).join(", ")
        ),
        "A cell is x,y: x grows to the east and y to the south. Each row of the map begins with \
         its y, and each x above it begins over its column. Blank is rock or unknown."
            .into(),
        facts(&scene).join(" "),
    ]);
    lines.join("\n")
}

fn directions(scene: &Scene<'_>) -> Vec<&'static str> {
    let name = |way| Action::of(Verb::Move, Args::toward(way)).way_name();
    scene.directions().into_iter().filter_map(name).collect()
}

fn quest(scene: &Scene<'_>) -> String {
    let aim = if scene.view.quest().is_some() {
        "Go down to find the artifact of your quest, and carry it up and out.".into()
    } else {
        let depth = scene.view.rules().levels.amulet_depth;
        format!("Go down to the Amulet of Yendor at depth {depth}, and carry it up and out.")
    };
    format!("{aim} On the way, gather gold and experience.")
}

/// Those that this hero can ever take. Answers are left to their questions.
fn actions(scene: &Scene<'_>) -> Vec<String> {
    let is_listed = |&kind: &ActionKind| match kind {
        ActionKind::Confirm | ActionKind::Choose => false,
        ActionKind::Do(
            Verb::Answer | Verb::Decline | Verb::PutIn | Verb::TakeOut | Verb::Consume,
        ) => false,
        // `look`, `attack`, `pick_up` and `eat` do as much.
        ActionKind::Do(Verb::Glance | Verb::Fight | Verb::PickUpOne | Verb::EatHere) => false,
        ActionKind::Do(verb) => {
            let is_barred =
                matches!(scene.view.offers(verb), Err(Refusal::Lacks(_) | Refusal::NoSchool(_)));
            scene.has(kind) && !is_barred
        }
    };
    kinds().into_iter().filter(is_listed).map(|kind| form_of(kind).to_string()).collect()
}

fn facts(scene: &Scene<'_>) -> Vec<&'static str> {
    let rules = scene.view.rules();
    let has = |verb| scene.has(ActionKind::Do(verb));
    let diagonals = match rules.combat.diagonals {
        Diagonals::NotByDoors => "No diagonal step enters or leaves a door.",
        Diagonals::BothOpen | Diagonals::BothAlike => "No diagonal step cuts the corner of a wall.",
    };
    let facts = [
        (true, "Death is final. Moving into a monster attacks it, and onto an item picks it up."),
        (true, diagonals),
        (has(Verb::Descend), "To descend, stand on the stairs."),
        (has(Verb::Eat), "Eat when you are hungry, or you will starve."),
        (
            has(Verb::Quaff) || has(Verb::Read),
            "Potions and scrolls are unknown until you try them.",
        ),
        (has(Verb::Throw) && has(Verb::Wield), "To shoot arrows, wield their bow and throw them."),
        (has(Verb::Wear), "Gear may be cursed, and then will not come off."),
        (has(Verb::Wear) && scene.reporter.counts_armor_down(), "A lower armor class is better."),
        (
            has(Verb::BuyKit) && scene.view.place() == Place::Post && scene.view.pack().len() == 0,
            "You begin in a trading post with only gold: buy_kit buys and puts on a sound kit.",
        ),
        (has(Verb::Buy), "To buy a ware, stand on it."),
        (has(Verb::Kick), "Moving into a door opens it; kick a locked one, or apply a tool to it."),
        (
            rules.geography().is_some(),
            "Moving into a boulder pushes it, and it fills a pit or a hole.",
        ),
        (
            !scene.view.known_pets().is_empty(),
            "Your pet fights for you, and swaps places with you.",
        ),
    ];
    facts.into_iter().filter(|(applies, _)| *applies).map(|(_, fact)| fact).collect()
}
