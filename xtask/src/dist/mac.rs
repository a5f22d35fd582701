//! `Wildsum.app`, for Apple's processors and Intel's at once.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::compile;
use super::layout::PROGRAMS;
use crate::run::{root, run, target_dir};

const APP: &str = "Wildsum.app";
const TARGETS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-apple-darwin"];

/// Gives the folder of the programs.
pub fn build_universal() -> Result<PathBuf> {
    let halves = TARGETS.into_iter().map(|target| {
        compile(Some(target)).with_context(|| format!("this needs `rustup target add {target}`"))
    });
    let halves = halves.collect::<Result<Vec<_>>>()?;
    let universal = target_dir().join("universal");
    fs::create_dir_all(&universal)?;
    for program in PROGRAMS {
        run(Command::new("lipo")
            .args(halves.iter().map(|half| half.join(program)))
            .args(["-create", "-output"])
            .arg(universal.join(program)))?;
    }
    Ok(universal)
}

/// Makes all of the app in `folder` but its program, and gives the folder for that.
pub fn make_app(folder: &Path) -> Result<PathBuf> {
    let contents = folder.join(APP).join("Contents");
    fs::create_dir_all(contents.join("Resources"))?;
    let plist = include_str!("Info.plist").replace("VERSION", env!("CARGO_PKG_VERSION"));
    fs::write(contents.join("Info.plist"), plist)?;
    let png = fs::read(root().join("app/assets/icon-512.png"))?;
    // `ic09` is the slot of 512 pixels, which the system scales down.
    let icon = chunk(b"icns", &chunk(b"ic09", &png));
    fs::write(contents.join("Resources/Wildsum.icns"), icon)?;
    Ok(contents.join("MacOS"))
}

fn chunk(kind: &[u8; 4], body: &[u8]) -> Vec<u8> {
    [kind, &(8 + body.len() as u32).to_be_bytes(), body].concat()
}

/// With nobody's name. macOS calls an app damaged if only the program inside it is signed.
pub fn sign(folder: &Path) -> Result<()> {
    let ad_hoc = ["--force", "--sign", "-"];
    run(Command::new("codesign").args(ad_hoc).arg(folder.join(APP)))
}
