//! The Uno table.
//!
//! Each frame works out where every card belongs from the view alone, and springs carry it there.
//! So a live game, a late spectator and a replay scrubbed either way all take the same path.

mod bubbles;
mod centre;
mod controls;
mod fan;
mod hand;
mod intent;
mod layout;
mod partner;
mod picker;
mod prompt;
mod seats;
mod sprites;

use std::time::Duration;

use eframe::egui::{Rect, Ui};
use wildsum_engine::catalog::uno::{Event, Length, Move, Phase, Run, Uno};
use wildsum_engine::rules::{Seat, View};

use crate::games::{Narrator, Spots, Tense};
use crate::ui::widgets::{Avatar, Countdown};
use bubbles::Bubbles;
use intent::Intent;
use layout::Layout;
use sprites::Sprites;

/// More events than this at once are a jump, which is not acted out.
const MAX_ACTED_OUT: usize = 12;

/// Who sits in a seat.
#[derive(Debug, Clone, Copy, Default)]
pub struct Player<'a> {
    pub name: &'a str,
    /// `None` where only the name is known.
    pub avatar: Option<Avatar<'a>>,
    /// The person has gone, and a bot plays for them.
    pub dropped: bool,
    /// The others play on without them, and their cards are kept.
    pub away: bool,
    /// The table is waiting for them to come back.
    pub awaited: bool,
}

/// Everything that the board shows.
#[derive(Debug, Clone, Copy)]
pub struct Scene<'a> {
    pub view: View<'a, Uno>,
    /// By seat number.
    pub players: &'a [Player<'a>],
    /// The seat whose hand is at the bottom.
    pub near: Seat,
    /// Whether `near` is the player's own seat, and can be played.
    pub playing: bool,
    /// The time left for the turn, or for calling and catching.
    pub timer: Option<Countdown>,
    /// How long the turn or window has been open.
    pub elapsed: Duration,
}

impl<'a> Scene<'a> {
    fn state(&self) -> &'a Uno {
        self.view.state
    }

    fn player(&self, seat: Seat) -> Player<'a> {
        self.players.get(seat.index()).copied().unwrap_or_default()
    }

    fn is_match(&self) -> bool {
        self.state().options().length == Length::Match
    }

    fn is_me(&self, seat: Seat) -> bool {
        self.playing && seat == self.near
    }

    fn narrator(&self) -> Narrator<'a> {
        let you = self.playing.then_some(self.near);
        Narrator::new(
            self.players.iter().map(|player| player.name),
            Tense::Past { you },
        )
    }

    /// The seat that everyone is waiting for.
    fn active(&self) -> Option<Seat> {
        let state = self.state();
        match state.phase() {
            Phase::Window { seat, .. } => Some(seat),
            Phase::Showdown | Phase::BetweenDeals | Phase::Over => None,
            _ => state.top().map(|_| state.turn()),
        }
    }

    fn can(&self, mv: Move) -> bool {
        self.playing && self.view.check(mv).is_ok()
    }

    /// The ways to play several cards now.
    fn runs(&self) -> impl Iterator<Item = Run> + use<'a> {
        let (view, playing) = (self.view, self.playing);
        let leads = view.playable_cards().filter(move |_| playing);
        leads.filter_map(move |(slot, _)| view.run_from(slot))
    }

    fn longest_run(&self) -> Option<Run> {
        self.runs().max_by_key(|run| run.slots().len())
    }

    /// The other seats, clockwise from the near one.
    fn others(&self) -> impl Iterator<Item = Seat> + 'a {
        let order = self.state().order();
        let place = order.iter().position(|seat| *seat == self.near);
        let clockwise = order.iter().cycle().skip(place.unwrap_or(0) + 1);
        clockwise.take(order.len() - 1).copied()
    }
}

#[derive(Default)]
pub struct UnoBoard {
    /// The deal, and how many of its events have been shown.
    seen: Option<(u32, usize)>,
    sprites: Sprites,
    bubbles: Bubbles,
    intent: Intent,
    pub spots: Spots,
}

impl UnoBoard {
    /// The height that a board of `width` needs.
    pub fn least_height(width: f32) -> f32 {
        Layout::least_height(width)
    }

    /// Fills `ui.max_rect()`, and returns the move that the player made.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene<'_>) -> Option<Move> {
        let layout = Layout::new(ui, scene);
        self.catch_up(ui, scene, &layout);
        self.intent.update(scene);
        let picking = picker::is_open(scene, &self.intent);
        let hidden = if picking {
            layout.picker.expand(3.0)
        } else {
            Rect::NOTHING
        };

        centre::show(ui, scene, &layout, hidden, &mut self.intent);
        self.sprites.begin(ui, scene, &layout);
        partner::show(ui, scene, &layout, &mut self.intent);
        seats::show(ui, scene, &layout, hidden, &mut self.sprites);
        self.sprites.show_discards(ui, &layout);
        centre::show_badges(ui, scene, &layout, hidden);
        controls::show(ui, scene, &layout, &mut self.intent);
        hand::show(ui, scene, &layout, &mut self.sprites, &mut self.intent);
        self.bubbles.show(ui, &layout);
        picker::show(ui, scene, &layout, &mut self.intent);
        ui.advance_cursor_after_rect(ui.max_rect());
        self.spots = layout.spots();
        self.intent.chosen.take()
    }

    /// Shows a move as the hint, until anything happens.
    pub fn advise(&mut self, mv: Option<Move>) {
        (self.intent.hint, self.intent.refusal) = (mv, None);
    }

    /// Whether a move was refused in this very frame.
    pub fn just_refused(&self, ui: &Ui) -> bool {
        self.intent
            .refusal
            .as_ref()
            .is_some_and(|refusal| refusal.since == ui.time())
    }

    /// The events since the last frame, unless the game has jumped or gone backwards.
    fn news<'a>(&self, state: &'a Uno) -> Option<&'a [Event]> {
        let seen = match self.seen {
            Some((deal, seen)) if deal == state.deal_number() => seen,
            _ => 0,
        };
        let news = state.history().since(seen);
        (seen <= state.history().count() && news.len() <= MAX_ACTED_OUT).then_some(news)
    }

    fn catch_up(&mut self, ui: &Ui, scene: &Scene<'_>, layout: &Layout) {
        let state = scene.state();
        if self.seen.is_some_and(|seen| seen.0 != state.deal_number()) {
            self.sprites = Sprites::default();
        }
        match self.news(state) {
            Some(news) => {
                self.sprites.act_out(news, scene, layout);
                self.bubbles.add(ui, news);
                if !news.is_empty() {
                    self.intent.refusal = None;
                }
            }
            None => {
                self.sprites.jump(scene, layout);
                self.bubbles = Bubbles::default();
            }
        }
        let now = Some((state.deal_number(), state.history().count()));
        if std::mem::replace(&mut self.seen, now) != now {
            self.intent.hint = None;
        }
    }
}
