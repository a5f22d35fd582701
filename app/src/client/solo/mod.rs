//! Solo runs of 24: the engine's run with a real clock, records, and a node's ticket.

mod run;
mod saved;
mod stopwatch;

use std::sync::Arc;
use std::time::Duration;

use wildsum_engine::catalog::make24::{Difficulty, Mode, Options, Outcome};
use wildsum_engine::identity::Signed;
use wildsum_p2p::clock;
use wildsum_p2p::wire::ranking::Ticket;

pub use run::SoloRun;

use super::nodes::Venue;
use super::{Account, Error, Nodes, Outbox, Request, Storage, since_1970};
use saved::Step;
use stopwatch::{Moment, Stopwatch};

/// A node's leave to play one run for its board.
#[derive(Clone)]
pub struct Entry {
    ticket: Signed<Ticket>,
    venue: Venue,
    stopwatch: Stopwatch,
}

fn now() -> Moment {
    Moment {
        monotonic: clock::now(),
        wall: since_1970(),
    }
}

/// The player's solo runs, saved and best.
#[derive(Clone)]
pub struct Solo {
    storage: Arc<Storage>,
    account: Arc<Account>,
    nodes: Arc<Nodes>,
    outbox: Arc<Outbox>,
}

impl Solo {
    pub(super) fn new(
        storage: Arc<Storage>,
        account: Arc<Account>,
        nodes: Arc<Nodes>,
        outbox: Arc<Outbox>,
    ) -> Self {
        Self {
            storage,
            account,
            nodes,
            outbox,
        }
    }

    /// Whether runs can be ranked. A guest's key is new in each window, and would be one more go.
    pub fn has_boards(&self) -> bool {
        self.nodes.any() && !self.account.is_guest()
    }

    /// Asks a node for a ranked run. Its clock starts as the answer arrives.
    pub fn enter(&self, mode: Mode, difficulty: Difficulty) -> Request<Entry> {
        if self.account.is_guest() {
            return Request::ready(Err(Error::GuestResult));
        }
        let (solo, identity) = (self.clone(), self.account.identity());
        self.nodes.ask(async move |node| {
            let venue = solo.nodes.venue_at(node.url()).await;
            solo.outbox.clear_runs(&venue).await?;
            let ticket = node.ticket(&identity, mode, difficulty).await?;
            let stopwatch = Stopwatch::start(now());
            Ok::<_, Error>(Entry {
                ticket,
                venue,
                stopwatch,
            })
        })
    }

    /// Goes back to the run that was being played when the program last stopped. Its clock has
    /// run on, so a Challenge may be over.
    pub fn resume(&self) -> Option<SoloRun> {
        let (header, steps) = saved::load(&self.storage, self.account.key())?;
        let started = Duration::from_millis(header.started);
        let latest = steps.iter().filter_map(|step| match step {
            Step::Act { millis, .. } => Some(Duration::from_millis((*millis).into())),
            Step::Hint => None,
        });
        let stopwatch = Stopwatch::resume(started, latest.max().unwrap_or_default(), now());
        SoloRun::open(self, header, &steps, stopwatch).ok()
    }

    /// The player's best run on this device. A Level record keeps no points.
    pub fn record(&self, mode: Mode, options: Options) -> Option<Outcome> {
        let progress = &self.account.profile().progress;
        let (score, points) = match mode {
            Mode::Level => (*progress.level_records.get(&options.difficulty)?, 0),
            Mode::Challenge => {
                let &(stage, points) = progress.challenge_records.get(&options.difficulty)?;
                (stage.into(), points)
            }
            Mode::Classic => {
                let &(_, points) = progress.classic_records.iter().find(|r| r.0 == options)?;
                (points.into(), points)
            }
        };
        Some(Outcome { score, points })
    }

    fn set_classic_record(&self, options: Options, points: u32) {
        self.account.update(|profile| {
            profile.progress.classic_records.push((options, points));
            profile.progress.tidy();
        });
    }
}
