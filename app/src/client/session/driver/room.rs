//! The room around a table: its invite, its listing, and its place among the recent rooms.

use std::time::Duration;

use futures::FutureExt;
use wildsum_p2p::net::{Invite, Net, NetError, sleep, timeout};
use wildsum_p2p::protocol::{Closed, Command, TableView};
use wildsum_p2p::wire::node::Dismissal;
use wildsum_p2p::wire::room::{Listing, RoomCode};

use super::{Cause, Driver};
use crate::client::Error;
use crate::client::nodes::Venue;
use crate::client::session::Invitation;
use crate::client::session::open::Online;
use crate::client::session::recent::Gist;

/// How long a new room's invite is held back for the directory to list it.
const LISTING_TIME: Duration = Duration::from_secs(3);

impl Driver<'_> {
    pub(super) fn describe_room(&mut self) {
        let Some(Online {
            place, url, node, ..
        }) = self.online.as_ref().filter(|_| self.listed)
        else {
            return;
        };
        let shared = node
            .as_ref()
            .map_or_else(|| url.clone(), |node| node.invite_url(url));
        self.state.witness = node
            .as_ref()
            .filter(|node| node.witness)
            .map(|node| node.key);
        self.state.invite = Some(Invitation {
            link: Invite {
                node: Some(shared),
                code: place.code,
            },
            node: url.clone(),
            built_in: place.venue == Venue::BuiltIn,
            in_app: node.as_ref().is_some_and(|node| node.in_app),
        });
    }

    /// The room may have new people in it, whose word the table would otherwise not take.
    pub(super) fn ask_who_is_there(&self) {
        if let Some(Online { net, place, .. }) = &self.online {
            let (net, code) = (net.clone(), place.code);
            let asking = async move { Cause::Listing(net.lookup(code).await.ok()) };
            self.asked.push(asking.boxed_local());
        }
    }

    /// Gives up the room for good. If it is closed nobody concedes, since all must go at once.
    pub(super) fn on_dismissed(&mut self, why: Dismissal) -> Error {
        match why.closed {
            Some(room) => self.tables.forget_recent(room),
            None => {
                self.command(Command::Leave);
                self.drain().ok();
            }
        }
        self.leaving = true;
        self.tables.storage.saved(self.saver.forget());
        NetError::Dismissed(why).into()
    }

    pub(super) fn on_listing(&mut self, listing: &Listing) {
        self.table.handle_listing(listing);
        if let Some(online) = &mut self.online {
            online.exposure.note_public(self.tables, listing.public);
        }
    }

    /// A desktop's addresses are in the node's roster, so it has nothing to guard.
    pub(super) fn guard_address(&mut self) {
        if cfg!(target_arch = "wasm32")
            && let Some((online, room)) = self.online.as_mut().zip(self.state.view.room())
        {
            if let Some(people) = online.exposure.follow(self.tables, room) {
                online.net.show_address_to(people);
            }
            self.state.shows_address = online.exposure.choice();
        }
    }

    pub(super) fn remember_room(&mut self) {
        let Some(Online { place, .. }) = &self.online else {
            return;
        };
        if self.state.view == TableView::Closed(Closed::Kicked) && self.gist.take().is_some() {
            self.tables.forget_recent(place.code);
        } else if let Some(gist) = Gist::of(&self.state.view)
            && self.gist.as_ref() != Some(&gist)
        {
            if let Some(keepsake) = self.table.keepsake() {
                self.tables.note_visit(place, &gist, keepsake);
            }
            self.gist = Some(gist);
        }
    }
}

/// A script may use an invite the moment that it is shown.
pub(super) async fn until_listed(net: Net, code: RoomCode) -> Cause {
    let found = async {
        while net.lookup(code).await.is_err() {
            sleep(Duration::from_millis(20)).await;
        }
    };
    let _ = timeout(LISTING_TIME, found).await;
    Cause::Listed
}
