//! The coach, judged by games. Every run is seeded.

use wildsum_engine::catalog::uno::{Move, Preset, Uno};
use wildsum_engine::rng::Rng;
use wildsum_engine::rules::{BotLevel, Conduct, Need, Rules, Seat, SeededGame, Version};

use super::{P1, position};

#[derive(Debug, Default)]
struct Tally {
    wins: u32,
    moves: u32,
    marks: u32,
}

/// A pupil plays Normal, and makes the coach's move in place of each that is marked, if `coached`.
fn lessons(preset: Preset, pupil: BotLevel, coached: bool, games: u64) -> Tally {
    let mut tally = Tally::default();
    for seed in 0..games {
        let state = Uno::new(&preset.into(), 2, Version::LATEST).unwrap();
        let mut game = SeededGame::new(state, Rng::from_number(seed));
        let (mut rng, me) = (Rng::from_number(!seed), Seat(seed as u8 % 2));
        while let Need::Move(seat) = game.state().need() {
            let view = game.view(Some(seat));
            let level = if seat == me { pupil } else { BotLevel::Normal };
            let mut mv = Uno::bot_move(view, level, &mut rng).unwrap();
            if seat == me && coached {
                tally.moves += 1;
                if let Some(correction) = Uno::correct(view, &mv, &mut Rng::from_number(seed)) {
                    (mv, tally.marks) = (correction.better, tally.marks + 1);
                }
            }
            game.play(seat, &mv).unwrap();
            game.close_window();
        }
        tally.wins += u32::from(game.state().winners() == Some(me.into()));
    }
    tally
}

#[test]
fn following_the_coach_wins_a_weak_bot_more_games() {
    let [alone, coached] = [false, true].map(|it| lessons(Preset::Party, BotLevel::Easy, it, 300));
    println!("{alone:?}, coached {coached:?}");
    assert!(coached.wins > alone.wins + 25, "{alone:?} {coached:?}");
}

#[test]
fn the_coach_marks_almost_none_of_hards_moves() {
    for preset in Preset::ALL {
        let hard = lessons(*preset, BotLevel::Hard, true, 25);
        println!("{preset}: {hard:?}");
        assert!(
            hard.moves > 200 && hard.marks * 100 < hard.moves,
            "{hard:?}"
        );
    }
}

#[test]
fn the_coach_knows_only_what_the_player_knew() {
    let opinion = |other_hand: &str| {
        let game = position(&format!(
            "hand P1 R1 R2; hand P2 {other_hand}; top R5; pile G9"
        ));
        let (view, mut rng) = (game.view(Some(P1)), Rng::from_number(1));
        (
            Uno::chance(view, &mut rng).unwrap(),
            Uno::correct(view, &Move::Draw, &mut rng).unwrap(),
        )
    };
    let (chance, correction) = opinion("W4 W4 W4 W4");
    assert_eq!((chance, correction), opinion("B1 B2 B3 B4"));
    assert!(chance > 0.5 && correction.gain > 0.1 && correction.better.calls());
}
