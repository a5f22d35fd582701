//! What a game puts on the screen.

use eframe::egui::{Rect, Ui};
use wildsum_engine::rules::{Rules, Seat, View};
use wildsum_p2p::protocol::GameView;

use crate::ui::Shell;
use crate::ui::art::Icon;
use crate::ui::widgets::{grid, stat};
use crate::words::t;

/// The board of one game as it is played, under the bar that all games share.
pub trait Table<G: Rules> {
    /// Fills `ui`, and gives the move to send.
    fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        table: &GameView,
        view: View<'_, G>,
    ) -> Option<G::Move>;

    /// The move that the player has made ahead, and the [turn](super::Module::coming_turn) it is for.
    fn premove(&self) -> Option<(u32, G::Move)> {
        None
    }

    /// Whether it has a hint to give just now, if it takes its hints from the bar.
    fn can_hint(&self) -> Option<bool> {
        None
    }

    fn give_hint(&mut self) {}

    /// Whether a hint has been shown since the last call.
    fn take_hinted(&mut self) -> bool {
        false
    }

    /// Where things lay when it was last shown.
    fn spots(&self) -> Spots {
        Spots::default()
    }
}

/// Where things lie on a board, for what is drawn over it.
#[derive(Debug, Clone)]
pub struct Spots {
    /// The player's own too.
    pub seats: Vec<(Seat, Rect)>,
    /// The cards and the controls.
    pub keep_clear: Vec<Rect>,
    /// The line that says whose turn it is.
    pub caption: Rect,
}

impl Default for Spots {
    fn default() -> Self {
        Self {
            seats: Vec::new(),
            keep_clear: Vec::new(),
            caption: Rect::ZERO,
        }
    }
}

/// One step of a replay.
pub struct Position<'a, G> {
    pub view: View<'a, G>,
    /// How the game ended.
    pub end: &'a G,
    /// By seat number.
    pub names: &'a [&'a str],
    /// The seat from which it is watched.
    pub viewer: Seat,
}

/// The board of one game in the replay viewer.
pub trait Review<G> {
    fn show(&mut self, ui: &mut Ui, position: Position<'_, G>);

    /// How long a step stays while the replay plays by itself.
    fn seconds_a_step(&self) -> f64 {
        0.9
    }
}

/// A replay that shows only the scores.
pub(super) struct Scoreboard;

impl<G: Rules> Review<G> for Scoreboard {
    fn show(&mut self, ui: &mut Ui, Position { view, names, .. }: Position<'_, G>) {
        grid(ui, 70.0, names.len(), |ui, seat| {
            let score = view.state.score(Seat(seat as u8));
            stat(ui, names[seat], &score.to_string());
        });
    }
}

/// How a seat stands after a deal or a game.
pub struct Standing {
    pub words: String,
    /// Among equal scores, the lowest comes first.
    pub tie_break: usize,
}

impl Standing {
    pub fn points(count: u32) -> Self {
        Self {
            words: t!("points", count),
            tie_break: 0,
        }
    }
}

/// How a mode is shown in the profile and the rules.
pub struct ModeLabel {
    pub title: &'static str,
    /// Its name among the other modes.
    pub tab: &'static str,
    pub icon: Icon,
}

/// One number of the statistics.
#[derive(Clone)]
pub struct Figure {
    pub label: String,
    /// `None` until there is something to count.
    pub value: Option<String>,
}

impl Figure {
    pub fn new(label: impl Into<String>, value: Option<impl ToString>) -> Self {
        Self {
            label: label.into(),
            value: value.map(|value| value.to_string()),
        }
    }
}
