//! What goes where in an archive.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::mac;
use crate::run::root;

pub const PROGRAMS: [&str; 4] = ["wildsum", "wildsum-cli", "wildsum-node", "wildsum-signal"];

/// What goes beside the programs. Each keeps its path, so that the manual's links hold.
const PAPERS: [&str; 5] = [
    "README.md",
    "LICENSE",
    "docs",
    "app/assets/fonts/OFL.txt",
    "ranking-node/wildsum-node.service",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum System {
    Unix,
    Mac,
    Windows,
}

/// Replaces `folder` with the papers and the programs in `built`.
pub fn lay_out(system: System, built: &Path, folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    let suffix = if system == System::Windows {
        ".exe"
    } else {
        ""
    };
    for program in PROGRAMS.map(|program| format!("{program}{suffix}")) {
        let place = match (system, program.as_str()) {
            (System::Mac, "wildsum") => mac::make_app(folder)?,
            _ => folder.to_owned(),
        };
        copy(&built.join(&program), &place.join(&program))?;
    }
    for paper in PAPERS {
        copy(&root().join(paper), &folder.join(paper))?;
    }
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
