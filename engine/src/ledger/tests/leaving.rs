use super::*;

fn refusal(table: &SelfPlay, dropping: &Dropping) -> Option<Refusal> {
    let head_at = |height: u32| table.heads.get(height as usize).copied();
    table.referee.after_drop(dropping, head_at).err()
}

fn absent(table: &SelfPlay, seat: Seat, signer: &Identity) -> Evidence {
    let absent = Absent {
        at: table.referee.common(),
        seat,
    };
    Evidence::Absent(absent, signer.signature(&absent))
}

#[test]
fn survivors_keep_their_hands_through_a_rekey_however_it_is_interrupted() {
    for (seed, second_drop_after) in (0..).zip([0, 2, 4, 5, 6, 7]) {
        let mut table = table(4, seed as usize % 2, official(), seed % 2 == 0, seed);
        table.run_until(|referee| referee.at().height > 20);
        table.run_to_move();
        let hand = |table: &mut SelfPlay| {
            let sight = table.seats[3].look(&table.referee);
            let view = sight.view(table.referee.game(), Some(Seat(3)));
            Vec::from_iter(
                as_uno(view.state)
                    .hand(Seat(3))
                    .iter()
                    .map(|slot| view.face(*slot)),
            )
        };
        let before = hand(&mut table);
        table.drop_leavers(Seat(0).into());
        for _ in 0..second_drop_after {
            table.step();
        }
        table.drop_leavers(Seat(1).into());
        table.run_to(|round| matches!(round, Round::Move(_) | Round::StandIn(_)));
        assert_eq!(hand(&mut table), before);
        table.assert_cards_conserved();
        let verified = table.finish();
        assert_eq!(
            (verified.left, verified.ratable),
            (Seats::all(2), seed % 2 == 0)
        );
        assert_eq!(verified.winners & verified.left, Seats::NONE);
    }
}

#[test]
fn a_rated_game_counts_from_its_last_opening_shuffle() {
    for (leaves_at, ratable) in [
        (Round::Keys, false),
        (Round::Shuffle(Seat(1)), false),
        (Round::Tokens, true),
    ] {
        let mut table = table(2, 0, classic(), true, 1);
        table.run_to(|round| round == leaves_at);
        table.drop_leavers(Seat(0).into());
        assert_eq!(table.referee.round(), Round::Over);
        let verified = table.finish();
        assert_eq!(
            (verified.winners, verified.ratable),
            (Seat(1).into(), ratable)
        );
    }
}

#[test]
fn a_drop_on_suspicion_voids_the_rating_only_before_the_result() {
    let mut table = table(2, 0, classic(), true, 1);
    table.run_to_move();
    table
        .append(Entry::Drop(table.dropping(Seat(0).into(), Vec::new())))
        .unwrap();
    assert!(!table.finish().ratable);

    let mut table = self::table(2, 0, stacking(), true, 1);
    table.run_until(|referee| referee.winners().is_some());
    let winners = table.referee.winners().unwrap();
    table
        .append(Entry::Drop(table.dropping(winners, Vec::new())))
        .unwrap();
    let verified = table.finish();
    assert_eq!(
        (verified.winners, verified.left, verified.ratable),
        (winners, Seats::NONE, true)
    );
}

#[test]
fn a_hand_that_is_not_revealed_counts_fifty_a_card() {
    let mut table = table(2, 0, stacking(), false, 2);
    table.run_to(|round| round == Round::Reveal);
    let winner = table.referee.winners().unwrap().first().unwrap();
    let loser = Seat(1 - winner.0);
    table
        .append(Entry::Drop(table.dropping(loser.into(), Vec::new())))
        .unwrap();
    table.finish();
    let uno = as_uno(table.referee.game());
    assert_eq!(uno.score(winner) as usize, 50 * uno.hand(loser).len());
}

#[test]
fn a_leave_or_an_absent_does_not_hold_on_a_log_cut_before_it() {
    let (mut whole, mut cut) = (
        table(2, 0, classic(), true, 1),
        table(2, 0, classic(), true, 1),
    );
    whole.run_until(|referee| referee.at().height == 10);
    cut.run_until(|referee| referee.at().height == whole.referee.common().height - 1);
    let evidence = [whole.leave(Seat(0)), absent(&whole, Seat(0), &witness())];
    let at_the_tip = Evidence::Leave(whole.seats[0].sign(Leave(whole.referee.at())));
    let unsettled = whole.dropping(Seat(0).into(), vec![at_the_tip]);
    assert_eq!(refusal(&whole, &unsettled), Some(Refusal::BadEvidence));
    for piece in evidence {
        let dropping = |table: &SelfPlay| table.dropping(Seat(0).into(), vec![piece.clone()]);
        assert_eq!(refusal(&whole, &dropping(&whole)), None);
        assert_eq!(refusal(&cut, &dropping(&cut)), Some(Refusal::BadEvidence));
    }
}

#[test]
fn evidence_convicts_only_the_guilty() {
    let mut table = table(3, 0, classic(), true, 1);
    let seat = table.run_to_move();
    let other = Seat((seat.0 + 1) % 3);
    let honest = table.honest(seat);
    let (accused, referee) = (&table.seats[seat.index()], &table.referee);
    let invalid = accused.message(referee, Body::Ack);
    let framed = Message {
        seat,
        ..table.seats[other.index()].message(referee, Body::Ack)
    };
    let stop = |dropped: Seats, plays_on| accused.sign(referee.stop(dropped, plays_on));
    let cases = [
        (Evidence::Invalid(Box::new(invalid.clone())), true),
        (Evidence::Invalid(Box::new(honest.clone())), false),
        (Evidence::Invalid(Box::new(framed.clone())), false),
        (
            Evidence::TwoMessages(Box::new([honest.vouch(), invalid.vouch()])),
            true,
        ),
        (
            Evidence::TwoMessages(Box::new([honest.vouch(), honest.vouch()])),
            false,
        ),
        (
            Evidence::TwoMessages(Box::new([honest.vouch(), framed.vouch()])),
            false,
        ),
        (
            Evidence::TwoStops(Box::new([
                stop(other.into(), false),
                stop(other.into(), true),
            ])),
            true,
        ),
        (
            Evidence::TwoStops(Box::new([
                stop(other.into(), false),
                stop(Seats::all(3) - seat, false),
            ])),
            false,
        ),
        (absent(&table, seat, &witness()), true),
        (absent(&table, seat, &identity(other.0)), false),
        (table.leave(other), false),
    ];
    for (place, (evidence, holds)) in cases.into_iter().enumerate() {
        let refusal = refusal(&table, &table.dropping(seat.into(), vec![evidence]));
        assert_eq!(
            refusal,
            (!holds).then_some(Refusal::BadEvidence),
            "case {place}"
        );
    }
}

#[test]
fn a_drop_needs_every_survivor_and_the_furthest_log() {
    let mut table = table(3, 0, classic(), false, 1);
    table.run_to_move();
    let (behind, earlier) = (
        table.referee.clone(),
        table.dropping(Seat(2).into(), Vec::new()),
    );
    table.step();
    let now = table.dropping(Seat(2).into(), Vec::new());
    let with = |stops: &[SignedBy<Stop>]| Dropping {
        stops: stops.to_vec(),
        evidence: Vec::new(),
    };

    let mixed = with(&[earlier.stops[0], now.stops[1]]);
    assert_eq!(refusal(&table, &mixed), None);
    assert_eq!(
        behind.after_drop(&mixed, |_| None).err(),
        Some(Refusal::BadStops)
    );
    let for_two = table.dropping(Seats::all(3) - Seat(0), Vec::new()).stops[0];
    let forged = SignedBy {
        seat: Seat(1),
        ..now.stops[0]
    };
    for stale in [
        earlier,
        with(&[]),
        with(&now.stops[..1]),
        with(&[for_two, now.stops[1]]),
        with(&[now.stops[0], forged]),
    ] {
        assert_eq!(refusal(&table, &stale), Some(Refusal::BadStops));
    }
}

#[test]
fn a_drop_neither_buries_an_invalid_message_nor_outranks_a_round() {
    let mut table = table(4, 0, classic(), true, 1);
    let cheat = table.run_to_move();
    let invalid = table.seats[cheat.index()].message(&table.referee, Body::Ack);
    let rank = table.referee.rank();
    table.drop_leavers(Seat((cheat.0 + 1) % 4).into());
    assert_eq!(table.referee.rank(), rank);
    let evidence = vec![Evidence::Invalid(Box::new(invalid))];
    table
        .append(Entry::Drop(table.dropping(cheat.into(), evidence)))
        .unwrap();
    assert!(table.finish().ratable);
}
