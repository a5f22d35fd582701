//! Reads equations as people type them, and says exactly what is wrong with one.

use std::iter::Peekable;
use std::str::FromStr;

use super::equation::{points, take_card};
use super::hand::{HIGHEST_CARD, court_card};
use super::{Card, Equation, Hand, Op, Ratio, TARGET};

/// Spaces included. The longest equation with no idle bracket has about 25.
const MAX_CHARS: usize = 1000;
const MAX_NESTING: usize = 32;

/// Why an answer is not right.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("the answer is empty")]
    Empty,
    #[error("that is too long for an equation")]
    TooLong,
    #[error("the brackets are nested too deeply")]
    TooDeep,
    #[error("{0:?} has no place in an equation: use the cards, + − × ÷ and brackets")]
    Character(char),
    #[error("there is no {0} among the cards")]
    NotHeld(String),
    #[error("the {0} is used too many times")]
    Overused(Card),
    #[error("cards cannot be joined into the digits of {0}")]
    Joined(String),
    #[error("a sign cannot stand in front of a number")]
    Sign,
    #[error("an operator is missing between two cards")]
    MissingOperator,
    #[error("a card is missing beside the {0}")]
    MissingCard(char),
    #[error("a bracket is never closed")]
    Unclosed,
    #[error("a bracket is closed that was never opened")]
    Unopened,
    #[error("only 24 may follow the equals sign")]
    AfterEquals,
    #[error("this divides by zero")]
    DivisionByZero,
    #[error("{}", unused_words(.0))]
    Unused(Vec<Card>),
    #[error("this makes {0}")]
    Makes(Ratio),
    #[error("that is not an equation: join the cards with + − × ÷")]
    NoOperator,
}

impl Refusal {
    /// Whether the text could not be read at all, which Level does not count as a wrong answer.
    pub fn is_typo(&self) -> bool {
        !matches!(
            self,
            Self::NotHeld(_)
                | Self::Overused(_)
                | Self::Joined(_)
                | Self::DivisionByZero
                | Self::Unused(_)
                | Self::Makes(_)
        )
    }
}

fn unused_words(cards: &[Card]) -> String {
    let mut names: Vec<_> = cards.iter().map(Card::to_string).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() {
        format!("the {last} is unused")
    } else {
        format!("the {} and {last} are unused", names.join(", "))
    }
}

/// Judges a typed answer to `hand`.
pub fn check(text: &str, hand: &Hand) -> Result<Equation, Refusal> {
    // What is no equation at all must not be taken for a wrong one, whatever numbers it holds.
    let shape = lex(&sides(text)?.0, |_| Ok(false))?;
    if !parse(shape, |_, _, _| Ok(true))? {
        return Err(Refusal::NoOperator);
    }
    let equation = Equation::read(text, hand)?;
    equation.check(hand)?;
    Ok(equation)
}

impl Equation {
    /// Reads an equation over some or all of `hand`, whatever it makes.
    pub fn read(text: &str, hand: &Hand) -> Result<Self, Refusal> {
        let mut unused = hand.cards().to_vec();
        Self::of_cards(text, |digits| held_card(digits, &mut unused, hand))
    }

    fn of_cards(
        text: &str,
        mut card: impl FnMut(&str) -> Result<Card, Refusal>,
    ) -> Result<Self, Refusal> {
        let (first, working) = sides(text)?;
        let tokens = lex(&first, |digits| card(digits).map(Self::leaf))?;
        let equation = parse(tokens, Self::join)?;
        let is_true = working.iter().all(|side| makes_target(side));
        is_true.then_some(equation).ok_or(Refusal::AfterEquals)
    }
}

/// Reads an equation over any cards.
impl FromStr for Equation {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        Self::of_cards(text, |digits| {
            card_named(digits).ok_or_else(|| Refusal::NotHeld(digits.to_owned()))
        })
    }
}

/// What can be said of an equation that is still being typed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Draft {
    pub unused: Vec<Card>,
    /// The points of the operators so far.
    pub points: u32,
    /// The value, whenever the text is a whole expression.
    pub value: Option<Ratio>,
}

impl Draft {
    pub fn of(text: &str, hand: &Hand) -> Self {
        let mut unused = hand.cards().to_vec();
        // A slip, or the 1 of a half-typed 12, must not blank out the rest.
        let (first, _) = sides(text).unwrap_or_default();
        let lenient = lex(&first, |digits| {
            Ok(held_card(digits, &mut unused, hand).unwrap_or(1))
        });
        let ops = lenient.iter().flatten().filter_map(|token| match token {
            Token::Op(op) => Some(*op),
            _ => None,
        });
        Self {
            unused,
            points: points(ops.take(hand.cards().len() - 1)),
            value: Equation::read(text, hand).ok().map(|read| read.value()),
        }
    }
}

fn card_named(digits: &str) -> Option<Card> {
    let card = digits.parse().ok()?;
    (card <= HIGHEST_CARD && !digits.starts_with('0')).then_some(card)
}

fn held_card(digits: &str, unused: &mut Vec<Card>, hand: &Hand) -> Result<Card, Refusal> {
    let shown = || digits.chars().take(12).collect();
    let taken = card_named(digits)
        .ok_or_else(|| Refusal::NotHeld(shown()))
        .and_then(|card| take_card(unused, card, hand).map(|()| card));
    match taken {
        Err(Refusal::NotHeld(_)) if spelt_by(digits, hand.cards()) => Err(Refusal::Joined(shown())),
        taken => taken,
    }
}

/// Whether `digits` is some of `cards` written side by side.
fn spelt_by(digits: &str, cards: &[Card]) -> bool {
    digits.is_empty()
        || (0..cards.len()).any(|used| {
            let others = [&cards[..used], &cards[used + 1..]].concat();
            let rest = digits.strip_prefix(&cards[used].to_string());
            rest.is_some_and(|rest| spelt_by(rest, &others))
        })
}

/// Turns full-width forms into ASCII, and every kind of blank into a space.
pub(super) fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}' => ' ',
        '、' => ',',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

impl Op {
    /// The operator that a person means by this character.
    pub(crate) fn typed(c: char) -> Option<Self> {
        match narrow(c) {
            '+' | '➕' => Some(Self::Add),
            '-' | '−' | '–' | '—' | '‐' | '‑' | '➖' => Some(Self::Subtract),
            '*' | 'x' | 'X' | '×' | '·' | '⋅' | '∙' | '•' | '∗' | '✕' | '✖' | '・' => {
                Some(Self::Multiply)
            }
            // What a Cyrillic or Greek keyboard has for an x.
            'х' | 'Х' | 'χ' | 'Χ' => Some(Self::Multiply),
            '/' | '÷' | ':' | '∕' | '⁄' | '➗' => Some(Self::Divide),
            _ => None,
        }
    }
}

/// The answer in a line such as `24=(1+2+3)×4=6×4.`, and the working beside it.
fn sides(text: &str) -> Result<(String, Vec<String>), Refusal> {
    let is_too_long = text.chars().nth(MAX_CHARS).is_some();
    let text = String::from_iter(text.chars().take(MAX_CHARS).map(narrow));
    if is_too_long {
        return lex::<()>(&text, |_| Err(Refusal::TooLong)).and(Err(Refusal::TooLong));
    }
    let text = text.trim_end_matches([' ', '.', '。', '!', '?', ',', ';']);
    let sides = text.split('=').map(str::trim).filter(|it| !it.is_empty());
    let mut sides = Vec::from_iter(sides.map(str::to_owned));
    let answer = sides.iter().position(|side| side.parse() != Ok(TARGET));
    match sides.is_empty() {
        true => Err(Refusal::Empty),
        false => Ok((sides.remove(answer.unwrap_or(0)), sides)),
    }
}

/// Working may hold any number, so it has sums of its own that cannot overflow.
fn makes_target(working: &str) -> bool {
    type Fraction = (i64, i64);
    fn apply((a, b): Fraction, op: Op, (c, d): Fraction) -> Option<Fraction> {
        let (ad, bc, bd) = (a.checked_mul(d)?, b.checked_mul(c)?, b.checked_mul(d)?);
        let made = match op {
            Op::Add => (ad.checked_add(bc)?, bd),
            Op::Subtract => (ad.checked_sub(bc)?, bd),
            Op::Multiply => (a.checked_mul(c)?, bd),
            Op::Divide => (ad, bc),
        };
        (made.1 != 0).then_some(made)
    }
    let number = |digits: &str| Ok((digits.parse().map_err(|_| Refusal::TooLong)?, 1));
    let join = |left, op, right| apply(left, op, right).ok_or(Refusal::TooLong);
    let value = lex(working, number).and_then(|tokens| parse(tokens, join));
    value.is_ok_and(|(top, bottom)| bottom.checked_mul(TARGET.into()) == Some(top))
}

#[derive(Clone, Copy)]
enum Token<T> {
    Number(T),
    Op(Op),
    Open,
    Close,
}

/// Splits one of the [`sides`] into tokens, with each implied × written out.
fn lex<T: Copy>(
    text: &str,
    mut number: impl FnMut(&str) -> Result<T, Refusal>,
) -> Result<Vec<Token<T>>, Refusal> {
    let mut chars = text.chars().peekable();
    let mut tokens = Vec::new();
    let mut depth = 0usize;
    while let Some(c) = chars.next() {
        let token = match c {
            ' ' => continue,
            '(' | '[' | '{' | '【' | '〔' if depth == MAX_NESTING => {
                return Err(Refusal::TooDeep);
            }
            '(' | '[' | '{' | '【' | '〔' => {
                depth += 1;
                Token::Open
            }
            ')' | ']' | '}' | '】' | '〕' => {
                depth = depth.checked_sub(1).ok_or(Refusal::Unopened)?;
                Token::Close
            }
            '0'..='9' => {
                let more = std::iter::from_fn(|| chars.next_if(char::is_ascii_digit));
                Token::Number(number(&String::from_iter(std::iter::once(c).chain(more)))?)
            }
            _ => match court_card(c) {
                Some(value) => Token::Number(number(&value.to_string())?),
                None => Token::Op(Op::typed(c).ok_or(Refusal::Character(c))?),
            },
        };
        if let (Some(Token::Number(_) | Token::Close), Token::Open)
        | (Some(Token::Close), Token::Number(_)) = (tokens.last(), token)
        {
            tokens.push(Token::Op(Op::Multiply));
        }
        tokens.push(token);
    }
    Ok(tokens)
}

type Join<T> = fn(T, Op, T) -> Result<T, Refusal>;

struct Parser<T> {
    tokens: Peekable<std::vec::IntoIter<Token<T>>>,
    join: Join<T>,
}

fn parse<T>(tokens: Vec<Token<T>>, join: Join<T>) -> Result<T, Refusal> {
    let tokens = tokens.into_iter().peekable();
    let mut parser = Parser { tokens, join };
    let whole = parser.chain(false, '(')?;
    match parser.tokens.next() {
        None => Ok(whole),
        Some(_) => Err(Refusal::MissingOperator),
    }
}

impl<T> Parser<T> {
    /// A run of terms joined by + and −, or if `tight` of operands joined by × and ÷.
    /// `after` is the symbol before it.
    fn chain(&mut self, tight: bool, after: char) -> Result<T, Refusal> {
        let part = |parser: &mut Self, after| match tight {
            true => parser.operand(after),
            false => parser.chain(true, after),
        };
        let fits = |token: &_| matches!(token, Token::Op(op) if op.binds_tightly() == tight);
        let mut left = part(self, after)?;
        while let Some(Token::Op(op)) = self.tokens.next_if(fits) {
            let right = part(self, op.symbol())?;
            left = (self.join)(left, op, right)?;
        }
        Ok(left)
    }

    fn operand(&mut self, after: char) -> Result<T, Refusal> {
        match self.tokens.next() {
            Some(Token::Number(number)) => Ok(number),
            Some(Token::Open) => {
                let inner = self.chain(false, '(')?;
                match self.tokens.next() {
                    Some(Token::Close) => Ok(inner),
                    Some(_) => Err(Refusal::MissingOperator),
                    None => Err(Refusal::Unclosed),
                }
            }
            Some(Token::Op(Op::Add | Op::Subtract)) => Err(Refusal::Sign),
            Some(Token::Op(op)) => Err(Refusal::MissingCard(op.symbol())),
            Some(Token::Close) | None => Err(Refusal::MissingCard(after)),
        }
    }
}
