//! `cargo xtask e2e`: the browser client, and the app under Wayland, against real nodes and desktop processes.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, path};

use anyhow::{Context, Result, ensure};

use crate::run::{build_programs, cargo, root, run, target_dir};
use crate::web;

#[derive(clap::Args)]
pub struct Args {
    /// Run only the files in app/web/tests whose names start with one of these
    only: Vec<String>,
    /// Use the bundle in this folder, and do not build one
    #[arg(long, value_name = "DIR")]
    bundle: Option<PathBuf>,
    /// Use the wildsum, wildsum-cli and wildsum-node in this folder, and do not build them
    #[arg(long, value_name = "DIR")]
    programs: Option<PathBuf>,
    /// Measure loading, dealing and frames, in place of the tests. Names then choose the figures.
    #[arg(long)]
    measure: bool,
}

pub fn e2e(args: Args) -> Result<()> {
    let web = root().join("app/web");
    install_packages()?;
    npm(&["run", "--silent", "check"])?;

    // A node that is built after the bundle must serve it unaided.
    let embedded = args.bundle.is_none() && args.programs.is_none();
    let bundle = match args.bundle {
        Some(bundle) => path::absolute(bundle)?,
        None => web::build(&web::Args { dev: false })?,
    };
    let programs = match args.programs {
        Some(given) => path::absolute(given)?,
        None => {
            build_programs(cargo().args(["build", "--bin", "wildsum"]))?;
            target_dir().join("debug")
        }
    };
    let run_node = |node: &mut Command| {
        node.current_dir(&web).env_remove("WILDSUM_WEB_DIR");
        node.env("WILDSUM_PROGRAMS", &programs);
        node.env("WILDSUM_BUNDLE", &bundle);
        if !embedded {
            node.env("WILDSUM_WEB_DIR", &bundle);
        }
        run(node)
    };
    if args.measure {
        return run_node(isolated_node().arg("tests/measure.js").args(&args.only));
    }
    let files = test_files(&web.join("tests"), &args.only)?;
    let flags = ["--test", "--test-concurrency=1", "--test-reporter=spec"];
    run_node(isolated_node().args(flags).args(files))
}

/// What the scripts that drive browsers need.
pub fn install_packages() -> Result<()> {
    npm(&["ci", "--silent", "--no-audit", "--no-fund"]).context("this needs Node.js 20 or later")
}

fn npm(words: &[&str]) -> Result<()> {
    run(Command::new("npm")
        .current_dir(root().join("app/web"))
        .args(words))
}

/// A browser cannot be told to keep to loopback, so it gets a network with nothing else.
fn isolated_node() -> Command {
    let mut node = Command::new("unshare");
    node.args(["--user", "--map-root-user", "--net", "sh", "-c"]);
    node.args([
        r#"PATH=$PATH:/usr/sbin ip link set lo up && exec node "$@""#,
        "sh",
    ]);
    node
}

fn test_files(folder: &Path, only: &[String]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let chosen = only.is_empty() || only.iter().any(|start| name.starts_with(start));
        if chosen && name.ends_with(".test.js") {
            files.push(folder.join(name));
        }
    }
    ensure!(
        !files.is_empty(),
        "no test file starts with any of {only:?}"
    );
    files.sort();
    Ok(files)
}
