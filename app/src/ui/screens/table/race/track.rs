//! Everyone's progress: a strip on a phone, and a board of lanes where there is room.

use std::time::Duration;

use eframe::egui::{Align2, Pos2, Rect, Ui, Vec2, pos2, vec2};
use wildsum_engine::catalog::make24::race::{Format, Racer};
use wildsum_p2p::clock;
use wildsum_p2p::protocol::{RaceView, Stage};

use crate::ui::theme::{Tone, palette};
use crate::ui::widgets::{Avatar, describe};
use crate::ui::{motion, text};
use crate::words::{self, t};

/// The height of the strip.
pub const STRIP: f32 = 32.0;
/// A lane's least and greatest height, and its least width.
const LANES: [f32; 2] = [34.0, 84.0];
const LANE_WIDTH: f32 = 290.0;
/// How long on one hand is worth a teacher's look, and then a visit.
const STUCK: [u64; 2] = [30, 60];

/// A racer as this screen may show them.
pub struct Shown<'a> {
    pub racer: &'a Racer,
    pub is_me: bool,
    hidden: bool,
    /// Another face lies on this one.
    covered: bool,
}

impl<'a> Shown<'a> {
    pub fn all(view: &'a RaceView) -> impl Iterator<Item = Self> {
        let hides = (view.room.as_ref()).is_some_and(|room| room.manners.hides_last);
        let racers = &view.position.racers;
        let named = racers.len().div_ceil(2);
        (0..).zip(racers).map(move |(place, racer)| {
            let is_me = racer.player == Some(view.player);
            let hidden = hides && place >= named && !is_me;
            Self {
                racer,
                is_me,
                hidden,
                covered: false,
            }
        })
    }

    pub fn name(&self) -> &str {
        match self.hidden {
            true => t!("race-hidden-name"),
            false => self.racer.name.as_str(),
        }
    }

    pub fn paint_face(&self, ui: &Ui, centre: Pos2, radius: f32) {
        let (painter, name) = (ui.painter(), self.racer.name.as_str());
        match self.racer.bot {
            _ if self.hidden => drop(painter.circle_filled(centre, radius, palette(ui).outline)),
            Some(_) => Avatar::bot(name).paint(painter, centre, radius),
            None => Avatar::person(name)
                .chosen(self.racer.avatar)
                .covered(self.covered)
                .paint(painter, centre, radius),
        }
    }

    pub fn words(&self) -> String {
        let Racer { rank, solved, .. } = *self.racer;
        t!("race-line", rank, name = self.name(), solved)
    }

    /// How far along the track, which keeps a little ahead of the leader.
    fn progress(&self, ui: &Ui, view: &RaceView) -> f32 {
        let lead = view.position.racers.first().map_or(0, |it| it.solved);
        let length = match view.stage {
            Stage::Over => lead.max(1),
            _ => (lead + 2).max(5).min(view.hands.len() as u16),
        };
        let (id, share) = (("progress", self.racer.lane), f32::from(self.racer.solved));
        motion::spring(ui, ui.id().with(id), share / f32::from(length)).clamp(0.0, 1.0)
    }

    /// The hand that the racer is on, and for how long.
    fn stuck(&self, view: &RaceView) -> Option<(String, Tone)> {
        let is_sprint = view.options.format == Format::Sprint && view.stage == Stage::Running;
        let task = self.racer.task.filter(|_| is_sprint)?;
        let seconds = u64::from(view.clock.millis(clock::now()).saturating_sub(task.since) / 1000);
        let tone = match STUCK.map(|limit| seconds >= limit) {
            [_, true] => Tone::Danger,
            [true, _] => Tone::Warning,
            _ => Tone::Plain,
        };
        let time = words::clock(Duration::from_secs(seconds));
        Some((t!("race-on-hand", number = task.hand + 1, time), tone))
    }
}

/// One line, along which the faces move. The player's is on top.
pub fn strip(ui: &Ui, rect: Rect, view: &RaceView) {
    let (colours, line) = (palette(ui), rect.shrink2(vec2(16.0, 0.0)));
    let rail = Rect::from_center_size(line.center(), vec2(line.width(), 6.0));
    ui.painter().rect_filled(rail, 3.0, colours.outline);
    let mut racers = Vec::from_iter(Shown::all(view));
    let leaders = Vec::from_iter(racers.iter().take(3).map(Shown::words));
    describe(ui, rect, ui.id().with("strip"), &leaders.join("\n"));
    racers.sort_by_key(|it| (it.is_me, std::cmp::Reverse(it.racer.rank)));
    let discs = Vec::from_iter(racers.iter().map(|shown| {
        let centre = line.left_center() + Vec2::X * line.width() * shown.progress(ui, view);
        // Those who are level fan out a little, so that a pack looks like one.
        let lane = f32::from(shown.racer.lane % 3) - 1.0;
        match shown.is_me {
            true => (centre, 15.0),
            false => (centre + vec2(6.0, 4.0) * lane, 10.0),
        }
    }));
    for (depth, mut shown) in racers.into_iter().enumerate() {
        let ((centre, radius), above) = (discs[depth], &discs[depth + 1..]);
        shown.covered = (above.iter()).any(|(at, reach)| at.distance(centre) < radius + reach);
        if shown.is_me {
            ui.painter().circle_filled(centre, radius, colours.accent);
            shown.paint_face(ui, centre, radius - 2.5);
        } else {
            shown.paint_face(ui, centre, radius);
        }
    }
}

/// As many lanes as fit, best first, and always the player's. `stuck` adds each one's hand.
pub fn board(ui: &Ui, rect: Rect, view: &RaceView, stuck: bool) {
    let mut racers = Vec::from_iter(Shown::all(view));
    let most_rows = ((rect.height() / LANES[0]) as usize).max(1);
    let most_columns = ((rect.width() / LANE_WIDTH) as usize).max(1);
    // A second column comes before the lanes get too low to be read from the back of a room.
    let comfortable = ((rect.height() / (1.6 * LANES[0])) as usize).max(1);
    let columns = racers.len().div_ceil(comfortable).clamp(1, most_columns);
    let room = most_rows * columns;
    if let Some(me) = racers
        .iter()
        .position(|it| it.is_me)
        .filter(|me| *me >= room)
    {
        racers.swap(room - 1, me);
    }
    racers.truncate(room);
    let rows = racers.len().div_ceil(columns).max(1);
    let step = vec2(
        rect.width() / columns as f32,
        (rect.height() / rows as f32).min(LANES[1]),
    );
    for (place, shown) in racers.iter().enumerate() {
        let id = ui.id().with(("lane", shown.racer.lane));
        let cell = vec2(
            motion::spring(ui, id.with("x"), (place / rows) as f32),
            motion::spring(ui, id.with("y"), (place % rows) as f32),
        );
        let gap = vec2(if columns > 1 { 12.0 } else { 0.0 }, 4.0);
        lane(
            ui,
            Rect::from_min_size(rect.min + cell * step, step - gap),
            view,
            shown,
            stuck,
        );
    }
}

/// A racer's rank, face, name and count, over a bar of their progress.
pub fn lane(ui: &Ui, rect: Rect, view: &RaceView, shown: &Shown<'_>, stuck: bool) {
    let (colours, painter) = (palette(ui), ui.painter());
    let unit = rect.height().min(rect.width() / 8.0);
    painter.rect_filled(rect, 12.0, colours.surface);
    let filled = rect.with_max_x(rect.left() + rect.width() * shown.progress(ui, view));
    let tone = if shown.is_me {
        Tone::Accent
    } else {
        Tone::Good
    };
    painter.rect_filled(filled, 12.0, colours.wash(tone));
    if shown.is_me {
        let rim = (2.0, colours.accent_text);
        painter.rect_stroke(rect, 12.0, rim, eframe::egui::StrokeKind::Inside);
    }
    let (size, at) = ((0.42 * unit).max(15.0), |x| pos2(x, rect.center().y));
    let write = |x, anchor, words: &str, font, width, ink| {
        text::place(
            painter,
            at(x),
            anchor,
            text::fit(painter, words, font, width),
            ink,
        )
    };
    let (rank, solved) = (shown.racer.rank.to_string(), shown.racer.solved.to_string());
    let (small, large) = (text::bold(0.85 * size), text::bold(1.15 * size));
    let left = rect.left();
    write(
        left + 0.45 * unit,
        Align2::CENTER_CENTER,
        &rank,
        small.clone(),
        unit,
        colours.muted,
    );
    shown.paint_face(ui, at(left + 1.2 * unit), 0.36 * unit);
    let (left, right) = (left + 1.7 * unit, rect.right() - 0.3 * unit);
    write(
        right,
        Align2::RIGHT_CENTER,
        &solved,
        large,
        1.1 * unit,
        colours.text,
    );
    let mut right = right - 1.2 * unit;
    let detail = match view.stage {
        Stage::Over if shown.racer.solved > 0 => {
            Some((words::stopwatch(shown.racer.millis.into()), Tone::Plain))
        }
        _ => shown.stuck(view).filter(|_| stuck),
    };
    let mut label = shown.words();
    if let Some((words, tone)) = &detail {
        let ink = match tone {
            Tone::Plain => colours.muted,
            tone => colours.ink(*tone),
        };
        let width = 0.55 * (right - left);
        right = write(right, Align2::RIGHT_CENTER, words, small, width, ink).left() - 6.0;
        label = t!("labelled-value", label, value = words);
    }
    write(
        left,
        Align2::LEFT_CENTER,
        shown.name(),
        text::bold(size),
        right - left,
        colours.text,
    );
    describe(ui, rect, ui.id().with(("line", shown.racer.lane)), &label);
}
