use std::collections::BTreeSet;

use curve25519_dalek::Scalar;

use super::*;
use crate::deck::{Element, Holding};
use crate::hash::encode;

/// Every aligned or unaligned run of 32 bytes that anyone has sent.
pub(super) fn published(table: &SelfPlay) -> BTreeSet<[u8; 32]> {
    encode(&table.entries).array_windows().copied().collect()
}

#[test]
fn nobody_sends_a_token_for_its_own_hand_or_the_pile_or_its_key_before_the_end() {
    let mut table = table(3, 0, stacking(), false, 1);
    let mut tokens_seen = 0;
    for stop in [8, 30, 40, u32::MAX] {
        table.run_until(|referee| referee.at().height >= stop || referee.round() == Round::Reveal);
        let (published, referee) = (published(&table), table.referee.clone());
        for seat in referee.live().iter() {
            let secret = table.seats[seat.index()].key(referee.key_salt(seat)).secret;
            let sent =
                |base: &Element| published.contains(&Element::new(base.point * secret).packed.0);
            assert!(!published.contains(secret.as_bytes()));
            assert!(!referee.deck().pile().iter().any(|cipher| sent(&cipher.a)));
            for (_, holding) in referee.deck().slots() {
                if let Holding::Hidden(card) = holding {
                    assert_eq!(sent(&card.a), card.keeper != seat);
                    tokens_seen += 1;
                }
            }
        }
        // A re-key must leak no more than a deal does.
        if stop == 30 {
            table.drop_leavers(Seat(2).into());
        }
    }
    assert!(tokens_seen > 100);
    let unacknowledged = table.entries.len() - 1;
    assert!(
        table.referee.winners().is_some()
            && table.referee.settled().height as usize == unacknowledged
    );
    table.step();
    let salt = table.referee.key_salt(Seat(0));
    assert!(published(&table).contains(table.seats[0].key(salt).secret.as_bytes()));
}

#[test]
fn a_spectator_and_all_other_seats_together_open_no_hand() {
    let mut table = table(4, 0, stacking(), true, 2);
    table.run_to_move();
    let referee = table.referee.clone();
    let hand = as_uno(referee.game()).hand(Seat(0));
    let reads = |sight: &Sight| {
        let view = sight.view(referee.game(), Some(Seat(0)));
        hand.iter()
            .filter(|slot| view.face(**slot).is_some())
            .count()
    };
    assert_eq!(reads(&table.seats[0].look(&referee)), hand.len());
    assert_eq!(reads(&Sight::public(&referee)), 0);
    assert!((1..4).all(|seat| reads(&table.seats[seat].look(&referee)) == 0));

    let secrets: Vec<_> = (1..4)
        .map(|seat| {
            table.seats[usize::from(seat)]
                .key(referee.key_salt(Seat(seat)))
                .secret
        })
        .collect();
    for coalition in 0..8 {
        let members = (0..3).filter(|member| coalition >> member & 1 == 1);
        let secret: Scalar = members.map(|member| secrets[member]).sum();
        for card in referee.deck().kept_by(Seat(0), hand).unwrap() {
            assert_eq!(referee.deck().decrypt(card, &secret), None);
        }
    }
}

#[test]
fn a_host_sees_its_bots_cards_only_through_their_seats() {
    let mut table = table(2, 1, stacking(), false, 3);
    table.run_to_move();
    let (referee, bot) = (&table.referee, Seat(2));
    let slot = as_uno(referee.game()).hand(bot)[0];
    let sight = table.seats[0].look(referee);
    assert!(sight.view(referee.game(), Some(bot)).face(slot).is_some());
    assert!(
        sight
            .view(referee.game(), Some(Seat(0)))
            .snapshot()
            .view()
            .face(slot)
            .is_none()
    );
    assert!(
        table.seats[1]
            .look(referee)
            .view(referee.game(), Some(bot))
            .face(slot)
            .is_none()
    );
}
