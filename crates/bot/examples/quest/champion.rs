//! A hero of Advanced Rogue who is far stronger than play could make him.

use yendor_engine::rules::Due;
use yendor_engine::{Command, Game, Setup, Start};
use yendor_variants::ADVANCED;

/// The rings stand in for the sword or the armor, when an artifact forces that from him. To have
/// the last two scrolls is to know their kinds, so that he never reads a cursed one as a trial.
const KIT: &[&str] = &[
    "blessed +99,+99 long sword (in use)",
    "blessed +99 leather armor (in use)",
    "blessed +99 ring of protection",
    "blessed +99 ring of add strength",
    "blessed +99 ring of increase damage",
    "72 food rations",
    "100000 gold",
    "scroll of genocide",
    "scroll of genocide",
    "scroll of teleportation",
    "scroll of remove curse",
];

/// No blow kills these, however strong, and in a maze there is no way round them.
const WIPED_OUT: [&str; 2] = ["black pudding", "white pudding"];

/// His game, in the starting post, just after he has read his scrolls of genocide.
pub fn new_game(seed: u64) -> Game {
    let start =
        Start { hero_level: Some(20), hit_points: Some((9999, 9999)), ..Start::default().kit(KIT) };
    let mut game = Game::new(&ADVANCED, Setup::new(seed).class(class_for(seed)).start(start));
    for species in WIPED_OUT {
        let scroll = game.view().pack().find_map(|item| {
            let kind = ADVANCED.kind(item.kind?);
            if kind.name == "genocide" { item.letter } else { None }
        });
        game.step(Command::Read(scroll.expect("the kit has one for each")));
        game.step(Command::AnswerSpecies(species.into()));
    }
    game
}

/// A fighter, unless the artifact would change his class, which rolls his hit points afresh.
fn class_for(seed: u64) -> &'static str {
    let quest = Game::new(&ADVANCED, Setup::new(seed)).view().quest();
    match quest.and_then(|artifact| ADVANCED.kind(artifact).magic.delay) {
        Some((_, Due::Conversion(class))) => class,
        _ => "fighter",
    }
}
