use eframe::egui::{Align2, Color32, Painter, Pos2, Response, Sense, Ui, Vec2};
use wildsum_p2p::protocol::SeatView;

use crate::ui::art::Icon;
use crate::ui::art::portrait::{self, Creature};
use crate::ui::text;
use crate::ui::theme::rgb;

/// Dark enough for a white face, and unlike the cards' four colours. Profiles and packets hold
/// places in this list.
const FILLS: [Color32; Portrait::COLOURS] = [
    rgb(0x7C4DDB),
    rgb(0xC2408F),
    rgb(0x0E8290),
    rgb(0xB95A22),
    rgb(0x4C63C9),
    rgb(0x5C7F2B),
    rgb(0x9A47B8),
    rgb(0x5B6B8C),
];

/// What a player has chosen to look like.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Portrait {
    /// `None` for the name's initial.
    pub creature: Option<Creature>,
    pub colour: usize,
}

impl Portrait {
    pub const COLOURS: usize = 8;

    /// The high byte counts the colours from 1, and the low byte the creatures. What only a later
    /// program can draw is shown as no choice.
    pub fn of(number: u16, name: &str) -> Self {
        let [colour, creature] = number.to_be_bytes().map(|n| usize::from(n).checked_sub(1));
        let colour = colour.filter(|colour| *colour < Self::COLOURS);
        Self {
            creature: creature.and_then(|place| Creature::ALL.get(place).copied()),
            colour: colour.unwrap_or_else(|| mix(name) % Self::COLOURS),
        }
    }

    pub fn number(self) -> u16 {
        let creature = self.creature.map_or(0, |creature| creature as u8 + 1);
        u16::from_be_bytes([self.colour as u8 + 1, creature])
    }
}

fn mix(name: &str) -> usize {
    let step = |sum: u32, byte: u8| {
        (sum ^ u32::from(byte))
            .wrapping_mul(0x9E37_79B9)
            .rotate_left(7)
    };
    name.bytes().fold(0, step) as usize
}

/// A disc with a person's chosen creature or initial, or with a robot that follows from its name.
#[derive(Debug, Clone, Copy, Default)]
pub struct Avatar<'a> {
    name: &'a str,
    number: u16,
    bot: bool,
    covered: bool,
}

impl<'a> Avatar<'a> {
    pub fn person(name: &'a str) -> Self {
        Self {
            name,
            ..Self::default()
        }
    }

    pub fn bot(name: &'a str) -> Self {
        Self {
            bot: true,
            ..Self::person(name)
        }
    }

    /// With the [number](Portrait::number) of what the person chose.
    pub fn chosen(self, number: u16) -> Self {
        Self { number, ..self }
    }

    /// One that lies partly under another has no initial, since half a letter looks broken.
    pub fn covered(self, covered: bool) -> Self {
        Self { covered, ..self }
    }

    /// Whoever plays the seat now.
    pub fn of(seat: &'a SeatView) -> Self {
        Self {
            name: seat.name.as_str(),
            number: seat.avatar.0,
            bot: seat.bot.is_some() || seat.dropped,
            covered: false,
        }
    }

    pub fn show(self, ui: &mut Ui, size: f32) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
        self.paint(ui.painter(), rect.center(), size / 2.0);
        response
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, radius: f32) {
        if self.bot {
            let (fill, model) = robot(self.name);
            painter.circle_filled(centre, radius, fill);
            return portrait::robot(painter, centre, radius, fill, model);
        }
        let Portrait { creature, colour } = Portrait::of(self.number, self.name);
        painter.circle_filled(centre, radius, FILLS[colour]);
        match (creature, self.name.chars().find(|c| c.is_alphanumeric())) {
            (Some(creature), _) => creature.paint(painter, centre, radius, FILLS[colour]),
            (None, Some(_)) if self.covered => {}
            (None, Some(initial)) => {
                let (initial, font) = (initial.to_uppercase(), text::bold(radius.round()));
                painter.text(centre, Align2::CENTER_CENTER, initial, font, Color32::WHITE);
            }
            (None, None) => Icon::Person.paint(painter, centre, radius * 1.2, Color32::WHITE),
        }
    }
}

/// A bot's colour and model. The divisor is one that keeps the bots of a table apart.
fn robot(name: &str) -> (Color32, usize) {
    let number = mix(name) % 42_063;
    (
        FILLS[number % Portrait::COLOURS],
        number / Portrait::COLOURS,
    )
}

#[cfg(test)]
mod tests {
    use wildsum_engine::catalog::{GameKind, Options};
    use wildsum_engine::identity::Identity;
    use wildsum_engine::rules::BotLevel;
    use wildsum_p2p::clock::Time;
    use wildsum_p2p::protocol::{Player, Settings, Table, TableView};

    use super::*;

    #[test]
    fn a_choice_reads_back_and_an_unknown_one_is_no_choice() {
        for creature in Creature::ALL.map(Some).into_iter().chain([None]) {
            for colour in 0..Portrait::COLOURS {
                let chosen = Portrait { creature, colour };
                assert_eq!(Portrait::of(chosen.number(), "Ada"), chosen);
            }
        }
        assert_eq!(Portrait::of(0x0203, "").creature, Some(Creature::Fox));
        assert_eq!(Portrait::of(u16::MAX, "Ada"), Portrait::of(0, "Ada"));
    }

    #[test]
    fn no_two_bots_of_a_full_table_have_one_face() {
        let me = Player::new(Identity::from_secret(&[0; 32]), "Me".parse().unwrap());
        let settings = Settings::new(Options::usual(GameKind::Uno), 10);
        let table = Table::offline(me, settings, &[BotLevel::Easy; 9], [0; 32], Time::ZERO);
        let TableView::Game(table) = table.unwrap().view() else {
            panic!("an offline table starts at once")
        };
        let bots = Vec::from_iter(
            table.seats[1..]
                .iter()
                .map(|seat| robot(seat.name.as_str())),
        );
        for (place, (fill, model)) in bots.iter().enumerate() {
            let earlier = &bots[..place];
            assert!(earlier.iter().all(|bot| bot.1 % 36 != model % 36));
            assert!(place >= FILLS.len() || earlier.iter().all(|bot| bot.0 != *fill));
        }
    }
}
