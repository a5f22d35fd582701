//! `cargo xtask web`, `node` and `clippy-web`.

mod bundle;
mod languages;
mod toolchain;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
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
pub struct TaskArgs {
    #[command(flatten)]
    build: Args,
    /// Put it in this folder, replacing the client that is there
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct NodeArgs {
    /// Passed on to wildsum-node
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    flags: Vec<OsString>,
}

/// Builds the bundle afresh, and gives its folder.
pub fn build(args: &Args) -> Result<PathBuf> {
    let out = match args.dev {
        true => target_dir().join("web-dev"),
        false => root().join("app/web/dist"),
    };
    build_into(args, &out).map(|()| out)
}

pub fn task(args: &TaskArgs) -> Result<()> {
    let Some(out) = &args.out else {
        return build(&args.build).map(drop);
    };
    // The folder is replaced whole, so it must not be somebody's own.
    let is_client = out.join(bundle::MARK).is_file();
    let is_empty = out.read_dir().map_or(true, |files| files.count() == 0);
    let name = out.display();
    ensure!(is_client || is_empty, "{name} has other files in it");
    build_into(&args.build, out)
}

fn build_into(args: &Args, out: &Path) -> Result<()> {
    let (profile, profile_folder) = match args.dev {
        true => ("dev", "debug"),
        false => ("web", "web"),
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
    bundle::assemble(wasm, glue)?.write(out, !args.dev)?;
    println!("The browser client is in {}", out.display());
    Ok(())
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
