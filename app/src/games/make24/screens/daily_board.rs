//! Whether an answer to the Daily is on the board, is waiting, or stays off it.

use eframe::egui::Ui;
use wildsum_engine::catalog::make24::Date;

use super::result::standing;
use crate::client::{Client, Error, Placing, Posting, Request};
use crate::ui::theme::Tone;
use crate::ui::widgets::{note, waiting};
use crate::words::{Explain, t};

pub enum BoardNews {
    /// The answer was given on this screen.
    Fresh(Posting),
    Reopened(Reopened),
}

pub struct Reopened {
    date: Date,
    /// What the history said when the node was asked.
    placing: Option<Placing>,
    queued: bool,
    /// The rank, if the player has one, and the number of players.
    rank: Request<Option<(u32, u32)>>,
}

impl BoardNews {
    pub fn reopened(client: &Client, date: Date) -> Self {
        let placing = client.daily.placing(date);
        Self::Reopened(Reopened {
            date,
            placing,
            queued: placing <= Some(Placing::Waiting) && client.daily.is_queued(date),
            rank: client.daily.rank(date),
        })
    }

    pub fn show(&mut self, ui: &mut Ui, client: &Client) {
        if let Self::Reopened(Reopened { date, placing, .. }) = *self
            && client.daily.placing(date) != placing
        {
            *self = Self::reopened(client, date);
        }
        let news = match self {
            _ if client.account.is_guest() => Some((Tone::Plain, t!("placing-guest").into())),
            Self::Fresh(posting) => posting.get().map(|answer| match answer {
                Ok(placed) => (Tone::Good, standing(placed.row.rank, placed.total)),
                Err(Error::Queued(_)) => queued(client),
                Err(error) => {
                    let words = t!("daily-not-placed", cause = error.explain());
                    (Tone::Warning, words)
                }
            }),
            Self::Reopened(reopened) => reopened.news(client),
        };
        match news {
            Some((tone, words)) => note(ui, tone, &words),
            None => waiting(ui, t!("daily-handing-in")),
        }
    }
}

impl Reopened {
    /// The node's word if it has a row, and otherwise what this device remembers.
    fn news(&self, client: &Client) -> Option<(Tone, String)> {
        Some(match (self.rank.get(), self.placing) {
            (Some(Ok(Some((rank, total)))), _) => (Tone::Good, standing(*rank, *total)),
            _ if self.queued => queued(client),
            (None, _) => return None,
            (_, Some(Placing::Refused)) => (Tone::Warning, t!("placing-refused").into()),
            (_, Some(Placing::Waiting)) => (Tone::Plain, t!("placing-waiting").into()),
            (Some(Ok(None)), _) => (Tone::Plain, t!("daily-absent").into()),
            (Some(Err(_)), Some(Placing::Placed)) => (Tone::Good, t!("placing-placed").into()),
            (Some(Err(error)), None) => (Tone::Plain, t!("daily-unknown", cause = error.explain())),
        })
    }
}

fn queued(client: &Client) -> (Tone, String) {
    match client.nodes.any() {
        true => (Tone::Plain, t!("daily-queued").into()),
        false => (Tone::Plain, t!("daily-no-node").into()),
    }
}
