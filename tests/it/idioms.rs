//! Idioms that are shorter than the plain form and harder to read, and that Clippy cannot see.
//! `Cargo.toml` and `clippy.toml` forbid those that it can.

use std::fs;
use std::path::{Path, PathBuf};

use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Arm, Expr, ExprAssign, ExprClosure, ExprMatch, ExprMethodCall, Pat, Token};

const FILTER: &str = "`.filter(|_| condition)`: write an `if`";
const TUPLES: &str = "`(a, b) = (x, y)`: write an assignment for each";
const DISCARD: &str = "`_ = …` as an arm or a closure: write a block with a statement";
const UNIT_MATCH: &str = "`match ()`: write `if` and `else`";
const GUARD: &str = "`match` that begins `_ if`: write an `if` before it";

/// The line of each idiom found, and what to write instead.
#[derive(Default)]
struct Findings(Vec<(usize, &'static str)>);

impl Findings {
    fn note(&mut self, place: &impl Spanned, advice: &'static str) {
        self.0.push((place.span().start().line, advice));
    }

    fn check_body(&mut self, body: &Expr) {
        if matches!(body, Expr::Assign(it) if matches!(*it.left, Expr::Infer(_))) {
            self.note(body, DISCARD);
        }
    }
}

impl Visit<'_> for Findings {
    fn visit_expr_method_call(&mut self, call: &ExprMethodCall) {
        if call.method == "filter"
            && let Some(Expr::Closure(closure)) = call.args.first()
            && let Some(Pat::Wild(_)) = closure.inputs.first()
        {
            self.note(&call.method, FILTER);
        }
        visit::visit_expr_method_call(self, call);
    }

    fn visit_expr_assign(&mut self, assign: &ExprAssign) {
        if let (Expr::Tuple(_), Expr::Tuple(_)) = (&*assign.left, &*assign.right) {
            self.note(assign, TUPLES);
        }
        visit::visit_expr_assign(self, assign);
    }

    fn visit_expr_match(&mut self, choice: &ExprMatch) {
        if matches!(&*choice.expr, Expr::Tuple(it) if it.elems.is_empty()) {
            self.note(choice, UNIT_MATCH);
        } else if let Some(Arm { pat: Pat::Wild(first), guard: Some(_), .. }) = choice.arms.first()
        {
            self.note(first, GUARD);
        }
        for arm in &choice.arms {
            self.check_body(&arm.body);
        }
        visit::visit_expr_match(self, choice);
    }

    fn visit_expr_closure(&mut self, closure: &ExprClosure) {
        self.check_body(&closure.body);
        visit::visit_expr_closure(self, closure);
    }

    /// Looks into macros whose arguments are expressions, such as `assert!` and `format!`.
    fn visit_macro(&mut self, call: &syn::Macro) {
        if let Ok(arguments) = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated)
        {
            for argument in &arguments {
                self.visit_expr(argument);
            }
        }
    }
}

fn idioms(code: &str) -> Vec<(usize, &'static str)> {
    let mut findings = Findings::default();
    findings.visit_file(&syn::parse_file(code).unwrap());
    findings.0
}

fn rust_files(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() && !path.ends_with("target") {
        fs::read_dir(path).unwrap().flat_map(|entry| rust_files(&entry.unwrap().path())).collect()
    } else if path.extension().is_some_and(|it| it == "rs") {
        vec![path.to_owned()]
    } else {
        Vec::new()
    }
}

#[test]
fn the_source_uses_the_plain_forms() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = ["benches", "crates", "examples", "src", "tests", "xtask"];
    let mut files = Vec::new();
    for folder in folders {
        files.extend(rust_files(&project.join(folder)));
    }
    let mut report = String::new();
    for file in files {
        let name = file.strip_prefix(project).unwrap();
        for (line, advice) in idioms(&fs::read_to_string(&file).unwrap()) {
            report += &format!("{}:{line}: {advice}\n", name.display());
        }
    }
    assert!(report.is_empty(), "\n{report}");
}

#[test]
fn each_idiom_is_found_on_its_line() {
    for (code, advice) in [
        ("a.filter(|_| b)", FILTER),
        ("assert!(a.filter(|_| b).is_some())", FILTER),
        ("(a, b) = (1, 2)", TUPLES),
        ("match a { A => _ = f(), B => {} }", DISCARD),
        ("a.inspect(|it| _ = f(it))", DISCARD),
        ("match () { () if a => 1, () => 2 }", UNIT_MATCH),
        ("match a { _ if b => 1, A => 2, B => 3 }", GUARD),
    ] {
        assert_eq!(idioms(&format!("fn f() {{\n{code}\n}}")), [(2, advice)], "{code}");
    }
    let plain = "fn f() { a.filter(|it| it.b); (a, b) = f(); match a { A if b => 1, _ => 2 } }";
    assert_eq!(idioms(plain), []);
}
