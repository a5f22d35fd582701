//! The release's own code, as a user of today's libraries.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::release::{self, LIBRARIES, cargo_in, replace, scratch};
use crate::run::{root, run};

pub fn check() -> Result<()> {
    let (tree, results) = (on_todays_libraries()?, scratch("grafted-target"));
    let mut test = cargo_in(&tree.join("engine"), "test", &results);
    let passes = run(test.args(["--quiet", "--test", "it"]))
        .context("the released engine tests do not pass on today's engine");
    let mut check = cargo_in(&tree, "check", &results);
    let compiles = run(check.args(["--workspace", "--all-targets", "--keep-going"]))
        .context("the released sources do not compile against today's libraries");
    passes.and(compiles)
}

/// The released workspace, in which each library's name means today's: in the crates above it, and
/// in its own programs, tests and benchmarks.
fn on_todays_libraries() -> Result<PathBuf> {
    let tree = release::unpack("grafted")?;
    fs::copy(root().join("Cargo.lock"), tree.join("Cargo.lock"))?;
    for (folder, package) in LIBRARIES {
        let (released, today) = (format!("{folder:?}"), format!("{:?}", root().join(folder)));
        let path = |to| format!("path = {to}");
        replace(&tree.join("Cargo.toml"), &path(released), &path(today))?;

        let name = format!("released_{}", folder.replace('-', "_"));
        let graft = format!("[lib]\nname = {name:?}\n\n[dependencies]\n{package}.workspace = true");
        let manifest = tree.join(folder).join("Cargo.toml");
        replace(&manifest, "[dependencies]", &graft)?;
    }
    // The released engine uses no other library of ours, so building it would show nothing.
    fs::write(tree.join("engine/src/lib.rs"), "")?;
    Ok(tree)
}
