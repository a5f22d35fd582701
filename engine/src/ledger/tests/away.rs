//! Seats that go away and come back.

use super::secrecy::published;
use super::*;
use crate::deck::{Element, Holding};
use crate::ledger::replay::Replay;
use crate::rng::Rng;
use crate::rules::{CardId, Conduct};

impl SelfPlay {
    pub(super) fn send_away(&mut self, seats: Seats) {
        self.append(Entry::Drop(self.dropping(seats, Vec::new())))
            .unwrap();
    }

    pub(super) fn bring_back(&mut self, seats: Seats) {
        self.attend(seats, Seats::NONE);
        self.run_to_move();
    }

    pub(super) fn hand(&mut self, seat: Seat) -> Vec<Option<CardId>> {
        let sight = self.seats[seat.index()].look(&self.referee);
        let view = sight.view(self.referee.game(), Some(seat));
        view.state
            .held(seat)
            .iter()
            .map(|slot| view.face(*slot))
            .collect()
    }

    /// Tells whether the game is still undecided after so many entries.
    fn run_for(&mut self, entries: u32) -> bool {
        let end = self.referee.at().height + entries;
        self.run_until(|referee| referee.winners().is_some() || referee.at().height >= end);
        self.referee.winners().is_none()
    }
}

fn long_match() -> Options {
    Options::Uno(uno::Options::default().with_length(uno::Length::Match))
}

#[test]
fn a_seat_that_is_back_at_once_has_the_same_hand() {
    for options in [stacking(), classic()] {
        let mut table = table(3, 1, options, false, 1);
        table.run_to_move();
        // The last to play keeps its turn, and seat 0 also holds the bot's cards.
        for seat in [Seat(0), Seat(2)] {
            let before = table.hand(seat);
            table.send_away(seat.into());
            assert_eq!(table.hand(seat), before);
            table.bring_back(seat.into());
            assert_eq!(table.hand(seat), before);
            assert_eq!(table.referee.kept(seat), before.len());
        }
        assert_eq!(table.finish().left, Seats::NONE);
    }
}

#[test]
fn a_seat_keeps_exactly_the_cards_that_nobody_drew_meanwhile() {
    let mut lost = 0;
    for seed in 0..6 {
        let mut table = table(3, 0, stacking(), false, seed);
        table.run_to_move();
        let away = Seat(2);
        let before = table.hand(away);
        table.send_away(away.into());
        if !table.run_for(50)
            || !table.run_until(|referee| matches!(referee.round(), Round::Move(_)))
        {
            continue;
        }
        let drawn = [table.hand(Seat(0)), table.hand(Seat(1))].concat();
        let deck = table.referee.deck().clone();
        let is_free =
            |card: &Option<CardId>| !drawn.contains(card) && deck.could_hide(&[card.unwrap()]);
        table.bring_back(away.into());
        let after = table.hand(away);
        for (old, new) in before.iter().zip(&after) {
            assert_eq!(old == new, is_free(old));
        }
        assert_eq!(
            table.referee.kept(away),
            before.iter().filter(|card| is_free(card)).count()
        );
        lost += before.len() - table.referee.kept(away);
        table.assert_cards_conserved();
    }
    assert!(lost > 0);
}

#[test]
fn cards_are_conserved_whoever_goes_and_comes_at_whatever_round() {
    let mut checked = 0;
    for seed in 0..4 {
        let options = match seed {
            0 => long_match(),
            _ => Options::Uno(uno::Options::from(Preset::Official).with_draw_until_playable(true)),
        };
        let mut table = table(4, 4, options, false, seed);
        let mut rng = Rng::from_number(seed);
        for _ in 0..14 {
            let pause = [0, 1, 2, 3, 5, 7, 30, 60][rng.below(8)];
            if !table.run_for(pause) {
                break;
            }
            let (live, out) = (table.referee.live(), table.referee.dropped());
            let some =
                |seats: Seats, rng: &mut Rng| seats.iter().filter(|_| rng.chance(50)).collect();
            let going: Seats = some(live, &mut rng);
            if !going.is_empty() && going != live && rng.chance(60) {
                table.send_away(going);
            } else if !out.is_empty()
                && table.run_until(|referee| matches!(referee.round(), Round::Move(_)))
            {
                table.attend(some(out, &mut rng), some(out, &mut rng));
            }
        }
        if table.run_until(|referee| matches!(referee.round(), Round::Move(_))) {
            checked += 1;
            if !table.referee.dropped().is_empty() {
                table.bring_back(table.referee.dropped());
            }
            table.assert_cards_conserved();
        }
        table.finish();
        Replay::open(&table.record()).unwrap();
    }
    assert!(checked >= 2);
}

#[test]
fn a_reshuffle_keeps_the_cards_to_spare_for_a_seat_that_is_away() {
    let greedy = Options::Uno(uno::Options::default().with_draw_until_playable(true));
    let mut table = table(3, 7, greedy, false, 2);
    table.run_to_move();
    table.send_away(Seat(1).into());
    let reshuffled = |referee: &Referee| {
        as_uno(referee.game())
            .history()
            .events()
            .contains(&uno::Event::Reshuffled)
    };
    assert!(table.run_until(reshuffled));
    table.run_to_move();
    let uno = as_uno(table.referee.game());
    assert_eq!(
        table.referee.deck().pile().len(),
        uno.pile_size() + uno.hand(Seat(1)).len()
    );
    table.bring_back(Seat(1).into());
    table.assert_cards_conserved();
}

#[test]
fn a_player_takes_the_seat_back_from_a_bot_with_fresh_cards_that_its_host_cannot_read() {
    let mut table = table(3, 0, stacking(), false, 3);
    table.run_to_move();
    table.drop_leavers(Seat(2).into());
    table.run_to_move();
    assert_eq!(table.referee.left(), Seat(2).into());
    let held = table.hand(Seat(2)).len();
    table.bring_back(Seat(2).into());
    assert_eq!(
        (
            table.hand(Seat(2)).iter().flatten().count(),
            table.referee.kept(Seat(2))
        ),
        (held, 0)
    );
    let referee = &table.referee;
    assert!(
        referee
            .deck()
            .kept_by(Seat(2), referee.game().held(Seat(2)))
            .is_some()
    );
    table.assert_cards_conserved();
    assert_eq!(table.finish().left, Seats::NONE);
}

#[test]
fn a_seat_whose_key_is_known_comes_back_under_another() {
    let mut table = table(3, 0, stacking(), false, 4);
    table.run_to_move();
    let (seat, salt) = (Seat(1), table.referee.key_salt(Seat(1)));
    table.send_away(seat.into());
    table.attend(seat.into(), Seats::NONE);
    let rejoin = table.seats[1].rejoin(&table.referee, false);
    table.append(Entry::Round(vec![rejoin])).unwrap();
    table.run_to_move();
    let known = table.seats[1].key(salt).secret;
    let (deck, hand) = (table.referee.deck(), table.referee.game().held(seat));
    assert!(
        deck.kept_by(seat, hand)
            .unwrap()
            .iter()
            .all(|card| deck.decrypt(card, &known).is_none())
    );
    table.assert_cards_conserved();
}

#[test]
fn going_and_coming_back_publishes_no_token_for_a_hand_or_the_pile() {
    let mut table = table(3, 0, stacking(), false, 1);
    table.run_to_move();
    table.send_away(Seat(0).into());
    assert!(table.run_for(20));
    table.bring_back(Seat(0).into());
    let (published, referee) = (published(&table), table.referee.clone());
    for seat in referee.live().iter() {
        let secret = table.seats[seat.index()].key(referee.key_salt(seat)).secret;
        let sent = |base: &Element| published.contains(&Element::new(base.point * secret).packed.0);
        assert!(!referee.deck().pile().iter().any(|cipher| sent(&cipher.a)));
        let own = referee
            .deck()
            .kept_by(seat, referee.game().held(seat))
            .unwrap();
        assert!(!own.is_empty() && !own.iter().any(|card| sent(&card.a)));
    }
}

#[test]
fn a_return_takes_every_seat_and_a_bot_takes_one() {
    let mut table = table(3, 0, stacking(), false, 1);
    table.run_to_move();
    let out: Seats = Seat(2).into();
    table.send_away(out);
    assert_eq!(
        table.refusal(
            Seat(0),
            Body::Attend {
                returning: Seat(1).into(),
                replaced: Seats::NONE
            }
        ),
        Some(Refusal::WrongKind)
    );
    let round = vec![
        table.seats[0].attend(&table.referee, out, Seats::NONE),
        table.seats[1].attend(&table.referee, Seats::NONE, out),
    ];
    table.append(Entry::Round(round)).unwrap();
    assert_eq!(
        (table.referee.live().len(), table.referee.replaced()),
        (2, out)
    );
    table.attend(out, Seats::NONE);
    assert_eq!(
        table.refusal(Seat(2), Body::Rejoin(None)),
        Some(Refusal::WrongKind)
    );
}

#[test]
fn nobody_steps_away_from_a_rated_game_or_one_of_version_1() {
    let players = [0, 1, 2].map(identity);
    for (version, witness) in [
        (Version::V1, None),
        (Version::LATEST, Some(witness().key())),
    ] {
        let mut table = SelfPlay::new(version, &players, 0, stacking(), witness, 1).unwrap();
        table.run_to_move();
        let step = Evidence::StepAway(table.seats[2].sign(StepAway(table.referee.common())));
        let dropping = table.dropping(Seat(2).into(), vec![step]);
        assert_eq!(
            table.append(Entry::Drop(dropping)),
            Err(Refusal::BadEvidence)
        );
        table.drop_leavers(Seat(2).into());
        let mover = table.run_to_move();
        let why = table.refusal(mover, Body::Muster).unwrap();
        assert_eq!(why.convicts(), version != Version::V1);
    }
}

#[test]
fn the_hand_of_a_seat_that_is_away_at_the_end_is_scored_by_real_cards() {
    let mut table = table(3, 0, stacking(), false, 2);
    table.run_to_move();
    table.send_away(Seat(2).into());
    let verified = table.finish();
    assert!(verified.left.is_empty() && !verified.winners.contains(Seat(2)));
    let referee = &table.referee;
    let shown = |slot| matches!(referee.deck().holding(slot), Some(Holding::Shown(_)));
    assert!(referee.game().held(Seat(2)).iter().copied().all(shown));
}

#[test]
fn in_24_a_seat_that_is_away_loses_its_turns() {
    let mut table = table(3, 0, classic(), false, 1);
    table.run_to_move();
    table.send_away(Seat(1).into());
    table.finish();
    let AnyGame::Make24(classic) = table.referee.game() else {
        panic!()
    };
    assert_eq!(
        classic.all_turns().count(),
        3 * usize::from(classic.options().rounds())
    );
    assert!(
        classic
            .all_turns()
            .all(|(seat, turn)| turn.map(|turn| turn.seat) == (seat != Seat(1)).then_some(seat))
    );
}

#[test]
fn a_turn_cannot_be_drawn_out_by_calls_that_change_nothing() {
    let mut table = table(3, 0, stacking(), false, 1);
    table.run_to_move();
    table.drop_leavers(Seat(2).into());
    for _ in 0..3 {
        table.attend(Seats::NONE, Seats::NONE);
    }
    let mover = table.run_to_move();
    assert_eq!(table.refusal(mover, Body::Muster), Some(Refusal::WrongKind));
    table.step();
    table.attend(Seat(2).into(), Seats::NONE);
    assert_eq!(table.referee.live().len(), 3);
}

#[test]
fn two_stops_convict_after_a_return_unless_they_are_from_two_sides_of_a_split() {
    let after_return = |seat: u8| {
        let mut table = table(4, 0, stacking(), false, 1);
        table.run_to_move();
        table.send_away(Seat(seat).into());
        table.bring_back(Seat(seat).into());
        table
    };
    let (here, there) = (after_return(2), after_return(3));
    assert_eq!(here.referee.epoch(), there.referee.epoch());
    let stop = |table: &SelfPlay, plays_on| {
        table.seats[0].sign(table.referee.stop(Seat(1).into(), plays_on))
    };
    let convicts = |other| {
        let both = Evidence::TwoStops(Box::new([stop(&here, false), other]));
        here.referee.upholds(&both, |_| None)
    };
    assert!(convicts(stop(&here, true)) && !convicts(stop(&there, false)));
}
