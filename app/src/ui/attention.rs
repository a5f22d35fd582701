//! Tells a player who is looking elsewhere what their table wants of them.

use eframe::egui::{Context, Ui};
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::rules::{Need, Rules};
use wildsum_engine::text::Name;
use wildsum_p2p::protocol::{SeatView, Stage, Status, TableView};

use super::Shell;
use super::device::Sight;
use super::theme::Tone;
use super::widgets::toggle;
use crate::sound::Sound;
use crate::words::t;

/// What matters of an online table to someone who cannot see it.
struct Glance {
    people: Vec<(PlayerKey, Name)>,
    running: bool,
    my_turn: bool,
}

impl Glance {
    fn of(view: &TableView) -> Option<Self> {
        let people = |seats: &[SeatView]| {
            let person = |seat: &SeatView| Some((seat.player?, seat.name.clone()));
            seats.iter().filter_map(person).collect()
        };
        match view {
            TableView::Lobby(lobby) => Some(Self {
                people: people(&lobby.seats),
                running: false,
                my_turn: false,
            }),
            TableView::Game(table) if table.code.is_some() => {
                let view = table.game.view();
                let asked =
                    matches!(view.state.need(), Need::Move(seat) if view.seat == Some(seat));
                Some(Self {
                    people: people(&table.seats),
                    running: !matches!(table.status, Status::Over { .. }),
                    my_turn: asked
                        && table.status == Status::Playing
                        && !table.away
                        && table.paused.is_none(),
                })
            }
            TableView::Race(race) if race.code.is_some() => Some(Self {
                people: Vec::new(),
                running: race.stage != Stage::Over,
                my_turn: false,
            }),
            _ => None,
        }
    }

    /// The most pressing thing that has happened since `before`.
    fn news(&self, before: &Self, me: PlayerKey) -> Option<(Sound, String)> {
        let known = |key| key == me || before.people.iter().any(|person| person.0 == key);
        if self.my_turn && !before.my_turn {
            Some((Sound::YourTurn, t!("attention-turn").to_owned()))
        } else if self.running && !before.running {
            Some((Sound::Shuffle, t!("attention-starting").to_owned()))
        } else {
            let newcomer = self.people.iter().find(|person| !known(person.0));
            let (_, name) =
                newcomer.filter(|_| !before.people.is_empty() || self.people.len() == 1)?;
            Some((Sound::Chat, t!("attention-sat-down", name)))
        }
    }
}

#[derive(Default)]
pub(super) struct Attention {
    last: Option<Glance>,
    /// The latest news that the player has not seen, other than their turn.
    unseen: Option<String>,
    headline: Option<String>,
}

impl Attention {
    /// `covered` if another of our screens is over the table.
    pub fn follow(
        &mut self,
        ctx: &Context,
        shell: &mut Shell,
        table: Option<&TableView>,
        covered: bool,
    ) {
        let (now, sight) = (table.and_then(Glance::of), shell.device.sight(ctx));
        let my_turn = now.as_ref().is_some_and(|now| now.my_turn);
        if let (Some(now), Some(before)) = (&now, &self.last)
            && let Some((sound, news)) = now.news(before, shell.client.key())
        {
            tell(ctx, shell, (sound, &news), sight, covered);
            self.unseen = (!my_turn).then_some(news);
        }
        let elsewhere = sight != Sight::Focused && now.is_some();
        self.unseen.take_if(|_| !elsewhere);
        self.last = now;

        let headline = match my_turn && elsewhere {
            true => Some(t!("attention-turn")),
            false => self.unseen.as_deref(),
        };
        if headline != self.headline.as_deref() {
            shell.device.headline(ctx, headline);
            self.headline = headline.map(str::to_owned);
        }
    }
}

fn tell(
    ctx: &Context,
    shell: &mut Shell,
    (sound, news): (Sound, &str),
    sight: Sight,
    covered: bool,
) {
    let settings = &shell.client.profile().settings;
    // A table that is drawn makes its own sounds.
    if covered || sight == Sight::Hidden {
        shell.play([sound]);
    }
    if !settings.muted {
        shell.device.vibrate();
    }
    if sight != Sight::Focused {
        shell.device.call(ctx, news, settings.notify);
    } else if covered {
        shell.toast(Tone::Accent, news);
    }
}

/// The switch for notifications, where there are any.
pub fn setting(ui: &mut Ui, shell: &Shell, on: &mut bool) {
    let (label, hint) = (t!("attention-notify"), t!("attention-notify-hint"));
    if shell.device.can_notify() && toggle(ui, on, label, hint) && *on {
        shell.device.ask_to_notify();
    }
}
