//! `cargo xtask bench`: the tables of docs/performance.md that set Wildsum beside its peers.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::run::{cargo, output, root, run, target_dir};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

#[derive(clap::Args)]
pub struct Args {
    /// The tables to print [default: all that this system can measure]
    tables: Vec<Table>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Table {
    /// Shuffles, records, Uno and the solver, each beside a peer (needs Python)
    Speed,
    /// How often each bot wins, and how long the coach takes
    Bots,
    /// A move from one player to another over a delayed link (needs Linux, Python and iproute2)
    Delay,
}

pub fn bench(Args { mut tables }: Args) -> Result<()> {
    if tables.is_empty() {
        tables = vec![Table::Speed, Table::Bots];
        tables.extend(cfg!(target_os = "linux").then_some(Table::Delay));
    }
    tables.into_iter().try_for_each(|table| match table {
        Table::Speed => run(in_process("speed").env("PYTHON", python_with_rlcard()?)),
        Table::Bots => run(&mut in_process("bots")),
        Table::Delay => move_delay(),
    })
}

fn in_process(table: &str) -> Command {
    let mut command = cargo();
    command.args([
        "run",
        "--release",
        "--manifest-path",
        "bench/Cargo.toml",
        "--target-dir",
    ]);
    command.arg(target_dir().join("bench")).args(["--", table]);
    command
}

/// Makes a virtual environment in the build folder, the first time.
fn python_with_rlcard() -> Result<PathBuf> {
    let venv = target_dir().join("bench/venv");
    let python = venv.join(if cfg!(windows) {
        "Scripts/python"
    } else {
        "bin/python"
    });
    if output(Command::new(&python).args(["-c", "import rlcard"])).is_none() {
        run(Command::new(PYTHON).args(["-m", "venv"]).arg(&venv))
            .context("rlcard needs Python 3 with venv")?;
        let requirements = root().join("bench/requirements.txt");
        run(Command::new(&python)
            .args(["-m", "pip", "install", "--quiet", "-r"])
            .arg(requirements))?;
    }
    Ok(python)
}

fn move_delay() -> Result<()> {
    ensure!(
        cfg!(target_os = "linux"),
        "the delayed link is made of Linux network namespaces"
    );
    run(cargo().args([
        "build",
        "--release",
        "--package",
        "wildsum",
        "--bin",
        "wildsum-cli",
    ]))?;
    run(Command::new("unshare")
        .args(["--map-root-user", "--net", PYTHON])
        .arg(root().join("bench/move_delay.py"))
        .arg(target_dir().join("release/wildsum-cli")))
}
