//! Classic at a table, with people or bots.

use std::time::Duration;

use eframe::egui::{Align2, Rect, Stroke, StrokeKind, Ui, UiBuilder, Vec2, vec2};
use wildsum_engine::catalog::make24::{Classic, Move};
use wildsum_engine::rules::{Rules as _, Seat, View};
use wildsum_p2p::clock;
use wildsum_p2p::protocol::{GameView, Status};

use super::layout::{Layout, columns, cut_top};
use super::mat;
use super::pad::{Pad, Play, Rules};
use super::turns::{NAMED_ROW, Reviewed, review};
use crate::games::make24::narrator;
use crate::games::{Narrator, Spots, Table, Tense};
use crate::sound::Sound;
use crate::ui::art::Icon;
use crate::ui::theme::{RADIUS, TARGET, Tone, palette};
use crate::ui::widgets::{Avatar, Button, Countdown, Dialog, announce, describe};
use crate::ui::{Shell, text};
use crate::words::t;

const SEATS: f32 = 54.0;
/// The seats over two lines of news; and in a low window, lower ones over one.
const HEADER: f32 = SEATS + 8.0 + TARGET;
const LOW_HEADER: f32 = TARGET + 18.0;

#[derive(Default)]
pub struct ClassicTable {
    /// The pad, and the round whose hand it holds.
    pad: Option<(Pad, u8)>,
    reviewed: Vec<Reviewed>,
    /// A move made ahead of its turn, and its round.
    premove: Option<(u32, Move)>,
    listing: bool,
    was_my_turn: bool,
    hinted: bool,
    practice: bool,
    spots: Spots,
}

fn name(table: &GameView, seat: Seat) -> &str {
    table
        .seats
        .get(seat.index())
        .map_or("", |seat| seat.name.as_str())
}

fn news(played: &Reviewed, table: &GameView) -> String {
    let you = table.game.view().seat;
    narrator::tell(played, &Narrator::at(table, Tense::Past { you }))
}

impl Table<Classic> for ClassicTable {
    fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        table: &GameView,
        view: View<'_, Classic>,
    ) -> Option<Move> {
        let game = view.state;
        let my_turn =
            game.turn().is_some() && game.turn() == view.seat && table.status == Status::Playing;
        if review(&mut self.reviewed, game.turns()) {
            let mine = self
                .reviewed
                .last()
                .filter(|last| Some(last.turn.seat) == view.seat);
            shell.play([mine.map_or(Sound::Flip, Reviewed::sound)]);
        }
        if !std::mem::replace(&mut self.was_my_turn, my_turn) && my_turn && self.premove.is_none() {
            shell.play([Sound::YourTurn]);
        }
        let layout = self.header(ui, table, view);
        self.list(ui, table);

        let Some(hand) = view.seat.and_then(|me| Classic::hand(view, me)) else {
            self.premove = None;
            self.look_on(ui, &layout, table, view);
            return None;
        };
        let mine = self
            .reviewed
            .iter()
            .rfind(|each| Some(each.turn.seat) == view.seat);
        let (pad, round) = self
            .pad
            .get_or_insert_with(|| (Pad::new(ui, hand), game.round()));
        if (*round, pad.board().hand()) != (game.round(), hand) {
            let last_to_play = game.order().last().copied() == view.seat;
            pad.deal(
                ui,
                hand,
                last_to_play && mine.is_some_and(|mine| mine.turn.answer.is_some()),
            );
            (*round, self.premove) = (game.round(), None);
        }
        let (tone, message) = match (self.premove.map(|(_, mv)| mv), mine) {
            (Some(Move::Skip), _) => (Tone::Accent, t!("classic-will-skip").to_owned()),
            (Some(_), _) => (Tone::Accent, t!("classic-will-play").to_owned()),
            (None, Some(mine)) => (mine.tone(), mine.own_news()),
            (None, None) => (Tone::Plain, t!("make24-how-to").to_owned()),
        };
        let hints = table.settings.witness.is_none();
        let rules = Rules {
            hints,
            practice: self.practice,
            skips: true,
            ..Rules::default()
        };
        let mv = match pad.show(ui, shell, &layout, rules, (tone, &message))? {
            Play::Right(equation) => Some(Move::Answer(equation)),
            Play::Skip => Some(Move::Skip),
            Play::Hint => {
                (self.hinted, self.practice) = (true, true);
                None
            }
            Play::Wrong(_) | Play::Edit => None,
        };
        let round = game.round().into();
        self.premove = mv.filter(|_| !my_turn).map(|mv| (round, mv));
        mv.filter(|_| my_turn)
    }

    fn premove(&self) -> Option<(u32, Move)> {
        self.premove
    }

    fn take_hinted(&mut self) -> bool {
        std::mem::take(&mut self.hinted)
    }

    fn spots(&self) -> Spots {
        self.spots.clone()
    }
}

impl ClassicTable {
    /// Shows the seats, the news and the way to the hands played, and gives the places of the rest.
    fn header(&mut self, ui: &Ui, table: &GameView, view: View<'_, Classic>) -> Layout {
        let area = ui.max_rect().shrink2(vec2(12.0, 6.0));
        let (layout, seats, news, button);
        if Layout::has_room(ui, area, HEADER) {
            layout = Layout::new(ui, area, HEADER);
            let mut row = layout.header;
            seats = cut_top(&mut row, SEATS);
            (news, button) = row.split_left_right_at_x(row.right() - TARGET);
        } else {
            layout = Layout::new(ui, area.expand2(vec2(4.0, 4.0)), LOW_HEADER);
            let row;
            (row, news) = (layout.header).split_top_bottom_at_y(layout.header.top() + TARGET);
            (seats, button) = row.split_left_right_at_x(row.right() - TARGET);
        }
        let order = view.state.order();
        let cards = (layout.mat).with_min_y(layout.message().bottom());
        self.spots = Spots {
            seats: Vec::from_iter(order.iter().copied().zip(columns(seats, order.len()))),
            keep_clear: vec![cards, layout.ops.union(layout.tools), button],
            caption: news,
        };
        for &(seat, rect) in &self.spots.seats {
            seat_tile(ui, rect, table, view, seat);
        }
        let list = Button::icon_only(Icon::Cards, t!("classic-hands-played"))
            .quiet()
            .enabled(!self.reviewed.is_empty());
        self.listing |= list.at(ui, button, ui.id().with("list")).clicked();
        self.status(ui, news, table, view);
        layout
    }

    /// With no hand to play, the mat shows the latest one played, and those before it take the
    /// place of the keys.
    fn look_on(&self, ui: &mut Ui, layout: &Layout, table: &GameView, view: View<'_, Classic>) {
        let last = self.reviewed.last();
        let (tone, news) = match last {
            Some(last) if Some(last.turn.seat) == view.seat => (last.tone(), last.own_news()),
            Some(last) => (Tone::Plain, news(last, table)),
            None => (Tone::Plain, t!("classic-hands-hidden").to_owned()),
        };
        mat::lay(ui, layout, tone, &news);
        let count = view.state.options().hand.cards().into();
        let id = ui.id().with(("played", self.reviewed.len()));
        mat::idle_cards(ui, layout, last.map(|last| last.turn.hand), count, id);

        let room = layout.ops.union(layout.tools).shrink2(vec2(10.0, 0.0));
        let mut list = ui.new_child(UiBuilder::new().max_rect(room));
        let gap = list.spacing().item_spacing.y;
        let rows = (room.height() + gap) / (NAMED_ROW + gap);
        for each in self.reviewed.iter().rev().skip(1).take(rows as usize) {
            each.row(&mut list, Some(name(table, each.turn.seat)));
        }
    }

    /// Whose turn it is, and if `row` is tall enough, the latest move of another seat under that.
    fn status(&self, ui: &Ui, row: Rect, table: &GameView, view: View<'_, Classic>) {
        let (colours, game) = (palette(ui), view.state);
        let mine = game.turn().is_some() && game.turn() == view.seat;
        let turn = match (table.status, game.turn()) {
            (Status::Over { .. }, _) => t!("classic-over").to_owned(),
            (_, None) => t!("classic-dealing").to_owned(),
            _ if mine => t!("game-your-turn").to_owned(),
            (_, Some(seat)) => t!("classic-thinking", name = name(table, seat)),
        };
        let round = match (game.round(), game.options().rounds()) {
            (round, rounds) if round == rounds => t!("classic-final-round").to_owned(),
            (round, rounds) => t!("classic-round", round, rounds),
        };
        let other = self
            .reviewed
            .iter()
            .rfind(|each| Some(each.turn.seat) != view.seat);
        let line = |id, rect: Rect, wordings: [&str; 2], font, ink| {
            let at = rect.left_center();
            if let Some(line) = text::first_fitting(ui.painter(), wordings, font, rect.width()) {
                text::place(ui.painter(), at, Align2::LEFT_CENTER, line, ink);
            }
            announce(ui, rect, ui.id().with(("status", id)), wordings[0]);
        };
        let ink = if mine {
            colours.accent_text
        } else {
            colours.text
        };
        let both = format!("{round} · {turn}");
        if row.height() < TARGET {
            return line(0, row, [&both, &turn], text::bold(text::SMALL), ink);
        }
        let (upper, lower) = row.split_top_bottom_at_fraction(0.5);
        line(0, upper, [&both, &turn], text::bold(text::BODY), ink);
        if let Some(news) = other.map(|other| news(other, table)) {
            let (whole, done) = (news.replace('\n', " "), news.lines().next().unwrap_or(""));
            line(
                1,
                lower,
                [&whole, done],
                text::regular(text::SMALL),
                colours.muted,
            );
        }
    }

    fn list(&mut self, ui: &Ui, table: &GameView) {
        let rows = |ui: &mut Ui| {
            for each in self.reviewed.iter().rev() {
                each.row(ui, Some(name(table, each.turn.seat)));
            }
        };
        if self.listing
            && Dialog::new(t!("classic-hands-played"))
                .width(460.0)
                .show(ui, rows)
        {
            self.listing = false;
        }
    }
}

/// A seat's name and score, lit on its turn, with the time that it has left.
fn seat_tile(ui: &Ui, rect: Rect, table: &GameView, view: View<'_, Classic>, seat: Seat) {
    let Some(sitter) = table.seats.get(seat.index()) else {
        return;
    };
    let (colours, painter) = (palette(ui), ui.painter());
    let to_move = view.state.turn() == Some(seat) && table.status == Status::Playing;
    let edge = match to_move {
        true => Stroke::new(2.0, colours.accent_text),
        false => Stroke::new(1.0, colours.outline),
    };
    painter.rect(rect, RADIUS, colours.surface, edge, StrokeKind::Inside);

    let low = rect.height() < SEATS;
    let mut words = rect.shrink2(if low { vec2(5.0, 2.0) } else { vec2(8.0, 4.0) });
    if rect.width() > 120.0 {
        let avatar = Avatar::of(sitter);
        avatar.paint(painter, words.left_center() + Vec2::X * 17.0, 17.0);
        words.min.x += 42.0;
    }
    let who = match (view.seat == Some(seat), sitter.dropped) {
        (_, true) => t!("classic-seat-left", name = sitter.name),
        _ if sitter.away => t!("classic-seat-away", name = sitter.name),
        (true, _) => t!("you").to_owned(),
        _ => sitter.name.to_string(),
    };
    let score = view.state.score(seat);
    let brief = match (sitter.dropped, sitter.away) {
        (true, _) => t!("classic-left-short"),
        (_, true) => t!("classic-away-short"),
        _ => &who,
    };
    let font = text::regular(text::SMALL);
    let galley = text::first_fitting(painter, [&who], font.clone(), words.width())
        .unwrap_or_else(|| text::fit(painter, brief, font, words.width()));
    text::place(
        painter,
        words.left_top(),
        Align2::LEFT_TOP,
        galley,
        colours.muted,
    );
    painter.text(
        words.left_bottom(),
        Align2::LEFT_BOTTOM,
        score,
        text::bold(if rect.width() < 80.0 { 16.0 } else { 21.0 }),
        colours.text,
    );
    let mut label = t!(
        "game-seat",
        name = who,
        standing = t!("points", count = score)
    );

    if let Some(deadline) = table.deadline.filter(|_| to_move) {
        let countdown = Countdown {
            left: deadline.saturating_sub(clock::now()),
            total: deadline
                .saturating_sub(table.since)
                .max(Duration::from_secs(1)),
        };
        let radius = if low { 10.0 } else { 13.0 };
        let centre = words.right_bottom() - Vec2::splat(radius + 1.0);
        countdown.ring(ui, centre, radius);
        painter.text(
            centre,
            Align2::CENTER_CENTER,
            countdown.seconds(),
            text::bold(11.0),
            colours.text,
        );
        label = t!(
            "classic-seat-timed",
            seat = label,
            seconds = countdown.seconds()
        );
    }
    describe(ui, rect, ui.id().with(("seat", seat)), &label);
}
