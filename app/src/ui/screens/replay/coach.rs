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
    let (id, mut rect) = ui.allocate_space(vec2(ui.available_width(), TARGET));
    // A match has thousands. Those just out of sight are there for the keyboard to reach.
    if !ui.is_rect_visible(rect.expand(2.0 * TARGET)) {
        return None;
    }
    let words = tell_step(replay, index);
    let better = mistake.map(|it| t!("coach-better", advice = it.advice));
    let response = ui.interact(rect, id, Sense::click());
    let label = match mistake {
        Some(it) => t!("coach-marked", happened = words, advice = it.advice),
        None => words.clone(),
    };
    widgets::name(&response, WidgetType::Button, &format!("{index}. {label}"));
    widgets::mark_pressable(ui, &response, RADIUS);
    let (painter, colours) = (ui.painter(), palette(ui));
    if index == current {
        painter.rect_filled(rect, RADIUS, colours.wash(Tone::Accent));
    }
    let (number, font) = (
        rect.left_center() + vec2(34.0, 0.0),
        text::regular(text::SMALL),
    );
    painter.text(
        number,
        Align2::RIGHT_CENTER,
        index,
        font.clone(),
        colours.muted,
    );
    rect = Rect::from_min_max(rect.min + vec2(42.0, 0.0), rect.max - vec2(8.0, 0.0));
    if let Some(mistake) = mistake {
        let (cost, bold) = (t!("coach-loss", percent = mistake.cost), text::bold(15.0));
        let cost = painter.text(
            rect.right_center(),
            Align2::RIGHT_CENTER,
            cost,
            bold,
            colours.danger,
        );
        rect.max.x = cost.left() - 6.0;
    }
    let line = |words: &str, anchor, ink| {
        let line = text::fit(painter, words, font.clone(), rect.width());
        text::place(painter, rect.left_center(), anchor, line, ink);
    };
    match &better {
        Some(better) => {
            line(&words, Align2::LEFT_BOTTOM, colours.text);
            line(better, Align2::LEFT_TOP, colours.accent_text);
        }
        None => line(&words, Align2::LEFT_CENTER, colours.text),
    }
    response.clicked().then_some(index)
}
