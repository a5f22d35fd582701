//! What is said at a table.

use std::collections::VecDeque;

use eframe::egui::text::LayoutJob;
use eframe::egui::{ScrollArea, TextFormat, Ui};
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::{ChatText, Name};
use wildsum_p2p::protocol::Command;

use super::namesakes::Namesakes;
use crate::ui::art::Icon;
use crate::ui::text;
use crate::ui::theme::palette;
use crate::ui::widgets::{Button, Dialog, TextField, split_row, submitted, toggle};
use crate::words::t;

/// Older messages are forgotten.
const MAX_MESSAGES: usize = 200;
/// The earliest speaker makes way, muted ones last.
const MAX_SPEAKERS: usize = 64;

pub struct Message {
    pub from: PlayerKey,
    pub name: Name,
    pub text: ChatText,
    pub mine: bool,
    /// The speaker had no seat.
    pub watching: bool,
}

impl Message {
    /// "Ada", "Sam #3fa94c" or "Cy (watching)".
    pub fn speaker(&self, names: &Namesakes) -> String {
        match (names.shown(Some(self.from), &self.name), self.watching) {
            (name, true) => t!("chat-spectator", name),
            (name, false) => name.to_string(),
        }
    }
}

struct Speaker {
    key: PlayerKey,
    name: Name,
    muted: bool,
}

#[derive(Default)]
pub struct Chat {
    messages: VecDeque<Message>,
    speakers: Vec<Speaker>,
    draft: String,
    pub unread: usize,
    /// Whether it was on the screen in the last frame.
    pub visible: bool,
    /// The field takes the keyboard when it is next shown.
    pub wants_focus: bool,
    choosing_mutes: bool,
}

impl Chat {
    pub fn begin_frame(&mut self) {
        self.visible = false;
    }

    pub fn is_muted(&self, key: PlayerKey) -> bool {
        self.speakers
            .iter()
            .any(|speaker| speaker.key == key && speaker.muted)
    }

    pub fn add(&mut self, message: Message) {
        if !message.mine {
            self.note_speaker(message.from, &message.name);
        }
        if self.messages.len() == MAX_MESSAGES {
            self.messages.pop_front();
        }
        self.messages.push_back(message);
    }

    /// Whoever has a line in the log, under the name that they wrote it with.
    pub fn speakers(&self) -> impl Iterator<Item = (PlayerKey, &Name)> {
        self.messages.iter().map(|line| (line.from, &line.name))
    }

    fn note_speaker(&mut self, key: PlayerKey, name: &Name) {
        if self.speakers.iter().any(|speaker| speaker.key == key) {
            return;
        }
        if self.speakers.len() == MAX_SPEAKERS {
            let oldest = self.speakers.iter().position(|speaker| !speaker.muted);
            self.speakers.remove(oldest.unwrap_or(0));
        }
        let (name, muted) = (name.clone(), false);
        self.speakers.push(Speaker { key, name, muted });
    }

    /// Messages in a box of `height`.
    pub fn log(&mut self, ui: &mut Ui, names: &Namesakes, height: f32) {
        let log = ScrollArea::vertical()
            .id_salt("messages")
            .stick_to_bottom(true);
        let log = log
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink(false);
        let shown = log.show(ui, |ui| self.messages(ui, names));
        self.visible = ui.is_rect_visible(shown.inner_rect);
        if self.visible {
            self.unread = 0;
        }
    }

    /// Returns what the player said.
    pub fn field(&mut self, ui: &mut Ui, names: &Namesakes) -> Option<Command> {
        let buttons = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let mute = Button::icon_only(Icon::Muted, t!("chat-mute-players")).quiet();
            self.choosing_mutes |= mute.enabled(!self.speakers.is_empty()).show(ui);
            Button::icon_only(Icon::Send, t!("chat-send")).show(ui)
        };
        let field = TextField::new(&mut self.draft, t!("chat-message"))
            .limit(ChatText::MAX_CHARS)
            .prose();
        let (pressed, field) = split_row(ui, buttons, |ui| field.show(ui));
        let said = (pressed || submitted(&field))
            .then(|| ChatText::new(&self.draft).ok())
            .flatten();
        if std::mem::take(&mut self.wants_focus) || said.is_some() {
            field.request_focus();
        }
        if said.is_some() {
            self.draft.clear();
        }
        if self.choosing_mutes {
            self.choosing_mutes = !Dialog::new(t!("chat-mute-players")).show(ui, |ui| {
                for speaker in &mut self.speakers {
                    toggle(
                        ui,
                        &mut speaker.muted,
                        &t!(
                            "chat-mute",
                            name = names.shown(Some(speaker.key), &speaker.name)
                        ),
                        "",
                    );
                }
            });
        }
        said.map(Command::Chat)
    }

    fn messages(&self, ui: &mut Ui, names: &Namesakes) {
        let colours = palette(ui);
        ui.spacing_mut().item_spacing.y = 4.0;
        if self.messages.is_empty() {
            ui.label(text::muted(t!("chat-empty")));
        }
        for message in self
            .messages
            .iter()
            .filter(|message| !self.is_muted(message.from))
        {
            let ink = if message.mine || message.watching {
                colours.muted
            } else {
                colours.accent_text
            };
            let mut line = LayoutJob::default();
            line.append(
                &format!("{}: ", message.speaker(names)),
                0.0,
                TextFormat::simple(text::bold(15.0), ink),
            );
            let words = TextFormat::simple(text::regular(15.0), colours.text);
            line.append(message.text.as_str(), 0.0, words);
            ui.label(line);
        }
    }
}
