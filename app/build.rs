//! Joins the Fluent files of the built-in language, so that a new one needs no entry in any list.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    const FOLDER: &str = "locales/en";
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut paths = fs::read_dir(FOLDER)?
        .map(|entry| Ok(entry?.path()))
        .collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "ftl"));
    paths.sort();
    let files = paths.iter().map(fs::read_to_string);
    let joined = files.collect::<io::Result<Vec<_>>>()?.join("\n");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("en.ftl"), joined)
}
