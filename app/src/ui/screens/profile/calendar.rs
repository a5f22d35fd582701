//! A month of Dailies, any of which can be played.

use std::iter::successors;

use eframe::egui::{Align2, Rect, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use wildsum_engine::catalog::make24::Date;

use crate::client::{Progress, today};
use crate::games::make24::screens::open_from_calendar;
use crate::ui::art::Icon;
use crate::ui::theme::{TARGET, is_narrow, palette};
use crate::ui::widgets::{Button, Page, mark_pressable, one_line, panel, split_row};
use crate::ui::{Screen, Shell, taps, text};
use crate::words::{self, t};

const ROW: f32 = TARGET;
const DISC: f32 = 16.0;

pub struct Calendar {
    /// The first day of the month shown.
    first: Date,
}

fn day_of_month(date: Date) -> u32 {
    date.year_month_day().2
}

/// From 0 for Monday. The first day of 1970 was a Thursday.
fn weekday(date: Date) -> u32 {
    (date.number() + 3) % 7
}

impl Default for Calendar {
    fn default() -> Self {
        Self::at(today())
    }
}

#[derive(Default)]
pub struct ArchiveScreen(Calendar);

impl Screen for ArchiveScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = Page::new(t!("daily-archive")).width(520.0);
        page.show(ui, shell, |ui, shell| {
            panel(ui, |ui| self.0.show(ui, shell))
        });
    }
}

impl Calendar {
    fn at(date: Date) -> Self {
        let first = Date::from_number(date.number() + 1 - day_of_month(date));
        Self {
            first: first.unwrap_or(date),
        }
    }

    fn days(&self) -> impl Iterator<Item = Date> + use<> {
        successors(Some(self.first), |date| {
            date.next().filter(|next| day_of_month(*next) > 1)
        })
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (today, earlier) = (today(), self.first.previous());
        let later = self
            .days()
            .last()
            .and_then(Date::next)
            .filter(|date| *date <= today);
        let arrows = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let arrows = [
                (later, Icon::Forward, t!("calendar-later")),
                (earlier, Icon::Back, t!("calendar-earlier")),
            ];
            arrows.map(|(date, icon, label)| {
                let button = Button::icon_only(icon, label)
                    .quiet()
                    .enabled(date.is_some());
                date.filter(|_| button.show(ui))
            })
        };
        let title = t!("calendar-title", month = words::month(self.first));
        let font = text::bold(if is_narrow(ui) {
            text::BODY
        } else {
            text::HEADING
        });
        let ([later, earlier], ()) = split_row(ui, arrows, |ui| one_line(ui, &title, font));
        if let Some(date) = self.paint(ui, &shell.client.profile().progress, today) {
            open_from_calendar(shell, date);
        }
        ui.label(text::caption(t!("calendar-archive")));
        if let Some(date) = later.or(earlier) {
            *self = Self::at(date);
        }
    }

    /// Gives the day that was pressed.
    fn paint(&self, ui: &mut Ui, progress: &Progress, today: Date) -> Option<Date> {
        let (colours, mut pressed) = (palette(ui), None);
        // Beside the chart, every month takes the room of the longest.
        let weeks = (weekday(self.first) + self.days().count() as u32).div_ceil(7);
        let rows = if is_narrow(ui) { weeks as f32 } else { 6.0 };
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), (rows + 0.7) * ROW));
        let size = vec2(rect.width() / 7.0, ROW);
        let cell = |column: u32, row: f32| {
            Rect::from_min_size(rect.min + vec2(column as f32, row) * size, size)
        };
        let painter = ui.painter();
        for column in 0..7 {
            let font = text::regular(text::SMALL);
            painter.text(
                cell(column, 0.0).center_top(),
                Align2::CENTER_TOP,
                t!("calendar-weekday", number = column + 1),
                font,
                colours.muted,
            );
        }
        for (place, date) in (weekday(self.first)..).zip(self.days()) {
            let cell = cell(place % 7, (place / 7) as f32 + 0.7);
            let (centre, radius) = (cell.center(), DISC);
            let mut ink = if date > today {
                colours.muted
            } else {
                colours.text
            };
            let mut font = text::regular(14.5);
            if progress.dailies.contains_key(&date) {
                // Days in a row are joined, so that a streak shows as one stroke.
                let goes_on =
                    |next: Date| progress.dailies.contains_key(&next) && day_of_month(next) > 1;
                let joined = place % 7 < 6 && date.next().is_some_and(goes_on);
                let disc = Rect::from_center_size(centre, Vec2::splat(2.0 * radius));
                let reach = disc.right() + if joined { size.x } else { 0.0 };
                painter.rect_filled(disc.with_max_x(reach), radius, colours.accent);
                (ink, font) = (colours.on_accent, text::bold(14.5));
            } else if progress.other_dailies.contains_key(&date) {
                painter.circle_filled(centre, radius, colours.outline);
            } else if date == today {
                painter.circle_stroke(centre, radius - 1.0, Stroke::new(2.0, colours.accent_text));
            }
            painter.text(centre, Align2::CENTER_CENTER, day_of_month(date), font, ink);
            if date <= today {
                let response = ui.interact(cell, id.with(date), Sense::click());
                let words = day_words(progress, date);
                response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &words));
                mark_pressable(ui, &response, DISC);
                taps::once(&response);
                pressed = pressed.or(response.clicked().then_some(date));
            }
        }
        pressed
    }
}

fn day_words(progress: &Progress, date: Date) -> String {
    let day = words::day(date);
    match (progress.dailies.get(&date)).or(progress.other_dailies.get(&date)) {
        None => t!("calendar-open", day),
        Some(0) => t!("calendar-given-up", day),
        Some(count) => t!("calendar-solved", day, count),
    }
}
