//! Any effect can stand wherever a list of effects can, whoever then is its source or its target.

use std::cell::RefCell;
use std::mem::discriminant;

use yendor_engine::rules::*;
use yendor_engine::scenario::Board;
use yendor_engine::{Chance, Dice};
use yendor_variants::{ADVANCED, HACK};

use super::*;

/// A few of each sort of effect that any game has.
fn samples() -> Vec<Effect> {
    let found = RefCell::new(Vec::<Effect>::new());
    let note = |effect: &Effect| {
        let mut found = found.borrow_mut();
        let alike = found.iter().filter(|it| discriminant(*it) == discriminant(effect)).count();
        if alike < 3 && !found.contains(effect) {
            found.push(*effect);
        }
        false
    };
    for rules in Variant::ALL.iter().map(|variant| variant.rules()) {
        let powers = rules.monsters.species.iter().flat_map(|species| species.powers);
        let mut lists: Vec<&[Effect]> = powers.map(|power| power.effects).collect();
        for class in enumset::EnumSet::all() {
            for magic in rules.items.kinds(class).iter().map(|kind| kind.magic) {
                lists.extend([magic.effects, magic.if_taken, magic.each_round, magic.monster_use]);
                lists.extend([magic.if_blessed, magic.if_cursed, magic.if_used].iter().flatten());
            }
        }
        for effect in lists.concat() {
            effect.any(&note);
        }
    }
    found.into_inner()
}

/// The rules with a first monster that has the effect as a power, or else with a first weapon that
/// has it as a relic's.
fn rules_with(base: &Ruleset, trigger: Option<Trigger>, effect: Effect) -> Ruleset {
    let effects: &[Effect] = vec![effect].leak();
    let species = base.monsters.species.to_vec().leak();
    let weapons = base.items.weapons.to_vec().leak();
    species[0] = species[0].level(9).carries(Weapon.into()).powers(&[]);
    if let Some(trigger) = trigger {
        species[0].powers = vec![Power::new("odd", trigger, effects).on_monsters(true)].leak();
    } else {
        let swings = const { &[Dice::new(1, 1)] };
        let relic = Relic { swings, on_hit: vec![(0, effects)].leak(), ..Relic::INERT };
        weapons[0].weapon.relic = Some(Box::leak(relic.into()));
    }
    let mut rules = *base;
    rules.monsters.species = species;
    rules.items.weapons = weapons;
    rules
}

/// The hero and a friend fight two such monsters. Every step checks the invariants.
fn brawl(rules: &'static Ruleset) {
    let mut game = Board::new(rules).depth(2).draw(&format!("\n    #{ROOM}"));
    let weapon = rules.items.weapons[0].name;
    game.hero().body.hp = 500;
    game.hero().body.max_hp = 500;
    game.hero().body.level = 9;
    let letter = game.give(Weapon, weapon);
    game.step(Wield(letter));
    let (x, y) = game.hero_at();
    let species = &rules.monsters.species[0];
    for (place, condition) in
        [((x + 1, y), None), ((x - 2, y), None), ((x + 1, y + 1), Some(Charmed))]
    {
        let friend = rules.monsters.species[1].name;
        let id = game.spawn_named(if condition.is_some() { friend } else { species.name }, place);
        let monster = &mut game.world()[id];
        monster.awake = true;
        if let Some(condition) = condition {
            monster.conditions.begin(if rules.pets.is_some() { Tame } else { condition });
        }
    }
    game.arm(species.letter, Weapon, weapon);
    for _ in 0..12 {
        let is_asked = game.view().question().is_some();
        game.step(if is_asked { Answer(None) } else { Move(East) });
    }
}

#[test]
fn every_effect_plays_as_any_power_and_on_any_blow() {
    let shot = Trigger::Ranged(Ranged::shot(Urge::Chance(Chance::ALWAYS), 1));
    let triggers = [Trigger::Hit, Trigger::Gaze, Trigger::Struck, shot].map(Some);
    let mut played = 0;
    for effect in samples() {
        for base in [&ROGUE_3_6, &ADVANCED, &HACK] {
            for trigger in triggers.into_iter().chain([None]) {
                let rules = rules_with(base, trigger, effect);
                if rules.validate().is_ok() {
                    println!("{} {trigger:?} {effect:?}", base.name);
                    brawl(Box::leak(rules.into()));
                    played += 1;
                }
            }
        }
    }
    assert!(played > 1500, "only {played} were accepted");
}

#[test]
fn a_weapon_is_fumbled_onto_another_item_only_where_items_pile_up() {
    for (piles, on_the_floor) in [(false, 1), (true, 2)] {
        let mut rules = ROGUE_5_4;
        let potions = rules.items.potions.to_vec().leak();
        potions[0] = potions[0].effects(&[Effect::Fumble(Chance::ALWAYS)]);
        rules.items.potions = potions;
        rules.items.piles = piles;
        let mut game = Board::new(Box::leak(rules.into())).draw(ROOM);
        game.put(game.hero_at(), Weapon, "spear");
        let potion = game.give(ItemClass::Potion, rules.items.potions[0].name);
        game.step(Quaff(potion));
        assert_eq!(game.world().level.items().len(), on_the_floor);
    }
}

#[test]
fn no_other_amulet_counts_as_the_amulet_once_taken() {
    let mut rules = ROGUE_5_4;
    rules.items.amulets = HACK.items.amulets;
    rules.items.amulet = AmuletRule::OnceTaken;
    let rules: &Ruleset = Box::leak(rules.into());
    for (place, kind) in rules.items.amulets.iter().enumerate() {
        let mut game = Board::new(rules).draw(ROOM);
        game.put(game.hero_at(), ItemClass::Amulet, kind.name);
        game.step(PickUp);
        assert_eq!(game.world().has_amulet(), place == 0, "{}", kind.name);
    }
}
