//! Training: one hand after another, near the player's rating.

use eframe::egui::Ui;
use wildsum_engine::catalog::make24::{Hand, Idea, solve};
use wildsum_engine::hash::Hash;
use wildsum_p2p::clock::{self, Time};

use super::layout::Layout;
use super::pad::{Pad, Play, Rules};
use super::result::headline;
use super::solutions::{idea_advice, idea_name, plainest_words};
use super::training_progress::ProgressScreen;
use super::{enter_pressed, figures};
use crate::client::{Client, Report, today};
use crate::games::make24::TRAINING;
use crate::sound::Sound;
use crate::ui::art::Icon;
use crate::ui::screens::rules;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Button, Page, grid, note, panel, stat};
use crate::ui::{Screen, Shell, text};
use crate::words::t;

const FIGURES: f32 = 48.0;

pub struct TrainingScreen {
    idea: Option<Idea>,
    pad: Option<Pad>,
    exercise: Option<Exercise>,
    /// A hand that was given up, whose solution stays until the player goes on.
    lesson: Option<Hand>,
    /// What is said of the last hand, and what it did to the rating.
    news: Option<(Tone, String)>,
    change: i32,
    /// Hands solved in a row, on this visit.
    run: u32,
}

struct Exercise {
    hand: Hand,
    shown: Time,
    returns: bool,
    /// A hint has counted it as missed already.
    failed: bool,
}

/// A line for the home screen.
pub fn training_status(client: &Client) -> String {
    let training = &client.profile().progress.training;
    match (training.due(today()).count(), training.exercises.len()) {
        (0, 0) => t!("training-pitch").to_owned(),
        (0, _) => t!("training-status", rating = training.rating()),
        (count, _) => t!("training-status-due", count),
    }
}

impl TrainingScreen {
    pub fn new(idea: Option<Idea>) -> Self {
        Self {
            idea,
            pad: None,
            exercise: None,
            lesson: None,
            news: None,
            change: 0,
            run: 0,
        }
    }

    fn deal(&mut self, ui: &Ui, client: &Client) {
        let (training, seed) = (&client.profile().progress.training, Hash(client.key().0));
        let Some(hand) = training.next(seed, today(), self.idea) else {
            return;
        };
        match &mut self.pad {
            Some(pad) => pad.deal(ui, hand, self.run > 0),
            None => self.pad = Some(Pad::new(ui, hand)),
        }
        self.exercise = Some(Exercise {
            hand,
            shown: clock::now(),
            returns: training.is_due(hand, today()),
            failed: false,
        });
    }

    fn count(&mut self, client: &Client, hand: Hand, solved: bool) {
        let rating = || i32::from(client.profile().progress.training.rating());
        let (before, rated) = (rating(), self.idea.is_none());
        client.account.report(Report::Trained {
            hand,
            solved,
            rated,
        });
        if !solved {
            client.account.report(Report::Skip { mode: TRAINING });
        }
        (self.change, self.run) = (rating() - before, if solved { self.run + 1 } else { 0 });
    }

    fn figures(&self, client: &Client) -> [(&'static str, String, Tone); 3] {
        let rating = client.profile().progress.training.rating();
        let (change, tone) = match self.change {
            0 => ("–".to_owned(), Tone::Plain),
            gain @ 1.. => (format!("+{gain}"), Tone::Good),
            loss => (format!("−{}", -loss), Tone::Danger),
        };
        [
            (t!("training-change"), change, tone),
            (t!("training-rating"), rating.to_string(), Tone::Plain),
            (t!("training-in-a-row"), self.run.to_string(), Tone::Plain),
        ]
    }

    fn play(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let client = shell.client.clone();
        if self.exercise.is_none() {
            self.deal(ui, &client);
        }
        let layout = Layout::new(ui, ui.max_rect(), FIGURES);
        figures::paint(ui, layout.header, &self.figures(&client));
        let (Some(pad), Some(exercise)) = (&mut self.pad, &mut self.exercise) else {
            return;
        };
        let message = match (&self.news, self.idea) {
            _ if exercise.returns => (Tone::Accent, t!("training-returns")),
            (Some((tone, words)), _) => (*tone, words.as_str()),
            (_, Some(idea)) => (Tone::Accent, idea_advice(idea)),
            _ => (Tone::Plain, t!("training-how")),
        };
        let rules = Rules {
            racing: true,
            hints: true,
            practice: true,
            gives_up: true,
            ..Rules::default()
        };
        let (hand, took) = (exercise.hand, Some(clock::now() - exercise.shown));
        let (equation, is_done) = match pad.show(ui, shell, &layout, rules, message) {
            Some(Play::Right(equation)) => (Some(equation), true),
            Some(Play::Skip) => (None, true),
            Some(Play::Hint) => (None, false),
            _ => return,
        };
        if !std::mem::replace(&mut exercise.failed, true) {
            self.count(&client, hand, equation.is_some());
            let answer = equation.map(|equation| Report::Answer {
                mode: TRAINING,
                equation,
                took,
            });
            answer.into_iter().for_each(|it| client.account.report(it));
        }
        if is_done {
            shell.play([equation.map_or(Sound::Skip, |_| Sound::Right)]);
            let plainest = plainest_words(solve(&hand).map(|solved| solved.plainest));
            self.news = equation.map(|_| (Tone::Good, t!("training-solved", plainest)));
            (self.exercise, self.lesson) = (None, equation.is_none().then_some(hand));
        }
    }

    fn teach(&mut self, ui: &mut Ui, client: &Client, hand: Hand) {
        let Some(plainest) = solve(&hand).map(|solved| solved.plainest) else {
            return self.lesson = None;
        };
        let idea = Idea::of(&plainest);
        panel(ui, |ui| {
            headline(ui, &hand.to_string(), &plainest.to_string());
            let steps = Vec::from_iter(plainest.steps().iter().map(ToString::to_string));
            ui.vertical_centered(|ui| ui.label(text::muted(steps.join(",   "))));
            ui.label(text::strong(t!("training-idea", idea = idea_name(idea))));
            ui.label(idea_advice(idea));
            note(ui, Tone::Plain, t!("training-will-return"));
            let figures = self.figures(client);
            grid(ui, 90.0, 2, |ui, at| {
                stat(ui, figures[at].0, &figures[at].1)
            });
        });
        let next = Button::new(t!("training-next")).primary().large().wide();
        if next.show(ui) || enter_pressed(ui) {
            (self.lesson, self.pad) = (None, None);
        }
    }
}

impl Screen for TrainingScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let title = match self.idea {
            Some(idea) => t!("training-practice", idea = idea_name(idea)),
            None => t!("training-title").to_owned(),
        };
        let is_rated = self.idea.is_none();
        let page = Page::new(&title).actions(|ui, shell| {
            rules::button(ui, shell, TRAINING);
            let progress = Button::icon_only(Icon::Chart, t!("training-progress"));
            if is_rated && progress.quiet().show(ui) {
                shell.open(ProgressScreen::default());
            }
        });
        match self.lesson {
            Some(hand) => {
                (page.width(520.0)).show(ui, shell, |ui, shell| self.teach(ui, &shell.client, hand))
            }
            None => (page.width(Layout::width(ui)).fixed())
                .show(ui, shell, |ui, shell| self.play(ui, shell)),
        }
    }
}
