use eframe::egui::epaint::RectShape;
use eframe::egui::{Align, Frame, Key, Margin, Response, Shape, Stroke, StrokeKind, TextEdit, Ui};

use crate::ui::text;
use crate::ui::theme::{RADIUS, TARGET, palette};

/// One full-width line of typing.
#[must_use = "call `show`"]
pub struct TextField<'a> {
    text: &'a mut String,
    label: &'a str,
    hint: &'a str,
    password: bool,
    limit: usize,
    text_size: f32,
}

impl<'a> TextField<'a> {
    /// The label names the field for screen readers, and shows in it while it is empty.
    pub fn new(text: &'a mut String, label: &'a str) -> Self {
        Self {
            text,
            label,
            hint: label,
            password: false,
            limit: 1000,
            text_size: text::BODY,
        }
    }

    pub fn hint(mut self, hint: &'a str) -> Self {
        self.hint = hint;
        self
    }

    pub fn password(mut self) -> Self {
        self.password = true;
        self
    }

    /// The most characters that it takes, in place of 1,000.
    pub fn limit(mut self, limit: usize) -> Self {
        self.limit = limit;
        self
    }

    pub fn text_size(mut self, size: f32) -> Self {
        self.text_size = size;
        self
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let colours = palette(ui);
        let font = text::regular(self.text_size);
        let line = ui.fonts_mut(|fonts| fonts.row_height(&font));
        let padding = ((TARGET - line) / 2.0).round().max(8.0) as i8;
        let well = ui.painter().add(Shape::Noop);
        let edit = TextEdit::singleline(self.text)
            .id_salt(self.label)
            .hint_text(text::muted(self.hint).font(font.clone()))
            .font(font)
            .password(self.password)
            .char_limit(self.limit)
            .vertical_align(Align::Center)
            .desired_width(f32::INFINITY)
            .frame(Frame::new().inner_margin(Margin::symmetric(14, padding)));
        let response = ui.add(edit);
        ui.accesskit_node_builder(response.id, |node| node.set_label(self.label));
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let edge = if response.has_focus() {
            Stroke::new(2.0, colours.accent_text)
        } else {
            Stroke::new(1.0, colours.outline)
        };
        let shape = RectShape::new(
            response.rect,
            RADIUS,
            colours.sunken,
            edge,
            StrokeKind::Inside,
        );
        ui.painter().set(well, shape);
        response
    }
}

/// Whether the player just pressed Enter in this field.
pub fn submitted(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}
