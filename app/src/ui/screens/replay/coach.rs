//! The coach's page: the chance of winning, the moves that cost most, and every move.

use eframe::egui::{
    Align2, Pos2, Rect, Sense, Shape, Stroke, Ui, WidgetType, pos2, remap_clamp, vec2,
};
use wildsum_engine::ledger::replay::Replay;

use super::analysis::{Analysis, Mistake};
use super::tell_step;
use crate::ui::text;
use crate::ui::theme::{RADIUS, TARGET, Tone, palette};
use crate::ui::widgets::{self, note, waiting};
use crate::words::t;

const COSTLIEST: usize = 3;

/// Gives the step that the player picked.
pub fn show(ui: &mut Ui, replay: &Replay, analysis: &Analysis, step: usize) -> Option<usize> {
    if let Some(chance) = analysis.chances.get(step) {
        let name = &replay.seats[analysis.seat.index()].name;
        let percent = (100.0 * chance).round() as u8;
        ui.label(text::strong(t!("coach-chance", name, percent)));
    }
    let mut picked = graph(ui, replay.steps.len() - 1, analysis, step);
    ui.label(text::caption(t!("coach-costliest")));
    if !analysis.is_done(replay) {
        waiting(ui, t!("coach-working"));
        return picked;
    }
    if analysis.mistakes.is_empty() {
        note(ui, Tone::Good, t!("coach-no-mistakes"));
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    for mistake in analysis.mistakes.iter().take(COSTLIEST) {
        picked = row(ui, replay, mistake.step, step, Some(mistake)).or(picked);
    }
    ui.add_space(8.0);
    ui.label(text::caption(t!("coach-moves")));
    for index in 0..replay.steps.len() {
        picked = row(ui, replay, index, step, analysis.mistake_at(index)).or(picked);
    }
    picked
}

fn graph(ui: &mut Ui, last: usize, analysis: &Analysis, step: usize) -> Option<usize> {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 110.0), Sense::CLICK);
    widgets::name(&response, WidgetType::Image, t!("coach-graph"));
    let (painter, colours) = (ui.painter(), palette(ui));
    painter.rect_filled(rect, RADIUS, colours.sunken);
    let plot = rect.shrink(10.0);
    let across = 0.0..=last.max(1) as f32;
    let x = |step: usize| remap_clamp(step as f32, across.clone(), plot.x_range());
    let point = |step: usize| {
        pos2(
            x(step),
            plot.bottom() - plot.height() * analysis.chances[step],
        )
    };
    painter.hline(
        plot.x_range(),
        plot.center().y,
        Stroke::new(1.0, colours.outline),
    );
    painter.vline(x(step), rect.y_range(), Stroke::new(1.5, colours.muted));
    let points: Vec<Pos2> = (0..analysis.chances.len()).map(point).collect();
    painter.add(Shape::line(points, Stroke::new(2.0, colours.accent_text)));
    for mistake in &analysis.mistakes {
        painter.circle_filled(point(mistake.step), 4.0, colours.danger);
    }
    let tapped = response
        .interact_pointer_pos()
        .filter(|_| response.clicked())?;
    Some(last.min(remap_clamp(tapped.x, plot.x_range(), across).round() as usize))
}

/// Gives `index` if it was pressed.
fn row(
    ui: &mut Ui,
    replay: &Replay,
    index: usize,
    current: usize,
    mistake: Option<&Mistake>,
) -> Option<usize> {
    const NUMBER: f32 = 42.0;
    const COST: f32 = 52.0;
    let width = ui.available_width();
    let usual = Rect::from_min_size(ui.cursor().min, vec2(width, TARGET));
    // A match has thousands. Those just out of sight are there for the keyboard to reach.
    if mistake.is_none() && !ui.is_rect_visible(usual.expand(2.0 * TARGET)) {
        ui.allocate_space(usual.size());
        return None;
    }
    let (happened, advice) = (
        tell_step(replay, index),
        mistake.map(|it| it.advice(replay)),
    );
    let (font, colours) = (text::regular(text::SMALL), palette(ui));
    let room = width - NUMBER - mistake.map_or(8.0, |_| COST);
    let first = text::wrap(ui, &happened, font.clone(), room);
    let second = (advice.as_ref())
        .map(|advice| text::wrap(ui, &t!("coach-better", advice), font.clone(), room));
    let height = first.size().y + second.as_ref().map_or(0.0, |it| it.size().y);
    let size = vec2(width, TARGET.max(height + 6.0));
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let label = match advice {
        Some(advice) => t!("coach-marked", happened, advice),
        None => happened,
    };
    widgets::name(&response, WidgetType::Button, &format!("{index}. {label}"));
    widgets::mark_pressable(ui, &response, RADIUS);

    let painter = ui.painter();
    if index == current {
        painter.rect_filled(rect, RADIUS, colours.wash(Tone::Accent));
    }
    let number = rect.left_center() + vec2(NUMBER - 8.0, 0.0);
    painter.text(number, Align2::RIGHT_CENTER, index, font, colours.muted);
    let corner = rect.left_center() + vec2(NUMBER, -height / 2.0);
    let first = text::place(painter, corner, Align2::LEFT_TOP, first, colours.text);
    if let Some((second, mistake)) = second.zip(mistake) {
        painter.galley(first.left_bottom(), second, colours.accent_text);
        let (at, cost) = (
            rect.right_center() - vec2(6.0, 0.0),
            t!("coach-loss", percent = mistake.cost),
        );
        painter.text(
            at,
            Align2::RIGHT_CENTER,
            cost,
            text::bold(15.0),
            colours.danger,
        );
    }
    response.clicked().then_some(index)
}
