//! The table in words: what is wanted now, and what just happened.

use wildsum_engine::catalog::uno::{Cause, Event, Move, Phase};
use wildsum_engine::rules::{Seat, Seats};

use super::Scene;
use crate::ui::theme::Tone;
use crate::ui::words;

fn name<'a>(scene: &Scene<'a>, seat: Seat) -> &'a str {
    if scene.is_me(seat) {
        "You"
    } else {
        scene.player(seat).name
    }
}

fn names(scene: &Scene<'_>, seats: Seats) -> String {
    words::list(seats.iter().map(|seat| name(scene, seat)))
}

pub fn prompt(scene: &Scene<'_>) -> (Tone, String) {
    let state = scene.state();
    if let Some(winners) = state.deal_winners() {
        return (
            Tone::Good,
            format!("{} won the deal", names(scene, winners)),
        );
    }
    let Some(seat) = scene.active() else {
        return (Tone::Plain, "Shuffling and dealing…".into());
    };
    let (who, mine) = (name(scene, seat), scene.is_me(seat));
    match state.phase() {
        Phase::Window { .. } if mine => (Tone::Danger, "Quick, call UNO!".into()),
        Phase::Window { .. } => (Tone::Danger, format!("{who} has not called UNO")),
        Phase::Challenged => (Tone::Plain, "Checking the +4…".into()),
        Phase::NameColour if mine => (Tone::Accent, "Name the first colour".into()),
        Phase::Dealing if mine => (Tone::Plain, "Drawing…".into()),
        _ if mine => (Tone::Accent, my_turn(scene)),
        _ if state.pending() > 0 => (Tone::Plain, format!("{who} faces +{}", state.pending())),
        _ => (Tone::Plain, format!("{who}’s turn")),
    }
}

fn my_turn(scene: &Scene<'_>) -> String {
    let can_play = scene.view.playable_cards().next().is_some();
    let drawn = matches!(scene.state().phase(), Phase::Drawn(_));
    match (scene.state().pending(), can_play) {
        (0, true) if drawn && scene.can(Move::Pass) => "Play it or pass".into(),
        (0, true) if drawn => "Play it or draw again".into(),
        (0, true) => "Your turn".into(),
        (0, false) if scene.can(Move::Draw) => "Your turn: draw a card".into(),
        (0, false) => "No match, so you pass".into(),
        (total, true) => format!("Stack, or draw {total}"),
        (total, false) if scene.can(Move::Challenge) => format!("Challenge, or draw {total}"),
        (total, false) => format!("You draw {total}"),
    }
}

/// The latest move with what came of it.
pub fn latest(scene: &Scene<'_>) -> String {
    let events = scene.state().history().events();
    let starts_a_move = |event: &Event| match event {
        Event::Drew { cause, .. } => matches!(cause, Cause::Turn | Cause::Penalty),
        Event::Turned(_) | Event::ColourNamed { .. } | Event::Played { .. } => true,
        Event::Caught { .. } | Event::Challenged { .. } | Event::Scored { .. } => true,
        _ => false,
    };
    let mut start = events.iter().rposition(starts_a_move).unwrap_or(0);
    // After a draw there is at most one pass, but with nothing to draw they can run on.
    start = start.max(events.len().saturating_sub(3));
    if let [Event::Drew { seat, .. }, Event::Passed(passer)] = events[start..]
        && seat == passer
    {
        return format!("{} drew a card and passed", name(scene, seat));
    }
    let parts: Vec<_> = events[start..]
        .iter()
        .filter_map(|event| words(scene, *event))
        .collect();
    parts.join(" · ")
}

fn words(scene: &Scene<'_>, event: Event) -> Option<String> {
    let name = |seat| name(scene, seat);
    Some(match event {
        Event::Turned(card) => format!("The first card is {card}"),
        Event::ColourNamed { seat, colour } => format!("{} named {colour}", name(seat)),
        Event::Played {
            seat, card, colour, ..
        } if card.is_wild() => {
            format!("{} played {card} as {colour}", name(seat))
        }
        Event::Played { seat, card, .. } => format!("{} played {card}", name(seat)),
        Event::Drew { seat, count, .. } => {
            format!("{} drew {}", name(seat), words::count(count.into(), "card"))
        }
        Event::Passed(seat) => format!("{} passed", name(seat)),
        Event::Skipped(seat) => format!("{} lost a turn", name(seat)),
        Event::Called(_) => "UNO!".into(),
        Event::Caught { by, .. } => format!("{} caught a missed UNO", names(scene, by)),
        Event::Challenged {
            accused,
            bluff: true,
            ..
        } => format!("{} bluffed", name(accused)),
        Event::Challenged { .. } => "The +4 was honest".into(),
        Event::Reshuffled => "Discards shuffled".into(),
        Event::Scored { winners, points } => format!("{} scored {points}", names(scene, winners)),
        Event::Dealt | Event::Stacked { .. } | Event::Reversed | Event::Won(_) => return None,
    })
}
