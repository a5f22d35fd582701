//! What must hold after every step, and at the end.

use std::collections::{BTreeMap, BTreeSet};

use wildsum_engine::catalog::AnyGame;
use wildsum_engine::catalog::{make24, uno};
use wildsum_engine::ledger::replay::Replay;
use wildsum_engine::ledger::{self, Anchor};
use wildsum_engine::rules::{Need, Rules, Seats};

use super::faults::game_packet;
use super::world::{Device, World};
use crate::protocol::log::Follower;
use crate::protocol::packet::{GamePacket, Item};
use crate::protocol::{DropCause, State};

/// What the checks remember of each device, across its crashes too.
#[derive(Default)]
pub struct Ledger {
    checked: BTreeMap<usize, Anchor>,
    /// The latest head that it signed and saw everyone else sign.
    acknowledged: BTreeMap<usize, Anchor>,
    /// The heads at which it promised to go no further.
    stops: Vec<(usize, Anchor)>,
}

impl Device {
    pub(in crate::protocol) fn log(&self) -> Option<&Follower> {
        match &self.table.as_ref()?.state {
            State::Online(room) => room.log(),
            _ => None,
        }
    }
}

impl World {
    fn honest_logs(&self) -> impl Iterator<Item = (usize, &Follower)> {
        let honest = self
            .devices
            .iter()
            .enumerate()
            .filter(|(_, device)| !device.dishonest);
        honest.filter_map(|(who, device)| Some((who, device.log()?)))
    }

    /// Looks at what a device tells the room. A round signed after a stop could be completed by
    /// some seats and undone by the others.
    pub(super) fn check_word(&mut self, who: usize, packet: &[u8]) {
        let Some(GamePacket::Item(item)) = game_packet(packet) else {
            return;
        };
        match item {
            Item::Stop(stop) => self.ledger.stops.push((who, stop.value.at)),
            Item::Message(message) => assert!(
                !self.ledger.stops.contains(&(who, message.at)),
                "device {who} signed a round after its stop"
            ),
            Item::Evidence(_) | Item::Verdict(_) => {}
        }
    }

    pub(super) fn check_safety(&mut self, who: usize) {
        let device = &self.devices[who];
        let Some(log) = device.log().filter(|_| !device.dishonest) else {
            return;
        };
        let (referee, at) = (log.referee(), log.referee().at());
        if self.ledger.checked.insert(who, at) == Some(at) {
            return;
        }
        let settled = referee.settled();
        // Only a seat that has gone over to the other side of a split gives up settled rounds.
        let may_go_over = referee.keeps_seats() && log.live_seat().is_none();
        if may_go_over {
            self.ledger.acknowledged.remove(&who);
        }
        let earlier = self
            .ledger
            .acknowledged
            .get(&who)
            .filter(|earlier| earlier.game == at.game);
        assert!(
            earlier.is_none_or(|earlier| log.contains(*earlier)),
            "device {who} undid an acknowledged move"
        );
        if log.live_seat().is_some() && settled.height >= referee.epoch() {
            self.ledger.acknowledged.insert(who, settled);
        }
        for (other, theirs) in self.honest_logs() {
            let seat = referee.genesis().seat_of(self.devices[other].key());
            let together = !may_go_over
                && theirs.referee().at().game == at.game
                && theirs.live_seat().is_some()
                && log
                    .live_seat()
                    .is_none_or(|own| theirs.referee().live().contains(own))
                && seat.is_some_and(|seat| referee.live().contains(seat))
                && settled.height >= referee.epoch();
            assert!(
                !together || theirs.contains(settled),
                "devices {who} and {other} disagree on {settled:?}:\n{}",
                self.describe()
            );
        }
        for (seat, _) in device
            .drops()
            .into_iter()
            .filter(|(_, cause)| *cause == DropCause::Cheated)
        {
            let key = referee.genesis().seats[usize::from(seat)].key();
            let guilty = self
                .devices
                .iter()
                .any(|device| Some(device.key()) == key && device.dishonest);
            assert!(guilty, "an honest seat was convicted");
        }
        let cheats = device
            .drops()
            .into_iter()
            .filter(|(_, cause)| *cause == DropCause::Cheated);
        let lost = cheats
            .into_iter()
            .any(|(seat, _)| device.drops().contains(&(seat, DropCause::Suspected)));
        assert!(
            !lost || referee.deals() > 1 || referee.keeps_seats(),
            "device {who} lost its evidence:\n{}",
            self.describe()
        );
        check_secrecy(device, log);
    }

    /// Every record holds, and those who finished together finished on one head.
    pub fn check_outcome(&self) {
        let mut seen = BTreeSet::new();
        for (who, log) in self.honest_logs().filter(|(_, log)| log.is_over()) {
            let finished = self.devices[who].finished().unwrap();
            if seen.insert(finished.record.clone()) {
                let replay = Replay::open(&finished.record).unwrap();
                assert_eq!(replay.verified, log.referee().verdict());
                check_cards(&replay);
            }
            for (other, theirs) in self.honest_logs() {
                let seats = log.live_seat().zip(theirs.live_seat());
                let together = seats.is_some_and(|(a, b)| {
                    theirs.referee().live().contains(a) && log.referee().live().contains(b)
                });
                let same = theirs.referee().at() == log.referee().at();
                assert!(
                    !together || same,
                    "devices {who} and {other} end apart:\n{}",
                    self.describe()
                );
            }
        }
        for (record, verified) in &self.sealed {
            assert_eq!(ledger::verify(record).as_ref(), Ok(verified));
        }
    }

    pub fn all_finished(&self) -> bool {
        self.have_finished(|_| true)
    }

    /// Leaves out spectators, and the dropped who watch.
    pub fn players_finished(&self) -> bool {
        self.have_finished(|device| {
            device.log().is_some_and(|log| log.live_seat().is_some()) || device.restart_at.is_some()
        })
    }

    fn have_finished(&self, counts: impl Fn(&Device) -> bool) -> bool {
        let honest = self
            .devices
            .iter()
            .filter(|device| !device.dishonest && counts(device));
        let waits = |device: &&Device| match device.table.as_ref().map(|table| &table.state) {
            Some(State::Closed(_)) => false,
            Some(_) => !device.log().is_some_and(Follower::is_over),
            None => device.restart_at.is_some(),
        };
        honest.filter(waits).count() == 0
    }

    pub fn describe(&self) -> String {
        let line = |(who, device): (usize, &Device)| {
            let state = device.log().map(|log| {
                let referee = log.referee();
                let (at, round, live) = (referee.at(), referee.round(), referee.live());
                let (leaving, awaited) = (log.leaving(), log.awaited());
                format!("{:?} at {} {:?} {round:?} live {live:?} leaving {leaving:?} awaits {awaited:?}", log.live_seat(), at.height, at.head)
            });
            format!(
                "{who}: {state:?} drops {:?} {:?}\n",
                device.drops(),
                device.trap
            )
        };
        format!("at {:?}\n", self.now)
            + &self
                .devices
                .iter()
                .enumerate()
                .map(line)
                .collect::<String>()
    }
}

/// A screen shows its own hand, and another's only at a showdown or if a face-up bot plays it.
fn check_secrecy(device: &Device, log: &Follower) {
    let Some(game) = device.game() else { return };
    let (view, referee) = (game.game.view(), log.referee());
    let rated = referee.genesis().terms.witness.is_some();
    // At a showdown, cards from the pile are turned up in place of the hand of a seat that is away.
    let face_up = match (rated, view.state.need()) {
        (true, _) | (_, Need::Showdown) => referee.dropped(),
        _ => Seats::NONE,
    };
    if matches!(view.state.need(), Need::NewDeck { .. } | Need::Nothing) {
        return;
    }
    for seat in (Seats::all(game.seats.len() as u8) - face_up).iter() {
        let seen = match view.state {
            AnyGame::Uno(uno) => uno.hand(seat).iter().any(|slot| view.face(*slot).is_some()),
            AnyGame::Make24(classic) => make24::Classic::hand(view.with(classic), seat).is_some(),
            _ => unreachable!("the simulator plays Uno and 24"),
        };
        assert!(
            !seen || view.seat == Some(seat),
            "{:?} sees the hand of {seat}",
            view.seat
        );
    }
}

/// No card of Uno is made, lost or held twice.
fn check_cards(replay: &Replay) {
    for step in &replay.steps {
        let view = step.game.view();
        let AnyGame::Uno(state) = view.state else {
            return;
        };
        if !matches!(state.need(), Need::Move(_) | Need::Window) {
            continue;
        }
        let slots: Vec<_> = (Seats::all(replay.seats.len() as u8).iter())
            .flat_map(|seat| state.hand(seat))
            .collect();
        assert_eq!(
            slots.len() + state.discards().count() + state.pile_size(),
            usize::from(uno::DECK_SIZE)
        );
        let faces: Vec<_> = slots.iter().filter_map(|slot| view.face(**slot)).collect();
        assert_eq!(faces.len(), faces.iter().collect::<BTreeSet<_>>().len());
    }
}
