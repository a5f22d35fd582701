//! A room between its games: who is there, the options, the standings, the invite and the chat.

mod options;
mod seats;

use eframe::egui::Ui;
use wildsum_p2p::protocol::{Command, LobbyView, Place, SeatView, TableError, Wish};

use super::invite::InviteCard;
use super::{Sitting, direct, evening, onlookers};
use crate::client::is_hasty;
use crate::games;
use crate::sound::Sound;
use crate::ui::art::Icon;
use crate::ui::screens::draft::Draft;
use crate::ui::screens::looks::Looks;
use crate::ui::screens::rules;
use crate::ui::text;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Button, Page, confirm, grid, note, panel, section, waiting, with_footer};
use crate::words::{self, Explain, t};
use options::Options;
use seats::Seats;

const POSTER_FROM: f32 = 1000.0;

#[derive(Default)]
pub struct Lobby {
    invite: InviteCard,
    seats: Seats,
    options: Options,
    looks: Looks,
    asking_to_start: bool,
    /// How many people were there in the last frame.
    people: usize,
}

#[derive(Clone, Copy)]
enum Panel {
    Invite,
    Seats,
    Options,
    Standings,
    Chat,
}

fn is_host(lobby: &LobbyView) -> bool {
    lobby.room.host == lobby.room.me
}

impl Lobby {
    /// Has the options open when the lobby is next shown, if this player may change them.
    pub fn ask_for_options(&mut self) {
        self.options.wanted = true;
    }

    pub fn show(&mut self, ui: &mut Ui, sitting: &mut Sitting<'_>, lobby: &LobbyView) {
        let mode = Draft::of(&lobby.settings).mode();
        let title = games::of_mode(mode).map_or("", |game| game.label(mode).title);
        // A host who only watches a race is likely to be showing this screen to the room.
        let is_poster = lobby.settings.race.is_some() && is_host(lobby) && lobby.me.is_none();
        let is_poster = is_poster && ui.available_width() >= POSTER_FROM;
        self.invite.poster = is_poster.then(|| (ui.available_height() - 440.0).clamp(150.0, 600.0));
        let people = lobby.room.people.len();
        if (1..people).contains(&std::mem::replace(&mut self.people, people)) {
            sitting.shell.play([Sound::Chat]);
        }
        let (mut body, mut footer) = with_footer(ui);
        let mut looks = std::mem::take(&mut self.looks);
        let title = t!("lobby-title", game = title);
        let page = Page::new(&title)
            .width(if is_poster { 1800.0 } else { 960.0 })
            .actions(|ui, shell| {
                rules::button_at(ui, shell, mode, Some(&lobby.settings.options));
                looks.button(ui, &shell.client);
            });
        sitting.in_page(&mut body, page, |ui, sitting| {
            direct::node_note(ui, sitting.state, &lobby.room);
            notes(ui, lobby);
            self.panels(ui, sitting, lobby);
        });
        self.looks = looks;
        self.main_button(&mut footer, sitting, lobby);
        self.looks.show(ui, &sitting.shell.client);
        self.options.edit(ui, sitting, lobby);
        self.seats.choose_bot(ui, sitting, lobby);
        let command = sitting.hosting.show(ui, &lobby.room, Some(&lobby.seats));
        sitting.commands.extend(command);
        self.ask_to_start(ui, sitting, lobby);
    }

    fn panels(&mut self, ui: &mut Ui, sitting: &mut Sitting<'_>, lobby: &LobbyView) {
        use Panel::{Chat, Invite, Options, Seats, Standings};
        // The invite matters most until the first game, and least after it.
        let columns: &[&[Panel]] = match (ui.available_width() >= 700.0, lobby.room.games) {
            _ if self.invite.poster.is_some() => &[&[Invite, Options], &[Seats, Standings, Chat]],
            (true, 0) => &[&[Invite, Options], &[Seats, Chat]],
            (true, _) => &[&[Standings, Options, Invite], &[Seats, Chat]],
            (false, 0) => &[&[Invite, Seats, Options, Chat]],
            (false, _) => &[&[Seats, Standings, Options, Chat, Invite]],
        };
        grid(ui, 345.0, columns.len(), |ui, column| {
            for &which in columns[column] {
                ui.push_id(which as u8, |ui| self.panel(ui, sitting, lobby, which));
            }
        });
    }

    fn panel(&mut self, ui: &mut Ui, sitting: &mut Sitting<'_>, lobby: &LobbyView, which: Panel) {
        match which {
            Panel::Invite => panel(ui, |ui| match &sitting.state.invite {
                Some(invitation) => self.invite.show(ui, sitting.shell, invitation),
                None => waiting(ui, t!("lobby-getting-invite")),
            }),
            Panel::Seats => panel(ui, |ui| self.seats.show(ui, sitting, lobby)),
            Panel::Options => panel(ui, |ui| self.options.show(ui, sitting, lobby)),
            Panel::Standings if lobby.room.standings.is_empty() => {}
            Panel::Standings => panel(ui, |ui| evening::show(ui, &lobby.room)),
            Panel::Chat => section(ui, t!("lobby-chat"), |ui| {
                sitting.show_chat(ui, Some(&lobby.room), 130.0);
                sitting.show_reactions(ui, Some(&lobby.room));
            }),
        }
    }

    fn main_button(&mut self, ui: &mut Ui, sitting: &mut Sitting<'_>, lobby: &LobbyView) {
        let (words, command) = next_step(lobby);
        let button = Button::new(&words).large().wide();
        let button = match command {
            None => button.enabled(false).text_size(text::BODY),
            Some(Command::Ready(false)) => button,
            Some(Command::Ready(true)) => button.icon(Icon::Check).primary(),
            Some(_) => button.primary(),
        };
        // With a new meaning it is a new button, which a tap that was meant for the old one misses.
        let meaning = match &command {
            Some(Command::Start) | None => 0,
            Some(Command::Ready(ready)) => 1 + u8::from(*ready),
            Some(_) => 3,
        };
        let pressed = button.at(ui, ui.max_rect(), ui.id().with(("main", meaning)));
        match command.filter(|_| pressed.clicked()) {
            Some(Command::Start) if !lobby.left_out.is_empty() => self.asking_to_start = true,
            command => sitting.commands.extend(command),
        }
    }

    fn ask_to_start(&mut self, ui: &Ui, sitting: &mut Sitting<'_>, lobby: &LobbyView) {
        self.asking_to_start &= lobby.cannot_start.is_none() && !lobby.left_out.is_empty();
        if self.asking_to_start {
            let (count, names) = (lobby.left_out.len(), words::list(&lobby.left_out));
            let price = t!("lobby-left-out", count, names);
            let answer = confirm(
                ui,
                t!("lobby-start-question"),
                &price,
                t!("lobby-start-anyway"),
            );
            self.asking_to_start = answer.is_none();
            if answer == Some(true) {
                sitting.send(Command::Start);
            }
        }
    }
}

fn notes(ui: &mut Ui, lobby: &LobbyView) {
    if let Some(words) = onlookers::prospect(&lobby.room, 0) {
        note(ui, Tone::Accent, &words);
    }
    let seconds = lobby.settings.grace_seconds;
    if lobby.settings.witness.is_some() && lobby.me.is_some() {
        note(ui, Tone::Plain, &t!("lobby-stakes", seconds));
        if is_hasty(&lobby.settings) {
            note(ui, Tone::Warning, &t!("lobby-hasty", seconds));
        }
    }
}

/// The words on the main button, and what it does if it can be pressed.
fn next_step(lobby: &LobbyView) -> (String, Option<Command>) {
    let ready = lobby.me.map(|seat| lobby.seats[seat.index()].ready);
    let step = |words: &str, command| (words.to_owned(), command);
    let may_start = is_host(lobby) || (ready == Some(true) && !lobby.left_out.is_empty());
    // A table that starts by itself waits for its host to be ready, like anyone else.
    let awaits_word = lobby.settings.start_when_full && ready == Some(false);
    // Without the node, a casual game can still start once every seat is heard and ready.
    let needs_node = lobby.settings.witness.is_some() || lobby.seats.iter().any(|seat| seat.away);
    let is_unready = |seat: &&SeatView| !seat.ready && seat.player != Some(lobby.room.me);
    match (&lobby.cannot_start, ready) {
        _ if lobby.starting => step(t!("lobby-starting"), None),
        (Some(TableError::NodeDown), _) if needs_node => step(t!("lobby-reconnecting"), None),
        (None, _) if may_start => {
            let words = match &lobby.left_out[..] {
                [] => t!("lobby-start").into(),
                [name] => t!("lobby-start-without", name),
                many => t!("lobby-start-without-many", count = many.len()),
            };
            (words, Some(Command::Start))
        }
        (Some(_), _) if is_host(lobby) && lobby.settings.race.is_some() => {
            step(t!("race-awaiting"), None)
        }
        (_, Some(true)) if lobby.settings.race.is_some() => step(t!("race-awaiting-start"), None),
        (Some(why), _) if is_host(lobby) && !awaits_word => {
            let words = match why {
                TableError::Alone => t!("lobby-alone").into(),
                TableError::NotReady(name) => t!("lobby-awaiting", name),
                TableError::NodeDown if let Some(seat) = lobby.seats.iter().find(is_unready) => {
                    t!("lobby-awaiting", name = seat.name)
                }
                other => other.explain(),
            };
            (words, None)
        }
        (_, Some(true)) => step(t!("lobby-get-unready"), Some(Command::Ready(false))),
        (_, Some(false)) => step(t!("lobby-get-ready"), Some(Command::Ready(true))),
        (_, None) => match onlookers::own_place(&lobby.room).filter(|_| lobby.room.lasting) {
            Some(Place::Queued) => step(t!("lobby-queued"), None),
            Some(_) => step(t!("wish-play"), Some(Command::Wish(Wish::Play))),
            None => step(t!("lobby-watching"), None),
        },
    }
}
