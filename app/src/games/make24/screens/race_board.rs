//! A racer's own part of a race: the countdown, the clock, the hand, and who took it.

use std::time::Duration;

use eframe::egui::{Align2, Rect, Ui};
use wildsum_engine::catalog::make24::race::{Attempt, DUEL_MILLIS, Format, Racer, Round, Task};
use wildsum_engine::catalog::make24::{Turn, solve};
use wildsum_engine::rules::Seat;
use wildsum_p2p::clock;
use wildsum_p2p::protocol::{Command, RaceView, Stage};

use super::layout::Layout;
use super::pad::{Pad, Play, Rules};
use super::solutions::{HandRow, plainest_words};
use super::{figures, mat};
use crate::sound::Sound;
use crate::ui::theme::{PANEL_RADIUS, Tone, palette};
use crate::ui::widgets::{Countdown, announce, repaint_on_the_second};
use crate::ui::{Shell, text};
use crate::words::{self, t};

const FIGURES: f32 = 46.0;
/// The clock turns red for so long at the end.
const LAST_SECONDS: u64 = 10;

#[derive(Default)]
pub struct RaceBoard {
    /// With the number of its hand.
    pad: Option<(u16, Pad)>,
    /// The last number of the countdown, and the last hand of a Duel, that were sounded.
    counted: u64,
    revealed: Option<u16>,
}

impl RaceBoard {
    /// The time left of a Sprint, or of a Duel's hand. It keeps the screen ticking.
    pub fn clock(ui: &Ui, view: &RaceView) -> (String, Tone) {
        let now = view.clock.millis(clock::now());
        let (total, spent) = match (view.options.format, view.position.rounds.last()) {
            (Format::Duel, Some(round)) => {
                let until = round.closed.unwrap_or(now);
                (DUEL_MILLIS, until.saturating_sub(round.task.since))
            }
            _ => (u32::from(view.options.seconds) * 1000, now),
        };
        let [left, total] =
            [total.saturating_sub(spent), total].map(|it| Duration::from_millis(it.into()));
        repaint_on_the_second(ui, left);
        let seconds = Countdown { left, total }.seconds();
        let tone = match seconds <= LAST_SECONDS {
            true => Tone::Danger,
            false => Tone::Plain,
        };
        (words::clock(Duration::from_secs(seconds)), tone)
    }

    /// Fills `area`. `track` is the height to leave under the figures, whose place it gives.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        (view, me): (&RaceView, &Racer),
        area: Rect,
        track: f32,
    ) -> (Option<Command>, Option<Rect>) {
        let track = Some(track).filter(|it| *it > 0.0 && Layout::has_room(ui, area, FIGURES + it));
        let layout = Layout::new(ui, area, FIGURES + track.unwrap_or(0.0));
        let (row, below) = layout
            .header
            .split_top_bottom_at_y(layout.header.top() + FIGURES);
        let (time, tone) = Self::clock(ui, view);
        let place = format!("{}/{}", me.rank, view.position.racers.len());
        let solved = match view.options.format {
            Format::Duel => t!("race-taken"),
            _ => t!("run-solved"),
        };
        let figures = [
            (t!("race-place"), place, Tone::Plain),
            (t!("run-time-left"), time, tone),
            (solved, me.solved.to_string(), Tone::Plain),
        ];
        figures::paint(ui, row, &figures);
        let command = match me.task.filter(|_| view.stage == Stage::Running) {
            Some(task) => self.play(ui, shell, (view, me), &layout, task),
            None => {
                self.pad = None;
                self.watch(ui, shell, view, &layout);
                None
            }
        };
        (command, track.map(|_| below))
    }

    /// What a projector shows of a race above its standings, if it has more than a clock.
    pub fn has_stage(view: &RaceView) -> bool {
        view.options.format == Format::Duel || view.stage == Stage::Countdown
    }

    /// The countdown or a Duel's hand, across `area`, for those who watch.
    pub fn show_stage(&mut self, ui: &Ui, shell: &Shell, view: &RaceView, area: Rect) {
        let (mat, below) = area.split_top_bottom_at_fraction(0.68);
        self.stage(ui, shell, view, &Layout::of_mat(mat), below);
    }

    fn play(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        (view, me): (&RaceView, &Racer),
        layout: &Layout,
        task: Task,
    ) -> Option<Command> {
        let is_sprint = view.options.format == Format::Sprint;
        let last = me.turns.last().filter(|_| is_sprint);
        let (hand, pad) = (self.pad).get_or_insert_with(|| (task.hand, Pad::new(ui, task.cards)));
        if std::mem::replace(hand, task.hand) != task.hand {
            let solved = last.is_some_and(|turn| turn.answer.is_some());
            shell.play([if solved { Sound::Right } else { Sound::Skip }]);
            pad.deal(ui, task.cards, solved);
        }
        let lock = view.locked_until.saturating_sub(clock::now());
        repaint_on_the_second(ui, lock);
        let rules = Rules {
            racing: true,
            blind: true,
            skips: is_sprint,
            locked: (!lock.is_zero()).then(|| lock.as_secs_f32().ceil() as u64),
            ..Rules::default()
        };
        let (number, count) = (task.hand + 1, view.hands.len());
        let (tone, message) = match last {
            Some(turn) if turn.answer.is_none() => {
                let (seat, hand) = (Seat(0), view.hands[usize::from(turn.hand)]);
                let answer = None;
                (
                    Tone::Warning,
                    HandRow::of(Turn { seat, hand, answer }, 0).news(),
                )
            }
            Some(turn) => {
                let time = words::stopwatch(turn.millis.into());
                (Tone::Good, t!("race-next-hand", time, number))
            }
            None if is_sprint => (Tone::Plain, t!("make24-how-to").to_owned()),
            None => (Tone::Plain, t!("race-duel-hand", number, count)),
        };
        let attempt = match pad.show(ui, shell, layout, rules, (tone, &message))? {
            Play::Right(equation) => Attempt::Answer(equation),
            Play::Wrong(refusal) if !refusal.is_typo() => Attempt::Wrong,
            Play::Skip => Attempt::Skip,
            _ => return None,
        };
        Some(Command::Attempt(task.hand, attempt))
    }

    fn watch(&mut self, ui: &Ui, shell: &Shell, view: &RaceView, layout: &Layout) {
        self.stage(ui, shell, view, layout, layout.ops.union(layout.tools));
    }

    fn stage(&mut self, ui: &Ui, shell: &Shell, view: &RaceView, layout: &Layout, below: Rect) {
        let countdown = view.clock.countdown(clock::now());
        let round = view.position.rounds.last();
        let (count, is_duel) = (view.hands.len(), view.options.format == Format::Duel);
        let (tone, words) = match (view.stage, round) {
            (Stage::Countdown, _) => {
                let left = countdown.unwrap_or_default();
                repaint_on_the_second(ui, left);
                let seconds = (left.as_secs_f32().ceil() as u64).max(1);
                if std::mem::replace(&mut self.counted, seconds) != seconds {
                    shell.play([Sound::Draw]);
                }
                banner(ui, layout.mat, &seconds.to_string());
                (Tone::Plain, t!("race-get-ready", duel = is_duel))
            }
            (Stage::Running, Some(round)) => {
                let (number, cards) = (round.task.hand + 1, round.task.cards);
                mat::lay(
                    ui,
                    layout,
                    Tone::Plain,
                    &t!("race-duel-hand", number, count),
                );
                let id = ui.id().with(("duel", number));
                mat::idle_cards(ui, layout, Some(cards), cards.cards().len(), id);
                self.reveal(shell, view, round)
            }
            (stage, _) => {
                let solved = view.me().map_or(0, |me| me.solved);
                banner(ui, layout.mat, &solved.to_string());
                let words = match stage {
                    Stage::Running => t!("race-through"),
                    Stage::Rejoining => t!("race-rejoining"),
                    _ => t!("race-finishing"),
                };
                (Tone::Plain, words.to_owned())
            }
        };
        let ink = match tone {
            Tone::Plain => palette(ui).text,
            tone => palette(ui).ink(tone),
        };
        let font = text::bold(
            (below.width() / 16.0)
                .min(below.height() / 3.0)
                .clamp(15.0, 44.0),
        );
        let galley = text::block(ui.painter(), &words, font, below.size());
        text::place(
            ui.painter(),
            below.center(),
            Align2::CENTER_CENTER,
            galley,
            ink,
        );
        announce(ui, below, ui.id().with("stage"), &words);
    }

    fn reveal(&mut self, shell: &Shell, view: &RaceView, round: &Round) -> (Tone, String) {
        if round.closed.is_none() {
            return (Tone::Plain, t!("race-duel-open").to_owned());
        }
        let taker =
            (round.taken).and_then(|(lane, turn)| Some((view.position.in_lane(lane)?, turn)));
        let you = taker.is_some_and(|(racer, _)| racer.player == Some(view.player));
        if self.revealed.replace(round.task.hand) != Some(round.task.hand) {
            shell.play([if you { Sound::Right } else { Sound::Skip }]);
        }
        let Some((racer, turn)) = taker else {
            let plainest = plainest_words(solve(&round.task.cards).map(|it| it.plainest));
            return (Tone::Warning, t!("race-duel-nobody", plainest));
        };
        let equation = turn.answer.map(|it| it.to_string()).unwrap_or_default();
        let time = words::stopwatch(turn.millis.into());
        let words = t!("race-duel-taken", you, name = racer.name, time, equation);
        (if you { Tone::Good } else { Tone::Accent }, words)
    }
}

/// One large figure on an empty mat.
fn banner(ui: &Ui, mat: Rect, figure: &str) {
    let (colours, font) = (palette(ui), text::bold((0.55 * mat.height()).min(200.0)));
    ui.painter().rect_filled(mat, PANEL_RADIUS, colours.mat);
    (ui.painter()).text(
        mat.center(),
        Align2::CENTER_CENTER,
        figure,
        font,
        colours.accent_text,
    );
    announce(ui, mat, ui.id().with("banner"), figure);
}
