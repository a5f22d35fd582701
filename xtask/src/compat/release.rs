//! The released commit, unpacked and built under `target/compat`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::run::{build_programs, cargo, output, root, run, target_dir};

const COMMIT: &str = "ca8228e183a013466c560e53dcb3399bdac6c1a4";

/// The folder and the package of each library whose API is promised.
pub const LIBRARIES: [(&str, &str); 4] = [
    ("engine", "wildsum-engine"),
    ("p2p", "wildsum-p2p"),
    ("signaling", "wildsum-signal"),
    ("ranking-node", "wildsum-node"),
];

/// Where something that `compat` makes is kept.
pub fn scratch(name: &str) -> PathBuf {
    target_dir().join("compat").join(name)
}

/// A fresh copy of the released workspace. Its files have the commit's date, so cargo keeps what
/// it built from the last copy.
pub fn unpack(name: &str) -> Result<PathBuf> {
    let git = || {
        let mut git = Command::new("git");
        git.current_dir(root());
        git
    };
    output(git().args(["cat-file", "-e", COMMIT])).with_context(|| {
        format!(
            "this needs a git clone that has the release, {COMMIT}: try `git fetch --unshallow`"
        )
    })?;
    let (tree, archive) = (scratch(name), scratch(&format!("{name}.tar")));
    if tree.exists() {
        fs::remove_dir_all(&tree)?;
    }
    fs::create_dir_all(&tree)?;
    run(git().args(["archive", COMMIT, "--output"]).arg(&archive))?;
    run(Command::new("tar")
        .arg("-xf")
        .arg(&archive)
        .current_dir(&tree))?;
    fs::remove_file(archive)?;

    // Cargo tells packages apart by name, version and path inside their workspace, so without a
    // mark of their own it would take these for today's.
    let mark = format!("+{name}.{}\"\nedition", &COMMIT[..7]);
    replace(&tree.join("Cargo.toml"), "\"\nedition", &mark)?;
    Ok(tree)
}

pub fn replace(file: &Path, old: &str, new: &str) -> Result<()> {
    let text = fs::read_to_string(file)?;
    ensure!(text.contains(old), "{} has no {old:?}", file.display());
    Ok(fs::write(file, text.replacen(old, new, 1))?)
}

/// A cargo command for another workspace, which shares the dependencies that ours has built and
/// puts its results in `results`.
pub fn cargo_in(tree: &Path, subcommand: &str, results: &Path) -> Command {
    let mut cargo = cargo();
    cargo.env("CARGO_BUILD_BUILD_DIR", target_dir());
    cargo.env("CARGO_TARGET_DIR", results);
    // Run from inside the copy, cargo would read our settings and its own, and double the flags.
    cargo.args([subcommand, "--manifest-path"]);
    cargo.arg(tree.join("Cargo.toml"));
    cargo
}

/// Builds the released programs into [`programs`], with a probe on the released libraries.
pub fn build() -> Result<()> {
    let tree = unpack("released")?;
    let examples = tree.join("ranking-node/examples");
    fs::create_dir(&examples)?;
    fs::copy(
        root().join("xtask/examples/probe.rs"),
        examples.join("probe.rs"),
    )?;
    build_programs(&mut cargo_in(&tree, "build", &scratch("released-target")))
}

pub fn programs() -> PathBuf {
    scratch("released-target/debug")
}
