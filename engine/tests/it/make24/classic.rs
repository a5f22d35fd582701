use wildsum_engine::catalog::make24::{
    Classic, Difficulty, Error, HandSize, Move, Options, Refusal,
};
use wildsum_engine::rng::Rng;
use wildsum_engine::rules::{
    BotLevel, CardId, Conduct, Need, Rules, Seat, Seats, SeededGame, Version,
};

fn deal(options: Options, seats: u8, seed: u64) -> SeededGame<Classic> {
    SeededGame::new(
        Classic::new(&options, seats, Version::LATEST).unwrap(),
        Rng::from_number(seed),
    )
}

/// Plays to the end. A seat with no level skips.
fn play_out(game: &mut SeededGame<Classic>, levels: &[Option<BotLevel>]) {
    let mut rng = Rng::from_number(7);
    while let Need::Move(seat) = game.state().need() {
        let view = game.view(Some(seat));
        let mv = match levels[seat.index()] {
            Some(level) => Classic::bot_move(view, level, &mut rng),
            None => Classic::stand_in_move(view),
        };
        game.play(seat, &mv.unwrap()).unwrap();
    }
}

#[test]
fn the_deck_is_played_until_it_cannot_deal_a_round() {
    for (difficulty, hand, rounds) in [
        (Difficulty::Easy, HandSize::Four, 6),
        (Difficulty::Easy, HandSize::Five, 4),
        (Difficulty::Normal, HandSize::Five, 8),
        (Difficulty::Hard, HandSize::Four, 13),
        (Difficulty::Hard, HandSize::Five, 10),
    ] {
        for seats in 1..=4 {
            let mut game = deal(Options { difficulty, hand }, seats, 1);
            play_out(&mut game, &[None; 4]);
            let turns = game.state().turns();
            assert_eq!(turns.len(), rounds * usize::from(seats));
            let cards = turns.iter().flat_map(|turn| turn.hand.cards());
            for value in 1..=13 {
                let copies = if value <= difficulty.highest_card() {
                    4 * seats
                } else {
                    0
                };
                assert!(cards.clone().filter(|&&card| card == value).count() <= copies.into());
            }
            assert_eq!(
                game.state().winners(),
                Some(Seats::all(seats)),
                "a shared tie"
            );
        }
    }
    assert_eq!(
        Classic::new(&Options::default(), 5, Version::LATEST),
        Err(Error::Seats(5))
    );
}

#[test]
fn a_hand_is_hidden_until_it_is_played() {
    let mut game = deal(Options::default(), 2, 1);
    let own = Classic::hand(game.view(Some(Seat(0))), Seat(0)).unwrap();
    assert_eq!(Classic::hand(game.view(Some(Seat(1))), Seat(0)), None);
    assert_eq!(Classic::hand(game.view(None), Seat(0)), None);
    game.play(Seat(0), &Move::Skip).unwrap();
    assert_eq!(game.state().turns()[0].hand, own);
    assert!(!game.state().holds_cards(Seat(0)) && game.state().holds_cards(Seat(1)));
}

#[test]
fn a_refused_move_changes_nothing() {
    let before = deal(Options::default(), 2, 1).state().clone();
    let mut state = before.clone();
    let ones = [0, 10, 20, 30].map(CardId);
    let wrong = Move::Answer("1+1+1".parse().unwrap());
    let unused = Error::Wrong(Refusal::Unused(vec![1]));
    assert_eq!(state.play(Seat(0), &wrong, &ones), Err(unused));
    assert_eq!(
        state.play(Seat(1), &Move::Skip, &ones),
        Err(Error::NotYourTurn)
    );
    assert_eq!(
        state.play(Seat(99), &Move::Skip, &ones),
        Err(Error::NotYourTurn)
    );
    assert_eq!(
        state.play(Seat(0), &Move::Skip, &ones[..3]),
        Err(Error::NotAHand)
    );
    let foreign = [0, 1, 2, 80].map(CardId);
    assert_eq!(
        state.play(Seat(0), &Move::Skip, &foreign),
        Err(Error::NotAHand)
    );
    assert_eq!(state, before);
}

#[test]
fn the_best_stayer_wins_and_a_decided_game_stays_decided() {
    let mut game = deal(Options::default(), 3, 1);
    game.set_absent(Seat(0).into());
    play_out(
        &mut game,
        &[Some(BotLevel::Hard), None, Some(BotLevel::Easy)],
    );
    assert!(game.state().score(Seat(0)) > game.state().score(Seat(2)));
    assert_eq!(game.state().winners(), Some(Seat(2).into()));
    game.set_absent(Seat(2).into());
    assert_eq!(game.state().winners(), Some(Seat(2).into()));
}

#[test]
fn stronger_bots_score_clearly_more() {
    let mut totals = [0; 3];
    for seed in 0..40 {
        let mut game = deal(Options::default(), 3, seed);
        play_out(
            &mut game,
            &[BotLevel::Easy, BotLevel::Normal, BotLevel::Hard].map(Some),
        );
        for (seat, total) in (0..).map(Seat).zip(&mut totals) {
            *total += game.state().score(seat);
        }
    }
    assert!(totals.is_sorted_by(|a, b| a * 5 < b * 4), "{totals:?}");
}
