//! What holds in every position of every game.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use wildsum_engine::catalog::uno::{
    Card, Colour, Length, Move, Options, Preset, Run, Switch, TARGETS, Uno,
};
use wildsum_engine::rng::Rng;
use wildsum_engine::rules::{
    BotLevel, Conduct, Need, Rules, Seat, Seats, SeededGame, Slot, Version,
};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(24),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

const COMBINATIONS: u64 = 1 << Switch::ALL.len();

fn combination(bits: u64) -> Options {
    let switches = Switch::ALL.iter().enumerate();
    switches.fold(Options::default(), |options, (bit, switch)| {
        options.with(*switch, bits >> bit & 1 > 0)
    })
}

fn games(length: Length) -> impl Strategy<Value = (Options, u8, u64)> {
    let options = (0..COMBINATIONS, TARGETS)
        .prop_map(move |(bits, target)| combination(bits).with_target(target).with_length(length));
    (options, 2..=10u8, any::<u64>())
}

fn deal((options, seats, seed): (Options, u8, u64)) -> (SeededGame<Uno>, Rng) {
    let mut rng = Rng::from_number(seed);
    let game = SeededGame::new(
        Uno::new(&options, seats, Version::LATEST).unwrap(),
        Rng::from_seed(rng.bytes()),
    );
    (game, rng)
}

/// Makes one move, or goes through one window, as `choose` says. False once the game is over.
fn step(
    game: &mut SeededGame<Uno>,
    mut choose: impl FnMut(&SeededGame<Uno>, Seat) -> Option<Move>,
) -> bool {
    match game.state().need() {
        Need::Move(seat) => {
            let mut seats = game.state().order().iter().copied();
            let jumper = seats.find(|seat| game.view(Some(*seat)).twin().is_some());
            let jump = jumper.and_then(|seat| Some((seat, choose(game, seat)?)));
            let (seat, mv) = jump.unwrap_or_else(|| (seat, choose(game, seat).unwrap()));
            game.play(seat, &mv).unwrap();
        }
        Need::Window => {
            for seat in game.state().order().to_vec() {
                if let Some(mv) = choose(game, seat) {
                    game.play(seat, &mv).unwrap();
                }
            }
            game.close_window();
        }
        Need::NewDeck { .. } => game.next_deal(),
        need => {
            assert_eq!(need, Need::Nothing);
            return false;
        }
    }
    true
}

/// Any legal move, forgetting half of the calls. It draws a lot, which empties the piles.
fn any_move(game: &SeededGame<Uno>, seat: Seat, rng: &mut Rng) -> Option<Move> {
    let view = game.view(Some(seat));
    if rng.chance(40) && view.check(Move::Draw).is_ok() {
        return Some(Move::Draw);
    }
    match *rng.pick(&view.legal_moves())? {
        Move::Play { slot, colour, .. } => Some(Move::Play {
            slot,
            colour,
            uno: rng.chance(50),
        }),
        Move::Several { cards, .. }
            if view.card(cards.slots()[0])?.code().ends_with(['1', '3']) =>
        {
            let fewer = Run::new(&cards.slots()[..2])?;
            Some(Move::of_run(fewer, None, rng.chance(50)))
        }
        Move::Call if rng.chance(50) => None,
        mv => Some(mv),
    }
}

fn every_move(game: &SeededGame<Uno>, seat: Seat) -> Vec<Move> {
    let state = game.state();
    let foreign = state
        .order()
        .iter()
        .filter_map(|other| state.hand(*other).first());
    let slots = state
        .hand(seat)
        .iter()
        .chain(foreign)
        .chain(&[Slot(u32::MAX)]);
    let view = game.view(Some(seat));
    let plays = slots.flat_map(|slot| {
        [None, Some(Colour::Green)].map(|colour| view.play_and_call(*slot, colour))
    });
    plays
        .chain([
            Move::Draw,
            Move::Pass,
            Move::Challenge,
            Move::Call,
            Move::Catch,
            Move::Colour(Colour::Red),
        ])
        .collect()
}

fn assert_cards_conserved(game: &SeededGame<Uno>) {
    let state = game.state();
    let held = state
        .order()
        .iter()
        .flat_map(|seat| game.view(Some(*seat)).my_cards());
    let mut pile: Vec<_> = Card::deck().collect();
    for card in held.map(|(_, card)| card).chain(state.discards()) {
        pile.remove(pile.binary_search(&card).expect("a copy too many"));
    }
    assert_eq!(pile.len(), state.pile_size());
    assert!(
        state
            .called()
            .iter()
            .all(|seat| state.hand(seat).len() == 1)
    );
}

#[test]
fn under_every_combination_of_rules_cards_are_conserved_and_games_end() {
    for seed in 0..3 * COMBINATIONS {
        let (mut game, mut rng) = deal((combination(seed), 2 + (seed % 9) as u8, seed));
        let ended = (0..20_000).any(|turn| {
            assert_cards_conserved(&game);
            !step(&mut game, |game, seat| match turn < 30 {
                true => any_move(game, seat, &mut rng),
                false => bot_move(game, seat, BotLevel::Normal, &mut rng),
            })
        });
        assert!(ended, "seed {seed}");
    }
}

#[test]
fn hard_bots_do_not_dig_for_sevens_until_nobody_can_go_out() {
    let options = Options::from(Preset::Party).with_draw_until_playable(true);
    let mut moves = 0;
    for seed in 0..10 {
        let (mut game, mut rng) = deal((options, 4, seed));
        while step(&mut game, |game, seat| {
            bot_move(game, seat, BotLevel::Hard, &mut rng)
        }) {
            moves += 1;
            assert!(moves < 3000, "{moves} moves for {seed} games");
        }
    }
}

fn bot_move(game: &SeededGame<Uno>, seat: Seat, level: BotLevel, rng: &mut Rng) -> Option<Move> {
    let view = game.view(Some(seat));
    match view.twin() {
        Some(_) => Uno::bot_jump(view, level, rng).map(|(mv, _)| mv),
        None => Uno::bot_move(view, level, rng),
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_card_is_made_or_lost(setup in games(Length::OneDeal)) {
        let (mut game, mut rng) = deal(setup);
        for _ in 0..400 {
            step(&mut game, |game, seat| any_move(game, seat, &mut rng));
            assert_cards_conserved(&game);
        }
    }

    #[test]
    fn listed_moves_are_accepted_and_others_change_nothing(setup in games(Length::OneDeal)) {
        let (mut game, mut rng) = deal(setup);
        for _ in 0..150 {
            for seat in [game.state().turn(), Seat(rng.below(12) as u8)] {
                let listed = game.view(Some(seat)).legal_moves();
                let mut trial = game.clone();
                for mv in every_move(&game, seat).iter().chain(&listed) {
                    let accepted = trial.play(seat, mv).is_ok();
                    prop_assert_eq!(accepted, listed.contains(mv), "{:?}", mv);
                    prop_assert_eq!(accepted, trial.state() != game.state(), "{:?}", mv);
                    if accepted {
                        trial = game.clone();
                    }
                }
                let view = game.view(Some(seat));
                for card in view.my_cards() {
                    prop_assert_eq!(view.check_play(card.0).is_ok(), view.playable_cards().any(|playable| playable == card) || view.twin().is_some_and(|twin| view.card(twin) == Some(card.1)));
                }
            }
            step(&mut game, |game, seat| any_move(game, seat, &mut rng));
        }
    }

    #[test]
    fn bot_games_end(setup in games(Length::OneDeal), first in 0..3usize) {
        let (mut game, mut rng) = deal(setup);
        let level = |seat: Seat| [BotLevel::Hard, BotLevel::Normal, BotLevel::Easy][(first + seat.index()) % 3];
        let ended = (0..5000).any(|_| !step(&mut game, |game, seat| bot_move(game, seat, level(seat), &mut rng)));
        prop_assert!(ended);
        prop_assert!(game.state().winners().is_some_and(|winners| !winners.is_empty()));
    }

    #[test]
    fn a_table_of_stand_ins_or_of_timeouts_ends(setup in games(Length::OneDeal)) {
        for policy in [Uno::stand_in_move, Uno::timeout_move] {
            let (mut game, _) = deal(setup);
            let ended = (0..20_000).any(|_| !step(&mut game, |game, seat| policy(game.view(Some(seat)))));
            prop_assert!(ended);
        }
    }

    #[test]
    fn a_match_goes_round_the_table_until_its_target(setup in games(Length::Match)) {
        let (mut game, mut rng) = deal(setup);
        let seats = u32::from(setup.1);
        while step(&mut game, |game, seat| bot_move(game, seat, BotLevel::Normal, &mut rng)) {
            let state = game.state();
            prop_assert_eq!(u32::from(state.dealer().0), (state.deal_number() + seats - 2) % seats);
            let past: Seats = state.order().iter().copied().filter(|seat| state.score(*seat) >= setup.0.target).collect();
            prop_assert_eq!(state.winners(), Some(past).filter(|past| !past.is_empty()));
        }
        prop_assert!(game.state().winners().is_some());
    }
}
