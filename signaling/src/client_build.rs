//! Builds the browser client into the folder beside this program, from which its node serves it.

use std::env;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    #[error("this program's sources are no longer in {}: install it again", .0.display())]
    NoSources(PathBuf),
    #[error("cannot run cargo: {0}")]
    NoCargo(io::Error),
    #[error("{0}")]
    Failed(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// It has the version in its name, so that an updated program passes an older client over.
pub(crate) fn folder_beside(program: &Path) -> PathBuf {
    program.with_file_name(concat!("wildsum-client-", env!("CARGO_PKG_VERSION")))
}

/// Runs `cargo xtask web` in the sources that this program came from, and shows its progress.
///
/// Cargo stops once nobody reads what it prints, so the build does not outlast us by much.
pub fn build() -> Result<(), BuildError> {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let sources = here.parent().unwrap_or(here);
    if !sources.join("xtask").is_dir() {
        return Err(BuildError::NoSources(sources.to_owned()));
    }
    let program = env::current_exe()?;
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args([
        "run",
        "--locked",
        "--package",
        "xtask",
        "--",
        "web",
        "--out",
    ]);
    cargo.arg(folder_beside(&program)).current_dir(sources);
    cargo.env("CARGO_TERM_COLOR", "never");
    // CREATE_NO_WINDOW, or cargo would get a console of its own beside the game.
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut cargo, 0x0800_0000);
    // Like `cargo install`, an installed program leaves no gigabytes behind.
    let installed = !program.starts_with(sources) && env::var_os("CARGO_TARGET_DIR").is_none();
    let scratch = installed.then(|| TempDir::with_prefix("wildsum-client-"));
    let scratch = scratch.transpose()?;
    if let Some(scratch) = &scratch {
        cargo.env("CARGO_TARGET_DIR", scratch.path());
    }
    let started = cargo.stdin(Stdio::null()).stderr(Stdio::piped()).spawn();
    let mut cargo = started.map_err(BuildError::NoCargo)?;
    let mut cause = None;
    let printed = BufReader::new(cargo.stderr.take().expect("it was piped"));
    for line in printed.split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        writeln!(io::stderr(), "{line}").ok();
        cause = cause_in(&line).map(str::to_owned).or(cause);
    }
    match cargo.wait()? {
        status if status.success() => Ok(()),
        status => Err(BuildError::Failed(
            cause.unwrap_or_else(|| format!("cargo ended with {status}")),
        )),
    }
}

/// What a line says went wrong, unless it only names the command that did.
fn cause_in(line: &str) -> Option<&str> {
    let (label, cause) = line.trim_end().split_once(": ")?;
    (label.eq_ignore_ascii_case("error") && !cause.ends_with("` failed")).then_some(cause)
}
