//! Uno in a terminal.

use clap::{Arg, ArgAction, ArgMatches, value_parser};
use serde_json::{Value, json};
use wildsum_engine::catalog::uno::{
    Card, Colour, Direction, Length, Move, Options, Phase, Preset, Uno,
};
use wildsum_engine::rules::{CardId, Rules, Seat, Seats, Slot, View};

use super::narrator::{face, paint};
use crate::games::{Narrator, Prompt, Terminal};

const HELP: &str =
    "  r5         play a card: R, Y, G or B, then 0-9, S (Skip), R (Reverse) or D (+2)
  w red      play a Wild, or with w4 a Wild +4, and name the colour
  r5 uno     play your last card but one and call UNO
  draw       draw a card or take the penalty (d); then pass (p) if you keep it
  challenge  accuse the player of a +4 of bluffing, under the official rules
  uno        call late; or catch a player who did not call";

#[derive(Default)]
pub struct UnoTerminal {
    /// A wild that was typed with no colour.
    unfinished: Option<String>,
}

impl Terminal<Uno> for UnoTerminal {
    fn help(&self) -> &'static str {
        HELP
    }

    fn position(&self, view: View<'_, Uno>, by: &Narrator<'_>) -> Prompt {
        position(view, by)
    }

    fn read(&mut self, line: &str, view: View<'_, Uno>) -> Result<Move, String> {
        read(line, view, &mut self.unfinished)
    }

    fn move_fields(&self, _: &Uno, mv: &Move, faces: &[CardId]) -> Value {
        match *mv {
            Move::Play { colour, uno, .. } => {
                let cards = faces.iter().copied().filter_map(Card::from_id);
                let cards = Vec::from_iter(cards.map(Card::code));
                json!({ "action": "play", "cards": cards, "colour": colour.map(Colour::name), "uno": uno })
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
        let switch = |name| Arg::new(name).long(name).action(ArgAction::SetTrue);
        vec![
            Arg::new("preset")
                .long("preset")
                .value_name("PRESET")
                .value_parser(value_parser!(Preset))
                .help("stacking or official [default: stacking]"),
            switch("draw-until-playable").help("After a draw, play that card or draw again"),
            switch("match")
                .conflicts_with("rated")
                .help("Play deals until someone has 500 points"),
        ]
    }

    fn apply_flags(&self, given: &ArgMatches, options: &mut Options) {
        if let Some(&preset) = given.get_one::<Preset>("preset") {
            *options = preset.into();
        }
        options.draw_until_playable = given.get_flag("draw-until-playable");
        if given.get_flag("match") {
            options.length = Length::Match;
        }
    }

    fn window(&self, view: View<'_, Uno>, by: &Narrator<'_>) -> Option<Prompt> {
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
        matches!(word, "uno" | "catch")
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
fn read(line: &str, view: View<'_, Uno>, unfinished: &mut Option<String>) -> Result<Move, String> {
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

    use wildsum_engine::rng::Rng;
    use wildsum_engine::rules::{SeededGame, Version};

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
