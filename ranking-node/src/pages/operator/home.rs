//! What the operator sees: reports, players, rooms and bans, each with its buttons.

use std::collections::BTreeMap;
use std::sync::Arc;

use maud::{Markup, html};
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::{Name, capitalised, count, tag};
use wildsum_p2p::wire::node::Reason;
use wildsum_p2p::wire::room::RoomCode;
use wildsum_signal::OpenRoom;

use super::gate::{News, Pass};
use super::health;
use crate::club::reports::Filed;
use crate::club::search;
use crate::desk::Desk;
use crate::moderation::Rulings;
use crate::pages::{Sheet, Shown, moment};

/// Of players, rooms, reported things, and reports on one thing.
const MAX_SHOWN: usize = 50;
const MAX_SOUGHT_CHARS: usize = 300;

/// The query that repeats a search.
pub fn finding(sought: &str) -> String {
    let sought = String::from_iter(sought.chars().take(MAX_SOUGHT_CHARS));
    match sought.is_empty() {
        true => String::new(),
        false => format!(
            "?{}",
            serde_urlencoded::to_string([("find", sought)]).unwrap_or_default()
        ),
    }
}

struct Home {
    pass: Pass,
    sought: String,
    rulings: Rulings,
    rooms: Vec<OpenRoom>,
    reports: Vec<Filed>,
    /// Everyone whom the node knows of, by their latest name.
    known: BTreeMap<PlayerKey, Option<Name>>,
}

pub async fn page(desk: &Arc<Desk>, pass: Pass, sought: String, news: Option<News>) -> Shown {
    let office = &desk.office;
    let overview = office.network.overview().await;
    let health = health::section(desk, &overview);
    // While the boards are rebuilt, the rooms can still be looked after.
    let on_boards = desk.store.read(|index| Ok(index.real_names())).await;
    let made = office.on_disk(move |office| {
        let mut home = Home {
            pass,
            sought,
            rulings: Rulings::load(&office.data)?,
            rooms: overview.rooms,
            reports: office.reports.open()?,
            known: BTreeMap::new(),
        };
        home.gather_names(on_boards.unwrap_or_default());
        Ok(html! {
            h1 { "Operator's page" }
            @match news {
                Some(Ok(done)) => p.card.good role="status" { (done) },
                Some(Err(why)) => p.card.bad role="alert" { (why) },
                None => {}
            }
            (home.search()) (health) (home.reports()) (home.rooms()) (home.rulings())
            (home.form(&[], button("sign-out", "Sign out")))
        })
    });
    Ok(Sheet::new("Operator's page", "", made.await?))
}

fn button(action: &str, label: &str) -> Markup {
    html! { button.plain name="action" value=(action) { (label) } }
}

/// The first of `rows` on a card.
fn list(rows: impl ExactSizeIterator<Item = Markup>, when_empty: &str, for_more: &str) -> Markup {
    let total = rows.len();
    html! {
        .card {
            @if total == 0 { p.muted { (when_empty) } }
            @for row in rows.take(MAX_SHOWN) { article { (row) } }
        }
        @if total > MAX_SHOWN { p.muted { (MAX_SHOWN) " of " (total) " are shown. " (for_more) } }
    }
}

impl Home {
    /// The later sources know better.
    fn gather_names(&mut self, on_boards: Vec<(PlayerKey, Name)>) {
        let members = self.rooms.iter().flat_map(|room| room.members.clone());
        let nameless = members.chain(self.rulings.players());
        let reported = self.reports.iter().map(|it| (it.player, it.name.clone()));
        let listings = self.rooms.iter().filter_map(|room| room.listing.as_ref());
        let named = (reported.chain(self.rulings.names.clone()).chain(on_boards))
            .chain(listings.map(|listing| (listing.host, listing.host_name.clone())));
        self.known = nameless.map(|player| (player, None)).collect();
        (self.known).extend(named.map(|(player, name)| (player, Some(name))));
    }

    fn name_of(&self, player: PlayerKey) -> Option<&Name> {
        self.known.get(&player)?.as_ref()
    }

    fn form(&self, fields: &[(&str, String)], controls: Markup) -> Markup {
        html! {
            form method="post" action={ "operator/act" (finding(&self.sought)) } {
                input type="hidden" name="token" value=(self.pass.token());
                @for (name, value) in fields { input type="hidden" name=(name) value=(value); }
                (controls)
            }
        }
    }

    /// A link to a player's own row on this page.
    fn mention(&self, player: PlayerKey) -> Markup {
        html! {
            a href={ "operator/home?find=" (player) } {
                @if let Some(name) = self.name_of(player) { bdi { (name) } " " }
                (tag(player))
            }
        }
    }

    fn search(&self) -> Markup {
        let sought = self.sought.trim();
        let found = (!sought.is_empty()).then(|| search::find(sought, self.known.clone()));
        let code = sought
            .rsplit('#')
            .next()
            .and_then(|it| it.parse::<RoomCode>().ok());
        let room = self.rooms.iter().find(|room| Some(room.code) == code);
        html! {
            form action="operator/home" role="search" {
                input type="search" name="find" value=(sought) maxlength=(MAX_SOUGHT_CHARS)
                    aria-label="Name, tag or room code" placeholder="Name, tag or room code";
                button { "Find" }
            }
            @if let Some(room) = room { .card { article { (self.room(room)) } } }
            @if let Some(found) = found.filter(|found| room.is_none() || !found.is_empty()) {
                section aria-label="Found" {
                    (list(
                        found.iter().map(|(player, _)| self.player(*player)),
                        "Nobody fits. The node knows the names of those with a result, of hosts, and of \
                         the reported. Anyone else is found by their tag, or in their room below.",
                        "Type more of the name.",
                    ))
                }
            }
        }
    }

    fn player(&self, player: PlayerKey) -> Markup {
        let lists = &self.rulings.lists;
        let room = self
            .rooms
            .iter()
            .find(|room| room.members.contains(&player));
        html! {
            h3 { (self.mention(player)) }
            p.muted {
                @if lists.bans(&player) {
                    b.bad { "Banned" }
                    @if let Some(reason) = self.rulings.reasons.get(&player) { ": " bdi { (reason) } }
                    br;
                }
                @if lists.hidden_names.contains(&player) { b { "Name hidden" } br; }
                @if let Some(room) = room {
                    "In room " a href={ "operator/home?find=" (room.code) } { (room.code) } br;
                }
                code { (player) }
            }
            .actions { (self.sanctions(player)) }
        }
    }

    fn sanctions(&self, player: PlayerKey) -> Markup {
        let lists = &self.rulings.lists;
        let mut fields = vec![("player", player.to_string())];
        fields.extend(self.name_of(player).map(|name| ("name", name.to_string())));
        let ban = html! {
            input name="reason" maxlength=(Reason::MAX_CHARS)
                aria-label="Reason" placeholder="Reason (they will see it)";
            button.danger name="action" value="ban" { "Ban" }
        };
        html! {
            @if lists.hidden_names.contains(&player) {
                (self.form(&fields, button("show-name", "Show name")))
            } @else if !lists.bans(&player) {
                (self.form(&fields, button("hide-name", "Hide name")))
            }
            @if lists.bans(&player) {
                (self.form(&fields, button("unban", "Unban")))
            } @else {
                details { summary { "Ban…" } (self.form(&fields, ban)) }
            }
        }
    }

    fn closing(&self, room: &OpenRoom) -> Markup {
        let confirm = html! {
            span.muted { "Its game ends, and everyone in it is turned out." }
            button.danger name="action" value="close-room" { "Close " (room.code) }
        };
        html! {
            details { summary { "Close room…" } (self.form(&[("room", room.code.to_string())], confirm)) }
        }
    }

    fn reports(&self) -> Markup {
        let mut subjects = BTreeMap::<_, Vec<_>>::new();
        for report in self.reports.iter().rev() {
            subjects.entry(report.subject()).or_default().push(report);
        }
        let mut subjects = Vec::from_iter(subjects.into_values());
        subjects.sort_by_key(|reports| std::cmp::Reverse((reports.len(), reports[0].time)));
        let newest = self.reports.iter().map(|report| report.time).max();
        let all = html! { button.danger name="action" value="dismiss-all" { "Dismiss " (count(self.reports.len(), "report")) } };
        html! {
            section aria-label="Reports" {
                h2 { "Reports" }
                (list(
                    subjects.iter().map(|reports| self.reported(reports)),
                    "No report is waiting.",
                    "The most reported come first.",
                ))
                @if let Some(newest) = newest.filter(|_| subjects.len() > 1) {
                    details { summary { "Dismiss all…" } (self.form(&[("seen", newest.to_string())], all)) }
                }
            }
        }
    }

    /// `reports` are about one thing, and the newest is first.
    fn reported(&self, reports: &[&Filed]) -> Markup {
        let Filed {
            player, room, time, ..
        } = reports[0];
        let open = (self.rooms.iter()).find(|open| Some(open.code.to_string()) == *room);
        let mut fields = vec![("player", player.to_string()), ("seen", time.to_string())];
        fields.extend(room.clone().map(|room| ("room", room)));
        html! {
            h3 {
                @if let Some(room) = room { "Room " (room) ", hosted by " } @else { "The name of " }
                (self.mention(*player))
            }
            ul {
                @for report in reports.iter().take(MAX_SHOWN) {
                    li {
                        @if let Some(reason) = &report.reason { q { bdi { (reason) } } " " }
                        small {
                            "From " (self.mention(report.by)) ", " (moment(report.time))
                            @if report.hearsay || Some(&report.name) != self.name_of(*player) {
                                @if report.hearsay { ", who says that the name was " } @else { ", when the name was " }
                                q { bdi { (report.name) } }
                            }
                        }
                    }
                }
            }
            .actions {
                (self.form(&fields, button("dismiss", "Dismiss")))
                (self.sanctions(*player))
                @if let Some(open) = open { (self.closing(open)) }
            }
        }
    }

    fn rooms(&self) -> Markup {
        let rooms = self.rooms.iter().map(|room| self.room(room));
        html! {
            section aria-label="Rooms" {
                h2 { "Rooms" }
                (list(rooms, "No room is open.", "Find the others by their codes."))
            }
        }
    }

    fn room(&self, room: &OpenRoom) -> Markup {
        html! {
            h3 { "Room " (room.code) }
            @if let Some(listing) = &room.listing {
                p.muted {
                    bdi { (capitalised(&listing.game)) } " · "
                    (if listing.public { "public" } else { "private" })
                    @if listing.rated { " · rated" }
                    @if listing.started { " · playing" }
                    " · hosted by " (self.mention(listing.host))
                }
            }
            @if !room.members.is_empty() {
                p { "Here: " @for (n, &member) in room.members.iter().enumerate() { @if n > 0 { ", " } (self.mention(member)) } }
            }
            .actions { (self.closing(room)) }
        }
    }

    fn rulings(&self) -> Markup {
        let players = Vec::from_iter(self.rulings.players());
        html! {
            section aria-label="Bans and hidden names" {
                h2 { "Bans and hidden names" }
                (list(
                    players.into_iter().map(|player| self.player(player)),
                    "Nobody is banned, and no name is hidden.",
                    "Find the others by name or tag.",
                ))
            }
        }
    }
}
