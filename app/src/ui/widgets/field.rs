use eframe::egui::epaint::RectShape;
use eframe::egui::{Align, Frame, Key, Margin, Response, Shape, Stroke, StrokeKind, TextEdit, Ui};

use crate::ui::text;
use crate::ui::theme::{RADIUS, TARGET, palette};
#[cfg(target_arch = "wasm32")]
use crate::web::typing;

const INDENT: i8 = 14;

/// One full-width line of typing. In a browser, a real input lies over it while it has the focus.
#[must_use = "call `show`"]
pub struct TextField<'a> {
    text: &'a mut String,
    label: &'a str,
    hint: &'a str,
    password: bool,
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
    prose: bool,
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
            prose: false,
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

    /// Sentences, which a phone's keyboard may correct and capitalise.
    pub fn prose(self) -> Self {
        Self {
            prose: true,
            ..self
        }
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
        let id = ui.make_persistent_id(self.label);
        let had_focus = ui.memory(|memory| memory.has_focus(id));
        #[cfg(target_arch = "wasm32")]
        let typed = typing::read(ui, id, self.text, self.limit);
        #[cfg(not(target_arch = "wasm32"))]
        let typed = false;
        let edit = TextEdit::singleline(self.text)
            .id(id)
            .hint_text(text::muted(self.hint).font(font.clone()))
            .font(font)
            .password(self.password)
            .char_limit(self.limit)
            .vertical_align(Align::Center)
            .desired_width(f32::INFINITY)
            .frame(Frame::new().inner_margin(Margin::symmetric(INDENT, padding)));
        let mut response = ui.add(edit);
        if typed {
            response.mark_changed();
        }
        // A finger that has only come down may be about to scroll, and wants no keyboard.
        let fingered = ui.input(|input| input.has_touch_screen() && input.pointer.any_down());
        if fingered && !had_focus && !response.clicked() {
            response.surrender_focus();
        }
        ui.accesskit_node_builder(response.id, |node| node.set_label(self.label));
        // A phone's keyboard comes up after the focus, and takes part of the window.
        let height = ui.content_rect().height();
        let before =
            ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, height), height));
        if response.gained_focus() || (had_focus && height < before) {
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
        #[cfg(target_arch = "wasm32")]
        typing::offer(
            ui,
            &response,
            typing::Field {
                text: self.text.clone(),
                label: self.label.to_owned(),
                hint: self.hint.to_owned(),
                password: self.password,
                prose: self.prose,
                limit: self.limit,
                text_size: self.text_size,
                indent: INDENT.into(),
            },
        );
        response
    }
}

/// Whether the player just pressed Enter in this field.
pub fn submitted(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}
