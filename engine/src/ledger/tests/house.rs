//! Hands that change seats, and jumps, on the encrypted deck.

use super::secrecy::published;
use super::*;
use crate::deck::{Cipher, Element, Holding, ProofError};
use crate::ledger::replay::Replay;
use crate::rules::{CardId, Conduct, Need};

fn party() -> Options {
    Options::Uno(Preset::Party.into())
}

fn sorted(mut cards: Vec<Option<CardId>>) -> Vec<Option<CardId>> {
    cards.sort();
    cards
}

/// A table at the start of an exchange of so many hands.
fn at_an_exchange(people: u8, bots: usize, hands: usize) -> SelfPlay {
    let is_due = |referee: &Referee| matches!(referee.game().need(), Need::HandOver(it) if it.len() == hands);
    let mut tables = (0..20).map(|seed| table(people, bots, party(), false, seed));
    let reached = |mut table: SelfPlay| table.run_until(is_due).then_some(table);
    tables.find_map(reached).expect("no such exchange")
}

fn journeys(table: &SelfPlay) -> Vec<(Seat, Seat)> {
    let Need::HandOver(hands) = table.referee.game().need() else {
        panic!("no exchange");
    };
    hands.iter().map(|hand| (hand.from, hand.to)).collect()
}

#[test]
fn under_every_combination_of_rules_cards_are_conserved_and_games_end() {
    for bits in 0..64 {
        let switches = uno::Switch::ALL.iter().enumerate();
        let options = switches.fold(uno::Options::default(), |options, (bit, switch)| {
            options.with(*switch, bits >> bit & 1 > 0)
        });
        let mut table = table(2, (bits % 3) as usize, Options::Uno(options), false, bits);
        let stop = |referee: &Referee| {
            referee.at().height > 40 && matches!(referee.round(), Round::Move(_))
        };
        if table.run_until(stop) {
            table.assert_cards_conserved();
        }
        assert!(!table.finish().winners.is_empty());
    }
}

#[test]
fn each_hand_arrives_whole_in_two_rounds_and_the_replay_shows_it() {
    for (people, bots, hands) in [(3, 0, 2), (2, 3, 5), (10, 0, 10)] {
        let mut table = at_an_exchange(people, bots, hands);
        let hand = |table: &mut SelfPlay, seat| {
            let keeper = table.referee.keeper(seat).unwrap();
            let sight = table.seats[keeper.index()].look(&table.referee);
            let view = sight.view(table.referee.game(), Some(seat));
            sorted(
                view.state
                    .held(seat)
                    .iter()
                    .map(|it| view.face(*it))
                    .collect(),
            )
        };
        let sent = Vec::from_iter(
            journeys(&table)
                .into_iter()
                .map(|(from, to)| (hand(&mut table, from), to)),
        );
        let height = table.referee.at().height;
        table.run_to_move();
        assert_eq!(table.referee.at().height, height + 2);
        for (cards, to) in sent {
            assert!(cards.iter().all(Option::is_some));
            assert_eq!(hand(&mut table, to), cards);
        }
        if people < 10 {
            table.finish();
            for step in Replay::open(&table.record()).unwrap().steps {
                assert!((0..people).all(|seat| step.game.view().as_seen_by(Seat(seat)).is_some()));
            }
        }
    }
}

#[test]
fn after_a_trade_only_the_two_seats_know_those_cards() {
    let mut table = at_an_exchange(4, 0, 2);
    let (giver, taker) = journeys(&table)[0];
    let cards = sorted(table.hand(giver));
    let before = table.referee.clone();
    table.run_to_move();
    let (after, published) = (table.referee.clone(), published(&table));

    let knows = |sight: &Sight, seat| {
        let view = sight.view(after.game(), seat);
        let seen = view.faces(after.game().held(taker));
        let known = seen.into_iter().chain(view.handed_over()).map(Some);
        known.filter(|card| cards.contains(card)).count()
    };
    // The node sees what a spectator does.
    assert_eq!(knows(&Sight::public(&after), None), 0);
    for seat in after.live().iter() {
        let known = knows(&table.seats[seat.index()].look(&after), Some(seat));
        assert_eq!(
            known,
            cards.len() * usize::from([giver, taker].contains(&seat))
        );
    }

    // No pair that the hand has been, less any tokens that anyone sent, opens without a key.
    for (referee, holder) in [(&before, giver), (&after, taker)] {
        let secret = table.seats[holder.index()]
            .key(referee.key_salt(holder))
            .secret;
        for slot in referee.game().held(holder) {
            let Some(Holding::Hidden(card)) = referee.deck().holding(*slot) else {
                panic!("a card is not hidden");
            };
            assert_eq!(card.keeper, holder);
            assert!(!published.contains(&Element::new(card.a.point * secret).packed.0));
        }
    }
}

#[test]
fn a_seat_that_hands_over_other_cards_than_it_held_is_convicted() {
    let mut table = at_an_exchange(3, 0, 2);
    let (giver, _) = journeys(&table)[0];
    table.run_to(|round| round == Round::Hands);
    let referee = table.referee.clone();
    let key = table.seats[giver.index()]
        .key(referee.key_salt(giver))
        .clone();
    let layered = referee.deck().layered_for(giver).next().unwrap();
    let honest = layered.prove(referee.context(giver), &key);
    assert_eq!(
        table.refusal(giver, Body::Hands(vec![honest.clone()])),
        None
    );

    let mut other = layered.clone();
    other.cards[0] = Cipher::plain(CardId(0));
    let swapped = other.prove(referee.context(giver), &key);
    let mut spoilt = honest;
    spoilt.tokens.images[0] = Element::BASE.packed;
    for (hands, why) in [
        (vec![swapped], Refusal::Proof(ProofError::False)),
        (vec![spoilt], Refusal::Proof(ProofError::False)),
        (Vec::new(), Refusal::WrongKind),
    ] {
        let message = table.seats[giver.index()].message(&referee, Body::Hands(hands));
        assert_eq!(referee.accept(&message).err(), Some(why));
        assert!(referee.upholds(&Evidence::Invalid(Box::new(message)), |_| None));
    }
}

#[test]
fn an_exchange_ends_whoever_goes_at_whichever_round() {
    for hands in [2, 4] {
        for (round, gone) in [Round::Layers, Round::Hands]
            .into_iter()
            .flat_map(|it| (0..3).map(move |seat| (it, Seat(seat))))
        {
            for leaves in [false, true] {
                let mut table = at_an_exchange(3, 1, hands);
                if !table.run_until(|referee| referee.round() == round) {
                    continue;
                }
                let size = |table: &SelfPlay, seat| table.referee.game().held(seat).len();
                let sizes = Vec::from_iter(
                    journeys(&table)
                        .into_iter()
                        .map(|(from, to)| (to, size(&table, from))),
                );
                match leaves {
                    true => table.drop_leavers(gone.into()),
                    false => table.send_away(gone.into()),
                }
                table.run_until(|referee| !matches!(referee.game().need(), Need::HandOver(_)));
                assert!(sizes.iter().all(|(to, count)| size(&table, *to) == *count));
                table.bring_back(gone.into());
                table.assert_cards_conserved();
            }
        }
    }
}

#[test]
fn a_jump_counts_only_if_it_is_its_seats_own_and_made_at_this_head() {
    let mut table = table(4, 0, party(), false, 2);
    let jump = loop {
        table.run_to_move();
        match table.first_jump() {
            Some(jump) => break jump,
            None => table.step(),
        }
    };
    let judge = table.referee.owed().first().unwrap();
    let mut stale = jump.value.clone();
    stale.at.height -= 1;
    let mut other_card = jump.value.clone();
    other_card.faces[0].0 ^= 1;
    let (jumper, honest) = (&table.seats[jump.seat.index()], &table.seats[judge.index()]);
    for bad in [
        honest.sign(jump.value.clone()),
        jumper.sign(stale),
        jumper.sign(other_card),
    ] {
        assert!(honest.pass_on(&table.referee, bad.clone()).is_err());
        assert!(
            table
                .refusal(judge, Body::Jump(Box::new(bad)))
                .unwrap()
                .convicts()
        );
    }
    let message = honest.pass_on(&table.referee, jump.clone()).unwrap();
    let (_, played) = table
        .referee
        .after(&Entry::Round(vec![message]), |_| None)
        .unwrap();
    assert_eq!(played[0].seat, jump.seat);
}

#[test]
fn two_pairs_with_one_first_half_are_not_taken_for_one_card() {
    let pair = |card| {
        let face = Cipher::plain(CardId(card)).b.point;
        crate::deck::HiddenCard::new([Seat(0); 2], Element::BASE, face).name()
    };
    assert!(pair(1) == pair(1) && pair(1) != pair(2));
}
