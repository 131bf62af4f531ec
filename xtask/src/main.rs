//! Developer tasks that need more than one cargo call.

mod serve;
mod site;
mod wasm;

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Build the static site into dist/
    Web {
        /// Then serve it on localhost
        #[arg(long)]
        serve: bool,
        /// The port to serve on; 0 takes any that is free
        #[arg(long, default_value_t = 8080, requires = "serve")]
        port: u16,
        /// Build quickly, for a site that is larger and slower
        #[arg(long)]
        dev: bool,
    },
}

fn run(Task::Web { serve, port, dev }: Task) -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("xtask has no workspace")?;
    let source = root.join("crates/web");
    let dist = root.join("dist");
    let bindings = source.join("bindings");
    wasm::build(root, dev, &bindings)?;
    let files = site::assemble(&source.join("site"), &bindings)?;
    site::write(&files, &dist)?;
    println!("Built {}", dist.display());
    if serve { serve::serve(&files, port) } else { Ok(()) }
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        }
    }
}
