//! Results on their way to a node. Each is saved first, and sent until it is taken or refused.

mod scores;

use std::sync::Arc;
use std::time::Duration;

use borsh::{BorshDeserialize, BorshSerialize};
use wildsum_engine::hash::{Hash, encode};
use wildsum_p2p::net::ranking::{RankingClient, RankingError};
use wildsum_p2p::net::sleep;
use wildsum_p2p::wire::ranking::Receipt;

use scores::Score;
pub use scores::{Posting, daily_result, run_result};

use super::nodes::Venue;
use super::{Account, Error, Nodes, Outcome, Placing, Request, Storage, task, unix_time};

const OUTBOX: &str = "outbox";
const VERSION: u8 = 1;

/// A game that is not sealed by then was void.
const ENQUIRY_SECONDS: u64 = 24 * 3600;

/// Past this many, the oldest is given up.
const MAX_PARCELS: usize = if cfg!(target_arch = "wasm32") {
    16
} else {
    256
};

#[derive(BorshSerialize, BorshDeserialize)]
enum Parcel {
    /// Only the game's own witness can seal it.
    Game {
        venue: Venue,
        game: Hash,
        record: Vec<u8>,
    },
    /// A signed body, which must stay the same bytes to count as the same answer.
    Daily(Vec<u8>),
    /// A rated game that the player did not see sealed. Its witness is asked for the result until a Unix time.
    Enquiry {
        venue: Venue,
        game: Hash,
        until: u64,
    },
    /// A signed body, for the node that issued its ticket.
    Run { venue: Venue, body: Vec<u8> },
}

impl Parcel {
    fn read(bytes: &[u8]) -> Option<Self> {
        borsh::from_slice(bytes.strip_prefix(&[VERSION])?).ok()
    }
}

/// Quick at first, for a player who is watching the result, and then once a minute.
fn pause(tries: u32) -> Duration {
    match tries {
        0..5 => Duration::from_millis(200 << tries),
        5..120 => Duration::from_secs(5),
        _ => Duration::from_secs(60),
    }
}

/// The results that no node has taken yet.
pub struct Outbox {
    storage: Arc<Storage>,
    account: Arc<Account>,
    nodes: Arc<Nodes>,
}

impl Outbox {
    pub(super) fn new(storage: Arc<Storage>, account: Arc<Account>, nodes: Arc<Nodes>) -> Self {
        Self {
            storage,
            account,
            nodes,
        }
    }

    /// Answered only once the game is sealed, or refused for good.
    pub(super) fn hand_in_game(
        self: &Arc<Self>,
        venue: Venue,
        game: Hash,
        record: Vec<u8>,
    ) -> Request<Receipt> {
        self.await_seal(game);
        let name = self.enqueue(&Parcel::Game {
            venue: venue.clone(),
            game,
            record: record.clone(),
        });
        Request::spawn(
            &self.storage.wake,
            self.deliver(name, move |outbox| {
                outbox.send_game(venue.clone(), game, record.clone())
            }),
        )
    }

    /// Notes what a game cost the player, once the others have finished it.
    pub(super) fn enquire_after(self: &Arc<Self>, venue: Venue, game: Hash) {
        self.await_seal(game);
        let until = unix_time() + ENQUIRY_SECONDS;
        let enquiry = Parcel::Enquiry { venue, game, until };
        self.send_later(self.enqueue(&enquiry), enquiry);
    }

    /// Takes up what earlier runs left.
    pub(super) fn send_all(self: &Arc<Self>) {
        for (name, parcel) in self.parcels() {
            self.send_later(name, parcel);
        }
    }

    /// Oldest first. What cannot be read is neither sent nor given up.
    fn parcels(&self) -> Vec<(String, Parcel)> {
        let store = &self.storage.store;
        let read = |name: String| {
            let file = store.read(&name).ok()??;
            if self.storage.is_newer("result", &file, VERSION) {
                return None;
            }
            Some((name, Parcel::read(&file)?))
        };
        store
            .list(OUTBOX)
            .into_iter()
            .flatten()
            .filter_map(read)
            .collect()
    }

    fn send_later(self: &Arc<Self>, name: String, parcel: Parcel) {
        let parcel = Arc::new(parcel);
        let delivery = self.deliver(name, move |outbox| {
            let parcel = parcel.clone();
            async move {
                match &*parcel {
                    Parcel::Daily(body) => {
                        let score = Score::Daily(body.clone());
                        outbox.send_score(score).await.map(drop)
                    }
                    Parcel::Run { venue, body } => {
                        let score = Score::Run(venue.clone(), body.clone());
                        outbox.send_score(score).await.map(drop)
                    }
                    Parcel::Game {
                        venue,
                        game,
                        record,
                    } => outbox
                        .send_game(venue.clone(), *game, record.clone())
                        .await
                        .map(drop),
                    Parcel::Enquiry { venue, game, until } => {
                        let asked = outbox.fetch_rating(venue, *game).await;
                        if unix_time() > *until { Ok(()) } else { asked }
                    }
                }
            }
        });
        task::spawn(async {
            if let Err(error) = delivery.await {
                tracing::info!(%error, "a queued result was not taken");
            }
        });
    }

    /// Repeats `send` for as long as the outbox lives, without keeping it alive.
    fn deliver<T, Send, Sent>(
        self: &Arc<Self>,
        name: String,
        send: Send,
    ) -> impl Future<Output = Result<T, Error>> + use<T, Send, Sent>
    where
        Send: Fn(Arc<Self>) -> Sent,
        Sent: Future<Output = Result<T, Error>>,
    {
        let weak = Arc::downgrade(self);
        async move {
            for tries in 0.. {
                let Some(outbox) = weak.upgrade() else {
                    break;
                };
                match send(outbox.clone()).await {
                    Err(error) if !error.is_final() => drop(outbox),
                    settled => {
                        outbox.dequeue(&name);
                        return settled;
                    }
                }
                sleep(pause(tries)).await;
            }
            Err(Error::Interrupted)
        }
    }

    async fn send_game(
        self: Arc<Self>,
        venue: Venue,
        game: Hash,
        record: Vec<u8>,
    ) -> Result<Receipt, Error> {
        let node = RankingClient::new(self.nodes.address_of(&venue).await?);
        let answer = node.hand_in(game, &record).await;
        if answer.as_ref().is_err_and(RankingError::is_final) {
            self.note_placing(game, Placing::Refused);
        }
        let receipt = answer?;
        self.note_receipt(&receipt);
        Ok(receipt)
    }

    async fn fetch_rating(&self, venue: &Venue, game: Hash) -> Result<(), Error> {
        let node = RankingClient::new(self.nodes.address_of(venue).await?);
        self.note_receipt(&node.receipt(game).await?.ok_or(Error::Interrupted)?);
        Ok(())
    }

    fn await_seal(&self, game: Hash) {
        self.account
            .update(|profile| profile.progress.await_seal(game));
        self.account.flush();
    }

    /// Saved at once, since the parcel is about to be forgotten.
    fn note_placing(&self, result: Hash, news: Placing) {
        self.account
            .update(|profile| profile.progress.note_placing(result, news));
        self.account.flush();
    }

    fn note_receipt(&self, receipt: &Receipt) {
        if let Some(change) = receipt.of(self.account.key()) {
            let by = change.rating_after.saturating_sub(change.rating_before);
            let outcome = match (change.won, change.left) {
                (true, _) => Outcome::Won,
                (_, true) => Outcome::Left,
                _ => Outcome::Lost,
            };
            self.account
                .earn(|profile| profile.progress.note_seal(receipt.game, outcome, by));
            self.note_placing(receipt.game, Placing::Placed);
        }
    }

    /// If saving fails the player is told, and this run still sends the parcel.
    fn enqueue(&self, parcel: &Parcel) -> String {
        let store = &self.storage.store;
        for (oldest, _) in self.parcels().iter().rev().skip(MAX_PARCELS - 1) {
            self.dequeue(oldest);
        }
        let bytes = encode(&(VERSION, parcel));
        let mark = hex::encode(&Hash::of("parcel", &bytes).0[..8]);
        let name = format!("{OUTBOX}/{:012}-{mark}", unix_time());
        self.storage.saved(store.write(&name, &bytes));
        name
    }

    fn dequeue(&self, name: &str) {
        // One that stays is sent again, which counts once.
        let _ = self.storage.store.remove(name);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_frozen_parcels_still_read() {
        let game = Parcel::read(include_bytes!("../../../tests/samples/outbox-game-v1"));
        let Some(Parcel::Game {
            venue,
            game,
            record,
        }) = game
        else {
            panic!("not a game");
        };
        assert_eq!(venue, Venue::Node("http://127.0.0.1:2424".parse().unwrap()));
        assert_eq!((game, &record[..]), (Hash([0xab; 32]), &b"record"[..]));
        let daily = Parcel::read(include_bytes!("../../../tests/samples/outbox-daily-v1"));
        assert!(matches!(daily, Some(Parcel::Daily(body)) if body == b"body"));
        let run = Parcel::read(include_bytes!("../../../tests/samples/outbox-run-v1"));
        assert!(
            matches!(run, Some(Parcel::Run { venue: at, body }) if at == venue && body == b"body")
        );
        let enquiry = Parcel::read(include_bytes!("../../../tests/samples/outbox-enquiry-v1"));
        assert!(matches!(
            enquiry,
            Some(Parcel::Enquiry {
                until: 1_800_000_000,
                ..
            })
        ));
    }
}
