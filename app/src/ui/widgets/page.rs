use eframe::egui::{Align, Layout, Margin, Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::{Button, describe, one_line, scroll, split_row};
use crate::ui::art::Icon;
use crate::ui::theme::{TARGET, is_narrow, is_short};
use crate::ui::{Shell, text, toasts};
use crate::words::t;

type Actions<'a> = Box<dyn FnOnce(&mut Ui, &mut Shell) + 'a>;

/// A whole screen: a bar with the way back and a title, over a centred column that scrolls.
#[must_use = "call `show`"]
pub struct Page<'a> {
    title: &'a str,
    width: f32,
    scrolls: bool,
    actions: Option<Actions<'a>>,
}

impl<'a> Page<'a> {
    pub fn new(title: &'a str) -> Self {
        Self {
            title,
            width: 640.0,
            scrolls: true,
            actions: None,
        }
    }

    /// The column's greatest width, in place of 640.
    pub fn width(mut self, width: f32) -> Self {
        self.width = width;
        self
    }

    /// No scrolling: the content gets the rest of the window as its `max_rect`.
    pub fn fixed(mut self) -> Self {
        self.scrolls = false;
        self
    }

    /// Widgets at the right of the bar, added from the edge inwards.
    pub fn actions(mut self, actions: impl FnOnce(&mut Ui, &mut Shell) + 'a) -> Self {
        self.actions = Some(Box::new(actions));
        self
    }

    pub fn show(self, ui: &mut Ui, shell: &mut Shell, content: impl FnOnce(&mut Ui, &mut Shell)) {
        let compact = is_narrow(ui) || is_short(ui);
        let (side, top) = if compact { (12.0, 4.0) } else { (24.0, 14.0) };
        let window = ui.max_rect();
        let side = ((window.width() - self.width) / 2.0).max(side);
        let column = window.shrink2(vec2(side, 0.0));
        let bar = Rect::from_min_size(column.min + vec2(0.0, top), vec2(column.width(), TARGET));

        let mut bar_ui = ui.new_child(UiBuilder::new().max_rect(bar.expand2(vec2(6.0, 0.0))));
        bar_ui.spacing_mut().item_spacing.x = 2.0;
        let actions = |ui: &mut Ui| self.actions.map(|actions| actions(ui, shell));
        let (_, back) = split_row(&mut bar_ui, actions, |ui| {
            let back = Button::icon_only(Icon::Back, t!("back")).quiet().show(ui);
            let rest = ui.available_rect_before_wrap();
            match toasts::offer(ui, rest) {
                true => describe(ui, rest, ui.id().with("title"), self.title),
                false => one_line(ui, self.title, text::bold(text::HEADING)),
            }
            back
        });
        if back {
            shell.back();
        }

        let body = window.with_min_y(bar.bottom() + top / 2.0);
        if self.scrolls {
            let mut ui = ui.new_child(UiBuilder::new().max_rect(body));
            Self::scrolled_column(&mut ui, column.width(), |ui| content(ui, shell));
        } else {
            let rest = body.intersect(column).shrink2(vec2(0.0, 5.0));
            content(&mut ui.new_child(UiBuilder::new().max_rect(rest)), shell);
        }
    }

    /// A centred column of `width` that scrolls within all of `ui`, for screens with a bar of
    /// their own.
    pub fn scrolled_column(ui: &mut Ui, width: f32, content: impl FnOnce(&mut Ui)) {
        let margin = Margin {
            top: 5,
            bottom: 20,
            ..Margin::ZERO
        };
        let scroll = ScrollArea::vertical().auto_shrink(false);
        scroll.content_margin(margin).show(ui, |ui| {
            let room = ui.available_rect_before_wrap();
            let column = room.shrink2(vec2(((room.width() - width) / 2.0).max(0.0), 0.0));
            let place = UiBuilder::new().max_rect(column);
            ui.scope_builder(place.layout(Layout::top_down(Align::Min)), content);
            scroll::follow_keys(ui);
        });
    }
}
