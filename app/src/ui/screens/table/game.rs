//! What surrounds the board of any game.

use eframe::egui::{self, Align2, Key, Rect, Ui, UiBuilder, vec2};
use wildsum_engine::catalog::{AnyGame, GameKind};
use wildsum_engine::rules::{Rules, Seat};
use wildsum_engine::text::capitalised;
use wildsum_p2p::protocol::{Command, Event, GameView, Status};

use super::invite::InviteCard;
use super::notice::{Notice, Remedy};
use super::result::Scores;
use super::{Sitting, people};
use crate::client::Premove;
use crate::games::{self, Table, Welcome};
use crate::ui::art::Icon;
use crate::ui::screens::rules;
use crate::ui::text;
use crate::ui::theme::{TARGET, Tone, palette};
use crate::ui::widgets::{Button, Dialog, confirm, row, section, shortcut, split_row, two_lines};
use crate::words::t;

const BAR: f32 = 48.0;
const CHAT_WIDTH: f32 = 310.0;

#[derive(Default)]
pub struct GameFrame {
    /// Made at the first sight of a game, with the kind that it is for.
    board: Option<(GameKind, Box<dyn Table<AnyGame>>)>,
    scores: Scores,
    invite: InviteCard,
    /// Who has gone or come back, as far as the player has not been told.
    news: Vec<Event>,
    welcome: Welcome,
    asking_to_play_on: bool,
    chatting: bool,
    listing_people: bool,
}

impl GameFrame {
    pub fn hear(&mut self, event: Event) {
        self.news.push(event);
    }

    pub fn show(&mut self, ui: &mut Ui, sitting: &mut Sitting<'_>, table: &GameView) {
        self.tell_news(sitting, table);
        let mut area = ui.max_rect();
        let wide = area.width() >= 1000.0;
        let chat_beside = self.chatting && wide;
        let side = area.with_min_x(area.right() - CHAT_WIDTH);
        if chat_beside {
            area.max.x = side.left();
        }
        let bar = area.with_max_y(area.top() + BAR).shrink2(vec2(4.0, 2.0));
        area.min.y += BAR;

        let is_press = |event: &egui::Event| {
            matches!(
                event,
                egui::Event::Key { pressed: true, .. }
                    | egui::Event::PointerButton { pressed: true, .. }
            )
        };
        let stirred = ui.input(|input| input.events.iter().any(is_press));
        if table.away && !table.stepped_away && stirred && table.status == Status::Playing {
            sitting.send(Command::Back);
        }
        let notice = Notice::of(ui, table, self.scores.dismissed);
        let in_bar = bar.width() >= 600.0;
        let titled = notice.is_none() || !in_bar || bar.width() >= 1000.0;
        self.bar(&mut child(ui, "bar", bar), sitting, table, titled);
        // The question lapses once the others are heard again.
        self.asking_to_play_on &= notice.as_ref().is_some_and(Notice::offers_bots);
        if let Some(notice) = notice {
            let buttons = if has_step_away(table) { 5.0 } else { 4.0 };
            let place = match in_bar {
                true if titled => Rect::from_center_size(bar.center(), vec2(460.0, TARGET)),
                true => bar
                    .with_min_x(bar.left() + BAR)
                    .with_max_x(bar.right() - buttons * BAR),
                false => {
                    area.min.y += BAR;
                    bar.translate(vec2(0.0, BAR - 2.0))
                }
            };
            match notice.show(ui, place) {
                Some(Remedy::PlayOnAlone) => self.asking_to_play_on = true,
                Some(Remedy::ComeBack) => sitting.send(Command::Back),
                Some(Remedy::ShowResult) => self.scores.dismissed = false,
                None => {}
            }
        }

        self.board(&mut child(ui, "board", area), sitting, table);
        if chat_beside {
            let side = side.shrink(10.0);
            let height = side.height() - 132.0;
            let said = section(&mut child(ui, "chat", side), t!("game-chat"), |ui| {
                sitting.chat.show(ui, height)
            });
            sitting.commands.extend(said);
        } else if self.chatting && !wide {
            let height = (ui.content_rect().height() - 170.0).clamp(60.0, 260.0);
            self.chatting = !Dialog::new(t!("game-chat")).show(ui, |ui| {
                sitting.commands.extend(sitting.chat.show(ui, height));
            });
        }
        if self.listing_people {
            self.listing_people = !self.people(ui, sitting, table);
        }
        if self.asking_to_play_on {
            self.ask_to_play_on(ui, sitting, table);
        }
        self.scores.show(ui, sitting, table);
    }

    fn ask_to_play_on(&mut self, ui: &Ui, sitting: &mut Sitting<'_>, table: &GameView) {
        let price = match table.rated {
            true => t!("alone-rated"),
            false => t!("alone-casual"),
        };
        let answer = confirm(ui, t!("alone-question"), price, t!("alone-confirm"));
        self.asking_to_play_on = answer.is_none();
        if answer == Some(true) {
            sitting.send(Command::PlayOnAlone);
        }
    }

    /// The move that the player has made ahead of their turn.
    pub fn premove(&self) -> Option<Premove> {
        let (turn, mv) = self.board.as_ref()?.1.premove()?;
        Some(Premove { turn, mv })
    }

    /// Whether a hint has been shown since the last call.
    pub fn take_hinted(&mut self) -> bool {
        self.board
            .as_mut()
            .is_some_and(|(_, board)| board.take_hinted())
    }

    fn board(&mut self, ui: &mut Ui, sitting: &mut Sitting<'_>, table: &GameView) {
        let kind = table.settings.options.kind();
        // A new game's view can come a frame before the event that starts it.
        self.board.take_if(|(shown, _)| *shown != kind);
        let (_, board) = self
            .board
            .get_or_insert_with(|| (kind, games::of(kind).table()));
        let chosen = board.show(ui, sitting.shell, table, table.game.view());
        sitting.commands.extend(chosen.map(Command::Play));
    }

    fn bar(&mut self, ui: &mut Ui, sitting: &mut Sitting<'_>, table: &GameView, titled: bool) {
        let game = games::of(table.settings.options.kind());
        ui.spacing_mut().item_spacing.x = 0.0;
        let buttons = |ui: &mut Ui| {
            rules::button(ui, sitting.shell, game.mode());
            let client = &sitting.shell.client;
            let muted = client.profile().settings.muted;
            let (icon, label) = if muted {
                (Icon::Muted, t!("game-unmute"))
            } else {
                (Icon::Sound, t!("game-mute"))
            };
            if Button::icon_only(icon, label).quiet().show(ui) {
                client.update(|profile| profile.settings.muted = !muted);
            }
            if table.code.is_some() {
                self.chat_button(ui, sitting);
            }
            self.listing_people |= Button::icon_only(Icon::People, t!("game-players"))
                .quiet()
                .show(ui);
            let step_away = Button::icon_only(Icon::Pause, t!("game-step-away")).quiet();
            if has_step_away(table) && step_away.enabled(table.can_step_away).show(ui) {
                sitting.send(Command::StepAway);
            }
        };
        let ((), leave) = split_row(ui, buttons, |ui| {
            let leave = Button::icon_only(Icon::Back, t!("game-leave"))
                .quiet()
                .show(ui);
            if titled {
                let room = vec2(ui.available_width().min(220.0), TARGET);
                ui.allocate_ui(room, |ui| two_lines(ui, game.title(), &subtitle(table)));
            }
            leave
        });
        if leave {
            sitting.shell.back();
        }
    }

    fn chat_button(&mut self, ui: &mut Ui, sitting: &mut Sitting<'_>) {
        let unread = sitting.chat.unread;
        let label = t!("game-chat-button", unread);
        let button = ui.add(Button::icon_only(Icon::Chat, &label).quiet());
        if unread > 0 {
            let (colours, centre) = (palette(ui), button.rect.center() + vec2(11.0, -10.0));
            ui.painter().circle_filled(centre, 9.0, colours.danger_fill);
            let font = text::bold(12.0);
            ui.painter().text(
                centre,
                Align2::CENTER_CENTER,
                unread.min(9),
                font,
                colours.on_accent,
            );
        }
        if shortcut(ui, Key::T) {
            // The key's own letter would otherwise land in the field.
            ui.input_mut(|input| input.events.clear());
            (self.chatting, sitting.chat.wants_focus) = (true, true);
        } else if button.clicked() {
            self.chatting = !self.chatting;
        }
    }

    /// Says whether the player closed it.
    fn people(&mut self, ui: &Ui, sitting: &mut Sitting<'_>, table: &GameView) -> bool {
        Dialog::new(t!("game-players")).width(440.0).show(ui, |ui| {
            for (seat, sitter) in (0..).map(Seat).zip(&table.seats) {
                let is_me = table.me == Some(seat);
                let presence = people::presence(sitter, is_me, &sitting.state.links);
                let score = table.game.view().state.score(seat);
                let score = if score > 0 {
                    t!("points", count = score)
                } else {
                    String::new()
                };
                row(ui, |ui| people::nameplate(ui, sitter, &[&presence, &score]));
            }
            if let Some(invitation) = &sitting.state.invite {
                ui.separator();
                ui.label(text::strong(t!("game-invite")));
                self.invite.show(ui, sitting.shell, invitation);
            }
        })
    }

    fn tell_news(&mut self, sitting: &mut Sitting<'_>, table: &GameView) {
        let name = |seat: Seat| Some(&table.seats.get(seat.index())?.name);
        for event in self.news.drain(..) {
            let (tone, words) = match event {
                Event::Back { seat, kept, dealt } if table.me == Some(seat) => {
                    (Tone::Good, self.welcome.back(table, kept, dealt))
                }
                Event::Back { seat, .. } if let Some(name) = name(seat) => {
                    (Tone::Plain, t!("game-back", name))
                }
                // Of the player's own seat, the notice and the result tell.
                Event::Dropped { seat, .. } if table.me == Some(seat) => continue,
                Event::Dropped { seat, cause } if let Some(name) = name(seat) => (
                    Tone::Warning,
                    t!("game-dropped", name, cause = cause.name()),
                ),
                _ => continue,
            };
            sitting.shell.toast(tone, words);
        }
    }
}

/// The button keeps its place once pressed, so that a second tap hits no other.
fn has_step_away(table: &GameView) -> bool {
    table.can_step_away || table.stepped_away
}

fn child(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id(ui.id().with(name)).max_rect(rect))
}

/// "Watching · Rated · deal 2 · stacking".
fn subtitle(table: &GameView) -> String {
    let (view, options) = (table.game.view(), &table.settings.options);
    let parts = [
        table.me.is_none().then(|| t!("game-watching").to_owned()),
        table.settings.witness.map(|_| match table.rated {
            true => t!("game-rated").to_owned(),
            false => t!("game-unrated").to_owned(),
        }),
        games::of(options.kind()).stage(view.state),
        Some(games::summary(options)),
    ];
    capitalised(parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
}
