//! Why a node cannot start, or a command cannot finish.

use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error("{} is in use by a running node: stop it, or choose another folder with --data", .0.display())]
    InUse(PathBuf),
    #[error("{} holds no node's data: name the folder with --data", .0.display())]
    NoData(PathBuf),
    #[error("the journal is missing from {}, and the results with it: put it back, or run `wildsum-node mend BACKUP`, or `wildsum-node accept-loss` to start with empty boards", .0.display())]
    NoJournal(PathBuf),
    #[error("{} already holds a node's data: move it aside, or choose another folder with --data", .0.display())]
    Occupied(PathBuf),
    #[error("{0}")]
    Storage(String),
    /// A tag fits nobody, or several.
    #[error("{0}")]
    NotOnePlayer(String),
    #[error("cannot start a thread: {0}")]
    Thread(io::Error),
    #[error(transparent)]
    Server(#[from] wildsum_signal::StartError),
}

/// The cause for a file that a later program wrote.
pub fn newer_format(found: u32, latest: u32) -> io::Error {
    let cause = format!(
        "its format is version {found}, and this program reads up to version {latest}: update it"
    );
    io::Error::new(io::ErrorKind::Unsupported, cause)
}

/// Adds the file's name to an I/O error.
pub trait At<T> {
    fn at(self, path: &Path) -> Result<T, Error>;
}

impl<T> At<T> for io::Result<T> {
    fn at(self, path: &Path) -> Result<T, Error> {
        self.map_err(|cause| Error::File {
            path: path.to_owned(),
            cause,
        })
    }
}
