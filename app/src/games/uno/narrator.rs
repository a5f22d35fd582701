//! What happened in Uno, in words: for the table, the replay and the terminal.

use wildsum_engine::catalog::uno::{Card, Cause, Colour, Event, Exchange, Move};
use wildsum_engine::rules::{CardId, Seat};

use super::wording;
use crate::games::Narrator;
use crate::words::{self, t};

pub fn paint(text: String, colour: Option<Colour>, by: &Narrator<'_>) -> String {
    let style = match colour {
        Some(Colour::Red) => "1;31",
        Some(Colour::Yellow) => "1;33",
        Some(Colour::Green) => "1;32",
        Some(Colour::Blue) => "1;94",
        None => "1",
    };
    by.style(style, text)
}

fn colour_name(colour: Colour, by: &Narrator<'_>) -> String {
    paint(wording::colour(colour), Some(colour), by)
}

/// A card in words, with the colour named for a wild.
pub fn face(card: Card, named: Option<Colour>, by: &Narrator<'_>) -> String {
    let name = paint(wording::card(card), card.colour(), by);
    match named.filter(|_| card.is_wild()) {
        Some(colour) => t!("uno-wild-as", card = name, colour = colour_name(colour, by)),
        None => name,
    }
}

pub fn story(events: &[Event], by: &Narrator<'_>) -> Vec<String> {
    let sentences = events.chunk_by(is_one_play).filter_map(|events| {
        let cards = events.iter().filter_map(|event| match *event {
            Event::Played { card, colour, .. } => Some(face(card, Some(colour), by)),
            _ => None,
        });
        match *events {
            [Event::Jumped(seat), _] => {
                let (voice, name) = by.subject(seat);
                Some(t!("uno-jumped", voice, name, card = words::list(cards)))
            }
            [Event::Played { seat, .. }, _, ..] => Some(played(seat, &words::list(cards), by)),
            _ => tell(events[0], by),
        }
    });
    sentences.collect()
}

fn is_one_play(first: &Event, second: &Event) -> bool {
    matches!(
        (first, second),
        (Event::Jumped(mover) | Event::Played { seat: mover, .. }, Event::Played { seat, .. })
            if seat == mover
    )
}

/// The latest move with what came of it, on one line.
pub fn latest(events: &[Event], by: &Narrator<'_>) -> String {
    let starts_a_move = |event: &Event| match event {
        Event::Drew { cause, .. } => matches!(cause, Cause::Turn | Cause::Penalty),
        Event::Turned(_) | Event::ColourNamed { .. } | Event::Played { .. } => true,
        Event::Caught { .. } | Event::Challenged { .. } | Event::Scored { .. } => true,
        _ => false,
    };
    let start = events.iter().rposition(starts_a_move).unwrap_or(0);
    // After a draw there is at most one pass, but with nothing to draw they can run on.
    let mut start = start.max(events.len().saturating_sub(3));
    while start > 0 && is_one_play(&events[start - 1], &events[start]) {
        start -= 1;
    }
    match events[start..] {
        [Event::Drew { seat, .. }, Event::Passed(passer)] if seat == passer => {
            let (voice, name) = by.subject(seat);
            t!("uno-drew-and-passed", voice, name)
        }
        ref events => story(events, by).join(" · "),
    }
}

/// `None` for what needs no words.
fn tell(event: Event, by: &Narrator<'_>) -> Option<String> {
    Some(match event {
        Event::Turned(card) => t!("uno-turned", card = face(card, None, by)),
        Event::ColourNamed { seat, colour } => named(seat, colour, by),
        Event::Played {
            seat, card, colour, ..
        } => played(seat, &face(card, Some(colour), by), by),
        Event::Drew { seat, count, cause } if by.is_present() => {
            let name = by.name(seat);
            match (count, cause) {
                (1, Cause::Turn) => t!("uno-draws", name),
                _ => t!("uno-draws-count", name, count),
            }
        }
        Event::Drew { seat, count, .. } => {
            let (voice, name) = by.subject(seat);
            t!("uno-drew", voice, name, count)
        }
        Event::Passed(seat) => passed(seat, by),
        Event::Skipped(seat) => {
            let (voice, name) = by.subject(seat);
            t!("uno-skipped", voice, name)
        }
        Event::Missed(seat) => {
            let (voice, name) = by.subject(seat);
            t!("uno-missed", voice, name)
        }
        Event::Called(seat) => {
            let (voice, name) = by.subject(seat);
            t!("uno-called", voice, name)
        }
        Event::Caught { seat, by: catchers } => {
            let (voice, names, count) = by.subjects(catchers);
            t!("uno-caught", voice, names, count, caught = by.name(seat))
        }
        Event::Challenged {
            by: seat,
            accused,
            bluff,
        } => {
            let ((voice, name), challenger) = (by.subject(accused), by.name(seat));
            match bluff {
                true => t!("uno-bluffed", voice, name, challenger),
                false => t!("uno-was-honest", voice, challenger),
            }
        }
        Event::Exchanged(Exchange::Trade { by: seat, with }) => {
            let (voice, name) = match by.subject(with) {
                ("you", _) => ("partner", by.name(seat)),
                _ => by.subject(seat),
            };
            t!("uno-traded", voice, name, partner = by.name(with))
        }
        Event::Exchanged(_) => t!("uno-hands-passed", present = by.is_present()),
        Event::Reshuffled => t!("uno-reshuffled", present = by.is_present()),
        Event::Scored { winners, points } => {
            let (voice, names, count) = by.subjects(winners);
            t!("uno-scored", voice, names, count, points)
        }
        // The table shows these two with a badge and its arrows.
        Event::Stacked { total, .. } if by.is_present() => t!("uno-stacked", count = total),
        Event::Reversed if by.is_present() => t!("uno-reversed").to_owned(),
        _ => return None,
    })
}

/// A move as it was made, before anything has come of it.
pub fn tell_move(seat: Seat, mv: Move, faces: &[CardId], by: &Narrator<'_>) -> String {
    let name = by.name(seat);
    match mv {
        Move::Trade { with, .. } => {
            let (card, partner) = (cards_of(&mv, faces, by), by.name(with));
            t!("uno-plays-and-trades", name, card, partner)
        }
        _ if mv.calls() => t!("uno-plays-and-calls", name, card = cards_of(&mv, faces, by)),
        Move::Play { .. } | Move::Several { .. } => played(seat, &cards_of(&mv, faces, by), by),
        Move::Draw => t!("uno-draws", name),
        Move::Pass => passed(seat, by),
        Move::Challenge => t!("uno-challenges", name),
        Move::Colour(colour) => named(seat, colour, by),
        Move::Call => t!("uno-calls", name),
        Move::Catch => t!("uno-catches", name),
        _ => t!("game-moves", name),
    }
}

/// A move that the listener could make.
pub fn advise(mv: &Move, faces: &[CardId], by: &Narrator<'_>) -> String {
    let card = cards_of(mv, faces, by);
    match *mv {
        Move::Trade { with, .. } => t!("uno-advise-trade", card, partner = by.name(with)),
        Move::Draw => t!("uno-advise-draw").into(),
        Move::Pass => t!("uno-advise-pass").into(),
        Move::Challenge => t!("uno-advise-challenge").into(),
        Move::Colour(colour) => t!("uno-advise-colour", colour = colour_name(colour, by)),
        Move::Call => t!("uno-advise-call").into(),
        Move::Catch => t!("uno-advise-catch").into(),
        _ => t!("uno-advise-play", card),
    }
}

fn cards_of(mv: &Move, faces: &[CardId], by: &Narrator<'_>) -> String {
    let cards = faces.iter().copied().filter_map(Card::from_id);
    match faces {
        [] => t!("uno-unknown-card").to_owned(),
        _ => words::list(cards.map(|card| face(card, mv.named_colour(), by))),
    }
}

fn played(seat: Seat, card: &str, by: &Narrator<'_>) -> String {
    let (voice, name) = by.subject(seat);
    t!("uno-played", voice, name, card)
}

fn named(seat: Seat, colour: Colour, by: &Narrator<'_>) -> String {
    let (voice, name) = by.subject(seat);
    t!("uno-named", voice, name, colour = colour_name(colour, by))
}

fn passed(seat: Seat, by: &Narrator<'_>) -> String {
    let (voice, name) = by.subject(seat);
    t!("uno-passed", voice, name)
}

#[cfg(test)]
mod tests {
    use wildsum_engine::rules::{Seats, Slot};

    use super::*;
    use crate::games::Tense;

    const NAMES: [&str; 3] = ["Ada", "Bob", "Cy"];
    const ADA: Seat = Seat(0);
    const BOB: Seat = Seat(1);

    #[test]
    fn each_event_is_told_to_its_player_to_another_and_as_a_commentary() {
        let drew = |count, cause| Event::Drew {
            seat: ADA,
            count,
            cause,
        };
        let challenged = |bluff| Event::Challenged {
            by: BOB,
            accused: ADA,
            bluff,
        };
        let four = Event::Played {
            seat: ADA,
            slot: Slot(0),
            card: Card::WILD_FOUR,
            colour: Colour::Blue,
        };
        let caught = Event::Caught {
            seat: Seat(2),
            by: Seats::all(2),
        };
        let scored = |seats| Event::Scored {
            winners: Seats::all(seats),
            points: 40,
        };
        for (event, expected) in [
            (
                four,
                "You played Wild +4 as blue|Ada played Wild +4 as blue|Ada plays Wild +4 as blue",
            ),
            (
                Event::ColourNamed {
                    seat: ADA,
                    colour: Colour::Red,
                },
                "You named red|Ada named red|Ada names red",
            ),
            (
                drew(1, Cause::Turn),
                "You drew 1 card|Ada drew 1 card|Ada draws",
            ),
            (
                drew(2, Cause::Caught),
                "You drew 2 cards|Ada drew 2 cards|Ada draws 2",
            ),
            (Event::Passed(ADA), "You passed|Ada passed|Ada passes"),
            (
                Event::Skipped(ADA),
                "You lost a turn|Ada lost a turn|Ada is skipped",
            ),
            (
                Event::Missed(ADA),
                "You missed a turn|Ada missed a turn|Ada is away, and misses a turn",
            ),
            (Event::Called(ADA), "UNO!|UNO!|Ada calls UNO!"),
            (Event::Reversed, "||Play turns round"),
            (
                Event::Stacked {
                    seat: ADA,
                    total: 6,
                },
                "||The penalty is now 6 cards",
            ),
            (
                challenged(true),
                "You bluffed|Ada bluffed|Bob challenges the +4, which was a bluff",
            ),
            (
                challenged(false),
                "The +4 was honest|The +4 was honest|Bob challenges the +4, which was honest",
            ),
            (
                caught,
                "You and Bob caught a missed UNO|Ada and Bob caught a missed UNO|Cy is caught by Ada and Bob",
            ),
            (
                scored(1),
                "You scored 40|Ada scored 40|The deal and 40 points go to Ada",
            ),
            (
                scored(3),
                "You, Bob and Cy scored 40|Ada, Bob and Cy scored 40|The deal and 40 points go to Ada, Bob and Cy",
            ),
        ] {
            let tenses = [
                Tense::Past { you: Some(ADA) },
                Tense::Past { you: None },
                Tense::Present,
            ];
            let told =
                tenses.map(|tense| tell(event, &Narrator::new(NAMES, tense)).unwrap_or_default());
            assert_eq!(told.join("|"), expected);
        }
    }

    #[test]
    fn a_terminal_shows_cards_in_their_colours() {
        let by = Narrator::new(NAMES, Tense::Present).styled(true);
        assert_eq!(
            face(Card::WILD, Some(Colour::Red), &by),
            "\x1b[1mWild\x1b[0m as \x1b[1;31mred\x1b[0m"
        );
    }
}
