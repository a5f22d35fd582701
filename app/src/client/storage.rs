//! The store as every job shares it, with the notices that tell the player how it is doing.

use std::sync::Mutex;

use super::store::{Store, StoreError};
use super::{Notice, Wake, lock};

const MAX_NOTICES: usize = 32;

pub(super) struct Storage {
    pub store: Box<dyn Store>,
    pub wake: Wake,
    notices: Mutex<Vec<Notice>>,
    /// Why the latest save failed, so that one trouble gives one notice.
    save_error: Mutex<Option<StoreError>>,
    /// The kinds of newer file that the player has been told of.
    told_newer: Mutex<Vec<&'static str>>,
}

impl Storage {
    pub fn new(store: Box<dyn Store>, notices: Vec<Notice>, wake: Wake) -> Self {
        Self {
            store,
            wake,
            notices: Mutex::new(notices),
            save_error: Mutex::default(),
            told_newer: Mutex::default(),
        }
    }

    pub fn take_notices(&self) -> Vec<Notice> {
        std::mem::take(&mut lock(&self.notices))
    }

    pub fn notify(&self, notice: Notice) {
        let mut notices = lock(&self.notices);
        if notices.len() < MAX_NOTICES {
            notices.push(notice);
        }
        drop(notices);
        (self.wake)();
    }

    /// Tells the player of a failed save, unless the last one failed the same way.
    pub fn saved(&self, result: Result<(), StoreError>) -> bool {
        let error = result.err();
        let last = std::mem::replace(&mut *lock(&self.save_error), error.clone());
        if let Some(new) = error.clone().filter(|_| error != last) {
            self.notify(Notice::NotSaving(new));
        }
        error.is_none()
    }

    /// Whether a file's first byte is a version past `known`. The player is told once.
    pub fn is_newer(&self, what: &'static str, file: &[u8], known: u8) -> bool {
        let Some(&version) = file.first().filter(|version| **version > known) else {
            return false;
        };
        let mut told = lock(&self.told_newer);
        if !told.contains(&what) {
            told.push(what);
            drop(told);
            self.notify(Notice::NewerFile { what, version });
        }
        true
    }
}
