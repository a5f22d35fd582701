//! Joins the Fluent files, checks a community's list of nodes, and gives Windows its icon.

#[allow(dead_code, reason = "only the parser is used")]
#[path = "../p2p/src/wire/address/url.rs"]
mod url;

#[path = "locales/join.rs"]
mod join;

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    check_default_nodes();
    add_windows_icon();
    join_words()
}

fn check_default_nodes() {
    const NODES: &str = "WILDSUM_NODES";
    println!("cargo::rerun-if-env-changed={NODES}");
    let list = env::var_os(NODES).unwrap_or_default();
    if let Err((entry, cause)) = url::NodeUrl::list(&list.to_string_lossy()) {
        println!("cargo::error={NODES} lists {entry:?}, but {cause}");
    }
}

fn add_windows_icon() {
    const ICON: &str = "assets/icon.ico";
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        println!("cargo::rerun-if-changed={ICON}");
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon(ICON).set("ProductName", "Wildsum");
        // The task manager and the firewall's question show this as the program's name.
        resource.set("FileDescription", "Wildsum");
        if let Err(error) = resource.compile() {
            println!("cargo::warning=the programs will have no icon: {error}");
        }
    }
}

/// Those of each folder, so that a new file needs no entry in any list.
fn join_words() -> io::Result<()> {
    const FOLDER: &str = "locales";
    println!("cargo::rerun-if-changed={FOLDER}");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let mut sources = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let folder = entry?.path();
        if let Some(tag) = folder.file_name().filter(|_| folder.is_dir()) {
            let tag = tag.to_string_lossy();
            fs::write(out.join(format!("{tag}.ftl")), join::join(&folder)?)?;
            sources.push(format!("({tag:?}, include_str!(\"{tag}.ftl\"))"));
        }
    }
    fs::write(out.join("sources.rs"), format!("[{}]", sources.join(", ")))
}
