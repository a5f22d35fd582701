//! The first screen. It moves only under the pointer, and otherwise never repaints.

use eframe::egui::{Align2, Rect, Sense, Ui, UiBuilder, Vec2, vec2};
use wildsum_engine::catalog::GameKind;
use wildsum_p2p::net::Invite;
use wildsum_p2p::protocol::Role;
use wildsum_p2p::wire::node::Club;

use super::draft::{Company, Draft};
use super::leaderboard::LeaderboardScreen;
use super::looks::Looks;
use super::profile::ProfileScreen;
use super::recent::RecentRooms;
use super::rooms::{RoomsScreen, quick_play};
use super::rules;
use super::settings::SettingsScreen;
use super::setup::SetupScreen;
use super::table::TableScreen;
use crate::client::Notice;
use crate::games;
use crate::ui::art::card::{self, Pose};
use crate::ui::art::{Icon, suit};
use crate::ui::theme::{TARGET, Tone, is_narrow, is_short, palette};
use crate::ui::widgets::{
    Button, Page, TextField, Tile, describe, grid, note, one_line, panel, section, split_row,
    submitted,
};
use crate::ui::{Address, Screen, Shell, motion, text};
use crate::words::{Explain, t};

const WIDTH: f32 = 980.0;

#[derive(Default)]
pub struct Home {
    /// Trouble with the profile, which stays until the app is closed.
    warnings: Vec<Notice>,
    invite: String,
    invite_error: Option<String>,
    looks: Looks,
    recent: RecentRooms,
}

impl Home {
    pub fn warn(&mut self, notice: Notice) {
        if !self.warnings.contains(&notice) {
            self.warnings.push(notice);
        }
    }

    /// Puts an invite in the field, ready to be joined.
    pub fn hold(&mut self, invite: &str) {
        invite.clone_into(&mut self.invite);
    }

    fn friends(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let join = |ui: &mut Ui| Button::new(t!("home-join")).show(ui);
        let (pressed, field) = split_row(ui, join, |ui| {
            TextField::new(&mut self.invite, t!("home-invite")).show(ui)
        });
        if field.changed() {
            self.invite_error = None;
        }
        if pressed || submitted(&field) {
            match self.invite.parse::<Invite>() {
                Err(cause)
                    if Address::parse(&self.invite).is_none()
                        && !crate::client::MoveLink::is_in(&self.invite) =>
                {
                    self.invite_error = Some(cause.explain())
                }
                _ => follow(shell, &std::mem::take(&mut self.invite)),
            }
        }
        if let Some(error) = &self.invite_error {
            note(ui, Tone::Danger, error);
        }
        grid(ui, 195.0, 2, |ui, index| {
            if index == 0 && Tile::new(Icon::Plus, t!("home-host"), t!("home-host-hint")).show(ui) {
                shell.open(SetupScreen::new(
                    &shell.client,
                    games::first().kind(),
                    Company::People,
                ));
            }
            if index == 1
                && Tile::new(Icon::Globe, t!("home-rooms"), t!("home-rooms-hint")).show(ui)
            {
                shell.open(RoomsScreen);
            }
        });
        self.recent.show(ui, shell);
    }
}

impl Screen for Home {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let margin = if is_narrow(ui) { 12.0 } else { 20.0 };
        let width = (ui.available_width() - 2.0 * margin).min(WIDTH);
        let spare = (ui.available_height() - 680.0).max(0.0);
        Page::scrolled_column(ui, width, |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(if width > 800.0 { 14.0 } else { 10.0 });
            ui.add_space(if is_narrow(ui) { 2.0 } else { 0.35 * spare });
            masthead(ui, shell, &mut self.looks);
            club(ui, shell);
            for warning in &self.warnings {
                note(ui, Tone::Warning, &warning.explain());
            }
            let mut left_foot = 0.0;
            grid(ui, 330.0, 2, |ui, column| {
                let (left, right) = games::ALL.split_at(1);
                let shown = [left, right][column];
                for (place, game) in (1..).zip(shown) {
                    let foot = if place == shown.len() { left_foot } else { 0.0 };
                    ui.push_id(game.kind(), |ui| panel(ui, |ui| game.home(ui, shell, foot)));
                }
                if column == 0 {
                    section(ui, t!("home-friends"), |ui| self.friends(ui, shell));
                    left_foot = ui.min_rect().bottom();
                }
            });
        });
        self.looks.show(ui, &shell.client);
    }
}

/// Opens whatever a link or a code leads to.
pub fn follow(shell: &mut Shell, link: &str) {
    if crate::client::MoveLink::is_in(link) {
        return shell.open(super::profile::Arrival::new(&shell.client, link));
    }
    match Address::parse(link) {
        Some(address) => address.open(shell),
        None => shell.open(TableScreen::join(&shell.client, link, Role::Play)),
    }
}

/// Whose node the player is on, if its operator has said.
fn club(ui: &mut Ui, shell: &mut Shell) {
    // The node answers late, which must not change the ids of the widgets below.
    let mut ui_of_club = ui.new_child(UiBuilder::new().id_salt("club"));
    let Some(club) = shell
        .client
        .club
        .heard()
        .filter(|it| *it != Club::default())
    else {
        return;
    };
    panel(&mut ui_of_club, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        if let Some(name) = &club.name {
            ui.label(text::heading(name.as_str()));
        }
        if let Some(welcome) = &club.welcome {
            ui.label(text::muted(welcome.as_str()));
        }
        if let Some(contact) = &club.contact {
            ui.label(text::caption(t!(
                "club-contact",
                contact = contact.as_str()
            )));
        }
    });
    ui.add_space(ui_of_club.min_rect().height() + ui.spacing().item_spacing.y);
}

fn masthead(ui: &mut Ui, shell: &mut Shell, looks: &mut Looks) {
    let narrow = is_narrow(ui);
    let buttons = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        if Button::icon_only(Icon::Settings, t!("home-settings"))
            .quiet()
            .show(ui)
        {
            shell.open(SettingsScreen::new(&shell.client));
        }
        let boards = Button::new(if narrow { "" } else { t!("home-boards") }).icon(Icon::Trophy);
        if boards.label(t!("home-boards")).quiet().show(ui) {
            shell.open(LeaderboardScreen::new(&shell.client));
        }
        let profile = shell.client.profile();
        let name = if ui.available_width() < 520.0 {
            ""
        } else {
            profile.name.as_str()
        };
        if Button::new(name)
            .icon(Icon::Person)
            .label(t!("home-profile"))
            .quiet()
            .show(ui)
        {
            shell.open(ProfileScreen::new(&shell.client));
        }
        looks.button(ui, &shell.client);
    };
    split_row(ui, buttons, |ui| {
        ui.spacing_mut().item_spacing.x = 8.0;
        if ui.available_width() >= 130.0 {
            let (_, logo) = ui.allocate_space(Vec2::splat(38.0));
            ui.painter()
                .extend(suit::mark(logo.center(), 17.0, suit::fill));
        }
        one_line(ui, t!("home-title"), text::bold(text::TITLE));
    });
}

/// A game's name and pitch beside a fan of its cards, which opens under the pointer.
pub fn banner(ui: &mut Ui, shell: &mut Shell, game: GameKind) {
    let game = games::of(game);
    let (name, pitch, faces) = (game.name(), game.pitch(), game.emblem());
    let colours = palette(ui);
    let compact = ui.available_width() < 400.0 || is_short(ui);
    let (height, card_width) = if compact { (92.0, 50.0) } else { (160.0, 88.0) };
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let open = 1.0 + 0.2 * motion::spring(ui, response.id, f32::from(response.contains_pointer()));
    let middle = rect.right_center() - vec2(1.4 * card_width, 0.06 * card_width);
    for (index, &face) in faces.iter().enumerate() {
        let place = 3.0 * index as f32 / (faces.len() - 1).max(1) as f32 - 1.5;
        let offset = card_width * vec2(0.46 * place * open, 0.045 * place * place);
        let pose = Pose {
            angle: 0.16 * place * open,
            ..Pose::flat(middle + offset, card_width)
        };
        card::paint(ui.painter(), face, pose);
    }

    let room = rect.width() - 2.8 * card_width;
    let size = if compact { 32.0 } else { 52.0 };
    let pitch_font = text::regular(if compact { 14.0 } else { text::BODY });
    let (title, words) = (
        text::wrap(ui, name, text::bold(size), room),
        text::wrap(ui, pitch, pitch_font, room),
    );
    let corner = rect.left_center() - vec2(0.0, (title.size().y + words.size().y) / 2.0 + 4.0);
    let title = text::place(ui.painter(), corner, Align2::LEFT_TOP, title, colours.text);
    let words = text::place(
        ui.painter(),
        title.left_bottom(),
        Align2::LEFT_TOP,
        words,
        colours.muted,
    );
    describe(
        ui,
        title.union(words),
        response.id.with("words"),
        &t!("home-banner", name, pitch),
    );
    let help = Rect::from_center_size(title.right_center() + vec2(24.0, 0.0), Vec2::splat(TARGET));
    rules::button(
        &mut ui.new_child(UiBuilder::new().max_rect(help)),
        shell,
        game.mode(),
    );
}

/// A game's banner, and a button that starts it against bots.
pub fn usual_panel(ui: &mut Ui, shell: &mut Shell, game: GameKind) {
    banner(ui, shell, game);
    let draft = Draft::recall(&shell.client, game, Company::Bots);
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        if Button::new(t!("home-play-now"))
            .icon(Icon::Play)
            .primary()
            .large()
            .wide()
            .show(ui)
        {
            shell.open(TableScreen::new(draft.play_bots(&shell.client)));
        }
        ui.vertical_centered(|ui| ui.label(text::caption(draft.against_bots())));
    });
    let label = t!("home-options-of", game = games::of(game).name());
    opponents(ui, shell, game, [t!("home-options"), &label]);
}

/// The buttons that lead to a game's options for bots, and to quick play. Says whether the first
/// was pressed.
pub fn opponents(ui: &mut Ui, shell: &mut Shell, game: GameKind, [bots, label]: [&str; 2]) -> bool {
    let quick_label = t!("home-quick-play-of", game = games::of(game).name());
    let mut setting_up = false;
    grid(ui, 120.0, 2, |ui, index| {
        let with_bots = Button::new(bots).label(label).icon(Icon::Bot);
        if index == 0 && with_bots.wide().show(ui) {
            shell.open(SetupScreen::new(&shell.client, game, Company::Bots));
            setting_up = true;
        }
        let quick = Button::new(t!("home-quick-play"))
            .label(&quick_label)
            .icon(Icon::Bolt);
        if index == 1 && quick.wide().show(ui) {
            quick_play(shell, game);
        }
    });
    setting_up
}
