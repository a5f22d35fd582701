use eframe::egui::{Align2, Color32, Context, Frame, Id, Modal, ScrollArea, Stroke, Ui, vec2};

use super::{Button, grid, note, one_line, scroll, split_row};
use crate::ui::art::Icon;
use crate::ui::theme::{PANEL_RADIUS, TARGET, Tone, palette};
use crate::ui::{text, toasts};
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
        let (id, clear) = (Id::new(("dialog", self.title)), toasts::clear_of_foot(ctx));
        let room = clear.shrink(8.0 + PADDING).size();
        // It leaves the middle of the window only as far as a toast makes it.
        let height = ctx.memory(|memory| memory.area_rect(id).map_or(0.0, |it| it.height()));
        let foot = ctx.content_rect().center().y + height.min(clear.height()) / 2.0;
        let lift = vec2(0.0, (clear.bottom() - foot).min(0.0));
        let frame = Frame::new()
            .fill(colours.surface)
            .stroke(Stroke::new(1.0, colours.outline))
            .corner_radius(PANEL_RADIUS)
            .shadow(colours.drop_shadow())
            .inner_margin(PADDING);
        let modal = Modal::new(id)
            .area(Modal::default_area(id).anchor(Align2::CENTER_CENTER, lift))
            .backdrop_color(Color32::from_black_alpha(130))
            .frame(frame)
            .show(ctx, |ui| {
                ui.set_width(self.width.min(room.x));
                ui.spacing_mut().item_spacing.y = 0.0;
                let close =
                    |ui: &mut Ui| Button::icon_only(Icon::Close, t!("close")).quiet().show(ui);
                let (closed, _) = split_row(ui, close, |ui| {
                    ui.add_space(BLEED.into());
                    one_line(ui, self.title, text::bold(self.title_size));
                });
                ScrollArea::vertical()
                    .max_height(room.y - TARGET)
                    .min_scrolled_height(room.y - TARGET)
                    .content_margin(BLEED)
                    .show(ui, |ui| {
                        ui.reset_style();
                        if let Some((tone, words)) = reminder(ctx) {
                            note(ui, tone, words);
                        }
                        content(ui);
                        scroll::follow_keys(ui);
                    });
                closed
            });
        modal.inner || modal.should_close()
    }
}

/// Whether a dialog covered the screen in the last frame.
pub fn dialog_is_open(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.top_modal_layer().is_some())
}

type Reminder = (Tone, &'static str);

/// Heads the dialogs that follow in this frame with a word on what goes on behind them.
pub fn remind_in_dialogs(ctx: &Context, tone: Tone, words: &'static str) {
    let stamped: (u64, Reminder) = (ctx.cumulative_pass_nr(), (tone, words));
    ctx.data_mut(|data| data.insert_temp(Id::new("reminder"), stamped));
}

fn reminder(ctx: &Context) -> Option<Reminder> {
    let (pass, reminder): (u64, _) = ctx.data(|data| data.get_temp(Id::new("reminder")))?;
    (pass == ctx.cumulative_pass_nr()).then_some(reminder)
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
