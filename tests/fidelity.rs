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
    let ours =
        calls.iter().flat_map(|call| stats(&format!("{call} --variant {variant}"))).collect();
    let original = parse(measured);
    assert!(original.len() > 100);
    assert_eq!(disagreements(&original, &ours), [""; 0]);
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
fn advanced_rogue_matches_the_original() {
    matches_every_row("advanced", include_str!("measured/advanced.tsv"), &LEVELS);
}

#[test]
fn every_trial_runs_where_heroes_have_classes() {
    for trial in ["items", "clocks", "duels", "duels --hero-level 12 --hero-hp 90"] {
        assert!(stats(&format!("{trial} --variant advanced --trials 5")).len() > 10, "{trial}");
    }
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
    ] {
        let output = call(arguments);
        let said = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(said.contains(named), "{arguments}: {said}");
    }
}
