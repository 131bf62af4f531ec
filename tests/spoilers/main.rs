//! Writes the spoiler pages from the rule sets, and checks that those in `docs/` are the same.
//! `UPDATE_SPOILERS=1 cargo test --test spoilers` brings them up to date.

mod advanced;
mod classic;
mod hack;
mod markdown;

use std::path::Path;

fn check(name: &str, page: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(name);
    if std::env::var_os("UPDATE_SPOILERS").is_some() {
        std::fs::write(&path, page).unwrap();
    }
    let stored = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    assert!(stored == page, "docs/{name} is out of date: run with UPDATE_SPOILERS=1");
}

#[test]
fn the_classic_spoilers_are_those_of_the_rules() {
    let page = classic::page() + &hack::section();
    assert!(page.contains("| H | hobgoblin | 3.6, 5.2, 5.3, 5.4 | 1 | 5 | 1d8 | 3 |"), "{page}");
    check("spoilers.md", &page);
}

#[test]
fn the_advanced_spoilers_are_those_of_the_rules() {
    let page = advanced::page();
    assert!(page.contains("| fighter | d12 |"), "{page}");
    check("spoilers-advanced.md", &page);
}
