//! The one line that says why a game is not simply going on.

use std::time::Duration;

use eframe::egui::{Align2, Rect, Ui, vec2};
use wildsum_p2p::clock;
use wildsum_p2p::protocol::{GameView, SeatView, Status};

use super::onlookers;
use crate::ui::text;
use crate::ui::theme::{RADIUS, Tone, palette};
use crate::ui::widgets::{Button, announce, repaint_on_the_second};
use crate::words::{self, t};

/// What the button of a notice does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Remedy {
    PlayOnAlone,
    ComeBack,
    ShowResult,
    Resume,
}

pub struct Notice {
    tone: Tone,
    words: String,
    remedy: Option<Remedy>,
}

impl Notice {
    /// The most pressing thing to say, if any.
    pub fn of(ui: &Ui, table: &GameView, result_dismissed: bool) -> Option<Self> {
        let mine = table.me.and_then(|me| table.seats.get(me.index()));
        let (away, dropped) = mine.map_or((false, false), |seat| (seat.away, seat.dropped));
        let bots = (mine.is_some() && !away && !dropped).then_some(Remedy::PlayOnAlone);
        let (tone, words, remedy) = match table.status {
            Status::Over { .. } | Status::BetweenDeals if !result_dismissed => return None,
            Status::Over { .. } => (
                Tone::Plain,
                t!("halt-game-over").into(),
                Some(Remedy::ShowResult),
            ),
            Status::BetweenDeals => (
                Tone::Plain,
                t!("halt-deal-over").into(),
                Some(Remedy::ShowResult),
            ),
            Status::Reconnecting => (Tone::Danger, t!("halt-reconnecting").into(), bots),
            Status::Stranded => (Tone::Warning, t!("halt-stranded").into(), bots),
            _ if let Some(by) = table.paused.filter(|_| !away && !table.stepped_away) => {
                let (you, name) = (table.me == Some(by), &table.seats.get(by.index())?.name);
                let resume = table.can_pause.then_some(Remedy::Resume);
                (Tone::Accent, t!("halt-paused", you, name), resume)
            }
            _ if table.stepped_away => {
                let words = match time_left(ui, mine) {
                    _ if dropped => t!("halt-bot-plays").into(),
                    Some(left) => t!("halt-seat-kept", time = countdown(left)),
                    None => t!("halt-stepped-away").into(),
                };
                (Tone::Warning, words, Some(Remedy::ComeBack))
            }
            _ if away => (Tone::Warning, t!("halt-returning").into(), None),
            Status::Recovering => (Tone::Warning, t!("halt-recovering").into(), None),
            _ if dropped => (Tone::Warning, t!("halt-replaced").into(), None),
            Status::Waiting => {
                let time = countdown(time_left(ui, &table.seats).unwrap_or_default());
                (Tone::Warning, t!("halt-all-away", time), bots)
            }
            _ if table.away => (
                Tone::Warning,
                t!("halt-away").into(),
                Some(Remedy::ComeBack),
            ),
            _ if let Some(words) = awaited(ui, table) => (Tone::Warning, words, None),
            _ if let Some(words) = onlookers::outlook(table) => (Tone::Accent, words, None),
            _ => (Tone::Plain, others_away(ui, table)?, None),
        };
        Some(Self {
            tone,
            words,
            remedy,
        })
    }

    pub fn offers_bots(&self) -> bool {
        self.remedy == Some(Remedy::PlayOnAlone)
    }

    /// Returns the remedy, if the player took it. `lent` is offered the place of the words, and says
    /// whether something else is there for now.
    pub fn show(&self, ui: &Ui, rect: Rect, lent: impl FnOnce(Rect) -> bool) -> Option<Remedy> {
        let (colours, id) = (palette(ui), ui.id().with("notice"));
        ui.painter()
            .rect_filled(rect, RADIUS, colours.wash(self.tone));
        let mut room = rect;
        let taken = self.remedy.filter(|remedy| {
            let words = match remedy {
                Remedy::PlayOnAlone => t!("halt-play-on"),
                Remedy::ComeBack => t!("halt-come-back"),
                Remedy::ShowResult => t!("halt-show-scores"),
                Remedy::Resume => t!("halt-resume"),
            };
            let margin = if self.offers_bots() { 14.0 } else { 40.0 };
            let wanted = margin + 6.5 * words.chars().count() as f32;
            let place = rect.with_min_x(rect.right() - wanted.min(0.36 * rect.width()));
            room.max.x = place.left();
            let button = match remedy {
                Remedy::PlayOnAlone => Button::new(words).text_size(13.0),
                _ => Button::new(words).text_size(15.0).primary(),
            };
            button.at(ui, place, id.with("remedy")).clicked()
        });
        if !lent(room) {
            let size = room.size() - vec2(12.0, 2.0);
            let galley = text::block(ui.painter(), &self.words, text::bold(14.0), size);
            let ink = colours.ink(self.tone);
            text::place(
                ui.painter(),
                room.center(),
                Align2::CENTER_CENTER,
                galley,
                ink,
            );
        }
        announce(ui, room, id, &self.words);
        taken
    }
}

/// Until a bot takes the first of these seats, in whole seconds.
fn time_left<'a>(ui: &Ui, seats: impl IntoIterator<Item = &'a SeatView>) -> Option<u64> {
    let until = seats.into_iter().filter_map(|seat| seat.awaited_until);
    let left = until.min()?.saturating_sub(clock::now());
    repaint_on_the_second(ui, left);
    Some(left.as_millis().div_ceil(1000) as u64)
}

fn countdown(seconds: u64) -> String {
    words::clock(Duration::from_secs(seconds))
}

/// "Waiting for Ada: 23 s left to return".
fn awaited(ui: &Ui, table: &GameView) -> Option<String> {
    let seats = table.seats.iter();
    let awaited = seats.filter(|seat| seat.awaited_until.is_some() && !seat.away);
    let seconds = time_left(ui, awaited.clone())?;
    let names = Vec::from_iter(awaited.map(|seat| seat.name.as_str()));
    Some(match names.len() {
        1 | 2 => t!("halt-awaiting", names = words::list(names), seconds),
        count => t!("halt-awaiting-many", count, seconds),
    })
}

/// "Ada is away. The seat is kept for 2:41".
fn others_away(ui: &Ui, table: &GameView) -> Option<String> {
    let away = table.seats.iter().filter(|seat| seat.away);
    let time = countdown(time_left(ui, away.clone())?);
    let count = away.clone().count();
    let names = words::list(away.map(|seat| seat.name.as_str()));
    Some(t!("halt-others-away", count, names, time))
}
