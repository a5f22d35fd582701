//! Finds a Rust toolchain that can build for the browser, and installs one if it can.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail, ensure};

use crate::run::{cargo, output, root, run, target_dir};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// Names a toolchain's folder, the one that holds `bin/cargo`.
const OVERRIDE: &str = "WILDSUM_WASM_TOOLCHAIN";
/// For machines without rustup, conda-forge has this version with its wasm library.
const CONDA_VERSION: &str = "1.96.0";

/// A `cargo` that has the wasm target.
pub fn wasm_cargo() -> Result<Command> {
    if let Some(folder) = env::var_os(OVERRIDE).map(PathBuf::from) {
        let found = has_target(tool(&folder, "rustc")?);
        ensure!(found, "{OVERRIDE} names no toolchain with {TARGET}");
        return tool(&folder, "cargo");
    }
    let own = || has_target(Command::new("rustc"));
    if own() {
        return Ok(cargo());
    }
    let folder = target_dir().join("wasm-toolchain");
    if !has_target(tool(&folder, "rustc")?) {
        eprintln!("Rust's {TARGET} target is missing; trying to install it");
        if run(Command::new("rustup").args(["target", "add", TARGET])).is_ok() && own() {
            return Ok(cargo());
        }
        let mut conda = Command::new("micromamba");
        conda.args(["create", "--yes", "--quiet", "--channel", "conda-forge"]);
        conda.arg("--prefix").arg(&folder);
        conda.arg(format!("rust={CONDA_VERSION}"));
        if run(conda.arg(format!("rust-std-{TARGET}={CONDA_VERSION}"))).is_err() {
            bail!(
                "the browser client needs Rust's {TARGET} target. Run `rustup target add \
                 {TARGET}`, or install your distribution's package for it, or set {OVERRIDE} to \
                 a toolchain that has it."
            );
        }
    }
    tool(&folder, "cargo")
}

fn has_target(mut rustc: Command) -> bool {
    let libraries = output(rustc.args(["--print", "target-libdir", "--target", TARGET]));
    libraries.is_some_and(|folder| Path::new(&folder).is_dir())
}

/// A program of another toolchain, kept clear of the one that runs us.
fn tool(toolchain: &Path, name: &str) -> Result<Command> {
    let bin = std::path::absolute(toolchain.join("bin"))?;
    let mut command = Command::new(bin.join(name));
    let path = env::var_os("PATH").unwrap_or_default();
    let path = std::iter::once(bin).chain(env::split_paths(&path));
    command.env("PATH", env::join_paths(path)?);
    for inherited in ["CARGO", "RUSTC", "RUSTUP_TOOLCHAIN", "LD_LIBRARY_PATH"] {
        command.env_remove(inherited);
    }
    command.current_dir(root());
    Ok(command)
}
