//! Trained agents depend on these numbers. A snapshot here may gain lines, but never change one.

use std::collections::BTreeSet;
use std::fmt::Write;

use yendor_engine::rules::{Condition, ItemClass, MagicSchool, Ruleset};
use yendor_python::actions::{ACTIONS, count_under};
use yendor_python::ids::{Ids, Numbering, Unpublished, class_name};
use yendor_python::observe::{
    CONDITIONS, HUNGERS, INVENTORY_FIELDS, QUESTIONS, SLOTS, STATUS_FIELDS, glyph_names, kind_names,
};
use yendor_variants::Variant;

fn numbered<T: AsRef<str>>(title: &str, names: impl IntoIterator<Item = T>) -> String {
    let named = names.into_iter().enumerate().filter(|(_, name)| !name.as_ref().is_empty());
    let entries: Vec<_> =
        named.map(|(number, name)| format!("{number} {}", name.as_ref())).collect();
    entries.chunks(8).map(|line| format!("{title}: {}\n", line.join(", "))).collect()
}

#[test]
fn actions_keep_their_numbers() {
    let mut table = String::new();
    for actions in ACTIONS.chunk_by(|a, b| a.kind == b.kind) {
        let ends = [0, 1.min(actions.len() - 1), actions.len() - 1].map(|place| actions[place]);
        let mut shown = ends.map(|it| format!("{} {it}", it.number().unwrap())).to_vec();
        shown.dedup();
        writeln!(table, "{}", shown.join(", ")).unwrap();
    }
    for variant in Variant::ALL {
        writeln!(table, "{variant} has {}", count_under(variant.rules())).unwrap();
    }
    insta::assert_snapshot!(table);
}

#[test]
fn observations_keep_their_codes() {
    let classic = glyph_names(Ids::of(Variant::Rogue54.rules()));
    let mut codes = numbered("glyph", &classic[..128])
        + &numbered("status", STATUS_FIELDS)
        + &numbered("condition", CONDITIONS.map(|it| it.0))
        + &numbered("hunger", HUNGERS)
        + &numbered("question", QUESTIONS)
        + &numbered("inventory", INVENTORY_FIELDS)
        + &numbered("slot", SLOTS);
    for variant in Variant::ALL {
        let names = glyph_names(Ids::of(variant.rules()));
        assert_eq!(names[..128], classic[..128]);
        codes += &numbered(&format!("{variant} glyph 128 +"), &names[128..384]);
        for (glyph, kinds) in kind_names(Ids::of(variant.rules())) {
            codes += &numbered(&format!("{variant} {} 1 +", names[glyph as usize]), kinds);
        }
    }
    insta::assert_snapshot!(codes);
}

#[test]
fn shared_ids_keep_their_codes() {
    let ids = Ids::under(Variant::Rogue54.rules(), Numbering::Shared);
    let names = glyph_names(ids);
    let mut codes = numbered("glyph 128 +", &names[128..384]);
    for (glyph, kinds) in kind_names(ids) {
        codes += &numbered(&format!("{} 1 +", names[glyph as usize]), kinds);
    }
    insta::assert_snapshot!(codes);
}

#[test]
fn each_action_knows_its_number() {
    for (number, action) in ACTIONS.iter().enumerate() {
        assert_eq!(action.number(), Some(number), "{action}");
    }
}

#[test]
fn every_list_fits_the_actions_that_choose_from_it() {
    for rules in Variant::ALL.iter().map(|variant| variant.rules()) {
        assert!(rules.items.pack_slots <= 26 && Ids::of(rules).wishes().len() <= 1920);
        for school in MagicSchool::ALL {
            assert!(rules.classes.is_none_or(|it| it.schools[school as usize].len() <= 26));
        }
    }
}

#[test]
fn wishes_keep_their_entries() {
    let mut menus = String::new();
    for variant in Variant::ALL {
        let rules = variant.rules();
        let names = Ids::of(rules).wishes().iter().map(|wish| match *wish {
            Some(kind) => format!("{} ({})", rules.kind(kind).name, class_name(kind.class())),
            None => String::new(),
        });
        menus += &numbered(&format!("{variant} wish"), names);
    }
    insta::assert_snapshot!(menus);
}

#[test]
fn every_species_and_kind_has_a_number() {
    for rules in Variant::ALL.iter().map(|variant| variant.rules()) {
        let ids = Ids::new(rules, Numbering::Variant).unwrap_or_else(|error| panic!("{error}"));
        assert!(rules.monsters.all().all(|(id, _)| ids.species_number(id) < 256));
    }
}

#[test]
fn every_condition_has_a_bit_or_is_left_out_on_purpose() {
    use Condition::*;
    // The hero cannot tell the first two, `helpless` covers the third, and the rest befall monsters.
    let left_out = SeeingInvisible
        | DetectingMonsters
        | Frozen
        | Held
        | Charmed
        | Fleeing
        | Turned
        | Petrified
        | Tame
        | Peaceful;
    for condition in !left_out {
        let has_bit = CONDITIONS.iter().any(|it| it.1 == Some(condition));
        assert!(has_bit, "{condition:?} needs a bit at the end of CONDITIONS");
    }
    assert!(CONDITIONS.len() < 32);
}

fn edited<T: Clone>(table: &[T], edit: impl FnOnce(&mut Vec<T>)) -> &'static [T] {
    let mut rows = table.to_vec();
    edit(&mut rows);
    rows.leak()
}

#[test]
fn numbers_do_not_follow_the_order_of_the_tables() {
    let numbers = |rules: &Ruleset| {
        let ids = Ids::new(rules, Numbering::Variant).unwrap();
        let species = rules.monsters.all().map(|(id, row)| (row.name, ids.species_number(id)));
        let potions = rules.items.all(ItemClass::Potion);
        let potions = potions.map(|(id, row)| (row.name, ids.kind_number(id)));
        let wishes = ids.wishes().iter().enumerate();
        let wishes = wishes.filter_map(|(entry, kind)| Some((rules.kind((*kind)?).name, entry)));
        species.chain(potions).chain(wishes).collect::<BTreeSet<_>>()
    };
    let mut rules = *Variant::Advanced.rules();
    let before = numbers(&rules);
    rules.monsters.species = edited(rules.monsters.species, |rows| rows.reverse());
    rules.items.potions = edited(rules.items.potions, |rows| rows.reverse());
    assert_eq!(numbers(&rules), before);

    rules.monsters.species = &rules.monsters.species[1..];
    rules.items.potions = &rules.items.potions[1..];
    assert!(numbers(&rules).is_subset(&before), "a row that goes leaves a gap");
}

#[test]
fn something_new_is_reported_by_name() {
    let missing = |what: &str| Some(Unpublished(what.into()));
    let mut rules = *Variant::Rogue54.rules();
    rules.items.potions = edited(rules.items.potions, |rows| rows[3].name = "tea");
    assert_eq!(Ids::new(&rules, Numbering::Variant).err(), missing("the potion \"tea\" of 5.4"));
    rules.monsters.species = edited(rules.monsters.species, |rows| rows[3].name = "grue");
    assert_eq!(Ids::new(&rules, Numbering::Variant).err(), missing("the species \"grue\" of 5.4"));
}
