//! `daily`: shows the Daily's puzzles, or plays today's.

use std::time::Duration;

use serde_json::{Value, json};
use wildsum::client::{Client, DailyResult, Error, today, unix_time, until_next_daily};
use wildsum_engine::catalog::make24::{Date, check, daily_board_is_open, daily_hand};

use crate::Context;
use crate::output::{Failure, Outcome, warn};
use crate::solve::listing;

#[derive(clap::Args)]
pub struct Args {
    /// The first day to show [default: today, in UTC]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
    /// How many days to show
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    days: u32,
    /// Play today's puzzle, and hand the answer to the node
    #[arg(
        long,
        value_name = "EQUATION",
        allow_hyphen_values = true,
        conflicts_with = "days"
    )]
    answer: Option<String>,
}

pub fn run(args: Args, cx: &Context) -> Outcome {
    let first = args.date.unwrap_or_else(today);
    match args.answer {
        Some(answer) => play(first, &answer, cx),
        None if args.date.is_none() && args.days == 1 => {
            let client = cx.open(Client::inspect);
            hand_in_queue(client);
            show(first, client.daily.result(first), cx);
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

fn show(date: Date, result: Option<DailyResult>, cx: &Context) {
    let (object, text) = describe(date, result.as_ref());
    cx.out.emit(object, || text);
}

fn describe(date: Date, result: Option<&DailyResult>) -> (Value, String) {
    let hand = daily_hand(date);
    let mut object = json!({ "date": date, "cards": hand });
    let mut text = format!("{date}: {hand}");
    if let Some(result) = result {
        let (score, best) = (result.score, result.best_score());
        object["score"] = json!(score);
        object["best_score"] = json!(best);
        object["streak"] = json!(result.streak);
        object["all"] = json!(result.solved.solutions);
        object["share"] = json!(result.share_text());
        let minutes = until_next_daily(date).as_secs().div_ceil(60);
        text += &format!(
            "\nYou scored {score} of a possible {best}. The solutions, with their points:{}\n\n{}\n\n\
             The next puzzle comes in {} h {} min.",
            listing(&result.solved),
            result.share_text(),
            minutes / 60,
            minutes % 60,
        );
    }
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

fn play(date: Date, answer: &str, cx: &Context) -> Outcome {
    let client = cx.client();
    if client.account.is_guest() {
        return Err(Error::Guest.into());
    }
    hand_in_queue(client);
    if !daily_board_is_open(date, Duration::from_secs(unix_time())) {
        return Err(Failure::refused(format!(
            "the Daily of {date} is not open: today is {} in UTC",
            today()
        )));
    }
    let equation = check(answer, &daily_hand(date))?;
    let placing = client.daily.answer(date, equation, None)?;

    let (mut object, text) = describe(date, client.daily.result(date).as_ref());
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
