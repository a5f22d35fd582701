//! A list of hands, as people save one from an editor or a spreadsheet.

use wildsum_engine::catalog::make24::race::Options;
use wildsum_engine::catalog::make24::{Hand, HandError, solve};

use crate::words::{Explain, t};

/// Far above the longest list that a race takes.
pub const MAX_MIB: usize = 1;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Hand(#[from] HandError),
    #[error("cell {0} is empty: fill it, or remove it")]
    EmptyCell(usize),
    #[error("{0} cannot make 24")]
    Unsolvable(Hand),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadList {
    /// Each with the number of its line.
    #[error("line {}: {}", .0[0].0, .0[0].1)]
    Lines(Vec<(usize, Fault)>),
    #[error("it holds no hand")]
    Empty,
    #[error("a race takes at most {} hands", Options::MAX_HANDS)]
    TooLong,
}

/// UTF-8, or the UTF-16 that Notepad, Excel and PowerShell can save.
pub fn decode(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units: Vec<_> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
    String::from_utf16_lossy(&units)
}

/// Each line that is not blank or a comment, with its number.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, Result<Hand, Fault>)> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines).filter_map(|(number, line)| {
        // A comment needs its space, or a spreadsheet's `#N/A` would pass for one.
        let cards = line.split("# ").next().unwrap_or(line);
        let hand = match (cards.parse::<Hand>(), empty_cell(cards)) {
            _ if cards.trim_start_matches('\u{feff}').starts_with("sep=") => return None,
            (Err(HandError::Size(0)), _) => return None,
            (Ok(_), Some(cell)) => Err(Fault::EmptyCell(cell)),
            (hand, _) => hand.map_err(Fault::Hand),
        };
        Some((number, hand))
    })
}

/// The first cell, from 1, that may be a missing card. Spreadsheets pad a row with empty cells, so
/// those that follow a usual hand are nothing.
fn empty_cell(line: &str) -> Option<usize> {
    let is_empty = |cell: &str| !cell.contains(char::is_alphanumeric);
    let separator = [',', ';', '，', '；', '\t']
        .into_iter()
        .find(|c| line.contains(*c))?;
    let cells = Vec::from_iter(line.split(separator));
    let first = cells.iter().position(|cell| is_empty(cell))?;
    // Several cards in one cell show that the row is no table of cards.
    let is_table = cells.iter().all(|cell| cell.parse::<Hand>().is_err());
    let is_padding = first >= 4 && cells[first..].iter().all(|cell| is_empty(cell));
    (is_table && !is_padding).then_some(first + 1)
}

/// Gives a race the hands of a file, all of which must be solvable.
pub fn load(text: &str, options: &mut Options) -> Result<(), BadList> {
    let (mut hands, mut faults) = (Vec::new(), Vec::new());
    for (number, hand) in lines(text).take(usize::from(Options::MAX_HANDS) + 1) {
        match hand.and_then(|hand| solve(&hand).map(|_| hand).ok_or(Fault::Unsolvable(hand))) {
            Ok(hand) => hands.push(hand),
            Err(fault) => faults.push((number, fault)),
        }
    }
    match (faults.is_empty(), hands.is_empty()) {
        (false, _) => Err(BadList::Lines(faults)),
        (_, true) => Err(BadList::Empty),
        _ => options.set_list(hands).map_err(|_| BadList::TooLong),
    }
}

impl Explain for BadList {
    fn explain(&self) -> String {
        let tell = |(line, fault): &(usize, Fault)| match fault {
            Fault::Hand(HandError::NotACard(word)) => t!("race-list-card", line, word),
            Fault::Hand(_) => t!("race-list-size", line),
            Fault::EmptyCell(cell) => t!("race-list-cell", line, cell),
            Fault::Unsolvable(hand) => t!("race-list-unsolvable", line, hand = hand.to_string()),
        };
        match self {
            Self::Lines(faults) => Vec::from_iter(faults.iter().take(5).map(tell)).join("\n"),
            Self::Empty => t!("race-list-empty").into(),
            Self::TooLong => t!("race-list-too-long", most = Options::MAX_HANDS),
        }
    }
}
