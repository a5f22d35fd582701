//! The first screen. It moves only under the pointer, and otherwise never repaints.

use eframe::egui::{Align2, Rect, Sense, Ui, UiBuilder, Vec2, vec2};
use wildsum_engine::catalog::GameKind;
use wildsum_engine::catalog::make24::Mode;
use wildsum_engine::catalog::uno::Card;
use wildsum_p2p::net::Invite;
use wildsum_p2p::protocol::Role;

use super::draft::{Company, Draft};
use super::leaderboard::LeaderboardScreen;
use super::make24;
use super::profile::ProfileScreen;
use super::replay::ReplayScreen;
use super::rooms::{RoomsScreen, quick_play};
use super::rules::{self, Topic};
use super::settings::SettingsScreen;
use super::setup::SetupScreen;
use super::table::TableScreen;
use crate::client::{Notice, ReplayLink};
use crate::ui::art::card::{self, Face, Pose};
use crate::ui::art::{Icon, suit};
use crate::ui::theme::{GAP, TARGET, Tone, is_narrow, is_short, palette};
use crate::ui::widgets::{
    Button, Page, TextField, Tile, describe, grid, note, panel, panel_margin, section, split_row,
    submitted,
};
use crate::ui::{Screen, Shell, motion, text, words};

const WIDTH: f32 = 980.0;

#[derive(Default)]
pub struct Home {
    /// Trouble with the profile, which stays until the app is closed.
    warnings: Vec<Notice>,
    invite: String,
    invite_error: Option<String>,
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
        let join = |ui: &mut Ui| Button::new("Join").show(ui);
        let (pressed, field) = split_row(ui, join, |ui| {
            TextField::new(&mut self.invite, "Invite link or code").show(ui)
        });
        if field.changed() {
            self.invite_error = None;
        }
        if pressed || submitted(&field) {
            match self.invite.parse::<Invite>() {
                Err(cause) if ReplayLink::parse(&self.invite).is_none() => {
                    self.invite_error = Some(words::sentence(cause))
                }
                _ => follow(shell, &std::mem::take(&mut self.invite)),
            }
        }
        if let Some(error) = &self.invite_error {
            note(ui, Tone::Danger, error);
        }
        grid(ui, 195.0, 2, |ui, index| {
            if index == 0 && Tile::new(Icon::Plus, "Host a table", "Invite by a link").show(ui) {
                shell.open(SetupScreen::new(
                    &shell.client,
                    GameKind::Uno,
                    Company::People,
                ));
            }
            if index == 1 && Tile::new(Icon::Globe, "Open tables", "Join or watch").show(ui) {
                shell.open(RoomsScreen);
            }
        });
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
            masthead(ui, shell);
            for warning in &self.warnings {
                note(ui, Tone::Warning, &warning.to_string());
            }
            let mut left_column = Rect::NOTHING;
            grid(ui, 330.0, 2, |ui, column| {
                if column == 0 {
                    panel(ui, |ui| uno(ui, shell));
                    section(ui, "Play with friends", |ui| self.friends(ui, shell));
                    left_column = ui.min_rect();
                } else {
                    panel(ui, |ui| twenty_four(ui, shell, left_column.bottom()));
                }
            });
        });
    }
}

/// Opens whatever a link or a code leads to.
pub fn follow(shell: &mut Shell, link: &str) {
    match ReplayLink::parse(link) {
        Some(game) => shell.open(ReplayScreen::of_link(&shell.client, game)),
        None => shell.open(TableScreen::join(&shell.client, link, Role::Play)),
    }
}

fn masthead(ui: &mut Ui, shell: &mut Shell) {
    let narrow = is_narrow(ui);
    let buttons = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        if Button::icon_only(Icon::Settings, "Settings")
            .quiet()
            .show(ui)
        {
            shell.open(SettingsScreen::new(&shell.client));
        }
        let boards = Button::new(if narrow { "" } else { "Leaderboards" }).icon(Icon::Trophy);
        if boards.label("Leaderboards").quiet().show(ui) {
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
            .label("Profile")
            .quiet()
            .show(ui)
        {
            shell.open(ProfileScreen::new(&shell.client));
        }
    };
    split_row(ui, buttons, |ui| {
        ui.spacing_mut().item_spacing.x = 8.0;
        let (_, logo) = ui.allocate_space(Vec2::splat(38.0));
        ui.painter()
            .extend(suit::mark(logo.center(), 17.0, suit::fill));
        ui.label(text::title("Wildsum"));
    });
}

/// A game's name and pitch beside a fan of its cards, which opens under the pointer.
fn banner(ui: &mut Ui, shell: &mut Shell, topic: Topic, [name, pitch]: [&str; 2], faces: &[Face]) {
    let colours = palette(ui);
    let compact = ui.available_width() < 400.0 || is_short(ui);
    let (height, card_width) = if compact { (92.0, 50.0) } else { (160.0, 88.0) };
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let open = 1.0 + 0.2 * motion::spring(ui, response.id, f32::from(response.contains_pointer()));
    let middle = rect.right_center() - vec2(1.4 * card_width, 0.06 * card_width);
    for (index, &face) in faces.iter().enumerate() {
        let place = 3.0 * index as f32 / (faces.len() - 1) as f32 - 1.5;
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
        &format!("{name}. {pitch}"),
    );
    let help = Rect::from_center_size(title.right_center() + vec2(24.0, 0.0), Vec2::splat(TARGET));
    rules::button(
        &mut ui.new_child(UiBuilder::new().max_rect(help)),
        shell,
        topic,
    );
}

fn uno(ui: &mut Ui, shell: &mut Shell) {
    let face = |code: &str| Face::Uno(code.parse::<Card>().expect("these are codes of cards"));
    let words = ["Uno", "Match the colour or the number, and go out first."];
    banner(
        ui,
        shell,
        Topic::Uno,
        words,
        &["R7", "YR", "GD", "W"].map(face),
    );
    let draft = Draft::recall(&shell.client, GameKind::Uno, Company::Bots);
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        if Button::new("Play now")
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
    opponents(
        ui,
        shell,
        GameKind::Uno,
        ["Options", "Uno options"],
        "Quick play Uno",
    );
}

/// Beside the other column, it stretches to end level with it, at `foot`.
fn twenty_four(ui: &mut Ui, shell: &mut Shell, foot: f32) {
    ui.spacing_mut().item_spacing.y = GAP;
    let words = ["24", "Add, subtract, multiply and divide to make 24."];
    banner(
        ui,
        shell,
        Topic::Classic,
        words,
        &[2, 3, 4].map(Face::Number),
    );
    let status = make24::daily_status(&shell.client);
    if Tile::new(Icon::Calendar, "Daily", &status)
        .tone(Tone::Good)
        .show(ui)
    {
        make24::open_daily(shell);
    }
    for (mode, icon, title, detail) in [
        (
            Mode::Classic,
            Icon::Cards,
            "Classic",
            "Score your way through the deck",
        ),
        (
            Mode::Level,
            Icon::Stopwatch,
            "Level",
            "Ten puzzles against the stopwatch",
        ),
        (
            Mode::Challenge,
            Icon::Flame,
            "Challenge",
            "Outlast the countdown",
        ),
    ] {
        if Tile::new(icon, title, detail).show(ui) {
            make24::open(shell, mode);
        }
    }
    let last_row = TARGET + panel_margin(ui);
    ui.add_space((foot - last_row - ui.cursor().top()).max(0.0));
    opponents(
        ui,
        shell,
        GameKind::Make24,
        ["With bots", "24 with bots"],
        "Quick play 24",
    );
}

fn opponents(
    ui: &mut Ui,
    shell: &mut Shell,
    game: GameKind,
    [bots, label]: [&str; 2],
    quick: &str,
) {
    grid(ui, 120.0, 2, |ui, index| {
        if index == 0
            && Button::new(bots)
                .label(label)
                .icon(Icon::Bot)
                .wide()
                .show(ui)
        {
            shell.open(SetupScreen::new(&shell.client, game, Company::Bots));
            if game == GameKind::Make24 {
                make24::teach_if_new(shell);
            }
        }
        if index == 1
            && Button::new("Quick play")
                .label(quick)
                .icon(Icon::Bolt)
                .wide()
                .show(ui)
        {
            quick_play(shell, game);
        }
    });
}
