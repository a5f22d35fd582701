//! The type scale, and text that is painted at a place of our choosing.

use std::sync::{Arc, LazyLock};

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align, Align2, Color32, FontFamily, FontId, Galley, Painter, Pos2, Rect, RichText, Ui, Vec2,
    vec2,
};

use super::theme::palette;

/// Text shrinks to this before it is cut short.
const LEAST: f32 = 10.5;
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

/// One line that is no wider than `width`: smaller if that is enough, and otherwise cut short with
/// an ellipsis. It takes its colour from [`Painter::galley`].
pub fn fit(painter: &Painter, text: &str, font: FontId, width: f32) -> Arc<Galley> {
    let line = |font: FontId| {
        let mut job = LayoutJob::simple_singleline(text.to_owned(), font, Color32::PLACEHOLDER);
        job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
        painter.layout_job(job)
    };
    let whole = sizes_down_from(&font).map(line).find(|line| !line.elided);
    let tagged = || {
        let font = FontId::new(font.size.min(12.0), font.family.clone());
        let lay = |text| painter.layout_no_wrap(text, font.clone(), Color32::PLACEHOLDER);
        keeping_tag(text).map(lay).find(|it| it.size().x <= width)
    };
    whole.or_else(tagged).unwrap_or_else(|| line(font.clone()))
}

/// Ever shorter forms of "Plucky Otter #3fa94c", which keep what tells it from its namesake.
fn keeping_tag(text: &str) -> impl Iterator<Item = String> {
    let is_tag = |tag: &str| tag.len() == 6 && tag.bytes().all(|it| it.is_ascii_hexdigit());
    let parts = text.rsplit_once(" #").filter(|(_, tag)| is_tag(tag));
    parts.into_iter().flat_map(|(name, tag)| {
        let cuts = name.char_indices().rev();
        let shorter = cuts.map(move |(end, _)| format!("{}…#{}", &name[..end], &tag[..3]));
        std::iter::once(format!("{name} #{}", &tag[..3])).chain(shorter)
    })
}

/// The first of several wordings that [fits](fit) whole.
pub fn first_fitting(
    painter: &Painter,
    wordings: impl IntoIterator<Item = impl AsRef<str>>,
    font: FontId,
    width: f32,
) -> Option<Arc<Galley>> {
    let mut lines = (wordings.into_iter()).map(|it| fit(painter, it.as_ref(), font.clone(), width));
    lines.find(|line| !line.elided)
}

/// Centred lines within `room`, smaller if they must be, and cut short only as a last resort. They
/// take their colour from [`Painter::galley`].
pub fn block(painter: &Painter, text: &str, font: FontId, room: Vec2) -> Arc<Galley> {
    aligned_block(painter, text, font, room, Align::Center)
}

/// A strong line over a muted one, in `room` from `left_centre`. The second takes two rows if it must.
/// Gives the place of each.
pub fn title_over_detail(
    ui: &Ui,
    left_centre: Pos2,
    [title, detail]: [&str; 2],
    room: f32,
) -> [Rect; 2] {
    let (painter, colours) = (ui.painter(), palette(ui));
    let title = fit(painter, title, bold(BODY), room);
    let rows = |height| {
        aligned_block(
            painter,
            detail,
            regular(SMALL),
            vec2(room, height),
            Align::Min,
        )
    };
    let detail = Some(rows(16.0))
        .filter(|one| !one.elided)
        .unwrap_or_else(|| rows(26.0));
    let below = if detail.is_empty() {
        0.0
    } else {
        detail.size().y
    };
    let corner = left_centre - Vec2::Y * (title.size().y + below) / 2.0;
    let first = place(painter, corner, Align2::LEFT_TOP, title, colours.text);
    let second = place(
        painter,
        first.left_bottom(),
        Align2::LEFT_TOP,
        detail,
        colours.muted,
    );
    [first, second]
}

fn aligned_block(
    painter: &Painter,
    text: &str,
    font: FontId,
    room: Vec2,
    align: Align,
) -> Arc<Galley> {
    let lines = |font: FontId| {
        let line_height = (1.25 * font.size).floor();
        let mut job = LayoutJob::simple(text.into(), font, Color32::PLACEHOLDER, room.x.max(1.0));
        job.sections[0].format.line_height = Some(line_height);
        job.halign = align;
        job.wrap.max_rows = ((room.y / line_height) as usize).max(1);
        painter.layout_job(job)
    };
    let whole = sizes_down_from(&font).map(lines).find(|it| !it.elided);
    whole.unwrap_or_else(|| lines(FontId::new(LEAST, font.family.clone())))
}

/// `font`, and then a few fixed sizes, since each size that is used takes room in the atlas.
fn sizes_down_from(font: &FontId) -> impl Iterator<Item = FontId> {
    let smaller = [TITLE, 24.0, HEADING, 18.0, BODY, 15.0, SMALL, 12.0, LEAST].into_iter();
    let smaller = smaller.filter(|size| (0.5 * font.size..font.size).contains(size));
    let sizes = std::iter::once(font.size).chain(smaller);
    sizes.map(|size| FontId::new(size, font.family.clone()))
}

/// Lines of at most `width`, which take their colour from [`Painter::galley`].
pub fn wrap(ui: &Ui, text: &str, font: FontId, width: f32) -> Arc<Galley> {
    ui.painter()
        .layout(text.to_owned(), font, Color32::PLACEHOLDER, width.max(1.0))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_namesake_keeps_its_tag_when_it_is_cut_short() {
        let forms = Vec::from_iter(keeping_tag("Zoë #3fa94c"));
        assert_eq!(forms, ["Zoë #3fa", "Zo…#3fa", "Z…#3fa", "…#3fa"]);
        assert_eq!(keeping_tag("Number #1").count(), 0);
    }
}
