//! The scores after a deal, and the result of a game.

use std::cmp::Reverse;

use eframe::egui::{Key, Ui, Vec2};
use wildsum_engine::rules::{Rules, Seat, Seats};
use wildsum_p2p::protocol::{Command, GameView, SeatView, Status};
use wildsum_p2p::wire::ranking::Change;

use super::{Sitting, people};
use crate::client::Rating;
use crate::games;
use crate::sound::Sound;
use crate::ui::art::Icon;
use crate::ui::screens::replay::ReplayScreen;
use crate::ui::theme::{Tone, is_short, palette};
use crate::ui::widgets::{
    Button, Confetti, Dialog, chip, grid, note, shortcut, split_row, stat, waiting,
};
use crate::words::{Explain, t};

/// Time to see the last card land and the hands turn up.
const PAUSE_SECONDS: f64 = 1.5;

#[derive(Default)]
pub struct Scores {
    /// When the deal or game ended.
    since: Option<f64>,
    /// The player put the scores away to look at the table.
    pub dismissed: bool,
    /// The player has asked for the next deal.
    asked: bool,
    confetti: Option<Confetti>,
}

/// Who won the deal or game that has ended, if one has.
fn winners(table: &GameView) -> Option<Seats> {
    match table.status {
        Status::Over { winners, .. } => Some(winners),
        Status::BetweenDeals => deal_winners(table),
        _ => None,
    }
}

fn deal_winners(table: &GameView) -> Option<Seats> {
    games::of(table.settings.options.kind()).deal_winners(table.game.view().state)
}

/// The player's seat, unless a bot has it.
fn own_seat(table: &GameView) -> Option<Seat> {
    table.me.filter(|me| !table.seats[me.index()].dropped)
}

/// How a game came to its end, if there is more to say than the scores do.
fn epilogue(table: &GameView) -> Option<&'static str> {
    match table.status {
        Status::Over { .. } if table.me != own_seat(table) => Some(t!("result-gone")),
        Status::Over { forfeit: true, .. } => Some(t!("result-forfeit")),
        _ => None,
    }
}

impl Scores {
    pub fn show(&mut self, ui: &Ui, sitting: &mut Sitting<'_>, table: &GameView) {
        let Some(winners) = winners(table) else {
            *self = Self::default();
            return;
        };
        let since = self
            .since
            .unwrap_or_else(|| self.celebrate(ui, sitting, table, winners));
        if let Some(confetti) = self.confetti {
            confetti.show(ui);
        }
        let wait = since + PAUSE_SECONDS - ui.time();
        if wait > 0.0 {
            return ui.request_repaint_after_secs(wait as f32);
        }
        if self.dismissed {
            return;
        }
        self.dismissed = Dialog::new(&headline(table, winners))
            .headline()
            .width(420.0)
            .show(ui, |ui| {
                // Where the standings would push the buttons out of sight, the buttons go first.
                let buttons_first = is_short(ui) || table.seats.len() > 6;
                if buttons_first {
                    self.buttons(ui, sitting, table);
                }
                if let Some(words) = epilogue(table) {
                    note(ui, Tone::Plain, words);
                }
                if table.settings.witness.is_some() && !table.rated {
                    note(ui, Tone::Warning, t!("result-void"));
                }
                standings(ui, &sitting.state.rating, table, winners);
                rating(ui, sitting);
                if !buttons_first {
                    self.buttons(ui, sitting, table);
                }
            });
    }

    fn celebrate(
        &mut self,
        ui: &Ui,
        sitting: &Sitting<'_>,
        table: &GameView,
        winners: Seats,
    ) -> f64 {
        let won = own_seat(table).is_some_and(|me| winners.contains(me));
        self.confetti = won.then(|| Confetti::burst(ui));
        // A deal that is played out sounds its own ending.
        if deal_winners(table).is_none() {
            let glad = won || table.me.is_none();
            sitting
                .shell
                .play([if glad { Sound::Victory } else { Sound::Defeat }]);
        }
        *self.since.insert(ui.time())
    }

    fn buttons(&mut self, ui: &mut Ui, sitting: &mut Sitting<'_>, table: &GameView) {
        let over = matches!(table.status, Status::Over { .. });
        let (words, icon, command) = match (over, table.code) {
            (false, _) => (t!("result-next-deal"), Icon::Play, Command::Continue),
            (true, None) => (t!("result-again"), Icon::Again, Command::Rematch),
            (true, Some(_)) => (t!("result-rematch"), Icon::Again, Command::Rematch),
        };
        if self.asked {
            waiting(ui, t!("result-waiting"));
        } else if own_seat(table).is_some() || (over && table.me.is_some()) {
            let pressed = Button::new(words)
                .icon(icon)
                .primary()
                .large()
                .wide()
                .show(ui);
            let unfocused = ui.memory(|memory| memory.focused().is_none());
            if pressed || (unfocused && shortcut(ui, Key::Enter)) {
                self.asked = !over && table.code.is_some();
                sitting.send(command);
            }
        }
        if !over {
            return;
        }
        let shell = &mut *sitting.shell;
        let finished = sitting.state.finished.as_ref();
        grid(ui, 100.0, 2, |ui, index| {
            if index == 0
                && Button::new(t!("result-home"))
                    .icon(Icon::Home)
                    .wide()
                    .show(ui)
            {
                shell.back();
            }
            let replay = Button::new(t!("result-replay"))
                .icon(Icon::Eye)
                .enabled(finished.is_some());
            if index == 1
                && replay.wide().show(ui)
                && let Some(finished) = finished
            {
                shell.open(ReplayScreen::new(&shell.client, finished.record.clone()));
            }
        });
    }
}

fn headline(table: &GameView, winners: Seats) -> String {
    let me = own_seat(table);
    let deal = table.status == Status::BetweenDeals;
    let first = winners
        .first()
        .and_then(|seat| table.seats.get(seat.index()));
    match (
        me.is_some_and(|me| winners.contains(me)),
        winners.len(),
        first,
    ) {
        (true, 1, _) => t!("result-you-won", deal),
        (true, _, _) => t!("result-you-share").into(),
        (false, 1, Some(winner)) => t!("result-won", name = winner.name, deal),
        (false, 0, _) => t!("result-nobody").into(),
        (false, _, _) => t!("result-shared").into(),
    }
}

fn change_of<'a>(rating: &'a Rating, seat: &SeatView) -> Option<&'a Change> {
    let Rating::Sealed(receipt) = rating else {
        return None;
    };
    receipt
        .players
        .iter()
        .find(|change| Some(change.who.player) == seat.player)
}

/// "1008 (+8)", or the figure alone if it has not moved.
fn movement(before: i64, after: i64) -> String {
    match after - before {
        0 => after.to_string(),
        gain @ 1.. => format!("{after} (+{gain})"),
        loss => format!("{after} (−{})", -loss),
    }
}

fn standings(ui: &mut Ui, rating: &Rating, table: &GameView, winners: Seats) {
    let view = table.game.view();
    let game = games::of(table.settings.options.kind());
    let mut seats: Vec<_> = (0..).map(Seat).zip(&table.seats).collect();
    let over = table.status != Status::BetweenDeals;
    seats.sort_by_key(|&(seat, sitter)| {
        let won = over && winners.contains(seat);
        (
            !won,
            sitter.dropped,
            Reverse(view.state.score(seat)),
            game.standing(view.state, seat).tie_break,
        )
    });
    for (seat, sitter) in seats {
        let standing = game.standing(view.state, seat).words;
        let marks = |ui: &mut Ui| {
            if let Some(change) = change_of(rating, sitter) {
                let (before, after) = (change.rating_before, change.rating_after);
                let tone = if after < before {
                    Tone::Danger
                } else {
                    Tone::Good
                };
                chip(ui, tone, &movement(before.into(), after.into()));
            }
            if winners.contains(seat) {
                let (_, place) = ui.allocate_space(Vec2::splat(26.0));
                Icon::Crown.paint(ui.painter(), place.center(), 26.0, palette(ui).warning);
            }
        };
        let remark = match (table.me == Some(seat), sitter.dropped) {
            _ if over && sitter.ready && sitter.player.is_some() && table.me != Some(seat) => {
                t!("result-wants-rematch")
            }
            (_, true) => t!("result-left"),
            (true, _) => t!("you"),
            _ if sitter.away => t!("result-away"),
            _ => "",
        };
        split_row(ui, marks, |ui| {
            people::nameplate(ui, sitter, &[remark, &standing])
        });
    }
}

fn rating(ui: &mut Ui, sitting: &Sitting<'_>) {
    let receipt = match &sitting.state.rating {
        Rating::Unrated => return,
        Rating::Pending => return waiting(ui, t!("result-pending")),
        Rating::Refused(why) => {
            return note(
                ui,
                Tone::Warning,
                &t!("result-not-rated", why = why.explain()),
            );
        }
        Rating::Sealed(receipt) => receipt,
    };
    let me = sitting.shell.client.key();
    let Some(mine) = receipt
        .players
        .iter()
        .find(|change| change.who.player == me)
    else {
        return;
    };
    if !mine.counted {
        let words = t!("result-limit");
        return note(ui, Tone::Plain, words);
    }
    let rating = if mine.provisional {
        t!("result-provisional")
    } else {
        t!("result-rating")
    };
    let figures = [
        (
            rating,
            i64::from(mine.rating_before),
            i64::from(mine.rating_after),
        ),
        (
            t!("result-points"),
            mine.points_before.into(),
            mine.points_after.into(),
        ),
    ];
    grid(ui, 100.0, figures.len(), |ui, index| {
        let (label, before, after) = figures[index];
        stat(ui, label, &movement(before, after));
    });
}
