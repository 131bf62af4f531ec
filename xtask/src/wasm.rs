//! Compiling the game to WebAssembly, with its JavaScript bindings.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";

pub fn build(root: &Path, dev: bool, bindings: &Path) -> Result<()> {
    ensure!(
        has_target()?,
        "the WebAssembly target is missing; install it with `rustup target add {TARGET}`"
    );
    let (profile, folder) = if dev { ("dev", "debug") } else { ("web", "web") };
    let target_dir = env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), PathBuf::from);
    // Two compilers that shared a folder would keep rebuilding each other's work.
    let target_dir =
        if env::var_os("WASM_TOOLCHAIN").is_some() { target_dir.join("wasm") } else { target_dir };
    // The kind of library is named here, so that native builds need not link one.
    let status = tool("cargo")
        .args(["rustc", "--package", "yendor-web", "--lib", "--crate-type", "cdylib"])
        .args(["--locked", "--target", TARGET, "--profile", profile, "--target-dir"])
        .arg(&target_dir)
        .args(["--config", &hide_home()?])
        .status()
        .context("cannot run cargo")?;
    ensure!(status.success(), "the WebAssembly did not compile");

    Bindgen::new()
        .input_path(target_dir.join(TARGET).join(folder).join("yendor_web.wasm"))
        .out_name("yendor")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(!dev)
        .remove_producers_section(true)
        .generate(bindings)
}

/// A setting that keeps the builder's home folder out of the site. Panics name their source files.
fn hide_home() -> Result<String> {
    let home = env::home_dir().context("cannot tell which folder is your home")?;
    let flag = format!("--remap-path-prefix={}=~", home.display());
    Ok(format!("target.{TARGET}.rustflags = [{flag:?}]"))
}

fn has_target() -> Result<bool> {
    let asked = tool("rustc").args(["--print", "target-libdir", "--target", TARGET]).output();
    let folder = asked.context("cannot run rustc")?.stdout;
    Ok(Path::new(String::from_utf8_lossy(&folder).trim()).is_dir())
}

/// A program of the toolchain in the folder that `WASM_TOOLCHAIN` names, or else of the usual one.
fn tool(name: &str) -> Command {
    let Some(toolchain) = env::var_os("WASM_TOOLCHAIN") else { return Command::new(name) };
    let bin = Path::new(&toolchain).join("bin");
    let mut command = Command::new(bin.join(name));
    command.env("RUSTC", bin.join("rustc"));
    command
}
