//! Lays out the browser client's files: hashed names, the offline list, compressed copies.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;
use std::time::SystemTime;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use brotli::enc::BrotliEncoderParams;
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

use super::languages;
use crate::run::root;

/// Written first, so that even half a bundle is known for one.
pub const MARK: &str = "font-licence.txt";
const WORDS: &str = "words-";
const WASM: &str = "wildsum.wasm";
/// Leaves room for the scripts and a language in a first download of 1.9 MB.
const MAX_WASM_BROTLI_BYTES: usize = 1_850_000;
/// In app/web/assets, each after those that it imports.
const SCRIPTS: [&str; 10] = [
    "alerts.js",
    "device.js",
    "history.js",
    "host.js",
    "language.js",
    "mirror.js",
    "splash.js",
    "typing.js",
    "updates.js",
    "page.js",
];
/// From app/, under fixed names.
const COPIED: [(&str, &str); 6] = [
    ("web/manifest.webmanifest", "manifest.webmanifest"),
    ("assets/icon.svg", "icon.svg"),
    ("assets/icon-192.png", "icon-192.png"),
    ("assets/icon-512.png", "icon-512.png"),
    ("assets/icon-maskable.png", "icon-maskable.png"),
    ("assets/fonts/OFL.txt", MARK),
];

#[derive(Default)]
pub struct Bundle {
    files: BTreeMap<String, Vec<u8>>,
    /// Each asset's name in the sources, and its name here.
    renamed: Vec<(String, String)>,
}

pub fn assemble(wasm: Vec<u8>, glue: String) -> Result<Bundle> {
    let read = |name: &str| {
        fs::read(root().join("app").join(name)).with_context(|| format!("cannot read app/{name}"))
    };
    let text = |name: &str| anyhow::Ok(String::from_utf8(read(&format!("web/{name}"))?)?);
    let mut bundle = Bundle::default();
    let size = format!("data-bytes=\"{}\"", wasm.len());
    bundle.add_asset(WASM, wasm);
    bundle.add_asset("wildsum.js", glue.into());
    for name in SCRIPTS {
        let script = bundle.link(text(&format!("assets/{name}"))?);
        bundle.add_asset(name, script.into());
    }
    for (source, name) in COPIED {
        bundle.files.insert(name.to_owned(), read(source)?);
    }
    let page = bundle.link(fill(&text("index.html")?, "data-bytes=\"0\"", &size)?);
    // app/build.rs has checked the list, on the way to the module.
    let page = with_nodes(&page, &env::var("WILDSUM_NODES").unwrap_or_default())?;
    let languages = bundle.add_languages()?;
    let page = fill(&page, "all: []", &format!("all: {languages}"))?;
    bundle.files.insert("index.html".to_owned(), page.into());

    let version = digest(bundle.files.values());
    // The page keeps its own language, and no browser needs the others.
    let for_all = bundle.files.keys().filter(|name| !name.contains(WORDS));
    let names = serde_json::to_string(&Vec::from_iter(for_all))?;
    let worker = fill(&text("sw.js")?, "unbuilt", &version)?;
    let worker = fill(&worker, "[\"index.html\"]", &names)?;
    bundle.files.insert("sw.js".to_owned(), worker.into());
    Ok(bundle)
}

fn with_nodes(page: &str, nodes: &str) -> Result<String> {
    let nodes = nodes.replace('&', "&amp;").replace('"', "&quot;");
    fill(page, "data-nodes=\"\"", &format!("data-nodes=\"{nodes}\""))
}

fn fill(text: &str, mark: &str, value: &str) -> Result<String> {
    let once = text.matches(mark).count() == 1;
    ensure!(once, "app/web must contain `{mark}` exactly once");
    Ok(text.replace(mark, value))
}

fn digest<'a>(contents: impl IntoIterator<Item = &'a Vec<u8>>) -> String {
    let hasher = contents
        .into_iter()
        .fold(Sha256::new(), Digest::chain_update);
    hex::encode(&hasher.finalize()[..8])
}

impl Bundle {
    fn add_asset(&mut self, name: &str, bytes: Vec<u8>) {
        let hashed = name.replacen('.', &format!("-{}.", digest([&bytes])), 1);
        self.files.insert(format!("assets/{hashed}"), bytes);
        self.renamed.push((name.to_owned(), hashed));
    }

    /// Gives the list of them for the page, as JSON that can stand inside a script.
    fn add_languages(&mut self) -> Result<String> {
        let list = languages::describe(|tag, text| {
            self.add_asset(&format!("{WORDS}{tag}.txt"), text.into());
            let hashed = self.renamed.last().map(|(_, hashed)| hashed.as_str());
            format!("assets/{}", hashed.unwrap_or_default())
        })?;
        Ok(list.to_string().replace('<', "\\u003c"))
    }

    /// Points `text` at the hashed names of the assets so far.
    fn link(&self, text: String) -> String {
        (self.renamed.iter()).fold(text, |text, (name, hashed)| {
            text.replace(&format!("/{name}\""), &format!("/{hashed}\""))
        })
    }

    /// Replaces `folder` with the bundle.
    pub fn write(mut self, folder: &Path, compress: bool) -> Result<()> {
        if self.is_in(folder, compress) {
            // A program compares this time with its own.
            let page = fs::File::options()
                .write(true)
                .open(folder.join("index.html"))?;
            return Ok(page.set_modified(SystemTime::now())?);
        }
        if compress {
            self.compress()?;
        }
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        fs::create_dir_all(folder.join("assets"))?;
        fs::write(folder.join(MARK), "")?;
        // The page goes last: a node embeds the folder only once that is there.
        let (page, rest): (Vec<_>, _) = self.files.iter().partition(|file| file.0 == "index.html");
        for (name, bytes) in rest.into_iter().chain(page) {
            fs::write(folder.join(name), bytes).with_context(|| format!("cannot write {name}"))?;
        }
        Ok(())
    }

    /// Spares `cargo play` the compression when nothing has changed.
    fn is_in(&self, folder: &Path, compressed: bool) -> bool {
        let same = |(name, bytes): (&String, &Vec<u8>)| {
            fs::read(folder.join(name)).is_ok_and(|there| there == *bytes)
        };
        self.files.iter().all(same) && folder.join("sw.js.br").is_file() == compressed
    }

    fn compress(&mut self) -> Result<()> {
        let mut copies = Vec::new();
        for (name, bytes) in self.files.iter().filter(|file| !file.0.ends_with(".png")) {
            let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
            gzip.write_all(bytes)?;
            let (gzip, mut brotli) = (gzip.finish()?, Vec::new());
            let smallest = BrotliEncoderParams {
                quality: 11,
                lgwin: 24,
                ..Default::default()
            };
            brotli::BrotliCompress(&mut &bytes[..], &mut brotli, &smallest)?;
            if name.ends_with(".wasm") {
                let (plain, gzip, brotli) = (bytes.len(), gzip.len(), brotli.len());
                println!("{WASM}: {plain} bytes, {gzip} with gzip, {brotli} with brotli");
                if brotli > MAX_WASM_BROTLI_BYTES {
                    eprintln!("warning: that is over the budget of {MAX_WASM_BROTLI_BYTES}");
                }
            }
            copies.extend([(format!("{name}.gz"), gzip), (format!("{name}.br"), brotli)]);
        }
        self.files.extend(copies);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(bundle: &Bundle, prefix: &str) -> String {
        let (_, bytes) = bundle.files.range(prefix.to_owned()..).next().unwrap();
        String::from_utf8(bytes.clone()).unwrap()
    }

    #[test]
    fn every_reference_is_to_a_file_in_the_bundle() {
        let bundle = assemble(vec![1], String::new()).unwrap();
        let (page, script) = (text(&bundle, "index.html"), text(&bundle, "assets/page-"));
        let linked = page.split('"').filter(|word| word.starts_with("assets/"));
        let imported = script.split('"').filter_map(|word| word.strip_prefix("./"));
        let imported = imported.map(|name| format!("assets/{name}"));
        let names: Vec<_> = linked.map(str::to_owned).chain(imported).collect();
        assert!(names.len() > SCRIPTS.len());
        for name in names {
            assert!(bundle.files.contains_key(&name), "{name}");
            let for_all = !name.contains(WORDS);
            assert_eq!(text(&bundle, "sw.js").contains(&name), for_all, "{name}");
        }
    }

    #[test]
    fn the_default_nodes_stay_inside_their_attribute() {
        let page = include_str!("../../../app/web/index.html");
        let page = with_nodes(page, "https://a.org, https://b.org/?\">").unwrap();
        assert!(page.contains(r#"data-nodes="https://a.org, https://b.org/?&quot;>">"#));
    }

    #[test]
    fn only_a_changed_bundle_is_written_again() {
        let folder = tempfile::tempdir().unwrap();
        let witness = folder.path().join("witness");
        let write = |module| {
            fs::write(&witness, "").unwrap();
            let bundle = assemble(vec![module], String::new()).unwrap();
            bundle.write(folder.path(), false).unwrap();
            !witness.exists()
        };
        assert_eq!([1, 1, 2].map(write), [true, false, true]);
    }

    #[test]
    fn a_new_module_gives_a_new_page_and_service_worker() {
        let [old, new] = [1, 2].map(|byte| assemble(vec![byte], String::new()).unwrap());
        assert_ne!(text(&old, "index.html"), text(&new, "index.html"));
        assert_ne!(text(&old, "sw.js"), text(&new, "sw.js"));
    }
}
