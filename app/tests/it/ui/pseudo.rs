//! Every test of the screens once more, in a pseudo-language that shows up words written in code.
//!
//! It is English spelt in Cyrillic letters. So a Latin word that is painted, labelled or copied did
//! not come from a Fluent file, even if it was passed to a message that did. Labels are then spelt
//! back, and the tests find their way as usual.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::process::Command;
use std::sync::LazyLock;

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Color32, Context, Event, FontId, FullOutput, OutputCommand, Plugin, RawInput, Shape, Ui,
};
use wildsum::client::{ANIMALS, Client, TRAITS};
use wildsum::ui::widgets::describe;
use wildsum::ui::{Screen, Shell};
use wildsum::words::{self, Language, Locale, list};
use wildsum_p2p::wire::room::RoomCode;

use super::Window;
use super::window::PHONE;

/// Set in the environment, it makes every [`Window`] speak the pseudo-language.
const SWITCH: &str = "WILDSUM_TEST_PSEUDO";

/// Latin text that is right in any language: the names and words that tests give.
const UNTRANSLATED: &[&str] = &[
    "Ada",
    "Bo",
    "Bob",
    "Champion",
    "Cy",
    "Guest",
    "Kit",
    "Last One",
    "Mallory",
    "Mango",
    "Me",
    "Newcomer",
    "Tuesday Club",
    "Veteran",
    "We play at the library from seven and here all week",
    "Zed",
    "ada club test",
    "no linker",
    "WWWWWWWWWWWWWWWWWWWWWWWW",
];

static PSEUDO: LazyLock<Language> = LazyLock::new(|| {
    Language::pseudo(words::ENGLISH_SOURCE, |text| {
        respell(text, LATIN, CYRILLIC).into()
    })
});

thread_local! {
    /// The words that this test has typed into any of its windows.
    static TYPED: RefCell<BTreeSet<String>> = const { RefCell::new(BTreeSet::new()) };
}

/// Where the capitals and the small letters of an alphabet start.
type Alphabet = [char; 2];
const LATIN: Alphabet = ['A', 'a'];
const CYRILLIC: Alphabet = ['А', 'а'];

fn respell(text: &str, from: Alphabet, to: Alphabet) -> String {
    let respelt = |letter: char| {
        let mut pairs = (0..2).flat_map(|case| (from[case]..).zip(to[case]..).take(26));
        let pair = pairs.find(|pair| pair.0 == letter);
        pair.map_or(letter, |pair| pair.1)
    };
    text.chars().map(respelt).collect()
}

pub fn is_on() -> bool {
    std::env::var_os(SWITCH).is_some()
}

/// Call it before a window's first frame, which may already word a toast.
pub fn speak_if_asked() {
    if is_on() {
        words::speak_by_default(&PSEUDO);
    }
}

/// Text as the labels have it, for what a test has had the app put into words.
pub fn readable(text: &str) -> String {
    match is_on() {
        true => respell(text, CYRILLIC, LATIN),
        false => text.to_owned(),
    }
}

pub fn latin_words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|letter: char| !letter.is_ascii_alphabetic());
    words.filter(|word| !word.is_empty())
}

/// An address, a path, a room code, a hash or the start of a key.
fn is_code(token: &str) -> bool {
    let bare = token.trim_matches(|letter: char| !letter.is_ascii_alphanumeric());
    token.contains("://")
        || token.starts_with('/')
        || bare
            .parse::<RoomCode>()
            .is_ok_and(|code| code.to_string() == bare)
        || ((bare.len() >= 8 || token.starts_with('#'))
            && bare.chars().all(|digit| digit.is_ascii_hexdigit()))
}

fn has_english(text: &str) -> bool {
    // A lone capital is the initial on an avatar.
    if text.len() == 1 && text.to_uppercase() == text || latin_words(text).next().is_none() {
        return false;
    }
    let mut tokens = Vec::new();
    for token in text.split_whitespace() {
        if is_code(token) {
            // The engine's self-play names a seat "Player" and its key.
            tokens.pop_if(|last| *last == "Player");
        } else {
            tokens.push(token);
        }
    }
    let words = Vec::from_iter(tokens.into_iter().flat_map(latin_words));
    let mut rest = format!(" {} ", words.join("  "));
    let is_name = |pair: &&[&str]| {
        pair[1] == "Bot" || (TRAITS.contains(&pair[0]) && ANIMALS.contains(&pair[1]))
    };
    let known = words
        .windows(2)
        .filter(is_name)
        .map(|pair| pair.join(" "))
        .chain(UNTRANSLATED.iter().map(|phrase| phrase.to_string()))
        .chain(
            Locale::ALL
                .iter()
                .map(|it| Vec::from_iter(latin_words(it.name)).join(" ")),
        )
        .chain(TYPED.with_borrow(Clone::clone));
    for phrase in known.filter(|phrase| !phrase.is_empty()) {
        rest = rest.replace(&format!(" {} ", phrase.replace(' ', "  ")), "");
    }
    !rest.trim().is_empty()
}

/// Whether `text` is a name, a code or something typed, which may be of any length.
pub fn is_only_names(text: &str) -> bool {
    !has_english(text) && text.chars().any(char::is_alphabetic)
}

/// Reads everything that a window puts out.
#[derive(Default)]
struct Reader {
    seen: BTreeSet<String>,
}

impl Reader {
    fn read(&mut self, text: &str) -> String {
        self.seen.insert(text.to_owned());
        respell(text, CYRILLIC, LATIN)
    }

    fn look_at(&mut self, shape: &Shape) {
        match shape {
            Shape::Text(text) => drop(self.read(text.galley.text())),
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| self.look_at(shape)),
            _ => {}
        }
    }
}

impl Plugin for Reader {
    fn debug_name(&self) -> &'static str {
        "pseudo-language reader"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        for event in &input.events {
            if let Event::Text(text) = event {
                TYPED.with_borrow_mut(|typed| typed.extend(latin_words(text).map(String::from)));
            }
        }
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        for clipped in &output.shapes {
            self.look_at(&clipped.shape);
        }
        let output = &mut output.platform_output;
        for command in &mut output.commands {
            if let OutputCommand::CopyText(text) = command {
                *text = self.read(text);
            }
        }
        let updates = output.accesskit_update.iter_mut();
        let nodes = updates.flat_map(|update| &mut update.nodes);
        // A run is one line of a text that is read whole.
        for (_, node) in nodes.filter(|(_, node)| node.role() != Role::TextRun) {
            if let Some(label) = node.label().map(|label| self.read(label)) {
                node.set_label(label);
            }
            if let Some(value) = node.value().map(|value| self.read(value)) {
                node.set_value(value);
            }
        }
    }
}

/// Fails the test, once its window closes, if the window has shown any English.
pub struct Proofreader(Context);

impl Proofreader {
    pub fn if_asked(ctx: &Context) -> Option<Self> {
        is_on().then(|| Self::new(ctx))
    }

    fn new(ctx: &Context) -> Self {
        ctx.add_plugin(Reader::default());
        Self(ctx.clone())
    }

    fn take_english(&self) -> Vec<String> {
        let seen = std::mem::take(&mut self.0.plugin::<Reader>().lock().seen);
        seen.into_iter().filter(|text| has_english(text)).collect()
    }
}

impl Drop for Proofreader {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            let english = self.take_english();
            assert!(english.is_empty(), "not from a Fluent file: {english:#?}");
        }
    }
}

/// The walk through every screen: runs their tests in a process that has `switch` set.
pub fn rerun_screens_with(switch: &str, value: &str) {
    let (passed, report) = report_on_screens(switch, value);
    assert!(passed && !report.contains(" 0 passed"), "{report}");
}

pub fn report_on_screens(switch: &str, value: &str) -> (bool, String) {
    let mut tests = Command::new(std::env::current_exe().unwrap());
    tests
        .args(["ui::", "--skip", "ui::pseudo::", "--skip", "ui::layout::"])
        .env(switch, value);
    let output = tests.output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout).into_owned();
    (output.status.success(), report)
}

#[test]
fn no_screen_shows_a_word_that_is_not_in_a_fluent_file() {
    rerun_screens_with(SWITCH, "1");
}

struct Planted;

impl Screen for Planted {
    fn show(&mut self, ui: &mut Ui, _: &mut Shell) {
        let (rect, font) = (ui.max_rect(), FontId::default());
        let painter = ui.painter();
        painter.text(rect.min, Align2::LEFT_TOP, "Painted", font, Color32::RED);
        describe(ui, rect, ui.id(), "Labelled");
        ui.copy_text("Copied".to_owned());
        ui.label(list(["Ada", "passed"]));
        ui.label(list(["Ada", "Plucky Otter", "K7M2QX", "http://node/"]));
    }
}

#[test]
fn planted_english_is_found_but_names_and_codes_are_not() {
    let mut window = Window::new(PHONE, Client::in_memory());
    words::speak_by_default(&PSEUDO);
    let proofreader = Proofreader::new(&window.harness.ctx);
    window.shell().open(Planted);
    window.settle();
    let expected = ["Ada анг passed", "Copied", "Labelled", "Painted"];
    assert_eq!(proofreader.take_english(), expected);
}
