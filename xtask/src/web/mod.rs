//! `cargo xtask web`, `node` and `clippy-web`.

mod bundle;
mod toolchain;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use self::toolchain::{TARGET, wasm_cargo};
use crate::run::{cargo, root, run, target_dir};

#[derive(clap::Args)]
pub struct Args {
    /// Build quickly, unoptimised and uncompressed, into target/web-dev (for a node's --web-dir)
    #[arg(long)]
    pub dev: bool,
}

#[derive(clap::Args)]
pub struct NodeArgs {
    /// Passed on to wildsum-node
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    flags: Vec<OsString>,
}

/// Builds the bundle afresh, and gives its folder.
pub fn build(args: &Args) -> Result<PathBuf> {
    let (profile, profile_folder, out) = match args.dev {
        true => ("dev", "debug", target_dir().join("web-dev")),
        false => ("web", "web", root().join("app/web/dist")),
    };
    // Apart from the native build, which another compiler may own.
    let work = target_dir().join("web");
    run(wasm_cargo()?
        .args(["rustc", "--locked", "--package", "wildsum", "--lib"])
        .args(["--crate-type", "cdylib", "--target", TARGET])
        .args(["--profile", profile, "--target-dir"])
        .arg(&work))?;
    let compiled = work.join(TARGET).join(profile_folder).join("wildsum.wasm");
    let (wasm, glue) = bind(&compiled, args.dev).context("wasm-bindgen failed")?;
    bundle::assemble(wasm, glue)?.write(&out, !args.dev)?;
    println!("The browser client is in {}", out.display());
    Ok(out)
}

/// The module as a browser loads it, and the JavaScript that goes with it.
fn bind(compiled: &Path, keep_names: bool) -> Result<(Vec<u8>, String)> {
    let mut output = Bindgen::new()
        .input_path(compiled)
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(!keep_names)
        .remove_producers_section(true)
        .generate_output()?;
    Ok((output.wasm_mut().emit_wasm(), output.js().to_owned()))
}

/// Lints the app and every crate below it, as they are built for the browser.
pub fn clippy() -> Result<()> {
    run(wasm_cargo()?
        .args(["clippy", "--locked", "--package", "wildsum", "--lib"])
        .args(["--target", TARGET, "--target-dir"])
        .arg(target_dir().join("web"))
        .args(["--", "-D", "warnings"]))
}

pub fn node(args: &NodeArgs) -> Result<()> {
    build(&Args { dev: false })?;
    let start = ["run", "--release", "--package", "wildsum-node", "--"];
    run(cargo().args(start).args(&args.flags))
}
