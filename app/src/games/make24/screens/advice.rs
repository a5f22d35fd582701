//! What the pad tells a player: hints, and why an answer is refused.

use wildsum_engine::catalog::make24::{Hand, Refusal, RunError, solve};

use crate::words::{self, Explain, t, unforeseen};

/// Gentlest first. The last one is the whole answer.
pub fn hints(hand: &Hand) -> Vec<String> {
    let Some(solved) = solve(hand) else {
        return vec![t!("hint-unsolvable").into()];
    };
    let steps = solved.plainest.steps();
    let [first, last] = [0, steps.len() - 1].map(|index| steps[index].to_string());
    vec![
        t!("hint-last-step", last),
        t!("hint-both-steps", first, last),
        t!("hint-answer", equation = solved.plainest.to_string()),
    ]
}

impl Explain for Refusal {
    fn explain(&self) -> String {
        match self {
            Self::Empty => t!("answer-empty").into(),
            Self::TooLong => t!("answer-too-long").into(),
            Self::TooDeep => t!("answer-too-deep").into(),
            Self::Character(stray) => t!(
                "answer-character",
                character = stray.escape_debug().to_string()
            ),
            Self::NotHeld(number) => t!("answer-not-held", number),
            Self::Overused(card) => t!("answer-overused", card),
            Self::Joined(number) => t!("answer-joined", number),
            Self::Sign => t!("answer-sign").into(),
            Self::MissingOperator => t!("answer-missing-operator").into(),
            Self::MissingCard(sign) => t!("answer-missing-card", sign = sign.to_string()),
            Self::Unclosed => t!("answer-unclosed").into(),
            Self::Unopened => t!("answer-unopened").into(),
            Self::AfterEquals => t!("answer-after-equals").into(),
            Self::NoOperator => t!("answer-no-operator").into(),
            Self::DivisionByZero => t!("answer-division-by-zero").into(),
            Self::Unused(cards) => t!(
                "answer-unused",
                count = cards.len(),
                cards = words::list(cards)
            ),
            Self::Makes(value) => t!("answer-makes", value = value.to_string()),
            _ => unforeseen(self),
        }
    }
}

impl Explain for RunError {
    fn explain(&self) -> String {
        match self {
            Self::Over => t!("run-over").into(),
            Self::Backwards => t!("run-backwards").into(),
            Self::CannotFinish => t!("run-cannot-finish").into(),
            Self::Wrong(cause) => cause.explain(),
            _ => unforeseen(self),
        }
    }
}
