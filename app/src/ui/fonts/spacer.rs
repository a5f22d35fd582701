//! A font that draws nothing, and only keeps room for characters that are painted another way.

/// Widths in thousandths of the font's size.
const WIDTHS: [u16; 3] = [0, 640, 1060];
const NONE: u32 = 0;
const NARROW: u32 = 1;
const WIDE: u32 = 2;
/// A range of characters can only map to a range of glyphs, so each width has this many.
const RUN: u32 = 1024;

/// Ranges of characters by where they start, each with its width.
const RANGES: [(u32, u32); 17] = [
    (0x00A0, NARROW),
    (0x0300, NONE), // combining accents
    (0x0370, NARROW),
    (0x1100, WIDE), // Hangul letters
    (0x1200, NARROW),
    (0x200B, NONE), // joiners
    (0x2010, NARROW),
    (0x2190, WIDE), // symbols, then Chinese, Japanese and Korean
    (0xFE00, NONE), // variation selectors
    (0xFE10, WIDE),
    (0xFF61, NARROW),  // half-width forms
    (0x1F000, WIDE),   // emoji
    (0x1F1E6, NARROW), // the halves of flags
    (0x1F200, WIDE),
    (0x1F3FB, NONE), // skin tones
    (0x1F400, WIDE),
    (0x32400, NONE), // the end
];

fn shorts(values: impl IntoIterator<Item = u16>) -> Vec<u8> {
    values.into_iter().flat_map(u16::to_be_bytes).collect()
}

fn longs(values: impl IntoIterator<Item = u32>) -> Vec<u8> {
    values.into_iter().flat_map(u32::to_be_bytes).collect()
}

/// An OpenType `cmap` table of format 12.
fn character_map() -> Vec<u8> {
    let mut groups = Vec::new();
    for pair in RANGES.windows(2) {
        let ((start, width), end) = (pair[0], pair[1].0);
        for first in (start..end).step_by(RUN as usize) {
            groups.extend([first, end.min(first + RUN) - 1, 1 + width * RUN]);
        }
    }
    let numbers = groups.len() as u32;
    let header = [12, 12 << 16, 16 + 4 * numbers, 0, numbers / 3];
    [shorts([0, 1, 3, 10]), longs(header), longs(groups)].concat()
}

/// The least of an OpenType file that egui reads.
pub fn font() -> Vec<u8> {
    let glyphs = 1 + WIDTHS.len() as u16 * RUN as u16;
    let widths = WIDTHS.into_iter().flat_map(|width| [width; RUN as usize]);
    // The typeface's own ascent and descent, so that the two share a baseline.
    let (ascent, descent) = (1011, (-353_i16).cast_unsigned());
    let head = [1, 0, 0, 0, 0, 0, 0x5F0F, 0x3CF5, 0, 1000]
        .into_iter()
        .chain([0; 17]);
    let hhea = [1, 0, ascent, descent]
        .into_iter()
        .chain([0; 13])
        .chain([glyphs]);
    let tables = [
        (b"cmap", character_map()),
        (b"head", shorts(head)),
        (b"hhea", shorts(hhea)),
        (
            b"hmtx",
            shorts([0].into_iter().chain(widths).flat_map(|width| [width, 0])),
        ),
        (b"maxp", shorts([0, 0x5000, glyphs])),
    ];
    let mut file = shorts([1, 0, tables.len() as u16, 64, 2, 16]);
    let mut offset = file.len() + 16 * tables.len();
    for (tag, table) in &tables {
        file.extend(*tag);
        file.extend(longs([0, offset as u32, table.len() as u32]));
        offset += table.len();
    }
    file.extend(tables.into_iter().flat_map(|table| table.1));
    file
}

#[cfg(test)]
mod tests {
    use eframe::egui::{Context, RawInput};

    use crate::ui::{fonts, text};

    #[test]
    fn it_keeps_room_and_draws_nothing() {
        let ctx = Context::default();
        ctx.set_fonts(fonts::typeface());
        fonts::add_spacer(&ctx);
        drop(ctx.run_ui(RawInput::default(), |ui| {
            for (words, width) in [("李雷", 212.0), ("한", 106.0), ("👍🏽", 106.0), ("αβ", 128.0)]
            {
                let galley = text::wrap(ui, words, text::regular(100.0), 1000.0);
                assert!(
                    (galley.size().x - width).abs() < 1.5,
                    "{words}: {}",
                    galley.size()
                );
                assert_eq!(galley.num_vertices, 0);
            }
        }));
    }
}
