//! Holds `yendor stats` against measurements of the original programs, row by row.

use std::collections::BTreeMap;
use std::process::{Command, Output};

/// A true difference of nothing passes this about 149,999 times in 150,000.
const STANDARD_ERRORS: f64 = 4.5;

#[derive(Clone, Copy, Debug)]
struct Figure {
    mean: f64,
    sd: f64,
    n: f64,
}

impl Figure {
    fn agrees_with(self, other: Self) -> bool {
        let error = (self.sd.powi(2) / self.n + other.sd.powi(2) / other.n).sqrt();
        // Both tables are rounded to six places.
        (self.mean - other.mean).abs() <= STANDARD_ERRORS * error + 1e-6
    }
}

type Table = BTreeMap<(String, String), Figure>;

fn parse(text: &str) -> Table {
    let mut lines = text.lines();
    assert_eq!(lines.next(), Some("metric\tcontext\tmean\tsd\tn"));
    let row = |line: &str| {
        let [metric, context, mean, sd, n] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line:?} is not five columns");
        };
        let [mean, sd, n] = [mean, sd, n].map(|figure| figure.parse().unwrap());
        ((metric.to_owned(), context.to_owned()), Figure { mean, sd, n })
    };
    lines.map(row).collect()
}

fn call(arguments: &str) -> Output {
    let mut yendor = Command::new(env!("CARGO_BIN_EXE_yendor"));
    yendor.arg("stats").args(arguments.split(' ')).output().unwrap()
}

fn stats(arguments: &str) -> Table {
    let output = call(arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    parse(&String::from_utf8(output.stdout).unwrap())
}

fn disagreements(original: &Table, ours: &Table) -> Vec<String> {
    let fault = |(row, &theirs): (&(String, String), &Figure)| match ours.get(row) {
        None => Some(format!("{row:?} is missing")),
        Some(&ours) if ours.agrees_with(theirs) => None,
        Some(ours) => Some(format!("{row:?}: {} here, {} in the original", ours.mean, theirs.mean)),
    };
    original.iter().filter_map(fault).collect()
}

const LEVELS: [&str; 4] =
    ["levels --depth 1", "levels --depth 6", "levels --depth 15", "levels --depth 26"];

fn matches_every_row(variant: &str, measured: &str, calls: &[&str]) {
    matches(variant, &parse(measured), calls);
}

fn matches(variant: &str, original: &Table, calls: &[&str]) {
    let ours =
        calls.iter().flat_map(|call| stats(&format!("{call} --variant {variant}"))).collect();
    assert!(original.len() > 30);
    assert_eq!(disagreements(original, &ours), [""; 0]);
}

fn matches_classic(variant: &str, measured: &str) {
    let calls = [&LEVELS[..], &["items", "duels", "clocks --trials 1000"]].concat();
    matches_every_row(variant, measured, &calls);
}

#[test]
fn rogue_5_4_matches_the_original() {
    matches_classic("5.4", include_str!("measured/rogue-5.4.tsv"));
}

#[test]
fn rogue_5_3_matches_the_original() {
    // Its clocks were not measured.
    let calls = [&LEVELS[..], &["items", "duels"]].concat();
    matches_every_row("5.3", include_str!("measured/rogue-5.3.tsv"), &calls);
}

#[test]
fn rogue_5_2_matches_the_original() {
    matches_classic("5.2", include_str!("measured/rogue-5.2.tsv"));
}

#[test]
fn rogue_3_6_matches_the_original() {
    matches_classic("3.6", include_str!("measured/rogue-3.6.tsv"));
}

#[test]
fn advanced_rogues_levels_match_the_original() {
    matches_every_row("advanced", include_str!("measured/advanced.tsv"), &LEVELS);
}

/// The rows of Advanced Rogue in play whose metric passes a test.
fn advanced_play(is_wanted: fn(&str) -> bool) -> Table {
    let mut table = parse(include_str!("measured/advanced-play.tsv"));
    table.retain(|(metric, _), _| is_wanted(metric));
    table
}

#[test]
fn advanced_rogues_duels_match_the_original() {
    let calls = [
        "duels --trials 1000",
        "duels --trials 1000 --class monk",
        "duels --trials 1000 --armed",
        "duels --trials 1000 --armed --hero-level 8 --hero-hp 90",
        "duels --trials 1000 --armed --class magician",
    ];
    matches("advanced", &advanced_play(|metric| metric.starts_with("duel_")), &calls);
}

#[test]
fn advanced_rogues_idle_games_match_the_original() {
    let calls = [
        "idle --trials 1000 --class fighter",
        "idle --trials 1000 --class magician",
        "idle --trials 1000 --class thief",
    ];
    let mut original = advanced_play(|metric| metric.starts_with("idle_"));
    // The monk outlives the original's, as `docs/fidelity.md` tells.
    original.retain(|(_, context), _| !context.starts_with("class=monk"));
    matches("advanced", &original, &calls);
}

#[test]
fn advanced_rogues_heroes_items_and_clocks_match_the_original() {
    let rest = advanced_play(|metric| !metric.starts_with("duel_") && !metric.starts_with("idle_"));
    matches("advanced", &rest, &["heroes", "items", "clocks --trials 1000"]);
}

fn mean(table: &Table, metric: &str, context: &str) -> f64 {
    table[&(metric.to_owned(), context.to_owned())].mean
}

#[test]
fn every_trial_ends_in_every_variant() {
    for variant in ["3.6", "5.2", "5.3", "5.4", "advanced", "hack"] {
        for trial in ["items", "clocks", "duels", "duels --hero-level 8 --hero-hp 90 --seed 2"] {
            let table = stats(&format!("{trial} --variant {variant} --trials 60"));
            assert!(table.len() > 10, "{trial} in {variant}");
        }
    }
}

#[test]
fn a_trial_is_of_the_class_asked_for() {
    let heroes = stats("heroes --variant advanced --class magician --trials 20");
    assert!(heroes.keys().all(|(_, context)| context.starts_with("class=magician")));

    let [fighter, magician] = ["fighter", "magician"]
        .map(|class| stats(&format!("duels --variant advanced --class {class} --trials 100")));
    // An ettin takes all the hit points that either has.
    let lost = |table, hero| mean(table, "duel_hp_lost", &format!("hero={hero},monster=ettin"));
    assert_eq!([lost(&fighter, "start"), lost(&magician, "magician_start")], [26.0, 20.0]);
}

#[test]
fn a_hero_whom_a_gas_spore_takes_with_it_has_not_won() {
    let table = stats("duels --variant advanced --trials 200");
    let [won, died] = ["duel_win", "duel_death"]
        .map(|outcome| mean(&table, outcome, "hero=start,monster=gas_spore"));
    assert!(died > 0.05 && won + died <= 1.0, "{won} won and {died} died");
}

#[test]
fn the_comparison_tells_one_version_from_another() {
    let original = parse(include_str!("measured/rogue-5.4.tsv"));
    let faults = disagreements(&original, &stats("levels --depth 6 --variant 5.2 --trials 2000"));
    assert!(
        faults.iter().any(|fault| fault.contains("level_maze_rooms") && fault.contains("here"))
    );
}

#[test]
fn a_series_is_fixed_by_its_seed() {
    let series = |seed| call(&format!("items --trials 500 --seed {seed}")).stdout;
    assert_eq!(series(7), series(7));
    assert_ne!(series(7), series(8));
}

#[test]
fn a_veteran_duels_under_his_own_name() {
    let table = stats("duels --hero-level 9 --hero-hp 70 --trials 50");
    let wins = table[&("duel_win".to_owned(), "hero=level9,monster=H".to_owned())];
    assert_eq!((wins.mean, wins.n), (1.0, 50.0));
}

#[test]
fn a_wrong_call_names_its_fault() {
    for (arguments, named) in [
        ("levels", "--depth"),
        ("levels --depth 0", "--depth"),
        ("items --trials 0", "--trials"),
        ("items --seed x", "a seed is"),
        ("duels --hero-level 3", "--hero-hp"),
        ("duels --hero-level 22 --hero-hp 9", "top level in 5.4 is 21"),
        ("levels --variant hack --depth 40", "deepest level in hack is 26"),
        ("duels --armed", "--armed"),
        ("heroes", "5.4 has none"),
        ("idle --variant hack", "hack has none"),
        ("heroes --variant advanced --class bard", "bard"),
    ] {
        let output = call(arguments);
        let said = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(said.contains(named), "{arguments}: {said}");
    }
}
