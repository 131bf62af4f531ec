use super::*;

/// A name, its cost, and the item that it works like.
type Entry = (&'static str, i32, ItemClass, Quality);

#[rustfmt::skip]
const SPELLS: &[Entry] = &[
    ("magic detection", 3, Potion, Plain), ("identify", 5, Scroll, Plain),
    ("light", 7, Scroll, Blessed), ("remove curse", 7, Scroll, Plain),
    ("monster confusion", 10, Scroll, Plain), ("magic missile", 15, Stick, Plain),
    ("teleportation", 20, Scroll, Plain), ("sleep", 20, Scroll, Plain),
    ("flying", 20, Potion, Plain), ("see invisible", 20, Potion, Plain),
    ("cold", 25, Stick, Plain), ("lightning", 25, Stick, Plain),
    ("fire", 25, Stick, Plain), ("haste self", 30, Potion, Plain),
    ("cancellation", 30, Stick, Plain), ("phasing", 40, Potion, Plain),
    ("hold monster", 50, Scroll, Plain), ("charging", 55, Stick, Blessed),
    ("protection", 60, Scroll, Plain), ("enchantment", 70, Scroll, Plain),
];

#[rustfmt::skip]
const PRAYERS: &[Entry] = &[
    ("monster detection", 3, Potion, Plain), ("magic detection", 7, Potion, Plain),
    ("light", 10, Scroll, Blessed), ("remove curse", 15, Scroll, Plain),
    ("healing", 20, Potion, Plain), ("food detection", 24, Potion, Plain),
    ("trap finding", 26, Scroll, Plain), ("cure disease", 27, Scroll, Plain),
    ("paralyzation", 30, Stick, Blessed), ("magic mapping", 31, Scroll, Plain),
    ("clear thought", 32, Potion, Plain), ("fear", 33, Stick, Blessed),
    ("see invisible", 35, Potion, Plain), ("restore abilities", 40, Potion, Plain),
    ("phasing", 43, Potion, Plain), ("teleportation", 45, Scroll, Plain),
    ("curing", 50, Stick, Blessed), ("drain life", 50, Stick, Plain),
];

#[rustfmt::skip]
const CHANTS: &[Entry] = &[
    ("magic detection", 3, Potion, Plain), ("monster detection", 3, Potion, Plain),
    ("light", 7, Scroll, Blessed), ("monster confusion", 10, Scroll, Plain),
    ("magic mapping", 10, Scroll, Plain), ("food detection", 15, Potion, Plain),
    ("healing", 20, Potion, Plain), ("cure disease", 25, Scroll, Plain),
    ("flying", 27, Potion, Blessed), ("fire resistance", 30, Potion, Blessed),
    ("cold resistance", 30, Potion, Blessed), ("lightning protection", 30, Potion, Blessed),
    ("hold monster", 35, Scroll, Plain), ("curing", 40, Stick, Blessed),
    ("phasing", 45, Potion, Plain), ("charm monster", 50, Scroll, Blessed),
];

/// Checks that these are the art's entries, and runs the scenario of each one's item.
fn check_art(school: MagicSchool, caster: &'static str, entries: &[Entry]) {
    let listed = ADVANCED.classes.unwrap().schools[school as usize].iter();
    assert!(listed.map(|power| (power.name, power.cost)).eq(entries.iter().map(|e| (e.0, e.1))));
    run_all(('a'..).zip(entries).map(|(key, &(name, _, class, quality))| {
        let cases = match class {
            Potion => potions::CASES,
            Scroll => scrolls::CASES,
            _ => sticks::CASES,
        };
        let case = cases.iter().find(|case| (case.0, case.1) == (name, quality)).unwrap();
        (caster, Way { class, name, quality, entry: Some((school, key)) }, case.2)
    }));
}

#[test]
fn every_spell() {
    check_art(MagicSchool::Spell, "magician", SPELLS);
}

#[test]
fn every_prayer() {
    check_art(MagicSchool::Prayer, "cleric", PRAYERS);
}

#[test]
fn every_chant() {
    check_art(MagicSchool::Chant, "druid", CHANTS);
}

#[test]
fn pools_and_entries_follow_class_level_and_attribute() {
    for (class, school, level, score, expected) in [
        ("magician", MagicSchool::Spell, 1, 18, Ok((18, 4))),
        ("ranger", MagicSchool::Spell, 2, 12, Err(Refusal::Unschooled(MagicSchool::Spell))),
        ("ranger", MagicSchool::Spell, 3, 12, Ok((12, 1))),
        ("paladin", MagicSchool::Prayer, 9, 17, Ok((51, 3))),
        ("druid", MagicSchool::Chant, 30, 10, Ok((300, 16))),
        ("fighter", MagicSchool::Chant, 9, 17, Err(Refusal::NoSchool(MagicSchool::Chant))),
    ] {
        let b = &mut hero(class);
        let aptitude =
            if school == MagicSchool::Spell { Attribute::Intelligence } else { Attribute::Wisdom };
        set(promote(b, level), aptitude, score);
        assert_eq!(
            b.view().repertoire(school).map(|known| (known.pool, known.entries.len())),
            expected
        );
    }
}

#[test]
fn casting_takes_its_time_and_points_or_only_its_time() {
    let b = &mut hero("magician");
    let fly = |b: &mut Board| {
        play(b, Invoke { school: MagicSchool::Spell, entry: 'i', direction: None });
    };
    let poor = &mut b.clone();
    assert_eq!((paces(b, fly), b.hero().progress.spent[0]), (3, 20));
    poor.hero().progress.spent[0] = 181;
    assert_eq!((paces(poor, fly), poor.hero().progress.spent[0]), (3, 181));
    assert!(poor.refused(Refusal::NoEnergy(MagicSchool::Spell)) && !poor.is(Flying));
}

#[test]
fn the_clever_recover_sooner() {
    for (intelligence, interval) in [(10, 17), (17, 10), (25, 10)] {
        let b = &mut hero("magician");
        set(b, Attribute::Intelligence, intelligence);
        b.hero().progress.spent[0] = 100;
        assert_eq!(b.rest(500).hero().progress.spent[0], 100 - 300 / interval);
    }
}
