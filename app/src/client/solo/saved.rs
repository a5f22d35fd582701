//! The running solo run in the store: how it began, then each step as it is taken.

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::catalog::make24::{Action, Mode, Options, Run};
use wildsum_engine::hash::encode;
use wildsum_engine::identity::{PlayerKey, Signed};
use wildsum_p2p::wire::ranking::Ticket;

use crate::client::nodes::Venue;
use crate::client::{Client, StoreError};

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
pub fn load(client: &Client) -> Option<(Header, Vec<Step>)> {
    let file = client.0.store.read(RUN).ok()??;
    let mut rest = file.strip_prefix(&[VERSION])?;
    let header = Header::deserialize(&mut rest).ok()?;
    let steps = std::iter::from_fn(|| Step::deserialize(&mut rest).ok()).collect();
    (header.player == client.key()).then_some((header, steps))
}

/// Keeps the store up with one run.
pub struct Saver {
    client: Client,
    /// The store holds every step so far, so more may be appended.
    whole: bool,
}

impl Saver {
    /// Replaces whatever run was saved.
    pub fn new(client: &Client, header: &Header, steps: &[Step]) -> Self {
        let mut file = encode(&(VERSION, header));
        file.extend(steps.iter().flat_map(encode));
        let mut saver = Self {
            client: client.clone(),
            whole: false,
        };
        saver.settle(client.0.store.write(RUN, &file));
        saver
    }

    pub fn append(&mut self, step: &Step) {
        if self.whole {
            self.settle(self.client.0.store.append(RUN, &encode(step)));
        }
    }

    pub fn forget(&mut self) {
        self.whole = false;
        if let Err(error) = self.client.0.store.remove(RUN) {
            self.client.0.saved(Err(error));
        }
    }

    /// Play goes on unsaved, but an outdated copy would deal hands that were already seen.
    fn settle(&mut self, result: Result<(), StoreError>) {
        self.whole = self.client.0.saved(result);
        if !self.whole {
            self.forget();
        }
    }
}
