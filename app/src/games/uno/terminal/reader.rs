//! Reading a typed move, in codes or in words and in any order.

use wildsum_engine::catalog::uno::{Card, Colour, Error, Move, Rank, Run, Uno};
use wildsum_engine::rules::{Seat, View};
use wildsum_engine::text::list;

use crate::games::Narrator;

const FILLERS: [&str; 8] = ["play", "a", "the", "as", "and", "with", "trade", "in"];
const NUMBERS: [&str; 10] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
];

#[derive(Clone, Copy)]
enum Word {
    Colour(Colour),
    Rank(Rank),
    /// "draw" or "+", which a 2 or a 4 follows.
    Plus,
}

/// The longest word that `text` starts with. After a colour that lacks its rank, R is Reverse.
fn first_word(text: &str, lacks_rank: bool) -> Option<(usize, Word)> {
    let colours = Colour::ALL.into_iter().flat_map(|colour| {
        [colour.name(), &colour.name()[..1]].map(|name| (name, Word::Colour(colour)))
    });
    let numbers = (0..).zip(NUMBERS).flat_map(|(number, name)| {
        let digit = &"0123456789"[usize::from(number)..][..1];
        [name, digit].map(|name| (name, Word::Rank(Rank::Number(number))))
    });
    let ranks = [
        ("skip", Rank::Skip),
        ("s", Rank::Skip),
        ("reverse", Rank::Reverse),
        (if lacks_rank { "r" } else { "rev" }, Rank::Reverse),
        ("d", Rank::DrawTwo),
        ("wild", Rank::Wild),
        ("w", Rank::Wild),
    ];
    let ranks = ranks.map(|(name, rank)| (name, Word::Rank(rank)));
    let pluses = ["+", "plus", "draw"].map(|name| (name, Word::Plus));
    (colours.chain(numbers).chain(ranks).chain(pluses))
        .filter(|(name, _)| text.starts_with(name))
        .map(|(name, word)| (name.len(), word))
        .max_by_key(|(length, _)| *length)
}

/// The cards that the words name, and the colour named for a wild.
fn cards(words: &[&str]) -> Option<(Vec<Card>, Option<Colour>)> {
    let (mut colours, mut ranks, mut plus) = (Vec::new(), Vec::new(), false);
    for mut rest in words.iter().copied() {
        while !rest.is_empty() {
            let (length, word) = first_word(rest, colours.len() > ranks.len())?;
            rest = &rest[length..];
            match (word, std::mem::take(&mut plus)) {
                (Word::Rank(Rank::Number(2)), true) => ranks.push(Rank::DrawTwo),
                (Word::Rank(Rank::Number(4)), true) => ranks.push(Rank::WildFour),
                (_, true) => return None,
                (Word::Plus, _) => plus = true,
                (Word::Colour(colour), _) => colours.push(colour),
                (Word::Rank(rank), _) => ranks.push(rank),
            }
        }
    }
    let wild = match ranks[..] {
        _ if plus => return None,
        [Rank::Wild] => Card::WILD,
        [Rank::WildFour] | [Rank::Wild, Rank::WildFour | Rank::Number(4)] => Card::WILD_FOUR,
        _ if !colours.is_empty() && [1, colours.len()].contains(&ranks.len()) => {
            let card = |(colour, rank): (&Colour, &Rank)| {
                Card::deck().find(|card| (card.colour(), card.rank()) == (Some(*colour), *rank))
            };
            let cards = colours.iter().zip(ranks.iter().cycle()).map(card);
            return Some((cards.collect::<Option<_>>()?, None));
        }
        _ => return None,
    };
    (colours.len() < 2).then(|| (vec![wild], colours.first().copied()))
}

fn words(line: &str) -> Vec<&str> {
    let words = line.split(|c: char| c.is_whitespace() || c == ',');
    words.filter(|word| !word.is_empty()).collect()
}

/// The seat that the words name: by its number as in `p2`, its name, or the start of one name.
fn seat(typed: &[&str], view: View<'_, Uno>, by: &Narrator<'_>) -> Option<Seat> {
    let typed = typed.join(" ");
    let named = |fits: &dyn Fn(String) -> bool| {
        let seats = view.state.order().iter().copied();
        let seats = seats.filter(|seat| fits(words(&by.name(*seat).to_lowercase()).join(" ")));
        <[Seat; 1]>::try_from(Vec::from_iter(seats))
            .ok()
            .map(|[seat]| seat)
    };
    let numbered = || {
        Some(Seat(
            typed
                .strip_prefix('p')?
                .parse::<u8>()
                .ok()?
                .checked_sub(1)?,
        ))
    };
    (named(&|name| name == typed).or_else(numbered))
        .or_else(|| named(&|name| name.starts_with(&typed)))
}

/// A play that lacks its colour or its seat is kept in `unfinished`, for the next line to complete.
pub fn read(
    line: &str,
    view: View<'_, Uno>,
    by: &Narrator<'_>,
    unfinished: &mut Option<String>,
) -> Result<Move, String> {
    let mut line = line.to_lowercase();
    if let Some(start) = unfinished.take() {
        let whole = format!("{start} {line}");
        if let Ok(mv) = read(&whole, view, by, &mut None) {
            return Ok(mv);
        }
    }
    if let ["jump" | "j", rest @ ..] = &words(&line)[..] {
        let top = view.state.top().ok_or(Error::Dealing.to_string())?;
        line = format!("{} {}", top.code().to_lowercase(), rest.join(" "));
    }
    let mut all = words(&line);
    let count = all.len();
    all.retain(|word| word.trim_end_matches('!') != "uno");
    let uno = all.len() < count;
    let plain = |words| {
        Vec::from_iter(
            <[&str]>::iter(words)
                .copied()
                .filter(|it| !FILLERS.contains(it)),
        )
    };
    match plain(&all)[..] {
        [] if uno => return Ok(Move::Call),
        ["draw" | "d"] => return Ok(Move::Draw),
        ["pass" | "p"] => return Ok(Move::Pass),
        ["challenge"] => return Ok(Move::Challenge),
        ["catch"] => return Ok(Move::Catch),
        [word] if let Ok(colour) = word.parse() => return Ok(Move::Colour(colour)),
        _ => {}
    }
    let with_seat = (1..all.len())
        .filter(|_| view.state.options().seven_zero)
        .find_map(|at| {
            let sevens = |(cards, _): &(Vec<Card>, _)| cards[0].rank() == Rank::Number(7);
            Some((
                cards(&plain(&all[..at])).filter(sevens)?,
                Some(seat(&all[at..], view, by)?),
            ))
        });
    // "r7 g7" is two cards, though it may be the start of a name too.
    let ((typed, colour), trade) = (cards(&plain(&all))
        .filter(|it| it.0.len() > 1 && with_seat.as_ref().is_none_or(|_| is_held(&it.0, view))))
    .map(|cards| (cards, None))
    .or(with_seat)
    .or_else(|| Some((cards(&plain(&all))?, None)))
    .ok_or("that is neither a card nor a move: type help")?;

    let run = run_of(&typed, view)?;
    let slot = run.slots()[0];
    view.check_play(slot).map_err(|why| why.to_string())?;
    let partners = Vec::from_iter(view.trade_partners(run));
    let lacking = match (typed[0].is_wild(), colour, trade, &partners[..]) {
        (true, None, ..) => "name its colour: red, yellow, green or blue".to_owned(),
        (true, ..) => return Ok(Move::Play { slot, colour, uno }),
        (_, _, None, [_, _, ..]) => {
            let choice = |seat: &Seat| format!("{} (p{})", by.name(*seat), seat.0 + 1);
            format!(
                "name one of {} to trade hands with",
                list(partners.iter().map(choice))
            )
        }
        _ => return Ok(Move::of_run(run, trade.or(partners.first().copied()), uno)),
    };
    *unfinished = Some(line.clone());
    Err(lacking)
}

fn is_held(cards: &[Card], view: View<'_, Uno>) -> bool {
    run_of(cards, view).is_ok()
}

fn run_of(cards: &[Card], view: View<'_, Uno>) -> Result<Run, String> {
    let mut slots = Vec::new();
    for typed in cards {
        // Of two copies, only the one just drawn may be playable.
        let mut held = view.playable_cards().chain(view.my_cards());
        let found = held.find(|(slot, card)| card == typed && !slots.contains(slot));
        let other = if cards[..slots.len()].contains(typed) {
            "other "
        } else {
            ""
        };
        slots.push(found.ok_or(format!("you hold no {other}{typed}"))?.0);
    }
    Run::new(&slots).ok_or(Error::MixedNumbers.to_string())
}

#[cfg(test)]
mod tests {
    use wildsum_engine::catalog::uno::scenario;
    use wildsum_engine::rules::Conduct;

    use super::*;
    use crate::games::Tense;

    /// What the lines come to for the first seat, in words.
    fn typed(position: &str, lines: &[&str]) -> String {
        let game = scenario::play(&position.replace(';', "\n")).unwrap();
        let view = game.view(Some(Seat(0)));
        let by = Narrator::new(["Me", "Gus the Red", "Grace"], Tense::Present);
        let mut unfinished = None;
        let read = lines
            .iter()
            .map(|line| read(line, view, &by, &mut unfinished));
        (Vec::from_iter(read).pop().unwrap())
            .map_or_else(|why| why, |mv| Uno::describe(&mv, &view.faces(mv.slots())))
    }

    #[test]
    fn every_card_can_be_typed_as_a_code_or_in_words() {
        for card in Card::deck() {
            let position = format!(
                "hand P1 {0} R1;hand P2 B1;top {0} {1}",
                card.code(),
                card.colour().unwrap_or(Colour::Red)
            );
            let colour = if card.is_wild() { " as green" } else { "" };
            for (line, call) in [
                (card.code(), ""),
                (format!("play {card} UNO"), " and calls UNO"),
            ] {
                let lines = [&line, "g"];
                let said = typed(&position, &lines[..1 + usize::from(card.is_wild())]);
                assert_eq!(said, format!("plays {card}{colour}{call}"));
            }
        }
    }

    #[test]
    fn moves_are_read_as_people_type_them() {
        let position =
            "preset party;hand P1 R5 G5 B5 RD RR W W4 R7 G7;hand P2 B1;hand P3 B2;top R4";
        for (lines, said) in [
            (&["5 red"][..], "plays red 5"),
            (&["Red Five"], "plays red 5"),
            (&["red draw two"], "plays red +2"),
            (&["+2 r"], "plays red +2"),
            (&["r r"], "plays red Reverse"),
            (&["blue wild"], "plays Wild as blue"),
            (&["+4 blue"], "plays Wild +4 as blue"),
            (&["wild draw four, red"], "plays Wild +4 as red"),
            (&["w4 r"], "plays Wild +4 as red"),
            (&["w4", "r5"], "plays red 5"),
            (&["r5, g5 and b5"], "plays red 5, green 5 and blue 5"),
            (&["red blue 5"], "plays red 5 and blue 5"),
            (&["r5 r5"], "you hold no other red 5"),
            (
                &["r7 with gus the red"],
                "plays red 7 and trades with seat 2",
            ),
            (
                &["r7 g7", "gr"],
                "plays red 7 and green 7 and trades with seat 3",
            ),
            (&["r7 p3"], "plays red 7 and trades with seat 3"),
            (
                &["r7"],
                "name one of Gus the Red (p2) and Grace (p3) to trade hands with",
            ),
            (
                &["purple 5"],
                "that is neither a card nor a move: type help",
            ),
            (&["red é"], "that is neither a card nor a move: type help"),
            (&["draw"], "draws"),
        ] {
            assert_eq!(typed(position, lines), said, "{lines:?}");
        }
    }

    #[test]
    fn jump_plays_the_twin() {
        let position = "preset party;hand P1 R1 R5 G1;hand P2 R5 B1 B2;hand P3 B3;top R4;P1 play R1;P2 play R5";
        assert_eq!(
            typed(position, &["jump in uno"]),
            "plays red 5 and calls UNO"
        );
        assert!(typed(position, &["g1"]).contains("only another red 5"));
    }
}
