//! A position of Classic in the replay viewer: the scores, and the hands played so far.

use eframe::egui::{Align, Layout, ScrollArea, Ui, UiBuilder};
use wildsum_engine::catalog::make24::{Classic, Turn};
use wildsum_engine::rules::Rules;

use super::screens::{Reviewed, review};
use crate::games::{Position, Review};
use crate::ui::text;
use crate::ui::theme::{GAP, is_short};
use crate::ui::widgets::{NumberCard, grid, panel, stat};
use crate::words::t;

#[derive(Default)]
pub struct ClassicReview {
    reviewed: Vec<Reviewed>,
}

impl Review<Classic> for ClassicReview {
    /// An equation takes longer to read than a card.
    fn seconds_a_step(&self) -> f64 {
        2.5
    }

    fn show(&mut self, ui: &mut Ui, position: Position<'_, Classic>) {
        let (game, names) = (position.view.state, position.names);
        // A signed record opens a hand only when it is played.
        let turns = position.end.all_turns().enumerate();
        let mut played = turns.filter_map(|(place, (_, turn))| Some((place, *turn?)));
        let next = played.nth(game.turns().len());
        review(&mut self.reviewed, game.turns());
        let room = ui.max_rect();
        let column = room.shrink2([((room.width() - 620.0) / 2.0).max(0.0), 0.0].into());
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(column));
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            grid(ui, 70.0, names.len(), |ui, place| {
                let seat = game.order()[place];
                stat(ui, names[seat.index()], &game.score(seat).to_string());
            });
            if let Some((place, Turn { seat, hand, .. })) = next {
                panel(ui, |ui| {
                    let (round, rounds) = (place / names.len() + 1, game.options().rounds());
                    let words = t!("classic-to-play", round, rounds, name = names[seat.index()]);
                    ui.with_layout(Layout::top_down(Align::Center), |ui| {
                        ui.label(text::muted(words))
                    });
                    let count = hand.cards().len() as f32;
                    let most = if is_short(ui) { 44.0 } else { 92.0 };
                    let width = ((ui.available_width() + GAP) / count - GAP - 1.0).min(most);
                    ui.horizontal(|ui| {
                        ui.add_space((ui.available_width() + GAP - count * (width + GAP)) / 2.0);
                        for value in hand.cards() {
                            ui.add(NumberCard::new(*value, width));
                        }
                    });
                });
            }
            if !self.reviewed.is_empty() {
                panel(ui, |ui| {
                    for played in self.reviewed.iter().rev() {
                        played.row(ui, Some(names[played.turn.seat.index()]));
                    }
                });
            }
        });
    }
}
