//! Every achievement, with its date or how far along it is.

use eframe::egui::{Label, TextWrapMode, Ui, vec2};

use super::date_of;
use crate::client::{Achievement, Progress};
use crate::ui::art::Icon;
use crate::ui::text;
use crate::ui::theme::{Tone, palette};
use crate::ui::widgets::{grid, panel, progress as bar, row};
use crate::words::{self, t};

fn icon(achievement: Achievement) -> Icon {
    match achievement {
        Achievement::FirstUnoWin => Icon::Crown,
        Achievement::Catch => Icon::Eye,
        Achievement::PassTheStack => Icon::Cards,
        Achievement::MultiplayerWin => Icon::People,
        Achievement::FirstAnswer => Icon::Check,
        Achievement::TenAnswers => Icon::Plus,
        Achievement::HundredPoints => Icon::Chart,
        Achievement::QuickAnswer => Icon::Bolt,
        Achievement::ThreeTimes => Icon::Close,
        Achievement::TenPointTurn => Icon::Star,
        Achievement::Fraction => Icon::Skip,
        Achievement::ClassicWithNoSkip => Icon::Shield,
        Achievement::CleanLevel => Icon::Stopwatch,
        Achievement::StageTen => Icon::Trophy,
        Achievement::FirstDaily => Icon::Calendar,
        Achievement::WeekStreak => Icon::Flame,
    }
}

pub fn show(ui: &mut Ui, progress: &Progress) {
    grid(ui, 340.0, Achievement::ALL.len(), |ui, index| {
        panel(ui, |ui| card(ui, Achievement::ALL[index], progress));
    });
}

fn card(ui: &mut Ui, achievement: Achievement, progress: &Progress) {
    let colours = palette(ui);
    let (earned, reached, goal) = (
        progress.earned(achievement),
        progress.reached(achievement),
        achievement.goal(),
    );
    let (fill, ink) = match earned {
        Some(_) => (colours.accent, colours.on_accent),
        None => (colours.wash(Tone::Plain), colours.muted),
    };
    row(ui, |ui| {
        let (_, disc) = ui.allocate_space(vec2(46.0, 46.0));
        ui.painter().circle_filled(disc.center(), 23.0, fill);
        icon(achievement).paint(ui.painter(), disc.center(), 24.0, ink);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.horizontal_wrapped(|ui| {
                ui.style_mut().wrap_mode = Some(TextWrapMode::Wrap);
                ui.label(text::strong(achievement.title()));
                match earned {
                    Some(at) => {
                        ui.label(text::caption(words::day(date_of(at))).color(colours.good))
                    }
                    None if goal > 1 => {
                        ui.label(text::caption(t!("profile-reached", reached, goal)))
                    }
                    None => ui.response(),
                }
            });
            ui.add(Label::new(text::caption(achievement.task())).wrap());
            ui.add_space(5.0);
            let tone = if earned.is_some() {
                Tone::Good
            } else {
                Tone::Accent
            };
            bar(ui, tone, reached as f32 / goal as f32, achievement.title());
        });
    });
}
