//! The type scale, and text that is painted at a place of our choosing.

use std::sync::{Arc, LazyLock};

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align, Align2, Color32, FontFamily, FontId, Galley, Painter, Pos2, Rect, RichText, Ui,
};

pub const SMALL: f32 = 13.5;
pub const BODY: f32 = 16.0;
pub const HEADING: f32 = 20.0;
pub const TITLE: f32 = 28.0;

pub(super) static BOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

/// Digits are all one width in both weights, so a running clock does not jitter.
pub fn bold(size: f32) -> FontId {
    FontId::new(size, BOLD.clone())
}

pub fn title(text: impl Into<String>) -> RichText {
    RichText::new(text).font(bold(TITLE))
}

pub fn heading(text: impl Into<String>) -> RichText {
    RichText::new(text).font(bold(HEADING))
}

pub fn strong(text: impl Into<String>) -> RichText {
    RichText::new(text).font(bold(BODY))
}

pub fn muted(text: impl Into<String>) -> RichText {
    RichText::new(text).weak()
}

pub fn caption(text: impl Into<String>) -> RichText {
    RichText::new(text).font(regular(SMALL)).weak()
}

/// One line, cut short with an ellipsis if it is wider than `width`. It takes its colour from
/// [`Painter::galley`].
pub fn fit(painter: &Painter, text: &str, font: FontId, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, Color32::PLACEHOLDER);
    job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
    painter.layout_job(job)
}

/// Lines of at most `width`, which take their colour from [`Painter::galley`].
pub fn wrap(ui: &Ui, text: &str, font: FontId, width: f32) -> Arc<Galley> {
    ui.painter()
        .layout(text.to_owned(), font, Color32::PLACEHOLDER, width.max(1.0))
}

/// Up to `rows` centred lines, which take their colour from [`Painter::galley`].
pub fn centred(
    painter: &Painter,
    text: &str,
    font: FontId,
    width: f32,
    rows: usize,
) -> Arc<Galley> {
    let mut job = LayoutJob::simple(text.to_owned(), font, Color32::PLACEHOLDER, width.max(1.0));
    job.halign = Align::Center;
    job.wrap.max_rows = rows;
    painter.layout_job(job)
}

/// Paints `galley` with its `anchor` at `at`.
pub fn place(
    painter: &Painter,
    at: Pos2,
    anchor: Align2,
    galley: Arc<Galley>,
    colour: Color32,
) -> Rect {
    let rect = anchor.anchor_size(at, galley.size());
    painter.galley(rect.min - galley.rect.min.to_vec2(), galley, colour);
    rect
}
