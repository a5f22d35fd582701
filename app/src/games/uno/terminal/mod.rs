//! Uno in a terminal.

mod flags;
mod reader;

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use serde_json::{Value, json};
use wildsum_engine::catalog::uno::{Card, Colour, Direction, Move, Options, Phase, Uno};
use wildsum_engine::rules::{CardId, Rules, Seat, Seats, Slot, View};

pub use flags::Flags;

use super::narrator::{face, paint};
use crate::games::{Narrator, Prompt, Terminal};

const HELP: &str =
    "  r5         play a card: R, Y, G or B, then 0-9, S (Skip), R (Reverse) or D (+2)
  w red      play a Wild, or with w4 a Wild +4, and name the colour
  r5 uno     play your last card but one and call UNO
  r7 NAME    under 7-0, play a 7 and trade hands with that player
  r5 g5 b5   under multi-play, play several of one number, with the last on top
  jump       under jump-in, play the twin of the top card out of turn (j)
  draw       draw a card or take the penalty (d); then pass (p) if you keep it
  challenge  accuse the player of a +4 of bluffing, where the rules allow it
  uno        call late; or catch a player who did not call";

#[derive(Default)]
pub struct UnoTerminal {
    /// A wild that was typed with no colour, or a 7 with no name.
    unfinished: Option<String>,
}

impl Terminal<Uno> for UnoTerminal {
    fn help(&self) -> &'static str {
        HELP
    }

    fn position(&self, view: View<'_, Uno>, by: &Narrator<'_>) -> Prompt {
        position(view, by)
    }

    fn read(&mut self, line: &str, view: View<'_, Uno>, by: &Narrator<'_>) -> Result<Move, String> {
        reader::read(line, view, by, &mut self.unfinished)
    }

    fn move_fields(&self, _: &Uno, mv: &Move, faces: &[CardId]) -> Value {
        match *mv {
            Move::Play { .. } | Move::Several { .. } | Move::Trade { .. } => {
                let cards = faces.iter().copied().filter_map(Card::from_id);
                let cards = Vec::from_iter(cards.map(Card::code));
                let colour = mv.named_colour().map(Colour::name);
                let mut fields = json!({ "action": "play", "cards": cards, "colour": colour, "uno": mv.calls() });
                if let Some(seat) = mv.trades_with() {
                    fields["trade"] = seat.0.into();
                }
                fields
            }
            Move::Colour(colour) => json!({ "action": "colour", "colour": colour.name() }),
            Move::Draw => json!({ "action": "draw" }),
            Move::Pass => json!({ "action": "pass" }),
            Move::Challenge => json!({ "action": "challenge" }),
            Move::Call => json!({ "action": "call" }),
            Move::Catch => json!({ "action": "catch" }),
            _ => json!({ "action": null }),
        }
    }

    fn flags(&self) -> Vec<Arg> {
        let flags = Flags::augment_args(Command::new("uno"));
        let flag = |flag: &Arg| match flag.get_id().as_str() {
            "match" | "target" => flag.clone().conflicts_with("rated"),
            _ => flag.clone(),
        };
        flags.get_arguments().map(flag).collect()
    }

    fn apply_flags(&self, given: &ArgMatches, options: &mut Options) {
        *options = Flags::from_arg_matches(given).map_or(*options, |flags| flags.options());
    }

    fn window(&self, view: View<'_, Uno>, by: &Narrator<'_>) -> Option<Prompt> {
        if let Some(twin) = view.twin().and_then(|slot| view.card(slot)) {
            let events = view.state.history().count();
            return Some(Prompt {
                fields: json!({ "moves": ["jump"], "top": twin.code(), "events": events }),
                text: format!("You hold another {}. Type jump!", face(twin, None, by)),
            });
        }
        let Phase::Window { seat, .. } = view.state.phase() else {
            return None;
        };
        let (word, text) = if view.check(Move::Call).is_ok() {
            ("uno", "You have one card left. Quick, type uno!".to_owned())
        } else {
            view.check(Move::Catch).ok()?;
            let name = by.name(seat);
            ("catch", format!("{name} has not called UNO. Type catch!"))
        };
        let fields = json!({ "moves": [word] });
        Some(Prompt { fields, text })
    }

    fn is_out_of_turn(&self, word: &str) -> bool {
        matches!(word, "uno" | "catch" | "jump" | "j")
    }
}

fn sorted(cards: impl Iterator<Item = (Slot, Card)>) -> Vec<Card> {
    let mut cards = Vec::from_iter(cards.map(|(_, card)| card));
    cards.sort();
    cards
}

fn position(view: View<'_, Uno>, by: &Narrator<'_>) -> Prompt {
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
    let seats = Seats::all(game.order().len() as u8);
    let fields = json!({
        "top": game.top().map(Card::code),
        "colour": game.colour().map(Colour::name),
        "pending": game.pending(),
        "hand": codes(&hand),
        "playable": codes(&playable),
        "moves": others,
        "events": game.history().count(),
        "counts": Vec::from_iter(seats.iter().map(|seat| game.hand(seat).len())),
        "scores": Vec::from_iter(seats.iter().map(|seat| game.score(seat))),
        "order": Vec::from_iter(game.order().iter().map(|seat| seat.0)),
        "direction": if game.direction() == Direction::Forward { "forward" } else { "backward" },
    });

    let shown = |card: &Card| paint(card.code(), card.colour(), by);
    let mut text = format!("  Cards  {}", counts(view, by));
    text.extend(
        game.top()
            .map(|top| format!("\n  Top    {}", face(top, game.colour(), by))),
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
    Prompt { fields, text }
}

/// How many cards each seat holds, in the order of play from the seat to move.
fn counts(view: View<'_, Uno>, by: &Narrator<'_>) -> String {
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
            by.name(seat)
        };
        format!("{name} {}", view.state.hand(seat).len())
    };
    Vec::from_iter(order.into_iter().map(count)).join(" > ")
}
