//! Choosing a race's format, length and hands.

use eframe::egui::Ui;
use wildsum_engine::catalog::make24::race::{Format, Options};

use crate::games::make24::race::{format_name, list};
use crate::ui::art::Icon;
use crate::ui::files::OpenDialog;
use crate::ui::text;
use crate::ui::widgets::{Button, choice, choose_difficulty, stepper, tabs};
use crate::words::t;

const DUEL_LENGTHS: [(u16, &str); 3] = [(5, "5"), (10, "10"), (20, "20")];

pub fn edit(ui: &mut Ui, options: &mut Options, file: &mut Option<OpenDialog>) {
    let formats = [Format::Sprint, Format::Duel].map(|format| (format, format_name(format)));
    if tabs(ui, &mut options.format, &formats) {
        options.hands = None;
    }
    let (is_duel, listed) = (options.format == Format::Duel, options.list().len());
    ui.label(text::caption(t!("race-format-about", duel = is_duel)));
    let (mut minutes, mut length) = (options.seconds.div_ceil(60) as u8, options.length());
    let most = (Options::MAX_SECONDS / 60) as u8;
    if !is_duel && stepper(ui, t!("race-minutes"), &mut minutes, 1..=most) {
        options.seconds = u16::from(minutes) * 60;
    }
    if listed > 0 {
        let words = t!("race-drop-list", count = listed);
        if Button::new(&words).icon(Icon::Close).wide().show(ui) {
            options.set_list(Vec::new()).expect("no hand is refused");
        }
        return;
    }
    if is_duel && choice(ui, t!("race-length"), &mut length, &DUEL_LENGTHS) {
        options.hands = Some(length);
    }
    choose_difficulty(ui, &mut options.difficulty);
    let own = Button::new(t!("race-use-list")).icon(Icon::Upload).quiet();
    if own.wide().show(ui) {
        let (title, about) = (t!("race-use-list"), t!("race-list-about"));
        *file = Some(OpenDialog::new(title, about, list::MAX_MIB << 20));
    }
}

pub fn ask_for_list(ui: &Ui, options: Option<&mut Options>, file: &mut Option<OpenDialog>) {
    let Some(options) = options else { return };
    OpenDialog::show(file, ui, |bytes| {
        list::load(&list::decode(&bytes), options).map(|()| options.hands = None)
    });
}
