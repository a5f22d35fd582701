//! The log against seats that cheat, leave, or tamper with the record afterwards.

mod away;
mod files;
mod house;
mod leaving;
mod play;
mod secrecy;

use super::message::Body;
use super::self_play::SelfPlay;
use super::*;
use crate::catalog::uno::{self, Preset, Uno};
use crate::catalog::{AnyGame, Move, Options};
use crate::identity::Identity;
use crate::rules::{Rules, Seat, Seats, Version};

fn identity(number: u8) -> Identity {
    Identity::from_secret(&[number + 1; 32])
}

fn witness() -> Identity {
    identity(99)
}

fn table(people: u8, bots: usize, options: Options, rated: bool, seed: u64) -> SelfPlay {
    let players: Vec<_> = (0..people).map(identity).collect();
    SelfPlay::new(
        Version::LATEST,
        &players,
        bots,
        options,
        rated.then(|| witness().key()),
        seed,
    )
    .unwrap()
}

fn stacking() -> Options {
    Options::Uno(Preset::Stacking.into())
}

fn official() -> Options {
    Options::Uno(Preset::Official.into())
}

fn classic() -> Options {
    Options::Make24(crate::catalog::make24::Options {
        difficulty: crate::catalog::make24::Difficulty::Easy,
        ..Default::default()
    })
}

fn as_uno(game: &AnyGame) -> &Uno {
    match game {
        AnyGame::Uno(uno) => uno,
        AnyGame::Make24(_) => panic!("not Uno"),
    }
}

impl SelfPlay {
    fn run_to(&mut self, wanted: impl Fn(Round) -> bool) {
        assert!(
            self.run_until(|referee| wanted(referee.round())),
            "the game ended first"
        );
    }

    fn run_to_move(&mut self) -> Seat {
        self.run_to(|round| matches!(round, Round::Move(_)));
        self.referee.owed().first().unwrap()
    }

    fn step(&mut self) {
        let height = self.referee.at().height;
        self.run_until(|referee| referee.at().height > height);
    }

    /// What the referee says to `body`, properly signed by `seat`.
    fn refusal(&self, seat: Seat, body: Body) -> Option<Refusal> {
        let message = self.seats[seat.index()].message(&self.referee, body);
        self.referee.accept(&message).err()
    }

    fn leave(&self, seat: Seat) -> Evidence {
        Evidence::Leave(self.seats[seat.index()].sign(Leave(self.referee.common())))
    }

    fn dropping(&self, gone: Seats, evidence: Vec<Evidence>) -> Dropping {
        let stop = self.referee.stop(self.referee.dropped() | gone, false);
        let survivors = (self.referee.live() - gone).iter();
        let stops = survivors
            .map(|seat| self.seats[seat.index()].sign(stop))
            .collect();
        Dropping { stops, evidence }
    }

    fn drop_leavers(&mut self, gone: Seats) {
        let evidence = gone.iter().map(|seat| self.leave(seat)).collect();
        self.append(Entry::Drop(self.dropping(gone, evidence)))
            .unwrap();
        if self.referee.round() == Round::Attend {
            self.attend(Seats::NONE, gone);
        }
    }

    /// Every live seat says the same in a round of attendance, which is called if need be.
    fn attend(&mut self, returning: Seats, replaced: Seats) {
        if self.referee.round() != Round::Attend {
            let mover = self.run_to_move();
            let muster = self.seats[mover.index()].muster(&self.referee);
            self.append(Entry::Round(vec![muster])).unwrap();
        }
        let say = |seat: Seat| self.seats[seat.index()].attend(&self.referee, returning, replaced);
        let round = self.referee.live().iter().map(say).collect();
        self.append(Entry::Round(round)).unwrap();
    }

    fn finish(&mut self) -> Verified {
        self.run_until(|_| false);
        let verified = verify(&self.record()).unwrap();
        assert_eq!(Some(&verified), self.referee.verdict().as_ref());
        verified
    }

    /// Every card of an Uno deal is in exactly one hand, the discards or the pile.
    fn assert_cards_conserved(&mut self) {
        let referee = &self.referee;
        let uno = as_uno(referee.game());
        let joint: curve25519_dalek::Scalar = (referee.live().iter())
            .map(|seat| self.seats[seat.index()].key(referee.key_salt(seat)).secret)
            .sum();
        let deck = referee.deck();
        let mut cards: Vec<_> = (deck.pile().iter())
            .map(|cipher| {
                let (a, b) = (cipher.a, cipher.b.point);
                let card = crate::deck::HiddenCard::new([Seat(0); 2], a, b);
                uno::Card::from_id(deck.decrypt(&card, &joint).unwrap()).unwrap()
            })
            .collect();
        assert_eq!(cards.len(), uno.pile_size());
        cards.extend(uno.discards());
        for seat in Seats::all(referee.genesis().seats.len() as u8).iter() {
            let keeper = referee.keeper(seat).unwrap_or(seat);
            let sight = self.seats[keeper.index()].look(referee);
            let view = sight.view(referee.game(), Some(seat)).with(uno);
            cards.extend(uno.hand(seat).iter().map(|slot| view.card(*slot).unwrap()));
        }
        cards.sort();
        let ids = (0..uno::DECK_SIZE).map(crate::rules::CardId);
        let mut all: Vec<_> = ids.filter_map(uno::Card::from_id).collect();
        all.sort();
        assert_eq!(cards, all);
    }
}
