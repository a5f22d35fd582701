//! The one line that says why a game is not simply going on.

use eframe::egui::{Align2, Rect, Ui, vec2};
use wildsum_engine::identity::PlayerKey;
use wildsum_p2p::clock;
use wildsum_p2p::protocol::{GameView, Status};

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
}

pub struct Notice {
    tone: Tone,
    words: String,
    remedy: Option<Remedy>,
}

impl Notice {
    /// The most pressing thing to say, if any.
    pub fn of(
        ui: &Ui,
        table: &GameView,
        player: PlayerKey,
        result_dismissed: bool,
    ) -> Option<Self> {
        let me = table.game.view().seat;
        let dropped = table
            .seats
            .iter()
            .any(|seat| seat.dropped && seat.player == Some(player));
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
            Status::Reconnecting => (
                Tone::Danger,
                t!("halt-reconnecting").into(),
                me.map(|_| Remedy::PlayOnAlone),
            ),
            Status::Recovering => (Tone::Warning, t!("halt-recovering").into(), None),
            _ if dropped => (Tone::Warning, t!("halt-replaced").into(), None),
            _ if table.away => (
                Tone::Warning,
                t!("halt-away").into(),
                Some(Remedy::ComeBack),
            ),
            _ => (Tone::Warning, awaited(ui, table)?, None),
        };
        Some(Self {
            tone,
            words,
            remedy,
        })
    }

    /// Returns the remedy, if the player took it.
    pub fn show(&self, ui: &Ui, rect: Rect) -> Option<Remedy> {
        let (colours, id) = (palette(ui), ui.id().with("notice"));
        ui.painter()
            .rect_filled(rect, RADIUS, colours.wash(self.tone));
        let mut room = rect.shrink2(vec2(12.0, 0.0));
        let taken = self.remedy.filter(|remedy| {
            let words = match remedy {
                Remedy::PlayOnAlone => t!("halt-play-on"),
                Remedy::ComeBack => t!("halt-come-back"),
                Remedy::ShowResult => t!("halt-show-scores"),
            };
            let place = rect.with_min_x(rect.right() - 40.0 - 6.5 * words.chars().count() as f32);
            room.max.x = place.left() - 6.0;
            Button::new(words)
                .text_size(15.0)
                .primary()
                .at(ui, place, id.with("remedy"))
                .clicked()
        });
        let galley = text::centred(ui.painter(), &self.words, text::bold(14.0), room.width(), 2);
        let ink = colours.ink(self.tone);
        text::place(
            ui.painter(),
            room.center(),
            Align2::CENTER_CENTER,
            galley,
            ink,
        );
        announce(ui, room, id, &self.words);
        taken
    }
}

/// "Waiting for Ada: 23 s left to return".
fn awaited(ui: &Ui, table: &GameView) -> Option<String> {
    let awaited = || {
        table
            .seats
            .iter()
            .filter(|seat| seat.awaited_until.is_some())
    };
    let left = awaited()
        .filter_map(|seat| seat.awaited_until)
        .min()?
        .saturating_sub(clock::now());
    repaint_on_the_second(ui, left);
    let names: Vec<_> = awaited().map(|seat| seat.name.as_str()).collect();
    let (count, seconds) = (names.len(), left.as_millis().div_ceil(1000) as u64);
    Some(match count {
        1 | 2 => t!("halt-awaiting", names = words::list(names), seconds),
        _ => t!("halt-awaiting-many", count, seconds),
    })
}
