//! Classic 24 as text.

use serde_json::{Value, json};
use wildsum_engine::catalog::make24::{Classic, Move, Turn, check, solve};
use wildsum_engine::rules::{Conduct, Rules, Seat, Version, View};
use wildsum_p2p::protocol::SeatView;

pub const HELP: &str = "  8/(3-8/3)  an equation that makes 24 from all your cards
  skip       give up the hand, which may have no solution";

/// The turns after the first `from`.
pub fn story(game: &Classic, from: usize, seats: &[SeatView]) -> Vec<String> {
    let tell = |turn: &Turn| {
        let (name, hand) = (&seats[turn.seat.index()].name, turn.hand);
        match turn.answer {
            Some(equation) => format!("{name} scores {} with {equation}", turn.points()),
            None => match solve(&hand) {
                Some(solved) => format!("{name} skips {hand}, where {} makes 24", solved.best()),
                None => format!("{name} skips {hand}, which has no solution"),
            },
        }
    };
    game.turns()[from..].iter().map(tell).collect()
}

pub fn position(view: View<'_, Classic>, seats: &[SeatView]) -> (Value, String) {
    let game = view.state;
    let hand = view.seat.and_then(|me| Classic::hand(view, me));
    let score = |seat: Seat| format!("{} {}", seats[seat.index()].name, game.score(seat));
    let scores = Vec::from_iter(game.order().iter().copied().map(score)).join(", ");
    let mut text = format!(
        "  Round {} of {}: {scores}",
        game.round(),
        game.options().rounds()
    );
    text.extend(hand.map(|hand| format!("\n  Make 24 from {hand}, or skip")));
    (json!({ "round": game.round(), "cards": hand }), text)
}

pub fn read(line: &str, view: View<'_, Classic>) -> Result<Move, String> {
    if ["skip", "s", "pass"].contains(&&*line.to_lowercase()) {
        return Ok(Move::Skip);
    }
    let hand = view.seat.and_then(|me| Classic::hand(view, me));
    let equation = check(line, &hand.ok_or("you hold no cards just now")?);
    equation
        .map(Move::Answer)
        .map_err(|refusal| refusal.to_string())
}
