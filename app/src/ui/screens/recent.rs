//! The rooms that the player was last in, for the home screen.

use eframe::egui::{Align2, Ui, UiBuilder, Vec2, vec2};

use super::profile::ago;
use super::table::TableScreen;
use crate::client::{RecentRoom, unix_time};
use crate::games;
use crate::ui::art::Icon;
use crate::ui::theme::TARGET;
use crate::ui::widgets::{Button, Tile};
use crate::ui::{Shell, text};
use crate::words::t;

const MAX_SHOWN: usize = 4;

#[derive(Default)]
pub struct RecentRooms {
    rooms: Vec<RecentRoom>,
    /// The pass in which the list is next shown, unless another screen comes between.
    fresh_until: Option<u64>,
}

impl RecentRooms {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let pass = ui.cumulative_pass_nr();
        if self.fresh_until.replace(pass + 1) != Some(pass) {
            self.rooms = shell.client.tables.recent();
        }
        if !self.rooms.is_empty() {
            ui.label(text::caption(t!("recent-title")));
        }
        for room in self.rooms.iter().take(MAX_SHOWN) {
            if ui.push_id(room.code, |ui| entry(ui, shell, room)).inner {
                shell.client.tables.forget_recent(room.code);
                self.fresh_until = None;
                ui.request_repaint();
            }
        }
    }
}

/// Says whether the room is to be forgotten.
fn entry(ui: &mut Ui, shell: &mut Shell, room: &RecentRoom) -> bool {
    let (code, game) = (room.code.to_string(), games::of(room.game).name());
    let title = match &room.names[..] {
        [] => code.clone(),
        [name, others @ ..] => t!("recent-with", name, others = others.len()),
    };
    let detail = t!("recent-detail", game, when = ago(room.when, unix_time()));
    let free = ui.available_rect_before_wrap();
    let place = UiBuilder::new().max_rect(free.with_max_x(free.right() - TARGET));
    let tile = ui.scope_builder(place, |ui| {
        Tile::new(Icon::People, &title, &detail).show(ui)
    });
    if tile.inner {
        shell.open(TableScreen::new(shell.client.tables.reopen(room)));
    }
    let beside = tile.response.rect.right_center() + vec2(TARGET, 0.0);
    let rect = Align2::RIGHT_CENTER.anchor_size(beside, Vec2::splat(TARGET));
    let label = t!("recent-forget", code);
    let forget = Button::icon_only(Icon::Close, &label).quiet();
    forget.at(ui, rect, ui.id().with("forget")).clicked()
}
