//! The live list of public tables.

use eframe::egui::Ui;
use wildsum_engine::catalog::GameKind;
use wildsum_engine::rules::Version;
use wildsum_p2p::protocol::Role;

use super::draft::{Company, Draft};
use super::report::ReportDialog;
use super::setup::SetupScreen;
use super::table::TableScreen;
use crate::client::Room;
use crate::games;
use crate::games::make24::race;
use crate::ui::art::Icon;
use crate::ui::theme::Tone;
use crate::ui::widgets::{
    Avatar, Button, Page, chip, grid, note, panel, split_row, two_lines, waiting,
};
use crate::ui::{Screen, Shell, text};
use crate::words::{Explain, t};

/// The fullest tables come first, and nobody reads further than this.
const MAX_SHOWN: usize = 100;

pub struct RoomsScreen;

/// Sits down at the fullest open table of a game, or opens one.
pub fn quick_play(shell: &mut Shell, game: GameKind) {
    // Strangers are not waited for as long as friends.
    let settings = Draft::usual(game, Company::People)
        .settings(None)
        .with_grace_seconds(wildsum_p2p::protocol::Settings::USUAL_GRACE_SECONDS);
    shell.open(TableScreen::new(shell.client.tables.quick_play(settings)));
}

impl Screen for RoomsScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let list = shell.client.rooms.heard();
        // The client keeps the list live only while it is asked for.
        ui.request_repaint_after_secs(10.0);
        Page::new(t!("rooms-title")).show(ui, shell, |ui, shell| {
            grid(ui, 180.0, games::ALL.len(), |ui, index| {
                let game = games::ALL[index];
                let words = t!("rooms-quick", game = game.title());
                if Button::new(&words).icon(Icon::Bolt).wide().show(ui) {
                    quick_play(shell, game.kind());
                }
            });
            for room in list.rooms.iter().take(MAX_SHOWN) {
                ui.push_id(room.listing.code, |ui| {
                    panel(ui, |ui| entry(ui, shell, room))
                });
            }
            match &list.node {
                None => waiting(ui, t!("rooms-looking")),
                Some(Err(_)) if !shell.client.nodes.any() => {
                    note(ui, Tone::Plain, t!("rooms-nearby-only"))
                }
                Some(Err(cause)) => note(ui, Tone::Plain, &cause.explain()),
                Some(Ok(())) => {}
            }
            if list.rooms.is_empty() && list.node.is_some() {
                panel(ui, |ui| {
                    ui.label(text::heading(t!("rooms-none")));
                    ui.label(text::muted(t!("rooms-none-hint")));
                    if Button::new(t!("rooms-host"))
                        .icon(Icon::Plus)
                        .primary()
                        .show(ui)
                    {
                        shell.replace(SetupScreen::new(
                            &shell.client,
                            games::first().kind(),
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
    let has_room = (!listing.started || listing.is_race()) && listing.taken < listing.seats;
    // A room of version 1 has no queue.
    let takes_players = has_room || listing.version() > Version::V1.number();
    let about = match (listing.options(), listing.race()) {
        (Some(options), _) => Some([
            games::of(options.kind()).title().into(),
            games::summary(&options),
        ]),
        (_, Some(race)) => Some([t!("race-title").into(), race::terms(&race)[..2].join(" · ")]),
        _ => None,
    };
    let is_known = about.is_some();
    let about = about.map_or(t!("rooms-newer", game = listing.game.as_str()), |it| {
        it.join(" · ")
    });
    let label = t!("report-table-of", host);
    let flag = |ui: &mut Ui| !room.nearby && Button::icon_only(Icon::Flag, &label).quiet().show(ui);
    let (reported, ()) = split_row(ui, flag, |ui| {
        Avatar::person(host).show(ui, 40.0);
        two_lines(ui, host, &about);
    });
    if reported {
        let dialog = ReportDialog::new(None, listing.host, listing.host_name.clone());
        shell.report(dialog.hosting(listing.code));
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        let tone = if has_room { Tone::Good } else { Tone::Plain };
        chip(
            ui,
            tone,
            &t!("rooms-seats", taken = listing.taken, count = listing.seats),
        );
        for (applies, tone, words) in [
            (listing.started, Tone::Plain, t!("rooms-playing")),
            (listing.rated, Tone::Accent, t!("rooms-rated")),
            (listing.lock.is_some(), Tone::Warning, t!("rooms-password")),
            (room.nearby, Tone::Plain, t!("rooms-nearby")),
        ] {
            if applies {
                chip(ui, tone, words);
            }
        }
    });
    let roles = &[Role::Watch, Role::Play][..1 + usize::from(takes_players)];
    grid(ui, 90.0, roles.len(), |ui, index| {
        let join = roles[index] == Role::Play;
        let label = t!("rooms-enter", join, host);
        let button = match (join, has_room) {
            (false, _) => Button::new(t!("rooms-watch")).icon(Icon::Eye),
            (true, true) => Button::new(t!("rooms-join")).primary(),
            (true, false) => Button::new(t!("rooms-join-next")),
        };
        if button.label(&label).enabled(is_known).wide().show(ui) {
            shell.replace(TableScreen::join(&shell.client, &room.invite, roles[index]));
        }
    });
}
