//! The rules in brief, over whatever is being played.

use eframe::egui::{Context, Ui, vec2};
use wildsum_engine::catalog::uno::Card;

use crate::ui::art::Icon;
use crate::ui::art::card::{self, Face, Pose};
use crate::ui::widgets::{Button, Dialog, tabs};
use crate::ui::{Shell, text};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Uno,
    Classic,
    Level,
    Challenge,
    Daily,
}

/// The question mark that opens the rules, for a screen's bar.
pub fn button(ui: &mut Ui, shell: &mut Shell, topic: Topic) {
    if Button::icon_only(Icon::Help, "Rules").quiet().show(ui) {
        shell.show_rules(topic);
    }
}

/// A heading and its words.
type Rule = (&'static str, &'static str);

const UNO_AIM: Rule = (
    "Empty your hand first",
    "On your turn, play a card that matches the colour, number or symbol on the pile. Or draw one \
     card, and then play it or pass. Each colour has its own shape.",
);

const UNO_CARDS: [(&str, Rule); 5] = [
    ("RS", ("Skip", "The next player loses their turn.")),
    (
        "GR",
        (
            "Reverse",
            "Play runs the other way. With two players it is a Skip.",
        ),
    ),
    (
        "BD",
        ("+2", "The next player draws two and loses their turn."),
    ),
    ("W", ("Wild", "Goes on anything, and you name the colour.")),
    (
        "W4",
        (
            "+4",
            "A Wild that also makes the next player draw four and lose their turn.",
        ),
    ),
];

const UNO: [Rule; 5] = [
    (
        "Call UNO",
        "Press UNO before you play your last card but one, or within three seconds after. If you \
         forget and someone catches you, you draw two.",
    ),
    (
        "Stacking",
        "Answer a +2 with any +2 or a +4, and a +4 with a +4. The first player who does not draws \
         the whole total.",
    ),
    (
        "Official rules",
        "There is no stacking, but the victim of a +4 may challenge it. If its player held a card \
         of the colour in play, they draw the four. If not, the challenger draws six.",
    ),
    (
        "Points",
        "The winner scores the cards left in other hands: numbers at face value, Skip, Reverse and \
         +2 at 20, wilds at 50. A match goes to 500.",
    ),
    (
        "Keyboard",
        "Left and Right pick a card, and Enter plays it. D draws, P passes, U calls UNO, C catches \
         or challenges, and R, Y, G or B names a colour. T opens the chat.",
    ),
];

const MAKE_24: [Rule; 3] = [
    (
        "Make 24",
        "Use every card exactly once, with + − × ÷ and brackets. Fractions and negative steps are \
         fine, so 8 ÷ (3 − 8 ÷ 3) counts. Joining digits, or a sign in front of a number, does not.",
    ),
    (
        "Score",
        "Each + or − is worth 1, each × 2 and each ÷ 3. Two or more × add 1, and so do two or more \
         ÷. Four cards add 1, and five add 2.",
    ),
    (
        "Tap or type",
        "Tap a card, an operator and a card to merge them. Or just type, with * and /, and press \
         Enter. Backspace undoes, and S or H with Enter skips or gives a hint.",
    ),
];

const CLASSIC: Rule = (
    "Classic",
    "Each round deals everyone a hand. In turn, score an equation or skip. Wrong answers are free, \
     and some hands have no solution. When the deck runs out, the highest score wins.",
);

const LEVEL: Rule = (
    "Level",
    "Solve ten puzzles against the stopwatch. A wrong answer adds 10 seconds, and so does a skip, \
     which deals another puzzle. Every hand can be solved. The lowest time is the record.",
);

const CHALLENGE: Rule = (
    "Challenge",
    "You start with five minutes. Each right answer adds a minute and a stage, and a skip costs 15 \
     seconds. Wrong answers are free. Get as far as you can before the clock runs out.",
);

const DAILY: Rule = (
    "Daily",
    "One puzzle a day, the same for everyone, new at midnight UTC. Try as often as you like, but \
     your first right answer is the one that is scored. Come back tomorrow to build a streak.",
);

pub(in crate::ui) fn show(ctx: &Context, open: &mut Option<Topic>) {
    let Some(topic) = open else { return };
    let closed = Dialog::new("How to play").width(560.0).show(ctx, |ui| {
        let topics = [
            (Topic::Uno, "Uno"),
            (Topic::Classic, "Classic"),
            (Topic::Level, "Level"),
            (Topic::Challenge, "Challenge"),
            (Topic::Daily, "Daily"),
        ];
        tabs(ui, topic, &topics);
        let mode = match topic {
            Topic::Uno => return uno(ui),
            Topic::Classic => CLASSIC,
            Topic::Level => LEVEL,
            Topic::Challenge => CHALLENGE,
            Topic::Daily => DAILY,
        };
        for each in [MAKE_24[0], mode, MAKE_24[1], MAKE_24[2]] {
            rule(ui, each);
        }
    });
    if closed {
        *open = None;
    }
}

fn uno(ui: &mut Ui) {
    rule(ui, UNO_AIM);
    for (code, words) in UNO_CARDS {
        let card: Card = code.parse().expect("these are codes of cards");
        ui.horizontal_top(|ui| {
            let (_, rect) = ui.allocate_space(card::size(36.0) + vec2(4.0, 0.0));
            card::paint(
                ui.painter(),
                Face::Uno(card),
                Pose::flat(rect.center(), 36.0),
            );
            rule(ui, words);
        });
    }
    for each in UNO {
        rule(ui, each);
    }
}

fn rule(ui: &mut Ui, (heading, words): Rule) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.label(text::strong(heading));
        ui.label(text::muted(words));
    });
}
