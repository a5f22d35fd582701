//! Quick play: finding company, and looking on for as long as the player has none.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use wildsum_p2p::clock::{Time, now};
use wildsum_p2p::net::{sleep, timeout};
use wildsum_p2p::protocol::{LobbyView, Role, Settings, TableView};
use wildsum_p2p::wire::room::RoomCode;

use super::HostRequest;
use super::open::{Opened, host, join};
use crate::client::rooms::Room;
use crate::client::{Error, Tables};

/// How long it listens for a table before it opens one.
const LOOK_AROUND: Duration = Duration::from_secs(3);
/// A host who has not seated the player by now is taken to be frozen.
const KNOCK_FOR: Duration = Duration::from_secs(5);
/// How long the other of two lone players has to come over, before this one goes there.
const STAND_GROUND: Duration = Duration::from_secs(8);
const MAX_TRIED: usize = 64;

pub struct Search {
    settings: Settings,
    /// The tables that it has knocked at, the latest last.
    tried: VecDeque<RoomCode>,
    /// When it came to this table, until it is given a seat.
    knocked: Option<Time>,
    /// Since when the player has been alone with another open table in sight.
    tempted: Option<Time>,
}

impl Search {
    pub const LOOK_EVERY: Duration = Duration::from_millis(250);

    pub fn new(settings: Settings) -> Self {
        Self {
            settings: settings.with_public(true),
            tried: VecDeque::new(),
            knocked: None,
            tempted: None,
        }
    }

    /// Knocks at the best table that can be found, or else opens one.
    pub async fn open(mut self, tables: &Arc<Tables>) -> Result<Opened, Error> {
        let listed = async {
            while self.best(tables).is_none() && tables.rooms.heard().node != Some(Ok(())) {
                sleep(Duration::from_millis(50)).await;
            }
        };
        timeout(LOOK_AROUND, listed).await;
        let mut joined = None;
        if let Some(room) = self.best(tables) {
            if self.tried.len() == MAX_TRIED {
                self.tried.pop_front();
            }
            self.tried.push_back(room.listing.code);
            joined = join(tables, &room.invite, Role::Play, None).await.ok();
        }
        let own = HostRequest {
            settings: self.settings.clone(),
            rated: false,
            password: None,
            bots: Vec::new(),
        };
        let opened = match joined {
            Some(opened) => opened,
            None => host(tables, own).await?,
        };
        (self.knocked, self.tempted) = (Some(now()), None);
        Ok(Opened {
            search: Some(self),
            ..opened
        })
    }

    /// Everyone ranks the tables alike, so that those who move all go the same way.
    fn best(&self, tables: &Tables) -> Option<Room> {
        let game = self.settings.options.kind().to_string();
        let is_open = |Room { listing, .. }: &Room| {
            listing.game.as_str() == game
                && listing.options().is_some()
                && !listing.started
                && listing.lock.is_none()
                && listing.taken < listing.seats
                && listing.host != tables.account.key()
                && !self.tried.contains(&listing.code)
        };
        let open = tables.rooms.heard().rooms.into_iter().filter(is_open);
        open.min_by_key(|room| (Reverse(room.listing.taken), room.listing.code))
    }

    /// Whether the player has been dealt in, or has had a seat at a table that is now closed.
    pub fn is_over(&self, view: &TableView) -> bool {
        match view {
            TableView::Game(table) => table.me.is_some(),
            TableView::Closed(_) => self.knocked.is_none(),
            _ => false,
        }
    }

    /// Whether to give up this table for another.
    pub fn moves_on(&mut self, tables: &Tables, view: &TableView) -> bool {
        match view {
            TableView::Lobby(lobby) if lobby.me.is_some() => {
                self.knocked = None;
                self.prefers_another(tables, lobby)
            }
            TableView::Closed(_) => true,
            _ => self.knocked.is_some_and(|at| now() >= at + KNOCK_FOR),
        }
    }

    /// Someone who has added a bot or changed the game means to stay.
    fn prefers_another(&mut self, tables: &Tables, lobby: &LobbyView) -> bool {
        let waits = lobby.seats.len() == 1 && lobby.settings.options == self.settings.options;
        let Some(Room { listing, .. }) = waits.then(|| self.best(tables)).flatten() else {
            self.tempted = None;
            return false;
        };
        let since = *self.tempted.get_or_insert_with(now);
        listing.taken > 1 || listing.code < lobby.code || now() >= since + STAND_GROUND
    }
}
