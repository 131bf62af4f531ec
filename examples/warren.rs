//! A new variant, defined and played from outside the engine: `cargo run --example warren`.
//!
//! The Warren is Rogue 5.4 cut down to five levels, with a bestiary of its own, a new power and a
//! new potion.

use std::convert::Infallible;

use enumset::enum_set;
use yendor_engine::rules::Trait::{Flies, Flits, Mean};
use yendor_engine::rules::{
    Check, Effect, ItemKind, ItemRules, LevelRules, MonsterRules, Power, RuleError, Ruleset, Save,
    Species, Trigger,
};
use yendor_engine::{Amount, Dice, Fate, Game, Setup};
use yendor_pilot::bot::{self, Finish};
use yendor_variants::ROGUE_5_4;

/// A power is a trigger and a list of effects, the same ones that items are made of.
#[rustfmt::skip]
const STING: Power = Power::new("numbing sting", Trigger::Hit, &[
    Effect::Spend,
    Effect::Unless(Check::Saves(Save::Poison.at(0))),
    Effect::Tell("{It} leaves its sting in you."),
    Effect::Paralyze { turns: Amount::between(1, 2), cause: None },
]);

const THEFT: &[Power] = Species::from_table(ROGUE_5_4.monsters.species, "leprechaun").powers;

/// A species' place in the table sets the depths at which it is met.
#[rustfmt::skip]
const BESTIARY: &[Species] = &[
    Species::new('M', "mole").level(1).armor(8).swings(&[Dice::new(1, 2)]).xp(2),
    Species::new('W', "wasp").level(1).armor(4).swings(&[Dice::new(1, 3)]).xp(3).traits(enum_set!(Flies | Flits)).powers(&[STING]),
    Species::new('S', "stoat").level(1).armor(6).swings(&[Dice::new(1, 4)]).xp(4).traits(enum_set!(Mean)),
    Species::new('J', "jackdaw").level(2).armor(7).swings(&[Dice::new(1, 1)]).xp(8).powers(THEFT),
    Species::new('F', "fox").level(2).armor(6).swings(&[Dice::new(1, 6)]).xp(10).traits(enum_set!(Mean)),
    Species::new('B', "badger").level(3).armor(4).swings(&[Dice::new(1, 4); 2]).xp(25).loot(50),
];

/// An item is a list of effects. It is dealt a color like any other potion.
const POTIONS: &[ItemKind] = &[
    ItemKind::from_table(ROGUE_5_4.items.potions, "healing"),
    ItemKind::from_table(ROGUE_5_4.items.potions, "confusion"),
    ItemKind::new("insight")
        .odds(10)
        .worth(300)
        .effects(&[Effect::GainLevel, Effect::IdentifyPack]),
];

/// A variant is its differences from another.
static WARREN: Ruleset = Ruleset {
    name: "warren",
    levels: LevelRules { amulet_depth: 5, ..ROGUE_5_4.levels },
    monsters: MonsterRules { species: BESTIARY, ..ROGUE_5_4.monsters },
    items: ItemRules { potions: POTIONS, ..ROGUE_5_4.items },
    ..ROGUE_5_4
};

/// Lets the bot play one dungeon to its end.
fn play(seed: u64) -> (Game, Finish) {
    let mut game = Game::new(&WARREN, Setup::new(seed));
    let Ok(finish) = bot::play(&mut game, |_, _| Ok::<(), Infallible>(()));
    (game, finish)
}

fn main() -> Result<(), RuleError> {
    WARREN.validate()?;
    for (seed, (game, finish)) in (0..10).map(|seed| (seed, play(seed))) {
        let ending = match finish {
            Finish::Ended(Fate::Won) => "won",
            Finish::Ended(_) => "died",
            _ => "gave up",
        };
        let view = game.view();
        println!("Seed {seed}: {ending} on turn {}, after level {}", view.turn(), view.max_depth());
    }
    Ok(())
}

#[test]
fn the_warren_is_sound_and_can_be_won() {
    let games: Vec<_> = (0..20).map(play).collect();
    assert!(games.iter().all(|(game, _)| game.check_invariants().is_ok()));
    assert!(games.iter().any(|(_, finish)| *finish == Finish::Ended(Fate::Won)));
}
