//! Each crate's root lists its modules from the bottom up. This holds them to it, so that no two
//! folders come to import each other.

use std::fs;
use std::path::{Path, PathBuf};

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().flat_map(|entry| sources(&entry.path())).collect(),
        Err(_) => Vec::from_iter(Some(path.with_extension("rs")).filter(|it| it.is_file())),
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

fn without_comments(path: &Path) -> String {
    let text = fs::read_to_string(path).unwrap();
    text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// The first name of each path that starts at the crate's root.
fn imports(code: &str) -> Vec<&str> {
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.filter_map(|path| words(path).next()).collect()
}

/// The imports that reach upward from the modules of one root.
fn faults(root: &Path) -> Vec<String> {
    let code = without_comments(root);
    let declared =
        code.lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod "));
    let modules: Vec<_> = declared.map(|name| name.trim_end_matches(';')).collect();
    let exports: Vec<Vec<_>> = code
        .split("pub use ")
        .skip(1)
        .map(|it| words(it.split(';').next().unwrap()).collect())
        .collect();
    let rank = |name: &str| {
        let home = exports.iter().find(|names| names[1..].contains(&name)).map_or(name, |it| it[0]);
        modules
            .iter()
            .position(|module| *module == name)
            .or(modules.iter().position(|it| *it == home))
    };
    assert!(modules.len() > 2, "{}", root.display());
    let mut faults = Vec::new();
    for (own, module) in modules.iter().enumerate() {
        for file in sources(&root.with_file_name(module)) {
            let code = without_comments(&file);
            let upward = imports(&code).into_iter().filter(|name| rank(name) > Some(own));
            faults.extend(upward.map(|name| format!("{} uses {name}", file.display())));
        }
    }
    faults
}

#[test]
fn a_module_uses_only_those_listed_before_it() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    let crates = fs::read_dir(project.join("crates")).unwrap().flatten();
    let roots = crates.map(|it| it.path().join("src/lib.rs")).chain([project.join("src/main.rs")]);
    assert_eq!(roots.flat_map(|root| faults(&root)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_interface_knows_nothing_of_how_games_are_stored() {
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/ui/Cargo.toml");
    let manifest = fs::read_to_string(manifest).unwrap();
    assert!(manifest.contains("yendor-engine") && !manifest.contains("yendor-record"));
}

#[test]
fn imports_are_found_alone_in_groups_and_in_expressions() {
    assert_eq!(
        imports("use crate::a::B;\nuse crate::{c, D};\ncrate::e::f();"),
        ["a", "c", "D", "e"]
    );
}
