//! Getting from a wish to play to a table: finding the node, the room and any saved seat.

use std::sync::Arc;
use std::time::Duration;

use wildsum_engine::rules::BotLevel;
use wildsum_p2p::clock::now;
use wildsum_p2p::entropy::seed;
use wildsum_p2p::net::{Invite, Net, NetError, NetEvents, NodeUrl, timeout};
use wildsum_p2p::protocol::{Command, Role, Settings, Table};
use wildsum_p2p::wire::node::NodeInfo;
use wildsum_p2p::wire::room::RoomCode;

use super::HostRequest;
use super::ending::Ending;
use super::exposure::Exposure;
use super::find::find;
use super::quick::Search;
use super::saved::{Place, SavedTable, Saver};
use crate::client::nodes::Venue;
use crate::client::{Error, Tables};
use crate::games::make24::race;

/// Nobody waits ten seconds to hear that a room cannot be found.
const SEARCH_TIME: Duration = Duration::from_secs(9);

pub enum Plan {
    Offline(Settings, Vec<BotLevel>),
    /// A challenge link, which may turn out to be damaged.
    Challenge(String),
    Host(HostRequest),
    Join {
        invite: String,
        role: Role,
        password: Option<String>,
    },
    Quick(Search),
    Resume(SavedTable),
    Revisit(RoomCode),
}

pub struct Opened {
    pub table: Table,
    pub saver: Saver,
    pub online: Option<Online>,
    pub origin: Origin,
    /// Quick play, which goes on until a game starts.
    pub search: Option<Search>,
}

pub enum Origin {
    Fresh,
    Hosted,
    Resumed,
    /// The player's last game ended in this room, which is what they are told if nobody answers.
    Revisited(Error),
}

pub struct Online {
    pub net: Net,
    pub events: NetEvents,
    pub place: Place,
    pub exposure: Exposure,
    pub url: NodeUrl,
    /// `None` until the node has answered.
    pub node: Option<NodeInfo>,
}

impl Plan {
    pub async fn open(self, tables: &Arc<Tables>) -> Result<Opened, Error> {
        let offline = |table| Opened {
            table,
            saver: Saver::new(tables, None),
            online: None,
            origin: Origin::Fresh,
            search: None,
        };
        match self {
            Self::Offline(settings, bots) => {
                let table = Table::offline(tables.player(), settings, &bots, seed(), now())?;
                Ok(offline(table))
            }
            Self::Challenge(link) => {
                let challenge = race::link::read(&link).map_err(Error::BadChallenge)?;
                Ok(offline(Table::challenge(
                    tables.player(),
                    &challenge,
                    now(),
                )))
            }
            Self::Host(request) => host(tables, request).await,
            Self::Join {
                invite,
                role,
                password,
            } => join(tables, &invite, role, password).await,
            Self::Quick(search) => search.open(tables).await,
            Self::Revisit(code) => revisit(tables, code).await,
            Self::Resume(saved) => resume(tables, saved).await,
        }
    }
}

impl Online {
    fn seat(self, tables: &Arc<Tables>, table: Table, origin: Origin) -> Opened {
        self.net.enter(self.place.code);
        tables.nodes.note_venue(&self.place.venue);
        Opened {
            table,
            saver: Saver::new(tables, Some(self.place.clone())),
            online: Some(self),
            origin,
            search: None,
        }
    }
}

async fn within<T>(search: impl Future<Output = Result<T, Error>>) -> Result<T, Error> {
    timeout(SEARCH_TIME, search)
        .await
        .unwrap_or(Err(Error::TimedOut))
}

pub(super) async fn host(tables: &Arc<Tables>, request: HostRequest) -> Result<Opened, Error> {
    let HostRequest {
        mut settings,
        rated,
        password,
        bots,
    } = request;
    let (net, events) = tables.nodes.start_net(&tables.account.identity())?;
    let (venue, url, node) = within(async {
        let venue = tables.nodes.hosting_venue().await?;
        let url = tables.nodes.address_of(&venue).await?;
        let node = net.connect(url.clone()).await?;
        Ok((venue, url, node))
    })
    .await?;
    if rated && !node.witness {
        return Err(Error::NoWitness(url));
    }
    if rated && !(net.abilities().await?).checks(settings.version(), settings.options.kind()) {
        return Err(Error::OldNode(url));
    }
    settings.witness = rated.then_some(node.key);
    let code = RoomCode::from_seed(seed());
    let table = Table::host(
        tables.player(),
        settings,
        code,
        password.as_deref(),
        seed(),
        now(),
    );
    let mut table = table?;
    for level in bots {
        table.handle_command(Command::AddBot(level), now())?;
    }
    let online = Online {
        net,
        events,
        place: Place { venue, code },
        exposure: Exposure::new(tables, code),
        url,
        node: Some(node),
    };
    Ok(online.seat(tables, table, Origin::Hosted))
}

pub(super) async fn join(
    tables: &Arc<Tables>,
    invite: &str,
    role: Role,
    password: Option<String>,
) -> Result<Opened, Error> {
    let invite: Invite = invite.parse()?;
    let code = invite.code;
    let mut exposure = Exposure::new(tables, code);
    // Its host may take it off the list the moment that it has been chosen there.
    exposure.note_public(tables, tables.rooms.lists(code));
    if let Some(saved) = saved_in(tables, code) {
        return resume(tables, saved).await;
    }
    let (net, events) = tables.nodes.start_net(&tables.account.identity())?;
    let ended = Ending::of_room(tables, code);
    let visit = tables
        .visit(code)
        .filter(|_| role == Role::Play && tables.player().stays);
    let (url, node, listing) = match within(find(tables, &net, invite)).await {
        Ok(found) => found,
        Err(Error::Net(NetError::NoSuchRoom(_) | NetError::NotNearby(_))) if visit.is_some() => {
            net.close().await;
            return revisit(tables, code).await;
        }
        Err(Error::Net(
            NetError::NoSuchRoom(_) | NetError::NotNearby(_) | NetError::Unreachable { .. },
        )) if let Some(ended) = ended => return Err(ended),
        Err(error) => return Err(error),
    };
    exposure.note_public(tables, listing.public);
    let ended = ended.filter(|_| visit.is_none());
    let (player, password) = (tables.player(), password.as_deref());
    let table = match visit {
        Some(visit) => Table::reopen(player, &visit.keepsake, Some(&listing), seed(), now())?,
        None => Table::join(player, &listing, role, password, seed(), now()),
    };
    let place = Place {
        venue: Venue::Node(url.clone()),
        code,
    };
    let online = Online {
        net,
        events,
        place,
        exposure,
        url,
        node,
    };
    let origin = ended.map_or(Origin::Fresh, Origin::Revisited);
    Ok(online.seat(tables, table, origin))
}

fn saved_in(tables: &Tables, code: RoomCode) -> Option<SavedTable> {
    let is_here = |saved: &SavedTable| saved.place.as_ref().is_some_and(|place| place.code == code);
    // Someone who came for one game is told how it ended, and does not wait for the next.
    let is_done = !tables.player().stays && Ending::of_room(tables, code).is_some();
    SavedTable::latest(tables).filter(|saved| is_here(saved) && !is_done)
}

/// Goes back to a recent room, as its host if nobody else has it open.
async fn revisit(tables: &Arc<Tables>, code: RoomCode) -> Result<Opened, Error> {
    if let Some(saved) = saved_in(tables, code) {
        return resume(tables, saved).await;
    }
    let visit = tables.visit(code).ok_or(NetError::NoSuchRoom(code))?;
    let (net, events) = tables.nodes.start_net(&tables.account.identity())?;
    let (url, node, listing) = within(async {
        let url = tables.nodes.address_of(&visit.place.venue).await?;
        let node = net.connect(url.clone()).await?;
        Ok((url, node, net.lookup(code).await.ok()))
    })
    .await?;
    let table = Table::reopen(
        tables.player(),
        &visit.keepsake,
        listing.as_ref(),
        seed(),
        now(),
    )?;
    let mut exposure = Exposure::new(tables, code);
    exposure.note_public(tables, listing.is_some_and(|listing| listing.public));
    let online = Online {
        net,
        events,
        place: visit.place,
        exposure,
        url,
        node: Some(node),
    };
    Ok(online.seat(tables, table, Origin::Fresh))
}

/// Does not wait for the node: the other seats may be within reach without it.
async fn resume(tables: &Arc<Tables>, saved: SavedTable) -> Result<Opened, Error> {
    let mut saver = Saver::resume(tables, &saved);
    let table = match Table::resume(tables.player(), &saved.bytes, seed(), now()) {
        Ok(table) => table,
        Err(cause) => {
            if !cause.is_newer() {
                saver.forget()?;
            }
            return Err(cause.into());
        }
    };
    let mut online = None;
    if let Some(place) = saved.place {
        let (net, events) = tables.nodes.start_net(&tables.account.identity())?;
        let url = tables.nodes.address_of(&place.venue).await?;
        drop(net.connect(url.clone()));
        net.enter(place.code);
        online = Some(Online {
            net,
            events,
            exposure: Exposure::new(tables, place.code),
            place,
            url,
            node: None,
        });
    }
    Ok(Opened {
        table,
        saver,
        online,
        origin: Origin::Resumed,
        search: None,
    })
}
