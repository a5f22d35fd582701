//! Checking the models in `model/` with spin.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};

use crate::run::{output, root, run};

/// One search: a model, and a macro to define in it.
struct Check {
    model: &'static str,
    define: Option<&'static str>,
}

/// A `HOLE_` plants a flaw, which the search must find. In the others it must find nothing.
const CHECKS: &[Check] = &[
    Check::new("rated", None),
    Check::new("rated", Some("HOLE_SIDE_BRANCH")),
    Check::new("rated", Some("HOLE_EXPIRED_EVIDENCE")),
    Check::new("rated", Some("HOLE_UNDONE_DROP")),
    Check::new("rated", Some("HOLE_STRANDED_WITNESS")),
    Check::new("casual", None),
    Check::new("casual", Some("LIAR=2")),
    Check::new("casual", Some("HOLE_NO_HEALING")),
];

#[derive(clap::Args)]
pub struct Args {
    /// Run only the checks whose name contains this, such as `casual` or `SIDE_BRANCH`
    only: Option<String>,
    /// Print the steps that lead to each planted hole
    #[arg(long)]
    trace: bool,
}

pub fn check(args: &Args) -> Result<()> {
    ensure!(
        output(Command::new("spin").arg("-V")).is_some(),
        "spin is missing: install it with `apt install spin` or `brew install spin`"
    );
    let only = args.only.as_deref().unwrap_or_default();
    let chosen = Vec::from_iter(CHECKS.iter().filter(|check| check.name().contains(only)));
    ensure!(!chosen.is_empty(), "no check has `{only}` in its name");
    for check in chosen {
        check.run(args.trace).with_context(|| check.name())?;
    }
    Ok(())
}

impl Check {
    const fn new(model: &'static str, define: Option<&'static str>) -> Self {
        Self { model, define }
    }

    fn name(&self) -> String {
        match self.define {
            Some(define) => format!("{} -D{define}", self.model),
            None => self.model.to_owned(),
        }
    }

    fn spin(&self, folder: &Path, flags: &[&str]) -> Command {
        let mut spin = Command::new("spin");
        spin.current_dir(folder)
            .args(self.define.map(|define| format!("-D{define}")))
            .args(flags)
            .arg(format!("{}.pml", self.model));
        spin
    }

    fn run(&self, trace: bool) -> Result<()> {
        let started = Instant::now();
        // Spin writes its verifier and its trail beside the model.
        let folder = tempfile::tempdir()?;
        let folder = folder.path();
        for name in ["log", self.model].map(|name| format!("{name}.pml")) {
            fs::copy(root().join("model").join(&name), folder.join(&name))?;
        }
        run(&mut self.spin(folder, &["-a"]))?;
        let flags = ["-O2", "-w", "-DSAFETY", "-DNOREDUCE", "-DMEMLIM=2000"];
        let mut cc = Command::new("cc");
        run(cc.current_dir(folder).args(flags).args(["-opan", "pan.c"]))?;
        let mut pan = Command::new(folder.join("pan"));
        let report = printed(pan.current_dir(folder).args(["-n", "-m100000"]))?;
        let Search { states, broken } = Search::read(&report)?;

        let planted = self.define.is_some_and(|name| name.starts_with("HOLE_"));
        let outcome = broken.map_or("holds".into(), |property| format!("breaks {property}"));
        let (name, seconds) = (self.name(), started.elapsed().as_secs());
        println!("{name:<30} {states:>8} states {seconds:>4} s  {outcome}");
        if broken.is_some() && (trace || !planted) {
            println!("{}", printed(&mut self.spin(folder, &["-t", "-T", "-B"]))?);
        }
        match (planted, broken) {
            (false, Some(property)) => bail!("the model breaks {property}"),
            (true, None) => bail!("the planted hole was not found"),
            _ => Ok(()),
        }
    }
}

/// What a command prints. Spin's programs do not tell by their status what they found.
fn printed(command: &mut Command) -> Result<String> {
    Ok(String::from_utf8_lossy(&command.output()?.stdout).into_owned())
}

/// A search that either visited every state or broke a property.
#[derive(Debug, PartialEq)]
struct Search<'a> {
    states: u64,
    broken: Option<&'a str>,
}

impl<'a> Search<'a> {
    fn read(report: &'a str) -> Result<Self> {
        // The models assert each property by its name. Any other error is the model's own, such as
        // a table that is too small.
        let broken = report
            .split_once("assertion violated ")
            .and_then(|(_, rest)| rest.split_once(" (at depth"))
            .map(|(assertion, _)| assertion)
            .filter(|name| name.chars().all(|c| c.is_ascii_lowercase() || c == '_'));
        let exhaustive = report.contains("errors: 0")
            && !report.contains("Search not completed")
            && !report.contains("max search depth too small");
        let states = report
            .lines()
            .find_map(|line| line.trim().strip_suffix(" states, stored")?.parse().ok());
        match states.filter(|_| exhaustive || broken.is_some()) {
            Some(states) => Ok(Self { states, broken }),
            None => bail!("the search was not exhaustive:\n{report}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "State-vector 92 byte, depth reached 307, errors: 0\n  1104 states, stored";

    #[test]
    fn a_search_counts_only_if_it_was_exhaustive() {
        let search = Search::read(CLEAN).unwrap();
        assert_eq!((search.states, search.broken), (1104, None));
        for warning in [
            "error: max search depth too small",
            "pan: reached -DMEMLIM bound\nWarning: Search not completed",
        ] {
            assert!(Search::read(&format!("{warning}\n{CLEAN}")).is_err());
        }
        assert!(Search::read("").is_err());
    }

    #[test]
    fn only_a_named_property_is_a_finding() {
        let failed = |error| format!("pan:1: {error} (at depth 83)\nerrors: 1\n 27 states, stored");
        let report = failed("assertion violated all_agree");
        assert_eq!(Search::read(&report).unwrap().broken, Some("all_agree"));
        for error in ["assertion violated (logs<30000)", "invalid end state"] {
            assert!(Search::read(&failed(error)).is_err());
        }
    }
}
