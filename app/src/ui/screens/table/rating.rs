//! What a rated game did to the ratings.

use eframe::egui::Ui;
use wildsum_p2p::protocol::SeatView;
use wildsum_p2p::wire::ranking::Change;

use super::Sitting;
use crate::client::Rating;
use crate::ui::theme::Tone;
use crate::ui::widgets::{grid, note, stat, waiting};
use crate::words::{Explain, t};

pub fn change_of<'a>(rating: &'a Rating, seat: &SeatView) -> Option<&'a Change> {
    let Rating::Sealed(receipt) = rating else {
        return None;
    };
    receipt
        .players
        .iter()
        .find(|change| Some(change.who.player) == seat.player)
}

/// "1008 (+8)", or the figure alone if it has not moved.
pub fn movement(before: i64, after: i64) -> String {
    match after - before {
        0 => after.to_string(),
        gain @ 1.. => format!("{after} (+{gain})"),
        loss => format!("{after} (−{})", -loss),
    }
}

pub fn show(ui: &mut Ui, sitting: &Sitting<'_>) {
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
