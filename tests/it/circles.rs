//! No files of a crate import each other in a circle.
//!
//! A file imports the file that defines a name which it uses, however many re-exports lie between.
//! A `mod` line or a `pub use` is no import, and `#[cfg(test)]` modules are left aside. A call of a
//! method names no path, so it is not seen.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Item, ItemMod, ItemUse, UseTree, Visibility};

/// The segments of a path, such as `super`, `menu`, `Entry`.
type Segments = Vec<String>;

/// For each file, the files that it imports, each with a path by which it does.
type Imports = BTreeMap<PathBuf, BTreeMap<PathBuf, String>>;

/// What one module defines and mentions.
#[derive(Default)]
struct Module {
    file: PathBuf,
    defined: BTreeSet<String>,
    /// The path behind each name that a `use` brings in.
    aliases: BTreeMap<String, Segments>,
    globs: Vec<Segments>,
    mentions: Vec<Segments>,
}

impl Module {
    fn add_use(&mut self, tree: &UseTree, mut path: Segments, is_import: bool) {
        let (name, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(&step.tree, path, is_import);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_use(tree, path.clone(), is_import);
                }
                return;
            }
            UseTree::Glob(_) => return self.globs.push(path),
            UseTree::Name(it) => (&it.ident, None),
            UseTree::Rename(it) => (&it.ident, Some(it.rename.to_string())),
        };
        if name != "self" {
            path.push(name.to_string());
        }
        if is_import {
            self.mentions.push(path.clone());
        }
        self.aliases.insert(alias.unwrap_or_else(|| path[path.len() - 1].clone()), path);
    }

    /// Finds the paths in a macro's body, which may be in any syntax.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let mut before = String::new();
        for token in tokens {
            match token {
                TokenTree::Punct(mark) => {
                    before.push(mark.as_char());
                    continue;
                }
                TokenTree::Ident(name) => match self.mentions.last_mut() {
                    Some(path) if before == "::" => path.push(name.to_string()),
                    _ if before == "." => {}
                    _ => self.mentions.push(vec![name.to_string()]),
                },
                TokenTree::Group(group) => self.add_tokens(group.stream()),
                TokenTree::Literal(_) => {}
            }
            before.clear();
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let name = match item {
            Item::Const(it) => Some(&it.ident),
            Item::Enum(it) => Some(&it.ident),
            Item::Fn(it) => Some(&it.sig.ident),
            Item::Macro(it) => it.ident.as_ref(),
            Item::Static(it) => Some(&it.ident),
            Item::Struct(it) => Some(&it.ident),
            Item::Trait(it) => Some(&it.ident),
            Item::Type(it) => Some(&it.ident),
            _ => None,
        };
        self.defined.extend(name.map(ToString::to_string));
        visit::visit_item(self, item);
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_use(&item.tree, Vec::new(), matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentions.push(path.segments.iter().map(|it| it.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.add_tokens(call.tokens.clone());
    }
}

fn is_for_tests(module: &ItemMod) -> bool {
    let mut lists = module.attrs.iter().filter_map(|it| it.meta.require_list().ok());
    lists.any(|it| it.path.is_ident("cfg") && it.tokens.to_string() == "test")
}

/// What a path leads to. Each holds the path of a module from the crate's root.
enum Target {
    Module(Segments),
    ItemIn(Segments),
}

/// The modules of a crate, by their paths from its root.
#[derive(Default)]
struct Crate(BTreeMap<Segments, Module>);

impl Crate {
    fn read(root: &Path) -> Self {
        let mut whole = Self::default();
        whole.add_file(Vec::new(), root, root.parent().unwrap());
        whole
    }

    fn add_file(&mut self, path: Segments, file: &Path, folder: &Path) {
        let text = fs::read_to_string(file).unwrap_or_else(|why| panic!("{file:?}: {why}"));
        self.add_module(path, file, folder, &syn::parse_file(&text).unwrap().items);
    }

    /// `folder` is where the files of its own modules lie.
    fn add_module(&mut self, path: Segments, file: &Path, folder: &Path, items: &[Item]) {
        let mut module = Module { file: file.to_owned(), ..Module::default() };
        for item in items {
            let Item::Mod(child) = item else {
                module.visit_item(item);
                continue;
            };
            // One with a `#[path]` is borrowed from another crate.
            if is_for_tests(child) || child.attrs.iter().any(|it| it.path().is_ident("path")) {
                continue;
            }
            let name = child.ident.to_string();
            let inner = folder.join(&name);
            let child_path = [path.clone(), vec![name]].concat();
            if let Some((_, items)) = &child.content {
                self.add_module(child_path, file, &inner, items);
            } else if inner.with_extension("rs").is_file() {
                self.add_file(child_path, &inner.with_extension("rs"), &inner);
            } else {
                self.add_file(child_path, &inner.join("mod.rs"), &inner);
            }
        }
        self.0.insert(path, module);
    }

    /// Follows a path that is written in a module. One that leaves the crate leads to nothing.
    /// `open` has the names that are being looked up, since globs may lead round and round.
    fn resolve(
        &self,
        from: &[String],
        path: &[String],
        open: &mut Vec<Segments>,
    ) -> Option<Target> {
        let mut at = from.to_vec();
        for (place, name) in path.iter().enumerate() {
            match name.as_str() {
                "crate" => at.clear(),
                "super" => at.truncate(at.len().checked_sub(1)?),
                "self" => {}
                _ => match self.look_up(&at, name, place + 1 == path.len(), open) {
                    Some(Target::Module(inner)) => at = inner,
                    // What a module has without defining or importing it, a macro has made there.
                    None if place > 0 && !self.0[&at].aliases.contains_key(name) => {
                        return Some(Target::ItemIn(at));
                    }
                    found => return found,
                },
            }
        }
        Some(Target::Module(at))
    }

    /// A module and a function may share a name. The end of a path means the function.
    fn look_up(
        &self,
        at: &[String],
        name: &str,
        is_last: bool,
        open: &mut Vec<Segments>,
    ) -> Option<Target> {
        let module = &self.0[at];
        let full = [at, &[name.to_owned()]].concat();
        let is_item = module.defined.contains(name) || module.aliases.contains_key(name);
        if self.0.contains_key(&full) && !(is_last && is_item) {
            return Some(Target::Module(full));
        }
        if module.defined.contains(name) {
            return Some(Target::ItemIn(at.to_vec()));
        }
        if open.contains(&full) {
            return None;
        }
        open.push(full);
        let found = match module.aliases.get(name) {
            Some(path) => self.resolve(at, path, open),
            None => module.globs.iter().find_map(|glob| match self.resolve(at, glob, open)? {
                Target::Module(source) => self.look_up(&source, name, is_last, open),
                Target::ItemIn(_) => None,
            }),
        };
        open.pop();
        found
    }

    fn imports(&self) -> Imports {
        let mut imports = Imports::new();
        for (at, module) in &self.0 {
            // A glob of an enum's cases imports the enum.
            for path in module.mentions.iter().chain(&module.globs) {
                if let Some(Target::ItemIn(home)) = self.resolve(at, path, &mut Vec::new())
                    && self.0[&home].file != module.file
                {
                    let imported = imports.entry(module.file.clone()).or_default();
                    imported.entry(self.0[&home].file.clone()).or_insert(path.join("::"));
                }
            }
        }
        imports
    }
}

/// The shortest way from a file back to itself, as the files on it from first to last.
fn circle_through<'a>(imports: &'a Imports, start: &'a PathBuf) -> Option<Vec<&'a PathBuf>> {
    let mut seen = BTreeSet::new();
    let mut ways = VecDeque::from([vec![start]]);
    while let Some(way) = ways.pop_front() {
        for next in imports.get(way[way.len() - 1]).into_iter().flat_map(BTreeMap::keys) {
            let longer = [&way[..], &[next]].concat();
            if next == start {
                return Some(longer);
            }
            if seen.insert(next) {
                ways.push_back(longer);
            }
        }
    }
    None
}

/// Circles enough to pass through every file that is on one, in words.
fn circles(root: &Path) -> Vec<String> {
    let imports = Crate::read(root).imports();
    let short =
        |file: &Path| file.strip_prefix(root.parent().unwrap()).unwrap().display().to_string();
    let mut reported = BTreeSet::new();
    let mut circles = Vec::new();
    for start in imports.keys() {
        if !reported.contains(start)
            && let Some(files) = circle_through(&imports, start)
        {
            let step =
                |it: &[&PathBuf]| format!(" -> {} ({})", short(it[1]), imports[it[0]][it[1]]);
            circles.push(short(start) + &files.windows(2).map(step).collect::<String>());
            reported.extend(files);
        }
    }
    circles
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut packages = vec![project.to_owned(), project.join("xtask")];
    packages.extend(fs::read_dir(project.join("crates")).unwrap().map(|it| it.unwrap().path()));
    let mut report = String::new();
    for package in packages {
        let roots = ["src/lib.rs", "src/main.rs", "tests/it/main.rs"].map(|it| package.join(it));
        assert!(roots.iter().any(|root| root.is_file()), "{package:?} has no root");
        for root in roots.iter().filter(|root| root.is_file()) {
            for circle in circles(root) {
                report += &format!("{}: {circle}\n", root.strip_prefix(project).unwrap().display());
            }
        }
    }
    assert!(report.is_empty(), "these files import each other:\n{report}");
}

/// The circles of a small crate in which `b/inner.rs` imports `a.rs`, which has this code.
fn circles_with(code: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("b")).unwrap();
    for (name, text) in [
        ("lib.rs", "mod a; mod b; pub use a::A; pub use b::*;"),
        ("a.rs", &format!("pub struct A; {code}")),
        ("b/mod.rs", "mod inner; pub use inner::{B, make}; pub struct Apart;"),
        ("b/inner.rs", "use crate::A; pub struct B(A); pub fn make() {}"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    circles(&folder.path().join("lib.rs"))
}

#[test]
fn a_circle_is_found_however_the_import_is_written() {
    let inner = Path::new("b").join("inner.rs");
    assert_eq!(
        circles_with("use crate::b::B;"),
        [format!("a.rs -> {} (crate::b::B) -> a.rs (crate::A)", inner.display())]
    );
    for code in [
        "use super::{b::{B as Other}};",
        "use crate::B;",
        "use crate::b; fn f() { b::make() }",
        "use crate::*; fn f(_: B) {}",
        "fn f() { assert!(crate::b::make()) }",
        "mod inline { use super::super::B; }",
    ] {
        assert_eq!(circles_with(code).len(), 1, "{code}");
    }
}

#[test]
fn what_is_no_import_makes_no_circle() {
    for code in [
        "use crate::b::Apart;",
        "pub use crate::b::B;",
        "use crate::*; use other::B; fn f(_: B) {}",
        "#[cfg(test)] mod tests { use crate::B; }",
    ] {
        assert_eq!(circles_with(code), [""; 0], "{code}");
    }
}
