//! A lobby and its room, for the screen.

use wildsum_engine::identity::PlayerKey;
use wildsum_engine::ledger::Occupant;

use super::Lobby;
use crate::clock::Time;
use crate::protocol::packet::{Member, Roster};
use crate::protocol::{Avatar, LobbyView, PersonView, Place, RoomView, SeatView, Wish};
use crate::wire::room::RoomCode;

impl Lobby {
    /// `None` until the player is inside, and while a game runs that has yet to reach this device.
    pub fn view(&self, code: RoomCode, locked: bool, now: Time) -> Option<LobbyView> {
        let (roster, room) = (self.roster.as_ref()?, self.room_view(now)?);
        let is_inside =
            room.person(self.key()).is_some() || (!self.is_lasting() && self.wish == Wish::Watch);
        if !is_inside || (self.running().is_some() && self.uncounted().is_none()) {
            return None;
        }
        let seat = |seat: &Occupant| {
            let mut view = SeatView::of(seat, true);
            if let Some(person) = seat.key().and_then(|key| room.person(key)) {
                (view.avatar, view.ready, view.away) = (person.avatar, person.ready, person.away);
            }
            view
        };
        let start = match self.is_lasting() {
            true => self.check_start(roster, self.key(), now),
            false => roster.check_start().map(|()| Vec::new()),
        };
        let left_out = start.iter().flatten().map(|seat| seat.name().clone());
        Some(LobbyView {
            code,
            settings: roster.settings.clone(),
            locked,
            seats: roster.seats.iter().map(seat).collect(),
            me: roster.seat_of(self.key()),
            left_out: left_out.collect(),
            cannot_start: start.err(),
            starting: roster.starting,
            room,
        })
    }

    pub fn room_view(&self, now: Time) -> Option<RoomView> {
        let roster = self.roster.as_ref()?;
        let seated = roster.seats.iter().filter_map(|seat| {
            let key = seat.key().filter(|_| !self.is_lasting())?;
            Some(Member {
                key,
                name: seat.name().clone(),
                avatar: Avatar::default(),
                wish: Wish::Play,
                ready: roster.ready.contains(&key),
                away: false,
            })
        });
        let members = seated.chain(roster.company.members.iter().cloned());
        let standings = self.standings(roster);
        Some(RoomView {
            host: roster.host()?,
            me: self.key(),
            people: members
                .map(|member| self.person(roster, member, now))
                .collect(),
            removed: roster.company.removed.clone(),
            standings: standings.view(),
            games: standings.games,
            manners: roster.company.manners,
            node_down: self.evening.node_down_since.is_some(),
            public: roster.settings.public,
            lasting: self.is_lasting(),
        })
    }

    /// The player's own choices show before the host has confirmed them.
    fn person(&self, roster: &Roster, mut member: Member, now: Time) -> PersonView {
        if member.key == self.key() {
            (member.wish, member.ready, member.away) =
                (self.wish, self.ready && !self.evening.plays, false);
            member.avatar = self.player.avatar;
        } else if self.is_cut_off_from(member.key, now) {
            (member.ready, member.away) = (false, true);
        }
        let is_seated = roster.seat_of(member.key).is_some();
        let plays = is_seated && self.running().is_some() && self.uncounted().is_none();
        PersonView {
            place: match member.wish {
                _ if plays => Place::Seated,
                Wish::Play if is_seated => Place::Seated,
                Wish::Play => Place::Queued,
                Wish::SitOut => Place::SittingOut,
                Wish::Watch => Place::Watching,
            },
            muted: roster.company.muted.contains(&member.key),
            player: member.key,
            name: member.name,
            avatar: member.avatar,
            ready: member.ready,
            away: member.away,
        }
    }

    fn is_cut_off_from(&self, key: PlayerKey, now: Time) -> bool {
        self.is_lasting()
            && self.evening.node_down_since.is_some()
            && self.word_of(key, now).is_none()
    }
}
