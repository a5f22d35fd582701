//! What a table's games mean for the player: history, replays and ratings.

use std::sync::Arc;

use futures::FutureExt;
use wildsum_engine::hash::Hash;
use wildsum_engine::text::Name;
use wildsum_p2p::protocol::{Finished, GameView, TableView};
use wildsum_p2p::wire::ranking::Receipt;

use super::{Cause, Driver};
use crate::client::session::ending::Ending;
use crate::client::session::open::Origin;
use crate::client::session::tally::Tally;
use crate::client::{Error, Rating, Report, SessionEvent};
use crate::games::make24::race;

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

    /// The table has closed on a game whose end this device did not see.
    pub(super) fn on_missed(&mut self) {
        if self.state.finished.is_none() && matches!(self.state.view, TableView::Game(_)) {
            self.report_leaving();
            self.note_ending(Vec::new());
        }
    }

    fn note_ending(&self, winners: Vec<Name>) {
        if let Some(online) = &self.online {
            let code = online.place.code;
            Ending { code, winners }.save(self.tables);
        }
    }

    /// Has the history put right if the witness seals a game that this device hands no record of.
    fn await_seal(&self, table: &GameView) {
        let counted = table.settings.witness.is_some() && !self.pace.auto;
        if let (true, Some(game), Some(online)) = (counted, self.game, &self.online) {
            let venue = online.place.venue.clone();
            self.tables.outbox.enquire_after(venue, game);
        }
    }

    pub(super) fn on_started(&mut self, game: Hash) {
        // A resumed table announces the game that it was in.
        if self.state.view != TableView::Joining || !matches!(self.origin, Origin::Resumed) {
            self.tally = Tally::default();
        }
        if self.online.is_some() {
            Ending::forget(self.tables);
        }
        self.tally.game = Some(game);
        (self.state.finished, self.state.rating) = (None, Rating::Unrated);
        (self.game, self.premove) = (Some(game), None);
    }

    pub(super) fn on_finished(&mut self, finished: Arc<Finished>) {
        let game = finished.game;
        if let TableView::Game(table) = &self.state.view {
            let line = self.tally.finish(table, &finished);
            let is_void = line.is_some() && finished.witness.is_none();
            self.report(line);
            if is_void {
                self.await_seal(table);
            }
            let winners = finished.winners.iter();
            let seats = winners.filter_map(|seat| table.seats.get(seat.index()));
            self.note_ending(seats.map(|seat| seat.name.clone()).collect());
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

    /// Counts a race once, as it ends or is left.
    pub(super) fn report_race(&self) {
        let progress = &self.tables.account.profile().progress;
        if let TableView::Race(view) = &self.state.view
            && progress.played(view.id).is_none()
        {
            self.report(race::reports(view));
        }
    }

    /// The game then counts as left, whatever follows at this table.
    pub(super) fn report_leaving(&mut self) {
        self.report_race();
        if let TableView::Game(table) = &self.state.view {
            let line = self.tally.leave(table);
            let is_news = line.is_some();
            self.report(line);
            if is_news {
                self.await_seal(table);
            }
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
