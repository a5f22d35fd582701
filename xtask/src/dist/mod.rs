//! `cargo xtask dist`: one archive with every program, and the browser client inside them.

mod archive;
mod layout;
mod mac;

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use self::layout::{PROGRAMS, System};
use crate::run::{cargo, run, target_dir};
use crate::web;

const PACKAGES: [&str; 3] = ["wildsum", "wildsum-node", "wildsum-signal"];

pub fn build() -> Result<()> {
    // First, since the programs embed it.
    let bundle = web::build(&web::Args { dev: false })?;
    let (system, programs, arch) = match OS {
        "macos" => (System::Mac, mac::build_universal()?, "universal"),
        "windows" => (System::Windows, compile(None)?, ARCH),
        _ => (System::Unix, compile(None)?, ARCH),
    };
    check_embedded(&bundle, &programs)?;
    let name = format!("wildsum-{}-{OS}-{arch}", env!("CARGO_PKG_VERSION"));
    let folder = target_dir().join("dist").join(name);
    layout::lay_out(system, &programs, &folder)?;
    if system == System::Mac {
        mac::sign(&folder)?;
    }
    let archive = archive::pack(system, &folder)?;
    println!("The archive is {}", archive.display());
    Ok(())
}

/// Builds the programs for `target`, or else for this machine, and gives their folder.
fn compile(target: Option<&str>) -> Result<PathBuf> {
    run(cargo()
        .args(["build", "--locked", "--release", "--bins"])
        .args(target.iter().flat_map(|target| ["--target", target]))
        .args(PACKAGES.iter().flat_map(|package| ["--package", package])))?;
    Ok(target_dir().join(target.unwrap_or("")).join("release"))
}

fn check_embedded(bundle: &Path, programs: &Path) -> Result<()> {
    let page = fs::read(bundle.join("index.html"))?;
    for program in PROGRAMS {
        let built = fs::read(programs.join(format!("{program}{EXE_SUFFIX}")))?;
        ensure!(
            built.windows(page.len()).any(|bytes| bytes == page),
            "{program} was built without the browser client: run `cargo clean --release -p wildsum-signal` and try again"
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::process::Command;

    use sha2::{Digest, Sha256};
    use tempfile::TempDir;

    use super::*;

    /// Packs stand-ins that hold their own names, over the remains of an earlier run.
    fn packed(system: System, suffix: &str) -> (TempDir, PathBuf) {
        let dir = tempfile::tempdir().unwrap();
        for program in PROGRAMS {
            let path = dir.path().join(format!("{program}{suffix}"));
            fs::write(&path, program).unwrap();
            #[cfg(unix)]
            fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
        }
        let folder = dir.path().join("wildsum-1.2-x");
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("stale"), "").unwrap();
        layout::lay_out(system, dir.path(), &folder).unwrap();
        let archive = archive::pack(system, &folder).unwrap();
        fs::remove_dir_all(folder).unwrap();
        let digest = hex::encode(Sha256::digest(fs::read(&archive).unwrap()));
        let stated = fs::read_to_string(archive.with_added_extension("sha256")).unwrap();
        let name = archive.file_name().unwrap().display();
        assert_eq!(stated, format!("{digest}  {name}\n"));
        (dir, archive)
    }

    #[test]
    fn windows_gets_a_zip_of_one_folder() {
        let (_dir, archive) = packed(System::Windows, ".exe");
        assert!(archive.ends_with("wildsum-1.2-x.zip"));
        let mut zip = zip::ZipArchive::new(fs::File::open(archive).unwrap()).unwrap();
        let mut read = |name: &str| {
            let mut text = String::new();
            let mut file = zip.by_name(&format!("wildsum-1.2-x/{name}")).ok()?;
            file.read_to_string(&mut text).ok().map(|_| text)
        };
        for program in PROGRAMS {
            assert_eq!(read(&format!("{program}.exe")).as_deref(), Some(program));
        }
        assert!(read("docs/install.md").unwrap().starts_with("# "));
        assert_eq!(read("stale"), None);
    }

    #[test]
    fn linux_gets_the_programs_and_a_mac_gets_the_window_as_an_app() {
        for (system, window) in [
            (System::Unix, "wildsum"),
            (System::Mac, "Wildsum.app/Contents/MacOS/wildsum"),
        ] {
            let (dir, _) = packed(system, "");
            let unpack = ["-xzf", "wildsum-1.2-x.tar.gz"];
            run(Command::new("tar").current_dir(&dir).args(unpack)).unwrap();
            let folder = dir.path().join("wildsum-1.2-x");
            assert_eq!(fs::read(folder.join(window)).unwrap(), b"wildsum");
            assert!(folder.join("wildsum-cli").is_file() && folder.join("LICENSE").is_file());
            #[cfg(unix)]
            assert_eq!(
                std::os::unix::fs::MetadataExt::mode(&folder.join(window).metadata().unwrap()),
                0o100_755
            );
            if system == System::Mac {
                let read = |name| fs::read(folder.join("Wildsum.app/Contents").join(name)).unwrap();
                let plist = String::from_utf8(read("Info.plist")).unwrap();
                assert!(plist.contains(concat!(">", env!("CARGO_PKG_VERSION"), "<")));
                let icon = read("Resources/Wildsum.icns");
                assert_eq!(icon[4..8], (icon.len() as u32).to_be_bytes());
                assert_eq!(&icon[17..20], b"PNG");
            }
        }
    }
}
