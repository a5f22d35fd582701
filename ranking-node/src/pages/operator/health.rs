//! How the node is, and how hard it is working.

use indicatif::HumanBytes;
use maud::{Markup, html};
use wildsum_engine::text::{capitalised, count};
use wildsum_signal::Overview;

use crate::desk::Desk;
use crate::pages::moment;

pub fn section(desk: &Desk, overview: &Overview) -> Markup {
    let (health, metrics) = (desk.store.health(), &desk.metrics);
    let (unchecked, forks) = (desk.store.coverage().unchecked, metrics.forks.get());
    let troubles = [
        health.loss,
        (!health.writable).then(|| "new results cannot be stored: look at the disk".into()),
        health.clock,
        (health.backup.clone().and_then(Result::err))
            .map(|why| format!("the last backup failed: {why}")),
        (unchecked > 0).then(|| {
            let results = count(unchecked as usize, "result");
            format!("the boards leave out {results} until this node is updated")
        }),
        (forks > 0).then(|| "a node of the league has signed two histories".into()),
    ];
    let troubles = Vec::from_iter(troubles.into_iter().flatten());
    let free = fs2::available_space(&desk.office.data);
    let figures = [
        ("Connections", overview.clients.to_string()),
        ("Rooms", overview.rooms.len().to_string()),
        ("Relayed links", overview.circuits.to_string()),
        ("Rated games live", metrics.witnessed.get().to_string()),
        ("Players", metrics.players.get().to_string()),
        ("Results", metrics.seals.get().to_string()),
        (
            "Journal",
            HumanBytes(metrics.journal_bytes.get() as u64).to_string(),
        ),
        (
            "Free disk",
            free.map_or("?".into(), |free| HumanBytes(free).to_string()),
        ),
    ];
    html! {
        section aria-label="Health and load" {
            h2 { "Health and load" }
            .card { figure {
                @if troubles.is_empty() { p { b.good { "The node is well." } } }
                @for trouble in troubles { p { b.bad { (capitalised(trouble.trim_end_matches('.'))) "." } } }
                dl { @for (label, figure) in figures { div { dt { (label) } dd { (figure) } } } }
                small {
                    @match health.backup {
                        Some(Ok(time)) => { "Last backup: " (moment(time)) ". " },
                        Some(Err(_)) => {},
                        None => "No backups are scheduled. ",
                    }
                    a href="metrics" { "All metrics" }
                }
            } }
        }
    }
}
