//! Tags the names that could be taken for another's, once for every screen of a table.

use std::borrow::Cow;

use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::{Name, told_apart};
use wildsum_p2p::protocol::{RoomView, SeatView, TableError, TableView};

/// A name in use, and whose it is. A bot has no key.
type Use = (Option<PlayerKey>, Name);

#[derive(Default)]
pub struct Namesakes {
    everyone: Vec<Use>,
    /// The uses that need a tag, each with its tagged name.
    tagged: Vec<(Use, Name)>,
}

impl Namesakes {
    /// Takes note of who is in `view`, and of those who have spoken.
    pub fn update<'a>(
        &mut self,
        view: &'a TableView,
        speakers: impl Iterator<Item = (PlayerKey, &'a Name)>,
    ) {
        let (seats, room) = match view {
            TableView::Lobby(lobby) => (&lobby.seats[..], &lobby.room),
            TableView::Game(table) if let Some(room) = &table.room => (&table.seats[..], room),
            TableView::Race(race) if let Some(room) = &race.room => (&[][..], room),
            _ => return,
        };
        let racers = match view {
            TableView::Race(race) => &race.position.racers[..],
            _ => &[],
        };
        let people = (room.people.iter().map(|it| (it.player, &it.name)))
            .chain(room.standings.iter().map(|it| (it.player, &it.name)))
            .chain(room.removed.iter().map(|it| (it.0, &it.1)))
            .chain(speakers)
            .map(|(key, name)| (Some(key), name));
        let mut uses = Vec::from_iter(people.chain(seats.iter().map(|it| (it.player, &it.name))));
        uses.extend(racers.iter().map(|it| (it.player, &it.name)));
        uses.sort_unstable();
        uses.dedup();
        let known = self.everyone.iter().map(|(key, name)| (*key, name));
        if known.eq(uses.iter().copied()) {
            return;
        }
        let tag = |&(key, name): &(Option<PlayerKey>, &Name)| {
            let shown = told_apart(key?, name, uses.iter().copied());
            (shown != *name).then(|| ((key, name.clone()), shown))
        };
        self.tagged = uses.iter().filter_map(tag).collect();
        self.everyone = Vec::from_iter(uses.iter().map(|(key, name)| (*key, (*name).clone())));
    }

    pub fn shown<'a>(&'a self, player: Option<PlayerKey>, name: &'a Name) -> &'a Name {
        let is_it = |(used, _): &&(Use, Name)| (used.0, &used.1) == (player, name);
        self.tagged.iter().find(is_it).map_or(name, |it| &it.1)
    }

    /// `view` with every name as it is to be shown.
    pub fn apply<'a>(&self, view: &'a TableView) -> Cow<'a, TableView> {
        if self.tagged.is_empty() {
            return Cow::Borrowed(view);
        }
        let mut view = view.clone();
        match &mut view {
            TableView::Lobby(lobby) => {
                let mut unready = Vec::from_iter(lobby.seats.iter().filter(|seat| !seat.ready));
                if let Some(TableError::NotReady(name)) = &mut lobby.cannot_start {
                    self.tag_one_of(&mut unready.clone(), name);
                }
                for name in &mut lobby.left_out {
                    self.tag_one_of(&mut unready, name);
                }
                self.tag_all(&mut lobby.seats, Some(&mut lobby.room));
            }
            TableView::Game(table) => self.tag_all(&mut table.seats, table.room.as_mut()),
            TableView::Race(race) => {
                for racer in &mut race.position.racers {
                    racer.name = self.shown(racer.player, &racer.name).clone();
                }
                self.tag_all(&mut [], race.room.as_mut());
            }
            _ => {}
        }
        Cow::Owned(view)
    }

    /// Takes the first of `seats` that goes by `name` to be the one meant.
    fn tag_one_of(&self, seats: &mut Vec<&SeatView>, name: &mut Name) {
        if let Some(place) = seats.iter().position(|seat| seat.name == *name) {
            *name = self.shown(seats.remove(place).player, name).clone();
        }
    }

    fn tag_all(&self, seats: &mut [SeatView], room: Option<&mut RoomView>) {
        let Some(room) = room else { return };
        let people = (room.people.iter_mut().map(|it| (it.player, &mut it.name)))
            .chain((room.standings.iter_mut()).map(|it| (it.player, &mut it.name)))
            .chain(room.removed.iter_mut().map(|it| (it.0, &mut it.1)))
            .map(|(key, name)| (Some(key), name));
        for (key, name) in people.chain(seats.iter_mut().map(|it| (it.player, &mut it.name))) {
            *name = self.shown(key, name).clone();
        }
    }
}
