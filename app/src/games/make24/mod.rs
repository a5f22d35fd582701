//! The 24 puzzle: Classic at a table, the race, and the solo modes.

pub mod boards;
mod home;
mod narrator;
mod options;
pub mod race;
mod replay;
mod rules;
pub mod screens;
mod stats;
#[cfg(not(target_arch = "wasm32"))]
mod terminal;

use std::time::Duration;

use eframe::egui::Ui;
use wildsum_engine::catalog::make24::{self, Classic, Error, Move, Options, Turn};
use wildsum_engine::catalog::{GameKind, Listed};
use wildsum_engine::rules::{CardId, Seat};

use super::{Figure, Mark, ModeLabel, Module, Narrator, Review, Table};
use crate::client::{Achievement, Mode, Outcome, Progress, Report};
use crate::ui::Shell;
use crate::ui::art::Icon;
use crate::ui::art::card::Face;
use crate::ui::screens::leaderboard::Boards;
use crate::words::{Explain, t};

/// At a table or alone.
pub const CLASSIC: Mode = Mode::named("classic");
pub const LEVEL: Mode = Mode::named("level");
pub const CHALLENGE: Mode = Mode::named("challenge");
pub const DAILY: Mode = Mode::named("daily");
pub const RACE: Mode = Mode::named("race");
pub const TRAINING: Mode = Mode::named("training");

impl From<make24::Mode> for Mode {
    fn from(mode: make24::Mode) -> Self {
        match mode {
            make24::Mode::Classic => CLASSIC,
            make24::Mode::Level => LEVEL,
            make24::Mode::Challenge => CHALLENGE,
        }
    }
}

pub(super) struct Make24Module;

/// The turns that `seat` had after the first `from` of all: `None` for one that it missed.
fn turns_since(game: &Classic, seat: Seat, from: usize) -> impl Iterator<Item = Option<&Turn>> {
    let news = game.all_turns().skip(from);
    news.filter_map(move |(mover, turn)| (mover == seat).then_some(turn))
}

/// What a game of Classic earns, at a table or alone.
pub fn feats(outcome: Outcome, skips: u32) -> Vec<Achievement> {
    let no_skip = outcome != Outcome::Left && skips == 0;
    Vec::from_iter(no_skip.then_some(Achievement::ClassicWithNoSkip))
}

impl Module for Make24Module {
    type Game = Classic;

    fn kind(&self) -> GameKind {
        Classic::KIND
    }

    fn title(&self) -> &'static str {
        t!("make24-classic-title")
    }

    fn pitch(&self) -> &'static str {
        t!("make24-pitch")
    }

    fn rules(&self, ui: &mut Ui, mode: Mode, _: Option<&Options>) {
        rules::show(ui, mode);
    }

    fn terms(&self, options: &Options) -> Vec<String> {
        options::terms(options)
    }

    fn table(&self) -> Box<dyn Table<Classic>> {
        Box::new(screens::ClassicTable::default())
    }

    fn tell_move(&self, seat: Seat, mv: &Move, _: &[CardId], by: &Narrator<'_>) -> String {
        narrator::tell_move(seat, *mv, by)
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn terminal(&self) -> Box<dyn super::Terminal<Classic>> {
        Box::new(terminal::ClassicTerminal)
    }

    fn name(&self) -> &'static str {
        t!("make24-name")
    }

    fn emblem(&self) -> Vec<Face> {
        [2, 3, 4].map(Face::Number).into()
    }

    fn home(&self, ui: &mut Ui, shell: &mut Shell, foot: f32) {
        home::show(ui, shell, foot);
    }

    fn resume(&self, shell: &mut Shell) {
        screens::resume(shell);
    }

    fn edit_options(&self, ui: &mut Ui, options: &mut Options) {
        options::edit(ui, options);
    }

    fn explain(&self, error: &Error) -> Option<String> {
        match error {
            Error::Seats(count) => Some(t!("classic-error-seats", count)),
            Error::NotYourTurn => Some(t!("game-not-your-turn").to_owned()),
            Error::NotAHand => Some(t!("classic-error-not-a-hand").to_owned()),
            Error::Wrong(refusal) => Some(refusal.explain()),
            _ => None,
        }
    }

    fn coming_turn(&self, game: &Classic, seat: Seat) -> Option<u32> {
        game.holds_cards(seat).then(|| game.round().into())
    }

    fn mark(&self, game: &Classic) -> Option<Mark> {
        let events = game.all_turns().count();
        Some(Mark { deal: 0, events })
    }

    fn story(&self, game: &Classic, from: usize, by: &Narrator<'_>) -> Vec<String> {
        let tell = |(seat, turn): (Seat, Option<&Turn>)| match turn {
            Some(turn) => narrator::tell(&screens::Reviewed::new(*turn), by),
            None => t!("classic-away", name = by.name(seat)),
        };
        game.all_turns().skip(from).map(tell).collect()
    }

    fn missed_turns(&self, game: &Classic, seat: Seat, from: usize) -> usize {
        turns_since(game, seat, from)
            .filter(Option::is_none)
            .count()
    }

    fn review(&self) -> Box<dyn Review<Classic>> {
        Box::new(replay::ClassicReview::default())
    }

    fn board_title(&self) -> &'static str {
        t!("classic-board")
    }

    fn solo_boards(&self) -> Option<Box<dyn Boards>> {
        Some(Box::new(boards::SoloBoards::at(Default::default())))
    }

    fn mode(&self) -> Mode {
        CLASSIC
    }

    fn solo_modes(&self) -> &'static [Mode] {
        &[RACE, LEVEL, CHALLENGE, DAILY, TRAINING]
    }

    fn label(&self, mode: Mode) -> ModeLabel {
        let (title, tab, icon) = match mode {
            LEVEL => (
                t!("make24-level-title"),
                t!("make24-level"),
                Icon::Stopwatch,
            ),
            CHALLENGE => (
                t!("make24-challenge-title"),
                t!("make24-challenge"),
                Icon::Bolt,
            ),
            DAILY => (t!("make24-daily-title"), t!("make24-daily"), Icon::Calendar),
            RACE => (t!("race-title"), t!("race-name"), Icon::Flag),
            TRAINING => (t!("training-title"), t!("training-name"), Icon::Chart),
            _ => (self.title(), t!("make24-classic"), Icon::Cards),
        };
        ModeLabel { title, tab, icon }
    }

    fn figures(&self, mode: Mode, progress: &Progress) -> Vec<Figure> {
        stats::figures(mode, progress)
    }

    fn has_played(&self, game: &Classic, seat: Seat) -> bool {
        turns_since(game, seat, 0).flatten().next().is_some()
    }

    fn tally(
        &self,
        game: &Classic,
        me: Seat,
        from: usize,
        mut took: Option<Duration>,
    ) -> Vec<Report> {
        let report = |turn: &Turn| match (turn.answer, took.take()) {
            (Some(equation), took) => Report::Answer {
                mode: CLASSIC,
                equation,
                took,
            },
            (None, _) => Report::Skip { mode: CLASSIC },
        };
        turns_since(game, me, from).flatten().map(report).collect()
    }

    fn feats(&self, game: &Classic, me: Seat, outcome: Outcome) -> Vec<Achievement> {
        let answers = turns_since(game, me, 0)
            .flatten()
            .filter(|turn| turn.answer.is_some());
        // Hands left unplayed by a forfeit or an absence count as skipped.
        let rounds = u32::from(game.options().rounds());
        feats(outcome, rounds.saturating_sub(answers.count() as u32))
    }
}
