//! Trained agents depend on these numbers. A snapshot here may gain lines, but never change one.

use std::fmt::Write;

use yendor_engine::rules::Art;
use yendor_python::actions::{ACTIONS, count_under, wishes};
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
    for actions in ACTIONS.chunk_by(|a, b| a.verb == b.verb) {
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
    let classic = glyph_names(Variant::Rogue54.rules());
    let mut codes = numbered("glyph", &classic[..128])
        + &numbered("status", STATUS_FIELDS)
        + &numbered("condition", CONDITIONS.map(|it| it.0))
        + &numbered("hunger", HUNGERS)
        + &numbered("question", QUESTIONS)
        + &numbered("inventory", INVENTORY_FIELDS)
        + &numbered("slot", SLOTS);
    for variant in Variant::ALL {
        let names = glyph_names(variant.rules());
        assert_eq!(names[..128], classic[..128]);
        codes += &numbered(&format!("{variant} glyph 128 +"), &names[128..384]);
        for (glyph, kinds) in kind_names(variant.rules()) {
            codes += &numbered(&format!("{variant} {} 1 +", names[glyph as usize]), kinds);
        }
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
        assert!(rules.items.pack_slots <= 26 && wishes(rules).count() <= 1920);
        for art in [Art::Spell, Art::Prayer, Art::Chant] {
            assert!(rules.classes.is_none_or(|it| it.arts[art as usize].len() <= 26));
        }
    }
}
