//! What happened in Classic, in words: for the table, the replay and the terminal.

use wildsum_engine::catalog::make24::{Equation, Move};
use wildsum_engine::rules::Seat;

use super::screens::Reviewed;
use crate::games::Narrator;
use crate::words::t;

/// A turn, with what its hand allowed. The table's is two short lines.
pub fn tell(reviewed: &Reviewed, by: &Narrator<'_>) -> String {
    let Reviewed { turn, best } = *reviewed;
    let ((voice, name), hand) = (by.subject(turn.seat), turn.hand.to_string());
    let done = match (turn.answer, best) {
        (Some(equation), _) => answered(turn.seat, equation, by),
        (None, Some(best)) => t!("classic-missed", voice, name, hand, best = best.to_string()),
        (None, None) => t!("classic-skipped", voice, name, hand),
    };
    if by.is_present() {
        done
    } else {
        t!("classic-news", done, possible = possible(reviewed))
    }
}

/// What could have been done with the hand.
pub fn possible(Reviewed { turn, best }: &Reviewed) -> String {
    match best {
        None => t!("classic-no-solution").to_owned(),
        Some(best) if best.score() == turn.points() => t!("classic-best-possible").to_owned(),
        Some(best) => t!(
            "classic-best",
            equation = best.to_string(),
            points = best.score()
        ),
    }
}

pub fn tell_move(seat: Seat, mv: Move, by: &Narrator<'_>) -> String {
    match mv {
        Move::Answer(equation) => answered(seat, equation, by),
        _ => t!("classic-skips", name = by.name(seat)),
    }
}

fn answered(seat: Seat, equation: Equation, by: &Narrator<'_>) -> String {
    let ((voice, name), points) = (by.subject(seat), equation.score());
    t!(
        "classic-answered",
        voice,
        name,
        equation = equation.to_string(),
        points
    )
}

#[cfg(test)]
mod tests {
    use wildsum_engine::catalog::make24::{Classic, Hand, Options, solve};
    use wildsum_engine::rng::Rng;
    use wildsum_engine::rules::{Rules, SeededGame, Version};

    use super::*;
    use crate::games::Tense;

    #[test]
    fn a_skip_is_told_with_what_it_missed() {
        let rules = Classic::new(&Options::default(), 1, Version::LATEST).unwrap();
        let mut game = SeededGame::new(rules, Rng::from_number(1));
        game.play(Seat(0), &Move::Skip).unwrap();
        let told = |hand: Hand, tense| {
            let mut turn = game.state().turns()[0];
            turn.hand = hand;
            tell(&Reviewed::new(turn), &Narrator::new(["Ada"], tense))
        };
        let [hopeless, solvable] = ["1 1 1 1", "3 3 8 8"].map(|hand| hand.parse().unwrap());
        let best = solve(&solvable).unwrap().best();
        assert_eq!(
            told(hopeless, Tense::Past { you: Some(Seat(0)) }),
            "You skipped 1 1 1 1.\nNo solution."
        );
        assert_eq!(
            told(solvable, Tense::Past { you: None }),
            format!("Ada skipped 3 3 8 8.\nBest: {best} for {}.", best.score())
        );
        assert_eq!(
            told(hopeless, Tense::Present),
            "Ada skips 1 1 1 1, which has no solution"
        );
        assert_eq!(
            told(solvable, Tense::Present),
            format!("Ada skips 3 3 8 8, where {best} makes 24")
        );
    }
}
