//! Files by their paths.

use std::path::{Path, PathBuf};

use directories::UserDirs;
use eframe::egui::Ui;

use crate::client::{StoreError, read_file, write_file};
use crate::ui::art::Icon;
use crate::ui::text;
use crate::ui::widgets::{Button, TextField, submitted};
use crate::words::{Explain, t};

pub enum FileError {
    Exists,
    Store(StoreError),
}

impl Explain for FileError {
    fn explain(&self) -> String {
        match self {
            Self::Exists => t!("file-exists").into(),
            Self::Store(cause) => cause.explain(),
        }
    }
}

/// Takes a path as file managers copy it and people type it: quoted, or starting with `~`.
fn path_of(typed: &str) -> PathBuf {
    let path = Path::new(typed.trim().trim_matches(['"', '\'']));
    match (path.strip_prefix("~"), UserDirs::new()) {
        (Ok(rest), Some(dirs)) => dirs.home_dir().join(rest),
        _ => path.to_owned(),
    }
}

/// A path field over its button. Gives the path once it is confirmed.
fn ask(ui: &mut Ui, path: &mut String, action: &str, icon: Icon) -> Option<PathBuf> {
    let entered = submitted(&TextField::new(path, t!("file-path")).show(ui));
    let named = !path.trim().is_empty();
    let button = Button::new(action)
        .icon(icon)
        .primary()
        .wide()
        .enabled(named);
    (button.show(ui) || entered && named).then(|| path_of(path))
}

pub struct Saver {
    path: String,
}

impl Saver {
    pub fn new(name: &str) -> Self {
        let downloads = |dirs: UserDirs| dirs.download_dir().unwrap_or(dirs.home_dir()).to_owned();
        let folder = UserDirs::new().map(downloads).unwrap_or_default();
        Self {
            path: folder.join(name).display().to_string(),
        }
    }

    /// Once the player has saved: where the file went, or why it did not.
    pub fn show(&mut self, ui: &mut Ui, bytes: &[u8]) -> Option<Result<String, FileError>> {
        let path = ask(ui, &mut self.path, t!("file-save"), Icon::Download)?;
        if path.exists() {
            return Some(Err(FileError::Exists));
        }
        let written = write_file(&path, bytes).map_err(FileError::Store);
        Some(written.map(|()| path.display().to_string()))
    }
}

pub struct Picker {
    path: String,
    limit: usize,
}

impl Picker {
    pub fn new(limit: usize) -> Self {
        Self {
            path: String::new(),
            limit,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Result<Vec<u8>, FileError>> {
        ui.label(text::caption(t!("file-drop")));
        let dropped = ui.input(|input| input.raw.dropped_files.first()?.path.clone());
        let path = ask(ui, &mut self.path, t!("file-open"), Icon::Upload).or(dropped)?;
        Some(read_file(&path, self.limit).map_err(FileError::Store))
    }
}
