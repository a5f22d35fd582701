//! What players have reported, until the operator has dealt with it.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::Name;
use wildsum_p2p::wire::node::Reason;
use wildsum_p2p::wire::ranking::UnixMillis;

use crate::error::{At, Error};
use crate::files;
use crate::limits::OPEN_REPORTS;

const FILE: &str = "reports.json";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filed {
    pub time: UnixMillis,
    pub by: PlayerKey,
    /// Whose name or room it is.
    pub player: PlayerKey,
    pub name: Name,
    /// The node has not seen the player under this name, so it is only the reporter's word.
    pub hearsay: bool,
    pub room: Option<String>,
    pub reason: Option<Reason>,
}

impl Filed {
    /// Reports with the same subject are about one thing.
    pub fn subject(&self) -> (PlayerKey, Option<&str>) {
        (self.player, self.room.as_deref())
    }

    fn repeats(&self, other: &Self) -> bool {
        (self.by, self.subject(), &self.name) == (other.by, other.subject(), &other.name)
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Stored {
    reports: Vec<Filed>,
}

pub struct Reports {
    path: PathBuf,
    turn: Mutex<()>,
}

impl Reports {
    pub fn new(data: &Path) -> Self {
        Self {
            path: data.join(FILE),
            turn: Mutex::default(),
        }
    }

    /// The oldest first. A damaged file is set aside, since its operator may have no shell.
    pub fn open(&self) -> Result<Vec<Filed>, Error> {
        match files::read_json(&self.path) {
            Ok(Stored { reports }) => Ok(reports),
            Err(Error::File { cause, .. }) if cause.kind() == ErrorKind::Other => {
                let aside = self.path.with_added_extension("damaged");
                tracing::error!(%cause, kept = %aside.display(), "the reports cannot be read");
                std::fs::rename(&self.path, aside).at(&self.path)?;
                Ok(Vec::new())
            }
            Err(error) => Err(error),
        }
    }

    /// Says whether there was room. A flood must not push out what came before it.
    pub fn add(&self, report: Filed) -> Result<bool, Error> {
        self.edit(|reports| {
            reports.retain(|earlier| !report.repeats(earlier));
            let has_room = reports.len() < OPEN_REPORTS;
            reports.extend(has_room.then_some(report));
            has_room
        })
    }

    pub fn settle(&self, is_settled: impl Fn(&Filed) -> bool) -> Result<(), Error> {
        self.edit(|reports| reports.retain(|report| !is_settled(report)))
    }

    fn edit<T>(&self, change: impl FnOnce(&mut Vec<Filed>) -> T) -> Result<T, Error> {
        let _turn = self.turn.lock().unwrap_or_else(PoisonError::into_inner);
        let before = self.open()?;
        let mut reports = before.clone();
        let outcome = change(&mut reports);
        if reports != before {
            files::write_json(&self.path, &Stored { reports })?;
        }
        Ok(outcome)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_list_keeps_its_reports_and_a_damaged_one_is_set_aside() {
        let dir = tempfile::tempdir().unwrap();
        let list = Reports::new(dir.path());
        let frozen = include_bytes!("../../tests/samples/reports-v1.json");
        std::fs::write(&list.path, frozen).unwrap();
        let first = list.open().unwrap().remove(0);
        assert_eq!(first.subject(), (PlayerKey([2; 32]), Some("K7M2QX")));

        let reports = vec![first.clone(); OPEN_REPORTS];
        files::write_json(&list.path, &Stored { reports }).unwrap();
        let by = PlayerKey([9; 32]);
        assert!(
            !list
                .add(Filed {
                    by,
                    ..first.clone()
                })
                .unwrap()
        );
        assert_eq!(list.open().unwrap().len(), OPEN_REPORTS);

        std::fs::write(&list.path, &frozen[..90]).unwrap();
        assert!(list.add(first.clone()).unwrap());
        assert_eq!(list.open().unwrap(), [first]);
        let aside = std::fs::read(dir.path().join("reports.json.damaged"));
        assert_eq!(aside.unwrap(), frozen[..90]);
    }
}
