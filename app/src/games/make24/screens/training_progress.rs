//! How Training has gone: the rating's chart, and the ideas that the player misses.

use eframe::egui::{Ui, vec2};
use wildsum_engine::catalog::make24::Idea;

use super::open_training;
use super::solutions::idea_name;
use crate::client::{Training, today};
use crate::ui::screens::profile::paint_curve;
use crate::ui::widgets::{Button, Page, describe, grid, section, split_row, stat, two_lines};
use crate::ui::{Screen, Shell, text};
use crate::words::t;

const CHART_HEIGHT: f32 = 170.0;

#[derive(Default)]
pub struct TrainingProgress {
    /// Each with its misses and its hands, most often missed first.
    ideas: Vec<(Idea, (u32, u32))>,
    /// The latest hand's time and the number of hands, when that was worked out.
    as_of: Option<(u64, usize)>,
}

impl TrainingProgress {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let profile = shell.client.profile();
        let (training, latest) = (&profile.progress.training, |it: &Training| {
            (
                it.exercises.last().map_or(0, |last| last.at),
                it.exercises.len(),
            )
        });
        if self.as_of.replace(latest(training)) != self.as_of {
            self.ideas = Vec::from_iter(training.ideas());
            let share = |(missed, all): (u32, u32)| (1000 * missed).checked_div(all);
            (self.ideas).sort_by_key(|(_, counts)| std::cmp::Reverse(share(*counts)));
        }
        grid(ui, 340.0, 2, |ui, column| match column {
            0 => section(ui, t!("training-name"), |ui| chart(ui, training)),
            _ => section(ui, t!("training-ideas"), |ui| self.ideas(ui, shell)),
        });
    }

    fn ideas(&self, ui: &mut Ui, shell: &mut Shell) {
        ui.spacing_mut().item_spacing.y = 4.0;
        for &(idea, (missed, count)) in &self.ideas {
            let (name, record) = (idea_name(idea), t!("training-missed", missed, count));
            let label = t!("training-practise-idea", idea = name);
            let button = |ui: &mut Ui| Button::new(t!("training-practise")).label(&label).show(ui);
            let row = |ui: &mut Ui| split_row(ui, button, |ui| two_lines(ui, name, &record));
            if ui.push_id(name, row).inner.0 {
                open_training(shell, Some(idea));
            }
        }
    }
}

fn chart(ui: &mut Ui, training: &Training) {
    let figures = [
        (t!("training-rating"), training.rating().to_string()),
        (
            t!("training-due"),
            training.due(today()).count().to_string(),
        ),
    ];
    grid(ui, 90.0, 2, |ui, at| {
        stat(ui, figures[at].0, &figures[at].1)
    });
    let ratings = Vec::from_iter(training.exercises.iter().map(|it| i32::from(it.rating)));
    let [first, .., last] = ratings[..] else {
        ui.label(text::muted(t!("training-no-chart")));
        return;
    };
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), CHART_HEIGHT));
    paint_curve(ui, rect, &ratings);
    describe(
        ui,
        rect,
        id,
        &t!("training-chart", first, last, count = ratings.len()),
    );
}

#[derive(Default)]
pub struct ProgressScreen(TrainingProgress);

impl Screen for ProgressScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = Page::new(t!("training-progress")).width(860.0);
        page.show(ui, shell, |ui, shell| self.0.show(ui, shell));
    }
}
