//! Uno.

pub mod board;
mod cues;
mod narrator;
mod options;
mod rules;
mod table;
#[cfg(not(target_arch = "wasm32"))]
pub mod terminal;
mod wording;

use std::time::Duration;

use eframe::egui::Ui;
use wildsum_engine::catalog::uno::{Card, Error, Event, Length, Move, Options, Uno};
use wildsum_engine::catalog::{GameKind, Listed};
use wildsum_engine::rules::{CardId, Rules, Seat, Seats};

use super::{Mark, Module, Narrator, Review, Standing, Table};
use crate::client::{Achievement, Mode, Outcome, Report};
use crate::ui::art::card::Face;
use crate::words::{Explain, t};

pub const MODE: Mode = Mode::named("uno");

pub(super) struct UnoModule;

fn face(code: &str) -> Face {
    Face::Uno(code.parse::<Card>().expect("this is the code of a card"))
}

fn is_match(game: &Uno) -> bool {
    game.options().length == Length::Match
}

impl Module for UnoModule {
    type Game = Uno;

    fn kind(&self) -> GameKind {
        Uno::KIND
    }

    fn title(&self) -> &'static str {
        t!("uno-title")
    }

    fn pitch(&self) -> &'static str {
        t!("uno-pitch")
    }

    fn rules(&self, ui: &mut Ui, _: Mode, table: Option<&Options>) {
        rules::show(ui, table);
    }

    fn terms(&self, options: &Options) -> Vec<String> {
        options::terms(options)
    }

    fn table(&self) -> Box<dyn Table<Uno>> {
        Box::new(table::UnoTable::default())
    }

    fn tell_move(&self, seat: Seat, mv: &Move, faces: &[CardId], by: &Narrator<'_>) -> String {
        narrator::tell_move(seat, *mv, faces, by)
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn terminal(&self) -> Box<dyn super::Terminal<Uno>> {
        Box::new(terminal::UnoTerminal::default())
    }

    fn emblem(&self) -> Vec<Face> {
        ["R7", "YR", "GD", "W"].map(face).into()
    }

    fn usual_seats(&self) -> u8 {
        4
    }

    fn edit_options(&self, ui: &mut Ui, options: &mut Options) {
        options::edit(ui, options);
    }

    fn stage(&self, game: &Uno) -> Option<String> {
        is_match(game).then(|| t!("uno-deal-number", deal = game.deal_number().max(1)))
    }

    fn explain(&self, error: &Error) -> Option<String> {
        Some(error.explain())
    }

    fn mark(&self, game: &Uno) -> Option<Mark> {
        Some(Mark {
            deal: game.deal_number(),
            events: game.history().count(),
        })
    }

    fn story(&self, game: &Uno, from: usize, by: &Narrator<'_>) -> Vec<String> {
        narrator::story(game.history().since(from), by)
    }

    fn missed_turns(&self, game: &Uno, seat: Seat, from: usize) -> usize {
        let news = game.history().since(from).iter();
        news.filter(|event| **event == Event::Missed(seat)).count()
    }

    fn deal_winners(&self, game: &Uno) -> Option<Seats> {
        game.deal_winners()
    }

    fn standing(&self, game: &Uno, seat: Seat) -> Standing {
        let (score, cards) = (game.score(seat), game.hand(seat).len());
        let words = match cards {
            _ if is_match(game) => t!("uno-points-of-goal", score, goal = game.options().target),
            0 => return Standing::points(score),
            count => t!("uno-cards-left", count),
        };
        Standing {
            words,
            tie_break: cards,
        }
    }

    fn advise(&self, mv: &Move, faces: &[CardId], by: &Narrator<'_>) -> Option<String> {
        Some(narrator::advise(mv, faces, by))
    }

    fn review(&self) -> Box<dyn Review<Uno>> {
        Box::new(board::UnoBoard::default())
    }

    fn mode(&self) -> Mode {
        MODE
    }

    fn has_played(&self, game: &Uno, me: Seat) -> bool {
        game.history().events().iter().any(|event| {
            matches!(*event, Event::Played { seat, .. } | Event::Passed(seat) if seat == me)
        })
    }

    fn tally(&self, game: &Uno, me: Seat, from: usize, _: Option<Duration>) -> Vec<Report> {
        let report = |event: &Event| match *event {
            Event::Caught { by, .. } if by.contains(me) => {
                Some(Report::Reached(Achievement::Catch, 1))
            }
            Event::Stacked { seat, total } if seat == me => {
                Some(Report::Reached(Achievement::PassTheStack, total.into()))
            }
            _ => None,
        };
        let news = game.history().since(from);
        news.iter().filter_map(report).collect()
    }

    fn feats(&self, _: &Uno, _: Seat, outcome: Outcome) -> Vec<Achievement> {
        Vec::from_iter((outcome == Outcome::Won).then_some(Achievement::FirstUnoWin))
    }
}
