//! How each racer did on each hand: for a teacher's spreadsheet, and the hands that troubled most.

use wildsum_engine::catalog::make24::Equation;
use wildsum_engine::catalog::make24::race::{Format, Racer};
use wildsum_engine::text::plain;
use wildsum_p2p::protocol::RaceView;

/// One racer's time with one hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lap {
    /// Counted from 0.
    pub hand: u16,
    pub millis: u32,
    pub answer: Option<Equation>,
    pub skipped: bool,
    /// Not known of a hand that the racer was still on.
    pub wrong: Option<u8>,
}

/// Every hand that the racer saw, in a race that has ended.
pub fn laps(view: &RaceView, racer: &Racer) -> Vec<Lap> {
    let lap = |hand, open_for| {
        let turn = racer.turn(hand);
        Lap {
            hand,
            millis: turn.map_or(open_for, |turn| turn.millis),
            answer: turn.and_then(|turn| turn.answer),
            skipped: turn.is_some_and(|turn| turn.answer.is_none()),
            wrong: turn.map(|turn| turn.wrong),
        }
    };
    if view.options.format == Format::Duel {
        let rounds = view.position.rounds.iter();
        let closed = rounds.filter_map(|round| Some((round.task, round.closed?)));
        let seen = closed.filter(|(_, closed)| *closed >= racer.joined);
        return Vec::from_iter(seen.map(|(task, closed)| lap(task.hand, closed - task.since)));
    }
    let last = racer.splits().last().unwrap_or(racer.joined);
    let left = view.position.ended.unwrap_or(0).saturating_sub(last);
    let seen = view
        .hands
        .len()
        .min(racer.turns.len() + usize::from(left > 0));
    Vec::from_iter((0..seen as u16).map(|hand| lap(hand, left)))
}

/// How people fared with one hand.
pub struct Trouble {
    pub hand: u16,
    pub tried: usize,
    pub solved: usize,
    pub mean_millis: u32,
}

/// The hands that took longest, worst first. A skip or a wrong answer counts as 10 s more, and a
/// hand that few have reached counts for less.
pub fn troubles(view: &RaceView) -> Vec<Trouble> {
    let people = view.position.racers.iter().filter(|it| it.player.is_some());
    let mut laps = Vec::from_iter(people.flat_map(|racer| laps(view, racer)));
    laps.sort_by_key(|lap| lap.hand);
    let mut hands = Vec::from_iter(laps.chunk_by(|a, b| a.hand == b.hand));
    let loss = |lap: &Lap| {
        let slips = u64::from(lap.skipped) + u64::from(lap.wrong.unwrap_or(0));
        u64::from(lap.millis) + 10_000 * slips
    };
    let trouble = |laps: &[Lap]| laps.iter().map(loss).sum::<u64>() / (laps.len() as u64 + 2);
    hands.sort_by_key(|laps| std::cmp::Reverse(trouble(laps)));
    let summary = |laps: &[Lap]| Trouble {
        hand: laps[0].hand,
        tried: laps.len(),
        solved: laps.iter().filter(|lap| lap.answer.is_some()).count(),
        mean_millis: laps.iter().map(|lap| lap.millis).sum::<u32>() / laps.len() as u32,
    };
    hands.into_iter().map(summary).collect()
}

/// A spreadsheet would run a cell that starts like a formula, and in many countries a semicolon
/// starts a cell.
fn as_text(name: &str) -> String {
    let guarded = |cell: &str| {
        let start = plain(cell);
        match (start.trim_start_matches(['"', ' '])).starts_with(['=', '+', '-', '@']) {
            true => format!("'{cell}"),
            false => cell.to_owned(),
        }
    };
    Vec::from_iter(name.split(';').map(guarded)).join(";")
}

/// A row for each racer and hand, in UTF-8 with the mark by which Excel knows it.
pub fn csv(view: &RaceView) -> Vec<u8> {
    const HEADER: [&str; 9] = [
        "rank", "name", "player", "hand", "cards", "result", "answer", "seconds", "wrong",
    ];
    let rows = view.position.racers.iter().flat_map(|racer| {
        laps(view, racer).into_iter().map(|lap| {
            let result = match (lap.answer, lap.skipped) {
                (Some(_), _) => "solved",
                (_, true) => "skipped",
                _ => "unsolved",
            };
            [
                racer.rank.to_string(),
                as_text(racer.name.as_str()),
                racer.player.map(|key| key.to_string()).unwrap_or_default(),
                (lap.hand + 1).to_string(),
                view.hands[usize::from(lap.hand)].to_string(),
                result.to_owned(),
                lap.answer.map(|it| it.to_string()).unwrap_or_default(),
                format!("{}.{:03}", lap.millis / 1000, lap.millis % 1000),
                lap.wrong.map(|it| it.to_string()).unwrap_or_default(),
            ]
        })
    });
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    for row in std::iter::once(HEADER.map(str::to_owned)).chain(rows) {
        writer.write_record(row).expect("memory takes any row");
    }
    writer.into_inner().expect("memory takes any row")
}
