//! Uno's cards, colours and refusals in the player's language.

use wildsum_engine::catalog::uno::{Card, Colour, Error, Rank};
use wildsum_engine::text::capitalised;

use crate::words::{self, Explain, t};

/// "red", within a sentence.
pub fn colour(colour: Colour) -> String {
    t!("uno-colour", colour = colour.name())
}

/// "Red", on its own.
pub fn colour_label(colour: Colour) -> String {
    t!("uno-colour-label", colour = colour.name())
}

fn rank(rank: Rank) -> String {
    let words = match rank {
        Rank::Number(number) => return number.to_string(),
        Rank::Skip => t!("uno-skip"),
        Rank::Reverse => t!("uno-reverse"),
        Rank::DrawTwo => t!("uno-draw-two"),
        Rank::Wild => t!("uno-wild"),
        Rank::WildFour => t!("uno-wild-four"),
    };
    words.to_owned()
}

/// "red 5", or "Wild +4".
pub fn card(card: Card) -> String {
    let rank = rank(card.rank());
    match card.colour() {
        Some(colour) => t!("uno-card", colour = colour.name(), rank),
        None => rank,
    }
}

impl Explain for Error {
    fn explain(&self) -> String {
        match *self {
            Self::SeatCount(count) => t!("uno-error-seat-count", count),
            Self::NoMatch {
                card: held,
                top,
                colour,
            } => t!(
                "uno-error-no-match",
                card = capitalised(card(held)),
                colour = colour.name(),
                wild = top.is_wild(),
                rank = rank(top.rank()),
            ),
            Self::NoStacking(count) => t!("uno-error-no-stacking", count),
            Self::StackOnDrawTwo(count) => t!("uno-error-stack-on-two", count),
            Self::StackOnWildFour(count) => t!("uno-error-stack-on-four", count),
            Self::PenaltyPending(count) => t!("uno-error-penalty-pending", count),
            Self::ChallengeWithStacking => t!("uno-error-challenge-with-stacking").into(),
            Self::NoSeat => t!("uno-error-no-seat").into(),
            Self::NotYourTurn => t!("game-not-your-turn").into(),
            Self::Dealing => t!("uno-error-dealing").into(),
            Self::DealOver => t!("uno-error-deal-over").into(),
            Self::WindowOpen => t!("uno-error-window-open").into(),
            Self::NameColourFirst => t!("uno-error-name-colour-first").into(),
            Self::NotHeld => t!("uno-error-not-held").into(),
            Self::OnlyDrawnCard => t!("uno-error-only-drawn-card").into(),
            Self::ColourMissing => t!("uno-error-colour-missing").into(),
            Self::ColourUnwanted => t!("uno-error-colour-unwanted").into(),
            Self::AlreadyDrew => t!("uno-error-already-drew").into(),
            Self::NothingToDraw => t!("uno-error-nothing-to-draw").into(),
            Self::DrawBeforePassing => t!("uno-error-draw-before-passing").into(),
            Self::KeepDrawing => t!("uno-error-keep-drawing").into(),
            Self::ChallengeOff => t!("uno-error-challenge-off").into(),
            Self::NothingToChallenge => t!("uno-error-nothing-to-challenge").into(),
            Self::NothingToCall => t!("uno-error-nothing-to-call").into(),
            Self::NobodyToCatch => t!("uno-error-nobody-to-catch").into(),
            Self::Repeated => t!("uno-error-repeated").into(),
            Self::TradeMissing => t!("uno-error-trade-missing").into(),
            Self::TradeUnwanted => t!("uno-error-trade-unwanted").into(),
            Self::TradeWithSelf => t!("uno-error-trade-with-self").into(),
            Self::NoSuchSeat => t!("uno-error-no-such-seat").into(),
            Self::OneAtATime => t!("uno-error-one-at-a-time").into(),
            Self::MixedNumbers => t!("uno-error-mixed-numbers").into(),
            Self::NoTwin(twin) => t!("uno-error-no-twin", card = card(twin)),
            Self::JumpTooLate => t!("uno-error-jump-too-late").into(),
            Self::NothingToJumpOn => t!("uno-error-nothing-to-jump-on").into(),
            Self::JumpWithOne => t!("uno-error-jump-with-one").into(),
            _ => words::unforeseen(self),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_and_the_terminal_name_cards_and_mismatches_alike() {
        for top in Card::deck() {
            assert_eq!(card(top), top.to_string());
            let error = Error::NoMatch {
                card: "R5".parse().unwrap(),
                top,
                colour: top.colour().unwrap_or(Colour::Blue),
            };
            assert_eq!(error.explain(), capitalised(format!("{error}.")));
        }
    }
}
