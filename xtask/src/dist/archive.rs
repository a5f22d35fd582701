//! Packs a folder in the format that its system opens with a double click.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::layout::System;
use crate::run::run;

/// Writes the archive and its SHA-256 beside `folder`, and gives the archive.
pub fn pack(system: System, folder: &Path) -> Result<PathBuf> {
    let (out, name) =
        (folder.parent().zip(folder.file_name())).context("the folder has no name")?;
    let name = name.to_string_lossy();
    let archive = match system {
        System::Windows => {
            let archive = format!("{name}.zip");
            let mut zip = ZipWriter::new(File::create(out.join(&archive))?);
            add_to_zip(&mut zip, out, &name)?;
            zip.finish()?;
            archive
        }
        System::Unix | System::Mac => {
            let archive = format!("{name}.tar.gz");
            let mut tar = Command::new("tar");
            // A Mac's tar would add a `._` file for each one, which spoils the app's signature.
            tar.current_dir(out).env("COPYFILE_DISABLE", "1");
            run(tar.args(["-czf", &archive, &name]))?;
            archive
        }
    };
    let digest = hex::encode(Sha256::digest(fs::read(out.join(&archive))?));
    let line = format!("{digest}  {archive}\n");
    fs::write(out.join(format!("{archive}.sha256")), line)?;
    Ok(out.join(archive))
}

fn add_to_zip(zip: &mut ZipWriter<File>, base: &Path, name: &str) -> Result<()> {
    let path = base.join(name);
    if path.is_dir() {
        for entry in fs::read_dir(path)? {
            add_to_zip(
                zip,
                base,
                &format!("{name}/{}", entry?.file_name().display()),
            )?;
        }
    } else {
        zip.start_file(name, SimpleFileOptions::default())?;
        io::copy(&mut File::open(path)?, zip)?;
    }
    Ok(())
}
