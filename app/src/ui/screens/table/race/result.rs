//! After a race: the podium, the standings, the player's own hands, and those that troubled most.

use eframe::egui::{Ui, vec2};
use wildsum_engine::catalog::make24::race::Position;
use wildsum_p2p::protocol::{Command, RaceView};

use super::super::{Sitting, evening};
use super::podium;
use super::track::{self, Shown};
use crate::client::today;
use crate::games::make24::race::{self, link, report};
use crate::games::make24::screens::{HandRow, enter_pressed};
use crate::sound::Sound;
use crate::ui::art::Icon;
use crate::ui::files::SaveDialog;
use crate::ui::theme::{Tone, is_short};
use crate::ui::widgets::{Button, Confetti, grid, panel, section};
use crate::ui::{Shell, text};
use crate::words::{self, t};

const TROUBLES_SHOWN: usize = 5;
/// Enter starts another race only after this, so that a last answer's cannot.
const PAUSE_SECONDS: f64 = 1.5;

pub struct RaceResult {
    opened: f64,
    confetti: Option<Confetti>,
    saving: Option<SaveDialog>,
    /// What the rows were made from. A card that comes late changes them.
    position: Option<Position>,
    own: Vec<HandRow>,
    troubles: Vec<HandRow>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Challenge,
    Report,
    Change,
    Lobby,
    Home,
}

impl RaceResult {
    pub fn new(ui: &Ui, shell: &Shell, view: &RaceView) -> Self {
        let glad = view.me().is_none_or(|me| me.has_won());
        shell.play([if glad { Sound::Victory } else { Sound::Right }]);
        Self {
            opened: ui.time(),
            confetti: glad.then(|| Confetti::burst(ui)),
            saving: None,
            position: None,
            own: Vec::new(),
            troubles: Vec::new(),
        }
    }

    fn review(&mut self, view: &RaceView) {
        let hand = |number: u16| view.hands[usize::from(number)];
        let laps = view.me().into_iter().flat_map(|me| report::laps(view, me));
        let own = |lap: report::Lap| {
            let round = view.position.rounds.get(usize::from(lap.hand));
            let taker = round.and_then(|round| view.position.in_lane(round.taken?.0));
            match taker.filter(|_| lap.answer.is_none()) {
                Some(taker) => {
                    let time = words::stopwatch(lap.millis.into());
                    HandRow::new(
                        hand(lap.hand),
                        t!("race-row-taken", time, name = taker.name),
                        true,
                    )
                }
                None => HandRow::timed(hand(lap.hand), lap.answer, lap.skipped, lap.millis),
            }
        };
        let trouble = |it: report::Trouble| {
            let time = words::clock(std::time::Duration::from_millis(it.mean_millis.into()));
            let (number, solved, count) = (it.hand + 1, it.solved, it.tried);
            let outcome = t!("race-row-trouble", number, solved, count, time);
            HandRow::new(hand(it.hand), outcome, true)
        };
        let people = view.position.racers.iter().filter(|it| it.player.is_some());
        let has_class = people.count() > usize::from(view.me().is_some());
        let troubles = report::troubles(view).into_iter().filter(|_| has_class);
        self.troubles = troubles.take(TROUBLES_SHOWN).map(trouble).collect();
        (self.own, self.position) = (laps.map(own).collect(), Some(view.position.clone()));
    }

    /// Says whether the host wants to change the game.
    pub fn show(&mut self, ui: &mut Ui, sitting: &mut Sitting<'_>, view: &RaceView) -> bool {
        if self.position.as_ref() != Some(&view.position) {
            self.review(view);
        }
        let mut way = None;
        let columns = if view.me().is_some() { 2 } else { 3 };
        grid(ui, 400.0, columns, |ui, column| match column {
            0 => {
                panel(ui, |ui| {
                    ui.vertical_centered(|ui| ui.label(text::title(headline(view))));
                    if !is_short(ui) {
                        podium::show(ui, view);
                    }
                });
                self.main_button(ui, sitting, view);
                way = ways(ui, view);
                if columns == 2 {
                    standings(ui, view);
                }
            }
            1 if columns == 3 => standings(ui, view),
            _ => self.hands(ui, view),
        });
        way.into_iter()
            .for_each(|way| self.take(ui, sitting, view, way));
        way == Some(Way::Change)
    }

    /// What lies over the page.
    pub fn show_over(&mut self, ui: &Ui, shell: &mut Shell) {
        self.confetti.into_iter().for_each(|it| it.show(ui));
        SaveDialog::show(&mut self.saving, ui, shell);
    }

    fn main_button(&self, ui: &mut Ui, sitting: &mut Sitting<'_>, view: &RaceView) {
        let again = Button::new(t!("race-again")).icon(Icon::Again).primary();
        let is_entered = view.me().is_some() && ui.time() > self.opened + PAUSE_SECONDS;
        if again.large().wide().show(ui) || (is_entered && enter_pressed(ui)) {
            // A host who only watches starts each race by hand.
            let stays_out = view.me().is_none() && is_host(view);
            sitting.send(if stays_out {
                Command::ToLobby
            } else {
                Command::Rematch
            });
        }
    }

    fn hands(&self, ui: &mut Ui, view: &RaceView) {
        if !self.own.is_empty() {
            section(ui, t!("run-hands"), |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                if let count @ 1.. = race::misses(view).len() {
                    ui.label(text::caption(t!("training-sent", count)));
                }
                self.own.iter().for_each(|row| row.show(ui));
            });
        }
        if !self.troubles.is_empty() {
            section(ui, t!("race-troubles"), |ui| {
                self.troubles.iter().for_each(|row| row.show(ui))
            });
        }
        if let Some(room) = view.room.as_ref().filter(|room| room.games > 1) {
            panel(ui, |ui| evening::show(ui, room));
        }
    }

    fn take(&mut self, ui: &Ui, sitting: &mut Sitting<'_>, view: &RaceView, way: Way) {
        let shell = &mut *sitting.shell;
        match way {
            Way::Challenge => {
                let invite = sitting.state.invite.as_ref().filter(|it| !it.in_app);
                let page = (invite.and_then(|it| it.link.node.clone()))
                    .or_else(|| shell.client.nodes.shareable());
                let Some(link) = link::of(view, page.as_ref()) else {
                    return shell.toast(Tone::Warning, t!("race-no-challenge"));
                };
                let (link, count) = (shell.link(&link), view.me().map_or(0, |me| me.solved));
                let text = t!("race-challenge-text", count, link, app = page.is_none());
                shell.share(ui, t!("link-copied"), text);
            }
            Way::Report => {
                let (title, about) = (t!("race-report"), t!("race-report-about"));
                let name = format!("wildsum-race-{}.csv", today());
                self.saving = Some(SaveDialog::new(title, about, &name, report::csv(view)));
            }
            Way::Change | Way::Lobby => sitting.send(Command::ToLobby),
            Way::Home => shell.back(),
        }
    }
}

fn is_host(view: &RaceView) -> bool {
    view.room.as_ref().is_some_and(|room| room.host == room.me)
}

fn headline(view: &RaceView) -> String {
    let racers = &view.position.racers;
    let winners = Vec::from_iter(racers.iter().filter(|racer| racer.has_won()));
    match (view.me(), &winners[..]) {
        (Some(me), _) if racers.len() == 1 => t!("race-solved-alone", count = me.solved),
        (Some(me), [_]) if me.has_won() => t!("result-you-won", deal = false),
        (Some(me), _) if me.has_won() => t!("result-you-share").into(),
        (_, []) => t!("result-nobody").into(),
        (_, [winner]) => t!("result-won", name = winner.name, deal = false),
        _ => t!("result-shared").into(),
    }
}

fn standings(ui: &mut Ui, view: &RaceView) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for shown in Shown::all(view) {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 40.0));
            track::lane(ui, rect, view, &shown, false);
        }
    });
}

fn ways(ui: &mut Ui, view: &RaceView) -> Option<Way> {
    let is_sprint = view.position.rounds.is_empty();
    let (is_host, is_online) = (is_host(view), view.room.is_some());
    let can_challenge = is_sprint && view.me().is_some();
    let ways = [
        (
            can_challenge,
            Way::Challenge,
            Icon::Link,
            t!("race-challenge"),
        ),
        (is_host, Way::Report, Icon::Download, t!("race-report")),
        (is_host, Way::Change, Icon::Settings, t!("result-change")),
        (
            is_online && !is_host,
            Way::Lobby,
            Icon::People,
            t!("result-lobby"),
        ),
        (true, Way::Home, Icon::Home, t!("result-home")),
    ];
    let (ways, mut taken) = (Vec::from_iter(ways.into_iter().filter(|way| way.0)), None);
    grid(ui, 160.0, ways.len(), |ui, index| {
        let (_, way, icon, words) = ways[index];
        if Button::new(words).icon(icon).wide().show(ui) {
            taken = Some(way);
        }
    });
    taken
}
