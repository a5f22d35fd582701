//! Classic in a terminal.

use clap::{Arg, ArgMatches, value_parser};
use serde_json::{Value, json};
use wildsum_engine::catalog::make24::{Classic, Difficulty, HandSize, Move, Options, check};
use wildsum_engine::rules::{CardId, Rules, Seat, View};

use crate::games::{Narrator, Prompt, Terminal};

pub struct ClassicTerminal;

impl Terminal<Classic> for ClassicTerminal {
    fn help(&self) -> &'static str {
        "  8/(3-8/3)  an equation that makes 24 from all your cards
  skip       give up the hand, which may have no solution"
    }

    fn position(&self, view: View<'_, Classic>, by: &Narrator<'_>) -> Prompt {
        let game = view.state;
        let hand = view.seat.and_then(|me| Classic::hand(view, me));
        let score = |seat: Seat| format!("{} {}", by.name(seat), game.score(seat));
        let scores = Vec::from_iter(game.order().iter().copied().map(score)).join(", ");
        let (round, rounds) = (game.round(), game.options().rounds());
        let mut text = format!("  Round {round} of {rounds}: {scores}");
        text.extend(hand.map(|hand| format!("\n  Make 24 from {hand}, or skip")));
        let fields = json!({ "round": round, "cards": hand });
        Prompt { fields, text }
    }

    fn read(
        &mut self,
        line: &str,
        view: View<'_, Classic>,
        _: &Narrator<'_>,
    ) -> Result<Move, String> {
        if ["skip", "s", "pass"].contains(&&*line.to_lowercase()) {
            return Ok(Move::Skip);
        }
        let hand = view.seat.and_then(|me| Classic::hand(view, me));
        let equation = check(line, &hand.ok_or("you hold no cards just now")?);
        equation
            .map(Move::Answer)
            .map_err(|refusal| refusal.to_string())
    }

    fn move_fields(&self, game: &Classic, mv: &Move, faces: &[CardId]) -> Value {
        let cards = game.hand_of(faces);
        match mv {
            Move::Answer(equation) => {
                json!({ "action": "answer", "cards": cards, "equation": equation.to_string() })
            }
            _ => json!({ "action": "skip", "cards": cards }),
        }
    }

    fn flags(&self) -> Vec<Arg> {
        vec![
            Arg::new("difficulty")
                .long("difficulty")
                .value_name("DIFFICULTY")
                .value_parser(value_parser!(Difficulty))
                .help("easy, normal or hard [default: normal]"),
            Arg::new("hand")
                .long("hand")
                .value_name("CARDS")
                .value_parser(value_parser!(HandSize))
                .help("4 or 5 cards [default: 4]"),
        ]
    }

    fn apply_flags(&self, given: &ArgMatches, options: &mut Options) {
        options.difficulty = given.get_one("difficulty").copied().unwrap_or_default();
        options.hand = given.get_one("hand").copied().unwrap_or_default();
    }
}
