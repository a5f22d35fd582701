use eframe::egui::{
    Align2, Color32, Id, Rect, Response, Sense, Ui, Vec2, Widget, WidgetType, pos2, vec2,
};

use super::{key_cap, mark_pressable, name};
use crate::ui::art::Icon;
use crate::ui::theme::{RADIUS, TARGET, palette};
use crate::ui::{motion, taps, text};

const PADDING: f32 = 16.0;
const ICON: f32 = 20.0;
const ICON_GAP: f32 = 7.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Plain,
    Primary,
    Danger,
    Quiet,
}

#[must_use = "call `show`, or add it to a `Ui`"]
pub struct Button<'a> {
    text: &'a str,
    label: &'a str,
    icon: Option<Icon>,
    kind: Kind,
    min_size: Vec2,
    text_size: f32,
    enabled: bool,
    repeats: bool,
}

impl<'a> Button<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            label: text,
            icon: None,
            kind: Kind::Plain,
            min_size: Vec2::splat(TARGET),
            text_size: text::BODY,
            enabled: true,
            repeats: false,
        }
    }

    /// Only an icon. The label is its tooltip, and its name for screen readers.
    pub fn icon_only(icon: Icon, label: &'a str) -> Self {
        let steps = matches!(icon, Icon::Back | Icon::Forward | Icon::Minus | Icon::Plus);
        Self::new("").icon(icon).label(label).repeats(steps)
    }

    pub fn icon(mut self, icon: Icon) -> Self {
        self.icon = Some(icon);
        self
    }

    /// What screen readers say, where the text alone is not enough.
    pub fn label(mut self, label: &'a str) -> Self {
        self.label = label;
        self
    }

    /// The one thing that the player most likely wants to do here.
    pub fn primary(self) -> Self {
        self.kind(Kind::Primary)
    }

    pub fn danger(self) -> Self {
        self.kind(Kind::Danger)
    }

    /// No fill until the mouse is over it.
    pub fn quiet(self) -> Self {
        self.kind(Kind::Quiet)
    }

    fn kind(mut self, kind: Kind) -> Self {
        self.kind = kind;
        self
    }

    /// As wide as there is room for.
    pub fn wide(mut self) -> Self {
        self.min_size.x = f32::INFINITY;
        self
    }

    pub fn large(mut self) -> Self {
        self.min_size.y = 54.0;
        self.text_size(18.0)
    }

    pub fn text_size(mut self, size: f32) -> Self {
        self.text_size = size;
        self
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.enabled = enabled;
        self
    }

    /// Whether it is meant to be pressed several times, as a lone arrow, plus or minus is. On any
    /// other, two quick taps are one.
    pub fn repeats(mut self, repeats: bool) -> Self {
        self.repeats = repeats;
        self
    }

    /// Adds the button, and says whether it was pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        self.ui(ui).clicked()
    }

    /// Fills `rect`, outside of any layout.
    pub fn at(self, ui: &Ui, rect: Rect, id: Id) -> Response {
        let response = ui.interact(rect, id, self.sense());
        self.paint(ui, response)
    }

    fn sense(&self) -> Sense {
        if self.enabled {
            Sense::click()
        } else {
            Sense::hover()
        }
    }

    fn icon_width(&self) -> f32 {
        match self.icon {
            None => 0.0,
            Some(_) if self.text.is_empty() => ICON,
            Some(_) => ICON + ICON_GAP,
        }
    }

    fn paint(self, ui: &Ui, response: Response) -> Response {
        name(&response, WidgetType::Button, self.label);
        if !self.repeats {
            taps::once(&response);
        }
        if !self.enabled {
            ui.accesskit_node_builder(response.id, |node| node.set_disabled());
        }
        if !ui.is_rect_visible(response.rect) && !response.has_focus() {
            return response;
        }
        let (top, ink) = self.paint_body(ui, &response);
        let room = top.width() - self.icon_width() - 8.0;
        let font = text::bold(self.text_size);
        // Several words take a second line before they get smaller.
        let galley = match self.text.contains(' ') {
            true => text::block(
                ui.painter(),
                self.text,
                font,
                vec2(room, top.height() - 6.0),
            ),
            false => text::fit(ui.painter(), self.text, font, room),
        };
        let left = top.center().x - (galley.size().x + self.icon_width()) / 2.0;
        if let Some(icon) = self.icon {
            let size = if self.text.is_empty() { 22.0 } else { ICON };
            let centre = pos2(left + ICON / 2.0, top.center().y);
            icon.paint(ui.painter(), centre, size, ink);
        }
        let start = pos2(left + self.icon_width(), top.center().y);
        text::place(ui.painter(), start, Align2::LEFT_CENTER, galley, ink);
        if self.text.is_empty() {
            response.on_hover_text(self.label)
        } else {
            response
        }
    }

    /// Returns where the content goes, and its colour.
    fn paint_body(&self, ui: &Ui, response: &Response) -> (Rect, Color32) {
        let colours = palette(ui);
        let (fill, ink) = match self.kind {
            _ if !self.enabled => {
                if self.kind != Kind::Quiet {
                    let fill = colours.outline.gamma_multiply(0.45);
                    ui.painter().rect_filled(response.rect, RADIUS, fill);
                }
                let ink = colours.muted.lerp_to_gamma(colours.background, 0.2);
                return (response.rect, ink);
            }
            Kind::Quiet => {
                let hover = motion::fade(ui, response.id.with("hover"), response.hovered());
                let fill = colours.text.gamma_multiply(0.09 * hover);
                ui.painter().rect_filled(response.rect, RADIUS, fill);
                mark_pressable(ui, response, RADIUS);
                return (response.rect, colours.text);
            }
            Kind::Plain => (colours.raised, colours.text),
            Kind::Primary => (colours.accent, colours.on_accent),
            Kind::Danger => (colours.danger_fill, colours.on_accent),
        };
        (key_cap(ui, response, fill, RADIUS), ink)
    }
}

impl Widget for Button<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let mut width = self.min_size.x;
        if !self.text.is_empty() {
            let font = text::bold(self.text_size);
            let words = text::fit(ui.painter(), self.text, font, f32::INFINITY);
            width = width.max(words.size().x + self.icon_width() + 2.0 * PADDING);
        }
        let size = vec2(width.min(ui.available_width()).max(TARGET), self.min_size.y);
        let (_, response) = ui.allocate_exact_size(size, self.sense());
        self.paint(ui, response)
    }
}
