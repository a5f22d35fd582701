//! The running solo run in the store: how it began, then each step as it is taken.

use std::sync::Arc;

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::catalog::make24::{Action, Mode, Options, Run};
use wildsum_engine::hash::encode;
use wildsum_engine::identity::{PlayerKey, Signed};
use wildsum_p2p::wire::ranking::Ticket;

use crate::client::nodes::Venue;
use crate::client::{Storage, StoreError};

const RUN: &str = "run";
const VERSION: u8 = 1;

/// What comes between the version and the steps.
#[derive(BorshSerialize, BorshDeserialize)]
pub struct Header {
    pub player: PlayerKey,
    /// Milliseconds since 1970.
    pub started: u64,
    pub mode: Mode,
    pub options: Options,
    pub seed: [u8; 32],
    /// With the node that issued it.
    pub ticket: Option<(Signed<Ticket>, Venue)>,
}

impl Header {
    /// The run before its first step.
    pub fn deal(&self) -> Run {
        match self.mode {
            Mode::Classic => Run::classic(self.options, self.seed),
            mode => Run::new(mode, self.options.difficulty, self.seed),
        }
    }
}

#[derive(BorshSerialize, BorshDeserialize)]
pub enum Step {
    Act { millis: u32, action: Action },
    Hint,
}

/// This player's saved run, without a last step that a crash cut short.
pub fn load(storage: &Storage, player: PlayerKey) -> Option<(Header, Vec<Step>)> {
    let file = storage.store.read(RUN).ok()??;
    if storage.is_newer("run", &file, VERSION) {
        return None;
    }
    let mut rest = file.strip_prefix(&[VERSION])?;
    let header = Header::deserialize(&mut rest).ok()?;
    let steps = std::iter::from_fn(|| Step::deserialize(&mut rest).ok()).collect();
    (header.player == player).then_some((header, steps))
}

/// Keeps the store up with one run.
pub struct Saver {
    storage: Arc<Storage>,
    /// The store holds a run of a newer version, so this one goes unsaved.
    barred: bool,
    /// The store holds every step so far, so more may be appended.
    whole: bool,
}

impl Saver {
    /// Replaces whatever run was saved, unless a newer version saved it.
    pub fn new(storage: Arc<Storage>, header: &Header, steps: &[Step]) -> Self {
        let earlier = storage.store.read(RUN).ok().flatten();
        let mut saver = Self {
            barred: earlier.is_some_and(|file| storage.is_newer("run", &file, VERSION)),
            whole: false,
            storage,
        };
        if !saver.barred {
            let mut file = encode(&(VERSION, header));
            file.extend(steps.iter().flat_map(encode));
            saver.settle(saver.storage.store.write(RUN, &file));
        }
        saver
    }

    pub fn append(&mut self, step: &Step) {
        if self.whole {
            self.settle(self.storage.store.append(RUN, &encode(step)));
        }
    }

    pub fn forget(&mut self) {
        self.whole = false;
        if !self.barred
            && let Err(error) = self.storage.store.remove(RUN)
        {
            self.storage.saved(Err(error));
        }
    }

    /// Play goes on unsaved, but an outdated copy would deal hands that were already seen.
    fn settle(&mut self, result: Result<(), StoreError>) {
        self.whole = self.storage.saved(result);
        if !self.whole {
            self.forget();
        }
    }
}
