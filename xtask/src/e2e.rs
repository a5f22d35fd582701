//! `cargo xtask e2e`: the browser client in Chromium, against real nodes and desktop processes.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, path};

use anyhow::{Context, Result, ensure};

use crate::run::{programs, root, run};
use crate::web;

#[derive(clap::Args)]
pub struct Args {
    /// Run only the files in app/web/tests whose names start with one of these
    only: Vec<String>,
    /// Use the bundle in this folder, and do not build one
    #[arg(long, value_name = "DIR")]
    bundle: Option<PathBuf>,
    /// Use the wildsum-cli and wildsum-node in this folder, and do not build them
    #[arg(long, value_name = "DIR")]
    programs: Option<PathBuf>,
    /// Measure loading and dealing, in place of the tests
    #[arg(long, conflicts_with = "only")]
    measure: bool,
}

pub fn e2e(args: Args) -> Result<()> {
    let web = root().join("app/web");
    let npm = |words: &[&str]| run(Command::new("npm").current_dir(&web).args(words));
    npm(&["ci", "--silent", "--no-audit", "--no-fund"])
        .context("this needs Node.js 20 or later")?;
    npm(&["run", "--silent", "check"])?;

    // A node that is built after the bundle must serve it unaided.
    let embedded = args.bundle.is_none() && args.programs.is_none();
    let bundle = match args.bundle {
        Some(bundle) => path::absolute(bundle)?,
        None => web::build(&web::Args { dev: false })?,
    };
    let mut node = Command::new("node");
    node.current_dir(&web).env_remove("WILDSUM_WEB_DIR");
    node.env("WILDSUM_PROGRAMS", programs(args.programs)?);
    node.env("WILDSUM_BUNDLE", &bundle);
    if !embedded {
        node.env("WILDSUM_WEB_DIR", &bundle);
    }
    if args.measure {
        return run(node.arg("tests/measure.js"));
    }
    node.args(["--test", "--test-concurrency=1", "--test-reporter=spec"]);
    run(node.args(test_files(&web.join("tests"), &args.only)?))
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
