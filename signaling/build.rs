//! Embeds the browser client, if `cargo xtask web` has built it.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let variable = |name| PathBuf::from(env::var_os(name).expect("cargo sets it"));
    let web = Path::new("../app/web");
    let dist = web.join("dist");
    // Cargo would run this on every build for a path that is missing, so watch for it to appear.
    let mut candidates = [&dist, web, Path::new("build.rs")].into_iter();
    if let Some(watched) = candidates.find(|path| path.exists()) {
        println!("cargo::rerun-if-changed={}", watched.display());
    }
    let mut table = String::new();
    if dist.join("index.html").is_file() {
        list(&variable("CARGO_MANIFEST_DIR").join(&dist), "", &mut table)?;
    }
    fs::write(variable("OUT_DIR").join("bundle.rs"), format!("&[{table}]"))
}

fn list(folder: &Path, prefix: &str, table: &mut String) -> io::Result<()> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let (name, path) = (entry.file_name(), entry.path());
        let name = format!("{prefix}{}", name.display());
        if path.is_dir() {
            list(&path, &format!("{name}/"), table)?;
        } else {
            writeln!(table, "({name:?}, include_bytes!({path:?})),").map_err(io::Error::other)?;
        }
    }
    Ok(())
}
