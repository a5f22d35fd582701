//! On the desktop, missing characters come from the system's fonts, read off the frame loop.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;
use std::process::Command;
use std::sync::Mutex;
use std::sync::mpsc::{SyncSender, sync_channel};

use eframe::egui::{Context, FontData, FullOutput, Plugin};
use skrifa::{FontRef, MetadataProvider};

use super::{Forms, Repertoire, add_fallback};

/// Systems have emoji only in colour, which egui cannot draw.
static EMOJI_FONT: &[u8] = include_bytes!("../../../assets/fonts/NotoEmoji-Medium.ttf");
/// Chat can hold any script, and a font that is loaded stays in memory.
const MAX_FONTS: usize = 8;
/// More distinct characters than an evening's chat in Chinese.
const MAX_ASKED: usize = 4096;
/// How often the system may be searched in vain.
const MAX_MISSES: usize = 64;

/// Where Windows and macOS keep fonts of wide coverage.
const WELL_KNOWN: [&str; 9] = [
    r"C:\Windows\Fonts\segoeui.ttf",
    r"C:\Windows\Fonts\msyh.ttc",
    r"C:\Windows\Fonts\YuGothM.ttc",
    r"C:\Windows\Fonts\malgun.ttf",
    r"C:\Windows\Fonts\seguisym.ttf",
    r"C:\Windows\Fonts\Nirmala.ttf",
    "/System/Library/Fonts/Hiragino Sans GB.ttc",
    "/System/Library/Fonts/AppleSDGothicNeo.ttc",
    "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
];

const WELL_KNOWN_TRADITIONAL: [&str; 2] = [
    r"C:\Windows\Fonts\msjh.ttc",
    "/System/Library/Fonts/STHeiti Medium.ttc",
];

#[derive(Default)]
pub struct Fallback {
    forms: Forms,
    own: Repertoire,
    asked: HashSet<char>,
    finder: Option<SyncSender<char>>,
}

impl Fallback {
    /// Tells whether the fonts that were found must go.
    pub(super) fn take_up(&mut self, forms: Forms) -> bool {
        let changed = self.forms != forms;
        if changed {
            (self.forms, self.finder) = (forms, None);
            self.asked.clear();
        }
        changed
    }
}

impl Plugin for Fallback {
    fn debug_name(&self) -> &'static str {
        "fallback fonts"
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let mut texts = Vec::new();
        for clipped in &output.shapes {
            self.own.find_foreign(&clipped.shape, &mut texts);
        }
        for letter in texts.iter().flat_map(|text| text.galley.text().chars()) {
            if self.own.lacks(letter) && self.asked.len() < MAX_ASKED && self.asked.insert(letter) {
                let finder = self
                    .finder
                    .get_or_insert_with(|| start_finder(ctx.clone(), self.forms));
                // The queue has room for everything that is ever asked.
                let _ = finder.try_send(letter);
            }
        }
    }
}

fn start_finder(ctx: Context, forms: Forms) -> SyncSender<char> {
    let (sender, letters) = sync_channel(MAX_ASKED);
    std::thread::spawn(move || {
        let (mut loaded, mut misses) = (Vec::<FontData>::new(), 0);
        for letter in letters {
            if loaded.iter().any(|font| can_draw(font, letter)) {
                continue;
            }
            let emoji =
                Some(FontData::from_static(EMOJI_FONT)).filter(|font| can_draw(font, letter));
            let may_search = loaded.len() < MAX_FONTS && misses < MAX_MISSES;
            match emoji.or_else(|| may_search.then(|| system_font(letter, forms)).flatten()) {
                Some(font) => {
                    add_fallback(&ctx, &format!("fallback {}", loaded.len()), font.clone());
                    loaded.push(font);
                }
                None => misses += 1,
            }
        }
    });
    sender
}

/// Also false for a damaged file, on which egui would panic.
fn can_draw(data: &FontData, letter: char) -> bool {
    FontRef::from_index(&data.font, data.index).is_ok_and(|font| {
        let glyph = font.charmap().map(letter);
        glyph.is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some())
    })
}

fn system_font(letter: char, forms: Forms) -> Option<FontData> {
    let regional = (WELL_KNOWN_TRADITIONAL.into_iter()).filter(|_| forms == Forms::Traditional);
    let well_known = regional.chain(WELL_KNOWN).map(|path| (path.into(), 0));
    let usable = |(path, index)| {
        let font = FontData::from_static(read_once(path)?);
        Some(FontData { index, ..font }).filter(|font| can_draw(font, letter))
    };
    let mut candidates = ask_fontconfig(letter, forms).into_iter().chain(well_known);
    candidates.find_map(usable)
}

/// egui copies owned bytes whenever it rebuilds its fonts, and these are tens of megabytes.
fn read_once(path: PathBuf) -> Option<&'static [u8]> {
    static READ: Mutex<BTreeMap<PathBuf, &[u8]>> = Mutex::new(BTreeMap::new());
    let mut read = READ.lock().ok()?;
    if !read.contains_key(&path) {
        read.insert(path.clone(), std::fs::read(&path).ok()?.leak());
    }
    Some(read[&path])
}

fn ask_fontconfig(letter: char, forms: Forms) -> Option<(PathBuf, u32)> {
    let region = match forms {
        Forms::Any => "",
        Forms::Traditional => ":lang=zh-tw",
        Forms::Simplified => ":lang=zh-cn",
    };
    let pattern = format!(
        "sans-serif:color=false:charset={:x}{region}",
        u32::from(letter)
    );
    let mut command = Command::new("fc-match");
    let answer = command
        .args(["--format=%{index}:%{file}", &pattern])
        .output()
        .ok()?;
    let (index, path) = str::from_utf8(&answer.stdout).ok()?.split_once(':')?;
    // The upper half names an instance of a variable font.
    Some((path.into(), index.parse::<u32>().ok()? & 0xFFFF))
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use eframe::egui::RawInput;

    use super::*;

    fn fonts_after_showing(ctx: &Context, words: &str) -> usize {
        drop(ctx.run_ui(RawInput::default(), |ui| drop(ui.label(words))));
        ctx.fonts(|fonts| fonts.definitions().font_data.len())
    }

    #[test]
    fn a_font_is_loaded_only_once_text_needs_it() {
        let ctx = Context::default();
        crate::ui::fonts::install(&ctx);
        assert_eq!(fonts_after_showing(&ctx, "Zoë, Пётр, Đức: 8 ÷ 2 × 6"), 2);
        assert!(ctx.plugin::<Fallback>().lock().finder.is_none());

        let start = Instant::now();
        while fonts_after_showing(&ctx, "well played 🥳🤔") < 3 {
            assert!(start.elapsed() < Duration::from_secs(60));
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    #[test]
    fn a_damaged_font_is_passed_over() {
        assert!(can_draw(&FontData::from_static(EMOJI_FONT), '🥳'));
        assert!(!can_draw(&FontData::from_static(&EMOJI_FONT[..400]), '🥳'));
    }
}
