//! Asks the witness what became of a rated game that may have ended without this device.

use std::time::Duration;

use futures::FutureExt;
use wildsum_engine::hash::Hash;
use wildsum_p2p::clock::{Time, now};
use wildsum_p2p::net::ranking::{RankingClient, RankingError};
use wildsum_p2p::protocol::{Command, Status, TableView};

use super::{Cause, Driver};

const ASK_EVERY: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct Enquiry {
    /// The device has been out of touch, and the node has not answered since.
    in_doubt: bool,
    under_way: bool,
    not_before: Time,
}

impl Enquiry {
    /// The device has just reached its node: after sleeping, a restart or a lost connection.
    pub fn reconnected(&mut self) {
        (self.in_doubt, self.not_before) = (true, Time::ZERO);
    }
}

impl Driver<'_> {
    /// Needs no timer of its own, since a running table wakes for each heartbeat.
    pub(super) fn enquire(&mut self) {
        let (TableView::Game(table), Some(game), Some(online)) =
            (&self.state.view, self.game, &self.online)
        else {
            self.enquiry.in_doubt = false;
            return;
        };
        let out = table.me.is_some_and(|me| table.seats[me.index()].dropped);
        let wanted = match table.status {
            Status::Over { .. } => false,
            Status::Stranded => true,
            _ => out || self.enquiry.in_doubt,
        };
        if wanted && table.rated && !self.enquiry.under_way && now() >= self.enquiry.not_before {
            self.enquiry = Enquiry {
                in_doubt: false,
                under_way: true,
                not_before: now() + ASK_EVERY,
            };
            let node = RankingClient::new(online.url.clone());
            let asking = async move { Cause::Record(game, node.record(game).await) };
            self.asked.push(asking.boxed_local());
        }
    }

    pub(super) fn on_record(&mut self, game: Hash, record: Result<Vec<u8>, RankingError>) {
        self.enquiry.under_way = false;
        // A player who has gone on with bots meanwhile is left to finish that game.
        let is_open = self.game == Some(game)
            && matches!(&self.state.view, TableView::Game(table) if table.rated);
        match record {
            Ok(record) if is_open => {
                if let Err(why) = self.table.handle_command(Command::Conclude(record), now()) {
                    tracing::debug!(%why, "the node's record was not needed, or not sound");
                }
            }
            Err(RankingError::Unreachable { .. }) => self.enquiry.in_doubt = true,
            _ => {}
        }
    }
}
