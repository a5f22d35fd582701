//! Why a node cannot start, or a command cannot finish.

use std::io;
use std::path::{Path, PathBuf};

use crate::index::IndexError;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error("{} is in use by a running node: stop it, or choose another folder with --data", .0.display())]
    InUse(PathBuf),
    #[error("{} holds no node's data: name the folder with --data", .0.display())]
    NoData(PathBuf),
    #[error("{} already holds a node's data: move it aside, or choose another folder with --data", .0.display())]
    Occupied(PathBuf),
    #[error("{0}")]
    Storage(String),
    #[error("cannot start a thread: {0}")]
    Thread(io::Error),
    #[error(transparent)]
    Server(#[from] wildsum_signal::StartError),
}

impl From<IndexError> for Error {
    fn from(cause: IndexError) -> Self {
        Self::Storage(cause.to_string())
    }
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
