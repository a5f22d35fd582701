//! What a table's games mean for the player: history, replays and ratings.

use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use wildsum_engine::hash::Hash;
use wildsum_p2p::net::ranking::{RankingClient, RankingError};
use wildsum_p2p::net::{NodeUrl, sleep};
use wildsum_p2p::protocol::{Finished, TableView};
use wildsum_p2p::wire::ranking::Receipt;

use super::{Cause, Driver};
use crate::client::session::open::Origin;
use crate::client::session::tally::Tally;
use crate::client::{Error, Rating, Report, SessionEvent};

/// How long a resumed table gets to learn from its peers how its game stands.
const CATCH_UP_TIME: Duration = Duration::from_secs(3);

impl Driver<'_> {
    /// What a bot does in the player's seat is not the player's doing, nor is what a hint does.
    pub(super) fn report(&self, reports: impl IntoIterator<Item = Report>) {
        for report in reports {
            if !self.pace.auto && !self.is_practice() {
                self.tables.account.report(report);
            }
        }
    }

    pub(super) fn on_hint(&self) {
        let account = &self.tables.account;
        account.update(|profile| profile.habits.hinted_game = self.game);
    }

    fn is_practice(&self) -> bool {
        self.game.is_some() && self.tables.account.profile().habits.hinted_game == self.game
    }

    pub(super) fn on_sealed_meanwhile(&mut self, receipt: &Receipt) -> Result<(), Error> {
        let (TableView::Game(table), false) = (&self.state.view, self.tally.is_past_resumed_game())
        else {
            return Ok(());
        };
        let line = receipt
            .of(self.tables.account.key())
            .and_then(|change| self.tally.missed(table, change, receipt.game));
        self.report(line);
        self.tables.outbox.note_receipt(receipt);
        self.saver.forget()?;
        Err(Error::EndedMeanwhile)
    }

    pub(super) fn on_started(&mut self, game: Hash) {
        // A resumed table announces the game that it was in.
        if self.state.view != TableView::Joining || !matches!(self.origin, Origin::Resumed) {
            self.tally = Tally::default();
        } else if let Some(online) = &self.online {
            self.asked
                .push(if_sealed(online.url.clone(), game).boxed_local());
        }
        self.tally.game = Some(game);
        (self.state.finished, self.state.rating) = (None, Rating::Unrated);
        (self.game, self.premove) = (Some(game), None);
    }

    pub(super) fn on_finished(&mut self, finished: Arc<Finished>) {
        let game = finished.game;
        if let TableView::Game(table) = &self.state.view {
            let line = self.tally.finish(table, &finished);
            self.report(line);
        }
        if self
            .tables
            .account
            .profile()
            .progress
            .played(game)
            .is_some()
        {
            self.tables.records.keep(game, &finished.record);
            self.tables.account.flush();
        }
        if let (Some(_), Some(online)) = (finished.witness, &self.online) {
            let venue = online.place.venue.clone();
            let sealing = self
                .tables
                .outbox
                .hand_in_game(venue, game, finished.record.clone());
            let rated = async move { Cause::Rated(game, sealing.answer().await.cloned()) };
            self.asked.push(rated.boxed_local());
            self.state.rating = Rating::Pending;
        }
        self.state.finished = Some(finished);
    }

    /// The game then counts as left, whatever follows at this table.
    pub(super) fn report_leaving(&mut self) {
        if let TableView::Game(table) = &self.state.view {
            let line = self.tally.leave(table);
            let rated = line.is_some() && table.settings.witness.is_some() && !self.pace.auto;
            if let (true, Some(game), Some(online)) = (rated, self.game, &self.online) {
                self.tables
                    .outbox
                    .enquire_after(online.place.venue.clone(), game);
            }
            self.report(line);
        }
    }

    pub(super) fn on_rated(&mut self, game: Hash, result: Result<Receipt, Error>) {
        if self
            .state
            .finished
            .as_ref()
            .is_some_and(|last| last.game == game)
        {
            self.events
                .extend(result.is_ok().then_some(SessionEvent::Sealed));
            self.state.rating = result.map_or_else(Rating::Refused, Rating::Sealed);
        }
    }
}

/// Nobody may be left at a resumed table to say how it ended, but its witness knows.
async fn if_sealed(node: NodeUrl, game: Hash) -> Cause {
    let node = RankingClient::new(node);
    loop {
        sleep(CATCH_UP_TIME).await;
        match node.receipt(game).await {
            Ok(Some(receipt)) => return Cause::SealedMeanwhile(receipt),
            Ok(None) | Err(RankingError::Unreadable { .. }) => return pending().await,
            Err(_) => {}
        }
    }
}
