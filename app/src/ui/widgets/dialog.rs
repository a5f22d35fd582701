use eframe::egui::{Color32, Context, Frame, Id, Modal, ScrollArea, Stroke, Ui};

use super::{Button, grid, split_row};
use crate::ui::art::Icon;
use crate::ui::text;
use crate::ui::theme::{PANEL_RADIUS, TARGET, palette};
use crate::words::t;

/// A box over the dimmed screen, which scrolls when the screen is too small for it.
#[must_use = "call `show`"]
pub struct Dialog<'a> {
    title: &'a str,
    width: f32,
    title_size: f32,
}

impl<'a> Dialog<'a> {
    pub fn new(title: &'a str) -> Self {
        Self {
            title,
            width: 400.0,
            title_size: text::HEADING,
        }
    }

    pub fn width(mut self, width: f32) -> Self {
        self.width = width;
        self
    }

    /// For when the title is the news.
    pub fn headline(mut self) -> Self {
        self.title_size = 26.0;
        self
    }

    /// Says whether the player dismissed it: by its cross, by Escape, or by pressing outside it.
    pub fn show(self, ctx: &Context, content: impl FnOnce(&mut Ui)) -> bool {
        const PADDING: f32 = 12.0;
        // Inside the scrolled part, so that focus rings are not clipped.
        const BLEED: i8 = 5;
        let colours = palette(ctx);
        let room = ctx.content_rect().shrink(8.0 + PADDING).size();
        let frame = Frame::new()
            .fill(colours.surface)
            .stroke(Stroke::new(1.0, colours.outline))
            .corner_radius(PANEL_RADIUS)
            .shadow(colours.drop_shadow())
            .inner_margin(PADDING);
        let modal = Modal::new(Id::new(("dialog", self.title)))
            .backdrop_color(Color32::from_black_alpha(130))
            .frame(frame)
            .show(ctx, |ui| {
                ui.set_width(self.width.min(room.x));
                ui.spacing_mut().item_spacing.y = 0.0;
                let close =
                    |ui: &mut Ui| Button::icon_only(Icon::Close, t!("close")).quiet().show(ui);
                let (closed, _) = split_row(ui, close, |ui| {
                    ui.add_space(BLEED.into());
                    // A long title shrinks before it is cut short.
                    let font = text::bold(self.title_size);
                    let wanted = text::wrap(ui, self.title, font, f32::INFINITY).size().x;
                    let fitting = (self.title_size * ui.available_width() / wanted).floor() - 1.0;
                    let size = fitting.max(text::BODY).min(self.title_size);
                    ui.label(text::heading(self.title).size(size))
                });
                ScrollArea::vertical()
                    .max_height(room.y - TARGET)
                    .min_scrolled_height(room.y - TARGET)
                    .content_margin(BLEED)
                    .show(ui, |ui| {
                        ui.reset_style();
                        content(ui);
                    });
                closed
            });
        modal.inner || modal.should_close()
    }
}

/// Asks before something that cannot be undone. `None` until the player has answered.
pub fn confirm(ctx: &Context, title: &str, consequence: &str, action: &str) -> Option<bool> {
    let mut answer = None;
    let dismissed = Dialog::new(title).show(ctx, |ui| {
        ui.label(consequence);
        grid(ui, 100.0, 2, |ui, index| {
            let yes = index == 1;
            let button = if yes {
                Button::new(action).danger()
            } else {
                Button::new(t!("cancel"))
            };
            if button.wide().show(ui) {
                answer = Some(yes);
            }
        });
    });
    answer.or(dismissed.then_some(false))
}
