//! Running other programs.

use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, thread};

use anyhow::{Context, Result, ensure};

/// The workspace's folder.
pub fn root() -> &'static Path {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    here.parent().expect("xtask is inside the workspace")
}

/// Where cargo puts what it builds.
pub fn target_dir() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// The cargo that started us, in the workspace's folder.
pub fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    // `cargo run` has described xtask in these, and ring is built again whenever they change.
    for (name, _) in env::vars_os() {
        let name = name.to_string_lossy();
        if name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(&*name);
        }
    }
    // Whatever the user's own settings say, since we look for the results there.
    cargo.env("CARGO_TARGET_DIR", target_dir());
    cargo.current_dir(root());
    cargo
}

/// Runs a command to its end, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().display().to_string();
    let status = command
        .status()
        .with_context(|| format!("cannot run {name}"))?;
    let words: Vec<_> = command.get_args().map(|a| a.to_string_lossy()).collect();
    ensure!(status.success(), "`{name} {}` failed", words.join(" "));
    Ok(())
}

/// What a command prints, if it runs and succeeds.
pub fn output(command: &mut Command) -> Option<String> {
    let output = command.stderr(Stdio::null()).output().ok()?;
    let text = String::from_utf8_lossy(&output.stdout).trim().to_owned();
    output.status.success().then_some(text)
}

/// The folder with `wildsum-cli` and `wildsum-node`: the one `given`, or else a fresh dev build.
pub fn programs(given: Option<PathBuf>) -> Result<PathBuf> {
    if let Some(folder) = given {
        return Ok(std::path::absolute(folder)?);
    }
    build_programs(cargo().arg("build"))?;
    Ok(target_dir().join("debug"))
}

/// Has a `cargo build` make `wildsum-cli`, `wildsum-node` and the examples.
pub fn build_programs(build: &mut Command) -> Result<()> {
    // Asking for examples selects the features that the tests use, so their build is reused.
    let packages = ["--workspace", "--examples"];
    let binaries = ["--bin", "wildsum-cli", "--bin", "wildsum-node"];
    run(build.args(packages).args(binaries))
}

/// Attempts all the trials at once, prints what each found, and fails if any did.
pub fn side_by_side<T: Copy + Debug + Sync>(
    trials: &[T],
    attempt: impl Fn(T) -> Result<String> + Sync,
) -> Result<()> {
    let passes = |trial: &T| {
        let outcome = attempt(*trial);
        match &outcome {
            Ok(findings) => println!("{trial:?}: {findings}"),
            Err(error) => println!("{trial:?} FAILED: {error:#}"),
        }
        outcome.is_ok()
    };
    let failures = thread::scope(|scope| {
        let start = |trial| scope.spawn(move || passes(trial));
        let running: Vec<_> = trials.iter().map(start).collect();
        let passed = running
            .into_iter()
            .map(|trial| trial.join().unwrap_or(false));
        passed.filter(|passed| !passed).count()
    });
    ensure!(
        failures == 0,
        "{failures} of {} trials failed",
        trials.len()
    );
    Ok(())
}
