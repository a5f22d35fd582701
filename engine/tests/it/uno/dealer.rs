//! The rules as the encrypted deck drives them: answers by hand, leavers, and moves from peers.

use std::time::Duration;

use wildsum_engine::catalog::uno::{Cause, Colour, Error, Event, Length, Move, Options, Uno};
use wildsum_engine::rules::{
    Answer, Audience, CardId, Conduct, Need, Rules, Seat, Seats, Slot, Version,
};

use super::{P1, P2, P3, position};

const HONEST_FOUR: &str = "preset official; hand P1 W4 G1 G2; hand P2 B1 B2; top R5; pile Y1 Y2 Y3 Y4 Y5 Y6; P1 play W4 green";
const RED_1: CardId = CardId(1);

fn play(slot: u32) -> Move {
    Move::Play {
        slot: Slot(slot),
        colour: None,
        uno: false,
    }
}

#[test]
fn impossible_tables_are_refused() {
    let options = Options::default();
    assert_eq!(
        Uno::new(&options, 1, Version::LATEST),
        Err(Error::SeatCount(1))
    );
    assert_eq!(
        Uno::new(&options, 11, Version::LATEST),
        Err(Error::SeatCount(11))
    );
    let both = options.with_challenge(true);
    assert_eq!(
        Uno::new(&both, 2, Version::V1),
        Err(Error::ChallengeWithStacking)
    );
    for rule in ["challenge", "seven-zero", "jump-in", "multi-play"] {
        let options = options.with(rule.parse().unwrap(), true);
        assert!(Uno::new(&options, 2, Version::LATEST).is_ok() && !Uno::can_be_rated(&options));
        assert!(Uno::new(&options, 2, Version::V1).is_err());
    }
    for (target, allowed) in [(49, false), (50, true), (1000, true), (1001, false)] {
        let game = Uno::new(&options.with_target(target), 2, Version::LATEST);
        assert_eq!(game.err(), (!allowed).then_some(Error::Target(target)));
    }
    assert!(Uno::can_be_rated(&options));
    assert!(!Uno::can_be_rated(&options.with_length(Length::Match)));
}

#[test]
fn the_hands_and_the_first_card_take_one_round_and_the_order_comes_later() {
    let mut state = Uno::new(&Options::default(), 3, Version::LATEST).unwrap();
    state.answer(Answer::Shuffled);
    let Need::Deal(draws) = state.need() else {
        panic!("{:?}", state.need())
    };
    let count = |to| draws.iter().filter(|draw| draw.to == to).count();
    assert_eq!([P1, P2, P3].map(|seat| count(Audience::Only(seat))), [7; 3]);
    assert_eq!(count(Audience::Everyone), 1);

    state.set_order(&[P3, P1, P2]);
    state.answer(Answer::Dealt(&[RED_1]));
    assert_eq!(state.need(), Need::Move(P3));
    assert_eq!(
        (state.next_seat(), state.dealer(), state.pile_size()),
        (P1, P2, 86)
    );
}

#[test]
fn answers_and_faces_that_do_not_fit_change_nothing() {
    let mut state = Uno::new(&Options::default(), 2, Version::LATEST).unwrap();
    state.answer(Answer::Shuffled);
    let before = state.clone();
    for answer in [
        Answer::Shuffled,
        Answer::Dealt(&[]),
        Answer::Dealt(&[CardId(200)]),
        Answer::Dealt(&[RED_1; 2]),
        Answer::WindowClosed,
        Answer::HoldsNone(true),
        Answer::Showdown(&[]),
    ] {
        state.answer(answer);
    }
    state.set_order(&[P2, P2]);
    assert_eq!(state, before);

    state.answer(Answer::Dealt(&[RED_1]));
    for faces in [&[][..], &[CardId(108)], &[RED_1; 2]] {
        assert_eq!(state.play(P1, &play(0), faces), Err(Error::NotHeld));
    }
    assert_eq!(state.play(Seat(255), &Move::Draw, &[]), Err(Error::NoSeat));
}

#[test]
fn the_winner_is_known_before_the_showdown_and_unshown_cards_count_50() {
    let mut state = position("hand P1 R1; hand P2 B1 B2 B3; top R5")
        .state()
        .clone();
    state.play(P1, &play(0), &[RED_1]).unwrap();
    assert_eq!(
        (state.need(), state.winners()),
        (Need::Showdown, Some(P1.into()))
    );
    state.set_absent(P1.into(), P1.into());
    state.answer(Answer::Showdown(&[None, Some(RED_1), None]));
    assert_eq!(
        (state.need(), state.winners()),
        (Need::Nothing, Some(P1.into()))
    );
    assert_eq!(state.score(P1), 101);
}

#[test]
fn an_absent_seat_that_goes_out_hands_the_win_to_the_stayer_with_the_fewest_cards() {
    let mut game = position("hand P1 RD; hand P2 B1 B2; hand P3 G1 G2 G3; top R5; pile Y1 Y2");
    game.set_absent(P1.into());
    game.play(P1, &play(0)).unwrap();
    assert_eq!(
        game.state().winners(),
        Some(P2.into()),
        "the leaver's last +2 does not count"
    );
}

#[test]
fn an_absent_seat_does_not_win_a_blocked_deal() {
    let mut game = position("hand P1 G1; hand P2 B1 B2; top R5; P1 pass");
    game.set_absent(P1.into());
    game.play(P2, &Move::Pass).unwrap();
    assert_eq!(game.state().winners(), Some(P2.into()));
}

#[test]
fn a_seat_that_is_gone_or_was_emptied_concedes_a_challenge() {
    let conceded = Event::Challenged {
        by: P2,
        accused: P1,
        bluff: true,
    };
    for (absent, emptied) in [(P1.into(), Seats::NONE), (Seats::NONE, P1.into())] {
        let mut before = position(HONEST_FOUR).state().clone();
        let mut during = before.clone();
        before.set_absent(absent, emptied);
        before.play(P2, &Move::Challenge, &[]).unwrap();
        during.play(P2, &Move::Challenge, &[]).unwrap();
        assert!(
            matches!(during.need(), Need::HoldsNone { seat: P1, slots: [_, _], cards } if cards.len() == 25)
        );
        during.set_absent(absent, emptied);
        assert_eq!(before, during);
        assert_eq!(before.history().events().last(), Some(&conceded));
    }
}

#[test]
fn a_window_ends_the_same_whatever_the_order_of_its_moves() {
    let open = "hand P1 R1 R2; hand P2 B1; hand P3 G1; top R5; pile Y1 Y2; P1 play R1;";
    let one = position(&format!("{open} P2 catch; P1 call; P3 catch"));
    let other = position(&format!("{open} P1 call; P3 catch; P2 catch"));
    assert_eq!(one.state(), other.state());

    let settled = |moves| {
        position(&format!("{open}{moves}"))
            .state()
            .window_settled(P3)
    };
    assert_eq!(
        ["", "P1 call", "P2 catch"].map(settled),
        [false, true, true]
    );
    assert_eq!(
        [Move::Call, Move::Catch].map(|mv| Uno::window_delay(&mv)),
        [Duration::ZERO, Duration::from_secs(1)]
    );
}

#[test]
fn the_history_tells_what_everyone_saw() {
    let game = position(
        "hand P1 RD R1; hand P2 BD B1 B2; top R5; pile Y1 Y2 Y3; discards G1; P1 play RD; P2 catch; wait; P2 play BD; P1 draw",
    );
    let played = |seat, slot, code: &str, colour| Event::Played {
        seat,
        slot: Slot(slot),
        card: code.parse().unwrap(),
        colour,
    };
    assert_eq!(
        game.state().history().events(),
        [
            played(P1, 0, "RD", Colour::Red),
            Event::Caught {
                seat: P1,
                by: P2.into()
            },
            Event::Drew {
                seat: P1,
                count: 2,
                cause: Cause::Caught
            },
            played(P2, 2, "BD", Colour::Blue),
            Event::Stacked { seat: P2, total: 4 },
            Event::Reshuffled,
            Event::Drew {
                seat: P1,
                count: 4,
                cause: Cause::Penalty
            },
        ]
    );
}

#[test]
fn the_signed_bytes_of_moves_and_options_are_frozen() {
    let wild = Move::Play {
        slot: Slot(258),
        colour: Some(Colour::Blue),
        uno: true,
    };
    let moves = (
        wild,
        Move::Draw,
        Move::Pass,
        Move::Challenge,
        Move::Colour(Colour::Yellow),
        Move::Call,
        Move::Catch,
    );
    assert_eq!(
        borsh::to_vec(&moves).unwrap(),
        [0, 2, 1, 0, 0, 1, 3, 1, 1, 2, 3, 4, 1, 5, 6]
    );
    assert_eq!(
        borsh::to_vec(&wildsum_engine::uno::Options::from(
            wildsum_engine::uno::Preset::Official
        ))
        .unwrap(),
        [0, 1, 0, 0]
    );
    assert_eq!(
        Uno::describe(&wild, &[CardId(107)]),
        "plays Wild +4 as blue and calls UNO"
    );
}
