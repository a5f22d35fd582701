//! `daily`: shows the Daily's puzzles, or plays one.

use std::time::Duration;

use serde_json::{Value, json};
use wildsum::client::{Client, Error, date_at, today, unix_time, until_next_daily};
use wildsum_engine::catalog::make24::{Date, check, daily_hand};

use crate::Context;
use crate::output::{Failure, Outcome, warn};
use crate::solve::listing;

#[derive(clap::Args)]
pub struct Args {
    /// The first day to show, or the day to play [default: today, by this device's time zone]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
    /// How many days to show
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    days: u32,
    /// Play the puzzle. Today's answer goes to the node, and a past day's counts for no streak
    #[arg(
        long,
        value_name = "EQUATION",
        allow_hyphen_values = true,
        conflicts_with = "days"
    )]
    answer: Option<String>,
    /// Give the puzzle up, and see its solutions
    #[arg(long, conflicts_with_all = ["days", "answer"])]
    give_up: bool,
}

pub fn run(args: Args, cx: &Context) -> Outcome {
    let first = args.date.unwrap_or_else(today);
    match args.answer {
        Some(answer) => play(first, &answer, cx),
        None if args.give_up => {
            let client = open_to_play(first, cx)?;
            client.daily.give_up(first)?;
            show(first, Some(client), cx);
            Ok(true.into())
        }
        None if args.date.is_none() && args.days == 1 => {
            let client = cx.open(Client::inspect);
            hand_in_queue(client);
            show(first, Some(client), cx);
            Ok(true.into())
        }
        None => {
            let days = std::iter::successors(Some(first), |date| date.next());
            days.take(args.days as usize)
                .for_each(|date| show(date, None, cx));
            Ok(true.into())
        }
    }
}

fn show(date: Date, client: Option<&Client>, cx: &Context) {
    let (object, text) = describe(date, client);
    cx.out.emit(object, || text);
}

/// With a `client`, also how its player has done.
fn describe(date: Date, client: Option<&Client>) -> (Value, String) {
    let hand = daily_hand(date);
    let mut object = json!({ "date": date, "cards": hand });
    let mut text = format!("{date}: {hand}");
    let Some((client, result)) = client.and_then(|it| Some((it, it.daily.result(date)?))) else {
        return (object, text);
    };
    let (score, best, plainest) = (result.score, result.best_score(), result.solved.plainest);
    let share = (score > 0).then(|| result.share_text(client.daily.link()));
    object["score"] = json!(score);
    object["best_score"] = json!(best);
    object["streak"] = json!(client.profile().progress.daily_streak(date.max(today())));
    object["counts"] = json!(result.counts);
    object["plainest"] = json!(plainest);
    object["all"] = json!(result.solved.solutions);
    object["share"] = json!(share);
    let minutes = until_next_daily(today()).as_secs().div_ceil(60);
    text += &format!(
        "\nYou scored {score} of a possible {best}. The plainest solution is {plainest}. \
         Each solution, with the most points that it scores:{}\n\n{}\
         The next puzzle comes in {} h {} min.",
        listing(&result.solved),
        share.map(|text| text + "\n\n").unwrap_or_default(),
        minutes / 60,
        minutes % 60,
    );
    (object, text)
}

/// The program ends too soon for the client's own retries.
fn hand_in_queue(client: &Client) {
    if client.nodes.any()
        && let Err(error) = client.outbox.hand_in_queued_dailies().wait()
    {
        warn(format_args!("An earlier answer was not handed in: {error}"));
    }
}

/// The player's own date and, for scripts, the UTC one. Each lasts an hour past its midnight.
fn is_current(date: Date) -> bool {
    let moments = [0, 3600].map(|ago| unix_time().saturating_sub(ago));
    (moments.iter()).any(|at| [date_at(*at), Date::at(Duration::from_secs(*at))].contains(&date))
}

fn open_to_play(date: Date, cx: &Context) -> Result<&Client, Failure> {
    let client = cx.client();
    if client.account.is_guest() {
        return Err(Error::Guest.into());
    }
    hand_in_queue(client);
    if date > today() && !is_current(date) {
        let why = format!("the Daily of {date} is not open: today is {}", today());
        return Err(Failure::refused(why));
    }
    Ok(client)
}

fn play(date: Date, answer: &str, cx: &Context) -> Outcome {
    let client = open_to_play(date, cx)?;
    let equation = check(answer, &daily_hand(date))?;
    if !is_current(date) {
        client.daily.answer_late(date, equation)?;
        let (mut object, text) = describe(date, Some(client));
        (object["ok"], object["queued"]) = (json!(true), json!(false));
        let news = "A past puzzle counts for no streak or board.";
        cx.out.emit(object, || format!("{text}\n{news}"));
        return Ok(true.into());
    }
    let placing = client.daily.answer(date, equation, None)?;

    let (mut object, text) = describe(date, Some(client));
    let placed = placing.wait();
    let queued = matches!(placed, Err(Error::Queued(_)));
    let news = match &placed {
        Ok(placed) => {
            object["rank"] = json!(placed.row.rank);
            format!(
                "You are number {} of {} on the board.",
                placed.row.rank, placed.total
            )
        }
        Err(error) if queued => format!("Not on the board yet: {error}."),
        Err(error) => {
            object["reason"] = json!(error.to_string());
            format!("The node refused the answer: {error}.")
        }
    };
    let ok = placed.is_ok() || queued;
    object["ok"] = json!(ok);
    object["queued"] = json!(queued);
    cx.out.emit(object, || format!("{text}\n{news}"));
    Ok(ok.into())
}
