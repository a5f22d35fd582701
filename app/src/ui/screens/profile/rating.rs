//! The player's ratings on their node, and how they came about.

use eframe::egui::{Align2, Label, Mesh, Pos2, Rect, Sense, Shape, Stroke, Ui, pos2, remap, vec2};
use wildsum_engine::catalog::GameKind;
use wildsum_p2p::wire::ranking::{Player, Rating};

use super::date_of;
use crate::client::{Client, Error, Request};
use crate::games;
use crate::ui::art::Icon;
use crate::ui::text;
use crate::ui::theme::{Tone, palette};
use crate::ui::widgets::{Button, chip, describe, note, one_line, row, split_row, tabs, waiting};
use crate::words::{self, Explain, t};

/// Where every rating starts.
const START: i32 = 1000;
const CHART_HEIGHT: f32 = 174.0;

pub struct Ratings {
    player: Request<Option<Player>>,
    kind: Option<GameKind>,
}

impl Ratings {
    pub fn new(client: &Client) -> Self {
        let key = client.key();
        Self {
            player: client
                .nodes
                .ask(move |node| async move { node.player(key).await }),
            kind: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, client: &Client) {
        let player = self.player.clone();
        let ratings = match player.get() {
            Some(Ok(Some(player))) => &player.ratings[..],
            _ => &[],
        };
        let of = |kind: GameKind| {
            ratings
                .iter()
                .find(|rating| rating.kind.as_str() == kind.name())
        };
        let kinds = games::ALL.iter().map(|game| game.kind());
        let played = kinds.clone().find(|kind| of(*kind).is_some());
        let mut kind = self.kind.or(played).unwrap_or(games::first().kind());
        let switch = |ui: &mut Ui| {
            let name = |game: &games::AnyModule| t!("rating-of", game = game.name());
            let names = Vec::from_iter(games::ALL.iter().map(name));
            let options = Vec::from_iter(kinds.clone().zip(names.iter().map(String::as_str)));
            ui.allocate_ui(vec2(184.0, 44.0), |ui| tabs(ui, &mut kind, &options))
                .inner
        };
        if split_row(ui, switch, |ui| {
            one_line(ui, t!("rating-title"), text::bold(text::HEADING))
        })
        .0
        {
            self.kind = Some(kind);
        }
        match (player.get(), of(kind)) {
            (None, _) => waiting(ui, t!("boards-asking")),
            (Some(Err(error)), _) if *error != Error::NoNode => {
                note(ui, Tone::Warning, &error.explain());
                if Button::new(t!("try-again")).icon(Icon::Again).show(ui) {
                    *self = Self::new(client);
                }
            }
            (_, Some(rating)) => {
                standing(ui, rating);
                chart(ui, rating);
            }
            (_, None) => {
                row(ui, |ui| {
                    ui.label(text::title(START.to_string()).weak());
                    chip(ui, Tone::Plain, t!("rating-none"));
                });
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), CHART_HEIGHT));
                paint_curve(ui, rect, &[START]);
            }
        }
    }
}

fn standing(ui: &mut Ui, Rating { standing, .. }: &Rating) {
    row(ui, |ui| {
        ui.label(text::title(standing.rating.to_string()));
        if standing.provisional {
            chip(ui, Tone::Warning, t!("rating-provisional"))
                .on_hover_text(t!("rating-provisional-hint"));
        }
        let (rank, count) = (standing.rank, standing.points);
        ui.add(Label::new(text::caption(t!("rating-standing", rank, count))).wrap());
    });
}

fn chart(ui: &mut Ui, rating: &Rating) {
    let colours = palette(ui);
    let values = Vec::from_iter(
        [START]
            .into_iter()
            .chain(rating.history.iter().map(|point| point.rating)),
    );
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), CHART_HEIGHT), Sense::hover());
    let points = paint_curve(ui, rect, &values);
    let words = t!(
        "rating-chart",
        first = START,
        last = rating.standing.rating,
        count = rating.standing.games
    );
    describe(ui, rect, response.id.with("words"), &words);

    let Some(pointer) = ui
        .pointer_hover_pos()
        .filter(|_| response.contains_pointer())
    else {
        return;
    };
    let distance = |at: &Pos2| (at.x - pointer.x).abs();
    let played = points.iter().skip(1).zip(&rating.history);
    if let Some((at, point)) = played.min_by(|a, b| distance(a.0).total_cmp(&distance(b.0))) {
        let painter = ui.painter();
        painter.circle(
            *at,
            5.0,
            colours.surface,
            Stroke::new(2.5, colours.accent_text),
        );
        let day = words::day(date_of(point.time / 1000));
        let words = t!("rating-point", rating = point.rating, day);
        painter.text(
            rect.center_top(),
            Align2::CENTER_TOP,
            words,
            text::bold(text::SMALL),
            colours.text,
        );
    }
}

/// Paints the ratings one game apart, over a scale, and gives where each lies.
pub fn paint_curve(ui: &Ui, rect: Rect, values: &[i32]) -> Vec<Pos2> {
    let (painter, colours) = (ui.painter(), palette(ui));
    let plot = Rect::from_min_max(rect.min + vec2(40.0, 20.0), rect.max - vec2(6.0, 10.0));
    let heights = || values.iter().map(|value| *value as f32);
    let low = ((heights().fold(f32::MAX, f32::min) - 1.0) / 20.0).floor() * 20.0;
    let high = ((heights().fold(f32::MIN, f32::max) + 1.0) / 20.0).ceil() * 20.0;
    let y = |value: f32| remap(value, low..=high, plot.bottom()..=plot.top());
    for mark in [low, (low + high) / 2.0, high] {
        painter.hline(plot.x_range(), y(mark), Stroke::new(1.0, colours.outline));
        let font = text::regular(12.0);
        painter.text(
            pos2(plot.left() - 7.0, y(mark)),
            Align2::RIGHT_CENTER,
            mark,
            font,
            colours.muted,
        );
    }

    let step = plot.width() / (values.len() - 1).max(1) as f32;
    let place = |(index, value)| pos2(plot.left() + index as f32 * step, y(value));
    let points = Vec::from_iter(heights().enumerate().map(place));
    let mut area = Mesh::default();
    for (index, point) in (0..).zip(&points) {
        let depth = remap(point.y, plot.bottom()..=plot.top(), 0.0..=0.4);
        area.colored_vertex(*point, colours.accent.gamma_multiply(depth));
        area.colored_vertex(
            pos2(point.x, plot.bottom()),
            colours.accent.gamma_multiply(0.0),
        );
        if index > 0 {
            area.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
            area.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
        }
    }
    painter.add(area);
    painter.add(Shape::line(
        points.clone(),
        Stroke::new(2.5, colours.accent_text),
    ));
    painter.extend(
        points
            .last()
            .map(|last| Shape::circle_filled(*last, 4.5, colours.accent_text)),
    );
    points
}
