//! Uno as text.

use serde_json::{Value, json};
use wildsum_engine::catalog::uno::{Card, Cause, Colour, Direction, Event, Move, Phase, Uno};
use wildsum_engine::rules::{Seat, Seats, Slot, View};
use wildsum_engine::text::list;
use wildsum_p2p::protocol::SeatView;

use crate::output::Output;

pub const HELP: &str =
    "  r5         play a card: R, Y, G or B, then 0-9, S (Skip), R (Reverse) or D (+2)
  w red      play a Wild, or with w4 a Wild +4, and name the colour
  r5 uno     play your last card but one and call UNO
  draw       draw a card or take the penalty (d); then pass (p) if you keep it
  challenge  accuse the player of a +4 of bluffing, under the official rules
  uno        call late; or catch a player who did not call";

fn paint(text: impl ToString, colour: Option<Colour>, out: Output) -> String {
    let style = match colour {
        Some(Colour::Red) => "1;31",
        Some(Colour::Yellow) => "1;33",
        Some(Colour::Green) => "1;32",
        Some(Colour::Blue) => "1;94",
        None => "1",
    };
    out.styled(style, text.to_string())
}

/// A card in words, with the colour named for a wild.
fn face(card: Card, named: Option<Colour>, out: Output) -> String {
    let named = named.filter(|_| card.is_wild());
    let named = named.map(|colour| format!(" as {}", paint(colour, Some(colour), out)));
    paint(card, card.colour(), out) + &named.unwrap_or_default()
}

/// The events of the deal after the first `from`.
pub fn story(game: &Uno, from: usize, seats: &[SeatView], out: Output) -> Vec<String> {
    let name = |seat: Seat| &seats[seat.index()].name;
    let names = |seats: Seats| list(seats.iter().map(name));
    let tell = |event: &Event| {
        Some(match *event {
            Event::Dealt | Event::Won(_) => return None,
            Event::Turned(card) => format!("The first card is {}", face(card, None, out)),
            Event::ColourNamed { seat, colour } => {
                format!("{} names {}", name(seat), paint(colour, Some(colour), out))
            }
            Event::Played {
                seat, card, colour, ..
            } => {
                format!("{} plays {}", name(seat), face(card, Some(colour), out))
            }
            Event::Stacked { total, .. } => format!("The penalty is now {total} cards"),
            Event::Drew {
                seat,
                count: 1,
                cause: Cause::Turn,
            } => format!("{} draws", name(seat)),
            Event::Drew { seat, count, .. } => format!("{} draws {count}", name(seat)),
            Event::Passed(seat) => format!("{} passes", name(seat)),
            Event::Skipped(seat) => format!("{} is skipped", name(seat)),
            Event::Reversed => "Play turns round".to_owned(),
            Event::Called(seat) => format!("{} calls UNO!", name(seat)),
            Event::Caught { seat, by } => format!("{} is caught by {}", name(seat), names(by)),
            Event::Challenged { by, bluff, .. } => {
                let verdict = if bluff { "a bluff" } else { "honest" };
                format!("{} challenges the +4, which was {verdict}", name(by))
            }
            Event::Reshuffled => "The discards are shuffled into a new pile".to_owned(),
            Event::Scored { winners, points } => {
                format!("The deal and {points} points go to {}", names(winners))
            }
        })
    };
    game.history().since(from).iter().filter_map(tell).collect()
}

fn sorted(cards: impl Iterator<Item = (Slot, Card)>) -> Vec<Card> {
    let mut cards = Vec::from_iter(cards.map(|(_, card)| card));
    cards.sort();
    cards
}

pub fn position(view: View<'_, Uno>, seats: &[SeatView], out: Output) -> (Value, String) {
    let game = view.state;
    let (hand, mut playable) = (sorted(view.my_cards()), sorted(view.playable_cards()));
    playable.dedup();
    let others = [
        (Move::Draw, "draw"),
        (Move::Pass, "pass"),
        (Move::Challenge, "challenge"),
    ]
    .into_iter()
    .chain(Colour::ALL.map(|colour| (Move::Colour(colour), colour.name())));
    let others = Vec::from_iter(
        others
            .filter(|(mv, _)| view.check(*mv).is_ok())
            .map(|(_, word)| word),
    );
    let codes = |cards: &[Card]| Vec::from_iter(cards.iter().map(|card| card.code()));
    let object = json!({
        "top": game.top().map(Card::code),
        "colour": game.colour().map(Colour::name),
        "pending": game.pending(),
        "hand": codes(&hand),
        "playable": codes(&playable),
        "moves": others,
        "events": game.history().count(),
    });

    let shown = |card: &Card| paint(card.code(), card.colour(), out);
    let mut text = format!("  Cards  {}", counts(view, seats));
    text.extend(
        game.top()
            .map(|top| format!("\n  Top    {}", face(top, game.colour(), out))),
    );
    text.extend((game.pending() > 0).then(|| format!(", with {} cards to draw", game.pending())));
    if !hand.is_empty() {
        text += &format!(
            "\n  Hand   {}",
            Vec::from_iter(hand.iter().map(shown)).join(" ")
        );
    }
    let choices = playable
        .iter()
        .map(shown)
        .chain(others.into_iter().map(String::from));
    let choices = Vec::from_iter(choices).join(", ");
    text.extend((!choices.is_empty()).then(|| format!("\n  Type   {choices}")));
    text.extend((hand.len() == 2 && !playable.is_empty()).then_some(" (add uno to your card)"));
    (object, text)
}

/// How many cards each seat holds, in the order of play from the seat to move.
fn counts(view: View<'_, Uno>, seats: &[SeatView]) -> String {
    let mut order = view.state.order().to_vec();
    if view.state.direction() == Direction::Backward {
        order.reverse();
    }
    let first = order.iter().position(|seat| *seat == view.state.turn());
    order.rotate_left(first.unwrap_or(0));
    let count = |seat: Seat| {
        let name = if view.seat == Some(seat) {
            "you"
        } else {
            seats[seat.index()].name.as_str()
        };
        format!("{name} {}", view.state.hand(seat).len())
    };
    Vec::from_iter(order.into_iter().map(count)).join(" > ")
}

/// What the player can do in an open UNO window.
pub fn window(view: View<'_, Uno>, seats: &[SeatView]) -> Option<(Value, String)> {
    let Phase::Window { seat, .. } = view.state.phase() else {
        return None;
    };
    let (word, text) = if view.check(Move::Call).is_ok() {
        ("uno", "You have one card left. Quick, type uno!".to_owned())
    } else {
        view.check(Move::Catch).ok()?;
        (
            "catch",
            format!(
                "{} has not called UNO. Type catch!",
                seats[seat.index()].name
            ),
        )
    };
    Some((json!({ "event": "window", "moves": [word] }), text))
}

/// A card by its code, as in `r5`, or in words, as in `red 5`, `green skip` or `wild +4`.
fn card(words: &[&str]) -> Option<Card> {
    let typed = words.concat();
    let spelt = |card: &Card| {
        let mut spellings = [card.code(), card.to_string().replace(' ', "")].into_iter();
        spellings.any(|spelling| spelling.eq_ignore_ascii_case(&typed))
    };
    Card::deck().find(spelt)
}

/// Reads a move. A wild with no colour is kept in `unfinished`, for the next line to complete.
pub fn read(
    line: &str,
    view: View<'_, Uno>,
    unfinished: &mut Option<String>,
) -> Result<Move, String> {
    let mut line = line.to_lowercase();
    if let Some(wild) = unfinished.take().filter(|_| line.parse::<Colour>().is_ok()) {
        line = format!("{wild} {line}");
    }
    let mut words = Vec::from_iter(line.split_whitespace().filter(|word| *word != "play"));
    let count = words.len();
    words.retain(|word| word.trim_end_matches('!') != "uno");
    let uno = words.len() < count;
    let named = words.last().and_then(|word| word.parse().ok());
    let (typed, colour) = match (&words[..], named) {
        ([], _) if uno => return Ok(Move::Call),
        (["draw" | "d"], _) => return Ok(Move::Draw),
        (["pass" | "p"], _) => return Ok(Move::Pass),
        (["challenge"], _) => return Ok(Move::Challenge),
        (["catch"], _) => return Ok(Move::Catch),
        ([_], Some(colour)) => return Ok(Move::Colour(colour)),
        ([wild @ .., _], Some(_)) if card(wild).is_some_and(Card::is_wild) => (card(wild), named),
        (all, _) => (card(all), None),
    };
    let typed = typed.ok_or("that is neither a card nor a move: type help")?;
    // Of two copies, only the one just drawn may be playable.
    let mut held = view.playable_cards().chain(view.my_cards());
    let (slot, _) =
        (held.find(|(_, card)| *card == typed)).ok_or(format!("you hold no {typed}"))?;
    view.check_play(slot)
        .map_err(|refusal| refusal.to_string())?;
    if typed.is_wild() && colour.is_none() {
        *unfinished = Some(line.clone());
        return Err("name its colour: red, yellow, green or blue".to_owned());
    }
    Ok(Move::Play { slot, colour, uno })
}

#[cfg(test)]
mod tests {
    use wildsum_engine::catalog::uno::Options;
    use wildsum_engine::rng::Rng;
    use wildsum_engine::rules::{Conduct, Rules, SeededGame, Version};

    use super::*;

    #[test]
    fn every_playable_card_can_be_typed_as_a_code_or_in_words() {
        let mut wilds = 0;
        for seed in 0..40 {
            let rules = Uno::new(&Options::default(), 2, Version::LATEST).unwrap();
            let game = SeededGame::new(rules, Rng::from_number(seed));
            let view = game.view(Some(game.state().turn()));
            for (_, card) in view.playable_cards() {
                for typed in [card.code(), format!("play {card} UNO")] {
                    let mut unfinished = None;
                    let mut mv = read(&typed, view, &mut unfinished);
                    if card.is_wild() {
                        wilds += 1;
                        assert!(mv.unwrap_err().contains("colour"));
                        mv = read("g", view, &mut unfinished);
                    }
                    let Ok(Move::Play { slot, colour, uno }) = mv else {
                        panic!("{typed}: {mv:?}");
                    };
                    assert_eq!(view.card(slot), Some(card));
                    assert_eq!(colour, card.is_wild().then_some(Colour::Green));
                    assert_eq!(uno, typed.ends_with("UNO"));
                }
            }
            assert!(
                read("purple 5", view, &mut None)
                    .unwrap_err()
                    .contains("help")
            );
        }
        assert!(wilds > 0);
    }
}
