//! The libraries' API against the release's, by cargo-semver-checks.
//!
//! It does not compare the types of fields and arguments. Compiling the released sources does.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use super::release::{self, LIBRARIES, cargo_in, scratch};
use crate::run::{cargo, root, run, target_dir};

const CHECKER: &str = "cargo-semver-checks@0.51.0";
const UNOPTIMISED: &str = r#"profile.dev.package."*".opt-level=0"#;

pub fn check() -> Result<()> {
    let checker = install()?;
    let released = document(&release::unpack("released")?, &scratch("released-target"))?;
    let today = document(root(), &target_dir())?;
    let mut broken = Vec::new();
    for (_, package) in LIBRARIES {
        println!("{package}:");
        let json = format!("{}.json", package.replace('-', "_"));
        let mut check = Command::new(&checker);
        check.args(["semver-checks", "--release-type", "minor"]);
        check.arg("--baseline-rustdoc").arg(released.join(&json));
        check.arg("--current-rustdoc").arg(today.join(&json));
        if !check.status()?.success() {
            broken.push(package);
        }
    }
    ensure!(broken.is_empty(), "see above for {}", broken.join(", "));
    Ok(())
}

/// Does nothing if that version is there already.
fn install() -> Result<PathBuf> {
    let tools = scratch("tools");
    let mut install = cargo();
    install.args(["install", CHECKER, "--locked", "--root"]);
    // Optimising its 400 crates would take far longer than it saves.
    install
        .arg(&tools)
        .args(["--debug", "--config", UNOPTIMISED]);
    run(install.env("CARGO_PROFILE_DEV_DEBUG", "false"))?;
    Ok(tools.join("bin/cargo-semver-checks"))
}

/// Has rustdoc describe a workspace's libraries, and gives the folder of its JSON.
fn document(tree: &Path, results: &Path) -> Result<PathBuf> {
    let mut doc = cargo_in(tree, "doc", results);
    doc.env("RUSTDOC", root().join("xtask/src/compat/rustdoc-json.sh"));
    // Asking for examples selects the features that clippy uses, so its work is reused.
    run(doc.args(["--no-deps", "--workspace", "--lib", "--examples"]))?;
    Ok(results.join("doc"))
}
