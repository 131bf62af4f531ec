//! The shares of random items.

use std::sync::LazyLock;

use yendor_engine::rules::Place;

use super::*;

/// A name, its share of its class in thousandths, and the percentages cursed and then blessed.
type Share = (&'static str, i32, i32, i32);

#[rustfmt::skip]
const SHARES: &[(ItemClass, &[Share])] = &[
    (Potion, &[
        ("clear thought", 50, 27, 10), ("gain ability", 160, 15, 15), ("see invisible", 50, 25, 15),
        ("healing", 160, 27, 27), ("monster detection", 60, 0, 0), ("magic detection", 60, 0, 0),
        ("raise level", 10, 11, 10), ("haste self", 90, 30, 5), ("restore abilities", 140, 0, 10),
        ("phasing", 50, 21, 20), ("invisibility", 50, 0, 15), ("flying", 40, 0, 20),
        ("food detection", 10, 0, 0), ("skill", 10, 20, 10), ("fire resistance", 10, 0, 10),
        ("cold resistance", 10, 0, 10), ("lightning protection", 10, 0, 10), ("poison", 30, 0, 0),
    ]),
    (Scroll, &[
        ("monster confusion", 50, 0, 0), ("magic mapping", 50, 0, 0), ("light", 70, 21, 15),
        ("hold monster", 30, 33, 20), ("sleep", 20, 20, 0), ("enchantment", 170, 9, 9),
        ("identify", 200, 0, 25), ("scare monster", 40, 27, 21), ("gold detection", 30, 0, 0),
        ("teleportation", 60, 10, 20), ("create monster", 30, 0, 0), ("remove curse", 70, 9, 15),
        ("petrification", 10, 0, 0), ("genocide", 10, 0, 0), ("cure disease", 80, 0, 0),
        ("acquirement", 10, 0, 0), ("protection", 30, 20, 0), ("trap finding", 10, 0, 0),
        ("runes", 10, 0, 0), ("charm monster", 20, 0, 15),
    ]),
    (Ring, &[
        ("protection", 50, 33, 25), ("add strength", 60, 33, 25), ("sustain ability", 50, 0, 0),
        ("searching", 50, 0, 0), ("extra sight", 40, 0, 0), ("alertness", 40, 0, 0),
        ("aggravate monster", 30, 100, 0), ("dexterity", 60, 33, 25), ("increase damage", 60, 33, 25),
        ("regeneration", 40, 0, 0), ("slow digestion", 40, 15, 15), ("teleportation", 20, 100, 0),
        ("stealth", 30, 0, 0), ("add intelligence", 60, 33, 25), ("increase wisdom", 60, 33, 25),
        ("sustain health", 80, 0, 0), ("carrying", 20, 100, 0), ("illumination", 30, 0, 0),
        ("delusion", 20, 75, 0), ("fear", 20, 100, 0), ("heroism", 30, 0, 0),
        ("fire resistance", 40, 0, 0), ("warmth", 40, 0, 0), ("vampiric regeneration", 10, 0, 0),
        ("free action", 10, 0, 0), ("teleport control", 10, 0, 0),
    ]),
    (Stick, &[
        ("light", 90, 20, 20), ("striking", 60, 0, 0), ("lightning", 35, 0, 0),
        ("fire", 35, 0, 0), ("cold", 35, 0, 0), ("polymorph", 80, 0, 0),
        ("magic missile", 80, 0, 0), ("slow", 80, 25, 20), ("drain life", 80, 20, 0),
        ("charging", 70, 0, 0), ("teleport", 90, 25, 20), ("cancellation", 40, 0, 0),
        ("confusion", 35, 15, 0), ("disintegration", 10, 33, 0), ("petrification", 30, 0, 0),
        ("paralyzation", 30, 15, 0), ("degeneration", 30, 30, 0), ("curing", 10, 25, 0),
        ("wonder", 50, 0, 0), ("fear", 30, 0, 0),
    ]),
    (Misc, &[
        ("alchemy jug", 40, 0, 0), ("beaker of potions", 60, 0, 0), ("book of spells", 60, 0, 0),
        ("boots of elvenkind", 50, 0, 0), ("bracers of defense", 140, 15, 0), ("chime of opening", 50, 0, 0),
        ("chime of hunger", 50, 100, 0), ("cloak of displacement", 60, 0, 0), ("cloak of protection", 70, 15, 0),
        ("drums of panic", 40, 0, 0), ("dust of disappearance", 40, 0, 0), ("dust of choking", 30, 100, 0),
        ("gauntlets of dexterity", 30, 25, 0), ("gauntlets of ogre power", 30, 25, 0), ("jewel of attacks", 40, 100, 0),
        ("keoghtoms ointment", 50, 0, 0), ("robe of powerlessness", 30, 100, 0), ("gauntlets of fumbling", 30, 100, 0),
        ("necklace of adaptation", 20, 0, 0), ("necklace of strangulation", 30, 100, 0), ("boots of dancing", 30, 100, 0),
        ("book of skills", 20, 0, 0),
    ]),
];

fn stock(seed: u64, place: Place) -> (Board, Vec<Item>) {
    let mut b = Board::from(Game::new(&ADVANCED, Setup::new(seed).wizard(true).class("fighter")));
    let items = b.wizard(WizardCommand::Jump(place, 6)).world().level.items().iter();
    let items = items.map(|(_, item)| item.clone()).collect();
    (b, items)
}

/// The wares of many posts, where neither famine nor the limit on food applies.
static WARES: LazyLock<Vec<Item>> =
    LazyLock::new(|| (0..12_000).flat_map(|seed| stock(seed, Place::Post).1).collect());

fn all(class: ItemClass) -> impl Iterator<Item = &'static Item> + Clone {
    WARES.iter().filter(move |item| item.class() == class)
}

fn named(class: ItemClass, name: &str) -> impl Iterator<Item = &'static Item> + Clone + use<> {
    let kind = ADVANCED.items.named(class, name).unwrap();
    all(class).filter(move |item| item.kind == kind)
}

#[test]
fn classes_kinds_and_fortunes_have_their_shares() {
    for (class, percent) in [
        (Potion, 26),
        (Scroll, 26),
        (Food, 18),
        (Weapon, 8),
        (Armor, 8),
        (Ring, 5),
        (Stick, 6),
        (Misc, 3),
    ] {
        tally(WARES.iter(), |item| item.class() == class).has_odds(percent, 100);
    }
    for &(class, shares) in SHARES {
        assert_eq!(shares.len(), ADVANCED.items.kinds(class).len());
        for &(name, share, cursed, blessed) in shares {
            tally(all(class), |item| ADVANCED.kind(item.kind).name == name).has_odds(share, 1000);
            tally(named(class, name), |item| item.cursed).has_odds(cursed, 100);
            tally(named(class, name), |item| item.blessed)
                .has_odds((100 - cursed) * blessed, 10_000);
        }
    }
}

#[test]
fn gear_is_enchanted_but_never_blessed() {
    assert!(!all(Weapon).chain(all(Armor)).any(|item| item.blessed));
    tally(all(Weapon).chain(all(Armor)), |item| item.cursed).has_odds(1, 5);
    tally(all(Weapon), |item| item.hit_plus > 0).has_odds(2, 5);
    assert_eq!(tally(all(Weapon), |item| item.damage_plus).range(), -2..=5);
    for (name, sixths) in [("ring mail", 6), ("scale mail", 1), ("plate mail", 0)] {
        tally(named(Armor, name).filter(|suit| !suit.cursed), |suit| suit.plus > 0)
            .has_odds(sixths, 6);
    }
    assert_eq!(tally(named(Ring, "dexterity"), |ring| ring.plus).range(), -2..=3);
    assert_eq!(tally(named(Misc, "bracers of defense"), |item| item.plus).range(), -3..=8);
}

#[test]
fn food_comes_in_small_stacks_and_uses_in_steps() {
    tally(all(Food), |food| food.count).averages(1.15);
    let uses = |name| named(Misc, name).map(|item| item.charges).collect::<BTreeSet<_>>();
    assert_eq!(uses("drums of panic"), [6, 9, 12].into());
    assert_eq!(uses("chime of opening"), [20, 25, 30, 35, 40].into());
}

#[test]
fn staffs_have_more_charges_and_a_level_has_little_food() {
    let mut charges = [BTreeSet::new(), BTreeSet::new()];
    for seed in 0..600 {
        let (mut b, items) = stock(seed, Place::Maze);
        // A maze's own ration, and two pieces before a last stack of three.
        assert!(
            items.iter().filter(|item| item.class() == Food).map(|food| food.count).sum::<i32>()
                <= 6
        );
        for stick in
            items.iter().filter(|it| it.class() == Stick && ADVANCED.kind(it.kind).name != "light")
        {
            charges[usize::from(b.world().lore.is_staff(stick.kind))].insert(stick.charges);
        }
    }
    assert_eq!(charges, [(3..=7).collect(), (5..=14).collect()]);
}
