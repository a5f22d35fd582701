//! Colours by role, sizes, and the style that egui's own widgets take from them.

use eframe::egui::style::ScrollStyle;
use eframe::egui::{
    Color32, Context, CornerRadius, Margin, Shadow, Stroke, Style, TextStyle, Theme, Ui, Vec2, vec2,
};

use super::text;

/// The least height and width of anything that can be tapped.
pub const TARGET: f32 = 44.0;
/// The space between neighbouring widgets.
pub const GAP: f32 = 10.0;
/// The corner radius of buttons and fields.
pub const RADIUS: f32 = 14.0;
/// The corner radius of panels and dialogs.
pub const PANEL_RADIUS: f32 = 20.0;

#[derive(Debug, Clone, Copy)]
pub struct Palette {
    /// Behind everything.
    pub background: Color32,
    /// Panels and dialogs.
    pub surface: Color32,
    /// Buttons, which stand out from a surface.
    pub raised: Color32,
    /// Fields and tracks, which lie below a surface.
    pub sunken: Color32,
    pub outline: Color32,
    /// The mat that cards are played on.
    pub mat: Color32,
    pub text: Color32,
    pub muted: Color32,
    /// The fill of the main action.
    pub accent: Color32,
    pub on_accent: Color32,
    /// The accent as text or a line, which also marks keyboard focus.
    pub accent_text: Color32,
    pub good: Color32,
    pub warning: Color32,
    pub danger: Color32,
    /// The fill of a destructive or urgent action.
    pub danger_fill: Color32,
    pub shadow: Color32,
}

pub(crate) const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const LIGHT: Palette = Palette {
    background: rgb(0xF7F3EB),
    surface: rgb(0xFFFFFF),
    raised: rgb(0xFFFFFF),
    sunken: rgb(0xEFEAE0),
    outline: rgb(0xDCD4C5),
    mat: rgb(0xEBE3D3),
    text: rgb(0x241F3A),
    muted: rgb(0x655F7C),
    accent: rgb(0x6247E0),
    on_accent: rgb(0xFFFFFF),
    accent_text: rgb(0x5238CF),
    good: rgb(0x117044),
    warning: rgb(0x8A5400),
    danger: rgb(0xC02638),
    danger_fill: rgb(0xD32F43),
    shadow: Color32::from_black_alpha(28),
};

const DARK: Palette = Palette {
    background: rgb(0x15132A),
    surface: rgb(0x221F3F),
    raised: rgb(0x332F5B),
    sunken: rgb(0x100E21),
    outline: rgb(0x3A3563),
    mat: rgb(0x201C40),
    text: rgb(0xF4F1FF),
    muted: rgb(0xABA5CD),
    accent: rgb(0x7156EE),
    on_accent: rgb(0xFFFFFF),
    accent_text: rgb(0xB7A8FF),
    good: rgb(0x52D998),
    warning: rgb(0xFFC452),
    danger: rgb(0xFF8590),
    danger_fill: rgb(0xD32F43),
    shadow: Color32::from_black_alpha(80),
};

/// The palette of the theme in use. A `&Ui` coerces to the argument.
pub fn palette(ctx: &Context) -> &'static Palette {
    Palette::of(ctx.theme())
}

/// What a piece of news means for the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Accent,
    Good,
    Warning,
    Danger,
}

impl Palette {
    fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Light => &LIGHT,
            Theme::Dark => &DARK,
        }
    }

    /// The tone as text or a line.
    pub fn ink(&self, tone: Tone) -> Color32 {
        match tone {
            Tone::Plain => self.muted,
            Tone::Accent => self.accent_text,
            Tone::Good => self.good,
            Tone::Warning => self.warning,
            Tone::Danger => self.danger,
        }
    }

    /// A faint fill on which [`ink`](Self::ink) of the same tone is readable.
    pub fn wash(&self, tone: Tone) -> Color32 {
        self.surface.lerp_to_gamma(self.ink(tone), 0.12)
    }

    /// The track of a switch that is off.
    pub fn switch_off(&self) -> Color32 {
        self.outline.lerp_to_gamma(self.muted, 0.65)
    }

    pub fn drop_shadow(&self) -> Shadow {
        Shadow {
            offset: [0, 6],
            blur: 22,
            spread: 0,
            color: self.shadow,
        }
    }
}

/// Whether the window is as narrow as an upright phone.
pub fn is_narrow(ui: &Ui) -> bool {
    ui.content_rect().width() < 600.0
}

/// Whether the window is as low as a phone on its side.
pub fn is_short(ui: &Ui) -> bool {
    ui.content_rect().height() < 480.0
}

/// The text sizes that work in a window of `size`, which is measured at 100%.
pub fn text_scales(size: Vec2) -> impl Iterator<Item = f32> {
    let works = move |scale: &f32| *scale <= largest_scale(size);
    [0.9, 1.0, 1.2, 1.5, 2.0].into_iter().filter(works)
}

fn largest_scale(size: Vec2) -> f32 {
    // Every screen can be laid out in any one of these.
    const SMALLEST: [Vec2; 3] = [vec2(300.0, 500.0), vec2(360.0, 380.0), vec2(530.0, 300.0)];
    // A pixel to spare, for the size is rounded to the zoom.
    let scales = SMALLEST.map(|least| ((size + Vec2::splat(1.0)) / least).min_elem());
    scales.into_iter().fold(1.0, f32::max)
}

/// The window's size at 100%.
pub fn unscaled_size(ctx: &Context) -> Vec2 {
    (ctx.content_rect().size() * ctx.zoom_factor()).round()
}

/// The text size that was `chosen`, or else the largest that works in this window.
pub fn text_zoom(ctx: &Context, chosen: f32) -> f32 {
    let size = unscaled_size(ctx);
    match chosen <= largest_scale(size) {
        true => chosen,
        false => text_scales(size).fold(1.0, f32::max),
    }
}

pub(super) fn install(ctx: &Context) {
    for theme in [Theme::Light, Theme::Dark] {
        ctx.style_mut_of(theme, |style| apply(style, Palette::of(theme)));
    }
}

fn apply(style: &mut Style, colours: &Palette) {
    style.text_styles = [
        (TextStyle::Small, text::regular(text::SMALL)),
        (TextStyle::Body, text::regular(text::BODY)),
        (TextStyle::Monospace, text::regular(text::BODY)),
        (TextStyle::Button, text::bold(text::BODY)),
        (TextStyle::Heading, text::bold(text::HEADING)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(GAP, GAP);
    style.spacing.menu_margin = Margin::symmetric(10, 6);
    style.spacing.scroll = ScrollStyle::floating();

    let visuals = &mut style.visuals;
    visuals.panel_fill = colours.background;
    visuals.window_fill = colours.surface;
    visuals.window_stroke = Stroke::new(1.0, colours.outline);
    visuals.popup_shadow = colours.drop_shadow();
    visuals.menu_corner_radius = CornerRadius::same(10);
    visuals.extreme_bg_color = colours.sunken;
    visuals.faint_bg_color = colours.sunken;
    visuals.weak_text_color = Some(colours.muted);
    visuals.hyperlink_color = colours.accent_text;
    visuals.warn_fg_color = colours.warning;
    visuals.error_fg_color = colours.danger;
    visuals.selection.bg_fill = colours.accent.gamma_multiply(0.4);
    visuals.selection.stroke = Stroke::new(1.0, colours.text);
    visuals.text_cursor.stroke = Stroke::new(2.0, colours.accent_text);
    // A blinking cursor would repaint an otherwise idle screen.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for state in [
        &mut widgets.noninteractive,
        &mut widgets.inactive,
        &mut widgets.hovered,
        &mut widgets.active,
        &mut widgets.open,
    ] {
        state.fg_stroke.color = colours.text;
        state.bg_stroke.color = colours.outline;
        state.bg_fill = colours.outline;
        state.weak_bg_fill = colours.raised;
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::Rgba;

    use super::*;

    /// The contrast ratio of WCAG 2.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] = [a, b].map(|colour| {
            let linear = Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        });
        a.max(b) / a.min(b)
    }

    #[test]
    fn text_has_the_contrast_that_wcag_asks_for() {
        use Tone::{Accent, Danger, Good, Plain, Warning};
        for colours in [LIGHT, DARK] {
            for tone in [Plain, Accent, Good, Warning, Danger] {
                for fill in [colours.background, colours.surface, colours.wash(tone)] {
                    let ratio = contrast(colours.ink(tone), fill);
                    assert!(ratio >= 4.5, "{tone:?} on {fill:?} is {ratio}");
                }
            }
            assert!(contrast(colours.on_accent, colours.accent) >= 4.5);
            assert!(contrast(colours.on_accent, colours.danger_fill) >= 4.5);
        }
    }
}

#[cfg(test)]
mod contrast {
    use eframe::egui::Rgba;
    use wildsum_engine::catalog::uno::Colour;

    use super::*;
    use crate::ui::art::suit;

    /// WCAG 2.2's least ratios at level AA.
    const FOR_TEXT: f32 = 4.5;
    const FOR_CONTROLS: f32 = 3.0;

    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] = [a, b].map(Rgba::from);
        let [a, b] = [a, b].map(|it| 0.2126 * it.r() + 0.7152 * it.g() + 0.0722 * it.b() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn both_themes_meet_wcag_aa() {
        assert!((contrast(rgb(0x767676), Color32::WHITE) - 4.54).abs() < 0.01);
        let mut pairs = Vec::new();
        for it in [LIGHT, DARK] {
            let tones = [
                Tone::Plain,
                Tone::Accent,
                Tone::Good,
                Tone::Warning,
                Tone::Danger,
            ];
            for paper in [it.background, it.surface, it.raised, it.sunken, it.mat] {
                let inks = tones.map(|tone| it.ink(tone)).into_iter().chain([it.text]);
                pairs.extend(inks.map(|ink| (ink, paper, FOR_TEXT)));
            }
            for tone in tones {
                pairs.extend(
                    [it.ink(tone), it.text, it.muted].map(|ink| (ink, it.wash(tone), FOR_TEXT)),
                );
            }
            pairs.extend([it.accent, it.danger_fill].map(|fill| (it.on_accent, fill, FOR_TEXT)));
            pairs.extend([it.text, it.warning].map(|fill| (it.background, fill, FOR_TEXT)));
            // Fills that show what is chosen or on.
            pairs.extend([it.sunken, it.surface].map(|paper| (it.accent, paper, FOR_CONTROLS)));
            pairs.push((it.switch_off(), it.surface, FOR_CONTROLS));
        }
        for colour in Colour::ALL {
            let (fill, ink) = suit::key(colour);
            pairs.extend([
                (ink, fill, FOR_TEXT),
                (Color32::WHITE, suit::deep(colour), FOR_TEXT),
            ]);
        }
        let faint = pairs
            .into_iter()
            .filter(|(ink, paper, least)| contrast(*ink, *paper) < *least);
        let faint =
            faint.map(|(ink, paper, _)| format!("{ink:?} on {paper:?}: {}", contrast(ink, paper)));
        assert_eq!(Vec::from_iter(faint), [""; 0]);
    }
}
