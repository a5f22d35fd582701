//! Every test of the screens once more, with each new state laid out at every size and in every language.
//!
//! To walk only some tests, set [`SWITCH`] to `english` or `translations`, and name them. A fault leaves a picture in `target/tmp`.

mod company;
mod faults;
mod picture;
mod rare;
mod tables;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use eframe::egui::{Align2, Color32, FontId, Plugin, Rect, Ui, Vec2, pos2, vec2};
use wildsum::client::{ANIMALS, Client, TRAITS};
use wildsum::ui::theme::text_scales;
use wildsum::ui::widgets::{Button, NumberCard, dialog_is_open};
use wildsum::ui::{Screen, Shell, fonts};
use wildsum::words::{self, Locale};

use super::Window;
use super::pseudo::{latin_words, report_on_screens, rerun_screens_with};
use super::window::{DESKTOP, PHONE};

const SWITCH: &str = "WILDSUM_TEST_LAYOUT";

const SIZES: [Vec2; 5] = [
    vec2(320.0, 568.0),
    vec2(360.0, 380.0),
    vec2(640.0, 280.0),
    vec2(640.0, 360.0),
    DESKTOP,
];
/// The narrowest that larger text makes a window, and one as narrow in which nothing is scrolled
/// away, for widgets skip painting what is.
const NARROWEST: [(Vec2, f32); 2] = [(vec2(360.0, 600.0), 1.2), (vec2(300.0, 3000.0), 1.0)];

/// For the translations: the narrowest, the lowest, and one with room for everything.
const TRANSLATED: [Vec2; 3] = [vec2(320.0, 568.0), vec2(640.0, 360.0), DESKTOP];

/// Each size in points, with its name. Larger text is the same as a smaller window.
fn layouts() -> Vec<(Vec2, String)> {
    let scaled = |size| text_scales(size).map(move |scale| (size, scale));
    let all = (SIZES.into_iter().flat_map(scaled)).chain(NARROWEST);
    let named = |(size, scale): (Vec2, f32)| {
        let name = format!("{}x{}@{:.0}", size.x, size.y, 100.0 * scale);
        (size / scale, name)
    };
    all.map(named).collect()
}

fn layouts_in_every_language() -> impl Iterator<Item = (Vec2, &'static Locale, String)> {
    let english = (layouts().into_iter()).map(|(size, name)| (size, Locale::ENGLISH, name));
    let others = TRANSLATED.into_iter().flat_map(|size| {
        let named = move |it: &'static Locale| (size, it, format!("{}-{}", it.tag, size.x));
        Locale::ALL[1..].iter().map(named)
    });
    let walk = std::env::var(SWITCH).ok();
    english.chain(others).filter(move |(_, locale, _)| {
        (walk.as_ref()).is_none_or(|walk| (walk == "english") == (*locale == Locale::ENGLISH))
    })
}

/// Looks at the next frame when it is asked to.
#[derive(Default)]
struct Inspector {
    asked: bool,
    faults: Vec<String>,
}

impl Plugin for Inspector {
    fn debug_name(&self) -> &'static str {
        "layout inspector"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if self.asked {
            self.faults = faults::of(ui);
        }
    }
}

/// A label without what differs from one game to the next.
fn gist(label: &str) -> String {
    const CARDS: [&str; 8] = [
        "red", "yellow", "green", "blue", "skip", "reverse", "wild", "playable",
    ];
    let varies = |word: &&str| {
        let code = word.len() < 3
            || word
                .chars()
                .all(|it| it.is_ascii_uppercase() || it.is_ascii_hexdigit());
        code || TRAITS.contains(word)
            || ANIMALS.contains(word)
            || CARDS.contains(&&*word.to_lowercase())
    };
    let words = Vec::from_iter(latin_words(label).filter(|word| !varies(word)));
    // A bot's name ends in "Bot".
    let named = |index: usize| words.get(index + 1) == Some(&"Bot");
    let kept = (0..words.len()).filter(|index| !named(*index));
    Vec::from_iter(kept.map(|index| words[index])).join(" ")
}

impl Window {
    /// What is cut off or overlaps as the window is now.
    fn faults(&mut self) -> Vec<String> {
        let inspector = self.harness.ctx.plugin_or_default::<Inspector>();
        inspector.lock().asked = true;
        self.step_by(0.0);
        std::mem::take(&mut *inspector.lock()).faults
    }

    /// Each fault, with the layouts that have it.
    fn faults_at_every_size(&mut self) -> BTreeMap<String, Vec<String>> {
        let (own, mut found) = (self.harness.ctx.content_rect().size(), BTreeMap::new());
        let spoken = words::current();
        for (size, locale, name) in layouts_in_every_language() {
            if locale != Locale::ENGLISH {
                fonts::add_spacer(&self.harness.ctx);
            }
            words::speak(words::built_in(locale));
            self.harness.set_size(size);
            // A dialog takes a frame to find its size, and another to find its place.
            if dialog_is_open(&self.harness.ctx) {
                self.step_by(0.0);
            }
            if self.faults().is_empty() {
                continue;
            }
            self.step_by(0.0);
            let faults = self.faults();
            if faults.iter().any(|fault| !found.contains_key(fault)) {
                println!("{}: {faults:?}", picture::save(self, &name).display());
            }
            for fault in faults {
                found
                    .entry(fault)
                    .or_insert_with(Vec::new)
                    .push(name.clone());
            }
        }
        words::speak(spoken);
        self.harness.set_size(own);
        (0..3).for_each(|_| self.step_by(0.0));
        // For the controls have just moved.
        self.harness.step();
        found
    }

    /// Fails the test, once this window closes, if anything is cut off or overlaps at any size.
    pub fn check_every_size(&mut self) {
        for (fault, layouts) in self.faults_at_every_size() {
            self.faults
                .0
                .insert(format!("{fault} at {}", layouts.join(" ")));
        }
    }

    /// Keeps the walk out of `steps` that rest on what another size would undo, such as focus.
    pub fn at_this_size(&mut self, steps: impl FnOnce(&mut Self)) {
        self.keeps_size = true;
        steps(self);
        self.keeps_size = false;
        self.check_if_new();
    }

    /// In the walk, checks a state that says something which none before it did.
    pub(super) fn check_if_new(&mut self) {
        static SEEN: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
        if std::env::var_os(SWITCH).is_none() || self.keeps_size {
            return;
        }
        let still = self.client.profile().settings.reduced_motion;
        if !still || self.harness.ctx.zoom_factor() != 1.0 {
            return;
        }
        let gists = Vec::from_iter(self.labels().iter().map(|label| gist(label)));
        let mut seen = SEEN.lock().unwrap();
        let before = seen.len();
        seen.extend(gists);
        let new = seen.len() > before;
        drop(seen);
        if new {
            self.check_every_size();
        }
    }
}

/// What a window has been found to get wrong, so that one run reports all of it.
#[derive(Default)]
pub struct Faults(BTreeSet<String>);

impl Drop for Faults {
    fn drop(&mut self) {
        let none = self.0.is_empty() || std::thread::panicking();
        assert!(none, "faults of layout: {:#?}", self.0);
    }
}

#[test]
fn no_screen_or_dialog_has_anything_cut_off_or_overlapping_at_any_size() {
    rerun_screens_with(SWITCH, "english");
}

#[test]
fn no_screen_has_anything_cut_off_or_overlapping_in_any_language() {
    // A toast that comes while another language is being laid out stays in that language. A test
    // that waits for it then ends early, which is no fault of layout.
    let (_, report) = report_on_screens(SWITCH, "translations");
    let count = |ending| report.lines().filter(|line| line.ends_with(ending)).count();
    assert!(count("... ok") > 20 * count("... FAILED"), "{report}");
    assert!(!report.contains(".png: ["), "{report}");
}

/// One fault of each kind, of which the first shows only where the window is narrow.
struct Planted;

impl Screen for Planted {
    fn show(&mut self, ui: &mut Ui, _: &mut Shell) {
        let at = |x, y, width| Rect::from_min_size(pos2(x, y), vec2(width, 44.0));
        let button =
            |ui: &Ui, words, rect| drop(Button::new(words).at(ui, rect, ui.id().with(words)));
        let write = |ui: &Ui, words, x, y| {
            let font = FontId::proportional(16.0);
            ui.painter()
                .text(pos2(x, y), Align2::LEFT_TOP, words, font, Color32::RED);
        };
        button(ui, "Challenge", at(0.0, 0.0, ui.max_rect().width() - 260.0));
        button(ui, "One", at(0.0, 50.0, 90.0));
        button(ui, "Two", at(80.0, 50.0, 90.0));
        button(
            ui,
            "Low",
            at(200.0, ui.content_rect().bottom() - 40.0, 90.0),
        );
        write(ui, "Over", 0.0, 100.0);
        write(ui, "Under", 10.0, 102.0);
        write(ui, "Edge", -15.0, 125.0);
        write(ui, "Reason", 100.0, 170.0);
        ui.put(at(110.0, 150.0, 44.0), NumberCard::new(7, 44.0));
        write(ui, "Score", 10.0, ui.content_rect().bottom() - 36.0);
        write(ui, "Fine", 200.0, 100.0);
    }
}

#[test]
fn planted_faults_of_each_kind_are_found() {
    let mut window = Window::new(PHONE, Client::in_memory());
    window.shell().open(Planted);
    window.shell().toast(wildsum::ui::theme::Tone::Good, "News");
    window.settle();
    let found = window.faults_at_every_size();
    let expected = [
        r#""Challenge" is cut short"#,
        r#""Edge" is cut off"#,
        r#""Over" overlaps "Under""#,
        r#""Reason" is covered"#,
        r#"a toast covers "Low""#,
        r#"a toast covers "Score""#,
        r#"a toast covers the control "Low""#,
        r#"the control "Low" is cut off"#,
        r#"the control "One" overlaps "Two""#,
    ];
    assert_eq!(Vec::from_iter(found.keys()), expected);
    assert_eq!(found[expected[0]], ["360x600@120", "300x3000@100"]);
}
