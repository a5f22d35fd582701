use eframe::egui::{Align2, Color32, Pos2, Rect, Sense, Ui, Vec2, WidgetType, pos2, vec2};

use super::{Avatar, mark_pressable, name};
use crate::ui::art::Icon;
use crate::ui::text;
use crate::ui::theme::{RADIUS, Tone, palette, rgb};

const MEDALS: [Color32; 3] = [rgb(0xF5C542), rgb(0xCBD0DC), rgb(0xE2A070)];

/// What stands at the start of an [`Entry`].
#[derive(Debug, Clone, Copy)]
pub enum Badge<'a> {
    Icon(Icon, Tone),
    /// A place on a board, and who holds it.
    Rank(u32, Avatar<'a>),
}

/// One line of a list: a badge, a title over a detail, and a figure at the end.
#[must_use = "call `show`"]
pub struct Entry<'a> {
    badge: Badge<'a>,
    title: &'a str,
    detail: &'a str,
    figure: (&'a str, Option<Tone>),
    marked: bool,
    action: Option<Icon>,
}

impl<'a> Entry<'a> {
    pub const HEIGHT: f32 = 56.0;

    pub fn new(badge: Badge<'a>, title: &'a str, detail: &'a str) -> Self {
        Self {
            badge,
            title,
            detail,
            figure: ("", None),
            marked: false,
            action: None,
        }
    }

    pub fn figure(mut self, figure: &'a str, tone: Option<Tone>) -> Self {
        self.figure = (figure, tone);
        self
    }

    /// Tinted, as the player's own.
    pub fn marked(mut self, marked: bool) -> Self {
        self.marked = marked;
        self
    }

    /// Makes it pressable, with an icon for what that does.
    pub fn action(mut self, icon: Option<Icon>) -> Self {
        self.action = icon;
        self
    }

    /// Adds the line, and says whether it was pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let colours = palette(ui);
        let (sense, kind) = match self.action {
            Some(_) => (Sense::click(), WidgetType::Button),
            None => (Sense::hover(), WidgetType::Label),
        };
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), Self::HEIGHT), sense);
        name(&response, kind, &self.label());
        if self.action.is_some() {
            mark_pressable(ui, &response, RADIUS);
        }
        if !ui.is_rect_visible(rect) {
            return response.clicked();
        }

        let (painter, y) = (ui.painter(), rect.center().y);
        if self.marked {
            painter.rect_filled(rect, RADIUS, colours.wash(Tone::Accent));
        } else if self.action.is_some() && response.hovered() {
            painter.rect_filled(rect, RADIUS, colours.text.gamma_multiply(0.05));
        }
        let left = self.paint_badge(ui, pos2(rect.left() + 6.0, y)) + 10.0;
        let mut right = rect.right() - 10.0;
        if let Some(icon) = self.action {
            icon.paint(painter, pos2(right - 7.0, y), 16.0, colours.muted);
            right -= 22.0;
        }
        let ink = self.figure.1.map_or(colours.text, |tone| colours.ink(tone));
        let figure = text::fit(painter, self.figure.0, text::bold(18.0), rect.width() / 3.0);
        let figure = text::place(painter, pos2(right, y), Align2::RIGHT_CENTER, figure, ink);
        let room = figure.left() - left - 6.0;
        text::title_over_detail(ui, pos2(left, y), [self.title, self.detail], room);
        response.clicked()
    }

    fn label(&self) -> String {
        let rank = match self.badge {
            Badge::Rank(rank, _) => format!("{rank}. "),
            Badge::Icon(..) => String::new(),
        };
        let parts = [self.title, self.figure.0, self.detail].into_iter();
        rank + &Vec::from_iter(parts.filter(|part| !part.is_empty())).join(", ")
    }

    /// Returns where the badge ends.
    fn paint_badge(&self, ui: &Ui, start: Pos2) -> f32 {
        let (painter, colours) = (ui.painter(), palette(ui));
        match self.badge {
            Badge::Icon(icon, tone) => {
                let tile = Rect::from_center_size(start + vec2(20.0, 0.0), Vec2::splat(40.0));
                painter.rect_filled(tile, 12.0, colours.wash(tone));
                icon.paint(painter, tile.center(), 22.0, colours.ink(tone));
                tile.right()
            }
            Badge::Rank(rank, avatar) => {
                let number = text::fit(painter, &rank.to_string(), text::bold(15.0), 80.0);
                let width = number.size().x.max(30.0);
                let centre = start + vec2(width / 2.0, 0.0);
                let mut ink = colours.muted;
                if let Some(medal) = MEDALS.get((rank as usize).wrapping_sub(1)) {
                    painter.circle_filled(centre, 13.0, *medal);
                    ink = rgb(0x241F3A);
                }
                text::place(painter, centre, Align2::CENTER_CENTER, number, ink);
                avatar.paint(painter, start + vec2(width + 23.0, 0.0), 17.0);
                start.x + width + 40.0
            }
        }
    }
}
