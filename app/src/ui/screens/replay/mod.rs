//! A finished game, to step through with every revealed hand open.

mod analysis;
mod coach;

use eframe::egui::{Align2, Key, Rect, ScrollArea, Ui, UiBuilder, vec2};
use wildsum_engine::catalog::AnyGame;
use wildsum_engine::hash::Hash;
use wildsum_engine::ledger::replay::Replay;
use wildsum_engine::rules::Seat;

use crate::client::{Client, Recording, ReplayLink, Request};
use crate::games::{self, Narrator, Position, Review, Tense};
use crate::ui::art::Icon;
use crate::ui::files::SaveDialog;
use crate::ui::theme::{TARGET, Tone, palette};
use crate::ui::widgets::{Button, Dialog, Page, announce, note, slider, waiting};
use crate::ui::{Address, Screen, Shell, text};
use crate::words::{self, Explain, t};
use analysis::Analysis;

const CAPTION_HEIGHT: f32 = 32.0;
const COACH_WIDTH: f32 = 340.0;
/// From this width of window the coach is beside the table, and not behind a button.
const COACH_BESIDE: f32 = 1140.0;

pub struct ReplayScreen {
    recording: Request<Recording>,
    /// Where the record was asked for.
    link: Option<ReplayLink>,
    step: usize,
    /// While it plays by itself: when the next step is due, by the window's clock.
    due: Option<f64>,
    /// Made once the record has said which game it is.
    board: Option<Box<dyn Review<AnyGame>>>,
    /// Begun at the same time, in a game that has a coach.
    analysis: Option<Analysis>,
    coaching: bool,
    /// While the mark is being explained: the link to offer.
    explaining: Option<Request<Option<ReplayLink>>>,
    saving: Option<SaveDialog>,
}

impl ReplayScreen {
    pub fn new(client: &Client, record: Vec<u8>) -> Self {
        Self::of(client.replays.open(record))
    }

    /// A game that is kept on this device or on the player's node.
    pub fn of_game(client: &Client, game: Hash) -> Self {
        Self::of_link(client, ReplayLink { node: None, game })
    }

    pub fn of_link(client: &Client, link: ReplayLink) -> Self {
        Self {
            link: Some(link.clone()),
            ..Self::of(client.replays.fetch(link))
        }
    }

    fn of(recording: Request<Recording>) -> Self {
        Self {
            recording,
            link: None,
            step: 0,
            due: None,
            board: None,
            analysis: None,
            coaching: false,
            explaining: None,
            saving: None,
        }
    }

    fn board(&mut self, replay: &Replay) -> &mut Box<dyn Review<AnyGame>> {
        self.board
            .get_or_insert_with(|| games::of(replay.options.kind()).review())
    }

    fn view(&mut self, ui: &mut Ui, shell: &Shell, replay: &Replay) {
        let mut seats = replay.seats.iter();
        let mine = seats.position(|seat| seat.player == Some(shell.client.key()));
        let viewer = Seat(mine.unwrap_or(0) as u8);
        if self.board.is_none() {
            self.analysis = Analysis::new(replay, viewer);
        }
        let room = self.coach(ui, replay);
        let rows = if is_stacked(room) { 2.0 } else { 1.0 };
        let (board, foot) =
            room.split_top_bottom_at_y(room.bottom() - rows * TARGET - CAPTION_HEIGHT - 6.0);
        let (caption, controls) = foot.split_top_bottom_at_y(foot.top() + CAPTION_HEIGHT + 4.0);
        self.follow_keys(ui, replay);
        self.controls(ui, controls, replay);
        self.autoplay(ui, replay);

        let step = &replay.steps[self.step];
        let names = Vec::from_iter(replay.seats.iter().map(|seat| seat.name.as_str()));
        let position = Position {
            view: step.game.view(),
            end: replay.steps[replay.steps.len() - 1].game.view().state,
            names: &names,
            viewer,
        };
        let mut board = ui.new_child(UiBuilder::new().max_rect(board));
        self.board(replay).show(&mut board, position);

        let mut words = describe_step(replay, self.step);
        if let Some(mistake) = self
            .analysis
            .as_ref()
            .and_then(|it| it.mistake_at(self.step))
        {
            words = t!(
                "coach-marked",
                happened = words,
                advice = mistake.advice(replay)
            );
        }
        let room = caption.size() - vec2(0.0, 4.0);
        let line = text::block(ui.painter(), &words, text::bold(text::BODY), room);
        text::place(
            ui.painter(),
            caption.center(),
            Align2::CENTER_CENTER,
            line,
            palette(ui).text,
        );
        announce(ui, caption, ui.id().with("caption"), &words);
    }

    /// Works on the analysis and shows it, and gives the room that is left.
    fn coach(&mut self, ui: &mut Ui, replay: &Replay) -> Rect {
        let mut room = ui.max_rect();
        let Some(analysis) = &mut self.analysis else {
            return room;
        };
        if !analysis.is_done(replay) {
            analysis.advance(replay);
            ui.request_repaint();
        }
        let mut picked = None;
        let page = |ui: &mut Ui| picked = coach::show(ui, replay, analysis, self.step);
        if has_room_for_coach(ui) {
            let side = room.with_min_x(room.right() - COACH_WIDTH);
            room.max.x = side.left() - 16.0;
            let side = &mut ui.new_child(UiBuilder::new().id_salt("coach").max_rect(side));
            ScrollArea::vertical().auto_shrink(false).show(side, page);
            self.coaching = false;
        } else if self.coaching {
            self.coaching = !Dialog::new(t!("coach-title")).show(ui, page) && picked.is_none();
        }
        picked.into_iter().for_each(|step| self.go_to(step));
        room
    }

    fn controls(&mut self, ui: &mut Ui, room: Rect, replay: &Replay) {
        const KEY: f32 = 52.0;
        let last = replay.steps.len() - 1;
        let (rail, keys) = match is_stacked(room) {
            true => room.split_top_bottom_at_y(room.top() + TARGET),
            false => {
                let (keys, rail) = room.split_left_right_at_x(room.left() + 5.0 * (KEY + 6.0));
                (rail.with_min_x(rail.left() + 8.0), keys)
            }
        };
        let toggle = if self.due.is_some() {
            (Icon::Pause, t!("replay-pause"))
        } else {
            (Icon::Play, t!("replay-play"))
        };
        let buttons = [
            ((Icon::First, t!("replay-first")), Some(0)),
            (
                (Icon::Back, t!("replay-back")),
                Some(self.step.saturating_sub(1)),
            ),
            (toggle, None),
            (
                (Icon::Forward, t!("replay-forward")),
                Some(last.min(self.step + 1)),
            ),
            ((Icon::Last, t!("replay-last")), Some(last)),
        ];
        for (place, ((icon, label), target)) in (0u8..).zip(buttons) {
            let centre =
                keys.left_top() + vec2(keys.width() * (f32::from(place) + 0.5) / 5.0, TARGET / 2.0);
            let rect = Rect::from_center_size(centre, vec2(keys.width() / 5.0 - 6.0, TARGET));
            let button = Button::icon_only(icon, label);
            let button = if target.is_none() {
                button.primary()
            } else {
                button
            };
            match (button.at(ui, rect, ui.id().with(place)).clicked(), target) {
                (true, Some(step)) => self.go_to(step),
                (true, None) => self.toggle(last),
                (false, _) => {}
            }
        }

        let (rail, count) = rail.split_left_right_at_x(rail.right() - 76.0);
        let mut position = self.step as f32;
        let mut rail = ui.new_child(UiBuilder::new().max_rect(rail));
        if slider(
            &mut rail,
            t!("replay-move"),
            &mut position,
            0.0..=last.max(1) as f32,
            1.0,
        ) {
            self.go_to(last.min(position as usize));
        }
        let (words, font) = (format!("{} / {last}", self.step), text::regular(14.5));
        let at = count.right_top() + vec2(0.0, TARGET / 2.0);
        ui.painter()
            .text(at, Align2::RIGHT_CENTER, words, font, palette(ui).muted);
    }

    /// While a control has the focus, the keys are its own.
    fn follow_keys(&mut self, ui: &Ui, replay: &Replay) {
        if ui.memory(|memory| memory.focused().is_some())
            || self.explaining.is_some()
            || self.saving.is_some()
            || self.coaching
        {
            return;
        }
        let last = replay.steps.len() - 1;
        ui.input(|input| {
            let (ahead, back) = (
                input.num_presses(Key::ArrowRight),
                input.num_presses(Key::ArrowLeft),
            );
            if ahead + back > 0 {
                self.go_to(last.min((self.step + ahead).saturating_sub(back)));
            } else if input.key_pressed(Key::Home) {
                self.go_to(0);
            } else if input.key_pressed(Key::End) {
                self.go_to(last);
            } else if input.key_pressed(Key::Space) {
                self.toggle(last);
            }
        });
    }

    fn go_to(&mut self, step: usize) {
        (self.step, self.due) = (step, None);
    }

    fn toggle(&mut self, last: usize) {
        if self.due.take().is_none() {
            self.step %= last.max(1);
            self.due = Some(0.0);
        }
    }

    fn autoplay(&mut self, ui: &Ui, replay: &Replay) {
        let Some(mut due) = self.due else { return };
        let last = replay.steps.len() - 1;
        if ui.time() >= due {
            self.step = last.min(self.step + 1);
            due = ui.time() + self.board(replay).seconds_a_step();
        }
        self.due = (self.step < last).then_some(due);
        ui.request_repaint_after_secs((due - ui.time()) as f32);
    }

    fn explain(&mut self, ui: &Ui, shell: &mut Shell, recording: &Recording) {
        let Recording { replay, record, .. } = recording;
        let link = self
            .explaining
            .take()
            .unwrap_or_else(|| match replay.verified {
                Some(_) => shell.client.replays.link_to(recording),
                None => Request::ready(Ok(None)),
            });
        let (title, words) = match replay.verified {
            Some(_) => (t!("replay-verified-title"), t!("replay-verified-text")),
            None => (t!("replay-offline-title"), t!("replay-offline-text")),
        };
        let dismissed = Dialog::new(title).show(ui, |ui| {
            ui.label(words);
            ui.label(text::caption(t!(
                "replay-game",
                id = replay.game.to_string()
            )));
            if let Some(Ok(Some(link))) = link.get()
                && Button::new(match shell.can_share() {
                    true => t!("device-share-link"),
                    false => t!("replay-copy"),
                })
                .icon(Icon::Link)
                .wide()
                .show(ui)
            {
                shell.share(ui, t!("link-copied"), shell.link(&link));
            }
            if Button::new(t!("replay-save"))
                .icon(Icon::Download)
                .wide()
                .show(ui)
            {
                let about = t!("replay-save-hint");
                let name = format!("{:?}.wildsum", replay.game);
                self.saving = Some(SaveDialog::new(
                    t!("replay-save"),
                    about,
                    &name,
                    record.clone(),
                ));
            }
        });
        self.explaining = (!dismissed && self.saving.is_none()).then_some(link);
    }
}

impl Screen for ReplayScreen {
    fn address(&self) -> Option<Address> {
        let own = || {
            let game = self.recording.get()?.as_ref().ok()?.replay.game;
            Some(ReplayLink { node: None, game })
        };
        self.link.clone().or_else(own).map(Address::Replay)
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let request = self.recording.clone();
        let recording = request.get().and_then(|answer| answer.as_ref().ok());
        let (mut asked, mut wants_coach, has_coach) = (false, false, self.analysis.is_some());
        let mark = |ui: &mut Ui, _: &mut Shell| {
            asked = match recording.map(|recording| recording.replay.verified.is_some()) {
                Some(true) => Button::new(t!("replay-verified"))
                    .icon(Icon::Shield)
                    .show(ui),
                Some(false) => Button::new(t!("replay-offline")).icon(Icon::Info).show(ui),
                None => false,
            };
            if has_coach && !has_room_for_coach(ui) {
                wants_coach = Button::icon_only(Icon::Bulb, t!("coach-title")).show(ui);
            }
        };
        let page = Page::new(t!("replay-title"))
            .width(if has_coach { 1460.0 } else { 1100.0 })
            .fixed()
            .actions(mark);
        page.show(ui, shell, |ui, shell| match request.get() {
            None => waiting(ui, t!("replay-checking")),
            Some(Err(error)) => note(ui, Tone::Danger, &error.explain()),
            Some(Ok(recording)) => self.view(ui, shell, &recording.replay),
        });
        self.coaching |= wants_coach;
        if let Some(recording) = recording.filter(|_| asked || self.explaining.is_some()) {
            self.explain(ui, shell, recording);
        }
        SaveDialog::show(&mut self.saving, ui, shell);
    }
}

fn has_room_for_coach(ui: &Ui) -> bool {
    ui.content_rect().width() >= COACH_BESIDE
}

/// Whether the slider needs a row of its own, over the buttons.
fn is_stacked(room: Rect) -> bool {
    room.width() < 480.0
}

fn tell_step(replay: &Replay, index: usize) -> String {
    let name = |seat: Seat| replay.seats[seat.index()].name.as_str();
    let step = &replay.steps[index];
    match &step.played {
        Some(played) => {
            let mover = |seat| match step.dropped.contains(seat) {
                true => t!("replay-stand-in", name = name(seat)),
                false => name(seat).to_owned(),
            };
            let movers = Vec::from_iter((0..replay.seats.len() as u8).map(Seat).map(mover));
            let narrator = Narrator::new(movers.iter().map(String::as_str), Tense::Present);
            games::of(replay.options.kind()).tell_move(
                played.seat,
                &played.mv,
                &played.faces,
                &narrator,
            )
        }
        None => t!("replay-dealt").to_owned(),
    }
}

/// The same, with who was away or who won.
fn describe_step(replay: &Replay, index: usize) -> String {
    let name = |seat: Seat| replay.seats[seat.index()].name.as_str();
    let (step, happened) = (&replay.steps[index], tell_step(replay, index));
    if index + 1 < replay.steps.len() || replay.winners.is_empty() {
        let names = words::list(step.away.iter().map(name));
        return match step.away.is_empty() {
            true => happened,
            false => t!("replay-away", happened, names),
        };
    }
    let names = words::list(replay.winners.iter().map(name));
    t!("replay-end", names, count = replay.winners.len(), happened)
}
