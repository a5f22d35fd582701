use super::*;
use crate::catalog::Error;
use crate::deck::{Claim, Dleq, HoldsNone, ProofError, Word};
use crate::rules::{CardId, Need, Slot};

/// A play of `slot` as `face`, proved as well as the seat's real key allows.
fn claim(table: &mut SelfPlay, seat: Seat, slot: Slot, face: CardId) -> Body {
    let referee = &table.referee;
    let key = table.seats[seat.index()].key(referee.key_salt(seat));
    let proof = referee
        .opening(seat, &[slot], &[face])
        .ok()
        .map(|(bases, images)| {
            let claim = Claim {
                context: referee.context(seat),
                public: &key.public,
                bases: &bases,
                images: &images,
            };
            Dleq::prove(&claim, &key.secret)
        });
    let wild = uno::Card::from_id(face).is_some_and(uno::Card::is_wild);
    let colour = wild.then_some(uno::Colour::Red);
    Body::Move {
        mv: Move::Uno(uno::Move::Play {
            slot,
            colour,
            uno: false,
        }),
        faces: vec![face],
        proof,
    }
}

#[test]
fn games_end_and_conserve_their_cards_on_the_encrypted_deck() {
    let dry = Options::Uno(uno::Options {
        draw_until_playable: true,
        ..Preset::Official.into()
    });
    let mut reshuffled = false;
    for (seed, (people, bots, options)) in (0..).zip([
        (2, 0, stacking()),
        (3, 1, official()),
        (1, 9, dry.clone()),
        (2, 8, dry),
    ]) {
        let mut table = table(people, bots, options, false, seed);
        table.run_to_move();
        while table.referee.winners().is_none() {
            reshuffled |= matches!(table.referee.round(), Round::Shuffle(_));
            if matches!(table.referee.round(), Round::Move(_))
                && table.entries.len().is_multiple_of(5)
            {
                table.assert_cards_conserved();
            }
            table.step();
        }
        assert!(!table.finish().winners.is_empty());
    }
    assert!(reshuffled, "no game emptied its pile");
}

#[test]
fn a_match_and_a_game_of_24_run_on_the_same_log() {
    let long = Options::Uno(uno::Options {
        length: uno::Length::Match,
        ..Default::default()
    });
    let mut table = table(1, 5, long, false, 1);
    let winner = table.finish().winners.first().unwrap();
    assert!(table.referee.deals() > 1 && table.referee.game().score(winner) >= 500);
    assert!(self::table(3, 0, classic(), true, 1).finish().ratable);
}

#[test]
fn the_nonces_set_the_order_of_play() {
    let first = |seed| table(3, 0, classic(), false, seed).run_to_move();
    assert!(
        Seats::all(3)
            .iter()
            .all(|seat| (0..40).any(|seed| first(seed) == seat))
    );
}

#[test]
fn only_held_and_legal_cards_can_be_played_and_only_in_turn() {
    let illegal_stack_tried =
        |seed| try_every_card_at_every_turn(table(2, 0, stacking(), false, seed));
    assert!((0..20).any(illegal_stack_tried));
}

/// Tells whether the game had a penalty that some card could not be stacked on.
fn try_every_card_at_every_turn(mut table: SelfPlay) -> bool {
    let (mut spent, mut illegal, mut illegal_stacks) = (Vec::new(), 0, 0);
    while table.run_until(|referee| matches!(referee.round(), Round::Move(_))) {
        let seat = table.run_to_move();
        let other = Seat(1 - seat.0);
        let referee = table.referee.clone();
        let uno = as_uno(referee.game());
        let sights = [seat, other].map(|seat| table.seats[seat.index()].look(&referee));
        let mine = sights[0].view(referee.game(), Some(seat)).with(uno);
        let theirs = sights[1].view(referee.game(), Some(other));

        for &slot in uno.hand(seat) {
            let body = claim(&mut table, seat, slot, mine.face(slot).unwrap());
            let expected = mine
                .check_play(slot)
                .err()
                .map(|why| Refusal::Illegal(Error::Uno(why)));
            illegal += usize::from(expected.is_some());
            illegal_stacks += usize::from(expected.is_some() && uno.pending() > 0);
            assert_eq!(table.refusal(seat, body), expected);
        }
        let (own, foreign) = (uno.hand(seat)[0], uno.hand(other)[0]);
        let foreign_face = theirs.face(foreign).unwrap();
        let cheats = [
            (own, foreign_face),
            (own, CardId(200)),
            (foreign, foreign_face),
        ];
        let replayed = spent
            .last()
            .map(|&(slot, face)| [(slot, face), (own, face)]);
        for (slot, face) in cheats.into_iter().chain(replayed.into_iter().flatten()) {
            let body = claim(&mut table, seat, slot, face);
            assert!(table.refusal(seat, body).is_some_and(|why| why.convicts()));
        }
        let out_of_turn = claim(&mut table, other, foreign, foreign_face);
        assert_eq!(table.refusal(other, out_of_turn), Some(Refusal::NotOwed));
        assert_eq!(table.refusal(seat, Body::Ack), Some(Refusal::WrongKind));

        table.step();
        let gone = uno
            .hand(seat)
            .iter()
            .filter(|slot| !as_uno(table.referee.game()).hand(seat).contains(slot));
        spent.extend(gone.map(|slot| (*slot, mine.face(*slot).unwrap())));
    }
    assert!(illegal > 0);
    illegal_stacks > 0
}

#[test]
fn a_message_holds_for_one_game_head_and_seat() {
    let (mut table, mut other_game) = (
        table(2, 0, classic(), false, 1),
        table(2, 0, classic(), false, 2),
    );
    let (key, foreign) = (table.honest(Seat(0)), other_game.honest(Seat(0)));
    let false_proof = Some(ProofError::False.into());
    assert_eq!(
        table.referee.accept(&foreign).err(),
        Some(Refusal::OtherHead)
    );
    assert_eq!(table.refusal(Seat(0), foreign.body), false_proof);
    assert_eq!(table.refusal(Seat(1), key.body.clone()), false_proof);
    let renamed = Message {
        seat: Seat(1),
        ..key.clone()
    };
    assert_eq!(table.referee.accept(&renamed).err(), Some(Refusal::Forged));
    let nobody = Message {
        seat: Seat(200),
        ..key.clone()
    };
    assert_eq!(table.referee.accept(&nobody).err(), Some(Refusal::NotOwed));
    assert_eq!(
        table.append(Entry::Round(vec![key.clone(), key])),
        Err(Refusal::Incomplete)
    );
    let huge = Body::React(vec![(Seat(0), Move::Uno(uno::Move::Call)); 20_000]);
    assert_eq!(table.refusal(Seat(0), huge), Some(Refusal::TooLarge));

    table.run_to(|round| round == Round::Tokens);
    let Body::Tokens { tokens, .. } = table.honest(Seat(0)).body else {
        panic!()
    };
    for nonce in [None, Some([0; 32])] {
        let body = Body::Tokens {
            nonce,
            tokens: tokens.clone(),
        };
        assert_eq!(table.refusal(Seat(0), body), Some(Refusal::WrongNonce));
    }
}

#[test]
fn a_wrong_final_key_is_refused() {
    let mut table = table(2, 0, stacking(), false, 2);
    table.run_to(|round| round == Round::Reveal);
    let key = Word(table.seats[1].key(table.referee.key_salt(Seat(1))).secret);
    let body = Body::Reveal {
        key,
        returning: Seats::NONE,
    };
    assert_eq!(
        table.refusal(Seat(0), body.clone()),
        Some(Refusal::WrongKey)
    );
    assert_eq!(table.refusal(Seat(1), body), None);
}

/// Plays on, making `wanted`'s moves without calling UNO, until the round that `reached` wants.
fn steer(
    table: &mut SelfPlay,
    wanted: impl Fn(uno::Move, Option<uno::Card>) -> bool,
    reached: impl Fn(Round) -> bool,
) -> bool {
    while !reached(table.referee.round()) {
        let referee = table.referee.clone();
        let Round::Move(seat) = referee.round() else {
            if referee.round() == Round::Over {
                return false;
            }
            table.step();
            continue;
        };
        let sight = table.seats[seat.index()].look(&referee);
        let view = sight
            .view(referee.game(), Some(seat))
            .with(as_uno(referee.game()));
        let card = |mv| match mv {
            uno::Move::Play { slot, .. } => view.card(slot),
            _ => None,
        };
        match view
            .legal_moves()
            .into_iter()
            .find(|mv| wanted(*mv, card(*mv)))
        {
            Some(mut mv) => {
                if let uno::Move::Play { uno: calls, .. } = &mut mv {
                    *calls = false;
                }
                let message = table.seats[seat.index()]
                    .play(&referee, &Move::Uno(mv))
                    .unwrap();
                table.append(Entry::Round(vec![message])).unwrap();
            }
            None => table.step(),
        }
    }
    true
}

#[test]
fn an_honest_plus_four_is_proved_and_a_bluff_cannot_be() {
    let wanted = |mv, card: Option<uno::Card>| {
        mv == uno::Move::Challenge || card.is_some_and(|card| card.rank() == uno::Rank::WildFour)
    };
    let mut seen = [false; 2];
    for seed in 0..40 {
        let mut table = table(2, 0, official(), false, seed);
        while steer(&mut table, wanted, |round| {
            matches!(round, Round::HoldsNone(_))
        }) {
            let referee = table.referee.clone();
            let Need::HoldsNone { seat, slots, cards } = referee.game().need() else {
                panic!()
            };
            let sight = table.seats[seat.index()].look(&referee);
            let view = sight.view(referee.game(), Some(seat));
            let bluff = slots
                .iter()
                .any(|slot| cards.contains(&view.face(*slot).unwrap()));
            seen[usize::from(bluff)] = true;

            let key = table.seats[seat.index()].key(table.referee.key_salt(seat));
            let proof = HoldsNone::prove(
                referee.context(seat),
                key,
                &referee.denial().unwrap().0,
                cards,
            );
            let denial = Body::HoldsNone(Some(Box::new(proof)));
            assert_eq!(
                table.refusal(seat, denial.clone()),
                bluff.then_some(ProofError::HoldsOne.into())
            );
            assert_eq!(
                table.honest(seat).body,
                if bluff { Body::HoldsNone(None) } else { denial }
            );

            let loser = if bluff { seat } else { Seat(1 - seat.0) };
            let held = as_uno(referee.game()).hand(loser).len();
            table.step();
            table.run_to_move();
            assert_eq!(
                as_uno(table.referee.game()).hand(loser).len(),
                held + if bluff { 4 } else { 6 }
            );
        }
        if seen == [true; 2] {
            return;
        }
    }
    panic!("the games did not have both a bluff and an honest +4: {seen:?}");
}

#[test]
fn a_catch_costs_two_cards_unless_a_call_crosses_it() {
    let any_play = |_, card: Option<uno::Card>| card.is_some();
    for (calls, cards) in [(true, 1), (false, 3)] {
        let at_window = |seed| {
            let mut table = table(2, 0, stacking(), false, seed);
            steer(&mut table, any_play, |round| round == Round::Window).then_some(table)
        };
        let mut table = (0..20).find_map(at_window).unwrap();
        let referee = table.referee.clone();
        let uno::Phase::Window { seat, .. } = as_uno(referee.game()).phase() else {
            panic!()
        };
        let other = Seat(1 - seat.0);
        let (call, catch) = (
            (seat, Move::Uno(uno::Move::Call)),
            (other, Move::Uno(uno::Move::Catch)),
        );

        let for_another = Body::React(vec![catch.clone()]);
        assert_eq!(table.refusal(seat, for_another), Some(Refusal::WrongKind));
        let own_catch = Body::React(vec![(seat, catch.1.clone())]);
        assert!(matches!(
            table.refusal(seat, own_catch),
            Some(Refusal::Illegal(_))
        ));

        let mut messages = vec![
            table.seats[seat.index()].react(&referee, Vec::from_iter(calls.then_some(call))),
            table.seats[other.index()].react(&referee, vec![catch.clone()]),
        ];
        messages.sort_by_key(|message| message.seat);
        table.append(Entry::Round(messages)).unwrap();
        let mover = table.run_to_move();
        assert_eq!(as_uno(table.referee.game()).hand(seat).len(), cards);
        let late = Body::Move {
            mv: catch.1,
            faces: Vec::new(),
            proof: None,
        };
        assert!(matches!(
            table.refusal(mover, late),
            Some(Refusal::Illegal(_))
        ));
    }
}
