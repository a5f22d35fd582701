//! The live list of public tables.

use eframe::egui::Ui;
use wildsum_engine::catalog::GameKind;
use wildsum_p2p::protocol::Role;

use super::draft::{Company, Draft, game_title};
use super::setup::SetupScreen;
use super::table::TableScreen;
use crate::client::Room;
use crate::ui::art::Icon;
use crate::ui::theme::Tone;
use crate::ui::widgets::{
    Avatar, Button, Page, chip, grid, note, panel, split_row, two_lines, waiting,
};
use crate::ui::{Screen, Shell, text, words};

/// The fullest tables come first, and nobody reads further than this.
const MAX_SHOWN: usize = 100;

pub struct RoomsScreen;

/// Sits down at the fullest open table of a game, or opens one.
pub fn quick_play(shell: &mut Shell, game: GameKind) {
    let settings = Draft::usual(game, Company::People).settings(None);
    shell.open(TableScreen::new(shell.client.quick_play(settings)));
}

impl Screen for RoomsScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let list = shell.client.rooms();
        // The client keeps the list live only while it is asked for.
        ui.request_repaint_after_secs(10.0);
        Page::new("Open tables").show(ui, shell, |ui, shell| {
            grid(ui, 180.0, GameKind::ALL.len(), |ui, index| {
                let game = GameKind::ALL[index];
                let words = format!("Quick {}", game_title(game));
                if Button::new(&words).icon(Icon::Bolt).wide().show(ui) {
                    quick_play(shell, game);
                }
            });
            for room in list.rooms.iter().take(MAX_SHOWN) {
                ui.push_id(room.listing.code, |ui| {
                    panel(ui, |ui| entry(ui, shell, room))
                });
            }
            match &list.node {
                None => waiting(ui, "Looking for tables…"),
                Some(Err(_)) if !shell.client.has_node() => {
let words = "Only tables on your network are listed. Add a node in Settings to see more.";
note(ui, Tone::Plain, words);
}
Some(Err(cause)) => note(ui, Tone::Plain, &words::sentence(cause)),
                Some(Ok(())) => {}
            }
            if list.rooms.is_empty() && list.node.is_some() {
                panel(ui, |ui| {
                    ui.label(text::heading("No open tables"));
                    ui.label(text::muted("Public tables show here the moment they open."));
                    if Button::new("Host a table")
                        .icon(Icon::Plus)
                        .primary()
                        .show(ui)
                    {
                        shell.replace(SetupScreen::new(
                            &shell.client,
                            GameKind::Uno,
                            Company::People,
                        ));
                    }
                });
            }
        });
    }
}

fn entry(ui: &mut Ui, shell: &mut Shell, room: &Room) {
    let listing = &room.listing;
    let host = listing.host_name.as_str();
    let has_room = !listing.started && listing.taken < listing.seats;
    let (verb, role) = if has_room {
        ("Join", Role::Play)
    } else {
        ("Watch", Role::Watch)
    };
    let label = format!("{verb} {host}’s table");
    let button = Button::new(verb).label(&label);
    let button = if has_room { button.primary() } else { button };
    let game = listing
        .game
        .as_str()
        .parse()
        .map_or(listing.game.as_str(), |game| game_title(game));
    let (pressed, ()) = split_row(
        ui,
        |ui| button.show(ui),
        |ui| {
            Avatar::person(host).show(ui, 40.0);
            two_lines(ui, host, &format!("{game} · {}", listing.words()));
        },
    );
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        let tone = if has_room { Tone::Good } else { Tone::Plain };
        chip(
            ui,
            tone,
            &format!("{} of {} seats", listing.taken, listing.seats),
        );
        for (applies, tone, words) in [
            (listing.started, Tone::Plain, "Playing"),
            (listing.rated, Tone::Accent, "Rated"),
            (listing.lock.is_some(), Tone::Warning, "Password"),
            (room.nearby, Tone::Plain, "On your network"),
        ] {
            if applies {
                chip(ui, tone, words);
            }
        }
    });
    if pressed {
        shell.replace(TableScreen::join(&shell.client, &room.invite, role));
    }
}
