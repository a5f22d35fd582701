//! One language's Fluent files as one text, for the app's build script and the browser's bundle.

use std::path::Path;
use std::{fs, io};

/// With no comments, since a browser downloads it.
pub fn join(folder: &Path) -> io::Result<String> {
    let mut paths = fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "ftl"));
    paths.sort();
    let mut joined = String::new();
    for path in paths {
        let text = String::from_utf8_lossy(&fs::read(path)?).into_owned();
        let lines = text.trim_start_matches('\u{feff}').lines();
        let messages = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
        joined.extend(messages.flat_map(|line| [line, "\n"]));
    }
    Ok(joined)
}
