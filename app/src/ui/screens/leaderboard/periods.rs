//! What a weekly or monthly board has beside its rows: its dates, and its past winners.

use std::time::Duration;

use eframe::egui::Ui;
use wildsum_engine::catalog::make24::Date;
use wildsum_p2p::net::ranking::Contest;
use wildsum_p2p::wire::ranking::{Period, Span, Winners};

use crate::client::{Client, Request, unix_time};
use crate::ui::art::Icon;
use crate::ui::text;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Badge, Entry, section, tabs};
use crate::words::{self, t};

/// Says whether it changed.
pub fn choose(ui: &mut Ui, period: &mut Period) -> bool {
    let periods = [
        (Period::Week, t!("boards-week")),
        (Period::Month, t!("boards-month")),
        (Period::All, t!("boards-all-time")),
    ];
    tabs(ui, period, &periods)
}

fn dates(span: Span) -> String {
    match span.period() {
        Period::Month => words::month(span.first()),
        _ => t!(
            "boards-week-of",
            first = words::day_of_month(span.first()),
            last = words::day(span.last())
        ),
    }
}

/// The present week or month of one contest.
pub struct Season {
    span: Span,
    contest: Contest,
    winners: Request<Winners>,
}

impl Season {
    pub fn ask(client: &Client, period: Period, contest: Contest) -> Option<Self> {
        let span = Span::of(period, Date::at(Duration::from_secs(unix_time())))?;
        let winners =
            (client.nodes).ask(move |node| async move { node.winners(period, contest).await });
        Some(Self {
            span,
            contest,
            winners,
        })
    }

    pub fn when_empty(&self) -> String {
        t!(
            "boards-nobody-yet",
            weekly = self.span.period() == Period::Week
        )
    }

    pub fn caption(&self, ui: &mut Ui) {
        let when = dates(self.span);
        ui.label(text::caption(match self.contest {
            Contest::Rated(_) => t!("boards-points-won", when),
            _ => t!("boards-best-runs", when),
        }));
    }

    pub fn past_winners(&self, ui: &mut Ui, figure: impl Fn(u32) -> String) {
        let Some(Ok(past)) = self.winners.get() else {
            return;
        };
        if past.entries.is_empty() {
            return;
        }
        section(ui, t!("boards-past-winners"), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for won in &past.entries {
                let (names, when) = (words::list(&won.winners), dates(won.span));
                Entry::new(Badge::Icon(Icon::Trophy, Tone::Warning), &names, &when)
                    .figure(&figure(won.score), None)
                    .show(ui);
            }
        });
    }
}
