//! Reading one line of a script. Case does not matter, and commas count as spaces.

use std::fmt::Display;
use std::str::FromStr;

use crate::catalog::uno::{Card, Colour, Move, Preset, Switch};
use crate::rules::{Seat, Seats};

/// The words that start a line, which therefore cannot name a seat.
const KEYWORDS: [&str; 9] = [
    "preset", "set", "hand", "top", "first", "pile", "discards", "wait", "expect",
];

#[derive(Debug)]
pub enum Line {
    Setup(Setup),
    Act(Seat, Action),
    Wait,
    Expect(Expectation),
}

#[derive(Debug)]
pub enum Setup {
    Preset(Preset),
    Set(Switch, bool),
    Hand(String, Vec<Card>),
    Opening(Opening),
    Pile(Vec<Card>),
    Discards(Vec<Card>),
}

#[derive(Debug, Clone, Copy)]
pub enum Opening {
    /// The top discard and the active colour, with no effect pending.
    Top(Card, Colour),
    /// Turned to open the deal, with its effect.
    First(Card),
}

#[derive(Debug)]
pub enum Action {
    Play {
        cards: Vec<Card>,
        colour: Option<Colour>,
        trade: Option<Seat>,
        uno: bool,
    },
    Other(Move),
}

#[derive(Debug)]
pub enum Expectation {
    Turn(Seat),
    Cards(Seat, usize),
    Hand(Seat, Vec<Card>),
    Colour(Colour),
    Top(Card),
    Pending(usize),
    Pile(usize),
    /// These are among the winners.
    Winner(Seats),
    /// These are all the winners.
    Winners(Seats),
    Score(usize),
    /// With words that the reason must contain.
    Refused(String),
}

pub fn words(text: &str) -> Vec<&str> {
    let separates = |c: char| c.is_whitespace() || c == ',';
    text.split(separates)
        .filter(|word| !word.is_empty())
        .collect()
}

/// `None` for a blank line or a comment. `names` are the seats so far.
pub fn parse(text: &str, names: &[String]) -> Result<Option<Line>, String> {
    let typed = words(text.split('#').next().unwrap_or_default());
    let lowered: Vec<_> = typed.iter().map(|word| word.to_lowercase()).collect();
    let lowered: Vec<_> = lowered.iter().map(String::as_str).collect();
    let line = match lowered[..] {
        [] => return Ok(None),
        ["wait"] => Line::Wait,
        ["expect", ref rest @ ..] => Line::Expect(expectation(rest, names)?),
        ["hand", name, ..] if KEYWORDS.contains(&name) || seat(name, names).is_ok() => {
            return Err(format!("the name {:?} is taken", typed[1]));
        }
        ["hand", _, _, ..] => Line::Setup(Setup::Hand(typed[1].into(), cards(&typed[2..])?)),
        [keyword, ref rest @ ..] if KEYWORDS.contains(&keyword) => {
            Line::Setup(setup(keyword, rest)?)
        }
        [name, ref rest @ ..] => Line::Act(
            seat(name, names).map_err(|_| {
                format!(
                    "a line starts with a seat's name or one of {}, not {:?}",
                    KEYWORDS.join(", "),
                    typed[0]
                )
            })?,
            action(rest, names)?,
        ),
    };
    Ok(Some(line))
}

fn setup(keyword: &str, rest: &[&str]) -> Result<Setup, String> {
    Ok(match (keyword, rest) {
        ("preset", [preset]) => Setup::Preset(read(preset)?),
        ("set", [switch, value @ ("on" | "off")]) => Setup::Set(read(switch)?, *value == "on"),
        ("top", [card]) => Setup::Opening(top(read(card)?, None)?),
        ("top", [card, colour]) => Setup::Opening(top(read(card)?, Some(read(colour)?))?),
        ("first", [card]) => Setup::Opening(Opening::First(read(card)?)),
        ("pile", _) => Setup::Pile(cards(rest)?),
        ("discards", _) => Setup::Discards(cards(rest)?),
        _ => {
            let example = match keyword {
                "preset" => "preset official",
                "set" => "set draw-until-playable on",
                "hand" => "hand P1 R5 W4",
                "top" => "top Y4",
                "first" => "first Y4",
                _ => keyword,
            };
            return Err(format!("write this line like `{example}`"));
        }
    })
}

fn top(card: Card, named: Option<Colour>) -> Result<Opening, String> {
    match (card.colour(), named) {
        (Some(own), Some(named)) if own != named => Err(format!("{} is not {named}", card.code())),
        (Some(colour), _) | (None, Some(colour)) => Ok(Opening::Top(card, colour)),
        (None, None) => Err("a wild on top needs its colour, as in `top W red`".into()),
    }
}

/// The words after `play`: cards, then perhaps a colour or a seat, then perhaps `uno`.
fn play(words: &[&str], names: &[String]) -> Result<Action, String> {
    let (words, uno) = match words {
        [words @ .., "uno"] if !words.is_empty() => (words, true),
        _ => (words, false),
    };
    let (words, colour, trade) = match *words {
        [card, colour]
            if read(card).is_ok_and(Card::is_wild)
                || read::<Colour>(colour).is_ok() && seat(colour, names).is_err() =>
        {
            (&words[..1], Some(read(colour)?), None)
        }
        [_, .., last] if read::<Card>(last).is_err() => {
            // A seat that is not there is for the rules to refuse.
            let with = seat(last, names).unwrap_or(Seat(u8::MAX));
            (&words[..words.len() - 1], None, Some(with))
        }
        _ => (words, None, None),
    };
    Ok(Action::Play {
        cards: cards(words)?,
        colour,
        trade,
        uno,
    })
}

fn action(words: &[&str], names: &[String]) -> Result<Action, String> {
    match *words {
        ["play", _, ..] => play(&words[1..], names),
        ["draw"] => Ok(Action::Other(Move::Draw)),
        ["pass"] => Ok(Action::Other(Move::Pass)),
        ["challenge"] => Ok(Action::Other(Move::Challenge)),
        ["colour" | "color", colour] => Ok(Action::Other(Move::Colour(read(colour)?))),
        ["call"] => Ok(Action::Other(Move::Call)),
        ["catch"] => Ok(Action::Other(Move::Catch)),
        _ => Err("a move is `play CARD... [COLOUR or SEAT] [uno]`, `draw`, `pass`, `challenge`, `colour COLOUR`, `call` or `catch`".into()),
    }
}

fn expectation(words: &[&str], names: &[String]) -> Result<Expectation, String> {
    let seats = |words: &[&str]| {
        words
            .iter()
            .map(|name| seat(name, names))
            .collect::<Result<_, _>>()
    };
    Ok(match *words {
        ["turn", name] => Expectation::Turn(seat(name, names)?),
        ["cards", name, count] => Expectation::Cards(seat(name, names)?, number(count)?),
        ["hand", name, ..] => Expectation::Hand(seat(name, names)?, cards(&words[2..])?),
        ["colour" | "color", colour] => Expectation::Colour(read(colour)?),
        ["top", card] => Expectation::Top(read(card)?),
        ["pending", count] => Expectation::Pending(number(count)?),
        ["pile", count] => Expectation::Pile(number(count)?),
        ["winner", _, ..] => Expectation::Winner(seats(&words[1..])?),
        ["winners", _, ..] => Expectation::Winners(seats(&words[1..])?),
        ["score", points] => Expectation::Score(number(points)?),
        ["refused", ..] => Expectation::Refused(words[1..].join(" ")),
        _ => return Err("after `expect` write `turn SEAT`, `cards SEAT N`, `hand SEAT CARD...`, `colour COLOUR`, `top CARD`, `pending N`, `pile N`, `winner SEAT`, `winners SEAT...`, `score N` or `refused`".into()),
    })
}

fn seat(word: &str, names: &[String]) -> Result<Seat, String> {
    let place = names.iter().position(|name| name.to_lowercase() == word);
    place
        .map(|place| Seat(place as u8))
        .ok_or_else(|| format!("no `hand` line names a seat {word:?}"))
}

fn cards(words: &[&str]) -> Result<Vec<Card>, String> {
    words.iter().copied().map(read).collect()
}

fn number(word: &str) -> Result<usize, String> {
    word.parse()
        .map_err(|_| format!("{word:?} is not a whole number"))
}

fn read<T: FromStr<Err: Display>>(word: &str) -> Result<T, String> {
    word.parse().map_err(|error: T::Err| error.to_string())
}
