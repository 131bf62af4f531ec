//! What must hold under every rule set.

mod catalogue;
mod composing;
mod coverage;
mod imagining;
mod levels;
mod mixes;
mod monkey;
mod parts;
mod random_play;
mod reseeding;
mod saves;
mod secrecy;
mod starts;
mod tables;
mod validation;
mod victory;

use yendor_engine::RestoreError;
use yendor_engine::rules::{Class, Place};

use crate::support::*;

fn every_ruleset() -> impl Iterator<Item = &'static Ruleset> {
    Variant::ALL.iter().map(|variant| variant.rules())
}

/// Those in which a level is gone once it is left.
fn fleeting_rulesets() -> impl Iterator<Item = &'static Ruleset> {
    every_ruleset().filter(|rules| rules.geography().is_none())
}

/// Those in which, besides, the hero has no class and goes for the Amulet.
fn classic_rulesets() -> impl Iterator<Item = &'static Ruleset> {
    fleeting_rulesets().filter(|rules| rules.classes.is_none())
}

/// Where there are classes, each pair of seeds gets the next.
fn class_for(rules: &Ruleset, seed: u64) -> Option<&'static Class> {
    rules.classes.map(|all| &all.classes[(seed / 2) as usize % all.classes.len()])
}

fn save(game: &Game) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(game, &mut bytes).unwrap();
    bytes
}

fn load(rules: &'static Ruleset, bytes: &[u8]) -> Result<Game, RestoreError> {
    Game::restore(rules, ciborium::from_reader(bytes).unwrap())
}

/// The first level of a new wizard's game, and then the first visit to each depth below.
fn descent(rules: &'static Ruleset, seed: u64) -> impl Iterator<Item = Board> {
    let mut setup = Setup::new(seed).wizard(true);
    if let Some(class) = class_for(rules, seed) {
        setup = setup.class(class.name);
    }
    let mut first = Board::from(Game::new(rules, setup));
    if first.view().depth() == 0 {
        first.step(BuyKit).wizard(WizardCommand::Down);
    }
    std::iter::successors(Some(first), |above| {
        let mut below = above.clone();
        below.wizard(WizardCommand::Down);
        (below.view().depth() > above.view().depth()).then_some(below)
    })
}

/// All that a view shows, with names in place of numbers that depend on a table's order.
#[derive(Debug, PartialEq)]
struct Shown {
    tiles: Vec<(yendor_engine::Tile, bool)>,
    facts: Vec<String>,
    /// His load and his pace, in which he can feel what he cannot see.
    burden: Option<(i32, i32)>,
}

fn shown(view: View<'_>) -> Shown {
    let rules = view.rules();
    let item = |mut item: yendor_engine::ItemView| {
        let whose = match &mut item.details {
            Some(Details::Corpse(species, _)) => species.take().map(|it| rules.species(it).name),
            Some(Details::Filled(_, potion)) => potion.take().map(|it| rules.kind(it).name),
            &mut Some(Details::ForClass(class)) => {
                item.details = None;
                rules.classes.map(|all| all.classes[class.index()].name)
            }
            _ => None,
        };
        format!("{:?} {whose:?} {item:?}", item.kind.take().map(|kind| rules.kind(kind).name))
    };
    let monsters = view.monsters().map(|monster| {
        let name = rules.species(monster.species).name;
        let odds = view.odds(monster.species);
        // Delirium draws on the table, so what it shows may change with the table's order.
        let seems = (!view.status().conditions.contains(Hallucinating)).then_some((name, odds));
        let state = (monster.seen_awake, monster.asleep, monster.conditions, monster.name);
        format!("{:?}", (seems, monster.at, monster.sense, state))
    });
    let discoveries = [Potion, Scroll, Ring, Stick].into_iter().flat_map(|c| view.discoveries(c));
    let lying = Rect::MAP.cells().filter_map(|at| view.item_at(at));
    let hero = (view.status(), view.hero_at(), view.turn(), view.depth(), view.question());
    let character = view.character().map(|c| (c.class.name, c.scores, c.doing));
    let quest = view.quest().map(|kind| rules.kind(kind).name);
    let offered = view.pile().chain(view.wares().into_iter().map(|ware| ware.item));
    let items = view.pack().chain(discoveries).chain(lying).chain(offered);
    let levels = view.known_levels();
    let pets = view.known_pets().into_iter().map(|pet| {
        let (Who::Pet(species) | Who::Named(_, species)) = pet.who else { panic!("{pet:?}") };
        format!("{:?}", (rules.species(species).name, pet.site, pet.levels_ago))
    });
    let facts = items.map(item).chain(monsters).chain(pets);
    Shown {
        tiles: Rect::MAP.cells().map(|at| (view.tile(at), view.in_sight(at))).collect(),
        burden: view.character().map(|c| (c.load, c.pace)),
        facts: facts.chain([format!("{hero:?} {character:?} {quest:?} {levels:?}")]).collect(),
    }
}
