//! `cargo xtask dist`: one archive with every program, and the browser client inside them.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

use crate::run::{cargo, root, run, target_dir};
use crate::web;

const PACKAGES: [&str; 3] = ["wildsum", "wildsum-node", "wildsum-signal"];
const PROGRAMS: [&str; 4] = ["wildsum", "wildsum-cli", "wildsum-node", "wildsum-signal"];

/// What goes beside the programs. Each keeps its path, so that the manual's links hold.
const PAPERS: [&str; 5] = [
    "README.md",
    "LICENSE",
    "docs",
    "app/assets/fonts/OFL.txt",
    "ranking-node/wildsum-node.service",
];

pub fn build() -> Result<()> {
    // First, since the programs embed it.
    let bundle = web::build(&web::Args { dev: false })?;
    let page = fs::read(bundle.join("index.html"))?;
    run(cargo()
        .args(["build", "--locked", "--release", "--bins"])
        .args(PACKAGES.iter().flat_map(|package| ["--package", package])))?;

    let name = format!("wildsum-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let out = target_dir().join("dist");
    let folder = out.join(&name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    for program in PROGRAMS.map(|program| format!("{program}{EXE_SUFFIX}")) {
        let built = target_dir().join("release").join(&program);
        ensure!(
            fs::read(&built)?
                .windows(page.len())
                .any(|bytes| bytes == page),
            "{program} was built without the browser client: run `cargo clean --release -p wildsum-signal` and try again"
        );
        copy(&built, &folder.join(&program))?;
    }
    for paper in PAPERS {
        copy(&root().join(paper), &folder.join(paper))?;
    }

    // Linux, macOS and Windows all come with a tar.
    let archive = format!("{name}.tar.gz");
    run(Command::new("tar")
        .current_dir(&out)
        .args(["-czf", &archive, &name]))?;
    let digest = hex::encode(Sha256::digest(fs::read(out.join(&archive))?));
    fs::write(
        out.join(format!("{archive}.sha256")),
        format!("{digest}  {archive}\n"),
    )?;
    println!("The archive is {}", out.join(archive).display());
    Ok(())
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    if from.is_dir() {
        for entry in fs::read_dir(from)? {
            let name = entry?.file_name();
            copy(&from.join(&name), &to.join(&name))?;
        }
    } else {
        fs::create_dir_all(to.parent().unwrap_or(to))?;
        fs::copy(from, to).with_context(|| format!("cannot copy {}", from.display()))?;
    }
    Ok(())
}
