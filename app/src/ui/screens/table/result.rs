//! The scores after a deal, and the result of a game.

use std::cmp::Reverse;

use eframe::egui::{Key, Ui, Vec2, vec2};
use wildsum_engine::rules::{Rules, Seat, Seats};
use wildsum_p2p::protocol::{Command, GameView, Place, RoomView, SeatView, Status, Wish};

use super::rating::{self, change_of, movement};
use super::{Sitting, evening, onlookers, people};
use crate::games;
use crate::sound::Sound;
use crate::ui::art::Icon;
use crate::ui::screens::replay::ReplayScreen;
use crate::ui::theme::{Tone, is_narrow, is_short, palette};
use crate::ui::widgets::{
    Button, Confetti, Dialog, chip, grid, note, shortcut, split_row, waiting,
};
use crate::words::t;

/// Time to see the last card land and the hands turn up.
const PAUSE_SECONDS: f64 = 1.5;

#[derive(Default)]
pub struct Scores {
    /// When the deal or game ended.
    since: Option<f64>,
    /// The player put the scores away to look at the table.
    pub dismissed: bool,
    /// The player has asked for the next deal.
    asked: bool,
    /// The host has asked for the lobby in order to change the game.
    pub changing: bool,
    confetti: Option<Confetti>,
}

/// Who won the deal or game that has ended, if one has.
fn winners(table: &GameView) -> Option<Seats> {
    match table.status {
        Status::Over { winners, .. } => Some(winners),
        Status::BetweenDeals => deal_winners(table),
        _ => None,
    }
}

fn deal_winners(table: &GameView) -> Option<Seats> {
    games::of(table.settings.options.kind()).deal_winners(table.game.view().state)
}

/// The player's seat, unless a bot has it.
fn own_seat(table: &GameView) -> Option<Seat> {
    table.me.filter(|me| !table.seats[me.index()].dropped)
}

/// Whether the next game waits for the player's word. A latecomer gives it only for a rated one.
fn is_asked(table: &GameView) -> bool {
    let me = table.room.as_ref().and_then(|room| room.person(room.me));
    table.me.is_some() || me.is_some_and(|me| me.place == Place::Seated && !me.ready)
}

/// How a game came to its end, if there is more to say than the scores do.
fn epilogue(table: &GameView) -> Option<&'static str> {
    match table.status {
        Status::Over { .. } if table.me != own_seat(table) => Some(t!("result-gone")),
        Status::Over { forfeit: true, .. } => Some(t!("result-forfeit")),
        _ => None,
    }
}

impl Scores {
    pub fn show(&mut self, ui: &Ui, sitting: &mut Sitting<'_>, table: &GameView) {
        let Some(winners) = winners(table) else {
            *self = Self::default();
            return;
        };
        let since = self
            .since
            .unwrap_or_else(|| self.celebrate(ui, sitting, table, winners));
        if let Some(confetti) = self.confetti {
            confetti.show(ui);
        }
        let wait = since + PAUSE_SECONDS - ui.time();
        if wait > 0.0 {
            return ui.request_repaint_after_secs(wait as f32);
        }
        if self.dismissed {
            return;
        }
        self.dismissed = Dialog::new(&headline(table, winners))
            .headline()
            .width(420.0)
            .show(ui, |ui| {
                // Where the scores would push the button out of sight, the button goes first.
                let button_first = is_short(ui) || table.seats.len() > 6;
                if button_first {
                    self.main_button(ui, sitting, table);
                }
                if let Some(words) = epilogue(table) {
                    note(ui, Tone::Plain, words);
                }
                if table.settings.witness.is_some() && !table.rated {
                    note(ui, Tone::Warning, t!("result-void"));
                }
                ui.scope(|ui| standings(ui, sitting, table, winners));
                rating::show(ui, sitting);
                if !button_first {
                    self.main_button(ui, sitting, table);
                }
                if let Some(room) = &table.room {
                    evening::show(ui, room);
                }
                if matches!(table.status, Status::Over { .. }) {
                    self.ways_on(ui, sitting, table, winners);
                }
                sitting.show_reactions(ui, table.room.as_ref());
            });
    }

    fn celebrate(
        &mut self,
        ui: &Ui,
        sitting: &Sitting<'_>,
        table: &GameView,
        winners: Seats,
    ) -> f64 {
        let won = own_seat(table).is_some_and(|me| winners.contains(me));
        self.confetti = won.then(|| Confetti::burst(ui));
        // A deal that is played out sounds its own ending.
        if deal_winners(table).is_none() {
            let glad = won || table.me.is_none();
            sitting
                .shell
                .play([if glad { Sound::Victory } else { Sound::Defeat }]);
        }
        *self.since.insert(ui.time())
    }

    fn main_button(&mut self, ui: &mut Ui, sitting: &mut Sitting<'_>, table: &GameView) {
        let over = matches!(table.status, Status::Over { .. });
        let (words, icon, command) = match (over, table.code) {
            (false, _) => (t!("result-next-deal"), Icon::Play, Command::Continue),
            (true, None) => (t!("result-again"), Icon::Again, Command::Rematch),
            (true, Some(_)) => (t!("result-rematch"), Icon::Again, Command::Rematch),
        };
        if self.asked {
            waiting(ui, t!("result-waiting"));
        } else if own_seat(table).is_some() || (over && is_asked(table)) {
            let pressed = Button::new(words)
                .icon(icon)
                .primary()
                .large()
                .wide()
                .show(ui);
            let unfocused = ui.memory(|memory| memory.focused().is_none());
            if pressed || (unfocused && shortcut(ui, Key::Enter)) {
                self.asked = !over && table.code.is_some();
                sitting.send(command);
            }
        }
        if let Some(words) = onlookers::outlook(table).filter(|_| over) {
            note(ui, Tone::Accent, &words);
        }
    }

    fn ways_on(
        &mut self,
        ui: &mut Ui,
        sitting: &mut Sitting<'_>,
        table: &GameView,
        winners: Seats,
    ) {
        let room = table.room.as_ref().filter(|room| room.lasting);
        let is_host = |room: &RoomView| room.host == room.me;
        let ways = [
            room.map(|room| match is_host(room) {
                true => (Way::Change, Icon::Settings, t!("result-change")),
                false => (Way::Lobby, Icon::People, t!("result-lobby")),
            }),
            (room.and(table.me)).map(|_| (Way::SitOut, Icon::Clock, t!("wish-sit-out"))),
            Some((Way::Home, Icon::Home, t!("result-home"))),
            Some((Way::Replay, Icon::Eye, t!("result-replay"))),
            Some((Way::Share, Icon::Copy, t!("result-share"))),
        ];
        let ways = Vec::from_iter(ways.into_iter().flatten());
        let (mut taken, finished) = (None, sitting.state.finished.as_ref());
        grid(ui, 115.0, ways.len(), |ui, index| {
            let (way, icon, words) = ways[index];
            let open = way != Way::Replay || finished.is_some();
            if Button::new(words).icon(icon).enabled(open).wide().show(ui) {
                taken = Some(way);
            }
        });
        self.changing = taken == Some(Way::Change);
        match (taken, finished) {
            (Some(Way::Change | Way::Lobby), _) => sitting.send(Command::ToLobby),
            (Some(Way::SitOut), _) => {
                sitting.send(Command::ToLobby);
                sitting.send(Command::Wish(Wish::SitOut));
            }
            (Some(Way::Home), _) => sitting.shell.back(),
            (Some(Way::Share), _) => {
                (sitting.shell).share(ui, t!("result-copied"), share_text(table, winners))
            }
            (Some(Way::Replay), Some(finished)) => {
                let replay = ReplayScreen::new(&sitting.shell.client, finished.record.clone());
                sitting.shell.open(replay);
            }
            _ => {}
        }
    }
}

/// Where a result leads, other than to the next game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Change,
    Lobby,
    SitOut,
    Home,
    Replay,
    Share,
}

fn headline(table: &GameView, winners: Seats) -> String {
    let me = own_seat(table);
    let deal = table.status == Status::BetweenDeals;
    let first = winners
        .first()
        .and_then(|seat| table.seats.get(seat.index()));
    match (
        me.is_some_and(|me| winners.contains(me)),
        winners.len(),
        first,
    ) {
        (true, 1, _) => t!("result-you-won", deal),
        (true, _, _) => t!("result-you-share").into(),
        (false, 1, Some(winner)) => t!("result-won", name = winner.name, deal),
        (false, 0, _) => t!("result-nobody").into(),
        (false, _, _) => t!("result-shared").into(),
    }
}

/// The seats from first to last.
fn ranking(table: &GameView, winners: Seats) -> Vec<(Seat, &SeatView)> {
    let view = table.game.view();
    let game = games::of(table.settings.options.kind());
    let mut seats: Vec<_> = (0..).map(Seat).zip(&table.seats).collect();
    let over = table.status != Status::BetweenDeals;
    seats.sort_by_key(|&(seat, sitter)| {
        let won = over && winners.contains(seat);
        (
            !won,
            sitter.dropped,
            Reverse(view.state.score(seat)),
            game.standing(view.state, seat).tie_break,
        )
    });
    seats
}

/// It has no invite, since a result travels further than the room's link should.
fn share_text(table: &GameView, winners: Seats) -> String {
    let game = games::of(table.settings.options.kind());
    let lines = ranking(table, winners).into_iter().map(|(seat, sitter)| {
        let standing = game.standing(table.game.view().state, seat).words;
        let won = winners.contains(seat);
        t!("result-share-line", won, name = sitter.name, standing)
    });
    let title = t!("result-share-title", game = game.title());
    Vec::from_iter([title].into_iter().chain(lines)).join("\n")
}

fn standings(ui: &mut Ui, sitting: &Sitting<'_>, table: &GameView, winners: Seats) {
    ui.spacing_mut().item_spacing = vec2(8.0, 2.0);
    let view = table.game.view();
    let game = games::of(table.settings.options.kind());
    let over = table.status != Status::BetweenDeals;
    for (seat, sitter) in ranking(table, winners) {
        let standing = game.standing(view.state, seat).words;
        let marks = |ui: &mut Ui| {
            if let Some(change) = change_of(&sitting.state.rating, sitter) {
                let (before, after) = (change.rating_before, change.rating_after);
                let tone = if after < before {
                    Tone::Danger
                } else {
                    Tone::Good
                };
                chip(ui, tone, &movement(before.into(), after.into()));
            }
            if winners.contains(seat) {
                let (_, place) = ui.allocate_space(Vec2::splat(26.0));
                Icon::Crown.paint(ui.painter(), place.center(), 26.0, palette(ui).warning);
            }
        };
        let remark = match (table.me == Some(seat), sitter.dropped) {
            (_, true) => t!("result-left"),
            (true, _) => t!("you"),
            _ if sitter.away => t!("result-away"),
            _ => "",
        };
        let eager = over && sitter.ready && sitter.player.is_some() && table.me != Some(seat);
        // A phone's row has no room for both, and the score has been seen by now.
        let remarks = match eager {
            true => [
                t!("result-wants-rematch"),
                if is_narrow(ui) { "" } else { &standing },
            ],
            false => [remark, &standing],
        };
        split_row(ui, marks, |ui| {
            people::nameplate(ui, sitting.speech, sitter, &remarks)
        });
    }
}
