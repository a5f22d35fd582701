//! Daily answers and ranked runs on their way to a board.

use std::sync::Arc;

use wildsum_engine::catalog::make24::Date;
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::PlayerKey;
use wildsum_p2p::net::ranking::RankingClient;
use wildsum_p2p::wire::ranking::{
    DailyAnswer, FinishedRun, Placed, Ticket, open_body, signed_body,
};

use super::{Outbox, Parcel};
use crate::client::nodes::Venue;
use crate::client::{Error, Placing, Request};

/// The name by which the history knows a player's answer to a Daily.
pub fn daily_result(player: PlayerKey, date: Date) -> Hash {
    Hash::of("result/daily", &(player, date))
}

/// The name by which the history knows a ranked run.
pub fn run_result(ticket: &Ticket) -> Hash {
    Hash::of("result/run", ticket)
}

/// A signed body, which must stay the same bytes to count as the same result.
#[derive(Clone)]
pub(super) enum Score {
    Daily(Vec<u8>),
    /// Only the node that issued its ticket takes it.
    Run(Venue, Vec<u8>),
}

impl Score {
    fn result(&self) -> Option<Hash> {
        Some(match self {
            Self::Daily(body) => {
                let answer = open_body::<DailyAnswer>(body).ok()?;
                daily_result(answer.signer, answer.value.date)
            }
            Self::Run(_, body) => {
                run_result(&open_body::<FinishedRun>(body).ok()?.value.ticket.value)
            }
        })
    }
}

impl From<Score> for Parcel {
    fn from(score: Score) -> Self {
        match score {
            Score::Daily(body) => Self::Daily(body),
            Score::Run(venue, body) => Self::Run { venue, body },
        }
    }
}

/// The latest word on a result that was handed in. After [`Error::Queued`] it is sent again until
/// it is taken or refused, in later runs of the program too.
#[derive(Clone)]
pub struct Posting {
    first_try: Request<Placed>,
    last_word: Request<Placed>,
}

impl Posting {
    pub(in crate::client) fn refused(cause: Error) -> Self {
        let answer = Request::ready(Err(cause));
        Self {
            first_try: answer.clone(),
            last_word: answer,
        }
    }

    /// `None` during the first try.
    pub fn get(&self) -> Option<&Result<Placed, Error>> {
        self.last_word.get().or(self.first_try.get())
    }

    /// Blocks until the first try has ended.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn wait(&self) -> Result<&Placed, Error> {
        self.first_try.wait()
    }
}

impl Outbox {
    pub fn hand_in_daily(self: &Arc<Self>, answer: DailyAnswer) -> Posting {
        self.post(Score::Daily(signed_body(&self.account.identity(), answer)))
    }

    pub(in crate::client) fn hand_in_run(self: &Arc<Self>, venue: Venue, body: Vec<u8>) -> Posting {
        self.post(Score::Run(venue, body))
    }

    /// Tries each queued Daily once, for a program that ends too soon to wait for the retries.
    pub fn hand_in_queued_dailies(self: &Arc<Self>) -> Request<()> {
        let outbox = self.clone();
        Request::spawn(&self.storage.wake, async move {
            let is_daily = |score: &Score| matches!(score, Score::Daily(_));
            outbox.try_queued(is_daily).await
        })
    }

    /// A new ticket cancels the last, so the runs that wait for its node must get there first.
    pub(in crate::client) async fn clear_runs(self: &Arc<Self>, at: &Venue) -> Result<(), Error> {
        let is_run = |score: &Score| matches!(score, Score::Run(venue, _) if venue == at);
        match self.try_queued(is_run).await {
            Err(error) if !error.is_final() => Err(error),
            _ => Ok(()),
        }
    }

    /// Whether this device has yet to hand in the result of that name.
    pub(in crate::client) fn holds(&self, result: Hash) -> bool {
        self.scores()
            .any(|(_, score)| score.result() == Some(result))
    }

    fn scores(&self) -> impl Iterator<Item = (String, Score)> + use<> {
        let score = |(name, parcel)| match parcel {
            Parcel::Daily(body) => Some((name, Score::Daily(body))),
            Parcel::Run { venue, body } => Some((name, Score::Run(venue, body))),
            Parcel::Game { .. } | Parcel::Enquiry { .. } => None,
        };
        self.parcels().into_iter().filter_map(score)
    }

    /// Stops at a score that has to wait on, and otherwise gives the first refusal.
    async fn try_queued(self: &Arc<Self>, wanted: impl Fn(&Score) -> bool) -> Result<(), Error> {
        let mut result = Ok(());
        for (name, score) in self.scores() {
            if wanted(&score) {
                match self.clone().send_score(score).await {
                    Err(error) if !error.is_final() => return Err(error),
                    settled => result = result.and(settled.map(drop)),
                }
                self.dequeue(&name);
            }
        }
        result
    }

    fn post(self: &Arc<Self>, score: Score) -> Posting {
        let (name, outbox) = (self.enqueue(&score.clone().into()), self.clone());
        let first = self.clone().send_score(score.clone());
        let retries = self.deliver(name.clone(), move |outbox| outbox.send_score(score.clone()));
        let first_try = Request::spawn(&self.storage.wake, async move {
            match first.await {
                Err(error) if !error.is_final() => Err(Error::Queued(Box::new(error))),
                settled => {
                    outbox.dequeue(&name);
                    settled
                }
            }
        });
        let tried = first_try.clone();
        let last_word = Request::spawn(&self.storage.wake, async move {
            match tried.answer().await {
                Err(Error::Queued(_)) => retries.await,
                settled => settled.cloned(),
            }
        });
        Posting {
            first_try,
            last_word,
        }
    }

    /// One try, whose answer goes into the history if it settles the matter.
    pub(super) async fn send_score(self: Arc<Self>, score: Score) -> Result<Placed, Error> {
        let answer = match &score {
            Score::Daily(body) => {
                let node = RankingClient::new(self.nodes.home().await?);
                node.answer_daily(body.clone()).await
            }
            Score::Run(venue, body) => {
                let node = RankingClient::new(self.nodes.address_of(venue).await?);
                node.finish_run(body.clone()).await
            }
        };
        let news = match &answer {
            Ok(_) => Some(Placing::Placed),
            Err(error) => error.is_final().then_some(Placing::Refused),
        };
        if let Some((news, result)) = news.zip(score.result()) {
            self.note_placing(result, news);
        }
        Ok(answer?)
    }
}
