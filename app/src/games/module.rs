//! All that the app asks of a game.

use std::time::Duration;

use eframe::egui::Ui;
use wildsum_engine::catalog::GameKind;
use wildsum_engine::rules::{CardId, Rules, Seat, Seats};

#[cfg(not(target_arch = "wasm32"))]
use super::Terminal;
use super::screen::Scoreboard;
use super::{Figure, ModeLabel, Narrator, Review, Standing, Table};
use crate::client::{Achievement, Mode, Outcome, Progress, Report};
use crate::ui::Shell;
use crate::ui::art::Icon;
use crate::ui::art::card::Face;
use crate::ui::screens::home;
use crate::ui::screens::leaderboard::Boards;
use crate::words::t;

pub(super) type OptionsOf<M> = <<M as Module>::Game as Rules>::Options;
pub(super) type MoveOf<M> = <<M as Module>::Game as Rules>::Move;
pub(super) type ErrorOf<M> = <<M as Module>::Game as Rules>::Error;

/// How far a game's own history has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mark {
    pub deal: u32,
    /// How many events that deal has had.
    pub events: usize,
}

impl Mark {
    /// How many of the deal's events had happened at the mark `earlier`.
    pub fn seen_at(self, earlier: Self) -> usize {
        if earlier.deal == self.deal {
            earlier.events.min(self.events)
        } else {
            0
        }
    }
}

/// A game's part of the app. A small game needs only the methods that have no body.
pub trait Module: Sync {
    /// The engine's public state.
    type Game: Rules + 'static;

    fn kind(&self) -> GameKind;

    /// The game at a table, as in "24 Classic".
    fn title(&self) -> &'static str;

    /// The game in one sentence.
    fn pitch(&self) -> &'static str;

    /// The page of rules for one of its modes, and for the options of the `table` in view.
    fn rules(&self, ui: &mut Ui, mode: Mode, table: Option<&OptionsOf<Self>>);

    /// The options as one or more short terms, with no capital first.
    fn terms(&self, options: &OptionsOf<Self>) -> Vec<String>;

    fn table(&self) -> Box<dyn Table<Self::Game>>;

    /// A sentence on a move and the faces that it turned up.
    fn tell_move(
        &self,
        seat: Seat,
        mv: &MoveOf<Self>,
        faces: &[CardId],
        narrator: &Narrator<'_>,
    ) -> String;

    #[cfg(not(target_arch = "wasm32"))]
    fn terminal(&self) -> Box<dyn Terminal<Self::Game>>;

    // Before a game.

    /// The game with its solo modes, as in "24".
    fn name(&self) -> &'static str {
        self.title()
    }

    /// The cards beside its name on the home screen.
    fn emblem(&self) -> Vec<Face> {
        vec![Face::Back; 3]
    }

    /// Its panel on the home screen, which may stretch down to `foot`.
    fn home(&self, ui: &mut Ui, shell: &mut Shell, _foot: f32) {
        home::usual_panel(ui, shell, self.kind());
    }

    /// Reopens a solo mode that was left running.
    fn resume(&self, _shell: &mut Shell) {}

    fn usual_seats(&self) -> u8 {
        2
    }

    fn edit_options(&self, _ui: &mut Ui, _options: &mut OptionsOf<Self>) {}

    // At the table.

    /// Where the game stands, for the table's bar, as in "deal 2".
    fn stage(&self, _game: &Self::Game) -> Option<String> {
        None
    }

    /// Why a move was refused, as a sentence. `None` says only that it was.
    fn explain(&self, _error: &ErrorOf<Self>) -> Option<String> {
        None
    }

    /// Numbers the turn that `seat` can work on already. A move can be made ahead of that turn,
    /// and the time that it takes counts from when the number first shows.
    fn coming_turn(&self, _game: &Self::Game, _seat: Seat) -> Option<u32> {
        None
    }

    /// `None` for a game that keeps no history, whose moves are all that there is to tell.
    fn mark(&self, _game: &Self::Game) -> Option<Mark> {
        None
    }

    /// A sentence on each event of the deal after the first `from`.
    fn story(&self, _game: &Self::Game, _from: usize, _narrator: &Narrator<'_>) -> Vec<String> {
        Vec::new()
    }

    /// How many turns `seat` lost by being away, among the deal's events after the first `from`.
    fn missed_turns(&self, _game: &Self::Game, _seat: Seat, _from: usize) -> usize {
        0
    }

    // After a game.

    /// Who won the deal that has just been played out. The game's own table sounds such an ending.
    fn deal_winners(&self, _game: &Self::Game) -> Option<Seats> {
        None
    }

    fn standing(&self, game: &Self::Game, seat: Seat) -> Standing {
        Standing::points(game.score(seat))
    }

    /// A move as advice, such as "play red 5", in a game that has a coach.
    fn advise(&self, _mv: &MoveOf<Self>, _faces: &[CardId], _by: &Narrator<'_>) -> Option<String> {
        None
    }

    fn review(&self) -> Box<dyn Review<Self::Game>> {
        Box::new(Scoreboard)
    }

    /// The name of its rated board.
    fn board_title(&self) -> &'static str {
        self.title()
    }

    /// The boards of its solo modes.
    fn solo_boards(&self) -> Option<Box<dyn Boards>> {
        None
    }

    // In the profile.

    /// What its tables are counted under.
    fn mode(&self) -> Mode {
        Mode::named(self.kind().name())
    }

    fn solo_modes(&self) -> &'static [Mode] {
        &[]
    }

    fn label(&self, _mode: Mode) -> ModeLabel {
        ModeLabel {
            title: self.title(),
            tab: self.title(),
            icon: Icon::Cards,
        }
    }

    fn figures(&self, mode: Mode, progress: &Progress) -> Vec<Figure> {
        let stats = progress.stats(mode);
        let share = (u64::from(stats.wins) * 100).checked_div(stats.games.into());
        vec![
            Figure::new(t!("stats-games"), Some(stats.games)),
            Figure::new(t!("stats-wins"), Some(stats.wins)),
            Figure::new(
                t!("stats-win-rate"),
                share.map(|share| t!("stats-percent", share)),
            ),
            Figure::new(t!("stats-streak"), Some(stats.streak)),
            Figure::new(t!("stats-best-streak"), Some(stats.best_streak)),
            Figure::new(t!("stats-best-score"), stats.best_score),
        ]
    }

    /// Whether `seat` has played in this deal. Leaving bots before that is not counted.
    fn has_played(&self, _game: &Self::Game, _seat: Seat) -> bool {
        true
    }

    /// What to count of the events after the first `from`. `took` is the time since the player's
    /// [turn](Self::coming_turn) first showed, if that is known.
    fn tally(
        &self,
        _game: &Self::Game,
        _me: Seat,
        _from: usize,
        _took: Option<Duration>,
    ) -> Vec<Report> {
        Vec::new()
    }

    /// The achievements that a game earns by how it ended for the player.
    fn feats(&self, _game: &Self::Game, _me: Seat, _outcome: Outcome) -> Vec<Achievement> {
        Vec::new()
    }
}
