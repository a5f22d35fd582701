//! The icon set, drawn with one pen on a grid of 24.

use eframe::egui::emath::TSTransform;
use eframe::egui::{Color32, Painter, Pos2, Stroke, Vec2};

use super::pen;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Back,
    Forward,
    Close,
    Check,
    Plus,
    Minus,
    Play,
    Pause,
    First,
    Last,
    Again,
    Undo,
    Erase,
    Home,
    Settings,
    Help,
    Info,
    Warning,
    Person,
    People,
    Bot,
    Crown,
    Trophy,
    Star,
    Flame,
    Bolt,
    Calendar,
    Clock,
    Stopwatch,
    Chart,
    Cards,
    Chat,
    Smile,
    Send,
    Link,
    Copy,
    Download,
    Upload,
    Lock,
    Shield,
    Eye,
    Globe,
    Leave,
    Sound,
    Muted,
    Skip,
    Reverse,
    More,
    Flag,
    Bulb,
}

impl Icon {
    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        let place = TSTransform::new(centre.to_vec2() - Vec2::splat(size / 2.0), size / 24.0);
        let mut shapes = Vec::new();
        pen::draw(&mut shapes, self.drawing(), place, Stroke::new(2.2, colour));
        painter.extend(shapes);
    }

    pub(super) fn drawing(self) -> &'static str {
        match self {
            Self::Back => "M 14.5 5 7.5 12 14.5 19",
            Self::Forward => "M 9.5 5 16.5 12 9.5 19",
            Self::Close => "M 6 6 18 18 M 18 6 6 18",
            Self::Check => "M 5 12.5 10 17.5 19 7",
            Self::Plus => "M 12 5 12 19 M 5 12 19 12",
            Self::Minus => "M 5 12 19 12",
            Self::Play => "M 7.5 5 19 12 7.5 19 Z",
            Self::Pause => "M 8.5 5.5 8.5 18.5 M 15.5 5.5 15.5 18.5",
            Self::First => "M 6 6 6 18 M 18 6 10 12 18 18 Z",
            Self::Last => "M 18 6 18 18 M 6 6 14 12 6 18 Z",
            Self::Again => "A 12 12 7.5 20 320 L 19.5 9.5 M 19.8 4.5 19.5 9.5 14.6 9.3",
            Self::Undo => "M 8.5 5 4.5 9 8.5 13 M 4.5 9 A 14.5 14 5 270 450 L 9 19",
            Self::Erase => "M 9 5.5 21 5.5 21 18.5 9 18.5 3 12 Z M 12 9.5 17 14.5 M 17 9.5 12 14.5",
            Self::Home => {
                "M 4.5 10.5 12 4 19.5 10.5 19.5 20 14.5 20 14.5 14 9.5 14 9.5 20 4.5 20 Z"
            }
            Self::Settings => {
                "M 4 7.5 6 7.5 O 9 7.5 2.7 M 12 7.5 20 7.5 M 4 16.5 12 16.5 O 15 16.5 2.7 M \
                 18 16.5 20 16.5"
            }
            Self::Help => {
                "O 12 12 9.3 M 9.3 9.7 C 9.3 6.3 14.8 6.3 14.8 9.7 C 14.8 11.6 12 11.4 12 \
                 13.4 M 12 16.8"
            }
            Self::Info => "O 12 12 9.3 M 12 11.5 12 16.5 M 12 7.8",
            Self::Warning => "M 12 3.5 21.5 20 2.5 20 Z M 12 10 12 13.5 M 12 16.8",
            Self::Person => "O 12 8 4 M 4.5 20.5 C 4.5 13.5 19.5 13.5 19.5 20.5",
            Self::People => {
                "O 9 8.5 3.5 M 2.5 20 C 2.5 13.5 15.5 13.5 15.5 20 M 15.5 5.2 C 19.3 5.8 19.3 \
                 11.2 15.5 11.8 M 18.5 15.4 C 20.5 16.2 21.5 18 21.5 20"
            }
            Self::Bot => {
                "M 4.5 8.5 19.5 8.5 19.5 19.5 4.5 19.5 Z M 12 8.5 12 5 O 12 4 0.9 M 9 13 9 \
                 14.5 M 15 13 15 14.5"
            }
            Self::Crown => "M 3.5 7.5 8.5 11.5 12 5 15.5 11.5 20.5 7.5 18.5 18.5 5.5 18.5 Z",
            Self::Trophy => {
                "M 7 4 17 4 A 12 9.5 5 0 180 Z M 7 6 3.5 6 C 3.5 10 5 11.5 7.5 11.8 M 17 6 \
                 20.5 6 C 20.5 10 19 11.5 16.5 11.8 M 12 14.5 12 20 M 8 20 16 20"
            }
            Self::Star => {
                "M 12 3.3 14.7 9 21 9.8 16.4 14.1 17.6 20.3 12 17.2 6.4 20.3 7.6 14.1 3 9.8 \
                 9.3 9 Z"
            }
            Self::Flame => {
                "M 12 3 C 13 7.5 18.5 9.5 18.5 14.5 A 12 14.5 6.5 0 180 C 5.5 12 6.6 10.2 8 9 \
                 C 8.3 10.5 9 11.3 10 11.5 C 9.5 8 10.3 5 12 3"
            }
            Self::Bolt => "M 13.5 3 5 13.5 11.5 13.5 10.5 21 19 10.5 12.5 10.5 Z",
            Self::Calendar => {
                "M 4 6 20 6 20 20 4 20 Z M 4 11 20 11 M 8.5 3.5 8.5 7 M 15.5 3.5 15.5 7"
            }
            Self::Clock => "O 12 12 9 M 12 7 12 12 15.5 14",
            Self::Stopwatch => "O 12 13.5 7.7 M 12 13.5 14.8 10.5 M 9.5 2.5 14.5 2.5",
            Self::Chart => "M 4 4 4 20 20 20 M 8 15 12 10.5 15 13 20 7",
            Self::Cards => "M 10 4 20 5.8 17.5 20 7.5 18.2 Z M 6.2 6.5 3 7.4 4.8 14.5",
            Self::Chat => "M 4 5 20 5 20 16.5 11.5 16.5 7.5 20.5 7.5 16.5 4 16.5 Z",
            Self::Smile => {
                "O 12 12 9 M 9 9.5 9 10.2 M 15 9.5 15 10.2 M 8.3 14.2 C 10 17 14 17 15.7 14.2"
            }
            Self::Send => "M 4 4.5 21 12 4 19.5 7 12 Z M 7 12 13 12",
            Self::Link => {
                "M 11 7 A 15.9 8.1 4.2 225 405 L 17 13 M 13 17 A 8.1 15.9 4.2 45 225 L 7 11 M \
                 9.3 14.7 14.7 9.3"
            }
            Self::Copy => "M 9 9 20 9 20 20 9 20 Z M 5.5 15 4 15 4 4 15 4 15 5.5",
            Self::Download => {
                "M 12 4 12 15 M 7.5 10.5 12 15 16.5 10.5 M 4.5 16.5 4.5 20 19.5 20 19.5 16.5"
            }
            Self::Upload => {
                "M 12 15 12 4 M 7.5 8.5 12 4 16.5 8.5 M 4.5 16.5 4.5 20 19.5 20 19.5 16.5"
            }
            Self::Lock => "M 5.5 11 18.5 11 18.5 20.5 5.5 20.5 Z M 8 11 A 12 7.5 4 180 360 L 16 11",
            Self::Shield => {
                "M 12 3 19.5 6 C 19.5 14 18 18 12 21 C 6 18 4.5 14 4.5 6 Z M 9 11.8 11.3 14 \
                 15 9.5"
            }
            Self::Eye => "M 2.5 12 C 7 3.5 17 3.5 21.5 12 C 17 20.5 7 20.5 2.5 12 O 12 12 2.7",
            Self::Globe => "O 12 12 9 M 3 12 21 12 M 12 3 C 7 8 7 16 12 21 C 17 16 17 8 12 3",
            Self::Leave => "M 10 4 4.5 4 4.5 20 10 20 M 10 12 20.5 12 M 16.5 8 20.5 12 16.5 16",
            Self::Sound => {
                "M 3.5 9.5 7 9.5 11.5 5.5 11.5 18.5 7 14.5 3.5 14.5 Z M 15.3 9.3 C 16.8 10.8 \
                 16.8 13.2 15.3 14.7 M 18.2 6.3 C 21.5 9.5 21.5 14.5 18.2 17.7"
            }
            Self::Muted => {
                "M 3.5 9.5 7 9.5 11.5 5.5 11.5 18.5 7 14.5 3.5 14.5 Z M 16 9.5 21 14.5 M 21 \
                 9.5 16 14.5"
            }
            Self::Skip => "O 12 12 8 M 6.5 17.5 17.5 6.5",
            Self::Flag => "M 6 21 6 4 19 4 15.5 8.5 19 13 6 13",
            Self::Bulb => "M 9.5 17 9.5 14.8 A 12 9.5 6 115 425 L 14.5 17 Z M 10.3 20.7 13.7 20.7",
            Self::More => "O 12 5 1 O 12 12 1 O 12 19 1",
            Self::Reverse => {
                "M 5 7.5 19 7.5 M 15 3.5 19 7.5 15 11.5 M 19 16.5 5 16.5 M 9 12.5 5 16.5 9 \
                 20.5"
            }
        }
    }
}
