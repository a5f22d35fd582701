//! The board at a live table, with its sounds, and in a replay.

use std::time::Duration;

use eframe::egui::{ScrollArea, Ui, UiBuilder};
use wildsum_engine::catalog::uno::{Move, Uno};
use wildsum_engine::rng::Rng;
use wildsum_engine::rules::{Conduct, Need, Rules, Seat, View};
use wildsum_p2p::clock;
use wildsum_p2p::protocol::{GameView, Status};

use super::board::{Player, Scene, UnoBoard};
use super::cues::UnoCues;
use crate::games::{Position, Review, Spots, Table};
use crate::sound::Sound;
use crate::ui::Shell;
use crate::ui::widgets::{Avatar, Countdown};

#[derive(Default)]
pub struct UnoTable {
    board: UnoBoard,
    cues: UnoCues,
    on_turn: bool,
    wants_hint: bool,
    hinted: bool,
}

impl Table<Uno> for UnoTable {
    fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        table: &GameView,
        view: View<'_, Uno>,
    ) -> Option<Move> {
        let seats = table.seats.iter().map(|seat| Player {
            name: seat.name.as_str(),
            avatar: Some(Avatar::of(seat)),
            dropped: seat.dropped,
            away: seat.away,
            awaited: seat.awaited_until.is_some(),
        });
        let players: Vec<_> = seats.collect();

        let now = clock::now();
        let timer = table.deadline.map(|deadline| Countdown {
            left: deadline.saturating_sub(now),
            total: deadline.saturating_sub(table.since),
        });
        let scene = Scene {
            view,
            players: &players,
            near: view.seat.unwrap_or(Seat(0)),
            playing: view.seat.is_some_and(|me| !players[me.index()].away)
                && !matches!(table.status, Status::Over { .. }),
            timer: timer.filter(|_| table.status == Status::Playing),
            elapsed: now.saturating_sub(table.since),
        };
        self.on_turn = view.seat.map(Need::Move) == Some(view.state.need());
        if std::mem::take(&mut self.wants_hint) && self.on_turn {
            // Asking twice gives the same answer.
            let mut rng = Rng::from_number(view.state.history().count() as u64);
            self.board.advise(Uno::auto_move(view, &mut rng));
            self.hinted = true;
        }
        let chosen = self.board.show(ui, &scene);
        shell.play(self.cues.follow(view));
        if self.board.just_refused(ui) {
            shell.play([Sound::Wrong]);
        }
        chosen
    }

    fn can_hint(&self) -> Option<bool> {
        Some(self.on_turn)
    }

    fn give_hint(&mut self) {
        self.wants_hint = true;
    }

    fn take_hinted(&mut self) -> bool {
        std::mem::take(&mut self.hinted)
    }

    fn spots(&self) -> Spots {
        self.board.spots.clone()
    }
}

impl Review<Uno> for UnoBoard {
    fn show(&mut self, ui: &mut Ui, position: Position<'_, Uno>) {
        let player = |&name| Player {
            name,
            ..Player::default()
        };
        let scene = Scene {
            view: position.view,
            players: &position.names.iter().map(player).collect::<Vec<_>>(),
            near: position.viewer,
            playing: false,
            timer: None,
            elapsed: Duration::ZERO,
        };
        // In a low window the replay's controls leave less than a table needs.
        let mut size = ui.available_size();
        size.y = size.y.max(Self::least_height(size.x));
        ScrollArea::vertical().show(ui, |ui| {
            let (_, room) = ui.allocate_space(size);
            UnoBoard::show(
                self,
                &mut ui.new_child(UiBuilder::new().max_rect(room)),
                &scene,
            );
        });
    }
}
